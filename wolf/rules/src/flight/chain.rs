//! Boosts in a row: each pays more than the last, and kicks harder. Enough of them set off the Big Bad Wolf.

use super::Flight;
use crate::content::Stat;
use crate::event::Event;
use crate::units::{TICK, ticks};

/// The time that he has for the next link. A pickup gives it again.
const WINDOW_TICKS: u32 = ticks(4.0);
/// What a kick gains for each link before it.
const BONUS_PER_LINK: f64 = 0.04;
/// Longer chains gain no more for each link, and pay no more.
const COUNTED_LINKS: u32 = 10;
const PAID_LINKS: u32 = 5;
// Shares of the meter.
const METER_OF_A_LINK: f64 = 0.1;
pub(super) const METER_OF_A_BULLSEYE: f64 = 0.08;
pub(super) const METER_OF_A_PERFECT_LAUNCH: f64 = 0.25;
/// How much more each frenzy takes than the first.
const METER_GROWTH: f64 = 0.5;
/// A second, while he has no chain.
const METER_LEAK: f64 = 0.05;
const FRENZY_TICKS: u32 = ticks(5.0);
/// px/s² forward, and a factor on gravity.
pub(super) const FRENZY_THRUST: f64 = 700.0;
pub(super) const FRENZY_GRAVITY: f64 = 0.5;

#[derive(Clone, Debug, Default)]
pub struct Chain {
    length: u32,
    ticks_left: u32,
    meter: f64,
    frenzy_ticks: u32,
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

    /// From 0 to 1, when the frenzy starts. It then runs down with the frenzy.
    pub fn chain_meter(&self) -> f64 {
        if self.is_frenzied() { f64::from(self.chain.frenzy_ticks) / f64::from(FRENZY_TICKS) } else { self.chain.meter }
    }

    /// Whether he is the Big Bad Wolf, who smashes hazards, keeps his chain and his breath, and does not tire.
    pub fn is_frenzied(&self) -> bool {
        self.chain.frenzy_ticks > 0
    }

    pub(super) fn fill_meter(&mut self, share: f64) {
        if self.is_frenzied() || self.is_worn_out() {
            return;
        }
        self.chain.meter += share * self.stats[Stat::Frenzy] / (1.0 + METER_GROWTH * f64::from(self.tally.frenzies));
        if self.chain.meter >= 1.0 {
            (self.chain.meter, self.chain.frenzy_ticks, self.wolf.paralysis) = (0.0, FRENZY_TICKS, 0);
            self.tally.frenzies += 1;
            self.events.push(Event::FrenzyStarted);
        }
    }

    /// Adds a link, and returns what its kick gains.
    pub(super) fn extend_chain(&mut self) -> f64 {
        let bonus = f64::from(self.chain.length.min(COUNTED_LINKS)) * BONUS_PER_LINK;
        let length = self.chain.length + 1;
        (self.chain.length, self.chain.ticks_left) = (length, WINDOW_TICKS);
        self.fill_meter(METER_OF_A_LINK);
        self.tally.best_chain = self.tally.best_chain.max(length);
        if length > 1 {
            let coins = self.content.world.pay.per_link * length.min(PAID_LINKS);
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
        if self.is_frenzied() {
            self.chain.frenzy_ticks -= 1;
            return self.events.extend((!self.is_frenzied()).then_some(Event::FrenzyEnded));
        }
        match self.chain.ticks_left {
            0 => self.chain.meter = (self.chain.meter - METER_LEAK * TICK).max(0.0),
            1 => self.end_chain(),
            _ => self.chain.ticks_left -= 1,
        }
    }

    /// Ends the frenzy and the chain, for a flight that goes no further.
    pub(super) fn calm_down(&mut self) {
        self.events.extend((std::mem::take(&mut self.chain.frenzy_ticks) > 0).then_some(Event::FrenzyEnded));
        self.end_chain();
    }

    pub(super) fn end_chain(&mut self) {
        if self.is_frenzied() {
            return;
        }
        let length = std::mem::take(&mut self.chain.length);
        self.chain.ticks_left = 0;
        self.events.extend((length > 1).then_some(Event::ChainEnded { length }));
    }
}
