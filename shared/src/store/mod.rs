//! A versioned JSON file that a kill, a full disk or a second copy of the game cannot spoil.
//!
//! Beside `NAME` stand `NAME.lock`, and `NAME.v1.backup`, a second copy in that version of the format. Reading merges
//! the two, so neither is ever replaced by an emptier one. While `NAME` cannot be read it is left alone, and only the
//! backup is written.

mod json;

use std::io;
use std::path::{Path, PathBuf};

use serde::{Serialize, de::DeserializeOwned};

pub use crate::file::data_dir;
use crate::{file, platform};
pub use json::{Migration, from_json, to_json};

/// A value that lives in a [`Store`].
pub trait Stored: Serialize + DeserializeOwned + Default + Clone {
    /// The file's name in the data folder.
    const FILE: &'static str;
    /// The first leads from format 1 to 2, and so on. A new field with a default needs none.
    const MIGRATIONS: &'static [Migration] = &[];

    /// Takes in whatever `other` holds that must not be lost. Where only one can stand, `self` wins.
    /// Taking in the same thing again changes nothing.
    fn merge(&mut self, other: Self);

    /// Names what is wrong with a value that parsed but makes no sense.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }

    /// How often it was started afresh, if it can be. In a merge the higher generation wins for what that resets.
    fn generation(&mut self) -> Option<&mut u32> {
        None
    }

    /// Begins the next generation. A store that writes it first keeps the last one under a dated name.
    fn start_afresh(&mut self) {
        let mut fresh = Self::default();
        if let (Some(next), Some(last)) = (fresh.generation(), self.generation()) {
            *next = last.saturating_add(1);
        }
        self.merge(fresh);
    }
}

/// Why a file could not be read whole, or written.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct StoreError {
    /// The file.
    pub path: PathBuf,
    /// What is wrong with it.
    pub cause: Cause,
    /// Whether [`Store::open`] found something to go on from.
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
    Newer(usize),
    /// It is gone, and its backup is not.
    #[error("it is missing")]
    Missing,
    /// The path of each field that makes no sense, and why. The rest can be read.
    #[error("{}", .0.iter().take(3).map(|(path, why)| format!("{path}: {why:.100}")).collect::<Vec<_>>().join("; "))]
    OddFields(Vec<(String, String)>),
}

/// Reads a stored file and changes nothing. There being no file is not an error, and an odd field is.
pub fn read<T: Stored>(path: &Path) -> Result<Option<T>, StoreError> {
    let (value, trouble) = salvage(path, file::read_text(path));
    trouble.map_or(Ok(value), Err)
}

/// What can be read of a file, and why that is not all of it.
pub(crate) fn salvage<T: Stored>(path: &Path, text: io::Result<String>) -> (Option<T>, Option<StoreError>) {
    let (value, cause) = match text.map_err(Cause::from).and_then(|text| json::salvage(&text)) {
        Ok((value, odd)) => (Some(value), odd),
        Err(Cause::Io(error)) if error.kind() == io::ErrorKind::NotFound => (None, None),
        Err(cause) => (None, Some(cause)),
    };
    (value, cause.map(|cause| error_at(path, cause)))
}

fn error_at(path: &Path, cause: impl Into<Cause>) -> StoreError {
    StoreError { path: path.to_owned(), cause: cause.into(), recovered: false }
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
    path: PathBuf,
    value: T,
    /// `value` holds something that the disk does not.
    unsaved: bool,
}

/// What is on the disk.
struct Found<T> {
    value: Option<T>,
    /// Whether the file itself, and not only a copy, had a part in `value`.
    has_file: bool,
    /// The file's own comes first.
    troubles: Vec<StoreError>,
}

impl<T: Stored> Store<T> {
    /// Reads the file in `folder`, and restores what it lacks from the backup. The error is for the player.
    pub fn open(folder: &Path) -> (Self, Option<StoreError>) {
        let mut store = Self { path: folder.join(T::FILE), value: T::default(), unsaved: false };
        let Found { value, has_file, troubles } = store.look();
        let recovered = value.is_some();
        let missing = (recovered && !has_file).then(|| error_at(&store.path, Cause::Missing));
        let trouble = troubles.into_iter().next().or(missing);
        store.value = value.unwrap_or_default();
        if recovered && trouble.is_some() {
            // If this fails so will the next update, which reports it.
            let _ = store.update(|_| ());
            store.unsaved = false;
        }
        (store, trouble.map(|error| StoreError { recovered, ..error }))
    }

    /// The value as it was last read or changed.
    pub fn get(&self) -> &T {
        &self.value
    }

    /// Under a lock, reads the file again, applies `change` and writes the result.
    ///
    /// If that fails the change still holds in memory, and the next update that succeeds writes it.
    pub fn update<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> Result<R, StoreError> {
        let lock = file::lock(&self.lock());
        let found = self.look();
        match found.value.clone() {
            Some(on_disk) if self.unsaved => self.value.merge(on_disk),
            Some(on_disk) => self.value = adopt(on_disk, std::mem::take(&mut self.value)),
            None => {}
        }
        let result = change(&mut self.value);
        self.unsaved = true;
        let _held = lock.map_err(|error| error_at(&self.path, error))?;
        self.write(found)?;
        self.unsaved = false;
        Ok(result)
    }

    /// Keeps the file as `NAME.DATE`, and begins again. Putting that file back in its place undoes this.
    pub fn start_afresh(&mut self) -> Result<(), StoreError> {
        self.update(T::start_afresh)
    }

    /// Tries again to write what a failed update left in memory. Call it before the game ends.
    pub fn flush(&mut self) -> Result<(), StoreError> {
        if self.unsaved { self.update(|_| ()) } else { Ok(()) }
    }

    /// A number that stays the same for this folder, and is another in each copy of it.
    pub fn installation(&self) -> u64 {
        file::identity(&self.lock()).unwrap_or_else(|_| rand::random())
    }

    fn lock(&self) -> PathBuf {
        self.path.with_added_extension("lock")
    }

    fn backup(&self, version: usize) -> PathBuf {
        self.path.with_added_extension(format!("v{version}.backup"))
    }

    /// Where 0.1.0 put the progress that was made while the file could not be read.
    fn interim(&self) -> PathBuf {
        self.path.with_added_extension("interim")
    }

    fn look(&self) -> Found<T> {
        let text = file::read_text(&self.path);
        let own_text = text.as_ref().ok().cloned();
        let (in_file, trouble) = salvage::<T>(&self.path, text);
        let mut troubles = Vec::from_iter(trouble);
        // The backup is nearly always the same, and parsing is most of what a write costs.
        let own_text = own_text.filter(|_| troubles.is_empty());
        let backups = (1..=json::version::<T>()).rev().map(|version| self.backup(version));
        let copies = [self.interim()].into_iter().chain(backups).filter_map(|path| {
            let text = file::read_text(&path);
            if text.as_ref().is_ok_and(|text| own_text.as_ref() == Some(text)) {
                return None;
            }
            let (copy, trouble) = salvage::<T>(&path, text);
            troubles.extend(trouble);
            copy
        });
        let copy = copies.reduce(|mut newer, older| {
            newer.merge(older);
            newer
        });
        Found { has_file: in_file.is_some(), value: in_file.into_iter().chain(copy).reduce(adopt), troubles }
    }

    fn write(&mut self, mut found: Found<T>) -> Result<(), StoreError> {
        let text_of = |value: &T| to_json(value).map_err(|cause| error_at(&self.path, cause));
        let write = |path: &Path, text: &str| file::write(path, text.as_bytes()).map_err(|error| error_at(path, error));
        let text = text_of(&self.value)?;
        let (stamp, backup) = (platform::time_stamp(), self.backup(json::version::<T>()));
        let on_disk = found.value.as_mut().and_then(T::generation).map_or(0, |generation| *generation);
        let afresh = self.value.generation().is_some_and(|generation| *generation > on_disk);
        if let Some(last) = found.value.filter(|_| afresh) {
            write(&self.path.with_added_extension(&stamp), &text_of(&last)?)?;
        }

        let mut damaged: Vec<_> = found.troubles.into_iter().map(|trouble| trouble.path).collect();
        let left_alone = !found.has_file && !afresh && damaged.contains(&self.path);
        damaged.retain(|path| !left_alone || *path != self.path);
        for path in &damaged {
            let kept = path.with_added_extension(format!("{stamp}.damaged"));
            file::copy(path, &kept).map_err(|error| error_at(path, error))?;
        }
        if !left_alone {
            write(&self.path, &text)?;
        }
        write(&backup, &text)?;
        let spent = damaged.into_iter().chain([self.interim()]).filter(|path| ![&self.path, &backup].contains(&path));
        spent.for_each(|path| file::discard(&path));
        Ok(())
    }
}

/// Merges a copy into what the file holds. A file of an earlier generation was put back on purpose, so it stands.
fn adopt<T: Stored>(mut in_file: T, mut copy: T) -> T {
    if let (Some(own), Some(latest)) = (in_file.generation(), copy.generation()) {
        *own = (*own).max(*latest);
    }
    in_file.merge(copy);
    in_file
}
