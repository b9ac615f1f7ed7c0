//! What the game and `wolf-server` say to each other.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use shared::platform::today;
use wolf_rules::Board;

/// How many rows a board shows.
pub const TOP: usize = 10;
/// How much of a complaint is sent or shown. It may quote a stranger.
pub const MAX_MESSAGE_CHARS: usize = 300;

/// One player's place on a board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub rank: u64,
    pub username: String,
    /// In metres.
    pub score: f64,
    /// The path of the recording, under the server's address. Newgrounds keeps none.
    pub replay: Option<String>,
}

/// The body of `POST /scores`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a JSON object")]
pub struct Post {
    pub username: String,
    /// In metres.
    pub score: f64,
    pub key: String,
    /// The recording, in Base64.
    pub replay: String,
}

/// The body of a 4xx.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{error}")]
pub struct Refusal {
    pub error: String,
    /// One word for programs, where there is something that they can do about it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
}

impl Refusal {
    /// The code that asks the player to pick another name.
    pub const NAME_TAKEN: &str = "name_taken";

    pub fn is_name_taken(&self) -> bool {
        self.code.as_deref() == Some(Self::NAME_TAKEN)
    }
}

/// Whether a board takes flights. A daily one does for the 48 hours from the start of its date.
pub fn is_open(board: Board, today: Date) -> bool {
    match board {
        Board::AllTime => true,
        Board::Daily(date) => date == today || date.tomorrow().is_ok_and(|next| next == today),
    }
}

/// `all-time`, or a daily board's date.
pub fn board_name(board: Board) -> String {
    match board {
        Board::AllTime => "all-time".to_owned(),
        Board::Daily(date) => date.to_string(),
    }
}

/// Reads a [`board_name`], or `daily` for today's challenge.
pub fn parse_board(name: &str) -> Result<Board, &'static str> {
    match name {
        "all-time" => Ok(Board::AllTime),
        "daily" => Ok(Board::Daily(today())),
        date => date.parse().map(Board::Daily).map_err(|_| "a board is all-time, daily, or a date such as 2027-01-31"),
    }
}

/// A distance as the whole number that is ranked.
pub fn decimetres(metres: f64) -> i64 {
    (shared::format::round_metres(metres) * 10.0).round() as i64
}

pub fn metres(decimetres: i64) -> f64 {
    decimetres as f64 / 10.0
}

/// What two names share if they differ only in letter case, or in the shape of an apostrophe.
pub fn fold_case(name: &str) -> String {
    // Both ways, because ß, ẞ and SS meet only then.
    name.to_lowercase().to_uppercase().replace(['’', '‘'], "'")
}

/// A stranger's text, cut to a length and without whatever could steer a terminal or reorder a line.
pub fn printable(text: &str, most_characters: usize) -> String {
    text.chars()
        .take(most_characters)
        .map(|letter| if shared::username::is_printable(letter) { letter } else { '?' })
        .collect()
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_daily_board_is_open_on_its_day_and_the_next() {
        let open = [30, 31].map(|day| date(2026, 12, day)).into_iter().chain([1, 2].map(|day| date(2027, 1, day)));
        let open: Vec<_> = open.map(|today| is_open(Board::Daily(date(2026, 12, 31)), today)).collect();
        assert_eq!(open, [false, true, true, false]);
        assert!(!is_open(Board::Daily(Date::MAX), date(2027, 1, 1)));
    }

    #[test]
    fn case_is_folded_beyond_ascii() {
        for (one, other) in
            [("Żółty", "żÓŁTY"), ("Straße", "STRASSE"), ("ẞ", "ß"), ("O’Brien", "o'brien"), ("ΟΔΟΣ", "οδοσ")]
        {
            assert_eq!(fold_case(one), fold_case(other));
        }
        assert_ne!(fold_case("Żółty"), fold_case("Zolty"));
    }
}
