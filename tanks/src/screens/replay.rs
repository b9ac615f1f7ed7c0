//! Watching a recording, with pause, speed and seeking.

use shared::TICKS_PER_SECOND;
use shared::screens::{ReplayBar, ReplayRequest};
use shared::ui::{Pos2, Rect, vec2};
use shared::window::Activity;
use tanks_rules::{Outcome, Playback, TankId, Vec2};

use super::{Next, headline};
use crate::app::App;
use crate::controls::{self, CAMERA, GADGET, ORBIT, RECENTRE};
use crate::hud;
use crate::scene::{Scene, Source, Viewer};
use crate::theme::shout;

/// A seek plays this many of its last ticks with their effects, so that it arrives among smoke and tracks.
const RUN_UP_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// Each bookmark is a whole battle in memory.
const MOST_BOOKMARKS: u32 = 32;

/// The start, and moments that have been reached since. The rules only run forward, so a seek goes on from one.
struct Bookmarks(Vec<Playback>);

impl Bookmarks {
    fn before(&self, tick: u32) -> &Playback {
        self.0.iter().rfind(|mark| mark.battle().tick() <= tick).unwrap_or(&self.0[0])
    }

    fn pass(&mut self, playback: &Playback) {
        let apart = (playback.length() / MOST_BOOKMARKS).max(RUN_UP_TICKS);
        if playback.battle().tick() >= self.before(u32::MAX).battle().tick() + apart {
            self.0.push(playback.clone());
        }
    }
}

pub struct Replay {
    pub scene: Scene,
    bookmarks: Bookmarks,
    bar: ReplayBar,
    cursor: Pos2,
}

impl Replay {
    pub fn new(playback: Playback, tick: u32, paused: bool) -> Box<Self> {
        let mut bookmarks = Bookmarks(vec![playback.clone()]);
        let scene = Self::scene_at(playback, &mut bookmarks, 0, tick);
        Box::new(Self { scene, bookmarks, bar: ReplayBar::new(paused), cursor: Pos2::ZERO })
    }

    fn scene_at(mut playback: Playback, bookmarks: &mut Bookmarks, player: TankId, tick: u32) -> Scene {
        let tick = tick.min(playback.length());
        while playback.battle().tick() + RUN_UP_TICKS < tick && !playback.finished() {
            playback.step();
            bookmarks.pass(&playback);
        }
        let run_up = tick - playback.battle().tick().min(tick);
        let mut scene = Scene::new(Source::Recorded(Box::new(playback)), &[player]);
        (0..run_up.min(RUN_UP_TICKS)).for_each(|_| scene.skip_tick());
        scene
    }

    fn seek(&mut self, tick: u32) {
        let marked = self.bookmarks.before(tick.saturating_sub(RUN_UP_TICKS));
        let from = match &self.scene.source {
            Source::Recorded(now) if (marked.battle().tick()..=tick).contains(&now.battle().tick()) => now,
            _ => marked,
        };
        self.scene = Self::scene_at(Playback::clone(from), &mut self.bookmarks, self.scene.viewers[0].tank, tick);
    }

    fn has_ended(&self) -> bool {
        matches!(&self.scene.source, Source::Recorded(playback) if playback.finished())
    }

    pub fn activity(&self) -> Activity {
        match self.scene.battle().outcome() {
            Some(Outcome::Destroyed | Outcome::Won | Outcome::Lost) if !self.bar.paused => Activity::Backdrop,
            _ if self.bar.paused || self.has_ended() => Activity::Still,
            _ => Activity::Play,
        }
    }

    /// In a match of several, the gadget's button follows the next of them.
    fn choose_player(&mut self, app: &mut App) {
        let (battle, player) = (self.scene.battle(), self.scene.viewers[0].tank);
        if battle.players().len() < 2 {
            return;
        }
        let hint = (app.input.control_name(&GADGET, &app.words), app.words.get("next-player"));
        let place = hud::frame(&app.ui.canvas).center_top() + vec2(200.0, 26.0);
        hud::hints(&mut app.hud(), place, &[hint]);
        if app.ui.shortcut(app.input.binding(&GADGET)) {
            self.scene.viewers[0] = Viewer::new(battle, (player + 1) % battle.players().len());
        }
    }

    pub fn show(&mut self, app: &mut App, seconds: f32) -> Next {
        app.mixer.music(self.scene.tune(&app.mixer));
        let dragged = app.input.cursor() - std::mem::replace(&mut self.cursor, app.input.cursor());
        let dragged = if app.input.held(&ORBIT) { Vec2::new(dragged.x, dragged.y) } else { Vec2::zeros() };
        let turn = controls::look(&app.input, &app.settings, dragged, seconds);
        if turn != Vec2::zeros() {
            self.scene.viewers[0].camera.orbit(turn);
            app.ui.keep_awake();
        }
        if app.input.pressed(&RECENTRE) {
            self.scene.viewers[0].camera.recentre();
        }
        if app.ui.shortcut(app.input.binding(&CAMERA)) {
            app.switch_camera(0);
        }
        self.choose_player(app);
        self.scene.viewers[0].camera.on_turret = app.settings.turret_camera;
        app.input.end_tick();
        if !self.bar.paused {
            self.scene.run(seconds, self.bar.speed(), |_| Vec::new());
        }
        if let Source::Recorded(playback) = &self.scene.source {
            self.bookmarks.pass(playback);
        }
        self.scene.present(app.viewport(), &app.mixer, seconds, false);
        if !self.bar.paused && !self.has_ended() {
            self.scene.hold_loops(&app.mixer);
        }
        let frame = hud::frame(&app.ui.canvas);
        if self.has_ended() {
            let (text, colour) = headline(&app.words, self.scene.battle());
            app.ui.canvas.text_at(frame.center_top() + vec2(0.0, 190.0), &text, shout(48.0, colour));
        }
        let start = self.bookmarks.before(0);
        hud::tag(&mut app.hud(), if start.is_exact() { "replay" } else { "replay-rough" });
        let centre = frame.center_bottom() + vec2(62.0, -ReplayBar::SIZE.y / 2.0);
        let length = start.length();
        let tick = if self.has_ended() { length } else { self.scene.battle().tick() };
        let request = self.bar.show(app.parts(), Rect::from_center_size(centre, ReplayBar::SIZE), tick, length);
        // Over the bar, which stands where an attack from behind is shown.
        hud::show(app, &mut self.scene, None, false);
        match request {
            Some(ReplayRequest::Back) => return Next::Back,
            Some(ReplayRequest::Seek(tick)) => self.seek(tick),
            Some(ReplayRequest::Restart) => self.seek(0),
            None => {}
        }
        Next::Stay
    }
}
