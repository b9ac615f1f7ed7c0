//! The Big Bad Wolf's frenzy.

use super::foley::{
    blast, bubble, crack, crackle_loop, noise_loop, rubble, rush, scrap, splinter, thud, whistle, whoosh,
};
use super::voice::roar;
use super::wolf_voices::yelp;
use super::{Effect, HUGE, LOUD, MEDIUM, SOFT, effect};
use crate::dsp::{Dice, Signal, glide, mix, saw, wobble};
use crate::music::drums::{bass_drum, tom};
use crate::music::ensemble;
use crate::music::instruments::{trombone, trumpet, tuba};

pub const EFFECTS: &[Effect] = &[
    effect("frenzy", HUGE, frenzy),
    effect("frenzy_loop", SOFT, frenzy_loop),
    effect("frenzy_end", MEDIUM, frenzy_end),
    effect("smash", LOUD, smash).takes(2),
];

fn frenzy(dice: &mut Dice) -> Signal {
    let brass = ensemble(
        dice,
        170.0,
        &[(trumpet, 0.8, "d4/2 f4 ab4/7"), (trombone, 1.0, "d3/2 f3 ab3/7"), (tuba, 0.8, "d2/2 d2 d2/7")],
    );
    mix([
        (0.0, 0.8, blast(dice, 0.9, 55.0)),
        (0.0, 0.7, brass),
        (0.08, 1.0, roar(dice, 1.25, 150.0)),
        (0.2, 0.4, rush(dice, 1.1)),
    ])
    .in_room(0.9, 0.25)
}

/// A pounding heart under a snarl and flames. It has no key, as it plays over any land's tune.
fn frenzy_loop(dice: &mut Dice) -> Signal {
    const SECONDS: f32 = 1.0;
    // The first beat is a little late, to keep its attack off the seam.
    let heart = mix([0.05, 0.55].map(|start| (start, 1.0, mix([(0.0, 1.0, bass_drum(dice)), (0.15, 0.7, tom(dice))]))));
    let snarl = noise_loop(dice, SECONDS, wobble(520.0, 1.0, 0.3), 3.0).gain(wobble(1.0, 31.0, 0.9));
    mix([
        (0.0, 1.0, heart.highpass(110.0).saturated(2.0).wrapped(SECONDS)),
        (0.0, 0.7, snarl),
        (0.0, 0.25, noise_loop(dice, SECONDS, wobble(1400.0, 2.0, 0.2), 1.2)),
        (0.0, 0.25, crackle_loop(dice, SECONDS, 50, 2400.0)),
    ])
}

/// The air goes out of him, and he is small again.
fn frenzy_end(dice: &mut Dice) -> Signal {
    let shrinking = saw(0.6, wobble([(0.0, 330.0), (0.6, 95.0)], 22.0, 0.08)).lowpass(glide(2400.0, 500.0, 0.3), 3.0);
    mix([
        (0.0, 0.8, thud(dice, 0.15, 110.0)),
        (0.0, 0.8, whoosh(dice, 0.6, 0.04, glide(3600.0, 700.0, 0.25))),
        (0.0, 0.7, shrinking.gated(0.02, 0.2)),
        (0.02, 0.25, whistle(dice, 0.55, [(0.0, 1500.0), (0.55, 420.0)])),
        (0.58, 0.7, bubble(0.07, 380.0)),
        (0.64, 0.3, yelp(dice).sped(1.5)),
    ])
    .in_room(0.4, 0.15)
}

/// Wood, stone and tin at once, to suit whatever was in his way.
fn smash(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, blast(dice, 0.45, 84.0)),
        (0.0, 0.8, crack(dice, 0.07, 1700.0)),
        (0.0, 0.9, splinter(dice, 0.35, 300.0)),
        (0.04, 0.4, rubble(dice, 0.45)),
        (0.06, 0.25, scrap(dice, 0.35, 5, 1300.0)),
    ])
    .saturated(1.8)
    .in_room(0.4, 0.15)
}
