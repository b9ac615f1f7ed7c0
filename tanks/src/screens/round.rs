//! A match: its countdown, the play, and the scene that is left when it ends.

use shared::cli::print_line;
use shared::input::{Button, Device, KeyCode, PadButton};
use shared::ui::{Activity, Rect, Stroke, TextStyle, Ui, vec2};
use tanks_rules::{Outcome, Pilot, PilotKind, Placing, Recorder, SetupError, Vec2, smoothstep};

use super::tutor::Tutor;
use super::{Go, Results, Screen};
use crate::controls::{self, Controls, RESTART, SIGHT};
use crate::hud;
use crate::scene::{Scene, Source};
use crate::session::Session;
use crate::theme::{AMBER, CREAM, FAINT, RED, THEME, figure, shout};

/// Each of the countdown's three beats.
const BEAT_SECONDS: f32 = 0.5;
/// During play the restart key must be held, since a slip would throw the match away.
const RESTART_HOLD_SECONDS: f32 = 0.6;
/// How fast the camera circles the player's wreck, in radians a second.
const MOURNING_TURN: f32 = 0.25;

pub struct Round {
    pub scene: Scene,
    pub controls: Controls,
    /// Plays in the player's place, for `bench`.
    pilot: Option<Pilot>,
    tutor: Option<Tutor>,
    /// Seconds since the start; negative during the countdown.
    seconds: f32,
    since_end: f32,
    restart_held: f32,
    /// What the match won, once it has been saved.
    kept: Option<Placing>,
}

impl Round {
    pub fn new(session: &Session, bench: bool) -> Result<Self, SetupError> {
        let battle = session.new_battle()?;
        let pilot = bench.then(|| Pilot::new(PilotKind::Expert, battle.setup().seed));
        let recorder = Recorder::new(&battle, if bench { PilotKind::Expert } else { PilotKind::Player });
        Ok(Self {
            scene: Scene::new(Source::Live(Box::new(battle), recorder)),
            controls: Controls::default(),
            pilot,
            tutor: (!bench && !session.store.get().taught).then(Tutor::default),
            seconds: if bench { 0.0 } else { -3.0 * BEAT_SECONDS },
            since_end: 0.0,
            restart_held: 0.0,
            kept: None,
        })
    }

    pub fn activity(&self) -> Activity {
        match self.scene.battle().outcome() {
            None => Activity::Play,
            Some(_) if self.since_end < 3.0 => Activity::Play,
            Some(Outcome::Time) => Activity::Still,
            Some(Outcome::Destroyed) => Activity::Backdrop,
        }
    }

    pub fn wants_mouse(&self) -> bool {
        self.pilot.is_none() && self.scene.battle().outcome() != Some(Outcome::Destroyed)
    }

    /// Saves the match, once.
    pub fn keep(&mut self, ui: &mut Ui, session: &mut Session) {
        if let (None, None, Source::Live(battle, recorder)) = (&self.kept, &self.pilot, &self.scene.source)
            && battle.tick() > 0
        {
            let taught = self.tutor.as_ref().is_none_or(Tutor::has_finished);
            self.kept = Some(session.keep(ui, battle, recorder, taught));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, mouse: Vec2, seconds: f32) -> Option<Go> {
        let outcome = self.scene.battle().outcome();
        ui.mixer.music(if outcome.is_none() { "play" } else { "menu" });
        if outcome.is_none() && self.pilot.is_none() && ui.pause() {
            self.scene.clear_aids();
            return Some(Go::Open(Screen::Pause));
        }

        self.play(ui, mouse, seconds);
        self.scene.present(ui, seconds, false);
        self.scene.hold_loops(ui);
        match self.scene.battle().outcome() {
            Some(_) if self.pilot.is_some() => Some(Go::Play),
            Some(outcome) => self.ending(ui, session, outcome, seconds),
            None => {
                hud::show(ui, &mut self.scene);
                self.count_down(ui, seconds);
                self.notes(ui, session, seconds)
            }
        }
    }

    fn play(&mut self, ui: &mut Ui, mouse: Vec2, seconds: f32) {
        if let Some(pilot) = &mut self.pilot {
            return self.scene.run(seconds, 1.0, |battle| pilot.input(battle));
        }
        let alive = self.scene.battle().outcome() != Some(Outcome::Destroyed);
        self.scene.in_sight = alive && ui.input.held(&SIGHT);
        let turn = controls::look(ui, mouse, seconds);
        if alive {
            self.controls.turn(ui, turn, &mut self.scene.camera, self.scene.in_sight);
        } else {
            self.scene.camera.orbit(Vec2::x() * MOURNING_TURN * seconds.min(0.1));
        }
        if turn != Vec2::zeros() {
            ui.keep_awake();
        }
        if self.seconds >= 0.0 {
            self.scene.run(seconds, 1.0, |_| self.controls.take(&mut ui.input));
        } else {
            // The turret already turns, and the first tick takes all of it; nothing else is kept for then.
            let tank = self.scene.battle().player();
            self.controls.aim =
                Vec2::new(tanks_rules::wrap(self.controls.aim.x), tank.model.clamp_gun(self.controls.aim.y));
            ui.input.end_tick();
        }
        self.scene.pending_aim = alive.then_some(self.controls.aim);
    }

    fn count_down(&mut self, ui: &mut Ui, seconds: f32) {
        let beats = |seconds: f32| (-seconds / BEAT_SECONDS).ceil();
        let (before, first) = (beats(self.seconds), self.seconds == -3.0 * BEAT_SECONDS);
        self.seconds += seconds.min(0.1);
        let (beat, age) = (beats(self.seconds), (self.seconds / BEAT_SECONDS).rem_euclid(1.0));
        if beat < 0.0 {
            return;
        }
        if first || beat != before {
            ui.mixer.play(if beat > 0.0 { "countdown" } else { "match_start" });
        }
        let (text, colour) = if beat > 0.0 { (beat.to_string(), CREAM) } else { (ui.words.get("go"), AMBER) };
        let place = ui.screen().center() - vec2(0.0, 130.0);
        let scale = (1.0 + 0.5 * (-age * 9.0).exp()) * smoothstep(1.0, 0.85, age);
        ui.canvas.scaled(place, scale, |canvas| canvas.text_at(place, &text, shout(72.0, colour)));
    }

    /// The practice tag, the prompts, and the restart key's progress.
    fn notes(&mut self, ui: &mut Ui, session: &Session, seconds: f32) -> Option<Go> {
        let frame = hud::frame(ui);
        if session.practice && self.pilot.is_none() {
            hud::tag(ui, "practice");
        }
        let prompt = frame.center_top() + vec2(0.0, 92.0);
        self.restart_held = if ui.input.held(&RESTART) { self.restart_held + seconds } else { 0.0 };
        if self.restart_held > 0.0 {
            hud::hints(ui, prompt, &[(ui.control_name(&RESTART), ui.words.get("hold-to-restart"))]);
            hud::bar(
                ui,
                Rect::from_center_size(prompt + vec2(0.0, 30.0), vec2(200.0, 6.0)),
                self.restart_held / RESTART_HOLD_SECONDS,
                AMBER,
            );
        } else if let Some(tutor) = &mut self.tutor {
            tutor.show(ui, &self.scene, prompt, seconds);
        }
        (self.restart_held > RESTART_HOLD_SECONDS).then_some(Go::Play)
    }

    fn ending(&mut self, ui: &mut Ui, session: &mut Session, outcome: Outcome, seconds: f32) -> Option<Go> {
        let score = self.scene.battle().score().clone();
        let points = ui.words.number(score.points.into());
        if self.kept.is_none() {
            self.keep(ui, session);
            let message = if outcome == Outcome::Time { "console-time-up" } else { "console-destroyed" };
            // The game goes on whether or not anyone reads the console.
            let _ = print_line(
                ui.words.with(message, &[("points", score.points.to_string().into()), ("kills", score.kills.into())]),
            );
        }
        self.since_end += seconds;
        if outcome == Outcome::Time {
            hud::aim(ui, &mut self.scene);
        }

        let frame = hud::frame(ui);
        let banner = Rect::from_center_size(frame.center_top() + vec2(0.0, 104.0), vec2(560.0, 172.0));
        let (headline, colour) = if outcome == Outcome::Time { ("time-up", AMBER) } else { ("destroyed", RED) };
        let detail = match &self.kept {
            _ if outcome == Outcome::Destroyed => ui.words.get("score-lost"),
            _ if session.practice => ui.words.get("practice-note"),
            Some(Placing { rank: Some(0), .. }) => ui.words.get("new-best"),
            _ => ui.words.with("kills", &[("kills", score.kills.into())]),
        };
        let headline = ui.words.get(headline);
        ui.canvas.scaled(banner.center(), 1.0 + 0.35 * (-self.since_end * 12.0).exp(), |canvas| {
            THEME.plate(canvas, banner, THEME.well.gamma_multiply(0.9), Stroke::new(2.0, colour));
            let line = |from: f32, height: f32| {
                Rect::from_min_size(banner.min + vec2(20.0, from), vec2(banner.width() - 40.0, height))
            };
            canvas.text(line(8.0, 56.0), &headline, figure(48.0, colour));
            let written = canvas.text(
                line(60.0, 70.0),
                &points,
                figure(72.0, if outcome == Outcome::Time { CREAM } else { FAINT }),
            );
            if outcome == Outcome::Destroyed {
                canvas.fill(
                    Rect::from_center_size(written.center() + vec2(0.0, 3.0), vec2(written.width() + 24.0, 6.0)),
                    0.0,
                    RED,
                );
            }
            canvas.text(line(132.0, 30.0), &detail, TextStyle::new(20.0, CREAM));
        });
        let enter = if ui.input.device() == Device::Gamepad {
            Button::Pad(PadButton::South)
        } else {
            Button::Key(KeyCode::Enter)
        };
        let hints =
            [(ui.button_name(enter), ui.words.get("results")), (ui.control_name(&RESTART), ui.words.get("play-again"))];
        hud::hints(ui, frame.center_bottom() - vec2(0.0, 24.0), &hints);

        let clicked = outcome == Outcome::Destroyed && self.since_end > 1.5 && ui.input.pressed(&controls::FIRE);
        if ui.confirm() || ui.pause() || clicked {
            self.scene.clear_aids();
            let placing = self.kept.clone().unwrap_or_default();
            return Some(Go::Open(Screen::Results(Results::new(self.scene.battle(), placing, session))));
        }
        ui.input.pressed(&RESTART).then_some(Go::Play)
    }
}
