//! The ground: a square of heights, split into flat triangles.

use std::sync::Arc;

use crate::maths::{Vec2, Vec3, flat, lift};

#[derive(Clone, Debug)]
pub struct Terrain {
    half_size: f32,
    side: usize,
    heights: Arc<[f32]>,
    summit: f32,
}

impl Terrain {
    /// The side of a cell. Each is split along the diagonal from `(column, row)` to `(column + 1, row + 1)`.
    pub const CELL: f32 = 4.0;
    /// How far the ground goes on past the play area.
    pub const SCENERY: f32 = 96.0;

    pub(crate) fn new(play_half_size: f32, height: impl Fn(Vec2) -> f32) -> Self {
        let half_size = play_half_size + Self::SCENERY;
        let side = (2.0 * half_size / Self::CELL) as usize + 1;
        let mut terrain = Self { half_size, side, heights: Arc::default(), summit: 0.0 };
        terrain.heights = (0..side * side).map(|index| height(terrain.place(index % side, index / side))).collect();
        terrain.summit = terrain.heights.iter().copied().fold(0.0, f32::max);
        terrain
    }

    /// The number of vertices along each side.
    pub fn side(&self) -> usize {
        self.side
    }

    #[inline]
    fn place(&self, column: usize, row: usize) -> Vec2 {
        (Vec2::new(column as f32, row as f32) * Self::CELL).add_scalar(-self.half_size)
    }

    /// Columns run along x and rows along z.
    #[inline]
    pub fn vertex(&self, column: usize, row: usize) -> Vec3 {
        lift(self.place(column, row), self.heights[row * self.side + column])
    }

    /// The height at a point, and its rise across a cell along x and z. The border's heights go on for ever.
    #[inline]
    fn sample(&self, point: Vec2) -> (f32, Vec2) {
        let split = |coordinate: f32| {
            let cells = (coordinate + self.half_size) / Self::CELL;
            let whole = (cells as u32).min(self.side as u32 - 2);
            (whole as usize, (cells - whole as f32).clamp(0.0, 1.0))
        };
        let ((column, x), (row, z)) = (split(point.x), split(point.y));
        let first = row * self.side + column;
        let (near, far) = (self.heights[first], self.heights[first + self.side + 1]);
        let rise = if x > z {
            let corner = self.heights[first + 1];
            Vec2::new(corner - near, far - corner)
        } else {
            let corner = self.heights[first + self.side];
            Vec2::new(far - corner, corner - near)
        };
        (near + rise.x * x + rise.y * z, rise)
    }

    #[inline]
    pub fn height(&self, point: Vec2) -> f32 {
        self.sample(point).0
    }

    pub fn normal(&self, point: Vec2) -> Vec3 {
        lift(-self.sample(point).1 / Self::CELL, 1.0).normalize()
    }

    /// How far along `step` a point leaving `from` first comes within `margin` above the ground.
    pub(crate) fn entry(&self, from: Vec3, step: Vec3, margin: f32) -> Option<f32> {
        const STRIDE: f32 = 1.5;
        if from.y.min(from.y + step.y) - margin > self.summit {
            return None;
        }
        let clearance = |fraction: f32| {
            let point = from + step * fraction;
            point.y - margin - self.height(flat(point))
        };
        let strides = (step.norm() / STRIDE) as u32 + 1;
        let (mut last, mut above) = (0.0, clearance(0.0));
        if above < 0.0 {
            return Some(0.0);
        }
        for stride in 1..=strides {
            let fraction = stride as f32 / strides as f32;
            let now = clearance(fraction);
            if now < 0.0 {
                return Some(last + (fraction - last) * above / (above - now));
            }
            (last, above) = (fraction, now);
        }
        None
    }
}
