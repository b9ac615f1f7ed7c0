//! Breakables, pickups and shells.

use nalgebra::{Isometry3, Similarity3};
use tanks_rules::{Breakable, BreakableKind, DT, PickupKind, Vec2, Vec3, bearing, flat, lift, smoothstep};

use super::emitters::{self, SHIELD};
use super::{Effects, Snapshot, marks};
use crate::landscape::{breakable_mesh, breakable_paint, breakable_place, line_distance};
use crate::models::paint::WHITE;
use crate::models::{MeshId, Paint};
use crate::render::frame::{CLEAR, DrawList, Instance, additive, blended};
use crate::scene::horizon::Bounds;

pub const FALL_SECONDS: f32 = 3.0;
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
        PickupKind::Ammo | PickupKind::Supply => Paint::hex(0xff7a33),
    }
}

impl Effects {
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
            place = fall.prepend_scaling(smoothstep(FALL_SECONDS, FALL_SECONDS - 0.9, age).max(0.01))
                * place.append_translation(&-foot);
        } else if is_tree {
            // A tree between the camera and the tank shrinks to a sapling, rather than fill the screen.
            let boom = [view.eye, view.eye.lerp(&snapshot.player.position, 0.6)].map(flat);
            let clearance = line_distance(boom, flat(block.centre)).max(view.eye.y - block.top());
            place.prepend_scaling_mut(0.28 + 0.72 * smoothstep(2.4, 5.6, clearance));
            let sway = Vec2::new(0.02, 0.012) * (list.seconds * 1.3 + block.centre.x * 0.2).sin();
            (place[(0, 1)], place[(2, 1)]) = (sway.x, sway.y);
        }
        list.add(breakable_mesh(look, thing, detail), Instance::new(&place, breakable_paint(look, thing)));
    }
}

fn draw_pickups(list: &mut DrawList, snapshot: &Snapshot, life_ticks: u32) {
    for pickup in snapshot.battle.pickups() {
        let (paint, foot) = (pickup_paint(pickup.kind), pickup.position);
        let blinked = pickup.ticks_left < BLINK_TICKS && pickup.ticks_left % 24 < 8;
        if blinked || !list.view.sees(foot, 8.0) {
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
    }
}

fn draw_shells(list: &mut DrawList, snapshot: &Snapshot) {
    for shell in snapshot.battle.shells() {
        let position = shell.previous.lerp(&shell.position, snapshot.blend);
        let tail =
            position - shell.velocity * TRACER_SECONDS.min((shell.age as f32 - 1.0 + snapshot.blend).max(0.0) * DT);
        if !list.view.sees(position, (position - tail).norm() + 1.0) {
            continue;
        }
        // A far shell is drawn larger than it is, so that it can still be seen coming.
        let radius = shell.kind.radius.max((position - list.view.eye).norm() * list.view.pixel_angle() * 2.5);
        let place = Similarity3::new(position, Vec3::zeros(), radius).to_homogeneous();
        list.add(MeshId::Ball, Instance::new(&place, Paint::hex(0x0b0b0d)));
        let (style, own) = (emitters::shell(shell.kind.style), shell.owner == snapshot.battle.player().id);
        let tracer = if own { style.own_tracer } else { style.tracer };
        list.streak((position, radius * 0.8, blended(tracer, 0.9)), (tail, radius * 0.15, CLEAR));
        list.glow(position, radius * 3.0, additive(tracer, 0.8));
    }
}
