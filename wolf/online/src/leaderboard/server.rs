//! A leaderboard's address, and the requests that it answers. They wait for the reply.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use attohttpc::{Method, RequestBuilder, StatusCode, body::Body};
use base64::{Engine, prelude::BASE64_STANDARD};
use serde::de::IgnoredAny;
use shared::username;
use wolf_rules::{Board, Recording};

use crate::http::{self, Failure, MAX_MESSAGE_CHARS, MAX_REPLY_BYTES};
use crate::protocol::{Post, Refusal, Row, board_name, printable};

/// A post is given a second more for each so many bytes.
const SLOWEST_BYTES_PER_SECOND: usize = 50_000;
/// A recording is given so many time-outs to arrive.
const DOWNLOAD_PATIENCE: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    /// In one spelling, with no slash at the end, because the key is derived from it.
    url: String,
    /// For a whole request.
    pub timeout: Duration,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a server's address looks like https://scores.example.org or http://127.0.0.1:8080")]
pub struct AddressError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ServerError {
    /// It is down, busy, or not itself. The same request may succeed later.
    #[error("{0}")]
    Offline(String),
    #[error(transparent)]
    Refused(Refusal),
}

impl From<Failure> for ServerError {
    fn from(failure: Failure) -> Self {
        Self::Offline(failure.to_string())
    }
}

impl FromStr for Server {
    type Err = AddressError;

    /// An address with no scheme means HTTPS, or HTTP on this computer.
    fn from_str(address: &str) -> Result<Self, AddressError> {
        let (address, has_scheme) = (address.trim(), address.contains("://"));
        let spelled = if has_scheme { address.to_owned() } else { format!("https://{address}") };
        let mut request = RequestBuilder::try_new(Method::GET, spelled).map_err(|_| AddressError)?;
        let inspector = request.inspect();
        let url = inspector.url();
        if !has_scheme && url.host_str().is_some_and(http::is_loopback) {
            return format!("http://{address}").parse();
        }
        let plain = !url.authority().contains('@') && url.query().is_none() && url.fragment().is_none();
        if !plain || !["http", "https"].contains(&url.scheme()) {
            return Err(AddressError);
        }
        Ok(Self { url: url.as_str().trim_end_matches('/').to_owned(), timeout: http::TIMEOUT })
    }
}

impl fmt::Display for Server {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.url)
    }
}

impl Server {
    /// The top of a board, and after it the row of `player` if that is lower.
    pub fn scores(&self, board: Board, limit: usize, player: Option<&str>) -> Result<Vec<Row>, ServerError> {
        let request = self.request(Method::GET, "/scores", self.timeout)?;
        let request = request.param("board", board_name(board)).param("limit", limit);
        let body = answer(request.params(player.map(|name| ("player", name))), MAX_REPLY_BYTES)?;
        let rows: Vec<Row> = serde_json::from_slice(&body).map_err(|_| not_a_leaderboard())?;
        Ok(rows.into_iter().take(limit.saturating_add(1)).map(tame).collect())
    }

    /// Posts a recording, and gives the player's row on its board if the server tells it.
    pub fn post(&self, username: &str, key: &str, recording: &Recording) -> Result<Option<Row>, ServerError> {
        let bytes = recording.to_bytes().map_err(|error| refused(error.to_string()))?;
        let (score, replay) = (recording.claim.distance_m, BASE64_STANDARD.encode(bytes));
        let timeout = self.timeout + Duration::from_secs((replay.len() / SLOWEST_BYTES_PER_SECOND) as u64);
        let post = Post { username: username.to_owned(), score, key: key.to_owned(), replay };
        let request = self.request(Method::POST, "/scores", timeout)?.json(&post).map_err(Failure::from)?;
        let body = answer(request, MAX_REPLY_BYTES)?;
        // A hotel's sign-in page answers 200 too.
        if !body.is_empty() && serde_json::from_slice::<IgnoredAny>(&body).is_err() {
            return Err(not_a_leaderboard());
        }
        Ok(serde_json::from_slice(&body).ok().map(tame))
    }

    /// The recording at a row's `replay`.
    pub fn replay(&self, path: &str) -> Result<Recording, ServerError> {
        // Anything else, put after the address, could name another host.
        if !path.starts_with('/') {
            return Err(not_a_leaderboard());
        }
        let request = self.request(Method::GET, path, self.timeout * DOWNLOAD_PATIENCE)?;
        let body = answer(request, shared::recording::MAX_BYTES)?;
        Recording::from_bytes(&body).map_err(|error| refused(printable(&error.to_string(), MAX_MESSAGE_CHARS)))
    }

    fn request(&self, method: Method, path: &str, timeout: Duration) -> Result<RequestBuilder, Failure> {
        http::request(method, &format!("{}{path}", self.url), timeout)
    }
}

/// The body of a 200. Only a 4xx in the leaderboard's own words is a refusal: a proxy's may be gone in a minute.
fn answer(request: RequestBuilder<impl Body>, limit: usize) -> Result<Vec<u8>, ServerError> {
    let (status, body) = http::send(request, limit)?;
    if status == StatusCode::OK {
        return Ok(body);
    }
    let Ok(refusal) = serde_json::from_slice::<Refusal>(&body) else {
        return Err(ServerError::Offline(format!("it answered {status}")));
    };
    let error = printable(&refusal.error, MAX_MESSAGE_CHARS);
    let passing = [StatusCode::REQUEST_TIMEOUT, StatusCode::TOO_MANY_REQUESTS].contains(&status);
    if status.is_client_error() && !passing {
        Err(ServerError::Refused(Refusal { error, ..refusal }))
    } else {
        Err(ServerError::Offline(format!("it answered {status}: {error}")))
    }
}

fn tame(row: Row) -> Row {
    Row { username: printable(&row.username, username::MAX_CHARS), ..row }
}

fn not_a_leaderboard() -> ServerError {
    ServerError::Offline("its reply is not a leaderboard's".to_owned())
}

/// A failure that trying again will not mend.
pub(super) fn refused(error: String) -> ServerError {
    ServerError::Refused(Refusal { error, code: None })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_has_one_spelling() {
        let spellings = [
            (" HTTPS://Scores.Example.org:443/ ", "https://scores.example.org"),
            ("example.org/wolf/", "https://example.org/wolf"),
            ("127.0.0.1:8080", "http://127.0.0.1:8080"),
            ("localhost:8080", "http://localhost:8080"),
            ("[::1]:8080", "http://[::1]:8080"),
        ];
        for (typed, meant) in spellings {
            assert_eq!(typed.parse::<Server>().unwrap().to_string(), meant);
        }
        for wrong in ["", "ftp://example.org", "https://me:pw@example.org", "example.org/?a=b", "two words"] {
            assert_eq!(wrong.parse::<Server>(), Err(AddressError), "{wrong}");
        }
    }
}
