//! One tile of the shop: a launcher, an upgrade or a perk.

use shared::ui::{Rect, Response, TextStyle, band, vec2};
use wolf_rules::{Item, Reading, Stat, Upgrade};

use super::widgets::{self, CHOSEN, DARK_LEAF, READY, card, key};
use crate::app::App;
use crate::theme::{PLUM, THEME, square, within};

pub struct Ware {
    pub item: Item,
    /// `launcher`, `upgrade` or `perk`, which starts the names of its messages and its icon.
    kind: &'static str,
    pub id: String,
    /// None once there is no more of it to buy.
    pub price: Option<u32>,
    levels: Option<Levels>,
    pub chosen: bool,
}

struct Levels {
    stat: Stat,
    count: u8,
    owned: u8,
    /// Fewer than are owned while a retold tale holds him back.
    in_use: u8,
    /// What he has, and what the next level gives.
    reading: String,
}

impl Ware {
    pub fn new(app: &App, item: Item) -> Self {
        let (content, progress) = (&app.content, app.profile.progress());
        let loadout = progress.loadout(content);
        let levels = |line: &Upgrade, owned: u8, cap: Option<u8>| {
            let owned = owned.min(line.top_level());
            let factors = [owned, owned + 1].into_iter().filter_map(|level| line.factor(level));
            let readings: Vec<_> = factors.map(|factor| Reading::of(content, &loadout, line.stat, factor)).collect();
            let in_use = owned.min(cap.unwrap_or(owned));
            Some(Levels { stat: line.stat, count: line.top_level(), owned, in_use, reading: spell(app, &readings) })
        };
        let (kind, id, levels) = match item {
            Item::Launcher(index) => ("launcher", &content.launchers[index].id, None),
            Item::Upgrade(index) => {
                let line = &content.upgrades[index];
                ("upgrade", &line.id, levels(line, progress.level(&line.id), progress.level_cap(content)))
            }
            Item::Perk(index) => {
                let perk = &content.perks[index];
                ("perk", &perk.id, levels(perk, progress.perk_level(&perk.id), None))
            }
        };
        let price = progress.offers(content).iter().find(|offer| offer.item == item).map(|offer| offer.price);
        Self { item, kind, id: id.clone(), price, chosen: levels.is_none() && *id == loadout.launcher, levels }
    }

    /// Its name and its description.
    pub fn caption(&self, app: &App) -> (String, String) {
        (app.words.name(self.kind, &self.id), widgets::about(&app.words, self.kind, &self.id))
    }

    /// A `gift` shows no price.
    pub fn show(&self, app: &mut App, rect: Rect, gift: bool) -> Response {
        let ready = self.price.map_or(self.levels.is_none(), |price| gift || app.can_pay(price));
        let colour = if ready { READY } else { THEME.well };
        let response = card(app, rect, if self.chosen { CHOSEN } else { colour });
        let name = app.words.name(self.kind, &self.id);
        app.ui.canvas.text(within(rect, [8.0, 3.0, rect.width() - 16.0, 26.0]), &name, THEME.body(19.0));

        let below = Rect::from_min_max(rect.min + vec2(10.0, 30.0), rect.max - vec2(10.0, 6.0));
        let side = below.height().min(rect.width() * if self.levels.is_some() { 0.3 } else { 0.42 });
        let (picture, details) = below.split_left_right_at_x(below.min.x + side + 6.0);
        let place = square(picture.min.x + side / 2.0, picture.center().y, side * (1.0 + 0.1 * response.glow));
        let mut foot = details;
        if let Some(Levels { stat, count, owned, in_use, reading }) = &self.levels {
            let line = (details.height() / 4.0).min(26.0);
            let top = (details.height() - 4.0 * line) / 2.0;
            let lines = |from: f32, count: f32| band(details, top + from * line, count * line);
            let label = app.words.get(&format!("stat-{}", key(stat)));
            app.ui.canvas.text(lines(-0.1, 0.9), &label, TextStyle::new(14.0, THEME.faint_text));
            app.ui.canvas.text(lines(0.75, 1.2), reading, THEME.body(17.0));
            let pips = Rect::from_center_size(lines(2.0, 0.7).center(), vec2(details.width() - 8.0, 10.0));
            widgets::pips(app, pips, (*count).into(), (*owned).into(), (*in_use).into());
            foot = lines(2.75, 1.3);
        }
        let done = TextStyle::new(19.0, DARK_LEAF);
        let (id, style) = match self.price {
            _ if self.chosen => (if gift { "picked" } else { "chosen" }, done),
            None if self.levels.is_some() => ("maxed", done),
            Some(price) if !gift => {
                widgets::coins(app, foot, price.into(), 21.0, if ready { PLUM } else { THEME.faint_text });
                ("", done)
            }
            _ => ("choose", THEME.body(19.0)),
        };
        if !id.is_empty() {
            app.ui.canvas.text(foot, &app.words.get(id), style);
        }
        app.icon(&self.icon(app), place);
        if !ready && self.levels.is_none() {
            app.icon("ui/lock", square(place.max.x - 6.0, place.max.y - 12.0, 28.0));
        }
        response
    }

    fn icon(&self, app: &App) -> String {
        let stand_in = match self.levels.as_ref().map(|levels| levels.stat) {
            Some(Stat::Breath) => "ui/breath",
            Some(Stat::Frenzy) => "ui/frenzy",
            Some(Stat::Pay) => "ui/coin",
            Some(_) => "ui/perk",
            None => "ui/gear",
        };
        app.art.either(format!("ui/{}-{}", self.kind, self.id), stand_in)
    }
}

/// As `4 » 5 rounds`.
fn spell(app: &App, readings: &[Reading]) -> String {
    let Some(last) = readings.last() else { return String::new() };
    let decimals = usize::from(readings.iter().any(|reading| reading.value.fract() != 0.0));
    let values: Vec<_> = readings.iter().map(|reading| app.words.decimal(reading.value, decimals)).collect();
    let arguments = [("values", values.join(" » ").into()), ("count", last.value.into())];
    app.words.with(&format!("unit-{}", key(&last.unit)), &arguments)
}
