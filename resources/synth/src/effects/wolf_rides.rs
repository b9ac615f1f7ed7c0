//! Boarding each ride, working it, and what lies in its way.

use super::foley::{blast, boing, bubble, bubbles, clack, clang, crack, creak, flutter, knock, patter, rush, scrap};
use super::foley::{splash, splinter, thud, tinkle, whistle, whoosh};
use super::voice::{AH, EE, EH, OO, cackle, honk, voice};
use super::{Effect, LOUD, MEDIUM, SOFT, effect};
use crate::dsp::{Dice, Signal, glide, mix, wobble};
use crate::music::instruments::{celesta, harp, pizzicato};
use crate::music::riff;

pub const EFFECTS: &[Effect] = &[
    effect("ride_bed", LOUD, bed),
    effect("ride_bed_act", MEDIUM, bedsprings),
    effect("ride_broom", LOUD, broom),
    effect("ride_broom_act", SOFT, swerve),
    effect("ride_beanstalk", LOUD, beanstalk),
    effect("ride_beanstalk_act", SOFT, sprout),
    effect("ride_cart", LOUD, cart),
    effect("ride_cart_act", MEDIUM, jolt),
    effect("ride_goose", LOUD, goose),
    effect("ride_goose_act", MEDIUM, swoop),
    effect("ride_cauldron", LOUD, cauldron),
    effect("ride_cauldron_act", LOUD, blow_off),
    effect("ring", SOFT + 1.0, ring),
    effect("stump", MEDIUM, stump),
];

/// He lands on the springs, and Granny whoops.
fn bed(dice: &mut Dice) -> Signal {
    let pitch = wobble([(0.0, 420.0), (0.18, 860.0), (0.45, 620.0)], 8.0, 0.05);
    let granny = voice(dice, pitch, 0.2, [(0.0, OO), (0.2, AH), (0.45, OO)]);
    mix([
        (0.0, 1.0, bedsprings(dice).sped(0.8)),
        (0.05, 0.5, creak(dice, 0.3, [(0.0, 45.0), (0.3, 110.0)], 620.0)),
        (0.22, 0.55, granny),
    ])
    .in_room(0.4, 0.12)
}

fn bedsprings(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.9, thud(dice, 0.16, 100.0)),
        (0.0, 0.4, scrap(dice, 0.12, 6, 1300.0)),
        (0.01, 1.0, boing(0.45, 215.0)),
        (0.03, 0.5, boing(0.4, 330.0)),
    ])
    .in_room(0.3, 0.12)
}

fn broom(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.9, knock(dice, 0.12, 380.0)),
        (0.0, 0.5, patter(dice, 0.25, 60, 3600.0)),
        (0.02, 0.9, rush(dice, 0.9)),
        (0.1, 1.0, cackle(dice, 6)),
        (0.1, 0.3, tinkle(dice, 0.7, 14, 3800.0)),
    ])
    .in_room(0.6, 0.25)
}

fn swerve(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.5, patter(dice, 0.15, 30, 3800.0)),
        (0.0, 1.0, whoosh(dice, 0.35, 0.1, [(0.0, 700.0), (0.12, 2400.0), (0.35, 1000.0)])),
        (0.06, 0.2, tinkle(dice, 0.2, 4, 4200.0)),
    ])
    .in_room(0.3, 0.15)
}

/// The earth bursts, and green wood groans upward.
fn beanstalk(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, thud(dice, 0.4, 68.0)),
        (0.02, 0.5, patter(dice, 0.4, 50, 1100.0)),
        (0.04, 0.9, creak(dice, 0.8, [(0.0, 30.0), (0.8, 190.0)], 400.0)),
        (0.1, 0.8, riff(dice, pizzicato, 190.0, "c3/1 g3 c4 e4 g4 c5 e5 g5")),
        (0.3, 0.35, patter(dice, 0.6, 120, 3800.0)),
    ])
    .saturated(1.6)
    .in_room(0.5, 0.18)
}

/// Short, as it comes many times a second; it bears being pitched up as the stalk grows.
fn sprout(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.6, knock(dice, 0.05, 520.0)),
        (0.0, 1.0, bubble(0.1, 330.0)),
        (0.0, 0.6, creak(dice, 0.12, [(0.0, 110.0), (0.12, 260.0)], 700.0)),
        (0.03, 0.3, patter(dice, 0.12, 18, 3800.0)),
    ])
}

/// Boards, a whip, a whinny and hooves.
fn cart(dice: &mut Dice) -> Signal {
    let pitch = wobble([(0.0, 700.0), (0.1, 1150.0), (0.65, 480.0)], 12.0, [(0.05, 0.02), (0.3, 0.13)]);
    let whinny = voice(dice, pitch, 0.35, [(0.0, EE), (0.25, EH), (0.65, AH)]).gain(wobble(1.0, 12.0, 0.5));
    let hoof = |start: f32| (start, dice.near(0.8, 0.2), knock(dice, 0.07, 560.0 + 200.0 * (start * 40.0).sin()));
    let hooves = mix([0.0, 0.08, 0.16, 0.36, 0.44, 0.52].map(hoof));
    mix([
        (0.0, 0.9, thud(dice, 0.2, 90.0)),
        (0.0, 0.8, knock(dice, 0.2, 210.0)),
        (0.12, 1.0, crack(dice, 0.04, 3400.0)),
        (0.18, 0.6, whinny),
        (0.3, 0.7, hooves),
    ])
    .saturated(1.5)
    .in_room(0.5, 0.18)
}

fn jolt(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, knock(dice, 0.14, 250.0)),
        (0.0, 0.6, clack(dice, 700.0)),
        (0.01, 0.6, creak(dice, 0.2, [(0.0, 70.0), (0.2, 200.0)], 640.0)),
        (0.02, 0.4, boing(0.3, 170.0)),
        (0.04, 0.4, rush(dice, 0.35)),
    ])
    .saturated(1.6)
    .in_room(0.3, 0.12)
}

fn goose(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.8, thud(dice, 0.2, 100.0)),
        (0.02, 0.7, honk(dice, 400.0)),
        (0.26, 0.75, honk(dice, 520.0).sped(0.8)),
        (0.0, 1.0, flutter(dice, 1.0, 5.0, 550.0)),
        (0.3, 0.4, riff(dice, harp, 300.0, "a4/1 c#5 e5 a5").struck(0.001)),
    ])
    .in_room(0.5, 0.2)
}

fn swoop(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.8, thud(dice, 0.12, 110.0).lowpass(600.0, 0.7)),
        (0.0, 0.8, flutter(dice, 0.3, 14.0, 800.0)),
        (0.02, 1.0, whoosh(dice, 0.55, 0.2, [(0.0, 2200.0), (0.3, 600.0), (0.55, 1300.0)])),
        (0.05, 0.22, honk(dice, 460.0)),
    ])
    .in_room(0.4, 0.15)
}

/// Iron rings, the brew slops, and it comes to the boil.
fn cauldron(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, clang(dice, 0.9, 175.0).saturated(2.0)),
        (0.02, 0.8, splash(dice).sped(0.9)),
        (0.2, 0.8, bubbles(dice, 0.8, 34, 260.0)),
        (0.4, 0.15, whistle(dice, 0.6, wobble([(0.0, 1300.0), (0.6, 1900.0)], 17.0, 0.015)).swelling(0.4)),
    ])
    .in_room(0.5, 0.2)
}

/// The steam is let go all at once, and the lid rattles.
fn blow_off(dice: &mut Dice) -> Signal {
    let steam = dice.noise(0.7).bandpass(glide(1400.0, 4200.0, 0.12), 1.2).lowpass(7500.0, 0.7);
    mix([
        (0.0, 1.0, blast(dice, 0.45, 90.0)),
        (0.0, 0.6, bubble(0.1, 200.0)),
        (0.01, 0.9, steam.struck(0.04)),
        (0.03, 0.25, whistle(dice, 0.4, glide(1400.0, 2400.0, 0.12))),
        (0.08, 0.35, scrap(dice, 0.35, 7, 620.0)),
    ])
    .in_room(0.5, 0.18)
}

/// It bears being pitched up for each ring in a row.
fn ring(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.5, whoosh(dice, 0.2, 0.03, glide(1500.0, 4000.0, 0.08))),
        (0.0, 1.0, riff(dice, celesta, 300.0, "b5/1 e6 b6").struck(0.001)),
        (0.06, 0.3, tinkle(dice, 0.25, 6, 4400.0)),
    ])
    .in_room(0.5, 0.25)
}

fn stump(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, thud(dice, 0.28, 78.0)),
        (0.0, 1.0, splinter(dice, 0.4, 180.0)),
        (0.08, 0.3, scrap(dice, 0.3, 5, 850.0)),
        (0.14, 0.35, creak(dice, 0.35, wobble(70.0, 9.0, 0.6), 560.0)),
    ])
    .saturated(1.7)
    .in_room(0.4, 0.15)
}
