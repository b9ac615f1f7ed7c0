//! The fortress: concrete under snow.

use std::f32::consts::{FRAC_PI_2, TAU};

use tanks_rules::Vec3;

use super::super::Design;
use super::*;
use crate::models::mesh::plan;
use crate::models::paint::{HAZARD, LAMP};

pub const VENTS: [Vec3; 2] = [v(4.3, 7.6, -4.3), v(-4.3, 7.6, 4.3)];
const SNOW: Paint = Paint::hex(0xf4f8ff);
const ICE: Paint = Paint::hex(0xbfe4f8);

fn square(y: f32, half: f32, cut: f32) -> Level {
    (y, half, [-half, half], [cut; 2])
}

/// The same on each of four sides.
fn all_round(mesh: &mut Mesh, parts: impl FnOnce(&mut Mesh)) {
    let side = Mesh::build(parts);
    (0..4_u8).for_each(|quarter| mesh.turned(f32::from(quarter) * FRAC_PI_2, |mesh| mesh.add(&side)));
}

/// Battlements with snow on them and icicles under them, along the +z edge of a roof.
fn parapet(mesh: &mut Mesh, y: f32, half: f32, reach: f32, merlons: u8) {
    let width = reach / f32::from(merlons) * 0.66;
    for place in row(v(-reach, y, half - 0.35), v(reach, y, half - 0.35), merlons) {
        mesh.cuboid(place + Vec3::y() * 0.3, v(width, 0.4, 0.35), HIGHLIGHT);
        mesh.block(place + Vec3::y() * 0.78, v(width + 0.05, 0.1, 0.4), 0.08, SNOW);
        mesh.lathe(place + v(0.3, -0.5, 0.35), -Vec3::y(), &[(0.0, 0.16), (0.9, 0.0)], 3, ICE);
    }
}

/// The plinth, and the drum that turns on it.
fn foundations(Design { hull, turret, gun, .. }: &mut Design, gun_length: f32, detail: Detail) {
    armour(hull, &[square(-1.0, 7.0, 1.6), square(1.3, 6.3, 1.8)], detail);
    turret.lathe(Vec3::zeros(), Vec3::y(), &[(0.0, 5.4), (2.0, 5.4)], detail.pick([20, 14, 5]), PLATE);
    barrel(gun, gun_length, 0.3, 2, detail);
    if detail == Detail::Far {
        return;
    }
    all_round(hull, |mesh| mesh.block(v(0.0, 0.3, 6.6), v(3.6, 0.4, 0.7), 0.35, SNOW));
    VENTS.into_iter().for_each(|top| exhaust(hull, v(top.x, 3.4, top.z), top, 0.5));
    if detail == Detail::Near {
        turret.stripe(Vec3::y(), [0.15, 0.4], HAZARD);
        for port in 1..16_u8 {
            turret.turned(f32::from(port) / 16.0 * TAU, |mesh| {
                mesh.lathe(v(0.0, 1.0, 5.2), Vec3::z(), &[(0.0, 0.45), (0.6, 0.34)], 6, IRON);
                mesh.disc(v(0.0, 1.0, 5.83), Vec3::z(), 0.24, 6, FURNACE);
            });
        }
    }
}

pub fn keep(design: &mut Design, gun_length: f32, detail: Detail) {
    foundations(design, gun_length, detail);
    let hull = &mut design.hull;
    armour(hull, &[square(3.3, 5.7, 1.7), square(4.2, 6.5, 1.6), square(5.9, 6.4, 1.6)], detail);
    hull.lathe(Vec3::zeros(), Vec3::y(), &[(5.8, 4.0), (8.0, 3.2)], detail.pick([16, 10, 4]), TRIM);
    if detail != Detail::Near {
        return;
    }
    hull.loft(&[plan(5.8, 5.7, [-5.7, 5.7], [1.5; 2]), plan(6.1, 5.3, [-5.3, 5.3], [1.5; 2])], SNOW);
    all_round(hull, |mesh| {
        parapet(mesh, 5.9, 6.5, 4.2, 5);
        [-3.4, -2.0, 2.0, 3.4].into_iter().for_each(|x| mesh.cuboid(v(x, 4.8, 6.45), v(0.4, 0.14, 0.12), LAMP));
        mesh.cuboid(v(0.0, 4.7, 6.55), v(0.95, 1.15, 0.1), DANGER);
        mesh.lathe(v(0.0, 4.8, 6.6), Vec3::z(), &[(0.0, 0.7), (0.25, 0.0)], 4, SOOT);
    });
    banner(hull, v(5.0, 5.9, 5.0), 4.5, 1.9);
    banner(hull, v(-5.0, 5.9, -5.0), 4.5, 1.9);
}

/// The keep with its roof blown off: bare ribs round a furnace.
pub fn open_keep(design: &mut Design, gun_length: f32, detail: Detail) {
    foundations(design, gun_length, detail);
    let hull = &mut design.hull;
    hull.blob(v(0.0, 5.2, 0.0), Vec3::repeat(3.0), 0.06, detail != Detail::Far, FURNACE);
    if detail != Detail::Near {
        return;
    }
    hull.lathe(v(0.0, 3.3, 0.0), Vec3::y(), &[(0.0, 5.6), (0.5, 5.0)], 12, IRON);
    for rib in 0..8_u8 {
        hull.turned(f32::from(rib) / 8.0 * TAU + 0.39, |mesh| {
            let stump = 4.6 + 0.55 * f32::from(rib % 3);
            mesh.extrude(&[(4.6, 3.3), (6.2, 3.3), (6.3, stump - 0.5), (5.2, stump)], [-1.1, 1.1], PLATE);
            mesh.rod(v(0.0, 3.6, 3.9), v(0.0, 6.6, 3.2), 0.22, 4, IRON);
            mesh.rod(v(0.0, 6.6, 3.2), v(0.0, 8.5, 0.8), 0.2, 4, IRON);
        });
    }
    hull.lathe(v(0.0, 8.2, 0.0), Vec3::y(), &[(0.0, 1.2), (0.5, 0.9), (1.6, 0.0)], 8, BRASS);
}

/// A tower with a gun on its roof.
pub fn bastion(Design { hull, turret, gun, .. }: &mut Design, gun_length: f32, detail: Detail) {
    armour(
        hull,
        &[square(-1.0, 3.3, 0.9), square(3.0, 2.5, 0.7), square(3.4, 3.0, 0.7), square(4.0, 3.0, 0.7)],
        detail,
    );
    turret.lathe(Vec3::zeros(), Vec3::y(), &[(0.0, 1.8), (1.5, 1.7), (2.2, 0.9)], detail.pick([12, 12, 4]), PLATE);
    battery(gun, 2, 0.9, gun_length, 0.17, detail);
    if detail == Detail::Far {
        return;
    }
    turret.lathe(Vec3::y() * 2.15, Vec3::y(), &[(0.0, 1.0), (0.25, 0.5)], 8, SNOW);
    all_round(hull, |mesh| mesh.block(v(0.0, 0.15, 3.1), v(2.0, 0.35, 0.5), 0.3, SNOW));
    if detail == Detail::Near {
        turret.stripe(Vec3::y(), [1.3, 1.55], MARKING);
        all_round(hull, |mesh| {
            parapet(mesh, 3.8, 3.05, 1.9, 3);
            mesh.cuboid(v(0.0, 2.2, 2.62), v(0.9, 0.13, 0.15), FURNACE);
            hazard_bar(mesh, v(0.0, 1.2, 2.85), v(1.7, 0.2, 0.1));
        });
        aerial(turret, v(0.6, 2.1, -0.6), 2.2, DANGER);
    }
}

/// A gun on a trolley, with a snowplough at each end.
pub fn trolley(Design { hull, turret, gun, .. }: &mut Design, gun_length: f32, detail: Detail) {
    armour(hull, &[(0.9, 1.7, [-2.2, 2.2], [0.3, 0.3]), (1.9, 1.35, [-1.7, 1.7], [0.4, 0.4])], detail);
    turret.lathe(Vec3::zeros(), Vec3::y(), &[(0.0, 1.25), (0.8, 1.15), (1.5, 0.4)], detail.pick([10, 8, 3]), PLATE);
    barrel(gun, gun_length, 0.17, 2, detail);
    if detail == Detail::Far {
        return;
    }
    hull.both_sides(|mesh| [-1.2, 0.0, 1.2].into_iter().for_each(|z| rail_wheel(mesh, 1.5, z, 0.52, detail)));
    for way in [-1.0, 1.0] {
        let blade = |y, nose: f32| vec![v(1.7, y, way * 1.9), v(0.0, y, way * nose), v(-1.7, y, way * 1.9)];
        hull.loft(&[blade(0.15, 3.3), blade(1.5, 2.5)], HAZARD);
    }
    if detail == Detail::Near {
        turret.stripe(Vec3::y(), [0.75, 0.95], MARKING);
        turret.lathe(Vec3::y() * 1.5, Vec3::y(), &[(0.0, 0.28), (0.4, 0.2)], 6, EYE);
        hull.both_sides(|mesh| rivets(mesh, v(1.55, 1.4, -1.4), v(1.55, 1.4, 1.4), 6, Vec3::x()));
    }
}

/// A siege mortar in a steel dome.
pub fn great_mortar(Design { hull, turret, gun, .. }: &mut Design, gun_length: f32, detail: Detail) {
    let sides = detail.pick([16, 10, 4]);
    hull.lathe(Vec3::zeros(), Vec3::y(), &[(0.0, 3.3), (0.7, 3.1)], sides, PLATE);
    let dome: &[_] = if detail == Detail::Far {
        &[(0.0, 2.9), (3.0, 1.4)]
    } else {
        &[(0.0, 2.9), (1.4, 2.75), (2.5, 2.0), (3.1, 0.8)]
    };
    turret.lathe(Vec3::zeros(), Vec3::y(), dome, sides, PLATE);
    barrel(gun, gun_length, 0.62, 1, detail);
    if detail == Detail::Near {
        hull.stripe(Vec3::y(), [0.25, 0.5], HAZARD);
        turret.stripe(Vec3::y(), [1.0, 1.3], MARKING);
        turret.both_sides(|mesh| mesh.lathe(v(2.2, 1.5, 0.3), Vec3::x(), &[(0.0, 1.0), (0.8, 0.8)], 10, BRASS));
        gun.disc(Vec3::z() * (gun_length + 0.02), Vec3::z(), 0.4, 8, FURNACE);
    }
}
