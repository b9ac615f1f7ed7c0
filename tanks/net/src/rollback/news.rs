//! Tells each event once, however often a correction plays its tick again.

use std::mem::{Discriminant, discriminant};

use tanks_rules::Event;

use crate::round::WINDOW;

/// An event that a correction has moved by up to this many ticks is still the same one.
const DRIFT: u32 = 30;
/// An event that would be told later than this, after the game has stood still, is not told.
const STALE: u32 = 60;

#[derive(Default)]
pub struct News {
    /// With their ticks. These have been told, and still happen.
    told: Vec<(u32, Event)>,
    /// These have been told, and a correction has taken them back. They may come again.
    undone: Vec<(u32, Event)>,
    untold: Vec<(u32, Event)>,
}

impl News {
    /// The ticks after this one will be played again.
    pub fn rewind(&mut self, tick: u32) {
        self.undone.extend(self.told.extract_if(.., |(at, _)| *at > tick));
        self.untold.retain(|(at, _)| *at <= tick);
    }

    pub fn note(&mut self, tick: u32, events: &[Event]) {
        self.untold.extend(events.iter().map(|&event| (tick, event)));
    }

    /// What has been noted, less what has been told before.
    pub fn tell(&mut self, now: u32) -> Vec<Event> {
        // Those that have not changed pair off first, lest a new one take the place of one of them.
        self.pair_off(|drift, one, other| drift == 0 && one == other);
        self.pair_off(|drift, one, other| (drift <= DRIFT || happens_once(one)) && subject(one) == subject(other));
        let news = self.untold.iter().filter(|(at, _)| at + STALE >= now).map(|&(_, event)| event).collect();
        self.told.append(&mut self.untold);
        self.told.retain(|(at, _)| at + WINDOW as u32 >= now);
        self.undone.retain(|(at, _)| at + WINDOW as u32 + DRIFT >= now);
        news
    }

    fn pair_off(&mut self, same: impl Fn(u32, &Event, &Event) -> bool) {
        let repeats = self.untold.extract_if(.., |(tick, event)| {
            let drifts = self.undone.iter().map(|(at, old)| (at.abs_diff(*tick), old)).enumerate();
            let nearest =
                drifts.filter(|(_, (drift, old))| same(*drift, event, old)).min_by_key(|(_, (drift, _))| *drift);
            nearest.map(|(index, _)| index).map(|index| self.undone.swap_remove(index)).is_some()
        });
        self.told.extend(repeats);
    }
}

fn happens_once(event: &Event) -> bool {
    matches!(event, Event::Destroyed { .. } | Event::Broke { .. } | Event::Collapsed { .. })
}

/// What stays the same in an event when a correction moves it: its kind, and whom or what it is about.
fn subject(event: &Event) -> (Discriminant<Event>, usize) {
    use Event::*;
    let about = match *event {
        Fired { tank, .. }
        | Hit { tank, .. }
        | Ricochet { tank, .. }
        | Shielded { tank, .. }
        | Blocked { tank, .. }
        | Pierced { tank, .. }
        | TrackBroken { tank }
        | Ignited { tank }
        | Stunned { tank }
        | Destroyed { tank, .. }
        | Scored { tank, .. }
        | Bonus { tank, .. }
        | Graded { tank, .. }
        | Bump { tank, .. }
        | Reloaded { tank }
        | ShellSelected { tank, .. }
        | PickedUp { tank, .. }
        | DropWarning { tank, .. }
        | Landed { tank, .. }
        | SniperAiming { tank }
        | Charging { tank }
        | Danger { tank, .. }
        | Repairing { tank, .. }
        | GadgetUsed { tank, .. }
        | GadgetReady { tank }
        | Perk { tank, .. }
        | Scrapped { tank }
        | Upgraded { tank, .. }
        | Phase { tank, .. }
        | Doomed { tank }
        | Respawned { tank, .. }
        | Revived { tank, .. }
        | Killed { tank, .. }
        | FlagTaken { tank, .. }
        | FlagDropped { tank, .. }
        | FlagCaptured { tank, .. }
        | TakenOver { tank } => tank,
        Impact { by, .. } | Blast { by, .. } | Incoming { by, .. } | MineTriggered { by, .. } => by,
        Broke { index, .. } | Collapsed { index, .. } | Objective { index, .. } | Radio { index } => index,
        _ => 0,
    };
    (discriminant(event), about)
}
