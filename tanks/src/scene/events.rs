//! What each event looks like.

use tanks_rules::{Arena, Battle, BreakableKind, Event, Gadget, Tank, TankId, Vec2, Vec3, facing, flat, lift};

use super::emitters::{self, Colour, Emitter, Material};
use super::particles::Particle;
use super::tanks::{Animation, engine_deck};
use super::things::pickup_paint;
use super::{Effects, party};
use crate::landscape::breakable_paint;
use crate::models::Paint;
use crate::models::paint::SNOW;

const UP: Vec3 = Vec3::new(0.0, 1.0, 0.0);
/// The radius below which a blast is a bomblet's.
pub(super) const SMALL_BLAST: f32 = 3.0;

impl Effects {
    fn random_direction(&mut self) -> Vec3 {
        let rise = self.rng.spread(1.0);
        lift(self.rng.direction() * (1.0 - rise * rise).sqrt(), rise)
    }

    /// The length of `direction` multiplies each emitter's speed.
    pub(super) fn emit(&mut self, arena: &Arena, emitters: &[Emitter], position: Vec3, direction: Vec3) {
        for &Emitter { kind, colour, count, speed, scatter, size, seconds, quality } in emitters {
            let paint = match colour {
                Colour::Fixed(paint) => paint,
                Colour::Dust if arena.look.snowy => SNOW,
                Colour::Dust => Paint::from(arena.look.road).mix(Paint::hex(0xf4ecdc), 0.55),
                Colour::Rock => arena.look.rock.into(),
            };
            for _ in 0..count {
                let velocity = direction * speed * self.rng.between(0.33, 1.0)
                    + self.random_direction() * scatter * self.rng.between(0.4, 1.0);
                let (size, life) = (self.rng.within(size), seconds * self.rng.between(0.7, 1.2));
                let (paint, spin) = (paint.shade(self.rng.between(0.9, 1.0)), self.random_direction() * 4.0);
                self.particles.add(Particle { kind, paint, position, velocity, size, life, quality }, spin);
            }
        }
    }

    pub(super) fn shake(&mut self, battle: &Battle, position: Vec3, strength: f32) {
        for (jolt, player) in self.jolts.iter_mut().zip(battle.players()) {
            *jolt += strength / (1.0 + (position - player.pose.position).norm_squared() / 250.0);
        }
    }

    /// Only a player's tank has a camera to knock.
    fn jolt(&mut self, tank: TankId, strength: f32) {
        self.jolts.get_mut(tank).into_iter().for_each(|jolt| *jolt += strength);
    }

    pub(super) fn explosion(&mut self, battle: &Battle, position: Vec3, radius: f32) {
        let arena = battle.arena();
        self.emit(arena, &emitters::FIREBALL.map(|emitter| emitter.scaled(radius)), position, UP);
        self.emit(arena, &emitters::SHRAPNEL, position, UP);
        let foot = lift(flat(position), arena.floor(position));
        if position.y - foot.y < radius {
            self.emit(arena, &emitters::SHOCKWAVE.map(|emitter| emitter.scaled(radius)), foot, UP);
            self.dust_ring(arena, foot, radius * 3.6);
            self.scorch(arena, foot, radius * 0.9);
        }
        self.shake(battle, position, 0.9);
    }

    pub(super) fn dust_ring(&mut self, arena: &Arena, foot: Vec3, speed: f32) {
        for step in 0..7_u8 {
            let outward = lift(facing(f32::from(step) * 0.9), 0.0);
            self.emit(arena, &emitters::RING_DUST, foot + outward * 1.5 + UP * 0.3, outward * speed);
        }
    }

    /// A bridge takes no marks: the ground's map lies under it.
    fn scorch(&mut self, arena: &Arena, foot: Vec3, radius: f32) {
        if foot.y - arena.terrain.height(flat(foot)) < 0.6 {
            self.landscape.ground.scorch(flat(foot), radius);
        }
    }

    fn strike(&mut self, arena: &Arena, material: Material, position: Vec3, direction: Vec3) {
        self.emit(arena, material.emitters, position, direction);
        if let Some(radius) = material.scorch {
            self.scorch(arena, position, radius);
        }
    }

    pub(super) fn show_event(&mut self, battle: &Battle, event: Event) {
        let (arena, tanks) = (battle.arena(), battle.tanks());
        if matches!(event, Event::Impact { .. } | Event::Blast { .. }) {
            self.landscape.notice_damage(arena);
        }
        match event {
            Event::Fired { tank, position, direction, .. } => {
                self.animations[tank].fire(&tanks[tank]);
                self.emit(arena, &emitters::MUZZLE_BLAST, position + direction * 0.3, direction);
                self.jolt(tank, 0.3);
            }
            Event::Hit { tank, position, direction, side, .. } => {
                let (target, force) = (&tanks[tank], 1.0 + 0.2 * f32::from(side as u8));
                let (position, back) = (on_armour(target, position), UP * 0.6 - direction * 0.85);
                self.animations[tank].knock(target, direction);
                self.emit(arena, &emitters::HIT.map(|emitter| emitter.scaled(force)), position, back);
                self.emit(arena, &[emitters::PAINT_CHIPS.tinted(self.colours(target).hull.into())], position, back);
                self.jolt(tank, 0.75);
            }
            Event::Ricochet { tank, position, direction, .. } => {
                self.emit(arena, &emitters::RICOCHET, on_armour(&tanks[tank], position), direction);
            }
            Event::Shielded { position, .. } => self.emit(arena, &emitters::SHIELDED, position, UP),
            Event::Blocked { tank, position, .. } => {
                let outward = (position - tanks[tank].pose.position).normalize();
                self.emit(arena, &emitters::SHIELDED, position + outward * 0.7, outward * 4.0);
            }
            Event::Pierced { tank, direction, .. } => {
                self.emit(arena, &emitters::PIERCING, tanks[tank].foot() + UP * 1.3 + direction * 1.2, direction);
            }
            Event::TrackBroken { tank } => self.emit(arena, &emitters::TRACK_LINKS, tanks[tank].foot() + UP * 0.5, UP),
            Event::Ignited { tank } => {
                self.emit(arena, &[emitters::IGNITION], engine_deck(&tanks[tank].model, &tanks[tank].pose), UP);
            }
            Event::GadgetUsed { tank, gadget, position } => match gadget {
                Gadget::Smoke => self.emit(arena, &[emitters::CANISTERS], position + UP * 2.0, UP),
                Gadget::Mine => self.emit(arena, &[emitters::BUMP], position, UP),
                Gadget::Dash => {
                    self.animations[tank].lunge();
                    self.dust_ring(arena, position, 9.0);
                    self.jolt(tank, 0.4);
                }
            },
            Event::Impact { position, normal, surface, .. } => {
                self.strike(arena, emitters::surface(surface), position, normal);
            }
            Event::Perk { perk, from, to, .. } => self.show_perk(battle, perk, from, to),
            Event::Upgraded { tank, .. } => self.show_fitting(battle, tanks[tank].foot(), emitters::EMBER),
            Event::Scrapped { tank } => {
                self.emit(
                    arena,
                    &[emitters::COLLAPSE[0].times(3), emitters::TRACK_LINKS[0]],
                    tanks[tank].foot() + UP,
                    UP * 0.5,
                );
                self.dust_ring(arena, tanks[tank].foot(), 5.0);
            }
            // These come by the dozen, so they neither shake the camera nor fill its view.
            Event::Blast { position, radius: radius @ ..SMALL_BLAST, .. } => {
                self.emit(arena, &emitters::SMALL_BURST.map(|emitter| emitter.scaled(radius)), position, UP);
            }
            Event::Blast { position, radius, .. } => self.explosion(battle, position, radius.clamp(2.5, 5.5)),
            Event::Broke { index, .. } => self.breakage(arena, index),
            Event::Destroyed { tank, position, .. } => {
                let model = &tanks[tank].model;
                self.explosion(battle, position, model.radius * 2.6);
                let hull = self.colours(&tanks[tank]).hull;
                self.emit(arena, &[emitters::ARMOUR_PLATES.tinted(hull.into())], position, UP);
                if tanks[tank].piece.is_some() {
                    self.blow_off(battle, &tanks[tank], position);
                }
            }
            Event::Phase { tank, .. } => self.change_phase(battle, &tanks[tank]),
            Event::Bump { tank, position, speed } => {
                self.emit(arena, &[emitters::BUMP], position, UP);
                self.jolt(tank, speed * 0.05);
            }
            Event::PickedUp { kind, position, .. } => {
                self.emit(arena, &emitters::PICKUP.map(|emitter| emitter.tinted(pickup_paint(kind))), position, UP);
            }
            Event::Landed { tank, position } => {
                self.animations[tank].land();
                self.dust_ring(arena, position, 14.0);
                self.emit(arena, &[emitters::LANDING], position, UP);
                self.shake(battle, position, 0.5);
            }
            Event::Respawned { tank, .. } | Event::Revived { tank, .. } => {
                self.animations[tank] = Animation::new(battle, &tanks[tank]);
                self.show_fitting(battle, tanks[tank].foot(), party::player_paint(battle, &tanks[tank]));
            }
            Event::FlagTaken { flag, position, .. }
            | Event::FlagReturned { flag, position, .. }
            | Event::FlagCaptured { flag, position, .. } => {
                self.show_fitting(battle, position, party::flag_paint(flag))
            }
            _ => {}
        }
    }

    pub(super) fn collapse(&mut self, battle: &Battle, index: usize) {
        let (arena, rubble) = (battle.arena(), battle.arena().solids[index]);
        self.collapsing.extend(self.landscape.collapse(arena, rubble).map(|piece| (piece, 0.0)));
        let (block, tiles) =
            (rubble.block, emitters::ARMOUR_PLATES.tinted(arena.look.building_colour(rubble.variant).into()));
        for way in (0..10_u8).map(|step| facing(f32::from(step) * 0.628)) {
            let foot = arena.ground(block.point(way.x * block.half.x, way.y * block.half.z));
            self.emit(arena, &emitters::COLLAPSE, foot + UP, lift(flat(foot - block.centre).normalize(), 0.4));
        }
        self.emit(arena, &[tiles.times(16)], block.centre, UP);
        self.shake(battle, block.centre, 0.9);
    }

    fn breakage(&mut self, arena: &Arena, index: usize) {
        let thing = &arena.breakables[index];
        self.landscape.ground.lift_shadow(arena, &arena.breakables, &thing.block);
        let direction = lift(thing.broken.map_or_else(Vec2::zeros, |broken| broken.direction) * 0.9, 1.0);
        self.strike(arena, emitters::breakable(thing.kind), thing.block.centre, direction);
        if thing.kind == BreakableKind::Tree {
            self.falling.push((index, 0.0));
            let crown = thing.block.centre + UP * thing.block.half.y * 0.4;
            self.emit(arena, &[emitters::LEAVES.tinted(breakable_paint(&arena.look, thing))], crown, direction);
        }
    }
}

/// Shells meet a tank's sphere, which stands well above its turret.
fn on_armour(tank: &Tank, on_sphere: Vec3) -> Vec3 {
    if tank.model.body.is_some() {
        return on_sphere;
    }
    let middle = tank.foot() + UP * 1.3;
    middle + (on_sphere - tank.pose.position).component_mul(&Vec3::new(0.8, 0.45, 0.8))
}
