//! What perks look like: lightning, rings and motes, the colour of a tracer, and what is bolted to the hull.

use nalgebra::Matrix4;
use tanks_rules::{Battle, Event, Perk, PickupKind, Shape, Tank, Vec3, smoothstep};

use super::emitters::{self, BLAZE, EMBER, MENDING, SHIELD};
use super::marks::{THREAT, ring};
use super::particles::star;
use super::{Effects, Snapshot, pickup_paint};
use crate::models::mesh::scatter;
use crate::models::paint::WHITE;
use crate::models::tank::{Extra, footprint};
use crate::models::{MeshId, Paint};
use crate::render::frame::{CLEAR, DrawList, Instance, additive, blended};

const UP: Vec3 = Vec3::new(0.0, 1.0, 0.0);
const BOLT_SECONDS: f32 = 0.38;
const RING_SECONDS: f32 = 0.45;
const MOTE_SECONDS: f32 = 0.7;
/// About as long as a called rocket falls.
const STRIKE_SECONDS: f32 = 0.8;
/// The height of the standard tank's deck, which the extras are made for.
const PLAIN_DECK: f32 = 1.25;

/// The colour of the tracers of a tank whose shells have perks.
pub fn tracer(tank: &Tank) -> Option<Paint> {
    let colours = [
        (Perk::Burn, Paint::hex(0xff6a1c)),
        (Perk::Seek, Paint::hex(0x8cff6a)),
        (Perk::Chain, SHIELD),
        (Perk::Stun, Paint::hex(0xc890ff)),
        (Perk::Pierce, Paint::hex(0x8fe4ff)),
        (Perk::Burst, BLAZE),
        (Perk::Velocity, WHITE),
    ];
    colours.into_iter().find(|&(perk, _)| tank.perk(perk) > 0.0).map(|(_, paint)| paint)
}

/// `hull` is where its hull is drawn.
pub fn draw_extras(list: &mut DrawList, tank: &Tank, hull: &Matrix4<f32>, sun: f32) {
    let ((gauge, length), (plain_gauge, plain_length)) = (footprint(tank.model.shape), footprint(Shape::Player));
    let stretch = Vec3::new(gauge / plain_gauge, tank.model.turret_centre[1] / PLAIN_DECK, length / plain_length);
    let place = hull.prepend_nonuniform_scaling(&stretch);
    let extras: [(Extra, &[Perk]); 9] = [
        (Extra::Plates, &[Perk::Armour]),
        (Extra::Bricks, &[Perk::Reactive]),
        (Extra::Plough, &[Perk::Plough]),
        (Extra::Boosters, &[Perk::Speed]),
        (Extra::Coil, &[Perk::Coil]),
        (Extra::Dish, &[Perk::Seek, Perk::Strike]),
        (Extra::Magnet, &[Perk::Magnet]),
        (Extra::MineRack, &[Perk::Mines]),
        (Extra::Crates, &[Perk::Loot]),
    ];
    for (extra, perks) in extras {
        let is_built_in = extra == Extra::Plough && tank.model.shape == Shape::RamTank;
        if !is_built_in && perks.iter().any(|&perk| tank.perk(perk) > 0.0) {
            list.add(MeshId::Extra(extra), Instance::new(&place, WHITE).in_sun(sun * (1.0 - 0.6 * tank.damage())));
        }
    }
    if tank.kit.is_charged(Perk::Deflector) {
        // Three arcs that circle it.
        let (seconds, centre) = (list.seconds, hull.column(3).xyz() + UP * 0.9);
        for arc in 0..3_u8 {
            let row = |rise: f32| {
                let turn = |step: u8| seconds * 1.6 + f32::from(arc) * 2.094 + f32::from(step) * 0.2;
                let point = |step| tanks_rules::lift(tanks_rules::facing(turn(step)) * (tank.model.radius + 1.0), rise);
                (0..=6).map(|step| centre + point(step)).collect::<Vec<_>>()
            };
            list.strip((&row(0.0), blended(SHIELD, 0.85)), (&row(0.5), CLEAR));
        }
    }
}

impl Effects {
    pub(super) fn show_perk(&mut self, battle: &Battle, perk: Perk, from: Vec3, to: Vec3) {
        let arena = battle.arena();
        match perk {
            Perk::Bank => self.emit(arena, &[emitters::RICOCHET[0], emitters::RICOCHET[2]], from, (to - from) * 0.4),
            Perk::Chain | Perk::Coil | Perk::Deflector => self.emit(arena, &emitters::SHIELDED, to, UP),
            Perk::Backstab => {
                self.emit(arena, &emitters::SHIELDED.map(|emitter| emitter.tinted(THREAT).scaled(1.5)), to, UP)
            }
            Perk::Cluster => self.emit(arena, &emitters::SHIELDED.map(|emitter| emitter.tinted(EMBER)), from, UP),
            Perk::Mines => self.emit(arena, &[emitters::BUMP], from, UP),
            Perk::Reactive => self.emit(arena, &emitters::SHRAPNEL[1..2], from, UP),
            Perk::SecondWind => self.show_fitting(battle, from, MENDING),
            _ => {}
        }
    }

    /// A fountain of sparks round a tank.
    pub(super) fn show_fitting(&mut self, battle: &Battle, position: Vec3, paint: Paint) {
        self.emit(battle.arena(), &emitters::PICKUP.map(|emitter| emitter.tinted(paint).scaled(1.4)), position, UP);
    }

    pub(super) fn draw_perks(&self, list: &mut DrawList, snapshot: &Snapshot) {
        let (battle, arena) = (snapshot.battle, snapshot.battle.arena());
        for &(event, age) in &self.news {
            let Event::Perk { tank, perk, from, to } = event else { continue };
            let owner = battle.tanks()[tank].pose_at(snapshot.blend).position;
            match perk {
                Perk::Chain if age < BOLT_SECONDS => draw_bolt(list, from, to, age),
                Perk::Coil if age < BOLT_SECONDS => draw_bolt(list, owner + UP * 0.5, to, age),
                Perk::Reactive | Perk::CookOff if age < RING_SECONDS => {
                    let (share, foot) = (age / RING_SECONDS, arena.ground(tanks_rules::flat(from)));
                    let (radius, paint) =
                        ((to - from).norm() * share.sqrt(), if perk == Perk::Reactive { THREAT } else { BLAZE });
                    ring(
                        list,
                        arena,
                        foot,
                        [(radius * 0.7, CLEAR), (radius, blended(paint, 0.9 * (1.0 - share * share)))],
                    );
                }
                Perk::Strike if age < STRIKE_SECONDS => {
                    let radius = 2.0 + 4.0 * (1.0 - age / STRIKE_SECONDS);
                    ring(list, arena, to, [(radius - 0.4, blended(SHIELD, 0.9)), (radius, blended(SHIELD, 0.9))]);
                }
                Perk::Deflector if age < RING_SECONDS => {
                    let [core, rim] = [2.0, 3.0].map(|radius| list.halo(owner - UP * 0.6, radius, 24));
                    list.strip((&core, CLEAR), (&rim, additive(SHIELD, 1.0 - age / RING_SECONDS)));
                }
                Perk::Salvage if age < MOTE_SECONDS => draw_motes(list, from, owner, age, MENDING),
                Perk::Loot if age < MOTE_SECONDS => {
                    draw_motes(list, from + UP, owner, age, pickup_paint(PickupKind::Ammo))
                }
                _ => {}
            }
        }
    }
}

/// It takes a new path every few frames, and fades.
fn draw_bolt(list: &mut DrawList, from: Vec3, to: Vec3, age: f32) {
    const STEPS: u32 = 14;
    let (seed, strength) = (from.x.to_bits() ^ (age * 18.0) as u32, smoothstep(BOLT_SECONDS, 0.15, age));
    let point = |step: u32| {
        let jag = Vec3::from_fn(|axis, _| scatter(seed.wrapping_add(step * 101 + axis as u32 * 7919)));
        let along = step as f32 / STEPS as f32;
        from.lerp(&to, along) + (jag * 0.6 + UP * 1.2) * (4.0 * along * (1.0 - along)).sqrt()
    };
    for (width, tint) in [(0.12, additive(SHIELD, 0.8 * strength)), (0.035, blended(WHITE, strength))] {
        (0..STEPS).for_each(|step| list.streak((point(step), width, tint), (point(step + 1), width, tint)));
    }
    list.lamp(to + UP, 9.0, SHIELD.shade(1.4 * strength));
}

/// Stars that arch from a wreck to the tank that made it.
fn draw_motes(list: &mut DrawList, from: Vec3, to: Vec3, age: f32, paint: Paint) {
    for mote in (0..4_u8).map(f32::from) {
        let along = smoothstep(0.06 * mote, MOTE_SECONDS - 0.06 * (3.0 - mote), age);
        let centre = from.lerp(&to, along) + UP * (8.0 + 2.0 * mote) * along * (1.0 - along);
        star(list, centre, 0.9 - 0.5 * along, 6.0 * age + mote, paint, 1.0);
    }
}
