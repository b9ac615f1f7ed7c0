use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use shared::{TICKS_PER_SECOND, recording::MAX_TICKS};

use crate::state::state;

/// All that a match starts from, beside the content.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    pub arena: String,
    pub difficulty: String,
    /// How many start on the field, in place of the difficulty's number.
    pub enemies: Option<u32>,
    pub seconds: u32,
    #[serde(default)]
    pub gadget: Gadget,
    /// The match that everyone plays on one day. Its seed is the date, as in 20270102.
    #[serde(default)]
    pub daily: bool,
    #[serde(default)]
    pub mode: Mode,
    /// A mission takes the place of the mode, the arena, the enemies and the seconds.
    #[serde(default)]
    pub mission: Option<String>,
    /// The player's model.
    #[serde(default = "standard_tank")]
    pub tank: String,
    /// In place of its own colours.
    #[serde(default)]
    pub paint: Option<String>,
}

fn standard_tank() -> String {
    "player".into()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Attack,
    Endless,
}

/// What a tank can do beside driving and firing, once in a while.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gadget {
    /// A burst of speed that rams.
    #[default]
    Dash,
    /// A cloud that crews cannot see through.
    Smoke,
    Mine,
}
state!(enum Gadget);

impl Gadget {
    pub const ALL: [Self; 3] = [Self::Dash, Self::Smoke, Self::Mine];

    pub fn id(self) -> &'static str {
        ["dash", "smoke", "mine"][self as usize]
    }
}

impl Setup {
    pub const MAX_ENEMIES: u32 = 2000;
    /// From a minute to the longest recording.
    pub const SECONDS: RangeInclusive<u32> = 60..=MAX_TICKS / TICKS_PER_SECOND;

    /// The match of a day. The built-in arenas take turns.
    pub fn daily(year: u16, month: u8, day: u8) -> Self {
        let seed = 10_000 * u64::from(year) + 100 * u64::from(month) + u64::from(day);
        let arena = ["valley", "desert", "classic", "snow", "city"][usize::from(day) % 5].into();
        Self { seed, arena, daily: true, ..Self::default() }
    }

    pub(crate) fn check(&self) -> Result<(), SetupError> {
        match self.enemies {
            Some(enemies) if enemies > Self::MAX_ENEMIES => Err(SetupError::TooManyEnemies(enemies)),
            _ if !Self::SECONDS.contains(&self.seconds) => Err(SetupError::Length(self.seconds)),
            _ => Ok(()),
        }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            seed: 1,
            arena: "valley".into(),
            difficulty: "normal".into(),
            enemies: None,
            seconds: 180,
            gadget: Gadget::default(),
            daily: false,
            mode: Mode::default(),
            mission: None,
            tank: standard_tank(),
            paint: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error(transparent)]
    Unknown(#[from] shared::content::Unknown),
    #[error("{0} enemies is past the limit of {limit}", limit = Setup::MAX_ENEMIES)]
    TooManyEnemies(u32),
    #[error("a match lasts from {least} to {most} seconds, not {0}", least = Setup::SECONDS.start(), most = Setup::SECONDS.end())]
    Length(u32),
    #[error("the arena {0:?} is too crowded: there is no room for every tank")]
    Crowded(String),
}
