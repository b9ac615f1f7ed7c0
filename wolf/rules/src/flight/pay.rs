//! What a flight earns.

use super::Flight;
use crate::content::Stat;
use crate::setup::Board;
use crate::units::metres;

const LEFTOVERS: f64 = 0.1;

/// Coins, by what they are for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Earnings {
    pub distance: u32,
    pub height: u32,
    pub pickups: u32,
    pub chains: u32,
    pub houses: u32,
}

impl Earnings {
    pub fn total(&self) -> u32 {
        [self.distance, self.height, self.pickups, self.chains, self.houses].into_iter().fold(0, u32::saturating_add)
    }
}

impl Flight {
    /// Earned so far.
    pub fn coins(&self) -> u32 {
        self.earnings().total()
    }

    /// The distance from which a flight is paid in full. It keeps up with the tale, so that hops never pay well.
    pub(super) fn full_pay_m(&self) -> f64 {
        // The daily challenge lends him its fallen houses.
        let beaten = |&house: &usize| self.setup.board == Board::AllTime && self.damage(house).has_fallen();
        let houses = (0..self.content.houses.len()).filter(beaten).map(|house| self.content.houses[house].distance_m);
        houses.fold(self.content.world.pay.in_full_m, f64::max)
    }

    /// The share of its coins that the flight would pay if it ended here.
    pub fn pay_share(&self) -> f64 {
        if self.distance_m() < self.full_pay_m() { self.distance_m() / self.full_pay_m() } else { 1.0 }
    }

    pub(super) fn earnings(&self) -> Earnings {
        let (tally, pay) = (&self.tally, &self.content.world.pay);
        // A house that has fallen before has less left in it.
        let loot = |house: usize| {
            f64::from(self.content.houses[house].reward) * if self.damage(house).has_fallen() { LEFTOVERS } else { 1.0 }
        };
        let rate = self.stats[Stat::Pay] * self.pay_share();
        let paid = |coins: f64| (coins * rate) as u32;
        Earnings {
            distance: paid(self.distance_m() * pay.per_metre),
            height: paid(metres(tally.apex) * pay.per_metre_of_height),
            pickups: paid(tally.pickup_coins.into()),
            chains: paid(tally.chain_coins.into()),
            houses: paid((0..tally.houses_broken).map(loot).sum()),
        }
    }
}
