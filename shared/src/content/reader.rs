//! Reads a game's rules files, and notes every mistake in them with its file and line.

use serde::de::DeserializeOwned;

use super::{Checker, Files, Mistakes};

/// Reads TOML files as typed values, and goes on after a mistake, so that one run names them all.
#[derive(Debug)]
pub struct Reader<'a> {
    files: &'a Files,
    most_in_a_folder: usize,
    unread: Vec<&'a str>,
    /// The files and folders that were asked for, as a modder is told of them.
    places: Vec<String>,
    mistakes: Mistakes,
}

impl<'a> Reader<'a> {
    /// A folder with more than `most_in_a_folder` files is a mistake.
    pub fn new(files: &'a Files, most_in_a_folder: usize) -> Self {
        let unread = files.overrides().collect();
        Self { files, most_in_a_folder, unread, places: Vec::new(), mistakes: Mistakes::default() }
    }

    /// For a mistake that shows only once several files have been read.
    pub fn checker<'b>(&'b mut self, path: &'b str) -> Checker<'b> {
        Checker { files: self.files, path, mistakes: &mut self.mistakes }
    }

    /// Whether nothing has been wrong so far.
    pub fn is_clean(&self) -> bool {
        self.mistakes.0.is_empty()
    }

    /// One file; none if it does not parse.
    pub fn file<T: DeserializeOwned>(&mut self, path: &str, check: impl FnOnce(&mut T, &mut Checker)) -> Option<T> {
        self.places.push(path.to_owned());
        self.read(path, check)
    }

    /// Every file of a folder that parses, by name. [`Checker::own_id`] gives `check` the name.
    pub fn folder<T: DeserializeOwned>(&mut self, folder: &str, check: impl Fn(&mut T, &mut Checker)) -> Vec<T> {
        self.places.push(format!("{folder}/NAME.toml"));
        let (files, most) = (self.files, self.most_in_a_folder);
        let read = |(index, (_, path))| {
            self.checker(path).require(index != most, "", format_args!("there are more than {most} {folder}"));
            self.read(path, &check)
        };
        files.list(folder, "toml").enumerate().filter_map(read).collect()
    }

    fn read<T: DeserializeOwned>(&mut self, path: &str, check: impl FnOnce(&mut T, &mut Checker)) -> Option<T> {
        self.unread.retain(|&other| other != path);
        let mut value = self.mistakes.keep(self.files.toml(path))?;
        check(&mut value, &mut self.checker(path));
        Some(value)
    }

    /// The mistakes, in order. A rules file in the wrong place is one: it would do nothing, and say nothing.
    pub fn finish(mut self) -> Mistakes {
        self.places.sort();
        let cause = format!("the game does not read this file; it reads {}", self.places.join(", "));
        // Notepad adds the `.txt`.
        let is_rules = |path: &str| [".toml", ".toml.txt"].iter().any(|end| path.to_ascii_lowercase().ends_with(end));
        let strays = self.unread.iter().filter(|path| is_rules(path));
        self.mistakes.0.extend(strays.map(|path| self.files.mistake_on_line(path, 1, &cause)));
        self.mistakes.0.sort();
        self.mistakes
    }
}
