//! The things that the wolf hits.

use super::foley::{blast, boing, bubble, bubbles, clack, clang, knock, quiver, rubble, scrap, splinter};
use super::foley::{thud, thump, whistle, whoosh, zap};
use super::{Effect, HUGE, LOUD, MEDIUM, QUIET, SOFT, effect};
use crate::dsp::{Curve, Dice, Signal, glide, mix, modes, pulse, saw, sine, wobble};
use crate::music::instruments::xylophone;
use crate::music::riff;

pub const EFFECTS: &[Effect] = &[
    effect("ammo", SOFT, ammo),
    effect("coin", QUIET, coin),
    effect("mushroom", LOUD, mushroom),
    effect("mine", HUGE, mine),
    effect("tank", LOUD, tank),
    effect("toilet", LOUD, toilet),
    effect("spikes", MEDIUM, spikes),
    effect("bird", LOUD, bird),
    effect("storm_cloud", LOUD, storm_cloud),
    effect("anvil", LOUD, anvil),
    effect("ufo", MEDIUM, ufo),
    effect("ufo_spit", LOUD, ufo_spit),
    effect("skewer", MEDIUM, skewer),
    effect("skewer_boost", LOUD, skewer_boost),
];

fn ammo(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.7, splinter(dice, 0.15, 420.0)),
        (0.04, 0.35, scrap(dice, 0.2, 5, 2800.0)),
        (0.14, 0.8, clack(dice, 900.0)),
        (0.25, 1.0, clack(dice, 1350.0)),
    ])
    .in_room(0.3, 0.12)
}

pub fn coin(dice: &mut Dice) -> Signal {
    let disc = [(1.0, 1.0, 1.0), (1.004, 0.4, 0.9), (2.32, 0.35, 0.5), (4.1, 0.18, 0.3)];
    mix([
        (0.0, 0.3, clack(dice, 3000.0)),
        (0.0, 0.7, modes(0.12, 1760.0, &disc)),
        (0.05, 1.0, modes(0.3, 2349.0, &disc)),
    ])
}

fn mushroom(dice: &mut Dice) -> Signal {
    mix([(0.0, 0.7, thud(dice, 0.14, 120.0)), (0.0, 0.6, bubble(0.09, 240.0)), (0.02, 1.0, boing(1.0, 175.0))])
        .in_room(0.5, 0.15)
}

fn mine(dice: &mut Dice) -> Signal {
    mix([(0.0, 0.5, clack(dice, 1700.0)), (0.04, 1.0, blast(dice, 1.6, 54.0)), (0.3, 0.22, rubble(dice, 1.0))])
        .outdoors()
}

fn tank(dice: &mut Dice) -> Signal {
    let engine = pulse(1.0, [(0.0, 34.0), (0.35, 68.0), (1.0, 42.0)], 0.2).resonant(380.0, 2.0, 5.0);
    let tracks = mix((0..12u8).map(|link| (f32::from(link) * 0.07, dice.near(0.7, 0.3), clack(dice, 620.0))));
    let squeaky_toy = pulse(0.26, [(0.0, 900.0), (0.09, 1500.0), (0.26, 1000.0)], 0.3).bandpass(2200.0, 1.5);
    mix([
        (0.0, 1.0, thud(dice, 0.3, 80.0)),
        (0.0, 0.6, clang(dice, 0.35, 240.0)),
        (0.0, 0.6, engine.lowpass(1500.0, 0.8).saturated(2.5).swelling(0.25)),
        (0.03, 0.55, tracks.swelling(0.2)),
        (0.2, 0.5, squeaky_toy.swelling(0.08)),
    ])
    .in_room(0.5, 0.15)
}

/// The handle, the rush, the swirl down the bowl, and the last glugs.
fn toilet(dice: &mut Dice) -> Signal {
    let rush = dice.noise(1.5).bandpass(glide(2600.0, 1100.0, 0.7), 0.9).gain(dice.drift(75.0, 0.6));
    let swirl = dice.noise(1.5).bandpass(wobble([(0.0, 1200.0), (1.5, 330.0)], 5.0, 0.3), 6.0);
    let glugs =
        mix([0.0, 0.13, 0.25, 0.39, 0.55].map(|start| (start, 1.0 - start, bubble(0.16, 250.0 - 170.0 * start))));
    mix([
        (0.0, 0.8, clack(dice, 800.0)),
        (0.0, 0.5, modes(0.3, 1150.0, &[(1.0, 1.0, 1.0), (2.4, 0.6, 0.6), (3.9, 0.3, 0.4)])),
        (0.05, 0.9, rush.lowpass(6500.0, 0.7).swelling(0.15)),
        (0.1, 1.0, swirl.swelling(0.55)),
        (0.12, 0.55, bubbles(dice, 1.4, 110, 620.0)),
        (1.1, 0.6, glugs.saturated(1.8)),
    ])
    .in_room(0.6, 0.3)
}

/// A blade, a puncture and a balloon going flat.
fn spikes(dice: &mut Dice) -> Signal {
    let flutter = dice.drift(35.0, 0.14);
    let lips = saw(0.65, |time: f32| glide(520.0, 130.0, 0.35).at(time) * flutter.at(time));
    mix([
        (0.0, 0.8, clang(dice, 0.45, 2100.0)),
        (0.0, 1.0, thud(dice, 0.12, 160.0)),
        (0.05, 0.3, whoosh(dice, 0.6, 0.05, 4500.0)),
        (0.1, 0.5, lips.bandpass(glide(1700.0, 700.0, 0.4), 2.0).gated(0.02, 0.3)),
    ])
    .in_room(0.4, 0.15)
}

fn bird(dice: &mut Dice) -> Signal {
    let squawk = saw(0.2, wobble([(0.0, 750.0), (0.05, 1250.0), (0.2, 850.0)], 65.0, 0.12)).bandpass(2200.0, 2.0);
    let tweet = whistle(dice, 0.08, [(0.0, 2500.0), (0.04, 3700.0), (0.08, 2900.0)]);
    let feathers = whoosh(dice, 0.7, 0.1, 1800.0).gain(wobble(1.0, 17.0, 1.0));
    mix([
        (0.0, 0.8, squawk.gated(0.005, 0.04)),
        (0.09, 1.0, blast(dice, 1.0, 78.0)),
        (0.3, 0.25, feathers),
        (0.65, 0.1, tweet.clone()),
        (0.78, 0.08, tweet),
    ])
    .in_room(0.8, 0.2)
}

fn storm_cloud(dice: &mut Dice) -> Signal {
    let thunder = dice.noise(2.0).lowpass(glide(1400.0, 220.0, 0.4), 0.9).gain(dice.drift(11.0, 0.9));
    mix([
        (0.0, 1.0, blast(dice, 0.3, 150.0)),
        (0.0, 0.8, zap(dice, 0.9)),
        (0.06, 0.6, thunder.struck(0.1).saturated(2.5)),
    ])
    .in_room(1.1, 0.25)
}

fn anvil(dice: &mut Dice) -> Signal {
    let steel =
        [(1.0, 1.0, 1.0), (1.007, 0.5, 0.9), (1.52, 0.5, 0.5), (2.74, 0.8, 0.7), (3.93, 0.45, 0.45), (5.36, 0.4, 0.3)];
    let bonk = sine(0.18, glide(560.0, 240.0, 0.04)).struck(0.001);
    mix([
        (0.0, 1.0, modes(1.7, 830.0, &steel)),
        (0.0, 1.0, clang(dice, 1.1, 410.0)),
        (0.0, 0.6, clang(dice, 0.7, 1480.0)),
        (0.0, 0.5, bonk),
        (0.0, 0.5, thump(0.2, 90.0)),
    ])
    .saturated(2.0)
    .in_room(0.8, 0.18)
}

fn ufo(dice: &mut Dice) -> Signal {
    let theremin = |hertz: f32| sine(0.7, wobble([(0.0, hertz), (0.7, hertz * 2.6)], 13.0, 0.11)).saturated(1.6);
    let beam = saw(0.7, 110.0).bandpass(wobble([(0.0, 400.0), (0.7, 2200.0)], 13.0, 0.3), 5.0);
    let suction = whoosh(dice, 0.7, 0.5, [(0.0, 400.0), (0.7, 3500.0)]);
    mix([(0.0, 0.6, theremin(440.0)), (0.0, 0.3, theremin(622.0)), (0.0, 0.8, beam), (0.0, 0.5, suction)])
        .gated(0.02, 0.25)
        .in_room(0.8, 0.3)
}

fn ufo_spit(dice: &mut Dice) -> Signal {
    let ray = saw(0.55, wobble(glide(2600.0, 220.0, 0.1), 38.0, 0.1)).lowpass(glide(6000.0, 700.0, 0.15), 4.0);
    mix([
        (0.0, 1.0, bubble(0.08, 330.0)),
        (0.0, 0.7, thud(dice, 0.25, 100.0)),
        (0.02, 0.8, ray.struck(0.003)),
        (0.02, 0.7, whoosh(dice, 0.6, 0.08, glide(3200.0, 700.0, 0.25))),
    ])
    .in_room(0.7, 0.25)
}

fn skewer(dice: &mut Dice) -> Signal {
    let pierce = dice.noise(0.14).bandpass(glide(3400.0, 700.0, 0.04), 4.0).struck(0.002);
    mix([
        (0.0, 1.0, pierce),
        (0.01, 0.9, knock(dice, 0.12, 260.0)),
        (0.01, 0.5, bubble(0.07, 380.0)),
        (0.04, 0.8, quiver(0.45, 24.0, 620.0)),
    ])
    .saturated(1.8)
    .in_room(0.3, 0.12)
}

fn skewer_boost(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.8, blast(dice, 0.5, 100.0)),
        (0.0, 1.0, whoosh(dice, 0.8, 0.25, [(0.0, 400.0), (0.8, 3800.0)])),
        (0.03, 0.3, whistle(dice, 0.5, [(0.0, 600.0), (0.5, 2300.0)])),
        (0.03, 0.8, riff(dice, xylophone, 250.0, "d5/1 f#5 a5 d6 f#6 a6")),
    ])
    .in_room(0.7, 0.2)
}
