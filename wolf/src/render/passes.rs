//! Shares a frame's triangles out among render passes.
//!
//! Mesa's software driver fills upright rectangles several times as fast, but only where their pass has no other
//! triangle near them. So for it the passes alternate: rectangles, the rest, rectangles again.

use std::ops::Range;

use shared::ui::{Rect, Vec2};

use super::batches::Paint;

/// The side, in pixels, of the squares by which things are taken to overlap.
const CELL: f32 = 32.0;
/// Each pass makes the driver's threads wait for each other. The last takes whatever is left.
const LAST_LAYER: u8 = 5;

#[derive(Debug, Default)]
pub struct Pass {
    /// The size of the world that it draws into, unless it draws into the window.
    pub world: Option<[u32; 2]>,
    pub indices: Vec<u32>,
    pub draws: Vec<(Paint, Range<u32>)>,
}

/// The passes that draw into one texture.
#[derive(Debug)]
pub struct Layers {
    pub passes: Vec<Pass>,
    columns: usize,
    /// The last layer that paints each cell. There are no cells where one pass is to take everything.
    tops: Vec<u8>,
}

impl Layers {
    pub fn new(window: Vec2, world: Option<[u32; 2]>, parts_rectangles: bool) -> Self {
        let [columns, rows] =
            [window.x, window.y].map(|side| (side / CELL).ceil() as usize * usize::from(parts_rectangles));
        let passes = (0..=LAST_LAYER).map(|_| Pass { world, ..Pass::default() }).collect();
        Self { passes, columns, tops: vec![0; columns * rows] }
    }

    /// Adds triangles to the first pass of their kind in which they are still over all that came before them.
    pub fn add(&mut self, paint: Paint, area: Rect, is_rectangle: bool, indices: impl IntoIterator<Item = u32>) {
        let layer = if self.tops.is_empty() { 0 } else { self.cover(area, is_rectangle) };
        let pass = &mut self.passes[usize::from(layer)];
        let start = pass.indices.len() as u32;
        pass.indices.extend(indices);
        let end = pass.indices.len() as u32;
        match pass.draws.last_mut() {
            Some((last, indices)) if *last == paint => indices.end = end,
            _ => pass.draws.push((paint, start..end)),
        }
    }

    fn cover(&mut self, area: Rect, is_rectangle: bool) -> u8 {
        let cells = |from: f32, to: f32, count: usize| {
            let end = ((to / CELL).ceil() as usize).min(count);
            ((from / CELL) as usize).min(end)..end
        };
        let across = cells(area.min.x, area.max.x, self.columns);
        let down = cells(area.min.y, area.max.y, self.tops.len() / self.columns);
        let rows = &mut self.tops[down.start * self.columns..down.end * self.columns];
        let under = rows.chunks(self.columns).flat_map(|row| &row[across.clone()]).copied().max().unwrap_or(0);
        let layer = (under + u8::from(under.is_multiple_of(2) != is_rectangle)).min(LAST_LAYER);
        rows.chunks_mut(self.columns).for_each(|row| row[across.clone()].fill(layer));
        layer
    }
}

#[cfg(test)]
mod tests {
    use shared::ui::{pos2, vec2};

    use super::*;

    /// The passes of things in a row, each given by its left and right and whether it is a rectangle.
    fn passes(parts_rectangles: bool, things: &[(f32, f32, bool)]) -> Vec<Vec<u32>> {
        let mut layers = Layers::new(vec2(640.0, 100.0), None, parts_rectangles);
        for (number, &(left, right, is_rectangle)) in (0..).zip(things) {
            layers.add(Paint::Plain, Rect::from_min_max(pos2(left, -50.0), pos2(right, 40.0)), is_rectangle, [number]);
        }
        layers.passes.into_iter().map(|pass| pass.indices).collect()
    }

    #[test]
    fn rectangles_go_apart_from_the_rest_and_never_under_what_came_before() {
        let things = [
            (-9.0, 900.0, true),
            (0.0, 100.0, false),
            (300.0, 400.0, true),
            (90.0, 200.0, true),
            (390.0, 500.0, false),
        ];
        assert_eq!(passes(true, &things)[..3], [vec![0, 2], vec![1, 4], vec![3]]);
        assert_eq!(passes(false, &things)[0], [0, 1, 2, 3, 4]);
    }

    #[test]
    fn the_last_pass_takes_the_rest_in_order() {
        let things = Vec::from_iter((0..9).map(|at| (0.0, 10.0, at % 2 == 0)));
        assert_eq!(passes(true, &things)[4..], [vec![4], vec![5, 6, 7, 8]]);
    }
}
