//! What an upgrade does, in the player's units.

use super::breath::NUDGE;
use super::dive::RECHARGE_SECONDS;
use super::hits::PICKUP_REACH;
use crate::content::{Content, Slot, Stat};
use crate::setup::Loadout;
use crate::units::{AIR_DAMPING, PIXELS_PER_METRE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Of the launch, or of a shot's kick.
    MetresPerSecond,
    /// Of his speed, after ten seconds in the air.
    PercentKept,
    /// That he can steer aside in a second, or from which he collects pickups.
    Metres,
    Rounds,
    DivesAMinute,
    /// Of the stock figure.
    Percent,
}

/// More is always better. Show one decimal where it has one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub value: f64,
    pub unit: Unit,
}

impl Reading {
    /// What a stat at this factor comes to, with the loadout's launcher and gun.
    pub fn of(content: &Content, loadout: &Loadout, stat: Stat, factor: f64) -> Self {
        let launch = content.launcher_index(&loadout.launcher).map_or(0.0, |index| content.launchers[index].speed);
        let gun = loadout.worn(content).ok().and_then(|worn| content.gear[worn[Slot::Gun as usize]?].gun);
        let (rounds, kick) = gun.map_or((0, 0.0), |gun| (gun.rounds, gun.forward * f64::from(gun.burst)));
        let (value, unit) = match stat {
            Stat::LaunchPower => ((launch * factor / PIXELS_PER_METRE).round(), Unit::MetresPerSecond),
            Stat::Kick => (kick * factor / PIXELS_PER_METRE, Unit::MetresPerSecond),
            Stat::Drag => ((100.0 * libm::exp(-10.0 * AIR_DAMPING * factor)).round(), Unit::PercentKept),
            Stat::Steering => (NUDGE * factor / 2.0 / PIXELS_PER_METRE, Unit::Metres),
            Stat::Reach => (PICKUP_REACH * factor / PIXELS_PER_METRE, Unit::Metres),
            Stat::Ammo => ((f64::from(rounds) * factor).round(), Unit::Rounds),
            Stat::Dive => (60.0 / RECHARGE_SECONDS * factor, Unit::DivesAMinute),
            // Read as toughness and lightness.
            Stat::Harm | Stat::Gravity => ((100.0 / factor).round(), Unit::Percent),
            _ => ((100.0 * factor).round(), Unit::Percent),
        };
        Self { value: (value * 10.0).round() / 10.0, unit }
    }
}
