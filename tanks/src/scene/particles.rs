//! Smoke, fire, dust, debris and sparks.

use nalgebra::Similarity3;
use shared::options::Quality;
use tanks_rules::{Arena, Vec2, Vec3, smoothstep};

use super::emitters::FLAME;
use super::{Snapshot, marks};
use crate::landscape::air::Air;
use crate::models::{MeshId, Paint};
use crate::render::frame::{CLEAR, DrawList, Instance, Sprite, additive, blended, turns};

const GRAVITY: f32 = 17.0;
/// Past this many, new ones are dropped.
const MOST: usize = 1600;
/// Smoke and dust that merely trail a tank stop at this many, leaving room for explosions.
const MOST_TRAILING: usize = 800;
/// Where smoke drifts, for each metre that it rises.
const WIND: Vec3 = Vec3::new(0.3, 1.0, 0.12);
/// Through the sight, nothing nearer than this is drawn: it is the blast of the player's own gun.
const SIGHT_CLEARANCE: f32 = 9.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Or dust. It slows in the air, rises at so many metres a second, and spreads and thins.
    Smoke {
        rise: f32,
        opacity: f32,
    },
    /// Smoke that starts white hot, and has cooled to its paint after this share of its life.
    Fire {
        rise: f32,
        heat: f32,
    },
    /// A thin cloud that falls.
    Spray,
    /// Falls, tumbles and bounces.
    Chip,
    Spark,
    /// A spark that drifts up with the smoke.
    Ember,
    /// Burning wreckage, with smoke behind it.
    Brand,
    Flash,
    /// A flash's light on the ground.
    Glare,
    /// A ring that runs out along the ground.
    Wave,
}

#[derive(Clone, Copy)]
pub struct Particle {
    pub kind: Kind,
    pub paint: Paint,
    pub position: Vec3,
    pub velocity: Vec3,
    pub size: f32,
    pub life: f32,
    /// The least that shows it.
    pub quality: Quality,
}

struct Live {
    particle: Particle,
    age: f32,
    spin: Vec3,
}

#[derive(Default)]
pub struct Particles(Vec<Live>);

impl Particles {
    /// `spin` is any vector a few units long.
    pub fn add(&mut self, particle: Particle, spin: Vec3) {
        if self.0.len() < MOST {
            self.0.push(Live { particle, age: 0.0, spin });
        }
    }

    pub fn has_room_for_trails(&self) -> bool {
        self.0.len() < MOST_TRAILING
    }

    pub fn advance(&mut self, arena: &Arena, seconds: f32) {
        let air_drag = crate::scene::camera::ease(3.6, seconds);
        self.0.retain_mut(|Live { particle, age, spin }| {
            let Particle { kind, position, velocity, .. } = particle;
            match *kind {
                Kind::Smoke { rise, .. } | Kind::Fire { rise, .. } => {
                    *velocity = velocity.lerp(&(WIND * rise), air_drag)
                }
                Kind::Ember => *velocity = velocity.lerp(&(WIND * 3.0 + *spin * (*age * 5.0).sin() * 0.5), air_drag),
                Kind::Spray | Kind::Chip | Kind::Spark | Kind::Brand => velocity.y -= GRAVITY * seconds,
                Kind::Flash | Kind::Glare | Kind::Wave => {}
            }
            if *kind == Kind::Chip && velocity.y < 0.0 && position.y < arena.floor(*position) + 0.1 {
                *velocity = velocity.component_mul(&Vec3::new(0.5, -0.3, 0.5));
                *spin = spin.yzx();
            }
            *position += *velocity * seconds;
            *age += seconds;
            *age < particle.life
        });
    }

    pub fn draw(&self, list: &mut DrawList, snapshot: &Snapshot) {
        let (view, nearest) = (list.view, if snapshot.in_sight { SIGHT_CLEARANCE } else { 0.0 });
        for live @ Live { particle, .. } in &self.0 {
            let is_shown = particle.quality <= view.quality && view.sees(particle.position, particle.size * 2.0 + 1.0);
            if is_shown && (particle.position - view.eye).norm() > nearest {
                live.draw(list, snapshot.battle.arena(), snapshot.flashes);
            }
        }
    }
}

impl Live {
    fn draw(&self, list: &mut DrawList, arena: &Arena, flashes: bool) {
        let &Self { particle: Particle { kind, paint, position, velocity, size, life, .. }, age, spin } = self;
        let share = age / life;
        // Quick at first, and then slow.
        let burst = 1.0 - (1.0 - share).powi(3);
        let noise = spin.xy() + Vec2::new(spin.z * 0.02, -0.07) * age;
        let cloud = |radius: f32, opacity: f32| Sprite::smoke(position, size * radius, paint, opacity, noise);
        match kind {
            Kind::Smoke { opacity, .. } => {
                let opacity = opacity * smoothstep(0.0, 0.07, share) * (1.0 - share);
                list.sprite(Sprite { erosion: 0.12 * share, ..cloud(0.8 + 1.4 * share.sqrt(), opacity) });
            }
            Kind::Spray => {
                list.sprite(Sprite { erosion: 0.5 * share, ..cloud(1.0 + 1.4 * share, 0.9 * (1.0 - share)) })
            }
            Kind::Fire { heat, .. } => {
                let (heat, noise) = (1.7 * (1.0 - share / heat).max(0.0), noise - Vec2::y() * 0.25 * burst);
                let (erosion, opacity) = (0.25 * share * share, 1.0 - share * share);
                let paint = paint.mix(FLAME, heat - 0.5);
                list.sprite(Sprite { heat, erosion, noise, paint, ..cloud(0.7 + 1.1 * burst, opacity) });
            }
            Kind::Brand => {
                for (puff, back) in (0..20_u8).map(|puff| (puff, f32::from(puff) / 20.0)) {
                    let ago = back * age.min(0.6);
                    let centre = position - velocity * ago - Vec3::y() * (0.5 * GRAVITY * ago * ago);
                    let heat = (1.6 - 7.0 * back).max(0.0) * (1.0 - share);
                    let noise = noise + Vec2::x() * f32::from(puff) * 0.37;
                    list.sprite(Sprite {
                        centre,
                        heat,
                        noise,
                        ..cloud(1.0 + 1.6 * back, (1.0 - back) * (1.0 - share * share))
                    });
                }
            }
            Kind::Chip if size > list.view.detail_distance(position) * 0.002 => {
                let (turn, scale) = (spin * (1.0 + age.min(1.2) * 2.0), size * smoothstep(1.0, 0.8, share));
                let place = Similarity3::new(position, turn, scale.max(1e-3)).to_homogeneous();
                list.add(MeshId::Chip, Instance::new(&place, paint));
            }
            Kind::Spark | Kind::Ember => {
                let tail = position - velocity * age.min(0.06);
                list.streak((position, size, blended(paint, 1.0 - share * share)), (tail, size * 0.4, CLEAR));
            }
            Kind::Flash if flashes => {
                star(list, position, size * (0.6 + 0.4 * burst), spin.x, paint, 1.0 - share);
                list.lamp(position, 4.5 * size, paint.shade(1.8 * (1.0 - share)));
            }
            Kind::Glare if flashes => {
                marks::ring(list, arena, position, [(0.0, additive(paint, 0.8 * (1.0 - share))), (size, CLEAR)]);
                list.lamp(position + Vec3::y() * 2.5, 3.0 * size, paint.shade(2.2 * (1.0 - share)));
            }
            Kind::Wave => {
                let crest = blended(paint.lit_by(Air::of(&arena.look).daylight()), 0.6 * (1.0 - share) * (1.0 - share));
                marks::ring(list, arena, position, [(size * burst * 0.8, CLEAR), (size * burst, crest)]);
            }
            Kind::Chip | Kind::Flash | Kind::Glare => {}
        }
    }
}

/// A burst of light with rays, which are turned by `angle`.
pub fn star(list: &mut DrawList, centre: Vec3, radius: f32, angle: f32, paint: Paint, strength: f32) {
    let view = list.view;
    let radius = radius.min((centre - view.eye).norm() * view.pixel_angle() * 130.0);
    let (sin, cos) = angle.sin_cos();
    let (right, up) = (view.right * cos + view.up * sin, view.up * cos - view.right * sin);
    let lengths = [1.0, 0.3, 0.7, 0.3].into_iter().cycle();
    let rim: Vec<_> =
        turns(16).zip(lengths).map(|((x, y), length)| centre + (right * x + up * y) * radius * length).collect();
    list.fan((centre, additive(paint.shade(1.8), strength)), (&rim, additive(paint, 0.15 * strength)));
}
