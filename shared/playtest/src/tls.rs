//! Real TLS in front of a plain server on loopback.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::time::Duration;

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use rustls::{ServerConfig, ServerConnection, StreamOwned};

/// A certificate authority that nothing trusts unless it is told to.
pub struct Authority(CertifiedIssuer<'static, KeyPair>);

impl Authority {
    pub fn named(name: &str) -> Self {
        let mut params = CertificateParams::default();
        params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        params.distinguished_name.push(DnType::CommonName, name);
        Self(CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap())
    }

    /// What `SSL_CERT_FILE` must hold.
    pub fn pem(&self) -> String {
        self.0.pem()
    }

    /// Serves the `http://` address `backend` with a certificate for `host` that ends in `year`. Gives the new address.
    pub fn proxy(&self, backend: &str, host: &str, year: i32) -> String {
        let (key, mut params) = (KeyPair::generate().unwrap(), CertificateParams::new([host.to_owned()]).unwrap());
        params.not_after = rcgen::date_time_ymd(year, 1, 1);
        let chain = vec![params.signed_by(&key, &self.0).unwrap().into()];
        #[expect(deprecated, reason = "it picks ring, as the client does")]
        let config =
            Arc::new(ServerConfig::builder().with_no_client_auth().with_single_cert(chain, key.into()).unwrap());
        let (listener, backend) = (TcpListener::bind("127.0.0.1:0").unwrap(), backend.replace("http://", ""));
        let address = format!("https://{}", listener.local_addr().unwrap());
        std::thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let (tls, server) = (ServerConnection::new(Arc::clone(&config)), TcpStream::connect(&backend));
                std::thread::spawn(|| relay(StreamOwned::new(tls.unwrap(), client), server?));
            }
        });
        address
    }
}

fn relay(mut client: StreamOwned<ServerConnection, TcpStream>, mut server: TcpStream) -> io::Result<()> {
    for socket in [&client.sock, &server] {
        socket.set_read_timeout(Some(Duration::from_millis(2)))?;
    }
    loop {
        pass(&mut client, &mut server)?;
        pass(&mut server, &mut client)?;
    }
}

/// Passes on what has arrived, and fails at the end of the stream.
fn pass(from: &mut impl Read, to: &mut impl Write) -> io::Result<()> {
    match io::copy(from, to) {
        Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => Ok(()),
        ended => ended.and(Err(ErrorKind::UnexpectedEof.into())),
    }
}
