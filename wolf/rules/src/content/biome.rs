//! A stretch of the world: its ground, and what stands on it and flies over it.

use serde::{Deserialize, Serialize};

use super::{Checker, ObjectRef};
use crate::units::{CHUNK_WIDTH, SEGMENTS};

const MAX_ROLL: f64 = 120.0;
const MAX_BUMP: f64 = 150.0;
/// Between two neighbouring heights of a variant, in px.
const MAX_STEP: f64 = 40.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Biome {
    #[serde(skip_deserializing)]
    pub id: String,
    /// Biomes follow one another from the lowest order to the highest, and round again.
    pub order: u32,
    /// Its length, unless a house ends it.
    #[serde(default = "usual_chunks")]
    pub chunks: u32,
    /// A factor on how fast he tires here.
    #[serde(default = "usual_harshness")]
    pub harshness: f64,
    /// How far the seams between chunks rise and sink, in px.
    pub roll: f64,
    pub surface: Surface,
    pub variants: Vec<Variant>,
    pub features: Vec<Entry>,
    #[serde(default)]
    pub sky: Vec<Band>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Surface {
    /// The share of his speed into the ground that a landing gives back.
    pub bounce: f64,
    /// Coulomb's coefficient.
    pub friction: f64,
    /// px/s² lost while he rolls or slides.
    pub drag: f64,
    /// The share of his speed that he keeps when a dive hits bare ground.
    pub slam: f64,
    /// A factor on the air's damping.
    pub damping: f64,
}

/// The shape of one chunk's ground.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Variant {
    /// px, evenly spaced from seam to seam.
    pub heights: Vec<f64>,
    /// Where a feature stands, in px from the left seam.
    pub spot: f64,
}

/// One object of a pool, and its odds against the others.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub object: ObjectRef,
    pub weight: f64,
}

/// A layer of the sky.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Band {
    pub from_m: f64,
    pub to_m: f64,
    /// How many objects a chunk holds on average, before boosts thin out.
    pub per_chunk: f64,
    pub objects: Vec<Entry>,
}

fn usual_chunks() -> u32 {
    50
}

fn usual_harshness() -> f64 {
    1.0
}

impl Biome {
    /// No ground is higher, in px.
    pub(crate) const HIGHEST_GROUND: f64 = MAX_ROLL + MAX_BUMP;

    /// Every object that it can hold.
    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.features.iter().chain(self.sky.iter().flat_map(|band| &band.objects))
    }

    pub(super) fn check(&mut self, checker: &mut Checker) {
        self.id = checker.own_id();
        checker.within("chunks", self.chunks, 1..=10_000);
        checker.within("harshness", self.harshness, 0.1..=10.0);
        checker.within("roll", self.roll, 0.0..=MAX_ROLL);
        checker.within("surface.bounce", self.surface.bounce, 0.0..=0.9);
        checker.within("surface.friction", self.surface.friction, 0.0..=2.0);
        checker.within("surface.drag", self.surface.drag, 0.0..=10_000.0);
        checker.within("surface.slam", self.surface.slam, 0.0..=0.95);
        checker.within("surface.damping", self.surface.damping, 0.25..=10.0);
        checker.count("variants", self.variants.len(), 1..=64);
        for (index, variant) in self.variants.iter().enumerate() {
            variant.check(checker, &format!("variants.{index}"));
        }
        check_pool(checker, "features", &mut self.features);
        check_sky(checker, &mut self.sky);
    }
}

impl Variant {
    fn check(&self, checker: &mut Checker, key: &str) {
        checker.within(format_args!("{key}.spot"), self.spot, 0.0..=CHUNK_WIDTH);
        let (key, heights) = (format!("{key}.heights"), &self.heights);
        let wanted = SEGMENTS + 1;
        checker.require(
            heights.len() == wanted,
            &key,
            format_args!("`heights` must be {wanted} numbers, not {}", heights.len()),
        );
        let meets_seams = [heights.first(), heights.last()].into_iter().flatten().all(|&height| height == 0.0);
        checker.require(meets_seams, &key, "`heights` must start and end with 0, so that chunks meet");
        for (index, &height) in heights.iter().enumerate() {
            checker.within(format_args!("{key}.{index}"), height, -MAX_BUMP..=MAX_BUMP);
        }
        let steep = heights.windows(2).any(|pair| (pair[1] - pair[0]).abs() > MAX_STEP);
        checker.require(
            !steep,
            &key,
            format_args!("`heights` is too steep: neighbours may differ by {MAX_STEP} at most"),
        );
    }
}

fn check_pool(checker: &mut Checker, key: &str, pool: &mut [Entry]) {
    checker.count(key, pool.len(), 1..=64);
    for (index, entry) in pool.iter_mut().enumerate() {
        entry.object.check(checker, format_args!("{key}.{index}.object"));
        checker.within(format_args!("{key}.{index}.weight"), entry.weight, 0.001..=1000.0);
    }
}

pub(super) fn check_sky(checker: &mut Checker, sky: &mut [Band]) {
    checker.count("sky", sky.len(), 0..=8);
    for (index, band) in sky.iter_mut().enumerate() {
        checker.within(format_args!("sky.{index}.from_m"), band.from_m, 5.0..=2000.0);
        checker.within(format_args!("sky.{index}.to_m"), band.to_m, band.from_m.max(5.0)..=2000.0);
        checker.within(format_args!("sky.{index}.per_chunk"), band.per_chunk, 0.0..=8.0);
        check_pool(checker, &format!("sky.{index}.objects"), &mut band.objects);
    }
}
