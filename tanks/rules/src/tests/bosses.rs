//! Bosses: phases, parts, bodies, the four missions, and the mistakes that `check` names.

use std::collections::BTreeMap;

use super::*;
use crate::{Outcome, Pilot, PilotKind};

fn mission(id: &str, seed: u64) -> Battle {
    Battle::new(&CONTENT, &Setup { seed, ..CONTENT.mission_setup(CONTENT.mission(id).unwrap()) }).unwrap()
}

fn boss_missions() -> Vec<&'static str> {
    let ids: Vec<_> = CONTENT.missions.iter().filter(|mission| mission.boss).map(|mission| &*mission.id).collect();
    assert_eq!(ids.len(), 4);
    ids
}

impl Battle {
    fn marked(&self) -> Vec<TankId> {
        self.objectives()[0].tanks.clone()
    }

    /// Hits what is marked until the phase is over.
    fn beat_phase(&mut self) {
        for id in self.marked() {
            let phase = self.bosses()[0].phase;
            while self.marked().contains(&id) && self.bosses()[0].phase == phase {
                self.hit(id, Vec3::x());
            }
        }
        self.step(&[WAIT]);
    }
}

#[test]
fn in_each_phase_what_is_marked_can_be_hurt_and_nothing_else_can() {
    for id in boss_missions() {
        let mut battle = mission(id, 1);
        battle.make_player_immortal();
        for phase in 0..battle.bosses()[0].model.phases.len() {
            assert_eq!(battle.bosses()[0].phase, phase);
            let marked = battle.marked();
            assert!(!marked.is_empty());
            for piece in battle.with_parts(battle.bosses()[0].tank) {
                let before = battle.tanks[piece].health;
                if before > 0 {
                    battle.hit(piece, Vec3::x());
                    assert_eq!(battle.tanks[piece].health < before, marked.contains(&piece), "{id}, phase {phase}");
                }
            }
            battle.beat_phase();
        }
        assert_eq!(battle.health_of(battle.bosses()[0].tank)[0], 0);
    }
}

#[test]
fn a_beaten_boss_blows_up_before_the_mission_ends_and_nobody_is_hurt_meanwhile() {
    let mut battle = mission("06_iron_boar", 1);
    (0..3).for_each(|_| battle.beat_phase());
    let (boss, health) = (battle.bosses()[0].tank, battle.player().health);
    battle.hit(PLAYER, Vec3::x());
    assert!(!battle.tanks[boss].is_wreck() && battle.player().health == health);
    let events = battle.run(4.0, WAIT);
    assert_eq!(count!(events, Event::Destroyed { tank, by: PLAYER, .. } if *tank == boss), 1);
    assert_eq!((count!(events, Event::Fired { .. }), battle.outcome()), (0, None));
    battle.run(3.0, WAIT);
    assert_eq!(battle.outcome(), Some(Outcome::Won));
}

#[test]
fn a_fallen_wagon_is_thrown_off_the_rails_and_the_train_closes_up() {
    let mut battle = mission("06_iron_boar", 1);
    battle.make_player_immortal();
    let [tail, middle, front, ..] = battle.marked()[..] else { panic!("too few wagons") };
    let coupled = battle.tanks[middle].distance_to(&battle.tanks[front]);
    while !battle.tanks[middle].is_wreck() {
        battle.hit(middle, Vec3::x());
    }
    let (rest, wreck) = (battle.tanks[middle].place(), battle.tanks[middle].body().unwrap());
    let is_struck = |battle: &Battle| battle.tanks[tail].body().unwrap().gap(&wreck) < 0.0;
    assert!(!battle.run_until(60.0, WAIT, is_struck));
    assert_eq!(battle.tanks[middle].place(), rest);
    assert_near(battle.tanks[tail].distance_to(&battle.tanks[front]), coupled, 0.3);
}

#[test]
fn a_body_stops_shells_and_tanks_along_its_whole_length() {
    let mut battle = plain();
    let hull = battle.add_dummy("battleship", at(12.0, 20.0), FRAC_PI_2);
    let events = battle.shoot_at(1, Vec3::new(0.0, 2.0, 20.0));
    assert_eq!(count!(events, Event::Hit { tank, .. } if *tank == hull), 1);
    battle.run(4.0, AHEAD);
    assert_near(
        battle.tanks[hull].body().unwrap().distance(battle.player().place()),
        battle.player().model.radius,
        0.05,
    );
}

#[test]
fn a_tank_on_the_rails_is_warned_then_run_down_once_and_pushed_aside() {
    let mut battle = mission("06_iron_boar", 1);
    let engine = battle.bosses()[0].tank;
    let mut later = battle.clone();
    later.run(7.0, WAIT);
    battle.move_tank(PLAYER, later.tanks[engine].place(), 0.0);
    assert!(battle.run_until(6.0, WAIT, |battle| battle.tanks[engine].bears_down_on(battle.player()).is_some()));
    assert_eq!(count!(battle.run(1.5, WAIT), Event::Hit { cause: Cause::Ram, .. }), 0);
    assert_eq!(count!(battle.run(12.0, WAIT), Event::Hit { tank: PLAYER, cause: Cause::Ram, .. }), 1);
    assert!(battle.bodies().all(|(_, body)| body.distance(battle.player().place()) > 1.7));
}

#[test]
fn a_boss_that_charges_comes_for_a_tank_that_stands_still() {
    let mut battle = mission("12_sand_shark", 1);
    (0..2).for_each(|_| battle.beat_phase());
    battle.make_player_immortal();
    let ship = battle.bosses()[0].tank;
    assert!(battle.run_until(40.0, WAIT, |battle| battle.tanks[ship].clearance(battle.player().eye()) < 2.0));
}

#[test]
fn each_shell_of_a_pattern_bursts_in_turn_on_its_own_mark() {
    let (mut battle, _) = duel("great_mortar", 45.0);
    assert!(battle.run_until(20.0, WAIT, |battle| battle.warnings().count() > 0));
    let marks: Vec<_> = battle.warnings().map(|mark| flat(mark.position)).collect();
    let bursts = battle.run(5.0, WAIT).into_iter().filter_map(|event| match event {
        Event::Blast { position, .. } => Some(flat(position)),
        _ => None,
    });
    let misses: Vec<_> = marks.iter().zip(bursts).map(|(mark, burst)| (mark - burst).norm()).collect();
    assert!(misses.len() == 9 && misses.iter().all(|&metres| metres < 2.5), "{misses:?}");
    assert_near((marks[0] - marks[8]).norm(), 12.0, 1.5);
}

#[test]
fn the_expert_beats_each_boss_idle_does_not_and_no_part_fires_twice_in_a_second() {
    for id in boss_missions() {
        let play = |kind, seed| {
            let (mut battle, mut pilot, mut shots) = (mission(id, seed), Pilot::new(kind, seed), BTreeMap::new());
            while battle.outcome().is_none() {
                battle.step(&[pilot.input(&battle)]);
                for tank in (0..battle.tanks.len()).filter(|&tank| battle.just_fired(tank)) {
                    assert!(shots.insert(tank, battle.tick).is_none_or(|last| battle.tick - last >= ticks(1.0)));
                }
            }
            assert!(!battle.player().is_wreck() || battle.score().hits_taken > 10);
            battle.outcome() == Some(Outcome::Won)
        };
        let wins = seeds(4).filter(|&seed| play(PilotKind::Expert, seed)).count();
        assert!(2 * wins >= seeds(4).count() && !play(PilotKind::Idle, 1), "{id}: {wins} wins");
    }
}

#[test]
fn each_mistake_in_a_boss_is_named() {
    let built_in = concat!(env!("CARGO_MANIFEST_DIR"), "/../../resources/tanks/rules/");
    for (path, from, to, cause) in [
        ("models/train.toml", "\"rocket_wagon\"", "\"dining_car\"", "there is no \"models/dining_car.toml\""),
        ("models/train.toml", "\"rocket_wagon\"", "\"train\"", "no `phases` of its own"),
        ("models/train.toml", "\"rocket_wagon\"", "\"scout\"", "a part does not drive"),
        ("models/train.toml", "\"rocket_wagon\"", "\"sponson\"", "needs a `body`"),
        ("models/train.toml", "share = 0", "share = 1", "a `share` of 0"),
        ("models/ace.toml", "\"last_ace\"", "\"open_fortress\"", "the boss's `radius` and `body`"),
        ("models/ace.toml", "[[phases]]", "[[phases]]\ncharges = true", "for a boss with a `body`"),
        ("models/fortress.toml", "[0, 8, 0]", "[0, nan, 0]", "must be from 0 to 12"),
        ("shells/noose.toml", "[0, -12]", "[0, -99]", "must be from -40 to 40"),
        ("missions/06_iron_boar.toml", "phase = 3", "phase = 4", "no boss here has a phase 4"),
        ("missions/18_winter_crown.toml", "at = [16, -56]", "at = [30, -30]", "would be inside a wall"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("tanks/rules").join(path);
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        let text = std::fs::read_to_string([built_in, path].concat()).unwrap();
        std::fs::write(file, text.replacen(from, to, 1)).unwrap();
        let mistakes = Content::load(Some(folder.path())).expect_err(to).to_string();
        assert!(mistakes.contains(cause), "{to}: {mistakes}");
    }
}
