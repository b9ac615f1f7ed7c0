//! `endless.toml`: how the waves of an endless match grow.

use serde::{Deserialize, Serialize};

use super::Checker;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EndlessRules {
    /// The first wave has the difficulty's number of enemies, and each has this many more than the last.
    pub growth: f32,
    /// Likewise for how many are on the field at once, up to `most_crowding` more.
    pub crowding: f32,
    pub most_crowding: u32,
    /// The share of a hit's damage that the player takes in the first wave.
    pub first_damage: f32,
    /// What each wave multiplies that by, and the enemies' toughness, and how often they attack.
    pub damage: f32,
    pub toughness: f32,
    pub haste: f32,
    /// Upgrades multiply one another, so each wave must grow by this share more than the last to outrun them.
    pub steepening: f32,
    /// One wave in so many has commanders, one more each time.
    pub commander_every: u32,
    /// The share of full health that clearing a wave gives back.
    pub repair: f32,
    /// After this long with no kill, hunters come. They are worth nothing, and all enemies grow as by a wave.
    pub patience_seconds: f32,
    /// Older wrecks than the last so many are cleared away.
    pub wrecks: u32,
}

impl EndlessRules {
    pub(super) fn check(&self, checker: &mut Checker) {
        checker.within("growth", self.growth, 0.0..=10.0);
        checker.within("crowding", self.crowding, 0.0..=10.0);
        checker.within("most_crowding", self.most_crowding, 0..=40);
        checker.within("first_damage", self.first_damage, 0.1..=2.0);
        for (key, factor) in [("damage", self.damage), ("toughness", self.toughness), ("haste", self.haste)] {
            checker.within(key, factor, 1.0..=1.5);
        }
        checker.within("steepening", self.steepening, 0.0..=1.0);
        checker.within("commander_every", self.commander_every, 2..=100);
        checker.within("repair", self.repair, 0.0..=1.0);
        checker.within("patience_seconds", self.patience_seconds, 15.0..=600.0);
        checker.within("wrecks", self.wrecks, 1..=100);
    }
}
