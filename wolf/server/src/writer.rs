//! The one thread that writes. Entries that arrive during a commit share the next one, and so one sync of the disk.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, mpsc};

use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;
use wolf_protocol::Row;

use crate::database::boards;
use crate::database::entries::{self, Entry};
use crate::error::Error;

const LARGEST_GROUP: usize = 128;

/// The player's row on the entry's board.
type Receipt = Result<Option<Row>, Error>;

pub struct Writer {
    queue: mpsc::Sender<(Entry, oneshot::Sender<Receipt>)>,
    commits: Arc<AtomicU64>,
}

impl Writer {
    pub fn start(mut connection: Connection) -> Self {
        let (queue, waiting) = mpsc::channel();
        let writer = Self { queue, commits: Arc::default() };
        let commits = Arc::clone(&writer.commits);
        std::thread::spawn(move || {
            while let Ok(first) = waiting.recv() {
                let group = [first].into_iter().chain(waiting.try_iter()).take(LARGEST_GROUP);
                let (entries, posters): (Vec<_>, Vec<_>) = group.unzip();
                let receipts =
                    commit(&mut connection, &entries).unwrap_or_else(|error| vec![Err(error.into()); entries.len()]);
                commits.fetch_add(1, Ordering::SeqCst);
                for (poster, receipt) in posters.into_iter().zip(receipts) {
                    // A poster who has hung up will post again.
                    let _ = poster.send(receipt);
                }
            }
        });
        writer
    }

    /// Returns once the entry is on the disk.
    pub async fn enter(&self, entry: Entry) -> Receipt {
        let (poster, receipt) = oneshot::channel();
        self.queue.send((entry, poster)).map_err(Error::internal)?;
        receipt.await.map_err(Error::internal)?
    }

    /// It rises before a post is answered, so whatever was read at an earlier count may lack that post.
    pub fn commits(&self) -> u64 {
        self.commits.load(Ordering::SeqCst)
    }
}

fn commit(connection: &mut Connection, group: &[Entry]) -> rusqlite::Result<Vec<Receipt>> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let receipt = |entry: &Entry| match entries::enter(&transaction, entry)? {
        Ok(()) => Ok(Ok(boards::of_name(&transaction, entry.board, &entry.name)?.map(Row::from))),
        Err(denial) => Ok(Err(denial.into())),
    };
    let receipts = group.iter().map(receipt).collect::<rusqlite::Result<_>>()?;
    transaction.commit()?;
    Ok(receipts)
}
