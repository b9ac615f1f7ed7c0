//! The figures of docs/balance-wolf.md, over fewer seeds.

use std::collections::BTreeSet;

use wolf_rules::{Autopilot, Content, Damage, Flight, Input, Loadout, Phase, Pilot, Setup, Slot, play_career};

use crate::{Monkey, flown, load, seeds};

fn open(loadout: Loadout) -> Setup {
    Setup { no_houses: true, ..Setup::new(0, loadout) }
}

fn maxed(launcher: &str) -> Setup {
    open(Loadout::maxed(&Content::stock(), launcher))
}

/// The mean distance, with a source of input made for each seed.
fn mean_with<P: FnMut(&Flight) -> Input>(setup: &Setup, count: u64, pilot: impl Fn(u64) -> P) -> f64 {
    let distances = seeds(count).map(|seed| {
        let (mut flight, mut input) = (load(Setup { seed, ..setup.clone() }), pilot(seed));
        while flight.phase() != Phase::Over {
            flight.step(input(&flight));
        }
        flight.distance_m()
    });
    distances.sum::<f64>() / seeds(count).count() as f64
}

fn mean_of(setup: &Setup, count: u64, pilot: impl Fn() -> Autopilot) -> f64 {
    mean_with(setup, count, |_| {
        let mut pilot = pilot();
        move |flight: &Flight| pilot.input(flight)
    })
}

fn mean(setup: &Setup, count: u64, pilot: Pilot) -> f64 {
    mean_of(setup, count, || Autopilot::new(pilot))
}

#[test]
fn skill_the_launch_and_upgrades_all_count() {
    let (stock, best) = (open(Loadout::stock()), maxed("cannon"));
    let [idle, novice, expert] = [Pilot::Idle, Pilot::Novice, Pilot::Expert].map(|pilot| mean(&stock, 200, pilot));
    assert!(expert >= 3.0 * idle && novice >= 1.3 * idle && expert >= 1.3 * novice, "{idle} {novice} {expert}");
    let upgraded = mean(&best, 40, Pilot::Expert);
    assert!(upgraded >= 5.0 * expert, "{upgraded} against {expert}");
    let weakly = |setup: Setup| mean(&Setup { fixed_power: Some(100), ..setup }, 30, Pilot::Expert);
    assert!(expert >= 1.3 * weakly(stock) && upgraded >= 1.15 * weakly(best));
}

#[test]
fn a_parked_cursor_gains_little_and_blind_pressing_gets_nowhere_near_good_play() {
    for (setup, count) in [(open(Loadout::stock()), 60), (maxed("cannon"), 20)] {
        let (idle, expert) = (mean(&setup, count, Pilot::Idle), mean(&setup, count, Pilot::Expert));
        for degrees in [-10, 0, 5, 15, 45] {
            assert!(mean_of(&setup, count, || Autopilot::parked(degrees * 10)) <= 1.4 * idle, "{degrees}");
        }
        for hammers in [false, true] {
            let blind = mean_with(&setup, count, |seed| {
                let (mut launcher, mut monkey) = (Autopilot::new(Pilot::Expert), Monkey::new(seed));
                move |flight: &Flight| match flight.phase() {
                    Phase::Aiming => launcher.input(flight),
                    _ if hammers => Input { shoot: true, dive: true, ..Input::default() },
                    _ => monkey.input(),
                }
            });
            assert!(blind < 0.55 * expert, "{blind} against {expert}");
        }
    }
}

#[test]
fn with_any_launcher_a_parked_cursor_gains_little() {
    for launcher in &Content::stock().launchers[1..] {
        let setup = maxed(&launcher.id);
        let idle = mean(&setup, 20, Pilot::Idle);
        for degrees in [0, 10, 35] {
            let parked = mean_of(&setup, 20, || Autopilot::parked(degrees * 10));
            assert!(parked <= 1.4 * idle, "{} at {degrees}: {parked} against {idle}", launcher.id);
        }
    }
}

#[test]
fn with_any_gun_a_level_cursor_and_a_steady_beat_of_shots_get_nowhere_near_good_play() {
    for gun in Content::stock().gear.iter().filter(|item| item.slot == Slot::Gun) {
        let setup = open(Loadout { gear: [gun.id.clone()].into(), ..maxed("rocket").loadout });
        let expert = mean(&setup, 12, Pilot::Expert);
        for beat in [1, 80] {
            let blind = mean_with(&setup, 12, |_| {
                let mut launcher = Autopilot::new(Pilot::Expert);
                move |flight: &Flight| match flight.phase() {
                    Phase::Aiming => launcher.input(flight),
                    _ => Input { hold: true, shoot: flight.flight_ticks().is_multiple_of(beat), ..Input::default() },
                }
            });
            assert!(blind < 0.55 * expert, "{} every {beat} ticks: {blind} against {expert}", gun.id);
        }
    }
}

#[test]
fn launchers_and_gear_are_near_one_another() {
    let content = Content::stock();
    let cannon = mean(&maxed("cannon"), 16, Pilot::Expert);
    for launcher in &content.launchers[1..] {
        let share = mean(&maxed(&launcher.id), 16, Pilot::Expert) / cannon;
        assert!((0.75..=1.5).contains(&share), "{}: {share}", launcher.id);
    }
    for slot in Slot::ALL {
        let items = content.gear.iter().filter(|item| item.slot == slot);
        let wearing = |id: &String| open(Loadout { gear: [id.clone()].into(), ..maxed("cannon").loadout });
        let mut distances: Vec<_> = items.map(|item| mean(&wearing(&item.id), 12, Pilot::Expert)).collect();
        distances.sort_by(|a, b| b.total_cmp(a));
        assert!(distances[1] >= 0.85 * distances[0], "{slot:?}: {distances:?}");
    }
}

#[test]
fn every_kind_of_object_is_met_and_flights_keep_their_pace() {
    let (content, mut met, mut seconds) = (Content::stock(), BTreeSet::new(), Vec::new());
    for seed in seeds(150) {
        let mut loadout = Loadout::maxed(&content, &content.launchers[seed as usize % content.launchers.len()].id);
        loadout.damage.extend(content.houses.iter().map(|house| (house.id.clone(), Damage(75))));
        let summary = flown(Setup::new(seed, loadout), Pilot::Expert).summary();
        met.extend(summary.hits.into_keys());
        seconds.push(summary.ticks / 60);
    }
    let missed: Vec<_> = content.objects.iter().map(|object| &object.id).filter(|id| !met.contains(*id)).collect();
    assert!(missed.is_empty(), "{missed:?}");
    seconds.sort_unstable();
    assert!(seconds[seconds.len() / 2] < 150);
}

#[test]
fn careers_reach_brick_and_the_moon_in_good_time_with_always_something_new() {
    let median = |pilot, count, figure: &dyn Fn(&wolf_rules::Career) -> [f64; 3]| {
        let careers: Vec<_> = seeds(count).map(|seed| play_career(&Content::stock(), seed, pilot).unwrap()).collect();
        assert!(careers.iter().all(|career| career.ending && career.first_purchase <= Some(2)));
        [0, 1, 2].map(|place| {
            let mut figures: Vec<_> = careers.iter().map(|career| figure(career)[place]).collect();
            figures.sort_by(f64::total_cmp);
            figures[figures.len() / 2]
        })
    };
    let figures = |career: &wolf_rules::Career| [career.houses["brick"], career.minutes, career.longest_drought.into()];
    let [brick, moon, drought] = median(Pilot::Expert, 3, &figures);
    assert!(
        (30.0..=60.0).contains(&brick) && (120.0..=240.0).contains(&moon) && drought < 5.0,
        "{brick} {moon} {drought}"
    );
    let [brick, _, drought] = median(Pilot::Novice, 5, &figures);
    assert!(brick <= 120.0 && drought < 5.0, "{brick} {drought}");
}

#[test]
fn even_one_who_only_launches_buys_something_within_two_flights() {
    let content = Content::stock();
    let cheapest = content.upgrades[0].levels[0].price;
    let first_reward = content.achievements.iter().find(|achievement| achievement.id == "first_flight").unwrap().reward;
    let poorest = seeds(200).map(|seed| flown(Setup::new(seed, Loadout::stock()), Pilot::Idle).coins()).min().unwrap();
    assert!(2 * poorest + first_reward >= cheapest);
}
