//! The houses, and what their owners throw.

use super::foley::{blast, bubbles, clang, crack, creak, knock, patter, quiver, rubble, scrap, splinter, thud, tinkle};
use super::foley::{whistle, whoosh, zap};
use super::voice::{cackle, roar};
use super::{Effect, HUGE, LOUD, MEDIUM, effect};
use crate::dsp::{Curve, Dice, Signal, glide, mix, saw, wobble};
use crate::music::drums::gong;
use crate::music::instruments::celesta;
use crate::music::riff;

pub const EFFECTS: &[Effect] = &[
    effect("house_straw", LOUD, house_straw),
    effect("house_sticks", HUGE, house_sticks),
    effect("house_brick", HUGE, house_brick),
    effect("house_thud", LOUD, house_thud),
    effect("house_cottage", HUGE, house_cottage),
    effect("house_witch_house", HUGE, house_witch_house),
    effect("house_castle", HUGE + 1.0, house_castle),
    effect("house_crack", LOUD, house_crack),
    effect("pitchfork", MEDIUM, pitchfork),
    effect("log", MEDIUM, log),
    effect("flying_brick", MEDIUM, flying_brick),
    effect("rolling_pin", MEDIUM, rolling_pin),
    effect("hex", MEDIUM, hex),
    effect("boulder", LOUD, boulder),
];

fn house_straw(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.9, thud(dice, 0.5, 75.0)),
        (0.0, 0.9, whoosh(dice, 1.1, 0.05, glide(1800.0, 600.0, 0.3))),
        (0.0, 1.0, patter(dice, 1.6, 520, 3800.0)),
        (0.0, 0.4, splinter(dice, 0.4, 700.0)),
    ])
    .saturated(1.6)
    .in_room(0.8, 0.2)
}

fn house_sticks(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.7, blast(dice, 0.8, 72.0)),
        (0.0, 1.0, splinter(dice, 0.9, 260.0)),
        (0.2, 0.7, splinter(dice, 1.5, 480.0)),
        (0.55, 0.4, splinter(dice, 1.0, 340.0)),
    ])
    .in_room(0.9, 0.22)
}

fn house_brick(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, blast(dice, 2.2, 48.0)),
        (0.03, 0.9, rubble(dice, 2.4)),
        (0.15, 0.25, scrap(dice, 0.8, 16, 3300.0)),
        (0.5, 0.55, thud(dice, 0.5, 62.0)),
        (0.55, 0.55, rubble(dice, 1.8)),
        (1.05, 0.35, thud(dice, 0.5, 70.0)),
    ])
    .in_room(1.3, 0.25)
}

/// He stops dead, and squeaks down the wall.
fn house_thud(dice: &mut Dice) -> Signal {
    let judder = dice.drift(24.0, 0.05);
    let squeak = saw(0.8, |time: f32| (1000.0 - 620.0 * time) * judder.at(time)).bandpass(1500.0, 2.0);
    mix([
        (0.0, 1.0, thud(dice, 0.5, 68.0)),
        (0.0, 0.9, knock(dice, 0.35, 190.0)),
        (0.0, 0.6, crack(dice, 0.05, 1400.0)),
        (0.06, 0.2, rubble(dice, 0.4)),
        (0.35, 0.2, squeak.gain(wobble(1.0, 14.0, 0.6)).gated(0.08, 0.3)),
    ])
    .saturated(1.8)
    .in_room(0.6, 0.2)
}

/// Timber, then the crockery, and last of all the cuckoo clock.
fn house_cottage(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.9, blast(dice, 1.2, 60.0)),
        (0.0, 1.0, splinter(dice, 1.0, 210.0)),
        (0.15, 0.6, tinkle(dice, 1.0, 34, 2300.0)),
        (0.45, 0.5, thud(dice, 0.4, 70.0)),
        (0.55, 0.3, clang(dice, 0.5, 480.0)),
        (1.15, 0.16, whistle(dice, 0.16, 880.0)),
        (1.38, 0.16, whistle(dice, 0.34, [(0.1, 740.0), (0.34, 560.0)])),
    ])
    .in_room(0.9, 0.22)
}

/// Biscuit snaps, sugar panes shatter, and the spell drains away.
fn house_witch_house(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.9, blast(dice, 1.2, 64.0)),
        (0.0, 1.0, patter(dice, 0.8, 260, 1500.0).saturated(2.5)),
        (0.08, 0.55, tinkle(dice, 1.1, 40, 3400.0)),
        (0.3, 0.35, bubbles(dice, 0.9, 22, 300.0)),
        (0.5, 0.3, riff(dice, celesta, 190.0, "d7/1 c7 bb6 ab6 f#6 e6 d6")),
        (0.7, 0.25, cackle(dice, 6).sped(0.9)),
    ])
    .in_room(1.0, 0.25)
}

/// The towers fall one by one, with their bell, and the giant bellows.
fn house_castle(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, blast(dice, 2.6, 42.0)),
        (0.0, 0.5, gong(dice)),
        (0.03, 0.8, rubble(dice, 2.4)),
        (0.45, 0.7, blast(dice, 1.2, 56.0)),
        (0.7, 0.4, roar(dice, 1.4, 92.0)),
        (1.0, 0.55, thud(dice, 0.7, 50.0)),
        (1.05, 0.5, rubble(dice, 1.6)),
        (1.5, 0.25, clang(dice, 1.2, 196.0)),
    ])
    .in_room(1.4, 0.28)
}

/// A split runs up the wall, quickening, and the house groans but stands.
fn house_crack(dice: &mut Dice) -> Signal {
    let split =
        mix([0.0, 0.09, 0.16, 0.21, 0.25, 0.28].map(|start| (start, 1.0, crack(dice, 0.05, 1100.0 + 5000.0 * start))));
    mix([
        (0.0, 1.0, thud(dice, 0.35, 72.0)),
        (0.0, 1.0, split.saturated(2.0)),
        (0.2, 0.5, creak(dice, 0.5, [(0.0, 60.0), (0.5, 20.0)], 270.0)),
        (0.28, 0.4, rubble(dice, 0.55)),
    ])
    .saturated(1.6)
    .in_room(0.6, 0.2)
}

fn pitchfork(dice: &mut Dice) -> Signal {
    let tines = mix([0.0, 0.018, 0.04].map(|start| (start, 1.0, clang(dice, 0.4, 1250.0 + 6000.0 * start))));
    mix([(0.0, 0.8, thud(dice, 0.13, 140.0)), (0.0, 0.7, tines), (0.04, 1.0, quiver(0.55, 21.0, 480.0))])
        .saturated(1.6)
        .in_room(0.3, 0.12)
}

fn log(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, knock(dice, 0.35, 205.0)),
        (0.0, 0.7, thud(dice, 0.22, 90.0)),
        (0.01, 0.35, splinter(dice, 0.25, 420.0)),
        (0.19, 0.45, knock(dice, 0.25, 250.0)),
        (0.32, 0.22, knock(dice, 0.2, 228.0)),
    ])
    .saturated(1.8)
    .in_room(0.4, 0.15)
}

fn flying_brick(dice: &mut Dice) -> Signal {
    let clay = dice.noise(0.13).bandpass(930.0, 9.0).struck(0.0005);
    mix([
        (0.0, 1.0, clay),
        (0.0, 0.7, crack(dice, 0.03, 2400.0)),
        (0.0, 0.8, thud(dice, 0.2, 105.0)),
        (0.04, 0.5, rubble(dice, 0.45)),
    ])
    .saturated(2.2)
    .in_room(0.4, 0.15)
}

/// A hollow bonk, and birds round his head.
fn rolling_pin(dice: &mut Dice) -> Signal {
    let tweet = whistle(dice, 0.07, [(0.0, 2600.0), (0.035, 3500.0), (0.07, 3000.0)]);
    let birds = mix([(0.0, 1.0), (0.1, 0.8), (0.26, 0.6)].map(|(start, peak)| (start, peak, tweet.clone())));
    mix([
        (0.0, 1.0, knock(dice, 0.28, 520.0)),
        (0.0, 0.6, thud(dice, 0.15, 130.0)),
        (0.02, 0.3, quiver(0.3, 30.0, 900.0)),
        (0.24, 0.12, birds),
    ])
    .saturated(1.8)
    .in_room(0.4, 0.15)
}

/// A spark, and a tritone that curdles.
fn hex(dice: &mut Dice) -> Signal {
    let curse =
        mix([622.0, 880.0].map(|hertz| (0.0, 1.0, saw(0.7, wobble(glide(hertz, hertz / 3.0, 0.3), 11.0, 0.07)))));
    mix([
        (0.0, 0.7, zap(dice, 0.2)),
        (0.0, 0.7, thud(dice, 0.15, 120.0)),
        (0.0, 1.0, curse.bandpass(wobble(glide(2600.0, 600.0, 0.25), 11.0, 0.3), 3.0).struck(0.02)),
        (0.2, 0.4, cackle(dice, 3)),
    ])
    .in_room(0.6, 0.25)
}

fn boulder(dice: &mut Dice) -> Signal {
    let grinding = dice.noise(0.7).bandpass(glide(520.0, 210.0, 0.3), 2.0).gain(dice.drift(38.0, 1.0));
    mix([
        (0.0, 1.0, thud(dice, 0.6, 52.0)),
        (0.0, 0.7, crack(dice, 0.07, 1200.0)),
        (0.02, 0.7, grinding.struck(0.05)),
        (0.05, 0.5, rubble(dice, 0.75)),
    ])
    .saturated(2.2)
    .in_room(0.7, 0.2)
}
