//! The houses' lasting damage, and telling the tale again.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Banked, Item, Progress, ShopError, merge_maps};
use crate::content::{Content, Damage, House};
use crate::flight::Summary;

/// One telling. Beginning the next is the only thing that takes anything back, so in a merge the later one wins.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tale {
    /// From 0.
    number: u32,
    /// The flights of a lifetime before it.
    began_at: u64,
    damage: BTreeMap<String, Damage>,
}

impl Tale {
    pub fn merge(&mut self, other: Self) {
        if other.number > self.number {
            *self = other;
        } else if other.number == self.number {
            self.began_at = self.began_at.min(other.began_at);
            merge_maps(&mut self.damage, other.damage, |ours, theirs| *ours = theirs.max(*ours));
        }
    }
}

impl Progress {
    /// Which telling this is, from 1.
    pub fn telling(&self) -> u32 {
        self.tale.number.saturating_add(1)
    }

    pub fn flights_this_telling(&self) -> u64 {
        self.flights().saturating_sub(self.tale.began_at)
    }

    /// In this telling.
    pub fn damage(&self, house: &House) -> Damage {
        if self.tale.number == 0 && self.houses.contains(&house.id) {
            return Damage::FALLEN;
        }
        self.tale.damage.get(&house.id).copied().unwrap_or_default()
    }

    /// Whether a house that ends a tale has ever been broken.
    pub fn has_won(&self, content: &Content) -> bool {
        content.houses.iter().any(|house| house.ending && self.houses.contains(&house.id))
    }

    /// Whether this telling has reached the Moon.
    pub fn can_begin_again(&self, content: &Content) -> bool {
        content.houses.iter().any(|house| house.moon && self.damage(house).has_fallen())
    }

    /// The highest level that counts. In a retelling he keeps every upgrade, and each house that falls lets him use
    /// more of them; otherwise the fewest flights would always be one or two.
    pub fn level_cap(&self, content: &Content) -> Option<u8> {
        let standing = content.houses.iter().filter(|house| !self.damage(house).has_fallen());
        standing.filter_map(|house| house.retold_level).min().filter(|_| self.tale.number > 0)
    }

    /// Rebuilds the houses, and gives the next level of a perk for nothing. One who has them all may name none.
    pub fn begin_again(&mut self, content: &Content, perk: Option<usize>) -> Result<(), ShopError> {
        if !self.can_begin_again(content) {
            return Err(ShopError::NotYet);
        }
        if let Some(perk) = perk {
            let (key, _) = self.on_sale(content, Item::Perk(perk)).ok_or(ShopError::SoldOut)?;
            self.purchases.insert(key, 0);
        }
        let damage = content.houses.iter().map(|house| (house.id.clone(), Damage::REBUILT)).collect();
        self.tale = Tale { number: self.telling(), began_at: self.flights(), damage };
        Ok(())
    }

    /// Call before the flight itself is counted.
    pub(super) fn bank_houses(&mut self, content: &Content, summary: &Summary, banked: &mut Banked) {
        for (index, house) in content.houses[..summary.houses_broken].iter().enumerate() {
            if !self.damage(house).has_fallen() {
                self.tale.damage.insert(house.id.clone(), Damage::FALLEN);
                banked.fallen.push(index);
                banked.moon |= house.moon;
            }
            banked.ending |= self.houses.insert(house.id.clone()) && house.ending;
        }
        if banked.moon {
            let flights = self.flights_this_telling().saturating_add(1);
            self.fewest_flights = Some(self.fewest_flights.map_or(flights, |fewest| fewest.min(flights)));
        }
        if let Some(((index, _), damage)) = summary.stopped_by.zip(summary.cracked) {
            let house = &content.houses[index];
            self.tale.damage.insert(house.id.clone(), damage.max(self.damage(house)));
            banked.cracked = Some(index);
        }
    }
}
