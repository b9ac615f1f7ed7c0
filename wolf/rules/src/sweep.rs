//! Swept contacts, and the one seam between nalgebra and parry.
//!
//! parry works in single precision, so every shape is placed relative to the wolf before it crosses.

use parry2d::query::{Ray, RayCast};
use parry2d::shape::{Ball, Capsule};

use crate::units::{Vector, WOLF_RADIUS};

/// A straight move of the wolf. Moving his ball against a shape is casting his centre against the shape grown by
/// his radius.
#[derive(Clone, Copy, Debug)]
pub struct Sweep {
    pub from: Vector,
    pub motion: Vector,
}

fn to_parry(vector: Vector) -> parry2d::math::Vector {
    vector.cast::<f32>().into()
}

impl Sweep {
    pub fn at(&self, fraction: f64) -> Vector {
        self.from + self.motion * fraction
    }

    /// The lower left and upper right corners of all that he covers.
    pub fn bounds(&self) -> (Vector, Vector) {
        let to = self.from + self.motion;
        let lowest = Vector::new(self.from.x.min(to.x), self.from.y.min(to.y));
        let highest = Vector::new(self.from.x.max(to.x), self.from.y.max(to.y));
        (lowest.add_scalar(-WOLF_RADIUS), highest.add_scalar(WOLF_RADIUS))
    }

    /// How far along the move he first touches a ball.
    pub fn against_ball(&self, centre: Vector, radius: f64) -> Option<f64> {
        self.cast(&Ball::new((radius + WOLF_RADIUS) as f32), centre)
    }

    /// How far along the move he first runs into a piece of ground, and the normal there.
    pub fn against_ground(&self, left: Vector, right: Vector) -> Option<(f64, Vector)> {
        let edge = right - left;
        let up = Vector::new(-edge.y, edge.x);
        let clearance = up.dot(&(self.from - left)) + up.dot(&self.motion).min(0.0);
        if clearance > 0.0 && clearance * clearance > WOLF_RADIUS * WOLF_RADIUS * edge.norm_squared() {
            return None;
        }
        let fraction =
            self.cast(&Capsule::new(parry2d::math::Vector::ZERO, to_parry(edge), WOLF_RADIUS as f32), left)?;
        // parry gives no normal for a cast that starts in contact.
        let centre = self.at(fraction) - left;
        let nearest = edge * (centre.dot(&edge) / edge.norm_squared()).clamp(0.0, 1.0);
        let normal = (centre - nearest).try_normalize(0.0)?;
        (normal.dot(&self.motion) < 0.0).then_some((fraction, normal))
    }

    fn cast(&self, shape: &impl RayCast, origin: Vector) -> Option<f64> {
        let ray = Ray::new(to_parry(self.from - origin), to_parry(self.motion));
        shape.cast_local_ray(&ray, 1.0, true).map(f64::from)
    }
}
