//! An upright box at any angle: the shape of everything that is not a tank or a shell.

use crate::maths::{Vec2, Vec3, bearing, flat, left_of, lift};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    pub centre: Vec3,
    /// Half the size along the box's own x (left), y (up) and z (forward).
    pub half: Vec3,
    pub yaw: f32,
    /// The box's own +z on the map.
    pub forward: Vec2,
}

impl Block {
    /// A footprint with no height yet.
    pub(crate) fn plot(centre: Vec2, forward: Vec2, half_width: f32, half_length: f32) -> Self {
        let half = Vec3::new(half_width, 0.0, half_length);
        Self { centre: lift(centre, 0.0), half, yaw: bearing(forward), forward }
    }

    pub(crate) fn spanning(mut self, bottom: f32, top: f32) -> Self {
        self.centre.y = (bottom + top) / 2.0;
        self.half.y = (top - bottom) / 2.0;
        self
    }

    pub fn top(&self) -> f32 {
        self.centre.y + self.half.y
    }

    pub fn bottom(&self) -> f32 {
        self.centre.y - self.half.y
    }

    /// The map point at `left` and `ahead` of the centre.
    pub fn point(&self, left: f32, ahead: f32) -> Vec2 {
        flat(self.centre) + self.unturn(Vec2::new(left, ahead))
    }

    pub fn corners(&self) -> [Vec2; 4] {
        [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)].map(|(x, z)| self.point(x * self.half.x, z * self.half.z))
    }

    /// A vector on the map, as left and ahead of the block.
    #[inline]
    pub fn turn(&self, vector: Vec2) -> Vec2 {
        Vec2::new(vector.dot(&left_of(self.forward)), vector.dot(&self.forward))
    }

    fn unturn(&self, vector: Vec2) -> Vec2 {
        left_of(self.forward) * vector.x + self.forward * vector.y
    }

    /// Half the footprint's extent along a unit vector.
    fn reach_along(&self, axis: Vec2) -> f32 {
        self.turn(axis).abs().dot(&flat(self.half))
    }

    /// Half the size of the axis-aligned rectangle round the footprint, grown by `margin`.
    pub(crate) fn bounds(&self, margin: f32) -> Vec2 {
        Vec2::new(self.reach_along(Vec2::x()) + margin, self.reach_along(Vec2::y()) + margin)
    }

    /// The distance on the map from the footprint to a point; 0 inside.
    #[inline]
    pub fn distance(&self, point: Vec2) -> f32 {
        (self.turn(point - flat(self.centre)).abs() - flat(self.half)).sup(&Vec2::zeros()).norm()
    }

    /// The width of the widest strip that separates two footprints along one of their sides; negative if they overlap.
    pub(crate) fn gap(&self, other: &Self) -> f32 {
        let between = flat(other.centre - self.centre);
        [self.forward, left_of(self.forward), other.forward, left_of(other.forward)]
            .map(|axis| between.dot(&axis).abs() - self.reach_along(axis) - other.reach_along(axis))
            .into_iter()
            .fold(f32::MIN, f32::max)
    }

    /// The shortest move that takes a circle out of the footprint, if it is in it.
    pub(crate) fn push_out(&self, centre: Vec2, radius: f32) -> Option<Vec2> {
        let local = self.turn(centre - flat(self.centre));
        let beyond = local.abs() - flat(self.half);
        if beyond.x >= radius || beyond.y >= radius {
            return None;
        }
        let outside = beyond.sup(&Vec2::zeros());
        let distance = outside.norm();
        let push = if distance >= radius {
            return None;
        } else if distance > 1e-5 {
            outside * ((radius - distance) / distance)
        } else if beyond.x > beyond.y {
            Vec2::new(radius - beyond.x, 0.0)
        } else {
            Vec2::new(0.0, radius - beyond.y)
        };
        Some(self.unturn(Vec2::new(push.x.copysign(local.x), push.y.copysign(local.y))))
    }

    /// How far along `step` a point leaving `from` enters the box grown by `margin`, and the normal of that face.
    pub fn entry(&self, from: Vec3, step: Vec3, margin: f32) -> Option<(f32, Vec3)> {
        let start = lift(self.turn(flat(from - self.centre)), from.y - self.centre.y);
        let step = lift(self.turn(flat(step)), step.y);
        let (mut enter, mut leave, mut normal) = (0.0f32, 1.0f32, Vec3::y());
        for axis in 0..3 {
            let half = self.half[axis] + margin;
            if step[axis].abs() < 1e-9 {
                if start[axis].abs() > half {
                    return None;
                }
                continue;
            }
            let near_side = -step[axis].signum();
            let near = (near_side * half - start[axis]) / step[axis];
            if near > enter {
                (enter, normal) = (near, Vec3::ith(axis, near_side));
            }
            leave = leave.min((-near_side * half - start[axis]) / step[axis]);
            if enter > leave {
                return None;
            }
        }
        Some((enter, lift(self.unturn(flat(normal)), normal.y)))
    }
}
