//! Recording a match, checking it, and watching it again.

use std::sync::Arc;

use shared::recording::{self, RecordingError};

use crate::battle::Cast;
use crate::track::{SAMPLE_TICKS, Track, Tracker};
use crate::{Battle, Content, Input, Outcome, Setup, SetupError, Summary};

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
    type Actor = Puppeteer;

    fn start(content: &Arc<Content>, setup: &Setup) -> Result<Battle, SetupError> {
        Battle::new(content, setup)
    }

    fn step(battle: &mut Battle, input: &Input) {
        battle.step(*input);
    }

    fn hold(battle: &mut Battle) {
        battle.begin_tick();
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

    fn data_hash(content: &Content, _: &Setup, _: &Summary) -> u64 {
        content.rules_id().data_hash
    }
}

pub type Recording = recording::Recording<Tanks>;
pub type Recorder = recording::Recorder<Tanks>;

/// Plays a recording's inputs again, and returns the result if it is the one claimed.
pub fn verify(recording: &Recording, content: &Arc<Content>) -> Result<Summary, RecordingError> {
    Ok(recording.verify(content)?.summary())
}

#[derive(Clone, Debug)]
pub struct Puppeteer {
    track: Arc<Track>,
    cast: Cast,
    outcome: Option<Outcome>,
    length: u32,
}

impl recording::Actor<Tanks> for Puppeteer {
    fn new(content: &Arc<Content>, recording: &Recording) -> Result<(Self, Battle), SetupError> {
        let (mut setup, claim, track) = (recording.setup.clone(), &recording.claim, Arc::new(recording.track.clone()));
        // The arena or the difficulty may have come from a mod that is not here.
        if content.arena(&setup.arena).is_err() {
            setup.arena = Setup::default().arena;
        }
        if content.difficulty(&setup.difficulty).is_err() {
            setup.difficulty = Setup::default().difficulty;
        }
        let mut battle = Battle::new(content, &setup)?;
        let length =
            claim.ticks.min(track.samples.len().saturating_sub(1) as u32 * SAMPLE_TICKS).min(battle.ticks_left());
        let cast = battle.begin_puppet_show(&track);
        Ok((Self { track, cast, outcome: claim.outcome, length }, battle))
    }

    fn length(&self) -> u32 {
        self.length
    }

    fn step(&mut self, battle: &mut Battle, tick: u32) {
        battle.step_puppets(&self.track, &mut self.cast, self.outcome.filter(|_| tick == self.length));
    }
}

/// A recording being watched. A clone is a bookmark to come back to.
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
