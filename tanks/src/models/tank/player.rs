//! The player's tank. It is mostly seen from behind, so that is where its stowage is.

use tanks_rules::Vec3;

use super::Design;
use super::fittings::*;
use crate::models::mesh::v;
use crate::models::paint::{GLASS, SOOT, STEEL, WOOD};
use crate::models::{Detail, Paint};

pub const PENNANT: Paint = Paint::hex(0xffc233);
pub const FUEL_CAN: Paint = Paint::hex(0xd2552f);

pub fn player(Design { hull, turret, gun, tracks, .. }: &mut Design, gun_length: f32, detail: Detail) {
    let body = [
        (0.88, 1.22, [-1.66, 1.8], [0.1, 0.3]),
        (1.02, 1.24, [-1.7, 1.66], [0.1, 0.3]),
        (1.27, 1.04, [-1.56, 0.92], [0.12, 0.25]),
    ];
    armour(hull, &body, detail);
    tub(hull, tracks);
    let head = [
        (0.0, 0.66, [-0.66, 0.66], [0.25, 0.3]),
        (0.24, 0.92, [-1.05, 1.0], [0.22, 0.58]),
        (0.68, 0.72, [-0.95, 0.62], [0.2, 0.36]),
    ];
    armour(turret, &head, detail);
    turret.stripe(Vec3::x(), [-0.06, 0.06], MARKING);
    barrel(gun, gun_length, 0.105, 2, detail);
    if detail == Detail::Far {
        return;
    }
    skirts(hull, tracks, detail.pick([4, 1, 1]), 0.36);
    cupola(turret, v(-0.32, 0.68, -0.3), 0.27, detail);
    if detail == Detail::Middle {
        return;
    }

    mudguards(hull, tracks);
    lamps(hull, v(0.82, 1.15, 1.5), v(0.95, 1.08, -1.66));
    hull.both_sides(|mesh| {
        grille(mesh, v(0.46, 1.27, -1.24), 0.36, 4);
        exhaust(mesh, v(0.42, 0.66, -1.4), v(0.42, 0.7, -1.84), 0.1);
        mesh.cuboid(v(0.45, 0.72, 1.62), v(0.04, 0.07, 0.1), STEEL);
    });
    roll(hull, v(0.24, 1.08, -1.84), 0.44, 0.2, Paint::coat(1.2));
    hull.block(v(-0.52, 1.08, -1.78), v(0.17, 0.22, 0.1), 0.04, FUEL_CAN);
    hull.at(v(0.0, 1.16, 1.26), Vec3::x() * 0.3, |mesh| {
        mesh.block(Vec3::zeros(), v(0.3, 0.06, 0.2), 0.04, TRIM);
        mesh.panel(v(0.0, 0.03, 0.21), Vec3::x() * 0.2, Vec3::y() * 0.025, GLASS);
    });

    hatch(turret, v(0.34, 0.68, -0.3), 0.24);
    turret.block(v(0.36, 0.74, 0.26), v(0.13, 0.08, 0.12), 0.03, TRIM);
    turret.panel(v(0.36, 0.73, 0.385), Vec3::x() * 0.1, Vec3::y() * 0.04, GLASS);
    turret.rod(v(-0.32, 0.98, -0.3), v(-0.32, 1.0, 0.32), 0.03, 4, SOOT);
    turret.cuboid(v(-0.32, 0.96, -0.18), v(0.05, 0.06, 0.14), SOOT);
    turret.block(v(0.33, 0.42, -1.14), v(0.26, 0.17, 0.15), 0.03, WOOD);
    tarpaulin(turret, v(-0.3, 0.44, -1.14), 0.32);
    turret.cuboid(v(0.0, 0.26, -1.14), v(0.66, 0.025, 0.19), TRIM);
    turret.both_sides(|mesh| {
        for tube in 0..3 {
            let base = v(0.8, 0.42, 0.2 - 0.15 * f32::from(tube as u8));
            mesh.rod(base, base + v(0.17, 0.2, 0.1), 0.05, 5, TRIM);
        }
    });
    aerial(turret, v(0.56, 0.66, -0.78), 1.0, PENNANT);
}
