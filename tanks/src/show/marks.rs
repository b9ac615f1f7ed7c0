//! Signs drawn in the world: warnings on the ground, a sniper's aim and the arc of the player's shell.

use tanks_rules::{Arena, Vec2, Vec3, WarningKind, facing, flat, lift, smoothstep};

use super::Moment;
use crate::models::Paint;
use crate::models::paint::WHITE;
use crate::picture::{CLEAR, Picture, Tint, shine, turns, veil};

/// Marks float this far up, so that the creases of the ground do not cut them.
const HOVER: f32 = 0.14;
const THREAT: Paint = Paint::hex(0xff3524);
const DROP: Paint = Paint::hex(0xffb020);

/// The point on the ground, or on the deck, at `offset` from something that stands at `foot`.
pub fn draped(arena: &Arena, foot: Vec3, offset: Vec2) -> Vec3 {
    let place = flat(foot) + offset;
    let water = arena.water_level().unwrap_or(f32::MIN);
    lift(place, arena.floor(lift(place, foot.y + 0.3)).max(water).max(foot.y - 1.5 - offset.norm() * 0.3) + HOVER)
}

/// A band on the ground between two radii, each with its tint.
pub fn ring(picture: &mut Picture, arena: &Arena, centre: Vec3, [inner, outer]: [(f32, Tint); 2]) {
    if picture.view.sees(centre, outer.0) {
        let sides = if picture.view.remoteness(centre) < outer.0 * 14.0 { 24 } else { 10 };
        let circle =
            |radius| turns(sides).map(|(x, z)| draped(arena, centre, Vec2::new(x, z) * radius)).collect::<Vec<_>>();
        picture.strip((&circle(inner.0), inner.1), (&circle(outer.0), outer.1));
    }
}

/// A shaft of light that shows a place from afar.
pub fn beacon(picture: &mut Picture, foot: Vec3, height: f32, paint: Paint) {
    if picture.view.sees(foot, height) {
        let strength = 0.6 * smoothstep(14.0, 34.0, (foot - picture.view.eye).norm());
        picture.streak((foot, 0.22, shine(paint, strength)), (foot + Vec3::y() * height, 0.12, CLEAR));
    }
}

pub fn draw_warnings(picture: &mut Picture, moment: &Moment) {
    let arena = moment.battle.arena();
    for warning in moment.battle.warnings() {
        let (centre, radius) = (warning.position, warning.radius);
        let paint = if warning.kind == WarningKind::Drop { DROP } else { THREAT };
        let (bold, faint) = (veil(paint, 0.92), veil(paint, 0.35));
        ring(picture, arena, centre, [(radius - 0.3, bold), (radius, bold)]);
        let filled = radius * warning.progress;
        ring(picture, arena, centre, [((filled - 1.6).max(0.0), CLEAR), (filled, faint)]);
        // A drop has three turning arrowheads, and a shell has a cross.
        let (arms, turn, tip, width) = match warning.kind {
            WarningKind::Drop => (3_u8, picture.seconds, 0.5, 0.22),
            WarningKind::Artillery => (4, 0.0, 0.0, 0.05),
        };
        for arm in 0..arms {
            let angle = turn + f32::from(arm) / f32::from(arms) * std::f32::consts::TAU;
            let corner = |angle, share| (draped(arena, centre, facing(angle) * radius * share), bold);
            picture.triangle([corner(angle, tip), corner(angle - width, 0.88), corner(angle + width, 0.88)]);
        }
        beacon(picture, centre, 9.0, paint);
    }
    for tank in moment.battle.tanks() {
        let Some((end, progress)) = tank.laser() else { continue };
        let muzzle = tank.model.frames(&tank.pose_at(moment.blend)).muzzle;
        let (width, tint) = (0.025 + 0.05 * progress, veil(THREAT, 0.45 + 0.5 * progress));
        picture.streak((muzzle, width * 2.0, tint), (end, width * 0.6, tint));
        picture.glow(muzzle, 0.7 + progress, shine(THREAT, 0.9));
    }
}

/// Dashes along the path that the player's shell would take, and a ring where it would meet the ground.
pub fn draw_arc(picture: &mut Picture, arena: &Arena, arc: &[Vec3], on_target: bool) {
    let paint = if on_target { Paint::hex(0xff6a4a) } else { WHITE };
    let eye = picture.view.eye;
    for (index, dash) in arc.windows(2).enumerate().skip(1).step_by(2) {
        let tint = veil(paint, (index as f32 * 0.14).min(0.75));
        let width = |point: Vec3| (point - eye).norm() * picture.view.pixel_angle() * 1.3;
        picture.streak((dash[0], width(dash[0]), tint), (dash[1], width(dash[1]), tint));
    }
    if let Some(&end) = arc.last().filter(|end| end.y < arena.floor(**end) + 0.5 && !on_target) {
        ring(picture, arena, end, [(1.0, veil(paint, 0.7)), (1.3, veil(paint, 0.7))]);
    }
}
