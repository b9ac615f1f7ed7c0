//! The files built into the executable, with a content folder's laid over them.

use std::path::Path;

use include_dir::{Dir, include_dir};
use shared::content::{Files, Mistakes};
use shared::mixer::Mixer;

static LANG: Dir = include_dir!("$CARGO_MANIFEST_DIR/../resources/tanks/lang");
static MUSIC: Dir = include_dir!("$CARGO_MANIFEST_DIR/../resources/tanks/music");
static SHADERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../resources/tanks/shaders");
static SOUND: Dir = include_dir!("$CARGO_MANIFEST_DIR/../resources/tanks/sound");

pub fn shaders(content: Option<&Path>) -> Result<Files, Mistakes> {
    Files::built_in("tanks/shaders", &SHADERS).overridden_by(content)
}

pub fn languages(content: Option<&Path>) -> Result<Files, Mistakes> {
    Files::built_in("tanks/lang", &LANG).overridden_by(content)
}

pub fn mixer(content: Option<&Path>) -> Result<Mixer, Mistakes> {
    let files = |folder, embedded| Files::built_in(folder, embedded).overridden_by(content);
    Mixer::new(&files("tanks/sound", &SOUND)?, &files("tanks/music", &MUSIC)?)
}
