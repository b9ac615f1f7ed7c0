//! The tables of best scores, the medals and the campaign's stars: plain data for a save file.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::battle::Battle;
use crate::content::{Content, Medal};
use crate::mode::PACE_TICKS;
use crate::setup::{Mode, Setup};
use crate::summary::Outcome;

/// The best daily matches of this many days are kept.
const DAYS_KEPT: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// By `arena/difficulty`, or `endless/arena/difficulty`, best first. A party's have `party/SIZE/` before that.
    tables: BTreeMap<String, Vec<Entry>>,
    /// The best match of each day, by its seed.
    daily: BTreeMap<String, Entry>,
    /// By id.
    pub medals: BTreeSet<String>,
    /// Those that have been won, by id.
    missions: BTreeMap<String, MissionRecord>,
}

/// All that the wins of one mission add up to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MissionRecord {
    /// The first is for winning. Each may come from a different win.
    pub stars: [bool; 3],
    /// The length of the quickest win.
    pub ticks: Option<u32>,
}

impl MissionRecord {
    pub fn is_won(&self) -> bool {
        self.stars[0]
    }

    pub fn star_count(&self) -> u32 {
        self.stars.into_iter().map(u32::from).sum()
    }

    fn merge(&mut self, other: Self) {
        self.stars = std::array::from_fn(|star| self.stars[star] || other.stars[star]);
        self.ticks = self.ticks.into_iter().chain(other.ticks).min();
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    pub points: u32,
    pub kills: u32,
    /// When it was played. No two matches share one.
    pub date: String,
    /// The points after each ten seconds. An entry from an earlier version has none.
    pub pace: Vec<u32>,
    /// The one that an endless match reached.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wave: Option<u32>,
    /// Of a party.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<String>,
}

impl Entry {
    /// The points that it had after so many ticks of a match of `length` ticks. With no pace, it is taken as even.
    pub fn points_at(&self, tick: u32, length: u32) -> u32 {
        if self.pace.is_empty() || tick >= length {
            return (u64::from(self.points) * u64::from(tick.min(length)) / u64::from(length.max(1))) as u32;
        }
        let noted =
            |count: u32| count.checked_sub(1).map_or(0, |index| *self.pace.get(index as usize).unwrap_or(&self.points));
        let [from, to] = [tick / PACE_TICKS, tick / PACE_TICKS + 1].map(|count| noted(count) as f32);
        crate::maths::mix(from, to, (tick % PACE_TICKS) as f32 / PACE_TICKS as f32) as u32
    }
}

/// What a match added to the records.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Placing {
    /// The row in its table, from 0.
    pub rank: Option<usize>,
    pub new_medals: Vec<String>,
    /// A mission's record before the match.
    pub earlier: MissionRecord,
}

impl Medal {
    pub fn is_won_by(&self, battle: &Battle) -> bool {
        let (score, bounds) = (battle.score(), self.at_least.unwrap_or(0)..=self.at_most.unwrap_or(u32::MAX));
        battle.outcome().is_some_and(|outcome| outcome == Outcome::Time || self.even_in_defeat)
            && battle.endless().is_none()
            && !battle.setup().is_shared()
            && bounds.contains(&score.count(self.feat))
            && score.kills >= self.kills
            && self.difficulty.as_ref().is_none_or(|id| *id == battle.setup().difficulty)
    }
}

impl Records {
    pub const TABLE_ROWS: usize = 10;

    /// Score attack's.
    pub fn table(&self, arena: &str, difficulty: &str) -> &[Entry] {
        self.table_of(&Setup { arena: arena.into(), difficulty: difficulty.into(), ..Setup::default() })
    }

    /// That of a set-up's mode, arena, difficulty and number of people.
    pub fn table_of(&self, setup: &Setup) -> &[Entry] {
        self.tables.get(&table_key(setup)).map_or(&[], Vec::as_slice)
    }

    /// The match to beat: the day's best for a daily match, and otherwise the top of its table.
    pub fn best(&self, setup: &Setup) -> Option<&Entry> {
        if setup.daily && !setup.is_shared() {
            self.daily.get(&setup.seed.to_string())
        } else {
            self.table_of(setup).first()
        }
    }

    pub fn mission(&self, id: &str) -> MissionRecord {
        self.missions.get(id).copied().unwrap_or_default()
    }

    /// Of the whole campaign.
    pub fn stars(&self) -> u32 {
        self.missions.values().map(MissionRecord::star_count).sum()
    }

    /// A win opens the next mission. One that has been won stays open, whatever is put before it.
    pub fn is_open(&self, content: &Content, mission: &str) -> bool {
        let before = content.missions.iter().take_while(|other| other.id != mission).last();
        self.mission(mission).is_won() || before.is_none_or(|before| self.mission(&before.id).is_won())
    }

    pub fn add_win(&mut self, mission: &str, win: MissionRecord) {
        self.missions.entry(mission.into()).or_default().merge(win);
    }

    /// Enters a match. Its score counts if it lasted until time ran out, or was endless. A mission counts if it was won.
    /// A party earns stars and a row in its own table, and a versus match nothing.
    pub fn enter(&mut self, battle: &Battle, date: &str) -> Placing {
        let (setup, alone) = (battle.setup(), !battle.setup().is_shared());
        if setup.is_versus() {
            return Placing::default();
        }
        if let Some(mission) = battle.mission() {
            let (earlier, stars) = (self.mission(&mission.id), battle.stars());
            if battle.outcome() == Some(Outcome::Won) {
                self.add_win(&mission.id, MissionRecord { stars, ticks: alone.then(|| battle.tick()) });
            }
            return Placing { earlier, ..Placing::default() };
        }
        let counts = (battle.outcome() == Some(Outcome::Time) || battle.endless().is_some()) && battle.points() > 0;
        let entry = counts.then(|| Entry {
            points: battle.points(),
            kills: battle.kills(),
            date: date.into(),
            pace: battle.mode.attack().map_or_else(Vec::new, |attack| attack.pace.clone()),
            wave: battle.endless().map(|endless| endless.wave()),
            names: setup.party.iter().filter(|_| !alone).map(|seat| seat.name.clone()).collect(),
        });
        if let Some(entry) = entry.clone().filter(|_| setup.daily && alone) {
            self.insert_daily(setup.seed.to_string(), entry);
        }
        let rank = entry.and_then(|entry| self.insert(table_key(setup), entry));
        let won = battle.content().medals.iter().filter(|medal| medal.is_won_by(battle));
        let new_medals = won.map(|medal| medal.id.clone()).filter(|id| self.medals.insert(id.clone())).collect();
        Placing { rank, new_medals, ..Placing::default() }
    }

    /// Takes in what another copy of the game has recorded.
    pub fn merge(&mut self, other: Self) {
        self.medals.extend(other.medals);
        other.missions.into_iter().for_each(|(id, wins)| self.add_win(&id, wins));
        other.daily.into_iter().for_each(|(day, entry)| self.insert_daily(day, entry));
        for (key, entries) in other.tables {
            for entry in entries {
                self.insert(key.clone(), entry);
            }
        }
    }

    fn insert_daily(&mut self, day: String, entry: Entry) {
        let best = self.daily.entry(day).or_insert_with(|| entry.clone());
        if ranking(&entry, best).is_lt() {
            *best = entry;
        }
        if self.daily.len() > DAYS_KEPT {
            self.daily.pop_first();
        }
    }

    /// Returns the entry's row.
    fn insert(&mut self, key: String, entry: Entry) -> Option<usize> {
        let table = self.tables.entry(key).or_default();
        // An earlier version writes an entry back without its pace, and it is still the same match.
        if !table.iter().any(|row| ranking(row, &entry).is_eq()) {
            table.push(entry.clone());
        }
        table.sort_by(ranking);
        table.truncate(Self::TABLE_ROWS);
        table.iter().position(|row| ranking(row, &entry).is_eq())
    }
}

/// Of two equal scores the earlier stands higher.
fn ranking(a: &Entry, b: &Entry) -> Ordering {
    b.points.cmp(&a.points).then_with(|| a.date.cmp(&b.date))
}

fn table_key(setup @ Setup { mode, arena, difficulty, .. }: &Setup) -> String {
    let party = if setup.people() > 1 { format!("party/{}/", setup.people()) } else { String::new() };
    let mode = if *mode == Mode::Attack { String::new() } else { format!("{}/", mode.id()) };
    format!("{party}{mode}{arena}/{difficulty}")
}
