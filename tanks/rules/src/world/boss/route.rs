//! A closed line that a boss runs along, as on rails.

use crate::maths::{Vec2, bearing};
use crate::state::state;

#[derive(Clone, Debug)]
pub(super) struct Route {
    /// Evenly spaced, about a metre apart.
    points: Vec<Vec2>,
    spacing: f32,
    /// Where the boss is, in metres from the first point.
    pub travelled: f32,
}
state!(Route { travelled } except { points, spacing });

impl Route {
    /// Through these corners and back to the first, with the boss at the point nearest to `start`.
    pub fn new(corners: &[Vec2], start: Vec2) -> Option<Self> {
        let legs =
            || corners.iter().zip(corners.iter().cycle().skip(1)).map(|(from, to)| (from, to, (to - from).norm()));
        let length: f32 = legs().map(|(.., length)| length).sum();
        if length < 2.0 {
            return None;
        }
        let (spacing, mut points, mut along) = (length / (length as u32) as f32, Vec::new(), 0.0);
        for (from, to, leg) in legs() {
            while along < leg && points.len() < length as usize {
                points.push(from.lerp(to, along / leg));
                along += spacing;
            }
            along -= leg;
        }
        let distance = |index: &usize| (points[*index] - start).norm_squared();
        let nearest = (0..points.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        Some(Self { travelled: nearest as f32 * spacing, points, spacing })
    }

    pub fn advance(&mut self, metres: f32) {
        self.travelled = (self.travelled + metres) % (self.spacing * self.points.len() as f32);
    }

    fn point(&self, behind: f32) -> Vec2 {
        let steps = (self.travelled - behind) / self.spacing;
        let whole = libm::floorf(steps);
        let [from, to] = [0, 1].map(|next| (whole as isize + next).rem_euclid(self.points.len() as isize) as usize);
        self.points[from].lerp(&self.points[to], steps - whole)
    }

    /// The place and heading of something so far behind the boss, with a bogie on the line near each end.
    pub fn stand(&self, behind: f32, half_length: f32) -> (Vec2, f32) {
        let [front, back] = [-0.65, 0.65].map(|share| self.point(behind + share * half_length));
        ((front + back) / 2.0, bearing(front - back))
    }

    pub fn is_within(&self, distance: f32, place: Vec2) -> bool {
        self.points.iter().any(|point| (point - place).norm() < distance)
    }
}
