//! The scene that is left when a match ends, and the way on to its results.

use shared::cli::print_line;
use shared::input::{Button, Device, KeyCode, PadButton};
use shared::ui::{Rect, Stroke, TextStyle, vec2};
use tanks_rules::{Outcome, Placing};

use super::Round;
use crate::app::App;
use crate::controls::{self, RESTART};
use crate::hud::{self, band};
use crate::screens::{Debrief, Next, Results, Screen, Standings, campaign, headline, results};
use crate::theme::{AMBER, CREAM, FAINT, INK, RED, THEME, figure, shout};

/// The results of a mission, or of a match between players, open by themselves this long after its end.
const RESULTS_SECONDS: f32 = 2.6;

impl Round {
    /// Of a match that is won or lost, and not scored.
    pub(super) fn decision(&mut self, app: &mut App, seconds: f32) -> Next {
        let is_new = self.kept.is_none();
        self.keep(app);
        self.since_end += seconds.min(0.1);
        let (battle, player) = (self.scene.battle(), self.scene.viewers[0].tank);
        let (headline, colour) = headline(&app.words, battle);
        let is_lost = battle.mission().is_some() && battle.outcome() != Some(Outcome::Won);
        let why_lost = is_lost.then(|| campaign::why_lost(&app.words, battle, player));
        if is_new {
            let _ = print_line(match &why_lost {
                Some(why) => app.words.with("console-mission-lost", &[("why", why.into())]),
                None if battle.versus().is_some() => headline.clone(),
                None => app.words.with("console-mission-won", &[("stars", battle.summary().stars.into())]),
            });
        }
        let place = app.ui.screen().center() - vec2(0.0, 210.0);
        app.ui.canvas.scaled(place, 1.0 + 0.5 * (-self.since_end * 12.0).exp(), |canvas| {
            canvas.text(Rect::from_center_size(place, vec2(1200.0, 100.0)), &headline, shout(72.0, colour));
            let why = why_lost.unwrap_or_default();
            canvas.text_at(place + vec2(0.0, 64.0), &why, TextStyle::new(26.0, CREAM).outlined(2.0, INK));
        });
        ways_on(app, if battle.versus().is_some() { "play-again" } else { "retry" });
        if self.since_end > RESULTS_SECONDS || app.ui.confirm() || app.ui.pause() {
            let results = match (battle.versus(), battle.mission().zip(self.kept.as_ref())) {
                (Some(versus), _) => Screen::Standings(Standings::new(app, battle, versus)),
                (_, Some((mission, placing))) => Screen::Debrief(Debrief::new(app, battle, player, mission, placing)),
                _ => return Next::Campaign,
            };
            self.scene.clear_aids();
            return Next::Open(results);
        }
        if app.input.pressed(&RESTART) { Next::Play } else { Next::Stay }
    }

    pub(super) fn ending(&mut self, app: &mut App, outcome: Outcome, seconds: f32) -> Next {
        let (score, player) = (self.scene.battle().party_score(), self.scene.viewers[0].tank);
        let points = app.words.number(score.points.into());
        let wave = self.scene.battle().endless().map(|endless| endless.wave());
        let (lost, forfeit) = (outcome == Outcome::Destroyed, outcome == Outcome::Destroyed && wave.is_none());
        if self.kept.is_none() {
            self.keep(app);
            let message = if forfeit {
                "console-destroyed"
            } else if lost {
                "console-endless"
            } else {
                "console-time-up"
            };
            let figures =
                [("points", score.points.to_string().into()), ("kills", score.kills.into()), ("number", wave.into())];
            // The game goes on whether or not anyone reads the console.
            let _ = print_line(app.words.with(message, &figures));
        }
        self.since_end += seconds;
        if outcome == Outcome::Time {
            hud::each_pane(app, &mut self.scene, hud::aim);
        }

        let frame = hud::frame(&app.ui.canvas);
        let banner =
            Rect::from_min_size(frame.center_top() - vec2(290.0, 0.0), vec2(580.0, if lost { 196.0 } else { 172.0 }));
        let (headline, colour) = headline(&app.words, self.scene.battle());
        let detail = match &self.kept {
            _ if forfeit => app.words.get("score-lost"),
            _ if app.is_practice(self.scene.battle().setup()) => app.words.get("practice-note"),
            Some(Placing { rank: Some(0), .. }) => app.words.get("new-best"),
            _ => app.words.with("kills", &[("kills", score.kills.into())]),
        };
        let grade = self.scene.battle().difficulty().grade(score.points).filter(|_| !lost && wave.is_none());
        let cause = lost.then(|| results::cause_of_death(&app.words, self.scene.battle(), player));
        app.ui.canvas.scaled(banner.center(), 1.0 + 0.35 * (-self.since_end * 12.0).exp(), |canvas| {
            THEME.plate(canvas, banner, THEME.well.gamma_multiply(0.9), Stroke::new(2.0, colour));
            let lines = banner.shrink2(vec2(20.0, 0.0));
            canvas.text(band(lines, 8.0, 56.0), &headline, figure(48.0, colour));
            let written =
                canvas.text(band(lines, 60.0, 70.0), &points, figure(72.0, if forfeit { FAINT } else { CREAM }));
            if let Some(grade) = grade {
                hud::icons::grade(canvas, written.right_center() + vec2(44.0, 2.0), 25.0, grade, true);
            }
            if let Some(cause) = cause {
                canvas.text(band(lines, 160.0, 30.0), &cause, TextStyle::new(20.0, AMBER));
            }
            if forfeit {
                canvas.fill(band(written.expand2(vec2(12.0, 0.0)), written.height() / 2.0, 6.0), 0.0, RED);
            }
            canvas.text(band(lines, 132.0, 30.0), &detail, TextStyle::new(20.0, CREAM));
        });
        ways_on(app, "play-again");

        let clicked = lost && self.since_end > 1.5 && app.input.pressed(&controls::FIRE);
        if app.ui.confirm() || app.ui.pause() || clicked {
            self.scene.clear_aids();
            let placing = self.kept.clone().unwrap_or_default();
            let results = Results::new(self.scene.battle(), player, placing, self.best.as_ref(), app);
            return Next::Open(Screen::Results(Box::new(results)));
        }
        if app.input.pressed(&RESTART) { Next::Play } else { Next::Stay }
    }
}

/// The buttons that lead to the results, and to another try.
fn ways_on(app: &mut App, again: &str) {
    let enter = match app.input.device() {
        Device::Gamepad => Button::Pad(PadButton::South),
        _ => Button::Key(KeyCode::Enter),
    };
    let hints = [
        (app.input.button_name(enter, &app.words), app.words.get("results")),
        (app.input.control_name(&RESTART, &app.words), app.words.get(again)),
    ];
    let place = hud::frame(&app.ui.canvas).center_bottom() - vec2(0.0, 24.0);
    hud::hints(&mut app.hud(), place, &hints);
}
