//! The file that holds one round: how it was set up, every input, and a sampled track.
//!
//! It is eight bytes of signature, one of format version, and then a zlib stream. In the stream the set-up and the
//! claimed result are JSON, so that they can gain fields. The inputs stay packed until the rules are known to match,
//! so a recording made under other rules still opens, for its track.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Game, MAX_TICKS, Pilot, RecordingError, RulesId};
use crate::file;

/// The largest recording file.
pub const MAX_BYTES: usize = 16 * file::MIB;

const MAX_UNPACKED_BYTES: usize = 2 * MAX_BYTES;
const COMPRESSION_LEVEL: u8 = 4;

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

/// The parts of a file whose shape is the game's own, before they are parsed.
#[derive(Debug)]
pub struct Unparsed {
    /// JSON.
    pub setup: String,
    /// JSON.
    pub claim: String,
    /// Packed by postcard.
    pub track: Vec<u8>,
}

/// What comes before the track.
#[derive(Serialize, Deserialize)]
struct Head<'a> {
    rules: RulesId,
    pilot: Pilot,
    setup: &'a str,
    claim: &'a str,
    packed_inputs: &'a [u8],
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

    /// The inputs, one for each tick, if they mean the same under today's rules and this content.
    pub fn inputs(&self, content: &G::Content) -> Result<Vec<G::Input>, RecordingError> {
        if self.rules.version != G::RULES_VERSION {
            return Err(RecordingError::OtherRules { recorded: self.rules.version, current: G::RULES_VERSION });
        }
        if self.rules.data_hash != G::data_hash(content, &self.setup, &self.claim) {
            return Err(RecordingError::OtherContent);
        }
        match postcard::take_from_bytes(&self.packed_inputs).map_err(RecordingError::damaged)? {
            (inputs, []) => Ok(inputs),
            _ => Err(RecordingError::damaged("something follows its inputs")),
        }
    }

    /// The bytes of the file.
    pub fn to_bytes(&self) -> Result<Vec<u8>, RecordingError> {
        check_length(&self.packed_inputs)?;
        let head = Head {
            rules: self.rules,
            pilot: self.pilot,
            setup: &serde_json::to_string(&self.setup).map_err(RecordingError::damaged)?,
            claim: &serde_json::to_string(&self.claim).map_err(RecordingError::damaged)?,
            packed_inputs: &self.packed_inputs,
        };
        let body = postcard::to_stdvec(&(head, &self.track)).map_err(RecordingError::damaged)?;
        file::within(body.len(), MAX_UNPACKED_BYTES)?;
        let stream = miniz_oxide::deflate::compress_to_vec_zlib(&body, COMPRESSION_LEVEL);
        let bytes = [G::SIGNATURE.as_slice(), &[G::FORMAT], &stream].concat();
        file::within(bytes.len(), MAX_BYTES)?;
        Ok(bytes)
    }

    /// Parses the bytes of a file, from any source.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordingError> {
        file::within(bytes.len(), MAX_BYTES)?;
        let (format, stream) = match bytes.strip_prefix(G::SIGNATURE) {
            Some(&[format, ..]) if format > G::FORMAT => return Err(RecordingError::Newer(format)),
            Some([format @ (1..), stream @ ..]) => (*format, stream),
            _ => return Err(RecordingError::Foreign),
        };
        let body = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(stream, MAX_UNPACKED_BYTES)
            .map_err(RecordingError::damaged)?;
        let (head, track): (Head, _) = postcard::take_from_bytes(&body).map_err(RecordingError::damaged)?;
        check_length(head.packed_inputs)?;
        file::within(head.setup.len().max(head.claim.len()), file::MAX_TEXT_BYTES)?;
        let mut parts = Unparsed { setup: head.setup.to_owned(), claim: head.claim.to_owned(), track: track.to_vec() };
        (format..G::FORMAT).try_for_each(|from| G::migrate(from, &mut parts))?;
        Ok(Self {
            rules: head.rules,
            pilot: head.pilot,
            setup: serde_json::from_str(&parts.setup).map_err(RecordingError::damaged)?,
            claim: serde_json::from_str(&parts.claim).map_err(RecordingError::damaged)?,
            track: postcard::from_bytes(&parts.track).map_err(RecordingError::damaged)?,
            packed_inputs: head.packed_inputs.to_vec(),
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

/// A packed sequence starts with its length, whatever the shape of its items.
fn check_length(packed_inputs: &[u8]) -> Result<(), RecordingError> {
    let ticks: u64 = postcard::from_bytes(packed_inputs).map_err(RecordingError::damaged)?;
    if ticks > u64::from(MAX_TICKS) { Err(RecordingError::TooLong) } else { Ok(()) }
}
