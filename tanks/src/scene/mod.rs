//! A battle as it is seen and heard: its clock, its effects and its camera.
//! Play, the title screen and replays each have one.

mod bosses;
pub mod camera;
mod effects;
mod emitters;
mod events;
mod fading;
mod gadgets;
pub mod horizon;
mod lights;
mod marks;
pub mod minimap;
pub mod objectives;
mod particles;
mod perks;
mod radio;
mod signs;
mod sounds;
pub mod tanks;
mod things;
mod trails;
pub mod view;
mod weather;

use shared::mixer::Mixer;
use shared::options::Quality;
use shared::ticker::Ticker;
use shared::ui::Rect;
use tanks_rules::{Aim, Battle, DT, Input, Playback, Pose, Recorder, Vec2, Vec3, bearing, flat, wrap};

use crate::render::Frame;
use crate::render::frame::Inset;
use camera::{Camera, GUN_CAMERA_FIELD, SIGHT_FIELD};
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

impl Default for Viewport {
    fn default() -> Self {
        Self { aspect: 1.0, quality: Quality::Low, shake: 0.0, flashes: false }
    }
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
    /// Likewise: where the gun camera is, in pixels.
    pub gun_camera: Option<Rect>,
    /// Seconds since the place where the shell will land was last off the screen.
    pub since_ring_lost: f32,
    /// As it was last presented or drawn.
    viewport: Viewport,
    frame_seconds: f32,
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
            viewport: Viewport::default(),
            frame_seconds: 0.0,
            since_ring_lost: f32::INFINITY,
            gun_camera: None,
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
                    recorder.step(battle, &[input]);
                }
                Source::Recorded(playback) => playback.step(),
            }
            self.effects.answer(self.source.battle());
        }
        self.effects.advance(self.source.battle(), self.camera.eye(), seconds.min(0.1) * speed);
    }

    /// How hard the player has been shaken since the last [`Scene::present`].
    pub fn jolt(&self) -> f32 {
        self.effects.jolt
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
        (self.viewport, self.frame_seconds) = (viewport, seconds);
        self.since_ring_lost += seconds;
        let pose = self.snapshot().player;
        self.camera.jolt(std::mem::take(&mut self.effects.jolt));
        self.camera.follow(self.source.battle().arena(), &pose, seconds);
        let view = self.view();
        self.effects.sounds.play(mixer, self.source.battle(), &view, behind_menu);
        (self.aim, self.minimap, self.gun_camera) = (None, None, None);
    }

    /// The arena's own, if it has one.
    pub fn tune(&self, mixer: &Mixer) -> &str {
        self.battle().arena().look.tune.as_deref().filter(|tune| mixer.has_tune(tune)).unwrap_or("play")
    }

    pub fn hold_loops(&self, mixer: &Mixer) {
        Sounds::hold_loops(mixer, self.battle(), &self.view());
    }

    /// Follows the shell that the player would fire now, and has its arc drawn in this frame.
    pub fn take_aim(&mut self) -> Aim {
        let (pose, battle) = (self.snapshot().player, self.source.battle());
        let aim = battle.aim(battle.player(), &pose, &mut self.arc);
        self.camera.tilt_sight(battle.player(), &pose, aim.point, self.frame_seconds);
        *self.aim.insert(aim)
    }

    /// Takes the arc and the small views off the scene, for a menu that covers it.
    pub fn clear_aids(&mut self) {
        (self.aim, self.minimap, self.gun_camera, self.in_sight) = (None, None, None, false);
    }

    pub fn snapshot(&self) -> Snapshot<'_> {
        let (battle, blend) = (self.battle(), self.ticker.blend());
        let tank = battle.player();
        let mut player = tank.pose_at(blend);
        if let Some(turn) = self.pending_aim {
            (player.turret, player.gun) =
                (wrap(tank.pose.turret + turn.x), tank.model.clamp_gun(tank.pose.gun + turn.y));
            if self.camera.on_turret {
                // A stabilised gun points where it did at the last tick, while the hull is drawn between two.
                let aimed = camera::gun_direction(&Pose { turret: player.turret, gun: player.gun, ..tank.pose });
                let local = player.hull_rotation().inverse_transform_vector(&aimed);
                (player.turret, player.gun) = (bearing(flat(local)), camera::elevation(local));
            }
        }
        Snapshot { battle, blend, player, in_sight: self.in_sight, flashes: self.viewport.flashes }
    }

    pub fn view(&self) -> View {
        if self.in_sight {
            self.camera.sight(self.battle().player(), &self.snapshot().player, SIGHT_FIELD, self.viewport)
        } else {
            self.camera.view(self.viewport)
        }
    }

    pub fn gun_camera_view(&self, place: Rect) -> View {
        let viewport = Viewport { aspect: place.aspect_ratio(), quality: Quality::Low, ..self.viewport };
        self.camera.sight(self.battle().player(), &self.snapshot().player, GUN_CAMERA_FIELD, viewport).reduced(0.3)
    }

    pub fn draw(&mut self, viewport: Viewport) -> Frame<'_> {
        self.viewport = viewport;
        let mut list = self.effects.draw(&self.snapshot(), self.view());
        let battle = self.source.battle();
        if let Some(aim) = self.aim.filter(|_| !self.in_sight) {
            draw_arc(&mut list, battle.arena(), &self.arc, aim.tank.is_some());
        }
        let inset = self.gun_camera.map(|pixels| {
            let snapshot = Snapshot { in_sight: true, ..self.snapshot() };
            Inset { pixels, list: self.effects.draw(&snapshot, self.gun_camera_view(pixels)) }
        });
        let land = Some((battle.arena(), &mut self.effects.landscape));
        Frame { look: &battle.arena().look, land, list, minimap: self.minimap, inset }
    }
}
