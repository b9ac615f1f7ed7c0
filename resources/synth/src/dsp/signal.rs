//! One channel of audio, with its envelopes and ways to combine it.

use std::f32::consts::PI;

use super::{Curve, RATE, samples};

#[derive(Clone, Default, PartialEq, Debug)]
pub struct Signal(pub Vec<f32>);

/// Sums layers given as `(start in seconds, peak, signal)`.
pub fn mix(layers: impl IntoIterator<Item = (f32, f32, Signal)>) -> Signal {
    let mut sum = Signal::default();
    for (start, peak, layer) in layers {
        sum.add(start, peak, &layer.normalised());
    }
    sum
}

impl Signal {
    pub fn from_fn(seconds: f32, mut sample: impl FnMut(f32) -> f32) -> Self {
        Self((0..samples(seconds)).map(|index| sample(index as f32 / RATE)).collect())
    }

    /// Replaces each sample by a function of its time and value.
    pub fn map(mut self, mut change: impl FnMut(f32, f32) -> f32) -> Self {
        for (index, sample) in self.0.iter_mut().enumerate() {
            *sample = change(index as f32 / RATE, *sample);
        }
        self
    }

    pub fn seconds(&self) -> f32 {
        self.0.len() as f32 / RATE
    }

    pub fn peak(&self) -> f32 {
        self.0.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    pub fn energy(&self) -> f32 {
        self.0.iter().map(|&sample| f64::from(sample * sample)).sum::<f64>() as f32
    }

    pub fn add(&mut self, start: f32, gain: f32, other: &Self) {
        let start = samples(start);
        self.0.resize(self.0.len().max(start + other.0.len()), 0.0);
        for (sum, sample) in self.0[start..].iter_mut().zip(&other.0) {
            *sum += gain * sample;
        }
    }

    pub fn gain(self, gain: impl Curve) -> Self {
        self.map(|time, sample| sample * gain.at(time))
    }

    pub fn normalised(self) -> Self {
        let peak = self.peak().max(f32::MIN_POSITIVE);
        self.gain(1.0 / peak)
    }

    /// Fades in and out, and is level between.
    pub fn gated(self, attack: f32, release: f32) -> Self {
        let end = self.seconds();
        self.gain(|time: f32| (time / attack).min(1.0) * ((end - time) / release).min(1.0))
    }

    /// Rises over `attack` seconds, then dies away exponentially over the rest of its length.
    pub fn struck(self, attack: f32) -> Self {
        let fall = self.seconds() - attack;
        self.gain(|time: f32| (-5.0 * (time - attack).max(0.0) / fall).exp()).gated(attack, fall / 4.0)
    }

    /// Swells smoothly to its loudest at `crest` seconds, and back to nothing.
    pub fn swelling(self, crest: f32) -> Self {
        let arch = [(0.0, 0.0), (crest, PI / 2.0), (self.seconds(), PI)];
        self.gain(|time: f32| arch.at(time).sin().powi(2))
    }

    /// Soft clipping. Its harmonics carry a bass sound through speakers too small for the bass itself.
    pub fn saturated(self, drive: f32) -> Self {
        self.normalised().map(|_, sample| (sample * drive).tanh())
    }

    /// Plays faster and higher, or slower and lower, like a tape.
    pub fn sped(self, speed: f32) -> Self {
        let resampled = (0..((self.0.len() - 2) as f32 / speed) as usize).map(|index| {
            let place = index as f64 * f64::from(speed);
            let (from, to) = (self.0[place as usize], self.0[place as usize + 1]);
            from + (to - from) * place.fract() as f32
        });
        Self(resampled.collect())
    }

    /// Appends silence, for a filter to ring on into.
    pub fn padded(mut self, seconds: f32) -> Self {
        self.0.resize(self.0.len() + samples(seconds), 0.0);
        self
    }

    /// Makes a loop, by adding whatever sounds after its end to its start.
    pub fn wrapped(self, seconds: f32) -> Self {
        let mut ring = Self(vec![0.0; samples(seconds)]);
        for lap in self.0.chunks(samples(seconds)) {
            ring.add(0.0, 1.0, &Self(lap.to_vec()));
        }
        ring
    }
}
