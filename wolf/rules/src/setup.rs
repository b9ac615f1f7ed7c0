//! What a flight starts from.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use shared::content::Unknown;

use crate::content::{Content, Stat};

const STOCK_LAUNCHER: &str = "cannon";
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loadout {
    pub launcher: String,
    /// The level of each upgrade; one that is absent is at 0.
    pub upgrades: BTreeMap<String, u8>,
}

impl Loadout {
    /// The cannon, and no upgrades.
    pub fn stock() -> Self {
        Self::plain(STOCK_LAUNCHER)
    }

    /// A launcher, and no upgrades.
    pub fn plain(launcher: &str) -> Self {
        Self { launcher: launcher.to_owned(), upgrades: BTreeMap::new() }
    }

    /// A launcher, and every upgrade that the shop sells.
    pub fn maxed(content: &Content, launcher: &str) -> Self {
        Self::levelled(content, launcher, u8::MAX)
    }

    /// What each upgrade multiplies, and by how much.
    pub(crate) fn factors(&self, content: &Content) -> Result<Vec<(Stat, f64)>, SetupError> {
        let mut factors = Vec::new();
        for (id, &level) in &self.upgrades {
            let upgrade = &content.upgrades[content.upgrade_index(id)?];
            if level > upgrade.top_level() {
                return Err(SetupError::BeyondShop { upgrade: id.clone(), level, top: upgrade.top_level() });
            }
            factors.extend(upgrade.levels[..usize::from(level)].last().map(|level| (upgrade.stat, level.factor)));
        }
        Ok(factors)
    }

    fn levelled(content: &Content, launcher: &str, level: u8) -> Self {
        let upgrades = content.upgrades.iter().map(|line| (line.id.clone(), level.min(line.top_level())));
        Self { upgrades: upgrades.collect(), ..Self::plain(launcher) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    pub board: Board,
    pub loadout: Loadout,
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
        Self { seed, board: Board::AllTime, loadout, biome: None, bare: false, fixed_power: None, fixed_angle: None }
    }

    /// The challenge of a UTC date. The launchers take turns.
    pub fn daily(content: &Content, date: Date) -> Self {
        let day = date.duration_since(Date::ZERO).as_hours() / 24;
        let launcher = &content.launchers[day.rem_euclid(content.launchers.len() as i64) as usize];
        let loadout = Loadout::levelled(content, &launcher.id, DAILY_LEVEL);
        // 32 bits, so that the seed survives any JSON reader.
        let seed = shared::hash::of(&("daily", day)) >> 32;
        Self { board: Board::Daily(date), ..Self::new(seed, loadout) }
    }

    /// Whether a leaderboard may take a flight that started from this.
    pub fn check_ranked(&self, content: &Content) -> Result<(), SetupError> {
        content.launcher_index(&self.loadout.launcher)?;
        self.loadout.factors(content)?;
        if self.biome.is_some() || self.bare || self.fixed_power.is_some() || self.fixed_angle.is_some() {
            return Err(SetupError::Tuned);
        }
        let Board::Daily(date) = self.board else { return Ok(()) };
        let daily = Self::daily(content, date);
        if self.seed != daily.seed {
            return Err(SetupError::WrongDailySeed(date));
        }
        if self.loadout != daily.loadout {
            return Err(SetupError::WrongDailyLoadout(date));
        }
        Ok(())
    }
}
