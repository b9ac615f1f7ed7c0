//! The figures of docs/balance-wolf.md.

use wolf_rules::{Content, Loadout, Pilot, Setup, Summary, play_career};

use crate::{flown, seeds};

fn flights(pilot: Pilot, loadout: &Loadout, count: u64) -> Vec<Summary> {
    seeds(count).map(|seed| flown(Setup::new(seed, loadout.clone()), pilot).summary()).collect()
}

fn median(flights: &[Summary], figure: impl Fn(&Summary) -> f64) -> f64 {
    let mut figures: Vec<_> = flights.iter().map(figure).collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

fn distance(flights: &[Summary]) -> f64 {
    median(flights, |flight| flight.distance_m)
}

#[test]
fn skill_doubles_the_distance_and_upgrades_multiply_it_by_five() {
    let idle = flights(Pilot::Idle, &Loadout::stock(), 200);
    let stock = distance(&flights(Pilot::Expert, &Loadout::stock(), 200));
    let upgraded = distance(&flights(Pilot::Expert, &Loadout::maxed(&Content::stock(), "cannon"), 60));
    assert!(stock >= 2.0 * distance(&idle), "{stock} against {}", distance(&idle));
    assert!(upgraded >= 5.0 * stock, "{upgraded} against {stock}");
    assert!(median(&idle, |flight| flight.ticks.into()) < 60.0 * 60.0);
}

#[test]
fn no_launcher_is_twice_as_good_or_as_bad_as_the_cannon() {
    let content = Content::stock();
    for (upgraded, count) in [(false, 40), (true, 10)] {
        let loadout =
            |launcher: &str| if upgraded { Loadout::maxed(&content, launcher) } else { Loadout::plain(launcher) };
        let reach = |launcher: &str| distance(&flights(Pilot::Expert, &loadout(launcher), count));
        let cannon = reach("cannon");
        for launcher in &content.launchers {
            let share = reach(&launcher.id) / cannon;
            assert!((0.5..=2.0).contains(&share), "{}: {share}", launcher.id);
        }
    }
}

#[test]
fn the_expert_hits_every_kind_of_object_and_something_besides_coins_every_3_seconds() {
    let flights = flights(Pilot::Expert, &Loadout::stock(), 200);
    let mut hits = 0;
    for object in &Content::stock().objects {
        let count: u32 = flights.iter().filter_map(|flight| flight.hits.get(&object.id)).sum();
        assert!(count >= 10, "{} was hit {count} times", object.id);
        hits += if object.id == "coin" { 0 } else { count };
    }
    let ticks: u32 = flights.iter().map(|flight| flight.ticks).sum();
    assert!(ticks / hits <= 3 * 60, "a hit every {} ticks", ticks / hits);
}

#[test]
fn a_career_takes_30_to_90_minutes_with_always_something_to_buy() {
    for seed in seeds(8) {
        let career = play_career(&Content::stock(), seed, Pilot::Expert).unwrap();
        assert!(career.ending && (30.0..=90.0).contains(&career.minutes), "{career:?}");
        assert!(career.longest_drought <= 5, "{career:?}");
        assert_eq!(career.first_purchase, Some(1));
    }
}

#[test]
fn even_one_who_only_launches_buys_something_within_two_flights() {
    let content = Content::stock();
    let cheapest = content.upgrades[0].levels[0].price;
    let first_reward = content.achievements.iter().find(|achievement| achievement.id == "first_flight").unwrap().reward;
    let poorest =
        flights(Pilot::Idle, &Loadout::stock(), 200).iter().map(|flight| flight.earnings.total()).min().unwrap();
    assert!(2 * poorest + first_reward >= cheapest);
}
