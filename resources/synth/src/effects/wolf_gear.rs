//! What the wolf wears: putting it on, and using it.

use super::foley::{
    blast, bubble, clack, clang, crack, creak, flutter, knock, patter, rush, scrap, thud, whistle, whoosh,
};
use super::{Effect, HUGE, LOUD, MEDIUM, SOFT, effect};
use crate::dsp::{Dice, Signal, glide, mix, pulse, saw, wobble};
use crate::music::instruments::{horn, pizzicato, toy_piano};
use crate::music::{ensemble, riff};

pub const EFFECTS: &[Effect] = &[
    effect("equip", SOFT, equip),
    effect("shotgun", HUGE - 1.0, shotgun),
    effect("minigun", SOFT + 1.0, minigun).takes(2),
    effect("bazooka", HUGE, bazooka),
    effect("cape", SOFT + 1.0, cape),
    effect("anvil_belt", LOUD, anvil_belt),
    effect("firework", LOUD, firework),
    effect("red_hood", MEDIUM, red_hood),
    effect("horned_helmet", LOUD, horned_helmet),
    effect("propeller_cap", SOFT + 1.0, propeller_cap),
];

/// A strap is pulled tight and buckled.
fn equip(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.6, flutter(dice, 0.14, 30.0, 2200.0)),
        (0.0, 0.5, creak(dice, 0.13, [(0.0, 90.0), (0.13, 240.0)], 850.0)),
        (0.13, 1.0, clack(dice, 1250.0)),
        (0.13, 0.6, thud(dice, 0.1, 140.0)),
        (0.17, 0.35, clang(dice, 0.2, 2300.0)),
    ])
    .in_room(0.3, 0.12)
}

/// The shot, its pellets, and the pump.
fn shotgun(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, blast(dice, 0.75, 80.0)),
        (0.0, 0.7, crack(dice, 0.12, 2200.0)),
        (0.03, 0.3, patter(dice, 0.25, 40, 4200.0)),
        (0.3, 0.4, clack(dice, 750.0)),
        (0.41, 0.5, clack(dice, 1150.0)),
    ])
    .in_room(0.6, 0.2)
}

/// One round, dry enough to be fired many times a second.
fn minigun(dice: &mut Dice) -> Signal {
    let motor = saw(0.12, 520.0).bandpass(1600.0, 3.0).gated(0.01, 0.06);
    mix([
        (0.0, 1.0, blast(dice, 0.17, 150.0)),
        (0.0, 0.4, clack(dice, 1100.0)),
        (0.0, 0.1, motor),
        (0.06, 0.1, clang(dice, 0.1, 3300.0)),
    ])
    .in_room(0.2, 0.1)
}

fn bazooka(dice: &mut Dice) -> Signal {
    let tube = dice.noise(0.25).bandpass(glide(480.0, 190.0, 0.05), 10.0).struck(0.002);
    let away = whoosh(dice, 0.9, 0.1, glide(3000.0, 500.0, 0.3)).gain(dice.drift(60.0, 0.6));
    mix([(0.0, 1.0, tube), (0.0, 0.5, bubble(0.09, 150.0)), (0.03, 1.0, blast(dice, 1.1, 58.0)), (0.05, 0.7, away)])
        .saturated(1.5)
        .in_room(0.7, 0.22)
}

/// Cloth snaps open and ripples.
fn cape(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, crack(dice, 0.07, 900.0)),
        (0.0, 0.6, thud(dice, 0.14, 120.0).lowpass(700.0, 0.7)),
        (0.02, 1.0, flutter(dice, 0.65, 17.0, 750.0)),
        (0.03, 0.4, whoosh(dice, 0.65, 0.2, glide(700.0, 1600.0, 0.3))),
    ])
    .in_room(0.3, 0.12)
}

/// Chains take up the weight, and down it goes.
fn anvil_belt(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.6, scrap(dice, 0.15, 9, 1700.0)),
        (0.04, 1.0, clang(dice, 0.7, 290.0).saturated(2.0)),
        (0.04, 0.9, thud(dice, 0.35, 62.0)),
        (0.08, 0.5, whoosh(dice, 0.55, 0.15, glide(1500.0, 250.0, 0.2))),
    ])
    .in_room(0.5, 0.18)
}

/// It catches, screams away, bursts and crackles.
fn firework(dice: &mut Dice) -> Signal {
    let scream = whistle(dice, 0.5, wobble([(0.0, 1100.0), (0.5, 3000.0)], 42.0, 0.025));
    mix([
        (0.0, 0.8, thud(dice, 0.15, 130.0)),
        (0.0, 0.8, rush(dice, 0.55).gain(dice.drift(80.0, 0.7))),
        (0.02, 0.3, scream),
        (0.5, 1.0, blast(dice, 0.5, 105.0)),
        (0.58, 0.6, patter(dice, 0.6, 60, 3400.0)),
    ])
    .in_room(0.6, 0.22)
}

/// A swish of cloth, and an innocent skip.
fn red_hood(dice: &mut Dice) -> Signal {
    let skip = ensemble(dice, 220.0, &[(toy_piano, 1.0, "a5/1 f#5 b5 a5"), (pizzicato, 0.7, "d4/2 a4")]);
    mix([(0.0, 0.8, flutter(dice, 0.2, 20.0, 1500.0)), (0.0, 0.4, crack(dice, 0.03, 1200.0)), (0.05, 1.0, skip)])
        .in_room(0.4, 0.18)
}

/// A butt with iron and horn, and a war horn to go with it.
fn horned_helmet(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, clang(dice, 0.45, 370.0)),
        (0.0, 0.9, knock(dice, 0.16, 280.0)),
        (0.0, 0.9, thud(dice, 0.22, 88.0)),
        (0.07, 0.55, riff(dice, horn, 170.0, "d3/1 a3/4")),
    ])
    .saturated(1.8)
    .in_room(0.5, 0.2)
}

/// A flick, and the blades whirr up to speed.
fn propeller_cap(dice: &mut Dice) -> Signal {
    let blades = pulse(0.7, glide(16.0, 62.0, 0.22), 0.15).highpass(400.0).bandpass(glide(700.0, 1500.0, 0.3), 3.0);
    let hum = saw(0.7, glide(130.0, 370.0, 0.22)).bandpass(1100.0, 1.5);
    mix([
        (0.0, 0.8, clack(dice, 1700.0)),
        (0.0, 1.0, blades.gated(0.01, 0.3)),
        (0.0, 0.25, hum.swelling(0.3)),
        (0.05, 0.3, rush(dice, 0.6)),
    ])
    .in_room(0.3, 0.12)
}
