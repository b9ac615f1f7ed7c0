use super::*;

fn over(biome: &str) -> Setup {
    Setup { biome: Some(biome.to_owned()), ..bare(Loadout::stock()) }
}

#[test]
fn a_full_shot_at_45_degrees_lands_where_it_did_in_godot() {
    let summary = launched(Setup { fixed_angle: Some(450), ..bare(Loadout::stock()) }).finish();
    assert_eq!((summary.first_landing_m, summary.apex_m), (289.3, 93.8));
}

#[test]
fn a_tick_damps_then_adds_gravity_then_moves() {
    let mut flight = flying(5000.0, [600.0, 1200.0]);
    let start = flight.wolf.position;
    flight.step(NOTHING);
    let expected = Vector::new(600.0, 1200.0) * (1.0 - 0.1 / 60.0) - Vector::y() * 980.0 / 60.0;
    assert_near((flight.wolf.velocity - expected).norm(), 0.0, 1e-9);
    assert_near((flight.wolf.position - start - expected / 60.0).norm(), 0.0, 1e-9);
    assert_eq!(flight.wolf.previous_position, start);
}

#[test]
fn only_a_landing_faster_than_1700_leaves_a_splat_and_it_goes_with_its_chunk() {
    let splats = |flight: &Flight| flight.chunks().map(|chunk| chunk.splats.len()).sum::<usize>();
    // Shallow, so that it is the length of the velocity that counts.
    let [slow, mut fast] = [1670.0, 1700.0].map(|speed| {
        let mut flight = flying(1.0, [speed, -200.0]);
        flight.until_landing();
        flight
    });
    assert_eq!((splats(&slow), splats(&fast)), (0, 1));
    assert!(fast.raised(|event| matches!(event, Event::Splat { .. })));

    fast.wolf.position.y = 9000.0;
    fast.wolf.velocity = Vector::new(20_000.0, 2000.0);
    for _ in 0..360 {
        fast.step(NOTHING);
    }
    assert!(fast.terrain.generated().0 > 100, "the splat's place in the pool has been used again");
    assert_eq!(splats(&fast), 0);
}

#[test]
fn a_skid_turns_into_a_roll() {
    let mut flight = flying(0.5, [900.0, 0.0]);
    for _ in 0..45 {
        flight.step(NOTHING);
    }
    assert_eq!(flight.wolf.state, WolfState::Grounded);
    assert_near(-flight.wolf.spin * WOLF_RADIUS, flight.wolf.velocity.x, 30.0);
}

#[test]
fn the_top_of_an_arc_is_not_rest() {
    for launcher in ["cannon", "gravity"] {
        let mut flight = thrown(bare(Loadout::plain(launcher)), 0.0, 1000.0, [0.0, 300.0]);
        flight.until_landing();
    }
}

#[test]
fn below_5_metres_a_second_on_any_ground_he_stops_within_2_seconds() {
    for biome in &Content::stock().biomes {
        for place in 0..60 {
            let x = 5000.0 + f64::from(place) * 370.0;
            let mut flight = thrown(Setup { bare: false, ..over(&biome.id) }, x, 0.0, [0.0, 0.0]);
            flight.wolf.position.y = flight.ground_height(x) + WOLF_RADIUS + 5.0;
            flight.until_landing();
            flight.wolf.velocity = Vector::new(if place % 2 == 0 { 499.0 } else { -499.0 }, 0.0);
            let ticks = flight.until(|event| matches!(event, Event::Ended | Event::Hit { .. }));
            assert!(ticks <= 120, "{} at {x}: {ticks} ticks", biome.id);
        }
    }
}

#[test]
fn a_flight_at_1000_kilometres_is_the_same_as_at_the_launcher() {
    const FAR: f64 = 1e8;
    let [mut near, mut far] = [0.0, FAR].map(|x| {
        let mut flight = thrown(over("grassland"), x, 300.0, [3000.0, -900.0]);
        flight.stand("mushroom", 950.0);
        flight
    });
    while near.phase != Phase::Over {
        near.step(NOTHING);
        far.step(NOTHING);
        assert_near((far.wolf.position - Vector::x() * FAR - near.wolf.position).norm(), 0.0, 0.05);
    }
    assert_eq!((far.phase, far.summary().hits.len()), (Phase::Over, 1));
}

#[test]
fn at_top_speed_he_passes_through_neither_a_seam_nor_a_coin() {
    for offset in -20..=20 {
        let setup = Setup { bare: false, ..over("grassland") };
        let mut flight = thrown(setup, 1e8 + f64::from(offset) * 0.01, 400.0, [0.0, -20_000.0]);
        flight.tally.houses_broken = flight.content.houses.len();
        flight.until(|event| matches!(event, Event::Bounced { .. } | Event::Hit { .. }));
        assert!(flight.altitude() >= 0.0);

        let mut flight = flying(5000.0, [20_000.0, 0.0]);
        flight.place("coin", [1000.0 + f64::from(offset) * 9.0, 0.0]);
        flight.until_hit();
    }
}

#[test]
fn he_cannot_go_back_to_released_ground() {
    let mut flight = thrown(bare(Loadout::stock()), 50_000.0, 3000.0, [0.0, 0.0]);
    flight.step(NOTHING);
    flight.wolf.velocity.x = -20_000.0;
    while flight.phase != Phase::Over {
        flight.step(NOTHING);
        assert!(flight.wolf.position.x > flight.chunks().next().unwrap().left + 1000.0);
    }
    assert_eq!(flight.distance_m(), 500.0);
}

#[test]
fn the_swamp_damps_more_and_takes_most_of_a_bounce() {
    let [grass, swamp] = ["grassland", "swamp"].map(|biome| {
        let mut flight = thrown(over(biome), 0.0, 2000.0, [3000.0, -3000.0]);
        flight.step(NOTHING);
        let in_the_air = flight.wolf.velocity.x;
        flight.until_landing();
        (in_the_air, flight.wolf.velocity.y)
    });
    assert!(swamp.0 < grass.0);
    assert!(swamp.1 < grass.1 / 4.0, "{swamp:?} against {grass:?}");
}

#[test]
fn a_shallow_landing_on_the_ice_slides_for_hundreds_of_metres() {
    let [grass, ice] =
        ["grassland", "frozen_lake"].map(|biome| thrown(over(biome), 0.0, 20.0, [4000.0, -300.0]).finish());
    assert!(ice.longest_slide_m > 300.0 && grass.longest_slide_m < 100.0, "{ice:?} {grass:?}");
}

#[test]
fn stopping_ends_the_flight_where_it_is_with_its_coins() {
    let mut flight = flying(5000.0, [6000.0, 0.0]);
    for _ in 0..60 {
        flight.step(NOTHING);
    }
    flight.stop();
    assert_eq!(flight.events(), [Event::Ended]);
    let summary = flight.summary();
    assert!(summary.distance_m > 50.0 && summary.earnings.total() > 0);
    flight.step(SHOOT);
    assert_eq!((flight.summary(), flight.events()), (summary, [].as_slice()));
}

#[test]
fn the_limit_of_a_recording_ends_the_flight() {
    let mut flight = flying(5000.0, [6000.0, 0.0]);
    flight.tick = MAX_TICKS - 3;
    assert_eq!(flight.until(|event| *event == Event::Ended), 3);
}
