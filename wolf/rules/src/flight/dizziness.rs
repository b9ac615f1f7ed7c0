//! Diving and nothing else makes him dizzy. Any other move that is well made clears his head a little.

use super::Flight;
use crate::event::Event;
use crate::units::ticks;

/// A boost counts as steered for if he steered so recently.
const STEERED_TICKS: u32 = ticks(0.8);

#[derive(Clone, Debug, Default)]
pub struct Head {
    /// Bullseyes that no other move has made up for.
    spins: u32,
    /// The tick of the flight at which he last steered.
    pub steered_at: Option<u32>,
}

impl Flight {
    /// Whether his next bullseye would cost stamina, and earn nothing but the boost's own kick.
    pub fn is_dizzy(&self) -> bool {
        self.content.world.dizziness.is_some_and(|dizziness| self.head.spins >= dizziness.after)
    }

    /// For a bullseye. Says whether he was dizzy already, and has paid for it.
    pub(super) fn spin_head(&mut self) -> bool {
        let (Some(dizziness), dizzy) = (self.content.world.dizziness, self.is_dizzy()) else { return false };
        if dizzy {
            self.spend_stamina(dizziness.cost);
            self.events.push(Event::Dizzy);
        } else {
            self.head.spins += 1;
        }
        dizzy
    }

    pub(super) fn clear_head(&mut self) {
        self.head.spins = self.head.spins.saturating_sub(1);
    }

    pub(super) fn has_just_steered(&self) -> bool {
        self.head.steered_at.is_some_and(|tick| self.flight_ticks - tick <= STEERED_TICKS)
    }
}
