//! Breakables, falling buildings, pickups and shells.

use nalgebra::{Isometry3, Matrix4, Similarity3, UnitQuaternion};
use tanks_rules::{
    Breakable, BreakableKind, DT, Pickup, PickupKind, ShellStyle, Vec2, Vec3, bearing, flat, lift, smoothstep,
};

use super::emitters::{self, SHIELD};
use super::fading::Obstacle;
use super::particles::star;
use super::{Effects, Snapshot, marks, perks};
use crate::landscape::{breakable_mesh, breakable_paint, breakable_place};
use crate::models::paint::WHITE;
use crate::models::{MeshId, Paint};
use crate::render::frame::{Body, CLEAR, DrawList, Instance, Loose, additive, blended};
use crate::scene::horizon::Bounds;

pub const FALL_SECONDS: f32 = 1.6;
pub const COLLAPSE_SECONDS: f32 = 1.7;
const TREE_DISTANCES: [f32; 3] = [35.0, 80.0, 260.0];
const PROP_DISTANCES: [f32; 3] = [26.0, 60.0, 105.0];
const TRACER_SECONDS: f32 = 0.16;
/// A pickup blinks for this many ticks before it goes.
const BLINK_TICKS: u32 = 180;

pub fn pickup_paint(kind: PickupKind) -> Paint {
    match kind {
        PickupKind::Shield => SHIELD,
        PickupKind::Repair => Paint::hex(0x3fdc6a),
        PickupKind::Speed => Paint::hex(0xffdd33),
        PickupKind::Ammo => Paint::hex(0xff7a33),
        PickupKind::Supply => Paint::hex(0xb868ff),
    }
}

impl Effects {
    /// The pieces of the landscape that are fading or collapsing.
    pub(super) fn draw_loose_pieces(&self, list: &mut DrawList, snapshot: &Snapshot) {
        let mut add = |piece, place: Matrix4<f32>, opacity| {
            list.loose.push(Loose { body: Body::Piece(piece), instance: Instance::new(&place, WHITE), opacity });
        };
        for &(piece, age) in &self.collapsing {
            // It shudders, and then leans as it drops into its own dust.
            let (block, fallen) = (self.landscape.pieces[piece].block, smoothstep(0.15, 1.4 * COLLAPSE_SECONDS, age));
            let lean = UnitQuaternion::new(lift(block.forward, 0.1) * (0.4 * fallen + 0.012 * (age * 45.0).sin()));
            let place = Isometry3::rotation_wrt_point(lean, block.centre.into()).to_homogeneous();
            let opacity = snapshot.fading.0.get(&Obstacle::Piece(piece)).map_or(1.0, |&opacity| opacity);
            add(
                piece,
                place.append_translation(&(Vec3::y() * -3.0 * block.half.y * fallen)),
                opacity.min(4.0 * (COLLAPSE_SECONDS - age)),
            );
        }
        for (&obstacle, &opacity) in snapshot.fading.0.iter().filter(|_| !snapshot.in_sight) {
            if let Obstacle::Piece(piece) = obstacle
                && self.landscape.stands(piece)
            {
                add(piece, Matrix4::identity(), opacity);
            }
        }
    }

    pub(super) fn draw_things(&self, list: &mut DrawList, snapshot: &Snapshot) {
        for (index, breakable) in snapshot.battle.arena().breakables.iter().enumerate() {
            self.draw_breakable(list, snapshot, index, breakable);
        }
        draw_pickups(list, snapshot, self.pickup_ticks);
        draw_shells(list, snapshot);
    }

    fn draw_breakable(&self, list: &mut DrawList, snapshot: &Snapshot, index: usize, thing: &Breakable) {
        let (view, block, arena) = (list.view, thing.block, snapshot.battle.arena());
        let casts_shadow = view.quality == shared::options::Quality::High;
        if !view.sees(block.centre, block.half.max() * if casts_shadow { 4.0 } else { 1.5 }) {
            return;
        }
        // A tree's crown is wider than its block, which is only its trunk.
        let half_height = 1.2 * block.half.y;
        let bounds = Bounds { centre: block.centre, radius: flat(block.half).norm().max(half_height), half_height };
        if !casts_shadow && thing.broken.is_none() && list.horizon.hides(bounds) {
            return;
        }
        let is_tree = thing.kind == BreakableKind::Tree;
        // Its branches would fill the sight.
        if is_tree
            && snapshot.in_sight
            && block.distance(flat(view.eye)) < block.half.y * if thing.broken.is_some() { 2.0 } else { 1.0 }
        {
            return;
        }
        let Some(detail) = view.detail(block.centre, if is_tree { TREE_DISTANCES } else { PROP_DISTANCES }) else {
            return;
        };
        let (look, foot) = (&arena.look, lift(flat(block.centre), block.bottom()));
        let mut place = breakable_place(thing);
        if let Some(broken) = thing.broken {
            if is_tree {
                list.add(MeshId::Stump, Instance::new(&place, WHITE));
            }
            let Some(&(_, age)) = self.falling.iter().find(|falling| falling.0 == index) else { return };
            let axis = Vec3::y().cross(&lift(broken.direction, 0.0));
            let fall = Isometry3::new(foot, axis * (0.5 * age + 1.6 * age * age).min(1.45)).to_homogeneous();
            place = fall * place.append_translation(&-foot);
        } else if is_tree {
            let sway = Vec2::new(0.02, 0.012) * (list.seconds * 1.3 + block.centre.x * 0.2).sin();
            (place[(0, 1)], place[(2, 1)]) = (sway.x, sway.y);
        }
        // What explodes must be seen in the dark.
        let glow = if list.dark && thing.kind == BreakableKind::Barrel { 0.45 } else { 0.0 };
        let (mesh, instance) =
            (breakable_mesh(look, thing, detail), Instance::new(&place, breakable_paint(look, thing)).glowing(glow));
        // A falling tree fades too, since it may fall across the view.
        let felled =
            self.falling.iter().find(|falling| falling.0 == index).map(|&(_, age)| smoothstep(FALL_SECONDS, 0.4, age));
        match snapshot.fading.0.get(&Obstacle::Tree(index)).copied().into_iter().chain(felled).reduce(f32::min) {
            Some(opacity) => list.loose.push(Loose { body: Body::Mesh(mesh), instance, opacity }),
            None => list.add(mesh, instance),
        }
    }
}

fn draw_pickups(list: &mut DrawList, snapshot: &Snapshot, life_ticks: u32) {
    for pickup in snapshot.battle.pickups() {
        let (paint, foot) = (pickup_paint(pickup.kind), pickup.position);
        let blinked = pickup.ticks_left < BLINK_TICKS && pickup.ticks_left % 24 < 8;
        if pickup.kind == PickupKind::Supply && !blinked {
            draw_supplies(list, snapshot, pickup);
        }
        if pickup.kind == PickupKind::Supply || blinked || !list.view.sees(foot, 8.0) {
            continue;
        }
        let centre = foot + Vec3::y() * (1.7 + 0.2 * (list.seconds * 2.6).sin());
        // It grows in once the explosion that left it has been seen, and keeps its face toward the camera.
        let grown = smoothstep(45.0, 65.0, life_ticks.saturating_sub(pickup.ticks_left) as f32).max(0.01);
        let turn = bearing(flat(list.view.right)) + 0.6 * (list.seconds * 2.2).sin();
        let place = Similarity3::new(centre, Vec3::y() * turn, 0.85 * grown).to_homogeneous();
        list.add(MeshId::Pickup(pickup.kind), Instance::new(&place, paint).glowing(0.55));
        marks::ring(list, snapshot.battle.arena(), foot, [(0.7, CLEAR), (1.6, blended(paint, 0.75 * grown))]);
        marks::beacon(list, centre + Vec3::y() * 0.8, 6.0 * grown, paint);
        if list.dark {
            list.pool(foot, 5.0, paint.shade(0.6 * grown));
        }
    }
}

/// A crate, under a parachute until it lands, and a shaft of light that shows over roofs.
fn draw_supplies(list: &mut DrawList, snapshot: &Snapshot, supplies: &Pickup) {
    let (paint, foot, aloft) = (pickup_paint(supplies.kind), supplies.position, (supplies.altitude / 4.0).min(1.0));
    let swing = Vec3::new((list.seconds * 1.7).sin(), 0.0, (list.seconds * 1.2).cos()) * 0.14 * aloft;
    let place = Isometry3::new(foot + Vec3::y() * (supplies.altitude + 1.0), swing).to_homogeneous();
    list.add(MeshId::Pickup(supplies.kind), Instance::new(&place, paint).glowing(0.3));
    if aloft > 0.0 {
        list.add(MeshId::Parachute, Instance::new(&place.prepend_scaling(0.5 + 0.3 * aloft), paint).glowing(0.35));
    }
    let radius = 3.0 + 0.3 * (list.seconds * 4.0).sin();
    marks::ring(list, snapshot.battle.arena(), foot, [(radius - 1.0, CLEAR), (radius, blended(paint, 0.85))]);
    marks::beacon(list, foot, 45.0, paint);
}

fn draw_shells(list: &mut DrawList, snapshot: &Snapshot) {
    for shell in snapshot.battle.shells() {
        let position = shell.previous.lerp(&shell.position, snapshot.blend);
        let tail =
            position - shell.velocity * TRACER_SECONDS.min((shell.age as f32 - 1.0 + snapshot.blend).max(0.0) * DT);
        if !list.view.sees(position, (position - tail).norm() + 1.0) {
            continue;
        }
        let (style, own) = (emitters::shell(shell.kind.style), shell.owner == snapshot.tank.id);
        let owner = &snapshot.battle.tanks()[shell.owner];
        let (tracer, pixel) = (
            if owner.team == snapshot.tank.team {
                perks::tracer(owner).unwrap_or(style.own_tracer)
            } else {
                style.tracer
            },
            (position - list.view.eye).norm() * list.view.pixel_angle(),
        );
        // A far shell is drawn larger than it is, so that it can still be seen coming, and one by the camera smaller.
        // Through the sight the player's own is a dot, or it would cover the target.
        let is_dot = own && snapshot.in_sight;
        let radius = if is_dot { 3.0 * pixel } else { shell.kind.radius.clamp(2.5 * pixel, 16.0 * pixel) };
        if shell.kind.style == ShellStyle::Rocket {
            let place =
                Similarity3::face_towards(&position.into(), &(position + shell.velocity).into(), &Vec3::y(), radius);
            list.add(MeshId::Rocket, Instance::new(&place.to_homogeneous(), WHITE));
            star(
                list,
                position - shell.velocity.normalize() * radius * 3.5,
                radius * 4.5,
                list.seconds * 20.0,
                tracer,
                1.0,
            );
        } else {
            let place = Similarity3::new(position, Vec3::zeros(), radius).to_homogeneous();
            list.add(MeshId::Ball, Instance::new(&place, Paint::hex(0x0b0b0d)));
            list.glow(position, radius * 3.0, additive(tracer, 0.8));
        }
        if list.dark {
            list.pool(position, 5.0, tracer.shade(0.55));
        }
        if !is_dot {
            list.streak((position, radius * 0.8, blended(tracer, 0.9)), (tail, radius * 0.15, CLEAR));
        }
    }
}
