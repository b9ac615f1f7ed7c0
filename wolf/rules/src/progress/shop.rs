//! Buying launchers, upgrades and perks.

use super::Progress;
use crate::content::{Content, Launcher, Upgrade};

/// An index into the launchers, upgrades or perks of [`Content`]. An upgrade or a perk means its next level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Launcher(usize),
    Upgrade(usize),
    /// On sale once he has reached the Moon.
    Perk(usize),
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
    #[error("the tale has not reached the Moon")]
    NotYet,
}

fn level_key(upgrade: &str, level: u8) -> String {
    format!("{upgrade}.{level}")
}

/// A perk may share its name with an upgrade.
fn perk_line(perk: &str) -> String {
    format!("perk.{perk}")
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

    pub fn perk_level(&self, perk: &str) -> u8 {
        self.level(&perk_line(perk))
    }

    /// What is left to buy, affordable or not.
    pub fn offers(&self, content: &Content) -> Vec<Offer> {
        let launchers = (0..content.launchers.len()).map(Item::Launcher);
        let items = launchers
            .chain((0..content.upgrades.len()).map(Item::Upgrade))
            .chain((0..content.perks.len()).map(Item::Perk));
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
    pub(super) fn on_sale(&self, content: &Content, item: Item) -> Option<(String, u32)> {
        match item {
            Item::Launcher(index) => {
                let launcher = content.launchers.get(index).filter(|launcher| !self.owns_launcher(launcher))?;
                Some((launcher.id.clone(), launcher.price))
            }
            Item::Upgrade(index) => content.upgrades.get(index).and_then(|line| self.next_level(&line.id, line)),
            Item::Perk(index) => {
                let perk = content.perks.get(index).filter(|_| self.fewest_flights.is_some())?;
                self.next_level(&perk_line(&perk.id), perk)
            }
        }
    }

    fn next_level(&self, name: &str, line: &Upgrade) -> Option<(String, u32)> {
        let owned = self.level(name);
        line.levels.get(usize::from(owned)).map(|next| (level_key(name, owned + 1), next.price))
    }
}
