//! Entering a verified flight.

use rusqlite::{Connection, OptionalExtension, Params, Result, types::FromSql};
use wolf_protocol::{board_name, fold_case};
use wolf_rules::Board;

/// A post, once its flight has been flown again.
pub struct Entry {
    pub name: String,
    pub key_hash: [u8; 32],
    pub board: Board,
    pub decimetres: i64,
    /// The same for any two recordings of one flight.
    pub identity: u64,
    pub recording: Vec<u8>,
}

/// Why the database does not take an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denial {
    PlayerBanned,
    NameBanned,
    NameTaken,
    AnothersFlight,
    FlightRemoved,
}

/// Call within a transaction. An entry that meets a denial changes nothing.
pub fn enter(connection: &Connection, entry: &Entry) -> Result<Result<(), Denial>> {
    let (folded, board, identity) = (fold_case(&entry.name), board_name(entry.board), entry.identity.cast_signed());
    let player: Option<i64> = value(connection, "SELECT id FROM players WHERE key_hash = ?", [entry.key_hash])?;
    let banned = "SELECT TRUE FROM names WHERE player = ? AND banned";
    let name = claim(connection, "SELECT player, banned FROM names WHERE folded = ?", [&folded])?;
    let flight = claim(connection, "SELECT player, removed FROM flights WHERE identity = ?", [identity])?;
    match (name, flight) {
        _ if value(connection, banned, [player])? == Some(true) => return Ok(Err(Denial::PlayerBanned)),
        (Some((_, true)), _) => return Ok(Err(Denial::NameBanned)),
        (Some((owner, _)), _) if owner != player => return Ok(Err(Denial::NameTaken)),
        (_, Some((owner, _))) if owner != player => return Ok(Err(Denial::AnothersFlight)),
        (_, Some((_, true))) => return Ok(Err(Denial::FlightRemoved)),
        _ => {}
    }

    let player = match player {
        Some(known) => known,
        None => insert(connection, "INSERT INTO players (key_hash) VALUES (?)", [entry.key_hash])?,
    };
    run(connection, "UPDATE players SET name = ?1 WHERE id = ?2 AND name IS NOT ?1", (&entry.name, player))?;
    run(connection, "INSERT OR IGNORE INTO names (folded, player) VALUES (?, ?)", (&folded, player))?;
    run(connection, "INSERT OR IGNORE INTO flights (identity, player) VALUES (?, ?)", (identity, player))?;

    let best = value(connection, "SELECT decimetres FROM scores WHERE player = ? AND board = ?", (player, &board))?;
    if best < Some(entry.decimetres) {
        run(connection, "DELETE FROM scores WHERE player = ? AND board = ?", (player, &board))?;
        let add = "INSERT INTO scores (board, player, decimetres, flight) VALUES (?, ?, ?, ?)";
        let score = insert(connection, add, (&board, player, entry.decimetres, identity))?;
        run(connection, "INSERT INTO replays VALUES (?, ?)", (score, &entry.recording))?;
    }
    Ok(Ok(()))
}

fn value<T: FromSql>(connection: &Connection, sql: &str, params: impl Params) -> Result<Option<T>> {
    connection.prepare_cached(sql)?.query_row(params, |row| row.get(0)).optional()
}

/// Whose a name or a flight is, and whether the operator has struck it.
fn claim(connection: &Connection, sql: &str, params: impl Params) -> Result<Option<(Option<i64>, bool)>> {
    connection.prepare_cached(sql)?.query_row(params, |row| row.try_into()).optional()
}

fn insert(connection: &Connection, sql: &str, params: impl Params) -> Result<i64> {
    connection.prepare_cached(sql)?.insert(params)
}

fn run(connection: &Connection, sql: &str, params: impl Params) -> Result<usize> {
    connection.prepare_cached(sql)?.execute(params)
}
