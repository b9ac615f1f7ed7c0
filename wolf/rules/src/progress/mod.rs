//! What a player has earned and done. All of it only grows, so that two saves merge with no loss.

mod achievements;
mod contracts;
mod dailies;
mod shop;
mod tale;
mod wardrobe;

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub use contracts::CONTRACTS_A_RANK;
pub use shop::{Item, Offer, ShopError};
use tale::Tale;

use crate::content::Slot;
use crate::daily::Medal;
use crate::flight::Flight;
use crate::setup::Board;

const BEST_FLIGHTS: usize = 10;
/// Each copy of the data folder begins a ledger, until there are so many. Later copies share them.
const MAX_LEDGERS: usize = 200;

/// All of `savegame.save`.
pub type Save = shared::save::Save<Progress>;

/// The lifetime counts of one installation, which alone adds to them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Ledger {
    earned: u64,
    flights: u64,
    /// By the object's id.
    hits: BTreeMap<String, u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestFlight {
    pub distance_m: f64,
    pub date: Date,
    pub launcher: String,
    pub seed: u64,
}

/// For [`shared::save::Save`], which holds the record and the name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    installations: BTreeMap<String, Ledger>,
    /// What each cost, so that a change of prices leaves the balance alone.
    purchases: BTreeMap<String, u32>,
    /// The one chosen in the shop.
    launcher: Option<String>,
    /// What was last chosen for each slot; none for nothing.
    gear: BTreeMap<Slot, Option<String>>,
    /// Those done.
    contracts: BTreeSet<String>,
    tale: Tale,
    /// The fewest flights in which the tale has been told, to the Moon.
    pub fewest_flights: Option<u64>,
    /// The best of each daily challenge.
    pub medals: BTreeMap<Date, Medal>,
    pub achievements: BTreeSet<String>,
    /// Those ever broken.
    pub houses: BTreeSet<String>,
    /// The record of each daily challenge, in metres.
    pub daily: BTreeMap<Date, f64>,
    /// Longest first.
    pub best_flights: Vec<BestFlight>,
    pub prompts_seen: BTreeSet<String>,
}

/// What a flight brought.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Banked {
    /// With the rewards of the contracts, the medal and the new achievements.
    pub coins: u32,
    pub achievements: Vec<usize>,
    /// The kinds of object met for the first time.
    pub discovered: Vec<usize>,
    /// The contracts done.
    pub contracts: Vec<usize>,
    /// The rank that they raised him to, and the gear and rides that came with it.
    pub rank: Option<u32>,
    pub gear: Vec<usize>,
    pub rides: Vec<usize>,
    /// The houses that fell for the first time in this telling.
    pub fallen: Vec<usize>,
    /// The house that stopped him, if it has a new crack.
    pub cracked: Option<usize>,
    /// He reached the Moon, and this telling is over.
    pub moon: bool,
    /// A daily flight that is not one earns nothing.
    pub daily_record: bool,
    /// It is better than any that he had for the day.
    pub medal: Option<Medal>,
    /// A house that ends a tale fell for the first time.
    pub ending: bool,
}

impl Progress {
    /// Takes in a flight that has ended or been stopped. `installation` names this copy of the data folder; it
    /// must not travel with the folder, or two computers would count as one.
    ///
    /// The daily challenge lends its loadout, so it pays only for a new record of the day, and counts for no house,
    /// contract, best flight or feat.
    pub fn bank(&mut self, installation: &str, flight: &Flight, today: Date) -> Banked {
        if flight.flight_ticks() == 0 {
            return Banked::default();
        }
        let (content, setup, summary) = (flight.content(), flight.setup(), flight.summary());
        let is_new = |id: &String| summary.hits.contains_key(id) && self.times_met(id) == 0;
        let discovered = (0..content.objects.len()).filter(|&kind| is_new(&content.objects[kind].id)).collect();
        let mut banked = Banked { coins: summary.earnings.total(), discovered, ..Banked::default() };

        if let Board::Daily(date) = setup.board {
            let record = self.daily.entry(date).or_default();
            banked.daily_record = summary.distance_m > *record;
            *record = record.max(summary.distance_m);
            banked.coins *= u32::from(banked.daily_record);
            self.award_medal(flight, date, &mut banked);
        } else {
            self.bank_houses(content, &summary, &mut banked);
            self.bank_contracts(flight, &mut banked);
            let launcher = setup.loadout.launcher.clone();
            self.keep_best([BestFlight { distance_m: summary.distance_m, date: today, launcher, seed: setup.seed }]);
        }

        let ledger = self.ledger(installation);
        ledger.earned = ledger.earned.saturating_add(banked.coins.into());
        ledger.flights = ledger.flights.saturating_add(1);
        for (id, &count) in &summary.hits {
            let hits = ledger.hits.entry(id.clone()).or_default();
            *hits = hits.saturating_add(count.into());
        }

        let feat = (setup.board == Board::AllTime).then_some((&summary, setup.loadout.launcher.as_str()));
        banked.achievements = self.unlock(installation, content, feat);
        let rewards = banked.achievements.iter().map(|&index| content.achievements[index].reward);
        banked.coins = rewards.fold(banked.coins, u32::saturating_add);
        banked
    }

    /// Coins, in a lifetime.
    pub fn earned(&self) -> u64 {
        self.total(|ledger| ledger.earned)
    }

    pub fn flights(&self) -> u64 {
        self.total(|ledger| ledger.flights)
    }

    /// The collection: how often an object has been hit.
    pub fn times_met(&self, object: &str) -> u64 {
        self.total(|ledger| ledger.hits.get(object).copied().unwrap_or_default())
    }

    fn total(&self, count: impl Fn(&Ledger) -> u64) -> u64 {
        self.installations.values().map(count).fold(0, u64::saturating_add)
    }

    fn ledger(&mut self, installation: &str) -> &mut Ledger {
        let names = || self.installations.keys();
        let next = names().find(|name| name.as_str() >= installation).or(names().next());
        let name = next.filter(|_| names().len() >= MAX_LEDGERS).map_or(installation, String::as_str).to_owned();
        self.installations.entry(name).or_default()
    }

    fn keep_best(&mut self, flights: impl IntoIterator<Item = BestFlight>) {
        self.best_flights.extend(flights);
        self.best_flights.sort_by(|a, b| {
            let by_origin = (a.date, a.seed, &a.launcher).cmp(&(b.date, b.seed, &b.launcher));
            b.distance_m.total_cmp(&a.distance_m).then(by_origin)
        });
        self.best_flights.dedup();
        self.best_flights.truncate(BEST_FLIGHTS);
    }
}

impl shared::save::Progress for Progress {
    fn merge(&mut self, other: Self) {
        merge_maps(&mut self.installations, other.installations, |ours, theirs| {
            ours.earned = ours.earned.max(theirs.earned);
            ours.flights = ours.flights.max(theirs.flights);
            merge_maps(&mut ours.hits, theirs.hits, |ours, theirs| *ours = theirs.max(*ours));
        });
        merge_maps(&mut self.purchases, other.purchases, |ours, theirs| *ours = theirs.min(*ours));
        merge_maps(&mut self.daily, other.daily, |ours, theirs| *ours = ours.max(theirs));
        self.launcher = self.launcher.take().or(other.launcher);
        merge_maps(&mut self.gear, other.gear, |_, _| {});
        merge_maps(&mut self.medals, other.medals, |ours, theirs| *ours = theirs.max(*ours));
        self.contracts.extend(other.contracts);
        self.tale.merge(other.tale);
        self.fewest_flights = self.fewest_flights.into_iter().chain(other.fewest_flights).min();
        self.achievements.extend(other.achievements);
        self.houses.extend(other.houses);
        self.prompts_seen.extend(other.prompts_seen);
        self.keep_best(other.best_flights);
    }
}

fn merge_maps<K: Ord, V>(ours: &mut BTreeMap<K, V>, theirs: BTreeMap<K, V>, merge: impl Fn(&mut V, V)) {
    for (key, value) in theirs {
        match ours.get_mut(&key) {
            Some(own) => merge(own, value),
            None => drop(ours.insert(key, value)),
        }
    }
}
