//! `records.json`, and the folder of recordings beside it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};
use shared::platform::{STAMP_FORMAT, file};
use shared::store::{Migration, Stored};
use tanks_rules::{Content, Gadget, Records, Setup};

const EXTENSION: &str = ".tankrec";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    pub records: Records,
    /// Stands for all the prompts of the first release, which did not name them.
    pub taught: bool,
    /// The prompts that have been followed.
    pub learnt: BTreeSet<String>,
    /// What was played last.
    pub arena: Option<String>,
    pub difficulty: Option<String>,
    pub gadget: Option<Gadget>,
    pub tank: Option<String>,
    pub paint: Option<String>,
    /// On a network, and the address that was joined last.
    pub name: Option<String>,
    pub address: Option<String>,
    /// How often the player has started afresh.
    pub generation: u32,
}

impl Save {
    pub fn remember_equipment(&mut self, setup: &Setup) {
        (self.gadget, self.tank, self.paint) = (Some(setup.gadget), Some(setup.tank.clone()), setup.paint.clone());
    }

    /// Whether a set-up's tank and gadget are unlocked. A gadget that was chosen before it needed stars is kept.
    pub fn has_earned(&self, content: &Content, setup: &Setup) -> bool {
        let stars = self.records.stars();
        content.tank(&setup.tank).is_ok_and(|model| model.stars() <= stars)
            && (content.gadget_stars(setup.gadget) <= stars || self.gadget == Some(setup.gadget))
    }
}

impl Stored for Save {
    const FILE: &'static str = "records.json";
    /// Format 2 only adds the campaign, but its number keeps the first release from writing the file without it.
    const MIGRATIONS: &'static [Migration] = &[|_| ()];

    fn merge(&mut self, other: Self) {
        if other.generation > self.generation {
            *self = other;
        } else if other.generation == self.generation {
            self.records.merge(other.records);
            self.taught |= other.taught;
            self.learnt.extend(other.learnt);
        }
    }

    fn generation(&mut self) -> Option<&mut u32> {
        Some(&mut self.generation)
    }
}

/// Every match is kept, in a file named for when it ended.
pub struct Recordings(PathBuf);

impl Recordings {
    pub fn new(data_dir: &Path) -> Self {
        Self(data_dir.join("recordings"))
    }

    pub fn path(&self, stamp: &str) -> PathBuf {
        self.0.join(format!("{stamp}{EXTENSION}"))
    }

    /// A file that the player has named is not one of the game's matches.
    pub fn latest(&self) -> Option<PathBuf> {
        let stamps = file::list(&self.0).filter_map(|name| Some(name.strip_suffix(EXTENSION)?.to_owned()));
        stamps.filter(|stamp| DateTime::strptime(STAMP_FORMAT, stamp).is_ok()).max().map(|stamp| self.path(&stamp))
    }
}

#[cfg(test)]
mod tests {
    use shared::platform::time_stamp;
    use shared::store::{Cause, Store};

    use super::*;

    #[test]
    fn the_last_match_is_the_latest_that_the_game_named() {
        let (folder, now) = (tempfile::tempdir().unwrap(), time_stamp());
        let recordings = Recordings::new(folder.path());
        for name in ["best", &now, "2020-01-01_00-00-00-000", "9 lives"] {
            file::write(&recordings.path(name), b"").unwrap();
        }
        assert_eq!(recordings.latest(), Some(recordings.path(&now)));
    }

    #[test]
    fn records_outlast_an_odd_field_and_a_deleted_file_but_not_a_fresh_start() {
        let (folder, first) = (tempfile::tempdir().unwrap(), include_str!("../tests/samples/records-v1.json"));
        let (path, open) = (folder.path().join(Save::FILE), || Store::<Save>::open(folder.path()));
        let kept: Save = shared::store::from_json(first).unwrap();
        file::write(&path, first.replace(r#""medals": ["#, r#""medals": [7, "#).as_bytes()).unwrap();
        let (mut second_copy, trouble) = open();
        assert!(matches!(trouble.unwrap().cause, Cause::OddFields(odd) if odd[0].0 == "records.medals"));
        assert_eq!(*second_copy.get(), kept);

        file::discard(&path);
        let (mut store, trouble) = open();
        assert!(matches!(trouble.unwrap().cause, Cause::Missing) && *store.get() == kept);
        store.start_afresh().unwrap();
        second_copy.update(|_| ()).unwrap();
        assert_eq!(*open().0.get(), Save { generation: 1, ..Save::default() });
    }
}
