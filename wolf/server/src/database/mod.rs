//! The SQLite file that holds the scores.

pub mod boards;
pub mod entries;
pub mod flights;
pub mod moderation;

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, ensure};
use rusqlite::{Connection, Row, TransactionBehavior, types::Type};

/// "WOLF".
const APPLICATION_ID: i32 = 0x574f_4c46;
/// Each leads to the next format, and the first from an empty file. Add to them; never change one.
const MIGRATIONS: &[&str] = &[include_str!("schema.sql"), include_str!("beaten.sql")];
/// How long the server and an operator's command wait for one another.
const BUSY_TIMEOUT: Duration = Duration::from_secs(30);

/// Opens the database, and migrates it: wholly, or not at all.
/// One that is not ours, or is from a newer version, is left alone.
pub fn open(path: &Path) -> anyhow::Result<Connection> {
    connect(path, MIGRATIONS).with_context(|| format!("cannot open {}", path.display()))
}

fn connect(path: &Path, migrations: &[&str]) -> anyhow::Result<Connection> {
    // Absolute, so that SQLite takes no name for a URI or a database in memory.
    let mut connection = Connection::open(std::path::absolute(path)?)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    // Or a migration that rebuilds a table would delete the rows that refer to it.
    connection.pragma_update(None, "foreign_keys", false)?;
    let setup = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let stamp = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                 FROM pragma_application_id, pragma_user_version";
    let (owner, format, tables) = setup.query_row(stamp, [], |row| <(i32, usize, u32)>::try_from(row))?;
    ensure!(owner == APPLICATION_ID || (owner, format, tables) == (0, 0, 0), "it is some other program's database");
    ensure!(format <= migrations.len(), "it is from a newer version of the server (format {format})");
    for (migration, next) in migrations.iter().zip(1..).skip(format) {
        setup.execute_batch(migration).with_context(|| format!("cannot migrate it to format {next}"))?;
        setup.pragma_update(None, "application_id", APPLICATION_ID)?;
        setup.pragma_update(None, "user_version", next)?;
    }
    setup.commit()?;
    // With a write-ahead log no read waits for a write; with FULL a commit outlasts a power cut.
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")?;
    Ok(connection)
}

/// Reads a column of text as a board or a date.
fn parsed<T, E: ToString>(row: &Row, column: usize, parse: impl Fn(&str) -> Result<T, E>) -> rusqlite::Result<T> {
    parse(row.get_ref(column)?.as_str()?)
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.to_string().into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_format_migrates_once_and_a_failure_changes_nothing() {
        let (first, folder) = (include_bytes!("../../tests/server/format-1.sqlite"), tempfile::tempdir().unwrap());
        let path = folder.path().join("scores.sqlite");
        std::fs::write(&path, first).unwrap();
        let later = [MIGRATIONS, &["ALTER TABLE players ADD motto TEXT DEFAULT 'Awoo'"]].concat();
        assert!(connect(&path, &[&later[..], &["DROP TABLE unicorns"]].concat()).is_err());
        assert_eq!(std::fs::read(&path).unwrap(), first);
        for _ in 0..2 {
            let best =
                "SELECT motto, max(decimetres) FROM players JOIN scores ON player = players.id WHERE name = 'Ala'";
            let row = connect(&path, &later).unwrap().query_row(best, [], |row| <(String, i64)>::try_from(row));
            assert_eq!(row.unwrap(), ("Awoo".to_owned(), 9771));
        }
    }
}
