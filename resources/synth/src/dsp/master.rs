//! The last steps: loudness, limiting and trimming.

use super::{RATE, Signal, from_decibels, samples};

/// In dBFS. Vorbis may overshoot it by a decibel or so.
pub const CEILING: f32 = -3.5;
/// Past this many decibels of limiting, a sound is made quieter instead of flatter.
const MOST_LIMITING: f32 = 6.0;
/// The ear sums loudness over about this many seconds.
const EAR_WINDOW: f32 = 0.2;
/// Small speakers give little below this many hertz, so it counts for little.
const SPEAKER_CUTOFF: f32 = 150.0;

/// RMS of the loudest moment, as heard on a small speaker.
pub fn loudness(signal: &Signal) -> f32 {
    const SLICES: usize = 8;
    let heard = signal.clone().padded(EAR_WINDOW).highpass(SPEAKER_CUTOFF).resonant(3500.0, 0.5, 1.5);
    let slices: Vec<f32> =
        heard.0.chunks(samples(EAR_WINDOW) / SLICES).map(|slice| slice.iter().map(|x| x * x).sum()).collect();
    let loudest = slices.windows(SLICES).map(|window| window.iter().sum()).fold(0.0, f32::max);
    (loudest / samples(EAR_WINDOW) as f32).sqrt()
}

/// Brings a sound to a loudness in dBFS, under the ceiling.
pub fn level(signal: Signal, decibels: f32) -> Signal {
    let gain = from_decibels(decibels) / loudness(&signal);
    let most = from_decibels(CEILING + MOST_LIMITING) / signal.peak();
    limit(signal.gain(gain.min(most)))
}

/// Ducks round each peak. It treats the signal as a ring, so a loop's seam stays smooth.
pub fn limit(mut signal: Signal) -> Signal {
    let ceiling = from_decibels(CEILING);
    let mut gains: Vec<f32> = signal.0.iter().map(|sample| (ceiling / sample.abs()).min(1.0)).collect();
    for recovery_seconds in [0.04, 0.004] {
        let mut held = 1.0f32;
        for _lap in 0..2 {
            for gain in &mut gains {
                held = gain.min(held + 1.0 / (recovery_seconds * RATE));
                *gain = held;
            }
        }
        // The second, quicker pass runs backwards, and so looks ahead.
        gains.reverse();
    }
    signal.0.iter_mut().zip(gains).for_each(|(sample, gain)| *sample *= gain);
    signal
}

/// Removes DC and the silence at both ends of a sound that plays once.
pub fn trim(signal: Signal) -> Signal {
    let signal = signal.padded(0.05).highpass(28.0).normalised();
    let start = signal.0.iter().position(|sample| sample.abs() > from_decibels(-40.0)).unwrap_or(0);
    let end = signal.0.iter().rposition(|sample| sample.abs() > from_decibels(-50.0)).unwrap_or(start);
    let kept = Signal(signal.0[start..=end].to_vec());
    let release = kept.seconds() / 8.0;
    kept.gated(0.0005, release)
}

/// Removes DC from a loop, filtering round its seam.
pub fn centre_loop(signal: Signal) -> Signal {
    let seconds = signal.seconds();
    signal.padded(0.3).highpass(28.0).wrapped(seconds)
}
