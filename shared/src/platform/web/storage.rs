//! Files in the browser's local storage: the key is the path, and each byte is a character of the value.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use web_sys::Storage;

use crate::file::within;

/// The folder that holds a game's saves.
pub fn data_dir(game: &str) -> io::Result<PathBuf> {
    Ok(game.into())
}

fn storage() -> io::Result<Storage> {
    let forbidden = || {
        io::Error::new(
            ErrorKind::ReadOnlyFilesystem,
            "this browser lets the game keep nothing; export your save before you leave",
        )
    };
    super::window().local_storage().ok().flatten().ok_or_else(forbidden)
}

/// Reads a whole file of at most `limit` bytes. Where storage is forbidden there are none, and writing says so.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let value = storage().ok().and_then(|storage| storage.get_item(&path.to_string_lossy()).ok()?);
    let bytes: Vec<_> = value.ok_or(ErrorKind::NotFound)?.chars().map(|byte| byte as u8).collect();
    within(bytes.len(), limit)?;
    Ok(bytes)
}

/// Replaces a file, wholly or not at all.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let value: String = bytes.iter().copied().map(char::from).collect();
    let full =
        |_| io::Error::new(ErrorKind::StorageFull, "this browser's storage is full; export your save before you leave");
    storage()?.set_item(&path.to_string_lossy(), &value).map_err(full)
}

/// The names of the files in a folder.
pub fn list(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let keys = storage().iter().flat_map(|storage| js_sys::Object::keys(storage)).collect::<Vec<_>>();
    let prefix = format!("{}/", folder.display());
    keys.into_iter().filter_map(move |key| Some(key.as_string()?.strip_prefix(&prefix)?.to_owned()))
}

/// Removes a file that would only be clutter if it stayed.
pub fn discard(path: &Path) {
    let _ = storage().map(|storage| storage.remove_item(&path.to_string_lossy()));
}

pub(crate) fn copy(from: &Path, to: &Path) -> io::Result<()> {
    write(to, &read(from, usize::MAX)?)
}

/// A tab reads, changes and writes within one task, so there is nothing to wait for.
pub(crate) fn lock(_: &Path) -> io::Result<Storage> {
    storage()
}

/// A browser's storage is not copied, so a random number that is kept in it will do.
pub(crate) fn identity(path: &Path) -> io::Result<u64> {
    if read(path, usize::MAX).is_err() {
        write(path, &rand::random::<[u8; 8]>())?;
    }
    Ok(xxhash_rust::xxh3::xxh3_64(&read(path, usize::MAX)?))
}
