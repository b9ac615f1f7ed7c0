//! The result of a match.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Time,
    /// The score does not count, but in an endless match.
    Destroyed,
    Won,
    /// A mission whose objective has failed, or whose time has run out.
    Lost,
}

/// The line that `simulate` and `verify` print.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub seed: u64,
    /// `None` for a match that was left before its end.
    pub outcome: Option<Outcome>,
    /// 0 after a defeat, but in an endless match.
    pub score: u32,
    pub kills: u32,
    /// Only a mission has them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stars: Option<u32>,
    /// The one that an endless match reached.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wave: Option<u32>,
    pub ticks: u32,
    pub state_hash: String,
}
