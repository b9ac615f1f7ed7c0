//! What a loadout adds up to.

use std::ops::Index;

use crate::content::{Content, Stat};
use crate::setup::{Loadout, SetupError};

/// A factor for each [`Stat`]; the stock loadout has 1 throughout.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct Stats([f64; Stat::COUNT]);

impl Stats {
    pub fn new(content: &Content, loadout: &Loadout) -> Result<Self, SetupError> {
        let mut factors = [1.0; Stat::COUNT];
        for (stat, factor) in loadout.factors(content)? {
            // A mod may have several lines for one stat.
            factors[stat as usize] = (factors[stat as usize] * factor).clamp(Stat::LEAST, Stat::MOST);
        }
        Ok(Self(factors))
    }
}

impl Index<Stat> for Stats {
    type Output = f64;

    fn index(&self, stat: Stat) -> &f64 {
        &self.0[stat as usize]
    }
}
