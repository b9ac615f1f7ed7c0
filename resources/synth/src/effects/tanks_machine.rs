//! The tank as a machine, and the weather round it.

use super::foley::{clack, clang, crackle_loop, creak, noise_loop, scrap, thud, whoosh};
use super::{Effect, FAINT, MEDIUM, QUIET, SOFT, effect};
use crate::dsp::{Dice, Signal, mix, pulse, saw, wobble};

pub const EFFECTS: &[Effect] = &[
    effect("engine_loop", SOFT - 2.0, engine_loop),
    effect("tracks_loop", QUIET, tracks_loop),
    effect("turret_loop", FAINT, turret_loop),
    effect("skid_loop", QUIET + 2.0, skid_loop),
    effect("rain_loop", QUIET, rain_loop),
    effect("gale_loop", QUIET, gale_loop),
    effect("bump", MEDIUM, bump).takes(2),
    effect("reload", QUIET + 2.0, reload),
    effect("shell_switch", QUIET, shell_switch),
];

/// A diesel with six unequal cylinders, each firing a puff into a resonant exhaust.
fn engine_loop(dice: &mut Dice) -> Signal {
    const SECONDS: f32 = 2.0;
    const FIRINGS: usize = 84;
    const CYLINDERS: [f32; 6] = [1.0, 0.6, 0.85, 0.55, 0.95, 0.7];
    let (mut exhaust, mut valves) = (Signal::default(), Signal::default());
    for firing in 0..FIRINGS {
        let start = (firing as f32 + dice.between(0.0, 0.05)) * SECONDS / FIRINGS as f32;
        let puff = mix([(0.0, 1.0, saw(0.035, 84.0)), (0.0, 0.7, dice.noise(0.035))]).struck(0.001);
        exhaust.add(start, dice.near(CYLINDERS[firing % CYLINDERS.len()], 0.1), &puff);
        valves.add(start + 0.009, dice.near(1.0, 0.4), &dice.noise(0.014).bandpass(1900.0, 3.0).struck(0.0005));
    }
    let pipe = exhaust.padded(0.2).resonant(210.0, 3.0, 3.0).resonant(440.0, 4.0, 3.5).lowpass(1000.0, 0.8);
    mix([
        (0.0, 1.0, pipe.highpass(45.0).wrapped(SECONDS).saturated(2.2)),
        (0.0, 0.2, valves.wrapped(SECONDS)),
        (0.0, 0.05, noise_loop(dice, SECONDS, 1260.0, 25.0)),
    ])
}

fn tracks_loop(dice: &mut Dice) -> Signal {
    const SECONDS: f32 = 3.0;
    const LINKS: usize = 36;
    let links = mix((0..LINKS).map(|link| {
        let start = (link as f32 + dice.between(0.0, 0.2)) * SECONDS / LINKS as f32;
        let pitch = dice.near([380.0, 520.0][link % 2], 0.08);
        (start, dice.near(0.8, 0.3), mix([(0.0, 1.0, clang(dice, 0.14, pitch)), (0.02, 0.5, clack(dice, pitch * 1.7))]))
    }));
    let squeaks =
        mix([0.3, 1.15, 2.2].map(|start| (start, 1.0, creak(dice, 0.3, [(0.0, 900.0), (0.3, 1150.0)], 2100.0))));
    mix([
        (0.0, 1.0, links.padded(0.05).lowpass(3600.0, 0.7).wrapped(SECONDS)),
        (0.0, 0.45, noise_loop(dice, SECONDS, 190.0, 1.0).gain(wobble(1.0, 12.0, 0.4))),
        (0.0, 0.3, crackle_loop(dice, SECONDS, 260, 1400.0)),
        (0.0, 0.1, squeaks.wrapped(SECONDS)),
    ])
}

/// An electric motor turning a ring gear. Every pitch fits the loop a whole number of times.
fn turret_loop(dice: &mut Dice) -> Signal {
    const SECONDS: f32 = 1.0;
    let motor = saw(SECONDS, wobble(165.0, 3.0, 0.008)).padded(0.1).resonant(820.0, 4.0, 4.0).lowpass(1500.0, 0.8);
    let gear = pulse(SECONDS, 22.0, 0.1).padded(0.1).bandpass(560.0, 5.0);
    mix([
        (0.0, 0.8, motor.wrapped(SECONDS)),
        (0.0, 1.0, gear.wrapped(SECONDS)),
        (0.0, 0.4, noise_loop(dice, SECONDS, 1300.0, 2.0).gain(wobble(1.0, 22.0, 0.5))),
    ])
}

/// Tracks shaving packed snow.
fn skid_loop(dice: &mut Dice) -> Signal {
    const SECONDS: f32 = 2.0;
    mix([
        (0.0, 0.7, noise_loop(dice, SECONDS, wobble(2100.0, 1.5, 0.15), 1.2).gain(wobble(1.0, 17.0, 0.3))),
        (0.0, 0.5, noise_loop(dice, SECONDS, 420.0, 1.0).gain(wobble(1.0, 9.0, 0.4))),
        (0.0, 1.0, crackle_loop(dice, SECONDS, 500, 1500.0)),
    ])
}

/// A hiss from all round, and single drops on the armour.
fn rain_loop(dice: &mut Dice) -> Signal {
    const SECONDS: f32 = 4.0;
    mix([
        (0.0, 0.6, noise_loop(dice, SECONDS, 3600.0, 0.6).gain(wobble(1.0, 0.5, 0.12))),
        (0.0, 0.25, noise_loop(dice, SECONDS, 700.0, 0.6)),
        (0.0, 1.0, crackle_loop(dice, SECONDS, 900, 4200.0)),
        (0.0, 0.7, crackle_loop(dice, SECONDS, 70, 1300.0)),
    ])
}

fn gale_loop(dice: &mut Dice) -> Signal {
    const SECONDS: f32 = 8.0;
    let gusts = || wobble(wobble(1.0, 0.125, 0.35), 0.375, 0.25);
    mix([
        (0.0, 1.0, noise_loop(dice, SECONDS, wobble(340.0, 0.25, 0.3), 1.2).gain(gusts())),
        (0.0, 0.45, noise_loop(dice, SECONDS, wobble(wobble(720.0, 0.125, 0.2), 0.625, 0.06), 14.0).gain(gusts())),
        (0.0, 0.2, noise_loop(dice, SECONDS, 4500.0, 0.8).gain(gusts())),
    ])
}

fn bump(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, thud(dice, 0.3, 72.0)),
        (0.0, 0.8, clang(dice, 0.4, 170.0)),
        (0.04, 0.25, scrap(dice, 0.2, 5, 700.0)),
    ])
    .saturated(1.8)
    .lowpass(3500.0, 0.7)
    .in_room(0.4, 0.15)
}

/// The shell slides in and the breech shuts.
fn reload(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.5, clack(dice, 820.0)),
        (0.0, 0.3, whoosh(dice, 0.12, 0.08, [(0.0, 1300.0), (0.12, 2600.0)])),
        (0.1, 1.0, clang(dice, 0.22, 420.0)),
        (0.1, 0.55, thud(dice, 0.12, 130.0)),
        (0.135, 0.5, clack(dice, 1400.0)),
    ])
    .in_room(0.3, 0.18)
}

fn shell_switch(dice: &mut Dice) -> Signal {
    let ratchet = mix([0.0, 0.035, 0.07].map(|start| (start, 1.0, clack(dice, 1100.0 + 4000.0 * start))));
    mix([(0.0, 0.6, ratchet), (0.13, 1.0, clack(dice, 560.0)), (0.13, 0.45, clang(dice, 0.3, 1250.0))])
        .in_room(0.3, 0.15)
}
