//! The thread that serves a lobby's socket.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::guest::Guest;
use crate::host::Host;
use crate::wire::Packet;
use crate::{Error, address, lock};

/// How often the thread sees to what is due.
const BEAT: Duration = Duration::from_millis(3);
/// Windows fails to read a packet that does not fit.
pub const LARGEST_DATAGRAM: usize = 65_536;

pub type Outbox = Vec<(SocketAddr, Vec<u8>)>;

pub enum Node {
    Host(Box<Host>),
    /// With the host's address, once it is known.
    Guest(Box<Guest>, Option<SocketAddr>),
}

impl Node {
    pub fn receive(&mut self, now: Instant, from: SocketAddr, packet: Packet, size: usize, outbox: &mut Outbox) {
        match self {
            Self::Host(host) => host.receive(now, from, packet, size, outbox),
            Self::Guest(guest, _) => guest.receive(now, packet),
        }
    }

    pub fn tend(&mut self, now: Instant, outbox: &mut Outbox) {
        match self {
            Self::Host(host) => host.tend(now, outbox),
            Self::Guest(guest, host) => host.iter().for_each(|&host| guest.tend(now, host, outbox)),
        }
    }

    pub fn leave(&mut self, now: Instant, outbox: &mut Outbox) {
        match self {
            Self::Host(host) => host.leave(outbox),
            Self::Guest(guest, host) => host.iter().for_each(|&host| guest.leave(now, host, outbox)),
        }
    }
}

/// Dropping it says farewell and closes the socket.
pub struct Port {
    /// Where a host can be reached.
    pub address: Option<SocketAddr>,
    closing: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Port {
    pub fn listen(text: &str, node: Arc<Mutex<Node>>) -> Result<Self, Error> {
        let address = address::resolve(text)?;
        let socket = bind(address).map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => Error::PortInUse(address.port()),
            ErrorKind::AddrNotAvailable => Error::WrongAddress(text.into()),
            _ => error.into(),
        })?;
        Ok(Self::spawn(Some(address::for_friends(socket.local_addr()?)), move |closing| serve(&socket, &node, closing)))
    }

    pub fn call(text: &str, node: Arc<Mutex<Node>>) -> Self {
        let text = text.to_owned();
        Self::spawn(None, move |closing| {
            // Nothing can interrupt the look-up of a name, and leaving must not wait for it.
            let calling = thread::spawn(move || connect(&text));
            while !calling.is_finished() {
                if closing.load(Ordering::Relaxed) {
                    return;
                }
                thread::sleep(BEAT);
            }
            let call = calling.join().unwrap_or(Err(Error::NoAnswer));
            if let Node::Guest(guest, host) = &mut *lock(&node) {
                match &call {
                    Ok((_, address)) => *host = Some(*address),
                    Err(error) => guest.fail(error.clone()),
                }
            }
            if let Ok((socket, _)) = call {
                serve(&socket, &node, closing);
            }
        })
    }

    fn spawn(address: Option<SocketAddr>, work: impl FnOnce(&AtomicBool) + Send + 'static) -> Self {
        let closing = Arc::new(AtomicBool::new(false));
        Self { address, closing: closing.clone(), thread: Some(thread::spawn(move || work(&closing))) }
    }
}

impl Drop for Port {
    fn drop(&mut self) {
        self.closing.store(true, Ordering::Relaxed);
        // A panic in the thread has been reported already.
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn bind(address: SocketAddr) -> std::io::Result<UdpSocket> {
    let socket = UdpSocket::bind(address)?;
    socket.set_read_timeout(Some(BEAT))?;
    socket.set_write_timeout(Some(BEAT))?;
    Ok(socket)
}

/// A connected socket hears only the host, and is told if its port is closed.
fn connect(text: &str) -> Result<(UdpSocket, SocketAddr), Error> {
    let (host, wrong) = (address::resolve(text)?, Error::WrongAddress(text.trim().into()));
    if host.port() == 0 {
        return Err(wrong);
    }
    let socket =
        bind(if host.is_ipv4() { (Ipv4Addr::UNSPECIFIED, 0).into() } else { (Ipv6Addr::UNSPECIFIED, 0).into() })?;
    socket.connect(host).map_err(|_| wrong)?;
    Ok((socket, host))
}

fn serve(socket: &UdpSocket, node: &Mutex<Node>, closing: &AtomicBool) {
    let (mut buffer, mut outbox, mut tended) = (vec![0; LARGEST_DATAGRAM], Outbox::new(), Instant::now());
    let is_connected = socket.peer_addr().is_ok();
    let flush = |outbox: &mut Outbox| {
        for (to, bytes) in outbox.drain(..) {
            // A packet that cannot be sent is as good as lost.
            if let Err(error) = if is_connected { socket.send(&bytes) } else { socket.send_to(&bytes, to) } {
                note_refusal(node, error.kind());
            }
        }
    };
    while !closing.load(Ordering::Relaxed) {
        match socket.recv_from(&mut buffer) {
            // Noise is dropped without the lock, so it costs the game's frames nothing.
            Ok((size, from)) => {
                if let Some(packet) = Packet::read(&buffer[..size]) {
                    lock(node).receive(Instant::now(), from, packet, size, &mut outbox);
                }
            }
            Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {}
            Err(error) if note_refusal(node, error.kind()) => {}
            Err(_) => thread::sleep(BEAT),
        }
        if tended.elapsed() >= BEAT {
            tended = Instant::now();
            lock(node).tend(tended, &mut outbox);
        }
        flush(&mut outbox);
    }
    lock(node).leave(Instant::now(), &mut outbox);
    flush(&mut outbox);
}

/// Whether an error says that an earlier packet met a closed port. Windows tells a host too, which does not care.
fn note_refusal(node: &Mutex<Node>, error: ErrorKind) -> bool {
    let refused = matches!(error, ErrorKind::ConnectionRefused | ErrorKind::ConnectionReset);
    if refused && let Node::Guest(guest, _) = &mut *lock(node) {
        guest.turned_away = true;
    }
    refused
}
