//! Requests that end in bounded time and memory, whatever answers them.

use std::io::{self, Read};
use std::net::IpAddr;
use std::sync::LazyLock;
use std::time::Duration;

pub use attohttpc::StatusCode;
use attohttpc::{Method, ProxySettings, RequestBuilder, header::CONTENT_TYPE};
use rustls::{CertificateError, RootCertStore, pki_types::CertificateDer};

use super::Instant;
use super::file::MIB;

/// For a whole request, unless it says otherwise.
pub const TIMEOUT: Duration = Duration::from_secs(10);

/// attohttpc's `-ring` features load none.
static ROOTS: LazyLock<Vec<CertificateDer>> = LazyLock::new(|| roots(rustls_native_certs::load_native_certs().certs));

/// The system's roots, or Mozilla's where it has none. One that cannot be used would fail every request.
fn roots(mut system: Vec<CertificateDer<'static>>) -> Vec<CertificateDer<'static>> {
    system.retain(|root| RootCertStore::empty().add(root.clone()).is_ok());
    if system.is_empty() { webpki_root_certs::TLS_SERVER_ROOT_CERTS.to_vec() } else { system }
}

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

impl From<&CertificateError> for BadCertificate {
    fn from(error: &CertificateError) -> Self {
        use CertificateError::*;
        match error {
            Expired | ExpiredContext { .. } | NotValidYet | NotValidYetContext { .. } => Self::OutOfDate,
            NotValidForName | NotValidForNameContext { .. } => Self::WrongAddress,
            _ => Self::Untrusted,
        }
    }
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
        let deadline = Instant::now() + self.timeout;
        self.exchange().map_err(|error| {
            let tls = if let attohttpc::ErrorKind::Io(error) = error.kind() { error.get_ref() } else { None };
            match tls.and_then(|inner| inner.downcast_ref()) {
                Some(rustls::Error::InvalidCertificate(error)) => Failure::Certificate(error.into()),
                // A time-out closes the socket, which a handshake takes for the server hanging up.
                _ if Instant::now() >= deadline => Failure::Offline("it did not answer in time".to_owned()),
                _ => Failure::Offline(error.to_string().trim_start_matches("Io Error: ").to_owned()),
            }
        })
    }

    fn exchange(self) -> attohttpc::Result<(StatusCode, Vec<u8>)> {
        let method = if self.body.is_some() { Method::POST } else { Method::GET };
        let mut request = RequestBuilder::try_new(method, &self.url)?.follow_redirects(false);
        request = request.connect_timeout(self.timeout.min(TIMEOUT)).read_timeout(self.timeout).timeout(self.timeout);
        if request.inspect().url().host_str().is_some_and(is_loopback) {
            request = request.proxy_settings(ProxySettings::builder().build());
        }
        request = ROOTS.iter().cloned().fold(request, RequestBuilder::add_root_certificate);
        let response = match self.body {
            Some((kind, content)) => request.header(CONTENT_TYPE, kind).bytes(content).send(),
            None => request.send(),
        };
        let ((status, _, reader), mut body) = (response?.split(), Vec::new());
        reader.take(self.limit as u64 + 1).read_to_end(&mut body)?;
        if body.len() > self.limit {
            Err(io::Error::other(format!("its reply is larger than the limit of {} MiB", self.limit / MIB)))?;
        }
        Ok((status, body))
    }
}

/// Whether a URL's host is this computer.
pub fn is_loopback(host: &str) -> bool {
    host == "localhost" || host.trim_matches(['[', ']']).parse().is_ok_and(|address: IpAddr| address.is_loopback())
}

/// Shows a page in the player's browser.
pub fn open_page(url: &str) -> io::Result<()> {
    open::that_detached(url)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bundled_roots_stand_in_only_where_the_system_has_none_that_can_be_used() {
        let (bundled, junk) = (roots(Vec::new()), CertificateDer::from(vec![1, 2, 3]));
        assert!(bundled.len() > 100);
        assert_eq!(roots(bundled.clone()), bundled);
        assert_eq!(roots(vec![junk.clone()]), bundled);
        assert_eq!(roots(vec![junk, bundled[0].clone()]), bundled[..1]);
    }
}
