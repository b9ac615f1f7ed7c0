//! Dull ways to coins and distance, which must lose to lively play. `--nocapture` prints the figures.

use std::sync::Arc;

use wolf_rules::{Autopilot, Content, Damage, Flight, Input, Loadout, Phase, Pilot, Setup};

use crate::{load, seeds};

/// The fade into a fresh round.
const RESTART_TICKS: u32 = 60;

/// About what a player has when so many houses have fallen.
fn stage(fallen: usize, launcher: &str) -> Setup {
    let content = Content::stock();
    let mut loadout = Loadout::levelled(&content, launcher, [0, 1, 3, 4, 6, 7, 8][fallen]);
    loadout.damage.extend(content.houses[..fallen].iter().map(|house| (house.id.clone(), Damage::FALLEN)));
    Setup::new(0, loadout)
}

/// Flights that the expert launches. `habit` changes what it would then press, or restarts with none.
fn flights(setup: &Setup, count: u64, habit: impl Fn(&Flight, Input) -> Option<Input>) -> Vec<Flight> {
    let fly = |seed| {
        let (mut flight, mut pilot) = (load(Setup { seed, ..setup.clone() }), Autopilot::new(Pilot::Expert));
        while flight.phase() != Phase::Over {
            let input = pilot.input(&flight);
            match if flight.phase() == Phase::Flying { habit(&flight, input) } else { Some(input) } {
                Some(input) => flight.step(input),
                None => flight.stop(),
            }
        }
        flight
    };
    seeds(count).map(fly).collect()
}

fn mean(flights: &[Flight], figure: impl Fn(&Flight) -> f64) -> f64 {
    flights.iter().map(figure).sum::<f64>() / flights.len() as f64
}

/// A house's first fall is left out, since it cannot be repeated.
fn coins_a_minute(flights: &[Flight]) -> f64 {
    let coins = |flight: &Flight| {
        let summary = flight.summary();
        let is_new = summary.houses_broken > flight.setup().loadout.damage.len();
        f64::from(flight.coins() - if is_new { summary.earnings.houses } else { 0 })
    };
    3600.0 * mean(flights, coins) / mean(flights, |flight| (flight.tick() + RESTART_TICKS).into())
}

#[test]
fn whole_flights_pay_far_more_a_minute_than_short_ones_with_any_launcher_at_any_stage() {
    let (content, mut worst) = (Content::stock(), 0.0_f64);
    for fallen in 0..=content.houses.len() {
        for launcher in &content.launchers {
            let setup = stage(fallen, &launcher.id);
            let whole = flights(&setup, 8, |_, input| Some(input));
            let length = mean(&whole, |flight| flight.flight_ticks().into()) as u32;
            // Played well at the usual angle, or left alone at others.
            let short = [60, 180, length / 8, length / 4].map(|ticks| {
                let rates = [None, Some(100), Some(450), Some(700), Some(900)].map(|fixed_angle| {
                    let habit = |flight: &Flight, input| {
                        (flight.flight_ticks() < ticks).then(|| fixed_angle.map_or(input, |_| Input::default()))
                    };
                    coins_a_minute(&flights(&Setup { fixed_angle, ..setup.clone() }, 8, habit))
                });
                rates.into_iter().fold(0.0, f64::max) / coins_a_minute(&whole)
            });
            println!("{fallen} fallen, {}: {:.0} a minute; short: {short:.2?}", launcher.id, coins_a_minute(&whole));
            worst = short.into_iter().fold(worst, f64::max);
        }
    }
    assert!(worst < 0.5, "{worst}");
}

#[test]
fn late_in_the_tale_diving_at_every_lock_and_nothing_else_falls_far_short_of_full_play() {
    let mut worst = 0.0_f64;
    for launcher in &Content::stock().launchers {
        let mut setup = stage(6, &launcher.id);
        setup.loadout.gear = ["bazooka", "firework", "propeller_cap"].map(String::from).into();
        let full = mean(&flights(&setup, 12, |_, input| Some(input)), Flight::distance_m);
        let diving = flights(&setup, 12, |_, input| Some(Input { dive: input.dive, ..Input::default() }));
        let diving = mean(&diving, Flight::distance_m);
        println!("{}: {diving:.0} m by diving, {full:.0} m in full", launcher.id);
        worst = worst.max(diving / full);
    }
    assert!(worst < 0.5, "{worst}");
}

#[test]
fn a_first_flight_seldom_reaches_the_straw_house_by_shooting_and_diving_in_turn() {
    let mut worst = 0.0_f64;
    for (beat, degrees) in [10, 20, 30, 45, 60, 90, 120].into_iter().flat_map(|beat| [(beat, 20), (beat, 45)]) {
        let setup = Setup { fixed_angle: Some(degrees * 10), ..Setup::new(0, Loadout::stock()) };
        let blind = flights(&setup, 200, |flight, _| {
            let turn = (flight.flight_ticks() + 1) % (2 * beat);
            Some(Input { shoot: turn == beat, dive: turn == 0, ..Input::default() })
        });
        let reached = mean(&blind, |flight| {
            let summary = flight.summary();
            f64::from(summary.stopped_by.is_some() || summary.houses_broken > 0)
        });
        println!("every {beat} ticks at {degrees}°: {:.0} m, {reached:.2} reach it", mean(&blind, Flight::distance_m));
        worst = worst.max(reached);
    }
    assert!(worst <= 0.1, "{worst}");
}

#[test]
fn fallen_houses_quicken_the_way_through_beaten_lands() {
    let mut plain = Content::load(None).unwrap();
    Arc::get_mut(&mut plain).unwrap().houses.iter_mut().for_each(|house| house.throw = 0.0);
    for pilot in [Pilot::Novice, Pilot::Expert] {
        let [without, with] = [&plain, &Content::stock()].map(|content| {
            let fly = |seed| {
                let mut flight = Flight::new(Arc::clone(content), Setup { seed, ..stage(5, "cannon") }).unwrap();
                let mut pilot = Autopilot::new(pilot);
                while flight.phase() != Phase::Over && flight.next_house() != Some(5) {
                    flight.step(pilot.input(&flight));
                }
                flight
            };
            let flights: Vec<_> = seeds(40).map(fly).collect();
            60.0 * mean(&flights, Flight::distance_m) / mean(&flights, |flight| flight.flight_ticks().into())
        });
        println!("{pilot:?}: {with:.0} m/s, and {without:.0} m/s with no throws");
        assert!(with > 1.03 * without, "{pilot:?}: {with} against {without}");
    }
}
