//! What a flight starts from.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use shared::content::Unknown;

use crate::content::{Content, Contract, Damage, House, Slot, Stat, Twist};

const STOCK_LAUNCHER: &str = "cannon";
const STOCK_GUN: &str = "pistol";
/// Every upgrade of the daily challenge is at this level.
const DAILY_LEVEL: u8 = 2;

/// The leaderboard that a flight is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Board {
    #[default]
    AllTime,
    /// The challenge of one UTC date.
    Daily(Date),
}

/// All that a player brings to a flight.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Loadout {
    pub launcher: String,
    /// The level of each upgrade; one that is absent is at 0.
    pub upgrades: BTreeMap<String, u8>,
    pub perks: BTreeMap<String, u8>,
    /// At most one item for each slot. With no gun he has the pistol.
    pub gear: BTreeSet<String>,
    /// Those that may appear, beside the ones of the first rank.
    pub rides: BTreeSet<String>,
    /// The ride that a contract asks for. It comes more often than the others.
    pub wanted_ride: Option<String>,
    /// What earlier flights have done to each house.
    pub damage: BTreeMap<String, Damage>,
}

impl Loadout {
    /// The cannon, and no upgrades.
    pub fn stock() -> Self {
        Self::plain(STOCK_LAUNCHER)
    }

    /// A launcher, and no upgrades.
    pub fn plain(launcher: &str) -> Self {
        Self { launcher: launcher.to_owned(), ..Self::default() }
    }

    /// A launcher, every upgrade, and every ride.
    pub fn maxed(content: &Content, launcher: &str) -> Self {
        Self::levelled(content, launcher, u8::MAX)
    }

    /// A launcher, every upgrade up to a level, and every ride.
    pub fn levelled(content: &Content, launcher: &str, level: u8) -> Self {
        let upgrades = content.upgrades.iter().map(|line| (line.id.clone(), level.min(line.top_level())));
        let rides = content.rides.iter().map(|ride| ride.id.clone()).collect();
        Self { upgrades: upgrades.collect(), rides, ..Self::plain(launcher) }
    }

    /// The index of the item in each [`Slot`].
    pub fn worn(&self, content: &Content) -> Result<[Option<usize>; 3], SetupError> {
        let mut worn = [None; 3];
        for id in &self.gear {
            let item = content.gear_index(id)?;
            if let Some(other) = worn[content.gear[item].slot as usize].replace(item) {
                return Err(SetupError::SameSlot(content.gear[other].id.clone(), id.clone()));
            }
        }
        worn[Slot::Gun as usize].get_or_insert(content.gear_index(STOCK_GUN)?);
        Ok(worn)
    }

    /// Whether it has the launcher and the gear that a contract asks for.
    pub fn suits(&self, content: &Content, contract: &Contract) -> bool {
        let worn = self.worn(content).unwrap_or_default();
        let wears = |id: &String| worn.into_iter().flatten().any(|item| content.gear[item].id == *id);
        contract.launcher.iter().all(|id| *id == self.launcher) && contract.gear.iter().all(wears)
    }

    pub fn damage_to(&self, house: &House) -> Damage {
        self.damage.get(&house.id).copied().unwrap_or_default()
    }

    /// The indexes of the rides that may appear.
    pub(crate) fn rides(&self, content: &Content) -> Result<Vec<usize>, SetupError> {
        self.rides.iter().try_for_each(|id| content.ride_index(id).map(drop))?;
        let rides =
            content.rides.iter().enumerate().filter(|(_, ride)| ride.rank == 1 || self.rides.contains(&ride.id));
        Ok(rides.map(|(index, _)| index).collect())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    pub board: Board,
    pub loadout: Loadout,
    /// The daily challenge's.
    #[serde(default)]
    pub twist: Option<String>,
    /// Those that he is flying for. They change nothing in the flight, so one that is unknown is left out.
    #[serde(default)]
    pub contracts: Vec<String>,
    /// For tuning: the lands follow one another with no house between them.
    #[serde(default)]
    pub no_houses: bool,
    /// For tuning: this biome alone.
    pub biome: Option<String>,
    /// For tuning: a launch from ground level over flat ground, with no objects, houses or wind.
    pub bare: bool,
    /// For tuning: the launch's power in thousandths, whatever the gesture gave.
    pub fixed_power: Option<u16>,
    /// For tuning: the launch's angle in tenths of a degree, as near as the launcher turns.
    pub fixed_angle: Option<i16>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error(transparent)]
    Unknown(#[from] Unknown),
    #[error("the loadout has {upgrade} at level {level}, and the shop stops at {top}")]
    BeyondShop { upgrade: String, level: u8, top: u8 },
    #[error("{0} and {1} are worn in the same slot")]
    SameSlot(String, String),
    #[error("it was flown with tuning options, which no board takes")]
    Tuned,
    #[error("its seed is not that of the daily challenge of {0}")]
    WrongDailySeed(Date),
    #[error("its loadout is not that of the daily challenge of {0}")]
    WrongDailyLoadout(Date),
}

impl Setup {
    /// An ordinary flight, for the all-time board.
    pub fn new(seed: u64, loadout: Loadout) -> Self {
        Self {
            seed,
            board: Board::AllTime,
            loadout,
            twist: None,
            contracts: Vec::new(),
            no_houses: false,
            biome: None,
            bare: false,
            fixed_power: None,
            fixed_angle: None,
        }
    }

    /// The challenge of a UTC date. The launchers take turns, and so do the twists.
    pub fn daily(content: &Content, date: Date) -> Self {
        let day = date.duration_since(Date::ZERO).as_hours() / 24;
        let turn = |count: usize| day.rem_euclid(count as i64) as usize;
        let (launcher, twist) =
            (&content.launchers[turn(content.launchers.len())], &content.twists[turn(content.twists.len())]);
        // One item for each slot, whatever a mod's twist lists.
        let lent = |slot| content.gear.iter().find(|item| item.slot == slot && twist.gear.contains(&item.id));
        let loadout = Loadout {
            gear: Slot::ALL.into_iter().filter_map(lent).map(|item| item.id.clone()).collect(),
            // A wall would give everyone the same distance.
            damage: content.houses.iter().map(|house| (house.id.clone(), Damage::FALLEN)).collect(),
            ..Loadout::levelled(content, &launcher.id, DAILY_LEVEL)
        };
        // 32 bits, so that the seed survives any JSON reader.
        let seed = shared::hash::of(&("daily", day)) >> 32;
        Self { board: Board::Daily(date), twist: Some(twist.id.clone()), ..Self::new(seed, loadout) }
    }

    pub fn twist<'a>(&self, content: &'a Content) -> Result<Option<&'a Twist>, Unknown> {
        self.twist.as_ref().map(|id| Ok(&content.twists[content.twist_index(id)?])).transpose()
    }

    pub fn has_houses(&self) -> bool {
        !self.bare && !self.no_houses
    }

    /// Everything that multiplies a stat, and by how much.
    pub(crate) fn factors(&self, content: &Content) -> Result<Vec<(Stat, f64)>, SetupError> {
        let Loadout { launcher, upgrades, perks, .. } = &self.loadout;
        let upgrades =
            upgrades.iter().map(|(id, &level)| (content.upgrade_index(id).map(|at| &content.upgrades[at]), level));
        let perks = perks.iter().map(|(id, &level)| (content.perk_index(id).map(|at| &content.perks[at]), level));
        let mut factors = Vec::new();
        for (line, level) in upgrades.chain(perks) {
            let line = line?;
            let beyond = || SetupError::BeyondShop { upgrade: line.id.clone(), level, top: line.top_level() };
            factors.push((line.stat, line.factor(level).ok_or_else(beyond)?));
        }
        let gear = self.loadout.worn(content)?.into_iter().flatten().map(|item| &content.gear[item].factors);
        let launcher = &content.launchers[content.launcher_index(launcher)?].factors;
        let tables = gear.chain([launcher]).chain(self.twist(content)?.map(|twist| &twist.factors));
        factors.extend(tables.flatten().map(|(&stat, &factor)| (stat, factor)));
        Ok(factors)
    }

    /// Whether a leaderboard may take a flight that started from this.
    pub fn check_ranked(&self, content: &Content) -> Result<(), SetupError> {
        self.factors(content)?;
        let fixed = self.fixed_power.is_some() || self.fixed_angle.is_some();
        let twisted = self.twist.is_some() && self.board == Board::AllTime;
        if self.biome.is_some() || !self.has_houses() || fixed || twisted {
            return Err(SetupError::Tuned);
        }
        let Board::Daily(date) = self.board else { return Ok(()) };
        let daily = Self::daily(content, date);
        if self.seed != daily.seed {
            return Err(SetupError::WrongDailySeed(date));
        }
        if self.loadout != daily.loadout || self.twist != daily.twist {
            return Err(SetupError::WrongDailyLoadout(date));
        }
        Ok(())
    }
}
