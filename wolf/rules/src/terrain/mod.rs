//! The endless world, as a ring of chunks that moves with the wolf.

mod chunk;
mod generator;
mod route;

use std::ops::Range;

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

pub use chunk::{Chunk, MAX_OBJECTS, Object, Splat};
use chunk::{height_at, segment_at};
use generator::Stream;
pub use generator::{FEATURE_LIFT, Generator};
pub use route::Route;

use crate::content::Biome;
use crate::sweep::Sweep;
use crate::units::{CHUNK_WIDTH, MAX_SPEED, TICK, Vector, ticks};

/// How often the generator runs.
pub const GENERATOR_TICKS: u32 = ticks(0.2);
const FIRST_CHUNKS: u32 = 16;
/// px behind the wolf at which a chunk is released.
const KEEP_BEHIND: f64 = 3000.0;
/// px ahead of him even at rest: the widest view, and what a sudden boost covers before the generator runs again.
const KEEP_AHEAD: f64 = 12_000.0;
const SECONDS_AHEAD: f64 = 2.0;
/// Room for what houses throw and rides set out. The oldest makes way.
const MOST_LOOSE: usize = 16;
/// Loose objects are numbered from here, far above any chunk's.
const FIRST_LOOSE_ID: u64 = 1 << 48;
const POOL: usize = 64;
const _: () = assert!(KEEP_BEHIND + KEEP_AHEAD + MAX_SPEED * SECONDS_AHEAD < (POOL - 4) as f64 * CHUNK_WIDTH);

/// Where an object is kept.
#[derive(Clone, Copy, Debug)]
pub enum Place {
    Chunk { index: u32, slot: usize },
    Loose { slot: usize },
}

#[derive(Clone, Debug)]
pub struct Terrain {
    generator: Generator,
    /// The chunk of index `i` is at `i % POOL`.
    pool: Box<[Chunk; POOL]>,
    live: Range<u32>,
    ground_features: u32,
    splat_frames: Xoshiro256PlusPlus,
    /// The objects that belong to no chunk, because his flight brought them about.
    loose: Vec<Object>,
    /// For where they go.
    pub prop_random: Xoshiro256PlusPlus,
}

impl Terrain {
    pub fn new(generator: Generator) -> Self {
        let pool = Box::new(std::array::from_fn(|_| Chunk::empty()));
        let splat_frames = generator.random(Stream::Splats, 0);
        let (loose, prop_random) = (Vec::with_capacity(MOST_LOOSE), generator.random(Stream::Props, 0));
        let mut terrain = Self { generator, loose, prop_random, pool, live: 0..0, ground_features: 0, splat_frames };
        terrain.grow_to(FIRST_CHUNKS);
        terrain
    }

    /// Releases the chunks behind `x`, and makes those ahead.
    pub fn follow(&mut self, x: f64, speed: f64) {
        self.live.start = self.live.start.max(Chunk::index_at(x - KEEP_BEHIND));
        self.live.end = self.live.end.max(self.live.start);
        self.grow_to(Chunk::index_at(x + KEEP_AHEAD + speed.min(MAX_SPEED) * SECONDS_AHEAD) + 1);
    }

    fn grow_to(&mut self, end: u32) {
        while self.live.end < end {
            let chunk = &mut self.pool[self.live.end as usize % POOL];
            self.generator.fill(chunk, self.live.end);
            self.ground_features += u32::from(chunk.objects.first().is_some_and(|object| object.grounded));
            self.live.end += 1;
        }
    }

    /// How many chunks have been made, and how many ground features in them.
    pub fn generated(&self) -> (u32, u32) {
        (self.live.end, self.ground_features)
    }

    pub fn chunks(&self) -> impl Iterator<Item = &Chunk> + Clone {
        self.live.clone().map(|index| &self.pool[index as usize % POOL])
    }

    /// The live chunks from this index on.
    pub fn chunks_from(&mut self, first: u32) -> impl Iterator<Item = &mut Chunk> {
        let wanted = first.max(self.live.start)..self.live.end;
        self.pool.iter_mut().enumerate().filter_map(move |(place, chunk)| {
            (wanted.contains(&chunk.index) && chunk.index as usize % POOL == place).then_some(chunk)
        })
    }

    /// The live chunks that reach between two x.
    pub fn between(&self, left: f64, right: f64) -> impl Iterator<Item = &Chunk> + Clone {
        let indexes =
            Chunk::index_at(left).max(self.live.start)..Chunk::index_at(right).saturating_add(1).min(self.live.end);
        indexes.map(|index| &self.pool[index as usize % POOL])
    }

    fn live_chunk(&self, index: u32) -> Option<&Chunk> {
        self.live.contains(&index).then(|| &self.pool[index as usize % POOL])
    }

    pub fn biome_at(&self, x: f64) -> usize {
        let index = Chunk::index_at(x);
        self.live_chunk(index).map_or_else(|| self.generator.biome(index), |chunk| chunk.biome)
    }

    pub fn ground_height(&self, x: f64) -> f64 {
        let index = Chunk::index_at(x);
        let offset = x - Chunk::left_of(index);
        match self.live_chunk(index) {
            Some(chunk) => height_at(&chunk.heights, offset),
            None => height_at(&self.generator.ground(index).1, offset),
        }
    }

    /// How far along a move he first meets the ground, and its normal there.
    pub fn ground_contact(&self, sweep: &Sweep) -> Option<(f64, Vector)> {
        let (lowest, highest) = sweep.bounds();
        if lowest.y > Biome::HIGHEST_GROUND {
            return None;
        }
        let mut first: Option<(f64, Vector)> = None;
        for chunk in self.between(lowest.x, highest.x) {
            for segment in segment_at(lowest.x - chunk.left)..segment_at(highest.x - chunk.left) + 1 {
                if let Some(contact) = sweep.against_ground(chunk.corner(segment), chunk.corner(segment + 1))
                    && first.is_none_or(|first| contact.0 < first.0)
                {
                    first = Some(contact);
                }
            }
        }
        first
    }

    /// The objects of the chunks that reach between two x, and all the loose ones.
    pub fn objects_between(&self, left: f64, right: f64) -> impl Iterator<Item = (Place, &Object)> + Clone {
        let of_chunks = self.between(left, right).flat_map(|chunk| {
            chunk.objects.iter().enumerate().map(|(slot, object)| (Place::Chunk { index: chunk.index, slot }, object))
        });
        of_chunks.chain(self.loose.iter().enumerate().map(|(slot, object)| (Place::Loose { slot }, object)))
    }

    /// Its id is given here.
    pub fn add_loose(&mut self, object: Object) {
        let id = self.loose.last().map_or(FIRST_LOOSE_ID, |last| last.id + 1);
        if self.loose.len() == MOST_LOOSE {
            self.loose.remove(0);
        }
        self.loose.push(Object { id, ..object });
    }

    /// One tick.
    pub fn move_loose(&mut self) {
        for object in self.loose.iter_mut().filter(|object| object.triggered.is_none()) {
            object.position += object.velocity * TICK;
        }
    }

    /// Marks an object as hit.
    pub fn trigger(&mut self, place: Place, tick: u32) -> Object {
        let object = match place {
            Place::Chunk { index, slot } => &mut self.pool[index as usize % POOL].objects[slot],
            Place::Loose { slot } => &mut self.loose[slot],
        };
        object.triggered = Some(tick);
        *object
    }

    pub fn add_splat(&mut self, position: Vector, speed: f64) {
        let splat = Splat { position, frame: self.splat_frames.random(), speed };
        self.pool[Chunk::index_at(position.x) as usize % POOL].add_splat(splat);
    }

    /// Puts an object into a test's scene.
    #[cfg(test)]
    pub fn place(&mut self, object: Object) {
        self.pool[Chunk::index_at(object.position.x) as usize % POOL].objects.push(object);
    }
}
