//! Prints the tables of docs/balance-wolf.md. Give it a content folder to try a change without compiling.

use std::path::PathBuf;
use std::sync::Arc;

use wolf_rules::{Autopilot, Content, Flight, Loadout, Pilot, Setup, Summary, play_career};

const SEEDS: u64 = 200;

fn quantile(values: impl Iterator<Item = f64>, share: f64) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get(((values.len() as f64 - 1.0) * share).round() as usize).copied().unwrap_or(f64::NAN)
}

fn row(content: &Arc<Content>, name: &str, pilot: Pilot, loadout: &Loadout) -> Result<(), wolf_rules::SetupError> {
    let fly = |seed| {
        let mut flight = Flight::new(Arc::clone(content), Setup::new(seed, loadout.clone()))?;
        Autopilot::new(pilot).fly(&mut flight);
        Ok::<_, wolf_rules::SetupError>(flight.summary())
    };
    let flights: Vec<Summary> = (1..=SEEDS).map(fly).collect::<Result<_, _>>()?;
    let [low, median, high] = [0.1, 0.5, 0.9].map(|share| quantile(flights.iter().map(|f| f.distance_m), share));
    let seconds = flights.iter().map(|flight| f64::from(flight.ticks) / 60.0);
    let solid = content.objects.iter().filter(|object| object.trail == 1);
    let hits: u32 = solid.flat_map(|object| flights.iter().filter_map(|flight| flight.hits.get(&object.id))).sum();
    let gap = seconds.clone().sum::<f64>() / f64::from(hits);
    let seconds = quantile(seconds, 0.5);
    let coins = quantile(flights.iter().map(|flight| f64::from(flight.earnings.total())), 0.5);
    let broke = |house| flights.iter().filter(|flight| flight.houses_broken > house).count() * 100 / flights.len();
    let houses: Vec<_> = (0..content.houses.len()).map(|house| broke(house).to_string()).collect();
    let houses = houses.join(" / ");
    println!("| {name} | {low:.0} | {median:.0} | {high:.0} | {seconds:.0} | {gap:.1} | {coins:.0} | {houses} |");
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let content = Content::load(std::env::args_os().nth(1).map(PathBuf::from).as_deref())?;
    println!("| Flight | 10% (m) | Median (m) | 90% (m) | Seconds | Seconds a hit | Coins | Houses broken (%) |");
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for (name, pilot) in [("idle", Pilot::Idle), ("expert", Pilot::Expert)] {
        for launcher in &content.launchers {
            row(&content, &format!("{name}, {}", launcher.id), pilot, &Loadout::plain(&launcher.id))?;
        }
    }
    row(&content, "idle, cannon, every upgrade", Pilot::Idle, &Loadout::maxed(&content, "cannon"))?;
    for launcher in &content.launchers {
        let name = format!("expert, {}, every upgrade", launcher.id);
        row(&content, &name, Pilot::Expert, &Loadout::maxed(&content, &launcher.id))?;
    }
    for line in &content.upgrades {
        let loadout = Loadout { upgrades: [(line.id.clone(), line.top_level())].into(), ..Loadout::stock() };
        row(&content, &format!("expert, cannon, top {}", line.id), Pilot::Expert, &loadout)?;
    }

    let careers = (1..=SEEDS).map(|seed| play_career(&content, seed, Pilot::Expert)).collect::<Result<Vec<_>, _>>()?;
    println!("\n| Career | Least | Median | Most |\n|---|--:|--:|--:|");
    let spread = |name: &str, figure: &dyn Fn(&wolf_rules::Career) -> Option<f64>| {
        let [least, median, most] = [0.0, 0.5, 1.0].map(|share| quantile(careers.iter().filter_map(figure), share));
        println!("| {name} | {least:.0} | {median:.0} | {most:.0} |");
    };
    for house in &content.houses {
        spread(&format!("Minutes until {} falls", house.id), &|career| career.houses.get(&house.id).copied());
    }
    spread("Flights", &|career| Some(career.flights.into()));
    spread("Purchases", &|career| Some(career.purchases as f64));
    spread("Flights before the first purchase", &|career| career.first_purchase.map(f64::from));
    spread("Most flights in a row with nothing to buy", &|career| Some(career.longest_drought.into()));
    Ok(())
}
