//! The pages' words. They are the game's own Fluent files, so a house has the same name in both.

use std::cell::RefCell;

use include_dir::{Dir, include_dir};
use shared::content::Files;
use shared::options::Language;
use shared::words::Words;

static LANGUAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../resources/wolf/lang");

thread_local! {
    /// Fluent's bundles cannot move between threads.
    static WORDS: RefCell<Words> =
        RefCell::new(Words::new(&Files::built_in("wolf/lang", &LANGUAGES)).expect("the built-in translations"));
}

pub fn speak<T>(language: Language, write: impl FnOnce(&Words) -> T) -> T {
    WORDS.with_borrow_mut(|words| {
        words.language = language;
        write(words)
    })
}

pub fn players(words: &Words, count: u64) -> String {
    words.with("page-players", &[("count", count.into()), ("number", words.number(count).into())])
}

pub fn whole_metres(words: &Words, metres: f32) -> String {
    format!("{}\u{a0}m", words.number(metres.round() as u64))
}
