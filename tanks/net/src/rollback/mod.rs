//! A match as one player sees it: ahead of what is certain, and corrected as the others' inputs come.

mod news;
mod session;
mod status;

use std::rc::Rc;

use ggrs::GgrsRequest;
use shared::TICKS_PER_SECOND;
use tanks_rules::{Battle, Event, Input, PilotKind, Recorder, Recording};

use crate::round::{AWAY, Departure, HOST, Round, Shared};
use crate::{Error, lock};
pub(crate) use news::News;
use session::{CHECK_TICKS, Rules, Session};
pub use status::{Slow, Status};

/// A guest's clock goes this much slower for each tick that it is ahead of the host's, up to a limit.
const EASING: f32 = 0.02;
const MOST_EASING: f32 = 0.25;
/// A shorter wait is not worth a word.
const NOTICED_SECONDS: f32 = 0.2;
const SLOW_FRAME_SECONDS: f32 = 0.1;

/// Drop it to go back to the lobby. A guest's tank then goes to a bot, and a host ends the match for all.
///
/// ```no_run
/// # fn frame(game: &mut tanks_net::Match, seconds: f32) -> Result<(), tanks_net::Error> {
/// game.pass(seconds)?;
/// while game.tick(|_battle| tanks_rules::Input::default()) {
///     println!("{}: {:?}", game.battle().tick(), game.events());
/// }
/// # Ok(())
/// # }
/// ```
pub struct Match {
    round: Shared,
    seat: usize,
    session: Session,
    predicted: Rc<Battle>,
    /// The same, unless that has ended on a guess: then this waits at the tick before.
    shown: Rc<Battle>,
    confirmed: Battle,
    recorder: Recorder,
    news: News,
    events: Vec<Event>,
    /// The ticks that are due.
    owed: f32,
    stalled_seconds: f32,
    frame_seconds: f32,
    out_of_step: bool,
}

impl Match {
    pub(crate) fn new(battle: Battle, round: Shared) -> Self {
        let (seat, shown) = (lock(&round).seat, Rc::new(battle.clone()));
        Self {
            round,
            seat,
            session: Session::new(seat, battle.setup().party.len()),
            predicted: shown.clone(),
            shown,
            recorder: Recorder::new(&battle, PilotKind::Player),
            confirmed: battle,
            news: News::default(),
            events: Vec::new(),
            owed: 0.0,
            stalled_seconds: 0.0,
            frame_seconds: 0.0,
            out_of_step: false,
        }
    }

    /// Says in the recording who plays, if it is not a person. Call it before the first tick.
    pub fn flown_by(&mut self, pilot: PilotKind) {
        self.recorder = Recorder::new(&self.confirmed, pilot);
    }

    /// Lets a frame's real time pass. The first call tells the others that this player is ready.
    /// When it is not called for half a second, a bot drives until it is.
    pub fn pass(&mut self, seconds: f32) -> Result<(), Error> {
        let seconds = seconds.min(AWAY.as_secs_f32());
        let ticks = seconds * TICKS_PER_SECOND as f32;
        if self.is_over() {
            self.owed += ticks;
            return Ok(());
        }
        if self.out_of_step {
            return Err(Error::Desync);
        }
        let shared = self.round.clone();
        let round = &mut *lock(&shared);
        (round.loaded, round.attended) = (true, true);
        self.confirm(round);
        // The host may leave as soon as everybody has the last inputs, and before they have played them.
        let has_more = self.confirmed.outcome().is_none() && (self.confirmed.tick() as usize) < round.certain();
        if let Some(error) = round.failure.as_ref().filter(|_| !has_more && !self.can_announce(round)) {
            return Err(error.clone());
        }
        if round.countdown().is_some() {
            return Ok(());
        }
        self.frame_seconds += (seconds - self.frame_seconds) / 10.0;
        self.stalled_seconds = if self.can_advance(round) { 0.0 } else { self.stalled_seconds + seconds };
        if round.inputs[self.seat].len() > self.session.tick() {
            // A bot has played this time already.
            self.owed = 0.0;
        } else {
            self.owed += ticks * (1.0 - (round.ahead * EASING).clamp(-MOST_EASING, MOST_EASING));
        }
        Ok(())
    }

    /// Plays a tick if one is due, and says whether it did. Then [`Match::events`] has what is new.
    /// `input` is this player's, and acts in that very tick.
    pub fn tick(&mut self, input: impl FnOnce(&Battle) -> Input) -> bool {
        self.events.clear();
        if self.is_over() {
            return self.linger(input);
        }
        if !self.announce() {
            let before = self.session.tick();
            while self.advance() {}
            if self.session.tick() == before && !(self.give(input) && self.advance()) {
                return false;
            }
        }
        self.events = self.news.tell(self.shown.tick());
        true
    }

    /// Adds this player's input to the round, if it is due and can be played.
    fn give(&mut self, input: impl FnOnce(&Battle) -> Input) -> bool {
        if self.owed < 1.0 {
            return false;
        }
        let mut round = lock(&self.round);
        if !self.can_advance(&round) {
            // Everybody waits, so there is nothing to make up afterwards.
            self.owed = 1.0;
            return false;
        }
        self.owed -= 1.0;
        round.attended = true;
        round.inputs[self.seat].push(input(&self.shown).limited());
        true
    }

    fn can_advance(&self, round: &Round) -> bool {
        self.session.tick() < round.room(self.seat)
    }

    /// Plays the next tick if this player's input for it is in the round, after any correction.
    fn advance(&mut self) -> bool {
        let shared = self.round.clone();
        let mut round = lock(&shared);
        if round.inputs[self.seat].len() <= self.session.tick() || !self.can_advance(&round) {
            return false;
        }
        let requests = self.session.advance(&mut round);
        for seat in self.session.out_of_step() {
            if self.seat == HOST {
                round.presence[seat].departure.get_or_insert(Departure::Desync);
            } else {
                (self.out_of_step, round.closed) = (true, Some(Some(Departure::Desync)));
            }
        }
        // The socket's thread does not wait for the rules.
        drop(round);
        requests.into_iter().for_each(|request| self.obey(request));
        self.confirm(&lock(&shared));
        true
    }

    fn obey(&mut self, request: GgrsRequest<Rules>) {
        match request {
            GgrsRequest::SaveGameState { cell, frame } => {
                let checksum = (frame as u32).is_multiple_of(CHECK_TICKS).then(|| self.predicted.state_hash().into());
                cell.save(frame, Some(self.predicted.clone()), checksum);
            }
            GgrsRequest::LoadGameState { cell, frame } => {
                self.predicted = cell.load().expect("it was saved");
                self.news.rewind(frame as u32);
            }
            GgrsRequest::AdvanceFrame { inputs } if self.predicted.outcome().is_none() => {
                let inputs: Vec<_> = inputs.into_iter().map(|(input, _)| input).collect();
                Rc::make_mut(&mut self.predicted).step(&inputs);
                if self.predicted.outcome().is_none() {
                    self.news.note(self.predicted.tick(), self.predicted.events());
                }
            }
            GgrsRequest::AdvanceFrame { .. } => {}
        }
        if self.predicted.outcome().is_none() {
            self.shown = self.predicted.clone();
        }
    }

    /// Records the ticks that can no longer change.
    fn confirm(&mut self, round: &Round) {
        for tick in self.confirmed.tick() as usize..round.certain().min(self.session.corrected()) {
            if self.confirmed.outcome().is_none() {
                let inputs: Vec<_> = round.inputs.iter().map(|inputs| inputs[tick]).collect();
                self.recorder.step(&mut self.confirmed, &inputs);
            }
        }
    }

    /// The host waits until every guest has the end too, and is then free to leave.
    fn can_announce(&self, round: &Round) -> bool {
        self.confirmed.outcome().is_some() && round.delivered >= self.confirmed.tick() as usize
    }

    /// Shows the end once it is certain.
    fn announce(&mut self) -> bool {
        let mut round = lock(&self.round);
        let is_due = self.can_announce(&round);
        if is_due {
            round.closed = Some(None);
            self.shown = Rc::new(self.confirmed.clone());
            self.news.note(self.confirmed.tick(), self.confirmed.events());
        }
        is_due
    }

    /// After the end the turret still turns, on this computer alone.
    fn linger(&mut self, input: impl FnOnce(&Battle) -> Input) -> bool {
        let is_due = self.owed >= 1.0;
        if is_due {
            self.owed -= 1.0;
            let mut inputs = vec![Input::default(); self.seat];
            inputs.push(input(&self.shown));
            Rc::make_mut(&mut self.shown).step(&inputs);
        }
        is_due
    }

    fn is_over(&self) -> bool {
        self.shown.outcome().is_some()
    }

    /// The battle to draw. It may be corrected later, but it has an outcome only when that is certain.
    pub fn battle(&self) -> &Battle {
        &self.shown
    }

    /// What the last tick and its correction brought that has not been shown. Use it in place of the battle's own.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// This player's seat, which is their tank's id.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// How far to draw between the tick before last and the last, from 0 to 1.
    pub fn blend(&self) -> f32 {
        let is_held = !self.is_over() && self.predicted.outcome().is_some();
        if is_held { 1.0 } else { self.owed.min(1.0) }
    }

    /// The seconds until the first tick. They begin to fall when everybody has loaded.
    pub fn countdown(&self) -> Option<f32> {
        lock(&self.round).countdown()
    }

    pub fn status(&self) -> Status {
        let stalled = self.stalled_seconds > NOTICED_SECONDS && !self.is_over();
        Status::of(&lock(&self.round), stalled, self.frame_seconds > SLOW_FRAME_SECONDS)
    }

    /// The battle as far as it is certain.
    pub fn confirmed(&self) -> &Battle {
        &self.confirmed
    }

    /// It has followed [`Match::confirmed`].
    pub fn recorder(&self) -> &Recorder {
        &self.recorder
    }

    pub fn recording(&self) -> Recording {
        self.recorder.finish(&self.confirmed)
    }
}

impl Drop for Match {
    fn drop(&mut self) {
        lock(&self.round).closed.get_or_insert(Some(Departure::Left));
    }
}
