use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use shared::{TICKS_PER_SECOND, recording::MAX_TICKS};

/// All that a match starts from, beside the content.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    pub arena: String,
    pub difficulty: String,
    /// How many start on the field, in place of the difficulty's number.
    pub enemies: Option<u32>,
    pub seconds: u32,
}

impl Setup {
    pub const MAX_ENEMIES: u32 = 2000;
    /// From a minute to the longest recording.
    pub const SECONDS: RangeInclusive<u32> = 60..=MAX_TICKS / TICKS_PER_SECOND;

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
        Self { seed: 1, arena: "valley".into(), difficulty: "normal".into(), enemies: None, seconds: 180 }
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
