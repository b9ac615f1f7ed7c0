//! Which of the content a flight used.

use std::collections::BTreeSet;

use crate::content::Content;
use crate::flight::Report;
use crate::setup::Setup;
use crate::stats::Stats;
use crate::terrain::{Chunk, Route};

/// Hashes the launcher, what the upgrades add up to, and the part of the world that was generated: its biomes, its
/// houses, the shapes of what could appear in it, and the effects of what he hit.
pub fn of(content: &Content, setup: &Setup, report: &Report) -> u64 {
    let launcher = content.launcher_index(&setup.loadout.launcher).ok().map(|index| &content.launchers[index]);
    let stats = Stats::new(content, &setup.loadout).ok();
    let route = Route::new(content, setup.biome.as_deref());
    let biomes: Vec<_> =
        route.iter().flat_map(|route| route.up_to(report.chunks)).map(|at| &content.biomes[at]).collect();
    let kinds: BTreeSet<_> = biomes.iter().flat_map(|biome| biome.entries()).map(|entry| entry.kind).collect();
    let objects = kinds.into_iter().map(|kind| &content.objects[kind]).map(|object| {
        let effects = report.hits.contains_key(&object.id).then_some(&object.effects);
        (object.nature, object.radius, object.thins, object.trail, effects)
    });
    let houses = &content.houses[..content.houses.partition_point(|house| Chunk::index_at(house.x()) < report.chunks)];
    shared::hash::of(&(launcher, stats, &biomes, objects.collect::<Vec<_>>(), houses, &content.world))
}
