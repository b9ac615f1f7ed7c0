//! The pause menu, with a reminder of the controls.

use shared::input::{Button, PadButton};
use shared::ui::{Emphasis, rows};

use super::widgets::{button, page};
use super::{Next, Screen};
use crate::app::App;
use crate::controls::{self, RESTART};
use crate::theme::{THEME, prose};

pub fn show(app: &mut App) -> Next {
    let (body, footer) = page(app, "paused", 900.0, 400.0);
    let (menu, reminder) = body.union(footer).split_left_right_at_fraction(0.36);
    let reminder = reminder.with_min_x(reminder.min.x + 30.0);
    THEME.plate(&mut app.ui.canvas, reminder, THEME.well, shared::ui::Stroke::NONE);
    for (control, row) in controls::ALL.iter().zip(rows(reminder.shrink(18.0), controls::ALL.len(), 2.0)) {
        let (what, how) = row.split_left_right_at_fraction(0.42);
        let name = controls::names(&app.input, &app.words, control);
        let style = shared::ui::TextStyle { wrap: false, ..prose(20.0) };
        app.ui.canvas.text(what, &app.words.get(&format!("control-{}", control.id)), style.left());
        app.ui.canvas.text(how, &name, THEME.body(20.0).right());
    }

    let mut next = Next::Stay;
    for (id, rect) in ["resume", "restart", "settings", "main-menu"].into_iter().zip(rows(menu, 4, 22.0)) {
        if button(app, rect, id, if id == "resume" { Emphasis::Primary } else { Emphasis::Plain }) {
            next = match id {
                "resume" => Next::Back,
                "restart" => Next::Reset,
                "settings" => Next::Open(Screen::Settings(app.settings_screen())),
                _ => Next::Title,
            };
        }
    }
    match next {
        Next::Stay if app.ui.shortcut(app.input.binding(&RESTART)) => Next::Reset,
        Next::Stay => Next::back_if(app.ui.back() || app.ui.take_press(&[Button::Pad(PadButton::Start)])),
        chosen => chosen,
    }
}
