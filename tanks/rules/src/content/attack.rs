//! `attack.toml`: the course of a score attack. `gadgets.toml`: what each gadget does.

use serde::{Deserialize, Serialize};

use super::{Checker, Model, Warhead};

/// The ids of the models that each wave brings in.
pub(crate) type Waves = Vec<Vec<String>>;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttackRules {
    pub wave_seconds: f32,
    /// For an arena that lists none of its own.
    pub waves: Waves,
    pub commander: String,
    /// The commander comes this long before the end, or in the last quarter of a short match.
    pub commander_seconds: f32,
    pub supply: Supply,
    pub bonuses: Bonuses,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Supply {
    pub first_seconds: f32,
    pub interval_seconds: f32,
    /// The share of full health that it gives back.
    pub repair: f32,
    pub points: u32,
}

/// Points, before the multiplier.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bonuses {
    pub flank: u32,
    pub rear: u32,
    pub long: u32,
    pub barrel: u32,
    pub double: u32,
    pub ram: u32,
    pub long_metres: f32,
    pub double_seconds: f32,
}

impl AttackRules {
    pub(super) fn check(&self, checker: &mut Checker) {
        let Self { supply, bonuses, .. } = self;
        checker.within("wave_seconds", self.wave_seconds, 10.0..=600.0);
        checker.count("waves", self.waves.len(), 1..=20);
        check_waves(checker, &self.waves);
        check_enemy(checker, "commander", &self.commander);
        checker.within("commander_seconds", self.commander_seconds, 0.0..=600.0);
        checker.within("supply.first_seconds", supply.first_seconds, 1.0..=7200.0);
        checker.within("supply.interval_seconds", supply.interval_seconds, 10.0..=7200.0);
        checker.within("supply.repair", supply.repair, 0.0..=1.0);
        checker.within("supply.points", supply.points, 0..=10_000);
        let Bonuses { flank, rear, long, barrel, double, ram, .. } = *bonuses;
        let points = [flank, rear, long, barrel, double, ram];
        for (key, points) in ["flank", "rear", "long", "barrel", "double", "ram"].into_iter().zip(points) {
            checker.within(format!("bonuses.{key}"), points, 0..=10_000);
        }
        checker.within("bonuses.long_metres", bonuses.long_metres, 10.0..=200.0);
        checker.within("bonuses.double_seconds", bonuses.double_seconds, 0.0..=10.0);
    }
}

pub(super) fn check_enemy(checker: &mut Checker, key: &str, id: &str) {
    checker.reference(key, "models", id);
    let file = checker.files.toml::<Model>(&format!("models/{id}.toml"));
    let is_players = id == super::PLAYER || file.is_ok_and(|model| model.garage.is_some());
    checker.require(!is_players, key, "the player's tank is not an enemy");
}

pub(super) fn check_waves(checker: &mut Checker, waves: &Waves) {
    let few = waves.len() <= 20 && waves.iter().all(|wave| wave.len() <= 8);
    checker.require(few, "waves", "there are at most 20 waves, of at most 8 models each");
    for (index, wave) in waves.iter().enumerate().filter(|_| few) {
        wave.iter().for_each(|id| check_enemy(checker, &format!("waves.{index}"), id));
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gadgets {
    pub dash: Dash,
    pub smoke: SmokeRules,
    pub mine: MineRules,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dash {
    pub cooldown_seconds: f32,
    pub seconds: f32,
    pub speed: f32,
    pub warhead: Warhead,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SmokeRules {
    pub cooldown_seconds: f32,
    pub seconds: f32,
    pub radius: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MineRules {
    pub cooldown_seconds: f32,
    /// How long it lies.
    pub seconds: f32,
    /// A foe this near, from the side of its tank, sets it off.
    pub reach: f32,
    pub warhead: Warhead,
}

impl Gadgets {
    pub(super) fn check(&self, checker: &mut Checker) {
        let Self { dash, smoke, mine } = self;
        checker.within("dash.cooldown_seconds", dash.cooldown_seconds, 2.0..=120.0);
        checker.within("dash.seconds", dash.seconds, 0.2..=2.0);
        checker.within("dash.speed", dash.speed, 10.0..=25.0);
        dash.warhead.check(checker, "dash.warhead");
        checker.within("smoke.cooldown_seconds", smoke.cooldown_seconds, 2.0..=120.0);
        checker.within("smoke.seconds", smoke.seconds, 1.0..=30.0);
        checker.within("smoke.radius", smoke.radius, 3.0..=25.0);
        checker.within("mine.cooldown_seconds", mine.cooldown_seconds, 1.0..=120.0);
        checker.within("mine.seconds", mine.seconds, 5.0..=120.0);
        checker.within("mine.reach", mine.reach, 0.5..=6.0);
        mine.warhead.check(checker, "mine.warhead");
    }
}
