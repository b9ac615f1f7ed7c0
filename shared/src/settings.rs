//! `settings.json`.

use std::collections::BTreeMap;
use std::ops::Deref;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::cli::WindowArgs;
use crate::input::{Bindings, KeyCode};
use crate::options::{Language, Quality};
use crate::store::{Store, StoreError, Stored};

/// The largest texture that graphics cards commonly draw to.
const MAX_WINDOW_SIDE: u32 = 16_384;

/// What [`Settings::speed`] is offered as, from the slowest.
pub const SPEEDS: [f32; 4] = [0.5, 0.7, 0.85, 1.0];

/// How the player left the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    /// In logical pixels, when it was last not maximised.
    pub size: [u32; 2],
    /// Whether it was maximised.
    pub maximised: bool,
}

/// What the settings screen sets. Every level runs from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The level of all sound.
    pub master_volume: f32,
    /// The level of the music.
    pub music_volume: f32,
    /// The level of the effects.
    pub effects_volume: f32,
    /// Whether the window fills the screen.
    pub full_screen: bool,
    /// None until chosen: the game then picks what the machine can hold.
    pub quality: Option<Quality>,
    /// None until chosen: the system's locale then decides.
    pub language: Option<Language>,
    /// See [`Settings::aim_speed`].
    pub sensitivity: f32,
    /// Whether pushing forward aims down.
    pub invert_aim: bool,
    /// Whether the camera follows a tank's turret, and not its hull.
    pub turret_camera: bool,
    /// How hard the screen shakes.
    pub shake: f32,
    /// Whether the screen flashes.
    pub flashes: bool,
    /// Whether there is blood.
    pub blood: bool,
    /// Whether hits shake a gamepad.
    pub rumble: bool,
    /// How fast a round runs, as a part of full speed. A slower one stays off public boards.
    pub speed: f32,
    /// The leaderboard's address, or empty for none.
    pub server: String,
    /// The controls that differ from the defaults.
    pub bindings: Bindings,
    /// What keys were seen to type, where the system could not say.
    pub key_legends: BTreeMap<KeyCode, char>,
    /// None until the player resizes the window.
    pub window: Option<Placement>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            master_volume: 1.0,
            music_volume: 0.8,
            effects_volume: 1.0,
            full_screen: false,
            quality: None,
            language: None,
            sensitivity: 0.5,
            invert_aim: false,
            turret_camera: false,
            shake: 1.0,
            flashes: true,
            blood: true,
            rumble: true,
            speed: 1.0,
            server: String::new(),
            bindings: Bindings::default(),
            key_legends: BTreeMap::new(),
            window: None,
        }
    }
}

impl Settings {
    /// What aiming speed is multiplied by: from a quarter to four, and 1 by default.
    pub fn aim_speed(&self) -> f32 {
        16f32.powf(self.sensitivity - 0.5)
    }
}

impl Stored for Settings {
    const FILE: &'static str = "settings.json";

    /// The latest choice stands.
    fn merge(&mut self, _earlier: Self) {}

    fn check(&self) -> Result<(), String> {
        if self.window.is_some_and(|window| window.size.iter().any(|side| !(1..=MAX_WINDOW_SIDE).contains(side))) {
            return Err(format!("each side must be from 1 to {MAX_WINDOW_SIDE}"));
        }
        if !(SPEEDS[0]..=1.0).contains(&self.speed) {
            return Err(format!("it is {}, and must be from {} to 1", self.speed, SPEEDS[0]));
        }
        let levels = [self.master_volume, self.music_volume, self.effects_volume, self.sensitivity, self.shake];
        match levels.into_iter().find(|level| !(0.0..=1.0).contains(level)) {
            Some(level) => Err(format!("it is {level}, and must be from 0 to 1")),
            None => Ok(()),
        }
    }
}

type Change = Box<dyn Fn(&mut Settings)>;

/// The settings in force. Only the changes are written, so that a second copy of the game keeps its own.
pub struct SettingsStore {
    folder: PathBuf,
    current: Settings,
    unsaved: Vec<Change>,
    changed: bool,
}

impl SettingsStore {
    /// Reads the settings in `folder`. The flags outrank them.
    pub fn open(folder: &Path, args: &WindowArgs) -> (Self, Option<StoreError>) {
        let (store, trouble) = Store::<Settings>::open(folder);
        let mut current = store.get().clone();
        current.quality = args.quality.or(current.quality);
        current.language = args.lang.or(current.language);
        (Self { folder: folder.to_owned(), current, unsaved: Vec::new(), changed: false }, trouble)
    }

    /// Sets the quality that holds until the player chooses one.
    pub fn suggest_quality(&mut self, quality: Quality) {
        self.current.quality.get_or_insert(quality);
    }

    /// How much to draw. It can change between any two frames.
    pub fn quality(&self) -> Quality {
        self.current.quality.unwrap_or(Quality::Low)
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    /// Makes a change here, and again in the file as it is when it is next written.
    pub(crate) fn change(&mut self, change: impl Fn(&mut Settings) + 'static) {
        change(&mut self.current);
        self.unsaved.push(Box::new(change));
        self.changed = true;
    }

    /// Whether there has been a change since the last try at saving.
    pub(crate) fn is_changed(&self) -> bool {
        self.changed
    }

    pub(crate) fn save(&mut self) -> Result<(), StoreError> {
        self.changed = false;
        if !self.unsaved.is_empty() {
            let (mut store, _) = Store::<Settings>::open(&self.folder);
            store.update(|stored| self.unsaved.iter().for_each(|change| change(stored)))?;
            self.unsaved.clear();
        }
        Ok(())
    }
}

impl Deref for SettingsStore {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        &self.current
    }
}
