//! Whole computers in one process, on a network and a clock that are made up, so that every run is the same.

mod lobby;
mod matches;
mod news;
mod strangers;

use std::net::SocketAddr;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tanks_rules::{Content, Event, Input, Mode, Pilot, PilotKind, Seat, Setup};

use crate::guest::Guest;
use crate::host::Host;
use crate::port::{Node, Outbox};
use crate::wire::Packet;
use crate::{Error, Lobby, MAX_PLAYERS, Match, Room, lock};

static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| Content::load(None).unwrap());
const STEP: Duration = Duration::from_micros(4167);
const STEPS_A_FRAME: u32 = 4;

fn seat(name: &str) -> Seat {
    Seat { name: name.into(), ..Seat::default() }
}

fn minute_of(mode: Mode) -> Setup {
    Setup { mode, arena: "classic".into(), seconds: 60, ..Setup::default() }
}

fn address(computer: usize) -> SocketAddr {
    ([127, 0, 0, 1 + computer as u8], 1000).into()
}

/// Between the host and each guest.
#[derive(Clone, Copy)]
struct Line {
    round_trip_milliseconds: u64,
    loss: f64,
}

const POOR: Line = Line { round_trip_milliseconds: 120, loss: 0.03 };

struct Computer {
    lobby: Lobby,
    game: Option<(Match, Pilot)>,
    error: Option<Error>,
    /// The game stands still, and the socket's thread goes on.
    frozen: bool,
    killed: bool,
    /// In place of the pilot's.
    input: Option<Input>,
    /// With the tick at which each was shown.
    events: Vec<(u32, Event)>,
    last_frame: Instant,
    /// On the line to it and from it, with the headers of IP and UDP.
    bytes: [usize; 2],
}

impl Computer {
    fn game(&self) -> &Match {
        &self.game.as_ref().expect("it is in a match").0
    }

    fn room(&self) -> Room {
        self.lobby.room().expect("it has been let in")
    }

    fn frame(&mut self, now: Instant) -> Result<(), Error> {
        let seconds = (now - std::mem::replace(&mut self.last_frame, now)).as_secs_f32();
        let Some((game, pilot)) = &mut self.game else {
            let seated = |game: Match| (Pilot::for_seat(PilotKind::Expert, 1, game.seat()), game);
            self.game = self.lobby.poll()?.map(seated).map(|(pilot, game)| (game, pilot));
            return Ok(());
        };
        game.pass(seconds)?;
        while game.tick(|battle| self.input.unwrap_or_else(|| pilot.input(battle))) {
            for &event in game.events() {
                if let Event::Fired { tank, .. } | Event::Hit { tank, .. } | Event::DropWarning { tank, .. } = event {
                    assert!(tank < game.battle().tanks().len());
                }
                self.events.push((game.battle().tick(), event));
            }
            assert!(game.battle().outcome().is_none() || game.battle().summary() == game.confirmed().summary());
        }
        Ok(())
    }
}

struct Network {
    now: Instant,
    steps: u32,
    line: Line,
    rng: StdRng,
    /// The host first.
    computers: Vec<Computer>,
    /// When each arrives, from whom and for whom.
    flying: Vec<(Instant, SocketAddr, SocketAddr, Vec<u8>)>,
}

impl Network {
    fn hosting(seats: usize, setup: Setup, line: Line) -> Self {
        let (now, rng) = (Instant::now(), StdRng::seed_from_u64(1));
        let mut network = Self { now, steps: 0, line, rng, computers: Vec::new(), flying: Vec::new() };
        network.add(Node::Host(Box::new(Host::new(seats, seat("Host"), setup, &CONTENT, now))), &CONTENT);
        network
    }

    /// A match that has reached its first tick.
    fn playing(players: usize, setup: Setup, line: Line) -> Self {
        let mut network = Self::hosting(MAX_PLAYERS, setup, line);
        for guest in 1..players {
            network.join(seat(&format!("Guest {guest}")), &CONTENT);
            network.until(5.0, |network| network.computers[guest].lobby.room().is_some());
        }
        network.start();
        network.until(5.0, |network| network.all(|game| game.battle().tick() > 0));
        network
    }

    fn start(&mut self) {
        self.computers.iter_mut().for_each(|computer| computer.lobby.set_ready(true));
        self.until(5.0, |network| network.computers[0].lobby.can_start());
        self.computers[0].lobby.start().unwrap();
    }

    fn add(&mut self, node: Node, content: &Arc<Content>) {
        self.computers.push(Computer {
            lobby: Lobby::unplugged(node, content),
            game: None,
            error: None,
            frozen: false,
            killed: false,
            input: None,
            events: Vec::new(),
            last_frame: self.now,
            bytes: [0; 2],
        });
    }

    fn join(&mut self, seat: Seat, content: &Arc<Content>) {
        self.add(Node::Guest(Box::new(Guest::new(seat, content)), Some(address(0))), content);
    }

    fn leave(&mut self, computer: usize) {
        let mut outbox = Outbox::new();
        lock(&self.computers[computer].lobby.node).leave(self.now, &mut outbox);
        self.post(computer, outbox);
        self.computers[computer].killed = true;
    }

    fn post(&mut self, from: usize, outbox: Outbox) {
        for (to, bytes) in outbox {
            if let Some(guest) = (1..self.computers.len()).find(|&guest| guest == from || address(guest) == to) {
                self.computers[guest].bytes[usize::from(guest == from)] += bytes.len() + 28;
            }
            let way = self.line.round_trip_milliseconds / 2;
            let delay = Duration::from_millis(self.rng.random_range(way - way / 4..=way + way / 4));
            if !self.rng.random_bool(self.line.loss) {
                self.flying.push((self.now + delay, address(from), to, bytes));
            }
        }
    }

    /// Hands a computer a packet at once, and gives its answers.
    fn hand(&self, computer: usize, from: SocketAddr, bytes: &[u8]) -> Outbox {
        let mut outbox = Outbox::new();
        if let Some(packet) = Packet::read(bytes) {
            lock(&self.computers[computer].lobby.node).receive(self.now, from, packet, bytes.len(), &mut outbox);
        }
        outbox
    }

    fn step(&mut self) {
        (self.now, self.steps) = (self.now + STEP, self.steps + 1);
        let arrived: Vec<_> = self.flying.extract_if(.., |(when, ..)| *when <= self.now).collect();
        for index in 0..self.computers.len() {
            if self.computers[index].killed {
                continue;
            }
            let own = arrived.iter().filter(|(_, _, to, _)| *to == address(index));
            let mut outbox: Outbox = own.flat_map(|(_, from, _, bytes)| self.hand(index, *from, bytes)).collect();
            let computer = &mut self.computers[index];
            if (self.steps + index as u32).is_multiple_of(STEPS_A_FRAME) && !computer.frozen && computer.error.is_none()
            {
                computer.error = computer.frame(self.now).err();
            }
            lock(&computer.lobby.node).tend(self.now, &mut outbox);
            self.post(index, outbox);
        }
    }

    fn run(&mut self, seconds: f32) {
        (0..(seconds / STEP.as_secs_f32()) as u32).for_each(|_| self.step());
    }

    /// Gives the seconds that it took.
    #[track_caller]
    fn until(&mut self, most_seconds: f32, done: impl Fn(&Self) -> bool) -> f32 {
        let start = self.now;
        while !done(self) {
            let errors: Vec<_> = self.computers.iter().map(|computer| &computer.error).collect();
            assert!((self.now - start).as_secs_f32() < most_seconds, "it takes too long; errors: {errors:?}");
            self.step();
        }
        (self.now - start).as_secs_f32()
    }

    fn running(&self) -> impl Iterator<Item = &Computer> {
        self.computers.iter().filter(|computer| !computer.killed && computer.error.is_none())
    }

    fn all(&self, test: impl Fn(&Match) -> bool) -> bool {
        self.running().all(|computer| computer.game.as_ref().is_some_and(|(game, _)| test(game)))
    }

    /// Plays to the end, where so many computers must have one result, with a recording that verifies.
    #[track_caller]
    fn finish(&mut self, computers: usize) -> f32 {
        let seconds = self.until(200.0, |network| network.all(|game| game.battle().outcome().is_some()));
        let summaries: Vec<_> = self.running().map(|computer| computer.game().battle().summary()).collect();
        let verified = self.running().last().unwrap().game().recording().verify(&CONTENT).unwrap();
        assert_eq!(summaries, vec![verified.summary(); computers]);
        seconds
    }

    fn tick(&self, computer: usize) -> u32 {
        self.computers[computer].game().battle().tick()
    }
}
