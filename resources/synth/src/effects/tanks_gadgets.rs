//! The player's gadgets. Mines sound as the mine layer's do.

use super::foley::{blast, clack, clang, patter, thud, whistle, whoosh};
use super::{Effect, LOUD, MEDIUM, QUIET, effect};
use crate::dsp::{Dice, Signal, glide, mix, pulse};
use crate::music::instruments::glockenspiel;
use crate::music::riff;

pub const EFFECTS: &[Effect] = &[
    effect("gadget_smoke", MEDIUM, smoke),
    effect("gadget_dash", LOUD, dash),
    effect("gadget_ready", QUIET + 2.0, ready),
];

/// Three canisters leave their tubes, and hiss.
fn smoke(dice: &mut Dice) -> Signal {
    let pops = mix([0.0, 0.08, 0.17].map(|start| {
        let tube = dice.noise(0.14).bandpass(glide(620.0, 300.0 + 400.0 * start, 0.03), 9.0).struck(0.001);
        (start, 1.0, mix([(0.0, 1.0, tube), (0.0, 0.6, thud(dice, 0.1, 140.0))]))
    }));
    let hiss = dice.noise(1.4).bandpass(glide(4600.0, 2000.0, 0.6), 1.0).gain(dice.drift(20.0, 0.3));
    mix([
        (0.0, 1.0, pops),
        (0.15, 0.4, hiss.lowpass(7500.0, 0.7).swelling(0.2)),
        (0.2, 0.3, whoosh(dice, 1.1, 0.3, 450.0)),
    ])
    .in_room(0.7, 0.2)
}

/// A backfire, then the engine and its turbine surge, and the tracks throw grit.
fn dash(dice: &mut Dice) -> Signal {
    let engine = pulse(0.9, [(0.0, 55.0), (0.25, 135.0), (0.9, 95.0)], 0.25).resonant(520.0, 2.0, 4.0);
    mix([
        (0.0, 1.0, blast(dice, 0.4, 85.0)),
        (0.0, 0.7, engine.lowpass(2200.0, 0.8).saturated(3.0).swelling(0.15)),
        (0.02, 0.8, whoosh(dice, 0.9, 0.2, [(0.0, 500.0), (0.3, 2400.0), (0.9, 900.0)])),
        (0.05, 0.12, whistle(dice, 0.7, glide(1300.0, 3400.0, 0.2))),
        (0.05, 0.35, patter(dice, 0.6, 70, 1500.0)),
    ])
    .in_room(0.6, 0.2)
}

/// Pressure builds, a latch drops, and a bell says so.
fn ready(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.5, clack(dice, 750.0)),
        (0.0, 0.4, whoosh(dice, 0.14, 0.1, [(0.0, 1500.0), (0.14, 4200.0)])),
        (0.12, 0.8, clang(dice, 0.16, 620.0)),
        (0.13, 1.0, riff(dice, glockenspiel, 240.0, "e6/1 b6").struck(0.001)),
    ])
    .in_room(0.4, 0.18)
}
