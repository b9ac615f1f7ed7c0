//! Turns the uneven time between frames into whole ticks.

use crate::TICKS_PER_SECOND;

/// After a longer stall the game slows down, instead of racing to catch up.
const LONGEST_FRAME_SECONDS: f32 = 0.25;

/// The part of a tick that has passed since the last one.
///
/// ```
/// let mut ticker = shared::ticker::Ticker::default();
/// let ticks: u32 = (0..145).map(|_| ticker.advance(1.0 / 144.0, 1.0)).sum();
/// assert_eq!(ticks, 60);
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Ticker {
    owed: f32,
}

impl Ticker {
    /// How many ticks to run for a frame of this length, with the game at `speed` times real time.
    pub fn advance(&mut self, seconds: f32, speed: f32) -> u32 {
        let owed = self.owed + seconds.min(LONGEST_FRAME_SECONDS) * speed * TICKS_PER_SECOND as f32;
        self.owed = owed.fract();
        owed as u32
    }

    /// How far to draw between the tick before last and the last, from 0 to 1.
    pub fn blend(self) -> f32 {
        self.owed
    }
}
