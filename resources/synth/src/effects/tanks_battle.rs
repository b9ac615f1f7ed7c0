//! Guns, hits and things breaking.

use super::foley::{blast, clack, clang, crack, creak, patter, rubble, scrap, splash, splinter, thud, thump};
use super::foley::{crackle_loop, noise_loop, whistle, whoosh};
use super::{Effect, HUGE, LOUD, MEDIUM, QUIET, SOFT, effect};
use crate::dsp::{Dice, Signal, glide, mix, sine, wobble};

pub const EFFECTS: &[Effect] = &[
    effect("fire", HUGE, |dice| gun(dice, 1.1, 62.0).outdoors()).takes(3),
    effect("fire_sabot", HUGE, fire_sabot),
    effect("fire_explosive", HUGE, fire_explosive),
    effect("hit", LOUD, hit).takes(3),
    effect("hit_player", HUGE, hit_player).takes(2),
    effect("ricochet", MEDIUM, ricochet).takes(3),
    effect("impact_ground", MEDIUM, impact_ground).takes(3),
    effect("impact_wall", MEDIUM, impact_wall).takes(2),
    effect("splash", MEDIUM, |dice| mix([(0.0, 1.0, splash(dice).sped(0.8)), (0.0, 0.7, thud(dice, 0.35, 70.0))])),
    effect("explosion", HUGE, explosion).takes(3),
    effect("explosion_big", HUGE + 1.5, explosion_big),
    effect("barrel", HUGE, barrel),
    effect("crate", MEDIUM, wooden_crate),
    effect("fence", SOFT, fence).takes(2),
    effect("tree", MEDIUM, tree),
    effect("drop_land", LOUD, drop_land),
    effect("artillery_whistle", SOFT, artillery_whistle),
    effect("fire_loop", QUIET, fire_loop),
];

/// The report, the ring of the barrel, and the breech running back.
pub fn gun(dice: &mut Dice, seconds: f32, hertz: f32) -> Signal {
    mix([
        (0.0, 1.0, blast(dice, seconds, hertz)),
        (0.0, 0.6, blast(dice, 0.22, hertz * 2.4)),
        (0.0, 0.22, clang(dice, 0.5, hertz * 3.4)),
        (0.24, 0.16, clack(dice, 430.0)),
    ])
    .saturated(1.5)
}

fn fire_sabot(dice: &mut Dice) -> Signal {
    let tear = dice.noise(0.5).bandpass(glide(5500.0, 1100.0, 0.12), 5.0).struck(0.004);
    mix([(0.0, 1.0, gun(dice, 0.7, 92.0)), (0.0, 0.8, crack(dice, 0.03, 4200.0)), (0.015, 0.9, tear)]).outdoors()
}

fn fire_explosive(dice: &mut Dice) -> Signal {
    let tube = dice.noise(0.4).bandpass(glide(420.0, 210.0, 0.08), 9.0).struck(0.002);
    mix([(0.0, 1.0, gun(dice, 1.5, 48.0).lowpass(3200.0, 0.7)), (0.0, 0.9, tube)]).outdoors()
}

fn hit(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, clang(dice, 0.7, 310.0).saturated(2.5)),
        (0.0, 0.9, blast(dice, 0.4, 95.0)),
        (0.02, 0.3, patter(dice, 0.35, 30, 4500.0)),
        (0.1, 0.15, scrap(dice, 0.35, 4, 1500.0)),
    ])
    .in_room(0.7, 0.2)
}

/// From inside the hull: lower, longer, with the stowage rattling.
fn hit_player(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, clang(dice, 1.1, 150.0).saturated(3.5)),
        (0.0, 1.0, blast(dice, 0.8, 60.0)),
        (0.0, 0.5, clang(dice, 0.4, 540.0)),
        (0.08, 0.35, scrap(dice, 0.6, 12, 800.0)),
        (0.1, 0.025, sine(1.0, 3100.0).swelling(0.2)),
    ])
    .lowpass(glide(8000.0, 2500.0, 0.15), 0.7)
    .in_room(0.6, 0.35)
}

fn ricochet(dice: &mut Dice) -> Signal {
    let tumble = dice.between(45.0, 85.0);
    let pitch = wobble(glide(dice.near(3300.0, 0.15), dice.near(850.0, 0.2), 0.3), tumble, 0.035);
    let whine = whistle(dice, 1.0, pitch).gain(wobble(1.0, tumble, 0.45)).struck(0.04);
    mix([(0.0, 1.0, clang(dice, 0.3, 950.0)), (0.0, 0.6, thud(dice, 0.1, 170.0)), (0.01, 0.6, whine)])
        .in_room(0.8, 0.25)
}

fn impact_ground(dice: &mut Dice) -> Signal {
    let dust = whoosh(dice, 0.6, 0.05, glide(1500.0, 600.0, 0.2));
    mix([
        (0.0, 1.0, thud(dice, 0.45, 66.0)),
        (0.0, 0.7, blast(dice, 0.45, 85.0).lowpass(1900.0, 0.7)),
        (0.01, 0.3, dust),
        (0.14, 0.25, patter(dice, 0.65, 55, 1200.0)),
    ])
    .in_room(0.6, 0.15)
}

fn impact_wall(dice: &mut Dice) -> Signal {
    mix([(0.0, 1.0, blast(dice, 0.45, 105.0)), (0.0, 0.7, crack(dice, 0.08, 1900.0)), (0.04, 0.55, rubble(dice, 0.8))])
        .in_room(0.7, 0.22)
}

fn explosion(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, blast(dice, 1.9, 50.0)),
        (dice.between(0.06, 0.13), 0.5, blast(dice, 0.8, 74.0)),
        (0.25, 0.22, rubble(dice, 1.2)),
        (0.3, 0.1, scrap(dice, 1.0, 6, 750.0)),
    ])
    .outdoors()
}

/// A hull bursts, its ammunition follows, and the pieces come down.
fn explosion_big(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.9, blast(dice, 1.2, 64.0)),
        (0.0, 0.45, clang(dice, 1.2, 130.0).saturated(3.0)),
        (0.13, 1.0, blast(dice, 3.0, 40.0)),
        (0.5, 0.35, blast(dice, 0.7, 90.0)),
        (0.4, 0.25, rubble(dice, 2.0)),
        (0.7, 0.2, scrap(dice, 1.6, 14, 560.0)),
    ])
    .outdoors()
}

fn barrel(dice: &mut Dice) -> Signal {
    let flare = dice.noise(1.3).lowpass([(0.0, 400.0), (0.2, 1900.0), (1.3, 350.0)], 1.2).gain(dice.drift(30.0, 0.5));
    mix([
        (0.0, 0.7, clang(dice, 0.7, 190.0).saturated(2.0)),
        (0.015, 1.0, blast(dice, 1.3, 62.0)),
        (0.05, 0.55, flare.swelling(0.2)),
        (0.8, 0.18, clang(dice, 0.4, 300.0)),
        (1.02, 0.1, clang(dice, 0.3, 320.0)),
    ])
    .outdoors()
}

fn wooden_crate(dice: &mut Dice) -> Signal {
    mix([(0.0, 0.7, thud(dice, 0.22, 100.0)), (0.0, 1.0, splinter(dice, 0.6, 230.0))]).in_room(0.5, 0.15)
}

fn fence(dice: &mut Dice) -> Signal {
    mix([(0.0, 1.0, splinter(dice, 0.3, 440.0)), (0.09, 0.7, splinter(dice, 0.4, 340.0))]).in_room(0.4, 0.15)
}

fn tree(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, splinter(dice, 0.4, 170.0)),
        (0.08, 0.55, creak(dice, 0.65, [(0.0, 75.0), (0.65, 22.0)], 310.0)),
        (0.25, 0.25, whoosh(dice, 1.0, 0.5, 3200.0)),
        (0.75, 0.65, thud(dice, 0.4, 72.0)),
        (0.72, 0.4, patter(dice, 0.6, 130, 3400.0)),
    ])
    .in_room(0.6, 0.18)
}

fn drop_land(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, thud(dice, 0.9, 48.0)),
        (0.0, 0.7, clang(dice, 0.7, 140.0).saturated(2.0)),
        (0.04, 0.4, scrap(dice, 0.45, 10, 650.0)),
        (0.08, 0.3, rubble(dice, 0.7)),
        (0.22, 0.3, thump(0.25, 75.0)),
        (0.25, 0.15, creak(dice, 0.3, 90.0, 700.0)),
    ])
    .saturated(1.8)
    .in_room(0.9, 0.22)
}

fn artillery_whistle(dice: &mut Dice) -> Signal {
    let fall = |time: f32| 2300.0 - 330.0 * time - 330.0 * time * time;
    let air = dice.noise(1.6).bandpass(fall, 3.0).gain([(0.0, 0.1), (1.6, 1.0)]);
    mix([(0.0, 0.7, whistle(dice, 1.6, wobble(fall, 23.0, 0.006))), (0.0, 1.0, air)])
        .gain([(0.0, 0.25), (1.4, 1.0)])
        .gated(0.03, 0.12)
        .in_room(0.5, 0.25)
}

fn fire_loop(dice: &mut Dice) -> Signal {
    const SECONDS: f32 = 4.0;
    let flicker = wobble(wobble(1.0, 1.25, 0.25), 7.75, 0.25);
    mix([
        (0.0, 0.55, noise_loop(dice, SECONDS, wobble(220.0, 0.75, 0.25), 0.9).gain(flicker)),
        (0.0, 0.1, noise_loop(dice, SECONDS, 2200.0, 0.6).gain(flicker)),
        (0.0, 0.8, crackle_loop(dice, SECONDS, 90, 3000.0)),
        (0.0, 1.0, crackle_loop(dice, SECONDS, 16, 1100.0)),
    ])
}
