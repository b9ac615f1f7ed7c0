//! Reads content files and notes every mistake in them, each with its file and line.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use shared::content::{Files, Mistakes};

pub(super) const LONGEST_ID: usize = 24;
/// Of arenas, of models, of shells, of difficulties and of medals.
pub(super) const MOST_OF_A_KIND: usize = 100;

pub(super) struct Reader<'a> {
    files: &'a Files,
    unread: Vec<&'a str>,
    mistakes: Mistakes,
}

/// Checks the values of one file.
pub(super) struct Audit<'a> {
    pub files: &'a Files,
    path: &'a str,
    mistakes: &'a mut Mistakes,
}

impl<'a> Reader<'a> {
    pub fn new(files: &'a Files) -> Self {
        Self { files, unread: files.paths().collect(), mistakes: Mistakes::default() }
    }

    pub fn audit<'b>(&'b mut self, path: &'b str) -> Audit<'b> {
        Audit { files: self.files, path, mistakes: &mut self.mistakes }
    }

    pub fn is_clean(&self) -> bool {
        self.mistakes.0.is_empty()
    }

    pub fn file<T: DeserializeOwned>(&mut self, path: &str, check: impl FnOnce(&mut T, &mut Audit)) -> Option<T> {
        self.unread.retain(|&other| other != path);
        let mut value = self.mistakes.keep(self.files.toml(path))?;
        check(&mut value, &mut self.audit(path));
        Some(value)
    }

    /// Every file of a folder. `check` is given the file's name as its id.
    pub fn folder<T: DeserializeOwned>(
        &mut self,
        folder: &'a str,
        check: impl Fn(&mut T, String, &mut Audit),
    ) -> Vec<Arc<T>> {
        let files = self.files;
        let read = |(index, (id, path)): (usize, (&str, &str))| {
            self.file(path, |value, audit| {
                audit.id("", id);
                audit.require("", index != MOST_OF_A_KIND, format!("there are more than {MOST_OF_A_KIND} {folder}"));
                check(value, id.to_owned(), audit);
            })
        };
        files.list(folder, "toml").enumerate().filter_map(read).map(Arc::new).collect()
    }

    /// A file that nothing read is most likely misnamed or misplaced, and its author should know.
    pub fn finish(mut self) -> Mistakes {
        for path in self.unread.iter().filter(|path| path.to_lowercase().contains(".toml") && !path.ends_with('~')) {
            let cause = "the game does not read this file; it reads arenas/NAME.toml, models/NAME.toml, \
                         shells/NAME.toml, difficulties.toml, match.toml, medals.toml and pickups.toml";
            self.mistakes.0.push(self.files.mistake_on_line(path, 1, cause));
        }
        self.mistakes.0.sort();
        self.mistakes
    }
}

impl Audit<'_> {
    pub fn require(&mut self, key: &str, holds: bool, cause: impl Display) {
        if !holds {
            self.mistakes.0.push(self.files.mistake(self.path, key, cause));
        }
    }

    /// NaN is in no range.
    pub fn range<T: PartialOrd + Display>(&mut self, key: &str, value: T, range: RangeInclusive<T>) {
        let name = key.rsplit('.').next().unwrap_or(key);
        let cause = format_args!("`{name}` must be from {} to {}, not {value}", range.start(), range.end());
        self.require(key, range.contains(&value), cause);
    }

    /// A `[least, most]` pair.
    pub fn span(&mut self, key: &str, [least, most]: [f32; 2], range: RangeInclusive<f32>) {
        self.range(key, least, range.clone());
        self.range(key, most, range);
        self.require(key, least.partial_cmp(&most).is_none_or(|order| order.is_le()), "the smaller number comes first");
    }

    /// Ids end up in file names, translations and the command line.
    pub fn id(&mut self, key: &str, id: &str) {
        let plain = id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
        let cause = format_args!("a name is 1 to {LONGEST_ID} of a-z, 0-9 and _, which {id:?} is not");
        self.require(key, plain && (1..=LONGEST_ID).contains(&id.len()), cause);
    }

    /// The ids of an array of tables. False if there are too many tables to check one by one.
    pub fn ids(&mut self, table: &str, ids: &[&str]) -> bool {
        let few = ids.len() <= MOST_OF_A_KIND;
        self.require(table, few, format_args!("there are more than {MOST_OF_A_KIND} of `{table}`"));
        for (index, id) in ids.iter().enumerate().filter(|_| few) {
            let key = format!("{table}.{index}.id");
            self.id(&key, id);
            self.require(&key, !ids[..index].contains(id), format_args!("{id:?} is used twice"));
        }
        few
    }
}
