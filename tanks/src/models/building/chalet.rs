//! What makes a chalet of a cottage: a deep roof, logs and a balcony.

use tanks_rules::Vec3;

use super::{Building, plate};
use crate::models::Mesh;
use crate::models::bridge::steps;
use crate::models::mesh::{scatter, v};
use crate::models::paint::{DARK_WOOD, SNOW, WOOD};

/// How far the roof reaches past the gables, and its width over that of the walls.
const VERGE: f32 = 0.95;
const OVERHANG: f32 = 1.2;
const BOARDS: f32 = 0.22;
const SNOW_DEPTH: f32 = 0.45;
/// The height of the upper floor.
const LANDING: f32 = 2.7;

impl Building {
    /// As [`Self::roof_slope`].
    pub(super) fn deep_roof(&self, mesh: &mut Mesh, length: f32, slope: impl Fn(f32) -> (f32, f32)) {
        let at = |share: f32, above: f32| (slope(share).0, slope(share).1 + above);
        let end = length + VERGE;
        mesh.extrude(&[at(0.0, 0.0), at(OVERHANG, 0.0), at(OVERHANG, BOARDS), at(0.0, BOARDS)], [-end, end], self.roof);
        if !self.snowy {
            return;
        }
        let top = BOARDS + SNOW_DEPTH;
        let drift = [at(0.0, BOARDS), at(OVERHANG + 0.02, BOARDS), at(OVERHANG - 0.04, top), at(0.0, top)];
        mesh.extrude(&drift, [-end - 0.06, end + 0.06], SNOW);
        let (z, y) = at(OVERHANG, 0.05);
        for (icicle, (x, _)) in (self.seed..).zip(steps(end, 0.6)).filter(|_| self.near) {
            let tip = v(x, y - 0.45 - 0.35 * scatter(icicle), z + 0.02);
            mesh.triangle([v(x + 0.1, y, z + 0.02), v(x - 0.1, y, z + 0.02), tip], SNOW);
        }
    }

    /// On a wall as [`Self::facade`] has it.
    pub(super) fn timbers(&self, mesh: &mut Mesh, half_width: f32, height: f32, side: u8) {
        if self.near {
            for (y, _) in steps((height - LANDING).max(0.1) / 2.0, 0.45) {
                plate(mesh, [0.0, y + height.midpoint(LANDING), 0.015], [half_width, 0.035], self.wall.shade(0.72));
            }
            mesh.both_sides(|mesh| {
                plate(mesh, [half_width - 0.14, height / 2.0, 0.03], [0.17, height / 2.0], DARK_WOOD)
            });
        }
        if side == 0 && height > LANDING + 1.5 {
            let half = half_width - 0.5;
            mesh.cuboid(v(0.0, LANDING, 0.42), v(half, 0.09, 0.42), DARK_WOOD);
            mesh.cuboid(v(0.0, LANDING + 0.85, 0.8), v(half, 0.07, 0.1), DARK_WOOD);
            for (x, half_step) in steps(half, if self.near { 0.42 } else { 1.2 }) {
                plate(mesh, [x, LANDING + 0.44, 0.82], [half_step * 0.65, 0.36], WOOD.shade(1.15));
            }
        }
        if side == 1 && self.near && self.has(3, 0.6) {
            for log in 0..9_u8 {
                let (row, place) = (f32::from(log / 5), f32::from(log % 5));
                let end = v((place + 0.5 * row - 2.0) * 0.4, 0.2 + 0.34 * row - self.floor / 2.0, 0.0);
                mesh.rod(end, end + Vec3::z() * 0.5, 0.2, 5, WOOD.shade(1.1 + 0.1 * scatter(log.into())));
            }
        }
    }
}
