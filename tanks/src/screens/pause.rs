//! The pause menu.

use shared::input::{Button, PadButton, SecondDevice};
use shared::ui::{Emphasis, Rect, TextStyle, rows, vec2};

use super::{Next, Screen};
use crate::app::App;
use crate::controls::RESTART;
use crate::hud;
use crate::theme::{AMBER, THEME};

pub fn show(app: &mut App) -> Next {
    let is_connected = app.is_connected();
    // Low enough for Resume to be under the cursor, which play keeps in the middle: a stray click must not restart.
    let panel = Rect::from_center_size(app.ui.menu_area().center() + vec2(0.0, 100.0), vec2(420.0, 372.0));
    let inside = app.ui.titled_panel(panel, &app.words.get(if is_connected { "match-goes-on" } else { "paused" }));
    let places: Vec<_> = rows(inside, 4, 14.0).collect();
    let resume = app.ui.button_with(places[0], &app.words.get("resume"), Emphasis::Primary);
    let restart = app.ui.button_with(
        places[1],
        &app.words.get("restart"),
        if is_connected { Emphasis::Disabled } else { Emphasis::Plain },
    );
    let settings = app.ui.button(places[2], &app.words.get("settings"));
    let (way_out, outside) =
        if app.mission.is_some() { ("campaign-map", Next::Campaign) } else { ("main-menu", Next::Title) };
    let leave = app.ui.button(places[3], &app.way_out(way_out));
    if app.input.second_device() == Some(SecondDevice::Unplugged) {
        let place = Rect::from_center_size(panel.center_top() - vec2(0.0, 90.0), vec2(860.0, 52.0));
        hud::plate(&mut app.ui.canvas, place);
        app.ui.canvas.text(
            place.shrink2(vec2(16.0, 0.0)),
            &app.words.get("pad-unplugged"),
            TextStyle { colour: AMBER, ..THEME.body(22.0) },
        );
    }
    if resume || app.ui.back() || app.ui.take_press(&[Button::Pad(PadButton::Start)]) {
        Next::Back
    } else if restart || (!is_connected && app.ui.shortcut(app.input.binding(&RESTART))) {
        Next::Play
    } else if settings {
        Next::Open(Screen::Settings(app.settings_screen()))
    } else {
        if leave { outside } else { Next::Stay }
    }
}
