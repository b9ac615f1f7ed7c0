//! The SQLite file that holds the scores.

pub mod boards;
pub mod entries;
pub mod moderation;

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, bail};
use rusqlite::{Connection, TransactionBehavior};

/// "WOLF".
const APPLICATION_ID: i32 = 0x574f_4c46;
const FORMAT: i32 = 1;
/// How long the server and an operator's command wait for one another.
const BUSY_TIMEOUT: Duration = Duration::from_secs(30);

/// Opens the database, and sets it up if it is new. One that is not ours, or is from a newer version, is left alone.
pub fn open(path: &Path) -> anyhow::Result<Connection> {
    connect(path).with_context(|| format!("cannot open {}", path.display()))
}

fn connect(path: &Path) -> anyhow::Result<Connection> {
    // Absolute, so that SQLite takes no name for a URI or a database in memory.
    let mut connection = Connection::open(std::path::absolute(path)?)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    let setup = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let stamp = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                 FROM pragma_application_id, pragma_user_version";
    match setup.query_row(stamp, [], |row| <(i32, i32, u32)>::try_from(row))? {
        (APPLICATION_ID, FORMAT, _) => {}
        (APPLICATION_ID, newer, _) => bail!("it is from a newer version of the server (format {newer})"),
        (0, 0, 0) => {
            setup.execute_batch(include_str!("schema.sql"))?;
            setup.pragma_update(None, "application_id", APPLICATION_ID)?;
            setup.pragma_update(None, "user_version", FORMAT)?;
        }
        _ => bail!("it is some other program's database"),
    }
    setup.commit()?;
    // With a write-ahead log no read waits for a write; with FULL a commit outlasts a power cut.
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")?;
    Ok(connection)
}
