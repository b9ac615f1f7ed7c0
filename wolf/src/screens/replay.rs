//! Watching a recording, with pause, speed and skipping.

use shared::TICKS_PER_SECOND;
use shared::format::clock;
use shared::input::{Button, KeyCode};
use shared::recording::RecordingError;
use shared::ui::{Emphasis, Rect, TextStyle, columns, vec2};
use wolf_rules::{Flight, Playback, Recording};

use super::widgets::{back, button};
use super::{Next, Screen};
use crate::app::App;
use crate::hud;
use crate::motion::ramp;
use crate::scene::Scene;
use crate::theme::{CREAM, GOLD, SMOKED, within};

const SPEEDS: [f32; 5] = [1.0, 2.0, 4.0, 0.25, 0.5];
const SKIP_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// How much of the aiming is shown before the launch.
const LEAD_IN_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// Seconds that it runs on after the last tick, for the dust to settle.
const EPILOGUE: f32 = 1.5;
/// Seconds of play after which the buttons fade away.
const BAR_SECONDS: f32 = 2.5;
const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

pub struct Replay {
    playback: Playback,
    pub scene: Scene,
    /// A bookmark at the first tick.
    beginning: (Playback, Flight),
    /// The tick that it plays from.
    opening: u32,
    paused: bool,
    speed: usize,
    bar_hidden: bool,
    /// Seconds that it has played since the player last did anything.
    untouched: f32,
}

impl Replay {
    /// Opens playing from just before the launch, or else paused `at` so many seconds.
    pub fn new(app: &mut App, recording: &Recording, at: Option<f32>) -> Result<Box<Self>, RecordingError> {
        let (playback, flight) = Playback::new(&app.content, recording)?;
        let mut replay = Self {
            beginning: (playback.clone(), flight.clone()),
            opening: playback.length().saturating_sub(recording.track.ticks() + LEAD_IN_TICKS),
            playback,
            scene: Scene::new(flight),
            paused: at.is_some(),
            speed: 0,
            bar_hidden: false,
            untouched: 0.0,
        };
        replay.seek(app, at.map_or(replay.opening, |seconds| (seconds / TICK).round() as u32));
        Ok(Box::new(replay))
    }

    /// Opens over the screen in front, or says why it cannot.
    pub fn open(app: &mut App, recording: &Recording) -> Next {
        match Self::new(app, recording, None) {
            Ok(replay) => Next::Open(Screen::Replay(replay)),
            Err(error) => {
                app.ui.notify(app.ui.words.get("tag-replay"), error.to_string());
                Next::Stay
            }
        }
    }

    pub fn is_running(&self) -> bool {
        !self.paused
    }

    fn run(&mut self, app: &mut App, seconds: f32, speed: f32) {
        self.scene.run(&mut app.ui, &app.art, seconds, speed, |flight, _| self.playback.step(flight));
    }

    /// The rules only run forward, so going back starts again.
    fn seek(&mut self, app: &mut App, tick: u32) {
        if tick < self.playback.tick() {
            let (playback, flight) = self.beginning.clone();
            (self.playback, self.scene) = (playback, Scene::new(flight));
        }
        (self.scene.audible, self.scene.hit_stop) = (false, false);
        while self.playback.tick() < tick && !self.playback.finished() {
            self.run(app, TICK, 1.0);
        }
        (self.scene.audible, self.scene.hit_stop) = (true, true);
    }

    pub fn show_world(&mut self, app: &mut App, seconds: f32) {
        if !self.paused {
            self.untouched += seconds;
            self.run(app, seconds, SPEEDS[self.speed]);
            self.paused = self.scene.since_end() > EPILOGUE;
        }
        self.scene.draw(&mut app.ui, &app.art);
    }

    pub fn show(&mut self, app: &mut App) -> Next {
        self.bar_hidden ^= app.ui.take_press(&[Button::Key(KeyCode::KeyH)]);
        let tag = app.ui.words.get(if self.playback.is_exact() { "tag-replay" } else { "tag-old-replay" });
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
                self.seek(app, self.playback.tick().saturating_sub(SKIP_TICKS));
            }
            if app.ui.button(place(), "5 s »") {
                self.seek(app, self.playback.tick() + SKIP_TICKS);
            }
            leaving = back(app, place());
        }
        if toggled && self.paused && self.playback.finished() {
            self.seek(app, self.opening);
        }
        self.paused = (self.paused ^ toggled) || app.ui.input.focus_lost();
        Next::back_if(leaving || app.ui.back())
    }

    fn show_timeline(&self, app: &mut App, plate: Rect) {
        let (now, length) = (self.playback.tick(), self.playback.length());
        let [now_text, length_text] = [now, length].map(|ticks| clock(ticks / TICKS_PER_SECOND));
        let (canvas, groove) = (&mut app.ui.canvas, within(plate, [20.0, 17.0, 430.0, 8.0]));
        canvas.fill(plate, 18.0, SMOKED);
        canvas.fill(groove, 4.0, CREAM.gamma_multiply(0.3));
        canvas.fill(groove.with_max_x(groove.min.x + groove.width() * now as f32 / length.max(1) as f32), 4.0, GOLD);
        let times = format!("{now_text} / {length_text}");
        canvas.text(within(plate, [460.0, 6.0, 130.0, 28.0]), &times, TextStyle::new(18.0, CREAM).right());
    }
}
