//! Steering: a nudge, paid for in breath.

use super::{Flight, WolfState};
use crate::content::Stat;
use crate::event::Event;
use crate::input::Input;
use crate::units::{TICK, direction, heading, radians};

/// px/s² across his path. It is the same at any speed, so he can always reach as far aside in a second.
pub(super) const NUDGE: f64 = 2300.0;
/// A second, when he is slow.
const FASTEST_TURN: f64 = radians(70.0);
/// Of the hardest turn, on a full breath.
const BREATH_SECONDS: f64 = 1.5;
/// The least that holding the button costs, as a share of the hardest turn.
const LEAST_EFFORT: f64 = 0.45;
/// px/s² that the hardest turn takes from his speed. A gentler one takes far less.
const TURN_DRAG: f64 = 220.0;
/// Breath a second while the button is up.
const RECOVERY: f64 = 0.12;
pub(super) const BREATH_OF_A_BOOST: f64 = 0.55;
pub(super) const BREATH_OF_A_BOUNCE: f64 = 0.25;

/// From 0 to 1.
#[derive(Clone, Debug)]
pub struct Breath(f64);

impl Default for Breath {
    fn default() -> Self {
        Self(1.0)
    }
}

impl Flight {
    /// From 1 down to 0, when he cannot steer.
    pub fn breath(&self) -> f64 {
        self.breath.0
    }

    /// How hard steering can push him across his path, in px/s².
    pub fn nudge(&self) -> f64 {
        NUDGE * self.stats[Stat::Steering]
    }

    /// How long a full breath lasts in the hardest turn.
    pub fn breath_seconds(&self) -> f64 {
        BREATH_SECONDS * self.stats[Stat::Breath]
    }

    pub(super) fn add_breath(&mut self, share: f64) {
        let had_some = self.breath.0 > 0.0;
        self.breath.0 = (self.breath.0 + share).clamp(0.0, 1.0);
        self.events.extend((had_some && self.breath.0 == 0.0).then_some(Event::OutOfBreath));
    }

    pub(super) fn steer(&mut self, input: Input) {
        if !input.hold || self.is_frenzied() {
            self.add_breath(if self.is_frenzied() { 1.0 } else { RECOVERY * TICK });
        }
        let able = self.wolf.state == WolfState::Airborne && self.wolf.paralysis == 0 && !self.is_worn_out();
        self.wolf.steering = input.hold && able && self.breath.0 > 0.0;
        if !self.wolf.steering {
            return;
        }
        self.head.steered_at = Some(self.flight_ticks);
        let (speed, now) = (self.wolf.velocity.norm(), heading(self.wolf.velocity));
        let most = (self.nudge() / speed).min(FASTEST_TURN) * TICK;
        // A cursor behind him means up or down: nobody wants to fly back.
        let turn = (radians(input.aim_degrees().clamp(-90.0, 90.0)) - now).clamp(-most, most);
        let effort = turn.abs() / most;
        self.wolf.velocity = direction(now + turn) * (speed - TURN_DRAG * effort * effort * TICK).max(0.0);
        self.add_breath(-effort.max(LEAST_EFFORT) * TICK / self.breath_seconds());
    }
}
