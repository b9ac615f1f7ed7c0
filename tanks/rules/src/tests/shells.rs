use super::*;
use crate::PickupKind;
use crate::arena::Surface;
use crate::maths::{DT, lift};

#[test]
fn the_standard_shell_leaves_the_muzzle_with_none_of_the_tanks_speed_and_falls() {
    let mut battle = plain();
    battle.run(2.0, Input { turret: 60, gun: 30, ..AHEAD });
    battle.step(&[Input { fire: true, ..AHEAD }]);
    let (transforms, kind) =
        (battle.player().model.transforms(&battle.player().pose), CONTENT.player_shells(CONTENT.player_model())[0]);
    let (mut position, mut velocity) = (transforms.muzzle, transforms.direction * kind.speed);
    let mut flight = 0;
    while position.y >= 0.0 {
        assert_eq!((battle.shells[0].position, battle.shells[0].velocity), (position, velocity));
        velocity.y -= kind.gravity * DT;
        position += velocity * DT;
        battle.step(&[Input::default()]);
        flight += 1;
    }
    assert!(battle.shells.is_empty() && flight > ticks(3.0));
    assert!(battle.events.iter().any(|event| matches!(event, Event::Impact { surface: Surface::Ground, .. })));
}

#[test]
fn a_sabot_flies_straight_and_vanishes_on_time() {
    let mut battle = plain();
    battle.step(&[Input { shell: 2, gun: 500, ..FIRE }]);
    let (velocity, lifetime) =
        (battle.shells[0].velocity, CONTENT.player_shells(CONTENT.player_model())[1].lifetime_seconds.unwrap());
    for _ in 0..ticks(lifetime) {
        assert_eq!(battle.shells[0].velocity, velocity);
        battle.step(&[Input::default()]);
    }
    assert!(battle.shells.is_empty());
}

#[test]
fn no_switching_of_shells_or_pickup_fires_twice_within_a_second() {
    let mut battle = plain();
    battle.make_player_immortal();
    let mut shots = Vec::new();
    for tick in 0..ticks(20.0) {
        battle.add_pickup([PickupKind::Speed, PickupKind::Ammo][tick as usize % 2], Vec3::zeros());
        battle.step(&[Input { shell: (tick / 7 % 4) as u8, ..FIRE }]);
        shots.extend(battle.just_fired(PLAYER).then_some(tick));
    }
    assert_eq!(shots.windows(2).map(|pair| pair[1] - pair[0]).min(), Some(60));
}

#[test]
fn a_click_just_before_the_gun_is_loaded_fires_it_and_an_early_one_does_not() {
    for (wait, fires) in [(0.85, true), (0.5, false)] {
        let mut battle = plain();
        battle.step(&[FIRE]);
        battle.run(wait, Input::default());
        battle.step(&[FIRE]);
        assert_eq!(battle.run_until(2.0, Input::default(), |battle| battle.just_fired(PLAYER)), fires);
    }
}

#[test]
fn the_last_special_shell_hands_back_to_the_standard_one() {
    let mut battle = plain();
    battle.tanks[PLAYER].special_ammo = [1, 0];
    battle.step(&[Input { shell: 3, ..Input::default() }]);
    assert_eq!(battle.player().slot, 0);
    battle.step(&[Input { shell: 2, ..FIRE }]);
    assert_eq!(
        (battle.shells[0].kind.id.as_str(), battle.player().ammo(1), battle.player().slot),
        ("sabot", Some(0), 0)
    );
}

#[test]
fn no_shell_passes_a_thin_wall_even_from_a_muzzle_poked_through_it() {
    for (key, wall) in [1, 2, 3].into_iter().flat_map(|key| [(key, 2.0), (key, 20.3)]) {
        let mut battle = plain();
        battle.add_building(at(0.0, wall), 0.0, 5.0, 0.05);
        let behind = battle.add_dummy("line", at(0.0, 32.0), 0.0);
        assert!(battle.player().model.transforms(&battle.player().pose).muzzle.z > 2.3);
        let events = battle.shoot_tank(key, behind);
        assert!(events.iter().any(|event| matches!(event, Event::Impact { surface: Surface::Solid, .. })));
        assert_eq!(battle.tanks[behind].damage(), 0.0);
    }
}

#[test]
fn an_explosive_shell_hurts_every_tank_within_its_radius_and_no_other() {
    let mut battle = plain();
    let tanks = [at(4.0, 30.0), at(-5.0, 31.0), at(0.0, 40.0)].map(|place| battle.add_dummy("line", place, 0.0));
    battle.shoot_at(3, lift(at(0.0, 30.0), 0.0));
    assert_eq!(tanks.map(|id| battle.tanks[id].damage() > 0.0), [true, true, false]);
}

#[test]
fn the_aiming_arc_is_the_path_that_the_shell_takes() {
    for (arena, key) in ARENAS.into_iter().zip([1, 2, 3].into_iter().cycle()) {
        let mut battle = alone_in(arena, 4);
        battle.run(1.0, Input { shell: key, turret: 90, gun: 10, ..Input::default() });
        battle.step(&[FIRE]);
        let mut arc = Vec::new();
        let aim = battle.aim(battle.player(), &battle.player().pose, &mut arc);
        assert_eq!(arc.pop(), Some(aim.point));
        for point in arc {
            assert_eq!(battle.shells[0].position, point);
            battle.step(&[Input::default()]);
        }
        assert!(battle.shells.is_empty());
    }
}

#[test]
fn a_shell_mows_down_trees_and_fences_and_stops_at_a_crate() {
    let mut battle = plain();
    let things = [BreakableKind::Tree, BreakableKind::Fence, BreakableKind::Crate, BreakableKind::Crate];
    for (index, kind) in things.into_iter().enumerate() {
        battle.add_breakable(kind, at(0.0, 8.0 + 3.0 * index as f32));
    }
    battle.shoot_at(2, lift(at(0.0, 20.0), 1.0));
    assert_eq!(
        battle.arena.breakables.iter().map(|thing| thing.broken.is_some()).collect::<Vec<_>>(),
        [true, true, true, false]
    );
}

#[test]
fn barrels_explode_one_after_another_and_hurt_tanks() {
    let mut battle = plain();
    for x in [0.0, 3.0, 6.0, 9.0] {
        battle.add_breakable(BreakableKind::Barrel, at(x, 25.0));
    }
    let scout = battle.add_dummy("scout", at(4.5, 29.0), 0.0);
    let events = battle.shoot_at(1, lift(at(0.0, 25.0), 1.0));
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Blast { cause: Cause::Barrel, .. })).count(), 4);
    assert!(battle.tanks[scout].is_wreck());
    assert_eq!(battle.score().barrel_kills, 1);
}
