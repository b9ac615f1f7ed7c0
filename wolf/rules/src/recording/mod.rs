//! This game's part in a recording.

mod actor;
mod data_hash;
mod track;

use std::sync::Arc;

use shared::recording::Game;

pub use track::{Track, TrackHit, TrackPoint};

use crate::content::Content;
use crate::flight::{Flight, Phase, Report};
use crate::input::Input;
use crate::setup::{Setup, SetupError};

/// Rises with every change of the code, or of the built-in data, that moves a recorded flight.
pub const RULES_VERSION: u32 = 5;

pub type Playback = shared::recording::Playback<WolfGame>;
pub type Recorder = shared::recording::Recorder<WolfGame>;
pub type Recording = shared::recording::Recording<WolfGame>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WolfGame;

impl Game for WolfGame {
    const SIGNATURE: &'static [u8; 8] = b"WOLFTOSS";
    const RULES_VERSION: u32 = RULES_VERSION;
    type Content = Content;
    type Round = Flight;
    type Setup = Setup;
    type SetupError = SetupError;
    type Input = Input;
    type Claim = Report;
    type Track = Track;
    type Tracker = Track;
    type Actor = actor::TrackActor;

    fn start(content: &Arc<Content>, setup: &Setup) -> Result<Flight, SetupError> {
        Flight::new(Arc::clone(content), setup.clone())
    }

    fn step(flight: &mut Flight, input: &Input) {
        flight.step(*input);
    }

    fn hold(flight: &mut Flight) {
        flight.stop();
        flight.step(Input::default());
    }

    fn is_over(flight: &Flight) -> bool {
        flight.phase() == Phase::Over
    }

    fn origin(flight: &Flight) -> (&Content, &Setup) {
        (flight.content(), flight.setup())
    }

    fn claim(flight: &Flight) -> Report {
        flight.report()
    }

    fn data_hash(content: &Content, setup: &Setup, claim: &Report) -> u64 {
        data_hash::of(content, setup, claim)
    }
}
