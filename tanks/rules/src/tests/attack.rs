//! The course of a score attack: waves, supplies, bonuses, grades, and the hunt.

use std::collections::BTreeSet;
use std::f32::consts::PI;

use super::*;
use crate::{Bonus, Entry, Grade, Outcome, PickupKind, Pilot, PilotKind, Records};

/// The expert plays a match out, and nothing can hurt it.
fn play(setup: &Setup, mut watch: impl FnMut(&Battle)) -> Battle {
    let (mut battle, mut pilot) = (Battle::new(&CONTENT, setup).unwrap(), Pilot::new(PilotKind::Expert, 1));
    while battle.outcome().is_none() {
        battle.make_player_immortal();
        battle.step(&[pilot.input(&battle)]);
        watch(&battle);
    }
    battle
}

#[test]
fn announced_waves_bring_in_each_arenas_own_kinds_by_turns_and_the_commander_comes_last() {
    let kinds = ARENAS.map(|arena| {
        let (mut announced, mut seconds) = (BTreeSet::from(["bunker".to_owned()]), Vec::new());
        let battle = play(&Setup { arena: arena.into(), ..Setup::default() }, |battle| {
            for event in battle.events() {
                match *event {
                    Event::Wave { .. } => announced.extend(battle.newcomers().iter().map(|model| model.id.clone())),
                    Event::Commander { tank } => announced.extend([battle.tanks[tank].model.id.clone()]),
                    _ => continue,
                }
                seconds.push(battle.tick / 60);
            }
            assert!(battle.team(Team::ENEMIES).all(|tank| announced.contains(&tank.model.id)));
        });
        assert_eq!(seconds, [0, 27, 54, 81, 108, 135]);
        assert_eq!(battle.commander().unwrap().model.id, "commander");
        battle.tanks[1..].iter().map(|tank| tank.model.id.clone()).collect::<BTreeSet<_>>()
    });
    assert!(kinds.iter().all(|own| own.len() < 13) && BTreeSet::from(kinds.clone()).len() == ARENAS.len());
    assert_eq!(kinds.into_iter().flatten().collect::<BTreeSet<_>>().len(), 13);
}

#[test]
fn supplies_fall_far_off_and_draw_the_fight_across_the_map() {
    for arena in ARENAS {
        let battle = play(&Setup { arena: arena.into(), ..Setup::default() }, |battle| {
            for event in battle.events() {
                let Event::SupplyDrop { position } = event else { continue };
                assert!((flat(*position) - battle.player().place()).norm() > 59.0);
            }
        });
        let wrecks: Vec<_> = battle.tanks.iter().filter(|tank| tank.is_wreck()).collect();
        let pile = |one: &&crate::Tank| wrecks.iter().filter(|other| one.distance_to(other) < 30.0).count();
        assert!(battle.score().supplies >= 2 && 2 * wrecks.iter().map(pile).max().unwrap() <= wrecks.len(), "{arena}");
    }
}

#[test]
fn supplies_can_be_taken_once_they_land_and_repair_rearm_and_score() {
    let mut battle = plain();
    (battle.tanks[PLAYER].health, battle.tanks[PLAYER].gadget_ticks) = (100, 1000);
    let sabots = battle.player().ammo(1);
    battle.add_pickup(PickupKind::Supply, Vec3::zeros());
    assert_eq!(battle.run(4.0, WAIT), []);
    assert_eq!(count!(battle.run(2.0, WAIT), Event::Bonus { bonus: Bonus::Supply, .. } | Event::GadgetReady { .. }), 2);
    assert!(battle.player().health > 160 && battle.player().ammo(1) > sabots && battle.score().points > 0);
}

#[test]
fn flank_rear_long_barrel_ram_and_double_kills_pay_named_bonuses() {
    let bonuses = |cars: &[(f32, f32)], attack: fn(&mut Battle) -> Vec<Event>| {
        let mut battle = plain();
        cars.iter().for_each(|&(z, heading)| _ = battle.add_dummy("armoured_car", at(0.0, z), heading));
        let (mut named, mut total) = (Vec::new(), 0);
        for event in attack(&mut battle) {
            if let Event::Bonus { bonus, .. } = event {
                named.push(bonus);
            }
            if let Event::Bonus { points, .. } | Event::Scored { points, .. } = event {
                total += points;
            }
        }
        assert!(total > 0 && total == battle.score().points);
        named
    };
    let sabot = |battle: &mut Battle| battle.shoot_tank(2, 1);
    assert_eq!(bonuses(&[(20.0, PI)], sabot), []);
    assert_eq!(bonuses(&[(20.0, FRAC_PI_2)], sabot), [Bonus::Flank]);
    assert_eq!(bonuses(&[(60.0, 0.0)], sabot), [Bonus::Rear, Bonus::Long]);
    assert_eq!(bonuses(&[(20.0, PI), (26.0, PI)], sabot), [Bonus::Double]);
    assert_eq!(bonuses(&[(15.0, PI)], |battle| battle.run(2.0, Input { gadget: true, ..WAIT })), [Bonus::Ram]);
    let barrel = |battle: &mut Battle| {
        battle.add_breakable(BreakableKind::Barrel, at(5.0, 25.0));
        battle.shoot_at(1, Vec3::new(5.0, 1.0, 25.0))
    };
    assert_eq!(bonuses(&[(25.0, PI)], barrel), [Bonus::Barrel]);
}

#[test]
fn each_grade_is_announced_once_and_the_pace_of_the_best_match_is_kept() {
    let (mut grades, mut halfway, mut records) = (Vec::new(), 0, Records::default());
    let battle = play(&Setup::default(), |battle| {
        for event in battle.events() {
            let Event::Graded { grade, .. } = *event else { continue };
            assert_eq!(battle.difficulty().grade(battle.score().points), Some(grade));
            grades.push(grade);
        }
        halfway = if battle.tick == 5400 { battle.score().points } else { halfway };
    });
    assert!(grades.starts_with(&[Grade::Bronze, Grade::Silver]) && grades.len() <= 3);
    records.enter(&battle, "1");
    let best = records.best(battle.setup()).unwrap();
    assert_eq!([0, 5400, 10_800].map(|tick| best.points_at(tick, 10_800)), [0, halfway, battle.score().points]);
    assert_eq!(Entry { points: 900, ..Entry::default() }.points_at(3600, 10_800), 300);
}

#[test]
fn each_day_has_its_own_match_and_its_own_best() {
    let [today, tomorrow] = [2, 3].map(|day| Setup { seconds: 60, ..Setup::daily(2027, 1, day) });
    assert!(today.seed == 20_270_102 && today.seed != tomorrow.seed && today.arena != tomorrow.arena);
    let (battle, mut records, mut other) = (play(&today, |_| ()), Records::default(), Records::default());
    records.enter(&battle, "1");
    other.merge(records.clone());
    other.merge(records.clone());
    assert_eq!(other, records);
    assert_eq!(records.best(&today).map(|best| best.points), Some(battle.score().points));
    assert_eq!(records.best(&tomorrow), None);
}

#[test]
fn a_lost_match_says_what_killed_you_and_keeps_the_medals_that_need_no_win() {
    let (mut battle, line) = duel("line", 24.0);
    let car = battle.add_dummy("armoured_car", at(20.0, 0.0), 0.0);
    battle.shoot_tank(2, car);
    battle.tanks[PLAYER].shield_ticks = 0;
    battle.tanks[PLAYER].score.kills = 25;
    assert!(battle.run_until(170.0, WAIT, |battle| battle.outcome() == Some(Outcome::Destroyed)));
    assert_eq!(battle.player().death.map(|death| death.by), Some(line));
    let placing = Records::default().enter(&battle, "1");
    assert_eq!((placing.rank, placing.new_medals), (None, vec!["first_blood".to_owned()]));
}

#[test]
fn a_player_who_camps_is_hunted_until_they_move_on() {
    let mut battle = plain();
    battle.run(10.0, WAIT);
    assert_eq!(battle.hunt(PLAYER), 0.0);
    battle.run(7.0, Input { steer: 100, ..AHEAD });
    assert!(battle.hunt(PLAYER) > 0.2);
    battle.run(2.9, AHEAD);
    assert_eq!(battle.hunt(PLAYER), 0.0);
}
