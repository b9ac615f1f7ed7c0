//! The host: it seats guests, begins rounds, and passes each guest's inputs on. It knows no socket and no clock.

use std::hash::{BuildHasher, RandomState};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tanks_rules::{Content, RULES_VERSION, Seat, Setup};

use crate::link::{Allowance, LOBBY_PAUSE, Link, MATCH_PAUSE, PATIENCE};
use crate::port::Outbox;
use crate::round::{Departure, HOST, Presence, Round, Shared};
use crate::wire::{self, Advert, Letter, Packet, Played, Progress, Refusal, Run, ToGuest, ToHost, View, Wish};
use crate::{Error, MAX_PLAYERS, Member, Room, lock, terms};

/// A guest who answers, but keeps the others waiting for this long, is put out of the match. Loading counts.
const LONGEST_HOLD_UP: Duration = Duration::from_secs(20);
/// Strangers are sorted into so many queues by address, so that one's flood does not keep the others out.
const QUEUES: usize = 32;
const ANSWERS_A_SECOND: u32 = 60;

pub struct Host {
    pub seat: Seat,
    pub setup: Setup,
    pub round: Option<Shared>,
    content: Arc<Content>,
    content_hash: u64,
    seats: usize,
    guests: Vec<Guest>,
    rounds: u32,
    secret: RandomState,
    strangers: [Allowance; QUEUES],
    now: Instant,
}

struct Guest {
    address: SocketAddr,
    link: Link,
    wish: Wish,
    part: Option<Part>,
    expelled: Option<Departure>,
}

/// A guest's part in the round under way.
struct Part {
    seat: usize,
    /// `None` until it has heard of the round.
    progress: Option<Progress>,
    /// When it last got further, or was not being waited for.
    moved: Instant,
}

impl Part {
    fn has_loaded(&self) -> bool {
        self.progress.is_some_and(|progress| progress.loaded)
    }

    /// The ticks that it is certain of.
    fn certain(&self, round: &Round) -> usize {
        let have = self.progress.unwrap_or_default().have;
        have.iter().zip(&round.inputs).map(|(&have, inputs)| inputs.len().min(have as usize)).min().unwrap_or(0)
    }
}

impl Host {
    pub fn new(seats: usize, seat: Seat, setup: Setup, content: &Arc<Content>, now: Instant) -> Self {
        Self {
            seat,
            setup,
            round: None,
            content: content.clone(),
            content_hash: terms::content_hash(content),
            seats: seats.clamp(1, MAX_PLAYERS),
            guests: Vec::new(),
            rounds: 0,
            secret: RandomState::new(),
            strangers: Default::default(),
            now,
        }
    }

    pub fn room(&self, you: usize) -> Room {
        let guests = self.guests.iter().map(|guest| Member {
            seat: guest.wish.seat.clone(),
            ping: guest.link.ping,
            ready: guest.wish.ready_after == Some(self.rounds),
        });
        let host = Member { seat: self.seat.clone(), ping: Duration::ZERO, ready: true };
        let members = [host].into_iter().chain(guests).collect();
        Room { members, you, setup: Setup { party: Vec::new(), ..self.setup.clone() }, playing: self.round.is_some() }
    }

    /// The set-up of the next round, with its party, if it can begin.
    pub fn next_setup(&self) -> Option<Setup> {
        let Room { members, setup, playing, .. } = self.room(HOST);
        let ready = !playing && members.iter().all(|member| member.ready);
        ready.then(|| Setup { party: members.into_iter().map(|member| member.seat).collect(), ..setup })
    }

    pub fn start(&mut self, setup: Setup) {
        self.rounds += 1;
        self.round = Some(Round::open(self.rounds, setup, HOST, self.now));
        for (seat, guest) in (1..).zip(&mut self.guests) {
            (guest.part, guest.expelled) = (Some(Part { seat, progress: None, moved: self.now }), None);
        }
    }

    /// `size` is that of the packet as it came.
    pub fn receive(&mut self, now: Instant, from: SocketAddr, packet: Packet, size: usize, outbox: &mut Outbox) {
        if let Packet::Letter(letter) = &packet
            && let Some(index) = self.guests.iter().position(|guest| guest.address == from)
        {
            return self.hear(now, index, letter);
        }
        if self.strangers[self.secret.hash_one(from.ip()) as usize % QUEUES].spend(now, ANSWERS_A_SECOND) {
            let answer = self.answer(now, from, packet).map(|answer| answer.write());
            outbox.extend(answer.filter(|answer| answer.len() <= size).map(|answer| (from, answer)));
        }
    }

    fn answer(&mut self, now: Instant, from: SocketAddr, packet: Packet) -> Option<Packet> {
        let key = self.secret.hash_one(from);
        let (token, reason) = match packet {
            Packet::Query { token } => return Some(Packet::Advert { token, advert: self.advert() }),
            Packet::Hello { token, rules, .. } if rules != RULES_VERSION => (token, Refusal::OtherRules(RULES_VERSION)),
            Packet::Hello { token, content, .. } if content != self.content_hash => (token, Refusal::OtherContent),
            Packet::Hello { token, .. } => return Some(Packet::Key { token, key }),
            Packet::Letter(letter) if letter.key == key => (key, self.admit(now, from, &letter).err()?),
            _ => return None,
        };
        Some(Packet::Refused { token, reason })
    }

    fn advert(&self) -> Advert {
        Advert {
            game: self.secret.hash_one("game"),
            rules: RULES_VERSION,
            name: self.seat.name.clone(),
            mode: self.setup.mode,
            mission: self.setup.mission.clone(),
            players: 1 + self.guests.len() as u8,
            seats: self.seats as u8,
            playing: self.round.is_some(),
        }
    }

    fn admit(&mut self, now: Instant, address: SocketAddr, letter: &Letter) -> Result<(), Refusal> {
        let Some(ToHost::Wish(mut wish @ Wish { joining: true, .. })) = wire::unpack(&letter.body) else {
            return Err(Refusal::Dropped);
        };
        if 1 + self.guests.len() >= self.seats {
            return Err(Refusal::Full);
        }
        if self.round.is_some() {
            return Err(Refusal::UnderWay);
        }
        wish.seat = terms::clean_seat(&self.content, wish.seat);
        self.guests.push(Guest { address, link: Link::new(letter.key, now), wish, part: None, expelled: None });
        Ok(())
    }

    fn hear(&mut self, now: Instant, index: usize, letter: &Letter) {
        let guest = &mut self.guests[index];
        match guest.link.receive(now, letter) {
            Some(ToHost::Wish(wish)) => {
                if wish.played.round == self.rounds {
                    guest.retire(&self.round, wish.played.departure);
                }
                guest.wish = Wish { seat: terms::clean_seat(&self.content, wish.seat), ..wish };
            }
            Some(ToHost::Play(progress, run)) if progress.round == self.rounds => {
                if let (Some(round), Some(part)) = (&self.round, &mut guest.part) {
                    play(&mut lock(round), part, now, progress, &run);
                }
            }
            Some(ToHost::Bye(Played { round, departure })) => {
                let departure = if round == self.rounds { departure } else { Some(Departure::Left) };
                self.guests.remove(index).retire(&self.round, departure);
            }
            Some(ToHost::Play(..)) | None => {}
        }
    }

    pub fn tend(&mut self, now: Instant, outbox: &mut Outbox) {
        self.now = now;
        self.guests.iter_mut().for_each(|guest| guest.link.tend(now));
        for mut guest in self.guests.extract_if(.., |guest| guest.link.silence > PATIENCE) {
            guest.retire(&self.round, Some(Departure::Lost));
        }
        if let Some(round) = self.round.clone() {
            self.tend_round(&mut lock(&round));
        }
        for index in 0..self.guests.len() {
            if self.guests[index].link.is_due(now) {
                outbox.push((self.guests[index].address, self.write_to(index)));
            }
        }
    }

    fn tend_round(&mut self, round: &mut Round) {
        round.tend(self.now);
        round.presence[HOST].loaded = round.loaded;
        for guest in &mut self.guests {
            guest.review(round, self.now);
        }
        let parts = || self.guests.iter().filter_map(|guest| guest.part.as_ref());
        if round.loaded && parts().all(Part::has_loaded) {
            round.begin();
        }
        for seat in (1..round.inputs.len()).filter(|&seat| parts().all(|part| part.seat != seat)) {
            round.fill(seat, round.inputs[HOST].len());
        }
        round.delivered = parts().map(|part| part.certain(round)).min().unwrap_or(usize::MAX);
        if round.closed.is_some() {
            self.round = None;
            self.guests.iter_mut().for_each(|guest| guest.part = None);
        }
    }

    fn write_to(&mut self, index: usize) -> Vec<u8> {
        let (round, guest) = (self.round.as_deref().map(lock), &self.guests[index]);
        let part = round.as_deref().zip(guest.part.as_ref());
        if let Some((round, &Part { seat: own, progress: Some(Progress { have, .. }), .. })) = part {
            return self.guests[index].link.send(self.now, MATCH_PAUSE, |most| {
                let runs = std::array::from_fn(|seat| round.run(seat, have[seat], if seat == own { 0 } else { most }));
                ToGuest::Play(round.progress(round.has_begun()), Box::new(runs), round.presence)
            });
        }
        let part = part.map(|(round, part)| (round.setup.clone(), part.seat));
        let view = View { room: self.room(index + 1), round: self.rounds, part, expelled: guest.expelled };
        let view = ToGuest::View(Box::new(view));
        self.guests[index].link.send(self.now, LOBBY_PAUSE, |_| &view)
    }

    pub fn leave(&mut self, outbox: &mut Outbox) {
        if let Some(round) = self.round.take() {
            lock(&round).failure = Some(Error::HostLeft);
        }
        for mut guest in self.guests.drain(..) {
            outbox.extend(guest.link.farewell(self.now, &ToGuest::Bye).into_iter().map(|bytes| (guest.address, bytes)));
        }
    }
}

fn play(round: &mut Round, part: &mut Part, now: Instant, progress: Progress, run: &Run) {
    let before = part.certain(round);
    // What a guest has said that it has, it cannot take back to win time.
    let known = part.progress.unwrap_or_default();
    let have = std::array::from_fn(|seat| progress.have[seat].max(known.have[seat]));
    part.progress = Some(Progress { have, loaded: progress.loaded || known.loaded, ..progress });
    round.checksums[part.seat] = progress.checksum;
    round.accept(part.seat, run, round.room(part.seat));
    if part.certain(round) > before {
        part.moved = now;
    }
}

impl Guest {
    /// Ends its part in the round, if it has one.
    fn retire(&mut self, round: &Option<Shared>, departure: Option<Departure>) {
        if let (Some(round), Some(part)) = (round, self.part.take()) {
            lock(round).presence[part.seat] = Presence { loaded: true, departure, ..Presence::default() };
        }
    }

    /// Notes how it is doing, and puts it out if it is out of step or holds the others up.
    fn review(&mut self, round: &mut Round, now: Instant) {
        let Some(part) = &mut self.part else { return };
        let (given, whole) = (round.inputs[part.seat].len(), round.whole());
        let is_last = given == whole && given < round.inputs[HOST].len();
        if part.has_loaded() && !is_last && part.certain(round) == whole {
            part.moved = now;
        }
        let presence = &mut round.presence[part.seat];
        self.expelled = presence.departure.or((now - part.moved > LONGEST_HOLD_UP).then_some(Departure::Lost));
        if self.expelled.is_some() {
            *presence = Presence { loaded: true, departure: self.expelled, ..Presence::default() };
            self.part = None;
        } else {
            *presence = Presence {
                ping_milliseconds: self.link.ping.as_millis() as u16,
                loaded: part.has_loaded(),
                lossy: self.link.lossy,
                silent: self.link.is_silent(),
                departure: None,
            };
        }
    }
}
