//! A wall of endless height at the end of a land, and those who defend it.

use serde::{Deserialize, Serialize};

use super::{COINS, Checker, ObjectRef};
use crate::units::{MAX_SPEED, PIXELS_PER_METRE};

/// The percentage of its strength that failed hits have taken from a house. It lasts from flight to flight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Damage(pub u8);

impl Damage {
    /// It has been broken, and only patched up since.
    pub const FALLEN: Self = Self(100);
    /// How it stands when the tale is begun again: its owners rebuilt it in a hurry.
    pub const REBUILT: Self = Self(30);
    pub const MOST_CRACKS: u8 = 3;
    /// Failed hits take no more than this.
    const MOST: u8 = 78;
    /// The share of its strength that a house has once it has fallen.
    const PATCHED: f64 = 0.12;

    /// How bad it looks, from 0 to [`Damage::MOST_CRACKS`].
    pub fn cracks(self) -> u8 {
        self.0.div_ceil(15).min(Self::MOST_CRACKS)
    }

    pub fn has_fallen(self) -> bool {
        self >= Self::FALLEN
    }

    /// After a failed hit that took this percentage.
    pub fn cracked(self, percent: f64) -> Self {
        self.max(Self(self.0.saturating_add(percent.ceil() as u8).min(Self::MOST)))
    }

    /// The share of its speed that the house still needs.
    pub fn strength(self) -> f64 {
        if self.has_fallen() { Self::PATCHED } else { 1.0 - f64::from(self.0.min(Self::MOST)) / 100.0 }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct House {
    #[serde(skip_deserializing)]
    pub id: String,
    pub distance_m: f64,
    /// The biome that ends here.
    pub biome: Option<String>,
    /// Unharmed, it breaks above this many px/s.
    pub speed: f64,
    /// The percentage of that speed which a hit that only just fails takes off for good. A slower one takes less.
    #[serde(default = "usual_crack")]
    pub crack: f64,
    /// The share of his speed that he has on the other side.
    pub keep: f64,
    /// The px/s that he gains by smashing it once it has fallen.
    #[serde(default)]
    pub throw: f64,
    pub reward: u32,
    /// Breaking it ends a tale. The furthest house always does, and one that says so still does when another is added.
    #[serde(default, skip_serializing)]
    pub ending: bool,
    /// The first time that it falls in a telling, it throws him to the Moon and the flight ends there.
    #[serde(default)]
    pub moon: bool,
    /// When the tale is begun again, no upgrade counts above this level until it has fallen.
    #[serde(default, skip_serializing)]
    pub retold_level: Option<u8>,
    pub defence: Option<Defence>,
}

/// What its owners throw at him as he comes.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Defence {
    pub object: ObjectRef,
    /// How far out they begin.
    pub range_m: f64,
    /// Between throws.
    pub seconds: f64,
    /// px/s toward him.
    pub speed: f64,
}

fn usual_crack() -> f64 {
    8.0
}

impl House {
    /// Its left face, in px.
    pub fn x(&self) -> f64 {
        self.distance_m * PIXELS_PER_METRE
    }

    pub(super) fn check(&mut self, checker: &mut Checker) {
        self.id = checker.own_id();
        checker.within("distance_m", self.distance_m, 50.0..=10_000_000.0);
        // One that cracks may start out stronger than he is ever fast.
        checker.within("speed", self.speed, 0.0..=if self.crack > 0.0 { 2.0 * MAX_SPEED } else { MAX_SPEED - 1000.0 });
        checker.within("crack", self.crack, 0.0..=50.0);
        checker.within("keep", self.keep, 0.0..=1.0);
        checker.within("throw", self.throw, 0.0..=MAX_SPEED);
        checker.within("reward", self.reward, COINS);
        if let Some(biome) = &self.biome {
            checker.reference("biome", "biomes", biome);
        }
        if let Some(defence) = &mut self.defence {
            defence.object.check(checker, "defence.object");
            checker.within("defence.range_m", defence.range_m, 10.0..=5000.0);
            checker.within("defence.seconds", defence.seconds, 0.3..=10.0);
            checker.within("defence.speed", defence.speed, 0.0..=3000.0);
        }
    }
}
