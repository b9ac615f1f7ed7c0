//! The achievements, and the collection of things met.

use shared::ui::{Color32, Emphasis, Rect, Stroke, TextStyle, vec2};
use wolf_rules::{Achievement, Goal, ObjectKind};

use super::Next;
use super::widgets::{self, SILHOUETTE, back, caption, card, grid, icon_button, page, side_by_side};
use crate::app::App;
use crate::scene::house_part;
use crate::theme::{LEAF, PLUM, THEME, square};

const UNKNOWN: &str = "???";
const GAP: f32 = 12.0;
const WON: Color32 = Color32::from_rgb(0xff, 0xe4, 0x8f);
const MET: Color32 = Color32::from_rgb(0xc4, 0xe8, 0xfb);

#[derive(Default)]
pub struct Trophies {
    pub on_collection: bool,
    /// The cell that the caption tells of: the last to have had the focus.
    cell: usize,
}

impl Trophies {
    pub fn show(&mut self, app: &mut App) -> Next {
        let titles = [("ui/trophy", "achievements"), ("ui/book", "collection")];
        let (body, footer) = page(app, titles[usize::from(self.on_collection)].1, 1200.0, 640.0);
        let [turn, leave] = side_by_side(Rect::from_center_size(footer.center(), vec2(640.0, footer.height())));
        let (icon, other) = titles[usize::from(!self.on_collection)];
        if icon_button(app, turn, icon, other, Emphasis::Primary) {
            *self = Self { on_collection: !self.on_collection, cell: 0 };
        }
        let leaving = back(app, leave);

        let content = app.content.clone();
        let (cells, strip) = body.split_top_bottom_at_y(body.max.y - 86.0);
        let strip = strip.with_min_y(strip.min.y + 18.0);
        let count = if self.on_collection { content.objects.len() } else { content.achievements.len() };
        let row_count = (count as f32 * cells.height() / cells.width()).sqrt().round().max(1.0) as usize;
        let mut won = 0;
        for (index, rect) in grid(cells, count, row_count, GAP).enumerate() {
            let progress = app.profile.progress();
            let (has, colour, icon) = if self.on_collection {
                let id = &content.objects[index].id;
                (progress.times_met(id) > 0, MET, app.art.object(id, ""))
            } else {
                let achievement = &content.achievements[index];
                (progress.achievements.contains(&achievement.id), WON, emblem(app, &achievement.goal))
            };
            let response = card(app, rect, if has { colour } else { THEME.well });
            self.cell = if response.focused { index } else { self.cell };
            let side = rect.size().min_elem();
            let label = rect.shrink(8.0).with_min_y(rect.max.y - 54.0);
            if self.on_collection {
                let name = if has { app.words.name("object", &content.objects[index].id) } else { UNKNOWN.to_owned() };
                app.ui.canvas.text(label, &name, THEME.body(18.0).wrapped());
            }
            let middle = rect.center() - vec2(0.0, if self.on_collection { 20.0 } else { 0.0 });
            let place = square(middle.x, middle.y, side * (0.72 + 0.1 * response.glow));
            app.picture().icon(&icon, place, if has { Color32::WHITE } else { SILHOUETTE });
            if has && !self.on_collection {
                let corner = square(rect.max.x - 14.0, rect.max.y - 18.0, side * 0.38);
                app.picture().icon("ui/medal", corner, Color32::WHITE);
            }
            won += usize::from(has);
        }

        let tally = widgets::tally_plate(app, body);
        app.ui.canvas.text(tally, &format!("{won} / {count}"), THEME.body(26.0));
        match (content.objects.get(self.cell), content.achievements.get(self.cell)) {
            (Some(object), _) if self.on_collection => tell_of_object(app, strip, object),
            (_, Some(achievement)) if !self.on_collection => tell_of_achievement(app, strip, achievement),
            _ => {}
        }
        Next::back_if(leaving)
    }
}

fn emblem(app: &App, goal: &Goal) -> String {
    let plain = match goal {
        Goal::Hits { object, .. } => return app.art.object(object, ""),
        Goal::House(house) => return house_part(&app.art, house, "pig-scared"),
        Goal::Launcher { id, .. } => return app.art.either(format!("ui/launcher-{id}"), "ui/trophy"),
        Goal::DistanceM(..1000) => "ui/signpost",
        Goal::DistanceM(..5000) => "ui/face-gleeful",
        Goal::DistanceM(..10_000) => "ui/globe",
        Goal::DistanceM(_) => "ui/trophy",
        Goal::HeightM(..300) => "ui/face-determined",
        Goal::HeightM(_) => "sky/moon",
        Goal::MetresPerSecond(_) => "ui/face-terrified",
        Goal::SlideM(_) => "ui/upgrade-belly",
        Goal::Chain(..10) => "fx/star",
        Goal::Chain(_) => "ui/face-zapped",
        Goal::Skewers(_) => "objects/pig-hit",
        Goal::Bullseyes(_) => "ui/landing",
        Goal::Flights(..=1) => "ui/launcher-cannon",
        Goal::Flights(_) => "ui/face-dazed",
        Goal::Purchases(..=1) => "ui/cart",
        Goal::Purchases(_) => "ui/upgrade-powder",
        Goal::Dailies(_) => "ui/calendar",
        Goal::Frenzies(_) => "ui/frenzy",
        Goal::Streak(_) => "ui/streak",
        Goal::GoldMedals(_) => "ui/medal-gold",
        Goal::Contracts(_) => "ui/contract",
        Goal::Collection => "ui/book",
    };
    plain.to_owned()
}

/// Made from the goal, so that the words keep up with the data and a mod's achievement has some.
pub fn describe(app: &App, goal: &Goal) -> String {
    let words = &app.words;
    let (id, count, name) = match goal {
        Goal::DistanceM(metres) => ("distance", *metres, String::new()),
        Goal::HeightM(metres) => ("height", *metres, String::new()),
        Goal::MetresPerSecond(speed) => ("speed", *speed, String::new()),
        Goal::SlideM(metres) => ("slide", *metres, String::new()),
        Goal::Chain(length) => ("chain", *length, String::new()),
        Goal::Skewers(count) => ("skewers", *count, String::new()),
        Goal::Bullseyes(count) => ("bullseyes", *count, String::new()),
        Goal::Flights(count) => ("flights", *count, String::new()),
        Goal::Purchases(count) => ("purchases", *count, String::new()),
        Goal::Dailies(count) => ("dailies", *count, String::new()),
        Goal::Frenzies(count) => ("frenzies", *count, String::new()),
        Goal::Streak(count) => ("streak", *count, String::new()),
        Goal::GoldMedals(count) => ("gold-medals", *count, String::new()),
        Goal::Contracts(count) => ("contracts", *count, String::new()),
        Goal::Collection => ("collection", 0, String::new()),
        Goal::Launcher { id, distance_m } => ("launcher", *distance_m, words.name("launcher", id)),
        Goal::Hits { object, count } => ("hits", *count, words.name("object", object)),
        Goal::House(house) => ("house", 0, words.name("house", house)),
    };
    let arguments = [("count", count.into()), ("number", words.number(count.into()).into()), ("name", name.into())];
    words.with(&format!("goal-{id}"), &arguments)
}

fn tell_of_achievement(app: &mut App, strip: Rect, achievement: &Achievement) {
    let (words, rest) = strip.split_left_right_at_x(strip.max.x - 400.0);
    caption(app, words, &app.words.name("achievement", &achievement.id), &describe(app, &achievement.goal));
    let (bar, reward) = rest.split_left_right_at_x(rest.max.x - 130.0);
    widgets::coins(app, reward, achievement.reward.into(), 24.0, PLUM);
    let progress = app.profile.progress();
    let (share, text) = match progress.towards(&app.content, &achievement.goal) {
        _ if progress.achievements.contains(&achievement.id) => (1.0, app.words.get("unlocked")),
        Some((done, needed)) => (done as f32 / needed.max(1) as f32, format!("{done} / {needed}")),
        None => (0.0, app.words.get("in-one-flight")),
    };
    let bar = Rect::from_center_size(bar.center(), vec2(bar.width() - 20.0, 32.0));
    THEME.plate(&mut app.ui.canvas, bar, THEME.well, Stroke::new(2.0, PLUM));
    if share > 0.0 {
        let filled = bar.with_max_x(bar.min.x + 32.0 + (bar.width() - 32.0) * share.min(1.0));
        THEME.plate(&mut app.ui.canvas, filled, LEAF, Stroke::NONE);
    }
    app.ui.canvas.text(bar.shrink2(vec2(10.0, 0.0)), &text, THEME.body(18.0));
}

fn tell_of_object(app: &mut App, strip: Rect, object: &ObjectKind) {
    let (words, times) = (&app.words, app.profile.progress().times_met(&object.id));
    let (name, about) = match times {
        0 => (UNKNOWN.to_owned(), words.get("not-met")),
        _ => (words.name("object", &object.id), words.find(&format!("object-{}-about", object.id)).unwrap_or_default()),
    };
    let count = words.with("times-met", &[("count", times.into())]);
    let (left, right) = strip.split_left_right_at_x(strip.max.x - 260.0);
    caption(app, left, &name, &about);
    if times > 0 {
        app.ui.canvas.text(right, &count, TextStyle::new(22.0, THEME.faint_text).right());
    }
}
