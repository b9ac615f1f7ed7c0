//! Sound effects and music, through rodio.

mod bank;
#[cfg_attr(not(target_family = "wasm"), path = "card/desktop.rs")]
#[cfg_attr(target_family = "wasm", path = "card/web.rs")]
mod card;
mod engine;
mod limiter;
mod music;

use std::cell::Cell;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rand::RngExt;

use crate::content::{Files, Mistakes};
use bank::Bank;
use engine::Engine;
pub use engine::Output;

/// How many effects sound at once. Past it the new one is dropped.
pub const MAX_VOICES: usize = 64;
/// Frames a second of the mixed stereo signal.
pub const SAMPLE_RATE: u32 = 44_100;

/// Each play is up to this much higher or lower, so that repeats do not sound mechanical.
const PITCH_VARIATION: f32 = 0.05;

/// How an effect is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Voicing {
    /// 1 is the level of the file.
    pub volume: f32,
    /// 1 is the speed of the file, and 2 an octave up.
    pub pitch: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
}

impl Default for Voicing {
    fn default() -> Self {
        Self { volume: 1.0, pitch: 1.0, pan: 0.0 }
    }
}

/// The game's side of the sound. It is silent until [`Mixer::connect`], and no call waits for the sound card.
pub struct Mixer {
    bank: Arc<Bank>,
    engine: SharedEngine,
    /// The one that was last asked for.
    tune: Cell<String>,
}

#[derive(Clone, Default)]
struct SharedEngine(Arc<Mutex<Engine>>);

impl SharedEngine {
    fn lock(&self) -> MutexGuard<'_, Engine> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Mixer {
    /// Takes a folder of effects and one of tunes, as `NAME.ogg`. `NAME-1.ogg`, `NAME-2.ogg` are variants of one effect.
    pub fn new(effects: &Files, tunes: &Files) -> Result<Self, Mistakes> {
        Ok(Self { bank: Arc::new(Bank::new(effects, tunes)?), engine: SharedEngine::default(), tune: Cell::default() })
    }

    /// Takes other effects and tunes, as a browser does once they have arrived.
    pub fn load(&mut self, effects: &Files, tunes: &Files) -> Result<(), Mistakes> {
        self.bank = Arc::new(Bank::new(effects, tunes)?);
        self.music(&self.tune.take());
        Ok(())
    }

    /// Starts playing on the default sound card, now or whenever there is one.
    pub fn connect(&self) {
        card::keep_connected(self.engine.clone(), Arc::clone(&self.bank));
    }

    /// The mixed signal, for a caller that measures it instead of calling [`Mixer::connect`].
    pub fn output(&self) -> Output {
        Output::new(self.engine.clone())
    }

    /// Whether there is an effect of this name.
    pub fn has(&self, name: &str) -> bool {
        self.bank.has_effect(name)
    }

    /// Plays an effect once. An unknown name, such as that of a modder's object with no sound, is silent.
    pub fn play(&self, name: &str) {
        self.play_with(name, Voicing::default());
    }

    /// Plays an effect once, at a volume, pitch and pan.
    pub fn play_with(&self, name: &str, voicing: Voicing) {
        if let Some(clip) = self.clip(name) {
            let pitch = voicing.pitch * (1.0 + rand::rng().random_range(-PITCH_VARIATION..PITCH_VARIATION));
            self.engine.lock().play(clip, Voicing { pitch, ..voicing });
        }
    }

    /// Keeps an effect looping for this frame. It fades out after the first frame that does not hold it.
    pub fn hold(&self, name: &'static str, voicing: Voicing) {
        if let Some(clip) = self.clip(name) {
            self.engine.lock().hold(name, clip, voicing);
        }
    }

    /// Lets go of the loops that were not held since the last call.
    pub fn end_frame(&self) {
        self.engine.lock().release_unheld();
    }

    /// Eases the music over to this tune, unless it is playing already.
    pub fn music(&self, name: &str) {
        self.tune.set(name.to_owned());
        self.engine.lock().music.change_to(self.bank.tune(name), music::FADE_SECONDS);
    }

    /// As [`Mixer::music`], but in an instant.
    pub fn cut_to_music(&self, name: &str) {
        self.engine.lock().music.change_to(self.bank.tune(name), music::CUT_SECONDS);
    }

    /// Whether there is a tune of this name.
    pub fn has_tune(&self, name: &str) -> bool {
        self.bank.tune(name).is_some()
    }

    /// Sets the gains of effects and music, from 0 to 1.
    pub fn set_volumes(&self, effects: f32, music: f32) {
        let mut engine = self.engine.lock();
        (engine.effects_volume, engine.music.volume) = (effects, music);
    }

    /// With nobody listening, nothing is decoded and nothing piles up for the card's return.
    fn clip(&self, name: &str) -> Option<bank::Clip> {
        let heard = self.engine.lock().outputs > 0;
        heard.then(|| self.bank.effect(name)).flatten()
    }
}
