//! The small curves that animation is made of.

use std::f32::consts::{PI, TAU};
use std::ops::Mul;

use glam::{Affine2, Vec2, vec2};
use shared::TICKS_PER_SECOND;
use shared::ui::epaint::emath::easing::cubic_out;
use wolf_rules::Vector;

/// In seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// Moves `value` toward `target`, at the same pace whatever the frame rate.
pub fn ease(value: f32, target: f32, rate: f32, seconds: f32) -> f32 {
    target + (value - target) * (-rate * seconds).exp()
}

/// 0 at `from`, 1 at `to`, and level beyond both.
pub fn ramp(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

/// From 0 to 1, fast at first.
pub fn settle(progress: f32) -> f32 {
    cubic_out(progress.clamp(0.0, 1.0))
}

/// From 0 to 1, by way of a little more.
pub fn overshoot(progress: f32) -> f32 {
    let left = progress.clamp(0.0, 1.0) - 1.0;
    1.0 + left * left * (2.7 * left + 1.7)
}

/// A twang that starts at 1 and has died away after about half a second.
pub fn twang(seconds: f32) -> f32 {
    (-seconds * 7.0).exp() * (seconds * 26.0).cos()
}

/// The same angle, within half a turn of 0.
pub fn wrap(angle: f32) -> f32 {
    (angle + PI).rem_euclid(TAU) - PI
}

/// A number from 0 to 1 that is always the same for the same place, so that scenery needs no memory.
pub fn scatter(place: i64, salt: u64) -> f32 {
    let mut bits = (place as u64 ^ salt.rotate_left(32)).wrapping_add(salt).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 31)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 29)).wrapping_mul(0x94d0_49bb_1331_11eb);
    (bits >> 40) as f32 / (1 << 24) as f32
}

/// A direction of the rules, whose y points up, as one of the window.
pub fn downward(vector: Vector) -> Vec2 {
    vec2(vector.x as f32, -vector.y as f32)
}

/// A direction of the window as one of the rules.
pub fn upward(vector: Vec2) -> Vector {
    Vector::new(f64::from(vector.x), f64::from(-vector.y))
}

/// Steps from one joint of a drawing to the next. Angles are clockwise, as in the art.
pub trait Joint: Mul<Affine2, Output = Affine2> + Sized {
    fn shift(self, x: f32, y: f32) -> Affine2 {
        self * Affine2::from_translation(vec2(x, y))
    }

    fn turn(self, angle: f32) -> Affine2 {
        self * Affine2::from_angle(angle)
    }

    fn stretch(self, x: f32, y: f32) -> Affine2 {
        self * Affine2::from_scale(vec2(x, y))
    }

    fn grow(self, factor: f32) -> Affine2 {
        self.stretch(factor, factor)
    }
}

impl Joint for Affine2 {}

/// A pivot at a point of the window, at this scale.
pub fn at(point: Vec2, scale: f32) -> Affine2 {
    Affine2::from_translation(point).grow(scale)
}
