//! What a hit leaves behind it.

use super::foley::{blast, clack, clang, crack, creak, patter, rubble, scrap, splinter, thud, whistle, whoosh, zap};
use super::{Effect, LOUD, MEDIUM, effect};
use crate::dsp::{Dice, Signal, glide, mix, saw, wobble};

pub const EFFECTS: &[Effect] = &[
    effect("track_break", MEDIUM + 1.0, track_break),
    effect("ignite", MEDIUM, ignite),
    effect("stun", MEDIUM, stun),
    effect("pierce", LOUD, pierce),
    effect("collapse", LOUD + 1.0, collapse),
];

/// A pin shears, and the links run off the wheels, slowing.
fn track_break(dice: &mut Dice) -> Signal {
    let links = mix((0..11u8).map(|link| {
        let (link, pitch) = (f32::from(link), dice.near(460.0, 0.25));
        (0.035 * link + 0.003 * link * link, 1.0 - 0.06 * link, clang(dice, 0.15, pitch))
    }));
    mix([
        (0.0, 1.0, clang(dice, 0.35, 1150.0).saturated(2.5)),
        (0.0, 0.8, thud(dice, 0.18, 105.0)),
        (0.06, 0.8, links),
        (0.75, 0.55, thud(dice, 0.25, 80.0)),
    ])
    .in_room(0.5, 0.18)
}

/// Fuel catches with a whump.
fn ignite(dice: &mut Dice) -> Signal {
    let flames = dice.noise(1.1).lowpass([(0.0, 300.0), (0.14, 2400.0), (1.1, 450.0)], 1.3).gain(dice.drift(28.0, 0.6));
    mix([
        (0.0, 0.5, patter(dice, 0.06, 8, 4200.0)),
        (0.03, 0.7, thud(dice, 0.4, 62.0).lowpass(600.0, 0.7)),
        (0.02, 1.0, flames.swelling(0.14).saturated(1.8)),
        (0.2, 0.5, patter(dice, 1.0, 45, 2800.0)),
    ])
    .in_room(0.6, 0.2)
}

/// The hull rings like a bell, and the electrics run down.
fn stun(dice: &mut Dice) -> Signal {
    let dynamo = saw(0.9, glide(520.0, 60.0, 0.3)).lowpass(glide(3000.0, 400.0, 0.3), 3.0);
    mix([
        (0.0, 1.0, clang(dice, 1.1, 205.0).gain(wobble(1.0, 7.0, 0.7))),
        (0.0, 0.7, thud(dice, 0.2, 85.0)),
        (0.02, 0.4, zap(dice, 0.4)),
        (0.05, 0.45, dynamo.gated(0.02, 0.4)),
        (0.1, 0.05, whistle(dice, 1.0, 2900.0).swelling(0.2)),
    ])
    .in_room(0.6, 0.25)
}

/// In through one plate, out through the other, and onward.
fn pierce(dice: &mut Dice) -> Signal {
    let tear = dice.noise(0.12).bandpass(glide(5200.0, 1500.0, 0.05), 4.0).struck(0.001);
    mix([
        (0.0, 1.0, clang(dice, 0.25, 880.0).saturated(3.0)),
        (0.0, 1.0, tear),
        (0.07, 0.9, clang(dice, 0.4, 520.0).saturated(2.0)),
        (0.07, 0.7, blast(dice, 0.25, 130.0)),
        (0.09, 0.5, whoosh(dice, 0.5, 0.04, glide(4200.0, 1200.0, 0.18))),
    ])
    .in_room(0.6, 0.2)
}

/// A beam gives way, the walls come down in two falls, and the dust settles.
fn collapse(dice: &mut Dice) -> Signal {
    let rumble = dice.noise(2.3).lowpass(glide(900.0, 260.0, 0.8), 0.9).gain(dice.drift(18.0, 0.8));
    mix([
        (0.0, 0.7, crack(dice, 0.08, 1300.0)),
        (0.0, 0.7, splinter(dice, 0.5, 170.0)),
        (0.05, 0.4, creak(dice, 0.45, [(0.0, 55.0), (0.45, 18.0)], 240.0)),
        (0.1, 0.8, rumble.swelling(0.45)),
        (0.3, 1.0, rubble(dice, 1.9)),
        (0.4, 0.9, thud(dice, 0.7, 52.0)),
        (0.45, 0.2, scrap(dice, 0.7, 12, 3200.0)),
        (0.95, 0.6, thud(dice, 0.6, 60.0)),
        (1.0, 0.55, rubble(dice, 1.3)),
        (1.9, 0.1, clack(dice, 700.0)),
    ])
    .saturated(1.6)
    .in_room(1.1, 0.25)
}
