//! Watching a recording, with pause, speed and skipping.

use shared::TICKS_PER_SECOND;
use shared::format::clock;
use shared::input::{Button, KeyCode};
use shared::ui::{Emphasis, Rect, TextStyle, columns, vec2};
use wolf_rules::{Flight, Input, Loadout, Recording, Setup};

use super::Next;
use super::widgets::{back, button};
use crate::app::App;
use crate::hud;
use crate::motion::ramp;
use crate::scene::Scene;
use crate::theme::{CREAM, GOLD, SMOKED, within};

const SPEEDS: [f32; 5] = [1.0, 2.0, 4.0, 0.25, 0.5];
const SKIP_TICKS: usize = 5 * TICKS_PER_SECOND as usize;
/// How much of the aiming is shown before the launch.
const LEAD_IN_TICKS: usize = 2 * TICKS_PER_SECOND as usize;
/// Seconds that it runs on after the last tick, for the dust to settle.
const EPILOGUE: f32 = 1.5;
/// Seconds of play after which the buttons fade away.
const BAR_SECONDS: f32 = 2.5;
const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

pub struct Replay {
    recording: Recording,
    /// None if it was flown under other rules, and only its path can be shown.
    inputs: Option<Vec<Input>>,
    pub scene: Scene,
    tick: usize,
    paused: bool,
    speed: usize,
    bar_hidden: bool,
    /// Seconds that it has played since the player last did anything.
    untouched: f32,
}

impl Replay {
    /// Opens playing from just before the launch, or else paused `at` so many seconds.
    pub fn new(app: &mut App, recording: Recording, at: Option<f32>) -> Box<Self> {
        let flyable = Flight::new(app.content.clone(), recording.setup.clone()).is_ok();
        let inputs = recording.inputs(app.content.rules_id()).ok().filter(|_| flyable);
        let scene = new_scene(app, &recording, inputs.is_some());
        let mut replay = Self {
            recording,
            inputs,
            scene,
            tick: 0,
            paused: at.is_some(),
            speed: 0,
            bar_hidden: false,
            untouched: 0.0,
        };
        replay.seek(app, at.map_or(replay.opening(), |seconds| (seconds / TICK).round() as usize));
        Box::new(replay)
    }

    pub fn is_running(&self) -> bool {
        !self.paused
    }

    fn length(&self) -> usize {
        self.inputs.as_ref().map_or(self.recording.track.ticks() as usize, Vec::len)
    }

    fn opening(&self) -> usize {
        self.length().saturating_sub(self.recording.track.ticks() as usize + LEAD_IN_TICKS)
    }

    fn run(&mut self, app: &mut App, seconds: f32, speed: f32) {
        let (inputs, tick) = (&self.inputs, &mut self.tick);
        self.scene.run(&mut app.ui, &app.art, seconds, speed, |flight, _| {
            if let Some(inputs) = inputs {
                match inputs.get(*tick) {
                    Some(&input) => flight.step(input),
                    None => {
                        flight.stop();
                        flight.step(Input::default());
                    }
                }
            }
            *tick += 1;
        });
    }

    /// The rules only run forward, so going back starts again.
    fn seek(&mut self, app: &mut App, tick: usize) {
        if tick < self.tick {
            (self.scene, self.tick) = (new_scene(app, &self.recording, self.inputs.is_some()), 0);
        }
        (self.scene.audible, self.scene.hit_stop) = (false, false);
        while self.tick < tick.min(self.length()) {
            self.run(app, TICK, 1.0);
        }
        (self.scene.audible, self.scene.hit_stop) = (true, true);
    }

    pub fn show_world(&mut self, app: &mut App, seconds: f32) {
        if !self.paused {
            self.untouched += seconds;
            self.run(app, seconds, SPEEDS[self.speed]);
            self.paused = self.tick > self.length() + (EPILOGUE / TICK) as usize;
        }
        self.scene.draw(&mut app.ui, &app.art);
    }

    pub fn show(&mut self, app: &mut App) -> Next {
        self.bar_hidden ^= app.ui.take_press(&[Button::Key(KeyCode::KeyH)]);
        let tag = app.ui.words.get(if self.inputs.is_some() { "tag-replay" } else { "tag-old-replay" });
        hud::draw(app, &self.scene, (!self.bar_hidden).then_some(&tag));
        let mut toggled = app.ui.take_press(&[Button::Key(KeyCode::Space)]);
        let mut leaving = false;
        if self.paused || app.ui.input.touched() {
            self.untouched = 0.0;
        }
        if !self.bar_hidden {
            app.ui.canvas.opacity = ramp(self.untouched, BAR_SECONDS + 0.4, BAR_SECONDS);
            let screen = app.ui.screen();
            let plate = Rect::from_min_size(screen.max - vec2(632.0, 118.0), vec2(610.0, 100.0));
            self.show_timeline(app, plate);
            let mut places = columns(within(plate, [20.0, 44.0, 570.0, 44.0]), 5, 15.0);
            let mut place = || places.next().unwrap_or(plate);
            toggled |=
                button(app, place(), if self.paused { "replay-play" } else { "replay-pause" }, Emphasis::Primary);
            let speed = app.ui.words.decimal(SPEEDS[self.speed].into(), 2);
            if app.ui.button(place(), &format!("×{}", speed.trim_end_matches('0').trim_end_matches(['.', ',']))) {
                self.speed = (self.speed + 1) % SPEEDS.len();
            }
            if app.ui.button(place(), "« 5 s") {
                self.seek(app, self.tick.min(self.length()).saturating_sub(SKIP_TICKS));
            }
            if app.ui.button(place(), "5 s »") {
                self.seek(app, self.tick + SKIP_TICKS);
            }
            leaving = back(app, place());
        }
        if toggled && self.paused && self.tick >= self.length() {
            self.seek(app, self.opening());
        }
        self.paused = (self.paused ^ toggled) || app.ui.input.focus_lost();
        Next::back_if(leaving || app.ui.back())
    }

    fn show_timeline(&self, app: &mut App, plate: Rect) {
        let (now, length) = (self.tick.min(self.length()), self.length());
        let [now_text, length_text] = [now, length].map(|ticks| clock(ticks as u32 / TICKS_PER_SECOND));
        let (canvas, groove) = (&mut app.ui.canvas, within(plate, [20.0, 17.0, 430.0, 8.0]));
        canvas.fill(plate, 18.0, SMOKED);
        canvas.fill(groove, 4.0, CREAM.gamma_multiply(0.3));
        canvas.fill(groove.with_max_x(groove.min.x + groove.width() * now as f32 / length.max(1) as f32), 4.0, GOLD);
        let times = format!("{now_text} / {length_text}");
        canvas.text(within(plate, [460.0, 6.0, 130.0, 28.0]), &times, TextStyle::new(18.0, CREAM).right());
    }
}

fn new_scene(app: &App, recording: &Recording, by_inputs: bool) -> Scene {
    let start = |setup| Flight::new(app.content.clone(), setup);
    let plain = || Setup::new(recording.setup.seed, Loadout::plain(&app.content.launchers[0].id));
    let flight = start(recording.setup.clone()).or_else(|_| start(plain())).expect("the launcher is the content's own");
    if by_inputs { Scene::new(flight) } else { Scene::tracing(flight, recording.track.clone()) }
}
