//! Decides when to draw, so that a menu or a pause leaves the processor alone.

use std::time::Duration;

use crate::platform::Instant;

const MENU_FRAME: Duration = Duration::from_micros(16_667);
/// Bounds play where nothing waits for the display.
const PLAY_FRAME: Duration = Duration::from_micros(4_000);
/// A backdrop that is dear to draw slows down to this at the most.
const SLOWEST_BACKDROP_FRAME: Duration = Duration::from_millis(66);
/// An untouched backdrop is drawn for one part of the time in this many.
const BACKDROP_DUTY: u32 = 5;
const STILL_FRAME: Duration = Duration::from_millis(500);
/// How long menus stay at their full rate after a touch, for their animations to end.
const AWAKE: Duration = Duration::from_millis(1200);

/// What the screen in front is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// A round, a replay or an animation that must be smooth.
    Play,
    /// A menu with something moving behind it.
    Backdrop,
    /// Nothing moves unless the player does something.
    Still,
}

pub struct Pacer {
    started: Instant,
    cost: Duration,
    touched: Instant,
}

impl Pacer {
    pub fn new() -> Self {
        let now = Instant::now();
        Self { started: now, cost: Duration::ZERO, touched: now }
    }

    fn interval(&self, activity: Activity, focused: bool, now: Instant) -> Duration {
        match activity {
            Activity::Play => PLAY_FRAME,
            _ if now < self.touched + AWAKE => MENU_FRAME,
            Activity::Backdrop if focused => (self.cost * BACKDROP_DUTY).clamp(MENU_FRAME, SLOWEST_BACKDROP_FRAME),
            _ => STILL_FRAME,
        }
    }

    /// If it is time for a frame, the seconds since the last one; or else when to ask again.
    pub fn frame_due(&mut self, activity: Activity, focused: bool, touched: bool) -> Result<f32, Instant> {
        let now = Instant::now();
        if touched {
            self.touched = now;
        }
        let due = self.started + self.interval(activity, focused, now);
        if now < due {
            // Neither a gamepad nor a signal wakes the event loop.
            return Err(due.min(now + 2 * MENU_FRAME));
        }
        Ok((now - std::mem::replace(&mut self.started, now)).as_secs_f32())
    }

    /// Call once the frame is on the screen.
    pub fn frame_shown(&mut self) {
        self.cost = self.started.elapsed();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_untouched_menu_slows_down_and_play_does_not() {
        let pacer = Pacer { cost: Duration::from_millis(10), ..Pacer::new() };
        let later = pacer.touched + AWAKE;
        assert_eq!(pacer.interval(Activity::Still, true, pacer.touched), MENU_FRAME);
        assert_eq!(pacer.interval(Activity::Still, true, later), STILL_FRAME);
        assert_eq!(pacer.interval(Activity::Backdrop, true, later), Duration::from_millis(50));
        assert_eq!(pacer.interval(Activity::Backdrop, false, later), STILL_FRAME);
        assert_eq!(pacer.interval(Activity::Play, true, later), PLAY_FRAME);
    }
}
