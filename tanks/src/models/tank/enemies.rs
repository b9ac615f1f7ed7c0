//! The enemies that fight with a gun on tracks, each with an outline of its own.

use tanks_rules::Vec3;

use super::Design;
use super::fittings::*;
use crate::models::mesh::v;
use crate::models::paint::{CANVAS, DANGER, GLASS, SOOT, STEEL, WOOD};
use crate::models::{Detail, Paint};

const CRIMSON: Paint = Paint::hex(0xb01c30);

/// Small and sharp-nosed, on bare tracks with big wheels, under two tall aerials.
pub fn scout(Design { hull, turret, gun, .. }: &mut Design, gun_length: f32, detail: Detail) {
    let body = [
        (0.32, 0.56, [-1.1, 1.0], [0.05, 0.2]),
        (0.72, 0.62, [-1.42, 1.68], [0.08, 0.42]),
        (1.07, 0.58, [-1.2, 0.72], [0.1, 0.22]),
    ];
    armour(hull, &body, detail);
    turret.lathe(Vec3::zeros(), Vec3::y(), &[(0.0, 0.46), (0.14, 0.62), (0.54, 0.4)], detail.pick([7, 7, 5]), PLATE);
    barrel(gun, gun_length, 0.065, 1, detail);
    if detail == Detail::Far {
        return;
    }
    turret.both_sides(|mesh| aerial(mesh, v(0.28, 0.42, -0.3), 1.5, DANGER));
    hull.extrude(&[(-1.75, 1.42), (-1.3, 1.3), (-1.72, 1.34)], [-0.8, 0.8], HIGHLIGHT);
    hull.both_sides(|mesh| mesh.rod(v(0.45, 0.9, -1.25), v(0.45, 1.35, -1.55), 0.045, 3, TRIM));
    if detail == Detail::Middle {
        return;
    }
    lamps(hull, v(0.36, 1.0, 1.2), v(0.36, 0.84, -1.36));
    grille(hull, v(0.0, 1.07, -0.8), 0.38, 4);
    hull.both_sides(|mesh| exhaust(mesh, v(0.2, 0.6, -1.2), v(0.24, 0.7, -1.62), 0.075));
    hatch(turret, v(0.0, 0.54, -0.02), 0.27);
    turret.lathe(v(-0.5, 0.55, 0.2), Vec3::z(), &[(-0.2, 0.07), (0.0, 0.16)], 6, TRIM);
    turret.disc(v(-0.5, 0.55, 0.21), Vec3::z(), 0.13, 6, MARKING.glowing());
    tarpaulin(turret, v(0.0, 0.26, -0.62), 0.3);
}

/// The classic: a high sloped hull and a round cast turret, with fuel drums behind.
pub fn line(Design { hull, turret, gun, tracks, .. }: &mut Design, gun_length: f32, detail: Detail) {
    let body = [(0.9, 1.24, [-1.72, 1.78], [0.08, 0.12]), (1.27, 0.88, [-1.35, 0.95], [0.1, 0.1])];
    armour(hull, &body, detail);
    tub(hull, tracks);
    let dome: &[_] = match detail {
        Detail::Far => &[(0.0, 0.98), (0.8, 0.55)],
        _ => &[(0.0, 0.74), (0.14, 0.95), (0.45, 0.9), (0.72, 0.64), (0.84, 0.3)],
    };
    turret.lathe(Vec3::zeros(), Vec3::y(), dome, detail.pick([12, 8, 5]), PLATE);
    barrel(gun, gun_length, 0.1, 1, detail);
    if detail == Detail::Far {
        return;
    }
    turret.stripe(Vec3::y(), [0.27, 0.41], MARKING);
    cupola(turret, v(0.25, 0.82, -0.15), 0.27, detail);
    if detail == Detail::Middle {
        return hull.rod(v(-1.0, 1.25, -1.72), v(1.0, 1.25, -1.72), 0.25, 5, TRIM);
    }
    mudguards(hull, tracks);
    lamps(hull, v(0.7, 1.16, 1.5), v(1.0, 0.96, -1.7));
    grille(hull, v(0.0, 1.27, -1.12), 0.6, 3);
    hull.both_sides(|mesh| {
        roll(mesh, v(0.52, 1.27, -1.72), 0.44, 0.25, TRIM);
        exhaust(mesh, v(0.35, 0.62, -1.4), v(0.35, 0.62, -1.8), 0.09);
        mesh.block(v(1.08, 1.12, -0.3), v(0.13, 0.12, 0.45), 0.03, WOOD);
    });
    hull.at(v(0.0, 1.1, 1.34), Vec3::x() * 0.42, |mesh| {
        for link in [-0.3, 0.0, 0.3] {
            mesh.cuboid(v(link, 0.0, 0.0), v(0.12, 0.04, 0.2), SOOT);
        }
    });
    hatch(turret, v(-0.3, 0.76, -0.1), 0.22);

    tarpaulin(turret, v(0.0, 0.5, -0.96), 0.42);
}

/// A wide slab behind a toothed plough, with a tall square turret and two stacks.
pub fn heavy(Design { hull, turret, gun, tracks, .. }: &mut Design, gun_length: f32, detail: Detail) {
    let body = [
        (1.0, 1.52, [-1.95, 1.95], [0.1, 0.15]),
        (1.25, 1.52, [-1.95, 1.85], [0.1, 0.15]),
        (1.47, 1.36, [-1.85, 1.35], [0.12, 0.15]),
    ];
    armour(hull, &body, detail);
    tub(hull, tracks);
    let head = [
        (0.0, 0.95, [-1.0, 0.9], [0.2, 0.2]),
        (0.12, 1.14, [-1.3, 1.08], [0.22, 0.3]),
        (1.0, 0.98, [-1.2, 0.92], [0.2, 0.28]),
    ];
    armour(turret, &head, detail);
    barrel(gun, gun_length, 0.15, 2, detail);
    hull.both_sides(|mesh| {
        mesh.at(v(0.0, 0.0, 2.38), Vec3::y() * 0.16, |mesh| {
            mesh.extrude(&[(0.2, 0.14), (-0.08, 1.0), (-0.22, 0.3)], [0.0, 1.58], STEEL);
            for tooth in 0..detail.pick([3_u8, 0, 0]) {
                let x = 0.3 + 0.5 * f32::from(tooth);
                mesh.lathe(v(x, 0.3, 0.05), v(0.0, -0.4, 1.0), &[(0.0, 0.15), (0.42, 0.0)], 4, MARKING);
            }
        });
    });
    if detail == Detail::Far {
        return;
    }
    skirts(hull, tracks, detail.pick([3, 1, 1]), 0.66);
    cupola(turret, v(0.42, 1.0, -0.45), 0.34, detail);
    hull.both_sides(|mesh| exhaust(mesh, v(1.05, 1.0, -2.0), v(1.05, 2.3, -2.08), 0.15));
    if detail == Detail::Middle {
        return;
    }
    lamps(hull, v(1.1, 1.44, 1.72), v(0.55, 1.15, -1.96));
    grille(hull, v(0.0, 1.47, -1.55), 0.7, 3);
    hatch(turret, v(-0.45, 1.0, -0.2), 0.3);
    gun.block(v(0.0, 0.0, 0.12), v(0.45, 0.32, 0.16), 0.06, PLATE);
    turret.both_sides(|mesh| {
        for z in [-0.62, -0.1, 0.42] {
            mesh.block(v(1.1, 0.52, z), v(0.08, 0.27, 0.22), 0.05, TRIM);
        }
    });
    turret.block(v(0.0, 0.55, -1.38), v(0.6, 0.24, 0.16), 0.05, WOOD);
}

/// As flat as a blade, with a very long gun and a rangefinder across the turret.
pub fn sniper(Design { hull, turret, gun, tracks, .. }: &mut Design, gun_length: f32, detail: Detail) {
    let body = [(0.7, 1.12, [-1.68, 1.92], [0.1, 0.5]), (1.02, 0.86, [-1.5, 0.4], [0.12, 0.3])];
    armour(hull, &body, detail);
    tub(hull, tracks);
    let head = [
        (0.0, 0.55, [-0.6, 0.55], [0.2, 0.2]),
        (0.16, 0.76, [-1.15, 1.05], [0.3, 0.56]),
        (0.56, 0.46, [-0.95, 0.45], [0.15, 0.25]),
    ];
    armour(turret, &head, detail);
    barrel(gun, gun_length, 0.075, 3, detail);
    turret.rod(v(-0.95, 0.72, -0.3), v(0.95, 0.72, -0.3), 0.09, detail.pick([6, 4, 3]), TRIM);
    if detail == Detail::Far {
        return;
    }
    turret.cuboid(v(0.0, 0.62, -0.3), v(0.16, 0.12, 0.14), TRIM);
    turret.both_sides(|mesh| {
        mesh.cuboid(v(0.98, 0.72, -0.28), v(0.12, 0.13, 0.17), PLATE);
        mesh.disc(v(0.98, 0.72, -0.1), Vec3::z(), 0.1, 6, DANGER.glowing());
    });
    if detail == Detail::Middle {
        return;
    }
    mudguards(hull, tracks);
    lamps(hull, v(0.5, 0.92, 1.3), v(0.8, 0.8, -1.64));
    hull.both_sides(|mesh| exhaust(mesh, v(1.0, 0.92, -0.7), v(1.0, 0.95, -1.75), 0.08));
    hull.at(v(0.0, 0.9, 0.9), Vec3::x() * 0.2, |mesh| grille(mesh, Vec3::zeros(), 0.3, 4));
    hatch(turret, v(0.0, 0.56, -0.68), 0.2);
    tarpaulin(turret, v(0.0, 0.36, -1.16), 0.4);
}

/// A fat mortar between two tall shields, with a spade to dig in and a rack of rounds.
pub fn artillery(Design { hull, turret, gun, tracks, .. }: &mut Design, gun_length: f32, detail: Detail) {
    let body = [
        (0.86, 1.28, [-1.8, 1.86], [0.08, 0.15]),
        (1.05, 1.28, [-1.8, 1.8], [0.08, 0.15]),
        (1.27, 1.16, [-1.75, 1.3], [0.08, 0.15]),
    ];
    armour(hull, &body, detail);
    tub(hull, tracks);
    let shield = [(0.9, 0.05), (0.45, 1.25), (-0.4, 1.4), (-1.1, 0.6), (-1.1, 0.05)];
    turret.both_sides(|mesh| mesh.extrude(&shield, [0.48, 0.92], PLATE));
    turret.cuboid(v(0.0, 0.2, -0.1), v(0.5, 0.2, 0.9), TRIM);
    let tube: &[_] = match detail {
        Detail::Far => &[(-0.4, 0.36), (gun_length, 0.32)],
        _ => &[
            (-0.55, 0.25),
            (-0.4, 0.4),
            (0.6, 0.4),
            (0.7, 0.28),
            (gun_length - 0.3, 0.26),
            (gun_length - 0.25, 0.36),
            (gun_length, 0.36),
        ],
    };
    gun.lathe(Vec3::zeros(), Vec3::z(), tube, detail.pick([10, 6, 4]), HIGHLIGHT);
    if detail == Detail::Far {
        return;
    }
    gun.disc(Vec3::z() * (gun_length + 0.01), Vec3::z(), 0.26, 8, SOOT);
    hull.extrude(&[(-1.85, 0.9), (-2.25, 1.35), (-2.3, 0.35)], [-0.85, 0.85], STEEL);
    hull.block(v(0.6, 1.42, 1.0), v(0.42, 0.26, 0.42), 0.12, PLATE);
    if detail == Detail::Middle {
        return;
    }
    mudguards(hull, tracks);
    lamps(hull, v(0.95, 1.18, 1.74), v(1.05, 0.98, -1.82));
    hull.panel(v(0.6, 1.46, 1.43), Vec3::x() * 0.28, Vec3::y() * 0.06, GLASS);
    grille(hull, v(-0.55, 1.27, 0.9), 0.4, 5);
    exhaust(hull, v(-1.05, 1.2, 0.5), v(-1.05, 1.9, 0.45), 0.08);
    gun.both_sides(|mesh| mesh.rod(v(0.2, 0.42, -0.2), v(0.2, 0.38, 1.0), 0.08, 6, STEEL));
    for x in [-0.3, 0.0, 0.3] {
        turret.lathe(v(x, 0.4, -0.85), Vec3::y(), &[(0.0, 0.12), (0.4, 0.12), (0.62, 0.0)], 6, BRASS);
    }
    turret.both_sides(|mesh| {
        mesh.disc(v(0.93, 0.62, 0.05), Vec3::x(), 0.3, 8, MARKING);
        mesh.block(v(1.0, 0.3, -0.7), v(0.1, 0.18, 0.3), 0.05, CANVAS);
    });
}

/// A land battleship: three guns in a gilded turret, a tower with a banner, and a sponson on each side.
pub fn commander(Design { hull, turret, gun, tracks, .. }: &mut Design, gun_length: f32, detail: Detail) {
    let body = [
        (1.1, 1.78, [-2.3, 2.55], [0.2, 0.9]),
        (1.32, 1.78, [-2.3, 2.3], [0.2, 0.8]),
        (1.57, 1.5, [-2.15, 1.6], [0.2, 0.5]),
    ];
    armour(hull, &body, detail);
    hull.stripe(Vec3::y(), [1.17, 1.29], BRASS);
    tub(hull, tracks);
    let head = [
        (0.0, 1.0, [-1.1, 1.0], [0.35, 0.35]),
        (0.2, 1.32, [-1.55, 1.3], [0.45, 0.4]),
        (1.05, 1.08, [-1.35, 1.0], [0.4, 0.35]),
    ];
    armour(turret, &head, detail);
    turret.stripe(Vec3::y(), [0.72, 0.86], CRIMSON);
    let tower = [(1.0, 0.55), (1.5, 0.48), (1.5, 0.66), (1.68, 0.66), (1.95, 0.0)];
    turret.lathe(v(0.0, 0.0, -0.45), Vec3::y(), &tower, detail.pick([8, 6, 4]), HIGHLIGHT);
    barrel(gun, gun_length, 0.14, 2, detail);
    gun.both_sides(|mesh| {
        mesh.at(v(0.58, 0.0, 0.0), Vec3::y() * 0.09, |mesh| barrel(mesh, gun_length - 0.4, 0.12, 1, detail))
    });
    let mast = v(0.7, 3.5, -1.15);
    turret.rod(v(0.7, 1.0, -1.15), mast, 0.04, 3, BRASS);
    let flag = |z: f32, y: f32| mast + v(-0.55 * z, -y, -z);
    turret.sheet(&[flag(0.0, 0.0), flag(1.4, 0.1), flag(0.9, 0.45), flag(0.0, 0.45)], CRIMSON.shade(1.25));
    turret.sheet(&[flag(0.0, 0.45), flag(0.9, 0.45), flag(1.4, 0.9), flag(0.0, 0.9)], BRASS);
    if detail == Detail::Far {
        return;
    }
    skirts(hull, tracks, detail.pick([4, 1, 1]), 0.6);
    hull.both_sides(|mesh| {
        exhaust(mesh, v(1.2, 1.2, -2.25), v(1.3, 2.4, -2.6), 0.17);
        mesh.lathe(
            v(1.2, 1.4, 1.45),
            Vec3::y(),
            &[(0.0, 0.42), (0.3, 0.38), (0.45, 0.15)],
            detail.pick([8, 5, 5]),
            BRASS,
        );
    });
    if detail == Detail::Middle {
        return;
    }
    turret.lathe(v(0.0, 0.0, -0.45), Vec3::y(), &[(1.27, 0.53), (1.42, 0.51)], 8, DANGER.glowing());
    gun.block(v(0.0, 0.0, 0.2), v(0.92, 0.3, 0.18), 0.08, PLATE);
    lamps(hull, v(0.6, 1.42, 2.15), v(0.7, 1.22, -2.32));
    grille(hull, v(0.0, 1.57, -1.85), 0.8, 4);
    hull.both_sides(|mesh| {
        mesh.rod(v(1.2, 1.62, 1.7), v(1.25, 1.64, 2.35), 0.05, 5, STEEL);
        exhaust(mesh, v(0.8, 1.2, -2.25), v(0.85, 2.1, -2.55), 0.13);
        for x in [0.25, 0.75] {
            mesh.lathe(v(x, 0.95, 2.2), v(0.0, -0.1, 1.0), &[(0.0, 0.2), (0.85 - 0.4 * x, 0.0)], 5, BRASS);
        }
        for z in [-1.5, -0.5, 0.5, 1.5] {
            mesh.lathe(v(1.82, 0.94, z), Vec3::x(), &[(0.0, 0.17), (0.2, 0.0)], 4, BRASS);
        }
    });
}
