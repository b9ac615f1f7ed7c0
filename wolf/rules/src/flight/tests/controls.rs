use super::*;
use crate::units::{heading, radians};

const STEER_UP: Input = Input { aim: 800, hold: true, ..NOTHING };

#[test]
fn steering_is_a_nudge_and_a_hard_turn_costs_speed() {
    for speed in [4000.0, 12_000.0] {
        let mut flight = flying(5000.0, [speed, 0.0]);
        flight.steer(STEER_UP);
        assert_near(flight.wolf.velocity.y, flight.nudge() * TICK, 0.1);
        assert!(flight.speed() < speed - 1.0);
    }
    let mut gentle = flying(5000.0, [4000.0, 0.0]);
    gentle.steer(Input { aim: 1, ..STEER_UP });
    assert_near(heading(gentle.wolf.velocity), radians(0.1), 1e-9);
    assert!((3999.8..=4000.0).contains(&gentle.speed()));
}

#[test]
fn holding_the_button_runs_him_out_of_breath_and_cannot_hold_him_up() {
    let level = Input { aim: 0, ..STEER_UP };
    let mut flight = flying(90_000.0, [4000.0, 0.0]);
    while !flight.events.contains(&Event::OutOfBreath) {
        flight.step(level);
        assert!(flight.flight_ticks < ticks(4.0));
    }
    assert_eq!(after(flight.clone(), level), after(flight.clone(), NOTHING));
    flight.meet("toilet");
    assert!(flight.breath() > 0.5);
}

#[test]
fn a_bounce_gives_some_breath_back() {
    let mut flight = flying(20.0, [3000.0, -1000.0]);
    flight.add_breath(-1.0);
    flight.until_landing();
    assert!(flight.breath() > 0.2);
}

#[test]
fn steering_does_nothing_on_the_ground() {
    let sliding = || {
        let mut flight = flying(0.1, [3000.0, 0.0]);
        flight.until_landing();
        flight
    };
    assert_eq!(after(sliding(), STEER_UP), after(sliding(), NOTHING));
}

#[test]
fn paralysis_disables_steering_and_the_pistol() {
    let paralysed = || {
        let mut flight = flying(5000.0, [4000.0, 0.0]);
        flight.wolf.paralysis = 30;
        flight
    };
    assert_eq!(after(paralysed(), Input { shoot: true, ..STEER_UP }), after(paralysed(), NOTHING));
    let mut numb = paralysed();
    numb.step(SHOOT);
    assert_eq!(numb.events(), [Event::Numb]);
}

#[test]
fn a_shot_kicks_him_up_more_while_he_falls() {
    let kick =
        |climb| after(flying(5000.0, [3000.0, climb]), SHOOT).y - after(flying(5000.0, [3000.0, climb]), NOTHING).y;
    assert!(kick(-10.0) > kick(10.0) && kick(-2000.0) > kick(2000.0) && kick(2000.0) > 0.0);
}

#[test]
fn a_timed_shot_drives_him_harder_than_a_hammered_one_and_hurries_the_dive() {
    let second_shot = |pause| {
        let mut flight = flying(50_000.0, [3000.0, 0.0]);
        flight.step(SHOOT);
        flight.wait(pause);
        (flight.wolf.velocity, flight.dive.charge) = (Vector::new(3000.0, -100.0), 0.0);
        flight.step(SHOOT);
        (flight.wolf.velocity.x - 3000.0, flight.dive_charge())
    };
    let (hammered, timed) = (second_shot(0.3), second_shot(1.5));
    assert!(timed.0 > 3.0 * hammered.0 && timed.1 > 2.0 * hammered.1 && hammered.0 > 0.0);
}

#[test]
fn ammunition_runs_out_and_a_crate_refills_it() {
    let mut flight = flying(50_000.0, [3000.0, 0.0]);
    let mut shots = 0;
    while !flight.events.contains(&Event::OutOfAmmo) {
        flight.step(SHOOT);
        shots += u32::from(flight.events.contains(&Event::Shot));
    }
    assert_eq!((shots, flight.ammo()), (flight.max_ammo(), 0));
    for expected in [3, flight.max_ammo()] {
        flight.place("ammo", [100.0, 0.0]);
        flight.until_hit();
        assert_eq!(flight.ammo(), expected);
    }
}

#[test]
fn a_press_just_before_the_pistol_is_ready_still_fires() {
    let mut flight = flying(50_000.0, [3000.0, 0.0]);
    flight.step(SHOOT);
    for _ in 0..10 {
        flight.step(NOTHING);
    }
    flight.step(SHOOT);
    assert!(flight.events.is_empty());
    assert!(flight.until(|event| *event == Event::Shot) < 6);
}

#[test]
fn a_dive_lands_on_its_marker_loses_speed_and_recharges() {
    let mut flight = flying(4000.0, [5000.0, 500.0]);
    let marker = flight.dive_target().unwrap();
    assert_eq!(marker.locked, None);
    let worth = (5000.0_f64 * 5000.0 + 500.0 * 500.0 + 2.0 * 980.0 * 4000.0).sqrt();
    flight.step(DIVE);
    assert_eq!((flight.wolf.state, flight.dive_target()), (WolfState::Diving, None));
    flight.until(
        |event| matches!(event, Event::Slammed { position } if (position - marker.position).norm() < WOLF_RADIUS),
    );
    assert!(flight.speed() < worth && flight.wolf.velocity.y > 0.0);

    flight.wolf.position.y = 90_000.0;
    flight.step(DIVE);
    assert_eq!(flight.wolf.state, WolfState::Airborne);
    assert_near(f64::from(flight.until(|event| *event == Event::DiveReady)) * TICK, 6.0, 0.1);
}

#[test]
fn a_dive_picks_a_mushroom_out_from_high_up() {
    let mut flight = flying(20_000.0, [7000.0, 0.0]);
    let mushroom = flight.stand("mushroom", 4500.0);
    flight.stand("pig", 3500.0);
    assert_eq!(flight.dive_target().unwrap().locked, Some(mushroom));
    flight.step(DIVE);
    flight.until_hit();
    assert!(flight.raised(|event| matches!(event, Event::Hit { kind, .. } if *kind == mushroom)));
    assert!(flight.speed() > 9000.0 && flight.dive_charge() == 0.3 && flight.summary().bullseyes == 1);
}

#[test]
fn the_marker_holds_a_target_long_enough_to_react_and_the_dive_then_hits_it_over_any_hills() {
    for place in 0..40 {
        let setup =
            Setup { no_houses: true, biome: Some("giants_kingdom".into()), ..Setup::new(place, Loadout::stock()) };
        let mut flight = thrown(setup, 9000.0, 800.0, [5000.0, 300.0]);
        flight.terrain.chunks_from(0).for_each(|chunk| chunk.objects.clear());
        let position = Vector::new(14_000.0, flight.ground_height(14_000.0) + 70.0);
        let kind = flight.content.object_index("mushroom").unwrap();
        flight.terrain.place(Object::new(&flight.content, 0, kind, position, true));
        while flight.dive_target().unwrap().locked.is_none() {
            flight.step(NOTHING);
        }
        flight.wait(if place % 2 == 0 { 0.5 } else { 0.0 });
        flight.step(DIVE);
        flight.until(|event| matches!(event, Event::Slammed { .. }));
        assert_eq!(flight.summary().bullseyes, 1, "seed {place}");
    }
}

#[test]
fn at_any_speed_a_lock_lasts_half_a_second_and_the_dive_smashes_what_is_in_the_way() {
    for speed in [4000.0, 10_000.0, 18_000.0] {
        let mut flight = flying(2500.0, [speed, 500.0]);
        flight.stand("mushroom", speed * 0.7);
        let target = flight.dive_target().unwrap();
        flight.wait(0.5);
        assert!(target.locked.is_some() && flight.dive_target() == Some(target), "{speed}");
        flight.step(DIVE);
        let half_way = (target.position - flight.wolf.position) / 2.0;
        flight.place("spikes", [half_way.x, half_way.y]);
        flight.until(|event| matches!(event, Event::Smashed { .. }));
        flight.until(|event| matches!(event, Event::Bullseye { .. }));
    }
}

#[test]
fn a_hammered_dive_goes_before_the_marker_can_lock_on() {
    let bullseyes = |hammers: bool| {
        let mut flight = flying(4000.0, [5000.0, 0.0]);
        flight.stand("mushroom", 4900.0);
        flight.dive.charge = 0.99;
        for _ in 0..120 {
            let locked = flight.dive_target().is_some_and(|target| target.locked.is_some());
            flight.step(if hammers || locked { DIVE } else { NOTHING });
        }
        flight.summary().bullseyes
    };
    assert_eq!([bullseyes(true), bullseyes(false)], [0, 1]);
}

#[test]
fn the_shop_reads_more_as_better_at_every_level() {
    let content = Content::stock();
    for line in content.upgrades.iter().chain(&content.perks) {
        let read = |level| Reading::of(&content, &Loadout::stock(), line.stat, line.factor(level).unwrap()).value;
        assert!((0..line.top_level()).all(|level| read(level + 1) > read(level)), "{}", line.id);
    }
    assert_eq!(Reading::of(&content, &Loadout::stock(), Stat::Ammo, 1.25), Reading { value: 5.0, unit: Unit::Rounds });
}

#[test]
fn every_upgrade_can_be_felt() {
    type Measure = fn(Setup) -> f64;
    fn scene(setup: Setup) -> Flight {
        thrown(setup, 0.0, 3000.0, [4000.0, 0.0])
    }
    let measures: [(&str, Measure); 10] = [
        ("powder", |setup| launched(setup).speed()),
        ("fur", |setup| 1.0 / (4000.0 - after(scene(setup), NOTHING).x)),
        ("belly", |setup| {
            let mut flight = scene(setup);
            flight.until_landing();
            flight.wolf.velocity.y
        }),
        ("tail", |setup| after(scene(setup), STEER_UP).y),
        ("magazine", |setup| scene(setup).ammo().into()),
        ("calibre", |setup| after(scene(setup), SHOOT).x - 4000.0),
        ("helmet", |setup| {
            let mut flight = scene(setup);
            flight.dive.charge = 0.0;
            flight.step(NOTHING);
            flight.dive_charge()
        }),
        ("magnet", |setup| {
            let mut flight = scene(setup);
            for above in 0..10 {
                flight.place("coin", [30.0, f64::from(above) * 60.0]);
            }
            flight.until_hit();
            flight.tally.pickup_coins.into()
        }),
        ("clover", |setup| {
            let flight = thrown(Setup { bare: false, ..setup }, 150_000.0, 3000.0, [20_000.0, 0.0]);
            flight.chunks().flat_map(|chunk| &chunk.objects).filter(|object| flight.is_boost(object.kind)).count()
                as f64
        }),
        ("boots", |setup| {
            let mut flight = scene(setup);
            flight.place("spikes", [200.0, 0.0]);
            flight.until_hit();
            flight.speed()
        }),
    ];
    assert_eq!(measures.len(), Content::stock().upgrades.len());
    for (upgrade, measure) in measures {
        let (stock, top) = (measure(bare(Loadout::stock())), measure(with_top(upgrade)));
        assert!(top > stock * 1.45, "{upgrade}: {stock} becomes {top}");
    }
}
