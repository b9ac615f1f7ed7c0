use super::*;
use crate::units::{heading, radians};

const AIM: Input = Input { aim: 300, ..NOTHING };
const HOLD: Input = Input { hold: true, ..AIM };

fn held(launcher: &str, input: Input, ticks: u32) -> Flight {
    let mut flight = load(bare(Loadout::plain(launcher)));
    for _ in 0..ticks {
        flight.step(input);
    }
    flight
}

#[test]
fn the_cannons_power_swings_on_a_curve_that_rewards_timing() {
    let powers: Vec<_> = (1..=85).map(|ticks| held("cannon", HOLD, ticks).aim.power).collect();
    assert_eq!([powers[0], powers[42], powers[84]], [0.0, 1.0, 0.0]);
    assert!(powers[..43].is_sorted() && powers[42..].iter().rev().is_sorted());
    assert!(powers[21] < 0.3, "half of the time gives far less than half of the power");
    assert!((3..=8).contains(&powers.iter().filter(|&&power| power == 1.0).count()));
}

#[test]
fn the_cannon_gives_power_times_7000_along_the_barrel() {
    for ticks in [20, 43] {
        let mut flight = held("cannon", HOLD, ticks);
        let power = flight.aim.power;
        flight.step(AIM);
        assert_eq!(flight.events(), [Event::Launched { power, perfect: power == 1.0 }]);
        assert_eq!((flight.chain(), flight.chain_meter() > 0.0), (u32::from(power == 1.0), power == 1.0));
        assert_near(flight.speed(), power * 7000.0, 1e-6);
        assert_near(heading(flight.wolf.velocity), radians(30.0), 1e-9);
    }
}

#[test]
fn the_barrel_stops_at_the_ground_and_at_straight_up() {
    for (aim, degrees) in [(-300, 0.0), (1500, 90.0), (-1700, 90.0), (i16::MAX, 90.0)] {
        assert_eq!(held("cannon", Input { aim, ..NOTHING }, 1).aim.angle, radians(degrees));
    }
}

#[test]
fn the_sling_throws_as_hard_as_it_was_pulled_and_a_slack_one_does_not_fire() {
    let mut flight = held("slingshot", Input { pull: 50, ..HOLD }, 5);
    flight.step(NOTHING);
    assert_eq!((flight.wolf.mount, flight.speed().round()), (Mount::Arrow, flight.launcher().speed / 2.0));
    assert_near(heading(flight.wolf.velocity), radians(30.0), 1e-9);

    let mut slack = held("slingshot", Input { pull: 5, ..HOLD }, 5);
    slack.step(NOTHING);
    assert_eq!((slack.phase, slack.aim.charging), (Phase::Aiming, false));
}

#[test]
fn the_arrow_skewers_the_living_and_three_give_a_boost() {
    let mut flight = thrown(bare(Loadout::plain("slingshot")), 0.0, 10.0, [4000.0, 0.0]);
    let kinds = [("pig", 300.0), ("sheep", 600.0), ("pig", 900.0)].map(|(id, ahead)| flight.stand(id, ahead));
    flight.until_hit();
    flight.until_hit();
    assert!(flight.speed() > 3900.0);
    assert_eq!(flight.wolf.skewered, kinds[..2]);
    flight.until(|event| *event == Event::SkewerBoost);
    assert!(flight.speed() > 5500.0 && flight.wolf.skewered.is_empty());
}

#[test]
fn the_geyser_erupts_harder_for_faster_clicks() {
    let erupt = |period: u32| {
        let mut flight = load(bare(Loadout::plain("geyser")));
        while flight.phase == Phase::Aiming {
            flight.step(if flight.tick % period < 3 { HOLD } else { AIM });
        }
        flight.aim.power
    };
    assert!(erupt(30) < 0.5);
    assert_eq!(erupt(10), 1.0);
}

#[test]
fn the_geyser_throws_exactly_up_and_only_the_wind_moves_him_on() {
    let mut calm = launched(bare(Loadout::plain("geyser")));
    while calm.phase != Phase::Over {
        assert_eq!(calm.wolf.position.x, 0.0);
        calm.step(NOTHING);
    }

    let windy = launched(Setup::new(1, Loadout::plain("geyser")));
    assert_eq!(windy.wolf.velocity.x, 0.0);
    let winds = [0.0, 3000.0, 6000.0, 9000.0].map(|y| windy.wind_at(y));
    assert!(winds[0] == 0.0 && winds[1] < winds[2] && winds[3] < winds[2]);
    assert!(windy.finish().first_landing_m > 100.0);
}

#[test]
fn the_rocket_starts_weakly_speeds_up_for_seconds_and_explodes() {
    let mut flight = launched(bare(Loadout::plain("rocket")));
    assert!(flight.speed() < 1500.0);
    assert_near(f64::from(flight.until(|event| *event == Event::RocketExploded)) * TICK, 3.0, 0.05);
    assert!(flight.speed() > 7000.0 && flight.wolf.mount == Mount::None);
}

#[test]
fn a_fuse_held_too_long_fizzles() {
    let mut flight = held("rocket", HOLD, 90);
    assert_eq!((flight.phase, flight.aim.power), (Phase::Aiming, 1.0));
    while flight.phase == Phase::Aiming {
        flight.step(HOLD);
    }
    assert_eq!(flight.events(), [Event::Launched { power: 0.5, perfect: false }]);
}

#[test]
fn the_gravity_cannons_barrel_sweeps_until_the_press() {
    let mut flight = held("gravity", AIM, 20);
    let angle = flight.aim.angle;
    assert!(angle > held("gravity", AIM, 10).aim.angle);
    for _ in 0..30 {
        flight.step(HOLD);
    }
    assert_eq!(flight.aim.angle, angle);
}

#[test]
fn the_gravity_cannon_is_weaker_but_lifts_gravity_for_10_seconds() {
    let mut flight = launched(bare(Loadout::plain("gravity")));
    assert!(flight.speed() < 7000.0);
    for tick in 1..=620 {
        let damped = flight.wolf.velocity.y * (1.0 - 0.1 * TICK);
        flight.step(NOTHING);
        let gravity = (damped - flight.wolf.velocity.y) / TICK;
        assert_near(gravity, if tick <= 600 { 147.0 } else { 980.0 }, 1e-6);
        assert_eq!(flight.events.contains(&Event::GravityReturned), tick == 601);
    }
}

#[test]
fn a_sling_is_perfect_only_if_it_is_let_go_as_it_reaches_full_draw() {
    for (ticks, perfect) in [(5, true), (60, false)] {
        let mut flight = held("slingshot", Input { pull: Input::FULL_PULL, ..HOLD }, ticks);
        flight.step(NOTHING);
        assert_eq!(flight.events[0], Event::Launched { power: 1.0, perfect });
    }
}

#[test]
fn a_bullseye_brings_back_the_rocket_and_the_low_gravity() {
    for (launcher, mount) in [("rocket", Mount::Rocket), ("gravity", Mount::LowGravity), ("cannon", Mount::None)] {
        let mut flight = thrown(bare(Loadout::plain(launcher)), 0.0, 2000.0, [5000.0, 0.0]);
        flight.wolf.mount = Mount::None;
        flight.stand("mushroom", 1600.0);
        flight.step(DIVE);
        flight.until_hit();
        assert_eq!((flight.wolf.mount, flight.events.contains(&Event::Relit)), (mount, mount != Mount::None));
    }
}

#[test]
fn the_geysers_wind_blows_until_he_is_worn_out() {
    let mut flight = aloft(Setup::new(1, Loadout::plain("geyser")));
    flight.wait(15.0);
    assert!(flight.wind_at(6000.0) > 4000.0);
    flight.until(|event| *event == Event::WornOut);
    assert_eq!(flight.wind_at(6000.0), 0.0);
}

#[test]
fn a_launcher_looks_better_with_gunpowder() {
    let grade = |level| load(bare(Loadout::levelled(&Content::stock(), "cannon", level))).launcher_grade();
    assert_eq!([0, 2, 8].map(grade), [0, 1, 2]);
}

#[test]
fn the_shop_reads_the_speed_that_gunpowder_gives_each_launcher() {
    let content = Content::stock();
    let powder = &content.upgrades[content.upgrade_index("powder").unwrap()];
    for (launcher, level) in content.launchers.iter().flat_map(|launcher| [(launcher, 0), (launcher, 8)]) {
        let loadout = Loadout::levelled(&content, &launcher.id, level);
        let read = Reading::of(&content, &loadout, Stat::LaunchPower, powder.factor(level).unwrap()).value;
        let mut flight = launched(Setup { fixed_power: Some(1000), fixed_angle: Some(100), ..bare(loadout) });
        while flight.wolf.mount == Mount::Rocket && flight.wolf.mount_ticks > 0 {
            flight.step(NOTHING);
        }
        assert_near(flight.speed() / 100.0, read, 0.03 * read);
    }
}
