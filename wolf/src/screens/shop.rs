//! The shop: launchers to buy and choose, upgrades, and after the Moon the perks.

use shared::ui::{TextStyle, band};
use wolf_rules::Item;

use super::Next;
use super::news::News;
use super::ware::Ware;
use super::widgets::{self, caption, grid, page};
use crate::app::App;
use crate::theme::{PLUM, THEME, within};

const GAP: f32 = 12.0;
/// With more upgrades than this they take a third row.
const TWO_ROWS: usize = 12;

/// How many things on sale he has the coins for.
pub fn affordable(app: &App) -> usize {
    app.profile.progress().offers(&app.content).iter().filter(|offer| app.can_pay(offer.price)).count()
}

pub fn show(app: &mut App) -> Next {
    let (body, footer) = page(app, "shop", 1200.0, 640.0);
    let purse = widgets::tally_plate(app, body);
    widgets::coins(app, purse, app.profile.progress().balance(), 28.0, PLUM);

    let content = app.content.clone();
    let perks = if app.profile.progress().fewest_flights.is_some() { content.perks.len() } else { 0 };
    let launchers = (0..content.launchers.len()).map(Item::Launcher);
    let lines: Vec<_> = (0..content.upgrades.len()).map(Item::Upgrade).chain((0..perks).map(Item::Perk)).collect();
    let (row_count, top_height) = if lines.len() > TWO_ROWS { (3, 92.0) } else { (2, 136.0) };
    let top = grid(band(body, -6.0, top_height), launchers.len(), 1, GAP);
    let lower = body.with_min_y(body.min.y + top_height + 16.0).with_max_y(body.max.y + 2.0);
    app.ui.canvas.fill(within(lower, [0.0, -12.5, body.width(), 3.0]), 1.5, THEME.well);
    for (item, rect) in launchers.zip(top).chain(lines.iter().copied().zip(grid(lower, lines.len(), row_count, GAP))) {
        let ware = Ware::new(app, item);
        let response = ware.show(app, rect, false);
        if response.focused {
            let (name, about) = ware.caption(app);
            caption(app, widgets::caption_strip(footer), &name, &about);
        }
        if response.pressed {
            press(app, ware);
        }
    }

    let note = match app.profile.progress().level_cap(&content) {
        _ if !app.profile.is_kept() => app.words.get("shop-practice"),
        Some(level) => app.words.with("shop-capped", &[("level", level.into())]),
        None => String::new(),
    };
    app.ui.canvas.text(within(body, [0.0, -42.0, 470.0, 28.0]), &note, TextStyle::new(15.0, THEME.warning).left());
    widgets::back_or_play(app, footer)
}

fn press(app: &mut App, Ware { item, id, price, .. }: Ware) {
    let content = app.content.clone();
    match (price, item) {
        (Some(price), _) if app.can_pay(price) => {
            let unlocked = app.profile.change(move |save, installation| {
                save.progress.buy(&content, item).map(|()| save.progress.award(installation, &content))
            });
            app.mixer.play("buy");
            if let Some(news) = News::achievements(app, &unlocked.unwrap_or_default()) {
                news.notify(app);
                app.mixer.play("achievement");
            }
        }
        (None, Item::Launcher(_)) => {
            app.profile.change(move |save, _| save.progress.choose_launcher(&id));
            app.mixer.play("equip");
        }
        _ => app.mixer.play("ui_deny"),
    }
}
