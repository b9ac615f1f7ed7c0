//! A buzzing larynx heard through the moving resonances of a mouth.

use crate::dsp::{Curve, Dice, Signal, mix, saw, wobble};

/// The first three formants in hertz, for a small throat.
pub type Vowel = [f32; 3];

pub const AH: Vowel = [950.0, 1450.0, 2900.0];
pub const EH: Vowel = [720.0, 1950.0, 2800.0];
pub const EE: Vowel = [400.0, 2500.0, 3300.0];
pub const OH: Vowel = [580.0, 950.0, 2700.0];
pub const OO: Vowel = [420.0, 820.0, 2600.0];
pub const MM: Vowel = [280.0, 1100.0, 2400.0];

/// Lasts until the last vowel. `rasp` runs from 0, sung, to 1, a grunt.
pub fn voice<const N: usize>(dice: &mut Dice, pitch: impl Curve, rasp: f32, vowels: [(f32, Vowel); N]) -> Signal {
    let seconds = vowels[N - 1].0;
    let jitter = dice.drift(90.0, 0.006 + 0.07 * rasp);
    let mut larynx = saw(seconds, |time: f32| pitch.at(time) * jitter.at(time)).gain(dice.drift(140.0, 0.7 * rasp));
    larynx.add(0.0, 0.05 + 0.3 * rasp, &dice.noise(seconds));
    let mut mouth = Signal::default();
    for (formant, (gain, q)) in [(1.0, 4.0), (-0.9, 7.0), (0.45, 9.0)].into_iter().enumerate() {
        let track = vowels.map(|(time, vowel)| (time, vowel[formant]));
        mouth.add(0.0, gain, &larynx.clone().bandpass(track, q));
    }
    mouth.saturated(1.5).lowpass(5500.0, 0.7).gated(0.012, seconds / 4.0)
}

/// A goose's call, which breaks upward as a yodel does.
pub fn honk(dice: &mut Dice, hertz: f32) -> Signal {
    let pitch = [(0.0, hertz * 0.6), (0.04, hertz * 0.65), (0.055, hertz), (0.2, hertz * 0.92)];
    voice(dice, pitch, 0.3, [(0.0, OH), (0.06, EH), (0.2, AH)]).resonant(2300.0, 3.0, 3.0).saturated(2.5)
}

/// A witch's laugh, which starts on a shriek and tumbles down.
pub fn cackle(dice: &mut Dice, syllables: u8) -> Signal {
    mix((0..syllables).map(|syllable| {
        let (index, hertz) = (f32::from(syllable), 880.0 * 0.92f32.powi(syllable.into()));
        let pitch = [(0.0, hertz * 0.8), (0.03, hertz), (0.1, hertz * 0.78)];
        (index * 0.125, 1.0 - 0.07 * index, voice(dice, pitch, 0.55, [(0.0, EE), (0.04, EH), (0.1, AH)]))
    }))
}

/// A large beast's growl, opening into a roar.
pub fn roar(dice: &mut Dice, seconds: f32, hertz: f32) -> Signal {
    let pitch = [(0.0, hertz * 0.6), (seconds * 0.3, hertz), (seconds, hertz * 0.55)];
    let vowels = [(0.0, OO), (seconds * 0.25, AH), (seconds * 0.7, AH), (seconds, OH)];
    let large_throat = vowels.map(|(time, vowel)| (time, vowel.map(|formant| formant * 0.65)));
    voice(dice, pitch, 1.0, large_throat).gain(wobble(1.0, 31.0, 0.55)).saturated(2.5)
}
