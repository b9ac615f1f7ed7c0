use super::*;
use crate::content::Nature;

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
    assert!(mine.speed() > onto("mushroom").speed() + 400.0 && mine.wolf.paralysis > 20);
}

#[test]
fn a_tank_pushes_more_forward_than_up() {
    let velocity = onto("tank").wolf.velocity;
    assert!(velocity.y > 0.0 && velocity.x - 3000.0 > 1.5 * velocity.y);
}

#[test]
fn a_toilet_and_a_bird_send_him_onward() {
    assert!(through("toilet").wolf.velocity.x > 4500.0);
    let blown = through("bird").wolf.velocity;
    assert!(blown.x > 4500.0 && blown.y > 300.0);
}

#[test]
fn spikes_take_most_of_his_speed() {
    assert!(through("spikes").speed() < 4000.0 / 2.0);
}

#[test]
fn a_storm_cloud_slows_him_and_paralyses_him_for_a_second() {
    let flight = through("storm_cloud");
    assert!(flight.speed() < 3300.0);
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
fn pigs_and_sheep_slow_him_and_coins_pay() {
    for id in ["pig", "sheep"] {
        let flight = onto(id);
        assert!(flight.wolf.velocity.x < 2500.0 && flight.tally.pickup_coins > 0);
    }
    let flight = through("coin");
    assert!(flight.speed() > 3950.0 && flight.tally.pickup_coins > 0);
}

#[test]
fn a_chain_pays_and_kicks_harder_until_a_hazard_ends_it() {
    let mut flight = flying(50_000.0, [4000.0, 0.0]);
    let mut kick = |id| {
        let before = 4000.0;
        flight.wolf.velocity.x = before;
        flight.place(id, [10.0, 0.0]);
        flight.until_hit();
        (flight.wolf.velocity.x - before, flight.events.last().copied().unwrap())
    };
    let (first, second, third) = (kick("toilet"), kick("toilet"), kick("toilet"));
    assert!(first.0 < second.0 && second.0 < third.0);
    assert_eq!([second.1, third.1], [Event::Chain { length: 2, coins: 2 }, Event::Chain { length: 3, coins: 3 }]);
    assert_eq!(kick("spikes").1, Event::ChainEnded { length: 3 });
    assert_eq!((flight.chain(), flight.tally.chain_coins), (0, 5));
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
fn every_helper_adds_speed_and_no_hazard_takes_more_than_six_tenths_of_it() {
    for object in Content::stock().objects.iter().filter(|object| object.ride.is_none()) {
        let mut flight = flying(3000.0, [4000.0, 0.0]);
        flight.meet(&object.id);
        match object.nature {
            Nature::Boost => assert!(flight.speed() > 4200.0 && flight.chain() == 1, "{}", object.id),
            Nature::Hazard => assert!((1600.0..3700.0).contains(&flight.wolf.velocity.x), "{}", object.id),
            Nature::Pickup | Nature::Living => assert_eq!(flight.met().collect::<Vec<_>>(), [&object.id]),
        }
    }
}

#[test]
fn each_lands_own_objects_do_what_they_are_known_for() {
    let lift = |id| onto(id).wolf.velocity.y;
    assert!(lift("frog") > lift("mushroom") && lift("jelly") > lift("mushroom") && lift("haystack") < lift("mushroom"));
    assert!(onto("seal").wolf.velocity.x > onto("tank").wolf.velocity.x);
    assert!(
        through("kite").wolf.velocity.y > through("bird").wolf.velocity.y && through("owl").wolf.velocity.y > 500.0
    );
    assert!(through("snow_goose").speed() > 4500.0 && through("satellite").wolf.velocity.y < 0.0);
    assert!(
        through("mosquitoes").breath() == 0.0
            && through("hex").wolf.paralysis > 0
            && onto("bear_trap").wolf.paralysis > 0
    );
    assert!(through("candy_floss").chain_meter() > through("wisp").chain_meter());
    assert!(through("golden_egg").tally.pickup_coins >= 40);
    assert!(["giant_fist", "meteor"].iter().all(|id| through(id).wolf.velocity.y < -2000.0));
    let mut diver = flying(3000.0, [4000.0, 0.0]);
    diver.dive.charge = 0.0;
    diver.meet("harp");
    assert_eq!(diver.dive_charge(), 1.0);
}

#[test]
fn a_kick_adds_less_the_faster_he_goes() {
    let gain = |speed| {
        let mut flight = flying(3000.0, [speed, 0.0]);
        flight.meet("toilet");
        flight.wolf.velocity.x - speed
    };
    assert!(gain(1000.0) > 1400.0 && gain(4000.0) < gain(1000.0) && (0.0..gain(4000.0)).contains(&gain(9000.0)));
}

#[test]
fn a_full_meter_sets_off_five_seconds_in_which_he_smashes_hazards() {
    let mut flight = aloft(Setup::new(1, Loadout::stock()));
    while !flight.events.contains(&Event::FrenzyStarted) {
        flight.meet("toilet");
    }
    let (chain, speed, stamina) = (flight.chain(), flight.speed(), flight.stamina());
    assert!((8..=12).contains(&chain));
    flight.meet("storm_cloud");
    assert!(matches!(flight.events[0], Event::Smashed { .. }));
    assert!(flight.chain() == chain + 1 && flight.speed() > speed && flight.wolf.paralysis == 0);
    assert_near(f64::from(flight.until(|event| *event == Event::FrenzyEnded)) * TICK, 5.0, 0.1);
    assert_near(flight.stamina(), stamina, 0.01);
    flight.meet("storm_cloud");
    assert!(flight.wolf.paralysis > 0 && flight.chain_meter() == 0.0);
}
