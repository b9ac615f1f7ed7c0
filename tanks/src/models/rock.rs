//! Boulders and mesas that fill their blocks, standing on the origin.

use tanks_rules::Vec3;

use super::mesh::{plan, scatter, v};
use super::{Mesh, Paint};

/// An outline that keeps close to the block's sides, since shells and tanks meet the block.
fn ring(half: Vec3, y: f32, scale: f32, roughness: Vec3, seed: u32) -> Vec<Vec3> {
    let cut = half.x.min(half.z) * 0.5;
    let corners = plan(y, half.x, [-half.z, half.z], [cut, cut * 0.8]);
    let moved = |(corner, index): (Vec3, u32)| {
        let shove = Vec3::from_fn(|axis, _| scatter(seed * 97 + index * 3 + axis as u32));
        v(corner.x * scale, y, corner.z * scale) + shove.component_mul(&roughness)
    };
    corners.into_iter().zip(0..).map(moved).collect()
}

fn cap(mesh: &mut Mesh, rim: &[Vec3], height: f32, paint: Paint) {
    mesh.band(&vec![Vec3::y() * height; rim.len()], rim, paint);
}

pub fn boulder(half: Vec3, seed: u32, paint: Paint) -> Mesh {
    let (height, roughness) = (half.y * 2.0, half * 0.17);
    let foot = ring(half, -0.6, 0.98, roughness, seed);
    let belly = ring(half, height * 0.5, 1.04, roughness, seed + 1);
    let crown = ring(half, height * 0.92, 0.62, roughness, seed + 2);
    let mut mesh = Mesh::default();
    mesh.band(&belly, &foot, paint);
    mesh.band(&crown, &belly, paint);
    cap(&mut mesh, &crown, height * 1.05, paint.shade(1.06));
    mesh.darken_below([0.0, height * 0.5], 0.28);
    mesh
}

/// Strata of `rock` under a top of `soil`.
pub fn mesa(half: Vec3, seed: u32, rock: Paint, soil: Paint) -> Mesh {
    let strata = [
        (-0.1, 1.16, 1.0),
        (0.22, 1.03, 0.92),
        (0.42, 0.97, 1.05),
        (0.5, 1.02, 0.84),
        (0.74, 0.94, 1.0),
        (0.82, 1.0, 1.16),
        (1.0, 0.93, 1.02),
    ];
    let height = half.y * 2.0;
    let rings: Vec<_> = (strata.iter().zip(seed..))
        .map(|(&(share, scale, _), seed)| ring(half, height * share, scale, v(0.4, 0.2, 0.4), seed))
        .collect();
    let mut mesh = Mesh::default();
    for (pair, &(.., shade)) in rings.windows(2).zip(&strata[1..]) {
        mesh.band(&pair[1], &pair[0], rock.shade(shade));
    }
    cap(&mut mesh, &rings[rings.len() - 1], height + 0.4, soil);
    mesh.darken_below([0.0, 2.5], 0.22);
    mesh
}
