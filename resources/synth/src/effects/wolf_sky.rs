//! The things of the high sky, which are the same over every land.

use super::foley::{blast, boing, clang, crack, patter, rubble, rush, thud, whistle, whoosh, zap};
use super::{Effect, LOUD, MEDIUM, effect};
use crate::dsp::{Dice, Signal, glide, mix, modes, saw, wobble};

pub const EFFECTS: &[Effect] =
    &[effect("balloon", MEDIUM, balloon), effect("satellite", MEDIUM, satellite), effect("meteor", LOUD, meteor)];

/// A taut skin booms, squeaks, and throws him off.
fn balloon(dice: &mut Dice) -> Signal {
    let skin =
        modes(0.45, 165.0, &[(1.0, 1.0, 1.0), (1.59, 0.7, 0.7), (2.14, 0.6, 0.6), (3.6, 0.4, 0.4), (7.1, 0.2, 0.5)]);
    let squeak = saw(0.2, wobble([(0.0, 700.0), (0.2, 1350.0)], 48.0, 0.06)).bandpass(1900.0, 2.5);
    mix([
        (0.0, 0.6, crack(dice, 0.025, 1200.0)),
        (0.0, 1.0, skin),
        (0.04, 0.4, squeak.swelling(0.1)),
        (0.12, 0.55, boing(0.5, 270.0)),
        (0.12, 0.3, rush(dice, 0.5)),
    ])
    .in_room(0.5, 0.2)
}

/// A tin hull, a twanging aerial, and a radio knocked off its station.
fn satellite(dice: &mut Dice) -> Signal {
    let dial = [(0.0, 2600.0), (0.12, 700.0), (0.26, 1900.0), (0.36, 1100.0), (0.6, 3000.0)];
    let radio = whistle(dice, 0.6, dial).gain(wobble(1.0, 19.0, 0.8));
    mix([
        (0.0, 1.0, clang(dice, 0.6, 440.0)),
        (0.0, 0.6, thud(dice, 0.14, 130.0)),
        (0.02, 0.45, boing(0.45, 420.0)),
        (0.05, 0.25, zap(dice, 0.3)),
        (0.12, 0.3, radio),
    ])
    .in_room(0.8, 0.3)
}

/// Hot rock: it hits, roars on by, and leaves him sizzling.
fn meteor(dice: &mut Dice) -> Signal {
    let flames = whoosh(dice, 0.9, 0.1, glide(2600.0, 280.0, 0.25)).gain(dice.drift(50.0, 0.7));
    mix([
        (0.0, 1.0, blast(dice, 0.8, 66.0)),
        (0.0, 0.9, flames),
        (0.03, 0.4, rubble(dice, 0.45)),
        (0.2, 0.3, patter(dice, 0.7, 140, 5000.0)),
    ])
    .in_room(0.7, 0.2)
}
