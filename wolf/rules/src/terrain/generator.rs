//! Makes any chunk from the seed and its index.

use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::Route;
use super::chunk::{Chunk, MAX_OBJECTS, Object, height_at};
use crate::content::{Content, Entry, Nature};
use crate::setup::{Setup, SetupError};
use crate::units::{CHUNK_WIDTH, PIXELS_PER_METRE, SEGMENTS, Vector};

/// These hold nothing to hit.
const SAFE_CHUNKS: u32 = 6;
/// The launcher stands on these.
const FLAT_CHUNKS: u32 = 5;
const FEATURE_ODDS: f64 = 1.0 / 5.0;
/// The height of a ground feature's centre, in radii.
pub const FEATURE_LIFT: f64 = 0.7;
/// The share of ground features that are a ride's token, at the launcher. It has halved by `TOKEN_HALVING` px,
/// so that a long flight has few more rides than a short one.
const TOKEN_ODDS: f64 = 0.36;
const TOKEN_HALVING: f64 = 50_000.0;
/// The steepest slope of a trail.
const TRAIL_SLOPE: f64 = 0.35;
/// px between two sky objects, edge to edge, so that each can be seen and aimed at.
const ELBOW_ROOM: f64 = 250.0;

/// Each purpose has its own random numbers, so that the ground can be known without the objects.
#[derive(Clone, Copy)]
pub enum Stream {
    Seam,
    Variant,
    Objects,
    Splats,
    Props,
}

#[derive(Clone, Debug)]
pub struct Generator {
    content: Arc<Content>,
    seed: u64,
    route: Route,
    bare: bool,
    /// The x at which half of the boosts are gone.
    thinning: f64,
    luck: f64,
    /// The kinds of the tokens of the rides that may appear, each as often as its odds.
    tokens: Vec<usize>,
    /// The kinds that a twist puts in place of every ground feature, and of every boost in the sky.
    only_feature: Option<usize>,
    only_boost: Option<usize>,
}

impl Generator {
    pub fn new(content: Arc<Content>, setup: &Setup, luck: f64) -> Result<Self, SetupError> {
        let rides = setup.loadout.rides(&content)?;
        let wanted =
            rides.iter().copied().filter(|&ride| Some(&content.rides[ride].id) == setup.loadout.wanted_ride.as_ref());
        let wanted = wanted.cycle().take(2 * rides.len());
        let twist = setup.twist(&content)?;
        Ok(Self {
            luck,
            tokens: rides.iter().copied().chain(wanted).map(|ride| content.rides[ride].token.kind).collect(),
            only_feature: twist.and_then(|twist| Some(twist.ground.as_ref()?.kind)),
            only_boost: twist.and_then(|twist| Some(twist.sky.as_ref()?.kind)),
            seed: setup.seed,
            route: Route::new(&content, setup.biome.as_deref())?,
            bare: setup.bare,
            thinning: content.world.thinning_m * PIXELS_PER_METRE * luck,
            content,
        })
    }

    pub fn random(&self, stream: Stream, index: u32) -> Xoshiro256PlusPlus {
        // Large odd factors keep neighbouring seeds and chunks from sharing their numbers.
        let place = (u64::from(index) << 3 | stream as u64).wrapping_mul(0xd129_0d3b_9f4a_6c85);
        Xoshiro256PlusPlus::seed_from_u64(self.seed.wrapping_mul(0x8cb9_2ba7_2f3d_8dd7) ^ place)
    }

    pub fn biome(&self, index: u32) -> usize {
        self.route.biome(index)
    }

    /// The share of boosts that is left this far out.
    fn plenty(&self, x: f64) -> f64 {
        let far = x / self.thinning;
        1.0 / (1.0 + far * far * far)
    }

    /// The height of a chunk's left seam.
    fn seam(&self, index: u32) -> f64 {
        if index <= FLAT_CHUNKS {
            return 0.0;
        }
        let roll = |index| self.content.biomes[self.biome(index)].roll;
        roll(index - 1).min(roll(index)) * (self.random(Stream::Seam, index).random::<f64>() * 2.0 - 1.0)
    }

    /// A chunk's variant, and its ground.
    pub fn ground(&self, index: u32) -> (usize, [f64; SEGMENTS + 1]) {
        let variants = &self.content.biomes[self.biome(index)].variants;
        let variant = (self.random(Stream::Variant, index).random::<f64>() * variants.len() as f64) as usize;
        if self.bare || index < FLAT_CHUNKS {
            return (variant, [0.0; SEGMENTS + 1]);
        }
        let (left, right) = (self.seam(index), self.seam(index.saturating_add(1)));
        let heights = std::array::from_fn(|corner| {
            let along = corner as f64 / SEGMENTS as f64;
            let eased = along * along * (3.0 - 2.0 * along);
            left * (1.0 - eased) + right * eased + variants[variant].heights[corner]
        });
        (variant, heights)
    }

    /// Makes `chunk` into the one of this index, in the memory that it has.
    pub fn fill(&self, chunk: &mut Chunk, index: u32) {
        (chunk.index, chunk.left, chunk.biome) = (index, Chunk::left_of(index), self.biome(index));
        (chunk.variant, chunk.heights) = self.ground(index);
        chunk.objects.clear();
        chunk.splats.clear();
        let has_house = self.content.houses.iter().any(|house| Chunk::index_at(house.x()) == index);
        if self.bare || index < SAFE_CHUNKS || has_house {
            return;
        }
        let mut random = self.random(Stream::Objects, index);
        let plenty = self.plenty(chunk.left);
        self.add_feature(chunk, plenty, &mut random);
        self.add_sky(chunk, plenty, &mut random);
    }

    /// On the ground the odds of a feature are fixed, so what thins out gives way to the rest of the pool.
    fn add_feature(&self, chunk: &mut Chunk, plenty: f64, random: &mut Xoshiro256PlusPlus) {
        if random.random::<f64>() >= FEATURE_ODDS {
            return;
        }
        let biome = &self.content.biomes[chunk.biome];
        let share = |entry: &Entry| if self.content.objects[entry.object.kind].thins { plenty } else { 1.0 };
        let kind = pick(&biome.features, |entry| entry.weight * share(entry), random);
        let token = random.random::<f64>() * (1.0 + chunk.left / TOKEN_HALVING) / TOKEN_ODDS;
        let token = self.tokens.get((token * self.tokens.len() as f64) as usize).copied();
        let kind = token.or(self.only_feature).unwrap_or(kind);
        let spot = biome.variants[chunk.variant].spot;
        let y = height_at(&chunk.heights, spot) + self.content.objects[kind].radius * FEATURE_LIFT;
        self.add(chunk, kind, Vector::new(chunk.left + spot, y), true);
    }

    /// In the sky, what thins out leaves a gap.
    fn add_sky(&self, chunk: &mut Chunk, plenty: f64, random: &mut Xoshiro256PlusPlus) {
        // Luck draws more often, and keeps the extra draws only of what it favours.
        let most = self.luck.max(1.0);
        for band in self.content.biomes[chunk.biome].sky.iter().chain(&self.content.world.sky) {
            for _ in 0..(band.per_chunk * most + random.random::<f64>()) as u32 {
                let kind = pick(&band.objects, |entry| entry.weight, random);
                let [survival, along, up]: [f64; 3] = std::array::from_fn(|_| random.random());
                let kind =
                    self.only_boost.filter(|_| self.content.objects[kind].nature == Nature::Boost).unwrap_or(kind);
                let object = &self.content.objects[kind];
                if survival * most >= if object.thins { plenty * self.luck } else { 1.0 } {
                    continue;
                }
                let y = (band.from_m + (band.to_m - band.from_m) * up) * PIXELS_PER_METRE;
                // Each keeps inside its chunk, so that none overlaps a neighbour's.
                let room = CHUNK_WIDTH - 2.0 * object.radius;
                let is_trail = object.trail > 1;
                let centre = Vector::new(chunk.left + object.radius + room * if is_trail { 0.5 } else { along }, y);
                let crowds = |other: &Object| {
                    let apart = object.radius + other.radius + ELBOW_ROOM;
                    (other.position - centre).norm_squared() < apart * apart
                };
                if chunk.objects.iter().any(crowds) {
                    continue;
                }
                let step = Vector::new(1.0, (along * 2.0 - 1.0) * TRAIL_SLOPE) * room / f64::from(object.trail);
                for place in 0..object.trail {
                    self.add(
                        chunk,
                        kind,
                        centre + step * (f64::from(place) - f64::from(object.trail - 1) / 2.0),
                        false,
                    );
                }
            }
        }
    }

    fn add(&self, chunk: &mut Chunk, kind: usize, position: Vector, grounded: bool) {
        if chunk.objects.len() < MAX_OBJECTS {
            let id = u64::from(chunk.index) * MAX_OBJECTS as u64 + chunk.objects.len() as u64;
            chunk.objects.push(Object::new(&self.content, id, kind, position, grounded));
        }
    }
}

fn pick(pool: &[Entry], weight: impl Fn(&Entry) -> f64, random: &mut Xoshiro256PlusPlus) -> usize {
    let mut left = pool.iter().map(&weight).sum::<f64>() * random.random::<f64>();
    let chosen = pool.iter().find(|entry| {
        left -= weight(entry);
        left < 0.0
    });
    chosen.unwrap_or(&pool[0]).object.kind
}
