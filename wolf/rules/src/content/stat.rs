//! The figures of a flight that upgrades, launchers, gear and twists multiply.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Checker;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    /// The launch's speed and the stamina that it gives, the rocket's thrust and the geyser's wind.
    LaunchPower,
    /// The air's damping.
    Drag,
    /// What a landing gives back, and the kick of what stands on the ground. It divides the ground's friction too.
    Bounce,
    /// How hard he turns.
    Steering,
    /// The rounds in his gun, and in a crate.
    Ammo,
    /// The gun's kick, and the charge that a round gives the dive.
    Kick,
    /// How fast the dive recharges, and the kick and the stamina that a bullseye gives.
    Dive,
    /// How far off he collects pickups.
    Reach,
    /// How many boosts there are in the sky.
    Luck,
    /// Paralysis, the speed that hazards take, and how fast he tires.
    Harm,
    Gravity,
    /// How long he can steer.
    Breath,
    /// How long he lasts.
    Stamina,
    /// How fast the chain meter fills.
    Frenzy,
    /// The kick of every boost.
    Boost,
    /// How far the dive's marker reaches for a target.
    Lock,
    /// How hard he hits a house.
    Ram,
    /// The coins that a flight earns.
    Pay,
}

pub type Factors = BTreeMap<Stat, f64>;

impl Stat {
    pub(crate) const COUNT: usize = Self::Pay as usize + 1;
    pub(crate) const LEAST: f64 = 0.1;
    pub(crate) const MOST: f64 = 10.0;
}

pub(super) fn check_factors(checker: &mut Checker, factors: &Factors) {
    factors.values().for_each(|&factor| checker.within("factors", factor, Stat::LEAST..=Stat::MOST));
}
