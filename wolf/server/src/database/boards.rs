//! Reading the boards.

use jiff::civil::Date;
use rusqlite::{Connection, OptionalExtension, Result};
use wolf_protocol::{Row, board_name, fold_case, metres};
use wolf_rules::Board;

use super::parsed;

/// Shown for a player whose name was released. Having no letter, it can be nobody's.
pub const NAMELESS: &str = "???";
/// Up to this size, reading a whole board is quicker than reading the names of those who are not on it.
const SMALL_BOARD: u64 = 20_000;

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

/// The rows that follow the first `skipped`. Whole bands are skipped unread, so the last cost little more than the first.
pub fn rows(connection: &Connection, board: Board, skipped: u64, limit: u16) -> Result<Vec<Score>> {
    let board = board_name(board);
    let Some((band, offset)) = locate(connection, &board, skipped)? else { return Ok(Vec::new()) };
    let mut statement = connection.prepare_cached(
        "SELECT scores.id, name, decimetres FROM scores JOIN players ON players.id = player
         WHERE scores.id IN (
             SELECT id FROM scores WHERE board = ? AND NOT hidden AND decimetres <= (? << 6 | 63)
             ORDER BY decimetres DESC, id LIMIT ? OFFSET ?
         ) ORDER BY decimetres DESC, scores.id",
    )?;
    let mut rank = skipped;
    let scores = statement.query_map((board, band, limit, offset), |row| {
        rank += 1;
        Score::read(row, rank)
    })?;
    scores.collect()
}

/// The band of the row that follows the first `skipped`, and how many of that band come before it.
fn locate(connection: &Connection, board: &str, mut skipped: u64) -> Result<Option<(i64, u64)>> {
    let mut statement =
        connection.prepare_cached("SELECT band, scores FROM bands WHERE board = ? ORDER BY band DESC")?;
    for band in statement.query_map([board], |row| <(i64, u64)>::try_from(row))? {
        let (band, scores) = band?;
        if skipped < scores {
            return Ok(Some((band, skipped)));
        }
        skipped -= scores;
    }
    Ok(None)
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

/// The names on a board that begin with some letters, whatever their case, each with its decimetres.
pub fn names_from(connection: &Connection, board: Board, start: &str, limit: usize) -> Result<Vec<(String, i64)>> {
    // CROSS JOIN fixes the order in which the tables are read.
    let tables =
        if size(connection, board)? <= SMALL_BOARD { "scores CROSS JOIN names" } else { "names CROSS JOIN scores" };
    let mut statement = connection.prepare_cached(&format!(
        "SELECT folded, name, decimetres FROM {tables} USING (player) CROSS JOIN players ON players.id = player
         WHERE board = ?1 AND NOT hidden AND folded >= ?2 AND folded < ?2 || char(0x10ffff) AND name NOT NULL
         ORDER BY folded"
    ))?;
    let names =
        statement.query_map((board_name(board), fold_case(start)), |row| <(String, String, i64)>::try_from(row))?;
    // A player keeps the names that they have left, and is not listed under them.
    let shown = names.filter(|row| !row.as_ref().is_ok_and(|(folded, name, _)| *folded != fold_case(name)));
    shown.take(limit).map(|row| row.map(|(_, name, decimetres)| (name, decimetres))).collect()
}

/// The days before a date that have scores, latest first, each with its number of players.
pub fn days(connection: &Connection, before: Date, limit: u16) -> Result<Vec<(Date, u64)>> {
    // Every date sorts before `all-time`.
    let mut statement = connection.prepare_cached(
        "SELECT board, sum(scores) FROM bands WHERE board < ?
         GROUP BY board HAVING sum(scores) > 0 ORDER BY board DESC LIMIT ?",
    )?;
    statement.query_map((before.to_string(), limit), |row| Ok((parsed(row, 0, str::parse)?, row.get(1)?)))?.collect()
}
