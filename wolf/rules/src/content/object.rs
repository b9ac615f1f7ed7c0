//! Things to hit, each made of a list of effects.

use serde::{Deserialize, Serialize};

use super::Checker;
use crate::units::MAX_SPEED;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Nature {
    /// Adds to the chain, and draws a dive to itself.
    Boost,
    /// Ends the chain, and costs stamina.
    Hazard,
    /// Collected from a distance, without stopping a dive.
    Pickup,
    /// The arrow skewers it, and then its effects do not apply.
    Living,
}

/// Speeds are px/s.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    /// Adds to his velocity; more so in a chain, or at the end of a dive.
    Kick {
        forward: f64,
        up: f64,
    },
    /// Turns a fall into a climb, with this share of its speed.
    Spring {
        keep: f64,
    },
    /// Leaves him this share of his velocity.
    Slow {
        keep: f64,
    },
    /// Ends a climb, and sends him down.
    KnockDown {
        speed: f64,
    },
    Paralyse {
        seconds: f64,
    },
    /// Holds him, and lets him go `distance` px further on, at no less than `speed`.
    Abduct {
        seconds: f64,
        distance: f64,
        speed: f64,
    },
    Ammo {
        rounds: u32,
    },
    Coins {
        amount: u32,
    },
    RechargeDive,
    /// Gives back this share of his stamina.
    Heal {
        share: f64,
    },
    /// Gives this share of his breath, or takes it if it is negative.
    Breath {
        share: f64,
    },
    /// Fills this share of the chain meter.
    Frenzy {
        share: f64,
    },
    /// Turns him to this angle, with all his speed.
    Redirect {
        degrees: f64,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ObjectKind {
    #[serde(skip_deserializing)]
    pub id: String,
    pub nature: Nature,
    /// px.
    pub radius: f64,
    /// Whether luck makes it commoner, and a great distance rarer.
    #[serde(default)]
    pub thins: bool,
    /// How many come in a row, in the sky.
    #[serde(default = "single")]
    pub trail: u32,
    pub effects: Vec<Effect>,
    /// The index of the ride that it starts, in place of its effects.
    #[serde(skip)]
    pub ride: Option<usize>,
}

pub(super) fn single() -> u32 {
    1
}

/// The name of an object, in another thing's file.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ObjectRef {
    pub id: String,
    /// Its index.
    #[serde(skip)]
    pub kind: usize,
}

impl ObjectRef {
    pub(super) fn check(&mut self, checker: &mut Checker, key: impl std::fmt::Display) {
        self.kind = checker.reference(key, "objects", &self.id);
    }
}

impl ObjectKind {
    pub(crate) const MAX_RADIUS: f64 = 300.0;

    pub(super) fn check(&mut self, checker: &mut Checker) {
        self.id = checker.own_id();
        checker.within("radius", self.radius, 10.0..=Self::MAX_RADIUS);
        checker.within("trail", self.trail, 1..=8);
        check_effects(checker, "effects", &self.effects);
    }
}

pub(super) fn check_effects(checker: &mut Checker, list: &str, effects: &[Effect]) {
    checker.count(list, effects.len(), 1..=8);
    for (index, &effect) in effects.iter().enumerate() {
        let mut within = |key: &str, value, range| checker.within(format_args!("{list}.{index}.{key}"), value, range);
        match effect {
            Effect::Kick { forward, up } => {
                within("kick.forward", forward, 0.0..=MAX_SPEED);
                within("kick.up", up, 0.0..=MAX_SPEED);
            }
            Effect::Spring { keep } => within("spring.keep", keep, 0.0..=1.0),
            Effect::Slow { keep } => within("slow.keep", keep, 0.0..=1.0),
            Effect::KnockDown { speed } => within("knock_down.speed", speed, 0.0..=MAX_SPEED),
            Effect::Paralyse { seconds } => within("paralyse.seconds", seconds, 0.0..=10.0),
            Effect::Abduct { seconds, distance, speed } => {
                within("abduct.seconds", seconds, 0.1..=5.0);
                within("abduct.distance", distance, 0.0..=1000.0);
                within("abduct.speed", speed, 0.0..=MAX_SPEED);
            }
            Effect::Ammo { rounds } => checker.within(format_args!("{list}.{index}.ammo.rounds"), rounds, 1..=100),
            Effect::Coins { amount } => checker.within(format_args!("{list}.{index}.coins.amount"), amount, 1..=10_000),
            Effect::RechargeDive => {}
            Effect::Heal { share } => within("heal.share", share, 0.0..=1.0),
            Effect::Breath { share } => within("breath.share", share, -1.0..=1.0),
            Effect::Frenzy { share } => within("frenzy.share", share, 0.0..=1.0),
            Effect::Redirect { degrees } => within("redirect.degrees", degrees, -60.0..=60.0),
        }
    }
}
