//! An autopilot that plays and shops from an empty save, to measure the pace of the game.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::civil::Date;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::Serialize;
use shared::recording::Pilot;

use crate::autopilot::Autopilot;
use crate::content::Content;
use crate::flight::Flight;
use crate::progress::Progress;
use crate::setup::{Setup, SetupError};
use crate::units::TICK;

/// It gives up after this many minutes of play.
const PATIENCE: f64 = 600.0;
const INSTALLATION: &str = "autopilot";

/// Minutes are those of aiming and flying; menus would add to them.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Career {
    pub seed: u64,
    /// Whether the last house fell.
    pub ending: bool,
    pub minutes: f64,
    pub flights: u32,
    pub best_m: f64,
    pub purchases: usize,
    /// How many flights came before the first purchase.
    pub first_purchase: Option<u32>,
    /// The most flights in a row after which there was nothing to buy.
    pub longest_drought: u32,
    pub achievements: usize,
    /// The minute at which each house first fell.
    pub houses: BTreeMap<String, f64>,
}

/// After each flight it buys the cheapest things that it can afford, and flies the newest launcher.
pub fn play_career(content: &Arc<Content>, seed: u64, pilot: Pilot) -> Result<Career, SetupError> {
    let mut seeds = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut progress = Progress::default();
    let mut career = Career { seed, ..Career::default() };
    let (mut ticks, mut drought) = (0, 0);
    while !career.ending && career.minutes < PATIENCE {
        let mut flight = Flight::new(Arc::clone(content), Setup::new(seeds.random(), progress.loadout(content)))?;
        Autopilot::new(pilot).fly(&mut flight);
        ticks += flight.tick();
        career.minutes = (f64::from(ticks) * TICK / 60.0 * 10.0).round() / 10.0;
        career.flights += 1;
        career.best_m = career.best_m.max(flight.distance_m());
        career.ending = progress.bank(INSTALLATION, &flight, Date::ZERO).ending;
        for house in &progress.houses {
            career.houses.entry(house.clone()).or_insert(career.minutes);
        }

        while let Some(cheapest) = progress.offers(content).into_iter().min_by_key(|offer| offer.price)
            && progress.buy(content, cheapest.item).is_ok()
        {
            progress.award(INSTALLATION, content);
            career.first_purchase.get_or_insert(career.flights);
        }
        drought = if progress.purchases() > career.purchases { 0 } else { drought + 1 };
        career.longest_drought = career.longest_drought.max(drought);
        career.purchases = progress.purchases();
    }
    career.achievements = progress.achievements.len();
    Ok(career)
}
