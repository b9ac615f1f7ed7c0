//! The figures of docs/balance-tanks.md, over the same seeds.

use std::collections::BTreeMap;

use super::*;
use crate::{Outcome, Pilot, PilotKind};

const FIRST_SEED: u64 = 1001;

/// Changes a pilot's input in a tick.
type Habit = fn(Input, u32) -> Input;

struct Run {
    battle: Battle,
    first_shot: Option<u32>,
    /// The enemies' shots from outside the view, and from inside it.
    enemy_shots: [u32; 2],
}

fn runs(count: u64, arena: &str, difficulty: &str, kind: PilotKind, habit: Habit) -> Vec<Run> {
    let play = |seed| {
        let setup = Setup { seed, arena: arena.into(), difficulty: difficulty.into(), ..Setup::default() };
        let (mut battle, mut pilot) = (Battle::new(&CONTENT, &setup).unwrap(), Pilot::new(kind, seed));
        let (mut first_shot, mut enemy_shots) = (None, [0; 2]);
        while battle.outcome().is_none() {
            battle.step(&[habit(pilot.input(&battle), battle.tick)]);
            for event in battle.events() {
                match *event {
                    Event::Fired { tank: PLAYER, .. } => _ = first_shot.get_or_insert(battle.tick),
                    Event::Fired { tank, .. } => {
                        enemy_shots[usize::from(battle.player().has_in_view(battle.tanks[tank].place()))] += 1
                    }
                    _ => {}
                }
            }
        }
        Run { battle, first_shot, enemy_shots }
    };
    (FIRST_SEED..FIRST_SEED + count).map(play).collect()
}

fn percent_lasted(runs: &[Run]) -> usize {
    100 * runs.iter().filter(|run| run.battle.outcome() == Some(Outcome::Time)).count() / runs.len()
}

fn total(runs: &[Run], figure: impl Fn(&Run) -> u32) -> u32 {
    runs.iter().map(figure).sum()
}

fn is_balanced(arena: &str) {
    use PilotKind::*;
    let rows = [
        (Expert, "normal", 60..=95),
        (Expert, "hard", 35..=70),
        (Novice, "easy", 90..=100),
        (Novice, "normal", 35..=75),
        (Idle, "normal", 0..=20),
    ];
    let [mut expert, _, _, novice, idle] = rows.map(|(kind, difficulty, allowed)| {
        let runs = runs(50, arena, difficulty, kind, |input, _| input);
        assert!(allowed.contains(&percent_lasted(&runs)), "{kind:?} lasts {}% on {difficulty}", percent_lasted(&runs));
        runs
    });
    assert!(expert.iter().all(|run| run.first_shot.is_some_and(|tick| tick <= ticks(10.0))));
    expert.sort_by_key(|run| run.battle.score().kills);
    assert!(expert[24].battle.score().kills >= 18);
    assert!(idle.iter().all(|run| run.battle.tick > ticks(15.0) && run.first_shot.is_none()));
    let accuracy = 100 * total(&novice, |run| run.battle.score().hits) / total(&novice, |run| run.battle.score().shots);
    assert!((40..=60).contains(&accuracy), "the novice hits with {accuracy}%");

    for runs in [&expert, &novice] {
        assert!(total(runs, |run| run.enemy_shots[1]) > 2 * total(runs, |run| run.enemy_shots[0]));
        let mut kills_by_hits = BTreeMap::new();
        for wreck in runs.iter().flat_map(|run| &run.battle.tanks[1..]).filter(|tank| tank.is_wreck()) {
            *kills_by_hits.entry(wreck.score.hits_taken).or_insert(0) += 1;
        }
        let kills = total(runs, |run| run.battle.score().kills);
        assert!(kills_by_hits.values().all(|count| 2 * count <= kills), "{kills_by_hits:?}");
    }
}

#[test]
fn classic_is_balanced() {
    is_balanced("classic");
}

#[test]
fn the_valley_is_balanced() {
    is_balanced("valley");
}

#[test]
fn the_desert_is_balanced() {
    is_balanced("desert");
}

#[test]
fn the_snow_is_balanced() {
    is_balanced("snow");
}

#[test]
fn the_city_is_balanced() {
    is_balanced("city");
}

/// The camper and the circler shoot as well as the expert does.
#[test]
fn camping_circling_and_driving_blind_lose_to_lively_play() {
    let cheap: [(&str, Habit); 3] = [
        ("normal", |input, _| Input { drive: 0, steer: 0, gadget: false, ..input }),
        ("normal", |input, _| Input { drive: Input::FULL, steer: 70, gadget: false, ..input }),
        ("easy", |_, tick| Input { steer: if tick % 150 < 25 { -Input::FULL } else { 0 }, fire: true, ..AHEAD }),
    ];
    let points = |runs: &[Run]| total(runs, |run| run.battle.summary().score);
    for arena in ARENAS {
        let lively = runs(30, arena, "normal", PilotKind::Expert, |input, _| input);
        for (difficulty, habit) in cheap {
            let runs = runs(30, arena, difficulty, PilotKind::Expert, habit);
            let (lasted, scored) = (percent_lasted(&runs), points(&runs));
            assert!(
                lasted <= 30 && 5 * scored < points(&lively),
                "{arena}, {difficulty}: {lasted}% last, for {scored}"
            );
        }
    }
}
