//! What missions send a player to destroy or to guard. The turret of one with no gun is the part that a blast throws off.

use std::f32::consts::{FRAC_PI_2, TAU};

use tanks_rules::Vec3;

use super::Design;
use super::fittings::*;
use crate::models::mesh::{circle, hoop, rectangle, v};
use crate::models::paint::{CANVAS, DANGER, DARK_WOOD, GLASS, HAZARD, LAMP, SOOT, STEEL, WOOD};
use crate::models::{Detail, Mesh, Paint};

/// The middle of a searchlight's lens, in its turret's space.
pub const LENS: Vec3 = v(0.0, 2.75, 0.62);
const CONCRETE: Paint = Paint::hex(0xa8a49c);

/// A wall of sandbags round the origin, this far to either side of +z.
fn sandbags(mesh: &mut Mesh, radius: f32, spread: f32, courses: u8, detail: Detail) {
    if detail == Detail::Near {
        for course in (0..courses).map(f32::from) {
            let bags = (2.0 * spread * radius / 0.8).round() - course % 2.0;
            for bag in (0..bags as u8).map(f32::from) {
                mesh.turned((bag - (bags - 1.0) / 2.0) * 0.8 / radius, |mesh| {
                    let (centre, paint) =
                        (v(0.0, 0.1 + 0.3 * course, radius - 0.06 * course), 1.0 + 0.06 * (bag % 3.0));
                    mesh.block(centre, v(0.38, 0.18, 0.25), 0.1, CANVAS.shade(paint));
                });
            }
        }
        return;
    }
    let (sides, top) = (detail.pick([0_u8, 6, 3]), 0.3 * f32::from(courses));
    let section = |side: u8| {
        let (sin, cos) = (spread * (2.0 * f32::from(side) / f32::from(sides) - 1.0)).sin_cos();
        [(0.4, -0.4), (0.0, top), (-0.5, -0.4)]
            .map(|(out, y)| v(sin * (radius + out), y, cos * (radius + out)))
            .to_vec()
    };
    mesh.loft(&(0..=sides).map(section).collect::<Vec<_>>(), CANVAS);
}

fn drum(mesh: &mut Mesh, foot: Vec3, paint: Paint) {
    mesh.lathe(foot, Vec3::y(), &[(-0.2, 0.3), (0.4, 0.33), (0.85, 0.3)], 7, paint);
}

/// A bonneted lorry under a hooped canvas.
pub fn truck(Design { hull, turret, .. }: &mut Design, _: f32, detail: Detail) {
    super::wheeled::lorry(hull, detail);
    let arch: &[_] = match detail {
        Detail::Far => &[(1.05, 0.0), (0.9, 1.55)],
        _ => &[(1.05, 0.4), (1.05, 1.1), (0.8, 1.48), (0.3, 1.62)],
    };
    let rib = |z: f32, swell: f32| -> Vec<_> {
        let both = arch.iter().copied().chain(arch.iter().rev().map(|&(x, y)| (-x, y)));
        both.map(|(x, y)| v(x * swell, y * swell, z)).collect()
    };
    turret.loft(&[rib(-2.1, 1.0), rib(0.55, 1.0)], PLATE);
    if detail == Detail::Far {
        return;
    }
    hull.cuboid(v(0.0, 1.42, -0.77), v(1.08, 0.22, 1.36), PLATE);
    turret.lid(&rib(-2.13, 0.84), SOOT);
    if detail == Detail::Middle {
        return;
    }
    for z in [-2.05, -1.2, -0.35, 0.5] {
        turret.loft(&[rib(z - 0.06, 1.025), rib(z + 0.06, 1.025)], TRIM);
        hull.both_sides(|mesh| mesh.cuboid(v(1.09, 1.4, z), v(0.03, 0.24, 0.06), SOOT));
    }
    turret.block(v(-0.38, 0.72, -2.02), v(0.36, 0.3, 0.2), 0.03, WOOD);
    turret.block(v(0.4, 0.64, -2.0), v(0.3, 0.22, 0.2), 0.03, WOOD.shade(1.2));
    roll(turret, v(0.0, 1.36, -2.16), 0.7, 0.11, HIGHLIGHT);
    hull.both_sides(|mesh| mesh.cuboid(v(1.06, 1.55, 1.42), v(0.1, 0.12, 0.02), SOOT));
}

/// A fat drum with a red band and a red lid, a ladder and pipes.
pub fn fuel_tank(Design { hull, turret, .. }: &mut Design, _: f32, detail: Detail) {
    const RADIUS: f32 = 1.95;
    let sides = detail.pick([16, 10, 6]);
    let ring = |y| hoop(y, RADIUS, sides);
    for (low, high, paint) in [(-0.7, 1.5, PLATE), (1.5, 2.5, DANGER), (2.5, 3.3, PLATE)] {
        hull.band(&ring(low), &ring(high), paint);
    }
    hull.polygon(&ring(3.3), SOOT);
    turret.band(&hoop(2.1, RADIUS + 0.1, sides), &hoop(2.9, 0.0, sides), PLATE);
    if detail == Detail::Far {
        return;
    }
    hull.lathe(Vec3::zeros(), Vec3::y(), &[(-0.7, 2.3), (0.3, 2.2)], sides, CONCRETE);
    turret.lathe(v(0.0, 2.7, 0.0), Vec3::y(), &[(0.0, 0.4), (0.4, 0.4)], detail.pick([8, 5, 5]), STEEL);
    for side in 0..4_u8 {
        // A flame on a yellow diamond.
        hull.turned(f32::from(side) * FRAC_PI_2, |mesh| {
            let on_sign = |out: f32| move |(x, y): (f32, f32)| v(x, 2.0 + y, RADIUS + out);
            mesh.sheet(&[(0.0, -0.8), (0.7, 0.0), (0.0, 0.8), (-0.7, 0.0)].map(on_sign(0.06)), HAZARD);
            let flame = [(-0.12, -0.38), (0.12, -0.38), (0.25, -0.12), (0.04, 0.5), (-0.25, -0.12)];
            mesh.polygon(&flame.map(on_sign(0.16)), SOOT);
        });
    }
    if detail == Detail::Middle {
        return;
    }
    for y in [0.9, 3.15] {
        hull.lathe(Vec3::y() * y, Vec3::y(), &[(0.0, RADIUS + 0.05), (0.1, RADIUS + 0.05)], sides, TRIM);
    }
    hull.turned(TAU / 8.0, |mesh| {
        mesh.both_sides(|mesh| mesh.rod(v(0.26, 0.2, 2.12), v(0.26, 3.7, 2.12), 0.04, 4, SOOT));
        (1..10_u8)
            .for_each(|rung| mesh.cuboid(v(0.0, 0.2 + 0.35 * f32::from(rung), 2.12), v(0.26, 0.025, 0.025), SOOT));
    });
    hull.turned(-TAU * 3.0 / 8.0, |mesh| {
        mesh.rod(v(0.0, 0.85, 1.8), v(0.0, 0.85, 2.5), 0.17, 7, STEEL);
        mesh.rod(v(0.0, 1.0, 2.4), v(0.0, -0.5, 2.4), 0.17, 7, STEEL);
        mesh.lathe(v(0.0, 1.0, 2.4), Vec3::y(), &[(0.0, 0.05), (0.2, 0.05), (0.2, 0.28), (0.27, 0.28)], 8, DANGER);
    });
}

/// A hut under a great dish.
pub fn radar(Design { hull, turret, .. }: &mut Design, _: f32, detail: Detail) {
    armour(hull, &[(-0.7, 1.75, [-1.75, 1.75], [0.4, 0.4]), (1.7, 1.5, [-1.5, 1.5], [0.4, 0.4])], detail);
    turret.lathe(Vec3::zeros(), Vec3::y(), &[(0.4, 0.65), (2.4, 0.22)], detail.pick([8, 5, 3]), STEEL);
    turret.at(v(0.0, 2.6, 0.1), Vec3::x() * -0.4, |mesh| {
        let ring = |z: f32, radius: f32| circle(Vec3::z() * z, Vec3::z(), radius, detail.pick([16, 10, 6]));
        let bowl: &[_] = match detail {
            Detail::Far => &[(0.0, 0.0), (0.75, 1.95)],
            _ => &[(0.0, 0.0), (0.16, 0.9), (0.52, 1.62), (0.75, 1.95)],
        };
        for (index, pair) in bowl.windows(2).enumerate() {
            let [inner, outer] = [pair[0], pair[1]].map(|(z, radius)| ring(z, radius));
            mesh.band(&inner, &outer, PLATE);
            mesh.band(&outer, &inner, if index == 2 { PLATE } else { MARKING });
        }
        if detail == Detail::Far {
            return;
        }
        let horn = Vec3::z() * 1.8;
        for foot in circle(Vec3::z() * 0.5, Vec3::z(), 1.55, 3) {
            mesh.rod(foot, horn, 0.045, 3, SOOT);
        }
        mesh.cuboid(horn, Vec3::repeat(0.15), DANGER.glowing());
        if detail == Detail::Near {
            mesh.block(v(0.0, -0.1, -0.5), v(0.45, 0.35, 0.45), 0.1, TRIM);
            for tip in circle(Vec3::z() * 0.6, Vec3::z(), 1.85, 8) {
                mesh.rod(Vec3::z() * -0.5, tip, 0.04, 3, STEEL);
            }
        }
    });
    if detail == Detail::Far {
        return;
    }
    hull.cuboid(v(0.0, 0.55, 1.6), v(0.42, 0.8, 0.14), SOOT);
    hull.both_sides(|mesh| mesh.cuboid(v(1.52, 1.1, 0.0), v(0.1, 0.2, 0.7), Paint::hex(0x70f0a0).glowing()));
    if detail == Detail::Middle {
        return;
    }
    hazard_bar(hull, v(0.0, 1.48, 1.6), v(0.6, 0.1, 0.16));
    hull.block(v(0.3, 0.3, -1.95), v(0.7, 0.6, 0.35), 0.08, TRIM);
    grille(hull, v(0.3, 0.9, -1.95), 0.5, 3);
    drum(hull, v(-0.9, 0.0, -2.0), DANGER);
    aerial(hull, v(-1.2, 1.7, -1.1), 1.0, DANGER);
}

/// A howitzer on spoked wheels, with a shield and two trails, in a ring of sandbags.
pub fn field_gun(Design { hull, turret, gun, .. }: &mut Design, gun_length: f32, detail: Detail) {
    sandbags(hull, 2.2, 2.5, 3, detail);
    hull.disc(Vec3::y() * 0.15, Vec3::y(), 2.1, detail.pick([10, 8, 5]), TRIM);
    barrel(gun, gun_length, 0.19, 2, detail);
    turret.both_sides(|mesh| {
        let shield = [v(0.22, -0.5, 0.62), v(1.3, -0.5, 0.4), v(1.15, 0.85, 0.1), v(0.22, 1.15, 0.2)];
        mesh.sheet(&shield, PLATE);
        if detail == Detail::Far {
            return;
        }
        mesh.rod(v(0.35, -0.2, 0.1), v(1.05, -1.0, -1.9), 0.16, 4, PLATE);
        let (hub, sides) = (v(1.0, -0.42, -0.15), detail.pick([12, 7, 7]));
        mesh.rod(hub, hub + Vec3::x() * 0.24, 0.7, sides, SOOT);
        if detail == Detail::Middle {
            return;
        }
        for spoke in circle(Vec3::zeros(), Vec3::x(), 0.58, 8) {
            mesh.rod(hub + Vec3::x() * 0.32, hub + Vec3::x() * 0.24 + spoke, 0.06, 3, HIGHLIGHT);
        }
        mesh.extrude(&[(-0.5, -0.5), (0.05, 0.5), (0.45, 0.5), (0.55, -0.5)], [0.4, 0.52], TRIM);
        mesh.cuboid(v(1.05, -0.95, -1.95), v(0.3, 0.25, 0.05), STEEL);
        mesh.rod(v(0.55, 0.1, -0.3), v(0.62, 0.1, -0.3), 0.2, 8, BRASS);
    });
    if detail == Detail::Far {
        return;
    }
    gun.block(v(0.0, 0.0, -0.55), v(0.3, 0.3, 0.4), 0.08, STEEL);
    if detail == Detail::Middle {
        return;
    }
    gun.both_sides(|mesh| mesh.rod(v(0.15, 0.4, -0.3), v(0.15, 0.4, 1.1), 0.11, 6, HIGHLIGHT));
    turret.rod(v(-1.0, -0.42, -0.15), v(1.0, -0.42, -0.15), 0.14, 5, SOOT);
    hull.block(v(-0.75, 0.3, -2.3), v(0.45, 0.35, 0.3), 0.04, WOOD);
    for x in [0.3, 0.65, 1.0] {
        hull.lathe(v(x, 0.0, -2.3), Vec3::y(), &[(-0.2, 0.15), (0.65, 0.15), (1.05, 0.0)], 6, BRASS);
    }
}

/// A concrete post with a marksman's slit, and over it a great lamp on a mast.
pub fn searchlight(Design { hull, turret, gun, .. }: &mut Design, gun_length: f32, detail: Detail) {
    let level = |y, half: f32| (y, half, [-half, half], [0.4 * half; 2]);
    armour(hull, &[level(-0.7, 1.6), level(1.8, 1.1)], detail);
    turret.lathe(Vec3::zeros(), Vec3::y(), &[(0.0, 0.85), (0.85, 0.95)], detail.pick([10, 6, 4]), PLATE);
    gun.lathe(Vec3::zeros(), Vec3::z(), &[(0.3, 0.11), (gun_length, 0.06)], detail.pick([6, 4, 3]), PLATE);
    let sides = detail.pick([14, 8, 5]);
    turret.lathe(LENS, Vec3::z(), &[(-1.25, 0.5), (-0.05, 0.9)], sides, PLATE);
    turret.disc(LENS + Vec3::z() * 0.08, Vec3::z(), 0.76, sides, LAMP);
    if detail == Detail::Far {
        return turret.band(&hoop(0.8, 0.5, 3), &hoop(2.3, 0.25, 3), STEEL);
    }
    turret.lathe(Vec3::zeros(), Vec3::y(), &[(0.85, 1.2), (1.1, 0.5)], detail.pick([10, 6, 6]), TRIM);
    turret.cuboid(v(0.0, 0.42, 0.72), v(0.5, 0.14, 0.22), SOOT);
    turret.both_sides(|mesh| {
        for z in [-0.5, 0.5] {
            mesh.rod(v(0.55, 0.95, z), v(0.85, LENS.y, 0.0), 0.08, detail.pick([4, 3, 3]), STEEL);
        }
    });
    hull.cuboid(v(0.0, 0.5, -1.35), v(0.4, 0.8, 0.2), SOOT);
    if detail == Detail::Middle {
        return;
    }
    turret.lathe(LENS, Vec3::z(), &[(-0.2, 0.97), (0.02, 0.97)], sides, SOOT);
    turret.rod(v(-1.0, LENS.y, 0.0), v(1.0, LENS.y, 0.0), 0.16, 6, SOOT);
    for z in [-0.4, 0.4] {
        turret.both_sides(|mesh| mesh.rod(v(0.55, 1.0, z), v(-0.68, 1.9, z * 0.6), 0.04, 3, STEEL));
    }
    for side in 0..4_u8 {
        hull.turned(f32::from(side) * FRAC_PI_2, |mesh| hazard_bar(mesh, v(0.0, 1.6, 1.15), v(0.62, 0.14, 0.05)));
    }
    sandbags(hull, 1.75, 1.7, 2, detail);
}

/// A blockhouse with lit windows under a tented roof, a long pennant and a wireless mast.
pub fn headquarters(Design { hull, turret, .. }: &mut Design, _: f32, detail: Detail) {
    armour(hull, &[(-0.7, 1.95, [-1.75, 1.55], [0.15, 0.15]), (2.3, 1.85, [-1.65, 1.45], [0.15, 0.15])], detail);
    turret.loft(&[rectangle(1.1, 2.2, [-2.0, 1.8]), rectangle(2.3, 0.9, [-0.15, -0.05])], PLATE);
    let top = v(0.0, 4.9, -0.1);
    turret.rod(v(0.0, 2.2, -0.1), top, 0.06, detail.pick([5, 3, 3]), MARKING);
    let folds = detail.pick([6_u8, 3, 1]);
    let hoist = |fold: u8| {
        let along = f32::from(fold) / f32::from(folds);
        top + v(2.4 * along, -0.2 * along * along, 0.2 * (along * 7.0).sin())
    };
    for fold in 0..folds {
        let [from, to] = [fold, fold + 1].map(|edge| {
            let half_height = 0.7 * (1.0 - f32::from(edge) / f32::from(folds));
            [0.7 - half_height, 0.7 + half_height].map(|drop| hoist(edge) - Vec3::y() * drop)
        });
        turret.sheet(&[from[0], to[0], to[1], from[1]], if fold == 1 { HAZARD } else { HIGHLIGHT });
    }
    if detail == Detail::Far {
        return;
    }
    hull.cuboid(v(0.0, 0.7, 1.5), v(0.45, 1.0, 0.12), DARK_WOOD);
    hull.both_sides(|mesh| {
        let windows = [(1.15, 1.58, 0.0), (0.9, 1.78, TAU / 2.0), (0.75, 1.98, FRAC_PI_2), (-0.65, 1.98, FRAC_PI_2)];
        for (along, out, turn) in windows {
            mesh.turned(turn, |mesh| {
                mesh.panel(
                    v(along, 1.55, out + 0.03),
                    Vec3::x() * 0.36,
                    Vec3::y() * 0.24,
                    Paint::hex(0xffd884).glowing(),
                );
                if detail == Detail::Near {
                    mesh.cuboid(v(along, 1.55, out - 0.1), v(0.46, 0.33, 0.1), SOOT);
                }
            });
        }
    });
    hull.rod(v(-2.05, 0.0, -1.5), v(-2.05, 5.4, -1.5), 0.07, 3, STEEL);
    if detail == Detail::Middle {
        return;
    }
    for (y, half) in [(4.2, 0.7), (4.7, 0.55), (5.2, 0.4)] {
        hull.cuboid(v(-2.05, y, -1.5), v(0.025, 0.025, half), STEEL);
    }
    for turn in [0.95, -0.95] {
        hull.turned(turn, |mesh| sandbags(mesh, 2.45, 0.5, 3, detail));
    }
    hull.panel(v(0.0, 1.3, 1.64), Vec3::x() * 0.22, Vec3::y() * 0.16, GLASS);
    hull.lathe(v(0.0, 2.0, 1.45), Vec3::z(), &[(0.0, 0.26), (0.14, 0.22)], 5, BRASS);
    hull.block(v(0.9, 0.25, -2.05), v(0.5, 0.45, 0.3), 0.04, WOOD);
    drum(hull, v(-0.2, 0.0, -2.1), TRIM);
}
