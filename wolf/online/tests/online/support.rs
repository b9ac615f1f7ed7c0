use std::sync::Arc;

use tiny_http::Request;
use wolf_rules::{Content, Flight, Pilot, Recorder, Recording, Setup};

/// An HTTP server on loopback that lasts until this is dropped.
pub struct Listener {
    pub url: String,
    server: Arc<tiny_http::Server>,
}

impl Listener {
    /// `answer` gets each request with its body.
    pub fn start(mut answer: impl FnMut(Request, String) + Send + 'static) -> Self {
        let server = Arc::new(tiny_http::Server::http("127.0.0.1:0").unwrap());
        let listener = Self { url: format!("http://{}", server.server_addr()), server: Arc::clone(&server) };
        std::thread::spawn(move || {
            for mut request in server.incoming_requests() {
                let body = std::io::read_to_string(request.as_reader()).unwrap();
                answer(request, body);
            }
        });
        listener
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.server.unblock();
    }
}

/// The client may have hung up.
pub fn respond(request: Request, status: u16, body: &str) {
    let _ = request.respond(tiny_http::Response::from_string(body).with_status_code(status));
}

/// A recording that only claims its distance, which is all that a client reads.
pub fn claim(setup: Setup, metres: f64) -> Recording {
    let flight = Flight::new(Content::stock(), setup).unwrap();
    let mut recording = Recorder::new(&flight, Pilot::Player).finish(&flight);
    recording.claim.distance_m = metres;
    recording
}
