//! Reading the boards.

use rusqlite::{Connection, OptionalExtension, Result};
use wolf_protocol::{Row, board_name, fold_case, metres};
use wolf_rules::Board;

/// Shown for a player whose name was released. Having no letter, it can be nobody's.
const NAMELESS: &str = "???";

pub struct Score {
    pub id: i64,
    pub rank: u64,
    pub name: String,
    pub decimetres: i64,
}

impl Score {
    fn read(row: &rusqlite::Row, rank: u64) -> Result<Self> {
        let name = row.get::<_, Option<String>>(1)?.unwrap_or_else(|| NAMELESS.to_owned());
        Ok(Self { id: row.get(0)?, rank, name, decimetres: row.get(2)? })
    }
}

impl From<Score> for Row {
    fn from(Score { id, rank, name, decimetres }: Score) -> Self {
        Self { rank, username: name, score: metres(decimetres), replay: Some(format!("/replays/{id}")) }
    }
}

pub fn top(connection: &Connection, board: Board, limit: u16) -> Result<Vec<Score>> {
    let mut statement = connection.prepare_cached(
        "SELECT scores.id, name, decimetres FROM scores JOIN players ON players.id = player
         WHERE board = ? AND NOT hidden ORDER BY decimetres DESC, scores.id LIMIT ?",
    )?;
    let mut rank = 0;
    let scores = statement.query_map((board_name(board), limit), |row| {
        rank += 1;
        Score::read(row, rank)
    })?;
    scores.collect()
}

/// The score of whoever owns a name.
pub fn of_name(connection: &Connection, board: Board, name: &str) -> Result<Option<Score>> {
    let mut statement = connection.prepare_cached(
        "SELECT own.id, name, own.decimetres, 1
             + (SELECT coalesce(sum(scores), 0) FROM bands WHERE board = own.board AND band > own.decimetres >> 6)
             + (SELECT count(*) FROM scores WHERE board = own.board AND NOT hidden
                    AND decimetres > own.decimetres AND decimetres <= own.decimetres | 63)
             + (SELECT count(*) FROM scores WHERE board = own.board AND NOT hidden
                    AND decimetres = own.decimetres AND id < own.id)
         FROM names JOIN players ON players.id = names.player JOIN scores AS own ON own.player = players.id
         WHERE folded = ? AND own.board = ? AND NOT own.hidden",
    )?;
    statement.query_row((fold_case(name), board_name(board)), |row| Score::read(row, row.get(3)?)).optional()
}

/// How many players a board has.
pub fn size(connection: &Connection, board: Board) -> Result<u64> {
    let mut statement = connection.prepare_cached("SELECT coalesce(sum(scores), 0) FROM bands WHERE board = ?")?;
    statement.query_row([board_name(board)], |row| row.get(0))
}

pub fn recording(connection: &Connection, score: i64) -> Result<Option<Vec<u8>>> {
    let mut statement = connection
        .prepare_cached("SELECT recording FROM replays JOIN scores ON id = score WHERE score = ? AND NOT hidden")?;
    statement.query_row([score], |row| row.get(0)).optional()
}
