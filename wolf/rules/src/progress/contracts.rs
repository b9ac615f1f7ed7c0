//! Which contracts are on offer, and the rank that they raise.

use super::{Banked, Progress};
use crate::content::{Content, Contract};
use crate::flight::Flight;

const ON_OFFER: usize = 3;
pub const CONTRACTS_A_RANK: usize = 4;

impl Progress {
    pub fn contracts_done(&self) -> usize {
        self.contracts.len()
    }

    /// From 1.
    pub fn rank(&self) -> u32 {
        1 + (self.contracts.len() / CONTRACTS_A_RANK) as u32
    }

    /// The indexes of the first three that are not done and that he has the means for.
    pub fn contracts(&self, content: &Content) -> Vec<usize> {
        let is_open = |(_, contract): &(usize, &Contract)| {
            !self.contracts.contains(&contract.id) && self.has_means(content, contract)
        };
        content.contracts.iter().enumerate().filter(is_open).map(|(index, _)| index).take(ON_OFFER).collect()
    }

    fn has_means(&self, content: &Content, contract: &Contract) -> bool {
        contract.after.iter().all(|house| self.houses.contains(house))
            && content
                .launchers
                .iter()
                .all(|one| Some(&one.id) != contract.launcher.as_ref() || self.owns_launcher(one))
            && content.gear.iter().all(|one| Some(&one.id) != contract.gear.as_ref() || self.has_gear(one))
            && content.rides.iter().all(|one| Some(&one.id) != contract.feat.ride() || one.rank <= self.rank())
    }

    pub(super) fn bank_contracts(&mut self, flight: &Flight, banked: &mut Banked) {
        let (content, before) = (flight.content(), self.rank());
        for state in flight.contracts().iter().filter(|state| state.done) {
            let contract = &content.contracts[state.contract];
            if self.contracts.insert(contract.id.clone()) {
                banked.contracts.push(state.contract);
                banked.coins = banked.coins.saturating_add(contract.reward);
            }
        }
        let gained = before + 1..=self.rank();
        banked.gear = (0..content.gear.len()).filter(|&item| gained.contains(&content.gear[item].rank)).collect();
        banked.rides = (0..content.rides.len()).filter(|&ride| gained.contains(&content.rides[ride].rank)).collect();
        banked.rank = gained.max();
    }
}
