//! Holds the mouse during play and measures how far it moves.
//!
//! Where the cursor can be locked, raw motion is used. X11 can only confine it, and then reports raw motion twice (or,
//! in a virtual machine, as positions), so there the cursor itself is followed and put back in the middle now and then.

use tanks_rules::Vec2;
use winit::dpi::PhysicalPosition;
use winit::window::{CursorGrabMode, Window};

/// Raw motion longer than this is a position, from a tablet or a virtual machine.
const LONGEST_MOTION: f32 = 1000.0;
/// A cursor that keeps turning up this near where it was before being moved is ignoring the moves.
const UNMOVED: f32 = 24.0;
/// A quick sweep can do that by chance, this many times running.
const CHANCE_RETURNS: u8 = 2;

#[derive(Default)]
pub struct Mouse {
    grab: Option<CursorGrabMode>,
    trail: Trail,
    /// In pixels, with y down.
    motion: Vec2,
}

impl Mouse {
    /// Call in each frame: a grab can fail, as it does just after Alt-Tab, and is then tried again.
    pub fn hold(&mut self, window: &Window, [width, height]: [u32; 2], wanted: bool) {
        let middle = Vec2::new((width / 2) as f32, (height / 2) as f32);
        let centre = || window.set_cursor_position(PhysicalPosition::new(middle.x, middle.y)).is_ok();
        if !wanted {
            return self.release(window);
        }
        if self.grab.is_none() {
            // There a lock holds the cursor where it is, even over another program. On macOS a later move undoes it.
            if cfg!(any(windows, target_os = "macos")) {
                centre();
            }
            let modes = [CursorGrabMode::Locked, CursorGrabMode::Confined];
            self.set_grab(window, modes.into_iter().find(|&mode| window.set_cursor_grab(mode).is_ok()));
        }
        if self.grab == Some(CursorGrabMode::Confined) && self.trail.has_strayed(middle) && centre() {
            self.trail.sent_to = Some(middle);
        }
    }

    pub fn release(&mut self, window: &Window) {
        if self.grab.is_some() {
            let _ = window.set_cursor_grab(CursorGrabMode::None);
            shared::platform::free_cursor();
            self.set_grab(window, None);
        }
    }

    fn set_grab(&mut self, window: &Window, grab: Option<CursorGrabMode>) {
        window.set_cursor_visible(grab.is_none());
        *self = Self { grab, trail: Trail { last: self.trail.last, ..Trail::default() }, motion: Vec2::zeros() };
    }

    pub fn raw_motion(&mut self, motion: Vec2) {
        if self.grab == Some(CursorGrabMode::Locked) && motion.norm() < LONGEST_MOTION {
            self.motion += motion;
        }
    }

    pub fn cursor_moved(&mut self, to: Vec2) {
        let step = self.trail.follow(to);
        if self.grab == Some(CursorGrabMode::Confined) {
            self.motion += step;
        }
    }

    pub fn take_motion(&mut self) -> Vec2 {
        std::mem::take(&mut self.motion)
    }
}

/// Tells the player's moves of the cursor from the game's.
#[derive(Default)]
struct Trail {
    last: Option<Vec2>,
    /// Where the game has sent the cursor, until it arrives.
    sent_to: Option<Vec2>,
    /// Where it was before it arrived.
    sent_from: Option<Vec2>,
    /// How many times running it has come straight back.
    returns: u8,
}

impl Trail {
    fn has_strayed(&self, middle: Vec2) -> bool {
        self.last.is_none_or(|last| (last - middle).norm() > middle.min() / 4.0)
    }

    fn follow(&mut self, to: Vec2) -> Vec2 {
        let last = self.last.replace(to);
        if self.sent_to.take_if(|target| *target == to).is_some() {
            self.sent_from = last;
            return Vec2::zeros();
        }
        let sent_from = self.sent_from.take();
        if let Some(from) = sent_from {
            self.returns = if to != from && (to - from).norm() < UNMOVED { self.returns.saturating_add(1) } else { 0 };
        }
        sent_from.filter(|_| self.returns > CHANCE_RETURNS).or(last).map_or_else(Vec2::zeros, |from| to - from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The motion along x for each of these places, when the cursor starts at 900 and is sent to 640 before each.
    fn motions(places: &[f32]) -> Vec<f32> {
        let (mut trail, middle) = (Trail { last: Some(Vec2::x() * 900.0), ..Trail::default() }, Vec2::x() * 640.0);
        let step = |&x: &f32| {
            trail.sent_to = Some(middle);
            (trail.follow(middle) + trail.follow(Vec2::x() * x)).x
        };
        places.iter().map(step).collect()
    }

    #[test]
    fn putting_the_cursor_back_is_not_motion() {
        assert_eq!(motions(&[643.0, 901.0, 901.0, 901.0, 901.0]), [3.0, 261.0, 261.0, 261.0, 261.0]);
    }

    #[test]
    fn a_pointer_that_cannot_be_moved_still_aims() {
        assert_eq!(motions(&[904.0, 910.0, 915.0, 912.0])[2..], [5.0, -3.0]);
    }
}
