//! Things to hit, each made of a list of effects.

use serde::{Deserialize, Serialize};

use super::Checker;
use crate::units::MAX_SPEED;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Nature {
    /// Adds to the chain, and draws a dive to itself.
    Boost,
    /// Ends the chain.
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
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ObjectKind {
    #[serde(skip_deserializing)]
    pub id: String,
    pub nature: Nature,
    /// px.
    pub radius: f64,
    /// Whether it grows rarer with distance.
    #[serde(default)]
    pub thins: bool,
    /// How many come in a row, in the sky.
    #[serde(default = "single")]
    pub trail: u32,
    pub effects: Vec<Effect>,
}

fn single() -> u32 {
    1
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
        }
    }
}
