//! What he takes on the next flight.

use super::Progress;
use crate::content::{Content, Damage, Gear, Launcher, Slot};
use crate::setup::{Loadout, Setup};

impl Progress {
    /// One that is not owned leaves him with the cheapest.
    pub fn choose_launcher(&mut self, id: &str) {
        self.launcher = Some(id.to_owned());
    }

    pub fn has_gear(&self, item: &Gear) -> bool {
        item.rank <= self.rank()
    }

    /// It is free. None, or an item that he does not have, leaves the slot empty, or leaves him the pistol.
    pub fn wear(&mut self, slot: Slot, id: Option<&str>) {
        self.gear.insert(slot, id.map(str::to_owned));
    }

    pub fn loadout(&self, content: &Content) -> Loadout {
        let is_chosen =
            |launcher: &&Launcher| self.launcher.as_ref() == Some(&launcher.id) && self.owns_launcher(launcher);
        let launcher = content.launchers.iter().find(is_chosen).unwrap_or(&content.launchers[0]);
        let cap = self.level_cap(content).unwrap_or(u8::MAX);
        let upgrades =
            content.upgrades.iter().map(|line| (line.id.clone(), self.level(&line.id).min(line.top_level()).min(cap)));
        let perks = content.perks.iter().map(|perk| (perk.id.clone(), self.perk_level(&perk.id).min(perk.top_level())));
        let is_worn =
            |item: &&Gear| self.gear.get(&item.slot).and_then(Option::as_ref) == Some(&item.id) && self.has_gear(item);
        let rides = content.rides.iter().filter(|ride| (2..=self.rank()).contains(&ride.rank));
        let damage = content.houses.iter().map(|house| (house.id.clone(), self.damage(house)));
        Loadout {
            launcher: launcher.id.clone(),
            upgrades: upgrades.filter(|&(_, level)| level > 0).collect(),
            perks: perks.filter(|&(_, level)| level > 0).collect(),
            gear: content.gear.iter().filter(is_worn).map(|item| item.id.clone()).collect(),
            rides: rides.map(|ride| ride.id.clone()).collect(),
            wanted_ride: self
                .contracts(content)
                .into_iter()
                .find_map(|index| content.contracts[index].feat.ride().cloned()),
            damage: damage.filter(|&(_, damage)| damage != Damage::default()).collect(),
        }
    }

    /// An ordinary flight, with his loadout and the contracts on offer.
    pub fn setup(&self, content: &Content, seed: u64) -> Setup {
        let contracts = self.contracts(content).into_iter().map(|index| content.contracts[index].id.clone());
        Setup { contracts: contracts.collect(), ..Setup::new(seed, self.loadout(content)) }
    }
}
