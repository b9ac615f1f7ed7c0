//! The shop's upgrade lines.

use serde::{Deserialize, Serialize};

use super::{COINS, Checker};

/// What an upgrade multiplies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    /// The launch's speed, the rocket's thrust and the geyser's wind.
    LaunchPower,
    /// The air's damping.
    Drag,
    /// What a landing gives back. It divides the ground's friction too.
    Bounce,
    /// How fast he turns.
    Steering,
    /// The rounds in the pistol.
    Ammo,
    /// The pistol's kick.
    Kick,
    /// How fast the dive recharges, and its bonus on a boost.
    Dive,
    /// How far off he collects pickups.
    Reach,
    /// How far out boosts stay plentiful.
    Luck,
    /// Paralysis, and the speed that hazards take.
    Harm,
}

impl Stat {
    pub(crate) const COUNT: usize = Self::Harm as usize + 1;
    pub(crate) const LEAST: f64 = 0.1;
    pub(crate) const MOST: f64 = 10.0;
}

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

    pub(super) fn check(&mut self, checker: &mut Checker) {
        self.id = checker.own_id();
        checker.count("levels", self.levels.len(), 1..=10);
        for (index, level) in self.levels.iter().enumerate() {
            checker.within(format_args!("levels.{index}.price"), level.price, COINS);
            checker.within(format_args!("levels.{index}.factor"), level.factor, Stat::LEAST..=Stat::MOST);
        }
    }
}
