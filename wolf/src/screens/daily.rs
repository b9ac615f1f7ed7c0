//! The door to the daily challenge.

use shared::platform::today;
use shared::ui::{Color32, Emphasis, Stroke, columns};
use wolf_rules::Setup;

use super::widgets::{self, back, icon_button, page, side_by_side};
use super::{Next, Plan};
use crate::app::App;
use crate::theme::{THEME, prose, within};

pub fn show(app: &mut App) -> Next {
    let (body, footer) = page(app, "daily-challenge", 760.0, 500.0);
    let (date, words) = (today(), &app.words);
    let loadout = Setup::daily(&app.content, date).loadout;
    let best = app.profile.progress().daily.get(&date).map(|&metres| words.distance(metres));
    let (day, about) = (widgets::date(words, date), words.get("daily-about"));
    let launcher = words.name("launcher", &loadout.launcher);
    let tiles = [
        (app.art.either(format!("ui/launcher-{}", loadout.launcher), "ui/gear"), words.get("daily-launcher"), launcher),
        ("ui/trophy".to_owned(), words.get("daily-best"), best.unwrap_or_else(|| words.get("daily-unflown"))),
    ];

    app.ui.canvas.text(within(body, [0.0, 0.0, body.width(), 44.0]), &day, THEME.body(32.0));
    app.ui.canvas.text(within(body, [20.0, 52.0, body.width() - 40.0, 110.0]), &about, prose(21.0));
    for ((icon, label, value), tile) in
        tiles.into_iter().zip(columns(within(body, [0.0, 180.0, body.width(), 150.0]), 2, 22.0))
    {
        THEME.plate(&mut app.ui.canvas, tile, THEME.well, Stroke::NONE);
        app.ui.canvas.text(within(tile, [130.0, 34.0, 200.0, 30.0]), &label, prose(19.0).left());
        app.ui.canvas.text(within(tile, [130.0, 66.0, 200.0, 56.0]), &value, THEME.body(26.0).left().wrapped());
        app.picture().icon(&icon, within(tile, [18.0, 27.0, 96.0, 96.0]), Color32::WHITE);
    }
    let [play, leave] = side_by_side(footer);
    let playing = icon_button(app, play, "ui/play", "play", Emphasis::Primary);
    let leaving = back(app, leave);
    if playing { Next::Play(Plan::Daily) } else { Next::back_if(leaving) }
}
