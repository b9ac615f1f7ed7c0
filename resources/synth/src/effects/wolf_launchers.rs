//! The five ways to leave the ground.

use super::foley::{blast, boing, bubbles, clang, crack, crackle_loop, creak, knock, noise_loop, patter, scrap};
use super::foley::{thud, thump, whistle, whoosh};
use super::{Effect, HUGE, LOUD, QUIET, SOFT, effect};
use crate::dsp::{Dice, Signal, glide, mix, pluck, saw, sine, wobble};
use crate::music::instruments::glockenspiel;
use crate::music::riff;

pub const EFFECTS: &[Effect] = &[
    effect("cannon", HUGE, cannon),
    effect("charge_loop", QUIET, charge_loop),
    effect("slingshot", LOUD, slingshot),
    effect("slingshot_pull", SOFT, |dice| creak(dice, 0.7, [(0.0, 28.0), (0.7, 120.0)], 520.0).in_room(0.3, 0.15)),
    effect("geyser", LOUD, geyser),
    effect("rocket_start", LOUD, rocket_start),
    effect("rocket_loop", SOFT, rocket_loop),
    effect("rocket_blast", HUGE, rocket_blast),
    effect("gravity", LOUD, gravity),
];

fn cannon(dice: &mut Dice) -> Signal {
    let cork = sine(0.16, glide(620.0, 190.0, 0.03)).struck(0.001);
    let away = whistle(dice, 0.8, glide(700.0, 2100.0, 0.35)).swelling(0.25);
    mix([(0.0, 1.0, blast(dice, 1.6, 58.0)), (0.0, 0.6, cork), (0.0, 0.2, clang(dice, 0.8, 210.0)), (0.15, 0.12, away)])
        .outdoors()
}

/// A ratchet over a fizzing fuse; it bears being pitched up as the power grows.
fn charge_loop(dice: &mut Dice) -> Signal {
    const SECONDS: f32 = 1.0;
    let tooth = |index: u8| (f32::from(index) / 14.0, dice.near(0.8, 0.2), knock(dice, 0.05, 640.0));
    let ratchet = mix((0..14).map(tooth)).wrapped(SECONDS);
    let strain = saw(SECONDS, wobble(196.0, 7.0, 0.015)).padded(0.1).lowpass(800.0, 2.0).wrapped(SECONDS);
    mix([(0.0, 1.0, ratchet), (0.0, 0.2, strain), (0.0, 0.3, crackle_loop(dice, SECONDS, 160, 4500.0))])
}

fn slingshot(dice: &mut Dice) -> Signal {
    let band = pluck(dice, 0.7, 98.0, 2500.0).saturated(3.0);
    let arrow = whoosh(dice, 0.7, 0.12, [(0.0, 700.0), (0.12, 2800.0), (0.7, 900.0)]);
    mix([(0.0, 1.0, crack(dice, 0.05, 1800.0)), (0.0, 0.6, band), (0.0, 0.8, boing(0.7, 150.0)), (0.02, 0.6, arrow)])
        .in_room(0.6, 0.18)
}

fn geyser(dice: &mut Dice) -> Signal {
    let jet = dice.noise(1.9).bandpass(glide(350.0, 2400.0, 0.25), 0.8).gain(dice.drift(60.0, 0.45));
    let rising = whistle(dice, 0.9, wobble([(0.0, 450.0), (0.9, 1700.0)], 7.0, 0.015));
    mix([
        (0.0, 0.8, thud(dice, 0.5, 65.0)),
        (0.0, 0.7, bubbles(dice, 0.6, 35, 260.0)),
        (0.0, 1.0, jet.lowpass(6000.0, 0.7).swelling(0.15)),
        (0.15, 0.15, rising),
        (0.7, 0.3, bubbles(dice, 1.3, 60, 1000.0)),
    ])
    .in_room(0.8, 0.2)
}

fn rocket_start(dice: &mut Dice) -> Signal {
    let roar = dice.noise(1.1).lowpass([(0.0, 250.0), (0.5, 2600.0)], 1.4).gain(dice.drift(55.0, 0.6));
    let scream = whistle(dice, 0.9, [(0.0, 600.0), (0.9, 2000.0)]).swelling(0.6);
    mix([
        (0.0, 0.6, patter(dice, 0.4, 60, 4500.0)),
        (0.0, 0.6, thud(dice, 0.18, 110.0)),
        (0.13, 0.7, thud(dice, 0.18, 130.0)),
        (0.12, 0.8, roar.saturated(2.0).swelling(0.45)),
        (0.25, 0.15, scream),
    ])
    .in_room(0.6, 0.18)
}

fn rocket_loop(dice: &mut Dice) -> Signal {
    const SECONDS: f32 = 2.0;
    mix([
        (0.0, 1.0, noise_loop(dice, SECONDS, 230.0, 0.9).gain(wobble(1.0, 27.0, 0.4))),
        (0.0, 0.6, noise_loop(dice, SECONDS, wobble(1100.0, 1.5, 0.15), 1.0)),
        (0.0, 0.15, noise_loop(dice, SECONDS, wobble(2000.0, 6.0, 0.02), 30.0)),
        (0.0, 0.6, crackle_loop(dice, SECONDS, 220, 2200.0)),
    ])
    .saturated(2.0)
}

fn rocket_blast(dice: &mut Dice) -> Signal {
    let fireworks = patter(dice, 1.2, 90, 3200.0);
    mix([(0.0, 1.0, blast(dice, 1.8, 52.0)), (0.3, 0.5, fireworks), (0.2, 0.2, scrap(dice, 0.9, 7, 900.0))]).outdoors()
}

fn gravity(dice: &mut Dice) -> Signal {
    let field = |hertz: f32| {
        let sweep = wobble([(0.0, 350.0), (1.3, 2600.0)], 9.0, 0.45);
        saw(1.5, glide(hertz, hertz * 4.0, 0.5)).lowpass(sweep, 5.0).swelling(0.15)
    };
    let sparkle = riff(dice, glockenspiel, 170.0, "c6/1 d6 e6 f#6 g#6 a#6 c7");
    mix([(0.0, 1.0, thump(0.5, 70.0)), (0.0, 0.7, field(82.0)), (0.0, 0.5, field(124.0)), (0.3, 0.3, sparkle)])
        .in_room(1.2, 0.35)
}
