//! What holds in every biome: the thinning of boosts, the pay, and the pigs' houses.

use serde::{Deserialize, Serialize};

use super::{COINS, Checker};
use crate::units::{MAX_SPEED, PIXELS_PER_METRE};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct World {
    pub first_biome: String,
    /// Where half of the objects that thin out are gone, with the stock loadout.
    pub thinning_m: f64,
    pub pay: Pay,
}

/// Coins.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pay {
    pub per_metre: f64,
    pub per_metre_of_height: f64,
    /// Each link of a chain pays this, times the chain's length.
    pub per_link: u32,
    pub per_skewer: u32,
}

impl World {
    pub(super) fn check(&mut self, checker: &mut Checker) {
        checker.reference("first_biome", "biomes", &self.first_biome);
        checker.within("thinning_m", self.thinning_m, 100.0..=1_000_000.0);
        checker.within("pay.per_metre", self.pay.per_metre, 0.0..=100.0);
        checker.within("pay.per_metre_of_height", self.pay.per_metre_of_height, 0.0..=100.0);
        checker.within("pay.per_link", self.pay.per_link, 0..=10_000);
        checker.within("pay.per_skewer", self.pay.per_skewer, 0..=10_000);
    }
}

/// A wall of endless height.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct House {
    #[serde(skip_deserializing)]
    pub id: String,
    pub distance_m: f64,
    /// It breaks above this many px/s.
    pub speed: f64,
    /// The share of his speed that he has on the other side.
    pub keep: f64,
    pub reward: u32,
    /// Breaking it ends a tale. The furthest house always does, and one that says so still does when another is added.
    #[serde(default, skip_serializing)]
    pub ending: bool,
}

impl House {
    /// Its left face, in px.
    pub fn x(&self) -> f64 {
        self.distance_m * PIXELS_PER_METRE
    }

    pub(super) fn check(&mut self, checker: &mut Checker) {
        self.id = checker.own_id();
        checker.within("distance_m", self.distance_m, 50.0..=10_000_000.0);
        checker.within("speed", self.speed, 0.0..=MAX_SPEED - 1000.0);
        checker.within("keep", self.keep, 0.0..=1.0);
        checker.within("reward", self.reward, COINS);
    }
}
