//! What he wears: one item in each slot.

use serde::{Deserialize, Serialize};

use super::object::{Effect, check_effects, single};
use super::stat::{Factors, check_factors};
use super::{Checker, RANKS};
use crate::units::MAX_SPEED;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Gun,
    Back,
    Head,
}

impl Slot {
    pub const ALL: [Self; 3] = [Self::Gun, Self::Back, Self::Head];
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gear {
    #[serde(skip_deserializing)]
    pub id: String,
    pub slot: Slot,
    /// It is his from this rank.
    #[serde(default = "single", skip_serializing)]
    pub rank: u32,
    #[serde(default)]
    pub factors: Factors,
    pub gun: Option<Gun>,
    pub trick: Option<Trick>,
}

/// Kicks are px/s.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gun {
    pub rounds: u32,
    /// Seconds from a round's last bullet to the next round.
    pub reload: f64,
    /// The bullets in a round. Each gives the whole kick.
    #[serde(default = "single")]
    pub burst: u32,
    pub forward: f64,
    pub up_rising: f64,
    pub up_falling: f64,
    /// The share of a fall's speed that a bullet takes away, on top of its kick.
    pub fall_broken: f64,
    /// It smashes the hazards that are in his way, so many seconds ahead.
    #[serde(default)]
    pub clears: f64,
}

/// When a trick is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    /// He is about to land without meaning to, and the chain goes on.
    Landing,
    /// He meets a hazard, and smashes it.
    Hazard,
    /// He meets something living, and it counts as a boost.
    Living,
    Shot,
    Bullseye,
}

/// Something that an item does by itself.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trick {
    pub on: Cue,
    /// Seconds until it can again.
    #[serde(default)]
    pub recharge: f64,
    pub effects: Vec<Effect>,
}

impl Gear {
    pub(super) fn check(&mut self, checker: &mut Checker) {
        self.id = checker.own_id();
        checker.within("rank", self.rank, RANKS);
        check_factors(checker, &self.factors);
        let fits = self.gun.is_some() == (self.slot == Slot::Gun);
        checker.require(fits, "slot", "an item has a [gun] table if its slot is \"gun\", and only then");
        if let Some(gun) = self.gun {
            checker.within("gun.rounds", gun.rounds, 1..=100);
            checker.within("gun.reload", gun.reload, 0.05..=10.0);
            checker.within("gun.burst", gun.burst, 1..=30);
            checker.within("gun.forward", gun.forward, 0.0..=MAX_SPEED);
            checker.within("gun.up_rising", gun.up_rising, 0.0..=MAX_SPEED);
            checker.within("gun.up_falling", gun.up_falling, 0.0..=MAX_SPEED);
            checker.within("gun.fall_broken", gun.fall_broken, 0.0..=1.0);
            checker.within("gun.clears", gun.clears, 0.0..=1.5);
        }
        if let Some(trick) = &self.trick {
            checker.within("trick.recharge", trick.recharge, 0.0..=600.0);
            check_effects(checker, "trick.effects", &trick.effects);
        }
    }
}
