//! The land battleship: a warship on tracks, with a shark's mouth.

use std::f32::consts::FRAC_PI_2;

use tanks_rules::Vec3;

use super::super::Design;
use super::*;
use crate::models::paint::{GLASS, LAMP, WHITE, WOOD};

pub const FUNNELS: [Vec3; 2] = [v(0.0, 6.3, -1.2), v(0.0, 5.7, -3.4)];
pub const EXHAUSTS: [Vec3; 2] = [v(3.2, 5.4, -13.9), v(-3.2, 5.4, -13.9)];
const DECK: f32 = 4.2;

/// The hull's outline at a height.
fn waterline(y: f32, half: f32, bow: f32) -> Vec<Vec3> {
    let side = [(half * 0.75, -13.8), (half, -11.5), (half, 7.5), (half * 0.62, bow - 3.2)];
    let other_side = side.iter().rev().map(|&(x, z)| (-x, z));
    side.into_iter().chain([(0.0, bow)]).chain(other_side).map(|(x, z)| v(x, y, z)).collect()
}

pub fn battleship(Design { hull, turret, gun, .. }: &mut Design, gun_length: f32, detail: Detail) {
    hull.loft(&[waterline(0.7, 2.9, 13.0), waterline(2.2, 4.5, 14.0), waterline(DECK, 4.8, 15.6)], PLATE);
    turret.lathe(Vec3::zeros(), Vec3::y(), &[(0.0, 1.15), (0.6, 1.05), (1.0, 0.5)], detail.pick([10, 6, 4]), PLATE);
    barrel(gun, gun_length, 0.18, 2, detail);
    if detail == Detail::Far {
        return;
    }
    hull.stripe(Vec3::y(), [0.0, 2.45], Paint::hex(0xa8302c));
    hull.stripe(Vec3::y(), [2.45, 2.65], MARKING);
    if detail == Detail::Middle {
        return;
    }

    let mut deck = Mesh::build(|deck| deck.loft(&[DECK - 0.3, DECK + 0.08].map(|y| waterline(y, 4.4, 14.7)), WOOD));
    for x in [-3.3, -1.1, 1.1, 3.3] {
        deck.stripe(Vec3::x(), [x - 0.55, x + 0.55], WOOD.shade(1.12));
    }
    hull.add(&deck);
    hull.lathe(v(0.0, 1.2, 12.4), Vec3::z(), &[(0.0, 1.1), (1.6, 0.9), (4.0, 0.0)], 6, BRASS);
    hull.both_sides(|mesh| {
        for (index, tooth) in (0_u8..).zip(row(v(0.3, 3.15, 14.6), v(4.6, 3.15, 8.0), 9)) {
            // The bow bulges between its stem and its shoulder.
            let bulge = 0.75 * (f32::from(index) / 8.0 * std::f32::consts::PI).sin();
            let root = tooth + v(bulge + 0.1, 0.0, bulge * 0.4);
            mesh.lathe(root, v(-0.12, -1.0, -0.1), &[(0.0, 0.42), (1.25, 0.0)], 4, WHITE);
        }
        mesh.at(v(3.85, 3.72, 10.1), v(-0.25, -0.4, 0.0), |eye| eye.cuboid(Vec3::zeros(), v(0.2, 0.2, 0.8), EYE));
        for porthole in row(v(4.7, 3.5, -10.5), v(4.7, 3.5, 6.5), 11) {
            mesh.lathe(porthole, Vec3::x(), &[(-0.1, 0.3), (0.12, 0.3)], 6, BRASS);
            mesh.disc(porthole + Vec3::x() * 0.16, Vec3::x(), 0.2, 6, LAMP);
        }
        railing(mesh, v(4.55, DECK, -11.4), v(4.55, DECK, 7.4), 12);
        railing(mesh, v(4.55, DECK, 7.4), v(2.8, DECK, 12.3), 4);
        railing(mesh, v(2.8, DECK, 12.3), v(0.0, DECK, 15.2), 3);
        // The engine room, which is where to hit it.
        mesh.cuboid(v(1.45, 3.0, -13.8), v(1.25, 0.85, 0.2), FURNACE);
        row(v(0.4, 3.0, -14.0), v(2.5, 3.0, -14.0), 5).for_each(|bar| mesh.cuboid(bar, v(0.1, 0.95, 0.12), IRON));
        exhaust(mesh, v(3.2, 3.0, -13.0), EXHAUSTS[0], 0.45);
        for z in [-6.0, 5.5] {
            mesh.lathe(v(3.5, DECK, z), Vec3::y(), &[(0.0, 0.25), (0.8, 0.25), (1.1, 0.45)], 6, DANGER);
        }
    });
    for z in [-9.0, 7.2] {
        hull.lathe(v(0.0, DECK, z), Vec3::y(), &[(0.0, 2.3), (0.2, 2.2)], 12, IRON);
    }
    hull.block(v(0.0, DECK + 0.1, -0.8), v(1.7, 0.15, 4.0), 0.05, IRON);
    banner(hull, v(0.0, DECK, -13.2), 4.2, 2.0);
}

/// A drum that hangs on a hull's side.
pub fn sponson(Design { hull, turret, gun, .. }: &mut Design, gun_length: f32, detail: Detail) {
    let sides = detail.pick([12, 8, 3]);
    hull.lathe(Vec3::zeros(), Vec3::y(), &[(0.1, 0.7), (0.9, 1.65)], sides, PLATE);
    let drum: &[_] =
        if detail == Detail::Far { &[(0.0, 1.5), (2.0, 1.0)] } else { &[(0.0, 1.5), (1.4, 1.5), (2.0, 0.8)] };
    turret.lathe(Vec3::zeros(), Vec3::y(), drum, sides, PLATE);
    battery(gun, 2, 0.7, gun_length, 0.13, detail);
    if detail == Detail::Near {
        turret.stripe(Vec3::y(), [1.1, 1.35], MARKING);
        cupola(turret, v(0.0, 2.0, 0.0), 0.5, detail);
        gun.block(v(0.0, 0.0, 0.25), v(0.75, 0.38, 0.25), 0.1, TRIM);
    }
}

pub fn naval_turret(Design { hull, turret, gun, .. }: &mut Design, gun_length: f32, detail: Detail) {
    hull.lathe(Vec3::zeros(), Vec3::y(), &[(0.0, 2.1), (1.0, 2.0)], detail.pick([14, 10, 4]), PLATE);
    armour(turret, &[(0.0, 2.2, [-2.8, 2.2], [0.8, 0.7]), (2.2, 1.75, [-2.4, 1.0], [0.6, 0.4])], detail);
    battery(gun, 3, 1.1, gun_length, 0.22, detail);
    if detail == Detail::Near {
        turret.stripe(Vec3::y(), [1.55, 1.85], MARKING);
        turret.rod(v(-2.5, 1.9, -1.6), v(2.5, 1.9, -1.6), 0.28, 6, TRIM);
        cupola(turret, v(0.8, 2.2, -0.4), 0.45, detail);
        turret.both_sides(|mesh| rivets(mesh, v(2.13, 0.4, -1.8), v(2.13, 0.4, 1.3), 7, Vec3::x()));
    }
}

/// The bridge and the funnels. Its turret is a rangefinder, with a long thin gun.
pub fn conning_tower(Design { hull, turret, gun, .. }: &mut Design, gun_length: f32, detail: Detail) {
    armour(hull, &[(0.0, 2.1, [-4.5, 4.3], [0.5, 1.0]), (2.2, 1.9, [-4.3, 3.9], [0.5, 1.0])], detail);
    armour(hull, &[(2.2, 1.4, [0.6, 3.4], [0.3, 0.6]), (5.4, 1.25, [0.9, 3.2], [0.3, 0.6])], detail);
    turret.lathe(Vec3::zeros(), Vec3::y(), &[(0.0, 1.1), (1.1, 0.9)], detail.pick([10, 6, 4]), PLATE);
    barrel(gun, gun_length, 0.11, 2, detail);
    if detail == Detail::Far {
        return;
    }
    for top in FUNNELS {
        let foot = v(0.0, 2.1, top.z + 0.6);
        let mut funnel = Mesh::build(|mesh| mesh.rod(foot, top, 0.95, detail.pick([10, 6, 6]), MARKING));
        funnel.stripe(Vec3::y(), [top.y - 1.7, top.y - 0.7], DANGER);
        funnel.stripe(Vec3::y(), [top.y - 0.7, top.y + 1.0], SOOT);
        hull.add(&funnel);
    }
    if detail == Detail::Middle {
        return;
    }
    armour(hull, &[(3.6, 2.2, [1.2, 3.9], [0.3, 0.9]), (4.7, 2.35, [1.1, 4.1], [0.3, 0.9])], detail);
    for window in row(v(-1.05, 4.2, 4.02), v(1.05, 4.2, 4.02), 4) {
        hull.cuboid(window, v(0.27, 0.24, 0.08), LAMP);
    }
    hull.both_sides(|mesh| {
        mesh.cuboid(v(2.28, 4.2, 2.3), v(0.08, 0.22, 0.7), GLASS);
        railing(mesh, v(1.8, 2.2, -4.0), v(1.8, 2.2, 2.6), 6);
        mesh.at(v(2.2, 1.5, -1.5), Vec3::x() * FRAC_PI_2, |boat| {
            boat.lathe(Vec3::zeros(), Vec3::y(), &[(-1.5, 0.0), (-0.7, 0.45), (0.7, 0.45), (1.5, 0.0)], 5, WHITE);
        });
    });
    hull.rod(v(0.0, 2.2, 0.3), v(0.0, 9.2, 0.1), 0.1, 4, IRON);
    hull.rod(v(-1.6, 8.0, 0.15), v(1.6, 8.0, 0.15), 0.07, 4, IRON);
    banner(hull, v(0.0, 9.0, 0.1), 1.2, 1.2);
    turret.rod(v(-1.9, 0.7, -0.2), v(1.9, 0.7, -0.2), 0.26, 6, TRIM);
    turret.both_sides(|mesh| mesh.lathe(v(1.7, 0.7, 0.0), Vec3::z(), &[(0.0, 0.2), (0.2, 0.24)], 6, EYE));
}
