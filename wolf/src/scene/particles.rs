//! Smoke, debris and sparks.

use std::f32::consts::{PI, TAU};

use glam::{FloatExt, Vec2};
use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};
use wolf_rules::Vector;

use super::camera::View;
use crate::motion::{Joint, ramp, settle, upward};
use crate::render::Picture;
use crate::render::emitters::{Emitter, Orientation};

const MOST_PARTICLES: usize = 400;
const FASTEST_LEFT_BEHIND: f32 = 4500.0;
/// A little more than the air takes from him, so that they do not overtake.
const PACE_DRAG: f32 = 0.3;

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

    /// A burst of `sprites`, which are usually the emitter's own. `carrier` is the wolf's velocity, in the window's
    /// directions.
    pub fn burst(&mut self, emitter: &'static Emitter, sprites: &[&str], position: Vector, carrier: Vec2) {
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
            let size = emitter.size.start.lerp(emitter.size.end, settle(age)) * particle.scale;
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
