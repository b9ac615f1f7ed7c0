//! The wolf in the air and on the ground.

use super::foley::{blast, boing, bubble, bubbles, clack, clang, crack, crackle_loop, knock, noise_loop, patter};
use super::foley::{rubble, splash, thud, tinkle, whistle, whoosh, zap};
use super::{Effect, HUGE, LOUD, MEDIUM, QUIET, SOFT, effect};
use crate::dsp::{Dice, Signal, glide, mix, sine, wobble};
use crate::music::instruments::{glockenspiel, xylophone};
use crate::music::riff;

pub const EFFECTS: &[Effect] = &[
    effect("bounce", SOFT, bounce).takes(3),
    effect("splat", MEDIUM, splat).takes(4),
    effect("splash", MEDIUM, splash),
    effect("pistol", LOUD, pistol).takes(2),
    effect("pistol_empty", QUIET, |dice| mix([(0.0, 0.6, clack(dice, 2100.0)), (0.06, 1.0, clack(dice, 1400.0))])),
    effect("dive", SOFT, dive),
    effect("slam", HUGE, slam),
    effect("dive_ready", QUIET, dive_ready),
    effect("paralysed", SOFT + 1.0, paralysed),
    effect("wind_loop", SOFT, wind_loop),
    effect("slide_loop", QUIET, slide_loop),
];

fn bounce(dice: &mut Dice) -> Signal {
    let belly = sine(0.2, wobble(glide(150.0, 330.0, 0.06), 24.0, 0.08)).struck(0.003).saturated(2.0);
    mix([(0.0, 1.0, thud(dice, 0.15, 105.0)), (0.005, 0.55, belly), (0.01, 0.3, boing(0.22, 190.0))])
}

fn splat(dice: &mut Dice) -> Signal {
    let squelch = |dice: &mut Dice, from: f32, to: f32| {
        let sweep = glide(dice.near(from, 0.25), dice.near(to, 0.25), 0.07);
        dice.noise(0.36).bandpass(sweep, 5.0).gain(dice.drift(130.0, 1.0)).struck(0.004)
    };
    mix([
        (0.0, 1.0, crack(dice, 0.05, 1700.0)),
        (0.0, 0.6, thud(dice, 0.2, 90.0)),
        (0.005, 1.0, squelch(dice, 2800.0, 520.0)),
        (dice.between(0.05, 0.11), 0.7, squelch(dice, 450.0, 1900.0)),
        (0.01, 0.5, patter(dice, 0.1, 12, 2200.0)),
        (0.08, 0.3, bubbles(dice, 0.35, 11, 700.0)),
    ])
    .saturated(2.0)
    .in_room(0.3, 0.1)
}

fn pistol(dice: &mut Dice) -> Signal {
    let zing = whistle(dice, 0.35, glide(3000.0, 1100.0, 0.14)).struck(0.01);
    mix([(0.0, 1.0, blast(dice, 0.42, 125.0)), (0.0, 0.3, clack(dice, 1500.0)), (0.04, 0.16, zing)]).in_room(0.6, 0.2)
}

fn dive(dice: &mut Dice) -> Signal {
    let slide = whistle(dice, 0.6, wobble([(0.0, 1500.0), (0.05, 1900.0), (0.6, 480.0)], 8.0, 0.012));
    mix([(0.0, 0.6, slide), (0.0, 1.0, whoosh(dice, 0.6, 0.2, glide(2600.0, 500.0, 0.3)))]).in_room(0.4, 0.15)
}

fn slam(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, thud(dice, 0.7, 55.0)),
        (0.0, 0.7, blast(dice, 0.6, 80.0)),
        (0.0, 0.35, clang(dice, 0.4, 330.0)),
        (0.08, 0.35, rubble(dice, 0.6)),
    ])
    .saturated(1.6)
    .in_room(0.7, 0.2)
}

fn dive_ready(dice: &mut Dice) -> Signal {
    let (wind_up, ding) = (riff(dice, xylophone, 300.0, "d5/1 a5"), riff(dice, glockenspiel, 300.0, "d6/1"));
    mix([(0.0, 0.5, bubble(0.07, 400.0)), (0.0, 0.7, wind_up), (0.1, 1.0, ding), (0.1, 0.4, knock(dice, 0.04, 1200.0))])
        .struck(0.001)
}

/// A jolt, chattering teeth, and stars going round.
fn paralysed(dice: &mut Dice) -> Signal {
    let teeth = mix((0..11u8).map(|bite| (f32::from(bite) * 0.052, dice.near(0.8, 0.2), knock(dice, 0.035, 1150.0))));
    let reeling = whistle(dice, 0.7, wobble([(0.0, 1100.0), (0.7, 700.0)], 6.0, 0.14));
    mix([
        (0.0, 0.8, zap(dice, 0.3)),
        (0.02, 1.0, teeth.gated(0.001, 0.3)),
        (0.08, 0.25, reeling),
        (0.2, 0.25, tinkle(dice, 0.5, 6, 3300.0)),
    ])
    .in_room(0.4, 0.15)
}

fn wind_loop(dice: &mut Dice) -> Signal {
    const SECONDS: f32 = 5.0;
    mix([
        (0.0, 0.8, noise_loop(dice, SECONDS, 190.0, 0.8).gain(wobble(1.0, 6.2, 0.2))),
        (0.0, 1.0, noise_loop(dice, SECONDS, wobble(wobble(560.0, 0.2, 0.25), 0.6, 0.12), 2.0)),
        (0.0, 0.4, noise_loop(dice, SECONDS, wobble(wobble(980.0, 0.4, 0.16), 1.0, 0.05), 16.0)),
        (0.0, 0.25, noise_loop(dice, SECONDS, 2400.0, 0.9).gain(wobble(1.0, 0.6, 0.35))),
    ])
}

fn slide_loop(dice: &mut Dice) -> Signal {
    const SECONDS: f32 = 2.0;
    mix([
        (0.0, 0.8, noise_loop(dice, SECONDS, 300.0, 1.2).gain(wobble(1.0, 13.0, 0.5))),
        (0.0, 0.6, noise_loop(dice, SECONDS, wobble(1500.0, 2.5, 0.2), 1.4).gain(wobble(1.0, 31.0, 0.35))),
        (0.0, 1.0, crackle_loop(dice, SECONDS, 300, 1700.0)),
    ])
}
