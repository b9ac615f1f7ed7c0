//! Times what a late packet costs a four-player match: going back 8 ticks, and playing, copying and hashing each again.
//! Usage: rollback [SEED]

// The clock only measures here, and no rule reads it.
#![allow(clippy::disallowed_methods)]

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use tanks_rules::{Battle, Content, Input, Mode, Pilot, PilotKind, Seat, Setup};

const DEPTH: u32 = 8;
/// Ticks between rollbacks.
const GAP: u32 = 29;
/// Each is the quickest of so many tries, which leaves out the time that other programs took.
const TRIES: usize = 3;

fn main() -> Result<(), Box<dyn Error>> {
    let (content, seed) = (Content::load(None)?, std::env::args().nth(1).map_or(Ok(1), |text| text.parse())?);
    let party = vec![Seat::default(); Setup::MAX_PLAYERS];
    let in_arenas = |mode| {
        content.arenas.iter().map(|plan| Setup { mode, arena: plan.id.clone(), ..Setup::default() }).collect::<Vec<_>>()
    };
    let missions = content.missions.iter().skip(2).step_by(3).map(|mission| content.mission_setup(mission)).collect();
    let mut report = serde_json::Map::new();
    for (name, setups) in Mode::ALL.map(|mode| (mode.id(), in_arenas(mode))).into_iter().chain([("mission", missions)])
    {
        let mut times = Vec::new();
        for setup in setups {
            time(Battle::new(&content, &Setup { seed, party: party.clone(), ..setup })?, &mut times);
        }
        times.sort_by(f64::total_cmp);
        let at = |percent: usize| (times[(times.len() - 1) * percent / 100] * 1e6).round() / 1e3;
        report.insert(name.into(), serde_json::json!({ "median_ms": at(50), "p99_ms": at(99) }));
    }
    println!("{}", serde_json::Value::from(report));
    Ok(())
}

/// Plays a whole match. Two of the four have dropped out, so that their bots are replayed too.
fn time(mut battle: Battle, seconds: &mut Vec<f64>) {
    let (mut pilots, mut saved) = (Pilot::party(PilotKind::Expert, battle.setup()), Vec::new());
    while battle.outcome().is_none() {
        let inputs = [pilots[0].input(&battle), pilots[1].input(&battle), Input::ABSENT, Input::ABSENT];
        if battle.tick() % GAP < DEPTH {
            saved.push((battle.clone(), inputs));
        }
        battle.step(&inputs);
        if saved.len() == DEPTH as usize {
            let tries = [(); TRIES].map(|()| {
                let start = Instant::now();
                let mut again = saved[0].0.clone();
                for (state, inputs) in &mut saved {
                    *state = again.clone();
                    black_box(state.state_hash());
                    again.step(inputs);
                }
                let taken = start.elapsed();
                assert_eq!(again.state_hash(), battle.state_hash());
                taken.as_secs_f64()
            });
            seconds.extend(tries.into_iter().reduce(f64::min));
            saved.clear();
        }
    }
}
