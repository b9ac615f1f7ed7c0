//! Signs drawn in the world: warnings on the ground, a sniper's aim and the arc of the player's shell.

use tanks_rules::{Arena, Vec2, Vec3, WarningKind, facing, flat, lift, smoothstep};

use super::Snapshot;
use crate::models::Paint;
use crate::models::paint::WHITE;
use crate::render::frame::{CLEAR, DrawList, Tint, additive, blended, turns};

/// Marks float this far up, so that the creases of the ground do not cut them.
const HOVER: f32 = 0.14;
pub const THREAT: Paint = Paint::hex(0xff3524);
const DROP: Paint = Paint::hex(0xffb020);

/// The point on the ground, or on the deck, at `offset` from something that stands at `foot`.
pub fn on_ground(arena: &Arena, foot: Vec3, offset: Vec2) -> Vec3 {
    let place = flat(foot) + offset;
    let water = arena.water_level().unwrap_or(f32::MIN);
    lift(place, arena.floor(lift(place, foot.y + 0.3)).max(water).max(foot.y - 1.5 - offset.norm() * 0.3) + HOVER)
}

/// A band on the ground between two radii, each with its tint.
pub fn ring(list: &mut DrawList, arena: &Arena, centre: Vec3, [inner, outer]: [(f32, Tint); 2]) {
    if list.view.sees(centre, outer.0) {
        let sides = if list.view.detail_distance(centre) < outer.0 * 14.0 { 24 } else { 10 };
        let circle =
            |radius| turns(sides).map(|(x, z)| on_ground(arena, centre, Vec2::new(x, z) * radius)).collect::<Vec<_>>();
        list.strip((&circle(inner.0), inner.1), (&circle(outer.0), outer.1));
    }
}

/// A shaft of light that shows a place from afar.
pub fn beacon(list: &mut DrawList, foot: Vec3, height: f32, paint: Paint) {
    if list.view.sees(foot, height) {
        let strength = 0.6 * smoothstep(14.0, 34.0, (foot - list.view.eye).norm());
        list.streak((foot, 0.22, additive(paint, strength)), (foot + Vec3::y() * height, 0.12, CLEAR));
    }
}

pub fn draw_warnings(list: &mut DrawList, snapshot: &Snapshot) {
    let arena = snapshot.battle.arena();
    for warning in snapshot.battle.warnings() {
        let (centre, radius) = (warning.position, warning.radius);
        let paint = if warning.kind == WarningKind::Drop { DROP } else { THREAT };
        let (bold, faint) = (blended(paint, 0.92), blended(paint, 0.35));
        ring(list, arena, centre, [(radius - 0.3, bold), (radius, bold)]);
        let filled = radius * warning.progress;
        ring(list, arena, centre, [((filled - 1.6).max(0.0), CLEAR), (filled, faint)]);
        // A drop has three turning arrowheads, and a shell has a cross.
        let (arms, turn, tip, width) = match warning.kind {
            WarningKind::Drop => (3_u8, list.seconds, 0.5, 0.22),
            WarningKind::Artillery => (4, 0.0, 0.0, 0.05),
        };
        for arm in 0..arms {
            let angle = turn + f32::from(arm) / f32::from(arms) * std::f32::consts::TAU;
            let corner = |angle, share| (on_ground(arena, centre, facing(angle) * radius * share), bold);
            list.triangle([corner(angle, tip), corner(angle - width, 0.88), corner(angle + width, 0.88)]);
        }
        beacon(list, centre, 9.0, paint);
    }
    for tank in snapshot.battle.tanks() {
        let Some((end, progress)) = tank.laser() else { continue };
        let muzzle = tank.model.transforms(&tank.pose_at(snapshot.blend)).muzzle;
        let (width, tint) = (0.025 + 0.05 * progress, blended(THREAT, 0.45 + 0.5 * progress));
        list.streak((muzzle, width * 2.0, tint), (end, width * 0.6, tint));
        list.glow(muzzle, 0.7 + progress, additive(THREAT, 0.9));
    }
}

/// Dashes along the path that the player's shell would take, and a ring where it would meet the ground.
pub fn draw_arc(list: &mut DrawList, arena: &Arena, arc: &[Vec3], on_target: bool) {
    let paint = if on_target { Paint::hex(0xfff0a8) } else { WHITE };
    let eye = list.view.eye;
    for (index, dash) in arc.windows(2).enumerate().skip(1).step_by(2) {
        let tint = blended(paint, (index as f32 * 0.14).min(0.75));
        let width = |point: Vec3| (point - eye).norm() * list.view.pixel_angle() * 1.3;
        list.streak((dash[0], width(dash[0]), tint), (dash[1], width(dash[1]), tint));
    }
    if let Some(&end) = arc.last().filter(|end| end.y < arena.floor(**end) + 0.5 && !on_target) {
        ring(list, arena, end, [(1.0, blended(paint, 0.7)), (1.3, blended(paint, 0.7))]);
    }
}
