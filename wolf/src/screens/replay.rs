//! Watching a recording, with pause, speed and skipping.

use shared::TICKS_PER_SECOND;
use shared::recording::RecordingError;
use shared::screens::{ReplayBar, ReplayRequest};
use shared::ui::{Rect, vec2};
use wolf_rules::{Flight, Playback, Recording};

use super::{Next, Screen};
use crate::app::App;
use crate::hud;
use crate::motion::TICK;
use crate::scene::Scene;

/// How much of the aiming is shown before the launch.
const LEAD_IN_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// Seconds that it runs on after the last tick, for the dust to settle.
const EPILOGUE: f32 = 1.5;

pub struct Replay {
    playback: Playback,
    pub scene: Scene,
    /// A bookmark at the first tick.
    beginning: (Playback, Flight),
    /// The tick that it plays from.
    opening: u32,
    bar: ReplayBar,
}

impl Replay {
    /// Opens `at` a tick, or else just before the launch.
    pub fn enter(
        app: &mut App,
        recording: &Recording,
        at: Option<u32>,
        paused: bool,
    ) -> Result<Screen, RecordingError> {
        let (playback, flight) = Playback::new(&app.content, recording)?;
        let mut replay = Self {
            beginning: (playback.clone(), flight.clone()),
            opening: playback.length().saturating_sub(recording.track.ticks() + LEAD_IN_TICKS),
            playback,
            scene: Scene::new(flight),
            bar: ReplayBar::new(paused),
        };
        replay.seek(app, at.unwrap_or(replay.opening));
        Ok(Screen::Replay(Box::new(replay)))
    }

    /// Opens over the screen in front, or says why it cannot.
    pub fn open(app: &mut App, recording: &Recording) -> Next {
        let replay = Self::enter(app, recording, None, false);
        replay.inspect_err(|error| app.notices.warn(app.words.get("tag-replay"), error)).map_or(Next::Stay, Next::Open)
    }

    pub fn is_running(&self) -> bool {
        !self.bar.paused
    }

    fn run(&mut self, app: &mut App, seconds: f32, speed: f32) {
        self.scene.run(app.for_scene().0, seconds, speed, |flight| self.playback.step(flight));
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
        if !self.bar.paused {
            self.run(app, seconds, self.bar.speed());
            self.bar.paused = self.scene.since_end() > EPILOGUE;
        }
        let (media, canvas, _) = app.for_scene();
        self.scene.draw(media, canvas);
    }

    pub fn show(&mut self, app: &mut App) -> Next {
        let tag = app.words.get(if self.playback.is_exact() { "tag-replay" } else { "tag-old-replay" });
        hud::draw(app, &self.scene, (!self.bar.hidden).then_some(&tag));
        let place = Rect::from_min_size(app.ui.screen().max - ReplayBar::SIZE - vec2(22.0, 18.0), ReplayBar::SIZE);
        match self.bar.show(app.parts(), place, self.playback.tick(), self.playback.length()) {
            Some(ReplayRequest::Back) => return Next::Back,
            Some(ReplayRequest::Seek(tick)) => self.seek(app, tick),
            Some(ReplayRequest::Restart) => self.seek(app, self.opening),
            None => {}
        }
        Next::Stay
    }
}
