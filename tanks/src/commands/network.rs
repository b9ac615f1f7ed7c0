//! `--host` and `--join`, and an autopilot that plays over the network.

use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::Context;
use tanks_net::{Departure, Error, Lobby, Match};
use tanks_rules::{Content, DT, Pilot, PilotKind, Seat, Setup};

/// The flags that open a game on the network.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct NetArgs {
    /// Host a game for --players on this address, such as 0.0.0.0:47820; port 0 takes any that is free
    #[arg(long, value_name = "ADDRESS:PORT", conflicts_with = "join")]
    pub host: Option<String>,
    /// Join a game; its host chooses the match
    #[arg(long, value_name = "ADDRESS:PORT")]
    pub join: Option<String>,
}

impl NetArgs {
    pub fn is_given(&self) -> bool {
        self.host.is_some() || self.join.is_some()
    }

    /// The lobby that the flags ask for, if any.
    pub fn open(&self, seats: usize, seat: Seat, setup: Setup, content: &Arc<Content>) -> Result<Option<Lobby>, Error> {
        match (&self.host, &self.join) {
            (Some(address), _) => Lobby::host(address, seats, seat, setup, content).map(Some),
            (None, address) => Ok(address.as_ref().map(|address| Lobby::join(address, seat, content))),
        }
    }
}

/// Waits until a host has so many players, and plays one match in real time. Standard error tells how it goes.
pub fn fly(lobby: &mut Lobby, players: usize, kind: PilotKind) -> anyhow::Result<Match> {
    if let Some(port) = lobby.address().map(|address| address.port()) {
        eprintln!("waiting for {players} players on port {port}");
    }
    let mut game = gather(lobby, players).context("cannot begin the match")?;
    let setup = game.battle().setup();
    eprintln!("playing as player {} of {}", game.seat() + 1, setup.people());
    let mut pilot = Pilot::for_seat(kind, setup.seed, game.seat());
    game.flown_by(kind);
    let (mut last, mut dropped) = (Instant::now(), Vec::new());
    while game.battle().outcome().is_none() {
        sleep(Duration::from_secs_f32((1.0 - game.blend()) * DT).max(Duration::from_millis(2)));
        let now = Instant::now();
        game.pass((now - std::mem::replace(&mut last, now)).as_secs_f32()).context("the match is broken off")?;
        while game.tick(|battle| pilot.input(battle)) {}
        for (seat, departure) in game.status().dropped {
            if !dropped.contains(&seat) {
                dropped.push(seat);
                eprintln!("player {} {}, and a bot takes over", seat + 1, words(departure));
            }
        }
    }
    Ok(game)
}

fn gather(lobby: &mut Lobby, players: usize) -> Result<Match, Error> {
    lobby.set_ready(true);
    loop {
        if lobby.room().is_some_and(|room| room.members.len() == players) {
            match lobby.start() {
                Err(Error::NotReady) => {}
                started => started?,
            }
        }
        match lobby.poll()? {
            Some(game) => return Ok(game),
            None => sleep(Duration::from_millis(20)),
        }
    }
}

fn words(departure: Departure) -> &'static str {
    match departure {
        Departure::Left => "has left",
        Departure::Lost => "no longer answers",
        Departure::Desync => "has gone out of step",
    }
}
