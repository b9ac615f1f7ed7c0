//! The player's side of a `wolf-server`.

mod flights;
mod outbox;
mod secret;
mod server;

use std::mem::discriminant;
use std::path::{Path, PathBuf};

use shared::platform::{Instant, Job};
use shared::recording::RecordingError;
use shared::store::{Store, StoreError};
use wolf_rules::{Board, Recording, Save};

use crate::backoff::Backoff;
use crate::{Failure, Standings};
pub use flights::{Flights, Kept};
use outbox::{Delivery, Posted};
pub use secret::{Secret, key};
pub use server::{AddressError, Server, ServerError};
use wolf_protocol::{Refusal, Row, TOP};

/// What the player should be told.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Accepted {
        board: Board,
        row: Option<Row>,
    },
    Refused(Refusal),
    /// A record could not be delivered, and waits. This comes once for each outage.
    Waiting(Failure),
}

/// Keeps the player's best flights, posts the records among them, and fetches boards and recordings.
pub struct Leaderboard {
    data_dir: PathBuf,
    pub flights: Flights,
    connection: Option<Connection>,
}

/// One server, as seen under one name.
struct Connection {
    server: Server,
    username: String,
    /// Whether the outbox may hold something.
    may_have_records: bool,
    /// The flights that it has answered. One that it refused goes again only when the player asks, or at the next start.
    settled: Vec<Kept>,
    delivery: Option<Job<Option<Delivery>>>,
    backoff: Backoff,
    trouble: Option<ServerError>,
    shown: Option<(Board, Standings)>,
    listing: Option<Job<Result<Vec<Row>, ServerError>>>,
    download: Option<Job<Result<Recording, ServerError>>>,
}

impl Leaderboard {
    /// It contacts nothing until it is given a server. The errors are for the player.
    pub fn open(data_dir: &Path) -> (Self, Vec<StoreError>) {
        // The secret is made before it is needed, so that every copy of the folder is the same player.
        let secret = secret::open(data_dir).map_or_else(Some, |(_, trouble)| trouble);
        let troubles = secret.into_iter().chain(Store::<Posted>::open(data_dir).1).collect();
        (Self { data_dir: data_dir.to_owned(), flights: Flights::new(data_dir, 0), connection: None }, troubles)
    }

    /// Sets the server and the player. Another server or name gets the records again.
    pub fn connect(&mut self, server: Option<&Server>, save: &Save) {
        let username = save.username.as_str();
        self.flights = Flights::new(&self.data_dir, save.generation);
        if self.connection.as_ref().map(|connection| (&connection.server, connection.username.as_str()))
            != server.zip(Some(username))
        {
            self.connection = server.map(|server| Connection::new(server.clone(), username.to_owned()));
        }
    }

    /// What makes this the same player on every server, unless it can be neither read nor made.
    pub fn secret(&self) -> Option<Secret> {
        secret::open(&self.data_dir).ok().map(|(secret, _)| secret)
    }

    /// Becomes the player who has this secret and name.
    pub fn adopt(&mut self, secret: Secret, username: &str) -> Result<(), StoreError> {
        self.connection = None;
        secret::replace(&self.data_dir, secret)?;
        // A server refuses a flight that it has had under another key.
        Store::<Posted>::open(&self.data_dir).0.update(|posted| posted.rename(username))
    }

    pub fn server(&self) -> Option<&Server> {
        self.connection.as_ref().map(|connection| &connection.server)
    }

    /// Takes a flight that counts. If it is a record it is on disk when this returns, and the next poll posts it.
    pub fn add(&mut self, recording: &Recording) -> Result<(), RecordingError> {
        if self.flights.keep(recording)?
            && let Some(connection) = &mut self.connection
        {
            (connection.may_have_records, connection.backoff) = (true, Backoff::default());
        }
        Ok(())
    }

    /// Takes in what has arrived, and starts what is due.
    pub fn poll(&mut self, now: Instant) -> Option<News> {
        let connection = self.connection.as_mut()?;
        if let (Some(rows), Some((_, standings))) = (Job::finish(&mut connection.listing), &mut connection.shown) {
            *standings = match rows {
                Ok(rows) => Standings::Rows(rows),
                Err(ServerError::Failed(failure)) => Standings::Unavailable(failure),
                Err(ServerError::Refused(refusal)) => Standings::Unavailable(Failure::Offline(refusal.error)),
            };
        }
        let news = Job::finish(&mut connection.delivery).and_then(|delivery| connection.settle(delivery, now));
        if connection.may_have_records && connection.delivery.is_none() && connection.backoff.is_over(now) {
            connection.may_have_records = false;
            let (data_dir, flights, server) = (self.data_dir.clone(), self.flights.clone(), connection.server.clone());
            let (username, settled) = (connection.username.clone(), connection.settled.clone());
            connection.delivery = Some(Job::start(async move {
                outbox::deliver_next(&data_dir, &flights, &server, &username, &settled).await
            }));
        }
        news
    }

    /// Whether a request is under way.
    pub fn is_busy(&self) -> bool {
        self.connection.as_ref().is_some_and(|connection| {
            connection.delivery.is_some() || connection.listing.is_some() || connection.download.is_some()
        })
    }

    /// Why the last record did not reach the board, if it did not.
    pub fn trouble(&self) -> Option<&ServerError> {
        self.connection.as_ref()?.trouble.as_ref()
    }

    /// The top of a board and then the player's row if it is lower. Asking for another board fetches it.
    pub fn standings(&mut self, board: Board) -> Option<&Standings> {
        let connection = self.connection.as_mut()?;
        if connection.shown.as_ref().is_none_or(|(shown, _)| *shown != board) {
            connection.shown = Some((board, Standings::Loading));
            connection.fetch_board();
        }
        connection.shown.as_ref().map(|(_, standings)| standings)
    }

    /// Forgets the board, so that it is fetched when next asked for, and tries at once whatever waits.
    pub fn refresh(&mut self) {
        if let Some(connection) = &mut self.connection {
            (connection.shown, connection.listing, connection.download, connection.backoff) =
                (None, None, None, Backoff::default());
        }
    }

    /// Refreshes, and posts even what was refused.
    pub fn try_again(&mut self) {
        self.refresh();
        if let Some(connection) = &mut self.connection {
            connection.settled.clear();
            (connection.may_have_records, connection.trouble) = (true, None);
        }
    }

    /// Starts to fetch a row's recording, in place of any other.
    pub fn download(&mut self, replay: String) {
        if let Some(connection) = &mut self.connection {
            let server = connection.server.clone();
            connection.download = Some(Job::start(async move { server.replay(&replay).await }));
        }
    }

    /// The recording, once it is here.
    pub fn downloaded(&mut self) -> Option<Result<Recording, ServerError>> {
        Job::finish(&mut self.connection.as_mut()?.download)
    }
}

impl Connection {
    fn new(server: Server, username: String) -> Self {
        Self {
            server,
            username,
            may_have_records: true,
            settled: Vec::new(),
            delivery: None,
            backoff: Backoff::default(),
            trouble: None,
            shown: None,
            listing: None,
            download: None,
        }
    }

    fn fetch_board(&mut self) {
        if let Some((board, _)) = self.shown {
            let (server, username) = (self.server.clone(), self.username.clone());
            self.listing = Some(Job::start(async move { server.scores(board, TOP, Some(&username)).await }));
        }
    }

    fn settle(&mut self, delivery: Option<Delivery>, now: Instant) -> Option<News> {
        let Some(Delivery { flight, answer }) = delivery else {
            // Nothing waits any more, as when a daily challenge closes during an outage.
            self.trouble.take_if(|trouble| matches!(trouble, ServerError::Failed(_)));
            return None;
        };
        self.may_have_records = true;
        let earlier = std::mem::replace(&mut self.trouble, answer.as_ref().err().cloned());
        let news = match answer {
            Err(ServerError::Failed(cause)) => {
                self.backoff.fail(now);
                let is_told =
                    matches!(earlier, Some(ServerError::Failed(told)) if discriminant(&told) == discriminant(&cause));
                return (!is_told).then_some(News::Waiting(cause));
            }
            Err(ServerError::Refused(refusal)) => {
                // The other records would meet the same answer.
                self.may_have_records = !refusal.is_name_taken();
                News::Refused(refusal)
            }
            Ok(row) => News::Accepted { board: flight.board, row },
        };
        self.settled.push(flight);
        self.backoff = Backoff::default();
        self.fetch_board();
        Some(news)
    }
}
