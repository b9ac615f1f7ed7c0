//! Adds up the voices and the music, a block at a time.

use std::num::NonZero;
use std::time::Duration;

use super::bank::Clip;
use super::limiter::Limiter;
use super::music::Music;
use super::{MAX_VOICES, SAMPLE_RATE, SharedEngine, Voicing};

/// A new sound waits for the next block, and the limiter then holds it for another.
pub const BLOCK_FRAMES: usize = 64;
pub type Block = [[f32; 2]; BLOCK_FRAMES];
pub const SILENCE: Block = [[0.0; 2]; BLOCK_FRAMES];

/// The part of the way to its new level that a loop goes in one block.
const LOOP_EASING: f32 = 0.0315;
const INAUDIBLE: f32 = 1e-4;
/// Positions in a clip are fixed-point numbers with this many bits of fraction.
const FRACTION_BITS: u32 = 16;
const ONE: u64 = 1 << FRACTION_BITS;

struct Voice {
    clip: Clip,
    position: u64,
    voicing: Voicing,
}

impl Voice {
    /// Ramps from `self.voicing` to `next` over the block, and says whether any of the clip is left.
    fn add_to(&mut self, block: &mut Block, next: Voicing, volume: f32, looped: bool) -> bool {
        let gains = |Voicing { volume: own, pan, .. }| {
            [1.0 - pan, 1.0 + pan].map(|side: f32| side.clamp(0.0, 1.0).sqrt() * own * volume / f32::from(i16::MAX))
        };
        let (mut gain, end_gain) = (gains(self.voicing), gains(next));
        let ramp = [0, 1].map(|side| (end_gain[side] - gain[side]) / BLOCK_FRAMES as f32);
        let step = (next.pitch * ONE as f32) as u64;
        let length = self.clip.len() as u64 * ONE;
        self.voicing = next;
        for frame in block {
            if self.position >= length {
                if !looped {
                    return false;
                }
                self.position %= length;
            }
            let index = (self.position >> FRACTION_BITS) as usize;
            let (here, after) =
                (f32::from(self.clip[index]), f32::from(*self.clip.get(index + 1).unwrap_or(&self.clip[0])));
            let sample = here + (after - here) * ((self.position % ONE) as f32 / ONE as f32);
            for side in [0, 1] {
                frame[side] += sample * gain[side];
                gain[side] += ramp[side];
            }
            self.position += step;
        }
        true
    }
}

struct Loop {
    name: &'static str,
    voice: Voice,
    wanted: Voicing,
    held: bool,
}

pub struct Engine {
    pub music: Music,
    pub effects_volume: f32,
    pub outputs: usize,
    pub blocks_mixed: u64,
    voices: Vec<Voice>,
    loops: Vec<Loop>,
    limiter: Limiter,
}

impl Default for Engine {
    fn default() -> Self {
        Self {
            music: Music::default(),
            effects_volume: 1.0,
            outputs: 0,
            blocks_mixed: 0,
            voices: Vec::with_capacity(MAX_VOICES),
            loops: Vec::new(),
            limiter: Limiter::default(),
        }
    }
}

/// One NaN would stay in the limiter for good, and a pitch of 0 would never free its voice.
fn tamed(voicing: Voicing) -> Voicing {
    let within = |value: f32, least: f32, most| if value.is_nan() { least.max(0.0) } else { value.clamp(least, most) };
    Voicing {
        volume: within(voicing.volume, 0.0, 4.0),
        pitch: within(voicing.pitch, 0.125, 8.0),
        pan: within(voicing.pan, -1.0, 1.0),
    }
}

impl Engine {
    pub fn play(&mut self, clip: Clip, voicing: Voicing) {
        if self.voices.len() < MAX_VOICES {
            self.voices.push(Voice { clip, position: 0, voicing: tamed(voicing) });
        }
    }

    pub fn hold(&mut self, name: &'static str, clip: Clip, voicing: Voicing) {
        let wanted = tamed(voicing);
        match self.loops.iter_mut().find(|playing| playing.name == name) {
            Some(playing) => (playing.wanted, playing.held) = (wanted, true),
            None => {
                let voice = Voice { clip, position: 0, voicing: Voicing { volume: 0.0, ..wanted } };
                self.loops.push(Loop { name, voice, wanted, held: true });
            }
        }
    }

    pub fn release_unheld(&mut self) {
        for playing in &mut self.loops {
            if !std::mem::take(&mut playing.held) {
                playing.wanted.volume = 0.0;
            }
        }
    }

    fn next_block(&mut self) -> Block {
        self.blocks_mixed += 1;
        let mut block = SILENCE;
        let volume = self.effects_volume;
        self.music.add_to(&mut block);
        self.voices.retain_mut(|voice| voice.add_to(&mut block, voice.voicing, volume, false));
        self.loops.retain_mut(|Loop { voice, wanted, .. }| {
            let ease = |from: f32, to: f32| from + (to - from) * LOOP_EASING;
            let next = Voicing {
                volume: ease(voice.voicing.volume, wanted.volume),
                pitch: ease(voice.voicing.pitch, wanted.pitch),
                pan: ease(voice.voicing.pan, wanted.pan),
            };
            voice.add_to(&mut block, next, volume, true) && next.volume > INAUDIBLE
        });
        self.limiter.pass(block)
    }
}

/// The endless mixed signal: left and right samples in turn.
pub struct Output {
    engine: SharedEngine,
    block: Block,
    taken: usize,
    mono: bool,
}

impl Output {
    pub(super) fn new(engine: SharedEngine) -> Self {
        engine.lock().outputs += 1;
        Self { engine, block: SILENCE, taken: 0, mono: false }
    }

    /// Suits it to a card with this many channels. To a card with one, rodio gives the left channel alone.
    pub fn for_channels(mut self, channels: rodio::ChannelCount) -> Self {
        self.mono = channels.get() == 1;
        self
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        let mut engine = self.engine.lock();
        engine.outputs -= 1;
        engine.voices.clear();
    }
}

impl Iterator for Output {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.taken == 2 * BLOCK_FRAMES {
            (self.block, self.taken) = (self.engine.lock().next_block(), 0);
            if self.mono {
                self.block = self.block.map(|[left, right]| [left.midpoint(right); 2]);
            }
        }
        self.taken += 1;
        Some(self.block.as_flattened()[self.taken - 1])
    }
}

impl rodio::Source for Output {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> rodio::ChannelCount {
        const { NonZero::new(2).unwrap() }
    }

    fn sample_rate(&self) -> rodio::SampleRate {
        const { NonZero::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
