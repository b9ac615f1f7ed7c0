//! Everything that the game embeds, with a mod's files laid over it.

use std::path::Path;
use std::sync::Arc;

use include_dir::{Dir, include_dir};
use shared::content::{Files, Mistakes};
use shared::mixer::Mixer;
use shared::words::Words;
use wolf_rules::Content;

use crate::render::{Art, shaders};

static LANGUAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../resources/wolf/lang");
static SHADERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../resources/wolf/shaders");

pub fn languages(folder: Option<&Path>) -> Result<Files, Mistakes> {
    Files::built_in("wolf/lang", &LANGUAGES).overridden_by(folder)
}

pub struct Resources {
    pub content: Arc<Content>,
    pub art: Art,
    pub words: Words,
    pub mixer: Mixer,
    pub shaders: Files,
}

impl Resources {
    /// On failure it names the mistakes of every kind of file, and not only of the first.
    pub fn load(folder: Option<&Path>) -> Result<Self, Mistakes> {
        let files = |name, embedded| Files::built_in(name, embedded).overridden_by(folder);
        let [effects, tunes] = crate::window::sounds().map(|files| files.overridden_by(folder));
        let mixer = || Mixer::new(&effects?, &tunes?);
        let words = languages(folder).and_then(|files| Words::new(&files));
        let shaders = files("wolf/shaders", &SHADERS).and_then(|files| Ok(shaders::check(&files).map(|()| files)?));
        match (Content::load(folder), Art::load(folder), words, mixer(), shaders) {
            (Ok(content), Ok(art), Ok(words), Ok(mixer), Ok(shaders)) => {
                Ok(Self { content, art, words, mixer, shaders })
            }
            (content, art, words, mixer, shaders) => {
                let failures = [content.err(), art.err(), words.err(), mixer.err(), shaders.err()];
                let mut mistakes: Vec<_> = failures.into_iter().flatten().flat_map(|failure| failure.0).collect();
                mistakes.dedup();
                Err(Mistakes(mistakes))
            }
        }
    }
}
