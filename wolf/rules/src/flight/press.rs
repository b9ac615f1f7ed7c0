//! A press that comes a little early still counts.

use crate::units::ticks;

/// A press counts for this long, if it cannot act at once.
const BUFFER_TICKS: u32 = ticks(0.15);

/// A button's press, waiting for its chance.
#[derive(Clone, Debug, Default)]
pub struct BufferedPress {
    ticks_left: u32,
}

impl BufferedPress {
    /// Call every tick. Returns whether a press acts now.
    pub fn acts(&mut self, pressed: bool, possible: bool) -> bool {
        let waiting = if pressed { BUFFER_TICKS } else { self.ticks_left };
        let acts = waiting > 0 && possible;
        self.ticks_left = if acts { 0 } else { waiting.saturating_sub(1) };
        acts
    }
}
