//! The player's gadgets, and what can be broken and driven through.

use std::f32::consts::PI;

use super::*;
use crate::Gadget;

const USE: Input = Input { gadget: true, ..WAIT };

#[test]
fn a_dash_covers_ground_rams_once_and_then_cools_down() {
    let mut battle = plain();
    let line = battle.add_dummy("line", at(0.0, 17.0), PI);
    let events = battle.run(6.9, USE);
    assert_eq!(count!(events, Event::Hit { cause: Cause::Ram, tank, .. } if *tank == line), 1);
    assert_eq!((count!(events, Event::GadgetUsed { .. }), count!(events, Event::Stunned { .. })), (1, 1));
    assert!(battle.player().damage() == 0.0 && battle.player().gadget_charge() > 0.95);
    assert_eq!(battle.run(0.2, WAIT), [Event::GadgetReady { tank: PLAYER }]);
}

#[test]
fn smoke_blinds_gunners_and_artillery_while_it_lasts() {
    for model in ["line", "artillery"] {
        let (mut battle, id) = duel(model, 40.0);
        battle.tanks[PLAYER].gadget = Some(Gadget::Smoke);
        assert!(battle.clone().run_until(6.5, WAIT, |battle| battle.just_fired(id)), "{model}");
        assert!(!battle.run_until(6.5, USE, |battle| battle.just_fired(id)), "{model}");
        assert!(battle.run_until(8.0, WAIT, |battle| battle.just_fired(id)) && battle.smoke().is_empty(), "{model}");
    }
}

#[test]
fn a_mine_spares_its_own_team_and_beeps_before_it_breaks_a_foes_track() {
    let mut battle = plain();
    battle.tanks[PLAYER].gadget = Some(Gadget::Mine);
    battle.step(&[USE]);
    assert_eq!(count!(battle.run(3.0, WAIT), Event::MineTriggered { .. }), 0);
    let foe = battle.add_dummy("heavy", at(0.0, -5.0), 0.0);
    assert_eq!(count!(battle.run(0.2, WAIT), Event::MineTriggered { .. }), 1);
    assert_eq!(battle.tanks[foe].damage(), 0.0);
    assert!(battle.run(0.3, WAIT).contains(&Event::TrackBroken { tank: foe }));
    assert!(battle.mines().is_empty() && battle.player().damage() == 0.0);
}

#[test]
fn an_enemys_mine_can_be_shot() {
    let (mut battle, layer) = duel("mine_layer", 28.0);
    assert!(battle.run_until(10.0, WAIT, |battle| !battle.mines().is_empty()));
    battle.crews.by_tank[layer] = None;
    battle.move_tank(layer, at(0.0, -50.0), 0.0);
    let events = battle.shoot_at(1, battle.mines()[0].position);
    assert_eq!(count!(events, Event::Blast { by: PLAYER, cause: Cause::Mine, .. }), 1);
}

/// Whether the navigation map's way from the origin up the z axis is a straight one.
fn is_straight_ahead(battle: &Battle) -> bool {
    let mut path = Vec::new();
    battle.navigation.find_path(Vec3::x(), Vec3::new(1.0, 0.0, 40.0), &mut path);
    path.len() == 1
}

#[test]
fn a_small_building_collapses_under_fire_and_can_then_be_driven_and_shot_through() {
    for (half, falls) in [(4.0, true), (7.0, false)] {
        let mut battle = plain();
        let house = battle.add_building(at(0.0, 20.0), 0.0, half, half);
        let behind = battle.add_dummy("line", at(0.0, 50.0), 0.0);
        assert!(!is_straight_ahead(&battle));
        let events: Vec<_> = (0..4).flat_map(|_| battle.shoot_at(1, house.centre)).collect();
        assert_eq!(count!(events, Event::Collapsed { by: PLAYER, index: 0, .. }), usize::from(falls));
        battle.shoot_tank(2, behind);
        battle.run(4.0, AHEAD);
        let through =
            [is_straight_ahead(&battle), battle.tanks[behind].damage() > 0.0, battle.player().place().y > 30.0];
        assert_eq!(through, [falls; 3]);
    }
}

#[test]
fn every_arena_has_buildings_that_can_collapse() {
    for arena in ARENAS {
        assert!(start(arena, 1).arena.solids.iter().filter(|solid| solid.strength().is_some()).count() >= 4, "{arena}");
    }
}

#[test]
fn paths_go_through_a_crate_that_has_broken_but_not_through_a_wreck_beside_it() {
    for wreck in [false, true] {
        let mut battle = plain();
        battle.add_breakable(BreakableKind::Crate, at(0.0, 20.0));
        if wreck {
            let id = battle.add_dummy("line", at(0.0, 24.0), 0.0);
            battle.wreck(id, SHOT);
        }
        assert!(!is_straight_ahead(&battle));
        battle.shoot_at(1, Vec3::new(0.0, 1.0, 20.0));
        assert_eq!(is_straight_ahead(&battle), !wreck);
    }
}

#[test]
fn a_barrel_is_only_as_long_as_the_room_before_a_wall() {
    let mut battle = plain();
    let room = |battle: &Battle| battle.barrel_room(battle.player(), &battle.player().pose);
    assert_eq!(room(&battle), battle.player().model.gun_length);
    battle.add_building(at(0.0, 2.9), 0.0, 5.0, 1.0);
    assert_near(battle.player().model.gun_pivot[2] + room(&battle), 1.9, 0.1);
}
