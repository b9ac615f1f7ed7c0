//! The result of a match.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// In a versus match, a draw.
    Time,
    /// The score does not count, but in an endless match.
    Destroyed,
    /// A mission, or a versus match by a team that has a person in it.
    Won,
    /// A mission whose objective has failed, or whose time has run out. A versus match that bots have won.
    Lost,
}

/// The line that `simulate` and `verify` print.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub seed: u64,
    /// `None` for a match that was left before its end.
    pub outcome: Option<Outcome>,
    /// 0 after a defeat, but in an endless match. In a versus match, that of the first player's team.
    pub score: u32,
    /// Of all the people.
    pub kills: u32,
    /// Only a mission has them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stars: Option<u32>,
    /// The one that an endless match reached.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wave: Option<u32>,
    /// The team that has won a versus match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub winner: Option<usize>,
    /// By tank id. Only a shared match has them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<PlayerSummary>,
    pub ticks: u32,
    pub state_hash: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerSummary {
    pub team: usize,
    pub points: u32,
    pub kills: u32,
    pub deaths: u32,
    pub captures: u32,
}
