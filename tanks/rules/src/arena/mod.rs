//! The battlefield: a layout, and the means to find what is at a place or along a line.

mod block;
mod generator;
mod layout;
mod terrain;

use std::ops::Deref;
use std::sync::Arc;

pub use block::Block;
pub use layout::{Breakable, BreakableKind, Bridge, Broken, Layout, River, Road, Solid, SolidKind, Town};
pub use terrain::Terrain;

use crate::grid::Grid;
use crate::maths::{Vec2, Vec3, flat, lift};
use crate::state::state;
use layout::KERB;

/// Things are filed this far beyond their outline, so that one bucket holds all that a tank there can touch.
const FILING_MARGIN: f32 = 3.0;
/// How far up its banks a frozen river reaches.
const ICE_EDGE: f32 = 0.1;

#[derive(Clone, Debug)]
pub struct Arena {
    pub(crate) layout: Layout,
    /// Copies of an arena share these, which are slow to copy and seldom change.
    pub(crate) solid_grid: Arc<Grid>,
    pub(crate) breakable_grid: Arc<Grid>,
}
state!(Arena { layout } except { solid_grid, breakable_grid });

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impact {
    /// How far along the line, from 0 to 1.
    pub fraction: f32,
    pub point: Vec3,
    pub normal: Vec3,
    pub surface: Surface,
    /// An index into the solids, if it was one that was met.
    pub solid: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Ground,
    Water,
    Solid,
}

impl Deref for Arena {
    type Target = Layout;

    #[inline]
    fn deref(&self) -> &Layout {
        &self.layout
    }
}

impl Arena {
    pub fn new(layout: Layout) -> Self {
        let file = |blocks: &mut dyn Iterator<Item = &Block>| {
            let mut grid = Grid::new(layout.half_size);
            for (index, block) in blocks.enumerate() {
                grid.insert(index, flat(block.centre), block.bounds(FILING_MARGIN));
            }
            Arc::new(grid)
        };
        let solid_grid = file(&mut layout.solids.iter().map(|solid| &solid.block));
        let breakable_grid = file(&mut layout.breakables.iter().map(|thing| &thing.block));
        Self { layout, solid_grid, breakable_grid }
    }

    pub(crate) fn collapse(&mut self, index: usize) {
        let Solid { kind, block, .. } = &mut self.layout.solids[index];
        *kind = SolidKind::Rubble;
        Arc::make_mut(&mut self.solid_grid).remove(index, flat(block.centre), block.bounds(FILING_MARGIN));
    }

    pub(crate) fn breakables_at(&self, point: Vec2) -> impl Iterator<Item = &Breakable> {
        self.breakable_grid.at(point).map(|index| &self.breakables[index])
    }

    /// The point on the ground at a place. Under a bridge that is the river's bed.
    pub fn ground(&self, place: Vec2) -> Vec3 {
        lift(place, self.terrain.height(place))
    }

    /// The same, but on the bridge where there is one.
    pub fn top(&self, place: Vec2) -> Vec3 {
        lift(place, self.floor(lift(place, f32::MAX)))
    }

    #[inline]
    pub(crate) fn solids_at(&self, point: Vec2) -> impl Iterator<Item = &Solid> {
        self.solid_grid.at(point).map(|index| &self.solids[index])
    }

    /// The bridge deck that carries something at `point`, if there is one.
    #[inline]
    pub(crate) fn deck_under(&self, point: Vec3) -> Option<&Block> {
        self.solids_at(flat(point))
            .filter(|solid| solid.kind == SolidKind::Deck)
            .map(|solid| &solid.block)
            .find(|deck| point.y > deck.top() - KERB && deck.distance(flat(point)) == 0.0)
    }

    /// The height of the ground or the bridge deck under a point.
    pub fn floor(&self, point: Vec3) -> f32 {
        self.deck_under(point).map_or_else(|| self.terrain.height(flat(point)), Block::top)
    }

    pub fn water_level(&self) -> Option<f32> {
        self.river.as_ref().and_then(|river| river.water_level)
    }

    /// The height of a dry river's bed, which is ice in an arena of snow.
    pub fn dry_bed(&self) -> Option<f32> {
        self.river.as_ref().filter(|river| river.water_level.is_none()).map(|_| -generator::RIVER_DEPTH)
    }

    /// The grip of tracks at height `floor`. Where the ground is slippery, a dry bed is more so.
    pub(crate) fn grip_at(&self, floor: f32) -> f32 {
        if self.dry_bed().is_some_and(|bed| floor < bed + ICE_EDGE) { self.grip * self.grip } else { self.grip }
    }

    pub fn is_under_water(&self, height: f32) -> bool {
        self.water_level().is_some_and(|level| height < level)
    }

    /// Where a sphere of radius `margin`, up to 1 m, first meets the ground or a solid on its way from `from` to `to`.
    pub fn cast(&self, from: Vec3, to: Vec3, margin: f32) -> Option<Impact> {
        self.sweep(from, to, margin, margin)
    }

    /// Like `cast`, with a margin of its own for the ground: a shell flies on until its centre is below it.
    pub(crate) fn sweep(&self, from: Vec3, to: Vec3, margin: f32, ground_margin: f32) -> Option<Impact> {
        let step = to - from;
        let solid = self
            .solid_grid
            .along(flat(from), flat(to))
            .filter_map(|index| Some((self.solids[index].block.entry(from, step, margin)?, index)))
            .min_by(|a, b| a.0.0.total_cmp(&b.0.0));
        let reach = solid.map_or(1.0, |((fraction, _), _)| fraction);
        if let Some(share) = self.terrain.entry(from, step * reach, ground_margin) {
            let point = from + step * reach * share;
            let surface = if self.is_under_water(point.y - ground_margin) { Surface::Water } else { Surface::Ground };
            return Some(Impact {
                fraction: reach * share,
                point,
                normal: self.terrain.normal(flat(point)),
                surface,
                solid: None,
            });
        }
        let ((fraction, normal), index) = solid?;
        Some(Impact { fraction, point: from + step * fraction, normal, surface: Surface::Solid, solid: Some(index) })
    }
}
