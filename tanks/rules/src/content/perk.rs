//! What an upgrade or a player's tank can do beyond the plain rules. Amounts add up, so perks combine freely.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Checker, ShellKind};
use crate::state::{State, state};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Perk {
    /// The share more damage that its shells do. The perks that hurt go by its shell, so they gain too.
    Damage,
    /// The share faster that its shells fly.
    Velocity,
    /// Metres added to its shells' blast.
    Burst,
    /// The share more of armour that its shells ignore. They also go through to a second tank.
    Pierce,
    /// Seconds for which its shells stun.
    Stun,
    /// How often a shell that hurts nothing bounces on toward a foe.
    Bank,
    /// Pairs of lighter shells that fly beside each shot.
    Fan,
    /// Bomblets that a shell leaves where it ends.
    Cluster,
    /// Degrees a second that its shells turn toward a foe ahead of them.
    Seek,
    /// Seconds for which whatever it hurts burns.
    Burn,
    /// How many more foes lightning leaps to from a direct hit.
    Chain,
    /// Rockets called down for each direct hit.
    Strike,
    /// The radius of the blast of a foe that it destroys.
    CookOff,
    /// The share more damage that it does to sides and rears.
    Backstab,
    /// The damage that it takes is divided by one more than this.
    Armour,
    /// The share faster that it drives.
    Speed,
    /// Hits a minute that it shrugs off.
    Deflector,
    /// The share of its health that a kill gives back.
    Salvage,
    /// Pickups within so many metres come to it.
    Magnet,
    /// The radius of the stunning blast that answers a hit.
    Reactive,
    /// It rams without a dash, for this share of a dash's damage, and drives through small buildings.
    Plough,
    /// The share faster that its gadget recharges.
    Recharge,
    /// Mines a minute that it drops as it drives.
    Mines,
    /// Bolts a minute that strike the nearest foe.
    Coil,
    /// Seconds of extra speed for a kill.
    Rush,
    /// Shells of each special kind for a kill.
    Loot,
    /// How often it comes back from a fatal hit.
    SecondWind,
    /// The share more points that it scores.
    Bounty,
    /// The share of its health that it gets back, once.
    Repair,
    /// At 1, its own shells and blasts spare it.
    Blastproof,
}
state!(enum Perk);

impl Perk {
    /// As a file spells it.
    fn key(self) -> String {
        let name = format!("{self:?}");
        let breaks = |(index, letter): (usize, char)| {
            (index > 0 && letter.is_uppercase()).then_some('_').into_iter().chain([letter])
        };
        name.char_indices().flat_map(breaks).collect::<String>().to_lowercase()
    }

    /// The bounds of one file's amount, and of the sum.
    fn range(self) -> RangeInclusive<f32> {
        use Perk::*;
        match self {
            Armour => -0.5..=4.0,
            Pierce | Strike | Speed | Salvage | Repair | Blastproof => 0.0..=1.0,
            Damage | Velocity | Stun | Fan | Backstab | Plough | Recharge | SecondWind | Bounty => 0.0..=4.0,
            Burst | Bank | Cluster | Burn | Chain | Rush | Loot => 0.0..=12.0,
            CookOff | Reactive | Deflector => 0.0..=20.0,
            Magnet | Mines | Coil => 0.0..=60.0,
            Seek => 0.0..=360.0,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Perks(BTreeMap<Perk, f32>);

impl State for Perks {
    fn write(&self, out: &mut Vec<u8>) {
        self.iter().collect::<Vec<_>>().write(out);
    }
}

impl Perks {
    /// 0 for one that is not there.
    #[inline]
    pub fn get(&self, perk: Perk) -> f32 {
        self.0.get(&perk).copied().unwrap_or(0.0)
    }

    #[inline]
    pub fn has(&self, perk: Perk) -> bool {
        self.get(perk) > 0.0
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Perk, f32)> {
        self.0.iter().map(|(&perk, &amount)| (perk, amount))
    }

    pub(crate) fn add(&mut self, perk: Perk, amount: f32) {
        self.0.insert(perk, (self.get(perk) + amount).clamp(*perk.range().start(), *perk.range().end()));
    }

    /// A kind of shell, as a tank with these perks fires it.
    pub(crate) fn refit(&self, plain: &ShellKind) -> ShellKind {
        let mut shell = plain.clone();
        shell.speed *= 1.0 + self.get(Perk::Velocity);
        shell.radius = (shell.radius * (1.0 + self.get(Perk::Damage))).min(0.5);
        shell.pierces |= self.has(Perk::Pierce);
        shell.ricochets &= !self.has(Perk::Pierce);
        let warhead = &mut shell.warhead;
        warhead.damage *= 1.0 + self.get(Perk::Damage);
        warhead.blast_radius += self.get(Perk::Burst);
        warhead.piercing = (warhead.piercing + self.get(Perk::Pierce)).min(1.0);
        warhead.stun_seconds += self.get(Perk::Stun);
        shell
    }

    pub(super) fn check(&self, checker: &mut Checker, table: &str) {
        for (perk, amount) in self.iter() {
            checker.within(format!("{table}.{}", perk.key()), amount, perk.range());
        }
    }
}
