//! The launchers, and what they send up with him. A mod's launcher looks like the one with its gesture.

use std::f32::consts::PI;

use glam::{Affine2, Vec2};
use shared::ui::Color32;
use wolf_rules::{Flight, Gesture, Mount, Phase, Vector};

use super::camera::View;
use crate::motion::{Joint, ramp, settle, twang};
use crate::render::Picture;

const RECOIL: f32 = 70.0;
const WHEEL_RADIUS: f32 = 66.0;
/// World pixels that the sling is drawn back at full power.
const DRAW_LENGTH: f32 = 290.0;
const NOCK: f32 = -130.0;
const BAND_LENGTH: f32 = 100.0;
const JET_LENGTH: f32 = 400.0;
const JET_HEIGHT: f32 = 1500.0;

/// The launcher in one frame.
pub struct Rig {
    gesture: Gesture,
    foot: Affine2,
    /// Turned with the aim.
    pivot: Affine2,
    /// How upgraded it looks.
    grade: usize,
    barrel: f32,
    power: f32,
    /// Seconds since it went off.
    fired: Option<f32>,
    seconds: f32,
}

impl Rig {
    pub fn new(view: View, flight: &Flight, since_launch: f32, seconds: f32) -> Self {
        let fired = (flight.phase() != Phase::Aiming && flight.flight_ticks() > 0).then_some(since_launch);
        let (power, gesture) = (flight.aim().power as f32, flight.launcher().gesture);
        let strain = if fired.is_none() { power * power * 3.0 * (seconds * 70.0).sin() } else { 0.0 };
        let rolls = gesture == Gesture::Swing;
        let recoil = fired.filter(|_| rolls).map_or(0.0, |since| -RECOIL * power * settle(since * 2.5));
        let height = if gesture == Gesture::Fuse { 120.0 } else { flight.launcher().height as f32 };
        let foot = view.place(Vector::zeros()).shift(recoil, 0.0);
        let pivot = foot.shift(0.0, strain - height).turn(-flight.aim().angle as f32);
        Self {
            gesture,
            foot,
            pivot,
            grade: flight.launcher_grade(),
            barrel: flight.launcher().barrel as f32,
            power,
            fired,
            seconds,
        }
    }

    /// Where he waits, turned as he is.
    pub fn seat(&self) -> Affine2 {
        match self.gesture {
            Gesture::Swing | Gesture::Sweep => self.pivot.shift(self.barrel + 22.0 - 44.0 * self.power, 0.0).turn(0.12),
            Gesture::Pull => self.pivot.shift(-DRAW_LENGTH * self.power, 0.0),
            Gesture::Pump => self.pivot.turn(PI / 2.0 - 0.25).shift(0.0, -22.0 - 60.0 * self.power),
            Gesture::Fuse => self.pivot.shift(30.0, -117.0),
        }
    }

    pub fn draw_behind(&self, picture: &mut Picture) {
        let Self { foot, pivot, power, .. } = *self;
        match (self.gesture, self.fired) {
            (Gesture::Pull, _) => {
                self.draw_band(picture, foot.shift(70.0, -400.0));
                draw_graded(picture, self.grade, "slingshot", "", foot);
                self.draw_band(picture, foot.shift(-70.0, -390.0));
                if self.fired.is_none() {
                    picture.sprite("launchers/slingshot-arrow", self.seat().shift(0.0, 22.0));
                }
            }
            (Gesture::Pump, fired) => {
                let surge = fired
                    .map_or(75.0 * power, |since| JET_HEIGHT * power * settle(since * 4.0) * ramp(since, 2.2, 0.8));
                let (vent, ripple) = (foot.shift(0.0, -90.0), 1.0 + 0.07 * (self.seconds * 31.0).sin());
                if surge > 1.0 {
                    picture.sprite("launchers/geyser-jet", vent.stretch(ripple, surge / JET_LENGTH));
                    let crown = vent.shift(0.0, -surge).grow(ripple * ramp(surge, -60.0, 200.0));
                    picture.sprite("launchers/geyser-crown", crown);
                }
            }
            (Gesture::Fuse, fired) => {
                picture.sprite("launchers/rocket-ramp", pivot);
                picture.sprite("launchers/rocket-stand", foot);
                if fired.is_none() {
                    draw_rocket(picture, self.grade, pivot.shift(30.0, -55.0), power * 0.6, self.seconds);
                }
            }
            (Gesture::Swing | Gesture::Sweep, _) => {}
        }
    }

    pub fn draw_in_front(&self, picture: &mut Picture) {
        let Self { foot, pivot, power, .. } = *self;
        let bulge = self.fired.map_or(0.1 * power, |since| -0.22 * power * twang(since));
        let barrel = pivot.stretch(1.0 - bulge, 1.0 + bulge);
        match self.gesture {
            Gesture::Swing => {
                draw_graded(picture, self.grade, "cannon", "-barrel", barrel);
                if self.fired.is_none() {
                    let spark = barrel.shift(-128.0, -88.0).turn(self.seconds * 23.0);
                    picture.sprite("fx/spark", spark.grow(0.6 + power + 0.2 * (self.seconds * 41.0).sin()));
                }
                picture.sprite("launchers/cannon-carriage", foot);
                let rolled = self.fired.map_or(0.0, |since| -RECOIL * power * settle(since * 2.5) / WHEEL_RADIUS);
                picture.sprite("launchers/cannon-wheel", foot.shift(10.0, -WHEEL_RADIUS).turn(rolled));
            }
            Gesture::Sweep => {
                draw_graded(picture, self.grade, "gravity", "-barrel", barrel);
                picture.sprite("launchers/gravity-base", foot);
            }
            Gesture::Pull => picture.sprite("launchers/slingshot-pouch", self.pouch()),
            Gesture::Pump => {
                draw_graded(picture, self.grade, "geyser", "", foot.stretch(1.0 + bulge / 2.0, 1.0 - bulge / 2.0))
            }
            Gesture::Fuse => {}
        }
    }

    fn pouch(&self) -> Affine2 {
        match self.fired {
            None => self.seat().shift(NOCK, 22.0),
            Some(since) => self.pivot.shift(260.0 * twang(since), 22.0),
        }
    }

    fn draw_band(&self, picture: &mut Picture, tie: Affine2) {
        let reach: Vec2 = tie.inverse().transform_point2(self.pouch().translation);
        let thickness = (2.0 * BAND_LENGTH / reach.length()).clamp(0.6, 1.1);
        let band = tie.turn(reach.to_angle()).stretch(reach.length() / BAND_LENGTH, thickness);
        picture.sprite("launchers/slingshot-band", band);
    }
}

/// Draws a launcher's main part, with what its upgrades have added.
fn draw_graded(picture: &mut Picture, grade: usize, launcher: &str, part: &str, joint: Affine2) {
    picture.sprite(&format!("launchers/{launcher}{part}"), joint);
    (1..=grade).for_each(|grade| picture.sprite(&format!("launchers/{launcher}-grade-{grade}"), joint));
}

fn draw_rocket(picture: &mut Picture, grade: usize, joint: Affine2, burn: f32, seconds: f32) {
    let flame = if (seconds * 12.0).fract() < 0.5 { "fx/flame-1" } else { "fx/flame-2" };
    picture.sprite(flame, joint.shift(-150.0, 0.0).turn(PI).stretch(burn, burn.sqrt()));
    draw_graded(picture, grade, "rocket", "", joint);
}

/// What the launcher sent with him. `body` is turned as he is.
pub fn draw_mount(picture: &mut Picture, body: Affine2, flight: &Flight, seconds: f32) {
    match flight.wolf().mount {
        Mount::None => {}
        Mount::Rocket => draw_rocket(picture, flight.launcher_grade(), body.shift(0.0, 62.0), 1.7, seconds),
        Mount::Arrow => {
            let arrow = body.shift(0.0, 22.0);
            picture.sprite("launchers/slingshot-arrow", arrow);
            for (place, &kind) in flight.wolf().skewered.iter().enumerate() {
                let sprite = picture.art.object(&flight.content().objects[kind].id, "-hit");
                let spitted =
                    arrow.shift(120.0 + 55.0 * place as f32, 0.0).turn(0.3 * (seconds * 14.0 + place as f32).sin());
                picture.sprite(&sprite, spitted.grow(0.55).shift(0.0, 80.0));
            }
        }
        Mount::LowGravity => {
            let failing = flight.wolf().mount_ticks < 90 && (seconds * 2.5).fract() < 0.4;
            let tint = Color32::from_rgb(0xc9, 0x8c, 0xff).gamma_multiply(if failing { 0.3 } else { 0.85 });
            picture.tinted("fx/glow", body.grow(3.0), tint);
            picture.tinted("fx/ring", body.grow(1.25 + 0.06 * (seconds * 6.0).sin()), tint);
        }
    }
}
