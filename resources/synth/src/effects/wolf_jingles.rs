//! Rewards and endings, played by the wolf's band.

use super::foley::{clack, clang, crack, rush, scrap, thud, tinkle};
use super::wolf_objects::coin;
use super::wolf_voices::howl;
use super::{Effect, LOUD, MEDIUM, SOFT, effect};
use crate::dsp::{Dice, Signal, mix, modes, saw, wobble};
use crate::music::drums::{crash, kick, snare_roll};
use crate::music::instruments::{
    accordion, celesta, choir, glockenspiel, harp, pizzicato, trombone, trumpet, tuba, xylophone,
};
use crate::music::{ensemble, riff};

pub const EFFECTS: &[Effect] = &[
    effect("chain", SOFT, chain),
    effect("record", LOUD, record),
    effect("achievement", MEDIUM, achievement),
    effect("perfect", MEDIUM, perfect),
    effect("contract", MEDIUM, contract),
    effect("rank", LOUD, rank),
    effect("medal", MEDIUM, medal),
    effect("moon", LOUD, moon),
    effect("buy", SOFT, buy),
    effect("game_over", MEDIUM, game_over),
    effect("ending", LOUD, ending),
];

fn chain(dice: &mut Dice) -> Signal {
    ensemble(dice, 280.0, &[(xylophone, 1.0, "a5/1 d6 a6"), (pizzicato, 0.6, "a4/1 d5 a5")]).in_room(0.5, 0.2)
}

fn record(dice: &mut Dice) -> Signal {
    let band = ensemble(
        dice,
        150.0,
        &[
            (trumpet, 1.0, "a4/1 d5 f#5 a5/2 f#5/1 a5/8"),
            (trumpet, 0.6, "f#4/1 a4 d5 f#5/2 d5/1 f#5/8"),
            (trombone, 0.6, "r/3 d4/2 a3/1 d4/8"),
            (tuba, 0.6, "d3/3 a2 d2/8"),
        ],
    );
    mix([(0.0, 1.0, band), (0.6, 0.4, crash(dice)), (0.6, 0.4, kick(dice))]).in_room(1.1, 0.25)
}

fn achievement(dice: &mut Dice) -> Signal {
    let run = "d6/1 f#6 a6 d7/2 a6/1 d7/4";
    ensemble(
        dice,
        190.0,
        &[(glockenspiel, 1.0, run), (pizzicato, 0.7, "d4/1 f#4 a4 d5/3 d5"), (accordion, 0.4, "a4/6 f#5")],
    )
    .in_room(1.0, 0.28)
}

fn perfect(dice: &mut Dice) -> Signal {
    let stab = ensemble(
        dice,
        240.0,
        &[(trumpet, 0.8, "a5/1 d6/3"), (trumpet, 0.5, "d5/1 f#5/3"), (glockenspiel, 1.0, "a6/1 d7")],
    );
    mix([(0.0, 0.7, crack(dice, 0.03, 3500.0)), (0.0, 1.0, stab), (0.06, 0.25, tinkle(dice, 0.4, 10, 4200.0))])
        .in_room(0.6, 0.22)
}

/// A rubber stamp comes down, and the band approves.
fn contract(dice: &mut Dice) -> Signal {
    let nod = ensemble(dice, 210.0, &[(xylophone, 1.0, "d5/1 g5 b5 d6"), (accordion, 0.5, "r/1 b4 d5 g5/4")]);
    mix([(0.0, 0.9, thud(dice, 0.14, 130.0)), (0.0, 0.6, clack(dice, 800.0)), (0.1, 1.0, nod), (0.32, 0.4, coin(dice))])
        .in_room(0.6, 0.2)
}

fn rank(dice: &mut Dice) -> Signal {
    let band = ensemble(
        dice,
        170.0,
        &[
            (trumpet, 1.0, "f5/1 f5 f5/2 g5/1 g5 g5/2 a5/7"),
            (trumpet, 0.6, "d5/1 d5 d5/2 e5/1 e5 e5/2 f#5/7"),
            (trombone, 0.6, "bb3/4 c4 d4/7"),
            (tuba, 0.6, "bb2/4 c3 d2/7"),
        ],
    );
    mix([(0.0, 1.0, band), (0.0, 0.25, snare_roll(dice, 0.7)), (0.7, 0.35, crash(dice)), (0.7, 0.4, kick(dice))])
        .in_room(1.0, 0.25)
}

fn medal(dice: &mut Dice) -> Signal {
    let shine = ensemble(dice, 230.0, &[(celesta, 1.0, "a5/1 d6 f#6 a6"), (harp, 0.6, "d4/1 a4 d5 f#5")]);
    mix([(0.0, 0.6, thud(dice, 0.12, 140.0)), (0.0, 0.7, clang(dice, 0.5, 1760.0)), (0.04, 1.0, shine)])
        .in_room(0.8, 0.25)
}

/// He sails up a harp's strings, lands softly, and howls to a choir.
fn moon(dice: &mut Dice) -> Signal {
    let climb = riff(dice, harp, 200.0, "d4/1 e4 f#4 a4 b4 d5 e5 f#5 a5 b5 d6");
    let heavens = mix(["d4/20", "a4/20", "f#5/20"].map(|note| (0.0, 1.0, riff(dice, choir, 130.0, note))));
    mix([
        (0.0, 0.8, climb),
        (0.0, 0.35, rush(dice, 0.9)),
        (0.85, 0.7, thud(dice, 0.4, 70.0)),
        (0.85, 0.7, heavens),
        (0.85, 0.5, riff(dice, celesta, 130.0, "d7/2 a6 f#6 a6 e7 d7")),
        (1.1, 0.55, howl(dice)),
    ])
    .in_room(1.5, 0.35)
}

/// A cash register: the key, the bell and the drawer of coins.
fn buy(dice: &mut Dice) -> Signal {
    let bell = modes(0.9, 2093.0, &[(1.0, 1.0, 1.0), (1.006, 0.7, 1.0), (2.65, 0.5, 0.5), (4.8, 0.2, 0.3)]);
    mix([
        (0.0, 0.9, clack(dice, 700.0)),
        (0.05, 0.7, clack(dice, 1100.0)),
        (0.11, 1.0, bell),
        (0.16, 0.45, scrap(dice, 0.35, 10, 3000.0)),
        (0.25, 0.3, coin(dice)),
    ])
    .in_room(0.4, 0.15)
}

/// A trombone with a plunger mute, sinking by semitones.
fn game_over(dice: &mut Dice) -> Signal {
    let wah = |seconds: f32, hertz: f32| {
        let sag = [(0.0, hertz * 0.95), (0.06, hertz), (0.6, hertz), (1.1, hertz * 0.93)];
        let plunger = [(0.0, 380.0), (0.13, 1500.0), (0.3, 800.0), (1.1, 550.0)];
        let lip = wobble(sag, 6.0, [(0.25, 0.0), (0.45, 0.025)]);
        let mute = wobble(plunger, 6.0, [(0.25, 0.0), (0.45, 0.4)]);
        saw(seconds, lip).lowpass(mute, 4.0).saturated(1.5).gated(0.025, seconds / 4.0)
    };
    mix([
        (0.0, 1.0, wah(0.3, 293.7)),
        (0.33, 1.0, wah(0.3, 277.2)),
        (0.66, 1.0, wah(0.3, 261.6)),
        (0.99, 1.0, wah(1.1, 246.9)),
        (2.15, 0.9, riff(dice, tuba, 120.0, "e2/1")),
    ])
    .in_room(0.8, 0.2)
}

/// The play tune's opening, at last in the major.
fn ending(dice: &mut Dice) -> Signal {
    let melody = "a4/2 d5 d5 e5/1 f#5 a5/3 g#5/1 a5/4 | b5/3 a5/1 g5/2 b5 a5 g5 e5 c#5 | d5/2 f#5/1 a5 d6/12";
    let band = ensemble(
        dice,
        150.0,
        &[
            (trumpet, 1.0, melody),
            (xylophone, 0.5, melody),
            (accordion, 0.55, "f#4/2 a4 a4 a4/1 d5 f#5/8 | g5/3 d5/1 d5/2 g5 e5 e5 c#5 a4 | a4/2 d5/1 f#5 f#5/12"),
            (trombone, 0.55, "r/2 f#3 r a3 r f#3 r a3 | r b3 r b3 r c#4 r c#4 | d4/4 a3/12"),
            (tuba, 0.7, "d2/2 r a2 r d2 r a2 r | g2 r d2 r a2 r c#2 r | d2/4 d2/12"),
        ],
    );
    mix([
        (0.0, 1.0, band),
        (0.0, 0.3, crash(dice)),
        (2.4, 0.3, snare_roll(dice, 1.2)),
        (3.6, 0.4, crash(dice)),
        (3.6, 0.4, kick(dice)),
    ])
    .in_room(1.4, 0.28)
}
