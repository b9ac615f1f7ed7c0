//! The figures of docs/balance-tanks.md, over the same 50 seeds.

use super::*;
use crate::{Outcome, Pilot, PilotKind};

struct Run {
    lasted: bool,
    kills: u32,
    ticks: u32,
    first_shot: Option<u32>,
}

fn runs(arena: &str, difficulty: &str, kind: PilotKind) -> Vec<Run> {
    let play = |seed| {
        let setup = Setup { seed, arena: arena.into(), difficulty: difficulty.into(), ..Setup::default() };
        let (mut battle, mut pilot, mut first_shot) =
            (Battle::new(&CONTENT, &setup).unwrap(), Pilot::new(kind, seed), None);
        while battle.outcome().is_none() {
            battle.step(&[pilot.input(&battle)]);
            first_shot = first_shot.or(battle.just_fired(PLAYER).then_some(battle.tick));
        }
        Run {
            lasted: battle.outcome() == Some(Outcome::Time),
            kills: battle.score().kills,
            ticks: battle.tick,
            first_shot,
        }
    };
    (1..=50).map(play).collect()
}

fn percent_lasted(runs: &[Run]) -> usize {
    100 * runs.iter().filter(|run| run.lasted).count() / runs.len()
}

fn is_balanced(arena: &str) {
    let [easy, mut normal, hard] =
        ["easy", "normal", "hard"].map(|difficulty| runs(arena, difficulty, PilotKind::Expert));
    assert!((60..=95).contains(&percent_lasted(&normal)), "the expert lasts {}%", percent_lasted(&normal));
    assert!(percent_lasted(&easy) > percent_lasted(&hard));
    assert!(normal.iter().all(|run| run.first_shot.is_some_and(|tick| tick <= ticks(10.0))));
    normal.sort_by_key(|run| run.kills);
    assert!(normal[24].kills >= 12);

    let idle = runs(arena, "normal", PilotKind::Idle);
    assert!(percent_lasted(&idle) <= 20);
    assert!(idle.iter().all(|run| run.ticks > ticks(15.0) && run.first_shot.is_none()));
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
