use super::*;
use crate::content::Damage;

fn before(house: usize, damage: Damage, gap: f64, velocity: f64) -> Flight {
    let wall = &Content::stock().houses[house];
    let loadout = Loadout { damage: [(wall.id.clone(), damage)].into(), ..Loadout::stock() };
    let mut flight = thrown(Setup::new(1, loadout), wall.x() - gap, 1e5, [velocity, 0.0]);
    flight.tally.houses_broken = house;
    flight
}

#[test]
fn a_house_breaks_only_above_its_speed_and_cannot_be_flown_over() {
    let needed = Content::stock().houses[0].speed;
    let mut fast = before(0, Damage(0), 60.0, needed + 50.0);
    fast.until(|event| *event == Event::HouseBroken { house: 0 });
    assert!(fast.wolf.velocity.x > needed / 2.0 && fast.next_house() == Some(1));

    let mut slow = before(0, Damage(0), 60.0, needed - 500.0);
    slow.until(|event| matches!(event, Event::HouseHeld { house: 0, lacked, cracked: true } if (500.0..530.0).contains(lacked)));
    let stuck = slow.wolf.position;
    assert!(slow.until(|event| *event == Event::Ended) < 60);
    assert_eq!((slow.wolf.position, slow.wolf.state), (stuck, WolfState::Stuck));
    assert_near(stuck.x + WOLF_RADIUS, slow.content.houses[0].x(), 1e-6);
}

#[test]
fn a_harder_hit_cracks_it_more_and_enough_hits_bring_any_house_within_reach() {
    let hit = |house, damage, speed| before(house, damage, 60.0, speed).finish().cracked;
    assert!(hit(0, Damage(0), 9000.0) > hit(0, Damage(0), 1000.0) && hit(0, Damage(0), 1000.0) > Some(Damage(0)));
    for house in 0..Content::stock().houses.len() {
        let worst = std::iter::successors(Some(Damage(0)), |&damage| hit(house, damage, 1000.0)).last().unwrap();
        let needed = |damage| before(house, damage, 60.0, 0.0).speed_needed(house);
        assert!(needed(worst) < 6500.0 && needed(Damage::FALLEN) < needed(worst) && !worst.has_fallen());
    }
}

#[test]
fn its_owners_hit_a_wolf_who_flies_straight_and_miss_one_who_swerves() {
    let hits = |house: usize, input: Input| {
        let mut flight = before(house, Damage(0), 17_000.0, 6000.0);
        flight.until(|event| *event == Event::HouseThrew { house });
        assert!(flight.coming().any(|coming| coming.object.velocity.x < 0.0 && coming.seconds > 0.7));
        (0..ticks(1.5)).for_each(|_| flight.step(input));
        let thrown = flight.content.houses[house].defence.as_ref().unwrap().object.kind;
        flight.tally.hits[thrown]
    };
    let houses = 0..Content::stock().houses.len();
    assert!(houses.clone().map(|house| hits(house, NOTHING)).sum::<u32>() > 0);
    assert!(houses.into_iter().all(|house| hits(house, Input { aim: 300, hold: true, ..NOTHING }) == 0));
}

#[test]
fn the_castle_throws_him_to_the_moon_once_and_afterwards_he_flies_on() {
    let mut first = before(5, Damage(70), 60.0, 15_000.0);
    first.until(|event| *event == Event::ThrownToMoon);
    assert_near(f64::from(first.until(|event| *event == Event::Ended)) * TICK, 3.5, 0.1);
    assert!(first.wolf.position.y > 1.5e5 && first.summary().houses_broken == 6);

    let mut again = before(5, Damage::FALLEN, 60.0, 15_000.0);
    again.until(|event| *event == Event::HouseBroken { house: 5 });
    assert!(again.wolf.state == WolfState::Airborne && again.wolf.velocity.x > 12_000.0);
}

#[test]
fn a_ufo_does_not_spit_him_through_a_house() {
    let mut flight = before(0, Damage::FALLEN, 60.0, 100.0);
    flight.place("ufo", [0.0, 0.0]);
    flight.until(|event| *event == Event::SpatOut);
    assert_eq!(flight.until(|event| *event == Event::HouseBroken { house: 0 }), 1);
}

#[test]
fn a_house_that_has_fallen_before_throws_him_on() {
    for house in 0..Content::stock().houses.len() {
        let mut flight = before(house, Damage::FALLEN, 60.0, 8000.0);
        flight.dive.charge = 0.0;
        flight.until(|event| *event == Event::ThrownOn);
        assert!(flight.wolf.velocity.x > 9000.0 && flight.dive_charge() == 1.0, "{house}");
    }
    let mut first = before(0, Damage(0), 60.0, 12_000.0);
    first.until(|event| *event == Event::HouseBroken { house: 0 });
    assert!(first.speed() < 12_000.0);
}
