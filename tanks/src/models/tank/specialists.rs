//! The enemies whose tool matters more than their gun. Each wears it large, so that its outline says what it does.

use std::f32::consts::FRAC_PI_2;

use tanks_rules::Vec3;

use super::Design;
use super::fittings::*;
use crate::models::mesh::{Motion, plan, v};
use crate::models::paint::{CANVAS, DANGER, GLASS, HAZARD, LAMP, SOOT, STEEL, WHITE, WOOD};
use crate::models::{Detail, Mesh, Paint, props};

/// Where a repair tank's beam starts, in its turret's space.
pub const CRANE_TIP: Vec3 = v(0.0, 1.85, 1.25);
const MEDIC: Paint = Paint::hex(0x2fc860);

/// A low wedge behind a huge spiked roller, with two boosters on its back.
pub fn rammer(Design { hull, turret, gun, tracks, .. }: &mut Design, gun_length: f32, detail: Detail) {
    let body = [(0.78, 1.3, [-1.8, 1.3], [0.15, 0.3]), (1.2, 0.95, [-1.65, 0.0], [0.15, 0.3])];
    armour(hull, &body, detail);
    tub(hull, tracks);
    armour(turret, &[(0.0, 0.6, [-0.6, 0.7], [0.2, 0.35]), (0.5, 0.4, [-0.5, 0.2], [0.12, 0.2])], detail);
    gun.lathe(Vec3::zeros(), Vec3::z(), &[(0.0, 0.16), (gun_length, 0.0)], detail.pick([6, 4, 3]), STEEL);
    let (hub, radius, sides) = (v(0.0, 0.8, 1.75), 0.62, detail.pick([10, 6, 4]));
    hull.moving(Motion::Wheel { hub, radius }, |mesh| {
        mesh.rod(hub - Vec3::x() * 1.3, hub + Vec3::x() * 1.3, radius, sides, HAZARD);
        for x in [-0.8, 0.0, 0.8].into_iter().filter(|_| detail == Detail::Near) {
            mesh.stripe(Vec3::x(), [x - 0.2, x + 0.2], SOOT);
        }
        for spike in 0..detail.pick([21_u8, 9, 0]) {
            let (sin, cos) = (f32::from(spike) * 2.4).sin_cos();
            let x = (f32::from(spike % 7) - 3.0) * 0.38;
            mesh.lathe(
                hub + Vec3::x() * x,
                v(0.0, sin, cos),
                &[(0.5, 0.17), (1.05, 0.0)],
                detail.pick([4, 3, 3]),
                WHITE,
            );
        }
    });
    hull.both_sides(|mesh| {
        let nozzle = [(-1.1, 0.0), (-0.7, 0.3), (0.35, 0.3), (0.45, 0.2), (0.8, 0.36)];
        let profile = if detail == Detail::Near { &nozzle[..] } else { &[(-0.9, 0.2), (0.8, 0.36)] };
        mesh.lathe(v(0.92, 1.42, -1.3), v(0.0, 0.16, -1.0), profile, detail.pick([8, 5, 3]), DANGER);
    });
    if detail == Detail::Far {
        return;
    }
    hull.both_sides(|mesh| {
        mesh.extrude(&[(0.2, 0.75), (0.2, 1.1), (1.85, 1.05), (2.0, 0.8), (1.85, 0.55)], [1.32, 1.48], HIGHLIGHT);
        mesh.disc(v(0.92, 1.55, -2.115), v(0.0, 0.16, -1.0), 0.28, 8, SOOT);
    });
    if detail == Detail::Middle {
        return;
    }
    turret.both_sides(|mesh| {
        mesh.panel(v(0.2, 0.36, 0.36), v(0.11, 0.035, -0.04), v(0.0, 0.04, -0.04), DANGER.glowing());
        mesh.lathe(v(0.4, 0.3, -0.1), v(1.0, 0.35, 0.1), &[(0.0, 0.16), (0.45, 0.11)], 5, MARKING);
        mesh.lathe(v(0.82, 0.42, -0.06), v(0.2, 0.8, 0.6), &[(0.0, 0.12), (0.6, 0.0)], 5, MARKING);
    });
    hull.at(v(0.0, 1.02, 0.62), Vec3::x() * 0.31, |mesh| grille(mesh, Vec3::zeros(), 0.55, 6));
    hazard_bar(hull, v(0.0, 0.9, -1.82), v(0.9, 0.13, 0.05));
}

/// A cab in front of a tall hopper heaped with mines, which ride down a chute behind.
pub fn mine_layer(Design { hull, turret, gun, tracks, .. }: &mut Design, gun_length: f32, detail: Detail) {
    armour(hull, &[(0.75, 1.12, [-1.5, 1.7], [0.1, 0.4]), (1.22, 1.0, [-1.45, 1.35], [0.1, 0.35])], detail);
    tub(hull, tracks);
    turret.lathe(Vec3::zeros(), Vec3::y(), &[(0.0, 0.56), (0.3, 0.54), (0.62, 0.3)], detail.pick([8, 6, 4]), PLATE);
    gun.lathe(Vec3::zeros(), Vec3::z(), &[(0.1, 0.1), (gun_length - 0.01, 0.17)], detail.pick([6, 4, 3]), PLATE);
    let hopper = [
        (1.2, 0.5, [-1.2, -0.3], [0.1, 0.1]),
        (2.0, 1.05, [-1.65, 0.0], [0.2, 0.2]),
        (2.3, 1.05, [-1.65, 0.0], [0.2, 0.2]),
    ];
    armour(hull, &hopper, detail);
    hull.extrude(&[(-1.4, 1.3), (-2.6, 0.35), (-2.55, 0.2), (-1.4, 1.0)], [-0.5, 0.5], STEEL);
    let mine =
        |mesh: &mut Mesh, place: Vec3, tilt: Vec3| mesh.at(place, tilt, |mesh| mesh.add(&props::mine(detail, DANGER)));
    mine(hull, v(0.0, 2.5, -0.85), v(0.3, 0.0, 0.1));
    if detail == Detail::Far {
        return;
    }
    hull.both_sides(|mesh| mine(mesh, v(0.52, 2.28, -0.8), v(0.0, 0.0, -0.3)));
    turret.lathe(v(0.0, 0.62, 0.0), Vec3::y(), &[(0.0, 0.15), (0.24, 0.11)], 5, Paint::hex(0xffa020).glowing());
    if detail == Detail::Middle {
        return;
    }
    hull.moving(Motion::Cleat { to_next: v(0.0, -0.5, -0.63) }, |mesh| {
        mine(mesh, v(0.0, 1.18, -1.55), Vec3::x() * -0.67)
    });
    mine(hull, v(0.0, 0.55, -2.35), Vec3::x() * -0.67);
    hull.both_sides(|mesh| {
        mesh.at(v(1.07, 2.13, -0.82), Vec3::y() * FRAC_PI_2, |mesh| {
            hazard_bar(mesh, Vec3::zeros(), v(0.62, 0.14, 0.04))
        });
        mesh.rod(v(0.92, 1.2, -1.35), v(0.92, 2.0, -1.45), 0.06, 4, STEEL);
        mesh.rod(v(0.92, 1.2, -0.2), v(0.92, 2.0, -0.2), 0.06, 4, STEEL);
        mesh.rod(v(0.52, 1.45, -1.4), v(0.52, 0.5, -2.6), 0.05, 4, HAZARD);
    });
    hazard_bar(hull, v(0.0, 2.13, -1.67), v(0.82, 0.14, 0.04));
    mudguards(hull, tracks);
    lamps(hull, v(0.6, 1.05, 1.62), v(0.85, 0.95, -1.5));
    gun.disc(Vec3::z() * gun_length, Vec3::z(), 0.14, 6, LAMP);
    turret.stripe(Vec3::y(), [0.32, 0.46], GLASS);
}

/// A tall workshop with green crosses, under a crane that holds a glowing torch.
pub fn repair_tank(Design { hull, turret, gun, tracks, .. }: &mut Design, gun_length: f32, detail: Detail) {
    armour(hull, &[(0.8, 1.18, [-1.6, 1.65], [0.1, 0.2]), (1.27, 1.12, [-1.55, 1.3], [0.1, 0.2])], detail);
    tub(hull, tracks);
    armour(turret, &[(0.0, 0.78, [-1.15, 0.55], [0.1, 0.2]), (0.95, 0.74, [-1.1, 0.35], [0.1, 0.2])], detail);
    barrel(gun, gun_length, 0.055, 1, detail);
    let (elbow, sides) = (v(0.0, 2.45, -0.2), detail.pick([4, 4, 3]));
    turret.rod(v(0.0, 0.9, -0.75), elbow, 0.13, sides, HAZARD);
    turret.rod(elbow, CRANE_TIP + v(0.0, 0.3, -0.1), 0.1, sides, HAZARD);
    turret.lathe(
        CRANE_TIP,
        Vec3::y(),
        &[(-0.25, 0.0), (0.0, 0.24), (0.25, 0.0)],
        sides,
        Paint::hex(0x8cffb0).glowing(),
    );
    if detail == Detail::Far {
        return;
    }
    let cross = |mesh: &mut Mesh, centre: Vec3, half: Vec3, paint: Paint| {
        let thin = half.imin();
        for axis in (0..3).filter(|&axis| axis != thin) {
            let mut arm = half;
            arm[axis] *= 0.34;
            mesh.cuboid(centre, arm, paint);
        }
    };
    turret.both_sides(|mesh| cross(mesh, v(0.77, 0.5, -0.38), v(0.08, 0.36, 0.36), WHITE));
    if detail == Detail::Middle {
        return;
    }
    cross(turret, v(0.0, 0.5, -1.12), v(0.36, 0.36, 0.08), WHITE);
    cross(hull, v(0.0, 1.27, 0.95), v(0.3, 0.06, 0.3), MEDIC);
    hull.stripe(Vec3::y(), [0.95, 1.1], MEDIC);
    turret.rod(elbow - Vec3::x() * 0.18, elbow + Vec3::x() * 0.18, 0.2, 7, SOOT);
    turret.rod(v(0.0, 0.95, 0.1), v(0.0, 1.95, -0.35), 0.06, 5, STEEL);
    turret.lathe(CRANE_TIP, Vec3::y(), &[(0.1, 0.27), (0.36, 0.12)], 6, SOOT);
    turret.panel(v(0.0, 0.76, 0.42), Vec3::x() * 0.45, v(0.0, 0.1, -0.02), GLASS);
    mudguards(hull, tracks);
    lamps(hull, v(0.8, 1.1, 1.56), v(0.95, 0.98, -1.6));
    for (x, paint) in [(-0.5, DANGER), (-0.15, Paint::hex(0x3f82c8))] {
        hull.lathe(v(x, 0.8, -1.76), Vec3::y(), &[(0.0, 0.16), (0.7, 0.16), (0.88, 0.05)], 6, paint);
    }
    hull.block(v(0.5, 1.0, -1.74), v(0.32, 0.18, 0.16), 0.04, WOOD);
}

/// A squat tank behind a wall of a shield, which is a part of its own.
pub fn shield_bearer(Design { hull, turret, gun, tracks, shield }: &mut Design, gun_length: f32, detail: Detail) {
    armour(hull, &[(0.9, 1.38, [-1.85, 1.7], [0.25, 0.2]), (1.37, 1.1, [-1.6, 1.2], [0.3, 0.2])], detail);
    tub(hull, tracks);
    armour(turret, &[(0.0, 0.85, [-0.9, 0.8], [0.45, 0.45]), (0.8, 0.62, [-0.7, 0.55], [0.35, 0.35])], detail);
    barrel(gun, gun_length, 0.11, 1, detail);
    let plate = |mesh: &mut Mesh, half_width: f32, top: f32| {
        let face = |z: f32, inset: f32| {
            let side = [(half_width, 0.0), (half_width, top - 0.35), (half_width - 0.3, top)];
            let corners = side.into_iter().chain(side.into_iter().rev().map(|(x, y)| (-x, y)));
            corners.map(|(x, y)| v(x - inset * x.signum(), y - inset * (y - 0.1).signum(), z)).collect::<Vec<_>>()
        };
        mesh.loft(
            &[face(-0.08, 0.0), face(0.08, 0.0)],
            if detail == Detail::Far { PLATE } else { Paint::hex(0xd8dee8) },
        );
        if detail != Detail::Far {
            mesh.loft(&[face(0.05, 0.12), face(0.2, 0.2)], PLATE);
        }
    };
    shield.at(v(0.0, 0.0, 2.2), Vec3::zeros(), |mesh| plate(mesh, 0.98, 2.6));
    shield.both_sides(|mesh| mesh.at(v(1.5, 0.0, 1.72), Vec3::y() * 0.75, |mesh| plate(mesh, 0.74, 2.2)));
    if detail == Detail::Far {
        return;
    }
    shield.lathe(v(0.0, 1.25, 2.36), Vec3::z(), &[(0.0, 0.5), (0.12, 0.42), (0.4, 0.0)], detail.pick([8, 5, 5]), BRASS);
    hull.both_sides(|mesh| mesh.rod(v(0.8, 1.2, 0.7), v(0.7, 0.8, 2.15), 0.12, detail.pick([6, 3, 3]), STEEL));
    if detail == Detail::Middle {
        return;
    }
    shield.cuboid(v(0.0, 2.05, 2.38), v(0.45, 0.06, 0.06), SOOT);
    cupola(turret, v(0.0, 0.8, -0.15), 0.3, detail);
    mudguards(hull, tracks);
    lamps(hull, v(0.95, 1.35, 1.3), v(0.85, 1.02, -1.82));
    grille(hull, v(0.0, 1.37, -1.35), 0.6, 3);
    hull.both_sides(|mesh| {
        roll(mesh, v(0.45, 1.05, -1.95), 0.36, 0.22, DANGER);
        mesh.rod(v(0.85, 1.4, 0.1), v(0.8, 1.2, 1.0), 0.2, 6, TRIM);
    });
}

/// A concrete pillbox under turf, behind sandbags. Its gun turns in a wide slit, and its door is at the back.
pub fn bunker(Design { hull, turret, gun, .. }: &mut Design, gun_length: f32, detail: Detail) {
    let level = |y, half: f32| (y, half, [-half, half], [0.58 * half; 2]);
    armour(hull, &[level(-0.7, 2.3), level(1.2, 1.85)], detail);
    armour(hull, &[level(1.82, 1.95), level(2.15, 2.05), level(2.4, 1.65)], detail);
    hull.loft(&[1.1, 1.9].map(|y| plan(y, 1.8, [-1.8, 0.1], [1.04, 0.1])), PLATE);
    turret.lathe(Vec3::zeros(), Vec3::y(), &[(0.0, 1.2), (0.62, 1.15)], detail.pick([10, 6, 4]), TRIM);
    barrel(gun, gun_length, 0.16, 2, detail);
    if detail == Detail::Far {
        return;
    }
    hull.lathe(v(0.0, 2.36, 0.0), Vec3::y(), &[(0.0, 1.6), (0.22, 1.1), (0.3, 0.0)], 7, Paint::hex(0x6f8a44));
    hull.cuboid(v(0.0, 0.8, -1.95), v(0.72, 0.95, 0.32), TRIM);
    hull.cuboid(v(0.0, 0.72, -2.26), v(0.5, 0.72, 0.08), DANGER);
    if detail == Detail::Middle {
        return hull.loft(&[-0.2, 0.65].map(|y| plan(y, 2.45, [0.0, 2.45], [0.1, 1.4])), CANVAS.shade(0.9));
    }
    for (course, bags) in [(0.0, 11_u8), (1.0, 10), (2.0, 7)] {
        for bag in 0..bags {
            hull.turned((f32::from(bag) - f32::from(bags - 1) / 2.0) * 0.34, |mesh| {
                let paint = CANVAS.shade(1.0 + 0.06 * f32::from(bag % 3));
                mesh.block(v(0.0, 0.12 + 0.3 * course, 2.36 - 0.11 * course), v(0.37, 0.17, 0.24), 0.1, paint);
            });
        }
    }
    hazard_bar(hull, v(0.0, 1.6, -2.28), v(0.62, 0.1, 0.05));
    hull.lathe(v(0.0, 0.75, -2.34), -Vec3::z(), &[(0.0, 0.05), (0.08, 0.22)], 8, STEEL);
    exhaust(hull, v(0.9, 2.3, -0.9), v(0.9, 3.1, -0.9), 0.12);
    hull.rod(v(-0.5, 2.4, 0.5), v(-0.5, 3.0, 0.5), 0.07, 5, SOOT);
    hull.cuboid(v(-0.5, 3.0, 0.58), v(0.11, 0.09, 0.16), SOOT);
    hull.disc(v(-0.5, 3.0, 0.75), Vec3::z(), 0.08, 6, DANGER.glowing());
    aerial(hull, v(-0.9, 2.4, -1.0), 1.4, DANGER);
}
