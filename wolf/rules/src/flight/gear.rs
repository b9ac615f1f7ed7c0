//! The tricks that his gear plays by itself.

use super::{Flight, WolfState};
use crate::content::{Cue, Gear, Slot};
use crate::event::Event;
use crate::units::ticks;

/// Seconds before he would land at which a trick saves him.
const LANDING_ALARM: f64 = 0.06;
/// px/s. A gentler landing is not worth it.
const LEAST_FALL: f64 = 400.0;

/// By [`Slot`].
#[derive(Clone, Debug)]
pub struct Worn {
    items: [Option<usize>; 3],
    recharge_ticks: [u32; 3],
}

impl Worn {
    pub fn new(items: [Option<usize>; 3]) -> Self {
        Self { items, recharge_ticks: [0; 3] }
    }

    pub fn item(&self, slot: Slot) -> Option<usize> {
        self.items[slot as usize]
    }
}

impl Flight {
    pub fn gear(&self, slot: Slot) -> Option<&Gear> {
        self.worn.item(slot).map(|item| &self.content.gear[item])
    }

    /// From 0 to 1, when the trick of the item in this slot is ready. None if it has none that needs recharging.
    pub fn trick_charge(&self, slot: Slot) -> Option<f64> {
        let length = Some(ticks(self.gear(slot)?.trick.as_ref()?.recharge)).filter(|&length| length > 0)?;
        Some(1.0 - f64::from(self.worn.recharge_ticks[slot as usize]) / f64::from(length))
    }

    pub(super) fn work_gear(&mut self) {
        self.worn.recharge_ticks = self.worn.recharge_ticks.map(|left| left.saturating_sub(1));
        let fall = -self.wolf.velocity.y;
        let falling = self.wolf.state == WolfState::Airborne && fall > LEAST_FALL;
        if falling && self.ready_trick(Cue::Landing).is_some() && self.altitude() < fall * LANDING_ALARM {
            self.play_trick(Cue::Landing, 1.0);
        }
    }

    pub(super) fn ready_trick(&self, cue: Cue) -> Option<Slot> {
        let answers = |slot| self.gear(slot).and_then(|item| item.trick.as_ref()).is_some_and(|trick| trick.on == cue);
        let mut slots = Slot::ALL.into_iter().filter(|_| !self.is_worn_out());
        slots.find(|&slot| self.worn.recharge_ticks[slot as usize] == 0 && answers(slot))
    }

    /// Says whether any item had one ready.
    pub(super) fn play_trick(&mut self, cue: Cue, strength: f64) -> bool {
        let Some(slot) = self.ready_trick(cue) else { return false };
        let content = self.content.clone();
        if let Some(trick) = self.worn.item(slot).and_then(|item| content.gear[item].trick.as_ref()) {
            self.worn.recharge_ticks[slot as usize] = ticks(trick.recharge);
            self.events.push(Event::Trick { slot });
            self.apply(&trick.effects, strength);
        }
        true
    }
}
