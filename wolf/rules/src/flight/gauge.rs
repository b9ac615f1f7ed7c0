//! What an upgrade does, in the player's units.

use super::breath::NUDGE;
use super::dive::RECHARGE_SECONDS;
use super::hits::PICKUP_REACH;
use crate::content::{Content, MountSpec, Slot, Stat};
use crate::setup::{Loadout, Setup, SetupError};
use crate::stats::Stats;
use crate::units::{AIR_DAMPING, MAX_SPEED, PIXELS_PER_METRE};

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
        let gun = loadout.worn(content).ok().and_then(|worn| content.gear[worn[Slot::Gun as usize]?].gun);
        let (rounds, kick) = gun.map_or((0, 0.0), |gun| (gun.rounds, gun.forward * f64::from(gun.burst)));
        let (value, unit) = match stat {
            Stat::LaunchPower => {
                let speed = (launch_speed(content, loadout).unwrap_or_default() * factor).min(MAX_SPEED);
                ((speed / PIXELS_PER_METRE).round(), Unit::MetresPerSecond)
            }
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

/// px/s with no gunpowder. A rocket's launch lasts until it has burnt out.
fn launch_speed(content: &Content, loadout: &Loadout) -> Result<f64, SetupError> {
    let launcher = &content.launchers[content.launcher_index(&loadout.launcher)?];
    let Some(MountSpec::Rocket { seconds, thrust, .. }) = launcher.mount else { return Ok(launcher.speed) };
    let damping = AIR_DAMPING * Stats::new(content, &Setup::new(0, loadout.clone()))?[Stat::Drag];
    let kept = libm::exp(-damping * seconds);
    Ok(launcher.speed * kept + thrust * (1.0 - kept) / damping)
}
