//! `shells/NAME.toml`.

use serde::{Deserialize, Serialize};

use super::Checker;
use crate::state::State;

/// No tank fires twice within this many seconds.
pub(super) const QUICKEST_RELOAD: f32 = 1.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShellKind {
    #[serde(skip_deserializing)]
    pub id: String,
    #[serde(skip_serializing)]
    pub style: ShellStyle,
    pub radius: f32,
    pub speed: f32,
    pub gravity: f32,
    /// Only a shell with no gravity has one.
    pub lifetime_seconds: Option<f32>,
    pub reload_seconds: f32,
    pub ricochets: bool,
    /// Goes through the first tank that it hits, and on to a second.
    #[serde(default)]
    pub pierces: bool,
    pub salvo: Option<Salvo>,
    /// A lobbed shot may instead send a shell to each of these spots: metres left of its mark, and beyond it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pattern: Vec<[f32; 2]>,
    pub warhead: Warhead,
}

/// One shot that sends several shells, in a fan.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Salvo {
    pub shells: u8,
    /// Between neighbours.
    pub degrees: f32,
}

/// Which tracer and sound a shell has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ShellStyle {
    Standard,
    Sabot,
    Explosive,
    Autocannon,
    Rocket,
    Bunker,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Warhead {
    pub damage: f32,
    /// The share of armour that it ignores.
    pub piercing: f32,
    /// Every tank this near is hurt; at 0, only the one that is hit.
    pub blast_radius: f32,
    /// How long it leaves a crew unable to drive or fire. No player is stunned.
    #[serde(default)]
    pub stun_seconds: f32,
}

impl State for ShellKind {
    fn write(&self, out: &mut Vec<u8>) {
        self.id.write(out);
    }
}

impl ShellKind {
    pub(super) fn check(&self, checker: &mut Checker) {
        checker.within("radius", self.radius, 0.05..=0.5);
        checker.within("speed", self.speed, 20.0..=200.0);
        checker.within("reload_seconds", self.reload_seconds, QUICKEST_RELOAD..=20.0);
        if let Some(lifetime) = self.lifetime_seconds {
            checker.within("lifetime_seconds", lifetime, 0.2..=10.0);
            checker.require(
                self.gravity == 0.0,
                "gravity",
                "a shell with `lifetime_seconds` flies straight: `gravity` must be 0",
            );
        } else if self.gravity == 0.0 {
            checker.require(false, "gravity", "a shell with no gravity never lands, so it needs `lifetime_seconds`");
        } else {
            checker.within("gravity", self.gravity, 5.0..=50.0);
        }
        if let Some(salvo) = self.salvo {
            checker.within("salvo.shells", salvo.shells, 1..=24);
            checker.within("salvo.degrees", salvo.degrees, 1.0..=30.0);
        }
        checker.require(self.pattern.len() <= 24, "pattern", "a pattern has at most 24 spots");
        for (index, spot) in self.pattern.iter().take(24).enumerate() {
            spot.iter().for_each(|&metres| checker.within(format!("pattern.{index}"), metres, -40.0..=40.0));
        }
        let is_lobbed = self.pattern.is_empty() || (self.gravity > 0.0 && self.salvo.is_none());
        checker.require(is_lobbed, "pattern", "a shell with a `pattern` needs gravity, and has no [salvo]");
        self.warhead.check(checker, "warhead");
    }
}

impl Warhead {
    pub(super) fn check(&self, checker: &mut Checker, table: &str) {
        checker.within(format!("{table}.damage"), self.damage, 1.0..=1000.0);
        checker.within(format!("{table}.piercing"), self.piercing, 0.0..=1.0);
        checker.within(format!("{table}.blast_radius"), self.blast_radius, 0.0..=20.0);
        checker.within(format!("{table}.stun_seconds"), self.stun_seconds, 0.0..=5.0);
    }
}
