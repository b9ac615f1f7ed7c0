//! The streamed tune, and the eased change from one to the next.

use std::sync::Arc;

use super::SAMPLE_RATE;
use super::bank::{Ogg, Samples};
use super::engine::{BLOCK_FRAMES, Block};

pub const FADE_SECONDS: f32 = 0.8;
pub const CUT_SECONDS: f32 = 0.08;
const SWAP_DECIBELS: f32 = -80.0;
/// How many times the fall in decibels doubles over a fade.
const FADE_DOUBLINGS: f32 = 5.0;

pub struct Music {
    pub volume: f32,
    wanted: Option<Arc<Ogg>>,
    playing: Option<Arc<Ogg>>,
    samples: Option<Samples>,
    /// 0 at full level, and 1 at the swap.
    faded: f32,
    fade_seconds: f32,
    gain: f32,
}

impl Default for Music {
    fn default() -> Self {
        Self {
            volume: 1.0,
            wanted: None,
            playing: None,
            samples: None,
            faded: 1.0,
            fade_seconds: FADE_SECONDS,
            gain: 0.0,
        }
    }
}

fn decibels(faded: f32) -> f32 {
    SWAP_DECIBELS * ((FADE_DOUBLINGS * faded).exp2() - 1.0) / (FADE_DOUBLINGS.exp2() - 1.0)
}

impl Music {
    pub fn change_to(&mut self, tune: Option<Arc<Ogg>>, fade_seconds: f32) {
        (self.wanted, self.fade_seconds) = (tune, fade_seconds);
    }

    pub fn add_to(&mut self, block: &mut Block) {
        let changing = self.wanted.as_ref().map(Arc::as_ptr) != self.playing.as_ref().map(Arc::as_ptr);
        let step = BLOCK_FRAMES as f32 / SAMPLE_RATE as f32 / self.fade_seconds;
        if changing && self.faded == 1.0 {
            self.playing = self.wanted.clone();
            self.rewind();
        } else {
            self.faded = (self.faded + if changing { step } else { -step }).clamp(0.0, 1.0);
        }

        let end_gain = self.volume * 10f32.powf(decibels(self.faded) / 20.0);
        let ramp = (end_gain - self.gain) / BLOCK_FRAMES as f32;
        for frame in block {
            self.gain += ramp;
            for sample in frame {
                *sample += self.next_sample().unwrap_or(0.0) * self.gain;
            }
        }
    }

    fn rewind(&mut self) {
        self.samples = self.playing.as_ref().and_then(|tune| tune.samples(2).ok());
    }

    fn next_sample(&mut self) -> Option<f32> {
        self.samples.as_mut()?.next().or_else(|| {
            self.rewind();
            let first = self.samples.as_mut()?.next();
            // An empty tune would be opened again for every sample.
            self.samples.take_if(|_| first.is_none());
            first
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fade_falls_ever_faster_to_minus_80_decibels() {
        assert_eq!(decibels(0.0), 0.0);
        assert_eq!(decibels(1.0), -80.0);
        let fall = |fifth: f32| decibels(fifth / 5.0) - decibels((fifth + 1.0) / 5.0);
        for fifth in [0.0, 1.0, 2.0, 3.0] {
            assert!((fall(fifth + 1.0) / fall(fifth) - 2.0).abs() < 1e-3);
        }
    }
}
