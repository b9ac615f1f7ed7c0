//! A battle as it is seen and heard: its clock, its effects and its camera.
//! Play, the title screen and replays each have one.

pub mod camera;
mod effects;
mod emitters;
mod events;
pub mod horizon;
mod marks;
pub mod minimap;
mod particles;
mod sounds;
pub mod tanks;
mod things;
mod trails;
pub mod view;

use shared::mixer::Mixer;
use shared::options::Quality;
use shared::ticker::Ticker;
use tanks_rules::{Aim, Battle, DT, Input, Outcome, Playback, Recorder, Vec2, Vec3, wrap};

use crate::render::Frame;
use camera::Camera;
pub use effects::{Effects, Snapshot};
use marks::draw_arc;
use minimap::Minimap;
use sounds::Sounds;
pub use things::pickup_paint;
use view::View;

pub enum Source {
    Live(Box<Battle>, Recorder),
    Recorded(Box<Playback>),
}

impl Source {
    pub fn battle(&self) -> &Battle {
        match self {
            Self::Live(battle, _) => battle,
            Self::Recorded(playback) => playback.battle(),
        }
    }
}

/// How a scene is looked at: the shape of its place on the screen, and what the player has set.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub aspect: f32,
    pub quality: Quality,
    pub shake: f32,
    pub flashes: bool,
}

pub struct Scene {
    pub source: Source,
    pub effects: Effects,
    pub camera: Camera,
    pub in_sight: bool,
    /// How far the player has turned the turret and gun since the last tick. It shows at once.
    pub pending_aim: Option<Vec2>,
    /// Set by the HUD, in each frame that has one.
    pub minimap: Option<Minimap>,
    /// As it was last presented or drawn.
    viewport: Viewport,
    arc: Vec<Vec3>,
    aim: Option<Aim>,
    ticker: Ticker,
}

impl Scene {
    pub fn new(source: Source) -> Self {
        let battle = source.battle();
        Self {
            effects: Effects::new(battle),
            camera: Camera::new(battle.arena(), &battle.player().pose),
            source,
            in_sight: false,
            pending_aim: None,
            minimap: None,
            viewport: Viewport { aspect: 1.0, quality: Quality::Low, shake: 0.0, flashes: false },
            arc: Vec::new(),
            aim: None,
            ticker: Ticker::default(),
        }
    }

    pub fn battle(&self) -> &Battle {
        self.source.battle()
    }

    /// Plays the ticks that fall in a frame of `seconds`, at `speed` times real time. A recording needs no `input`.
    pub fn run(&mut self, seconds: f32, speed: f32, mut input: impl FnMut(&Battle) -> Input) {
        for _ in 0..self.ticker.advance(seconds, speed) {
            match &mut self.source {
                Source::Live(battle, recorder) => {
                    let input = input(battle);
                    recorder.step(battle, input);
                }
                Source::Recorded(playback) => playback.step(),
            }
            self.effects.answer(self.source.battle());
        }
        // When time is up, even the smoke hangs where it is.
        if self.battle().outcome() != Some(Outcome::Time) {
            self.effects.advance(self.source.battle(), self.camera.eye(), seconds.min(0.1) * speed);
        }
    }

    /// Plays one tick of a recording, unseen and unheard.
    pub fn skip_tick(&mut self) {
        if let Source::Recorded(playback) = &mut self.source {
            playback.step();
            let battle = playback.battle();
            self.effects.answer(battle);
            self.effects.advance(battle, self.camera.eye(), DT);
            self.camera.follow(battle.arena(), &battle.player().pose, DT);
            (self.effects.sounds, self.effects.jolt) = (Sounds::default(), 0.0);
        }
    }

    /// Moves the camera and plays the sounds of the frame.
    pub fn present(&mut self, viewport: Viewport, mixer: &Mixer, seconds: f32, behind_menu: bool) {
        self.viewport = viewport;
        let pose = self.snapshot().player;
        self.camera.jolt(std::mem::take(&mut self.effects.jolt));
        self.camera.follow(self.source.battle().arena(), &pose, seconds);
        let view = self.view();
        self.effects.sounds.play(mixer, self.source.battle(), &view, behind_menu);
        (self.aim, self.minimap) = (None, None);
    }

    pub fn hold_loops(&self, mixer: &Mixer) {
        Sounds::hold_loops(mixer, self.battle(), &self.view());
    }

    /// Follows the shell that the player would fire now, and has its arc drawn in this frame.
    pub fn take_aim(&mut self) -> Aim {
        let (pose, battle) = (self.snapshot().player, self.source.battle());
        *self.aim.insert(battle.aim(battle.player(), &pose, &mut self.arc))
    }

    /// Takes the arc and the minimap off the scene, for a menu that covers it.
    pub fn clear_aids(&mut self) {
        (self.aim, self.minimap, self.in_sight) = (None, None, false);
    }

    pub fn snapshot(&self) -> Snapshot<'_> {
        let (battle, blend) = (self.battle(), self.ticker.blend());
        let tank = battle.player();
        let mut player = tank.pose_at(blend);
        if let Some(turn) = self.pending_aim {
            (player.turret, player.gun) =
                (wrap(tank.pose.turret + turn.x), tank.model.clamp_gun(tank.pose.gun + turn.y));
        }
        Snapshot { battle, blend, player, in_sight: self.in_sight, flashes: self.viewport.flashes }
    }

    pub fn view(&self) -> View {
        let Viewport { aspect, quality, shake, .. } = self.viewport;
        if self.in_sight {
            self.camera.sight(self.battle().player(), &self.snapshot().player, aspect, quality, shake)
        } else {
            self.camera.view(aspect, quality, shake)
        }
    }

    pub fn draw(&mut self, viewport: Viewport) -> Frame<'_> {
        self.viewport = viewport;
        let mut list = self.effects.draw(&self.snapshot(), self.view());
        let battle = self.source.battle();
        if let Some(aim) = self.aim.filter(|_| !self.in_sight) {
            draw_arc(&mut list, battle.arena(), &self.arc, aim.tank.is_some());
        }
        let land = Some((battle.arena(), &mut self.effects.landscape));
        Frame { look: &battle.arena().look, land, list, minimap: self.minimap }
    }
}
