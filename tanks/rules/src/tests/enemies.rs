use std::collections::BTreeSet;
use std::f32::consts::{FRAC_PI_2, PI};

use super::*;
use crate::WarningKind;
use crate::crew::driver::angle_between;
use crate::maths::DEGREE;

fn degrees_off_nose(battle: &Battle, of: TankId, to: TankId) -> f32 {
    let (tank, other) = (&battle.tanks[of], &battle.tanks[to]);
    angle_between(tank.forward, other.place() - tank.place()).abs() / DEGREE
}

#[test]
fn a_line_tank_turns_its_turret_fires_and_closes_in() {
    let (mut battle, line) = duel("line", 50.0);
    let fastest = battle.tanks[line].model.crew.as_ref().unwrap().turret_degrees * DEGREE / 60.0;
    assert!(battle.run_until(20.0, WAIT, |battle| {
        assert!(turret_turn(&battle.tanks[line]) <= fastest + 1e-4);
        lands_a_hit(battle)
    }));
    battle.run(10.0, WAIT);
    assert!(battle.distance_to_player(line) < 30.0 && battle.player().has_in_view(battle.tanks[line].place()));
}

#[test]
fn an_enemy_behind_the_player_gives_a_seconds_warning_and_comes_round_into_view() {
    let (mut battle, line) = duel("line", -24.0);
    assert!(
        battle.run_until(10.0, WAIT, |battle| battle.events.contains(&Event::Danger { tank: line, target: PLAYER }))
    );
    let warned = battle.tick;
    assert!(battle.run_until(3.0, WAIT, |battle| {
        assert!(battle.just_fired(line) || battle.tanks[line].threat.is_some());
        battle.just_fired(line)
    }));
    assert!(battle.tick - warned > ticks(1.0));
    assert!(battle.run_until(25.0, WAIT, |battle| battle.player().has_in_view(battle.tanks[line].place())));
}

#[test]
fn the_view_is_where_the_camera_looks_and_not_where_the_hull_points() {
    let (mut battle, line) = duel("line", -24.0);
    let events = battle.run(12.0, Input { look: i16::MAX, ..WAIT });
    assert!(count!(events, Event::Fired { tank, .. } if *tank == line) >= 2);
    assert_eq!(count!(events, Event::Danger { .. }), 0);
}

#[test]
fn enemies_back_off_when_close() {
    for model in ["line", "heavy", "shield_bearer", "commander"] {
        let (mut battle, id) = duel(model, 5.0);
        assert!(battle.run_until(6.0, WAIT, |battle| battle.distance_to_player(id) > 11.0), "{model}");
    }
}

#[test]
fn a_line_tank_reloads_behind_cover() {
    let (mut hidden, mut shots) = (0, 0);
    for distance in [20.0, 22.0, 24.0, 26.0, 28.0] {
        let (mut battle, line) = duel("line", distance);
        let walls = [-9.0, 9.0].map(|x| battle.add_building(at(x, 14.0), 0.0, 4.0, 1.0));
        battle.run_until(60.0, WAIT, |battle| {
            let (tank, eye) = (&battle.tanks[line], battle.player().eye());
            let behind_wall = walls.iter().any(|wall| wall.entry(eye, tank.eye() - eye, 0.0).is_some());
            hidden += u32::from(tank.reload_ticks == 1 && behind_wall);
            shots += u32::from(battle.just_fired(line));
            false
        });
    }
    assert!(shots >= 5 * 6 && 3 * hidden >= shots, "it was hidden as {hidden} of {shots} reloads ended");
}

#[test]
fn a_pack_spreads_out() {
    let (mut battle, first) = duel("line", 45.0);
    let pack = [first, battle.add_crewed("line", at(4.0, 47.0), 0.0), battle.add_crewed("line", at(-4.0, 47.0), 0.0)];
    battle.run(10.0, WAIT);
    let apart = (0..ticks(30.0)).filter(|_| {
        battle.step(&[WAIT]);
        (0..3).all(|one| battle.tanks[pack[one]].distance_to(&battle.tanks[pack[(one + 1) % 3]]) > 6.0)
    });
    let apart = apart.count() as u32;
    assert!(apart > ticks(18.0), "{apart}");
}

#[test]
fn a_scout_goes_round_behind_the_player() {
    let (mut battle, scout) = duel("scout", 45.0);
    assert!(battle.run_until(15.0, WAIT, |battle| degrees_off_nose(battle, PLAYER, scout) > 100.0));
    assert!(battle.run_until(12.0, WAIT, lands_a_hit));
}

#[test]
fn a_heavy_keeps_its_front_to_a_player_who_drives_past() {
    let (mut battle, heavy) = duel("heavy", 24.0);
    battle.move_tank(PLAYER, at(-16.0, 0.0), FRAC_PI_2);
    battle.run(2.0, WAIT);
    let facing = (0..ticks(6.0)).filter(|_| {
        battle.step(&[Input { drive: 60, ..WAIT }]);
        degrees_off_nose(&battle, heavy, PLAYER) < 25.0
    });
    assert!(facing.count() as u32 > ticks(4.0));
    assert!(battle.player().place().x > 14.0);
}

#[test]
fn a_sniper_backs_away_and_shows_its_aim_before_each_shot() {
    let (mut battle, sniper) = duel("sniper", 18.0);
    let mut shown_ticks = 0;
    assert!(battle.run_until(20.0, WAIT, |battle| {
        let laser = battle.tanks[sniper].laser();
        shown_ticks += u32::from(laser.is_some_and(|(end, _)| (end - battle.player().eye()).norm() < 2.0));
        battle.just_fired(sniper)
    }));
    assert!(shown_ticks >= 60, "the aim showed for {shown_ticks} ticks");
    assert!(battle.distance_to_player(sniper) > 30.0);
}

#[test]
fn a_player_who_moves_when_the_snipers_aim_locks_is_missed() {
    let (mut battle, sniper) = duel("sniper", 45.0);
    battle.move_tank(PLAYER, Vec2::zeros(), FRAC_PI_2);
    assert!(
        battle.run_until(10.0, WAIT, |battle| battle.tanks[sniper].laser().is_some_and(|(_, progress)| progress > 0.6))
    );
    assert!(battle.clone().run_until(2.0, WAIT, lands_a_hit));
    assert!(!battle.run_until(2.0, AHEAD, lands_a_hit));
}

#[test]
fn artillery_lobs_over_cover_at_a_spot_that_it_marks() {
    let (mut battle, _) = duel("artillery", 46.0);
    battle.add_building(at(0.0, 22.0), 0.0, 30.0, 3.0);
    assert!(battle.run_until(15.0, WAIT, |battle| battle.warnings().next().is_some()));
    let (warning, fired) = (battle.warnings().next().unwrap(), battle.tick);
    assert_eq!(warning.kind, WarningKind::Artillery);
    assert!(!battle.clone().run_until(4.0, Input { drive: -Input::FULL, ..WAIT }, lands_a_hit), "it cannot be dodged");
    assert!(battle.run_until(4.0, WAIT, lands_a_hit));
    assert!(battle.tick - fired > ticks(2.0));
    let on_the_mark = |event: &Event| matches!(event, Event::Blast { position, .. } if flat(position - warning.position).norm() < 2.2);
    assert!(battle.events.iter().any(on_the_mark));
}

#[test]
fn an_enemy_holds_fire_behind_a_building_and_finds_its_way_round() {
    let (mut battle, line) = duel("line", 26.0);
    let wall = battle.add_building(at(0.0, 13.0), 0.0, 22.0, 3.0);
    assert!(battle.run_until(20.0, WAIT, |battle| battle.just_fired(line)));
    let (from, to) = (battle.tanks[line].eye(), battle.player().eye());
    assert!(wall.entry(from, to - from, 0.0).is_none());
}

#[test]
fn an_enemy_drives_round_a_line_of_wrecks() {
    let (mut battle, line) = duel("line", 30.0);
    for x in -4..=4 {
        let wreck = battle.add_dummy("heavy", at(4.2 * x as f32, 20.0), 0.0);
        battle.wreck(wreck, SHOT);
    }
    assert!(battle.run_until(20.0, WAIT, lands_a_hit));
    assert!(battle.tanks[line].place().x.abs() > 10.0);
}

#[test]
fn an_enemy_leads_a_moving_target() {
    let (mut battle, line) = duel("line", 24.0);
    battle.move_tank(PLAYER, at(-30.0, 0.0), FRAC_PI_2);
    assert!(battle.run_until(10.0, Input { drive: 80, ..WAIT }, |battle| battle.just_fired(line)));
    let (shell, player) = (&battle.shells[0], battle.player());
    let crossing = shell.position.x + shell.velocity.x * (player.place().y - shell.position.z) / shell.velocity.z;
    assert!(crossing > player.place().x + 3.0);
}

#[test]
fn an_enemy_crosses_a_bridge_to_reach_the_player() {
    for (arena, seed) in [("valley", 1), ("valley", 2), ("desert", 3), ("desert", 4)] {
        let mut battle = alone_in(arena, seed);
        let deck = battle.arena.bridges[1].deck;
        battle.make_player_immortal();
        battle.move_tank(PLAYER, deck.point(0.0, deck.half.z + 25.0), 0.0);
        let start = (9..30)
            .map(|left| deck.point(left as f32, -deck.half.z - 2.0))
            .find(|&place| battle.navigation.is_open(place));
        let line = battle.add_crewed("line", start.unwrap(), 0.0);
        battle.tanks[line].alert_ticks = ticks(30.0);
        let mut crossed = false;
        assert!(battle.run_until(30.0, WAIT, |battle| {
            let tank = &battle.tanks[line];
            crossed |= tank.on_deck && (tank.place() - flat(deck.centre)).norm() < 5.0;
            battle.distance_to_player(line) < 26.0
        }));
        assert!(crossed, "{arena} {seed}");
    }
}

#[test]
fn a_patrol_goes_back_and_forth_and_a_wanderer_goes_all_over() {
    let mut battle = plain();
    // Too far off to be noticed.
    battle.move_tank(PLAYER, at(0.0, -4000.0), 0.0);
    let patrol = battle.field().1.add_enemy(CONTENT.model("line").unwrap(), at(-45.0, 0.0), 0.0, true);
    let wanderer = battle.add_crewed("line", at(50.0, 40.0), PI);
    let (mut squares, mut returns, mut away) = ([BTreeSet::new(), BTreeSet::new()], 0, false);
    for _ in 0..ticks(120.0) {
        battle.step(&[WAIT]);
        for (visited, id) in squares.iter_mut().zip([patrol, wanderer]) {
            visited.insert(<[i32; 2]>::from(
                battle.tanks[id].place().map(|coordinate| (coordinate / 10.0).floor() as i32),
            ));
        }
        let from_home = (battle.tanks[patrol].place() - at(-45.0, 0.0)).norm();
        returns += u32::from(away && from_home < 6.0);
        away = from_home > 15.0 || (away && from_home >= 6.0);
    }
    assert!(returns >= 5 && squares[0].len() <= 14, "{returns} returns over {:?}", squares[0]);
    assert!(squares[1].len() > 30);
}

#[test]
fn a_match_starts_with_patrols_and_wanderers() {
    let battle = start("valley", 1);
    let patrols = battle.crews.by_tank.iter().flatten().filter(|enemy| enemy.roaming.turning_point.is_some()).count();
    assert!((1..battle.tanks.len() - 1).contains(&patrols));
}

#[test]
fn reinforcements_fall_from_the_sky_onto_a_warning() {
    let mut battle = start("classic", 1);
    let first = battle.tanks.len();
    assert!(battle.run_until(30.0, WAIT, |battle| battle.tanks.len() > first));
    let (warning, warned) = (battle.warnings().find(|warning| warning.kind == WarningKind::Drop).unwrap(), battle.tick);
    assert!(battle.tanks[first].airborne && battle.tanks[first].pose.position.y > 30.0);
    assert!(battle.run_until(10.0, WAIT, |battle| !battle.tanks[first].airborne));
    assert!(battle.tick - warned > ticks(2.5));
    assert!((battle.tanks[first].foot() - warning.position).norm() < warning.radius);
}

#[test]
fn a_tank_does_not_land_on_the_player() {
    let mut battle = plain();
    let id = battle.field().1.drop_enemy(CONTENT.model("line").unwrap(), Vec2::zeros(), Vec2::x());
    assert!(battle.run_until(10.0, WAIT, |battle| !battle.tanks[id].airborne));
    assert!(battle.distance_to_player(id) > 3.5);
    assert_eq!(battle.player().place(), Vec2::zeros());
}

#[test]
fn an_enemy_backs_out_of_a_pocket_of_wrecks_and_stands_and_fights_in_a_ring_of_them() {
    for (wrecks, gets_out) in [(4, true), (6, false)] {
        let (mut battle, line) = duel("line", 40.0);
        for step in 0..wrecks {
            let place = at(0.0, 40.0) + facing(FRAC_PI_2 + step as f32 * PI / 3.0) * 4.2;
            let wreck = battle.add_dummy("line", place, 0.0);
            battle.wreck(wreck, SHOT);
        }
        battle.tanks[line].alert_ticks = ticks(20.0);
        assert_eq!(
            battle.run_until(8.0, WAIT, |battle| (battle.tanks[line].place() - at(0.0, 40.0)).norm() > 6.0),
            gets_out
        );
        assert_eq!(battle.crews.by_tank[line].as_ref().unwrap().driver.is_moving(), gets_out);
    }
}
