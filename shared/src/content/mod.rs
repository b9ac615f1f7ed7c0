//! A game's content files, and the mistakes that a modder can make in them.

mod checker;
mod files;
mod reader;

use std::fmt;
use std::path::PathBuf;

pub use checker::{Checker, MAX_ID_LENGTH};
pub use files::Files;
pub use reader::Reader;

/// Finding a mistake's line reads its file again, so a huge file of mistakes would take minutes.
pub(crate) const MAX_MISTAKES: usize = 100;

/// Something wrong in a content file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mistake {
    /// The file, as the modder would find it.
    pub file: PathBuf,
    /// Counted from 1, or 0 for a folder.
    pub line: usize,
    /// What is wrong.
    pub cause: String,
}

impl fmt::Display for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            0 => write!(out, "{}: {}", self.file.display(), self.cause),
            line => write!(out, "{}:{line}: {}", self.file.display(), self.cause),
        }
    }
}

impl std::error::Error for Mistake {}

/// Every mistake that was found, shown one to a line.
#[derive(Clone, Debug, Default, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.iter().map(Mistake::to_string).collect::<Vec<_>>().join("\n"))]
pub struct Mistakes(pub Vec<Mistake>);

impl Mistakes {
    /// Notes a failure and goes on, so that one run names every mistake.
    pub fn keep<T>(&mut self, result: Result<T, Mistake>) -> Option<T> {
        result.map_err(|mistake| self.0.push(mistake)).ok()
    }

    /// `value` if nothing was wrong, or else the mistakes.
    pub fn or<T>(self, value: T) -> Result<T, Self> {
        if self.0.is_empty() { Ok(value) } else { Err(self) }
    }
}

impl From<Mistake> for Mistakes {
    fn from(mistake: Mistake) -> Self {
        Self(vec![mistake])
    }
}

/// A name that the content does not have. It is quoted with `{:?}`, because it may come from a stranger's recording.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no {what} named {name:?}; there are: {known}")]
pub struct Unknown {
    what: &'static str,
    name: String,
    known: String,
}

/// The place of the item with this id. `what` is the word for such an item.
pub fn find<T>(what: &'static str, items: &[T], id: &str, id_of: fn(&T) -> &str) -> Result<usize, Unknown> {
    items.iter().position(|item| id_of(item) == id).ok_or_else(|| Unknown {
        what,
        name: id.chars().take(MAX_ID_LENGTH).collect(),
        known: items.iter().map(id_of).collect::<Vec<_>>().join(", "),
    })
}

/// The line, counted from 1, on which a byte of `text` stands.
pub fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}
