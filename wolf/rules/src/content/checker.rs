//! Notes what is wrong with the values of one content file.

use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;

use shared::content::{Files, Mistakes};

pub const MAX_ID_LENGTH: usize = 40;
/// Prices and rewards.
pub const COINS: RangeInclusive<u32> = 0..=10_000_000;
/// Finding a mistake's line parses its file again, so a huge file of mistakes would take minutes.
const MAX_MISTAKES: usize = 100;

/// Keys are dotted paths into the file, such as `effects.0.kick.up`.
pub struct Checker<'a> {
    pub files: &'a Files,
    pub path: &'a str,
    /// The file's name, without `.toml`.
    pub id: &'a str,
    pub mistakes: &'a mut Mistakes,
}

impl Checker<'_> {
    pub fn require(&mut self, holds: bool, key: impl Display, cause: impl Display) {
        if !holds && self.mistakes.0.len() < MAX_MISTAKES {
            self.mistakes.0.push(self.files.mistake(self.path, &key.to_string(), cause));
        }
    }

    /// NaN is in no range.
    pub fn within<T: PartialOrd + Display + Debug>(&mut self, key: impl Display, value: T, range: RangeInclusive<T>) {
        if !range.contains(&value) {
            let key = key.to_string();
            let name = key.rsplit('.').find(|step| step.parse::<usize>().is_err()).unwrap_or(&key);
            let (least, most) = (range.start(), range.end());
            self.require(false, &key, format_args!("`{name}` is {value:?}, and must be from {least} to {most}"));
        }
    }

    pub fn count(&mut self, key: &str, count: usize, range: RangeInclusive<usize>) {
        let (least, most) = (range.start(), range.end());
        let cause = format_args!("`{key}` has {count} entries, and must have from {least} to {most}");
        self.require(range.contains(&count), key, cause);
    }

    /// Ids become file names and translation keys.
    pub fn name(&mut self, key: impl Display, id: &str) {
        let plain = id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
        let cause = format_args!("the name {id:?} must be 1 to {MAX_ID_LENGTH} of a-z, 0-9 and _");
        self.require(plain && (1..=MAX_ID_LENGTH).contains(&id.len()), key, cause);
    }

    /// The id that the file's name gives.
    pub fn own_id(&mut self) -> String {
        self.name("", self.id);
        self.id.to_owned()
    }

    /// The place of `<folder>/<id>.toml` among its folder's files.
    pub fn reference(&mut self, key: impl Display, folder: &str, id: &str) -> usize {
        let index = self.files.list(folder, "toml").position(|(known, _)| known == id);
        self.require(index.is_some(), key, format_args!("{id:?} is unknown: there is no such file in {folder}/"));
        index.unwrap_or_default()
    }
}
