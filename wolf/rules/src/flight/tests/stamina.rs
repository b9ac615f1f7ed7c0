use super::*;

fn seconds_until_worn_out(setup: Setup) -> f64 {
    f64::from(aloft(setup).until(|event| *event == Event::WornOut)) * TICK
}

fn stock() -> Setup {
    Setup { biome: Some("grassland".into()), ..Setup::new(1, Loadout::stock()) }
}

#[test]
fn a_better_launch_and_a_gentler_land_make_him_last_longer() {
    let full = seconds_until_worn_out(stock());
    assert!(seconds_until_worn_out(Setup { fixed_power: Some(100), ..stock() }) < 0.85 * full);
    assert!(seconds_until_worn_out(Setup { biome: Some("giants_kingdom".into()), ..stock() }) < 0.7 * full);
    assert!(seconds_until_worn_out(Setup { loadout: with_top("boots").loadout, ..stock() }) > 1.25 * full);
}

#[test]
fn hazards_and_missed_dives_cost_stamina_and_bullseyes_and_picnics_give_it_back() {
    let change = |act: fn(&mut Flight)| {
        let mut flight = thrown(stock(), 0.0, 600.0, [1000.0, 0.0]);
        flight.spend_stamina(10.0);
        let before = flight.stamina();
        act(&mut flight);
        flight.stamina() - before
    };
    fn dive(flight: &mut Flight) {
        flight.step(DIVE);
        flight.until(|event| matches!(event, Event::Slammed { .. }));
    }
    assert!(change(|flight| flight.meet("spikes")) < -0.05 && change(dive) < -0.08);
    assert!(change(|flight| flight.meet("basket")) > 0.1);
    assert!(
        change(|flight| {
            flight.stand("mushroom", 500.0);
            dive(flight);
        }) > 0.03
    );
}

#[test]
fn a_harsher_land_gives_a_second_wind_only_once() {
    let mut flight = aloft(Setup::new(1, Loadout::stock()));
    flight.spend_stamina(10.0);
    let border = flight.content.houses[0].x();
    let healed = [2000.0, -2000.0, 2000.0].map(|past| {
        flight.events.clear();
        flight.wolf.position.x = border + past;
        flight.follow_wolf();
        flight.raised(|event| matches!(event, Event::Healed { .. }))
    });
    assert_eq!(healed, [true, false, false]);
}

#[test]
fn a_worn_out_wolf_cannot_steer_or_dive_and_is_down_within_seconds() {
    for biome in &Content::stock().biomes {
        let setup = Setup { biome: Some(biome.id.clone()), no_houses: true, ..stock() };
        let mut flight = thrown(setup, 0.0, 5000.0, [9000.0, 0.0]);
        flight.spend_stamina(1000.0);
        assert_eq!(flight.dive_target(), None);
        assert_eq!(after(flight.clone(), Input { aim: 450, hold: true, ..NOTHING }), after(flight.clone(), NOTHING));
        assert!(flight.until(|event| *event == Event::Ended) < ticks(12.0), "{}", biome.id);
    }
}

#[test]
fn bullseyes_alone_make_him_dizzy_and_a_shot_or_a_boost_that_he_steered_for_clears_his_head() {
    fn bullseye(flight: &mut Flight) -> bool {
        (flight.wolf.position, flight.wolf.velocity) = (Vector::y() * (600.0 + WOLF_RADIUS), Vector::x() * 1000.0);
        (flight.dive, flight.chain) = Default::default();
        flight.stand("mushroom", 500.0);
        let before = flight.stamina();
        flight.step(DIVE);
        flight.until(|event| matches!(event, Event::Bullseye { .. }));
        flight.stamina() > before
    }
    let mut dizzy = thrown(stock(), 0.0, 600.0, [1000.0, 0.0]);
    dizzy.spend_stamina(10.0);
    assert_eq!([(); 4].map(|()| bullseye(&mut dizzy)), [true, true, true, false]);
    assert!(dizzy.raised(|event| *event == Event::Dizzy));
    let stays_dizzy = |input, object| {
        let mut flight = dizzy.clone();
        flight.step(input);
        flight.meet(object);
        flight.is_dizzy()
    };
    let steer = Input { hold: true, ..NOTHING };
    assert!(stays_dizzy(NOTHING, "bird") && stays_dizzy(steer, "coin"));
    assert!(!stays_dizzy(steer, "bird") && !stays_dizzy(SHOOT, "coin"));
}
