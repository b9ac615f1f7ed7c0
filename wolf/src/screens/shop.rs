//! The shop: launchers to buy and choose, and upgrades.

use shared::ui::{Color32, Emphasis, Rect, Stroke, TextStyle, columns, vec2};
use wolf_rules::Item;

use super::widgets::{self, back, caption, card, grid, icon_button, page};
use super::{Next, Plan};
use crate::app::App;
use crate::theme::{LEAF, PLUM, THEME, square, within};

const GAP: f32 = 14.0;
const CHOSEN: Color32 = Color32::from_rgb(0xcd, 0xef, 0xb4);
const AFFORDABLE: Color32 = Color32::from_rgb(0xff, 0xfc, 0xf2);
const DONE: TextStyle = TextStyle::new(20.0, Color32::from_rgb(0x2c, 0x7a, 0x33));

/// One tile of the shop.
struct Ware {
    item: Item,
    /// `launcher` or `upgrade`, which starts the names of its messages and its icon.
    kind: &'static str,
    id: String,
    /// None once there is no more of it to buy.
    price: Option<u32>,
    /// The levels owned, and how many there are.
    levels: (u8, usize),
    chosen: bool,
}

fn wares(app: &App) -> [Vec<Ware>; 2] {
    let (content, progress) = (&app.content, app.profile.progress());
    let (offers, chosen) = (progress.offers(content), progress.loadout(content).launcher);
    let ware = |item, kind, id: &String, levels| {
        let price = offers.iter().find(|offer| offer.item == item).map(|offer| offer.price);
        Ware { item, kind, id: id.clone(), price, levels, chosen: kind == "launcher" && *id == chosen }
    };
    let launchers = content.launchers.iter().enumerate();
    let launchers = launchers.map(|(at, launcher)| ware(Item::Launcher(at), "launcher", &launcher.id, (0, 0)));
    let levels = |line: &wolf_rules::Upgrade| (progress.level(&line.id), line.levels.len());
    let upgrades = content.upgrades.iter().enumerate();
    let upgrades = upgrades.map(|(at, line)| ware(Item::Upgrade(at), "upgrade", &line.id, levels(line)));
    [launchers.collect(), upgrades.collect()]
}

pub fn show(app: &mut App) -> Next {
    let (body, footer) = page(app, "shop", 1200.0, 640.0);
    let purse = widgets::tally_plate(app, body);
    widgets::coins(app, purse, app.profile.progress().balance(), 28.0, PLUM);

    let [launchers, upgrades] = wares(app);
    let top = grid(within(body, [0.0, 0.0, body.width(), 148.0]), launchers.len(), 1, GAP);
    let lower = within(body, [0.0, 180.0, body.width(), body.height() - 184.0]);
    let lower = grid(lower, upgrades.len(), if upgrades.len() > 12 { 3 } else { 2 }, GAP);
    app.ui.canvas.fill(within(body, [0.0, 162.5, body.width(), 3.0]), 1.5, THEME.well);
    let mut focused = None;
    for (ware, rect) in launchers.iter().zip(top).chain(upgrades.iter().zip(lower)) {
        let affordable = ware.price.is_some_and(|price| app.can_pay(price));
        let ready = affordable || (ware.price.is_none() && ware.levels.1 == 0);
        let colour = if ready { AFFORDABLE } else { THEME.well };
        let response = card(app, rect, if ware.chosen { CHOSEN } else { colour });
        paint(app, ware, rect, affordable, response.glow);
        focused = focused.or(response.focused.then_some(ware));
        if response.pressed {
            press(app, ware);
        }
    }
    let strip = footer.with_max_x(footer.max.x - 380.0).expand2(vec2(0.0, 8.0)).translate(vec2(0.0, 4.0));
    if let Some(ware) = focused {
        let about = app.words.find(&format!("{}-{}-about", ware.kind, ware.id)).unwrap_or_default();
        caption(app, strip, &heading(app, ware), &about);
    }

    if !app.profile.is_kept() {
        let note = app.words.get("shop-practice");
        app.ui.canvas.text(within(body, [0.0, -36.0, 440.0, 26.0]), &note, TextStyle::new(16.0, THEME.warning).left());
    }
    let [leave, play] = widgets::side_by_side(footer.with_min_x(footer.max.x - 364.0));
    let leaving = back(app, leave);
    let playing = icon_button(app, play, "ui/play", "play", Emphasis::Primary);
    if playing { Next::Play(Plan::Ordinary) } else { Next::back_if(leaving) }
}

/// The name, and for an upgrade what its next level changes.
fn heading(app: &App, ware: &Ware) -> String {
    let name = app.words.name(ware.kind, &ware.id);
    let Item::Upgrade(index) = ware.item else { return name };
    let levels = &app.content.upgrades[index].levels;
    let percent = |level: &wolf_rules::Level| (level.factor * 100.0).round();
    let now = usize::from(ware.levels.0).checked_sub(1).and_then(|level| levels.get(level)).map_or(100.0, percent);
    match levels.get(usize::from(ware.levels.0)) {
        Some(next) => format!("{name}:  {now}% » {}%", percent(next)),
        None => format!("{name}:  {now}%"),
    }
}

fn paint(app: &mut App, ware: &Ware, rect: Rect, affordable: bool, glow: f32) {
    let side = (rect.height() - 46.0).min(rect.width() * 0.4);
    let name = app.words.name(ware.kind, &ware.id);
    app.ui.canvas.text(within(rect, [8.0, 5.0, rect.width() - 16.0, 28.0]), &name, THEME.body(19.0));
    let details = Rect::from_min_max(rect.min + vec2(side + 26.0, 36.0), rect.max - vec2(12.0, 10.0));
    let (owned, count) = ware.levels;
    let (pips, foot) = details.split_top_bottom_at_fraction(if count > 0 { 0.42 } else { 0.0 });
    for (level, pip) in columns(Rect::from_center_size(pips.center(), vec2(pips.width(), 13.0)), count, 4.0).enumerate()
    {
        let (fill, line) = if level < usize::from(owned) { (LEAF, PLUM) } else { (THEME.panel, THEME.faint_text) };
        THEME.plate(&mut app.ui.canvas, pip.shrink(1.0), fill, Stroke::new(1.5, line));
    }
    match ware.price {
        Some(price) => widgets::coins(app, foot, price.into(), 24.0, if affordable { PLUM } else { THEME.faint_text }),
        None if ware.chosen => _ = app.ui.canvas.text(foot, &app.words.get("chosen"), DONE),
        None if count == 0 => _ = app.ui.canvas.text(foot, &app.words.get("choose"), THEME.body(20.0)),
        None => _ = app.ui.canvas.text(foot, &app.words.get("maxed"), DONE),
    }
    let icon = app.art.either(format!("ui/{}-{}", ware.kind, ware.id), "ui/gear");
    let place = square(rect.min.x + 14.0 + side / 2.0, details.center().y, side * (1.0 + 0.1 * glow));
    app.picture().icon(&icon, place, Color32::WHITE);
    if ware.price.is_some() && !affordable && count == 0 {
        app.picture().icon("ui/lock", square(place.max.x - 6.0, place.max.y - 14.0, 30.0), Color32::WHITE);
    }
}

fn press(app: &mut App, ware: &Ware) {
    let (content, item, id) = (app.content.clone(), ware.item, ware.id.clone());
    match (ware.price, item) {
        (Some(price), _) if app.can_pay(price) => {
            let unlocked = app.profile.change(move |save, installation| {
                save.progress.buy(&content, item).map(|()| save.progress.award(installation, &content))
            });
            app.mixer.play("buy");
            app.announce(&unlocked.unwrap_or_default());
        }
        (None, Item::Launcher(_)) => {
            app.profile.change(move |save, _| save.progress.choose_launcher(&id));
            app.mixer.play("ui_press");
        }
        _ => app.mixer.play("ui_deny"),
    }
}
