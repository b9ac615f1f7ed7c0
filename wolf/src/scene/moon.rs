//! The castle's throw: the Moon swells, and he dwindles into its eye.

use glam::{Affine2, FloatExt, Vec2, vec2};

use super::camera::View;
use super::{Moment, Scene, sky};
use crate::motion::{Joint, at, ramp, settle, twang};
use crate::render::Picture;

/// Seconds after the throw.
pub const LANDING: f32 = 2.3;
/// The Moon's scale as he lands, and the place of its eye in its sprite.
const NEAREST: f32 = 1.9;
const EYE: Vec2 = vec2(-40.0, -24.0);

/// Draws the Moon, and gives the wolf's place, which would otherwise be `centre`.
pub fn draw(picture: &mut Picture, scene: &Scene, view: View, centre: Affine2) -> Affine2 {
    let since = scene.since(Moment::ThrowToMoon);
    let (near, after) = (ramp(since, 0.5, LANDING), since - LANDING);
    let jolt = if after > 0.0 { 0.14 * twang(after) } else { 0.0 };
    let place = sky::moon(view).lerp(view.size * vec2(0.6, 0.52), settle(near));
    let moon = at(place, sky::MOON_SCALE.lerp(NEAREST, near * near)).stretch(1.0 + jolt, 1.0 - jolt).turn(jolt);
    picture.sprite("sky/moon", moon);

    let eye = moon.transform_point2(EYE);
    for star in (0..9).filter(|_| after > 0.0) {
        let flung = at(eye, 0.8).turn(star as f32 * 0.7).shift(330.0 * settle(after * 1.2), 0.0).turn(after * 6.0);
        picture.faded("fx/star", flung, ramp(after, 1.1, 0.6));
    }
    let lob = Vec2::Y * 420.0 * near * (near - 1.0);
    at(centre.translation.lerp(eye, near * near) + lob, centre.matrix2.x_axis.x.lerp(0.55, near))
}
