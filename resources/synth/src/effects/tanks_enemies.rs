//! The enemies' own weapons and tools.

use super::foley::{blast, clack, clang, crack, creak, knock, patter, rubble, scrap, thud, whistle, whoosh, zap};
use super::tanks_battle::gun;
use super::{Effect, HUGE, LOUD, MEDIUM, QUIET, SOFT, effect};
use crate::dsp::{Dice, Signal, glide, mix, modes, pulse, saw, wobble};

pub const EFFECTS: &[Effect] = &[
    effect("armoured_car_fire", LOUD, armoured_car_fire).takes(2),
    effect("rammer_charge", LOUD - 1.0, rammer_charge),
    effect("ram", HUGE, ram),
    effect("mine_lay", SOFT, mine_lay),
    effect("mine_beep", QUIET, mine_beep),
    effect("mine_blast", HUGE, mine_blast),
    effect("rocket_fire", LOUD, rocket_fire),
    effect("rocket_blast", HUGE - 1.0, rocket_blast).takes(2),
    effect("repair_beam", QUIET + 1.0, repair_beam),
    effect("shield_block", MEDIUM, shield_block),
    effect("bunker_fire", HUGE, bunker_fire),
];

/// A light cannon, whose case rings as it falls.
fn armoured_car_fire(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, blast(dice, 0.4, 125.0)),
        (0.0, 0.7, crack(dice, 0.03, 3400.0)),
        (0.07, 0.3, clack(dice, 900.0)),
        (0.25, 0.08, scrap(dice, 0.2, 3, 2600.0)),
    ])
    .saturated(1.5)
    .outdoors()
}

/// A gear crashes in, a horn blares, and the engine races.
fn rammer_charge(dice: &mut Dice) -> Signal {
    let engine = pulse(1.4, [(0.0, 36.0), (0.25, 48.0), (1.1, 112.0)], 0.2).gain(dice.drift(60.0, 0.4));
    let exhaust = engine.resonant([(0.0, 260.0), (1.1, 620.0)], 2.5, 5.0).lowpass(2000.0, 0.8).saturated(3.0);
    let horn = mix([165.0, 233.0].map(|hertz| (0.0, 1.0, saw(0.55, glide(hertz * 0.85, hertz, 0.04)))));
    let links =
        mix((1..16u8).map(|link| (0.3 * f32::from(link).sqrt() - 0.3, dice.near(0.8, 0.2), clack(dice, 520.0))));
    mix([
        (0.0, 0.9, clang(dice, 0.25, 260.0)),
        (0.0, 0.8, exhaust.gated(0.08, 0.35)),
        (0.06, 0.8, horn.resonant(950.0, 2.0, 4.0).lowpass(2600.0, 0.7).gated(0.02, 0.1)),
        (0.3, 0.45, links),
    ])
    .in_room(0.7, 0.22)
}

/// Hull meets hull, and plates buckle and scrape.
fn ram(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, thud(dice, 0.6, 52.0)),
        (0.0, 1.0, clang(dice, 0.9, 125.0).saturated(3.5)),
        (0.03, 0.6, clang(dice, 0.5, 370.0)),
        (0.08, 0.45, creak(dice, 0.55, [(0.0, 380.0), (0.55, 120.0)], 1150.0)),
        (0.1, 0.35, scrap(dice, 0.7, 12, 750.0)),
    ])
    .saturated(2.0)
    .in_room(0.8, 0.22)
}

/// It slides down a chute, drops on the earth, and arms.
fn mine_lay(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.7, clack(dice, 620.0)),
        (0.01, 0.3, whoosh(dice, 0.18, 0.1, [(0.0, 2400.0), (0.18, 1300.0)])),
        (0.17, 1.0, thud(dice, 0.2, 100.0)),
        (0.17, 0.5, clang(dice, 0.2, 340.0)),
        (0.4, 0.4, clack(dice, 1700.0)),
        (0.45, 0.5, clack(dice, 2200.0)),
    ])
    .in_room(0.4, 0.15)
}

/// A relay, and a sounder that rings in its tin case.
fn mine_beep(dice: &mut Dice) -> Signal {
    let sounder = modes(0.2, 1976.0, &[(1.0, 1.0, 1.0), (1.012, 0.6, 0.8), (2.01, 0.3, 0.5), (2.9, 0.2, 0.3)]);
    mix([(0.0, 0.7, clack(dice, 1400.0)), (0.0, 0.4, knock(dice, 0.06, 494.0)), (0.008, 1.0, sounder)])
        .in_room(0.3, 0.18)
}

/// A click, a blast from under the ground, and earth raining down.
fn mine_blast(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.5, clack(dice, 1500.0)),
        (0.04, 1.0, blast(dice, 1.4, 46.0).lowpass(glide(7000.0, 1400.0, 0.08), 0.7)),
        (0.04, 0.7, thud(dice, 0.6, 54.0)),
        (0.05, 0.35, clang(dice, 0.5, 220.0)),
        (0.35, 0.3, patter(dice, 1.1, 120, 1100.0)),
    ])
    .outdoors()
}

fn rocket_fire(dice: &mut Dice) -> Signal {
    let motor = dice.noise(1.1).bandpass([(0.0, 700.0), (0.1, 2600.0), (1.1, 600.0)], 1.3).gain(dice.drift(85.0, 0.6));
    let howl = whistle(dice, 0.9, wobble(glide(1500.0, 620.0, 0.4), 37.0, 0.03));
    mix([
        (0.0, 0.8, blast(dice, 0.3, 115.0)),
        (0.0, 0.3, clang(dice, 0.25, 480.0)),
        (0.01, 1.0, motor.struck(0.08).saturated(2.0).lowpass(6500.0, 0.7)),
        (0.05, 0.25, howl.struck(0.1)),
    ])
    .in_room(0.9, 0.25)
}

/// Sharper and shorter than a shell's, as they come in salvos.
fn rocket_blast(dice: &mut Dice) -> Signal {
    let shrapnel = whistle(dice, 0.4, wobble(glide(3400.0, 1400.0, 0.2), 70.0, 0.04)).struck(0.02);
    mix([
        (0.0, 1.0, blast(dice, 1.0, 72.0)),
        (0.0, 0.8, crack(dice, 0.09, 2400.0)),
        (0.06, 0.12, shrapnel),
        (0.12, 0.28, rubble(dice, 0.7)),
    ])
    .outdoors()
}

/// A welder strikes its arc, over the rising hum of its generator.
fn repair_beam(dice: &mut Dice) -> Signal {
    let hum = mix([196.0, 198.0, 294.0].map(|hertz| (0.0, 1.0, saw(1.0, [(0.0, hertz), (1.0, hertz * 1.12)]))));
    mix([
        (0.0, 0.8, clack(dice, 1000.0)),
        (0.0, 0.7, zap(dice, 0.9)),
        (0.0, 0.7, hum.bandpass(wobble(1000.0, 8.0, 0.35), 3.0).gated(0.06, 0.3)),
        (0.1, 0.6, patter(dice, 0.9, 70, 5200.0)),
    ])
    .in_room(0.4, 0.18)
}

/// A thick slab takes the shell and hums. Nothing breaks, so that it is not taken for a hit.
fn shield_block(dice: &mut Dice) -> Signal {
    let slab = [(1.0, 1.0, 1.0), (1.03, 0.8, 1.0), (2.1, 0.7, 0.7), (2.16, 0.5, 0.7), (3.7, 0.4, 0.4), (5.9, 0.2, 0.3)];
    mix([
        (0.0, 0.8, crack(dice, 0.03, 2600.0)),
        (0.0, 0.7, thud(dice, 0.16, 110.0)),
        (0.0, 1.0, modes(0.9, 247.0, &slab)),
        (0.02, 0.3, whoosh(dice, 0.3, 0.03, glide(4200.0, 1500.0, 0.1))),
    ])
    .saturated(1.5)
    .in_room(0.6, 0.22)
}

/// A heavy gun, booming in its concrete room.
fn bunker_fire(dice: &mut Dice) -> Signal {
    let report = gun(dice, 1.3, 46.0).resonant(190.0, 4.0, 3.0).resonant(410.0, 5.0, 2.5).in_room(0.5, 0.7);
    mix([
        (0.0, 0.7, crack(dice, 0.04, 2000.0)),
        (0.0, 1.0, report.lowpass(3600.0, 0.7)),
        (0.2, 0.1, patter(dice, 0.7, 45, 2600.0)),
    ])
    .outdoors()
}
