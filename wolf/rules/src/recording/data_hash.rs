//! Which of the content a flight used.

use std::collections::BTreeSet;

use crate::content::Content;
use crate::flight::Report;
use crate::setup::{Setup, SetupError};
use crate::stats::Stats;
use crate::terrain::{Chunk, Route};

/// Hashes what he flew with, and the part of the world that was generated: its biomes, its houses, the shapes of
/// what could appear in it, and the effects of what he hit. A set-up that cannot be flown has 0.
pub fn of(content: &Content, setup: &Setup, report: &Report) -> u64 {
    hash(content, setup, report).unwrap_or_default()
}

fn hash(content: &Content, setup: &Setup, report: &Report) -> Result<u64, SetupError> {
    let launcher = &content.launchers[content.launcher_index(&setup.loadout.launcher)?];
    let gear = setup.loadout.worn(content)?.map(|item| item.map(|item| &content.gear[item]));
    let twist = setup.twist(content)?;
    let rides: Vec<_> = setup.loadout.rides(content)?.into_iter().map(|ride| &content.rides[ride]).collect();
    let route = Route::new(content, setup.biome.as_deref())?;
    let biomes: Vec<_> = route.up_to(report.chunks).map(|biome| &content.biomes[biome]).collect();
    let houses = &content.houses[..content.houses.partition_point(|house| Chunk::index_at(house.x()) < report.chunks)];

    let bands = content.world.sky.iter().flat_map(|band| &band.objects);
    let named = (biomes.iter().flat_map(|biome| biome.entries()).chain(bands).map(|entry| &entry.object))
        .chain(rides.iter().flat_map(|ride| ride.prop.iter().chain([&ride.token])))
        .chain(houses.iter().filter_map(|house| Some(&house.defence.as_ref()?.object)))
        .chain(twist.iter().flat_map(|twist| twist.ground.iter().chain(&twist.sky)));
    let kinds: BTreeSet<_> = named.map(|object| object.kind).collect();
    let objects = kinds.into_iter().map(|kind| &content.objects[kind]).map(|object| {
        let effects =
            report.hits.contains_key(&object.id).then_some((&object.effects, object.ride.map(|at| &content.rides[at])));
        (object.nature, object.radius, object.thins, object.trail, effects)
    });
    let world = (&biomes, objects.collect::<Vec<_>>(), houses, &content.world);
    Ok(shared::hash::of(&(launcher, gear, twist, Stats::new(content, setup)?, world)))
}
