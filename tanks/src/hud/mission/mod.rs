//! What the HUD adds in a mission.

pub mod emblems;
pub mod markers;
mod objectives;
mod radio;
pub mod stars;

use shared::words::Words;
use tanks_rules::{Mission, Text};

use super::Hud;
use crate::scene::Scene;

/// A mission's own text, in the player's language.
pub fn said<'a>(words: &Words, text: &'a Text) -> &'a str {
    text.get(words.language.code())
}

/// In place of score attack's score and announcements.
pub fn show(hud: &mut Hud, scene: &Scene, mission: &Mission) {
    objectives::show(hud, scene, mission);
    radio::show(hud, scene, mission);
}
