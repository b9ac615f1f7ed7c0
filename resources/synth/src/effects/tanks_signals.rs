//! Warnings, pickups and the band's calls, in the key of the play tune.

use super::foley::{clack, clang, knock, thud, whistle, whoosh, zap};
use super::{Effect, LOUD, MEDIUM, QUIET, SOFT, effect};
use crate::dsp::{Curve, Dice, Signal, glide, mix, pulse, saw, wobble};
use crate::music::drums::{crash, snare, snare_roll};
use crate::music::instruments::{glockenspiel, horn, strings, timpani, trombone, trumpet, tuba};
use crate::music::{ensemble, riff};

pub const EFFECTS: &[Effect] = &[
    effect("pickup", SOFT, pickup),
    effect("repair", SOFT, repair),
    effect("shield", MEDIUM, shield),
    effect("drop_warning", SOFT, drop_warning),
    effect("sniper_aim", QUIET + 2.0, sniper_aim),
    effect("danger", SOFT + 1.0, danger),
    effect("wave", MEDIUM, wave),
    effect("commander", LOUD, commander),
    effect("supply_drop", SOFT + 2.0, supply_drop),
    effect("bonus", SOFT, bonus),
    effect("grade", MEDIUM, grade),
    effect("kill", MEDIUM, kill),
    effect("chain", MEDIUM, chain),
    effect("countdown", SOFT, countdown),
    effect("last_seconds", MEDIUM, last_seconds),
    effect("match_start", LOUD, match_start),
    effect("time_up", LOUD, time_up),
    effect("defeat", MEDIUM, defeat),
    effect("medal", MEDIUM, medal),
];

fn pickup(dice: &mut Dice) -> Signal {
    let chime = riff(dice, glockenspiel, 260.0, "b5/1 e6 b6");
    mix([(0.0, 0.9, clack(dice, 620.0)), (0.0, 0.5, thud(dice, 0.1, 140.0)), (0.03, 1.0, chime)]).in_room(0.6, 0.2)
}

/// Two pulls of a socket wrench, and a chime.
fn repair(dice: &mut Dice) -> Signal {
    let pull = mix((0..6u8).map(|tooth| (f32::from(tooth) * 0.024, 1.0, clack(dice, 1200.0))));
    let chime = riff(dice, glockenspiel, 220.0, "g5/1 b5 d6 g6");
    mix([
        (0.0, 0.8, pull.clone()),
        (0.2, 0.9, pull.sped(1.12)),
        (0.38, 0.7, clang(dice, 0.25, 780.0)),
        (0.38, 1.0, chime),
    ])
    .in_room(0.6, 0.2)
}

fn shield(dice: &mut Dice) -> Signal {
    let opening = wobble([(0.0, 250.0), (0.35, 3200.0), (1.3, 900.0)], 11.0, 0.2);
    let field = mix([164.8, 166.0, 246.9, 329.6].map(|hertz| (0.0, 1.0, saw(1.3, glide(hertz / 2.0, hertz, 0.07)))));
    mix([
        (0.0, 0.6, thud(dice, 0.25, 90.0)),
        (0.0, 0.3, zap(dice, 0.25)),
        (0.0, 1.0, field.lowpass(opening, 4.0).swelling(0.25)),
        (0.2, 0.3, riff(dice, glockenspiel, 200.0, "e6/1 b6 e7")),
    ])
    .in_room(1.0, 0.3)
}

/// A klaxon over the rush of something falling.
fn drop_warning(dice: &mut Dice) -> Signal {
    let honk = pulse(0.3, glide(230.0, 370.0, 0.07), 0.3).resonant(1100.0, 3.0, 4.0).saturated(2.0);
    let honk = honk.lowpass(2600.0, 0.8).gated(0.015, 0.06);
    let falling = whoosh(dice, 1.3, 0.9, [(0.0, 2000.0), (1.3, 450.0)]);
    mix([(0.0, 1.0, honk.clone()), (0.42, 1.0, honk), (0.0, 0.7, falling)]).in_room(1.0, 0.35)
}

fn sniper_aim(dice: &mut Dice) -> Signal {
    let quickening = |time: f32| wobble(1.0, 7.0, 0.8).at(time + 1.7 * time * time);
    let whine = whistle(dice, 0.8, [(0.0, 1200.0), (0.8, 2500.0)]).gain(quickening);
    mix([(0.0, 1.0, clack(dice, 1500.0)), (0.07, 0.8, clack(dice, 1000.0)), (0.05, 0.6, whine)]).in_room(0.5, 0.2)
}

/// A breech shuts, and the strings flinch by a semitone. It is short, as the shot follows at once.
fn danger(dice: &mut Dice) -> Signal {
    let flinch = ensemble(dice, 190.0, &[(strings, 1.0, "b5/1 c6/3"), (strings, 0.7, "f5/1 f#5/3")]);
    mix([(0.0, 1.0, clack(dice, 900.0)), (0.0, 0.9, flinch), (0.08, 0.5, clang(dice, 0.3, 2090.0))]).in_room(0.4, 0.18)
}

fn wave(dice: &mut Dice) -> Signal {
    let call = ensemble(
        dice,
        150.0,
        &[
            (horn, 1.0, "e4/2 e4/1 e4 g4/2 b4/6"),
            (trombone, 0.7, "b3/2 b3/1 b3 e4/2 f#4/6"),
            (timpani, 0.8, "e2/4 e2/2 b2"),
        ],
    );
    mix([(0.0, 1.0, call), (0.0, 0.3, snare_roll(dice, 0.6)), (0.6, 0.5, snare(dice))]).in_room(1.2, 0.3)
}

/// A siren winds up behind the low brass, which lands on a tritone.
fn commander(dice: &mut Dice) -> Signal {
    let siren = pulse(2.6, [(0.0, 180.0), (0.9, 494.0), (1.7, 494.0), (2.6, 370.0)], 0.35).lowpass(1800.0, 1.0);
    let threat = ensemble(
        dice,
        110.0,
        &[
            (trombone, 1.0, "e3/3 e3/1 g3/3 f3/1 bb3/9"),
            (horn, 0.7, "b3/3 b3/1 d4/3 c4/1 f4/9"),
            (tuba, 0.9, "e2/3 e2/1 g2/3 f2/1 e2/9"),
            (timpani, 0.9, "e2/4 g2 e2/1 e2 e2 e2 e2"),
        ],
    );
    mix([
        (0.0, 0.6, clang(dice, 1.2, 165.0)),
        (0.0, 1.0, threat),
        (0.0, 0.18, siren.swelling(1.2)),
        (1.09, 0.35, crash(dice)),
    ])
    .in_room(1.6, 0.32)
}

/// A radio's squelch, an aeroplane passing over, and a parachute snapping open.
fn supply_drop(dice: &mut Dice) -> Signal {
    let doppler = [(0.0, 1.08), (0.6, 1.06), (1.1, 0.9), (1.9, 0.86)];
    let engines = mix([92.0, 95.0].map(|hertz| (0.0, 1.0, pulse(1.9, |time: f32| hertz * doppler.at(time), 0.2))));
    let pass = engines.resonant(520.0, 2.0, 3.0).lowpass([(0.0, 700.0), (0.8, 2400.0), (1.9, 500.0)], 0.8);
    mix([
        (0.0, 0.6, dice.noise(0.09).bandpass(1900.0, 2.0).gated(0.002, 0.01)),
        (0.08, 0.6, riff(dice, glockenspiel, 220.0, "e6/1 g6 e6 b6")),
        (0.0, 1.0, pass.swelling(0.8)),
        (0.75, 0.5, whoosh(dice, 0.3, 0.22, [(0.0, 2400.0), (0.3, 700.0)])),
        (1.0, 0.7, thud(dice, 0.2, 120.0)),
    ])
    .in_room(0.9, 0.25)
}

/// A spent case rings on the deck, and the bells answer.
fn bonus(dice: &mut Dice) -> Signal {
    let answer = ensemble(dice, 280.0, &[(glockenspiel, 1.0, "g6/1 b6 e7"), (trumpet, 0.35, "r/2 b5/2")]);
    mix([(0.0, 0.7, clack(dice, 1500.0)), (0.0, 0.5, clang(dice, 0.3, 1976.0)), (0.03, 1.0, answer)]).in_room(0.6, 0.22)
}

/// A steel stamp, under a bare fifth that suits a good grade or a poor one.
fn grade(dice: &mut Dice) -> Signal {
    let fifth = ensemble(dice, 150.0, &[(trumpet, 0.8, "b4/5"), (horn, 1.0, "e4/5"), (timpani, 0.9, "e3")]);
    mix([
        (0.0, 1.0, thud(dice, 0.3, 80.0)),
        (0.0, 0.7, clang(dice, 0.5, 330.0)),
        (0.0, 0.5, snare(dice)),
        (0.02, 0.9, fifth),
    ])
    .in_room(1.0, 0.28)
}

fn kill(dice: &mut Dice) -> Signal {
    let stab = ensemble(
        dice,
        170.0,
        &[(trumpet, 1.0, "b4/1 e5/3"), (trombone, 0.7, "b3/1 e4/3"), (glockenspiel, 0.7, "r/1 e6")],
    );
    mix([(0.0, 1.0, stab), (0.0, 0.3, snare(dice)), (0.09, 0.45, snare(dice))]).in_room(0.8, 0.25)
}

fn chain(dice: &mut Dice) -> Signal {
    ensemble(
        dice,
        200.0,
        &[(trumpet, 1.0, "b4/1 e5 g5 b5/4"), (horn, 0.6, "e4/1 g4 b4 e5/4"), (glockenspiel, 0.7, "b5/1 e6 g6 b6")],
    )
    .in_room(0.9, 0.28)
}

fn countdown(dice: &mut Dice) -> Signal {
    let ping = riff(dice, glockenspiel, 200.0, "b5/1").struck(0.001);
    mix([
        (0.0, 1.0, knock(dice, 0.12, 494.0)),
        (0.0, 0.8, clack(dice, 1000.0)),
        (0.0, 0.9, snare(dice)),
        (0.0, 0.45, ping),
    ])
    .in_room(0.4, 0.18)
}

/// An alarm bell and a bugle.
fn last_seconds(dice: &mut Dice) -> Signal {
    let bell = clang(dice, 0.45, 988.0);
    let ringing = mix((0..12u8).map(|blow| (f32::from(blow) * 0.055, dice.near(0.8, 0.2), bell.clone())));
    let call = ensemble(dice, 170.0, &[(trumpet, 1.0, "b4/1 b4 e5/2 b4/1 b4 e5/2 b5/6"), (timpani, 0.7, "e3/4 b2 e3")]);
    mix([(0.0, 0.6, ringing), (0.2, 1.0, call)]).in_room(1.0, 0.25)
}

fn match_start(dice: &mut Dice) -> Signal {
    let charge = ensemble(
        dice,
        150.0,
        &[
            (trumpet, 1.0, "e4/1 e4 b4 b4 e5/7"),
            (horn, 0.7, "b3/1 b3 e4 e4 b4/7"),
            (tuba, 0.6, "r/4 e2/7"),
            (timpani, 0.8, "b2/2 b2 e2"),
        ],
    );
    mix([(0.0, 1.0, charge), (0.0, 0.35, snare_roll(dice, 0.4)), (0.4, 0.4, crash(dice))]).in_room(1.3, 0.3)
}

/// A referee's whistle, then a cadence into the major.
fn time_up(dice: &mut Dice) -> Signal {
    let pea = whistle(dice, 0.45, wobble(2500.0, 34.0, 0.05)).gain(wobble(1.0, 34.0, 0.5));
    let cadence = ensemble(
        dice,
        140.0,
        &[
            (trumpet, 1.0, "e5/2 e5/1 e5 f#5/2 f#5/1 f#5 g#5/10"),
            (trumpet, 0.7, "c5/2 c5/1 c5 d5/2 d5/1 d5 e5/10"),
            (horn, 0.7, "g4/4 a4 b4/10"),
            (tuba, 0.7, "c2/4 d2 e2/10"),
            (timpani, 0.8, "c3/4 d3 e3"),
        ],
    );
    mix([(0.0, 0.3, pea), (0.4, 1.0, cadence), (0.4, 0.25, snare_roll(dice, 0.85)), (1.26, 0.4, crash(dice))])
        .in_room(1.5, 0.3)
}

fn defeat(dice: &mut Dice) -> Signal {
    ensemble(
        dice,
        100.0,
        &[
            (horn, 1.0, "b4/3 g4/1 a4/4 f#4 e4/9"),
            (strings, 0.5, "g4/4 e4 d#4 b3/9"),
            (trombone, 0.4, "e3/4 c4 b3 g3/9"),
            (tuba, 0.6, "e2/4 a2 b2 e2/9"),
            (timpani, 0.8, "e2/8 b2/4 e2"),
        ],
    )
    .in_room(1.8, 0.35)
}

fn medal(dice: &mut Dice) -> Signal {
    let flourish = ensemble(
        dice,
        180.0,
        &[
            (glockenspiel, 1.0, "g5/1 b5 d6 g6 b6 d7"),
            (trumpet, 0.7, "r/2 d5/1 d5 g5/8"),
            (horn, 0.6, "r/2 g4/1 g4 b4/8"),
        ],
    );
    mix([(0.0, 0.6, clang(dice, 0.4, 1570.0)), (0.0, 0.5, thud(dice, 0.15, 120.0)), (0.02, 1.0, flourish)])
        .in_room(1.2, 0.3)
}
