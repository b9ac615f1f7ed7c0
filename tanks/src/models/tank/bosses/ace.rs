//! The rival ace: a low, sharp tank outlined in light, and what is bolted to it.

use tanks_rules::Vec3;

use super::super::Design;
use super::*;

const NEON: Paint = Paint::hex(0xff3860).glowing();

/// What is left when its skirts and fins have gone.
pub fn bare_ace(Design { hull, turret, gun, tracks, .. }: &mut Design, gun_length: f32, detail: Detail) {
    let body = [
        (0.85, 1.5, [-2.2, 2.7], [0.2, 1.1]),
        (1.05, 1.55, [-2.25, 2.3], [0.2, 0.9]),
        (1.37, 1.15, [-2.0, 0.9], [0.3, 0.5]),
    ];
    armour(hull, &body, detail);
    tub(hull, tracks);
    let head = [
        (0.0, 0.8, [-0.9, 0.8], [0.3, 0.3]),
        (0.25, 1.15, [-1.5, 1.5], [0.5, 0.95]),
        (0.75, 0.75, [-1.3, 0.5], [0.3, 0.4]),
    ];
    armour(turret, &head, detail);
    barrel(gun, gun_length, 0.115, 3, detail);
    if detail == Detail::Far {
        return;
    }
    hull.both_sides(|mesh| {
        mesh.rod(v(1.58, 1.08, -2.0), v(1.58, 1.08, 1.4), 0.05, 3, NEON);
        mesh.rod(v(1.58, 1.08, 1.4), v(0.62, 1.08, 2.35), 0.05, 3, NEON);
        mesh.cuboid(v(0.75, 1.05, -2.27), v(0.55, 0.07, 0.05), NEON);
    });
    if detail == Detail::Middle {
        return;
    }
    hull.stripe(Vec3::x(), [-0.2, 0.2], MARKING);
    turret.stripe(Vec3::x(), [-0.2, 0.2], MARKING);
    turret.both_sides(|mesh| {
        mesh.at(v(0.52, 0.52, 0.74), v(0.0, 0.75, 0.2), |eye| eye.cuboid(Vec3::zeros(), v(0.3, 0.055, 0.08), NEON));
        mesh.rod(v(1.17, 0.27, -1.0), v(1.17, 0.27, 0.55), 0.04, 3, NEON);
    });
    cupola(turret, v(0.0, 0.75, -0.5), 0.32, detail);
    banner(turret, v(0.5, 0.7, -1.15), 1.7, 0.8);
    for along in [0.25, 0.33, 0.41] {
        gun.lathe(Vec3::z() * gun_length * along, Vec3::z(), &[(0.0, 0.17), (0.08, 0.17)], 8, NEON);
    }
    lamps(hull, v(0.55, 1.2, 1.9), v(1.2, 0.85, -2.22));
    hull.both_sides(|mesh| {
        mesh.cuboid(v(0.5, 1.37, -1.6), v(0.3, 0.04, 0.3), FURNACE);
        exhaust(mesh, v(1.0, 1.2, -1.7), v(1.2, 1.8, -2.3), 0.12);
    });
}

pub fn ace(design: &mut Design, gun_length: f32, detail: Detail) {
    bare_ace(design, gun_length, detail);
    if detail == Detail::Far {
        return;
    }
    let Design { hull, tracks, .. } = design;
    skirts(hull, tracks, detail.pick([4, 1, 1]), 0.62);
    if detail == Detail::Near {
        hull.both_sides(|mesh| {
            mesh.extrude(&[(-0.9, 1.1), (-2.2, 1.1), (-2.9, 2.3), (-2.3, 2.2)], [1.4, 1.52], DANGER);
            mesh.lathe(v(1.25, 0.8, 1.9), v(-0.1, -0.05, 1.0), &[(0.0, 0.28), (1.5, 0.0)], 5, STEEL.shade(1.4));
        });
    }
}

/// A box of rockets on a stalk.
pub fn rocket_pod(Design { hull, turret, gun, .. }: &mut Design, gun_length: f32, detail: Detail) {
    hull.lathe(Vec3::zeros(), Vec3::y(), &[(-0.5, 0.4), (0.6, 0.22)], detail.pick([12, 5, 3]), PLATE);
    turret.lathe(Vec3::zeros(), Vec3::y(), &[(0.0, 0.45), (0.3, 0.4)], detail.pick([12, 5, 3]), PLATE);
    rocket_rack(gun, gun_length, [0.62, 0.5], [2, 2], detail);
    if detail != Detail::Far {
        gun.both_sides(|mesh| mesh.cuboid(v(0.64, 0.0, -0.1), v(0.03, 0.06, 0.6), NEON));
    }
}

/// Two jet engines, with a small gun between them.
pub fn booster(Design { hull, turret, gun, .. }: &mut Design, gun_length: f32, detail: Detail) {
    let jet = [(-0.9, 0.2), (-0.6, 0.55), (0.5, 0.55), (0.7, 0.4), (1.2, 0.6)];
    let profile = if detail == Detail::Far { &[(-0.9, 0.4), (1.2, 0.6)] } else { &jet[..] };
    hull.both_sides(|mesh| mesh.lathe(v(0.6, 0.9, 0.0), -Vec3::z(), profile, detail.pick([10, 5, 3]), PLATE));
    turret.lathe(Vec3::zeros(), Vec3::y(), &[(0.0, 0.4), (0.5, 0.3)], detail.pick([8, 5, 3]), PLATE);
    barrel(gun, gun_length, 0.06, 1, detail);
    if detail == Detail::Near {
        hull.stripe(Vec3::z(), [-0.3, -0.05], SOOT);
        hull.both_sides(|mesh| mesh.disc(v(0.6, 0.9, -1.23), -Vec3::z(), 0.5, 10, FURNACE));
        hull.extrude(&[(-0.3, 1.3), (0.6, 1.3), (1.0, 0.0), (0.3, 0.0)], [-0.3, 0.3], IRON);
    }
}
