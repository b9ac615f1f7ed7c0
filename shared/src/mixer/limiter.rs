//! Turns the mix down just before it would clip. It looks one block ahead, so the gain never jumps.

use super::engine::{BLOCK_FRAMES, Block, SILENCE};

/// -1 dB, which leaves room for the card's resampling.
const CEILING: f32 = 0.89;
/// The most that the gain grows in one block: about 15 dB a second.
const RECOVERY: f32 = 1.0025;

pub struct Limiter {
    waiting: Block,
    /// The most gain that `waiting` can take.
    headroom: f32,
    gain: f32,
}

impl Default for Limiter {
    fn default() -> Self {
        Self { waiting: SILENCE, headroom: 1.0, gain: 1.0 }
    }
}

impl Limiter {
    /// Takes a block, and gives the one before it.
    pub fn pass(&mut self, next: Block) -> Block {
        let peak = next.as_flattened().iter().fold(CEILING, |peak, sample| peak.max(sample.abs()));
        let next_headroom = CEILING / peak;
        let end_gain = (self.gain * RECOVERY).min(self.headroom).min(next_headroom);
        let mut block = std::mem::replace(&mut self.waiting, next);
        for (index, frame) in block.iter_mut().enumerate() {
            let gain = self.gain + (end_gain - self.gain) * index as f32 / BLOCK_FRAMES as f32;
            *frame = frame.map(|sample| sample * gain);
        }
        (self.gain, self.headroom) = (end_gain, next_headroom);
        block
    }
}
