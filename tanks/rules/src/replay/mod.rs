//! Recording a match, checking it, and watching it again.

mod packed;
mod puppets;
mod track;

use std::sync::Arc;

use shared::recording::{self, RecordingError, Unparsed};

use crate::battle::Battle;
use crate::content::Content;
use crate::input::Input;
use crate::setup::{Setup, SetupError};
use crate::summary::Summary;
use packed::Packed;
use puppets::Puppets;
use track::{Track, Tracker};

/// Names the parts of this game's recordings.
#[derive(Clone, Debug, PartialEq)]
pub struct Tanks;

impl recording::Game for Tanks {
    const SIGNATURE: &'static [u8; 8] = b"TANKSREC";
    const FORMAT: u8 = 2;
    type Setup = Setup;
    type Claim = Summary;
    type Track = Track;
    type Input = Box<[Packed]>;
    const RULES_VERSION: u32 = crate::RULES_VERSION;
    type Content = Content;
    type Round = Battle;
    type SetupError = SetupError;
    type Tracker = Tracker;
    type Actor = Puppets;

    fn start(content: &Arc<Content>, setup: &Setup) -> Result<Battle, SetupError> {
        Battle::new(content, setup)
    }

    fn step(battle: &mut Battle, packed: &Box<[Packed]>) {
        let inputs: [_; Setup::MAX_PLAYERS] =
            std::array::from_fn(|seat| packed.get(seat).copied().map(Input::from).unwrap_or_default());
        battle.step(&inputs);
    }

    fn hold(battle: &mut Battle) {
        battle.world.hold_still();
    }

    fn is_over(battle: &Battle) -> bool {
        battle.outcome().is_some()
    }

    fn origin(battle: &Battle) -> (&Content, &Setup) {
        (battle.content(), battle.setup())
    }

    fn claim(battle: &Battle) -> Summary {
        battle.summary()
    }

    fn data_hash(content: &Content, setup: &Setup, _: &Summary) -> u64 {
        content.data_hash(setup)
    }

    /// The second format's track ends with a list of boards, and an empty list is one zero.
    fn migrate(_from: u8, parts: &mut Unparsed) -> Result<(), RecordingError> {
        parts.track.push(0);
        Ok(())
    }
}

pub type Recording = recording::Recording<Tanks>;

/// Steps a battle, and keeps what a recording needs.
#[derive(Clone, Debug)]
pub struct Recorder(recording::Recorder<Tanks>);

impl Recorder {
    /// For a battle that has not begun.
    pub fn new(battle: &Battle, pilot: recording::Pilot) -> Self {
        Self(recording::Recorder::new(battle, pilot))
    }

    /// Call in place of [`Battle::step`].
    pub fn step(&mut self, battle: &mut Battle, inputs: &[Input]) {
        let packed = (0..battle.setup().people()).map(|seat| battle.admitted(inputs, seat).into()).collect();
        self.0.step(battle, packed);
    }

    /// The recording up to now.
    pub fn finish(&self, battle: &Battle) -> Recording {
        self.0.finish(battle)
    }
}

/// A recording being watched, with the battle that it moves. A clone is a bookmark to come back to.
#[derive(Clone, Debug)]
pub struct Playback(recording::Playback<Tanks>, Battle);

impl Playback {
    pub fn new(content: &Arc<Content>, recording: Recording) -> Result<Self, RecordingError> {
        recording::Playback::new(content, &recording).map(|(playback, battle)| Self(playback, battle))
    }

    pub fn step(&mut self) {
        self.0.step(&mut self.1);
    }

    pub fn battle(&self) -> &Battle {
        &self.1
    }

    pub fn length(&self) -> u32 {
        self.0.length()
    }

    pub fn finished(&self) -> bool {
        self.0.finished()
    }

    pub fn is_exact(&self) -> bool {
        self.0.is_exact()
    }
}
