//! Notes what is wrong with the values of one content file.

use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;

use super::{Files, MAX_MISTAKES, Mistakes};

/// The longest name that content can give a thing.
pub const MAX_ID_LENGTH: usize = 40;

/// Checks the values of one TOML file. Keys are dotted paths into it, such as `effects.0.kick.up`.
#[derive(Debug)]
pub struct Checker<'a> {
    /// The file and its neighbours.
    pub files: &'a Files,
    /// The file's path among them.
    pub path: &'a str,
    /// Where mistakes are noted, up to a hundred.
    pub mistakes: &'a mut Mistakes,
}

impl Checker<'_> {
    /// Notes `cause` at `key`, unless the requirement holds.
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

    /// Requires a list to have so many entries.
    pub fn count(&mut self, key: &str, count: usize, range: RangeInclusive<usize>) {
        let (least, most) = (range.start(), range.end());
        let cause = format_args!("`{key}` has {count} entries, and must have from {least} to {most}");
        self.require(range.contains(&count), key, cause);
    }

    /// Requires a name that is safe in file names, translation keys and command lines.
    pub fn name(&mut self, key: impl Display, id: &str) {
        let plain = id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
        let cause = format_args!("the name {id:?} must be 1 to {MAX_ID_LENGTH} of a-z, 0-9 and _");
        self.require(plain && (1..=MAX_ID_LENGTH).contains(&id.len()), key, cause);
    }

    /// Checks the `id` of each table in a list. False if there are more than `most`, too many to check one by one.
    pub fn ids<T>(&mut self, list: &str, tables: &[T], most: usize, id_of: fn(&T) -> &str) -> bool {
        self.count(list, tables.len(), 0..=most);
        let few = tables.len() <= most;
        for (index, id) in tables.iter().map(id_of).enumerate().filter(|_| few) {
            let key = format!("{list}.{index}.id");
            self.name(&key, id);
            let repeated = tables[..index].iter().any(|earlier| id_of(earlier) == id);
            self.require(!repeated, &key, format_args!("{id:?} is used twice"));
        }
        few
    }

    /// The id that the file's name gives.
    pub fn own_id(&mut self) -> String {
        let file = self.path.rsplit_once('/').map_or(self.path, |(_, file)| file);
        let id = file.strip_suffix(".toml").unwrap_or(file);
        self.name("", id);
        id.to_owned()
    }

    /// The place of `<folder>/<id>.toml` among its folder's files.
    pub fn reference(&mut self, key: impl Display, folder: &str, id: &str) -> usize {
        let index = self.files.list(folder, "toml").position(|(known, _)| known == id);
        self.require(index.is_some(), key, format_args!("{id:?} is unknown: there is no such file in {folder}/"));
        index.unwrap_or_default()
    }
}
