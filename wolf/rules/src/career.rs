//! An autopilot that plays and shops from an empty save, to measure the pace of the game.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::civil::Date;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::Serialize;
use shared::recording::Pilot;

use crate::autopilot::Autopilot;
use crate::content::{Content, Slot};
use crate::flight::Flight;
use crate::progress::Progress;
use crate::setup::SetupError;
use crate::units::TICK;

/// It gives up after this many minutes of play.
const PATIENCE: f64 = 600.0;
const INSTALLATION: &str = "autopilot";

/// Minutes are those of aiming and flying; menus would add to them.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Career {
    pub seed: u64,
    /// Whether it finished: the expert at the Moon, and the others, who never learn, at the end of the first tale.
    pub ending: bool,
    pub minutes: f64,
    pub flights: u32,
    pub best_m: f64,
    pub purchases: usize,
    /// How many flights came before the first purchase.
    pub first_purchase: Option<u32>,
    /// The most flights in a row with nothing new: no purchase, contract, crack, house, object, achievement or record.
    pub longest_drought: u32,
    pub contracts: usize,
    pub achievements: usize,
    /// The minute at which each house first fell.
    pub houses: BTreeMap<String, f64>,
}

/// After each flight it buys the cheapest things that it can afford, and equips for one of its contracts in turn.
pub fn play_career(content: &Arc<Content>, seed: u64, pilot: Pilot) -> Result<Career, SetupError> {
    let mut seeds = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut progress = Progress::default();
    let mut career = Career { seed, ..Career::default() };
    let (mut ticks, mut drought) = (0, 0);
    while !career.ending && career.minutes < PATIENCE {
        let offered = progress.contracts(content);
        // Every fourth flight is for distance alone.
        let contract = offered.get(career.flights as usize % 4).map(|&index| &content.contracts[index]);
        let newest =
            content.launchers.iter().rfind(|launcher| progress.owns_launcher(launcher)).map(|launcher| &launcher.id);
        if let Some(id) = contract.and_then(|contract| contract.launcher.as_ref()).or(newest) {
            progress.choose_launcher(id);
        }
        for slot in Slot::ALL {
            let owned = content.gear.iter().filter(|item| item.slot == slot && progress.has_gear(item));
            let item =
                owned.max_by_key(|item| contract.is_some_and(|contract| contract.gear.as_ref() == Some(&item.id)));
            progress.wear(slot, item.map(|item| item.id.as_str()));
        }
        let mut flight = Flight::new(Arc::clone(content), progress.setup(content, seeds.random()))?;
        Autopilot::new(pilot).forgoing(contract.and_then(|contract| contract.without)).fly(&mut flight);
        ticks += flight.tick();
        career.minutes = (f64::from(ticks) * TICK / 60.0 * 10.0).round() / 10.0;
        career.flights += 1;
        let record = flight.distance_m() > career.best_m;
        career.best_m = career.best_m.max(flight.distance_m());
        let banked = progress.bank(INSTALLATION, &flight, Date::ZERO);
        career.ending = banked.moon || (banked.ending && pilot != Pilot::Expert);
        for house in &progress.houses {
            career.houses.entry(house.clone()).or_insert(career.minutes);
        }

        while let Some(cheapest) = progress.offers(content).into_iter().min_by_key(|offer| offer.price)
            && progress.buy(content, cheapest.item).is_ok()
        {
            progress.award(INSTALLATION, content);
            career.first_purchase.get_or_insert(career.flights);
        }
        let news = [&banked.contracts, &banked.fallen, &banked.discovered, &banked.achievements]
            .iter()
            .any(|list| !list.is_empty());
        drought = if news || record || banked.cracked.is_some() || progress.purchases() > career.purchases {
            0
        } else {
            drought + 1
        };
        career.longest_drought = career.longest_drought.max(drought);
        career.purchases = progress.purchases();
    }
    career.contracts = progress.contracts_done();
    career.achievements = progress.achievements.len();
    Ok(career)
}
