//! Small things. Fences, crates and barrels fill the cube from -1 to 1, and are scaled to their blocks.

use std::f32::consts::{FRAC_PI_2, TAU};

use tanks_rules::{PickupKind, Vec3};

use super::mesh::{hoop, v};
use super::paint::{CANVAS, DANGER, DARK_WOOD, HAZARD, SOOT, WHITE, WOOD};
use super::{Detail, Mesh, Paint};

pub fn ball() -> Mesh {
    Mesh::build(|mesh| mesh.blob(Vec3::zeros(), Vec3::repeat(1.0), 0.0, true, Paint::coat(1.0)))
}

/// A splinter of anything.
pub fn chip() -> Mesh {
    let base = vec![v(-0.8, -0.25, -1.0), v(0.7, -0.3, -0.6), v(0.1, -0.2, 1.2)];
    Mesh::build(|mesh| mesh.loft(&[base, vec![v(0.0, 0.45, -0.2); 3]], Paint::coat(1.0)))
}

/// Standing on the origin, with horns, and a cap of `paint`.
pub fn mine(detail: Detail, paint: Paint) -> Mesh {
    let (mut mesh, sides) = (Mesh::default(), detail.pick([8, 6, 4]));
    mesh.band(&hoop(-0.05, 0.5, sides), &hoop(0.17, 0.46, sides), SOOT.shade(1.4));
    mesh.band(&hoop(0.17, 0.46, sides), &hoop(0.36, 0.0, sides), paint);
    for horn in 0..detail.pick([4_u8, 0, 0]) {
        mesh.turned(f32::from(horn) * FRAC_PI_2, |mesh| {
            mesh.lathe(v(0.0, 0.18, 0.34), v(0.0, 0.8, 0.6), &[(0.0, 0.07), (0.28, 0.0)], 3, WHITE);
        });
    }
    mesh
}

/// Flying along +z.
pub fn rocket() -> Mesh {
    let mut mesh = Mesh::default();
    mesh.lathe(Vec3::zeros(), Vec3::z(), &[(-2.6, 0.5), (1.2, 0.65)], 5, WHITE);
    mesh.lathe(Vec3::zeros(), Vec3::z(), &[(1.2, 0.75), (3.0, 0.0)], 5, DANGER);
    for out in [Vec3::x(), Vec3::y()] {
        mesh.sheet(&[out * 1.5 - Vec3::z() * 3.0, -out * 1.5 - Vec3::z() * 3.0, Vec3::zeros()], DANGER);
    }
    mesh
}

/// A length of track that has come off, and snakes back from the origin.
pub fn thrown_track() -> Mesh {
    let mut mesh = Mesh::default();
    for link in (0..8_u8).map(f32::from) {
        let place = v(0.035 * link * link, 0.08 + 0.3 * (link * 0.9).sin().max(0.0), -0.34 * link);
        mesh.at(place, v(0.5 * (link * 0.9).cos(), -0.2 * link, 0.0), |mesh| {
            mesh.cuboid(Vec3::zeros(), v(0.3, 0.05, 0.15), Paint::coat(1.0));
        });
    }
    mesh
}

pub fn fence(detail: Detail) -> Mesh {
    let board = Paint::hex(0xf1e6cc);
    let mut mesh = Mesh::default();
    // A rail and a post at a time.
    for (y, z) in [(-0.2, -0.93), (0.5, 0.93)] {
        if detail == Detail::Near {
            mesh.cuboid(v(0.0, y, 0.0), v(0.4, 0.13, 1.0), board);
            mesh.cuboid(v(0.0, -0.3, z), v(0.9, 1.25, 0.055), board.shade(0.88));
        } else {
            let (low, high) = (y - 0.14, y + 0.14);
            mesh.sheet(&[v(0.0, low, -1.0), v(0.0, low, 1.0), v(0.0, high, 1.0), v(0.0, high, -1.0)], board);
            mesh.sheet(&[v(0.0, -1.5, z - 0.09), v(0.0, -1.5, z + 0.09), v(0.0, 1.1, z)], board);
        }
    }
    mesh.darken_below([-1.0, 0.0], 0.25);
    mesh
}

pub fn wooden_crate(detail: Detail) -> Mesh {
    let mut mesh = Mesh::default();
    mesh.cuboid(Vec3::zeros(), Vec3::repeat(0.98), WOOD);
    let frame = WOOD.shade(1.2);
    let faces = (0..4_u8).map(|side| Vec3::y() * FRAC_PI_2 * f32::from(side)).chain([Vec3::x() * -FRAC_PI_2]);
    for turn in faces.filter(|_| detail == Detail::Near) {
        mesh.at(Vec3::zeros(), turn, |mesh| {
            for edge in [-0.86, 0.86] {
                mesh.panel(v(0.0, edge, 1.0), Vec3::x(), Vec3::y() * 0.14, frame);
                mesh.panel(v(edge, 0.0, 1.0), Vec3::x() * 0.14, Vec3::y() * 0.72, frame);
            }
            mesh.panel(v(0.0, 0.0, 0.99), v(0.8, 0.8, 0.0), v(-0.09, 0.09, 0.0), frame.shade(0.94));
        });
    }
    mesh.darken_below([-1.0, 1.0], 0.25);
    mesh
}

pub fn barrel(detail: Detail) -> Mesh {
    let mut mesh = Mesh::default();
    let sides = detail.pick([10, 6, 5]);
    let ring = |y, radius| hoop(y, radius, sides);
    mesh.band(&ring(-1.1, 0.92), &ring(-0.25, 1.04), DANGER);
    mesh.band(&ring(-0.25, 1.04), &ring(0.25, 1.04), HAZARD);
    mesh.band(&ring(0.25, 1.04), &ring(1.0, 0.92), DANGER);
    mesh.polygon(&ring(1.0, 0.92), DANGER.shade(0.8));
    if detail == Detail::Near {
        mesh.disc(v(0.4, 1.02, 0.0), Vec3::y(), 0.18, 5, SOOT);
        for side in 0..5_u8 {
            mesh.turned(f32::from(side) * TAU / 5.0, |mesh| {
                mesh.triangle([v(-0.24, -0.17, 1.01), v(0.24, -0.17, 1.01), v(0.0, 0.18, 1.01)], SOOT);
            });
        }
    }
    mesh.darken_below([-1.0, 0.0], 0.25);
    mesh
}

/// A token about a metre in radius, which tells its kind by outline as well as by its paint.
pub fn pickup(kind: PickupKind) -> Mesh {
    let (coat, thin, thick) = (Paint::coat(1.1), [-0.14, 0.14], [-0.2, 0.2]);
    Mesh::build(|mesh| match kind {
        PickupKind::Repair => {
            for (half, paint) in [(v(0.17, 0.85, 0.32), WHITE), (v(0.22, 0.72, 0.2), coat)] {
                mesh.cuboid(Vec3::zeros(), half, paint);
                mesh.cuboid(Vec3::zeros(), half.xzy(), paint);
            }
        }
        PickupKind::Shield => {
            let outline = [(0.0, 0.95), (0.75, 0.7), (0.68, -0.2), (0.0, -0.95), (-0.68, -0.2), (-0.75, 0.7)];
            mesh.extrude(&outline, thin, WHITE);
            mesh.extrude(&outline.map(|(z, y)| (z * 0.78, y * 0.78)), thick, coat);
        }
        PickupKind::Speed => {
            for way in [-1.0, 1.0] {
                let half_bolt = [(0.3, 1.1), (-0.62, -0.16), (0.14, -0.16)];
                mesh.extrude(&half_bolt.map(|(z, y)| (z * way, y * way)), thick, coat);
            }
        }
        PickupKind::Supply => {
            mesh.block(Vec3::zeros(), v(1.0, 0.8, 1.0), 0.12, coat);
            [Vec3::x(), Vec3::z()].into_iter().for_each(|across| mesh.stripe(across, [-0.2, 0.2], WHITE));
            mesh.cuboid(v(0.0, -0.88, 0.0), v(1.12, 0.12, 1.12), WOOD);
            mesh.both_sides(|mesh| {
                [-0.95, 0.95].into_iter().for_each(|z| mesh.cuboid(v(0.95, -0.05, z), v(0.12, 0.8, 0.12), SOOT))
            });
        }
        PickupKind::Ammo => {
            for z in [-0.5, 0.0, 0.5] {
                mesh.lathe(v(0.0, -0.75, z), Vec3::y(), &[(0.0, 0.23), (0.9, 0.21)], 6, HAZARD);
                mesh.lathe(v(0.0, 0.15, z), Vec3::y(), &[(0.0, 0.21), (0.35, 0.17), (0.7, 0.0)], 6, coat);
            }
        }
    })
}

/// A striped canopy, with its lines meeting at the origin.
pub fn parachute() -> Mesh {
    const GORES: usize = 12;
    let rings = [(4.6, 3.7), (5.9, 3.2), (6.9, 1.9), (7.3, 0.0)];
    let rings = rings.map(|(y, radius)| hoop(y, radius, GORES));
    let mut mesh = Mesh::default();
    for gore in 0..GORES {
        let (next, paint) =
            ((gore + 1) % GORES, if gore % 2 == 0 { Paint::coat(1.15) } else { CANVAS.mix(WHITE, 0.7) });
        for pair in rings.windows(2) {
            mesh.sheet(&[pair[0][gore], pair[0][next], pair[1][next], pair[1][gore]], paint);
        }
        if gore % 2 == 0 {
            mesh.rod(Vec3::zeros(), rings[0][gore], 0.04, 3, DARK_WOOD);
        }
    }
    mesh
}

/// A round of turf on a wooden base, shaded in its middle where a tank stands.
pub fn stand() -> Mesh {
    const SIDES: usize = 20;
    let ring = |y, radius| hoop(y, radius, SIDES);
    let mut mesh = Mesh::default();
    mesh.band(&ring(0.0, 3.1), &ring(0.0, 1.2), Paint::coat(1.0));
    mesh.polygon(&ring(0.0, 1.2), Paint::coat(1.0));
    for vertex in mesh.vertices.iter_mut().filter(|vertex| Vec3::from(vertex.position).norm() < 2.0) {
        vertex.colour = Paint::coat(0.5).with_alpha(1.0);
    }
    mesh.band(&ring(-0.12, 3.25), &ring(0.0, 3.1), Paint::coat(1.0));
    mesh.band(&ring(-0.4, 3.25), &ring(-0.12, 3.25), DARK_WOOD);
    mesh.lathe(Vec3::zeros(), -Vec3::y(), &[(0.38, 3.4), (0.46, 3.5), (0.62, 3.5)], SIDES, WOOD);
    mesh
}
