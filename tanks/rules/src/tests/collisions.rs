use super::*;

/// Puts a tank somewhere as if it had driven there in this tick, and lets the collisions settle.
fn intrude(battle: &mut Battle, id: TankId, place: Vec2) {
    let step = place - battle.tanks[id].place();
    battle.shove(id, step);
    battle.separate();
}

#[test]
fn two_tanks_each_give_way_by_half_the_overlap() {
    let mut battle = plain();
    let other = battle.add_dummy("line", at(9.0, 9.0), 0.0);
    let line = at(0.6, 0.8);
    intrude(&mut battle, other, line * 2.6);
    assert_near((battle.player().place() + line * 0.5).norm(), 0.0, 1e-4);
    assert_near((battle.tanks[other].place() - line * 3.1).norm(), 0.0, 1e-4);
}

#[test]
fn tanks_with_equal_centres_come_apart() {
    let mut battle = plain();
    let other = battle.add_dummy("line", at(9.0, 9.0), 0.0);
    intrude(&mut battle, other, Vec2::zeros());
    assert_near(battle.distance_to_player(other), 3.6, 1e-4);
}

#[test]
fn a_wreck_never_moves_and_the_live_tank_gives_way_entirely() {
    let mut battle = plain();
    let wreck = battle.add_dummy("line", at(0.0, 10.0), 0.0);
    battle.wreck(wreck, SHOT);
    let before = battle.tanks[wreck].pose;
    intrude(&mut battle, PLAYER, at(0.0, 7.4));
    assert_near(battle.player().place().y, 6.4, 1e-4);
    battle.shoot_tank(3, wreck);
    battle.run(3.0, AHEAD);
    assert_eq!(battle.tanks[wreck].pose, before);
}

#[test]
fn a_tank_slides_along_a_wall_at_any_angle() {
    let mut battle = plain();
    let wall = battle.add_building(at(0.0, 14.0), 0.5, 1.0, 40.0);
    for _ in 0..ticks(4.0) {
        battle.step(&[AHEAD]);
        assert!(wall.distance(battle.player().place()) > 1.8 - 0.05);
    }
    assert!(battle.player().place().x > 5.0 && battle.player().speed > 6.0);
    assert_eq!(battle.player().pose.heading, 0.0);
}

#[test]
fn driving_into_a_wall_bumps_and_stops() {
    let mut battle = plain();
    battle.add_building(at(0.0, 25.0), 0.0, 10.0, 5.0);
    let events = battle.run(5.0, AHEAD);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Bump { .. })).count(), 1);
    assert_near(battle.player().place().y, 20.0 - 1.8, 0.01);
}

#[test]
fn a_row_of_tanks_pushed_into_a_corner_stays_apart() {
    let mut battle = plain();
    let walls = [1.0, -1.0].map(|side| battle.add_building(at(side * 5.0, 18.0), -side * 0.3, 1.0, 20.0));
    let row = [6.0, 10.0, 14.0, 18.0].map(|z| battle.add_dummy("line", at(0.0, z), 0.0));
    for _ in 0..ticks(12.0) {
        battle.step(&[AHEAD]);
        for tank in &battle.tanks {
            assert!(walls.iter().all(|wall| wall.distance(tank.place()) > 1.8 - 0.05));
            assert!(battle.tanks[..tank.id].iter().all(|other| (other.place() - tank.place()).norm() > 3.6 - 0.05));
        }
    }
    assert!(battle.tanks[row[3]].place().y > 19.0, "nothing was pushed");
}

#[test]
fn fences_and_trees_fall_to_a_tank_and_a_crate_only_to_a_fast_one() {
    let mut battle = plain();
    let things = [(BreakableKind::Fence, 8.0), (BreakableKind::Tree, 16.0), (BreakableKind::Crate, 30.0)]
        .map(|(kind, z)| battle.add_breakable(kind, at(0.0, z)));
    let mut slow = battle.clone();
    battle.run(5.0, AHEAD);
    assert!(things.iter().all(|&index| battle.arena.breakables[index].broken.is_some()));

    slow.run_until(30.0, Input { drive: 25, ..AHEAD }, |battle| battle.player().place().y > 27.7);
    assert_eq!(things.map(|index| slow.arena.breakables[index].broken.is_some()), [true, true, false]);
    assert!(slow.arena.breakables[things[2]].block.distance(slow.player().place()) > 1.75);
}

#[test]
fn the_edge_holds() {
    let mut battle = plain();
    battle.run(12.0, AHEAD);
    assert_near(battle.player().place().y, battle.arena.half_size - 1.8, 0.01);
}

#[test]
fn a_rock_lower_than_the_tracks_still_stops_a_tank() {
    let mut battle = plain();
    let block = Block::plot(at(0.0, 10.0), Vec2::y(), 2.0, 2.0).spanning(-2.0, 0.2);
    battle.rebuild(|layout| layout.solids.push(Solid { kind: SolidKind::Rock, block, variant: 0, damage: 0.0 }));
    battle.run(3.0, AHEAD);
    assert_near(battle.player().place().y, 8.0 - 1.8, 0.01);
}
