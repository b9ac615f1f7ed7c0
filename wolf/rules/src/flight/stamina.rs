//! What ends a flight. The launch sets his stamina, the land and every knock wear it down, and good play wins it back.

use super::Flight;
use crate::content::Stat;
use crate::event::Event;
use crate::units::TICK;

/// That he lasts over gentle land, after a launch at full power.
const SECONDS: f64 = 22.0;
/// The share of that which the weakest launch gives him.
const WEAKEST_LAUNCH: f64 = 0.78;
/// He tires twice as fast by then, so that no play lasts for ever.
const DOUBLING_SECONDS: f64 = 200.0;
// Seconds of stamina.
pub(super) const COST_OF_A_HAZARD: f64 = 1.5;
pub(super) const COST_OF_A_SPLAT: f64 = 0.5;
pub(super) const COST_OF_A_MISSED_DIVE: f64 = 3.0;
pub(super) const STAMINA_OF_A_BOOST: f64 = 0.15;
// Shares of his stamina.
pub(super) const HEAL_OF_A_BULLSEYE: f64 = 0.03;
const HEAL_OF_A_NEW_LAND: f64 = 0.15;
// Once he is worn out, these bring him down within seconds.
pub(super) const WORN_DAMPING: f64 = 0.45;
pub(super) const WORN_GRAVITY: f64 = 2.2;
pub(super) const WORN_KICK: f64 = 0.25;

/// In seconds over gentle land.
#[derive(Clone, Debug)]
pub struct Stamina {
    left: f64,
    full: f64,
    /// The worst of the lands so far: it gets no easier when they come round again.
    harshness: f64,
}

impl Default for Stamina {
    fn default() -> Self {
        Self { left: SECONDS, full: SECONDS, harshness: 0.0 }
    }
}

impl Flight {
    /// From 1 down to 0, when he is worn out.
    pub fn stamina(&self) -> f64 {
        self.stamina.left / self.stamina.full
    }

    /// How long the stamina bar is, against that of the best launch that he could have had. It follows the power
    /// while he aims.
    pub fn stamina_limit(&self) -> f64 {
        self.stamina_of(self.aim.power) / self.stamina_of(1.0)
    }

    /// He cannot steer or dive, boosts hardly move him, and he drops. Only healing brings him round.
    pub fn is_worn_out(&self) -> bool {
        self.stamina.left == 0.0
    }

    fn stamina_of(&self, power: f64) -> f64 {
        let launch = WEAKEST_LAUNCH + (1.0 - WEAKEST_LAUNCH) * power * self.stats[Stat::LaunchPower];
        SECONDS * launch * self.stats[Stat::Stamina]
    }

    pub(super) fn fill_stamina(&mut self) {
        let full = self.stamina_of(self.aim.power);
        (self.stamina.left, self.stamina.full) = (full, full);
        self.stamina.harshness = self.content.biomes[self.biome].harshness;
    }

    /// One tick's wear.
    pub(super) fn tire(&mut self) {
        let age = 1.0 + f64::from(self.flight_ticks) * TICK / DOUBLING_SECONDS;
        // Half of the wear is beyond the reach of any boots.
        let toughness = (1.0 + self.stats[Stat::Harm]) / 2.0;
        self.spend_stamina(self.stamina.harshness * age * toughness * TICK);
    }

    /// A negative amount gives some back.
    pub(super) fn spend_stamina(&mut self, seconds: f64) {
        if self.is_worn_out() || (self.is_frenzied() && seconds > 0.0) || self.setup.bare {
            return;
        }
        self.stamina.left = (self.stamina.left - seconds).clamp(0.0, self.stamina.full);
        if self.is_worn_out() {
            self.events.push(Event::WornOut);
            self.end_chain();
        }
    }

    pub(super) fn heal(&mut self, share: f64) {
        let before = self.stamina();
        self.stamina.left = (self.stamina.left + self.stamina.full * share).min(self.stamina.full);
        let share = self.stamina() - before;
        self.events.extend((share > 0.0).then_some(Event::Healed { share }));
    }

    /// On entering a land. One that is harsher than any so far gives him a second wind.
    pub(super) fn take_second_wind(&mut self) {
        let harshness = self.content.biomes[self.biome].harshness;
        if harshness > self.stamina.harshness {
            self.stamina.harshness = harshness;
            self.heal(HEAL_OF_A_NEW_LAND);
        }
    }
}
