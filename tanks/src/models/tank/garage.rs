//! The tanks that the garage unlocks. Like the first, they carry a yellow pennant, and most detail at the back.

use tanks_rules::Vec3;

use super::Design;
use super::fittings::*;
use super::player::{FUEL_CAN, PENNANT};
use crate::models::mesh::v;
use crate::models::paint::{CANVAS, DANGER, DARK_WOOD, GLASS, HAZARD, SOOT, STEEL, WOOD};
use crate::models::{Detail, Mesh, Paint};

/// A low dart with racing stripes, a needle of a gun, and two turbines on its tail.
pub fn light_tank(Design { hull, turret, gun, tracks, .. }: &mut Design, gun_length: f32, detail: Detail) {
    let body = [
        (0.62, 1.08, [-1.5, 1.95], [0.12, 0.72]),
        (0.76, 1.1, [-1.54, 1.78], [0.12, 0.66]),
        (1.02, 0.78, [-1.4, 0.5], [0.12, 0.3]),
    ];
    armour(hull, &body, detail);
    let head = [
        (0.0, 0.46, [-0.46, 0.46], [0.18, 0.2]),
        (0.2, 0.66, [-1.05, 0.92], [0.3, 0.46]),
        (0.58, 0.42, [-0.9, 0.3], [0.16, 0.22]),
    ];
    armour(turret, &head, detail);
    for x in [-0.19, 0.06].into_iter().filter(|_| detail != Detail::Far) {
        hull.stripe(Vec3::x(), [x, x + 0.13], MARKING);
        turret.stripe(Vec3::x(), [x, x + 0.13], MARKING);
    }
    tub(hull, tracks);
    barrel(gun, gun_length, 0.068, 3, detail);
    if detail == Detail::Far {
        return;
    }
    let turbine = v(0.74, 1.08, -0.85);
    hull.both_sides(|mesh| {
        let casing = [(0.0, 0.17), (0.18, 0.25), (0.7, 0.25), (0.92, 0.17)];
        mesh.lathe(turbine, -Vec3::z(), &casing, detail.pick([10, 5, 5]), STEEL.shade(1.3));
    });
    if detail == Detail::Middle {
        return;
    }

    hull.both_sides(|mesh| {
        mesh.lathe(turbine, -Vec3::z(), &[(0.34, 0.262), (0.5, 0.262)], 10, PENNANT);
        mesh.lathe(turbine, -Vec3::z(), &[(0.88, 0.19), (1.0, 0.21)], 10, SOOT);
        mesh.disc(turbine - Vec3::z() * 1.01, -Vec3::z(), 0.14, 10, Paint::hex(0xff9a3c).glowing());
        mesh.disc(turbine + Vec3::z() * 0.01, Vec3::z(), 0.14, 10, SOOT);
        mesh.extrude(&[(-1.1, 1.28), (-1.62, 1.62), (-1.78, 1.62), (-1.56, 1.26)], [0.72, 0.76], HIGHLIGHT);
        mesh.extrude(&[(1.62, 0.62), (1.2, 0.78), (-0.2, 0.78), (-0.6, 0.5), (1.2, 0.5)], [1.11, 1.16], HIGHLIGHT);
    });
    lamps(hull, v(0.52, 0.88, 1.42), v(0.82, 0.7, -1.54));
    grille(hull, v(0.0, 1.02, -1.14), 0.36, 3);
    tarpaulin(hull, v(0.0, 0.8, -1.62), 0.42);
    hull.at(v(0.0, 0.97, 0.78), Vec3::x() * 0.2, |mesh| mesh.block(Vec3::zeros(), v(0.3, 0.07, 0.18), 0.06, GLASS));
    cupola(turret, v(0.0, 0.58, -0.42), 0.22, detail);
    turret.block(v(-0.56, 0.46, 0.1), v(0.1, 0.1, 0.2), 0.03, TRIM);
    turret.disc(v(-0.56, 0.46, 0.305), Vec3::z(), 0.07, 6, Paint::hex(0x7cf0ff).glowing());
    aerial(turret, v(0.32, 0.55, -0.82), 1.25, PENNANT);
}

/// A wedge of steel with a yellow lip, for the front of a hull that is `half_width` wide and ends at `nose`.
pub fn plough(mesh: &mut Mesh, half_width: f32, nose: f32, detail: Detail) {
    mesh.both_sides(|mesh| {
        mesh.at(v(0.0, 0.0, nose + 0.62), Vec3::y() * 0.34, |mesh| {
            let across = [-0.02, half_width * 1.12];
            mesh.extrude(&[(0.3, 0.1), (0.0, 0.6), (-0.2, 0.6), (-0.2, 0.2)], across, STEEL);
            if detail == Detail::Near {
                mesh.extrude(&[(0.0, 0.6), (0.04, 1.0), (-0.14, 1.0), (-0.2, 0.6)], across, STEEL.shade(1.25));
                hazard_bar(mesh, v(across[1] / 2.0, 1.1, -0.02), v(across[1] / 2.0, 0.11, 0.12));
            }
        });
        if detail == Detail::Near {
            mesh.rod(v(half_width * 0.4, 0.6, nose - 0.5), v(half_width * 0.45, 0.5, nose + 0.3), 0.1, 5, SOOT);
        }
    });
}

/// Broad and humped, with horns on its plough, a stub of a gun, and a log chained across its tail.
pub fn ram_tank(Design { hull, turret, gun, tracks, .. }: &mut Design, gun_length: f32, detail: Detail) {
    let body = [
        (0.96, 1.54, [-1.9, 1.85], [0.14, 0.3]),
        (1.16, 1.56, [-1.94, 1.75], [0.14, 0.3]),
        (1.44, 1.24, [-1.74, 0.95], [0.2, 0.36]),
    ];
    armour(hull, &body, detail);
    tub(hull, tracks);
    let head = [
        (0.0, 0.85, [-0.85, 0.85], [0.4, 0.4]),
        (0.2, 1.14, [-1.1, 1.15], [0.5, 0.62]),
        (0.5, 1.06, [-1.04, 1.0], [0.48, 0.58]),
        (0.76, 0.7, [-0.78, 0.55], [0.3, 0.36]),
    ];
    armour(turret, &head, detail);
    barrel(gun, gun_length, 0.175, 1, detail);
    if detail == Detail::Far {
        return;
    }
    turret.stripe(Vec3::x(), [-0.09, 0.09], MARKING);
    plough(hull, 1.56, 1.85, detail);
    skirts(hull, tracks, detail.pick([5, 1, 1]), 0.56);
    cupola(turret, v(-0.3, 0.76, -0.3), 0.27, detail);
    if detail == Detail::Middle {
        return;
    }

    hull.both_sides(|mesh| {
        let horn = [
            (v(1.35, 1.0, 1.85), 0.24),
            (v(1.78, 1.2, 1.95), 0.21),
            (v(1.98, 1.62, 2.15), 0.15),
            (v(1.9, 1.95, 2.5), 0.08),
            (v(1.72, 2.08, 2.85), 0.0),
        ];
        let ring = |place: usize| {
            let along = horn[(place + 1).min(horn.len() - 1)].0 - horn[place.saturating_sub(1)].0;
            crate::models::mesh::circle(horn[place].0, along, horn[place].1, 7)
        };
        mesh.loft(&(0..horn.len()).map(ring).collect::<Vec<_>>(), MARKING);
        grille(mesh, v(0.55, 1.44, -1.5), 0.4, 3);
        mesh.rod(v(1.3, 1.1, -1.72), v(1.3, 1.75, -1.8), 0.17, 8, SOOT.shade(1.6));
        exhaust(mesh, v(1.3, 1.7, -1.79), v(1.3, 2.0, -2.0), 0.13);
        mesh.rod(v(0.75, 0.98, -2.1), v(0.83, 0.98, -2.1), 0.235, 8, STEEL);
        mesh.cuboid(v(0.45, 0.6, -1.85), v(0.06, 0.1, 0.14), HAZARD);
        for z in [-1.3, -0.65, 0.0, 0.65, 1.3] {
            mesh.lathe(v(1.64, 0.82, z), Vec3::x(), &[(0.0, 0.1), (0.08, 0.06)], 5, STEEL);
        }
    });
    hull.rod(v(-1.35, 0.98, -2.1), v(1.35, 0.98, -2.1), 0.21, 8, DARK_WOOD);
    hull.both_sides(|mesh| mesh.disc(v(1.36, 0.98, -2.1), Vec3::x(), 0.17, 8, CANVAS));
    lamps(hull, v(0.85, 1.4, 1.42), v(0.85, 1.3, -1.88));
    gun.block(v(0.0, 0.0, 0.14), v(0.42, 0.3, 0.2), 0.1, PLATE);
    hatch(turret, v(0.34, 0.76, -0.25), 0.22);
    turret.block(v(0.0, 0.36, -1.16), v(0.46, 0.16, 0.13), 0.04, FUEL_CAN);
    turret.both_sides(|mesh| {
        for z in [-0.3, 0.0, 0.3] {
            mesh.block(v(1.13, 0.36, z), v(0.05, 0.15, 0.12), 0.02, SOOT.shade(1.6));
        }
    });
    aerial(turret, v(0.55, 0.66, -0.72), 1.0, PENNANT);
}

/// A long gun in a tall cab at the back, with its rounds in a rack behind and two spades to dig in.
pub fn howitzer(Design { hull, turret, gun, tracks, .. }: &mut Design, gun_length: f32, detail: Detail) {
    let body = [
        (0.8, 1.28, [-1.85, 1.98], [0.08, 0.14]),
        (0.94, 1.3, [-1.88, 1.92], [0.08, 0.14]),
        (1.17, 1.18, [-1.82, 1.2], [0.08, 0.2]),
    ];
    armour(hull, &body, detail);
    tub(hull, tracks);
    let cab = [
        (0.02, 1.02, [-1.15, 1.0], [0.1, 0.34]),
        (0.56, 1.04, [-1.2, 0.92], [0.1, 0.34]),
        (1.02, 0.82, [-1.1, 0.4], [0.1, 0.26]),
    ];
    armour(turret, &cab, detail);
    barrel(gun, gun_length, 0.135, 2, detail);
    if detail == Detail::Far {
        return;
    }
    turret.stripe(Vec3::y(), [0.62, 0.74], MARKING);
    cupola(turret, v(-0.4, 1.02, -0.55), 0.26, detail);
    hull.both_sides(|mesh| {
        mesh.extrude(&[(-1.9, 0.95), (-2.14, 0.9), (-2.32, 0.3), (-2.05, 0.42)], [0.32, 0.95], STEEL)
    });
    if detail == Detail::Middle {
        return;
    }

    mudguards(hull, tracks);
    lamps(hull, v(0.95, 1.06, 1.78), v(1.12, 1.0, -1.88));
    grille(hull, v(0.55, 1.17, 0.9), 0.4, 4);
    hatch(hull, v(-0.6, 1.17, 0.9), 0.24);
    exhaust(hull, v(1.24, 1.14, 1.0), v(1.3, 1.2, 0.1), 0.1);
    hull.both_sides(|mesh| mesh.rod(v(0.3, 1.0, 1.7), v(0.12, 1.42, 1.78), 0.04, 4, SOOT));
    hull.cuboid(v(0.0, 1.44, 1.78), v(0.2, 0.035, 0.06), HAZARD);
    gun.block(v(0.0, 0.0, 0.05), v(0.36, 0.36, 0.3), 0.12, PLATE);
    gun.both_sides(|mesh| {
        mesh.rod(v(0.15, 0.3, 0.0), v(0.15, 0.27, 0.85), 0.085, 6, HIGHLIGHT);
        mesh.rod(v(0.15, 0.27, 0.85), v(0.15, 0.25, 1.2), 0.04, 5, STEEL.shade(1.4));
    });
    hatch(turret, v(0.4, 1.02, -0.55), 0.24);
    turret.cuboid(v(0.0, 0.14, -1.36), v(0.74, 0.03, 0.18), TRIM);
    turret.cuboid(v(0.0, 0.4, -1.52), v(0.74, 0.03, 0.02), DARK_WOOD);
    for x in [-0.58, -0.29, 0.0, 0.29, 0.58] {
        turret.lathe(v(x, 0.17, -1.36), Vec3::y(), &[(0.0, 0.12), (0.4, 0.115)], 6, BRASS);
        turret.lathe(v(x, 0.57, -1.36), Vec3::y(), &[(0.0, 0.115), (0.14, 0.09), (0.28, 0.0)], 6, DANGER);
    }
    turret.both_sides(|mesh| {
        mesh.block(v(1.1, 0.32, -0.62), v(0.09, 0.17, 0.36), 0.03, WOOD);
        mesh.block(v(1.04, 0.3, 0.2), v(0.03, 0.22, 0.24), 0.02, TRIM);
    });
    aerial(turret, v(0.68, 1.0, -0.98), 0.9, PENNANT);
}
