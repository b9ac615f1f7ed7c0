//! Sliding sideways on slippery ground.

use crate::maths::{DT, approach};
use crate::state::State;

/// How long a skid would take to die down with no grip at all.
const SKID_SECONDS: f32 = 0.85;
/// Tracks hold against this much, in m/s², on any ground: a slow tank goes exactly where it points.
const HOLD: f32 = 2.5;
/// No skid is faster, which keeps the slide after a sharp turn to a tank's length or so.
const FASTEST: f32 = 7.0;

/// A tank's speed toward its own left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Skid(pub f32);

impl State for Skid {
    /// Nothing on firm ground, so that matches recorded there keep their hashes.
    fn write(&self, out: &mut Vec<u8>) {
        if self.0 != 0.0 {
            self.0.write(out);
        }
    }
}

impl Skid {
    /// One tick on: the hull has turned under its momentum, and the tracks have bitten a little.
    pub(super) fn after(self, speed: f32, turn_speed: f32, grip: f32) -> Self {
        let seconds = SKID_SECONDS * (1.0 - grip);
        if seconds <= DT {
            return Self::default();
        }
        let thrown = self.0 - speed * turn_speed * DT;
        Self(approach(thrown, 0.0, (HOLD + thrown.abs() / seconds) * DT).clamp(-FASTEST, FASTEST))
    }
}
