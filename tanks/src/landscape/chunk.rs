//! A square of the terrain, with the still things that stand on it.

use tanks_rules::{Arena, Terrain, Vec3, flat, lift};

use super::ground_map::{GroundMap, Texels, meet};
use crate::scene::horizon::Bounds;

/// Terrain cells along a chunk's side.
pub const CHUNK_CELLS: usize = 4;

/// Which of a chunk's cells have something painted on them: a bit for each, row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Painted(u16);

impl Painted {
    /// Whether any cell of a square `width` cells wide is, given the terrain's column and row of its first.
    pub fn any(self, (column, row): (usize, usize), width: usize) -> bool {
        (0..width * width).any(|at| self.0 & bit(column + at % width, row + at / width) != 0)
    }
}

fn bit(column: usize, row: usize) -> u16 {
    1 << (row % CHUNK_CELLS * CHUNK_CELLS + column % CHUNK_CELLS)
}

pub struct Chunk {
    pub centre: Vec3,
    pub half: Vec3,
    /// Its first column and row of the terrain.
    pub corner: [usize; 2],
    /// Indices into the landscape's.
    pub pieces: Vec<usize>,
    /// How often its pieces have changed.
    pub revision: u32,
    pub painted: Painted,
    /// The texels of the ground map that its ground reads.
    texels: Texels,
}

impl Chunk {
    pub fn new(arena: &Arena, map: &GroundMap, corner: [usize; 2]) -> Self {
        let terrain = &arena.terrain;
        let [columns, rows] = corner.map(|first| first..terrain.side().min(first + CHUNK_CELLS + 1));
        let (first, last) = (terrain.vertex(corner[0], corner[1]), terrain.vertex(columns.end - 1, rows.end - 1));
        let mut chunk = Self {
            centre: first,
            half: Vec3::zeros(),
            corner,
            pieces: Vec::new(),
            revision: 0,
            painted: Painted::default(),
            texels: map.read_between([first, last].map(flat)),
        };
        for row in rows {
            // The grass stands above the ground.
            columns.clone().for_each(|column| chunk.include(terrain.vertex(column, row), Vec3::y()));
        }
        if let Some(level) = arena.water_level().filter(|&level| level > chunk.centre.y) {
            chunk.include(lift(flat(first), level), Vec3::zeros());
        }
        if arena.roads.iter().any(|road| road.rails) {
            // Its rails reach past its sides, and may be up on a bridge.
            chunk.include(lift(flat(chunk.centre), 0.0), lift(flat(chunk.half).add_scalar(3.0), 0.5));
        }
        chunk.notice_paint(terrain, map, &chunk.texels.clone());
        chunk
    }

    pub fn bounds(&self) -> Bounds {
        Bounds { centre: self.centre, radius: flat(self.half).norm(), half_height: self.half.y }
    }

    pub fn nearest(&self, point: Vec3) -> Vec3 {
        point.sup(&(self.centre - self.half)).inf(&(self.centre + self.half))
    }

    pub fn include(&mut self, centre: Vec3, half: Vec3) {
        let (low, high) =
            ((self.centre - self.half).inf(&(centre - half)), (self.centre + self.half).sup(&(centre + half)));
        (self.centre, self.half) = ((low + high) / 2.0, (high - low) / 2.0);
    }

    /// The first column and row of each of its cells, in cells `stride` wide.
    pub fn cells(&self, terrain: &Terrain, stride: usize) -> impl Iterator<Item = (usize, usize)> + use<> {
        let [columns, rows] =
            self.corner.map(|first| (first..(terrain.side() - 1).min(first + CHUNK_CELLS)).step_by(stride));
        rows.flat_map(move |row| columns.clone().map(move |column| (column, row)))
    }

    pub fn notice_paint(&mut self, terrain: &Terrain, map: &GroundMap, changed: &Texels) {
        if !meet(&self.texels, changed) {
            return;
        }
        for (column, row) in self.cells(terrain, 1) {
            let texels = map.read_between([0, 1].map(|step| flat(terrain.vertex(column + step, row + step))));
            if !self.painted.any((column, row), 1) && meet(&texels, changed) && !map.is_blank(texels) {
                self.painted.0 |= bit(column, row);
            }
        }
    }
}
