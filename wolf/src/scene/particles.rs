//! Smoke, debris and sparks.

use std::f32::consts::{PI, TAU};
use std::ops::Range;

use glam::Vec2;
use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};
use shared::ui::Color32;
use wolf_rules::Vector;

use super::camera::View;
use crate::motion::{Joint, ramp, settle, upward};
use crate::render::Picture;

const MOST_PARTICLES: usize = 400;
const FASTEST_LEFT_BEHIND: f32 = 4500.0;
/// A little more than the air takes from him, so that they do not overtake.
const PACE_DRAG: f32 = 0.3;

/// How a particle's sprite is chosen and turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    /// One of the sprites, spinning.
    Tumbles,
    /// One of the sprites, pointing the way it goes.
    Points,
    /// All the sprites in order, upright.
    Plays,
}

/// One kind of burst. Lengths are in world pixels.
#[derive(Clone, Debug)]
pub struct Emitter {
    pub sprites: &'static [&'static str],
    pub orientation: Orientation,
    pub tint: Color32,
    pub count: u32,
    pub speed: Range<f32>,
    /// How far from straight up they may set off, in radians.
    pub spread: f32,
    /// The share of the wolf's velocity that they take. Without it they would be off screen before they were seen.
    pub carried: f32,
    pub gravity: f32,
    pub drag: f32,
    pub seconds: f32,
    /// At birth and at the end.
    pub size: Range<f32>,
}

impl Emitter {
    /// Light things that billow in every direction.
    pub const PUFF: Self = Self {
        sprites: &["fx/smoke-1", "fx/smoke-2", "fx/smoke-3"],
        orientation: Orientation::Tumbles,
        tint: Color32::WHITE,
        count: 1,
        speed: 100.0..600.0,
        spread: PI,
        carried: 0.5,
        gravity: -120.0,
        drag: 2.5,
        seconds: 0.7,
        size: 60.0..190.0,
    };
    /// Heavy things that are thrown up and fall.
    pub const BITS: Self = Self {
        count: 10,
        speed: 500.0..1500.0,
        spread: 1.5,
        carried: 0.8,
        gravity: 2600.0,
        drag: 0.5,
        seconds: 0.9,
        size: 64.0..48.0,
        ..Self::PUFF
    };
    /// One sprite that swells where it is.
    pub const BLOOM: Self = Self {
        orientation: Orientation::Plays,
        speed: 0.0..1.0,
        carried: 0.75,
        gravity: 0.0,
        seconds: 0.3,
        ..Self::PUFF
    };
}

#[derive(Debug)]
struct Particle {
    emitter: &'static Emitter,
    sprite: String,
    position: Vector,
    velocity: Vec2,
    /// A part of its velocity that the emitter's drag leaves alone.
    keeping_pace: Vec2,
    angle: f32,
    spin: f32,
    scale: f32,
    /// From 0 to 1.
    age: f32,
    ageing: f32,
}

#[derive(Debug)]
pub struct Particles {
    live: Vec<Particle>,
    random: SmallRng,
    /// The share of each burst that is made.
    pub density: f32,
}

impl Particles {
    pub fn new() -> Self {
        Self { live: Vec::with_capacity(MOST_PARTICLES), random: SmallRng::seed_from_u64(0), density: 1.0 }
    }

    /// `carrier` is the wolf's velocity, in the window's directions.
    pub fn burst(&mut self, emitter: &'static Emitter, position: Vector, carrier: Vec2) {
        self.burst_of(emitter, emitter.sprites, position, carrier);
    }

    /// A burst of other sprites than the emitter's own.
    pub fn burst_of(&mut self, emitter: &'static Emitter, sprites: &[&str], position: Vector, carrier: Vec2) {
        let count = (emitter.count as f32 * self.density).round().max(1.0) as usize;
        // However fast he is, they fall behind him no faster than they would at this speed.
        let keeping_pace = carrier - carrier.clamp_length_max(FASTEST_LEFT_BEHIND);
        for _ in 0..count.min(MOST_PARTICLES - self.live.len()) {
            let random = &mut self.random;
            let heading = Vec2::from_angle(random.random_range(-emitter.spread..=emitter.spread) - PI / 2.0);
            let tumbles = f32::from(emitter.orientation == Orientation::Tumbles);
            self.live.push(Particle {
                emitter,
                sprite: sprites.choose(random).copied().unwrap_or_default().to_owned(),
                position,
                velocity: heading * random.random_range(emitter.speed.clone())
                    + (carrier - keeping_pace) * emitter.carried,
                keeping_pace: if emitter.carried >= 0.5 { keeping_pace } else { Vec2::ZERO },
                angle: random.random_range(0.0..TAU) * tumbles,
                spin: random.random_range(-1.0..1.0) * tumbles * (1.5 + emitter.gravity.max(0.0) / 250.0),
                scale: if emitter.count > 1 { random.random_range(0.65..1.25) } else { 1.0 },
                age: 0.0,
                ageing: random.random_range(0.85..1.25) / emitter.seconds,
            });
        }
    }

    pub fn update(&mut self, seconds: f32) {
        self.live.retain_mut(|particle| {
            particle.velocity *= (-particle.emitter.drag * seconds).exp();
            particle.keeping_pace *= (-PACE_DRAG * seconds).exp();
            particle.velocity.y += particle.emitter.gravity * seconds;
            particle.position += upward((particle.velocity + particle.keeping_pace) * seconds);
            particle.angle += particle.spin * seconds;
            particle.age += particle.ageing * seconds;
            particle.age < 1.0
        });
    }

    pub fn draw(&self, picture: &mut Picture, view: View) {
        for particle in &self.live {
            let Particle { emitter, age, .. } = *particle;
            let size = (emitter.size.start + (emitter.size.end - emitter.size.start) * settle(age)) * particle.scale;
            let (sprite, angle) = match emitter.orientation {
                Orientation::Tumbles => (particle.sprite.as_str(), particle.angle),
                Orientation::Points => (particle.sprite.as_str(), particle.velocity.to_angle()),
                Orientation::Plays => (emitter.sprites[(age * emitter.sprites.len() as f32) as usize], 0.0),
            };
            let joint = view.place(particle.position).turn(angle).grow(size / picture.art.extent(sprite));
            picture.tinted(sprite, joint, emitter.tint.gamma_multiply(ramp(age, 1.0, 0.6)));
        }
    }
}
