//! The pause menu.

use shared::input::{Button, PadButton};
use shared::ui::{Emphasis, Rect, SettingsScreen, Ui, rows, vec2};

use super::{Go, Screen};
use crate::controls::RESTART;

pub fn show(ui: &mut Ui) -> Option<Go> {
    // Low enough for Resume to be under the cursor, which play keeps in the middle: a stray click must not restart.
    let panel = Rect::from_center_size(ui.stage().center() + vec2(0.0, 100.0), vec2(420.0, 372.0));
    let inside = ui.titled_panel(panel, &ui.words.get("paused"));
    let places: Vec<_> = rows(inside, 4, 14.0).collect();
    let resume = ui.button_with(places[0], &ui.words.get("resume"), Emphasis::Primary);
    let restart = ui.button(places[1], &ui.words.get("restart"));
    let settings = ui.button(places[2], &ui.words.get("settings"));
    let leave = ui.button(places[3], &ui.words.get("main-menu"));
    if resume || ui.back() || ui.take_press(&[Button::Pad(PadButton::Start)]) {
        Some(Go::Back)
    } else if restart || ui.input.pressed(&RESTART) {
        Some(Go::Play)
    } else if settings {
        Some(Go::Open(Screen::Settings(SettingsScreen::default())))
    } else {
        leave.then_some(Go::Title)
    }
}
