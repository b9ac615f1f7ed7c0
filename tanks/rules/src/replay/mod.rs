//! Recording a match, checking it, and watching it again.

mod puppets;
mod track;

use std::sync::Arc;

use shared::recording::{self, RecordingError};

use crate::battle::Battle;
use crate::content::Content;
use crate::input::Input;
use crate::setup::{Setup, SetupError};
use crate::summary::Summary;
use puppets::Puppets;
use track::{Track, Tracker};

/// Names the parts of this game's recordings.
#[derive(Clone, Debug, PartialEq)]
pub struct Tanks;

impl recording::Game for Tanks {
    const SIGNATURE: &'static [u8; 8] = b"TANKSREC";
    type Setup = Setup;
    type Claim = Summary;
    type Track = Track;
    type Input = Input;
    const RULES_VERSION: u32 = crate::RULES_VERSION;
    type Content = Content;
    type Round = Battle;
    type SetupError = SetupError;
    type Tracker = Tracker;
    type Actor = Puppets;

    fn start(content: &Arc<Content>, setup: &Setup) -> Result<Battle, SetupError> {
        Battle::new(content, setup)
    }

    fn step(battle: &mut Battle, input: &Input) {
        battle.step(&[*input]);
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
}

pub type Recording = recording::Recording<Tanks>;
pub type Recorder = recording::Recorder<Tanks>;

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
