//! The wolf's own voice, and the farm animals'.

use super::foley::whistle;
use super::voice::{AH, EE, EH, MM, OH, OO, voice};
use super::{Effect, MEDIUM, SOFT, effect};
use crate::dsp::{Dice, Signal, mix, wobble};

pub const EFFECTS: &[Effect] = &[
    effect("yelp", SOFT + 2.0, yelp).takes(3),
    effect("howl", MEDIUM, howl),
    effect("out_of_breath", SOFT, out_of_breath),
    effect("pig", MEDIUM, pig).takes(2),
    effect("sheep", MEDIUM, sheep).takes(2),
];

pub fn yelp(dice: &mut Dice) -> Signal {
    let (top, length) = (dice.near(980.0, 0.12), dice.near(0.24, 0.2));
    let pitch = [(0.0, top * 0.5), (0.04, top), (length * 0.45, top * 0.92), (length, top * 0.48)];
    let cry = voice(dice, pitch, 0.22, [(0.0, EE), (0.05, AH), (length * 0.6, AH), (length, OO)]);
    let whimper = cry.clone().sped(dice.between(1.05, 1.25));
    mix([(0.0, 1.0, cry), (length + 0.01, dice.between(0.15, 0.55), whimper)]).in_room(0.35, 0.12)
}

pub fn howl(dice: &mut Dice) -> Signal {
    let arc = [(0.0, 270.0), (0.18, 370.0), (0.3, 560.0), (0.6, 600.0), (1.3, 570.0), (1.7, 450.0), (1.95, 350.0)];
    let pitch = wobble(arc, 5.5, [(0.4, 0.0), (1.2, 0.022)]);
    voice(dice, pitch, 0.04, [(0.0, AH), (0.17, AH), (0.36, OH), (0.9, OO), (1.95, OO)])
        .resonant(1400.0, 1.0, 3.5)
        .gain([(0.0, 0.6), (0.4, 1.0)])
        .in_room(1.5, 0.35)
}

/// Three pants, the last of which runs out in a wheeze.
fn out_of_breath(dice: &mut Dice) -> Signal {
    let mut pant = |seconds: f32, hertz: f32| {
        let air = mix(
            [AH[0], AH[1], AH[2]].map(|formant| (0.0, 900.0 / formant, dice.noise(seconds).bandpass(formant, 6.0)))
        );
        let groan = voice(dice, [(0.0, hertz), (seconds, hertz * 0.7)], 0.8, [(0.0, AH), (seconds, OH)]);
        mix([(0.0, 1.0, air), (0.0, 0.45, groan)]).swelling(0.03)
    };
    let pants = mix([(0.0, 1.0, pant(0.16, 260.0)), (0.2, 0.9, pant(0.16, 240.0)), (0.4, 0.9, pant(0.36, 215.0))]);
    let wheeze = whistle(dice, 0.35, wobble([(0.0, 1900.0), (0.35, 1250.0)], 26.0, 0.02));
    mix([(0.0, 1.0, pants), (0.48, 0.14, wheeze)]).in_room(0.3, 0.12)
}

fn pig(dice: &mut Dice) -> Signal {
    let oink = voice(dice, [(0.0, 95.0), (0.08, 190.0), (0.17, 130.0)], 0.9, [(0.0, OH), (0.08, EH), (0.17, EE)]);
    let shriek = wobble([(0.0, 750.0), (0.1, 1450.0), (0.28, 1300.0), (0.42, 850.0)], 27.0, 0.04);
    let squeal = voice(dice, shriek, 0.5, [(0.0, OO), (0.08, EH), (0.25, EE), (0.42, EH)]);
    let snout = oink.gain(wobble(1.0, 42.0, 0.7)).resonant(1200.0, 4.0, 2.5).saturated(2.5);
    mix([(0.0, 1.0, snout.clone()), (0.17, 0.55, squeal), (0.6, 0.55, snout.sped(1.15))]).in_room(0.35, 0.12)
}

fn sheep(dice: &mut Dice) -> Signal {
    let quaver = dice.near(10.0, 0.1);
    let pitch = wobble([(0.0, 240.0), (0.08, 335.0), (0.5, 315.0), (0.8, 270.0)], quaver, 0.05);
    voice(dice, pitch, 0.25, [(0.0, MM), (0.04, MM), (0.09, EH), (0.45, EH), (0.8, AH)])
        .gain(wobble(1.0, quaver, [(0.05, 0.0), (0.2, 0.6)]))
        .in_room(0.4, 0.14)
}
