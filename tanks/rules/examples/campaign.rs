//! Prints the campaign's table in docs/balance-tanks.md.
//! Usage: campaign [FIRST_SEED [SEEDS [PART_OF_A_NAME [CONTENT_DIR]]]]

use std::error::Error;
use std::path::Path;

use tanks_rules::{Battle, Content, Outcome, Pilot, PilotKind, Setup};

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let number = |index: usize, usual: u64| args.get(index).map_or(Ok(usual), |text| text.parse());
    let (first, count) = (number(0, 1001)?, number(1, 50)?);
    let content = Content::load(args.get(3).map(Path::new))?;
    println!(
        "| Mission | `expert` wins | is destroyed | median s | 2nd star | 3rd star | `novice` wins | `idle` wins |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for mission in content.missions.iter().filter(|mission| args.get(2).is_none_or(|part| mission.id.contains(part))) {
        let play = |kind, seed| {
            let mut battle = Battle::new(&content, &Setup { seed, ..content.mission_setup(mission) })?;
            let mut pilot = Pilot::new(kind, seed);
            while battle.outcome().is_none() {
                battle.step(&[pilot.input(&battle)]);
            }
            Ok::<_, Box<dyn Error>>((battle.stars(), battle.outcome(), battle.tick() / 60))
        };
        let runs = |kind| (first..first + count).map(|seed| play(kind, seed)).collect::<Result<Vec<_>, _>>();
        let [expert, novice, idle] = [runs(PilotKind::Expert)?, runs(PilotKind::Novice)?, runs(PilotKind::Idle)?];
        let earned =
            |runs: &[([bool; 3], _, _)], star: usize| runs.iter().filter(|run| run.0[0] && run.0[star]).count();
        let mut seconds: Vec<_> = expert.iter().filter(|run| run.0[0]).map(|run| run.2).collect();
        seconds.sort_unstable();
        let destroyed = expert.iter().filter(|run| run.1 == Some(Outcome::Destroyed)).count();
        let [wins, second, third] = [0, 1, 2].map(|star| earned(&expert, star));
        let (id, median) = (&mission.id, seconds.get(wins / 2).unwrap_or(&0));
        let [novice, idle] = [earned(&novice, 0), earned(&idle, 0)];
        println!("| {id} | {wins} | {destroyed} | {median} | {second} | {third} | {novice} | {idle} |");
    }
    Ok(())
}
