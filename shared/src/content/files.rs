//! A game's built-in files, with those of a `--content` folder laid over them.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry};
use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue};

use super::{Mistake, Mistakes, line_at};
use crate::file;

#[derive(Clone, Debug)]
struct Entry {
    bytes: Cow<'static, [u8]>,
    /// Where a modder's file lies; none for a built-in one.
    origin: Option<PathBuf>,
}

/// The files of one folder under `resources/`, by their paths within it, such as `biomes/swamp.toml`.
#[derive(Clone, Debug)]
pub struct Files {
    folder: &'static str,
    entries: BTreeMap<String, Entry>,
}

impl Files {
    /// The files embedded from `resources/<folder>`.
    pub fn built_in(folder: &'static str, embedded: &'static Dir<'static>) -> Self {
        let mut files = Self::empty(folder);
        let mut waiting: Vec<_> = embedded.entries().iter().collect();
        while let Some(entry) = waiting.pop() {
            match entry {
                DirEntry::Dir(inner) => waiting.extend(inner.entries()),
                DirEntry::File(file) => {
                    files.entries.insert(key(file.path()), Entry { bytes: file.contents().into(), origin: None });
                }
            }
        }
        files
    }

    /// Built-in files that were not embedded, by their paths.
    pub fn fetched(folder: &'static str, files: impl IntoIterator<Item = (&'static str, &'static [u8])>) -> Self {
        let entry =
            |(path, bytes): (&str, &'static [u8])| (path.to_owned(), Entry { bytes: bytes.into(), origin: None });
        Self { folder, entries: files.into_iter().map(entry).collect() }
    }

    /// No built-in files, for a folder whose built-in form is baked.
    pub fn empty(folder: &'static str) -> Self {
        Self { folder, entries: BTreeMap::new() }
    }

    /// Adds the files of `<content>/<folder>`, each in place of a built-in one of the same path.
    pub fn overridden_by(mut self, content: Option<&Path>) -> Result<Self, Mistakes> {
        let Some(content) = content else { return Ok(self) };
        let unreadable = |file: &Path, cause: &dyn fmt::Display| Mistake {
            file: file.to_owned(),
            line: 1,
            cause: cause.to_string(),
        };
        content.read_dir().map_err(|error| Mistake { line: 0, ..unreadable(content, &error) })?;
        let root = content.join(self.folder);
        if !root.exists() {
            return Ok(self);
        }

        let mut mistakes = Mistakes::default();
        // Editors and macOS leave hidden files, such as `._swamp.toml`, beside the real ones.
        let visible = |found: &walkdir::DirEntry| !found.file_name().as_encoded_bytes().starts_with(b".");
        for found in
            walkdir::WalkDir::new(&root).follow_links(true).sort_by_file_name().into_iter().filter_entry(visible)
        {
            let found = mistakes.keep(found.map_err(|error| unreadable(&root, &error)));
            let Some(path) = found.filter(|found| found.file_type().is_file()).map(walkdir::DirEntry::into_path) else {
                continue;
            };
            let bytes = file::read(&path, file::MAX_TEXT_BYTES).map_err(|error| unreadable(&path, &error));
            if let Some(bytes) = mistakes.keep(bytes) {
                let name = key(path.strip_prefix(&root).expect("the walk stays under its root"));
                self.entries.insert(name, Entry { bytes: bytes.into(), origin: Some(path) });
            }
        }
        mistakes.or(self)
    }

    /// Every path, in order.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.entries.keys().map(String::as_str)
    }

    /// The paths that came from a content folder, in order.
    pub fn overrides(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().filter(|(_, entry)| entry.origin.is_some()).map(|(path, _)| path.as_str())
    }

    /// The name and path of each `<subfolder>/<name>.<extension>`, in order.
    pub fn list<'a>(&'a self, subfolder: &'a str, extension: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.paths().filter_map(move |path| {
            let name = path.strip_prefix(subfolder)?.strip_prefix('/')?.strip_suffix(extension)?.strip_suffix('.')?;
            (!name.contains('/')).then_some((name, path))
        })
    }

    /// A file's bytes. Cloning those of a built-in file copies nothing.
    pub fn bytes(&self, path: &str) -> Option<&Cow<'static, [u8]>> {
        self.entries.get(path).map(|entry| &entry.bytes)
    }

    /// A file's text.
    pub fn text(&self, path: &str) -> Result<String, Mistake> {
        let bytes = self.bytes(path).ok_or_else(|| self.mistake_on_line(path, 1, "there is no such file"))?;
        file::decode(bytes).map_err(|error| self.mistake_on_line(path, 1, error))
    }

    /// A TOML file as a typed value.
    pub fn toml<T: DeserializeOwned>(&self, path: &str) -> Result<T, Mistake> {
        let text = self.text(path)?;
        toml::from_str(&text).map_err(|error| {
            // The parser stops at this depth, and does not say what it is.
            let too_deep = error.message().contains("recursion");
            let cause = if too_deep { "it nests deeper than the limit of 80 levels" } else { error.message() };
            self.mistake_on_line(path, line_at(&text, error.span().map_or(0, |span| span.start)), cause)
        })
    }

    /// A mistake in a TOML file at a dotted key, such as `effects.0.speed`, or as near to it as the file goes.
    pub fn mistake(&self, path: &str, key: &str, cause: impl fmt::Display) -> Mistake {
        let text = self.text(path).unwrap_or_default();
        let document = DeValue::Table(DeTable::parse_recoverable(&text).0.into_inner());
        let (mut value, mut offset) = (&document, 0);
        for step in key.split('.') {
            let Some(inner) = value.get(step).or_else(|| value.get(step.parse::<usize>().ok()?)) else { break };
            (value, offset) = (inner.get_ref(), inner.span().start);
        }
        self.mistake_on_line(path, line_at(&text, offset), cause)
    }

    /// A mistake on a known line.
    pub fn mistake_on_line(&self, path: &str, line: usize, cause: impl fmt::Display) -> Mistake {
        let origin = self.entries.get(path).and_then(|entry| entry.origin.clone());
        Mistake { file: origin.unwrap_or_else(|| Path::new(self.folder).join(path)), line, cause: cause.to_string() }
    }
}

fn key(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}
