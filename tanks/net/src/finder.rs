//! Finds the games on the local network, by asking everybody on it.

use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::time::{Duration, Instant};

use tanks_rules::{Mode, RULES_VERSION};

use crate::port::LARGEST_DATAGRAM;
use crate::wire::{Advert, Packet};
use crate::{Error, MAX_PLAYERS, PORT, address, terms};

const QUERY_PAUSE: Duration = Duration::from_secs(1);
/// A game that has not answered for this long is gone.
const MEMORY: Duration = Duration::from_millis(3500);
const MOST_GAMES: usize = 32;
const MOST_PACKETS_A_POLL: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    pub address: SocketAddr,
    /// The host's.
    pub name: String,
    pub mode: Mode,
    pub mission: Option<String>,
    pub players: usize,
    pub seats: usize,
    pub playing: bool,
    /// It has the same version of the rules.
    pub compatible: bool,
    game: u64,
    seen: Instant,
}

pub struct Finder {
    socket: UdpSocket,
    targets: Vec<SocketAddr>,
    token: u64,
    asked: Option<Instant>,
    found: Vec<Found>,
    buffer: Vec<u8>,
}

impl Finder {
    /// Asks on the usual port: this computer, and each network that it is on.
    pub fn new() -> Result<Self, Error> {
        // The general broadcast address reaches only one of several networks.
        let networks = address::networks().filter_map(|network| network.broadcast);
        let all = networks.chain([Ipv4Addr::BROADCAST, Ipv4Addr::LOCALHOST]);
        Self::at(all.map(|address| (address, PORT).into()).collect())
    }

    /// Asks only these.
    pub fn at(targets: Vec<SocketAddr>) -> Result<Self, Error> {
        let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
        socket.set_broadcast(true)?;
        socket.set_nonblocking(true)?;
        let (token, buffer) = (rand::random(), vec![0; LARGEST_DATAGRAM]);
        Ok(Self { socket, targets, token, asked: None, found: Vec::new(), buffer })
    }

    /// The games that answer, in the order in which they were found.
    pub fn poll(&mut self) -> &[Found] {
        let now = Instant::now();
        if self.asked.is_none_or(|asked| now - asked >= QUERY_PAUSE) {
            self.asked = Some(now);
            let query = Packet::Query { token: self.token }.write();
            for target in &self.targets {
                // A network that is down has no games.
                let _ = self.socket.send_to(&query, target);
            }
        }
        for _ in 0..MOST_PACKETS_A_POLL {
            // On Windows an error may only mean that one of those asked has no game; the next poll reads on.
            let Ok((size, from)) = self.socket.recv_from(&mut self.buffer) else { break };
            match Packet::read(&self.buffer[..size]) {
                Some(Packet::Advert { token, advert }) if token == self.token => self.note(from, advert, now),
                _ => {}
            }
        }
        self.found.retain(|found| now - found.seen < MEMORY);
        &self.found
    }

    fn note(&mut self, address: SocketAddr, advert: Advert, seen: Instant) {
        let seats = usize::from(advert.seats).min(MAX_PLAYERS);
        let found = Found {
            address,
            name: terms::clean_name(&advert.name),
            mode: advert.mode,
            mission: advert.mission.filter(|id| terms::is_plain(id)),
            players: usize::from(advert.players).min(seats),
            seats,
            playing: advert.playing,
            compatible: advert.rules == RULES_VERSION,
            game: advert.game,
            seen,
        };
        match self.found.iter().position(|known| known.game == found.game || known.address == address) {
            Some(index) if self.found[index].address == address => self.found[index] = found,
            None if self.found.len() < MOST_GAMES => self.found.push(found),
            _ => {}
        }
    }
}
