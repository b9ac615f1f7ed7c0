use std::f32::consts::{FRAC_PI_2, PI};

use super::*;
use crate::maths::DEGREE;
use crate::{PickupKind, Side};

/// The headings at which a tank up the z axis shows each side to the player.
const SIDES: [(Side, f32); 3] = [(Side::Front, PI), (Side::Flank, FRAC_PI_2), (Side::Rear, 0.0)];

fn hits_to_destroy(model: &str, key: u8, (side, heading): (Side, f32)) -> usize {
    let mut battle = plain();
    let id = battle.add_dummy(model, at(0.0, 25.0), heading);
    // A stunned crew lowers its shield.
    battle.tanks[id].stun_ticks = u32::MAX;
    let mut hits = 0;
    while !battle.tanks[id].is_wreck() {
        let events = battle.shoot_tank(key, id);
        // A fire that the last hit started may finish it before this one lands.
        if battle.tanks[id].death.is_some_and(|death| death.cause == Cause::Fire)
            && count!(events, Event::Hit { .. }) == 0
        {
            break;
        }
        let sides =
            events.iter().filter_map(|event| if let Event::Hit { side, .. } = event { Some(*side) } else { None });
        assert_eq!(sides.collect::<Vec<_>>(), [side], "one shell is one hit, even with a blast");
        hits += 1;
    }
    hits
}

#[test]
fn every_tank_survives_three_hits_and_the_rear_is_quicker_than_the_side_and_the_side_than_the_front() {
    for (model, key) in CONTENT.models.iter().flat_map(|model| [1, 2, 3].map(|key| (model, key))) {
        let hits @ [front, side, rear] = SIDES.map(|side| hits_to_destroy(&model.id, key, side));
        let least = if model.crew.is_none() {
            11
        } else if model.light {
            1
        } else {
            4
        };
        assert!(front >= side && side >= rear && rear >= least, "{}, key {key}: {hits:?}", model.id);
        match model.id.as_str() {
            "scout" => assert_eq!(hits, [4; 3]),
            "armoured_car" => assert_eq!(hits, [1; 3]),
            "line" | "heavy" | "bunker" | "commander" if key == 1 => assert!(front > side && side > rear, "{hits:?}"),
            _ => {}
        }
    }
}

#[test]
fn the_rules_keep_the_fixed_numbers_of_hits_whatever_the_damage() {
    for (model, damage, hits) in
        [("line", 1000.0, 4), ("scout", 1000.0, 4), ("scout", 1.0, 4), ("player", 1000.0, 11), ("bunker", 1000.0, 1)]
    {
        let mut battle = plain();
        let id = battle.add_dummy(model, at(0.0, 25.0), 0.0);
        let warhead = crate::content::Warhead { damage, ..CONTENT.rules.warhead };
        let fatal = (1..20).find(|_| {
            battle.hurt(
                id,
                Blow { warhead, by: PLAYER, position: Vec3::zeros(), direction: Vec3::z(), cause: Cause::Mine },
            );
            battle.tanks[id].is_wreck()
        });
        assert_eq!(fatal, Some(hits), "{model}");
    }
}

#[test]
fn a_hit_on_the_side_breaks_a_track_for_a_moment_and_not_again_at_once() {
    let (mut battle, id) = duel("scout", 40.0);
    battle.run(2.0, WAIT);
    let side = |battle: &Battle| crate::lift(crate::maths::left_of(battle.tanks[id].forward), 0.0);
    battle.hit(id, side(&battle));
    assert!(battle.events.contains(&Event::TrackBroken { tank: id }));
    battle.run(0.6, WAIT);
    let stopped = battle.tanks[id].place();
    battle.run(0.8, WAIT);
    assert_eq!(battle.tanks[id].place(), stopped);
    battle.run(1.0, WAIT);
    battle.hit(id, side(&battle));
    assert!(battle.tanks[id].place() != stopped && battle.tanks[id].track_ticks == 0);
}

#[test]
fn a_hit_on_the_rear_starts_a_fire_that_finishes_a_tank_only_after_its_fourth_hit() {
    for (model, hits, burns_out) in [("sniper", 3, false), ("heavy", 5, true)] {
        let mut battle = plain();
        let id = battle.add_dummy(model, at(0.0, 25.0), 0.0);
        (0..hits).for_each(|_| battle.hit(id, Vec3::z()));
        assert!(battle.events.contains(&Event::Ignited { tank: id }) && !battle.tanks[id].is_wreck());
        battle.run(10.0, WAIT);
        assert_eq!(battle.tanks[id].death.map(|death| death.cause), burns_out.then_some(Cause::Fire));
        assert_eq!(battle.score().kills, u32::from(burns_out));
    }
}

#[test]
fn a_sabot_goes_through_to_a_second_tank_and_no_further() {
    for (key, hurt) in [(1, [true, false, false]), (2, [true, true, false])] {
        let mut battle = plain();
        let row = [20.0, 30.0, 40.0].map(|z| battle.add_dummy("line", at(0.0, z), 0.0));
        let events = battle.shoot_tank(key, row[0]);
        assert_eq!(row.map(|id| battle.tanks[id].score.hits_taken == 1), hurt);
        assert_eq!((count!(events, Event::Pierced { .. }), battle.score().hits), (usize::from(key == 2), 1));
    }
}

#[test]
fn an_explosive_shell_stuns_a_crew_but_cannot_keep_it_stunned() {
    let (mut battle, id) = duel("commander", 25.0);
    let events = battle.shoot_tank(3, id);
    assert!(events.contains(&Event::Stunned { tank: id }) && battle.tanks[id].speed == 0.0);
    assert_eq!(count!(events, Event::Fired { tank, .. } if *tank == id), 0);
    assert_eq!(count!(battle.shoot_tank(3, id), Event::Stunned { .. }), 0);
    assert_eq!((battle.tanks[id].score.hits_taken, battle.tanks[id].stun_ticks), (2, 0));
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
        let [front, side, rear] =
            SIDES.map(|(side, _)| model.harm(CONTENT.player_shells(CONTENT.player_model())[0].warhead, side, 1.0));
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
