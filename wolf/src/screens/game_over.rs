//! Game Over: the distance, the flight's plot, what it earned and achieved, and the way to the next one.

use shared::mixer::Voicing;
use shared::ui::{Color32, Emphasis, Rect, Stroke, TSTransform, TextStyle, band, columns};
use wolf_rules::{Banked, Board, Damage, Earnings, PIXELS_PER_METRE};

use super::news::{self, News};
use super::round::Outcome;
use super::widgets::{self, DARK_LEAF, button, icon_button};
use super::{Next, Plan, Replay, Screen, contracts, plot};
use crate::app::App;
use crate::controls::RESTART;
use crate::hud;
use crate::motion::{overshoot, ramp, settle};
use crate::scene::{Record, house_icon};
use crate::theme::{self, CREAM, GOLD, PLUM, THEME, within};

/// Seconds that the panel takes to arrive, and that the numbers then take to count up.
const ARRIVAL: f32 = 0.35;
const COUNTING: f32 = 1.1;
const COUNT_CLICKS: f32 = 16.0;
/// When the contracts that were done give way to new ones, and how long that takes.
const NEW_CONTRACTS: f32 = 3.6;
const TURNING: f32 = 0.2;
const BUTTON_HEIGHT: f32 = 52.0;

pub struct GameOver {
    outcome: Outcome,
    /// Kept here, so that coming back from the shop does not count everything again.
    seconds: f32,
}

impl GameOver {
    pub fn new(outcome: Outcome) -> Box<Self> {
        Box::new(Self { outcome, seconds: 0.0 })
    }

    /// Plays its jingle.
    pub fn enter(self: Box<Self>, app: &mut App) -> Screen {
        app.mixer.play(if self.outcome.new_record || self.has_won_race() { "record" } else { "game_over" });
        Screen::GameOver(self)
    }

    fn has_won_race(&self) -> bool {
        let Outcome { plan, summary, record, .. } = &self.outcome;
        matches!(plan, Plan::Race { .. }) && summary.distance_m > record.metres
    }

    fn counted(&self) -> f32 {
        settle(ramp(self.seconds, ARRIVAL, ARRIVAL + COUNTING))
    }

    /// Moves the count on, with its sounds.
    fn count(&mut self, app: &mut App) -> f32 {
        let before = self.counted();
        self.seconds = self.seconds.max(app.ui.screen_seconds());
        let counted = self.counted();
        if self.seconds < NEW_CONTRACTS + TURNING {
            app.ui.keep_awake();
        }
        if (counted * COUNT_CLICKS) as u32 > (before * COUNT_CLICKS) as u32 {
            app.mixer.play_with("count", Voicing { pitch: 0.9 + 0.6 * counted, ..Voicing::default() });
        }
        if let Some(banked) = self.outcome.banked.as_ref().filter(|_| before < 1.0 && counted >= 1.0) {
            let fanfares = [
                (banked.rank.is_some(), "rank"),
                (banked.medal.is_some(), "medal"),
                (!banked.achievements.is_empty(), "achievement"),
                (!banked.contracts.is_empty(), "contract"),
            ];
            fanfares.into_iter().filter(|(earned, _)| *earned).take(1).for_each(|(_, sound)| app.mixer.play(sound));
        }
        counted
    }

    pub fn show(&mut self, app: &mut App) -> Next {
        let counted = self.count(app);
        let Outcome { summary, record, new_record, recording, banked, medals, .. } = &self.outcome;
        let gained = if *new_record { (summary.distance_m - record.metres) * f64::from(counted) } else { 0.0 };
        let flown = Record { metres: record.metres + gained, ..record.clone() };
        if *new_record || record.metres > 0.0 {
            hud::draw_record_flag(app, -1.0, settle(self.seconds / (2.0 * ARRIVAL)), &flown);
        }
        if let Some(banked) = banked {
            news::show(app, &News::all(app, banked), self.seconds - ARRIVAL);
        }

        app.ui.canvas.transform.translation.x = (1.0 - overshoot(self.seconds / ARRIVAL)) * 900.0;
        let panel = within(app.ui.menu_area(), [490.0, 44.0, 772.0, 658.0]);
        let inside = app.ui.titled_panel(panel, &app.words.get(self.title()));
        // They come first in the order of focus. Flying again hides them at once, and the fade follows.
        let buttons = band(inside, inside.height() + 6.0 - BUTTON_HEIGHT, BUTTON_HEIGHT);
        let next = if app.locked { Next::Stay } else { self.show_buttons(app, buttons) };

        let distance = app.words.distance(summary.distance_m * f64::from(counted));
        let style = theme::headline(58.0, if *new_record || self.has_won_race() { GOLD } else { CREAM });
        app.ui.canvas.text(band(inside, -14.0, 68.0), &distance, style);
        if *new_record {
            let aside = TextStyle::new(18.0, THEME.faint_text).left();
            app.ui.canvas.text(within(inside, [0.0, -40.0, 170.0, 26.0]), &app.words.get("game-over"), aside);
        }
        self.show_damage(app, within(inside, [inside.width() - 150.0, -34.0, 150.0, 82.0]), counted);
        let (remark, colour) = self.remark(app);
        app.ui.canvas.text(band(inside, 54.0, 28.0), &remark, TextStyle::new(20.0, colour));
        let has_goals = banked.is_some() || medals.is_some();
        plot::draw(app, band(inside, 92.0, if has_goals { 170.0 } else { 336.0 }), recording, summary, counted);
        match medals {
            Some(medals) => medals.show(app, band(inside, 276.0, 156.0)),
            None if has_goals => self.show_contracts(app, band(inside, 276.0, 156.0), counted),
            None => {}
        }
        match banked {
            Some(banked) => self.show_earnings(app, band(inside, 444.0, 68.0), banked, counted),
            None => widgets::note(app, band(inside, 444.0, 68.0), &app.words.get("practice-result")),
        }
        app.ui.canvas.transform = TSTransform::IDENTITY;
        next
    }

    fn title(&self) -> &'static str {
        let Outcome { plan, summary, record, .. } = &self.outcome;
        match plan {
            Plan::Race { .. } if self.has_won_race() => "race-title-won",
            Plan::Race { .. } if summary.distance_m == record.metres => "race-title-level",
            Plan::Race { .. } => "race-title-lost",
            _ if self.outcome.new_record => "new-record",
            _ => "game-over",
        }
    }

    fn remark(&self, app: &App) -> (String, Color32) {
        let (Outcome { plan, summary, banked, record, new_record, .. }, words) = (&self.outcome, &app.words);
        let ahead = summary.distance_m - record.metres;
        let rival = record.holder.clone().unwrap_or_else(|| words.get("own-ghost"));
        let margin = [("distance", words.distance(ahead.abs()).into()), ("rival", rival.into())];
        let (id, colour) = match (plan, summary.stopped_by) {
            (Plan::Race { .. }, _) if ahead > 0.0 => ("race-won-by", DARK_LEAF),
            (Plan::Race { .. }, _) if ahead < 0.0 => ("race-lost-by", THEME.warning),
            (_, Some((house, lacked))) => {
                let lacked = words.decimal((lacked / PIXELS_PER_METRE * 10.0).ceil() / 10.0, 1);
                let before = self.damage_before(app, house);
                let house = words.name("house", &app.content.houses[house].id);
                let mut figures = vec![("house", house.into()), ("speed", lacked.into())];
                let Some(after) = summary.cracked.filter(|_| banked.as_ref().is_some_and(|it| it.cracked.is_some()))
                else {
                    return (words.with("stopped-by", &figures), THEME.warning);
                };
                figures.push(("percent", (after.0 - before.0).into()));
                return (words.with("stopped-by-cracked", &figures), THEME.warning);
            }
            (Plan::Daily, _) if *new_record => ("daily-record", DARK_LEAF),
            _ if *new_record && record.metres > 0.0 => ("record-by", DARK_LEAF),
            _ if *new_record => ("first-record", DARK_LEAF),
            (Plan::Ordinary, _) if banked.is_some() && summary.distance_m < summary.full_pay_m => {
                let percent = (100.0 * summary.distance_m / summary.full_pay_m) as u32;
                let figures = [("percent", percent.into()), ("distance", words.distance(summary.full_pay_m).into())];
                return (words.with("earned-share", &figures), THEME.warning);
            }
            _ if ahead > 0.0 => ("past-record", THEME.faint_text),
            _ if ahead == 0.0 => ("level-with-record", THEME.faint_text),
            _ => ("short-of-record", THEME.faint_text),
        };
        (words.with(id, &margin), colour)
    }

    fn damage_before(&self, app: &App, house: usize) -> Damage {
        self.outcome.recording.setup.loadout.damage_to(&app.content.houses[house])
    }

    /// The house that he cracked, with its strength falling.
    fn show_damage(&self, app: &mut App, area: Rect, counted: f32) {
        let Outcome { summary, banked, .. } = &self.outcome;
        let Some((house, after)) = banked.as_ref().and_then(|banked| banked.cracked).zip(summary.cracked) else {
            return;
        };
        let (id, before) = (&app.content.houses[house].id, self.damage_before(app, house).strength());
        let (picture, bar) = area.split_top_bottom_at_y(area.max.y - 22.0);
        app.icon(&house_icon(&app.art, id), picture.shrink(2.0));
        widgets::strength(app, bar, before + (after.strength() - before) * f64::from(counted));
    }

    fn show_contracts(&self, app: &mut App, area: Rect, counted: f32) {
        let (list, rank) = area.split_top_bottom_at_y(area.max.y - 34.0);
        let states = &self.outcome.contracts;
        let is_turning = states.iter().any(|state| state.done);
        let is_past = is_turning && self.seconds < NEW_CONTRACTS;
        let rows = if is_past { contracts::flown(states) } else { contracts::offered(app, states) };
        app.ui.canvas.opacity = if is_turning { ramp((self.seconds - NEW_CONTRACTS).abs(), 0.0, TURNING) } else { 1.0 };
        contracts::show(app, list.with_max_y(list.max.y - 8.0), &rows, counted);
        app.ui.canvas.opacity = 1.0;
        contracts::show_rank(app, rank);
    }

    fn show_earnings(&self, app: &mut App, area: Rect, banked: &Banked, counted: f32) {
        let Outcome { summary, recording, .. } = &self.outcome;
        let Earnings { distance, height, pickups, chains, houses } = summary.earnings;
        let sums = [
            ("distance", distance),
            ("height", height),
            ("pickups", pickups),
            ("chains", chains),
            ("bonus", banked.coins.saturating_sub(summary.earnings.total() - houses)),
            ("total", banked.coins),
        ];
        let is_paid = recording.setup.board == Board::AllTime || banked.daily_record;
        for ((id, coins), cell) in sums.into_iter().zip(columns(area, sums.len(), 8.0)) {
            let (fill, line) = match id {
                "total" => (GOLD, Stroke::new(3.0, PLUM)),
                _ if is_paid => (THEME.well, Stroke::NONE),
                _ => continue,
            };
            THEME.plate(&mut app.ui.canvas, cell, fill, line);
            let label = app.words.get(&format!("earned-{id}"));
            app.ui.canvas.text(within(cell, [6.0, 6.0, cell.width() - 12.0, 22.0]), &label, THEME.body(16.0));
            let shown = (f64::from(coins) * f64::from(counted)).round() as u64;
            widgets::coins(app, within(cell, [4.0, 29.0, cell.width() - 8.0, 32.0]), shown, 22.0, PLUM);
        }
        if !is_paid {
            let unused = area.with_max_x(area.max.x - area.width() / sums.len() as f32 - 2.0);
            widgets::note(app, unused, &app.words.get("daily-unpaid"));
        }
    }

    fn show_buttons(&self, app: &mut App, row: Rect) -> Next {
        let place = |left, width| within(row, [left, 0.0, width, row.height()]);
        let again = button(app, place(0.0, 158.0), "fly-again", Emphasis::Primary);
        let shop = icon_button(app, place(174.0, 148.0), "ui/cart", "shop", Emphasis::Plain);
        let gear = icon_button(app, place(338.0, 136.0), "ui/wardrobe", "gear", Emphasis::Plain);
        let watch = button(app, place(490.0, 116.0), "watch", Emphasis::Plain);
        let menu = button(app, place(622.0, 94.0), "menu", Emphasis::Plain) || app.ui.back();
        widgets::badge(app, place(174.0, 148.0), super::shop::affordable(app));
        widgets::badge(app, place(338.0, 136.0), super::gear::unseen(app));
        match () {
            // A button that was being hammered in flight does not skip the result.
            () if self.seconds < ARRIVAL => Next::Stay,
            () if again || app.ui.shortcut(app.input.binding(&RESTART)) => Next::Reset,
            () if shop => Next::Open(Screen::Shop),
            () if gear => Next::Open(Screen::Gear),
            () if watch => Replay::open(app, &self.outcome.recording),
            () if menu => Next::Title,
            () => Next::Stay,
        }
    }
}
