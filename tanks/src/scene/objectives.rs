//! What a mission's objectives point at, and the zones that they draw on the ground.

use std::f32::consts::TAU;

use nalgebra::Similarity3;
use tanks_rules::{Arena, GoalKind, Objective, PickupKind, Tank, Vec2, Vec3, facing, flat, lift, smoothstep};

use super::Snapshot;
use super::marks::{THREAT, beacon, on_ground};
use crate::models::{MeshId, Paint};
use crate::render::frame::{CLEAR, DrawList, Instance, Tint, blended};

pub const GOAL: Paint = Paint::hex(0xffdc46);
pub const ALLY: Paint = Paint::hex(0x3fe6c0);
const OUTLINE: Paint = Paint::hex(0x0e141d);
/// In metres, round a zone.
const STEP: f32 = 1.8;

/// What a player should do about a place or a tank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Destroy,
    Protect,
    Go,
    Hold,
    Collect,
    /// An enemy convoy must not get here.
    Bar,
    /// A friendly one must.
    Arrive,
}

#[derive(Clone, Copy)]
pub struct Mark<'a> {
    pub purpose: Purpose,
    /// On the ground.
    pub foot: Vec3,
    /// Of a zone.
    pub radius: f32,
    pub tank: Option<&'a Tank>,
    pub paint: Paint,
}

/// The nearest to the player first.
pub fn marks<'a>(snapshot: &Snapshot<'a>, objective: &Objective) -> Vec<Mark<'a>> {
    let (for_tanks, for_zones) = match objective.kind {
        GoalKind::Destroy | GoalKind::Stop | GoalKind::Survive => (Purpose::Destroy, Purpose::Bar),
        GoalKind::Escort | GoalKind::Protect => (Purpose::Protect, Purpose::Arrive),
        GoalKind::Reach => (Purpose::Destroy, Purpose::Go),
        GoalKind::Hold => (Purpose::Destroy, Purpose::Hold),
        GoalKind::Collect => (Purpose::Destroy, Purpose::Collect),
    };
    let mark = |purpose, foot, radius, tank| {
        let paint = match purpose {
            Purpose::Protect | Purpose::Arrive => ALLY,
            Purpose::Bar => THREAT,
            _ if objective.contested => THREAT,
            _ => GOAL,
        };
        Mark { purpose, foot, radius, tank, paint }
    };
    let battle = snapshot.battle;
    let tanks =
        objective.tanks.iter().map(|&id| &battle.tanks()[id]).map(|tank| {
            mark(for_tanks, lift(flat(tank.pose_at(snapshot.blend).position), tank.foot().y), 0.0, Some(tank))
        });
    let zones = objective.zones.iter().map(|zone| mark(for_zones, battle.arena().top(zone.centre), zone.radius, None));
    let mut marks: Vec<_> = tanks.chain(zones).collect();
    marks.sort_by_key(|mark| (mark.foot - snapshot.player.position).norm_squared().to_bits());
    marks
}

/// From 0 to 1.
pub fn share_done(objective: &Objective) -> f32 {
    objective.progress[0] as f32 / objective.progress[1].max(1) as f32
}

pub fn draw(list: &mut DrawList, snapshot: &Snapshot) {
    let arena = snapshot.battle.arena();
    for objective in snapshot.battle.objectives().iter().filter(|_| snapshot.battle.outcome().is_none()) {
        for mark in marks(snapshot, objective).iter().filter(|mark| mark.tank.is_none()) {
            if mark.purpose == Purpose::Collect {
                draw_crate(list, mark);
            }
            if mark.purpose == Purpose::Hold {
                draw_progress(list, arena, mark, share_done(objective));
            }
            draw_zone(list, arena, mark, objective.contested);
            beacon(list, mark.foot, 30.0, mark.paint);
        }
    }
}

/// A ring inside a zone's rim, which fills as `share` goes from 0 to 1.
pub(super) fn draw_progress(list: &mut DrawList, arena: &Arena, mark: &Mark, share: f32) {
    let radii = [mark.radius - 1.9, mark.radius - 0.9];
    band(list, arena, mark, radii, [0.0, 1.0], blended(OUTLINE, 0.3));
    band(list, arena, mark, radii, [0.0, share], blended(ALLY, 0.9));
}

fn draw_crate(list: &mut DrawList, mark: &Mark) {
    let centre = mark.foot + Vec3::y() * (1.5 + 0.2 * (list.seconds * 2.6).sin());
    let place = Similarity3::new(centre, Vec3::y() * list.seconds, 1.0).to_homogeneous();
    list.add(MeshId::Pickup(PickupKind::Supply), Instance::new(&place, mark.paint).glowing(0.45));
}

/// A line on the ground, under a low curtain of light that shows where the ground itself is seen edge on.
pub(super) fn draw_zone(list: &mut DrawList, arena: &Arena, mark: &Mark, contested: bool) {
    if !list.view.sees(mark.foot, mark.radius + 3.0) {
        return;
    }
    let radius = mark.radius;
    band(list, arena, mark, [radius - 0.7, radius + 0.2], [0.0, 1.0], blended(OUTLINE, 0.45));
    if contested {
        // Broken, and on the move, so that colour is not the only sign.
        let turn = list.seconds * 0.04;
        for dash in (0..16_u8).map(|dash| f32::from(dash) / 16.0 + turn) {
            band(list, arena, mark, [radius - 0.5, radius], [dash, dash + 0.036], blended(mark.paint, 0.95));
        }
    } else {
        band(list, arena, mark, [radius - 0.5, radius], [0.0, 1.0], blended(mark.paint, 0.95));
    }
    let (eye, height) = (list.view.eye, Vec3::y() * (1.5 + 0.2 * (list.seconds * 2.5).sin()));
    for pair in arc(arena, mark, radius, radius, [0.0, 1.0]).windows(2) {
        // It thins before the camera, which passes through it.
        let tint = blended(mark.paint, 0.5 * smoothstep(8.0, 22.0, flat(pair[0] - eye).norm()));
        list.strip((pair, tint), (&[pair[0] + height, pair[1] + height], CLEAR));
    }
}

/// Between two radii, and two angles that run clockwise from north in whole turns.
fn band(list: &mut DrawList, arena: &Arena, mark: &Mark, [inner, outer]: [f32; 2], turns: [f32; 2], tint: Tint) {
    if list.view.sees(mark.foot, outer) {
        let [inner, outer] = [inner, outer].map(|radius| arc(arena, mark, radius, outer, turns));
        list.strip((&inner, tint), (&outer, tint));
    }
}

/// With as many points as an arc of radius `measure` needs.
fn arc(arena: &Arena, mark: &Mark, radius: f32, measure: f32, [from, to]: [f32; 2]) -> Vec<Vec3> {
    let steps = ((to - from) * (TAU * measure / STEP).clamp(24.0, 160.0)).ceil().max(1.0);
    let point = |step: u8| {
        let place = flat(mark.foot) + facing(TAU * (0.5 - from - (to - from) * f32::from(step) / steps)) * radius;
        on_ground(arena, lift(place, arena.top(place).y), Vec2::zeros())
    };
    (0..=steps as u8).map(point).collect()
}
