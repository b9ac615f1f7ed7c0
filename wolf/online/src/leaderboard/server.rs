//! A leaderboard's address, and the requests that it answers.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::de::IgnoredAny;
use shared::platform::http::{self, Failure, Request, StatusCode};
use shared::username;
use url::{Url, form_urlencoded};
use wolf_protocol::{MAX_MESSAGE_CHARS, Post, Refusal, Row, board_name, printable};
use wolf_rules::{Board, Recording};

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
    /// The same request may succeed later.
    #[error(transparent)]
    Failed(#[from] Failure),
    #[error(transparent)]
    Refused(Refusal),
}

impl FromStr for Server {
    type Err = AddressError;

    /// An address with no scheme means HTTPS, or HTTP on this computer.
    fn from_str(address: &str) -> Result<Self, AddressError> {
        let (address, has_scheme) = (address.trim(), address.contains("://"));
        let spelled = if has_scheme { address.to_owned() } else { format!("https://{address}") };
        let url = Url::parse(&spelled).map_err(|_| AddressError)?;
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
    pub async fn scores(&self, board: Board, limit: usize, player: Option<&str>) -> Result<Vec<Row>, ServerError> {
        let (board, most) = (board_name(board), limit.to_string());
        let pairs =
            [("board", board.as_str()), ("limit", &most)].into_iter().chain(player.map(|name| ("player", name)));
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish();
        let body = answer(self.request(&format!("/scores?{query}"))).await?;
        let rows: Vec<Row> = serde_json::from_slice(&body).map_err(|_| not_a_leaderboard())?;
        Ok(rows.into_iter().take(limit.saturating_add(1)).map(sanitise).collect())
    }

    /// Posts a recording, and gives the player's row on its board if the server tells it.
    pub async fn post(&self, username: &str, key: &str, recording: &Recording) -> Result<Option<Row>, ServerError> {
        let bytes = recording.to_bytes().map_err(|error| refused(error.to_string()))?;
        let (score, replay) = (recording.claim.distance_m, BASE64_STANDARD.encode(bytes));
        let timeout = self.timeout + Duration::from_secs((replay.len() / SLOWEST_BYTES_PER_SECOND) as u64);
        let post = Post { username: username.to_owned(), score, key: key.to_owned(), replay };
        let json = serde_json::to_string(&post).map_err(|error| refused(error.to_string()))?;
        let body =
            answer(Request { body: Some(("application/json", json)), timeout, ..self.request("/scores") }).await?;
        // A hotel's sign-in page answers 200 too.
        if !body.is_empty() && serde_json::from_slice::<IgnoredAny>(&body).is_err() {
            return Err(not_a_leaderboard());
        }
        Ok(serde_json::from_slice(&body).ok().map(sanitise))
    }

    /// The recording at a row's `replay`.
    pub async fn replay(&self, path: &str) -> Result<Recording, ServerError> {
        // Anything else, put after the address, could name another host.
        if !path.starts_with('/') {
            return Err(not_a_leaderboard());
        }
        let (timeout, limit) = (self.timeout * DOWNLOAD_PATIENCE, shared::recording::MAX_BYTES);
        let body = answer(Request { timeout, limit, ..self.request(path) }).await?;
        Recording::from_bytes(&body).map_err(|error| refused(printable(&error.to_string(), MAX_MESSAGE_CHARS)))
    }

    fn request(&self, path: &str) -> Request {
        Request { timeout: self.timeout, ..Request::new(format!("{}{path}", self.url)) }
    }
}

/// The body of a 200. Only a 4xx in the leaderboard's own words is a refusal: a proxy's may be gone in a minute.
async fn answer(request: Request) -> Result<Vec<u8>, ServerError> {
    let (status, body) = request.send().await?;
    if status == StatusCode::OK {
        return Ok(body);
    }
    let Ok(refusal) = serde_json::from_slice::<Refusal>(&body) else {
        return Err(Failure::Offline(format!("it answered {status}")).into());
    };
    let error = printable(&refusal.error, MAX_MESSAGE_CHARS);
    let passing = [StatusCode::REQUEST_TIMEOUT, StatusCode::TOO_MANY_REQUESTS].contains(&status);
    if status.is_client_error() && !passing {
        Err(ServerError::Refused(Refusal { error, ..refusal }))
    } else {
        Err(Failure::Offline(format!("it answered {status}: {error}")).into())
    }
}

fn sanitise(row: Row) -> Row {
    Row { username: printable(&row.username, username::MAX_CHARS), ..row }
}

fn not_a_leaderboard() -> ServerError {
    Failure::Offline("its reply is not a leaderboard's".to_owned()).into()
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
