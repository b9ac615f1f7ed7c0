//! Game Over: the distance, the flight's plot, what it earned, and Reset.

use shared::mixer::Voicing;
use shared::ui::{Color32, Emphasis, Rect, Stroke, TSTransform, TextStyle, columns};
use wolf_rules::{Earnings, PIXELS_PER_METRE};

use super::round::Outcome;
use super::widgets::{self, BUTTON_HEIGHT, button, icon_button};
use super::{Next, Replay, Screen, plot};
use crate::app::App;
use crate::controls::RESTART;
use crate::hud;
use crate::motion::{overshoot, ramp, settle};
use crate::scene::Record;
use crate::theme::{self, CREAM, GOLD, PLUM, THEME, within};

/// Seconds that the panel takes to arrive, and that the numbers then take to count up.
const ARRIVAL: f32 = 0.35;
const COUNTING: f32 = 1.1;
const COUNT_CLICKS: f32 = 16.0;

pub struct GameOver {
    outcome: Outcome,
    /// Kept here, so that coming back from the shop does not count everything again.
    seconds: f32,
}

impl GameOver {
    pub fn new(outcome: Outcome) -> Box<Self> {
        Box::new(Self { outcome, seconds: 0.0 })
    }

    /// Plays its jingle, and tells of new achievements.
    pub fn enter(self: Box<Self>, app: &mut App) -> Screen {
        self.outcome.banked.iter().for_each(|banked| app.announce(&banked.achievements));
        app.mixer.play(if self.outcome.new_record { "record" } else { "game_over" });
        Screen::GameOver(self)
    }

    fn counted(&self) -> f32 {
        settle(ramp(self.seconds, ARRIVAL, ARRIVAL + COUNTING))
    }

    pub fn show(&mut self, app: &mut App) -> Next {
        let before = self.counted();
        self.seconds = self.seconds.max(app.ui.screen_seconds());
        let counted = self.counted();
        if counted < 1.0 {
            app.ui.keep_awake();
        }
        if (counted * COUNT_CLICKS) as u32 > (before * COUNT_CLICKS) as u32 {
            app.mixer.play_with("count", Voicing { pitch: 0.9 + 0.6 * counted, ..Voicing::default() });
        }

        let Outcome { summary, record, new_record, recording, .. } = &self.outcome;
        let gained = if *new_record { (summary.distance_m - record.metres) * f64::from(counted) } else { 0.0 };
        let flown = Record { metres: record.metres + gained, ..record.clone() };
        if *new_record || record.metres > 0.0 {
            hud::draw_record_flag(app, -1.0, settle(self.seconds / (2.0 * ARRIVAL)), &flown);
        }

        app.ui.canvas.transform.translation.x = (1.0 - overshoot(self.seconds / ARRIVAL)) * 900.0;
        let panel = within(app.ui.menu_area(), [500.0, 126.0, 750.0, 562.0]);
        let inside = app.ui.titled_panel(panel, &app.words.get("game-over"));
        let distance = app.words.distance(summary.distance_m * f64::from(counted));
        let style = theme::headline(64.0, if *new_record { GOLD } else { CREAM });
        app.ui.canvas.text(within(inside, [0.0, -12.0, inside.width(), 76.0]), &distance, style);
        let (remark, colour) = self.remark(app);
        app.ui.canvas.text(within(inside, [0.0, 64.0, inside.width(), 30.0]), &remark, TextStyle::new(21.0, colour));
        plot::draw(app, within(inside, [0.0, 106.0, inside.width(), 196.0]), recording, summary, counted);
        self.show_earnings(app, within(inside, [0.0, 318.0, inside.width(), 86.0]), counted);

        // Reset hides them all at once, and the fade follows.
        let next = if app.locked { Next::Stay } else { self.show_buttons(app, inside) };
        app.ui.canvas.transform = TSTransform::IDENTITY;
        next
    }

    fn remark(&self, app: &App) -> (String, Color32) {
        let (Outcome { summary, banked, record, new_record, .. }, words) = (&self.outcome, &app.words);
        let margin = [("distance", words.distance((summary.distance_m - record.metres).abs()).into())];
        match summary.stopped_by {
            Some((house, lacked)) => {
                let lacked = words.decimal((lacked / PIXELS_PER_METRE * 10.0).ceil() / 10.0, 1);
                let house = words.name("house", &app.content.houses[house].id);
                (words.with("stopped-by", &[("house", house.into()), ("speed", lacked.into())]), THEME.warning)
            }
            None if record.holder.is_some() && summary.distance_m > record.metres => {
                (words.with("race-won-by", &margin), THEME.warning)
            }
            None if record.holder.is_some() => (words.with("race-lost-by", &margin), THEME.faint_text),
            None if banked.is_none() => (words.get("practice-result"), THEME.faint_text),
            None if *new_record && record.metres > 0.0 => (words.with("record-by", &margin), THEME.warning),
            None if *new_record => (words.get("new-record"), THEME.warning),
            None if summary.distance_m == record.metres => (words.get("level-with-record"), THEME.faint_text),
            None => (words.with("short-of-record", &margin), THEME.faint_text),
        }
    }

    fn show_earnings(&self, app: &mut App, area: Rect, counted: f32) {
        let Earnings { distance, height, pickups, chains, houses } = self.outcome.summary.earnings;
        let banked = self.outcome.banked.as_ref();
        let rewards =
            banked.iter().flat_map(|banked| &banked.achievements).map(|&at| app.content.achievements[at].reward);
        let bonus = rewards.fold(houses, u32::saturating_add);
        let total = banked.map_or(0, |banked| banked.coins);
        let sums = [
            ("distance", distance),
            ("height", height),
            ("pickups", pickups),
            ("chains", chains),
            ("bonus", bonus),
            ("total", total),
        ];
        for ((id, coins), cell) in sums.into_iter().zip(columns(area, sums.len(), 8.0)) {
            let (fill, line) = if id == "total" { (GOLD, Stroke::new(3.0, PLUM)) } else { (THEME.well, Stroke::NONE) };
            THEME.plate(&mut app.ui.canvas, cell, fill, line);
            let label = app.words.get(&format!("earned-{id}"));
            app.ui.canvas.text(within(cell, [6.0, 10.0, cell.width() - 12.0, 24.0]), &label, THEME.body(17.0));
            let shown = (f64::from(coins) * f64::from(counted)).round() as u64;
            widgets::coins(app, within(cell, [4.0, 38.0, cell.width() - 8.0, 36.0]), shown, 24.0, PLUM);
        }
    }

    fn show_buttons(&self, app: &mut App, inside: Rect) -> Next {
        let row = inside.with_min_y(inside.max.y - BUTTON_HEIGHT);
        let place = |left, width| within(row, [left, 0.0, width, BUTTON_HEIGHT]);
        let reset = button(app, place(0.0, 180.0), "reset", Emphasis::Primary);
        let shop = icon_button(app, place(200.0, 180.0), "ui/cart", "shop", Emphasis::Plain);
        let affordable = app.profile.progress().offers(&app.content).iter().filter(|it| app.can_pay(it.price)).count();
        if affordable > 0 {
            let badge = theme::square(row.min.x + 372.0, row.min.y + 2.0, 28.0);
            THEME.plate(&mut app.ui.canvas, badge, THEME.warning, Stroke::new(3.0, PLUM));
            app.ui.canvas.text(badge, &affordable.to_string(), TextStyle::new(17.0, CREAM));
        }
        let watch = button(app, place(400.0, 150.0), "watch", Emphasis::Plain);
        let menu = button(app, place(570.0, 124.0), "menu", Emphasis::Plain) || app.ui.back();
        match () {
            // A button that was being hammered in flight does not skip the result.
            () if self.seconds < ARRIVAL => Next::Stay,
            () if reset || app.ui.shortcut(app.input.binding(&RESTART)) => Next::Reset,
            () if shop => Next::Open(Screen::Shop),
            () if watch => Replay::open(app, &self.outcome.recording),
            () if menu => Next::Title,
            () => Next::Stay,
        }
    }
}
