//! Recording a round, checking it by playing it again, and watching it.
//!
//! A game implements [`Game`], and has [`Recorder`], [`Recording`] and [`Playback`] for it.

#[cfg(feature = "cli")]
mod commands;
mod file;
mod playback;
mod recorder;

use std::fmt::Debug;
use std::io;
use std::sync::Arc;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::TICKS_PER_SECOND;
pub use file::{MAX_BYTES, Recording, Unparsed};
pub use playback::{Actor, Playback};
pub use recorder::{Recorder, Tracker};

/// The longest recording: two hours.
pub const MAX_TICKS: u32 = 2 * 60 * 60 * TICKS_PER_SECOND;

/// Who gave the inputs. Files hold a pilot's number, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Pilot {
    /// A person.
    #[cfg_attr(feature = "cli", value(skip))]
    Player,
    /// The autopilot that does as little as it can.
    Idle,
    /// The autopilot that plays well.
    Expert,
    /// The autopilot that plays like someone in their first hour.
    Novice,
}

/// A game's rules, as a recording sees them.
pub trait Game: Clone + Debug + Sized {
    /// The first bytes of the file.
    const SIGNATURE: &'static [u8; 8];
    /// Rises when the set-up, the claim or the track changes shape, with a step in [`Game::migrate`].
    const FORMAT: u8 = 1;
    /// Rises with each change that moves a result.
    const RULES_VERSION: u32;

    /// The rules' data.
    type Content;
    /// The state of one round.
    type Round;
    /// What a round starts from.
    type Setup: Clone + Debug + Serialize + DeserializeOwned;
    /// Why a round cannot start.
    type SetupError: std::error::Error + Send + Sync + 'static;
    /// One tick of input, from every player.
    type Input: Clone + Debug + Serialize + DeserializeOwned;
    /// The result that a round has reached.
    type Claim: Clone + Debug + Serialize + DeserializeOwned;
    /// Enough to show a round without the rules.
    type Track: Clone + Debug + PartialEq + Serialize + DeserializeOwned;
    /// Samples the track.
    type Tracker: Tracker<Self>;
    /// Acts the track out.
    type Actor: Actor<Self>;

    /// A round at its first tick.
    fn start(content: &Arc<Self::Content>, setup: &Self::Setup) -> Result<Self::Round, Self::SetupError>;

    /// Plays one tick. It leaves the result of a round that is over as it is.
    fn step(round: &mut Self::Round, input: &Self::Input);

    /// Stands still for a tick, with no events: the recording has run out.
    fn hold(round: &mut Self::Round);

    /// Whether the round has ended.
    fn is_over(round: &Self::Round) -> bool;

    /// What the round started from.
    fn origin(round: &Self::Round) -> (&Self::Content, &Self::Setup);

    /// The result so far.
    fn claim(round: &Self::Round) -> Self::Claim;

    /// A hash of the data that a round with this set-up and result used, and of no other. Both may be a stranger's.
    fn data_hash(content: &Self::Content, setup: &Self::Setup, claim: &Self::Claim) -> u64;

    /// Turns the parts of a file of one format into those of the next.
    fn migrate(_from: u8, _parts: &mut Unparsed) -> Result<(), RecordingError> {
        Ok(())
    }
}

/// Which rules a round was played under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RulesId {
    /// See [`Game::RULES_VERSION`].
    pub version: u32,
    /// See [`Game::data_hash`].
    pub data_hash: u64,
}

/// Why a recording cannot be read, written or run again.
#[derive(Debug, thiserror::Error)]
pub enum RecordingError {
    /// The system refused, or the file is too large.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It does not start with this game's signature.
    #[error("it is not a recording of this game")]
    Foreign,
    /// Its format is not the one that this build reads.
    #[error("it is from a newer version of the game (recording format {0})")]
    Newer(u8),
    /// It is cut short or altered.
    #[error("the recording is damaged: {0}")]
    Damaged(String),
    /// It has more than [`MAX_TICKS`] inputs.
    #[error("the recording is longer than the limit of 2 hours")]
    TooLong,
    /// The rules' code has changed since.
    #[error("it was recorded under version {recorded} of the rules, and this is version {current}")]
    OtherRules {
        /// The version in the recording.
        recorded: u32,
        /// The version of this build.
        current: u32,
    },
    /// The rules' data differs.
    #[error("it was recorded with other content: the rules' data files differ")]
    OtherContent,
    /// No round can start from its set-up.
    #[error(transparent)]
    Setup(Box<dyn std::error::Error + Send + Sync>),
    /// Its inputs go on after the round's end.
    #[error("it has {inputs} ticks of input, and the round ends after {played}")]
    SurplusInput {
        /// The ticks in the recording.
        inputs: usize,
        /// The ticks in the round.
        played: usize,
    },
    /// Its claim is false. This holds the true figures that differ.
    #[error("it does not reach the result that it claims: its inputs reach {0}")]
    OtherResult(String),
    /// Its track is false.
    #[error("its track does not show the round that its inputs play")]
    OtherTrack,
}

impl RecordingError {
    /// [`RecordingError::Damaged`]. A parser quotes what it cannot read, and the file may be a stranger's.
    pub fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string().replace(char::is_control, "\u{fffd}"))
    }

    fn setup(cause: impl std::error::Error + Send + Sync + 'static) -> Self {
        Self::Setup(Box::new(cause))
    }
}
