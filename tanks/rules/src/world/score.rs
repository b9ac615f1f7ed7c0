//! What a tank has done. The world keeps the counts, and a mode awards the kills and the points.

use crate::content::Feat;
use crate::state::state;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub points: u32,
    pub kills: u32,
    /// What the last kill was multiplied by, while its chain lasts; otherwise 1.
    pub multiplier: u32,
    /// The kills in the running chain, and the ticks left to add to it.
    pub chain: u32,
    pub chain_ticks: u32,
    pub(crate) last_kill_tick: Option<u32>,
    pub longest_chain: u32,
    pub shots: u32,
    /// The shots that hurt a foe.
    pub hits: u32,
    pub hits_taken: u32,
    pub deaths: u32,
    pub kills_from_behind: u32,
    pub barrel_kills: u32,
    pub longest_kill_metres: u32,
    pub things_broken: u32,
    pub double_kills: u32,
    pub commander_kills: u32,
    pub supplies: u32,
    /// Those that it brought down.
    pub buildings: u32,
}
state!(Score {
    points,
    kills,
    multiplier,
    chain,
    chain_ticks,
    last_kill_tick,
    longest_chain,
    shots,
    hits,
    hits_taken,
    deaths,
    kills_from_behind,
    barrel_kills,
    longest_kill_metres,
    things_broken,
    double_kills,
    commander_kills,
    supplies,
    buildings,
});

/// Extra points, with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bonus {
    Flank,
    Rear,
    Long,
    Barrel,
    Double,
    Ram,
    Supply,
}

impl Score {
    pub fn accuracy_percent(&self) -> u32 {
        (100 * self.hits).checked_div(self.shots).unwrap_or(0)
    }

    pub(crate) fn count(&self, feat: Feat) -> u32 {
        match feat {
            Feat::Points => self.points,
            Feat::Kills => self.kills,
            Feat::Chain => self.longest_chain,
            Feat::AccuracyPercent => self.accuracy_percent(),
            Feat::HitsTaken => self.hits_taken,
            Feat::KillsFromBehind => self.kills_from_behind,
            Feat::BarrelKills => self.barrel_kills,
            Feat::LongestKillMetres => self.longest_kill_metres,
            Feat::ThingsBroken => self.things_broken,
            Feat::DoubleKills => self.double_kills,
            Feat::CommanderKills => self.commander_kills,
            Feat::Supplies => self.supplies,
            Feat::Buildings => self.buildings,
        }
    }
}
