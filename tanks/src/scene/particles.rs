//! Smoke, fire, dust, debris and sparks. Smoke and fire, the large ones, are solid lumps and cost no blending.

use nalgebra::Similarity3;
use shared::options::Quality;
use tanks_rules::{Arena, Vec3, smoothstep};

use super::marks;
use crate::models::{Detail, MeshId, Paint};
use crate::render::frame::{CLEAR, DrawList, Instance, additive, blended};
use crate::scene::horizon::Bounds;

const GRAVITY: f32 = 17.0;
/// Past this many, new ones are dropped.
const MOST: usize = 700;
/// Smoke and dust that merely trail a tank stop at this many, leaving room for explosions.
const MOST_TRAILING: usize = 260;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Slows in the air, and rises at this many metres a second.
    Smoke {
        rise: f32,
    },
    /// Smoke that starts white hot, and has cooled to its paint after this share of its life.
    Fire {
        rise: f32,
        heat: f32,
    },
    /// A soft, thin cloud that drifts like smoke.
    Dust {
        rise: f32,
    },
    /// A soft, thin cloud that falls.
    Spray,
    /// Falls, tumbles and bounces.
    Chip,
    Spark,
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
                Kind::Smoke { rise } | Kind::Dust { rise } | Kind::Fire { rise, .. } => {
                    *velocity = velocity.lerp(&(Vec3::new(0.25, 1.0, 0.1) * rise), air_drag);
                }
                Kind::Spray | Kind::Chip | Kind::Spark => velocity.y -= GRAVITY * seconds,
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

    pub fn draw(&self, list: &mut DrawList, arena: &Arena, flashes: bool) {
        for &Live { particle: Particle { kind, paint, position, velocity, size, life }, age, spin } in &self.0 {
            if !list.view.sees(position, size * 2.0) {
                continue;
            }
            let (share, detail_distance) = (age / life, list.view.detail_distance(position));
            let place = |turn: Vec3, scale: f32| Similarity3::new(position, turn, scale.max(1e-3)).to_homogeneous();
            match kind {
                Kind::Dust { .. } | Kind::Spray => {
                    // Thinning near the camera bounds how much of the screen is blended.
                    let density = (1.0 - share).powf(1.3) * smoothstep(3.0, 7.5, (position - list.view.eye).norm());
                    if density > 0.1 && size > detail_distance * 0.003 {
                        let rim = list.halo(position, size * (1.0 + 1.8 * share.sqrt()), 7);
                        list.fan((position, blended(paint, 0.9 * density)), (&rim, CLEAR));
                    }
                }
                Kind::Smoke { .. } | Kind::Fire { .. } => {
                    let swell = (0.3 + 0.7 * (1.0 - (1.0 - (share * 3.5).min(1.0)).powi(3))) * (1.0 - share.powi(3));
                    // Smoke that drifts into the camera would fill the screen.
                    let radius = size * swell * smoothstep(2.0, 6.5, (position - list.view.eye).norm() - size);
                    let (paint, heat) =
                        if let Kind::Fire { heat, .. } = kind { flame(paint, share / heat) } else { (paint, 0.0) };
                    let detail = if radius > detail_distance * 0.035 { Detail::Near } else { Detail::Far };
                    let unseen =
                        list.view.quality < Quality::High && list.horizon.hides(Bounds::ball(position, 1.1 * radius));
                    if radius > detail_distance * 0.0015 && !unseen {
                        let instance = Instance::new(&place(Vec3::y() * spin.y * (1.0 + age * 0.3), radius), paint);
                        list.add(MeshId::Puff(detail), instance.glowing(0.82 + 0.14 * heat).burning(heat));
                    }
                }
                Kind::Chip if size > detail_distance * 0.002 => {
                    let turn = spin * (1.0 + age.min(1.2) * 2.0);
                    list.add(MeshId::Chip, Instance::new(&place(turn, size * smoothstep(1.0, 0.8, share)), paint));
                }
                Kind::Chip => {}
                Kind::Spark => {
                    let tail = position - velocity * age.min(0.06);
                    list.streak((position, size, blended(paint, 1.0 - share * share)), (tail, size * 0.4, CLEAR));
                }
                Kind::Flash if flashes => list.glow(position, size * (0.7 + 0.3 * share), additive(paint, 1.0 - share)),
                Kind::Glare if flashes => {
                    marks::ring(list, arena, position, [(0.0, additive(paint, 1.0 - share)), (size, CLEAR)])
                }
                Kind::Flash | Kind::Glare => {}
                Kind::Wave => {
                    let radius = size * (1.0 - (1.0 - share).powi(3));
                    let crest = blended(paint, 0.8 * (1.0 - share * share));
                    marks::ring(list, arena, position, [(radius * 0.8, CLEAR), (radius, crest)]);
                }
            }
        }
    }
}

/// The colour and heat of fire that has cooled this far, from 0 to 1, toward `smoke`.
fn flame(smoke: Paint, cooled: f32) -> (Paint, f32) {
    let hot =
        Paint::hex(0xffd860).mix(Paint::hex(0xff8418), cooled * 3.2).mix(Paint::hex(0xe03414), cooled * 2.6 - 0.85);
    let out = smoothstep(0.7, 1.05, cooled);
    (hot.mix(smoke, out), 1.0 - out)
}
