//! What the HUD adds in a mission.

pub mod emblems;
pub mod markers;
mod objectives;
mod radio;
pub mod stars;

use shared::words::Words;
use tanks_rules::{GoalKind, Mission, Objective, ObjectiveState, Text};

use super::Hud;
use crate::scene::Pane;

/// A mission's own text, in the player's language.
pub fn said<'a>(words: &Words, text: &'a Text) -> &'a str {
    text.get(words.language.code())
}

/// While the player must survive, the clock counts that down, so that there are not two countdowns.
pub fn seconds_to_last(objective: &Objective) -> Option<u32> {
    let runs = objective.kind == GoalKind::Survive && objective.state == ObjectiveState::Open && !objective.optional;
    runs.then(|| objective.progress[1].saturating_sub(objective.progress[0]))
}

/// In place of score attack's score and announcements.
pub fn show(hud: &mut Hud, pane: &Pane, mission: &Mission) {
    objectives::show(hud, pane, mission);
    radio::show(hud, pane, mission);
}
