//! Storage. A file is read within a limit, and written so that a crash leaves the old or the new one whole.

use std::io;
use std::path::Path;

pub(crate) use super::host::storage::{copy, identity, lock};
pub use super::host::storage::{data_dir, discard, list, read, write};

/// One mebibyte, the unit of every size limit.
pub const MIB: usize = 1 << 20;

/// The largest save, settings or content file.
pub const MAX_TEXT_BYTES: usize = MIB;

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
