//! The shop's upgrade lines, and the perks, which are sold in the same way once the tale has been told.

use serde::{Deserialize, Serialize};

use super::{COINS, Checker, Stat};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    #[serde(skip_serializing)]
    pub price: u32,
    /// On the stock value, not on the level before.
    pub factor: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upgrade {
    #[serde(skip_deserializing)]
    pub id: String,
    pub stat: Stat,
    pub levels: Vec<Level>,
}

impl Upgrade {
    pub fn top_level(&self) -> u8 {
        self.levels.len() as u8
    }

    /// 1 at level 0, and none past the top.
    pub fn factor(&self, level: u8) -> Option<f64> {
        level.checked_sub(1).map_or(Some(1.0), |index| Some(self.levels.get(usize::from(index))?.factor))
    }

    pub(super) fn check(&mut self, checker: &mut Checker) {
        self.id = checker.own_id();
        checker.count("levels", self.levels.len(), 1..=10);
        for (index, level) in self.levels.iter().enumerate() {
            checker.within(format_args!("levels.{index}.price"), level.price, COINS);
            checker.within(format_args!("levels.{index}.factor"), level.factor, Stat::LEAST..=Stat::MOST);
        }
    }
}
