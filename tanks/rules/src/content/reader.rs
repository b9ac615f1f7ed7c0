//! Reads content files and notes every mistake in them, each with its file and line.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use shared::content::{Checker, Files, Mistakes};

/// Of arenas, of models, of shells, of difficulties and of medals.
const MOST_OF_A_KIND: usize = 100;

pub(super) struct Reader<'a> {
    files: &'a Files,
    unread: Vec<&'a str>,
    mistakes: Mistakes,
}

impl<'a> Reader<'a> {
    pub fn new(files: &'a Files) -> Self {
        Self { files, unread: files.paths().collect(), mistakes: Mistakes::default() }
    }

    pub fn checker<'b>(&'b mut self, path: &'b str) -> Checker<'b> {
        Checker { files: self.files, path, mistakes: &mut self.mistakes }
    }

    pub fn is_clean(&self) -> bool {
        self.mistakes.0.is_empty()
    }

    pub fn file<T: DeserializeOwned>(&mut self, path: &str, check: impl FnOnce(&mut T, &mut Checker)) -> Option<T> {
        self.unread.retain(|&other| other != path);
        let mut value = self.mistakes.keep(self.files.toml(path))?;
        check(&mut value, &mut self.checker(path));
        Some(value)
    }

    /// Every file of a folder. `check` is given the file's name as its id.
    pub fn folder<T: DeserializeOwned>(
        &mut self,
        folder: &'a str,
        check: impl Fn(&mut T, String, &mut Checker),
    ) -> Vec<Arc<T>> {
        let files = self.files;
        let read = |(index, (_, path)): (usize, (&str, &str))| {
            self.file(path, |value, checker| {
                let id = checker.own_id();
                checker.require(index != MOST_OF_A_KIND, "", format!("there are more than {MOST_OF_A_KIND} {folder}"));
                check(value, id, checker);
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

/// Checks the ids of an array of tables. False if there are too many tables to check one by one.
pub(super) fn check_ids(checker: &mut Checker, table: &str, ids: &[&str]) -> bool {
    checker.count(table, ids.len(), 0..=MOST_OF_A_KIND);
    let few = ids.len() <= MOST_OF_A_KIND;
    for (index, id) in ids.iter().enumerate().filter(|_| few) {
        let key = format!("{table}.{index}.id");
        checker.name(&key, id);
        checker.require(!ids[..index].contains(id), &key, format_args!("{id:?} is used twice"));
    }
    few
}
