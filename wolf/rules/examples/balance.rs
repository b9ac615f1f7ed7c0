//! Prints the tables of docs/balance-wolf.md: `balance [TABLES [FIRST_SEED [SEEDS [CONTENT_DIR]]]]`, where TABLES is
//! `all` or some of `skill,dull,hunt,upgrades,launchers,gear,levels,careers,contracts`.

use std::path::Path;
use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use wolf_rules::{
    Autopilot, Career, Content, Event, Flight, Input, Loadout, Phase, Pilot, Setup, Slot, Summary, play_career,
};

struct Flown {
    summary: Summary,
    rides: u32,
    /// The most seconds with nothing met, coins aside.
    longest_gap: f64,
    met: u32,
    /// The share of the distance that the last third of the time covers.
    last_third: f64,
    done: bool,
}

/// Changes what a pilot would press in flight.
type Habit<'a> = &'a dyn Fn(&Flight, Input) -> Input;

/// A way to fly with closed eyes. Each button is pressed once in so many ticks, and never for 0.
#[derive(Debug)]
struct Routine {
    aim: i16,
    hold: u32,
    shoot: u32,
    dive: u32,
}

impl Routine {
    fn random(random: &mut impl RngExt) -> Self {
        let aim = random.random_range(-4..10) * 50;
        let [hold, shoot, dive] = [(); 3].map(|()| [0, 1, 1, 10, 45, 80, 150, 300][random.random_range(0..8)]);
        Self { aim, hold, shoot, dive }
    }

    fn input(&self, flight: &Flight) -> Input {
        let tick = flight.flight_ticks() + 1;
        let [shoot, dive] = [self.shoot, self.dive].map(|period| tick.is_multiple_of(period));
        let hold = tick.checked_rem(self.hold).is_some_and(|phase| phase <= self.hold / 3);
        Input { aim: self.aim, pull: 0, hold, shoot, dive }
    }
}

struct Study {
    content: Arc<Content>,
    seeds: std::ops::Range<u64>,
}

fn quantile(values: impl Iterator<Item = f64>, share: f64) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get(((values.len() as f64 - 1.0) * share).round() as usize).copied().unwrap_or(f64::NAN)
}

fn open(loadout: Loadout) -> Setup {
    Setup { no_houses: true, ..Setup::new(0, loadout) }
}

fn heading(title: &str) {
    println!(
        "\n| {title} | Mean (m) | Ratio | 10% | 90% | Seconds | s a hit | Gap (s) | Last third | Top m/s | Apex (m) | Chain | Bullseyes | Frenzies | Rides | Coins |"
    );
    println!("|---|{}", "--:|".repeat(15));
}

impl Study {
    fn fly(&self, setup: Setup, mut pilot: Autopilot, habit: Habit) -> Flown {
        let mut flight = Flight::new(Arc::clone(&self.content), setup).expect("the content's own");
        let (mut distances, mut last_met, mut longest_gap, mut met, mut rides) = (Vec::new(), 0, 0, 0, 0);
        while flight.phase() != Phase::Over {
            let input = pilot.input(&flight);
            flight.step(if flight.phase() == Phase::Flying { habit(&flight, input) } else { input });
            distances.push(flight.distance_m());
            longest_gap = longest_gap.max(flight.flight_ticks() - last_met);
            if flight.met().any(|id| id != "coin") {
                (last_met, met) = (flight.flight_ticks(), met + 1);
            }
            rides += u32::from(flight.events().iter().any(|event| matches!(event, Event::RideStarted { .. })));
        }
        let last_third = 1.0 - distances[distances.len() * 2 / 3] / flight.distance_m().max(0.1);
        let done = flight.contracts().iter().any(|state| state.done);
        Flown { summary: flight.summary(), rides, longest_gap: f64::from(longest_gap) / 60.0, met, last_third, done }
    }

    fn flights(&self, setup: &Setup, pilot: &dyn Fn() -> Autopilot, habit: Habit) -> Vec<Flown> {
        self.seeds.clone().map(|seed| self.fly(Setup { seed, ..setup.clone() }, pilot(), habit)).collect()
    }

    /// Returns the mean distance. The ratio is to `base`, if there is one.
    fn print(&self, name: &str, flights: &[Flown], base: Option<f64>) -> f64 {
        let mean = |figure: &dyn Fn(&Flown) -> f64| flights.iter().map(figure).sum::<f64>() / flights.len() as f64;
        let at = |share, figure: &dyn Fn(&Flown) -> f64| quantile(flights.iter().map(figure), share);
        let (distance, seconds) = (|f: &Flown| f.summary.distance_m, |f: &Flown| f64::from(f.summary.ticks) / 60.0);
        let cells = [
            (mean(&distance), 0),
            (mean(&distance) / base.unwrap_or(mean(&distance)), 2),
            (at(0.1, &distance), 0),
            (at(0.9, &distance), 0),
            (at(0.5, &seconds), 0),
            (mean(&seconds) / mean(&|f| f.met.into()), 1),
            (at(0.5, &|f| f.longest_gap), 1),
            (at(0.5, &|f| f.last_third), 2),
            (mean(&|f| f.summary.top_speed / 100.0), 0),
            (mean(&|f| f.summary.apex_m), 0),
            (mean(&|f| f.summary.best_chain.into()), 0),
            (mean(&|f| f.summary.bullseyes.into()), 1),
            (mean(&|f| f.summary.frenzies.into()), 1),
            (mean(&|f| f.rides.into()), 1),
            (mean(&|f| f.summary.earnings.total().into()), 0),
        ];
        println!("| {name} | {} |", cells.map(|(value, decimals)| format!("{value:.decimals$}")).join(" | "));
        mean(&distance)
    }

    fn row(&self, name: &str, setup: &Setup, pilot: Pilot, base: Option<f64>) -> f64 {
        self.print(name, &self.flights(setup, &|| Autopilot::new(pilot), &|_, input| input), base)
    }

    fn ends(&self) -> [(&'static str, Setup); 2] {
        [("No upgrades", open(Loadout::stock())), ("Every upgrade", open(Loadout::maxed(&self.content, "cannon")))]
    }

    fn skill(&self) {
        for (title, setup) in self.ends() {
            heading(title);
            let idle = Some(self.row("idle", &setup, Pilot::Idle, None));
            self.row("novice", &setup, Pilot::Novice, idle);
            let expert = Some(self.row("expert", &setup, Pilot::Expert, idle));
            self.row(
                "expert at 10% power, to expert",
                &Setup { fixed_power: Some(100), ..setup },
                Pilot::Expert,
                expert,
            );
        }
    }

    /// Ways to play without looking, to the idle pilot.
    fn dull(&self) {
        let every = |flight: &Flight, ticks| flight.flight_ticks().is_multiple_of(ticks);
        let sinking = |flight: &Flight| flight.altitude() < -flight.wolf().velocity.y * 0.3;
        let random = |flight: &Flight, _| {
            let mut random =
                Xoshiro256PlusPlus::seed_from_u64(flight.setup().seed << 20 | u64::from(flight.flight_ticks() / 20));
            let (aim, hold) = (random.random_range(-400..600), random.random());
            Input { aim, hold, pull: 0, shoot: random.random_ratio(1, 6), dive: random.random_ratio(1, 4) }
        };
        let habits: [(&str, Habit); 6] = [
            ("dive whenever ready", &|_, input| Input { dive: true, ..input }),
            ("shoot whenever ready", &|_, input| Input { shoot: true, ..input }),
            ("shoot near the ground", &|flight, input| Input { shoot: sinking(flight), ..input }),
            ("dive near the ground", &|flight, input| Input { dive: sinking(flight), ..input }),
            ("hammer every button", &|flight, _| Input {
                aim: 100,
                pull: 0,
                hold: every(flight, 8),
                shoot: true,
                dive: true,
            }),
            ("press at random", &random),
        ];
        for (title, setup) in self.ends() {
            heading(title);
            let idle = Some(self.row("idle", &setup, Pilot::Idle, None));
            for degrees in [-90, -30, -10, 0, 10, 20, 30, 45, 90] {
                let flights = self.flights(&setup, &|| Autopilot::parked(degrees * 10), &|_, input| input);
                self.print(&format!("cursor parked at {degrees}°"), &flights, idle);
            }
            let flat = Setup { fixed_angle: Some(150), ..setup.clone() };
            self.row("launch at 15°", &flat, Pilot::Idle, idle);
            for (name, habit) in habits {
                self.print(name, &self.flights(&flat, &|| Autopilot::new(Pilot::Idle), habit), idle);
            }
            self.row("novice", &setup, Pilot::Novice, idle);
            self.row("expert", &setup, Pilot::Expert, idle);
        }
    }

    /// For each launcher, the best of many random routines and outfits, beside the pilots in the same outfit.
    fn hunt(&self) {
        const TRIES: usize = 120;
        let blindly = |study: &Self, setup: &Setup, routine: &Routine| {
            study.flights(setup, &|| Autopilot::new(Pilot::Expert), &|flight, _| routine.input(flight))
        };
        let trial = Self { content: Arc::clone(&self.content), seeds: self.seeds.end..self.seeds.end + 8 };
        let mut random = Xoshiro256PlusPlus::seed_from_u64(self.seeds.start);
        for level in [0, u8::MAX] {
            heading(if level == 0 { "No upgrades or gear" } else { "Every upgrade" });
            for launcher in &self.content.launchers {
                let tries = (0..TRIES).map(|_| {
                    let mut loadout = Loadout::levelled(&self.content, &launcher.id, level);
                    for slot in Slot::ALL.into_iter().filter(|_| level > 0) {
                        let items = self.content.gear.iter().filter(|item| item.slot == slot);
                        loadout.gear.extend(items.choose(&mut random).map(|item| item.id.clone()));
                    }
                    let (setup, routine) = (open(loadout), Routine::random(&mut random));
                    let flights = blindly(&trial, &setup, &routine);
                    (flights.iter().map(|flown| flown.summary.distance_m).sum::<f64>(), setup, routine)
                });
                let (_, setup, routine) = tries.max_by(|a, b| a.0.total_cmp(&b.0)).expect("there are tries");
                let name = format!("{}, {:?}: expert", launcher.id, setup.loadout.gear);
                let expert = Some(self.row(&name, &setup, Pilot::Expert, None));
                self.row("novice", &setup, Pilot::Novice, expert);
                self.print(&format!("{routine:?}"), &blindly(self, &setup, &routine), expert);
            }
        }
    }

    fn against_the_best(&self, title: &str, changes: impl Iterator<Item = (String, Loadout)>) {
        heading(title);
        let best = Some(self.row("cannon, pistol, every upgrade", &self.ends()[1].1, Pilot::Expert, None));
        changes.for_each(|(name, loadout)| _ = self.row(&name, &open(loadout), Pilot::Expert, best));
    }

    fn careers(&self) {
        println!("\n| Career | Pilot | Least | Median | Most |\n|---|---|--:|--:|--:|");
        for pilot in [Pilot::Expert, Pilot::Novice] {
            let play = |seed| play_career(&self.content, seed, pilot).expect("the content's own");
            let careers: Vec<_> = self.seeds.clone().map(play).collect();
            let spread = |name: &str, figure: &dyn Fn(&Career) -> f64| {
                let [least, median, most] = [0.0, 0.5, 1.0].map(|share| quantile(careers.iter().map(figure), share));
                println!("| {name} | {pilot:?} | {least:.0} | {median:.0} | {most:.0} |");
            };
            for house in &self.content.houses {
                let minutes = |career: &Career| career.houses.get(&house.id).copied().unwrap_or(f64::INFINITY);
                spread(&format!("Minutes until {} falls", house.id), &minutes);
            }
            spread("Flights", &|career| career.flights.into());
            spread("Purchases", &|career| career.purchases as f64);
            spread("Contracts", &|career| career.contracts as f64);
            spread("Flights before the first purchase", &|career| career.first_purchase.unwrap_or(u32::MAX).into());
            spread("Most flights in a row with nothing new", &|career| career.longest_drought.into());
        }
    }

    /// How often each is done at the first try, with about the upgrades that a player has by then.
    fn contracts(&self) {
        println!("\n| Contract | Level | Expert (%) | Novice (%) |\n|---|--:|--:|--:|");
        for contract in &self.content.contracts {
            let fallen = self
                .content
                .houses
                .iter()
                .position(|house| Some(&house.id) == contract.after.as_ref())
                .map_or(0, |at| at + 1);
            let level = self.content.houses.get(fallen).and_then(|house| house.retold_level).unwrap_or(8);
            let mut loadout = Loadout::levelled(&self.content, contract.launcher.as_deref().unwrap_or("cannon"), level);
            loadout.gear.extend(contract.gear.clone());
            loadout.wanted_ride = contract.feat.subject().map(|(_, id)| id.to_owned());
            loadout.damage.extend(
                self.content.houses[..fallen].iter().map(|house| (house.id.clone(), wolf_rules::Damage::FALLEN)),
            );
            loadout.rides.retain(|id| {
                self.content.rides.iter().any(|ride| ride.id == *id && ride.rank as usize <= 3 * fallen + 3)
            });
            let setup = Setup { contracts: vec![contract.id.clone()], ..Setup::new(0, loadout) };
            let [expert, novice] = [Pilot::Expert, Pilot::Novice].map(|pilot| {
                let flights =
                    self.flights(&setup, &|| Autopilot::new(pilot).forgoing(contract.without), &|_, input| input);
                flights.iter().filter(|flown| flown.done).count() * 100 / flights.len()
            });
            println!("| {} | {level} | {expert} | {novice} |", contract.id);
        }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let number = |place: usize, usual| arguments.get(place).map_or(Ok(usual), |text| text.parse::<u64>());
    let (first, content) = (number(1, 1_000_001)?, Content::load(arguments.get(3).map(Path::new))?);
    let study = Study { content: Arc::clone(&content), seeds: first..first + number(2, 200)? };
    let best = || Loadout::maxed(&content, "cannon");
    let wanted =
        |table| arguments.first().is_none_or(|tables| tables == "all" || tables.split(',').any(|name| name == table));
    if wanted("skill") {
        study.skill();
    }
    if wanted("dull") {
        study.dull();
    }
    if wanted("hunt") {
        study.hunt();
    }
    if wanted("upgrades") {
        let without = |id: &String| {
            let mut loadout = best();
            loadout.upgrades.remove(id);
            (format!("without {id}"), loadout)
        };
        study.against_the_best("Upgrades", content.upgrades.iter().map(|line| without(&line.id)));
    }
    if wanted("launchers") {
        let others = content.launchers.iter().skip(1);
        study.against_the_best("Launchers", others.map(|one| (one.id.clone(), Loadout::maxed(&content, &one.id))));
    }
    if wanted("gear") {
        let wearing = |id: &String| Loadout { gear: [id.clone()].into(), ..best() };
        let items =
            Slot::ALL.into_iter().flat_map(|slot| content.gear.iter().skip(1).filter(move |item| item.slot == slot));
        study.against_the_best("Gear", items.map(|item| (item.id.clone(), wearing(&item.id))));
    }
    if wanted("levels") {
        let levelled = |level| (format!("level {level}"), Loadout::levelled(&content, "cannon", level));
        study.against_the_best("Levels", (1..8).map(levelled));
    }
    if wanted("careers") {
        study.careers();
    }
    if wanted("contracts") {
        study.contracts();
    }
    Ok(())
}
