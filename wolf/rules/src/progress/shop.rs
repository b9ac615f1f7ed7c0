//! Buying launchers and upgrades.

use super::Progress;
use crate::content::{Content, Launcher};
use crate::setup::Loadout;

/// An index into the launchers or the upgrades of [`Content`]. An upgrade means its next level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Launcher(usize),
    Upgrade(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub item: Item,
    pub price: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShopError {
    #[error("there is no more of that to buy")]
    SoldOut,
    #[error("that costs {missing} coins more than the balance")]
    TooDear { missing: u64 },
}

fn level_key(upgrade: &str, level: u8) -> String {
    format!("{upgrade}.{level}")
}

impl Progress {
    /// Coins to spend. Two computers may have spent the same ones before their saves met; then it stays at 0 until
    /// that is earned back.
    pub fn balance(&self) -> u64 {
        self.earned().saturating_sub(self.purchases.values().copied().map(u64::from).sum())
    }

    pub fn purchases(&self) -> usize {
        self.purchases.len()
    }

    pub fn owns_launcher(&self, launcher: &Launcher) -> bool {
        launcher.price == 0 || self.purchases.contains_key(&launcher.id)
    }

    /// How many levels of an upgrade have been bought.
    pub fn level(&self, upgrade: &str) -> u8 {
        (1..=u8::MAX).take_while(|&level| self.purchases.contains_key(&level_key(upgrade, level))).count() as u8
    }

    /// One that is not owned leaves him with the cheapest.
    pub fn choose_launcher(&mut self, id: &str) {
        self.launcher = Some(id.to_owned());
    }

    /// What the next flight starts with.
    pub fn loadout(&self, content: &Content) -> Loadout {
        let is_chosen =
            |launcher: &&Launcher| self.launcher.as_ref() == Some(&launcher.id) && self.owns_launcher(launcher);
        let launcher = content.launchers.iter().find(is_chosen).unwrap_or(&content.launchers[0]);
        let levels = content.upgrades.iter().map(|line| (line.id.clone(), self.level(&line.id).min(line.top_level())));
        Loadout { launcher: launcher.id.clone(), upgrades: levels.filter(|&(_, level)| level > 0).collect() }
    }

    /// What is left to buy, affordable or not.
    pub fn offers(&self, content: &Content) -> Vec<Offer> {
        let launchers = (0..content.launchers.len()).map(Item::Launcher);
        let items = launchers.chain((0..content.upgrades.len()).map(Item::Upgrade));
        items.filter_map(|item| Some(Offer { item, price: self.on_sale(content, item)?.1 })).collect()
    }

    /// A new launcher becomes the chosen one.
    pub fn buy(&mut self, content: &Content, item: Item) -> Result<(), ShopError> {
        let (key, price) = self.on_sale(content, item).ok_or(ShopError::SoldOut)?;
        if let missing @ 1.. = u64::from(price).saturating_sub(self.balance()) {
            return Err(ShopError::TooDear { missing });
        }
        if matches!(item, Item::Launcher(_)) {
            self.choose_launcher(&key);
        }
        self.purchases.insert(key, price);
        Ok(())
    }

    /// The key that an item would have among the purchases, and its price.
    fn on_sale(&self, content: &Content, item: Item) -> Option<(String, u32)> {
        match item {
            Item::Launcher(index) => {
                let launcher = content.launchers.get(index).filter(|launcher| !self.owns_launcher(launcher))?;
                Some((launcher.id.clone(), launcher.price))
            }
            Item::Upgrade(index) => {
                let upgrade = content.upgrades.get(index)?;
                let owned = self.level(&upgrade.id);
                let next = upgrade.levels.get(usize::from(owned))?;
                Some((level_key(&upgrade.id, owned + 1), next.price))
            }
        }
    }
}
