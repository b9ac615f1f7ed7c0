//! `settings.json`.

use serde::{Deserialize, Serialize};

use crate::input::Bindings;
use crate::options::{Language, Quality};
use crate::store::Stored;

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
    /// How hard the screen shakes.
    pub shake: f32,
    /// Whether the screen flashes.
    pub flashes: bool,
    /// Whether there is blood.
    pub blood: bool,
    /// The leaderboard's address, or empty for none.
    pub server: String,
    /// The controls that differ from the defaults.
    pub bindings: Bindings,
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
            shake: 1.0,
            flashes: true,
            blood: true,
            server: String::new(),
            bindings: Bindings::default(),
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
        let levels = [
            ("master_volume", self.master_volume),
            ("music_volume", self.music_volume),
            ("effects_volume", self.effects_volume),
            ("sensitivity", self.sensitivity),
            ("shake", self.shake),
        ];
        match levels.into_iter().find(|(_, level)| !(0.0..=1.0).contains(level)) {
            Some((name, level)) => Err(format!("{name} is {level}, and must be from 0 to 1")),
            None => Ok(()),
        }
    }
}
