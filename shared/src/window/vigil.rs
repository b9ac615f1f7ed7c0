//! Keeps the screen on for a player whom the desktop does not notice: one who holds a pad, or watches a replay.

use winit::window::Window;

use super::Activity;
use crate::input::{Device, Input};
use crate::platform::host::system::ScreenLock;

/// A player who has touched nothing for this long has left.
const PATIENCE_SECONDS: f32 = 300.0;

#[derive(Default)]
pub struct Vigil {
    untouched_seconds: f32,
    wanted: bool,
    lock: Option<ScreenLock>,
}

impl Vigil {
    /// Takes in a frame, and says whether the screen should stay on.
    pub fn watch(&mut self, input: &Input, activity: Activity, seconds: f32) -> bool {
        self.untouched_seconds = if input.touched() { 0.0 } else { self.untouched_seconds + seconds };
        let is_unnoticed = activity == Activity::Play || input.device() == Device::Gamepad;
        input.focused() && is_unnoticed && self.untouched_seconds < PATIENCE_SECONDS
    }

    pub fn keep_screen_on(&mut self, window: &Window, wanted: bool) {
        if std::mem::replace(&mut self.wanted, wanted) != wanted {
            self.lock = wanted.then(|| ScreenLock::take(window)).flatten();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Button, PadButton};

    #[test]
    fn the_screen_stays_on_for_a_pad_until_its_player_has_left() {
        let (mut vigil, mut input) = (Vigil::default(), Input::default());
        assert!(!vigil.watch(&input, Activity::Backdrop, 1.0));
        input.tap(Button::Pad(PadButton::South));
        assert!(vigil.watch(&input, Activity::Still, 1.0));
        input.end_frame();
        assert!(vigil.watch(&input, Activity::Still, PATIENCE_SECONDS - 1.0));
        assert!(!vigil.watch(&input, Activity::Play, 2.0));
    }
}
