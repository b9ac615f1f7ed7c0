//! What a set-up's upgrades, gear and twist add up to.

use std::ops::Index;

use crate::content::{Content, Stat};
use crate::setup::{Setup, SetupError};

/// A factor for each [`Stat`]; the stock loadout has 1 throughout.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct Stats([f64; Stat::COUNT]);

impl Stats {
    pub fn new(content: &Content, setup: &Setup) -> Result<Self, SetupError> {
        let mut factors = [1.0; Stat::COUNT];
        for (stat, factor) in setup.factors(content)? {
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
