//! Finds the things near a point without looking at all of them.

use crate::maths::Vec2;

const CELL: f32 = 8.0;

/// Buckets of indices over a square centred on the origin. Points outside it fall in the border buckets.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    half_size: f32,
    side: usize,
    buckets: Vec<Vec<u32>>,
}

impl Grid {
    pub fn new(half_size: f32) -> Self {
        let side = (2.0 * half_size / CELL) as usize + 1;
        Self { half_size, side, buckets: vec![Vec::new(); side * side] }
    }

    #[inline]
    fn line(&self, coordinate: f32) -> usize {
        (((coordinate + self.half_size) / CELL) as u32 as usize).min(self.side - 1)
    }

    #[inline]
    fn bucket(&self, point: Vec2) -> usize {
        self.line(point.y) * self.side + self.line(point.x)
    }

    fn covering(&self, centre: Vec2, reach: Vec2) -> impl Iterator<Item = usize> + use<> {
        let (low, high, side) = (centre - reach, centre + reach, self.side);
        let columns = self.line(low.x)..self.line(high.x) + 1;
        (self.line(low.y)..self.line(high.y) + 1).flat_map(move |row| columns.clone().map(move |x| row * side + x))
    }

    /// Files `index` under every bucket of the rectangle `centre ± reach`.
    pub fn insert(&mut self, index: usize, centre: Vec2, reach: Vec2) {
        for bucket in self.covering(centre, reach) {
            self.buckets[bucket].push(index as u32);
        }
    }

    /// Undoes an `insert` with the same arguments.
    pub fn remove(&mut self, index: usize, centre: Vec2, reach: Vec2) {
        for bucket in self.covering(centre, reach) {
            self.buckets[bucket].retain(|&other| other as usize != index);
        }
    }

    /// Follows a thing that was inserted as a point.
    #[inline]
    pub fn shift(&mut self, index: usize, from: Vec2, to: Vec2) {
        let (from, to) = (self.bucket(from), self.bucket(to));
        if from != to {
            self.buckets[from].retain(|&other| other as usize != index);
            self.buckets[to].push(index as u32);
        }
    }

    #[inline]
    pub fn at(&self, point: Vec2) -> impl Iterator<Item = usize> {
        self.buckets[self.bucket(point)].iter().map(|&index| index as usize)
    }

    /// Everything filed within `reach` of `centre`, and some more. A thing with an extent may come several times.
    pub fn around(&self, centre: Vec2, reach: f32) -> impl Iterator<Item = usize> {
        self.covering(centre, Vec2::repeat(reach)).flat_map(|bucket| &self.buckets[bucket]).map(|&index| index as usize)
    }

    /// The things in the buckets along a line. None that touches it is missed if it was filed with 2 m to spare.
    pub fn along(&self, from: Vec2, to: Vec2) -> impl Iterator<Item = usize> {
        let steps = ((to - from).norm() / 4.0) as u32 + 1;
        let mut last = usize::MAX;
        (0..=steps)
            .map(move |step| self.bucket(from.lerp(&to, step as f32 / steps as f32)))
            .filter(move |&bucket| std::mem::replace(&mut last, bucket) != bucket)
            .flat_map(|bucket| &self.buckets[bucket])
            .map(|&index| index as usize)
    }
}
