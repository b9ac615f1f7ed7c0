//! What a flight adds up to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Earnings, Flight, WolfState};
use crate::content::{Content, Damage};
use crate::units::{PIXELS_PER_METRE, metres};

/// A flight's fingerprint stops changing after this many shots and dives, so a copy that was cut short or flown on
/// still matches its original. Two honest players do not time so many to the same tick.
const FINGERPRINT_MOVES: u32 = 8;

/// The running counts. Lengths are px from the launch point.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Tally {
    pub furthest: f64,
    pub apex: f64,
    top_speed_squared: f64,
    pub has_landed: bool,
    first_landing: Option<f64>,
    pub slide: f64,
    longest_slide: f64,
    /// By kind. The state's hash takes them by id, which other objects cannot shift.
    #[serde(skip)]
    pub hits: Vec<u32>,
    pub best_chain: u32,
    pub skewers: u32,
    pub bullseyes: u32,
    pub frenzies: u32,
    pub pickup_coins: u32,
    pub chain_coins: u32,
    pub houses_broken: usize,
    pub stopped_by: Option<(usize, f64)>,
    pub cracked: Option<Damage>,
    /// A hash of every position so far.
    path: u64,
    /// Shots and dives so far.
    #[serde(skip)]
    pub moves: u32,
    /// See [`Flight::identity`]. It copies `path` each time the shown distance grows, until [`FINGERPRINT_MOVES`].
    #[serde(skip)]
    identity: u64,
}

impl Tally {
    pub fn new(content: &Content) -> Self {
        Self { hits: vec![0; content.objects.len()], ..Self::default() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub distance_m: f64,
    /// Where he first touched the ground or something on it; `distance_m` if he never did.
    pub first_landing_m: f64,
    /// Above the launch point.
    pub apex_m: f64,
    /// px/s.
    pub top_speed: f64,
    pub longest_slide_m: f64,
    /// Those spent aiming included.
    pub ticks: u32,
    /// By the object's id; none is 0.
    pub hits: BTreeMap<String, u32>,
    pub best_chain: u32,
    pub skewers: u32,
    pub bullseyes: u32,
    pub frenzies: u32,
    /// They break in order, so these are the first of [`Content::houses`].
    pub houses_broken: usize,
    /// The house that stopped him, and the px/s that he lacked.
    pub stopped_by: Option<(usize, f64)>,
    /// What he left that house with, if it is worse than before.
    pub cracked: Option<Damage>,
    pub earnings: Earnings,
    /// A shorter flight than this was paid in proportion.
    pub full_pay_m: f64,
}

/// The line that `simulate` and `verify` print, and the result that a recording claims.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Report {
    pub seed: u64,
    pub distance_m: f64,
    pub first_landing_m: f64,
    pub apex_m: f64,
    pub ticks: u32,
    /// How many were generated.
    pub chunks: u32,
    /// How many were generated.
    pub ground_features: u32,
    pub hits: BTreeMap<String, u32>,
    pub houses_broken: usize,
    pub coins: u32,
    pub state_hash: String,
}

impl Flight {
    pub(super) fn note_progress(&mut self) {
        let (tally, wolf) = (&mut self.tally, &self.wolf);
        let offset = wolf.position - self.launch_point;
        for coordinate in &wolf.position {
            tally.path = (tally.path ^ coordinate.to_bits()).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
        }
        if offset.x > tally.furthest {
            let tenths = |pixels: f64| (pixels * (10.0 / PIXELS_PER_METRE) + 0.5) as i64;
            if tenths(offset.x) > tenths(tally.furthest) && tally.moves <= FINGERPRINT_MOVES {
                tally.identity = tally.path;
            }
            tally.furthest = offset.x;
        }
        if wolf.state == WolfState::Moonbound {
            return;
        }
        tally.apex = tally.apex.max(offset.y);
        if tally.has_landed {
            tally.first_landing.get_or_insert(offset.x);
        }
        if !matches!(wolf.state, WolfState::Diving | WolfState::Riding) {
            tally.top_speed_squared = tally.top_speed_squared.max(wolf.velocity.norm_squared());
        }
        let slid = wolf.position.x - wolf.previous_position.x;
        tally.slide = if wolf.state == WolfState::Grounded { tally.slide + slid } else { 0.0 };
        tally.longest_slide = tally.longest_slide.max(tally.slide);
    }

    /// The furthest that he has been, to one decimal.
    pub fn distance_m(&self) -> f64 {
        metres(self.tally.furthest)
    }

    fn hits(&self) -> BTreeMap<String, u32> {
        let hits = self.content.objects.iter().zip(&self.tally.hits).filter(|(_, count)| **count > 0);
        hits.map(|(object, &count)| (object.id.clone(), count)).collect()
    }

    pub fn summary(&self) -> Summary {
        let tally = &self.tally;
        Summary {
            distance_m: self.distance_m(),
            first_landing_m: metres(tally.first_landing.unwrap_or(tally.furthest)),
            apex_m: metres(tally.apex),
            top_speed: tally.top_speed_squared.sqrt(),
            longest_slide_m: metres(tally.longest_slide),
            ticks: self.tick,
            hits: self.hits(),
            best_chain: tally.best_chain,
            skewers: tally.skewers,
            bullseyes: tally.bullseyes,
            frenzies: tally.frenzies,
            houses_broken: tally.houses_broken,
            stopped_by: tally.stopped_by,
            cracked: tally.cracked,
            earnings: self.earnings(),
            full_pay_m: self.full_pay_m(),
        }
    }

    pub fn report(&self) -> Report {
        let Summary { distance_m, first_landing_m, apex_m, ticks, hits, houses_broken, earnings, .. } = self.summary();
        let (chunks, ground_features) = self.terrain.generated();
        let (seed, coins, state_hash) = (self.setup.seed, earnings.total(), shared::hash::hex(self.state_hash()));
        Report {
            seed,
            distance_m,
            first_landing_m,
            apex_m,
            ticks,
            chunks,
            ground_features,
            hits,
            houses_broken,
            coins,
            state_hash,
        }
    }

    /// Of the state now, and the whole path to it.
    pub fn state_hash(&self) -> u64 {
        let wolf = &self.wolf;
        let body = [
            wolf.velocity.x,
            wolf.velocity.y,
            wolf.angle,
            wolf.spin,
            self.dive.charge,
            self.breath(),
            self.stamina(),
            self.chain_meter(),
        ];
        shared::hash::of(&(self.setup.seed, self.tick, body, wolf.paralysis, self.ammo(), &self.tally, self.hits()))
    }

    /// A fingerprint, by which the leaderboard refuses a copy of someone else's flight. Time spent aiming,
    /// presses that did nothing, and whatever came after the last tenth of a metre or the first moves leave it alone.
    pub fn identity(&self) -> u64 {
        self.tally.identity
    }
}
