//! The bosses: each one's voice and engine, and how they break.

use super::foley::{blast, clack, clang, crackle_loop, creak, noise_loop, rubble, scrap, thud, whistle, whoosh};
use super::{Effect, HUGE, LOUD, MEDIUM, effect};
use crate::dsp::{Dice, Signal, glide, mix, pulse, saw, wobble};

pub const EFFECTS: &[Effect] = &[
    effect("train_whistle", LOUD, train_whistle),
    effect("train_loop", MEDIUM, train_loop),
    effect("ship_horn", LOUD, ship_horn),
    effect("ship_loop", MEDIUM, ship_loop),
    effect("fortress_siren", LOUD - 1.0, fortress_siren),
    effect("ace_horn", LOUD, ace_horn),
    effect("ace_loop", MEDIUM - 2.0, ace_loop),
    effect("part_lost", HUGE, part_lost).takes(2),
    effect("boss_doomed", LOUD, boss_doomed),
    effect("boss_blast", HUGE, boss_blast),
];

/// A short blast and a long one, on three pipes.
fn train_whistle(dice: &mut Dice) -> Signal {
    let mut chord = |seconds: f32| {
        let pipes =
            [466.0, 554.0, 698.0].map(|hertz| (0.0, 1.0, whistle(dice, seconds, glide(hertz * 0.88, hertz, 0.06))));
        let steam = dice.noise(seconds).bandpass(3800.0, 1.0).gated(0.02, 0.15);
        mix([(0.0, 1.0, mix(pipes).saturated(1.6)), (0.0, 0.2, steam)])
    };
    mix([(0.0, 0.9, chord(0.35)), (0.45, 1.0, chord(1.3))]).outdoors()
}

/// Four beats of steam to a turn of the wheels, and the joints of the rails.
fn train_loop(dice: &mut Dice) -> Signal {
    const SECONDS: f32 = 3.0;
    let chuffs = mix((0..16_u8).map(|beat| {
        let puff = dice.noise(0.26).bandpass(glide(1300.0, 480.0, 0.06), 1.1).struck(0.012);
        (f32::from(beat) * SECONDS / 16.0, [1.0, 0.55, 0.75, 0.55][usize::from(beat % 4)], puff)
    }));
    let joints =
        mix([0.1, 0.22, 0.62, 0.74, 1.6, 1.72, 2.12, 2.24].map(|start| (start, 1.0, clang(dice, 0.16, 240.0))));
    mix([
        (0.0, 1.0, chuffs.wrapped(SECONDS)),
        (0.0, 0.5, joints.padded(0.05).lowpass(2600.0, 0.7).wrapped(SECONDS)),
        (0.0, 0.4, noise_loop(dice, SECONDS, 150.0, 1.2)),
    ])
}

fn ship_horn(dice: &mut Dice) -> Signal {
    let reeds = mix([87.0, 87.8, 131.0].map(|hertz| (0.0, 1.0, saw(2.0, glide(hertz * 0.8, hertz, 0.08)))));
    let horn = reeds.resonant(350.0, 3.0, 4.0).resonant(700.0, 4.0, 3.0).lowpass(1800.0, 0.7).saturated(2.5);
    let air = dice.noise(2.0).bandpass(1100.0, 1.5);
    mix([(0.0, 1.0, horn.gated(0.07, 0.4)), (0.0, 0.1, air.gated(0.02, 0.6))]).outdoors()
}

/// Slow pistons, and track plates as big as doors.
fn ship_loop(dice: &mut Dice) -> Signal {
    const SECONDS: f32 = 3.0;
    let pistons =
        mix((0..12_u8).map(|beat| (f32::from(beat) * 0.25, [1.0, 0.6][usize::from(beat % 2)], thud(dice, 0.3, 58.0))));
    let plates = mix((0..9_u8).map(|plate| (f32::from(plate) / 3.0, dice.near(0.8, 0.2), clang(dice, 0.4, 165.0))));
    mix([
        (0.0, 1.0, pistons.wrapped(SECONDS)),
        (0.0, 0.6, plates.padded(0.05).lowpass(2400.0, 0.7).wrapped(SECONDS)),
        (0.0, 0.15, creak(dice, 0.9, [(0.0, 300.0), (0.9, 420.0)], 1300.0).padded(2.2).wrapped(SECONDS)),
        (0.0, 0.25, crackle_loop(dice, SECONDS, 200, 900.0)),
    ])
}

/// A motor siren winds up and runs down, in the mountains.
fn fortress_siren(dice: &mut Dice) -> Signal {
    let rotor = |ratio: f32| {
        pulse(3.0, [(0.0, 140.0 * ratio), (0.9, 520.0 * ratio), (1.7, 540.0 * ratio), (3.0, 260.0 * ratio)], 0.4)
    };
    let wail = mix([(0.0, 1.0, rotor(1.0)), (0.0, 0.7, rotor(1.2))]).lowpass(2200.0, 0.8).gain(dice.drift(9.0, 0.15));
    mix([(0.0, 0.5, clack(dice, 500.0)), (0.03, 1.0, wail.gated(0.4, 1.1))]).outdoors()
}

/// Two blips of a racing engine, and a mocking three notes.
fn ace_horn(dice: &mut Dice) -> Signal {
    let revs = [(0.0, 60.0), (0.18, 170.0), (0.4, 80.0), (0.62, 220.0), (1.3, 70.0)];
    let engine = pulse(1.3, revs, 0.25).gain(dice.drift(70.0, 0.35)).resonant(620.0, 2.5, 4.0).lowpass(2800.0, 0.8);
    let note = |seconds, hertz: f32| {
        saw(seconds, glide(hertz * 0.9, hertz, 0.02)).resonant(1400.0, 2.0, 3.0).lowpass(3500.0, 0.7).gated(0.01, 0.05)
    };
    mix([
        (0.0, 1.0, engine.saturated(3.0).gated(0.03, 0.4)),
        (0.75, 0.6, note(0.14, 587.0)),
        (0.92, 0.6, note(0.14, 554.0)),
        (1.09, 0.7, note(0.5, 415.0)),
    ])
    .in_room(1.1, 0.3)
}

/// A turbine. Every pitch fits the loop a whole number of times.
fn ace_loop(dice: &mut Dice) -> Signal {
    const SECONDS: f32 = 2.0;
    let growl =
        pulse(SECONDS, wobble(96.0, 6.0, 0.02), 0.25).padded(0.1).resonant(480.0, 3.0, 3.0).lowpass(1400.0, 0.8);
    mix([
        (0.0, 1.0, growl.wrapped(SECONDS)),
        (0.0, 0.45, noise_loop(dice, SECONDS, 1900.0, 30.0)),
        (0.0, 0.4, noise_loop(dice, SECONDS, 700.0, 1.0)),
    ])
}

/// Steel tears, flies, and lands a second later.
fn part_lost(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, blast(dice, 1.3, 50.0)),
        (0.05, 0.55, creak(dice, 0.7, [(0.0, 520.0), (0.7, 110.0)], 950.0)),
        (0.2, 0.25, whoosh(dice, 0.9, 0.5, [(0.0, 400.0), (0.9, 1100.0)])),
        (1.1, 0.9, thud(dice, 0.7, 48.0)),
        (1.1, 0.7, clang(dice, 1.0, 110.0).saturated(3.0)),
        (1.2, 0.3, scrap(dice, 0.9, 14, 600.0)),
    ])
    .outdoors()
}

/// Pressure that climbs for as long as the boss has left, and rivets that give.
fn boss_doomed(dice: &mut Dice) -> Signal {
    let scream = whistle(dice, 3.4, wobble([(0.0, 260.0), (3.4, 1700.0)], 9.0, 0.02)).gain([(0.0, 0.2), (3.4, 1.0)]);
    mix([
        (0.0, 0.8, creak(dice, 1.6, [(0.0, 60.0), (1.6, 190.0)], 420.0)),
        (0.0, 0.6, scream),
        (0.3, 0.5, whoosh(dice, 3.1, 2.8, [(0.0, 500.0), (3.1, 3000.0)])),
        (0.6, 0.5, scrap(dice, 2.6, 16, 1300.0)),
    ])
    .in_room(1.0, 0.25)
}

/// The magazine: three blasts in one, and wreckage that goes on falling.
fn boss_blast(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, blast(dice, 4.0, 34.0)),
        (0.16, 0.7, blast(dice, 1.6, 58.0)),
        (0.45, 0.6, blast(dice, 2.4, 42.0)),
        (0.9, 0.3, rubble(dice, 2.6)),
        (1.2, 0.25, scrap(dice, 2.4, 22, 420.0)),
    ])
    .outdoors()
}
