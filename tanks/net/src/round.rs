//! What the socket's thread and the game share of one match: above all, each seat's inputs.
//!
//! Those only grow, and the host's copy is the truth. A seat whose player is gone goes on with absent inputs from the
//! host, so every computer hands it to a bot at the same tick with nothing to agree on.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use shared::TICKS_PER_SECOND;
use tanks_rules::{Input, Setup};

use crate::wire::{Progress, Run};
use crate::{Error, MAX_PLAYERS};

/// From when all have loaded the arena to the first tick.
pub const COUNTDOWN_SECONDS: f32 = 1.5;
/// No seat gets this many ticks ahead of another.
pub const WINDOW: usize = 45;
pub const HOST: usize = 0;
/// A game that stands still for longer leaves its tank to a bot. This is less than the window, so nobody waits.
pub const AWAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);

/// Why a bot has a player's tank for the rest of the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Departure {
    Left,
    Lost,
    Desync,
}

/// How the host finds a seat's player.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Presence {
    pub ping_milliseconds: u16,
    pub loaded: bool,
    pub lossy: bool,
    pub silent: bool,
    pub departure: Option<Departure>,
}

pub type Shared = Arc<Mutex<Round>>;

pub struct Round {
    pub id: u32,
    pub setup: Setup,
    pub seat: usize,
    /// By seat, and then by tick.
    pub inputs: Vec<Vec<Input>>,
    /// On a guest, how many of its own inputs the host has. On the host, how many ticks every guest has whole.
    pub delivered: usize,
    pub presence: [Presence; MAX_PLAYERS],
    /// The newest of each seat, this one's too.
    pub checksums: [Option<(u32, u64)>; MAX_PLAYERS],
    /// How many ticks a guest's clock is ahead of the host's.
    pub ahead: f32,
    /// The game has the match, or is loading it.
    pub taken: bool,
    pub loaded: bool,
    /// The game has run a frame since the last [`Round::tend`].
    pub attended: bool,
    /// The game is done with it: it saw the end, or it left for this reason.
    pub closed: Option<Option<Departure>>,
    /// No more inputs will come.
    pub failure: Option<Error>,
    now: Instant,
    first_tick: Option<Instant>,
    /// The time up to which this seat has been played, by the game or by a bot.
    played_until: Instant,
    away: bool,
}

impl Round {
    pub fn open(id: u32, setup: Setup, seat: usize, now: Instant) -> Shared {
        Arc::new(Mutex::new(Self {
            id,
            inputs: vec![Vec::new(); setup.party.len()],
            setup,
            seat,
            delivered: 0,
            presence: Default::default(),
            checksums: Default::default(),
            ahead: 0.0,
            taken: false,
            loaded: false,
            attended: false,
            closed: None,
            failure: None,
            now,
            first_tick: None,
            played_until: now,
            away: false,
        }))
    }

    /// Begins the countdown, once.
    pub fn begin(&mut self) {
        self.first_tick.get_or_insert(self.now + Duration::from_secs_f32(COUNTDOWN_SECONDS));
    }

    pub fn has_begun(&self) -> bool {
        self.first_tick.is_some()
    }

    pub fn countdown(&self) -> Option<f32> {
        let Some(first_tick) = self.first_tick else { return Some(COUNTDOWN_SECONDS) };
        (first_tick > self.now).then(|| (first_tick - self.now).as_secs_f32())
    }

    /// Plays absent for a game that stands still.
    pub fn tend(&mut self, now: Instant) {
        self.now = now;
        if std::mem::take(&mut self.attended) || self.countdown().is_some() {
            (self.played_until, self.away) = (now, false);
        }
        self.away |= now - self.played_until > AWAY;
        if self.away {
            let ticks = (now - self.played_until).div_duration_f32(TICK) as u32;
            self.played_until += TICK * ticks;
            let wanted = self.inputs[self.seat].len() + ticks as usize;
            self.fill(self.seat, wanted.min(self.room(self.seat)));
        }
    }

    /// Makes a seat absent up to a tick.
    pub fn fill(&mut self, seat: usize, ticks: usize) {
        let inputs = &mut self.inputs[seat];
        inputs.resize(ticks.max(inputs.len()), Input::ABSENT);
    }

    /// The most inputs that a seat may have by now.
    pub fn room(&self, seat: usize) -> usize {
        let others = self.inputs.iter().enumerate().filter(|&(other, _)| other != seat);
        others.map(|(_, inputs)| inputs.len() + WINDOW - 1).min().unwrap_or(usize::MAX)
    }

    /// The ticks for which every seat's input is here.
    pub fn whole(&self) -> usize {
        self.inputs.iter().map(Vec::len).min().unwrap_or(0)
    }

    /// The ticks that can no longer change. The host may yet give a guest's undelivered ticks to a bot.
    pub fn certain(&self) -> usize {
        if self.seat == HOST { self.whole() } else { self.whole().min(self.delivered) }
    }

    pub fn progress(&self, loaded: bool) -> Progress {
        let have = std::array::from_fn(|seat| self.inputs.get(seat).map_or(0, Vec::len) as u32);
        Progress { round: self.id, loaded, have, checksum: self.checksums[self.seat] }
    }

    pub fn run(&self, seat: usize, first: u32, most: usize) -> Run {
        let rest = self.inputs.get(seat).and_then(|inputs| inputs.get(first as usize..)).unwrap_or_default();
        Run { first, inputs: rest[..rest.len().min(most)].to_vec() }
    }

    /// Adds what is new in a run, if it leaves no gap, until the seat has `room` inputs.
    pub fn accept(&mut self, seat: usize, run: &Run, room: usize) {
        let inputs = &mut self.inputs[seat];
        if let Some(known) = inputs.len().checked_sub(run.first as usize) {
            let new = run.inputs.iter().skip(known).take(room.saturating_sub(inputs.len()));
            inputs.extend(new.map(|input| input.limited()));
        }
    }
}
