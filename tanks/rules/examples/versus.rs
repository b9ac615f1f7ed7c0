//! Prints the table of deathmatch and capture the flag in docs/balance-tanks.md: one pilot and three bots, with the
//! seeds taking the arenas in turn.
//! Usage: versus [FIRST_SEED [SEEDS [MODE,... [CONTENT_DIR]]]]

use std::error::Error;
use std::path::Path;

use tanks_rules::{Battle, Content, DT, Event, Mode, Outcome, Pilot, PilotKind, Setup};

/// A tank destroyed this soon after it came back had no fair start.
const SPAWN_TICKS: u32 = 300;

#[derive(Default)]
struct Tally {
    ticks: Vec<u32>,
    /// By team.
    wins: [u32; Setup::MAX_PLAYERS],
    draws: u32,
    captures: u32,
    deaths: u32,
    spawn_kills: u32,
}

impl Tally {
    fn play(&mut self, mut battle: Battle, kind: PilotKind) {
        let (mut pilot, mut born) = (Pilot::new(kind, battle.setup().seed), [0; Setup::MAX_PLAYERS]);
        while battle.outcome().is_none() {
            battle.step(&[pilot.input(&battle)]);
            for &event in battle.events() {
                match event {
                    Event::Respawned { tank, .. } => born[tank] = battle.tick(),
                    Event::FlagCaptured { .. } => self.captures += 1,
                    Event::Killed { tank, .. } => {
                        self.deaths += 1;
                        self.spawn_kills += u32::from(battle.tick() - born[tank] < SPAWN_TICKS);
                    }
                    _ => {}
                }
            }
        }
        self.ticks.push(battle.tick());
        self.draws += u32::from(battle.outcome() == Some(Outcome::Time));
        battle.winner().into_iter().for_each(|team| self.wins[team.0] += 1);
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let number = |index: usize, usual: u64| args.get(index).map_or(Ok(usual), |text| text.parse());
    let (first, count) = (number(0, 1001)?, number(1, 50)?);
    let content = Content::load(args.get(3).map(Path::new))?;
    println!("| Mode | Bots | Pilot | Wins by team | Draws | Median seconds | Captures | Deaths | Within 5 s |");
    for mode in
        Mode::ALL.into_iter().filter(|mode| mode.is_versus() && args.get(2).is_none_or(|ids| ids.contains(mode.id())))
    {
        for difficulty in &content.difficulties {
            for kind in [PilotKind::Novice, PilotKind::Expert] {
                let mut tally = Tally::default();
                for seed in first..first + count {
                    let arena = content.arenas[seed as usize % content.arenas.len()].id.clone();
                    let (difficulty, seconds) = (difficulty.id.clone(), mode.usual_seconds());
                    let setup = Setup { seed, mode, arena, difficulty, seconds, ..Setup::default() };
                    tally.play(Battle::new(&content, &setup)?, kind);
                }
                let Tally { mut ticks, wins, draws, captures, deaths, spawn_kills } = tally;
                ticks.sort_unstable();
                let seconds = ticks.get(ticks.len() / 2).map_or(0.0, |&ticks| ticks as f32 * DT);
                let [captures, each] = [captures, deaths].map(|total| total as f32 / count as f32);
                let early = 100.0 * spawn_kills as f32 / deaths.max(1) as f32;
                print!("| {} | {} | {kind:?} | {wins:?} | {draws} ", mode.id(), difficulty.id);
                println!("| {seconds:.0} | {captures:.1} | {each:.0} | {early:.1}% |");
            }
        }
    }
    Ok(())
}
