//! What carries him on a ride. A mod's ride with no art looks and sounds like the one that is played the same way.

use glam::Affine2;
use wolf_rules::{Play, Ride, Riding};

use super::camera::View;
use super::ground::footing;
use super::{Moment, Scene};
use crate::motion::{Joint, overshoot, ramp, twang};
use crate::render::{Art, Picture};

const WHEELS: [f32; 2] = [-76.0, 70.0];
const STALK_LENGTH: f32 = 240.0;
/// Radians that the cauldron's needle turns to each side.
const NEEDLE_SWEEP: f32 = 2.1;

/// The built-in ride that is played this way.
pub fn stock_ride(play: Play) -> &'static str {
    match play {
        Play::Bounce => "bed",
        Play::Rings => "broom",
        Play::Climb => "beanstalk",
        Play::Jump => "cart",
        Play::Swoop => "goose",
        Play::Steam => "cauldron",
    }
}

/// The ride in one frame.
pub struct Vehicle<'a> {
    scene: &'a Scene,
    play: Play,
    riding: &'a Riding,
    /// The name of its main sprite, which its parts' names start with.
    name: String,
}

impl<'a> Vehicle<'a> {
    pub fn of(scene: &'a Scene, art: &Art) -> Option<Self> {
        let (Ride { id, play, .. }, riding) = scene.flight.riding()?;
        let name = art.either(format!("rides/{id}"), &format!("rides/{}", stock_ride(*play)));
        Some(Self { scene, play: *play, riding, name })
    }

    /// How far below his centre it reaches.
    pub fn depth(&self) -> f32 {
        match self.play {
            Play::Bounce => 146.0,
            Play::Rings => 90.0,
            Play::Climb | Play::Jump | Play::Swoop => 160.0,
            Play::Steam => 205.0,
        }
    }

    /// Radians that it and he lean, clockwise.
    pub fn lean(&self) -> f32 {
        let (slope, gauge) = (self.scene.climb, self.riding.gauge as f32);
        let shiver = |rate: f32| (self.scene.seconds * rate).sin();
        match self.play {
            Play::Bounce | Play::Jump => -0.3 * slope + 0.02 * shiver(40.0),
            Play::Rings | Play::Swoop => -0.9 * slope,
            Play::Climb => 0.08 * shiver(5.0),
            Play::Steam => 0.1 * gauge * gauge * shiver(55.0),
        }
    }

    /// It springs up around him as the ride starts, and twangs at each press.
    fn joint(&self, seat: Affine2) -> Affine2 {
        let jolt = 0.12 * twang(self.scene.since(Moment::RideAct));
        seat.grow(0.3 + 0.7 * overshoot(self.riding.ticks as f32 / 14.0)).stretch(1.0 + jolt, 1.0 - jolt)
    }

    fn part(&self, picture: &mut Picture, part: &str, joint: Affine2) {
        picture.sprite(&format!("{}{part}", self.name), joint);
    }

    pub fn draw_behind(&self, picture: &mut Picture, view: View, seat: Affine2) {
        let joint = self.joint(seat);
        match self.play {
            Play::Climb => return self.draw_stalk(picture, view, seat),
            Play::Rings => {
                self.part(
                    picture,
                    "-bristles",
                    joint.shift(-110.0, 46.0).turn(0.16 * (self.scene.seconds * 24.0).sin()),
                );
            }
            _ => {}
        }
        self.part(picture, "", joint);
    }

    fn draw_stalk(&self, picture: &mut Picture, view: View, seat: Affine2) {
        let (stalk, x) = (seat.turn(-self.lean()).shift(0.0, 110.0), self.scene.wolf().x);
        let foot = footing(&self.scene.flight, view, x).grow(seat.matrix2.x_axis.length() / view.scale);
        let length = stalk.inverse().transform_point2(foot.translation).y;
        for piece in 0..(length / STALK_LENGTH).ceil() as i32 {
            let top = piece as f32 * STALK_LENGTH;
            let sway = 0.15 * (self.scene.seconds * 6.0 + piece as f32).sin();
            let leaf = stalk.shift(0.0, top + 100.0).stretch(if piece % 2 == 0 { 1.0 } else { -1.0 }, 1.0);
            self.part(picture, "-leaf", leaf.turn(sway).grow(ramp(length - top, 140.0, 260.0)));
            picture.slice(&self.name, stalk.shift(0.0, top), [0.0, length - top]);
        }
        self.part(picture, "-foot", foot);
        self.part(picture, "-top", self.joint(seat));
    }

    pub fn draw_in_front(&self, picture: &mut Picture, seat: Affine2) {
        let (joint, seconds, gauge) = (self.joint(seat), self.scene.seconds, self.riding.gauge as f32);
        self.part(picture, "-front", joint);
        match self.play {
            Play::Jump => {
                WHEELS.iter().for_each(|&x| self.part(picture, "-wheel", joint.shift(x, 112.0).turn(seconds * 19.0)))
            }
            Play::Swoop => {
                // She folds her wings to swoop, and beats them to climb.
                let beat = (seconds * 17.0).cos() * ramp(self.scene.climb, -0.3, 0.0);
                self.part(picture, "-wing", joint.shift(0.0, 84.0).stretch(1.0, 0.2 + 0.8 * beat));
            }
            Play::Steam => {
                let flicker = 0.85 + 0.35 * gauge + 0.12 * (seconds * 33.0).sin();
                let froth = if self.riding.spoiled { 1.25 } else { ramp(gauge, 0.3, 1.0) };
                self.part(picture, "-fire", joint.shift(8.0, 204.0).stretch(1.0, flicker));
                self.part(picture, "-needle", joint.shift(8.0, 102.0).turn(NEEDLE_SWEEP * (2.0 * gauge - 1.0)));
                self.part(picture, "-froth", joint.shift(8.0, 22.0).stretch(1.0, froth));
            }
            Play::Bounce | Play::Rings | Play::Climb => {}
        }
    }
}
