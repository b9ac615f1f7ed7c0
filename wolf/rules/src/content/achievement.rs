//! Goals beside the distance.

use serde::Deserialize;

use super::{COINS, Checker};

/// What must be reached.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Goal {
    // In one flight.
    DistanceM(u32),
    HeightM(u32),
    MetresPerSecond(u32),
    SlideM(u32),
    Chain(u32),
    Skewers(u32),
    /// Dives that ended on a boost, or with a skewering.
    Bullseyes(u32),
    Frenzies(u32),
    Launcher {
        id: String,
        distance_m: u32,
    },
    // In a lifetime.
    Flights(u32),
    Purchases(u32),
    /// Dates on which the daily challenge was flown.
    Dailies(u32),
    /// Days in a row.
    Streak(u32),
    GoldMedals(u32),
    Contracts(u32),
    Hits {
        object: String,
        count: u32,
    },
    House(String),
    /// Every kind of object met.
    Collection,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Achievement {
    pub id: String,
    pub goal: Goal,
    /// Coins.
    pub reward: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct List {
    pub achievements: Vec<Achievement>,
}

impl List {
    const MOST: usize = 200;

    pub(super) fn check(&mut self, checker: &mut Checker) {
        if !checker.ids("achievements", &self.achievements, Self::MOST, |achievement| &achievement.id) {
            return;
        }
        for (index, Achievement { goal, reward, .. }) in self.achievements.iter().enumerate() {
            let key = |rest: &str| format!("achievements.{index}.{rest}");
            checker.within(key("reward"), *reward, COINS);
            let (folder, name) = match goal {
                Goal::Launcher { id, .. } => ("launchers", id),
                Goal::Hits { object, .. } => ("objects", object),
                Goal::House(id) => ("houses", id),
                _ => continue,
            };
            checker.reference(key("goal"), folder, name);
        }
    }
}
