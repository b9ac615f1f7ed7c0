//! The world's measures, and trigonometry that is the same on every platform.

use std::f64::consts::PI;

use shared::TICKS_PER_SECOND;

/// A position in px or a velocity in px/s. Doubles keep a flight as fine at 1,000 km as at the launcher.
pub type Vector = nalgebra::Vector2<f64>;

pub const PIXELS_PER_METRE: f64 = 100.0;
/// The wolf collides as a ball of this radius.
pub const WOLF_RADIUS: f64 = 45.0;
/// px.
pub const CHUNK_WIDTH: f64 = 1000.0;
/// The straight pieces of a chunk's ground.
pub const SEGMENTS: usize = 10;
/// px.
pub const SEGMENT_WIDTH: f64 = CHUNK_WIDTH / SEGMENTS as f64;

/// Seconds.
pub const TICK: f64 = 1.0 / TICKS_PER_SECOND as f64;
/// px/s².
pub const GRAVITY: f64 = 980.0;
/// The share of his velocity that the air takes each second.
pub const AIR_DAMPING: f64 = 0.1;
/// px/s. The pool of chunks is sized for it.
pub const MAX_SPEED: f64 = 20_000.0;

pub const fn ticks(seconds: f64) -> u32 {
    (seconds * TICKS_PER_SECOND as f64 + 0.5) as u32
}

/// Pixels as metres, to the one decimal that is shown.
pub fn metres(pixels: f64) -> f64 {
    shared::format::round_metres(pixels / PIXELS_PER_METRE)
}

pub const fn radians(degrees: f64) -> f64 {
    degrees / 180.0 * PI
}

/// The unit vector at an angle. Two sines, because the cosine of a right angle is not exactly 0.
pub fn direction(angle: f64) -> Vector {
    Vector::new(libm::sin(PI / 2.0 - angle), libm::sin(angle))
}

pub fn heading(vector: Vector) -> f64 {
    libm::atan2(vector.y, vector.x)
}
