//! The armoured train: an engine with a boar's face, and its wagons.

use tanks_rules::Vec3;

use super::super::Design;
use super::*;
use crate::models::paint::{CANVAS, HAZARD, LAMP, WOOD};

pub const CHIMNEY: [Vec3; 1] = [v(0.0, 5.9, 2.6)];

pub fn locomotive(Design { hull, turret, gun, .. }: &mut Design, gun_length: f32, detail: Detail) {
    let (axis, sides) = (v(0.0, 3.0, 0.0), detail.pick([12, 8, 4]));
    hull.lathe(axis, Vec3::z(), &[(-2.0, 1.5), (3.4, 1.5), (4.7, 0.85), (5.2, 0.7)], sides, PLATE);
    armour(hull, &[(1.5, 2.0, [-5.5, -1.7], [0.3, 0.2]), (4.5, 1.7, [-5.2, -2.0], [0.4, 0.4])], detail);
    turret.lathe(Vec3::zeros(), Vec3::y(), &[(0.0, 1.25), (0.9, 0.95)], detail.pick([10, 6, 4]), PLATE);
    battery(gun, 2, 0.6, gun_length, 0.13, detail);
    if detail == Detail::Far {
        return;
    }
    let stack = [(0.0, 0.5), (0.9, 0.5), (1.4, 0.9), (1.7, 0.8)];
    hull.lathe(v(0.0, 4.2, 2.6), Vec3::y(), &stack, detail.pick([10, 5, 5]), IRON);
    hull.cuboid(v(0.0, 1.25, -0.3), v(1.2, 0.6, 5.0), IRON);
    hull.both_sides(|mesh| [-3.6, -1.45, 0.7].into_iter().for_each(|z| rail_wheel(mesh, 1.65, z, 1.0, detail)));
    let mut plough = Mesh::default();
    let blade = |y, nose: f32, half: f32| {
        vec![v(half, y, 3.4), v(half, y, 4.3), v(0.0, y, nose), v(-half, y, 4.3), v(-half, y, 3.4)]
    };
    plough.loft(&[blade(0.2, 6.3, 2.1), blade(2.0, 5.0, 1.7)], HAZARD);
    if detail == Detail::Middle {
        return hull.add(&plough);
    }

    for x in [-1.6, -0.7, 0.2, 1.1] {
        plough.stripe(Vec3::x(), [x, x + 0.45], SOOT);
    }
    hull.add(&plough);
    hull.lathe(axis, Vec3::z(), &[(5.1, 0.78), (5.45, 0.78)], 12, BRASS);
    for z in [-1.0, 0.9, 3.2] {
        hull.lathe(axis, Vec3::z(), &[(z, 1.58), (z + 0.25, 1.58)], 12, BRASS);
    }
    hull.disc(v(0.0, 5.93, 2.6), Vec3::y(), 0.62, 10, FURNACE);
    hull.lathe(v(0.0, 4.3, 0.1), Vec3::y(), &[(0.0, 0.65), (0.6, 0.6), (0.9, 0.2)], 8, BRASS);
    hull.lathe(v(0.0, 4.5, 3.9), Vec3::z(), &[(-0.7, 0.25), (0.0, 0.45)], 8, IRON);
    hull.disc(v(0.0, 4.5, 3.93), Vec3::z(), 0.38, 8, LAMP);
    hull.both_sides(|mesh| {
        // Nostrils, eyes and tusks.
        mesh.disc(v(0.28, 3.0, 5.5), Vec3::z(), 0.19, 6, FURNACE);
        mesh.at(v(0.86, 3.82, 4.1), v(-0.35, 0.6, 0.45), |eye| eye.cuboid(Vec3::zeros(), v(0.42, 0.13, 0.2), EYE));
        mesh.lathe(v(0.9, 2.1, 4.3), v(0.45, 0.1, 1.0), &[(0.0, 0.36), (1.3, 0.27)], 6, MARKING);
        mesh.lathe(v(1.44, 2.15, 5.5), v(0.2, 1.0, 0.45), &[(0.0, 0.3), (1.6, 0.0)], 6, MARKING);
        mesh.extrude(&[(1.6, 2.2), (3.9, 2.2), (3.5, 4.1), (2.4, 4.4)], [1.7, 1.82], TRIM);
        mesh.cuboid(v(1.55, 2.25, 0.9), v(0.45, 0.08, 2.7), DANGER);
        mesh.lathe(v(1.55, 1.2, 2.0), Vec3::z(), &[(0.0, 0.55), (1.5, 0.55)], 8, BRASS);
        mesh.rod(v(1.9, 1.1, -3.6), v(1.9, 1.15, 2.1), 0.1, 4, STEEL.shade(1.4));
        mesh.rod(v(1.45, 3.5, -1.8), v(1.45, 3.5, 1.8), 0.07, 4, BRASS);
        for z in [-4.4, -3.0] {
            mesh.cuboid(v(1.76, 3.7, z), v(0.1, 0.16, 0.5), FURNACE);
        }
        rivets(mesh, v(1.93, 2.5, -5.0), v(1.93, 2.5, -2.2), 7, Vec3::x());
        mesh.cuboid(v(0.7, 3.3, -5.3), v(0.4, 0.3, 0.1), FURNACE);
    });
    cupola(turret, v(0.0, 0.9, -0.2), 0.45, detail);
    banner(hull, v(1.4, 4.4, -5.0), 2.4, 1.2);
}

/// What every wagon stands on: 8 m long, with an armoured body up to `height`.
fn wagon(hull: &mut Mesh, height: f32, detail: Detail) {
    let body = [
        (1.15, 1.9, [-3.9, 3.9], [0.4, 0.4]),
        (1.7, 1.95, [-3.95, 3.95], [0.4, 0.4]),
        (height, 1.55, [-3.5, 3.5], [0.5, 0.5]),
    ];
    armour(hull, &body, detail);
    if detail == Detail::Far {
        return;
    }
    hull.cuboid(v(0.0, 0.9, 0.0), v(1.1, 0.35, 3.6), IRON);
    hull.cuboid(v(0.0, 1.2, 0.0), v(0.22, 0.16, 4.6), IRON);
    hull.both_sides(|mesh| [-2.9, -1.7, 1.7, 2.9].into_iter().for_each(|z| rail_wheel(mesh, 1.55, z, 0.55, detail)));
    if detail == Detail::Middle {
        return;
    }
    hull.stripe(Vec3::y(), [1.3, 1.55], DANGER);
    hull.both_sides(|mesh| {
        rivets(mesh, v(1.9, 1.9, -3.2), v(1.9, 1.9, 3.2), 11, Vec3::x());
        mesh.cuboid(v(1.5, 0.8, 0.0), v(0.3, 0.32, 0.8), TRIM);
        for way in [-1.0, 1.0] {
            mesh.lathe(v(1.1, 1.35, way * 3.8), Vec3::z() * way, &[(0.0, 0.12), (0.4, 0.12), (0.45, 0.3)], 6, STEEL);
        }
        mesh.cuboid(v(1.2, 1.9, -3.85), v(0.16, 0.12, 0.1), EYE);
    });
}

pub fn gun_wagon(Design { hull, turret, gun, .. }: &mut Design, gun_length: f32, detail: Detail) {
    wagon(hull, 2.9, detail);
    armour(turret, &[(0.0, 1.4, [-1.7, 1.5], [0.6, 0.7]), (1.2, 1.05, [-1.4, 0.9], [0.45, 0.5])], detail);
    battery(gun, 2, 0.8, gun_length, 0.15, detail);
    if detail != Detail::Near {
        return;
    }
    turret.stripe(Vec3::y(), [0.75, 0.95], MARKING);
    cupola(turret, v(0.4, 1.2, -0.5), 0.4, detail);
    aerial(turret, v(-0.7, 1.2, -1.0), 1.6, DANGER);
    hull.both_sides(|mesh| {
        [-2.2, 0.0, 2.2].into_iter().for_each(|z| mesh.cuboid(v(1.68, 2.45, z), v(0.1, 0.09, 0.45), FURNACE));
    });
    hatch(hull, v(0.0, 2.9, 2.7), 0.5);
    grille(hull, v(0.0, 2.9, -2.7), 0.9, 7);
}

pub fn rocket_wagon(Design { hull, turret, gun, .. }: &mut Design, gun_length: f32, detail: Detail) {
    wagon(hull, 2.3, detail);
    turret.lathe(Vec3::zeros(), Vec3::y(), &[(0.0, 1.3), (0.9, 0.7)], detail.pick([10, 6, 4]), PLATE);
    rocket_rack(gun, gun_length, [1.4, 0.7], [4, 2], detail);
    if detail != Detail::Near {
        return;
    }
    turret.both_sides(|mesh| mesh.extrude(&[(-0.9, 0.0), (-0.35, 1.7), (0.35, 1.7), (0.9, 0.0)], [1.42, 1.6], PLATE));
    hull.both_sides(|mesh| {
        mesh.block(v(0.7, 2.65, 2.8), v(0.5, 0.38, 0.5), 0.06, WOOD);
        mesh.lathe(v(0.6, 2.3, -2.9), Vec3::y(), &[(0.0, 0.42), (1.0, 0.42)], 8, DANGER);
    });
}

/// A railway gun, whose barrel is as long as its wagon.
pub fn cannon_wagon(Design { hull, turret, gun, .. }: &mut Design, gun_length: f32, detail: Detail) {
    wagon(hull, 2.3, detail);
    armour(turret, &[(0.0, 1.6, [-2.3, 1.7], [0.5, 0.6]), (2.0, 1.2, [-2.0, 0.4], [0.4, 0.3])], detail);
    barrel(gun, gun_length, 0.36, 2, detail);
    if detail != Detail::Near {
        return;
    }
    gun.stripe(Vec3::z(), [gun_length * 0.68, gun_length * 0.74], DANGER);
    gun.both_sides(|mesh| mesh.rod(v(0.5, 0.6, 0.0), v(0.5, 0.6, 2.4), 0.18, 6, BRASS));
    turret.stripe(Vec3::y(), [1.3, 1.55], MARKING);
    turret.both_sides(|mesh| mesh.lathe(v(1.3, 1.0, -0.3), Vec3::x(), &[(0.0, 0.7), (0.3, 0.55)], 10, BRASS));
    for shell in row(v(-0.9, 2.3, -3.0), v(0.9, 2.3, -3.0), 3) {
        hull.lathe(shell, Vec3::y(), &[(0.0, 0.32), (0.9, 0.32), (1.5, 0.0)], 6, BRASS);
    }
    roll(hull, v(0.0, 2.6, 3.0), 1.1, 0.32, CANVAS);
}
