//! The pause menu, with a reminder of the controls and the contracts.

use shared::input::{Button, PadButton};
use shared::ui::{Font, Stroke, rows};
use wolf_rules::ContractState;

use super::widgets::{button, emphasis, page};
use super::{Next, contracts};
use crate::app::App;
use crate::controls::{self, RESTART};
use crate::theme::THEME;

const CONTRACTS_HEIGHT: f32 = 132.0;

pub fn show(app: &mut App, states: &[ContractState]) -> Next {
    let below = if states.is_empty() { 0.0 } else { CONTRACTS_HEIGHT };
    let (body, footer) = page(app, "paused", 900.0, 420.0 + below);
    let (upper, lower) = body.union(footer).split_top_bottom_at_y(footer.max.y - below);
    let (menu, reminder) = upper.split_left_right_at_fraction(0.36);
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
    if !states.is_empty() {
        contracts::show(app, lower.with_min_y(lower.min.y + 22.0), &contracts::flown(states), 1.0);
    }
    let chosen = chosen.or_else(|| app.ui.shortcut(app.input.binding(&RESTART)).then_some(Next::Reset));
    chosen.unwrap_or_else(|| Next::back_if(app.ui.back() || app.ui.take_press(&[Button::Pad(PadButton::Start)])))
}
