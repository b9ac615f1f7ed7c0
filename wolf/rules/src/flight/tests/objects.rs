use super::*;

/// Flies level at 4000 px/s into a sky object.
fn through(id: &str) -> Flight {
    let mut flight = flying(3000.0, [4000.0, 0.0]);
    flight.place(id, [250.0, 0.0]);
    flight.until_hit();
    flight
}

/// Comes down at (3000, -1000) px/s on a ground object.
fn onto(id: &str) -> Flight {
    let mut flight = flying(150.0, [3000.0, -1000.0]);
    flight.stand(id, 350.0);
    flight.until_hit();
    flight
}

/// The first house, just ahead.
fn at_the_straw_house(speed: f64, altitude: f64) -> Flight {
    let wall = Content::stock().houses[0].x();
    thrown(Setup::new(1, Loadout::stock()), wall - 60.0, altitude, [speed, 0.0])
}

#[test]
fn a_mushroom_kicks_him_up_and_on_once() {
    let mut flight = onto("mushroom");
    assert!(flight.wolf.velocity.x > 3500.0 && flight.wolf.velocity.y > 1500.0);
    assert_eq!(flight.chunks().flat_map(|chunk| &chunk.objects).next().unwrap().triggered, Some(flight.tick));
    flight.step(NOTHING);
    assert!(flight.events.is_empty());
}

#[test]
fn a_mine_is_the_larger_boost_and_paralyses() {
    let mine = onto("mine");
    assert!(mine.speed() > onto("mushroom").speed() + 500.0 && mine.wolf.paralysis > 20);
}

#[test]
fn a_tank_pushes_more_forward_than_up() {
    let velocity = onto("tank").wolf.velocity;
    assert!(velocity.y > 0.0 && velocity.x - 3000.0 > 2.0 * velocity.y);
}

#[test]
fn a_toilet_and_a_bird_send_him_onward() {
    assert!(through("toilet").wolf.velocity.x > 5000.0);
    let blown = through("bird").wolf.velocity;
    assert!(blown.x > 5000.0 && blown.y > 300.0);
}

#[test]
fn spikes_take_most_of_his_speed() {
    assert!(through("spikes").speed() < 4000.0 / 2.0);
}

#[test]
fn a_storm_cloud_slows_him_and_paralyses_him_for_a_second() {
    let flight = through("storm_cloud");
    assert!(flight.speed() < 3200.0);
    assert_eq!(flight.wolf.paralysis, 60);
}

#[test]
fn an_anvil_knocks_him_down() {
    assert!(through("anvil").wolf.velocity.y <= -3000.0);
}

#[test]
fn a_ufo_holds_him_and_spits_him_out_500_px_on_at_full_speed() {
    for (before, after) in [(2000.0, 7000.0), (12_000.0, 12_000.0 * (1.0 - 0.1 / 60.0))] {
        let mut flight = flying(3000.0, [before, 0.0]);
        flight.place("ufo", [200.0, 0.0]);
        flight.until_hit();
        let held = flight.wolf.position;
        assert!(flight.until(|event| *event == Event::SpatOut) < 60);
        assert_eq!(flight.wolf.previous_position, held);
        assert_near((flight.wolf.position - held - Vector::x() * 500.0).norm(), 0.0, 1e-9);
        assert_near(flight.wolf.velocity.norm(), after, 0.1);
    }
}

#[test]
fn a_ufo_does_not_spit_him_through_a_house() {
    let mut flight = at_the_straw_house(100.0, 3000.0);
    flight.place("ufo", [0.0, 0.0]);
    flight.until(|event| *event == Event::SpatOut);
    assert_eq!(flight.until(|event| *event == Event::HouseBroken { house: 0 }), 1);
}

#[test]
fn pigs_and_sheep_slow_him_and_coins_pay() {
    for id in ["pig", "sheep"] {
        let flight = onto(id);
        assert!(flight.wolf.velocity.x < 2500.0 && flight.summary().earnings.pickups > 0);
    }
    let flight = through("coin");
    assert!(flight.speed() > 3950.0 && flight.summary().earnings.pickups > 0);
}

#[test]
fn a_chain_pays_and_kicks_harder_until_a_hazard_ends_it() {
    let mut flight = flying(50_000.0, [4000.0, 0.0]);
    let mut kick = |id| {
        let before = flight.wolf.velocity.x;
        flight.place(id, [10.0, 0.0]);
        flight.until_hit();
        (flight.wolf.velocity.x - before, flight.events.last().copied().unwrap())
    };
    let (first, second, third) = (kick("toilet"), kick("toilet"), kick("toilet"));
    assert!(first.0 < second.0 && second.0 < third.0);
    assert_eq!([second.1, third.1], [Event::Chain { length: 2, coins: 4 }, Event::Chain { length: 3, coins: 6 }]);
    assert_eq!(kick("spikes").1, Event::ChainEnded { length: 3 });
    assert_eq!((flight.chain(), flight.summary().earnings.chains), (0, 10));
}

#[test]
fn a_chain_runs_out_unless_a_coin_keeps_it() {
    let mut flight = flying(200_000.0, [4000.0, 0.0]);
    for id in ["toilet", "toilet", "coin"] {
        for _ in 0..200 {
            flight.step(NOTHING);
        }
        flight.place(id, [10.0, 0.0]);
        flight.until_hit();
    }
    assert_eq!(flight.until(|event| *event == Event::ChainEnded { length: 2 }), 239);
}

#[test]
fn a_house_breaks_only_above_its_speed_and_cannot_be_flown_over() {
    let needed = Content::stock().houses[0].speed;
    let mut fast = at_the_straw_house(needed + 50.0, 3000.0);
    fast.until(|event| *event == Event::HouseBroken { house: 0 });
    assert!(fast.wolf.velocity.x > needed / 2.0 && fast.next_house() == Some(1));

    let mut slow = at_the_straw_house(needed - 500.0, 1e6);
    slow.until(|event| matches!(event, Event::HouseHeld { house: 0, lacked } if (500.0..520.0).contains(lacked)));
    let stuck = slow.wolf.position;
    assert!(slow.until(|event| *event == Event::Ended) < 60);
    assert_eq!((slow.wolf.position, slow.wolf.state), (stuck, WolfState::Stuck));
    assert_near(stuck.x + WOLF_RADIUS, slow.content.houses[0].x(), 1e-6);
}
