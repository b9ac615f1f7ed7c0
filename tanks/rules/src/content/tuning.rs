//! `match.toml`, `pickups.toml`, `difficulties.toml` and `medals.toml`.

use serde::{Deserialize, Serialize};

use super::{Checker, MOST_OF_A_KIND, Warhead};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MatchRules {
    /// A kill this soon after the last raises the multiplier.
    pub chain_seconds: f32,
    pub highest_multiplier: u32,
    pub double_points_seconds: f32,
    /// Enemies hold their fire for this long at the start.
    pub truce_seconds: f32,
    /// What a barrel explodes with.
    pub warhead: Warhead,
}

impl MatchRules {
    pub(super) fn check(&self, checker: &mut Checker) {
        checker.within("chain_seconds", self.chain_seconds, 1.0..=60.0);
        checker.within("highest_multiplier", self.highest_multiplier, 1..=20);
        checker.within("double_points_seconds", self.double_points_seconds, 0.0..=59.0);
        checker.within("truce_seconds", self.truce_seconds, 0.0..=30.0);
        self.warhead.check(checker, "warhead");
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pickups {
    /// Between the pickups that appear round the player.
    pub interval_seconds: f32,
    pub lifetime_seconds: f32,
    /// From the side of the tank.
    pub reach: f32,
    /// The share of full health that a repair gives back.
    pub repair: f32,
    pub speed_factor: f32,
    pub speed_seconds: f32,
    /// Sabot and explosive shells, in that order.
    pub starting_ammo: [u32; 2],
    pub ammo: [u32; 2],
}

impl Pickups {
    pub(super) fn check(&self, checker: &mut Checker) {
        checker.within("interval_seconds", self.interval_seconds, 2.0..=600.0);
        checker.within("lifetime_seconds", self.lifetime_seconds, 5.0..=120.0);
        checker.within("reach", self.reach, 0.5..=6.0);
        checker.within("repair", self.repair, 0.01..=1.0);
        checker.within("speed_factor", self.speed_factor, 1.0..=1.6);
        checker.within("speed_seconds", self.speed_seconds, 1.0..=60.0);
        for (key, counts) in [("starting_ammo", self.starting_ammo), ("ammo", self.ammo)] {
            checker.within(key, counts[0].max(counts[1]), 0..=99);
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Difficulty {
    pub id: String,
    pub enemies: u32,
    /// Between reinforcements.
    pub drop_seconds: f32,
    /// The share of a hit's damage that the player takes.
    pub damage: f32,
    /// Multiplies the time that enemies take to aim and to reload.
    pub slowness: f32,
    /// Multiplies what they miss by: when they are calm, and when they are at their fiercest.
    pub scatter: [f32; 2],
    /// The share of the player's motion that they allow for.
    pub lead: f32,
    /// The least time between two enemies' direct shots, so that each can be seen and dodged. Also a pair.
    pub volley_gap_seconds: [f32; 2],
    /// The least time between two attacks from outside the player's view. Also a pair.
    #[serde(default = "usual_unseen_gap")]
    pub unseen_gap_seconds: [f32; 2],
    /// The points for bronze, silver and gold.
    #[serde(default, skip_serializing)]
    pub grades: Option<[u32; 3]>,
}

fn usual_unseen_gap() -> [f32; 2] {
    [8.0, 5.0]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Bronze,
    Silver,
    Gold,
}

impl Difficulty {
    /// Each grade with the points that it needs, lowest first.
    pub fn grades(&self) -> impl Iterator<Item = (Grade, u32)> {
        [Grade::Bronze, Grade::Silver, Grade::Gold].into_iter().zip(self.grades.into_iter().flatten())
    }

    pub fn grade(&self, points: u32) -> Option<Grade> {
        self.grades().filter(|&(_, needed)| points >= needed).map(|(grade, _)| grade).last()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Difficulties {
    pub difficulty: Vec<Difficulty>,
}

impl Difficulties {
    fn has(&self, id: &str) -> bool {
        self.difficulty.iter().any(|difficulty| difficulty.id == id)
    }

    pub fn check(&self, checker: &mut Checker) {
        for id in ["easy", "normal", "hard"] {
            checker.require(self.has(id), "difficulty", format_args!("there must be a difficulty called {id:?}"));
        }
        if !checker.ids("difficulty", &self.difficulty, MOST_OF_A_KIND, |entry| &entry.id) {
            return;
        }
        for (index, entry) in self.difficulty.iter().enumerate() {
            let key = |name| format!("difficulty.{index}.{name}");
            checker.within(key("enemies"), entry.enemies, 1..=200);
            checker.within(key("drop_seconds"), entry.drop_seconds, 2.0..=600.0);
            checker.within(key("damage"), entry.damage, 0.1..=1.0);
            checker.within(key("slowness"), entry.slowness, 0.25..=4.0);

            checker.within(key("lead"), entry.lead, 0.0..=1.0);
            for (scatter, gap) in entry.scatter.into_iter().zip(entry.volley_gap_seconds) {
                checker.within(key("scatter"), scatter, 0.0..=4.0);
                checker.within(key("volley_gap_seconds"), gap, 0.0..=10.0);
            }
            for gap in entry.unseen_gap_seconds {
                checker.within(key("unseen_gap_seconds"), gap, 0.0..=30.0);
            }
            checker.require(entry.grades.iter().flatten().is_sorted(), key("grades"), "the smaller number comes first");
        }
    }
}

/// Won by a match in which a count reaches `at_least` and stays within `at_most`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Medal {
    pub id: String,
    pub feat: Feat,
    pub at_least: Option<u32>,
    pub at_most: Option<u32>,
    /// Kills that it also needs, so that hiding wins nothing.
    #[serde(default)]
    pub kills: u32,
    pub difficulty: Option<String>,
    /// Whether it is also won by a match that ends in defeat.
    #[serde(default)]
    pub even_in_defeat: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feat {
    Points,
    Kills,
    Chain,
    AccuracyPercent,
    HitsTaken,
    KillsFromBehind,
    BarrelKills,
    LongestKillMetres,
    ThingsBroken,
    DoubleKills,
    CommanderKills,
    Supplies,
    Buildings,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Medals {
    pub medal: Vec<Medal>,
}

impl Medals {
    pub fn check(&self, checker: &mut Checker, difficulties: Option<&Difficulties>) {
        if !checker.ids("medal", &self.medal, MOST_OF_A_KIND, |entry| &entry.id) {
            return;
        }
        for (index, medal) in self.medal.iter().enumerate() {
            let key = |name| format!("medal.{index}.{name}");
            let one_bound = medal.at_least.is_some() != medal.at_most.is_some();
            checker.require(one_bound, key("feat"), "a medal needs either `at_least` or `at_most`");
            if let (Some(id), Some(difficulties)) = (&medal.difficulty, difficulties) {
                checker.require(difficulties.has(id), key("difficulty"), format_args!("there is no difficulty {id:?}"));
            }
        }
    }
}
