//! The three things of its own that each land has.

use super::foley::{boing, bubble, bubbles, clack, clang, crack, creak, flutter, knock, patter, rush, scrap, splash};
use super::foley::{splinter, thud, tinkle, whistle, whoosh};
use super::voice::{AH, EH, MM, OH, OO, honk, roar, voice};
use super::wolf_objects::coin;
use super::{Effect, HUGE, LOUD, MEDIUM, effect};
use crate::dsp::{Curve, Dice, Signal, glide, mix, pluck, saw, sine, wobble};
use crate::music::instruments::{self, celesta, glockenspiel, toy_piano, xylophone};
use crate::music::riff;

pub const EFFECTS: &[Effect] = &[
    effect("haystack", MEDIUM, haystack),
    effect("kite", MEDIUM, kite),
    effect("scarecrow", MEDIUM, scarecrow),
    effect("frog", LOUD, frog),
    effect("wisp", MEDIUM, wisp),
    effect("mosquitoes", MEDIUM - 2.0, mosquitoes),
    effect("seal", LOUD, seal),
    effect("snow_goose", MEDIUM, snow_goose),
    effect("snowman", MEDIUM, snowman),
    effect("basket", MEDIUM, basket),
    effect("owl", MEDIUM, owl),
    effect("bear_trap", LOUD, bear_trap),
    effect("jelly", LOUD, jelly),
    effect("candy_floss", MEDIUM, candy_floss),
    effect("toffee", MEDIUM, toffee),
    effect("harp", LOUD, harp),
    effect("golden_egg", MEDIUM, golden_egg),
    effect("giant_fist", HUGE, giant_fist),
];

fn haystack(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, thud(dice, 0.3, 85.0).lowpass(700.0, 0.7)),
        (0.0, 0.8, patter(dice, 0.65, 260, 3600.0)),
        (0.0, 0.7, whoosh(dice, 0.4, 0.03, glide(1500.0, 500.0, 0.1))),
        (0.07, 0.55, boing(0.55, 125.0).lowpass(900.0, 0.7)),
    ])
    .in_room(0.4, 0.12)
}

/// Paper snaps taut, the string hums, and up he goes.
fn kite(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, crack(dice, 0.06, 1500.0)),
        (0.0, 0.6, pluck(dice, 0.4, 294.0, 3000.0)),
        (0.02, 0.9, flutter(dice, 0.7, 24.0, 1900.0)),
        (0.06, 0.3, whistle(dice, 0.55, wobble([(0.0, 620.0), (0.55, 1500.0)], 7.0, 0.02))),
    ])
    .in_room(0.4, 0.15)
}

/// Its pole cracks, and the crow that sat on it complains.
fn scarecrow(dice: &mut Dice) -> Signal {
    let caw = voice(dice, [(0.0, 430.0), (0.05, 560.0), (0.2, 400.0)], 1.0, [(0.0, EH), (0.06, AH), (0.2, AH)]);
    let caw = caw.gain(wobble(1.0, 70.0, 0.7));
    mix([
        (0.0, 1.0, splinter(dice, 0.25, 330.0)),
        (0.0, 0.6, thud(dice, 0.18, 100.0)),
        (0.02, 0.5, patter(dice, 0.5, 130, 3400.0)),
        (0.17, 0.7, caw.clone()),
        (0.43, 0.55, caw.sped(0.92)),
    ])
    .in_room(0.4, 0.15)
}

fn frog(dice: &mut Dice) -> Signal {
    let rib = creak(dice, 0.13, [(0.0, 55.0), (0.13, 85.0)], 520.0);
    let bit = creak(dice, 0.16, [(0.0, 90.0), (0.16, 150.0)], 760.0);
    mix([
        (0.0, 0.6, thud(dice, 0.12, 125.0)),
        (0.0, 0.6, bubble(0.1, 210.0)),
        (0.01, 1.0, rib.saturated(2.5)),
        (0.17, 1.0, bit.saturated(2.5)),
        (0.08, 0.5, boing(0.6, 240.0)),
        (0.1, 0.2, bubbles(dice, 0.4, 10, 800.0)),
    ])
    .in_room(0.4, 0.15)
}

/// A marsh flame catches, and sings as he breathes it in.
fn wisp(dice: &mut Dice) -> Signal {
    let song =
        mix([587.0, 880.0]
            .map(|hertz| (0.0, 1.0, whistle(dice, 0.6, wobble(glide(hertz, hertz * 2.0, 0.18), 9.0, 0.02)))));
    mix([
        (0.0, 0.8, bubble(0.09, 300.0)),
        (0.0, 0.9, rush(dice, 0.6)),
        (0.02, 0.6, song.swelling(0.15)),
        (0.12, 0.5, riff(dice, celesta, 280.0, "a6/1 d7 e7").struck(0.001)),
    ])
    .in_room(0.7, 0.35)
}

/// The swarm closes in, and he slaps at it.
fn mosquitoes(dice: &mut Dice) -> Signal {
    let swarm = mix([560.0, 610.0, 690.0, 745.0].map(|hertz| {
        let dodging = dice.drift(9.0, 0.09);
        (0.0, 1.0, saw(0.85, |time: f32| hertz * dodging.at(time)).gain(dice.drift(12.0, 0.8)))
    }));
    mix([
        (0.0, 0.5, patter(dice, 0.15, 14, 3200.0)),
        (0.0, 0.6, swarm.bandpass(2100.0, 1.0).lowpass(6000.0, 0.7).gated(0.03, 0.35)),
        (0.3, 1.0, crack(dice, 0.05, 1500.0)),
        (0.5, 0.8, crack(dice, 0.05, 1900.0)),
    ])
    .in_room(0.3, 0.12)
}

/// A rubbery nose, two barks, and a skid over the ice.
fn seal(dice: &mut Dice) -> Signal {
    let bark = voice(dice, [(0.0, 240.0), (0.05, 420.0), (0.18, 290.0)], 0.6, [(0.0, OH), (0.05, AH), (0.18, OO)]);
    mix([
        (0.0, 0.7, thud(dice, 0.12, 140.0)),
        (0.0, 0.7, bubble(0.12, 280.0)),
        (0.05, 1.0, bark.clone()),
        (0.29, 0.9, bark.sped(1.08)),
        (0.04, 0.4, rush(dice, 0.6)),
        (0.0, 0.3, splash(dice).sped(1.5)),
    ])
    .in_room(0.6, 0.2)
}

fn snow_goose(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.7, thud(dice, 0.12, 150.0)),
        (0.01, 0.7, honk(dice, 620.0)),
        (0.24, 0.6, honk(dice, 700.0)),
        (0.0, 1.0, flutter(dice, 0.8, 8.0, 900.0)),
    ])
    .in_room(0.5, 0.18)
}

/// Packed snow crunches and slumps, and its icicles fall.
fn snowman(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.9, thud(dice, 0.25, 88.0).lowpass(900.0, 0.7)),
        (0.0, 1.0, patter(dice, 0.3, 170, 1300.0).saturated(2.0)),
        (0.05, 0.4, whoosh(dice, 0.55, 0.1, glide(4200.0, 1500.0, 0.2))),
        (0.12, 0.25, tinkle(dice, 0.4, 8, 3600.0)),
        (0.3, 0.45, thud(dice, 0.2, 110.0).lowpass(600.0, 0.7)),
    ])
    .in_room(0.4, 0.12)
}

/// Wicker, plates, two bites and a contented hum.
fn basket(dice: &mut Dice) -> Signal {
    let chomp = mix([(0.0, 1.0, patter(dice, 0.07, 30, 1700.0)), (0.0, 0.8, knock(dice, 0.06, 300.0))]).saturated(2.0);
    let yum = voice(dice, [(0.0, 220.0), (0.12, 350.0), (0.32, 260.0)], 0.1, [(0.0, OO), (0.1, OH), (0.32, MM)]);
    mix([
        (0.0, 0.8, thud(dice, 0.14, 120.0)),
        (0.0, 0.5, creak(dice, 0.14, 110.0, 1100.0)),
        (0.02, 0.35, tinkle(dice, 0.2, 6, 2200.0)),
        (0.1, 1.0, chomp.clone()),
        (0.24, 0.9, chomp.sped(1.15)),
        (0.38, 0.5, yum),
        (0.38, 0.5, riff(dice, xylophone, 260.0, "d5/1 f#5 a5 d6")),
    ])
    .in_room(0.4, 0.15)
}

fn owl(dice: &mut Dice) -> Signal {
    let quaver = wobble([(0.0, 430.0), (0.06, 500.0), (0.42, 410.0)], 15.0, [(0.1, 0.0), (0.3, 0.03)]);
    mix([
        (0.0, 0.7, thud(dice, 0.12, 140.0)),
        (0.0, 1.0, flutter(dice, 0.6, 10.0, 700.0)),
        (0.03, 0.6, whistle(dice, 0.13, [(0.0, 440.0), (0.05, 540.0), (0.13, 480.0)]).saturated(1.5)),
        (0.24, 0.6, whistle(dice, 0.42, quaver).saturated(1.5)),
        (0.2, 0.45, rush(dice, 0.5)),
    ])
    .in_room(0.7, 0.25)
}

/// The plate clicks, the jaws meet, and the chain runs out.
fn bear_trap(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.5, clack(dice, 2000.0)),
        (0.05, 1.0, clang(dice, 0.45, 560.0).saturated(3.0)),
        (0.05, 1.0, crack(dice, 0.05, 2800.0)),
        (0.05, 0.8, thud(dice, 0.16, 110.0)),
        (0.07, 0.3, boing(0.35, 380.0)),
        (0.16, 0.4, scrap(dice, 0.4, 14, 1900.0)),
    ])
    .saturated(1.6)
    .in_room(0.4, 0.15)
}

fn jelly(dice: &mut Dice) -> Signal {
    let pitch = wobble([(0.0, 170.0), (0.08, 105.0), (0.9, 330.0)], 9.0, glide(0.35, 0.1, 0.4));
    let blubber = saw(0.9, pitch).lowpass(wobble([(0.0, 500.0), (0.9, 1300.0)], 9.0, 0.55), 6.0);
    mix([
        (0.0, 0.7, crack(dice, 0.05, 1100.0)),
        (0.0, 0.7, bubble(0.14, 150.0)),
        (0.01, 1.0, blubber.struck(0.08).saturated(2.0)),
        (0.04, 0.3, bubbles(dice, 0.6, 16, 520.0)),
    ])
    .in_room(0.4, 0.15)
}

/// A soft puff, a fizz of sugar, and a run that cannot sit still.
fn candy_floss(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.9, whoosh(dice, 0.2, 0.015, glide(1400.0, 500.0, 0.06))),
        (0.0, 0.5, patter(dice, 0.6, 150, 5200.0)),
        (0.04, 1.0, riff(dice, toy_piano, 340.0, "f5/1 a5 g5 c6 a5 d6 c6 f6")),
        (0.1, 0.5, rush(dice, 0.6)),
    ])
    .in_room(0.5, 0.2)
}

/// He sinks in, stretches it out, and comes free with a pop.
fn toffee(dice: &mut Dice) -> Signal {
    let squelch = dice.noise(0.3).bandpass(glide(1500.0, 300.0, 0.08), 6.0).gain(dice.drift(100.0, 1.0));
    let strand = saw(0.5, [(0.0, 38.0), (0.5, 130.0)]).bandpass([(0.0, 330.0), (0.5, 1200.0)], 7.0);
    mix([
        (0.0, 0.7, thud(dice, 0.2, 85.0)),
        (0.0, 1.0, squelch.struck(0.004)),
        (0.12, 0.7, strand.gain(dice.drift(30.0, 0.5)).gated(0.1, 0.03)),
        (0.62, 0.7, bubble(0.06, 420.0)),
    ])
    .saturated(1.8)
    .in_room(0.3, 0.1)
}

fn harp(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.5, knock(dice, 0.12, 240.0)),
        (0.0, 0.6, pluck(dice, 0.8, 73.4, 2400.0).saturated(3.0)),
        (0.02, 1.0, riff(dice, instruments::harp, 420.0, "d4/1 f#4 a4 b4 d5 e5 f#5 a5 b5 d6")),
        (0.05, 0.25, rush(dice, 0.6)),
    ])
    .in_room(0.7, 0.25)
}

fn golden_egg(dice: &mut Dice) -> Signal {
    let coins = mix([0.0, 0.08, 0.17, 0.29].map(|start| (start, 1.0 - start, coin(dice).sped(1.0 + start))));
    mix([
        (0.0, 1.0, patter(dice, 0.05, 14, 2600.0)),
        (0.0, 0.8, knock(dice, 0.08, 740.0)),
        (0.0, 0.5, thud(dice, 0.12, 130.0)),
        (0.04, 0.7, riff(dice, glockenspiel, 300.0, "d6/1 a6")),
        (0.1, 0.7, coins),
        (0.1, 0.35, scrap(dice, 0.5, 14, 3200.0)),
    ])
    .in_room(0.5, 0.2)
}

fn giant_fist(dice: &mut Dice) -> Signal {
    let stunned = sine(0.5, glide(420.0, 90.0, 0.14)).struck(0.002).saturated(2.0);
    mix([
        (0.0, 1.0, crack(dice, 0.12, 1300.0)),
        (0.0, 1.0, thud(dice, 0.6, 50.0)),
        (0.0, 0.35, stunned),
        (0.02, 0.5, whoosh(dice, 0.6, 0.08, glide(1800.0, 300.0, 0.2))),
        (0.16, 0.35, roar(dice, 0.55, 85.0)),
    ])
    .saturated(2.2)
    .in_room(0.8, 0.22)
}
