//! The campaign's calls, in the key of the play tune: objectives, the radio, stars and victory.

use super::foley::{clack, clang, thud, tinkle, whoosh};
use super::voice::{AH, EE, EH, OH, OO, voice};
use super::{Effect, LOUD, MEDIUM, SOFT, effect};
use crate::dsp::{Dice, Signal, mix, sine};
use crate::music::drums::{crash, snare, snare_roll};
use crate::music::instruments::{glockenspiel, horn, strings, timpani, trombone, trumpet, tuba};
use crate::music::{ensemble, riff};

pub const EFFECTS: &[Effect] = &[
    effect("objective", SOFT + 2.0, objective),
    effect("objective_done", MEDIUM, objective_done),
    effect("objective_failed", MEDIUM, objective_failed),
    effect("radio", SOFT, radio).takes(3),
    effect("star", MEDIUM, star),
    effect("victory", LOUD, victory),
    effect("campaign_won", LOUD, campaign_won),
];

/// A field typewriter, and a horn that asks a question.
fn objective(dice: &mut Dice) -> Signal {
    let typing = mix((0..4u8).map(|key| (f32::from(key) * 0.06, dice.near(0.8, 0.2), clack(dice, 1300.0))));
    let call = ensemble(dice, 170.0, &[(horn, 1.0, "e4/2 b4/4"), (glockenspiel, 0.5, "e6/2 b6")]);
    mix([(0.0, 0.7, typing), (0.22, 1.0, call)]).in_room(0.8, 0.25)
}

/// A rubber stamp, and the answer in the major.
fn objective_done(dice: &mut Dice) -> Signal {
    let answer = ensemble(
        dice,
        170.0,
        &[(trumpet, 1.0, "b4/1 e5 g#5/5"), (horn, 0.7, "e4/2 b4/5"), (glockenspiel, 0.6, "b5/1 e6 g#6")],
    );
    mix([(0.0, 0.8, thud(dice, 0.2, 110.0)), (0.0, 0.5, snare(dice)), (0.03, 1.0, answer)]).in_room(1.0, 0.28)
}

fn objective_failed(dice: &mut Dice) -> Signal {
    let fall =
        ensemble(dice, 130.0, &[(trombone, 1.0, "b3/2 bb3/5"), (tuba, 0.7, "f2/2 e2/5"), (timpani, 0.7, "r/2 e2")]);
    mix([(0.0, 0.5, clang(dice, 0.5, 220.0)), (0.0, 1.0, fall)]).in_room(1.1, 0.28)
}

/// A squelch, a few syllables of no language through a small speaker, and the beep that signs off.
fn radio(dice: &mut Dice) -> Signal {
    let mouths = [[OH, EH], [EE, AH], [AH, OO], [EH, EE], [OO, OH]];
    let talk = mix((0..5u8).zip(mouths).map(|(syllable, vowels)| {
        let (hertz, length) = (dice.near(135.0, 0.18), dice.near(0.11, 0.25));
        let [from, to] = vowels.map(|vowel| vowel.map(|formant| formant * 0.8));
        let said = voice(dice, [(0.0, hertz), (length, hertz * 0.88)], 0.35, [(0.0, from), (length, to)]);
        (f32::from(syllable) * 0.125, dice.near(0.85, 0.15), said)
    }));
    let squelch = dice.noise(0.08).bandpass(2100.0, 1.5).gated(0.002, 0.01);
    mix([
        (0.0, 0.5, clack(dice, 1800.0)),
        (0.0, 0.6, squelch.clone()),
        (0.05, 0.1, dice.noise(0.75).bandpass(1700.0, 0.8).gated(0.01, 0.02)),
        (0.1, 1.0, talk.highpass(500.0).saturated(3.0).bandpass(1400.0, 0.9)),
        (0.76, 0.3, sine(0.06, 1319.0).gated(0.004, 0.01)),
        (0.82, 0.45, squelch),
    ])
}

/// Brass struck into steel. The game raises its pitch from one star to the next.
fn star(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.9, thud(dice, 0.22, 95.0)),
        (0.0, 0.7, clang(dice, 0.6, 659.0)),
        (0.0, 1.0, riff(dice, glockenspiel, 320.0, "e6/1 b6 e7")),
        (0.06, 0.3, tinkle(dice, 0.5, 9, 3900.0)),
    ])
    .in_room(1.0, 0.28)
}

fn victory(dice: &mut Dice) -> Signal {
    let fanfare = ensemble(
        dice,
        140.0,
        &[
            (trumpet, 1.0, "b4/1 b4 b4 e5/3 b4/1 e5 g#5/3 f#5/1 g#5 b5/10"),
            (trumpet, 0.6, "g#4/1 g#4 g#4 b4/3 g#4/1 b4 e5/3 d#5/1 e5 g#5/10"),
            (horn, 0.7, "r/3 e4/5 a4/3 b4/2 e5/10"),
            (tuba, 0.7, "r/3 e2/5 a2/3 b2/2 e2/10"),
            (timpani, 0.8, "r/3 e2/5 a2/3 b2/1 b2 e3"),
        ],
    );
    mix([(0.0, 1.0, fanfare), (0.55, 0.25, snare_roll(dice, 0.85)), (1.39, 0.45, crash(dice))]).in_room(1.6, 0.3)
}

/// The whole band climbs to the major by the flat sixth and seventh, under rockets.
fn campaign_won(dice: &mut Dice) -> Signal {
    let anthem = ensemble(
        dice,
        104.0,
        &[
            (trumpet, 1.0, "e5/3 b4/1 e5/2 f#5 g5/3 e5/1 g5/2 a5 a5/3 f#5/1 a5/2 d6 b5/12"),
            (horn, 0.8, "g4/8 e5 d5 g#4/12"),
            (strings, 0.5, "b4/8 c5 f#5 e5/12"),
            (trombone, 0.6, "b3/8 g3 a3 b3/12"),
            (tuba, 0.7, "e2/8 c2 d2 e2/12"),
            (timpani, 0.8, "e2/4 e2 c3 c3 d3 d3/1 d3 d3 d3 e3"),
            (glockenspiel, 0.5, "r/24 e6/1 g#6 b6 e7"),
        ],
    );
    mix([
        (0.0, 1.0, anthem),
        (2.3, 0.25, snare_roll(dice, 1.15)),
        (2.8, 0.2, whoosh(dice, 0.7, 0.55, [(0.0, 900.0), (0.7, 3800.0)])),
        (3.46, 0.45, crash(dice)),
    ])
    .in_room(1.9, 0.32)
}
