//! Which parts of a shadow map or a lamp map have anything in them. Ground that reads no such part can do without the
//! map, which halves the cost of its pixels.

use nalgebra::{Matrix2x4, Matrix4};
use tanks_rules::{Vec2, Vec3};

const CELLS: usize = u64::BITS as usize;

pub struct Coverage {
    /// From the world to the map, which runs from -1 to 1.
    to_map: Matrix2x4<f32>,
    /// A bit for each cell.
    rows: [u64; CELLS],
}

impl Coverage {
    pub fn new(to_map: Matrix2x4<f32>) -> Self {
        Self { to_map, rows: [0; CELLS] }
    }

    /// Takes in a box, given in the space of its `place`, and says whether any of it is in the map.
    pub fn add(&mut self, place: &Matrix4<f32>, middle: Vec3, half: Vec3) -> bool {
        let to_map = self.to_map * place;
        let (middle, half) = (to_map * middle.push(1.0), to_map.abs() * half.push(0.0));
        let (rows, columns) = cells(middle - half, middle + half);
        self.rows[rows.clone()].iter_mut().for_each(|row| *row |= columns);
        columns != 0 && !rows.is_empty()
    }

    pub fn may_reach(&self, triangle: [Vec3; 3]) -> bool {
        let [a, b, c] = triangle.map(|corner| self.to_map * corner.push(1.0));
        let (rows, columns) = cells(a.inf(&b).inf(&c), a.sup(&b).sup(&c));
        self.rows[rows].iter().any(|row| row & columns != 0)
    }
}

/// The rows that a rectangle touches, and its columns as bits.
fn cells(low: Vec2, high: Vec2) -> (std::ops::Range<usize>, u64) {
    let cell = |along: f32, past: f32| (((along + 1.0) * 0.5 * CELLS as f32 + past) as usize).min(CELLS);
    let before = |cell: usize| !u64::MAX.unbounded_shl(cell as u32);
    (cell(low.y, 0.0)..cell(high.y, 1.0), before(cell(high.x, 1.0)) & !before(cell(low.x, 0.0)))
}

#[cfg(test)]
mod tests {
    use nalgebra::Isometry3;
    use shared::options::Quality;
    use tanks_rules::{Rng, flat, lift};

    use super::*;
    use crate::scene::view::View;

    #[test]
    fn ground_reads_the_map_wherever_a_shadow_falls_and_not_far_from_one() {
        let (mut rng, middle, half) = (Rng::new(1), Vec3::new(0.0, 1.0, 1.0), Vec3::new(1.5, 1.0, 3.0));
        for _ in 0..200 {
            let sun = lift(rng.direction(), rng.between(0.6, 2.0));
            let view = View::orthographic(Vec3::zeros(), -sun, 30.0, 160.0, Quality::Medium);
            let mut coverage = Coverage::new(view.matrix.fixed_rows::<2>(0).into());
            let place = Isometry3::new(lift(rng.in_disc(20.0), 0.0), Vec3::y() * rng.spread(3.0)).to_homogeneous();
            assert!(coverage.add(&place, middle, half));
            for far in [view.right, -view.right, view.up, -view.up] {
                assert!(!coverage.add(&place.append_translation(&(far * 60.0)), middle, half));
            }

            let corner = middle + half.map(|side| if rng.chance(0.5) { side } else { -side });
            let corner = place.transform_point(&corner.into()).coords;
            let shadow = flat(corner - sun * corner.y / sun.y);
            let ground = |at: Vec2| [at, at + Vec2::x() * 0.1, at + Vec2::y() * 0.1].map(|point| lift(point, 0.0));
            assert!(coverage.may_reach(ground(shadow)));
            assert!(!coverage.may_reach(ground(shadow + rng.direction() * 30.0)));
        }
    }
}
