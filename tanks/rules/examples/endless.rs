//! Prints the tables of endless and of the garage in docs/balance-tanks.md.
//! Usage: endless waves|garage [FIRST_SEED [SEEDS [ARENA,... [CONTENT_DIR]]]]

use std::error::Error;
use std::path::Path;

use tanks_rules::{Battle, Content, Mode, Outcome, Pilot, PilotKind, Setup, SetupError, Summary};

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let number = |index: usize, usual: u64| args.get(index).map_or(Ok(usual), |text| text.parse());
    let (first, count) = (number(1, 1001)?, number(2, 50)?);
    let content = Content::load(args.get(4).map(Path::new))?;
    let runs = |kind, setup: &Setup| {
        let play = |seed| {
            let (mut battle, mut pilot) =
                (Battle::new(&content, &Setup { seed, ..setup.clone() })?, Pilot::new(kind, seed));
            while battle.outcome().is_none() {
                battle.step(&[pilot.input(&battle)]);
            }
            Ok::<_, SetupError>(battle.summary())
        };
        (first..first + count).map(play).collect::<Result<Vec<_>, _>>()
    };
    let sorted = |runs: &[Summary], figure: fn(&Summary) -> u32| {
        let mut figures: Vec<_> = runs.iter().map(figure).collect();
        figures.sort_unstable();
        [figures[0], figures[figures.len() / 2], figures[figures.len() - 1]]
    };
    for plan in content.arenas.iter().filter(|plan| args.get(3).is_none_or(|names| names.contains(&plan.id))) {
        let setup = Setup { arena: plan.id.clone(), ..Setup::default() };
        print!("| `{}` |", plan.id);
        if args.first().is_some_and(|table| table == "garage") {
            for model in content.player_models() {
                let runs = runs(PilotKind::Expert, &Setup { tank: model.id.clone(), ..setup.clone() })?;
                let lasted = runs.iter().filter(|run| run.outcome == Some(Outcome::Time)).count() as u64;
                let mean = runs.iter().map(|run| u64::from(run.score)).sum::<u64>() / count;
                print!(" {} {mean} ({}%) |", model.id, 100 * lasted / count);
            }
        } else {
            for kind in [PilotKind::Expert, PilotKind::Novice, PilotKind::Idle] {
                let runs = runs(kind, &Setup { mode: Mode::Endless, ..setup.clone() })?;
                let [least, median, most] = sorted(&runs, |run| run.ticks).map(|ticks| f64::from(ticks) / 3600.0);
                let wave = sorted(&runs, |run| run.wave.unwrap_or(0))[1];
                print!(" {kind:?} {median:.1} min ({least:.1} to {most:.1}), wave {wave} |");
            }
        }
        println!();
    }
    Ok(())
}
