//! The garage, and an endless match's cards and upgrades.

use super::foley::{clack, clang, crack, knock, patter, thud, whistle, whoosh, zap};
use super::{Effect, LOUD, MEDIUM, QUIET, SOFT, effect};
use crate::dsp::{Dice, Signal, glide, mix, pulse};
use crate::music::drums::{crash, snare};
use crate::music::instruments::{glockenspiel, horn, strings, timpani, trombone, trumpet};
use crate::music::{ensemble, riff};

pub const EFFECTS: &[Effect] = &[
    effect("garage_tank", SOFT, tank),
    effect("garage_paint", QUIET, paint),
    effect("wave_cleared", MEDIUM, wave_cleared),
    effect("cards", SOFT, cards),
    effect("upgrade", MEDIUM, upgrade),
    effect("bank", MEDIUM, bank).takes(2),
    effect("bolt", MEDIUM, bolt).takes(2),
    effect("bomblets", SOFT, bomblets),
    effect("second_wind", LOUD, second_wind),
];

/// A hoist lets it down, it lands on its springs, and the engine coughs.
fn tank(dice: &mut Dice) -> Signal {
    let engine = pulse(0.7, [(0.0, 38.0), (0.2, 82.0), (0.7, 44.0)], 0.25).resonant(420.0, 2.0, 4.0);
    mix([
        (0.0, 0.4, whoosh(dice, 0.25, 0.15, [(0.0, 2600.0), (0.25, 1200.0)])),
        (0.21, 1.0, thud(dice, 0.3, 75.0)),
        (0.21, 0.6, clang(dice, 0.4, 240.0)),
        (0.3, 0.55, engine.lowpass(1600.0, 0.8).saturated(2.5).swelling(0.2)),
    ])
    .in_room(1.0, 0.3)
}

/// A can is shaken, and sprays.
fn paint(dice: &mut Dice) -> Signal {
    let spray = dice.noise(0.45).bandpass(glide(3800.0, 5200.0, 0.2), 1.2).lowpass(7500.0, 0.7).gated(0.02, 0.12);
    mix([(0.0, 0.9, clack(dice, 1900.0)), (0.08, 0.8, clack(dice, 1600.0)), (0.16, 0.7, spray)]).in_room(0.6, 0.2)
}

/// The call that opens a wave, answered in the major.
fn wave_cleared(dice: &mut Dice) -> Signal {
    let answer = ensemble(
        dice,
        160.0,
        &[
            (trumpet, 1.0, "b4/1 e5 g#5 b5/7"),
            (horn, 0.7, "g#4/1 b4 e5 g#5/7"),
            (trombone, 0.6, "e3/3 e4/7"),
            (timpani, 0.8, "b2/3 e2/4"),
        ],
    );
    mix([(0.0, 1.0, answer), (0.28, 0.4, snare(dice)), (0.28, 0.25, crash(dice))]).in_room(1.2, 0.3)
}

/// Three plates slide out, and each knocks home a little higher.
fn cards(dice: &mut Dice) -> Signal {
    mix([0.0, 0.12, 0.24].map(|start| {
        let slide = whoosh(dice, 0.2, 0.14, [(0.0, 900.0), (0.2, 3000.0)]);
        (start, 1.0, mix([(0.0, 0.6, slide), (0.17, 1.0, knock(dice, 0.12, 420.0 + 700.0 * start))]))
    }))
    .in_room(0.5, 0.2)
}

/// A rattle gun drives the bolts, and the part rings.
fn upgrade(dice: &mut Dice) -> Signal {
    let rattle = mix((0..9u8).map(|blow| (f32::from(blow) * 0.022, 1.0, clack(dice, 800.0 + 60.0 * f32::from(blow)))));
    mix([
        (0.0, 0.7, rattle),
        (0.0, 0.15, whistle(dice, 0.22, glide(900.0, 2400.0, 0.1))),
        (0.22, 0.9, thud(dice, 0.2, 100.0)),
        (0.22, 0.7, clang(dice, 0.5, 494.0)),
        (0.24, 1.0, riff(dice, glockenspiel, 260.0, "e5/1 b5 e6 g#6 b6/3")),
    ])
    .in_room(0.8, 0.25)
}

/// A ricochet that whines upward, since it is not over.
fn bank(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, crack(dice, 0.05, 2400.0)),
        (0.0, 0.8, clang(dice, 0.2, 880.0)),
        (0.02, 0.5, whistle(dice, 0.3, glide(1100.0, 2900.0, 0.12)).struck(0.005)),
    ])
    .outdoors()
}

fn bolt(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, crack(dice, 0.08, 3200.0)),
        (0.0, 0.9, zap(dice, 0.32)),
        (0.0, 0.5, thud(dice, 0.14, 130.0)),
        (0.05, 0.3, patter(dice, 0.3, 24, 3600.0)),
    ])
    .outdoors()
}

/// A casing pops, and its load tumbles out.
fn bomblets(dice: &mut Dice) -> Signal {
    let pop = dice.noise(0.12).bandpass(glide(900.0, 420.0, 0.03), 7.0).struck(0.001);
    mix([(0.0, 1.0, pop), (0.0, 0.5, clack(dice, 1300.0)), (0.06, 0.6, patter(dice, 0.3, 7, 1800.0))]).outdoors()
}

/// Two heartbeats, and the strings rise out of them.
fn second_wind(dice: &mut Dice) -> Signal {
    let rise = ensemble(dice, 150.0, &[(strings, 1.0, "e4/1 g4 b4 e5/8"), (horn, 0.8, "e3/3 b4/8")]);
    mix([
        (0.0, 1.0, thud(dice, 0.2, 70.0)),
        (0.2, 0.9, thud(dice, 0.25, 62.0)),
        (0.0, 0.5, zap(dice, 0.3)),
        (0.2, 1.0, rise),
        (0.5, 0.4, riff(dice, glockenspiel, 240.0, "e6/1 b6 e7/3")),
    ])
    .in_room(1.2, 0.3)
}
