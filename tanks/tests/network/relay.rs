//! A poor line on loopback, between one guest and the host.

use std::net::{SocketAddr, UdpSocket};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

const LOSS: f64 = 0.03;
/// Of IP and UDP.
const HEADER_BYTES: usize = 28;

/// It stops when it is dropped.
pub struct Relay {
    pub address: SocketAddr,
    /// The most bytes in any one second, to the guest and from it.
    busiest: Arc<[AtomicUsize; 2]>,
}

impl Relay {
    /// Each way takes half the round trip, give or take a quarter, so packets overtake each other.
    pub fn to(host: SocketAddr, round_trip: Duration, seed: u64) -> Self {
        let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
        socket.set_read_timeout(Some(Duration::from_millis(2))).unwrap();
        let relay = Self { address: socket.local_addr().unwrap(), busiest: Arc::default() };
        let busiest = Arc::downgrade(&relay.busiest);
        thread::spawn(move || carry(&socket, host, round_trip / 2, StdRng::seed_from_u64(seed), &busiest));
        relay
    }

    /// In the busiest second, to the guest and from it.
    pub fn kilobits(&self) -> [usize; 2] {
        self.busiest.each_ref().map(|bytes| bytes.load(Ordering::Relaxed) * 8 / 1000)
    }
}

fn carry(socket: &UdpSocket, host: SocketAddr, way: Duration, mut rng: StdRng, busiest: &Weak<[AtomicUsize; 2]>) {
    let (mut guest, mut buffer, mut flying) = (None, [0; 2000], Vec::new());
    let (mut second, mut bytes) = (Instant::now(), [0; 2]);
    while let Some(busiest) = busiest.upgrade() {
        if let Ok((size, from)) = socket.recv_from(&mut buffer) {
            let from_guest = usize::from(from != host);
            bytes[from_guest] += size + HEADER_BYTES;
            busiest[from_guest].fetch_max(bytes[from_guest], Ordering::Relaxed);
            guest = guest.or(Some(from));
            let to = if from == host { guest } else { Some(host) };
            if let Some(to) = to.filter(|_| !rng.random_bool(LOSS)) {
                flying.push((Instant::now() + way.mul_f32(rng.random_range(0.75..1.25)), to, buffer[..size].to_vec()));
            }
        }
        for (_, to, packet) in flying.extract_if(.., |(due, ..)| *due <= Instant::now()) {
            // The other end may have been killed.
            let _ = socket.send_to(&packet, to);
        }
        if second.elapsed() >= Duration::from_secs(1) {
            (second, bytes) = (Instant::now(), [0; 2]);
        }
    }
}
