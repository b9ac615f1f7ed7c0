//! Reading one flight by its id, whether it is still its player's best or has been beaten.

use rusqlite::{Connection, OptionalExtension, Result};
use wolf_protocol::parse_board;
use wolf_rules::Board;

use super::parsed;

pub struct Flight {
    pub board: Board,
    /// None if it was released.
    pub name: Option<String>,
    pub decimetres: i64,
    /// Of its player's best on that board.
    pub best_id: i64,
}

pub fn find(connection: &Connection, id: i64) -> Result<Option<Flight>> {
    let mut statement = connection.prepare_cached(
        "SELECT board, name, flight.decimetres, best.id FROM (
             SELECT board, player, decimetres FROM scores WHERE id = ?1
             UNION ALL SELECT board, player, decimetres FROM beaten WHERE id = ?1
         ) AS flight JOIN scores AS best USING (player, board) JOIN players ON players.id = player WHERE NOT hidden",
    )?;
    let read = |row: &rusqlite::Row| {
        Ok(Flight {
            board: parsed(row, 0, parse_board)?,
            name: row.get(1)?,
            decimetres: row.get(2)?,
            best_id: row.get(3)?,
        })
    };
    statement.query_row([id], read).optional()
}

pub fn recording(connection: &Connection, id: i64) -> Result<Option<Vec<u8>>> {
    let mut statement = connection.prepare_cached(
        "SELECT recording FROM replays JOIN scores ON id = score WHERE score = ?1 AND NOT hidden
         UNION ALL SELECT recording FROM beaten JOIN scores USING (player, board)
         WHERE beaten.id = ?1 AND NOT hidden AND recording NOT NULL",
    )?;
    statement.query_row([id], |row| row.get(0)).optional()
}

/// Whether a flight still has its recording. It reads none of it.
pub fn has_recording(connection: &Connection, id: i64) -> Result<bool> {
    let dropped = "SELECT NOT EXISTS (SELECT * FROM beaten WHERE id = ? AND recording IS NULL)";
    connection.prepare_cached(dropped)?.query_row([id], |row| row.get(0))
}
