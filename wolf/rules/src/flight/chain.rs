//! Boosts in a row: each pays more than the last, and kicks harder.

use super::Flight;
use crate::event::Event;
use crate::units::ticks;

/// The time that he has for the next link. A pickup gives it again.
const WINDOW_TICKS: u32 = ticks(4.0);
/// What a kick gains for each link before it.
const BONUS_PER_LINK: f64 = 0.04;
/// Longer chains gain and pay no more for each link.
const COUNTED_LINKS: u32 = 10;

#[derive(Clone, Debug, Default)]
pub struct Chain {
    length: u32,
    ticks_left: u32,
}

impl Flight {
    /// How many boosts in a row he has hit, with no hazard, landing or long gap between them.
    pub fn chain(&self) -> u32 {
        self.chain.length
    }

    /// From 1 down to 0, when the chain ends.
    pub fn chain_time_left(&self) -> f64 {
        f64::from(self.chain.ticks_left) / f64::from(WINDOW_TICKS)
    }

    /// Adds a link, and returns what its kick gains.
    pub(super) fn extend_chain(&mut self) -> f64 {
        let bonus = f64::from(self.chain.length.min(COUNTED_LINKS)) * BONUS_PER_LINK;
        let length = self.chain.length + 1;
        self.chain = Chain { length, ticks_left: WINDOW_TICKS };
        self.tally.best_chain = self.tally.best_chain.max(length);
        if length > 1 {
            let coins = self.content.world.pay.per_link * length.min(COUNTED_LINKS);
            self.tally.chain_coins = self.tally.chain_coins.saturating_add(coins);
            self.events.push(Event::Chain { length, coins });
        }
        bonus
    }

    pub(super) fn refresh_chain(&mut self) {
        if self.chain.length > 0 {
            self.chain.ticks_left = WINDOW_TICKS;
        }
    }

    pub(super) fn age_chain(&mut self) {
        match self.chain.ticks_left {
            0 => {}
            1 => self.end_chain(),
            _ => self.chain.ticks_left -= 1,
        }
    }

    pub(super) fn end_chain(&mut self) {
        let length = std::mem::take(&mut self.chain).length;
        self.events.extend((length > 1).then_some(Event::ChainEnded { length }));
    }
}
