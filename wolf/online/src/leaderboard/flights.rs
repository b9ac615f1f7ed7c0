//! The `flights` folder: the recordings of the player's best flights.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use shared::recording::{RecordingError, RulesId};
use wolf_rules::{Board, RULES_VERSION, Recording};

use shared::platform::{file, today};
use wolf_protocol::{TOP, board_name, decimetres, is_open, parse_board};

/// What a recording's file name says, so that the folder is listed without opening any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kept {
    pub board: Board,
    pub decimetres: i64,
    pub seed: u64,
    rules: RulesId,
}

impl Kept {
    pub(super) fn file_name(&self) -> String {
        let Self { board, decimetres, seed, rules } = *self;
        format!("{}_{decimetres}_{seed}_{}_{:x}.rec", board_name(board), rules.version, rules.data_hash)
    }

    fn parse(file_name: &str) -> Option<Self> {
        let parts: Vec<_> = file_name.strip_suffix(".rec")?.split('_').collect();
        let [board, decimetres, seed, version, hash] = parts[..] else { return None };
        let rules = RulesId { version: version.parse().ok()?, data_hash: u64::from_str_radix(hash, 16).ok()? };
        let kept = Self {
            board: parse_board(board).ok()?,
            decimetres: decimetres.parse().ok()?,
            seed: seed.parse().ok()?,
            rules,
        };
        (kept.file_name() == file_name).then_some(kept)
    }
}

/// It holds the ten longest flights, and the longest of each of the last ten daily challenges flown.
#[derive(Clone, Debug)]
pub struct Flights {
    folder: PathBuf,
}

impl Flights {
    /// Each generation of the save has a folder of its own.
    pub fn new(data_dir: &Path, generation: u32) -> Self {
        Self { folder: data_dir.join(if generation == 0 { "flights".into() } else { format!("flights-{generation}") }) }
    }

    /// Longest first.
    pub fn list(&self) -> Vec<Kept> {
        let mut kept: Vec<_> = file::list(&self.folder).filter_map(|name| Kept::parse(&name)).collect();
        kept.sort_by_key(|kept| (Reverse(kept.decimetres), kept.seed));
        kept
    }

    pub fn read(&self, kept: &Kept) -> Result<Recording, RecordingError> {
        Recording::read(&self.folder.join(kept.file_name()))
    }

    /// The longest flight on a board that can still be read.
    pub fn best(&self, board: Board) -> Option<Recording> {
        self.list().iter().filter(|kept| kept.board == board).find_map(|kept| self.read(kept).ok())
    }

    /// The longest flight on each board that a server with these rules can verify.
    pub(super) fn records(&self) -> Vec<Kept> {
        let all = self.list();
        all.iter().filter(|kept| kept.rules.version == RULES_VERSION && is_record(kept, &all)).copied().collect()
    }

    /// Stores a flight if it is among the best, and lets go of the one that it displaces. Says if it is a record.
    pub(super) fn keep(&self, recording: &Recording) -> Result<bool, RecordingError> {
        let (setup, decimetres) = (&recording.setup, decimetres(recording.claim.distance_m));
        let new = Kept { board: setup.board, decimetres, seed: setup.seed, rules: recording.rules };
        let mut all = self.list();
        if decimetres <= 0 || all.contains(&new) {
            return Ok(false);
        }
        all.insert(all.partition_point(|kept| kept.decimetres >= decimetres), new);
        if !is_worth_keeping(&new, &all) {
            return Ok(false);
        }
        recording.write(&self.folder.join(new.file_name()))?;
        for displaced in all.iter().filter(|kept| !is_worth_keeping(kept, &all)) {
            file::discard(&self.folder.join(displaced.file_name()));
        }
        Ok(is_record(&new, &all))
    }
}

/// Each version of the rules has its own, so that there is a flight to post after they change.
fn is_record(flight: &Kept, longest_first: &[Kept]) -> bool {
    longest_first.iter().find(|other| (other.board, other.rules.version) == (flight.board, flight.rules.version))
        == Some(flight)
}

fn is_worth_keeping(flight: &Kept, longest_first: &[Kept]) -> bool {
    let (is_record, others) = (|kept: &Kept| is_record(kept, longest_first), longest_first.iter());
    match flight.board {
        Board::AllTime => {
            is_record(flight) || others.filter(|other| other.board == flight.board).take(TOP).any(|top| top == flight)
        }
        Board::Daily(date) => {
            let later =
                others.filter(|other| matches!(other.board, Board::Daily(day) if day > date) && is_record(other));
            is_record(flight) && (is_open(flight.board, today()) || later.count() < TOP)
        }
    }
}
