//! Recording a flight, and checking a recording by flying it again.

use std::sync::Arc;

use shared::recording::{Game, Pilot, RecordingError};

use crate::content::Content;
use crate::flight::{Flight, Phase, Report, Summary};
use crate::input::Input;
use crate::setup::{Setup, SetupError};
use crate::track::Track;

/// This game's parts of a recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WolfGame;

impl Game for WolfGame {
    const SIGNATURE: &'static [u8; 8] = b"WOLFTOSS";
    type Setup = Setup;
    type Claim = Report;
    type Track = Track;
    type Input = Input;
}

/// Its inputs are `recording.inputs(content.rules_id())`; where that fails, its track can still be shown.
pub type Recording = shared::recording::Recording<WolfGame>;

/// Steps a flight, and keeps what a recording needs.
#[derive(Clone, Debug)]
pub struct Recorder {
    pilot: Pilot,
    inputs: Vec<Input>,
    track: Track,
}

impl Recorder {
    pub fn new(pilot: Pilot) -> Self {
        Self { pilot, inputs: Vec::new(), track: Track::default() }
    }

    /// Call in place of [`Flight::step`], from the flight's first tick.
    pub fn step(&mut self, flight: &mut Flight, input: Input) {
        // The aim counts only while aiming or steering, and a still one packs far smaller.
        let unaimed = flight.phase() == Phase::Flying && !input.hold;
        let input = if unaimed { Input { aim: 0, pull: 0, ..input } } else { input };
        let over = flight.phase() == Phase::Over;
        flight.step(input);
        if !over {
            self.inputs.push(input);
            self.track.follow(flight);
        }
    }

    /// The path so far.
    pub fn track(&self) -> &Track {
        &self.track
    }

    /// The recording up to now. A flight that is not over counts as stopped here.
    pub fn finish(&self, flight: &Flight) -> Recording {
        let mut track = self.track.clone();
        track.finish(flight);
        let rules = flight.content().rules_id();
        Recording::new(rules, self.pilot, flight.setup().clone(), &self.inputs, flight.report(), track)
    }
}

/// What the inputs of a recording really lead to.
#[derive(Clone, Debug, PartialEq)]
pub struct Verified {
    pub report: Report,
    pub summary: Summary,
    /// Sampled afresh: the recording's own may have been altered.
    pub track: Track,
    /// See [`Flight::identity`].
    pub identity: u64,
}

#[derive(Debug, thiserror::Error)]
pub enum VerifyError {
    #[error(transparent)]
    Recording(#[from] RecordingError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("it claims {claimed:?} m, and its inputs reach {reached:?} m")]
    OtherDistance { claimed: f64, reached: f64 },
    #[error("its inputs reach the distance that it claims, but not the rest of its result")]
    OtherResult,
}

/// Flies a recording again. The work is bounded by the recording's limit of two hours.
pub fn verify(recording: &Recording, content: &Arc<Content>) -> Result<Verified, VerifyError> {
    let inputs = recording.inputs(content.rules_id())?;
    let mut flight = Flight::new(Arc::clone(content), recording.setup.clone())?;
    let mut track = Track::default();
    for input in inputs {
        flight.step(input);
        track.follow(&flight);
        if flight.phase() == Phase::Over {
            break;
        }
    }
    track.finish(&flight);

    let (claim, report) = (&recording.claim, flight.report());
    if claim.distance_m != report.distance_m {
        return Err(VerifyError::OtherDistance { claimed: claim.distance_m, reached: report.distance_m });
    }
    if *claim != report {
        return Err(VerifyError::OtherResult);
    }
    Ok(Verified { report, summary: flight.summary(), track, identity: flight.identity() })
}
