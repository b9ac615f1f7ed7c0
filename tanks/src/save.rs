//! `records.json`, and the folder of recordings beside it.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use shared::store::Stored;
use tanks_rules::Records;

const EXTENSION: &str = "tankrec";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    pub records: Records,
    /// Whether the first match's prompts have been seen.
    pub taught: bool,
    /// What was played last.
    pub arena: Option<String>,
    pub difficulty: Option<String>,
}

impl Stored for Save {
    const FILE: &'static str = "records.json";

    fn merge(&mut self, other: Self) {
        self.records.merge(other.records);
        self.taught |= other.taught;
    }
}

/// Every match is kept, in a file named for when it ended.
pub struct Recordings(PathBuf);

impl Recordings {
    pub fn new(data_dir: &Path) -> Self {
        Self(data_dir.join("recordings"))
    }

    /// The time now, in UTC, written so that it sorts and suits any file system.
    pub fn stamp() -> String {
        jiff::Timestamp::now().strftime("%Y-%m-%d_%H-%M-%S-%3f").to_string()
    }

    pub fn path(&self, stamp: &str) -> PathBuf {
        self.0.join(format!("{stamp}.{EXTENSION}"))
    }

    pub fn latest(&self) -> Option<PathBuf> {
        let files = self.0.read_dir().ok()?.flatten().map(|entry| entry.path());
        files.filter(|path| path.extension().is_some_and(|extension| extension == EXTENSION)).max()
    }
}
