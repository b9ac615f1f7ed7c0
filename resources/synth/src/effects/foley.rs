//! The layers that effects are built from.

use crate::dsp::{Curve, Dice, Signal, glide, mix, modes, saw, sine, wobble};

/// The first instant of an impact.
pub fn crack(dice: &mut Dice, seconds: f32, hertz: f32) -> Signal {
    dice.noise(seconds).bandpass(hertz, 0.8).struck(0.0004)
}

/// The weight of an impact: a pitch that drops on to `hertz`.
pub fn thump(seconds: f32, hertz: f32) -> Signal {
    sine(seconds, glide(hertz * 3.2, hertz, seconds / 12.0)).struck(0.001).saturated(2.2)
}

/// Something heavy landing on something soft.
pub fn thud(dice: &mut Dice, seconds: f32, hertz: f32) -> Signal {
    let earth = dice.noise(seconds).lowpass(glide(hertz * 22.0, hertz * 4.0, seconds / 6.0), 0.9).struck(0.001);
    let body = dice.noise(seconds * 0.7).bandpass(glide(480.0, 260.0, 0.04), 1.6).struck(0.001);
    mix([(0.0, 0.5, thump(seconds * 0.7, hertz)), (0.0, 1.0, earth), (0.0, 0.8, body)]).saturated(2.0)
}

pub fn whoosh(dice: &mut Dice, seconds: f32, crest: f32, hertz: impl Curve) -> Signal {
    dice.noise(seconds).bandpass(hertz, 2.2).lowpass(6000.0, 0.7).swelling(crest)
}

/// An explosion, from a pistol's to a fuel dump's as `seconds` grows.
pub fn blast(dice: &mut Dice, seconds: f32, hertz: f32) -> Signal {
    let closing = glide(6500.0, hertz * 8.0, seconds / 11.0);
    let fireball = dice.noise(seconds * 0.6).lowpass(closing, 0.8).gain(dice.drift(70.0, 0.5)).struck(0.001);
    let punch = dice.noise(seconds * 0.3).bandpass(glide(hertz * 14.0, hertz * 5.0, 0.06), 1.3).struck(0.001);
    let rumble = dice.noise(seconds).lowpass(glide(hertz * 20.0, hertz * 7.0, seconds / 3.0), 0.8).highpass(80.0);
    mix([
        (0.0, 0.9, crack(dice, 0.04, 2600.0)),
        (0.0, 0.42, thump(seconds * 0.3, hertz)),
        (0.0, 0.9, punch),
        (0.003, 1.0, fireball),
        (0.02, 0.65, rumble.gain(dice.drift(16.0, 0.7)).struck(seconds / 25.0)),
    ])
    .saturated(3.2)
    .lowpass(9000.0, 0.6)
}

/// Struck steel: a crowd of unrelated partials, of which the high ones die first.
pub fn clang(dice: &mut Dice, seconds: f32, hertz: f32) -> Signal {
    let partial = |order: u8| {
        let rank = f32::from(order);
        (dice.near(rank.powf(1.12) * 0.55 + 0.45, 0.07), dice.near(rank.powf(-0.55), 0.4), rank.powf(-0.45))
    };
    let partials: Vec<_> = (1..=14).map(partial).collect();
    mix([(0.0, 1.0, modes(seconds, hertz, &partials)), (0.0, 0.6, crack(dice, 0.015, 3500.0))])
}

/// A small part of a mechanism snapping home.
pub fn clack(dice: &mut Dice, hertz: f32) -> Signal {
    let body = dice.noise(0.05).bandpass(hertz * 0.6, 3.0).struck(0.0005);
    mix([(0.0, 1.0, clang(dice, 0.07, hertz)), (0.0, 0.8, body)])
}

/// Struck wood.
pub fn knock(dice: &mut Dice, seconds: f32, hertz: f32) -> Signal {
    let partials = [(1.0, 1.0, 1.0), (dice.near(1.6, 0.05), 0.5, 0.6), (2.76, 0.45, 0.45), (4.4, 0.25, 0.3)];
    mix([(0.0, 1.0, modes(seconds, hertz, &partials)), (0.0, 0.45, crack(dice, 0.012, hertz * 3.0))])
}

/// Grit, straw, leaves or embers, by `hertz`.
pub fn patter(dice: &mut Dice, seconds: f32, count: usize, hertz: f32) -> Signal {
    dice.scatter(seconds, count, |dice| {
        let length = dice.between(0.006, 0.03);
        dice.noise(length).bandpass(dice.near(hertz, 0.65), 2.5).struck(0.0005)
    })
}

/// Wood breaking, and the pieces landing.
pub fn splinter(dice: &mut Dice, seconds: f32, hertz: f32) -> Signal {
    let pieces = dice.scatter(seconds, (seconds * 28.0) as usize, |dice| {
        let pitch = dice.near(hertz * 1.6, 0.55);
        knock(dice, 0.08, pitch)
    });
    let fibres = patter(dice, seconds * 0.3, 45, 2400.0);
    mix([(0.0, 0.8, knock(dice, 0.16, hertz)), (0.0, 1.0, fibres), (0.04, 0.65, pieces)]).saturated(1.8)
}

/// Masonry coming down.
pub fn rubble(dice: &mut Dice, seconds: f32) -> Signal {
    let stones = dice.scatter(seconds, (seconds * 30.0) as usize, |dice| {
        dice.noise(0.08).bandpass(dice.between(250.0, 1500.0), 5.0).struck(0.0005)
    });
    mix([(0.0, 1.0, stones), (0.0, 0.45, patter(dice, seconds, (seconds * 90.0) as usize, 2800.0))])
}

/// Loose metal landing.
pub fn scrap(dice: &mut Dice, seconds: f32, count: usize, hertz: f32) -> Signal {
    dice.scatter(seconds, count, |dice| {
        let pitch = dice.near(hertz, 0.5);
        clang(dice, 0.2, pitch)
    })
}

/// A bubble's pitch rises as it nears the surface.
pub fn bubble(seconds: f32, hertz: f32) -> Signal {
    sine(seconds, [(0.0, hertz), (seconds, hertz * 2.1)]).struck(0.002)
}

pub fn bubbles(dice: &mut Dice, seconds: f32, count: usize, hertz: f32) -> Signal {
    dice.scatter(seconds, count, |dice| {
        let size = 2f32.powf(dice.between(-1.0, 1.0));
        bubble(0.06 * size, hertz / size)
    })
}

pub fn splash(dice: &mut Dice) -> Signal {
    let spray = dice.noise(0.9).bandpass(glide(1200.0, 3400.0, 0.15), 0.9).gain(dice.drift(90.0, 0.7));
    mix([
        (0.0, 0.7, crack(dice, 0.06, 1300.0)),
        (0.015, 0.7, bubble(0.2, 170.0)),
        (0.01, 0.9, spray.lowpass(7000.0, 0.7).struck(0.05)),
        (0.08, 0.5, bubbles(dice, 0.75, 45, 850.0)),
    ])
    .in_room(0.5, 0.15)
}

/// A spring, as a jaw harp plays it: a twang whose resonance swings.
pub fn boing(seconds: f32, hertz: f32) -> Signal {
    let pitch = wobble(glide(hertz * 0.6, hertz * 1.3, seconds / 4.0), 15.0, glide(0.22, 0.04, seconds / 2.0));
    let mouth = wobble(glide(hertz * 2.5, hertz * 7.0, seconds / 4.0), 15.0, 0.3);
    mix([(0.0, 1.0, saw(seconds, pitch).lowpass(mouth, 5.0)), (0.0, 0.4, sine(seconds, pitch))])
        .struck(0.004)
        .saturated(1.8)
}

/// A breathy whistle: a slide whistle, a bird or a falling shell.
pub fn whistle(dice: &mut Dice, seconds: f32, hertz: impl Curve + Copy) -> Signal {
    let tone = sine(seconds, hertz).map(|_, x| x + 0.2 * (x * x - 0.5) + 0.15 * x.powi(3));
    mix([(0.0, 1.0, tone.gain(dice.drift(25.0, 0.12))), (0.0, 0.35, dice.noise(seconds).bandpass(hertz, 12.0))])
        .gated(0.015, seconds / 5.0)
}

/// Rope or timber under strain, sticking and slipping `slips` times a second.
pub fn creak(dice: &mut Dice, seconds: f32, slips: impl Curve, hertz: f32) -> Signal {
    let unsteady = dice.drift(30.0, 0.2);
    let friction = saw(seconds, |time: f32| slips.at(time) * unsteady.at(time)).highpass(hertz);
    let timbre = [(1.0, 1.0), (1.73, 0.7), (3.1, 0.4)];
    mix(timbre.map(|(ratio, peak)| (0.0, peak, friction.clone().bandpass(hertz * ratio, 14.0))))
        .gated(0.02, seconds / 4.0)
}

/// An electric arc.
pub fn zap(dice: &mut Dice, seconds: f32) -> Signal {
    let jitter = dice.drift(45.0, 0.25);
    let arc = saw(seconds, |time: f32| 115.0 * jitter.at(time)).highpass(500.0).saturated(7.0);
    mix([(0.0, 0.7, arc.gain(dice.drift(28.0, 0.9))), (0.0, 1.0, patter(dice, seconds, 70, 4200.0))])
        .lowpass(7500.0, 0.7)
        .gated(0.002, seconds / 2.0)
}

/// A shaft that has stuck fast, and settles to `beats` shakes a second.
pub fn quiver(seconds: f32, beats: f32, hertz: f32) -> Signal {
    saw(seconds, glide(beats + 10.0, beats, 0.2)).highpass(300.0).bandpass(hertz, 6.0).struck(0.002)
}

/// Glass, ice or china, in pieces.
pub fn tinkle(dice: &mut Dice, seconds: f32, count: usize, hertz: f32) -> Signal {
    dice.scatter(seconds, count, |dice| {
        modes(0.16, dice.near(hertz, 0.45), &[(1.0, 1.0, 1.0), (1.47, 0.6, 0.7), (2.09, 0.5, 0.5), (2.56, 0.3, 0.3)])
    })
}

/// Wings or cloth, beating `beats` times a second.
pub fn flutter(dice: &mut Dice, seconds: f32, beats: f32, hertz: f32) -> Signal {
    let beat = move |time: f32| (1.0 - (time * beats).fract()).powi(3);
    dice.noise(seconds).gain(beat).bandpass(hertz, 0.9).lowpass(5000.0, 0.7).swelling(seconds / 6.0)
}

/// Air rushing past as he gathers speed.
pub fn rush(dice: &mut Dice, seconds: f32) -> Signal {
    whoosh(dice, seconds, seconds / 3.0, [(0.0, 450.0), (seconds, 3200.0)])
}

/// A seamless bed of noise. A moving `hertz` must repeat every `seconds`.
pub fn noise_loop(dice: &mut Dice, seconds: f32, hertz: impl Curve, q: f32) -> Signal {
    dice.noise(seconds).padded(0.3).bandpass(hertz, q).lowpass(5000.0, 0.6).wrapped(seconds)
}

/// A seamless bed of evenly spread crackles.
pub fn crackle_loop(dice: &mut Dice, seconds: f32, count: usize, hertz: f32) -> Signal {
    let crackle = |_| (dice.between(0.0, seconds), dice.between(0.4, 1.0).powi(3), patter(dice, 0.0, 1, hertz));
    mix((0..count).map(crackle)).wrapped(seconds)
}
