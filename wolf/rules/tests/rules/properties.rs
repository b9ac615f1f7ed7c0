//! What holds whatever is pressed, with every launcher, over every biome.

use std::collections::BTreeMap;

use wolf_rules::{
    Autopilot, CHUNK_WIDTH, Content, Damage, Event, Flight, Loadout, Phase, Pilot, Setup, Vector, WOLF_RADIUS,
    WolfState,
};

use crate::{Monkey, load, seeds};

const TEN_MINUTES: u32 = 10 * 60 * 60;

fn every_setup(count: u64) -> Vec<Setup> {
    let content = Content::stock();
    let mut setups = Vec::new();
    for launcher in &content.launchers {
        for biome in content.biomes.iter().map(|biome| Some(biome.id.clone())).chain([None]) {
            for seed in seeds(count) {
                let loadout =
                    if seed % 2 == 0 { Loadout::maxed(&content, &launcher.id) } else { Loadout::plain(&launcher.id) };
                // Every item is worn in turn, and half of the flights get past the houses.
                let gear = [content.gear[setups.len() % content.gear.len()].id.clone()].into();
                let fallen =
                    content.houses.iter().filter(|_| setups.len() % 4 < 2).map(|house| (house.id.clone(), Damage(75)));
                let loadout = Loadout { gear, damage: fallen.collect(), ..loadout };
                setups.push(Setup { biome: biome.clone(), ..Setup::new(seed * 1000 + setups.len() as u64, loadout) });
            }
        }
    }
    setups
}

fn distance_to_line(point: Vector, from: Vector, to: Vector) -> f64 {
    let along = ((point - from).dot(&(to - from)) / (to - from).norm_squared().max(1e-12)).clamp(0.0, 1.0);
    (point - from - (to - from) * along).norm()
}

/// Checked with plain geometry, and not with the sweeps that it tests.
pub fn assert_sound(flight: &Flight) {
    let wolf = flight.wolf();
    let (here, before) = (wolf.position, wolf.previous_position);
    let place = || format!("at tick {} of {:?}", flight.tick(), flight.setup());
    let numbers = [here.x, here.y, wolf.velocity.x, wolf.velocity.y, wolf.angle, wolf.spin, flight.speed()];
    assert!(numbers.iter().all(|number| number.is_finite()), "{numbers:?} {}", place());

    for aside in [-30.0, 0.0, 30.0] {
        let belly = here.y - (WOLF_RADIUS * WOLF_RADIUS - aside * aside).sqrt();
        assert!(belly > flight.ground_height(here.x + aside) - 0.1, "in the ground {}", place());
    }
    if let Some(house) = flight.next_house() {
        assert!(here.x + WOLF_RADIUS <= flight.content().houses[house].x() + 0.1, "in a house {}", place());
    }

    let mut chunks = flight.chunks();
    assert!(chunks.next().unwrap().left <= (here.x - 1500.0).max(-3000.0), "near released ground {}", place());
    assert!(chunks.last().unwrap().left + CHUNK_WIDTH >= here.x + 7000.0, "outran the terrain {}", place());

    // With no event he went in a straight line, or along the ground.
    if flight.events().is_empty()
        && flight.flight_ticks() > 0
        && flight.altitude() > 1.0
        && wolf.state != WolfState::Moonbound
    {
        let near = flight.chunks().filter(|chunk| (chunk.left - here.x).abs() < 2.0 * CHUNK_WIDTH);
        for object in near.flat_map(|chunk| &chunk.objects).filter(|object| object.triggered.is_none()) {
            let skipping = if flight.altitude() < 50.0 { 20.0 } else { 0.1 };
            let gap = distance_to_line(object.position, before, here) - object.radius - WOLF_RADIUS;
            assert!(gap > -skipping, "through {object:?} {}", place());
        }
    }
}

#[test]
fn random_input_breaks_nothing_and_every_flight_ends() {
    for setup in every_setup(6) {
        let (mut monkey, mut flight) = (Monkey::new(setup.seed), load(setup));
        while flight.phase() != Phase::Over {
            flight.step(monkey.input());
            assert_sound(&flight);
            assert!(flight.tick() < TEN_MINUTES, "{:?}", flight.setup());
        }
    }
}

#[test]
fn the_expert_breaks_nothing_and_every_flight_ends() {
    for setup in every_setup(2) {
        let (mut pilot, mut flight) = (Autopilot::new(Pilot::Expert), load(setup));
        while flight.phase() != Phase::Over {
            flight.step(pilot.input(&flight));
            assert_sound(&flight);
            assert!(flight.tick() < TEN_MINUTES, "{:?}", flight.setup());
        }
    }
}

#[test]
fn no_tick_allocates() {
    for setup in every_setup(2) {
        let mut monkey = Monkey::new(setup.seed);
        let (mut random, mut expert) = (load(setup.clone()), load(setup));
        let allocations = allocation_counter::measure(|| {
            while random.phase() != Phase::Over {
                random.step(monkey.input());
            }
            Autopilot::new(Pilot::Expert).fly(&mut expert);
        });
        assert_eq!(allocations.count_total, 0, "{:?}", expert.setup());
    }
}

#[test]
fn whatever_he_flies_into_was_announced_at_least_seven_tenths_of_a_second_before() {
    const WARNING_TICKS: u32 = 42;
    let mut checked = 0;
    for (index, setup) in every_setup(4).into_iter().enumerate() {
        let pilot = if index % 4 < 2 { Pilot::Expert } else { Pilot::Idle };
        let (mut pilot, mut flight) = (Autopilot::new(pilot), load(setup));
        let (mut announced, mut last_jolt) = (BTreeMap::new(), 0);
        while flight.phase() != Phase::Over && flight.tick() < 3000 {
            let velocity = flight.wolf().velocity;
            flight.step(pilot.input(&flight));
            let now = flight.tick();
            for coming in flight.coming() {
                announced.entry(coming.object.id).or_insert(now);
            }
            if flight.events().iter().any(|event| matches!(event, Event::Hit { .. })) && now > last_jolt + WARNING_TICKS
            {
                let hit = flight.objects().filter(|object| {
                    flight.events().contains(&Event::Hit { kind: object.kind, position: object.position })
                });
                for object in hit.filter(|object| flight.content().objects[object.kind].trail == 1) {
                    let warned = announced.get(&object.id).is_some_and(|since| now - since >= WARNING_TICKS);
                    assert!(warned, "{object:?} in {:?}", flight.setup());
                    checked += 1;
                }
            }
            // Nobody can foresee where a bounce, a shot or a dive will send him.
            if (flight.wolf().velocity - velocity).norm() > 350.0 {
                last_jolt = now;
            }
        }
    }
    assert!(checked > 300, "{checked}");
}
