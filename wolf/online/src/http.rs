//! Requests that end in bounded time and memory, whatever answers them.

use std::io::{self, Read};
use std::net::IpAddr;
use std::time::Duration;

use attohttpc::{Method, ProxySettings, RequestBuilder, StatusCode, body::Body};
use shared::file::MIB;

/// For a whole request, unless it carries a recording.
pub const TIMEOUT: Duration = Duration::from_secs(10);
/// The largest reply that is not a recording.
pub const MAX_REPLY_BYTES: usize = MIB;
/// How much of a server's complaint is shown.
pub const MAX_MESSAGE_CHARS: usize = 300;

/// Why there is no reply.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("it did not answer in time")]
    TimedOut,
    #[error("its reply is larger than the limit of {} MiB", .0 / MIB)]
    TooLarge(usize),
    #[error("{0}")]
    Other(String),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::TimedOut | io::ErrorKind::WouldBlock => Self::TimedOut,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<attohttpc::Error> for Failure {
    fn from(error: attohttpc::Error) -> Self {
        let message = error.to_string();
        match error.into_kind() {
            attohttpc::ErrorKind::Io(error) => error.into(),
            _ => Self::Other(message),
        }
    }
}

/// Whether a URL's host is this computer.
pub fn is_loopback(host: &str) -> bool {
    host == "localhost" || host.trim_matches(['[', ']']).parse().is_ok_and(|address: IpAddr| address.is_loopback())
}

/// Starts a request. It follows no redirect, which would hand a key or a session to another host.
pub fn request(method: Method, url: &str, timeout: Duration) -> Result<RequestBuilder, Failure> {
    let mut request = RequestBuilder::try_new(method, url)?;
    if request.inspect().url().host_str().is_some_and(is_loopback) {
        request = request.proxy_settings(ProxySettings::builder().build());
    }
    Ok(request.follow_redirects(false).connect_timeout(timeout.min(TIMEOUT)).read_timeout(timeout).timeout(timeout))
}

/// Sends a request, and reads a reply of at most `limit` bytes.
pub fn send(request: RequestBuilder<impl Body>, limit: usize) -> Result<(StatusCode, Vec<u8>), Failure> {
    let (status, _, reader) = request.send()?.split();
    let mut body = Vec::new();
    reader.take(limit as u64 + 1).read_to_end(&mut body)?;
    if body.len() > limit { Err(Failure::TooLarge(limit)) } else { Ok((status, body)) }
}
