//! `newgrounds-account.json`: what is remembered of Newgrounds between two starts.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use shared::store::Stored;
use wolf_rules::Board;

use shared::platform::today;
use wolf_protocol::{board_name, is_open, parse_board};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Account {
    /// Only of a player who asked to be remembered.
    pub session: Option<String>,
    /// By user and then by board, the best score posted, in decimetres.
    posted: BTreeMap<u64, BTreeMap<String, i32>>,
}

impl Account {
    pub fn posted(&self, user: u64, board: Board) -> i32 {
        self.posted.get(&user).and_then(|boards| boards.get(&board_name(board))).copied().unwrap_or_default()
    }

    pub fn note_posted(&mut self, user: u64, board: Board, decimetres: i32) {
        let boards = self.posted.entry(user).or_default();
        boards.retain(|name, _| parse_board(name).is_ok_and(|board| is_open(board, today())));
        boards.insert(board_name(board), decimetres);
    }
}

impl Stored for Account {
    const FILE: &'static str = "newgrounds-account.json";

    /// A sign-out stands, and a score that is forgotten is only posted again.
    fn merge(&mut self, _other: Self) {}
}
