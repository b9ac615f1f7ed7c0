//! Points, kill chains, the clock, and the result of a match.

use serde::{Deserialize, Serialize};

use super::damage::Blow;
use super::{Battle, PLAYER};
use crate::Event;
use crate::content::{Feat, Side};
use crate::maths::{mix, ticks};
use crate::tank::{Pose, TankId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Time,
    /// The score does not count.
    Destroyed,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Score {
    pub points: u32,
    pub kills: u32,
    /// What the last kill was multiplied by, while its chain lasts; otherwise 1.
    pub multiplier: u32,
    /// The kills in the running chain, and the ticks left to add to it.
    pub chain: u32,
    pub chain_ticks: u32,
    pub longest_chain: u32,
    pub shots: u32,
    /// The shots that hurt an enemy.
    pub hits: u32,
    pub hits_taken: u32,
    pub kills_from_behind: u32,
    pub barrel_kills: u32,
    pub longest_kill_metres: u32,
    pub things_broken: u32,
}

/// The line that `simulate` and `verify` print.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub seed: u64,
    /// `None` for a match that was left before its end.
    pub outcome: Option<Outcome>,
    /// 0 after a defeat.
    pub score: u32,
    pub kills: u32,
    pub ticks: u32,
    pub state_hash: String,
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
        }
    }

    pub(super) fn tick(&mut self) {
        if self.chain_ticks == 0 {
            (self.chain, self.multiplier) = (0, 1);
        }
        self.chain_ticks = self.chain_ticks.saturating_sub(1);
    }
}

impl Battle {
    pub fn score(&self) -> &Score {
        &self.score
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.map(|(outcome, _)| outcome)
    }

    /// The share of the time to add to the chain that is left.
    pub fn chain_left(&self) -> f32 {
        self.score.chain_ticks as f32 / ticks(self.content.rules.chain_seconds) as f32
    }

    /// Enemies fight harder as the multiplier climbs, so a chain is a risk, and a struggling player gets some room.
    pub(crate) fn by_heat(&self, [calm, fierce]: [f32; 2]) -> f32 {
        mix(
            calm,
            fierce,
            (self.score.multiplier - 1) as f32 / (self.content.rules.highest_multiplier - 1).max(1) as f32,
        )
    }

    pub fn double_points(&self) -> bool {
        self.ticks_left() < ticks(self.content.rules.double_points_seconds)
    }

    /// Every enemy destroyed scores, whoever did it. The feats are the player's own.
    pub(super) fn count_kill(&mut self, id: TankId, blow: &Blow, side: Side) {
        let (tank, rules) = (&self.tanks[id], &self.content.rules);
        let bonus = if self.double_points() { 2 } else { 1 };
        let score = &mut self.score;
        score.kills += 1;
        score.chain += 1;
        score.chain_ticks = ticks(rules.chain_seconds);
        score.longest_chain = score.longest_chain.max(score.chain);
        score.multiplier = score.chain.min(rules.highest_multiplier);
        let points = tank.model.crew.as_ref().map_or(0, |crew| crew.points) * score.multiplier * bonus;
        score.points = score.points.saturating_add(points);
        self.events.push(Event::Scored { position: tank.pose.position, points, multiplier: score.multiplier });
        if blow.by == PLAYER {
            score.kills_from_behind += u32::from(side == Side::Rear);
            score.barrel_kills += u32::from(blow.barrel);
            let metres = (tank.place() - self.tanks[PLAYER].place()).norm() as u32;
            score.longest_kill_metres = score.longest_kill_metres.max(metres);
        }
    }

    pub(super) fn watch_clock(&mut self) {
        if self.player().is_wreck() {
            self.end(Outcome::Destroyed);
        } else if self.ticks_left() == 0 {
            self.end(Outcome::Time);
        } else if self.ticks_left() == ticks(self.content.rules.double_points_seconds) {
            self.events.push(Event::DoublePoints);
        }
    }

    pub(super) fn end(&mut self, outcome: Outcome) {
        self.ending = Some((outcome, self.state_hash()));
        self.events.push(Event::Ended(outcome));
    }

    fn state_hash(&self) -> u64 {
        // Adding 0 turns -0 into 0: which of the two `min` and `max` return differs between processors.
        let numbers = |pose: &Pose, speed: f32| {
            [pose.position.x, pose.position.y, pose.position.z, pose.heading, pose.turret, pose.gun, speed]
                .map(|n| n + 0.0)
        };
        let tanks: Vec<_> = self.tanks.iter().map(|tank| (numbers(&tank.pose, tank.speed), tank.health)).collect();
        let shells: Vec<[f32; 3]> = self.shells.iter().map(|shell| shell.position.add_scalar(0.0).into()).collect();
        let broken: Vec<_> = self.breakables.iter().map(|thing| thing.broken.map(|broken| broken.tick)).collect();
        shared::hash::of(&(self.tick, &self.score, self.special_ammo, self.pickups.len() as u32, tanks, shells, broken))
    }

    /// The result so far. Once the match has ended it no longer changes.
    pub fn summary(&self) -> Summary {
        Summary {
            seed: self.setup.seed,
            outcome: self.outcome(),
            score: if self.outcome() == Some(Outcome::Destroyed) { 0 } else { self.score.points },
            kills: self.score.kills,
            ticks: self.tick,
            state_hash: shared::hash::hex(self.ending.map_or_else(|| self.state_hash(), |(_, hash)| hash)),
        }
    }
}
