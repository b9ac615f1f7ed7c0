//! The enemies on wheels.

use tanks_rules::Vec3;

use super::Design;
use super::fittings::*;
use crate::models::mesh::v;
use crate::models::paint::{CANVAS, DANGER, GLASS, SOOT, STEEL, WOOD};
use crate::models::{Detail, Mesh};

/// A dart on four fat wheels, with a racing stripe, a thin twin gun and a spare wheel.
pub fn armoured_car(Design { hull, turret, gun, .. }: &mut Design, gun_length: f32, detail: Detail) {
    let body = [
        (0.35, 0.42, [-1.2, 1.2], [0.1, 0.2]),
        (0.78, 0.72, [-1.55, 1.8], [0.3, 0.52]),
        (1.17, 0.5, [-1.15, 0.65], [0.15, 0.2]),
    ];
    armour(hull, &body, detail);
    turret.lathe(Vec3::zeros(), Vec3::y(), &[(0.0, 0.5), (0.42, 0.36)], detail.pick([6, 6, 4]), PLATE);
    gun.both_sides(|mesh| mesh.rod(v(0.1, 0.0, -0.1), v(0.1, 0.0, gun_length), 0.04, detail.pick([5, 3, 3]), PLATE));
    if detail == Detail::Far {
        return;
    }
    hull.stripe(Vec3::x(), [-0.16, 0.16], SOOT);
    hull.both_sides(|mesh| {
        for z in [-0.98, 0.98] {
            let wing = [(z - 0.6, 0.88), (z - 0.32, 1.16), (z + 0.32, 1.16), (z + 0.6, 0.88), (z, 1.08)];
            mesh.extrude(&[wing[0], wing[1], wing[4]], [0.55, 1.14], HIGHLIGHT);
            mesh.extrude(&[wing[1], wing[2], wing[4]], [0.55, 1.14], HIGHLIGHT);
            if detail == Detail::Near {
                mesh.extrude(&[wing[2], wing[3], wing[4]], [0.55, 1.14], HIGHLIGHT);
            }
        }
    });
    hull.lathe(v(0.0, 1.0, -1.35), v(0.0, 0.65, -0.76), &[(0.0, 0.42), (0.24, 0.42)], detail.pick([10, 5, 5]), SOOT);
    if detail == Detail::Middle {
        return;
    }
    hull.lathe(v(0.0, 1.0, -1.35), v(0.0, 0.65, -0.76), &[(0.2, 0.24), (0.3, 0.14)], 8, HIGHLIGHT);
    lamps(hull, v(0.36, 0.98, 1.45), v(0.85, 0.95, -1.56));
    hull.both_sides(|mesh| {
        mesh.panel(v(0.3, 1.13, 0.8), Vec3::x() * 0.12, v(0.0, 0.03, -0.07), GLASS);
        exhaust(mesh, v(0.68, 0.6, 0.3), v(0.78, 0.62, -0.38), 0.06);
        mesh.rod(v(0.0, 0.62, 1.9), v(0.6, 0.62, 1.75), 0.05, 4, STEEL);
    });
    gun.block(v(0.0, 0.0, 0.12), v(0.22, 0.13, 0.2), 0.04, TRIM);
    gun.both_sides(|mesh| mesh.lathe(v(0.1, 0.0, gun_length), Vec3::z(), &[(-0.2, 0.04), (0.0, 0.08)], 6, TRIM));
    turret.at(v(0.0, 0.42, -0.3), Vec3::x() * -1.2, |mesh| hatch(mesh, Vec3::z() * 0.25, 0.27));
    turret.blob(v(0.0, 0.54, 0.0), Vec3::repeat(0.17), 0.0, false, CANVAS);
    turret.cuboid(v(0.0, 0.57, 0.13), v(0.13, 0.04, 0.04), GLASS);
}

/// A bonnet, a glazed cab and a flat bed.
pub fn lorry(hull: &mut Mesh, detail: Detail) {
    hull.cuboid(v(0.0, 1.12, -0.75), v(1.02, 0.12, 1.35), TRIM);
    let cab = [(0.7, 0.7), (0.7, 1.78), (1.3, 1.78), (1.55, 1.3), (1.55, 0.7)];
    hull.extrude(&cab, [-0.88, 0.88], PLATE);
    hull.block(v(0.0, 0.98, 1.9), v(0.58, 0.32, 0.42), 0.12, PLATE);
    if detail == Detail::Far {
        return;
    }
    hull.cuboid(v(0.0, 0.72, 0.0), v(0.55, 0.3, 2.0), SOOT);
    hull.both_sides(|mesh| {
        mesh.panel(v(0.42, 1.55, 1.45), Vec3::x() * 0.36, v(0.0, 0.18, -0.094), GLASS);
        mesh.panel(v(0.9, 1.5, 1.05), -Vec3::z() * 0.22, Vec3::y() * 0.17, GLASS);
        mesh.extrude(&[(1.0, 0.95), (1.2, 1.12), (1.9, 1.12), (2.15, 0.85)], [0.55, 1.15], HIGHLIGHT);
    });
    if detail == Detail::Middle {
        return;
    }
    lamps(hull, v(0.8, 1.24, 2.05), v(0.8, 1.1, -2.1));
    hull.at(v(0.0, 0.98, 2.32), Vec3::x() * 1.57, |mesh| grille(mesh, Vec3::zeros(), 0.42, 4));
    hull.cuboid(v(0.0, 0.6, 2.36), v(1.05, 0.08, 0.07), STEEL);
    hull.both_sides(|mesh| mesh.block(v(0.85, 0.75, 0.35), v(0.2, 0.2, 0.28), 0.04, WOOD));
    exhaust(hull, v(0.95, 0.9, 0.62), v(0.95, 2.1, 0.62), 0.06);
}

/// A lorry with a rack of red-nosed rockets on its bed.
pub fn rocket_truck(Design { hull, turret, gun, .. }: &mut Design, gun_length: f32, detail: Detail) {
    lorry(hull, detail);
    turret.lathe(Vec3::zeros(), Vec3::y(), &[(-0.1, 0.6), (0.4, 0.35)], detail.pick([8, 6, 3]), TRIM);
    let nose = gun_length - 0.42;
    if detail != Detail::Near {
        gun.cuboid(v(0.0, 0.3, (nose - 1.0) / 2.0), v(0.85, 0.38, (nose + 1.0) / 2.0), MARKING);
        gun.loft(&[-0.85, 0.85].map(|x| vec![v(x, -0.08, nose), v(x, 0.68, nose), v(x, 0.3, gun_length)]), DANGER);
    }
    if detail == Detail::Far {
        return;
    }
    turret.both_sides(|mesh| mesh.extrude(&[(-0.7, 0.0), (-0.2, 0.8), (0.2, 0.8), (0.5, 0.0)], [0.88, 0.98], PLATE));
    if detail == Detail::Middle {
        return;
    }
    let rocket = |mesh: &mut Mesh, tail: Vec3| {
        mesh.lathe(tail, Vec3::z(), &[(-1.05, 0.12), (-0.9, 0.17), (nose, 0.17)], 6, MARKING);
        mesh.lathe(tail, Vec3::z(), &[(nose, 0.19), (nose + 0.18, 0.16), (gun_length, 0.0)], 6, DANGER);
    };
    gun.both_sides(|mesh| {
        [(0.21, 0.1), (0.63, 0.1), (0.21, 0.5), (0.63, 0.5)].into_iter().for_each(|(x, y)| rocket(mesh, v(x, y, 0.0)))
    });
    for z in [-0.6, 0.6] {
        gun.cuboid(v(0.0, 0.3, z), v(0.86, 0.42, 0.09), PLATE);
    }
}
