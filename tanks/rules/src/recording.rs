//! Recording a match, checking it, and watching it again.

use std::sync::Arc;

use shared::recording::{self, RecordingError};

use crate::battle::Cast;
use crate::track::{SAMPLE_TICKS, Track, Tracker};
use crate::{Battle, Content, Input, Outcome, PilotKind, Setup, SetupError, Summary};

/// Names the parts of this game's recordings.
#[derive(Clone, Debug, PartialEq)]
pub struct Tanks;

impl recording::Game for Tanks {
    const SIGNATURE: &'static [u8; 8] = b"TANKSREC";
    type Setup = Setup;
    type Claim = Summary;
    type Track = Track;
    type Input = Input;
}

pub type Recording = recording::Recording<Tanks>;

#[derive(Clone, Debug)]
pub struct Recorder {
    pilot: PilotKind,
    inputs: Vec<Input>,
    tracker: Tracker,
}

impl Recorder {
    /// For a battle that has not begun.
    pub fn new(battle: &Battle, pilot: PilotKind) -> Self {
        Self { pilot, inputs: Vec::with_capacity(battle.ticks_left() as usize), tracker: Tracker::new(battle) }
    }

    /// Steps the battle. What comes after its end is not recorded.
    pub fn step(&mut self, battle: &mut Battle, input: Input) {
        let running = battle.outcome().is_none();
        battle.step(input);
        if running {
            self.inputs.push(input);
            self.tracker.watch(battle);
        }
    }

    /// The recording so far.
    pub fn finish(&self, battle: &Battle) -> Recording {
        let (rules, track) = (battle.content().rules_id(), self.tracker.clone().finish(battle));
        Recording::new(rules, self.pilot, battle.setup().clone(), &self.inputs, battle.summary(), track)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum VerifyError {
    #[error(transparent)]
    Recording(#[from] RecordingError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("it has {inputs} ticks of input, and the match ends after {played}")]
    SurplusInput { inputs: usize, played: u32 },
    #[error("it does not reach the result that it claims: its inputs give another {0}")]
    OtherResult(&'static str),
    #[error("its track does not show the match that its inputs play")]
    OtherTrack,
}

/// Plays a recording's inputs again, and returns the result if it is the one claimed.
pub fn verify(recording: &Recording, content: &Arc<Content>) -> Result<Summary, VerifyError> {
    let inputs = recording.inputs(content.rules_id())?;
    let mut battle = Battle::new(content, &recording.setup)?;
    let mut tracker = Tracker::new(&battle);
    for &input in &inputs {
        if battle.outcome().is_some() {
            return Err(VerifyError::SurplusInput { inputs: inputs.len(), played: battle.tick() });
        }
        battle.step(input);
        tracker.watch(&battle);
    }
    let (reached, claim) = (battle.summary(), &recording.claim);
    let differences = [
        ("seed", reached.seed != claim.seed),
        ("outcome", reached.outcome != claim.outcome),
        ("score", reached.score != claim.score),
        ("number of kills", reached.kills != claim.kills),
        ("length", reached.ticks != claim.ticks),
        ("final state", reached.state_hash != claim.state_hash),
    ];
    match differences.into_iter().find(|&(_, differs)| differs) {
        Some((what, _)) => Err(VerifyError::OtherResult(what)),
        None if tracker.finish(&battle) != recording.track => Err(VerifyError::OtherTrack),
        None => Ok(reached),
    }
}

#[derive(Clone, Debug)]
enum Script {
    Inputs(Arc<[Input]>),
    Track { track: Arc<Track>, cast: Cast, outcome: Option<Outcome> },
}

/// A recording being watched. A clone is a bookmark to come back to.
#[derive(Clone, Debug)]
pub struct Playback {
    battle: Battle,
    script: Script,
    length: u32,
}

impl Playback {
    /// Plays the inputs where the rules are the same, and otherwise acts out the track.
    pub fn new(content: &Arc<Content>, recording: Recording) -> Result<Self, VerifyError> {
        match recording.inputs(content.rules_id()) {
            Ok(inputs) => {
                let battle = Battle::new(content, &recording.setup)?;
                Ok(Self { battle, length: inputs.len() as u32, script: Script::Inputs(inputs.into()) })
            }
            Err(RecordingError::OtherRules { .. } | RecordingError::OtherContent) => Self::of_track(content, recording),
            Err(error) => Err(error.into()),
        }
    }

    fn of_track(content: &Arc<Content>, recording: Recording) -> Result<Self, VerifyError> {
        let Recording { mut setup, claim, track, .. } = recording;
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
        Ok(Self { battle, length, script: Script::Track { track: Arc::new(track), cast, outcome: claim.outcome } })
    }

    /// Plays one tick. Past the end it holds the last moment, with no events.
    pub fn step(&mut self) {
        let (tick, finished) = (self.battle.tick(), self.finished());
        match &mut self.script {
            _ if finished => self.battle.begin_tick(),
            Script::Inputs(inputs) => self.battle.step(inputs[tick as usize]),
            Script::Track { track, cast, outcome } => {
                self.battle.step_puppets(track, cast, outcome.filter(|_| tick + 1 == self.length));
            }
        }
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// In ticks.
    pub fn length(&self) -> u32 {
        self.length
    }

    pub fn finished(&self) -> bool {
        self.battle.tick() >= self.length || self.battle.outcome().is_some()
    }

    /// False where the rules have changed, and the tanks only follow the sampled track.
    pub fn is_exact(&self) -> bool {
        matches!(self.script, Script::Inputs(_))
    }
}
