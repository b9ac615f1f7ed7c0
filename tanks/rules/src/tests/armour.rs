use std::f32::consts::{FRAC_PI_2, PI};

use super::*;
use crate::maths::DEGREE;
use crate::world::Blow;
use crate::{PickupKind, Side};

const ENEMIES: [&str; 5] = ["scout", "line", "heavy", "sniper", "artillery"];
/// The headings at which a tank up the z axis shows each side to the player.
const SIDES: [(Side, f32); 3] = [(Side::Front, PI), (Side::Flank, FRAC_PI_2), (Side::Rear, 0.0)];

fn hits_to_destroy(model: &str, key: u8, (side, heading): (Side, f32)) -> usize {
    let mut battle = plain();
    let id = battle.add_dummy(model, at(0.0, 25.0), heading);
    let mut hits = 0;
    while !battle.tanks[id].is_wreck() {
        let events = battle.shoot_tank(key, id);
        let sides =
            events.iter().filter_map(|event| if let Event::Hit { side, .. } = event { Some(*side) } else { None });
        assert_eq!(sides.collect::<Vec<_>>(), [side], "one shell is one hit, even with a blast");
        assert!(battle.shells.is_empty());
        hits += 1;
    }
    hits
}

#[test]
fn every_enemy_survives_three_hits_and_dies_to_the_fourth_from_behind() {
    for (model, key) in ENEMIES.into_iter().flat_map(|model| [1, 2, 3].map(|key| (model, key))) {
        let [front, side, rear] = SIDES.map(|side| hits_to_destroy(model, key, side));
        assert!(front >= side && side >= rear && rear == 4, "{model}, key {key}: {front}, {side}, {rear}");
        assert!(model != "scout" || front == 4);
    }
}

#[test]
fn the_player_survives_any_ten_hits_on_the_hardest_difficulty() {
    let warheads = CONTENT.shells.iter().map(|shell| shell.warhead).chain([CONTENT.rules.warhead]);
    for (warhead, direction) in
        warheads.flat_map(|warhead| [Vec3::z(), Vec3::x(), -Vec3::z()].map(|way| (warhead, way)))
    {
        let mut battle = plain();
        for _ in 0..10 {
            battle.hurt(PLAYER, Blow { warhead, by: PLAYER, position: Vec3::zeros(), direction, cause: Cause::Shell });
        }
        assert!((1..battle.player().model.health).contains(&battle.player().health));
    }
}

#[test]
fn each_face_takes_different_damage_and_a_sabot_goes_through_a_heavy_front() {
    for model in CONTENT.models.iter() {
        let [front, side, rear] = SIDES.map(|(side, _)| model.harm(CONTENT.player_shells()[0].warhead, side, 1.0));
        assert!(front < side && side < rear, "{}", model.id);
    }
    assert!(hits_to_destroy("heavy", 1, SIDES[0]) >= 2 * hits_to_destroy("heavy", 2, SIDES[0]));
}

#[test]
fn a_glancing_shell_bounces_off_and_does_no_harm() {
    let mut battle = plain();
    let heavy = battle.add_dummy("heavy", at(0.0, 25.0), PI + 33.0 * DEGREE);
    let events = battle.shoot_tank(1, heavy);
    assert!(events.iter().any(|event| matches!(event, Event::Ricochet { direction, .. } if direction.z > 0.0)));
    assert!(battle.shells.is_empty());
    assert_eq!(battle.tanks[heavy].damage(), 0.0);
    assert_eq!(battle.aim(battle.player(), &battle.player().pose, &mut Vec::new()).hit, Some((Side::Flank, true)));
    battle.shoot_tank(2, heavy);
    assert!(battle.tanks[heavy].damage() > 0.0, "a sabot does not glance");
}

#[test]
fn a_shield_lasts_exactly_five_seconds() {
    let mut battle = plain();
    battle.add_pickup(PickupKind::Shield, Vec3::zeros());
    battle.step(&[Input::default()]);
    let blow = Blow {
        warhead: CONTENT.rules.warhead,
        by: PLAYER,
        position: Vec3::zeros(),
        direction: Vec3::z(),
        cause: Cause::Barrel,
    };
    let safe_ticks = (0..400).take_while(|_| {
        battle.step(&[Input::default()]);
        battle.hurt(PLAYER, blow);
        battle.player().damage() == 0.0
    });
    assert_eq!(safe_ticks.count(), 300);
}

#[test]
fn repairs_speed_and_ammunition_do_what_they_say() {
    let mut battle = plain();
    battle.tanks[PLAYER].health = 100;
    let sabots = battle.player().ammo(1).unwrap();
    for kind in [PickupKind::Repair, PickupKind::Ammo, PickupKind::Speed] {
        battle.add_pickup(kind, Vec3::z() * 6.0);
    }
    let events = battle.run(4.0, AHEAD);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::PickedUp { .. })).count(), 3);
    assert!(battle.player().health > 100 && battle.player().ammo(1).unwrap() > sabots);
    assert!(battle.player().speed > 1.3 * battle.player().model.engine.speed);

    battle.tanks[PLAYER].health = battle.player().model.health - 1;
    let foot = battle.player().foot();
    battle.add_pickup(PickupKind::Repair, foot);
    battle.step(&[Input::default()]);
    assert_eq!(battle.player().damage(), 0.0);
}
