//! What holds in every biome: the high sky, the thinning of boosts, dizziness and the pay.

use serde::{Deserialize, Serialize};

use super::Checker;
use super::biome::{Band, check_sky};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct World {
    pub first_biome: String,
    /// Where half of the objects that thin out are gone, with the stock loadout.
    pub thinning_m: f64,
    pub pay: Pay,
    pub dizziness: Option<Dizziness>,
    /// Over every biome, beside its own.
    #[serde(default)]
    pub sky: Vec<Band>,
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
    /// A flight that ends short of this, or of the furthest house that has fallen, is paid in proportion.
    #[serde(default)]
    pub in_full_m: f64,
}

/// What comes of diving and doing nothing else.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dizziness {
    /// How many more bullseyes than other moves he can stand.
    pub after: u32,
    /// The seconds of stamina that each further one costs.
    pub cost: f64,
}

impl World {
    pub(super) fn check(&mut self, checker: &mut Checker) {
        checker.reference("first_biome", "biomes", &self.first_biome);
        checker.within("thinning_m", self.thinning_m, 100.0..=1_000_000.0);
        check_sky(checker, &mut self.sky);
        checker.within("pay.per_metre", self.pay.per_metre, 0.0..=100.0);
        checker.within("pay.per_metre_of_height", self.pay.per_metre_of_height, 0.0..=100.0);
        checker.within("pay.per_link", self.pay.per_link, 0..=10_000);
        checker.within("pay.per_skewer", self.pay.per_skewer, 0..=10_000);
        checker.within("pay.in_full_m", self.pay.in_full_m, 0.0..=1_000_000.0);
        if let Some(dizziness) = self.dizziness {
            checker.within("dizziness.after", dizziness.after, 1..=100);
            checker.within("dizziness.cost", dizziness.cost, 0.0..=60.0);
        }
    }
}
