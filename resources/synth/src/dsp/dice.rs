//! All the randomness, seeded by name so that one sound can change without disturbing another.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Curve, Signal};

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn named(name: &str) -> Self {
        let seed = name.bytes().fold(0u64, |seed, byte| seed.wrapping_mul(131).wrapping_add(byte.into()));
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.random::<f32>()
    }

    /// `value`, give or take the fraction `spread`.
    pub fn near(&mut self, value: f32, spread: f32) -> f32 {
        value * (1.0 + self.between(-spread, spread))
    }

    pub fn noise(&mut self, seconds: f32) -> Signal {
        Signal::from_fn(seconds, |_| self.between(-1.0, 1.0))
    }

    /// Wanders round 1 by the fraction `depth`, turning `hertz` times a second.
    pub fn drift(&mut self, hertz: f32, depth: f32) -> impl Curve + use<> {
        const TURNS: usize = 128;
        let turns: [f32; TURNS] = std::array::from_fn(|_| self.near(1.0, depth));
        move |time: f32| {
            let place = time * hertz;
            let (from, to) = (turns[place as usize % TURNS], turns[(place as usize + 1) % TURNS]);
            from + (to - from) * place.fract()
        }
    }

    /// Sprinkles `count` grains over `seconds`, thinning out and fading as debris does.
    pub fn scatter(&mut self, seconds: f32, count: usize, mut grain: impl FnMut(&mut Self) -> Signal) -> Signal {
        let mut heap = Signal::default();
        for _ in 0..count {
            let lateness = self.between(0.0, 1.0).powf(1.6);
            let gain = self.between(0.3, 1.0) * (-2.5 * lateness).exp();
            heap.add(lateness * seconds, gain, &grain(self).normalised());
        }
        heap
    }
}
