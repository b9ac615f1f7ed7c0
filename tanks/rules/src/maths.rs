//! Vectors, angles and random numbers that come out the same on every platform.

use std::f32::consts::{PI, TAU};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use shared::TICKS_PER_SECOND;

use crate::state::State;

/// A point on the map: its `x` is the world's x, and its `y` is the world's z.
pub type Vec2 = nalgebra::Vector2<f32>;
/// A point in the world, in metres; y is up.
pub type Vec3 = nalgebra::Vector3<f32>;

/// The length of a tick in seconds.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;
pub(crate) const DEGREE: f32 = PI / 180.0;

pub(crate) const fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32
}

#[inline]
pub fn flat(point: Vec3) -> Vec2 {
    Vec2::new(point.x, point.z)
}

#[inline]
pub fn lift(point: Vec2, height: f32) -> Vec3 {
    Vec3::new(point.x, height, point.y)
}

/// The unit vector of a heading.
pub fn facing(heading: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(heading);
    Vec2::new(sin, cos)
}

/// The heading of a vector.
pub fn bearing(vector: Vec2) -> f32 {
    libm::atan2f(vector.x, vector.y)
}

#[inline]
pub(crate) fn left_of(forward: Vec2) -> Vec2 {
    Vec2::new(forward.y, -forward.x)
}

/// The unit vector along `vector`, or along +x where it has no length.
#[inline]
pub(crate) fn unit(vector: Vec2) -> Vec2 {
    vector.try_normalize(1e-5).unwrap_or_else(Vec2::x)
}

/// The same angle, between -π and π.
#[inline]
pub fn wrap(angle: f32) -> f32 {
    if angle.abs() <= PI { angle } else { angle - TAU * libm::roundf(angle / TAU) }
}

pub fn approach(value: f32, target: f32, step: f32) -> f32 {
    value + (target - value).clamp(-step, step)
}

pub fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

pub fn smoothstep(low: f32, high: f32, value: f32) -> f32 {
    let share = ((value - low) / (high - low)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// How far along `step` a point leaving `from` first touches a sphere, from 0 to 1.
pub(crate) fn sphere_entry(from: Vec3, step: Vec3, centre: Vec3, radius: f32) -> Option<f32> {
    let offset = from - centre;
    let outside = offset.norm_squared() - radius * radius;
    if outside <= 0.0 {
        return Some(0.0);
    }
    let closing = -offset.dot(&step);
    let discriminant = closing * closing - step.norm_squared() * outside;
    if closing <= 0.0 || discriminant < 0.0 {
        return None;
    }
    Some((closing - discriminant.sqrt()) / step.norm_squared()).filter(|&fraction| fraction <= 1.0)
}

/// A seeded generator of random numbers.
#[derive(Clone, Debug)]
pub struct Rng(Xoshiro256PlusPlus);

impl State for Rng {
    /// The generator hides its 256 bits, so its next four numbers stand for them.
    fn write(&self, out: &mut Vec<u8>) {
        self.0.clone().random::<[u64; 4]>().write(out);
    }
}

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// An independent generator, so that one user's draws do not shift another's.
    pub fn fork(&mut self) -> Self {
        Self::new(self.0.random())
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        mix(low, high, self.0.random())
    }

    pub fn within(&mut self, [low, high]: [f32; 2]) -> f32 {
        self.between(low, high)
    }

    pub fn spread(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.0.random::<f32>() < probability
    }

    pub fn sign(&mut self) -> f32 {
        if self.0.random() { 1.0 } else { -1.0 }
    }

    pub fn below(&mut self, count: u32) -> u32 {
        self.0.random_range(0..count)
    }

    pub fn byte(&mut self) -> u8 {
        self.0.random()
    }

    pub fn direction(&mut self) -> Vec2 {
        facing(self.spread(PI))
    }

    pub fn in_square(&mut self, half_size: f32) -> Vec2 {
        Vec2::new(self.spread(half_size), self.spread(half_size))
    }

    pub fn in_disc(&mut self, radius: f32) -> Vec2 {
        self.direction() * radius * self.between(0.0, 1.0).sqrt()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }
}
