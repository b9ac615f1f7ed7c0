//! The files built into the executable, with a content folder's laid over them.

use std::path::Path;

use include_dir::{Dir, include_dir};
use shared::content::{Files, Mistakes};
use shared::mixer::Mixer;
use shared::options::Quality;
use shared::ui::{Parts, Setting};
use shared::words::Words;

static LANG: Dir = include_dir!("$CARGO_MANIFEST_DIR/../resources/tanks/lang");
static MUSIC: Dir = include_dir!("$CARGO_MANIFEST_DIR/../resources/tanks/music");
static SHADERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../resources/tanks/shaders");
static SOUND: Dir = include_dir!("$CARGO_MANIFEST_DIR/../resources/tanks/sound");

const SETTINGS: &[Setting] = &[
    Setting::MasterVolume,
    Setting::MusicVolume,
    Setting::EffectsVolume,
    Setting::Sensitivity,
    Setting::InvertAim,
    Setting::Language,
    Setting::Quality,
    Setting::FullScreen,
    Setting::Shake,
    Setting::Flashes,
];

pub fn shaders(content: Option<&Path>) -> Result<Files, Mistakes> {
    Files::built_in("tanks/shaders", &SHADERS).overridden_by(content)
}

/// The words and sounds, and all else that the menus need.
pub fn ui_parts(content: Option<&Path>) -> Result<Parts, Mistakes> {
    let files = |folder, embedded| Files::built_in(folder, embedded).overridden_by(content);
    Ok(Parts {
        theme: crate::theme::THEME,
        controls: crate::controls::ALL,
        settings: SETTINGS,
        words: Words::new(&files("tanks/lang", &LANG)?)?,
        mixer: Mixer::new(&files("tanks/sound", &SOUND)?, &files("tanks/music", &MUSIC)?)?,
        quality: Quality::Low,
    })
}
