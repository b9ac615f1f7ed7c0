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
    pub name: String,
    pub points: u32,
    pub kills: u32,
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
        self.tables.get(&format!("{arena}/{difficulty}")).map_or(&[], Vec::as_slice)
    }

    /// Enters a match. Only one that lasted until time ran out counts.
    pub fn enter(&mut self, battle: &Battle, name: &str, date: &str) -> Placing {
        let (setup, score) = (battle.setup(), battle.score());
        let mut placing = Placing::default();
        if battle.outcome() == Some(Outcome::Time) && score.points > 0 {
            let table = self.tables.entry(format!("{}/{}", setup.arena, setup.difficulty)).or_default();
            let rank = table.iter().take_while(|entry| entry.points >= score.points).count();
            table
                .insert(rank, Entry { name: name.into(), points: score.points, kills: score.kills, date: date.into() });
            table.truncate(Self::TABLE_ROWS);
            placing.rank = (rank < Self::TABLE_ROWS).then_some(rank);
        }
        let won = battle.content().medals.iter().filter(|medal| medal.is_won_by(battle));
        placing.new_medals = won.map(|medal| medal.id.clone()).filter(|id| self.medals.insert(id.clone())).collect();
        placing
    }
}
