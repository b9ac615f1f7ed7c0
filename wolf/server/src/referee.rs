//! Judging a post by flying its recording again. No number in it is believed.

use std::fmt::Display;
use std::ops::RangeInclusive;

use axum::http::StatusCode;
use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};
use shared::platform::today;
use shared::username;
use wolf_protocol::{Post, board_name, decimetres, is_open};
use wolf_rules::{Content, Pilot, RULES_VERSION, Recording};

use crate::database::entries::Entry;
use crate::error::Error;

const KEY_CHARS: RangeInclusive<usize> = 32..=128;

/// Takes the body of a post. The cheap checks come first.
pub fn judge(body: &[u8], allow_autopilot: bool) -> Result<Entry, Error> {
    let post: Post = serde_json::from_slice(body)
        .map_err(|error| Error::bad_request(format!("the body is not a score: {error}")))?;
    username::check(&post.username).map_err(Error::bad_request)?;
    if !KEY_CHARS.contains(&post.key.chars().count()) {
        return Err(Error::bad_request(format!("a key has {} to {} characters", KEY_CHARS.start(), KEY_CHARS.end())));
    }
    if post.replay.is_empty() {
        return Err(Error::bad_request("the recording is missing"));
    }
    let bytes = BASE64_STANDARD
        .decode(&post.replay)
        .map_err(|error| Error::bad_request(format!("the replay is not Base64: {error}")))?;
    let recording = Recording::from_bytes(&bytes)
        .map_err(|error| Error::bad_request(format!("the replay cannot be read: {error}")))?;

    let (content, board) = (Content::stock(), recording.setup.board);
    if recording.pilot != Pilot::Player && !allow_autopilot {
        return Err(unfair("an autopilot flew it"));
    }
    if !is_open(board, today()) {
        return Err(unfair(format!(
            "the daily challenge of {} is open only for 48 hours from its start",
            board_name(board)
        )));
    }
    // Other rules would make any set-up look wrong, and `verify` names them as the cause.
    if recording.rules.version == RULES_VERSION {
        recording.setup.check_ranked(&content).map_err(unfair)?;
    }
    let flight = recording.verify(&content).map_err(unfair)?;
    let reached = flight.distance_m();
    if decimetres(post.score) != decimetres(reached) {
        return Err(unfair(format!("the score claims {:?} m, and the recording reaches {reached:?} m", post.score)));
    }

    Ok(Entry {
        // Composed, so that an accent typed apart from its letter does not make another name.
        name: username::tidy(&post.username),
        key_hash: Sha256::digest(post.key).into(),
        board,
        decimetres: decimetres(reached),
        identity: flight.identity(),
        // Packed anew, so that what others download holds nothing that was tacked on.
        recording: recording.to_bytes().map_err(unfair)?,
    })
}

fn unfair(cause: impl Display) -> Error {
    Error::new(StatusCode::UNPROCESSABLE_ENTITY, format!("the flight does not count: {cause}"))
}
