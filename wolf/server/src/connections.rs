//! Accepting connections, and ending those that dawdle.

use std::net::IpAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

const MOST_CONNECTIONS: usize = 4096;
/// It bounds a request's head too.
const BUFFER_BYTES: usize = 32 * 1024;
/// A connection takes requests for so many times the server's patience, and has as long again to finish the last.
const LIFETIME: u32 = 3;
const LINGER: Duration = Duration::from_secs(2);
/// Accepting fails while the process is out of files, until some connection ends.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

pub async fn serve(listener: TcpListener, router: Router, patience: Duration) -> ! {
    let places = Arc::new(Semaphore::new(MOST_CONNECTIONS));
    loop {
        let place = Arc::clone(&places).acquire_owned().await;
        let Ok((stream, peer)) = listener.accept().await else {
            sleep(ACCEPT_PAUSE).await;
            continue;
        };
        let router = router.clone();
        tokio::spawn(async move {
            converse(stream, peer.ip(), router, patience).await;
            drop(place);
        });
    }
}

async fn converse(stream: TcpStream, peer: IpAddr, router: Router, patience: Duration) {
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(peer);
        router.call(request)
    });
    let mut connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(patience)
        .max_buf_size(BUFFER_BYTES)
        .serve_connection(TokioIo::new(stream), service);

    let mut outcome = timeout(patience * LIFETIME, &mut connection).await;
    if outcome.is_err() {
        Pin::new(&mut connection).graceful_shutdown();
        outcome = timeout(patience * LIFETIME, &mut connection).await;
    }
    let Ok(outcome) = outcome else { return };
    let parts = connection.into_parts();
    let stream = parts.io.into_inner();
    if outcome.is_err_and(|error| error.is_timeout()) {
        if parts.read_buf.is_empty() {
            return;
        }
        let body = format!(r#"{{"error":"the headers took more than {patience:?} to arrive"}}"#);
        let head = "HTTP/1.1 408 Request Timeout\r\nconnection: close\r\ncontent-type: application/json\r\n\
                    access-control-allow-origin: *";
        let _ = stream.try_write(format!("{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len()).as_bytes());
    }
    let _ = timeout(LINGER, drain(&stream)).await;
}

/// Closing on unread bytes resets the connection, and a client that is still sending never sees why it was refused.
async fn drain(stream: &TcpStream) {
    while stream.readable().await.is_ok() {
        match stream.try_read(&mut [0; BUFFER_BYTES]) {
            Ok(1..) => tokio::task::yield_now().await,
            Err(error) if error.kind() == std::io::ErrorKind::WouldBlock => {}
            _ => return,
        }
    }
}
