//! The rules from outside. Set `WOLF_SEEDS` to run the seeded tests over more seeds.

mod balance;
mod content;
mod progress;
mod properties;
mod recording;
mod shortcuts;
mod terrain;

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use wolf_rules::{Autopilot, Content, Flight, Input, Pilot, Setup};

fn seeds(usual: u64) -> RangeInclusive<u64> {
    1..=std::env::var("WOLF_SEEDS").map_or(usual, |count| count.parse().expect("WOLF_SEEDS is a number"))
}

fn load(setup: Setup) -> Flight {
    Flight::new(Content::stock(), setup).unwrap()
}

fn flown(setup: Setup, pilot: Pilot) -> Flight {
    let mut flight = load(setup);
    Autopilot::new(pilot).fly(&mut flight);
    flight
}

/// Presses anything, for random lengths of time.
struct Monkey {
    random: Xoshiro256PlusPlus,
    held: Input,
}

impl Monkey {
    fn new(seed: u64) -> Self {
        Self { random: Xoshiro256PlusPlus::seed_from_u64(seed), held: Input::default() }
    }

    fn input(&mut self) -> Input {
        let random = &mut self.random;
        if random.random_ratio(1, 25) {
            let aim = if random.random_ratio(1, 5) { random.random() } else { random.random_range(-300..700) };
            self.held = Input { aim, pull: random.random(), hold: random.random(), ..Input::default() };
        }
        Input { shoot: random.random_ratio(1, 90), dive: random.random_ratio(1, 120), ..self.held }
    }
}
