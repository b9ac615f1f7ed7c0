//! A match: its countdown, the play, and the scene that is left when it ends.

use shared::cli::print_line;
use shared::input::{Button, Device, KeyCode, PadButton};
use shared::ui::{Rect, Stroke, TextStyle, vec2};
use shared::window::Activity;
use tanks_rules::{Battle, Entry, Outcome, Pilot, PilotKind, Placing, Recorder, SetupError, Vec2, smoothstep};

use super::offer::Offer;
use super::{Debrief, Next, Results, Screen, campaign, headline, results};
use crate::app::App;
use crate::controls::{self, CAMERA, Controls, RESTART, SIGHT};
use crate::hud::{self, band};
use crate::scene::{Scene, Source};
use crate::theme::{AMBER, CREAM, FAINT, INK, RED, THEME, figure, shout};

/// Each of the countdown's three beats.
const BEAT_SECONDS: f32 = 0.5;
/// During play the restart key must be held, since a slip would throw the match away.
const RESTART_HOLD_SECONDS: f32 = 0.6;
/// A mission's results open by themselves, this long after its end.
const DEBRIEF_SECONDS: f32 = 2.6;
/// How fast the camera circles the player's tank once it is out of play, in radians a second.
const WRECK_ORBIT_SPEED: f32 = 0.25;

pub struct Round {
    pub scene: Scene,
    pub controls: Controls,
    /// Plays in the player's place, for `bench`.
    pilot: Option<Pilot>,
    offer: Offer,
    /// The score to beat, as it stood at the start.
    best: Option<Entry>,
    /// Seconds since the start; negative during the countdown.
    seconds: f32,
    /// The beat of the countdown that was sounded last.
    beat: Option<f32>,
    since_end: f32,
    restart_held: f32,
    /// What the match won, once it has been saved.
    kept: Option<Placing>,
}

impl Round {
    pub fn new(app: &mut App, bench: bool) -> Result<Box<Self>, SetupError> {
        app.prompts.begin_match();
        let battle = Battle::new(&app.content, &app.next_setup())?;
        let pilot = bench.then(|| Pilot::new(PilotKind::Expert, battle.setup().seed));
        let recorder = Recorder::new(&battle, if bench { PilotKind::Expert } else { PilotKind::Player });
        // A mission has had its briefing, and a retry must be instant.
        let countdown = if bench || battle.mission().is_some() { 0.0 } else { 3.0 * BEAT_SECONDS };
        Ok(Box::new(Self {
            best: app.best(battle.setup()).cloned(),
            scene: Scene::new(Source::Live(Box::new(battle), recorder)),
            controls: Controls::default(),
            pilot,
            offer: Offer::default(),
            seconds: -countdown,
            beat: None,
            since_end: 0.0,
            restart_held: 0.0,
            kept: None,
        }))
    }

    pub fn activity(&self) -> Activity {
        match self.scene.battle().outcome() {
            None if self.offer.is_open() => Activity::Still,
            None => Activity::Play,
            Some(_) if self.since_end < 3.0 => Activity::Play,
            Some(Outcome::Time) => Activity::Still,
            Some(_) => Activity::Backdrop,
        }
    }

    pub fn wants_mouse(&self) -> bool {
        self.pilot.is_none() && self.aims() && !self.offer.is_open()
    }

    /// When score attack's time is up, the turret still turns.
    fn aims(&self) -> bool {
        matches!(self.scene.battle().outcome(), None | Some(Outcome::Time))
    }

    /// Saves the match, once.
    pub fn keep(&mut self, app: &mut App) {
        if let (None, None, Source::Live(battle, recorder)) = (&self.kept, &self.pilot, &self.scene.source)
            && battle.tick() > 0
        {
            self.kept = Some(app.keep(battle, recorder));
        }
    }

    pub fn show(&mut self, app: &mut App, mouse: Vec2, seconds: f32) -> Next {
        let outcome = self.scene.battle().outcome();
        app.mixer.music(if outcome.is_none() { self.scene.tune(&app.mixer) } else { "menu" });
        if outcome.is_none() && self.pilot.is_none() && app.ui.pause() {
            self.scene.clear_aids();
            return Next::Open(Screen::Pause);
        }

        if self.pilot.is_none() && self.offer.show(app, self.scene.battle(), seconds) {
            self.scene.clear_aids();
            return Next::Stay;
        }
        self.play(app, mouse, seconds);
        self.scene.present(app.viewport(), &app.mixer, seconds, false);
        self.scene.hold_loops(&app.mixer);
        match self.scene.battle().outcome() {
            Some(_) if self.pilot.is_some() => Next::Bench,
            Some(_) if self.scene.battle().mission().is_some() => self.mission_ending(app, seconds),
            Some(outcome) => self.ending(app, outcome, seconds),
            None => {
                // Under the HUD, so that no prompt covers a warning.
                let next = self.notes(app, seconds);
                let tells_goal =
                    self.pilot.is_none() && app.store.get().records.best(self.scene.battle().setup()).is_none();
                hud::show(&mut app.hud(), &mut self.scene, self.best.as_ref(), tells_goal);
                self.count_down(app, seconds);
                next
            }
        }
    }

    fn play(&mut self, app: &mut App, mouse: Vec2, seconds: f32) {
        if let Some(pilot) = &mut self.pilot {
            return self.scene.run(seconds, 1.0, |battle| pilot.input(battle));
        }
        let alive = self.aims();
        if alive && app.input.pressed(&CAMERA) {
            app.switch_camera();
            self.scene.camera.recentre();
        }
        self.scene.camera.on_turret = app.settings.turret_camera;
        self.scene.in_sight = alive && app.input.held(&SIGHT);
        let turn = controls::look(&app.input, &app.settings, mouse, seconds);
        if alive {
            self.controls.turn(&app.input, turn, &mut self.scene.camera, self.scene.in_sight);
        } else {
            self.scene.camera.orbit(Vec2::x() * WRECK_ORBIT_SPEED * seconds.min(0.1));
        }
        if turn != Vec2::zeros() {
            app.ui.keep_awake();
        }
        let pose = self.scene.battle().player().pose;
        self.controls.look = if self.scene.in_sight { pose.turret } else { self.scene.camera.look(&pose) };
        self.controls.stabilised = app.settings.turret_camera;
        if self.seconds >= 0.0 {
            self.scene.run(seconds, app.settings.speed, |battle| {
                self.offer.answer(battle, self.controls.input(&mut app.input))
            });
            app.input.rumble(self.scene.jolt());
        } else {
            // The turret already turns, and the first tick takes all of it; nothing else is kept for then.
            let tank = self.scene.battle().player();
            self.controls.aim =
                Vec2::new(tanks_rules::wrap(self.controls.aim.x), tank.model.clamp_gun(self.controls.aim.y));
            app.input.end_tick();
        }
        self.scene.pending_aim = alive.then_some(self.controls.aim);
    }

    fn count_down(&mut self, app: &mut App, seconds: f32) {
        self.seconds += seconds.min(0.1);
        let (beat, age) = ((-self.seconds / BEAT_SECONDS).ceil(), (self.seconds / BEAT_SECONDS).rem_euclid(1.0));
        if beat < 0.0 {
            return;
        }
        if self.beat.replace(beat) != Some(beat) {
            app.mixer.play(if beat > 0.0 { "countdown" } else { "match_start" });
        }
        let (text, colour) = if beat > 0.0 { (beat.to_string(), CREAM) } else { (app.words.get("go"), AMBER) };
        let place = app.ui.screen().center() - vec2(0.0, 150.0);
        let scale = (1.0 + 0.5 * (-age * 9.0).exp()) * smoothstep(1.0, 0.85, age);
        app.ui.canvas.scaled(place, scale, |canvas| canvas.text_at(place, &text, shout(72.0, colour)));
    }

    /// The kind of match, the prompts, and the restart key's progress.
    fn notes(&mut self, app: &mut App, seconds: f32) -> Next {
        let frame = hud::frame(&app.ui.canvas);
        if self.pilot.is_some() {
            return Next::Stay;
        }
        let is_practice = app.is_practice(self.scene.battle().setup());
        if is_practice || self.scene.battle().setup().daily {
            let kind = if is_practice { "practice" } else { "daily" };
            hud::tag(&mut app.hud(), kind);
        }
        let prompt = frame.center_bottom() + vec2(40.0, -22.0);
        let lesson = app.prompts.advance(&self.scene, &app.input, seconds);
        self.restart_held = if app.input.held(&RESTART) { self.restart_held + seconds } else { 0.0 };
        if self.restart_held > 0.0 {
            let hint = (app.input.control_name(&RESTART, &app.words), app.words.get("hold-to-restart"));
            hud::hints(&mut app.hud(), prompt, &[hint]);
            let gauge = Rect::from_center_size(prompt + vec2(0.0, 30.0), vec2(200.0, 6.0));
            hud::bar(&mut app.ui.canvas, gauge, self.restart_held / RESTART_HOLD_SECONDS, AMBER);
        } else if let Some((lesson, opacity)) = lesson {
            app.ui.canvas.opacity = opacity;
            lesson.show(&mut app.hud(), &self.scene, prompt);
            app.ui.canvas.opacity = 1.0;
        }
        if self.restart_held > RESTART_HOLD_SECONDS { Next::Play } else { Next::Stay }
    }

    fn mission_ending(&mut self, app: &mut App, seconds: f32) -> Next {
        let is_new = self.kept.is_none();
        self.keep(app);
        self.since_end += seconds.min(0.1);
        let battle = self.scene.battle();
        let (Some(mission), Some(placing)) = (battle.mission(), &self.kept) else { return Next::Campaign };
        let why_lost = (battle.outcome() != Some(Outcome::Won)).then(|| campaign::why_lost(&app.words, battle));
        if is_new {
            let _ = print_line(match &why_lost {
                Some(why) => app.words.with("console-mission-lost", &[("why", why.into())]),
                None => app.words.with("console-mission-won", &[("stars", battle.summary().stars.into())]),
            });
        }
        let (headline, colour) = headline(why_lost.as_ref().map_or(Outcome::Won, |_| Outcome::Lost));
        let (headline, place) = (app.words.get(headline), app.ui.screen().center() - vec2(0.0, 210.0));
        app.ui.canvas.scaled(place, 1.0 + 0.5 * (-self.since_end * 12.0).exp(), |canvas| {
            canvas.text_at(place, &headline, shout(72.0, colour));
            let why = why_lost.unwrap_or_default();
            canvas.text_at(place + vec2(0.0, 64.0), &why, TextStyle::new(26.0, CREAM).outlined(2.0, INK));
        });
        ways_on(app, "retry");
        if self.since_end > DEBRIEF_SECONDS || app.ui.confirm() || app.ui.pause() {
            let debrief = Debrief::new(app, battle, mission, placing);
            self.scene.clear_aids();
            return Next::Open(Screen::Debrief(debrief));
        }
        if app.input.pressed(&RESTART) { Next::Play } else { Next::Stay }
    }

    fn ending(&mut self, app: &mut App, outcome: Outcome, seconds: f32) -> Next {
        let score = self.scene.battle().score().clone();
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
            hud::aim(&mut app.hud(), &mut self.scene);
        }

        let frame = hud::frame(&app.ui.canvas);
        let banner =
            Rect::from_min_size(frame.center_top() - vec2(290.0, 0.0), vec2(580.0, if lost { 196.0 } else { 172.0 }));
        let (headline, colour) = headline(outcome);
        let detail = match &self.kept {
            _ if forfeit => app.words.get("score-lost"),
            _ if app.practice => app.words.get("practice-note"),
            Some(Placing { rank: Some(0), .. }) => app.words.get("new-best"),
            _ => app.words.with("kills", &[("kills", score.kills.into())]),
        };
        let grade = self.scene.battle().difficulty().grade(score.points).filter(|_| !lost && wave.is_none());
        let cause = lost.then(|| results::cause_of_death(&app.words, self.scene.battle()));
        let headline = results::fall(&app.words, self.scene.battle()).unwrap_or_else(|| app.words.get(headline));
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
            let results = Results::new(self.scene.battle(), placing, self.best.as_ref(), app);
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
