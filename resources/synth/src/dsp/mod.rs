//! Signal processing that knows nothing of the games.

mod curve;
mod dice;
mod filter;
pub mod master;
mod reverb;
mod signal;
mod source;

pub use curve::{Curve, glide, wobble};
pub use dice::Dice;
pub use signal::{Signal, mix};
pub use source::{modes, pluck, pulse, saw, sine};

/// Samples a second.
pub const RATE: f32 = 44_100.0;

pub fn samples(seconds: f32) -> usize {
    (seconds * RATE).round() as usize
}

pub fn from_decibels(decibels: f32) -> f32 {
    10f32.powf(decibels / 20.0)
}
