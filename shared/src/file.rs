//! Reading files within a limit, and writing them so that a crash leaves the old or the new one whole.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

/// One mebibyte, the unit of every size limit.
pub const MIB: usize = 1 << 20;

/// The largest save, settings or content file.
pub const MAX_TEXT_BYTES: usize = MIB;

/// Reads a whole file, and refuses one of more than `limit` bytes without reading the rest.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    within(bytes.len(), limit)?;
    Ok(bytes)
}

pub(crate) fn within(bytes: usize, limit: usize) -> io::Result<()> {
    if bytes > limit {
        let cause = format!("it is larger than the limit of {} MiB", limit / MIB);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
    }
    Ok(())
}

/// Turns bytes into text: UTF-8, or UTF-16 with a byte-order mark, as Notepad saves it.
///
/// ```
/// assert_eq!(shared::file::decode(b"\xff\xfeh\0i\0").unwrap(), "hi");
/// ```
pub fn decode(bytes: &[u8]) -> io::Result<String> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(io::Error::new(io::ErrorKind::InvalidData, "it is not Unicode text; save it as UTF-8")),
    }
}

/// Reads a text file of at most [`MAX_TEXT_BYTES`].
pub fn read_text(path: &Path) -> io::Result<String> {
    decode(&read(path, MAX_TEXT_BYTES)?)
}

/// Replaces a file atomically and syncs it, making its folder if need be. Only its owner can read it.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = std::path::absolute(path)?;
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
