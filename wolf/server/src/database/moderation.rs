//! What the operator does to the database, whether or not the server is running.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, ensure};
use rusqlite::{Connection, OptionalExtension, Transaction, TransactionBehavior};
use wolf_protocol::{board_name, fold_case, metres};
use wolf_rules::Board;

/// Takes a player's score off a board with those that it beat, bars its flight from coming back, and gives its metres.
pub fn remove(connection: &mut Connection, name: &str, board: Board) -> anyhow::Result<f64> {
    let (change, board) = (begin(connection)?, board_name(board));
    let delete = "DELETE FROM scores WHERE board = ? AND player = (SELECT player FROM names WHERE folded = ?)
                  RETURNING player, flight, decimetres";
    let removed = change.query_row(delete, (&board, fold_case(name)), |row| row.try_into()).optional()?;
    let (player, flight, decimetres): (i64, i64, i64) =
        removed.with_context(|| format!("{name:?} has no score on the {board} board"))?;
    change.execute("UPDATE flights SET removed = TRUE WHERE identity = ?", [flight])?;
    change.execute("DELETE FROM beaten WHERE player = ? AND board = ?", (player, &board))?;
    change.commit()?;
    Ok(metres(decimetres))
}

/// Bars a name, hides its owner's scores and refuses its owner's key. Gives how many scores that is.
pub fn ban(connection: &mut Connection, name: &str) -> anyhow::Result<usize> {
    let change = begin(connection)?;
    let ban =
        "INSERT INTO names (folded, banned) VALUES (?, TRUE) ON CONFLICT DO UPDATE SET banned = TRUE RETURNING player";
    let owner = change.query_row(ban, [fold_case(name)], |row| row.get(0))?;
    finish(change, owner)
}

/// Undoes [`ban`].
pub fn unban(connection: &mut Connection, name: &str) -> anyhow::Result<()> {
    let (change, folded) = (begin(connection)?, fold_case(name));
    let unban = "UPDATE names SET banned = FALSE WHERE folded = ? AND banned RETURNING player";
    let owner = change.query_row(unban, [&folded], |row| row.get(0)).optional()?;
    change.execute("DELETE FROM names WHERE folded = ? AND player IS NULL", [&folded])?;
    finish(change, owner.with_context(|| format!("{name:?} is not banned"))?).map(drop)
}

/// Frees a name, banned or not, for the next key that posts under it. Its owner's scores stay, with no name.
pub fn release(connection: &mut Connection, name: &str) -> anyhow::Result<()> {
    let (change, folded) = (begin(connection)?, fold_case(name));
    let owner = change.query_row("DELETE FROM names WHERE folded = ? RETURNING player", [&folded], |row| row.get(0));
    let owner: Option<i64> = owner.optional()?.with_context(|| format!("nobody has the name {name:?}"))?;
    let shown: Option<String> =
        change.query_row("SELECT (SELECT name FROM players WHERE id = ?)", [owner], |row| row.get(0))?;
    if shown.is_some_and(|shown| fold_case(&shown) == folded) {
        change.execute("UPDATE players SET name = NULL WHERE id = ?", [owner])?;
    }
    finish(change, owner).map(drop)
}

/// Copies the database as it is at one moment into a new file, and holds up no post meanwhile.
pub fn back_up(connection: &Connection, to: &Path) -> anyhow::Result<()> {
    ensure!(!to.exists(), "it is already there");
    let to = std::path::absolute(to)?;
    // Unlike SQLite's backup interface, this does not start over at each write.
    connection.execute("VACUUM INTO ?", [to.to_str().context("its name is not Unicode")?])?;
    Ok(File::options().write(true).open(to)?.sync_all()?)
}

fn begin(connection: &mut Connection) -> rusqlite::Result<Transaction<'_>> {
    connection.transaction_with_behavior(TransactionBehavior::Immediate)
}

/// Hides or shows a player's scores, by whether any of their names is banned, and commits.
fn finish(change: Transaction, player: Option<i64>) -> anyhow::Result<usize> {
    let hide = "UPDATE scores SET hidden = EXISTS (SELECT * FROM names WHERE player = ?1 AND banned) WHERE player = ?1";
    let scores = change.execute(hide, [player])?;
    change.commit()?;
    Ok(scores)
}
