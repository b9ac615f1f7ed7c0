//! Which biome lies where.

use shared::content::Unknown;

use super::Chunk;
use crate::content::{Biome, Content};

/// The biomes in the order that a flight meets them, each with the index of the first chunk beyond it.
/// After the last they start again.
#[derive(Clone, Debug)]
pub struct Route(Vec<(usize, u32)>);

impl Route {
    /// `only` names a biome that goes on for ever.
    pub fn new(content: &Content, only: Option<&str>) -> Result<Self, Unknown> {
        let first = content.biome_index(only.unwrap_or(&content.world.first_biome))?;
        let count = if only.is_some() { 1 } else { content.biomes.len() };
        let mut end = 0;
        let legs = (first..first + count).map(|place| place % content.biomes.len()).map(|biome| {
            let Biome { id, chunks, .. } = &content.biomes[biome];
            let house = content.houses.iter().find(|house| house.biome.as_ref() == Some(id));
            end = house.map_or(end + chunks, |house| Chunk::index_at(house.x()).max(end) + 1);
            (biome, end)
        });
        Ok(Self(legs.collect()))
    }

    pub fn biome(&self, chunk: u32) -> usize {
        let into = chunk % self.0[self.0.len() - 1].1;
        self.0[self.0.partition_point(|&(_, end)| end <= into)].0
    }

    /// Each biome as far as this chunk, once.
    pub fn up_to(&self, chunk: u32) -> impl Iterator<Item = usize> {
        self.0.iter().take(self.0.partition_point(|&(_, end)| end <= chunk) + 1).map(|&(biome, _)| biome)
    }
}
