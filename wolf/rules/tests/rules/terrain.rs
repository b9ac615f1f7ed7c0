use std::collections::BTreeMap;

use wolf_rules::{Autopilot, CHUNK_WIDTH, Content, Event, Flight, Loadout, Object, Phase, Pilot, Setup};

use crate::{Monkey, flown, load, seeds};

fn maxed(seed: u64) -> Setup {
    Setup { no_houses: true, ..Setup::new(seed, Loadout::maxed(&Content::stock(), "cannon")) }
}

/// Calls `look` after each step of an expert's flight.
fn watch(setup: Setup, mut look: impl FnMut(&Flight)) {
    let (mut pilot, mut flight) = (Autopilot::new(Pilot::Expert), load(setup));
    while flight.phase() != Phase::Over {
        flight.step(pilot.input(&flight));
        look(&flight);
    }
}

#[test]
fn a_round_starts_on_grassland_with_16_chunks_and_nothing_to_hit_in_the_first_6() {
    let mut seventh_has_objects = false;
    for seed in seeds(20) {
        let flight = load(Setup::new(seed, Loadout::stock()));
        let chunks: Vec<_> = flight.chunks().collect();
        assert_eq!(chunks.len(), 16);
        assert!(chunks.iter().all(|chunk| flight.content().biomes[chunk.biome].id == "grassland"));
        assert!(chunks[..6].iter().all(|chunk| chunk.objects.is_empty()));
        seventh_has_objects |= !chunks[6].objects.is_empty();
        for pair in chunks.windows(2) {
            assert_eq!((pair[1].left - pair[0].left, pair[0].heights[10]), (1000.0, pair[1].heights[0]));
        }
    }
    assert!(seventh_has_objects);
}

#[test]
fn one_chunk_in_five_has_one_ground_feature_at_its_variants_spot() {
    let (mut chunks, mut features) = (0, 0);
    for seed in seeds(20) {
        let flight = flown(maxed(seed), Pilot::Expert);
        let report = flight.report();
        (chunks, features) = (chunks + report.chunks - 6, features + report.ground_features);
        for chunk in flight.chunks() {
            let spot = chunk.left + flight.content().biomes[chunk.biome].variants[chunk.variant].spot;
            let grounded: Vec<_> = chunk.objects.iter().filter(|object| object.grounded).collect();
            assert!(grounded.len() <= 1 && grounded.iter().all(|object| object.position.x == spot));
        }
    }
    assert!((f64::from(features) / f64::from(chunks) - 0.2).abs() < 0.01, "{features} in {chunks}");
}

#[test]
fn the_generator_runs_every_fifth_of_a_second_and_releases_chunks_3000_px_behind() {
    let (mut live, mut runs) = ((0, 16), 0);
    watch(maxed(1), |flight| {
        let first = flight.chunks().next().unwrap();
        let now = (first.index, flight.chunks().count());
        if flight.flight_ticks() % 12 != 0 {
            assert_eq!(now, live);
        } else if now.0 != live.0 {
            let behind = flight.wolf().position.x - first.left;
            assert!((3000.0..3000.0 + CHUNK_WIDTH).contains(&behind), "{behind}");
            runs += 1;
        }
        live = now;
    });
    assert!(runs > 100);
}

#[test]
fn a_chunk_depends_on_the_seed_and_its_index_alone() {
    let mut seen = BTreeMap::new();
    let contents = |chunk: &wolf_rules::Chunk| {
        (chunk.heights, chunk.objects.iter().map(|&object| Object { triggered: None, ..object }).collect::<Vec<_>>())
    };
    // The clover and the rides are all that a loadout changes in the world.
    let mut far = maxed(5);
    far.loadout.upgrades.remove("clover");
    far.loadout.rides.clear();
    watch(far, |flight| {
        for chunk in flight.chunks() {
            seen.entry(chunk.index).or_insert_with(|| contents(chunk));
        }
    });
    let (mut monkey, mut other) = (Monkey::new(1), load(Setup::new(5, Loadout::plain("rocket"))));
    while other.phase() != Phase::Over {
        other.step(monkey.input());
        assert!(other.chunks().all(|chunk| seen[&chunk.index] == contents(chunk)));
    }
    // Ground that is not live is worked out afresh.
    let (&index, (heights, _)) = seen.last_key_value().unwrap();
    assert_eq!(other.ground_height(f64::from(index) * CHUNK_WIDTH - 2700.0), heights[3]);
    assert!(load(Setup::new(6, Loadout::stock())).chunks().any(|chunk| seen[&chunk.index] != contents(chunk)));
}

#[test]
fn biomes_follow_one_another() {
    let mut entered = Vec::new();
    watch(maxed(1), |flight| {
        for event in flight.events() {
            if let Event::BiomeEntered { biome } = event {
                entered.push(flight.content().biomes[*biome].id.clone());
            }
        }
    });
    assert_eq!(entered[..4], ["swamp", "frozen_lake", "dark_wood", "gingerbread"]);
}

#[test]
fn the_sky_is_as_full_at_the_end_of_the_longest_flight_as_at_its_start() {
    let mut counts = BTreeMap::new();
    watch(maxed(2), |flight| {
        for chunk in flight.chunks() {
            counts
                .entry(chunk.index)
                .or_insert_with(|| chunk.objects.iter().filter(|object| flight.is_boost(object.kind)).count());
        }
    });
    let (near, far): (usize, usize) = (counts.values().take(200).sum(), counts.values().rev().take(200).sum());
    assert!(counts.len() > 800 && far * 10 > near * 8, "{near} against {far}");
}
