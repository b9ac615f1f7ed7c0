//! The tables of best scores, and the medals won: plain data for a save file.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{Battle, Medal, Outcome};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// By `arena/difficulty`, best first.
    tables: BTreeMap<String, Vec<Entry>>,
    /// By id.
    pub medals: BTreeSet<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    pub points: u32,
    pub kills: u32,
    /// When it was played. No two matches share one.
    pub date: String,
}

/// What a match added to the records.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Placing {
    /// The row in its table, from 0.
    pub rank: Option<usize>,
    pub new_medals: Vec<String>,
}

impl Medal {
    pub fn is_won_by(&self, battle: &Battle) -> bool {
        let (score, bounds) = (battle.score(), self.at_least.unwrap_or(0)..=self.at_most.unwrap_or(u32::MAX));
        battle.outcome() == Some(Outcome::Time)
            && bounds.contains(&score.count(self.feat))
            && score.kills >= self.kills
            && self.difficulty.as_ref().is_none_or(|id| *id == battle.setup().difficulty)
    }
}

impl Records {
    pub const TABLE_ROWS: usize = 10;

    pub fn table(&self, arena: &str, difficulty: &str) -> &[Entry] {
        self.tables.get(&table_key(arena, difficulty)).map_or(&[], Vec::as_slice)
    }

    /// Enters a match. Only one that lasted until time ran out counts.
    pub fn enter(&mut self, battle: &Battle, date: &str) -> Placing {
        let (setup, score) = (battle.setup(), battle.score());
        let counts = battle.outcome() == Some(Outcome::Time) && score.points > 0;
        let entry = counts.then(|| Entry { points: score.points, kills: score.kills, date: date.into() });
        let rank = entry.and_then(|entry| self.insert(table_key(&setup.arena, &setup.difficulty), entry));
        let won = battle.content().medals.iter().filter(|medal| medal.is_won_by(battle));
        let new_medals = won.map(|medal| medal.id.clone()).filter(|id| self.medals.insert(id.clone())).collect();
        Placing { rank, new_medals }
    }

    /// Takes in what another copy of the game has recorded.
    pub fn merge(&mut self, other: Self) {
        self.medals.extend(other.medals);
        for (key, entries) in other.tables {
            for entry in entries {
                self.insert(key.clone(), entry);
            }
        }
    }

    /// Returns the entry's row. Of two equal scores the earlier stands higher.
    fn insert(&mut self, key: String, entry: Entry) -> Option<usize> {
        let table = self.tables.entry(key).or_default();
        if !table.contains(&entry) {
            table.push(entry.clone());
        }
        table.sort_by(|a, b| b.points.cmp(&a.points).then_with(|| a.date.cmp(&b.date)));
        table.truncate(Self::TABLE_ROWS);
        table.iter().position(|row| *row == entry)
    }
}

fn table_key(arena: &str, difficulty: &str) -> String {
    format!("{arena}/{difficulty}")
}
