use std::collections::BTreeSet;
use std::f32::consts::{FRAC_PI_2, PI};

use super::*;
use crate::arena::Surface;
use crate::content::WIDEST_TANK;
use crate::maths::{bearing, left_of, lift};

fn buildings(battle: &Battle) -> impl Iterator<Item = &Solid> {
    battle.arena.solids.iter().filter(|solid| solid.kind == SolidKind::Building)
}

#[test]
fn classic_is_flat_with_axis_aligned_buildings_of_many_colours() {
    let mut layouts = BTreeSet::new();
    for seed in seeds(10) {
        let battle = start("classic", seed);
        let (terrain, side) = (&battle.arena.terrain, battle.arena.terrain.side());
        assert!((0..side * side).all(|index| terrain.vertex(index % side, index / side).y == 0.0));
        assert!(battle.arena.bridges.is_empty());
        assert!(buildings(&battle).count() >= 30);
        assert!(buildings(&battle).all(|building| building.block.forward.abs().min() == 0.0));
        let colour = |building: &Solid| battle.arena.look.building_colour(building.variant).0;
        assert!(buildings(&battle).map(colour).collect::<BTreeSet<_>>().len() >= 4);
        assert!(layouts.insert(format!("{:?}", battle.arena.solids)), "two seeds gave one town");
    }
}

#[test]
fn the_valley_and_the_desert_have_hills_bridges_and_things_at_any_angle() {
    for (arena, seed) in seeds(10).flat_map(|seed| [("valley", seed), ("desert", seed)]) {
        let battle = start(arena, seed);
        let heights = (-20..20).flat_map(|x| (-20..20).map(move |z| at(x as f32, z as f32) * 5.0));
        assert!(heights.map(|place| battle.arena.terrain.height(place)).any(|height| height > 3.0), "{arena} {seed}");
        assert_eq!(battle.arena.bridges.len(), 2);
        assert!(buildings(&battle).count() >= 12, "{arena} {seed}");
        assert!(buildings(&battle).any(|building| building.block.forward.abs().min() > 0.05));
        assert!(
            battle.arena.breakables.iter().any(|thing| thing.is_obstacle() && thing.block.forward.abs().min() > 0.1)
        );
        assert_eq!(battle.arena.river.as_ref().unwrap().water_level.is_some(), arena == "valley");
    }
}

/// The number of separate areas that the widest tank can drive in, on the ground, with a wreck standing at `wreck`.
fn areas(open: &BTreeSet<(i32, i32)>, wreck: Option<Vec2>) -> usize {
    let clear =
        |&(x, z): &(i32, i32)| wreck.is_none_or(|wreck| (at(x as f32, z as f32) - wreck).norm() > 2.0 * WIDEST_TANK);
    let mut left: BTreeSet<_> = open.iter().copied().filter(clear).collect();
    let mut count = 0;
    while let Some(first) = left.pop_first() {
        let (mut frontier, mut size) = (vec![first], 0);
        while let Some((x, z)) = frontier.pop() {
            size += 1;
            frontier
                .extend([(x + 1, z), (x - 1, z), (x, z + 1), (x, z - 1)].into_iter().filter(|next| left.remove(next)));
        }
        // A nook between a wreck and a wall is no area.
        count += usize::from(size > 12);
    }
    count
}

#[test]
fn every_place_can_be_reached_even_with_a_wreck_in_a_gap() {
    for arena in ARENAS {
        let battle = start(arena, 3);
        let half = battle.arena.half_size as i32 - 3;
        let walls = |place: Vec2| {
            let floor = battle.arena.terrain.height(place);
            let solids = battle.arena.solids.iter().filter(move |solid| solid.obstructs(floor));
            solids.map(move |solid| solid.block.distance(place))
        };
        let places = (-half..=half).flat_map(|x| (-half..=half).map(move |z| (x, z)));
        let open: BTreeSet<_> =
            places.filter(|&(x, z)| walls(at(x as f32, z as f32)).all(|gap| gap >= WIDEST_TANK)).collect();
        assert_eq!(areas(&open, None), 1, "{arena}");
        let gaps = open.iter().map(|&(x, z)| at(x as f32, z as f32));
        let gaps: Vec<_> = gaps.filter(|&place| walls(place).filter(|&gap| gap < 4.6).count() >= 2).collect();
        for &gap in gaps.iter().step_by(gaps.len() / 12) {
            assert_eq!(areas(&open, Some(gap)), 1, "{arena}, with a wreck at {gap:?}");
        }
    }
}

#[test]
fn every_enemy_starts_with_a_way_to_the_player() {
    let mut path = Vec::new();
    for (arena, seed) in seeds(10).flat_map(|seed| ARENAS.map(|arena| (arena, seed))) {
        let battle = start(arena, seed);
        for tank in &battle.tanks[1..] {
            assert!(battle.has_room(tank, tank.place(), 0.0) && battle.distance_to_player(tank.id) > 45.0);
            // A long search gives only the first part of the way.
            let mut from = tank.foot();
            for _ in 0..8 {
                battle.navigation.find_path(from, battle.player().foot(), &mut path);
                from = lift(path[0], battle.arena.terrain.height(path[0]));
            }
            assert!((from - battle.player().foot()).norm() < 3.0, "{arena} {seed}: tank {}", tank.id);
        }
    }
}

#[test]
fn a_bridge_can_be_driven_over_and_under() {
    for arena in ["valley", "desert"] {
        let mut battle = alone_in(arena, 5);
        let deck = battle.arena.bridges[0].deck;
        let passing = |battle: &Battle| (battle.player().place() - flat(deck.centre)).norm() < 1.0;

        battle.move_tank(PLAYER, deck.point(0.0, -deck.half.z - 3.0), deck.yaw);
        assert!(battle.run_until(6.0, AHEAD, passing));
        assert_eq!(battle.player().floor, deck.top());
        battle.run(3.0, AHEAD);
        assert!((battle.player().place() - flat(deck.centre)).dot(&deck.forward) > deck.half.z);

        battle.move_tank(PLAYER, deck.point(-12.0, 0.0), bearing(left_of(deck.forward)));
        assert!(battle.run_until(6.0, AHEAD, passing));
        assert!(battle.player().floor + 2.0 * WIDEST_TANK < deck.bottom());
        assert_eq!(battle.player().in_water, arena == "valley");
        battle.run(2.0, AHEAD);
        assert!(deck.distance(battle.player().place()) > 4.0);
    }
}

#[test]
fn the_rails_keep_a_tank_on_the_bridge() {
    let mut battle = alone_in("valley", 5);
    let deck = battle.arena.bridges[0].deck;
    battle.move_tank(PLAYER, deck.point(0.0, -deck.half.z - 3.0), deck.yaw);
    battle.run(2.5, AHEAD);
    battle.run(FRAC_PI_2 / 1.8, Input { steer: Input::FULL, ..Input::default() });
    battle.run(2.0, AHEAD);
    assert!(battle.player().on_deck);
}

#[test]
fn a_tank_tilts_with_a_bank_and_a_bank_stops_shells() {
    let mut battle = alone_in("desert", 5);
    let river = battle.arena.river.as_ref().unwrap().points.iter().copied().find(|point| point.x >= 0.0).unwrap();
    battle.move_tank(PLAYER, river, PI);
    let stopped = battle.shoot_at(2, battle.player().eye() - Vec3::z() * 30.0);
    assert!(stopped.iter().any(|event| matches!(event, Event::Impact { surface: Surface::Ground, .. })));
    assert!(battle.run_until(4.0, AHEAD, |battle| battle.player().pose.up.z > 0.3), "its nose never rose");
    assert!(battle.run_until(6.0, AHEAD, |battle| battle.player().floor > -0.5), "it could not climb out");
}

#[test]
fn the_arena_grows_to_fit_the_most_enemies_and_no_more_are_allowed() {
    let with = |enemies| Battle::new(&CONTENT, &Setup { enemies: Some(enemies), ..Setup::default() });
    let battle = with(2000).unwrap();
    assert_eq!(battle.tanks.len(), 2001);
    assert!(battle.arena.half_size > 5.0 * start("valley", 1).arena.half_size);
    assert_eq!(with(2001).err(), Some(crate::SetupError::TooManyEnemies(2001)));
}

#[test]
fn wherever_the_edge_stops_a_tank_there_is_a_rock_or_a_wall() {
    for (arena, seed) in ARENAS.into_iter().zip([1, 3, 2, 4, 5]) {
        let battle = start(arena, seed);
        let half = battle.arena.half_size;
        for along in (-half as i32..=half as i32).map(|metres| metres as f32) {
            for place in [at(along, half), at(along, -half), at(half, along), at(-half, along)] {
                assert!(
                    battle.arena.solids_at(place).any(|solid| solid.block.distance(place) < 1.5),
                    "{arena} {place}"
                );
            }
        }
    }
}
