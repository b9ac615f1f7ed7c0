//! Requests that end in bounded time and memory, whatever answers them.

use std::net::IpAddr;
use std::time::Duration;

pub use http::StatusCode;

use super::file::MIB;
use super::host::network;
pub use network::open_page;

/// For a whole request, unless it says otherwise.
pub const TIMEOUT: Duration = Duration::from_secs(10);

/// Why a request got no answer that can be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// The other side is down, busy or not itself.
    #[error("{0}")]
    Offline(String),
    /// Nothing was sent to it.
    #[error("its certificate {0}")]
    Certificate(BadCertificate),
}

impl Failure {
    pub(super) fn timed_out() -> Self {
        Self::Offline("it did not answer in time".to_owned())
    }
}

/// What is wrong with a server's certificate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCertificate {
    /// It has expired, or is not valid yet.
    #[error("is out of date, or this computer's clock is wrong")]
    OutOfDate,
    /// It names other hosts.
    #[error("is for another address")]
    WrongAddress,
    /// No root vouches for it.
    #[error("is not from an authority that this computer trusts")]
    Untrusted,
}

/// A GET, or with a body a POST.
pub struct Request {
    /// Where it goes. No redirect is followed, which would hand a key or a session to another host.
    pub url: String,
    /// The content type, and the content.
    pub body: Option<(&'static str, String)>,
    /// For the whole request.
    pub timeout: Duration,
    /// The largest reply, in bytes.
    pub limit: usize,
}

impl Request {
    /// One that takes a reply of up to 1 MiB.
    pub fn new(url: String) -> Self {
        Self { url, body: None, timeout: TIMEOUT, limit: MIB }
    }

    /// Gives the reply's status and body. Call it within a [`super::Job`].
    pub async fn send(self) -> Result<(StatusCode, Vec<u8>), Failure> {
        let limit = self.limit;
        let (status, body) = network::send(self).await?;
        if body.len() > limit {
            return Err(Failure::Offline(format!("its reply is larger than the limit of {} MiB", limit / MIB)));
        }
        Ok((status, body))
    }
}

/// Whether a URL's host is this computer.
pub fn is_loopback(host: &str) -> bool {
    host == "localhost" || host.trim_matches(['[', ']']).parse().is_ok_and(|address: IpAddr| address.is_loopback())
}
