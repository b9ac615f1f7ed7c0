//! The daily challenge: its twist, its medals and the streak.

use jiff::civil::Date;
use shared::platform::today;
use shared::ui::{Color32, Emphasis, Rect, Stroke, TextStyle, band, columns, pos2, vec2};
use wolf_rules::{Medal, Setup, Twist, medal_distances};

use super::widgets::{self, SILHOUETTE, WON, back, icon_button, key, page, side_by_side};
use super::{Next, Plan};
use crate::app::App;
use crate::theme::{CREAM, GOLD, PLUM, SMOKED, THEME, prose, square, within};

const UNWON: Color32 = Color32::from_rgba_premultiplied(120, 120, 120, 130);

/// One day's challenge. Its medal distances take a moment to work out, so it is made once for a screen or a round.
#[derive(Clone, Copy)]
pub struct Daily {
    pub date: Date,
    distances: [f64; 3],
}

impl Daily {
    pub fn today(app: &App) -> Self {
        let date = today();
        Self { date, distances: medal_distances(&app.content, date) }
    }

    /// The door to it.
    pub fn show_page(&self, app: &mut App) -> Next {
        let (body, footer) = page(app, "daily-challenge", 860.0, 630.0);
        app.ui.canvas.text(band(body, -6.0, 40.0), &app.words.date(self.date), THEME.body(30.0));
        app.ui.canvas.text(band(body, 36.0, 56.0), &app.words.get("daily-about"), prose(18.0));

        let (content, setup) = (app.content.clone(), Setup::daily(&app.content, self.date));
        let (left, right) = band(body, 106.0, 130.0).split_left_right_at_fraction(0.62);
        if let Ok(Some(twist)) = setup.twist(&content) {
            let (name, about) = (app.words.name("twist", &twist.id), widgets::about(&app.words, "twist", &twist.id));
            tile(app, left.with_max_x(left.max.x - 12.0), &twist_icon(app, twist), ["daily-twist", &name, &about]);
        }
        let launcher = &setup.loadout.launcher;
        let (sprite, name) =
            (app.art.either(format!("ui/launcher-{launcher}"), "ui/gear"), app.words.name("launcher", launcher));
        tile(app, right, &sprite, ["daily-launcher", &name, ""]);
        self.show(app, band(body, 250.0, 206.0));

        let [play, leave] = side_by_side(footer.shrink2(vec2(110.0, 0.0)));
        let playing = icon_button(app, play, "ui/play", "play", Emphasis::Primary);
        let leaving = back(app, leave);
        if playing { Next::Play(Plan::Daily) } else { Next::back_if(leaving) }
    }

    /// Each medal's icon and distance, and whether he has it.
    fn medals(&self, app: &App) -> impl Iterator<Item = (Medal, String, String, bool)> + use<> {
        let best = app.profile.progress().medals.get(&self.date).copied();
        let distances = self.distances.map(|metres| app.words.distance(metres));
        Medal::ALL
            .into_iter()
            .zip(distances)
            .map(move |(medal, distance)| (medal, format!("ui/medal-{}", key(&medal)), distance, Some(medal) <= best))
    }

    /// The medals, with the streak and the day's best under them.
    pub fn show(&self, app: &mut App, area: Rect) {
        let progress = app.profile.progress();
        let (streak, best) = (progress.streak(self.date), progress.daily.get(&self.date).copied());
        let (row, strip) = area.split_top_bottom_at_y(area.max.y - 50.0);
        for ((medal, sprite, distance, has), cell) in self.medals(app).zip(columns(row, Medal::ALL.len(), 12.0)) {
            THEME.plate(&mut app.ui.canvas, cell, if has { WON } else { THEME.well }, Stroke::NONE);
            let (picture, text) = cell.shrink(10.0).split_left_right_at_fraction(0.4);
            let line = |down: f32| Rect::from_center_size(text.center() + vec2(0.0, down), vec2(text.width(), 30.0));
            let name = app.words.get(&format!("medal-{}", key(&medal)));
            app.ui.canvas.text(line(-29.0), &name, TextStyle::new(17.0, THEME.faint_text));
            app.ui.canvas.text(line(-1.0), &distance, THEME.body(27.0));
            app.picture().icon(&sprite, picture, if has { Color32::WHITE } else { UNWON });
            if has {
                app.icon("ui/tick", line(30.0));
            } else {
                // Flying today makes the streak a day longer.
                let reward = medal.reward(streak + u32::from(best.is_none()));
                widgets::coins(app, line(29.0), reward.into(), 18.0, PLUM);
            }
        }
        let (left, right) = strip.with_min_y(strip.min.y + 10.0).split_left_right_at_fraction(0.62);
        let place = square(left.min.x + 24.0, left.center().y, 40.0);
        app.picture().icon("ui/streak", place, if streak > 0 { Color32::WHITE } else { SILHOUETTE });
        let days = app.words.with("daily-streak", &[("days", streak.into())]);
        app.ui.canvas.text(left.with_min_x(place.max.x + 8.0), &days, THEME.body(18.0).left().wrapped());
        let best = match best {
            Some(metres) => app.words.with("daily-best", &[("distance", app.words.distance(metres).into())]),
            None => app.words.get("daily-unflown"),
        };
        app.ui.canvas.text(right, &best, THEME.body(18.0).right());
    }

    /// The twist and the medals beside the launcher, where an ordinary round has its contracts.
    pub fn draw_briefing(&self, app: &mut App, twist: &str) {
        let plate = Rect::from_min_size(pos2(22.0, 200.0), vec2(290.0, 168.0));
        app.ui.canvas.fill(plate, THEME.corner, SMOKED);
        let inside = plate.shrink2(vec2(12.0, 0.0));
        app.ui.canvas.text(band(inside, 6.0, 28.0), &app.words.name("twist", twist), TextStyle::new(20.0, GOLD));
        let about = widgets::about(&app.words, "twist", twist);
        app.ui.canvas.text(band(inside, 34.0, 58.0), &about, TextStyle::new(15.0, CREAM).wrapped());
        for ((_, sprite, distance, has), cell) in
            self.medals(app).zip(columns(band(inside, 96.0, 66.0), Medal::ALL.len(), 4.0))
        {
            let (picture, label) = cell.split_top_bottom_at_fraction(0.66);
            app.ui.canvas.text(label, &distance, TextStyle::new(16.0, CREAM));
            app.icon(&sprite, picture);
            if has {
                app.icon("ui/tick", square(picture.center().x + 18.0, picture.max.y - 12.0, 24.0));
            }
        }
    }
}

/// What it is full of, or else what it lends him.
fn twist_icon(app: &App, twist: &Twist) -> String {
    let object = twist.ground.iter().chain(&twist.sky).map(|object| app.art.object(&object.id, ""));
    let lent = twist.gear.iter().map(|id| format!("ui/gear-{id}"));
    let stat = twist.factors.keys().map(|stat| match stat {
        wolf_rules::Stat::Gravity => "sky/moon",
        wolf_rules::Stat::Dive => "ui/dive",
        wolf_rules::Stat::Stamina | wolf_rules::Stat::Frenzy => "ui/frenzy",
        _ => "ui/face-zapped",
    });
    app.art.either(object.chain(lent).chain(stat.map(str::to_owned)).next().unwrap_or_default(), "ui/calendar")
}

/// `label` is a message's id.
fn tile(app: &mut App, rect: Rect, sprite: &str, [label, name, about]: [&str; 3]) {
    THEME.plate(&mut app.ui.canvas, rect, widgets::SKY, Stroke::NONE);
    let line = |top, height| within(rect, [120.0, top, rect.width() - 130.0, height]);
    let (top, height) = if about.is_empty() { (22.0, 64.0) } else { (8.0, 34.0) };
    app.ui.canvas.text(line(top, 24.0), &app.words.get(label), TextStyle::new(16.0, THEME.faint_text).left());
    app.ui.canvas.text(line(top + 22.0, height), name, THEME.body(25.0).left().wrapped());
    app.ui.canvas.text(line(66.0, 54.0), about, prose(17.0).left());
    app.icon(sprite, square(rect.min.x + 60.0, rect.center().y, 92.0));
}
