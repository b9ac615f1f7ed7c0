//! Toss the Wolf's `savegame.save`.

use std::path::Path;

use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};

use crate::store::{self, Cause, StoreError, Stored};
use crate::username::{self, NameError};

/// The fields of a save that a tool has no type for. They are written back as they were read.
pub type OtherFields = serde_json::Map<String, serde_json::Value>;

/// What a save holds besides the record and the name. Every field needs a default.
pub trait Progress: Serialize + DeserializeOwned + Default + Clone {
    /// Takes in whatever `other` holds that must not be lost.
    fn merge(&mut self, other: Self);
}

impl Progress for OtherFields {
    fn merge(&mut self, other: Self) {
        for (key, value) in other {
            self.entry(key).or_insert(value);
        }
    }
}

/// A player's save.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Save<P = OtherFields> {
    /// The longest flight, in metres.
    pub personal_best: f64,
    /// Empty until the game has made one up.
    #[serde(default, deserialize_with = "tidy_name")]
    pub username: String,
    /// How often the player has started afresh, which resets all but the name.
    #[serde(default)]
    pub generation: u32,
    /// Coins, purchases and the rest, at the top level of the file.
    #[serde(flatten)]
    pub progress: P,
}

fn tidy_name<'de, D: Deserializer<'de>>(json: D) -> Result<String, D::Error> {
    String::deserialize(json).map(|name| username::tidy(&name))
}

impl<P> Save<P> {
    /// Raises the record if `metres` is strictly longer, and says whether it did.
    ///
    /// ```
    /// let mut save: shared::save::Save = Default::default();
    /// assert!(save.beat_record(120.5));
    /// assert!(!save.beat_record(120.5));
    /// ```
    pub fn beat_record(&mut self, metres: f64) -> bool {
        let beaten = metres > self.personal_best;
        if beaten {
            self.personal_best = metres;
        }
        beaten
    }
}

impl<P: Progress> Stored for Save<P> {
    const FILE: &'static str = "savegame.save";

    fn merge(&mut self, other: Self) {
        if self.username.is_empty() {
            self.username = other.username;
        }
        if other.generation > self.generation {
            (self.generation, self.personal_best, self.progress) =
                (other.generation, other.personal_best, other.progress);
        } else if other.generation == self.generation {
            self.beat_record(other.personal_best);
            self.progress.merge(other.progress);
        }
    }

    fn check(&self) -> Result<(), String> {
        if self.personal_best < 0.0 {
            return Err(format!("{} is below 0", self.personal_best));
        }
        match username::check(&self.username) {
            // There may be none yet, and 0.1.0 took a vowel sign for a letter.
            Ok(()) | Err(NameError::Empty) => Ok(()),
            Err(error) => Err(error.to_string()),
        }
    }

    fn generation(&mut self) -> Option<&mut u32> {
        Some(&mut self.generation)
    }
}

/// Reads a save and changes nothing. No file means a record of 0, and a name that cannot be used reads as none.
///
/// ```
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("savegame.save");
/// assert_eq!(shared::save::read(&path)?.personal_best, 0.0);
///
/// std::fs::write(&path, r#"{"personal_best": 123.4, "username": "PoteznyKibel99"}"#)?;
/// let save = shared::save::read(&path)?;
/// assert_eq!((save.username.as_str(), save.personal_best), ("PoteznyKibel99", 123.4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read(path: &Path) -> Result<Save, StoreError> {
    let is_name = |cause: &Cause| matches!(cause, Cause::OddFields(odd) if odd.len() == 1 && odd[0].0 == "username");
    let (save, trouble) = store::salvage(path, crate::file::read_text(path));
    trouble.filter(|trouble| !is_name(&trouble.cause)).map_or(Ok(save.unwrap_or_default()), Err)
}
