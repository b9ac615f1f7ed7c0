use std::f32::consts::{FRAC_PI_2, PI};

use super::*;
use crate::maths::{DEGREE, bearing};

#[test]
fn the_tank_drives_along_its_hull_wherever_the_turret_points() {
    let mut battle = plain();
    battle.move_tank(PLAYER, Vec2::zeros(), 1.0);
    battle.step(&[Input { turret: 20_000, ..Input::default() }]);
    battle.run(2.0, AHEAD);
    assert_near(bearing(battle.player().place()), 1.0, 1e-3);
    battle.run(8.0, Input { drive: -Input::FULL, ..AHEAD });
    assert_near(bearing(battle.player().place()), 1.0 - PI, 1e-3);
}

#[test]
fn it_answers_at_once_gathers_speed_and_stops_in_its_own_length() {
    let mut battle = plain();
    let top_speed = battle.player().model.engine.speed;
    battle.run(0.25, AHEAD);
    assert!((2.0..0.4 * top_speed).contains(&battle.player().speed));
    battle.run(1.5, AHEAD);
    assert_eq!(battle.player().speed, top_speed);

    let (from, mut coasting) = (battle.player().place().y, battle.clone());
    assert!(battle.run_until(0.6, Input { drive: -Input::FULL, ..AHEAD }, |battle| battle.player().speed <= 0.0));
    assert!(battle.player().place().y - from < 3.5);
    assert!(coasting.run_until(1.0, Input::default(), |battle| battle.player().speed == 0.0));
    assert!(coasting.player().place().y > battle.player().place().y + 1.0);
}

#[test]
fn the_hull_turns_on_the_spot_and_takes_the_turret_with_it() {
    let mut battle = plain();
    battle.step(&[Input { turret: 16_384, ..Input::default() }]);
    battle.run(0.5, Input { steer: Input::FULL, ..Input::default() });
    let (pose, model) = (battle.player().pose, &battle.player().model);
    assert_eq!(battle.player().place(), Vec2::zeros());
    assert!(pose.heading > 40.0 * DEGREE);
    assert_near(pose.turret, FRAC_PI_2, 1e-5);
    assert_near(bearing(flat(model.transforms(&pose).direction)), pose.heading + FRAC_PI_2, 1e-4);
}

#[test]
fn the_turret_turns_about_its_centre_and_the_gun_about_its_pivot_within_limits() {
    let mut battle = plain();
    let transforms = |battle: &Battle| battle.player().model.transforms(&battle.player().pose);
    let level = transforms(&battle);
    for (gun, limit) in [3000, -3000].into_iter().zip([1, 0]) {
        battle.run(1.0, Input { gun, ..Input::default() });
        assert_near(
            libm::asinf(transforms(&battle).direction.y) / DEGREE,
            battle.player().model.gun_degrees[limit],
            0.01,
        );
        assert_eq!(transforms(&battle).gun.translation, level.gun.translation);
    }
    battle.run(0.3, Input { turret: 1000, ..Input::default() });
    assert_eq!(transforms(&battle).turret.translation, level.turret.translation);
    assert_ne!(transforms(&battle).gun.translation, level.gun.translation);
}

#[test]
fn every_tank_has_three_colours_and_no_enemy_shares_one_with_the_player() {
    let colours = |model: &crate::Model| [model.colours.hull, model.colours.turret, model.colours.gun];
    for model in &CONTENT.models {
        let [hull, turret, gun] = colours(model);
        assert!(hull != turret && turret != gun && gun != hull);
        assert!(
            model.crew.is_none() || colours(CONTENT.player_model()).iter().all(|own| !colours(model).contains(own))
        );
    }
}

#[test]
fn a_stabilised_gun_keeps_its_direction_as_the_hull_tilts_and_turns() {
    let mut battle = plain();
    let direction = |battle: &Battle| battle.player().model.transforms(&battle.player().pose).direction;
    battle.step(&[Input { turret: 5000, gun: 1600, ..WAIT }]);
    battle.tanks[PLAYER].pose.up = Vec3::new(0.1, 1.0, 0.15).normalize();
    let (before, start) = (direction(&battle), battle.player().pose);
    battle.run(2.5, Input { steer: 70, stabilised: true, ..AHEAD });
    let pose = battle.player().pose;
    assert!(crate::wrap(pose.heading - start.heading).abs() > 1.0 && (pose.gun - start.gun).abs() > 0.01);
    assert_near(direction(&battle).angle(&before), 0.0, 0.003);
}

fn plain_of_snow() -> Battle {
    let mut battle = plain();
    battle.rebuild(|layout| layout.grip = CONTENT.arena("snow").unwrap().ground.grip);
    battle
}

/// The angle between where the player's hull points and where it has just moved.
fn drift(battle: &Battle) -> f32 {
    let tank = battle.player();
    flat(tank.pose.position - tank.previous.position).angle(&tank.forward)
}

#[test]
fn a_fast_turn_drifts_on_snow_alone_and_the_drift_soon_ends() {
    let [firm, mut snow] = [plain(), plain_of_snow()].map(|mut battle| {
        battle.run(2.5, AHEAD);
        battle.run(1.0, Input { steer: Input::FULL, ..AHEAD });
        battle
    });
    assert!(drift(&firm) < 0.1 * DEGREE && firm.player().skid.0 == 0.0);
    assert!((20.0..40.0).contains(&(drift(&snow) / DEGREE)) && snow.player().skid.0 < 0.0);
    let mut dashing = snow.clone();
    dashing.run(0.05, Input { gadget: true, ..AHEAD });
    assert_eq!(dashing.player().skid.0, 0.0);
    assert!(snow.run_until(1.0, AHEAD, |battle| battle.player().skid.0 == 0.0));
}

#[test]
fn on_snow_a_slow_tank_goes_where_it_points_and_a_fast_one_stops_later() {
    let mut slow = plain_of_snow();
    slow.run(2.0, Input { drive: Input::FULL / 5, steer: Input::FULL / 2, ..AHEAD });
    assert_eq!(slow.player().skid.0, 0.0);
    let [firm, snow] = [plain(), plain_of_snow()].map(|mut battle| {
        battle.run(2.5, AHEAD);
        let from = battle.player().place().y;
        assert!(battle.run_until(2.0, WAIT, |battle| battle.player().speed == 0.0));
        battle.player().place().y - from
    });
    assert!((1.5 * firm..10.0).contains(&snow), "{firm} m, and {snow} m on snow");
}

#[test]
fn a_frozen_river_is_more_slippery_than_its_banks_and_a_wadi_is_not() {
    let grips = ["snow", "desert"].map(|arena| {
        let battle = alone_in(arena, 1);
        let bed = battle.arena.terrain.height(battle.arena.river.as_ref().unwrap().points[25]);
        battle.arena.grip_at(bed) / battle.arena.grip_at(0.0)
    });
    assert!(grips[0] < 0.7 && grips[1] == 1.0, "{grips:?}");
}
