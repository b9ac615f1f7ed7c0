//! What shells do to a building.

use tanks_rules::{Rng, Vec3};

use super::building::Building;
use super::mesh::{circle, hoop, scatter, v};
use super::paint::{DARK_WOOD, SOOT};
use super::{Mesh, Paint};

const BRICK: Paint = Paint::hex(0x9a5640);
const DEBRIS: Paint = Paint::hex(0x8f857a);

/// A jagged hole in a wall that faces +z, with bare brick and cracks round it.
pub fn shell_hole(mesh: &mut Mesh, centre: Vec3, wall: Paint, seed: u32) {
    let rim = circle(Vec3::zeros(), Vec3::z(), 1.0, 10);
    let jagged = |(corner, index): (&Vec3, u32)| corner * (0.8 + 0.3 * scatter(seed * 16 + index));
    let rim: Vec<_> = rim.iter().zip(0..).map(jagged).collect();
    for (size, depth, paint) in [(1.0, 0.0, wall.mix(BRICK, 0.7)), (0.68, 0.05, SOOT)] {
        let middle = centre + Vec3::z() * depth;
        mesh.band(&rim.iter().map(|corner| middle + corner * size).collect::<Vec<_>>(), &[middle; 10], paint);
    }
    for corner in rim.iter().step_by(3) {
        let (root, across) = (centre + corner * 0.6 + Vec3::z() * 0.025, corner.cross(&Vec3::z()) * 0.1);
        mesh.triangle([root - across, root + across, root + corner * 0.8], SOOT);
    }
}

/// Low enough to see and shoot over, and plainly fit to drive through.
/// `ground` gives the height of the ground at a place (x, z) under it.
pub fn ruin(building: &Building, ground: impl Fn(f32, f32) -> f32) -> Mesh {
    let &Building { half, wall, roof, seed, near, .. } = building;
    let (mut mesh, mut rng) = (Mesh::default(), Rng::new(seed.into()));
    let at = |x: f32, z: f32, above: f32| v(x, ground(x, z) + above, z);
    // Each corner keeps two jagged stumps of wall.
    for (x, z) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
        let (corner, height) = (at(x * (half.x - 0.2), z * (half.z - 0.2), 0.0), rng.between(0.7, 1.5));
        for along in [v(-x * half.x, 0.0, 0.0), v(0.0, 0.0, -z * half.z)] {
            let (run, thick) = (along * rng.between(0.4, 0.75), along.normalize().zyx() * 0.2);
            let outline = [(0.0, -0.8), (0.0, 1.0), (0.3, 0.85), (0.6, 0.5), (1.0, -0.1), (1.0, -0.8)];
            let face =
                |side: Vec3| outline.map(|(far, up)| corner + side + run * far + Vec3::y() * up * height).to_vec();
            mesh.loft(&[face(thick), face(-thick)], wall.shade(0.9));
        }
    }
    for heap in 0..if near { 34 } else { 12 } {
        let (x, z, turn) = (rng.spread(half.x * 0.85), rng.spread(half.z * 0.85), rng.spread(3.0));
        let tilt = v(rng.spread(0.35), turn, rng.spread(0.35));
        match heap {
            ..6 => mesh.at(at(x * 0.7, z * 0.7, -0.15), Vec3::y() * turn, |mesh| {
                let rings = [hoop(0.0, rng.between(1.6, 2.4), 6), hoop(0.5, 0.9, 6), hoop(0.68, 0.0, 6)];
                rings.windows(2).for_each(|pair| mesh.band(&pair[0], &pair[1], DEBRIS.mix(wall, 0.3)));
            }),
            6..10 => mesh.at(at(x, z, 0.45), tilt, |mesh| mesh.cuboid(Vec3::zeros(), v(1.0, 0.07, 0.7), roof)),
            10..15 => mesh.at(at(x, z, 0.5), tilt, |mesh| mesh.cuboid(Vec3::zeros(), v(1.5, 0.1, 0.1), DARK_WOOD)),
            _ => mesh.at(at(x * 1.25, z * 1.25, 0.2), tilt, |mesh| {
                let paint = if heap % 3 == 0 { roof } else { wall };
                mesh.cuboid(Vec3::zeros(), v(0.4, 0.22, 0.26) * rng.between(0.6, 1.3), paint.shade(0.92));
            }),
        }
    }
    mesh
}
