//! Unpitched percussion.

use crate::dsp::{Dice, Signal, glide, mix, modes, sine};

pub type Drum = fn(&mut Dice) -> Signal;

fn skin(dice: &mut Dice, seconds: f32, hertz: f32, beater: f32) -> Signal {
    let head = sine(seconds, glide(hertz * 2.3, hertz, 0.02)).struck(0.001);
    let shell = dice.noise(seconds / 2.0).bandpass(hertz * 4.0, 1.5).struck(0.001);
    let slap = dice.noise(0.02).bandpass(beater, 0.8).struck(0.0005);
    mix([(0.0, 1.0, head), (0.0, 0.5, shell), (0.0, 0.35, slap)]).saturated(1.8)
}

pub fn kick(dice: &mut Dice) -> Signal {
    skin(dice, 0.24, 62.0, 2200.0)
}

pub fn bass_drum(dice: &mut Dice) -> Signal {
    skin(dice, 0.5, 54.0, 1100.0)
}

pub fn tom(dice: &mut Dice) -> Signal {
    skin(dice, 0.33, 112.0, 1700.0)
}

pub fn snare(dice: &mut Dice) -> Signal {
    let head = modes(0.12, dice.near(195.0, 0.02), &[(1.0, 1.0, 1.0), (1.6, 0.7, 0.8), (2.3, 0.45, 0.6)]);
    let wires = dice.noise(0.2).bandpass(3400.0, 0.5).lowpass(9000.0, 0.7).struck(0.001);
    mix([(0.0, 0.7, head), (0.0, 1.0, wires)]).saturated(1.5)
}

/// A roll that grows louder.
pub fn snare_roll(dice: &mut Dice, seconds: f32) -> Signal {
    const STROKE: f32 = 0.042;
    mix((0..(seconds / STROKE) as usize).map(|stroke| {
        let start = stroke as f32 * STROKE;
        (start, dice.near(0.35 + 0.65 * start / seconds, 0.15), snare(dice))
    }))
}

pub fn brush(dice: &mut Dice) -> Signal {
    dice.noise(0.17).bandpass(3800.0, 0.7).lowpass(9000.0, 0.7).struck(0.008)
}

pub fn woodblock(dice: &mut Dice) -> Signal {
    modes(0.08, dice.near(900.0, 0.02), &[(1.0, 1.0, 1.0), (1.58, 0.4, 0.6), (2.7, 0.3, 0.35)])
}

fn cymbal(dice: &mut Dice, seconds: f32, lowest: f32) -> Signal {
    let partials: Vec<_> =
        (0..40).map(|_| (dice.between(1.0, 11_000.0 / lowest), 1.0, dice.between(0.4, 1.0))).collect();
    let wash = dice.noise(seconds).highpass(lowest * 1.3).lowpass(glide(13_000.0, 7000.0, seconds / 2.0), 0.7);
    mix([(0.0, 0.7, modes(seconds, lowest, &partials)), (0.0, 1.0, wash.struck(0.002))])
}

pub fn hat(dice: &mut Dice) -> Signal {
    cymbal(dice, 0.09, 5000.0)
}

pub fn crash(dice: &mut Dice) -> Signal {
    cymbal(dice, 2.0, 1700.0)
}

/// Thimbles dragged over ribs.
pub fn washboard(dice: &mut Dice) -> Signal {
    mix((0..6u8).map(|rib| {
        let rib = f32::from(rib);
        (rib * 0.011, 1.0 - 0.12 * rib, dice.noise(0.016).bandpass(2300.0 + 180.0 * rib, 2.5).struck(0.0005))
    }))
}

pub fn sleigh_bells(dice: &mut Dice) -> Signal {
    dice.scatter(0.07, 9, |dice| {
        modes(0.2, dice.near(3100.0, 0.15), &[(1.0, 1.0, 1.0), (1.7, 0.8, 0.8), (2.4, 0.6, 0.6)])
    })
}

/// The low partials sound at once, and the shimmer blooms after them.
pub fn gong(dice: &mut Dice) -> Signal {
    let partials: Vec<_> =
        (1..=16u8).map(|rank| (dice.near(f32::from(rank), 0.2), 1.0 / f32::from(rank).sqrt(), 1.0)).collect();
    let shimmer = cymbal(dice, 2.4, 700.0).lowpass(3500.0, 0.7).gated(0.35, 0.5);
    mix([(0.0, 1.0, modes(2.6, 82.0, &partials)), (0.0, 0.4, shimmer), (0.0, 0.5, bass_drum(dice))])
}
