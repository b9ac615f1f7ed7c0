//! A guest: it talks only to the host. It knows no socket and no clock.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tanks_rules::{Content, RULES_VERSION, Seat, Setup};

use crate::link::{LOBBY_PAUSE, Link, MATCH_PAUSE, PATIENCE};
use crate::port::Outbox;
use crate::round::{Departure, HOST, Presence, Round, Shared, WINDOW};
use crate::wire::{Packet, Played, Progress, Run, ToGuest, ToHost, View, Wish};
use crate::{Error, MAX_PLAYERS, Room, lock, terms};

const HELLO_PAUSE: Duration = Duration::from_millis(200);
/// A port that is closed is tried for this long, since a host that was started at the same moment may yet open it.
const CLOSED_PATIENCE: Duration = Duration::from_secs(2);
const HELLO_PATIENCE: Duration = Duration::from_secs(6);

pub struct Guest {
    pub seat: Seat,
    pub ready: bool,
    pub round: Option<Shared>,
    pub failure: Option<Error>,
    /// The system has said that the host's port is closed.
    pub turned_away: bool,
    content: Arc<Content>,
    content_hash: u64,
    token: u64,
    /// When the first hello was sent, and the last.
    hellos: Option<(Instant, Instant)>,
    link: Option<Link>,
    room: Option<Room>,
    /// The round that began last.
    rounds: u32,
    played: Played,
}

impl Guest {
    pub fn new(seat: Seat, content: &Arc<Content>) -> Self {
        Self {
            seat,
            ready: false,
            round: None,
            failure: None,
            turned_away: false,
            content: content.clone(),
            content_hash: terms::content_hash(content),
            token: rand::random(),
            hellos: None,
            link: None,
            room: None,
            rounds: 0,
            played: Played::default(),
        }
    }

    /// The player's own choices show at once.
    pub fn room(&self) -> Option<Room> {
        let mut room = self.room.clone()?;
        let own = &mut room.members[room.you];
        (own.seat, own.ready) = (self.seat.clone(), self.ready);
        Some(room)
    }

    pub fn receive(&mut self, now: Instant, packet: Packet) {
        match (packet, &mut self.link) {
            _ if self.failure.is_some() => {}
            (Packet::Key { token, key }, None) if token == self.token => self.link = Some(Link::new(key, now)),
            (Packet::Refused { token, reason }, None) if token == self.token => self.fail(reason.into()),
            (Packet::Refused { token, reason }, Some(link)) if token == link.key => self.fail(reason.into()),
            (Packet::Letter(letter), Some(link)) => match link.receive(now, &letter) {
                Some(ToGuest::View(view)) => self.see(now, *view),
                Some(ToGuest::Play(progress, runs, presence)) => {
                    if let Some(round) = &self.round {
                        play(&mut lock(round), progress, &runs, presence);
                    }
                }
                Some(ToGuest::Bye) => self.fail(Error::HostLeft),
                None => {}
            },
            _ => {}
        }
    }

    fn see(&mut self, now: Instant, View { mut room, round, part, expelled }: View) {
        let is_seated = |seat, seats| seat != HOST && seat < seats && seats <= MAX_PLAYERS;
        let is_sound = |(setup, seat): &(Setup, _)| is_seated(*seat, setup.party.len()) && terms::is_plain_setup(setup);
        if !(is_seated(room.you, room.members.len()) && terms::is_plain_setup(&room.setup) && part.iter().all(is_sound))
        {
            return;
        }
        for member in &mut room.members {
            member.seat = terms::clean_seat(&self.content, std::mem::take(&mut member.seat));
        }
        self.room = Some(room);
        if part.is_none() || round != self.rounds {
            self.end_round(match expelled {
                Some(Departure::Desync) => Error::Desync,
                Some(_) => Error::Dropped,
                None => Error::Abandoned,
            });
        }
        if let Some((setup, seat)) = part.filter(|_| round != self.rounds) {
            (self.round, self.ready) = (Some(Round::open(round, setup, seat, now)), false);
        }
        self.rounds = round;
    }

    pub fn tend(&mut self, now: Instant, host: SocketAddr, outbox: &mut Outbox) {
        if self.failure.is_some() {
            return;
        }
        self.notice_closing();
        let Some(link) = &mut self.link else { return self.greet(now, host, outbox) };
        link.tend(now);
        if link.silence > PATIENCE {
            return self.fail(if self.room.is_some() { Error::HostLeft } else { Error::NoAnswer });
        }
        if let Some(mut round) = self.round.as_deref().map(lock) {
            let seat = round.seat;
            round.tend(now);
            round.presence[HOST].silent = link.is_silent();
            round.presence[seat].lossy |= link.lossy;
            if link.is_due(now) {
                let mut progress = round.progress(round.loaded);
                progress.have[seat] = round.delivered as u32;
                let play = |most| ToHost::Play(progress, round.run(seat, progress.have[seat], most));
                outbox.push((host, link.send(now, MATCH_PAUSE, play)));
            }
        } else if link.is_due(now) {
            let (joining, ready_after) = (self.room.is_none(), self.ready.then_some(self.rounds));
            let wish = ToHost::Wish(Wish { seat: self.seat.clone(), joining, ready_after, played: self.played });
            outbox.push((host, link.send(now, LOBBY_PAUSE, |_| &wish)));
        }
    }

    fn greet(&mut self, now: Instant, host: SocketAddr, outbox: &mut Outbox) {
        let first = self.hellos.map_or(now, |(first, _)| first);
        if self.turned_away && now - first > CLOSED_PATIENCE {
            self.fail(Error::ClosedPort);
        } else if now - first > HELLO_PATIENCE {
            self.fail(Error::NoAnswer);
        } else if self.hellos.is_none_or(|(_, last)| now - last >= HELLO_PAUSE) {
            (self.hellos, self.turned_away) = (Some((first, now)), false);
            let hello = Packet::Hello { token: self.token, rules: RULES_VERSION, content: self.content_hash };
            outbox.push((host, hello.write()));
        }
    }

    fn notice_closing(&mut self) {
        if let Some(departure) = self.round.as_ref().and_then(|round| lock(round).closed) {
            (self.round, self.played) = (None, Played { round: self.rounds, departure });
        }
    }

    fn end_round(&mut self, error: Error) {
        if let Some(round) = self.round.take() {
            lock(&round).failure = Some(error);
        }
    }

    pub fn fail(&mut self, error: Error) {
        self.end_round(error.clone());
        self.failure = Some(error);
    }

    pub fn leave(&mut self, now: Instant, host: SocketAddr, outbox: &mut Outbox) {
        self.notice_closing();
        if let (Some(link), None) = (&mut self.link, &self.failure) {
            outbox.extend(link.farewell(now, &ToHost::Bye(self.played)).into_iter().map(|bytes| (host, bytes)));
        }
        self.fail(Error::Dropped);
    }
}

fn play(round: &mut Round, progress: Progress, runs: &[Run; MAX_PLAYERS], presence: [Presence; MAX_PLAYERS]) {
    if progress.round != round.id {
        return;
    }
    if progress.loaded {
        round.begin();
    }
    let (own, given) = (round.seat, round.inputs[round.seat].len());
    for seat in (0..round.inputs.len()).filter(|&seat| seat != own) {
        round.accept(seat, &runs[seat], given + WINDOW);
    }
    round.delivered = (progress.have[own] as usize).clamp(round.delivered, given);
    (round.presence, round.checksums[HOST]) = (presence, progress.checksum);
    // Each sees the other as late by the way between them, so half the difference is between their clocks.
    let [hosts, delivered] = [HOST, own].map(|seat| progress.have[seat] as f32);
    let ahead = ((given as f32 - hosts) - (hosts - delivered)) / 2.0;
    round.ahead += (ahead - round.ahead) / 12.0;
}
