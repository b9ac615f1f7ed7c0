//! One piece of the world, and what is in it.

use crate::content::Content;
use crate::units::{CHUNK_WIDTH, SEGMENT_WIDTH, SEGMENTS, Vector};

/// The left seam of chunk 0: there is ground behind the launcher.
const WORLD_LEFT: f64 = -3.0 * CHUNK_WIDTH;

pub const MAX_OBJECTS: usize = 48;
const MAX_SPLATS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Object {
    /// Its own, within a flight.
    pub id: u64,
    pub kind: usize,
    pub position: Vector,
    /// Only what is thrown at him moves.
    pub velocity: Vector,
    pub radius: f64,
    /// It stands on the ground.
    pub grounded: bool,
    /// The [`tick`](crate::Flight::tick) at which he hit it. It works once.
    pub triggered: Option<u32>,
}

impl Object {
    pub(crate) fn new(content: &Content, id: u64, kind: usize, position: Vector, grounded: bool) -> Self {
        let radius = content.objects[kind].radius;
        Self { id, kind, position, velocity: Vector::zeros(), radius, grounded, triggered: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Splat {
    pub position: Vector,
    /// Random: take it modulo the number of frames.
    pub frame: u8,
    pub speed: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chunk {
    pub index: u32,
    /// The x of its left seam.
    pub left: f64,
    pub biome: usize,
    pub variant: usize,
    /// The ground, every [`SEGMENT_WIDTH`] px from seam to seam.
    pub heights: [f64; SEGMENTS + 1],
    pub objects: Vec<Object>,
    pub splats: Vec<Splat>,
}

impl Chunk {
    /// With all the room that it will ever need.
    pub(super) fn empty() -> Self {
        let (objects, splats) = (Vec::with_capacity(MAX_OBJECTS), Vec::with_capacity(MAX_SPLATS));
        Self { index: 0, left: 0.0, biome: 0, variant: 0, heights: [0.0; SEGMENTS + 1], objects, splats }
    }

    pub(crate) fn index_at(x: f64) -> u32 {
        ((x - WORLD_LEFT) * (1.0 / CHUNK_WIDTH)) as u32
    }

    pub(super) fn left_of(index: u32) -> f64 {
        WORLD_LEFT + f64::from(index) * CHUNK_WIDTH
    }

    /// A corner of the ground, from 0 to [`SEGMENTS`].
    pub(super) fn corner(&self, corner: usize) -> Vector {
        Vector::new(self.left + corner as f64 * SEGMENT_WIDTH, self.heights[corner])
    }

    pub(super) fn add_splat(&mut self, splat: Splat) {
        if self.splats.len() == MAX_SPLATS {
            self.splats.remove(0);
        }
        self.splats.push(splat);
    }
}

/// The segment at `offset` px from a chunk's left seam, or the nearest one.
pub fn segment_at(offset: f64) -> usize {
    ((offset * (1.0 / SEGMENT_WIDTH)) as usize).min(SEGMENTS - 1)
}

/// The ground at `offset` px from a chunk's left seam.
pub fn height_at(heights: &[f64; SEGMENTS + 1], offset: f64) -> f64 {
    let segment = segment_at(offset);
    let along = (offset * (1.0 / SEGMENT_WIDTH) - segment as f64).clamp(0.0, 1.0);
    heights[segment] + (heights[segment + 1] - heights[segment]) * along
}
