//! A mission's results: its stars, landing one by one, or why it was lost.

use std::path::PathBuf;
use std::sync::Arc;

use shared::mixer::Voicing;
use shared::ui::{Canvas, Emphasis, Font, Pos2, Rect, Shape, Stroke, TextStyle, band, columns, vec2};
use shared::words::Words;
use tanks_rules::{Battle, GoalKind, Mission, MissionRecord, ObjectiveState, Outcome, Placing, TankId, smoothstep};

use super::{brief, record, site, timed, title};
use crate::app::App;
use crate::controls::RESTART;
use crate::hud::icons;
use crate::hud::mission::{emblems, said, stars};
use crate::models::board::SITES;
use crate::render::frame::turns;
use crate::screens::{Next, garage, results, watch_button};
use crate::theme::{AMBER, CREAM, FAINT, GREEN, THEME, figure};

/// When the first star lands, and the time from each to the next.
const FIRST_SECONDS: f32 = 0.5;
const APART_SECONDS: f32 = 0.45;
const FALL_SECONDS: f32 = 0.22;
const STAR_RADIUS: f32 = 54.0;

pub struct Debrief {
    mission: Arc<Mission>,
    /// Why it was lost, and advice. None for a win.
    defeat: Option<[String; 2]>,
    earned: [bool; 3],
    /// What the stars were judged by.
    figures: [Option<String>; 3],
    /// The record before this try.
    earlier: MissionRecord,
    ticks: u32,
    stats: [(&'static str, String); 4],
    is_practice: bool,
    recording: Option<PathBuf>,
    seconds: f32,
}

/// In a line.
pub fn why_lost(words: &Words, battle: &Battle, player: TankId) -> String {
    let objectives = battle.objectives();
    let failed = objectives.iter().find(|objective| objective.state == ObjectiveState::Failed && !objective.optional);
    match failed.map(|objective| objective.kind) {
        _ if battle.outcome() == Some(Outcome::Destroyed) => results::cause_of_death(words, battle, player),
        Some(GoalKind::Stop) => words.get("lost-escaped"),
        Some(_) => words.get("lost-allies"),
        None => words.get("lost-time"),
    }
}

/// How to beat what destroyed the player, or else the objective that was not met.
fn advice(words: &Words, battle: &Battle, player: TankId) -> String {
    let mut objectives = battle.objectives();
    objectives.retain(|objective| !objective.optional && objective.state != ObjectiveState::Done);
    objectives
        .sort_by_key(|objective| (objective.state != ObjectiveState::Failed, objective.kind == GoalKind::Protect));
    match objectives.first().filter(|_| battle.outcome() == Some(Outcome::Lost)) {
        Some(objective) => words.with("lost-objective", &[("objective", said(words, objective.text).into())]),
        None => results::advice(words, battle, player),
    }
}

impl Debrief {
    pub fn new(app: &App, battle: &Battle, player: TankId, mission: &Arc<Mission>, placing: &Placing) -> Box<Self> {
        let (score, is_won, is_practice) = (battle.party_score(), battle.stars()[0], app.is_practice(battle.setup()));
        let [second, third] = mission.stars.each_ref().map(|star| stars::figure(battle, star));
        Box::new(Self {
            mission: mission.clone(),
            defeat: (!is_won).then(|| [why_lost(&app.words, battle, player), advice(&app.words, battle, player)]),
            earned: battle.stars().map(|stands| stands && is_won),
            figures: [None, second, third],
            earlier: placing.earlier,
            ticks: battle.tick(),
            stats: [
                ("stat-time", stars::time(battle.tick())),
                ("stat-kills", score.kills.to_string()),
                ("stat-accuracy", format!("{}%", score.accuracy_percent())),
                ("stat-hits", score.hits_taken.to_string()),
            ],
            is_practice,
            recording: app.last_kept.clone(),
            seconds: 0.0,
        })
    }

    pub fn show(&mut self, app: &mut App, seconds: f32) -> Next {
        let heading = app.words.get(if self.defeat.is_none() { "mission-won" } else { "mission-lost" });
        let panel = Rect::from_center_size(app.ui.menu_area().center() + vec2(0.0, 18.0), vec2(920.0, 600.0));
        let inside = app.ui.titled_panel(panel, &heading);
        app.ui.canvas.text(band(inside, -10.0, 36.0), &title(&app.words, &self.mission), figure(26.0, CREAM));
        let body = band(inside, 36.0, 268.0);
        match &self.defeat {
            Some(defeat) => self.show_defeat(app, body, defeat),
            None => self.show_stars(app, body, seconds.min(0.1)),
        }
        self.show_news(app, band(inside, 308.0, 40.0));
        for (cell, (label, value)) in columns(band(inside, 360.0, 76.0), 4, 10.0).zip(&self.stats) {
            results::stat(app, cell, label, value);
        }
        self.buttons(app, inside.with_min_y(inside.max.y - 58.0))
    }

    fn buttons(&self, app: &mut App, footer: Rect) -> Next {
        let places: Vec<_> = columns(footer, 4, 14.0).collect();
        let is_won = self.defeat.is_none();
        let labels = if is_won { ["next-mission", "retry"] } else { ["retry", "briefing"] }.map(|id| app.words.get(id));
        let first = app.ui.button_with(places[0], &labels[0], Emphasis::Primary);
        let second = app.ui.button(places[1], &labels[1]);
        let watch = watch_button(app, places[2], "watch-mission", self.recording.as_ref());
        if app.ui.button(places[3], &app.way_out("campaign-map")) || app.ui.back() {
            Next::Campaign
        } else if first && is_won {
            self.onward(app)
        } else if first || (second && is_won) || app.ui.shortcut(app.input.binding(&RESTART)) {
            Next::Play
        } else if second {
            Next::Briefing
        } else {
            watch
        }
    }

    fn onward(&self, app: &mut App) -> Next {
        let mut later = app.content.missions.iter().skip_while(|mission| mission.id != self.mission.id).skip(1);
        match later.next().cloned() {
            _ if site(&self.mission) == Some(SITES - 1) => Next::Ending,
            Some(mission) => brief(app, &mission),
            None => Next::Campaign,
        }
    }

    fn show_defeat(&self, app: &mut App, body: Rect, defeat: &[String; 2]) {
        results::defeat_plate(app, band(body, 14.0, 104.0), defeat, [28.0, 20.0]);
        let list = band(body, 130.0, 134.0);
        THEME.plate(&mut app.ui.canvas, list, THEME.well, Stroke::NONE);
        let earned = record(app, &self.mission).stars;
        let conditions = stars::conditions(&app.words, &self.mission);
        for ((cell, condition), earned) in columns(list.shrink(10.0), 3, 20.0).zip(conditions).zip(earned) {
            emblems::star(&mut app.ui.canvas, cell.center_top() + vec2(0.0, 30.0), 22.0, earned);
            app.ui.canvas.text(band(cell, 60.0, 54.0), &condition, TextStyle::new(18.0, FAINT).wrapped());
        }
    }

    /// How many stars land before this one. Those that were missed take no turn.
    fn turn(&self, star: usize) -> usize {
        self.earned[..star].iter().filter(|&&earned| earned).count()
    }

    /// Seconds since a star landed.
    fn age(&self, star: usize) -> f32 {
        self.seconds - FIRST_SECONDS - APART_SECONDS * self.turn(star) as f32
    }

    fn show_stars(&mut self, app: &mut App, body: Rect, seconds: f32) {
        self.seconds += seconds;
        if self.age(3) < 1.0 {
            app.ui.keep_awake();
        }
        let conditions = stars::conditions(&app.words, &self.mission);
        for (star, cell) in columns(body, 3, 10.0).enumerate() {
            let (canvas, age, centre) = (&mut app.ui.canvas, self.age(star), cell.center_top() + vec2(0.0, 86.0));
            let (earned, had) = (self.earned[star], self.earlier.stars[star]);
            THEME.plate(canvas, cell, THEME.well, Stroke::NONE);
            emblems::star(canvas, centre, STAR_RADIUS, false);
            if had {
                icons::star(canvas, centre, STAR_RADIUS, 5, AMBER.lerp_to_gamma(THEME.button, 0.62));
            }
            if earned {
                landing_star(canvas, centre, age);
            }
            if earned && (0.0..seconds).contains(&age) {
                app.mixer.play_with("star", Voicing { pitch: [1.0, 1.26, 1.5][self.turn(star)], ..Voicing::default() });
            }
            let lit = earned && age >= 0.0;
            let style = TextStyle::new(21.0, if lit { CREAM } else { FAINT }).wrapped();
            canvas.text(band(cell.shrink2(vec2(14.0, 0.0)), 152.0, 76.0), &conditions[star], style);
            let note = match &self.figures[star] {
                _ if lit && !had && !self.is_practice => Some((app.words.get("star-new"), AMBER)),
                _ if had && !earned => Some((app.words.get("star-kept"), FAINT)),
                Some(figure) => Some((app.words.with("star-yours", &[("figure", figure.into())]), FAINT)),
                None => None,
            };
            if let Some((note, colour)) = note.filter(|_| lit || !earned) {
                canvas.text(band(cell, 228.0, 28.0), &note, TextStyle::new(17.0, colour).font(Font::Display));
            }
        }
    }

    /// Once the stars are down: what they have unlocked, or a new best time.
    fn show_news(&self, app: &mut App, place: Rect) {
        let stars = app.store.get().records.stars();
        let gained = (0..3).filter(|&star| self.earned[star] && !self.earlier.stars[star]).count() as u32;
        let unlocked = garage::unlocked(app, stars.saturating_sub(gained), stars);
        let (text, colour) = match self.earlier.ticks {
            _ if self.is_practice => (app.words.get("mission-practice"), FAINT),
            _ if self.defeat.is_some() || self.age(3) < 0.0 => return,
            _ if !unlocked.is_empty() => (app.words.with("unlocked", &[("names", unlocked.join(", ").into())]), AMBER),
            Some(best) if self.ticks < best => (timed(&app.words, "new-best-time", best), GREEN),
            Some(best) => (timed(&app.words, "best-time", best), FAINT),
            None => return,
        };
        app.ui.canvas.text(place, &text, TextStyle::new(20.0, colour));
    }
}

/// It falls on to its socket, and throws off sparks. `age` is negative until it lands.
fn landing_star(canvas: &mut Canvas, centre: Pos2, age: f32) {
    let above = (-age / FALL_SECONDS).max(0.0);
    canvas.opacity = smoothstep(1.0, 0.5, above);
    let rebound = if age > 0.0 { -0.16 * (-age * 9.0).exp() * (age * 26.0).sin() } else { 0.0 };
    canvas.scaled(centre, 1.0 + 1.6 * above + rebound, |canvas| emblems::star(canvas, centre, STAR_RADIUS, true));
    canvas.opacity = smoothstep(0.5, 0.15, age) * f32::from(age >= 0.0);
    for (x, y) in turns(10).skip(1) {
        let spark = |lag: f32| centre + vec2(x, y) * STAR_RADIUS * (1.75 - 0.9 * (-(age - lag) * 9.0).exp().min(1.0));
        canvas.add(Shape::line_segment([spark(0.07), spark(0.0)], Stroke::new(4.0, CREAM)));
    }
    canvas.opacity = 1.0;
}
