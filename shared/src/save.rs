//! Toss the Wolf's `savegame.save`.

use std::path::Path;

use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};

use crate::store::{self, StoreError, Stored};
use crate::username;

/// The fields of a save that a tool has no type for. They are written back as they were read.
pub type OtherFields = serde_json::Map<String, serde_json::Value>;

/// What a save holds besides the record and the name. Every field needs a default.
pub trait Progress: Serialize + DeserializeOwned + Default {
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
        self.beat_record(other.personal_best);
        if self.username.is_empty() {
            self.username = other.username;
        }
        self.progress.merge(other.progress);
    }

    fn check(&self) -> Result<(), String> {
        if self.personal_best < 0.0 {
            return Err(format!("personal_best is {}, and cannot be below 0", self.personal_best));
        }
        if self.username.is_empty() {
            return Ok(());
        }
        username::check(&self.username).map_err(|error| format!("username: {error}"))
    }
}

/// Reads a save and changes nothing. No file means a record of 0.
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
    Ok(store::read(path)?.unwrap_or_default())
}
