//! The upper floors and the top of an office tower.

use tanks_rules::Vec3;

use super::{Building, FRAME, SKY_IN_GLASS, plate};
use crate::models::bridge::steps;
use crate::models::mesh::v;
use crate::models::paint::{DANGER, GLASS, STEEL};
use crate::models::{Mesh, neon};

pub const STOREY: f32 = 2.9;
const BAY: f32 = 1.9;
/// The wall that is left at each corner.
const CORNER: f32 = 0.7;

impl Building {
    /// One storey's band of glass. A dark room costs no triangles.
    pub(super) fn ribbon(&self, mesh: &mut Mesh, half_width: f32, floor: f32, question: u32) {
        let (half, y) = (half_width - CORNER, floor + 1.55);
        plate(mesh, [0.0, y, 0.05], [half, 0.85], GLASS.mix(SKY_IN_GLASS, floor / 70.0));
        // Offices work late by the floor.
        let chance = if self.has(question + 15, 0.3) { 0.85 } else { 0.22 };
        for (bay, (x, half_bay)) in (question..).zip(steps(half, BAY)) {
            if let Some(room) = self.room(bay, chance) {
                plate(mesh, [x, y, 0.1], [half_bay - 0.14, 0.75], room);
            }
        }
    }

    pub(super) fn piers(&self, mesh: &mut Mesh, half_width: f32, height: f32) {
        let (paint, half_height) = (FRAME.mix(self.wall, 0.55), (height - STOREY) / 2.0);
        for (x, half_bay) in steps(half_width - CORNER, BAY).skip(1).filter(|_| self.near) {
            plate(mesh, [x - half_bay, STOREY + half_height, 0.14], [0.07, half_height], paint);
        }
        plate(mesh, [0.0, STOREY + 0.25, 0.16], [half_width + 0.16, 0.25], paint);
    }

    /// A penthouse and a mast, and by night a line of light round the parapet.
    pub(super) fn crown(&self, mesh: &mut Mesh, height: f32) {
        self.parapet(mesh, height, 0.15, FRAME.mix(self.wall, 0.55), self.roof);
        mesh.block(
            v(0.0, height + 0.7, 0.0),
            v(self.half.x * 0.55, 1.1, self.half.z * 0.55),
            0.25,
            self.wall.shade(0.85),
        );
        if self.has(1, 0.6) {
            let tip = v(self.half.x * 0.3, height + 7.0, 0.0);
            mesh.lathe(tip, -Vec3::y(), &[(0.0, 0.06), (5.4, 0.22)], 3, STEEL);
            mesh.cuboid(tip, Vec3::repeat(0.2), DANGER.glowing());
        }
        if self.lit && self.has(2, 0.7) {
            mesh.band(&self.outline(height - 0.04, 0.2), &self.outline(height - 0.36, 0.2), neon::colour(self.seed));
        }
    }
}
