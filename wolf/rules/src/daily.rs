//! The daily challenge's medals. Their distances are what the autopilot makes of that day's world.

use std::sync::Arc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use shared::recording::Pilot;

use crate::autopilot::Autopilot;
use crate::content::Content;
use crate::flight::Flight;
use crate::setup::Setup;

/// The expert's tries, of which the middle one counts.
const TRIES: usize = 5;
const SHARES: [f64; 3] = [0.4, 0.7, 1.0];
const ROUND_TO_M: f64 = 50.0;
/// Each day of a streak after the first adds a tenth to a medal's reward, up to this many.
const PAID_STREAK: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// Coins, on top of those of the medals below it.
    pub fn reward(self, streak: u32) -> u32 {
        [150, 300, 600][self as usize] * (10 + streak.saturating_sub(1).min(PAID_STREAK)) / 10
    }
}

/// In metres, from bronze to gold. It flies five flights, so keep the answer.
pub fn medal_distances(content: &Arc<Content>, date: Date) -> [f64; 3] {
    let mut distances: [f64; TRIES] = std::array::from_fn(|attempt| {
        let mut flight = Flight::new(Arc::clone(content), Setup::daily(content, date)).expect("the content's own");
        Autopilot::new(Pilot::Expert).on_attempt(attempt as u64).fly(&mut flight);
        flight.distance_m()
    });
    distances.sort_by(f64::total_cmp);
    let mut below = 0.0;
    SHARES.map(|share| {
        below = ((distances[TRIES / 2] * share / ROUND_TO_M).floor() * ROUND_TO_M).max(below + ROUND_TO_M);
        below
    })
}
