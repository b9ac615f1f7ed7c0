//! The castle's throw: the Moon swells, and he lands head first in its eye.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine2, FloatExt, Vec2, vec2};

use super::camera::View;
use super::{Moment, Scene, sky};
use crate::motion::{Joint, at, ramp, settle, twang};
use crate::render::Picture;

/// Seconds after the throw.
pub const LANDING: f32 = 2.3;
/// The Moon's scale as he lands, and the place of its eye in its sprite.
const NEAREST: f32 = 1.9;
const EYE: Vec2 = vec2(-32.0, -8.0);
/// Points from there to his centre, once he has landed.
const STUCK: Vec2 = vec2(-4.0, -22.0);

/// Draws the Moon and the wolf, who would otherwise be at `centre`.
pub fn draw(picture: &mut Picture, scene: &Scene, view: View, centre: Affine2, flashes: bool) {
    let since = scene.since(Moment::ThrowToMoon);
    let (near, after) = (ramp(since, 0.5, LANDING), since - LANDING);
    let jolt = if after > 0.0 { 0.14 * twang(after) } else { 0.0 };
    let place = sky::moon(view).lerp(view.size * vec2(0.6, 0.52), settle(near));
    let moon = at(place, sky::MOON_SCALE.lerp(NEAREST, near * near)).stretch(1.0 + jolt, 1.0 - jolt).turn(jolt);
    let eye = moon.transform_point2(EYE);
    let place = centre.translation.lerp(eye + STUCK, near * near) + Vec2::Y * 520.0 * near * (near - 1.0);
    let head_first = (FRAC_PI_2 - scene.puppet.angle()) * near + 3.0 * jolt;

    // He goes between its two halves, so that his head sinks in.
    picture.slice("sky/moon", moon, [f32::MIN, if after > 0.0 { EYE.y } else { f32::MAX }]);
    picture.faded("fx/moon-hole", moon.shift(EYE.x, EYE.y), f32::from(after > 0.0));
    scene.puppet.draw(picture, at(place, centre.matrix2.x_axis.x.lerp(0.72, near)).turn(head_first), flashes);
    if after > 0.0 {
        picture.slice("sky/moon", moon, [EYE.y, f32::MAX]);
        picture.sprite("fx/moon-rim", moon.shift(EYE.x, EYE.y));
    }
    for star in (0..9).filter(|_| after > 0.0) {
        let flung = at(eye, 0.8).turn(star as f32 * 0.7).shift(330.0 * settle(after * 1.2), 0.0).turn(after * 6.0);
        picture.faded("fx/star", flung, ramp(after, 1.1, 0.6));
    }
}
