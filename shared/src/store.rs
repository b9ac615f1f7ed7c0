//! A versioned JSON file that a kill, a full disk or a second copy of the game cannot spoil.
//!
//! Beside `NAME` stand `NAME.lock`, and `NAME.v1.backup`, the last good copy in that version of the format.
//! While `NAME` cannot be read it is left alone and changes go to `NAME.interim`, which is merged back once
//! `NAME` has been mended or removed.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::file;

/// A value that lives in a [`Store`].
pub trait Stored: Serialize + DeserializeOwned + Default {
    /// The file's name in the data folder.
    const FILE: &'static str;
    /// The format that this build writes. A file with no `version` is of the first.
    const VERSION: u32 = 1;

    /// Takes in whatever `other` holds that must not be lost. Where only one can stand, `self` wins.
    fn merge(&mut self, other: Self);

    /// Names what is wrong with a value that parsed but makes no sense.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }
}

/// Why a file could not be read or written.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct StoreError {
    /// The file.
    pub path: PathBuf,
    /// What is wrong with it.
    pub cause: Cause,
    /// Whether [`Store::open`] found a good copy to go on from.
    pub recovered: bool,
}

/// The reason in a [`StoreError`].
#[derive(Debug, thiserror::Error)]
pub enum Cause {
    /// The system refused, or the file is too large or is not text.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The text is not JSON of the right shape.
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    /// A value is out of range.
    #[error("{0}")]
    Invalid(String),
    /// A later version of the game wrote it, in this format.
    #[error("it is from a newer version of the game (format {0})")]
    Newer(u32),
}

#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct Stamp {
    version: Option<u32>,
}

/// Parses the text of a stored file.
pub fn from_json<T: Stored>(text: &str) -> Result<T, Cause> {
    let Stamp { version } = serde_json::from_str(text)?;
    if let Some(newer) = version.filter(|&version| version > T::VERSION) {
        return Err(Cause::Newer(newer));
    }
    let value: T = serde_json::from_str(text)?;
    value.check().map_err(Cause::Invalid)?;
    Ok(value)
}

/// The text of a stored file. It fails for a value that [`from_json`] would refuse.
pub fn to_json<T: Stored>(value: &T) -> Result<String, Cause> {
    let mut json = serde_json::to_value(value)?;
    json["version"] = T::VERSION.into();
    let text = serde_json::to_string_pretty(&json)? + "\n";
    file::within(text.len(), file::MAX_TEXT_BYTES)?;
    from_json::<T>(&text)?;
    Ok(text)
}

/// Reads a stored file and changes nothing. There being no file is not an error.
pub fn read<T: Stored>(path: &Path) -> Result<Option<T>, StoreError> {
    match file::read_text(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        text => at(path, text.map_err(Cause::from).and_then(|text| from_json(&text))).map(Some),
    }
}

/// The platform's per-user data folder for a game, `"wolf"` or `"tanks"`.
pub fn data_dir(game: &str) -> io::Result<PathBuf> {
    let folders = directories::ProjectDirs::from("", "", game);
    let folders = folders.ok_or_else(|| io::Error::other("there is no home folder to keep saves in"))?;
    Ok(folders.data_dir().to_owned())
}

fn at<T>(path: &Path, result: Result<T, impl Into<Cause>>) -> Result<T, StoreError> {
    result.map_err(|cause| StoreError { path: path.to_owned(), cause: cause.into(), recovered: false })
}

/// A value and the file that keeps it.
///
/// ```
/// use shared::{save::Save, store::Store};
///
/// let folder = tempfile::tempdir()?;
/// let (mut store, trouble) = Store::<Save>::open(folder.path());
/// assert!(trouble.is_none());
/// store.update(|save| save.personal_best = 289.3)?;
///
/// let (reopened, _) = Store::<Save>::open(folder.path());
/// assert_eq!(reopened.get().personal_best, 289.3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Store<T> {
    folder: PathBuf,
    value: T,
    /// `value` holds something that the disk does not.
    unsaved: bool,
}

impl<T: Stored> Store<T> {
    /// Reads the file in `folder`. If it cannot be read, the store starts from the last good copy,
    /// and the error says why, for the player.
    pub fn open(folder: &Path) -> (Self, Option<StoreError>) {
        let mut store = Self { folder: folder.to_owned(), value: T::default(), unsaved: false };
        let found = store.look();
        let recovered = found.value.is_some();
        store.value = found.value.unwrap_or_default();
        (store, found.file_error.or(found.interim_error).map(|error| StoreError { recovered, ..error }))
    }

    /// The value as it was last read or changed.
    pub fn get(&self) -> &T {
        &self.value
    }

    /// Under a lock, reads the file again, applies `change` and writes the result.
    ///
    /// If that fails the change still holds in memory, and the next update that succeeds writes it.
    pub fn update<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> Result<R, StoreError> {
        let lock = self.lock();
        let mut found = self.look();
        match found.value.take() {
            Some(on_disk) if self.unsaved => self.value.merge(on_disk),
            Some(on_disk) if found.file_error.is_none() => self.value = on_disk,
            Some(copy) => self.value.merge(copy),
            None => {}
        }
        let result = change(&mut self.value);
        self.unsaved = true;
        let _held = at(&self.path(""), lock)?;
        self.write(found)?;
        self.unsaved = false;
        Ok(result)
    }

    /// Tries again to write what a failed update left in memory. Call it before the game ends.
    pub fn flush(&mut self) -> Result<(), StoreError> {
        if self.unsaved { self.update(|_| ()) } else { Ok(()) }
    }

    fn path(&self, suffix: &str) -> PathBuf {
        self.folder.join(format!("{}{suffix}", T::FILE))
    }

    fn backup(&self) -> PathBuf {
        self.path(&format!(".v{}.backup", T::VERSION))
    }

    fn interim(&self) -> PathBuf {
        self.path(".interim")
    }

    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        let lock = File::create(self.path(".lock"))?;
        lock.lock()?;
        Ok(lock)
    }

    fn look(&self) -> Found<T> {
        let (interim, interim_error) = split(read::<T>(&self.interim()));
        let (main, file_error) = split(read::<T>(&self.path("")));
        let has_interim = interim.is_some();
        let value = match (main, interim) {
            (Some(mut main), Some(interim)) => {
                main.merge(interim);
                Some(main)
            }
            (None, None) if file_error.is_some() => read(&self.backup()).ok().flatten(),
            (main, interim) => main.or(interim),
        };
        Found { value, has_interim, file_error, interim_error }
    }

    fn write(&self, found: Found<T>) -> Result<(), StoreError> {
        let text = at(&self.path(""), to_json(&self.value))?;
        let write = |path: PathBuf| at(&path, file::write(&path, text.as_bytes()));
        if found.file_error.is_some() {
            return found.interim_error.map_or_else(|| write(self.interim()), Err);
        }
        write(self.path(""))?;
        write(self.backup())?;
        if found.has_interim {
            at(&self.interim(), fs::remove_file(self.interim()))?;
        }
        Ok(())
    }
}

struct Found<T> {
    value: Option<T>,
    has_interim: bool,
    file_error: Option<StoreError>,
    interim_error: Option<StoreError>,
}

fn split<T>(read: Result<Option<T>, StoreError>) -> (Option<T>, Option<StoreError>) {
    read.map_or_else(|error| (None, Some(error)), |value| (value, None))
}
