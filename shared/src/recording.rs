//! The file that holds one round: how it was set up, every input, and a sampled track.
//!
//! It is eight bytes of signature, one of format version, and then a zlib stream. In the stream the set-up and the
//! claimed result are JSON, so that they can gain fields. The inputs stay packed until the rules are known to match,
//! so a recording made under other rules still opens, for its track.

use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{TICKS_PER_SECOND, file};

/// The largest recording file.
pub const MAX_BYTES: usize = 16 * file::MIB;
/// The longest recording: two hours.
pub const MAX_TICKS: u32 = 2 * 60 * 60 * TICKS_PER_SECOND;

const MAX_UNPACKED_BYTES: usize = 2 * MAX_BYTES;
const FORMAT: u8 = 1;
const COMPRESSION_LEVEL: u8 = 4;

/// Who gave the inputs.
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
}

/// A game's own parts of a recording.
pub trait Game {
    /// The first bytes of the file.
    const SIGNATURE: &'static [u8; 8];
    /// What the round started from.
    type Setup: Serialize + DeserializeOwned;
    /// The result that the round reached.
    type Claim: Serialize + DeserializeOwned;
    /// Enough to show the round without the rules. Changing its shape needs a new format version.
    type Track: Serialize + DeserializeOwned;
    /// One tick of input.
    type Input: Serialize + DeserializeOwned;
}

/// Which rules a round was played under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RulesId {
    /// Rises with each change of code that moves a result.
    pub version: u32,
    /// A hash of the rules' data.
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
}

fn damaged(cause: impl ToString) -> RecordingError {
    RecordingError::Damaged(cause.to_string())
}

/// One recorded round.
#[derive(Clone, Debug, PartialEq)]
pub struct Recording<G: Game> {
    /// The rules that it was played under.
    pub rules: RulesId,
    /// Who played.
    pub pilot: Pilot,
    /// What it started from.
    pub setup: G::Setup,
    /// What it says it reached. Only running the inputs again shows that it did.
    pub claim: G::Claim,
    /// What happened, sampled.
    pub track: G::Track,
    packed_inputs: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Body<'a, Track> {
    rules: RulesId,
    pilot: Pilot,
    setup: &'a str,
    claim: &'a str,
    packed_inputs: &'a [u8],
    track: Track,
}

impl<G: Game> Recording<G> {
    /// Puts a finished round together.
    pub fn new(
        rules: RulesId,
        pilot: Pilot,
        setup: G::Setup,
        inputs: &[G::Input],
        claim: G::Claim,
        track: G::Track,
    ) -> Self {
        let packed_inputs = postcard::to_stdvec(inputs).expect("inputs are plain integers");
        Self { rules, pilot, setup, claim, track, packed_inputs }
    }

    /// The inputs, one for each tick, if they mean the same under the `current` rules.
    pub fn inputs(&self, current: RulesId) -> Result<Vec<G::Input>, RecordingError> {
        if self.rules.version != current.version {
            return Err(RecordingError::OtherRules { recorded: self.rules.version, current: current.version });
        }
        if self.rules.data_hash != current.data_hash {
            return Err(RecordingError::OtherContent);
        }
        postcard::from_bytes(&self.packed_inputs).map_err(damaged)
    }

    /// The bytes of the file.
    pub fn to_bytes(&self) -> Result<Vec<u8>, RecordingError> {
        check_length(&self.packed_inputs)?;
        let body = postcard::to_stdvec(&Body {
            rules: self.rules,
            pilot: self.pilot,
            setup: &serde_json::to_string(&self.setup).map_err(damaged)?,
            claim: &serde_json::to_string(&self.claim).map_err(damaged)?,
            packed_inputs: &self.packed_inputs,
            track: &self.track,
        });
        let body = body.map_err(damaged)?;
        file::within(body.len(), MAX_UNPACKED_BYTES)?;
        let stream = miniz_oxide::deflate::compress_to_vec_zlib(&body, COMPRESSION_LEVEL);
        let bytes = [G::SIGNATURE.as_slice(), &[FORMAT], &stream].concat();
        file::within(bytes.len(), MAX_BYTES)?;
        Ok(bytes)
    }

    /// Parses the bytes of a file, from any source.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordingError> {
        file::within(bytes.len(), MAX_BYTES)?;
        let stream = match bytes.strip_prefix(G::SIGNATURE) {
            Some([FORMAT, stream @ ..]) => stream,
            Some(&[format, ..]) if format > FORMAT => return Err(RecordingError::Newer(format)),
            _ => return Err(RecordingError::Foreign),
        };
        let body =
            miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(stream, MAX_UNPACKED_BYTES).map_err(damaged)?;
        let body: Body<G::Track> = postcard::from_bytes(&body).map_err(damaged)?;
        check_length(body.packed_inputs)?;
        Ok(Self {
            rules: body.rules,
            pilot: body.pilot,
            setup: from_json(body.setup)?,
            claim: from_json(body.claim)?,
            track: body.track,
            packed_inputs: body.packed_inputs.to_vec(),
        })
    }

    /// Reads a file.
    pub fn read(path: &Path) -> Result<Self, RecordingError> {
        Self::from_bytes(&file::read(path, MAX_BYTES)?)
    }

    /// Writes a file atomically.
    pub fn write(&self, path: &Path) -> Result<(), RecordingError> {
        Ok(file::write(path, &self.to_bytes()?)?)
    }
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, RecordingError> {
    file::within(text.len(), file::MAX_TEXT_BYTES)?;
    // serde quotes unknown names as they are, and the file may be a stranger's.
    serde_json::from_str(text).map_err(|error| damaged(error.to_string().replace(char::is_control, "\u{fffd}")))
}

/// A packed sequence starts with its length, whatever the shape of its items.
fn check_length(packed_inputs: &[u8]) -> Result<(), RecordingError> {
    let ticks: u64 = postcard::from_bytes(packed_inputs).map_err(damaged)?;
    if ticks > u64::from(MAX_TICKS) { Err(RecordingError::TooLong) } else { Ok(()) }
}
