//! The pause menu, with a reminder of the controls.

use shared::input::{Button, PadButton};
use shared::ui::{Font, Stroke, rows};

use super::Next;
use super::widgets::{button, emphasis, page};
use crate::app::App;
use crate::controls::{self, RESTART};
use crate::theme::THEME;

pub fn show(app: &mut App) -> Next {
    let (body, footer) = page(app, "paused", 900.0, 400.0);
    let (menu, reminder) = body.union(footer).split_left_right_at_fraction(0.36);
    let reminder = reminder.with_min_x(reminder.min.x + 30.0);
    THEME.plate(&mut app.ui.canvas, reminder, THEME.well, Stroke::NONE);
    for (control, row) in controls::ALL.iter().zip(rows(reminder.shrink(18.0), controls::ALL.len(), 2.0)) {
        let (what, how) = row.split_left_right_at_fraction(0.42);
        let name = controls::names(&app.input, &app.words, control);
        let style = THEME.body(20.0).font(Font::Regular);
        app.ui.canvas.text(what, &app.words.get(&format!("control-{}", control.id)), style.left());
        app.ui.canvas.text(how, &name, THEME.body(20.0).right());
    }

    let entries = [
        ("resume", Next::Back),
        ("restart", Next::Reset),
        ("settings", app.open_settings()),
        ("main-menu", Next::Title),
    ];
    let mut chosen = None;
    for ((id, outcome), rect) in entries.into_iter().zip(rows(menu, 4, 22.0)) {
        chosen = chosen.or(button(app, rect, id, emphasis(id == "resume")).then_some(outcome));
    }
    let chosen = chosen.or_else(|| app.ui.shortcut(app.input.binding(&RESTART)).then_some(Next::Reset));
    chosen.unwrap_or_else(|| Next::back_if(app.ui.back() || app.ui.take_press(&[Button::Pad(PadButton::Start)])))
}
