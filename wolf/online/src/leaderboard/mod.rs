//! The player's side of a `wolf-server`.

mod flights;
mod outbox;
mod secret;
mod server;

use std::path::{Path, PathBuf};
use std::time::Instant;

use shared::recording::RecordingError;
use wolf_rules::{Board, Recording};

use crate::Standings;
use crate::backoff::Backoff;
use crate::job::Job;
use crate::protocol::{Refusal, Row, TOP};
pub use flights::{Flights, Kept};
use outbox::Delivery;
pub use secret::key;
pub use server::{AddressError, Server, ServerError};

/// What the player should be told.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Accepted {
        board: Board,
        row: Option<Row>,
    },
    Refused(Refusal),
    /// A record could not be delivered, and waits. This comes once for each outage.
    Offline(String),
}

/// Keeps the player's best flights, posts the records among them, and fetches boards and recordings.
pub struct Leaderboard {
    data_dir: PathBuf,
    pub flights: Flights,
    link: Option<Link>,
}

/// One server, as seen under one name.
struct Link {
    server: Server,
    username: String,
    /// Whether the outbox may hold something.
    has_mail: bool,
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
    /// It contacts nothing until it is given a server.
    pub fn new(data_dir: &Path) -> Self {
        Self { data_dir: data_dir.to_owned(), flights: Flights::new(data_dir), link: None }
    }

    /// Sets the server and the player's name. A change of either posts the records again.
    pub fn connect(&mut self, server: Option<&Server>, username: &str) {
        if self.link.as_ref().map(|link| (&link.server, link.username.as_str())) != server.zip(Some(username)) {
            self.link = server.map(|server| Link::new(server.clone(), username.to_owned()));
        }
    }

    pub fn server(&self) -> Option<&Server> {
        self.link.as_ref().map(|link| &link.server)
    }

    /// Takes a flight that counts. If it is a record it is on disk when this returns, and the next poll posts it.
    pub fn add(&mut self, recording: &Recording) -> Result<(), RecordingError> {
        if self.flights.keep(recording)?
            && let Some(link) = &mut self.link
        {
            (link.has_mail, link.backoff) = (true, Backoff::default());
        }
        Ok(())
    }

    /// Takes in what has arrived, and starts what is due.
    pub fn poll(&mut self, now: Instant) -> Option<News> {
        let link = self.link.as_mut()?;
        if let (Some(rows), Some((_, standings))) = (Job::finish(&mut link.listing), &mut link.shown) {
            *standings = rows.map_or_else(|error| Standings::Unavailable(error.to_string()), Standings::Rows);
        }
        let news = Job::finish(&mut link.delivery).and_then(|delivery| link.settle(delivery, now));
        if link.has_mail && link.delivery.is_none() && link.backoff.is_over(now) {
            link.has_mail = false;
            let (data_dir, server) = (self.data_dir.clone(), link.server.clone());
            let (username, settled) = (link.username.clone(), link.settled.clone());
            link.delivery = Some(Job::start(move || outbox::deliver_next(&data_dir, &server, &username, &settled)));
        }
        news
    }

    /// Whether a request is under way.
    pub fn is_busy(&self) -> bool {
        self.link
            .as_ref()
            .is_some_and(|link| link.delivery.is_some() || link.listing.is_some() || link.download.is_some())
    }

    /// Why the last record did not reach the board, if it did not.
    pub fn trouble(&self) -> Option<&ServerError> {
        self.link.as_ref()?.trouble.as_ref()
    }

    /// The top of a board and then the player's row if it is lower. Asking for another board fetches it.
    pub fn standings(&mut self, board: Board) -> Option<&Standings> {
        let link = self.link.as_mut()?;
        if link.shown.as_ref().is_none_or(|(shown, _)| *shown != board) {
            link.shown = Some((board, Standings::Loading));
            link.fetch_board();
        }
        link.shown.as_ref().map(|(_, standings)| standings)
    }

    /// Forgets the board, so that it is fetched when next asked for, and tries at once whatever waits.
    pub fn refresh(&mut self) {
        if let Some(link) = &mut self.link {
            (link.shown, link.listing, link.download, link.backoff) = (None, None, None, Backoff::default());
        }
    }

    /// Refreshes, and posts even what was refused.
    pub fn try_again(&mut self) {
        self.refresh();
        if let Some(link) = &mut self.link {
            link.settled.clear();
            (link.has_mail, link.trouble) = (true, None);
        }
    }

    /// Starts to fetch a row's recording, in place of any other.
    pub fn download(&mut self, replay: String) {
        if let Some(link) = &mut self.link {
            let server = link.server.clone();
            link.download = Some(Job::start(move || server.replay(&replay)));
        }
    }

    /// The recording, once it is here.
    pub fn downloaded(&mut self) -> Option<Result<Recording, ServerError>> {
        Job::finish(&mut self.link.as_mut()?.download)
    }
}

impl Link {
    fn new(server: Server, username: String) -> Self {
        Self {
            server,
            username,
            has_mail: true,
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
            self.listing = Some(Job::start(move || server.scores(board, TOP, Some(&username))));
        }
    }

    fn settle(&mut self, delivery: Option<Delivery>, now: Instant) -> Option<News> {
        let Some(Delivery { flight, answer }) = delivery else {
            // Nothing waits any more, as when a daily challenge closes during an outage.
            self.trouble.take_if(|trouble| matches!(trouble, ServerError::Offline(_)));
            return None;
        };
        self.has_mail = true;
        let was_offline = matches!(self.trouble, Some(ServerError::Offline(_)));
        self.trouble = answer.as_ref().err().cloned();
        let news = match answer {
            Err(ServerError::Offline(cause)) => {
                self.backoff.fail(now);
                return (!was_offline).then_some(News::Offline(cause));
            }
            Err(ServerError::Refused(refusal)) => {
                // The other records would meet the same answer.
                self.has_mail = !refusal.is_name_taken();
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
