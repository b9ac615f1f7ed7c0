//! Masonry: the pieces of a bridge, and the wall round a town. Each fills its block and stands on the origin.

use tanks_rules::Vec3;

use super::mesh::{scatter, v};
use super::{Mesh, Paint};

/// How far an abutment's haunches reach out under the deck.
pub const HAUNCH: f32 = 4.5;

/// The middles of equal steps, each about `pitch` long, that fill a length, and half a step.
pub fn steps(half_length: f32, pitch: f32) -> impl Iterator<Item = (f32, f32)> + Clone {
    let count = (2.0 * half_length / pitch).round().max(1.0);
    let half_step = half_length / count;
    (0..count as u32).map(move |step| ((2 * step + 1) as f32 * half_step - half_length, half_step))
}

pub fn deck(half: Vec3, stone: Paint, road: Paint, near: bool) -> Mesh {
    let mut mesh = Mesh::default();
    mesh.cuboid(v(0.0, half.y - 0.03, 0.0), half + v(0.2, -0.03, 0.0), stone.shade(0.9));
    let coarseness = if near { 1.0 } else { 4.0 };
    for (row, (z, half_row)) in (0..).zip(steps(half.z, 1.6 * coarseness)) {
        for (slab, (x, half_slab)) in (0..).zip(steps(half.x, coarseness * if row % 2 == 0 { 2.7 } else { 3.6 })) {
            let paint = stone.shade(0.86).mix(road, 0.3).shade(1.0 + 0.055 * scatter(row * 16 + slab));
            mesh.panel(v(x, half.y * 2.0, z), Vec3::x() * half_slab, -Vec3::z() * half_row, paint);
        }
    }
    mesh
}

/// A parapet with coped piers along it, and taller ones at its ends.
pub fn rail(half: Vec3, stone: Paint) -> Mesh {
    let mut mesh = Mesh::default();
    let height = half.y * 2.0;
    mesh.cuboid(Vec3::y() * half.y * 0.8, v(half.x * 0.8, half.y * 0.9, half.z), stone);
    mesh.cuboid(Vec3::y() * (height - 0.08), v(half.x + 0.04, 0.08, half.z), stone.shade(1.14));
    for (z, half_step) in steps(half.z, 7.5).skip(1) {
        mesh.block(v(0.0, height * 0.4, z - half_step), v(half.x + 0.14, height * 0.95, 0.42), 0.14, stone.shade(1.06));
    }
    for end in [-1.0, 1.0] {
        mesh.block(v(0.0, height * 0.9, end * (half.z - 0.4)), v(0.5, height * 1.3, 0.5), 0.3, stone.shade(1.08));
    }
    mesh.darken_below([0.0, height], 0.2);
    mesh
}

/// A pier of stone, with a haunch at each end that hints at an arch.
pub fn abutment(half: Vec3, stone: Paint, near: bool) -> Mesh {
    let mut mesh = Mesh::default();
    mesh.cuboid(Vec3::y() * half.y, half, stone.shade(0.9));
    if near {
        // Here and there a block stands out, which reads as masonry with few triangles.
        for (course, (y, half_course)) in (0..).zip(steps(half.y, 0.62)) {
            for (block, (z, half_block)) in (0..).zip(steps(half.z - 0.7, 1.3)) {
                let (luck, bond) = (scatter(course * 31 + block), if course % 2 == 0 { 0.0 } else { half_block });
                if luck.abs() > 0.62 {
                    let (right, up) = (-Vec3::z() * half_block * 0.94, Vec3::y() * half_course * 0.88);
                    mesh.both_sides(|mesh| {
                        mesh.panel(v(half.x + 0.03, half.y + y, z + bond), right, up, stone.shade(0.9 + 0.14 * luck))
                    });
                }
            }
        }
    }
    let top = half.y * 2.0;
    for end in [-1.0, 1.0] {
        let at = |out: f32, down: f32| (end * (half.z + out), top - down);
        for outline in [[at(0.0, 0.0), at(0.0, 2.2), at(1.3, 0.9)], [at(0.0, 0.0), at(1.3, 0.9), at(HAUNCH, 0.0)]] {
            mesh.extrude(&outline, [-half.x, half.x], stone);
        }
        mesh.both_sides(|mesh| {
            mesh.block(v(half.x, half.y, end * (half.z - 0.7)), v(0.35, half.y, 0.7), 0.2, stone.shade(1.05))
        });
    }
    mesh.darken_below([0.0, top * 0.7], 0.3);
    mesh
}

/// One bay of a wall that runs along x, with its buttress.
pub fn wall(half: Vec3, brick: Paint, stone: Paint) -> Mesh {
    let mut mesh = Mesh::default();
    mesh.cuboid(Vec3::y() * half.y, half, brick);
    mesh.cuboid(Vec3::y() * half.y * 2.0, v(half.x, 0.18, half.z + 0.15), stone);
    mesh.panel(v(0.0, 0.4, half.z + 0.04), Vec3::x() * half.x, Vec3::y() * 0.4, stone.shade(0.85));
    mesh.block(v(half.x, half.y + 0.4, 0.0), v(0.6, half.y + 0.4, half.z + 0.25), 0.25, stone);
    mesh.darken_below([0.0, half.y * 2.0], 0.22);
    mesh
}
