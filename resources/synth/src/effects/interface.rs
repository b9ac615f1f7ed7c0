//! Menu sounds: wood and bubbles for Toss the Wolf, switchgear for Tanks.

use super::foley::{bubble, clack, crack, knock, patter, thump, whoosh};
use super::{Effect, FAINT, QUIET, effect};
use crate::dsp::{Dice, Signal, mix, pulse};
use crate::music::instruments::{bassoon, pizzicato, xylophone};
use crate::music::riff;

pub const WOLF: &[Effect] = &[
    effect("ui_move", FAINT, |dice| mix([(0.0, 1.0, knock(dice, 0.06, 880.0)), (0.0, 0.5, bubble(0.05, 520.0))])),
    effect("ui_press", QUIET, |dice| wooden_answer(dice, "g5/1 d6")),
    effect("ui_back", QUIET, |dice| wooden_answer(dice, "d5/1 g4")),
    effect("page", QUIET, page),
    effect("ui_deny", QUIET, |dice| riff(dice, bassoon, 150.0, "eb3/1 a2/2").in_room(0.3, 0.12)),
    effect("count", FAINT, |dice| mix([(0.0, 1.0, knock(dice, 0.04, 1570.0)), (0.0, 0.4, clack(dice, 2400.0))])),
];

pub const TANKS: &[Effect] = &[
    effect("ui_move", FAINT, |dice| mix([(0.0, 1.0, clack(dice, 1300.0)), (0.0, 0.6, knock(dice, 0.05, 520.0))])),
    effect("ui_press", QUIET, |dice| toggle(dice, 700.0, 1250.0)),
    effect("ui_back", QUIET, |dice| toggle(dice, 950.0, 480.0)),
    effect("ui_deny", QUIET, buzzer),
    effect("count", FAINT, |dice| mix([(0.0, 1.0, clack(dice, 1900.0)), (0.0, 0.5, knock(dice, 0.03, 950.0))])),
];

fn wooden_answer(dice: &mut Dice, notes: &str) -> Signal {
    let (bars, strings) = (riff(dice, xylophone, 260.0, notes), riff(dice, pizzicato, 260.0, notes));
    mix([(0.0, 1.0, bars), (0.0, 0.5, strings), (0.0, 0.6, bubble(0.05, 330.0))]).struck(0.001).in_room(0.3, 0.12)
}

/// Paper is lifted, swings over and slaps down.
fn page(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.6, patter(dice, 0.14, 22, 3600.0)),
        (0.02, 0.8, whoosh(dice, 0.26, 0.16, [(0.0, 1400.0), (0.26, 3800.0)])),
        (0.24, 1.0, crack(dice, 0.06, 1300.0)),
        (0.24, 0.25, thump(0.06, 160.0)),
    ])
    .in_room(0.25, 0.12)
}

fn toggle(dice: &mut Dice, first: f32, second: f32) -> Signal {
    let seat = knock(dice, 0.12, second / 2.0);
    mix([
        (0.0, 0.7, clack(dice, first)),
        (0.0, 0.3, thump(0.07, 150.0)),
        (0.05, 1.0, clack(dice, second)),
        (0.05, 0.7, seat),
    ])
    .in_room(0.25, 0.12)
}

fn buzzer(dice: &mut Dice) -> Signal {
    let buzz = pulse(0.09, 124.0, 0.2).resonant(700.0, 3.0, 4.0).lowpass(1800.0, 0.8).gated(0.004, 0.02);
    mix([(0.0, 0.8, clack(dice, 520.0)), (0.0, 1.0, buzz.clone()), (0.13, 1.0, buzz)]).in_room(0.25, 0.12)
}
