//! Files on a disk.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::file::within;

/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// The platform's per-user data folder for a game, `"wolf"` or `"tanks"`.
pub fn data_dir(game: &str) -> io::Result<PathBuf> {
    let folders = directories::ProjectDirs::from("", "", game);
    let folders = folders.ok_or_else(|| io::Error::other("there is no home folder to keep saves in"))?;
    Ok(folders.data_dir().to_owned())
}

/// Reads a whole file, and refuses one of more than `limit` bytes without reading the rest.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // A link into a drive that is away is not a missing file.
    let file = File::open(path).or_else(|error| follow_links(path).and(Err(error)))?;
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    within(bytes.len(), limit)?;
    Ok(bytes)
}

/// Replaces a file atomically and syncs it, making its folder if need be. Only its owner can read it.
/// A link stays a link, and its target is written.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        // A device or a pipe must not be replaced.
        return fs::write(path, bytes);
    }
    let path = follow_links(path)?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    // The new name lasts through a power cut only once the folder is synced. Windows cannot open a folder.
    #[cfg(unix)]
    File::open(folder)?.sync_all()?;
    Ok(())
}

/// Where a path leads, whether or not there is a file yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let Ok(target) = path.read_link() else { return Ok(path) };
        path = path.with_file_name(target);
        if !path.parent().is_some_and(Path::is_dir) {
            return Err(io::Error::other(format!("it is a link to {}, whose folder is not there", path.display())));
        }
    }
    Err(io::Error::other("it is a link that leads back to itself"))
}

/// The names of the files in a folder. One that cannot be read has none.
pub fn list(folder: &Path) -> impl Iterator<Item = String> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|entry| entry.file_name().into_string().ok())
}

/// Removes a file that would only be clutter if it stayed.
pub fn discard(path: &Path) {
    let _ = fs::remove_file(path);
}

/// Copies a file of any size, and syncs the copy.
pub(crate) fn copy(from: &Path, to: &Path) -> io::Result<()> {
    fs::copy(from, to)?;
    File::options().read(true).write(cfg!(windows)).open(to)?.sync_all()
}

/// Waits until nobody else holds this lock, and holds it until the result is dropped.
pub(crate) fn lock(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().ok_or(io::ErrorKind::IsADirectory)?)?;
    let file = File::options().create(true).truncate(false).write(true).open(path)?;
    file.lock()?;
    Ok(file)
}

/// Tells a lock's file from every copy of it, by what copying cannot carry over.
pub(crate) fn identity(path: &Path) -> io::Result<u64> {
    let file = lock(path)?.metadata()?;
    let facts = (path.canonicalize()?, file.created().ok());
    #[cfg(unix)]
    let facts = {
        use std::os::unix::fs::MetadataExt;
        (facts, file.ino(), file.ctime(), file.ctime_nsec())
    };
    Ok(xxhash_rust::xxh3::xxh3_64(format!("{facts:?}").as_bytes()))
}
