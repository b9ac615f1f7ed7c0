//! One player's part of the window: their camera, their aim, and the scene as they see it.

use std::ops::{Deref, DerefMut};

use shared::options::Quality;
use shared::ui::Rect;
use tanks_rules::{Aim, Battle, Event, Pose, Tank, TankId, Vec2, Vec3, bearing, flat, wrap};

use super::camera::{self, Camera, GUN_CAMERA_FIELD, SIGHT_FIELD};
use super::effects::is_news;
use super::fading::Fading;
use super::marks::draw_arc;
use super::minimap::Minimap;
use super::view::View;
use super::{Effects, Snapshot, Viewport};
use crate::render::frame::{Inset, Picture};

/// What a pane keeps from frame to frame.
pub struct Viewer {
    /// The one that it follows.
    pub tank: TankId,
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
    pub(super) fading: Fading,
    /// As it was last presented or drawn.
    pub(super) viewport: Viewport,
    frame_seconds: f32,
    arc: Vec<Vec3>,
    aim: Option<Aim>,
}

impl Viewer {
    pub fn new(battle: &Battle, tank: TankId) -> Self {
        Self {
            tank,
            camera: Camera::new(battle.arena(), &battle.tanks()[tank].pose),
            in_sight: false,
            pending_aim: None,
            minimap: None,
            gun_camera: None,
            since_ring_lost: f32::INFINITY,
            fading: Fading::default(),
            viewport: Viewport::default(),
            frame_seconds: 0.0,
            arc: Vec::new(),
            aim: None,
        }
    }

    /// Takes off the arc and the small views, until the HUD asks for them again.
    pub(super) fn clear_aids(&mut self) {
        (self.aim, self.minimap, self.gun_camera) = (None, None, None);
    }
}

/// It can be read and changed as its [`Viewer`].
pub struct Pane<'a> {
    pub battle: &'a Battle,
    pub effects: &'a Effects,
    /// From the left, and of how many.
    pub index: usize,
    pub count: usize,
    pub(super) blend: f32,
    pub(super) viewer: &'a mut Viewer,
}

impl Deref for Pane<'_> {
    type Target = Viewer;

    fn deref(&self) -> &Viewer {
        self.viewer
    }
}

impl DerefMut for Pane<'_> {
    fn deref_mut(&mut self) -> &mut Viewer {
        self.viewer
    }
}

impl<'a> Pane<'a> {
    /// The tank that it follows.
    pub fn player(&self) -> &'a Tank {
        &self.battle.tanks()[self.tank]
    }

    /// Whether it shares the window.
    pub fn is_split(&self) -> bool {
        self.count > 1
    }

    /// The recent events that its player is told of, each with its age in seconds.
    pub fn news(&self) -> impl DoubleEndedIterator<Item = (Event, f32)> {
        self.effects.news.iter().copied().filter(|&(event, _)| is_news(event, self.tank))
    }

    /// Moves the camera on by a frame.
    pub(super) fn present(&mut self, viewport: Viewport, jolt: f32, seconds: f32) {
        (self.viewport, self.frame_seconds) = (viewport, seconds);
        self.since_ring_lost += seconds;
        let pose = self.snapshot().player;
        self.viewer.camera.jolt(jolt);
        self.viewer.camera.follow(self.battle.arena(), &pose, seconds);
        self.clear_aids();
    }

    /// Follows the shell that the player would fire now, and has its arc drawn in this frame.
    pub fn take_aim(&mut self) -> Aim {
        let (pose, tank, viewer) = (self.snapshot().player, self.player(), &mut *self.viewer);
        let aim = self.battle.aim(tank, &pose, &mut viewer.arc);
        viewer.camera.tilt_sight(tank, &pose, aim.point, viewer.frame_seconds);
        *viewer.aim.insert(aim)
    }

    pub fn snapshot(&self) -> Snapshot<'_> {
        let (battle, blend, tank) = (self.battle, self.blend, self.player());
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
        let (in_sight, flashes) = (self.in_sight, self.viewport.flashes);
        Snapshot {
            battle,
            blend,
            tank,
            player,
            aim: self.aim.map(|aim| aim.point),
            in_sight,
            flashes,
            fading: &self.fading,
        }
    }

    pub fn view(&self) -> View {
        if self.in_sight {
            self.camera.sight(self.player(), &self.snapshot().player, SIGHT_FIELD, self.viewport)
        } else {
            self.camera.view(self.viewport)
        }
    }

    pub fn gun_camera_view(&self, place: Rect) -> View {
        let viewport = Viewport { aspect: place.aspect_ratio(), quality: Quality::Low, ..self.viewport };
        self.camera.sight(self.player(), &self.snapshot().player, GUN_CAMERA_FIELD, viewport).reduced(0.3)
    }

    pub(super) fn draw(&self) -> Picture {
        let mut list = self.effects.draw(&self.snapshot(), self.view());
        if let Some(aim) = self.aim.filter(|_| !self.in_sight) {
            draw_arc(&mut list, self.battle.arena(), &self.arc, aim.tank.is_some());
        }
        let inset = self.gun_camera.map(|pixels| {
            let snapshot = Snapshot { in_sight: true, ..self.snapshot() };
            Inset { pixels, list: self.effects.draw(&snapshot, self.gun_camera_view(pixels)) }
        });
        Picture { list, minimap: self.minimap, inset }
    }
}
