//! What each event looks like.

use std::ops::Range;

use tanks_rules::{Battle, BreakableKind, Event, Side, Surface, Tank, Vec2, Vec3, facing, flat, lift};

use super::Effects;
use super::particles::{Kind, Particle};
use super::things::pickup_paint;
use crate::landscape::breakable_paint;
use crate::models::Paint;
use crate::models::paint::{DANGER, SOOT, WHITE, WOOD};

const EMBER: Paint = Paint::hex(0xffd772);
const BLAZE: Paint = Paint::hex(0xffa640);
pub const GUN_SMOKE: Paint = Paint::hex(0xe6e2da);
pub const BLACK_SMOKE: Paint = Paint::hex(0x56525c);
pub const SPRAY: Paint = Paint::hex(0xe2f6ff);
pub const SHIELD: Paint = Paint::hex(0x58d0ff);

/// How a group of particles leaves its origin.
#[derive(Clone, Copy)]
pub struct Burst {
    origin: Vec3,
    /// Each takes between a third of this and all of it.
    push: Vec3,
    /// And up to this speed in any direction.
    scatter: f32,
}

impl Burst {
    pub fn new(origin: Vec3, push: Vec3, scatter: f32) -> Self {
        Self { origin, push, scatter }
    }
}

pub fn dust(battle: &Battle) -> Paint {
    Paint::from(battle.arena().plan.look.road).mix(Paint::hex(0xf4ecdc), 0.55)
}

impl Effects {
    fn random_direction(&mut self) -> Vec3 {
        let rise = self.rng.spread(1.0);
        lift(self.rng.direction() * (1.0 - rise * rise).sqrt(), rise)
    }

    pub(super) fn throw(&mut self, count: u32, kind: Kind, paint: Paint, burst: Burst, size: Range<f32>, life: f32) {
        for _ in 0..count {
            let velocity = burst.push * self.rng.between(0.33, 1.0)
                + self.random_direction() * burst.scatter * self.rng.between(0.4, 1.0);
            let (size, life) = (self.rng.between(size.start, size.end), life * self.rng.between(0.7, 1.2));
            let (paint, spin) = (paint.shade(self.rng.between(0.9, 1.0)), self.random_direction() * 4.0);
            self.particles.add(Particle { kind, paint, position: burst.origin, velocity, size, life }, spin);
        }
    }

    fn flash(&mut self, kind: Kind, paint: Paint, position: Vec3, size: f32, life: f32) {
        self.particles.add(Particle { kind, paint, position, velocity: Vec3::zeros(), size, life }, Vec3::zeros());
    }

    fn sparks(&mut self, count: u32, paint: Paint, burst: Burst) {
        self.throw(count, Kind::Spark, paint, burst, 0.03..0.07, 0.45);
    }

    fn shake(&mut self, battle: &Battle, position: Vec3, strength: f32) {
        self.jolt += strength / (1.0 + (position - battle.player().pose.position).norm_squared() / 250.0);
    }

    fn explosion(&mut self, battle: &Battle, position: Vec3, radius: f32) {
        let (up, floor) = (Vec3::y(), battle.arena().floor(position));
        let fire = |heat| Kind::Fire { rise: 2.4, heat };
        self.throw(
            4,
            fire(0.8),
            BLACK_SMOKE,
            Burst::new(position, up * 3.0, radius * 1.1),
            radius * 0.28..radius * 0.4,
            0.9,
        );
        self.throw(
            8,
            fire(0.7),
            BLACK_SMOKE,
            Burst::new(position, up * radius * 2.0, radius * 4.2),
            radius * 0.07..radius * 0.15,
            0.7,
        );
        for heat in [0.14, 0.3, 0.48] {
            self.throw(
                4,
                fire(heat),
                BLACK_SMOKE,
                Burst::new(position, up * radius * 2.6, radius * 2.5),
                radius * 0.15..radius * 0.28,
                1.5,
            );
        }
        self.throw(10, Kind::Chip, SOOT, Burst::new(position, up * 13.0, 9.0), 0.15..0.38, 2.2);
        self.sparks(18, EMBER, Burst::new(position, up * 12.0, 24.0));
        self.flash(Kind::Flash, BLAZE, position, radius * 1.7, 0.25);
        if position.y - floor < radius {
            let foot = lift(flat(position), floor);
            self.flash(Kind::Wave, EMBER.mix(WHITE, 0.5), foot, radius * 1.5, 0.45);
            self.flash(Kind::Glare, BLAZE, foot, radius * 1.5, 0.45);
            self.dust_ring(battle, foot, radius * 3.6);
            self.scorch(battle, foot, radius * 0.9);
        }
        self.shake(battle, position, 0.9);
    }

    fn dust_ring(&mut self, battle: &Battle, foot: Vec3, speed: f32) {
        for step in 0..9_u8 {
            let outward = lift(facing(f32::from(step) * 0.7), 0.0);
            let burst = Burst::new(foot + outward * 1.5 + Vec3::y() * 0.3, outward * speed, 1.0);
            self.throw(1, Kind::Dust { rise: 0.4 }, dust(battle), burst, 0.45..0.8, 0.8);
        }
    }

    /// A bridge takes no marks: the ground's map lies under it.
    fn scorch(&mut self, battle: &Battle, foot: Vec3, radius: f32) {
        if foot.y - battle.arena().terrain.height(flat(foot)) < 0.6 {
            self.landscape.ground.scorch(flat(foot), radius);
        }
    }

    pub(super) fn show_event(&mut self, battle: &Battle, event: Event) {
        let up = Vec3::y();
        match event {
            Event::Fired { tank, position, direction, .. } => {
                self.animations[tank].fire(&battle.tanks()[tank]);
                let flame = Kind::Fire { rise: 0.0, heat: 1.3 };
                self.throw(
                    4,
                    flame,
                    GUN_SMOKE,
                    Burst::new(position + direction * 0.3, direction * 20.0, 2.0),
                    0.24..0.48,
                    0.14,
                );
                self.throw(
                    4,
                    Kind::Dust { rise: 0.9 },
                    GUN_SMOKE,
                    Burst::new(position, direction * 6.0, 3.5),
                    0.25..0.45,
                    0.7,
                );
                self.sparks(5, EMBER, Burst::new(position, direction * 30.0, 6.0));
                self.flash(Kind::Flash, BLAZE, position + direction * 0.6, 2.1, 0.12);
                self.jolt += if tank == 0 { 0.3 } else { 0.0 };
            }
            Event::Hit { tank, position, direction, side, .. } => {
                let (target, back) = (&battle.tanks()[tank], up * 4.0 - direction * 6.0);
                let position = on_armour(target, position);
                self.animations[tank].knock(target, direction);
                let force = 1 + side as u32;
                self.sparks(5 + 4 * force, EMBER, Burst::new(position, back, 12.0));
                self.throw(
                    2 + force,
                    Kind::Chip,
                    target.model.colours.hull.into(),
                    Burst::new(position, back, 5.0),
                    0.1..0.22,
                    1.3,
                );
                let size = if side == Side::Rear { 0.55..0.9 } else { 0.35..0.65 };
                self.throw(
                    2 + force,
                    Kind::Fire { rise: 1.5, heat: 0.55 },
                    BLACK_SMOKE,
                    Burst::new(position, back, 4.0),
                    size,
                    0.4,
                );
                self.flash(Kind::Flash, BLAZE, position, 2.2, 0.14);
                self.jolt += if tank == 0 { 0.75 } else { 0.0 };
            }
            Event::Ricochet { tank, position, direction } => {
                let position = on_armour(&battle.tanks()[tank], position);
                self.sparks(9, WHITE, Burst::new(position, direction * 16.0, 6.0));
                let tracer = Particle {
                    kind: Kind::Spark,
                    paint: EMBER,
                    position,
                    velocity: direction * 48.0 + up * 5.0,
                    size: 0.13,
                    life: 0.9,
                };
                self.particles.add(tracer, up);
                self.flash(Kind::Flash, WHITE, position, 1.2, 0.1);
            }
            Event::Shielded { position, .. } => {
                self.sparks(12, SHIELD, Burst::new(position, up * 3.0, 10.0));
                self.flash(Kind::Flash, SHIELD, position, 2.2, 0.2);
            }
            Event::Impact { position, normal, surface } => self.impact(battle, position, normal, surface),
            Event::Blast { position, radius, .. } => self.explosion(battle, position, radius.clamp(2.5, 5.5)),
            Event::Broke { index, .. } => self.breakage(battle, index),
            Event::Destroyed { tank, position } => {
                let model = &battle.tanks()[tank].model;
                self.explosion(battle, position, model.radius * 2.6);
                self.throw(
                    8,
                    Kind::Chip,
                    model.colours.hull.into(),
                    Burst::new(position, up * 14.0, 8.0),
                    0.25..0.5,
                    3.0,
                );
            }
            Event::Bump { tank, position, speed } => {
                self.throw(3, Kind::Dust { rise: 0.5 }, dust(battle), Burst::new(position, up, 2.5), 0.2..0.4, 0.5);
                self.jolt += if tank == 0 { speed * 0.05 } else { 0.0 };
            }
            Event::PickedUp { kind, position } => {
                self.sparks(16, pickup_paint(kind), Burst::new(position + up, up * 12.0, 6.0));
                self.flash(Kind::Wave, pickup_paint(kind), position, 5.0, 0.5);
            }
            Event::Landed { tank, position } => {
                self.animations[tank].land();
                let foot = battle.tanks()[tank].foot();
                self.dust_ring(battle, foot, 14.0);
                self.flash(Kind::Wave, dust(battle), foot, 6.0, 0.5);
                self.shake(battle, position, 0.5);
            }
            _ => {}
        }
    }

    fn impact(&mut self, battle: &Battle, position: Vec3, normal: Vec3, surface: Surface) {
        let spout = |speed, scatter| Burst::new(position, normal * speed, scatter);
        match surface {
            Surface::Water => {
                self.throw(12, Kind::Spray, SPRAY, spout(12.0, 2.2), 0.2..0.5, 1.0);
                self.flash(Kind::Wave, SPRAY, position, 3.5, 0.8);
            }
            Surface::Ground => {
                self.throw(6, Kind::Dust { rise: 0.7 }, dust(battle), spout(7.0, 3.5), 0.4..0.8, 0.8);
                self.throw(7, Kind::Chip, Paint::hex(0x6b4c32), spout(10.0, 4.0), 0.1..0.22, 1.2);
                self.scorch(battle, position, 1.3);
            }
            Surface::Solid => {
                self.throw(5, Kind::Dust { rise: 0.5 }, GUN_SMOKE, spout(4.0, 3.0), 0.35..0.7, 0.7);
                self.throw(6, Kind::Chip, battle.arena().plan.look.rock.into(), spout(6.0, 4.0), 0.1..0.22, 1.4);
                self.sparks(7, EMBER, spout(8.0, 9.0));
            }
        }
    }

    fn breakage(&mut self, battle: &Battle, index: usize) {
        let (thing, arena) = (&battle.breakables()[index], battle.arena());
        self.landscape.ground.lift_shadow(arena, battle.breakables(), thing);
        let push = lift(thing.broken.map_or_else(Vec2::zeros, |broken| broken.direction) * 7.0, 8.0);
        let burst = Burst::new(thing.block.centre, push, 4.5);
        match thing.kind {
            BreakableKind::Tree => {
                self.falling.push((index, 0.0));
                let crown = Burst::new(thing.block.centre + Vec3::y() * thing.block.half.y * 0.4, push * 0.4, 5.0);
                self.throw(12, Kind::Chip, breakable_paint(&arena.plan.look, thing), crown, 0.18..0.36, 1.6);
            }
            BreakableKind::Fence => self.throw(7, Kind::Chip, Paint::hex(0xf1e6cc), burst, 0.2..0.42, 2.0),
            BreakableKind::Barrel => {
                self.throw(6, Kind::Chip, DANGER, Burst { scatter: 10.0, ..burst }, 0.2..0.45, 2.0)
            }
            BreakableKind::Crate => {
                self.throw(12, Kind::Chip, WOOD, burst, 0.25..0.55, 2.4);
                self.throw(
                    4,
                    Kind::Dust { rise: 0.5 },
                    dust(battle),
                    Burst { push: Vec3::y(), ..burst },
                    0.4..0.7,
                    0.6,
                );
            }
        }
    }
}

/// Shells meet a tank's sphere, which stands well above its turret.
fn on_armour(tank: &Tank, on_sphere: Vec3) -> Vec3 {
    let middle = tank.foot() + Vec3::y() * 1.3;
    middle + (on_sphere - tank.pose.position).component_mul(&Vec3::new(0.8, 0.45, 0.8))
}
