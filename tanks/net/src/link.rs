//! One end of the line between the host and a guest: its pace, its order, its ping and its loss.

use std::time::{Duration, Instant};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::wire::{self, Letter, Packet};

/// After this much silence the other end is gone.
pub const PATIENCE: Duration = Duration::from_secs(4);
pub const LOBBY_PAUSE: Duration = Duration::from_millis(100);
pub const MATCH_PAUSE: Duration = Duration::from_millis(14);
/// Larger packets are sent less often, so as never to pass this.
const BITS_A_SECOND: u32 = 85_000;
/// Of IPv6 and UDP.
const HEADER_BYTES: usize = 48;
/// Several times what an honest computer sends.
const MOST_LETTERS_A_SECOND: u32 = 400;
/// Loss is counted over this many letters.
const LOSS_SAMPLE: u32 = 150;
const LOSSY_PERCENT: u32 = 10;
/// A farewell is not answered, so it is said several times.
const FAREWELLS: usize = 4;

/// Lets so many things through in each second.
#[derive(Clone, Copy, Default)]
pub struct Allowance {
    since: Option<Instant>,
    spent: u32,
}

impl Allowance {
    pub fn spend(&mut self, now: Instant, most: u32) -> bool {
        if self.since.is_none_or(|since| now - since >= Duration::from_secs(1)) {
            *self = Self { since: Some(now), spent: 0 };
        }
        self.spent = self.spent.saturating_add(1);
        self.spent <= most
    }
}

pub struct Link {
    pub key: u64,
    pub ping: Duration,
    pub lossy: bool,
    pub silence: Duration,
    opened: Instant,
    tended: Instant,
    next_send: Instant,
    sent: u32,
    /// The newest letter's number and clock, and when it came.
    newest: Option<(u32, u32, Instant)>,
    /// The number at which this count of loss began, and the letters since.
    sample: (u32, u32),
    allowance: Allowance,
}

impl Link {
    pub fn new(key: u64, now: Instant) -> Self {
        Self {
            key,
            ping: Duration::ZERO,
            lossy: false,
            silence: Duration::ZERO,
            opened: now,
            tended: now,
            next_send: now,
            sent: 0,
            newest: None,
            sample: (0, 0),
            allowance: Allowance::default(),
        }
    }

    pub fn tend(&mut self, now: Instant) {
        // Time in which this computer was not listening is not the other's silence.
        self.silence += (now - std::mem::replace(&mut self.tended, now)).min(Duration::from_millis(250));
    }

    pub fn is_silent(&self) -> bool {
        self.silence > Duration::from_millis(400)
    }

    pub fn is_due(&self, now: Instant) -> bool {
        now >= self.next_send
    }

    /// `body` is given the most inputs that it may hold for a seat, and is asked again with fewer until it fits.
    pub fn send<T: Serialize>(&mut self, now: Instant, pause: Duration, body: impl Fn(usize) -> T) -> Vec<u8> {
        self.sent = self.sent.saturating_add(1);
        let (key, number, clock) = (self.key, self.sent, milliseconds(now - self.opened));
        let echo = self.newest.map(|(_, clock, came)| clock.wrapping_add(milliseconds(now - came)));
        let write = |most| Packet::Letter(Letter { key, number, clock, echo, body: wire::pack(&body(most)) }).write();
        let fitting = [64, 32].into_iter().map(write).find(|bytes| bytes.len() <= wire::MOST_BYTES);
        let bytes = fitting.unwrap_or_else(|| write(16));
        let bits = 8 * (bytes.len() + HEADER_BYTES) as u32;
        self.next_send = now + pause.max(Duration::from_secs(1) * bits / BITS_A_SECOND);
        bytes
    }

    pub fn farewell(&mut self, now: Instant, body: &impl Serialize) -> Vec<Vec<u8>> {
        vec![self.send(now, LOBBY_PAUSE, |_| body); FAREWELLS]
    }

    /// What a letter says, if it is from the other end and is the newest.
    pub fn receive<T: DeserializeOwned>(&mut self, now: Instant, letter: &Letter) -> Option<T> {
        if letter.key != self.key || !self.allowance.spend(now, MOST_LETTERS_A_SECOND) {
            return None;
        }
        self.count(letter.number);
        if self.newest.is_some_and(|(number, ..)| letter.number <= number) {
            return None;
        }
        let body = wire::unpack(&letter.body)?;
        (self.newest, self.silence) = (Some((letter.number, letter.clock, now)), Duration::ZERO);
        if let Some(echo) = letter.echo {
            let trip = milliseconds(now - self.opened).saturating_sub(echo);
            let trip = Duration::from_millis(trip.into()).min(PATIENCE);
            self.ping = if self.ping.is_zero() { trip } else { (self.ping * 15 + trip) / 16 };
        }
        Some(body)
    }

    fn count(&mut self, number: u32) {
        let (expected, came) = (number.saturating_sub(self.sample.0), self.sample.1.saturating_add(1));
        self.sample.1 = came;
        if expected >= LOSS_SAMPLE {
            self.lossy = u64::from(came) * 100 < u64::from(expected) * u64::from(100 - LOSSY_PERCENT);
            self.sample = (number, 0);
        }
    }
}

fn milliseconds(time: Duration) -> u32 {
    time.as_millis() as u32
}
