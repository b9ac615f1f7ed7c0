//! Oscillators and simple physical models.

use std::f32::consts::TAU;

use super::{Curve, Dice, RATE, Signal};

/// Runs `wave(phase, phase step)` at a changing pitch.
fn oscillate(seconds: f32, hertz: impl Curve, wave: impl Fn(f32, f32) -> f32) -> Signal {
    let mut phase = 0.0;
    Signal::from_fn(seconds, |time| {
        let step = hertz.at(time) / RATE;
        let sample = wave(phase, step);
        phase = (phase + step).fract();
        sample
    })
}

/// A sawtooth with its jump rounded off (polyBLEP), so that high notes do not alias.
fn ramp(phase: f32, step: f32) -> f32 {
    let after_jump = (1.0 - phase / step).max(0.0);
    let before_jump = (1.0 - (1.0 - phase) / step).max(0.0);
    2.0 * phase - 1.0 + after_jump.powi(2) - before_jump.powi(2)
}

pub fn sine(seconds: f32, hertz: impl Curve) -> Signal {
    oscillate(seconds, hertz, |phase, _| (TAU * phase).sin())
}

pub fn saw(seconds: f32, hertz: impl Curve) -> Signal {
    oscillate(seconds, hertz, ramp)
}

/// A `width` of one half is hollow like a clarinet; narrower is nasal.
pub fn pulse(seconds: f32, hertz: impl Curve, width: f32) -> Signal {
    oscillate(seconds, hertz, |phase, step| ramp(phase, step) - ramp((phase + width).fract(), step))
}

/// A struck object, as partials of `(ratio to hertz, level, share of seconds that it rings for)`.
pub fn modes(seconds: f32, hertz: f32, partials: &[(f32, f32, f32)]) -> Signal {
    let mut sum = Signal::default();
    for &(ratio, level, ring) in partials.iter().filter(|partial| partial.0 * hertz < 0.4 * RATE) {
        sum.add(0.0, level, &sine(seconds * ring, hertz * ratio).struck(0.0006));
    }
    sum
}

/// A plucked string (Karplus-Strong). `brightness` is the cutoff of the pluck, in hertz.
pub fn pluck(dice: &mut Dice, seconds: f32, hertz: f32, brightness: f32) -> Signal {
    // The averaging below adds half a sample of delay.
    let delay = RATE / hertz - 0.5;
    let (whole, part) = (delay as usize, delay.fract());
    let finger = super::mix([(0.0, 1.0, saw(1.0 / hertz, hertz)), (0.0, 0.6, dice.noise(1.0 / hertz))]);
    let mut string = finger.padded(seconds).lowpass(brightness, 0.7);
    for index in 0..string.0.len() {
        let past = |extra: usize| index.checked_sub(whole + extra).map_or(0.0, |earlier| string.0[earlier]);
        let echo = 0.5 * ((1.0 - part) * past(0) + past(1) + part * past(2));
        string.0[index] += 0.997 * echo;
    }
    string.highpass(hertz / 2.0).struck(0.001)
}
