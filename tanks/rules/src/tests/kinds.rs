//! Each kind's one idea, and its answer.

use std::f32::consts::PI;

use super::*;
use crate::{Gadget, WarningKind};

#[test]
fn an_armoured_car_races_to_and_fro_across_the_view() {
    let (mut battle, car) = duel("armoured_car", 30.0);
    let (mut crossings, mut distance, mut shots) = (0, 0.0, 0);
    battle.run_until(30.0, WAIT, |battle| {
        let tank = &battle.tanks[car];
        crossings += u32::from(tank.pose.position.x * tank.previous.position.x < 0.0 && tank.place().y > 0.0);
        distance += (tank.pose.position - tank.previous.position).norm();
        shots += u32::from(battle.just_fired(car));
        false
    });
    assert!(crossings >= 5 && distance > 200.0 && shots >= 5, "{crossings} crossings, {distance} m, {shots} shots");
}

/// A duel at the moment when a rammer has stopped following the player.
fn charge() -> (Battle, TankId) {
    let (mut battle, rammer) = duel("rammer", 40.0);
    battle.move_tank(PLAYER, Vec2::zeros(), 0.5);
    assert!(battle.run_until(15.0, WAIT, |battle| battle.events.contains(&Event::Charging { tank: rammer })));
    assert!(battle.run_until(2.0, WAIT, |battle| battle.tanks[rammer].threat > Some(0.3)));
    battle.tanks[PLAYER].shield_ticks = 0;
    (battle, rammer)
}

#[test]
fn a_rammer_announces_a_charge_that_hurts_and_can_be_dodged() {
    let rams = |input| count!(charge().0.run(2.5, input), Event::Hit { tank: PLAYER, cause: Cause::Ram, .. });
    assert_eq!([WAIT, Input { steer: Input::FULL, ..AHEAD }].map(rams), [1, 0]);
}

#[test]
fn a_rammer_that_meets_a_wall_is_stunned() {
    let (mut battle, rammer) = charge();
    assert!(battle.run_until(2.0, WAIT, |battle| battle.tanks[rammer].dash_ticks > 0));
    let tank = battle.tanks[rammer].clone();
    battle.add_building(tank.place() + tank.forward * 9.0, tank.pose.heading, 6.0, 1.0);
    assert!(battle.run(1.0, WAIT).contains(&Event::Stunned { tank: rammer }));
}

#[test]
fn a_mine_layer_never_fires_and_sows_mines_ahead_of_the_player() {
    let (mut battle, _) = duel("mine_layer", 35.0);
    let events = battle.run(20.0, WAIT);
    assert_eq!(count!(events, Event::Fired { .. } | Event::Blast { .. }), 0);
    assert!(count!(events, Event::GadgetUsed { gadget: Gadget::Mine, position, .. } if position.z > 5.0) >= 5);
}

#[test]
fn a_rocket_truck_marks_a_row_of_four_and_moves_on() {
    let (mut battle, truck) = duel("rocket_truck", 42.0);
    assert!(battle.run_until(15.0, WAIT, |battle| battle.just_fired(truck)));
    let marks: Vec<_> = battle.warnings().filter(|mark| mark.kind == WarningKind::Artillery).collect();
    assert!(marks.len() == 4 && (marks[0].position - marks[3].position).norm() > 15.0);
    let fired_from = battle.tanks[truck].place();
    assert_eq!(count!(battle.run(5.0, WAIT), Event::Blast { .. }), 4);
    assert!((battle.tanks[truck].place() - fired_from).norm() > 6.0);
}

#[test]
fn a_repair_tank_mends_a_friend_until_it_is_destroyed() {
    let (mut battle, mender) = duel("repair_tank", 50.0);
    let friend = battle.add_dummy("heavy", at(10.0, 25.0), PI);
    battle.tanks[friend].health = 10;
    assert!(battle.run(8.0, WAIT).contains(&Event::Repairing { tank: mender, patient: friend }));
    battle.wreck(mender, SHOT);
    let health = battle.tanks[friend].health;
    battle.run(2.0, WAIT);
    assert!((50..160).contains(&health) && battle.tanks[friend].health == health, "{health}");
}

#[test]
fn a_shield_stops_shells_from_the_front_but_not_from_the_side_or_a_blast() {
    for (key, heading, blocked, hurt) in
        [(1, PI, 1, false), (2, PI, 1, false), (3, PI, 1, true), (1, FRAC_PI_2, 0, true)]
    {
        let mut battle = plain();
        let id = battle.add_dummy("shield_bearer", at(0.0, 25.0), heading);
        assert_eq!(count!(battle.shoot_tank(key, id), Event::Blocked { .. }), blocked);
        assert_eq!(battle.tanks[id].damage() > 0.0, hurt);
        assert!(key == 3 || battle.aim(battle.player(), &battle.player().pose, &mut Vec::new()).blocked != hurt);
    }
}

#[test]
fn a_shield_bearer_stands_before_a_friend_and_lowers_its_shield_to_fire() {
    let (mut battle, bearer) = duel("shield_bearer", 45.0);
    let friend = battle.add_crewed("bunker", at(18.0, 38.0), PI);
    battle.tanks[friend].alert_ticks = u32::MAX;
    assert!(battle.tanks[bearer].is_shield_up());
    let post = |battle: &Battle| (battle.tanks[bearer].place() - at(14.5, 31.0)).norm() < 8.0;
    assert!(battle.run_until(15.0, WAIT, post));
    assert!(battle.run_until(15.0, WAIT, |battle| battle.just_fired(bearer)));
    assert!(!battle.run_until(1.5, WAIT, |battle| battle.tanks[bearer].is_shield_up()));
    assert!(battle.run_until(0.5, WAIT, |battle| battle.tanks[bearer].is_shield_up()));
}

#[test]
fn a_bunker_cannot_be_pushed_and_cannot_fire_behind_itself() {
    for (heading, fires) in [(PI, true), (0.0, false)] {
        let (mut battle, bunker) = duel("bunker", 25.0);
        battle.move_tank(bunker, at(0.0, 25.0), heading);
        assert_eq!(battle.run_until(8.0, WAIT, |battle| battle.just_fired(bunker)), fires);
        battle.run(5.0, AHEAD);
        assert_eq!((battle.tanks[bunker].place(), battle.tanks[bunker].pose.heading), (at(0.0, 25.0), heading));
    }
}

#[test]
fn the_commander_fires_three_shells_in_one_shot() {
    let (mut battle, commander) = duel("commander", 30.0);
    assert!(battle.run_until(10.0, WAIT, |battle| battle.just_fired(commander)));
    assert_eq!((battle.shells.len(), count!(battle.events, Event::Fired { .. })), (3, 1));
}
