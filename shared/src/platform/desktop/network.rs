//! Requests through attohttpc.

use std::io::{self, Read};
use std::sync::LazyLock;

use attohttpc::{Method, ProxySettings, RequestBuilder, header::CONTENT_TYPE};
use rustls::{CertificateError, RootCertStore, pki_types::CertificateDer};

use crate::platform::Instant;
use crate::platform::http::{BadCertificate, Failure, Request, StatusCode, TIMEOUT, is_loopback};

/// attohttpc's `-ring` features load none.
static ROOTS: LazyLock<Vec<CertificateDer>> = LazyLock::new(|| roots(rustls_native_certs::load_native_certs().certs));

/// The system's roots, or Mozilla's where it has none. One that cannot be used would fail every request.
fn roots(mut system: Vec<CertificateDer<'static>>) -> Vec<CertificateDer<'static>> {
    system.retain(|root| RootCertStore::empty().add(root.clone()).is_ok());
    if system.is_empty() { webpki_root_certs::TLS_SERVER_ROOT_CERTS.to_vec() } else { system }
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

/// It stops reading once the reply is over the limit.
pub async fn send(request: Request) -> Result<(StatusCode, Vec<u8>), Failure> {
    let deadline = Instant::now() + request.timeout;
    exchange(request).map_err(|error| {
        let tls = if let attohttpc::ErrorKind::Io(error) = error.kind() { error.get_ref() } else { None };
        match tls.and_then(|inner| inner.downcast_ref()) {
            Some(rustls::Error::InvalidCertificate(error)) => Failure::Certificate(error.into()),
            // A time-out closes the socket, which a handshake takes for the server hanging up.
            _ if Instant::now() >= deadline => Failure::timed_out(),
            _ => Failure::Offline(error.to_string().trim_start_matches("Io Error: ").to_owned()),
        }
    })
}

fn exchange(Request { url, body, timeout, limit }: Request) -> attohttpc::Result<(StatusCode, Vec<u8>)> {
    let method = if body.is_some() { Method::POST } else { Method::GET };
    let mut request = RequestBuilder::try_new(method, url)?.follow_redirects(false);
    request = request.connect_timeout(timeout.min(TIMEOUT)).read_timeout(timeout).timeout(timeout);
    if request.inspect().url().host_str().is_some_and(is_loopback) {
        request = request.proxy_settings(ProxySettings::builder().build());
    }
    request = ROOTS.iter().cloned().fold(request, RequestBuilder::add_root_certificate);
    let response = match body {
        Some((kind, content)) => request.header(CONTENT_TYPE, kind).bytes(content).send(),
        None => request.send(),
    };
    let ((status, _, reader), mut body) = (response?.split(), Vec::new());
    reader.take(limit as u64 + 1).read_to_end(&mut body)?;
    Ok((status, body))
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
