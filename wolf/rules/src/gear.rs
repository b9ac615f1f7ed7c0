//! What a loadout's upgrades add up to.

use std::ops::Index;

use crate::content::{Content, Stat};
use crate::setup::{Loadout, SetupError};

/// A factor for each [`Stat`]; the stock loadout has 1 throughout.
#[derive(Clone, Copy, Debug)]
pub struct Gear([f64; Stat::COUNT]);

impl Gear {
    pub fn new(content: &Content, loadout: &Loadout) -> Result<Self, SetupError> {
        let mut factors = [1.0; Stat::COUNT];
        for (id, &level) in &loadout.upgrades {
            let upgrade = &content.upgrades[content.upgrade_index(id)?];
            if level > upgrade.top_level() {
                return Err(SetupError::BeyondShop { upgrade: id.clone(), level, top: upgrade.top_level() });
            }
            if let Some(index) = level.checked_sub(1) {
                // A mod may have several lines for one stat.
                let factor = &mut factors[upgrade.stat as usize];
                *factor = (*factor * upgrade.levels[usize::from(index)].factor).clamp(Stat::LEAST, Stat::MOST);
            }
        }
        Ok(Self(factors))
    }
}

impl Index<Stat> for Gear {
    type Output = f64;

    fn index(&self, stat: Stat) -> &f64 {
        &self.0[stat as usize]
    }
}
