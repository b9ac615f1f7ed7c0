//! Pitched instruments. Each plays one note of `hertz`, held for `seconds`; struck ones ring as long as they will.

use crate::dsp::{Curve, Dice, Signal, glide, mix, modes, pluck, pulse, saw, sine, wobble};

pub type Instrument = fn(dice: &mut Dice, hertz: f32, seconds: f32) -> Signal;

const RELEASE: f32 = 0.05;

/// A player's pitch: it scoops up to the note, wanders a little, and gains vibrato when held.
fn intonation(dice: &mut Dice, hertz: f32, scoop: f32, vibrato: f32) -> impl Curve + use<> {
    let centre = dice.near(hertz, 0.002);
    let line = wobble(glide(centre * (1.0 - scoop), centre, 0.018), dice.near(5.6, 0.1), [(0.12, 0.0), (0.4, vibrato)]);
    let wander = dice.drift(22.0, 0.0025);
    move |time: f32| line.at(time) * wander.at(time)
}

/// Brass grows brighter as it grows louder, and its bell favours one band whatever the note.
fn brass(dice: &mut Dice, hertz: f32, seconds: f32, bell: f32, attack: f32, vibrato: f32) -> Signal {
    let length = seconds + RELEASE;
    let mut lips = saw(length, intonation(dice, hertz, 0.035, vibrato));
    lips.add(0.0, 0.35, &saw(length, intonation(dice, hertz * 1.004, 0.05, vibrato)));
    lips.add(0.0, 0.3, &dice.noise(length.min(0.07)).struck(0.004));
    let effort = [(0.0, 0.25), (attack * 1.5, 1.0), (attack + 0.16, 0.72), (1.2, 0.9)];
    let fading = [(seconds, 1.0), (length, 0.35)];
    lips.lowpass(|time: f32| hertz + 3.2 * bell * effort.at(time) * fading.at(time), 0.9)
        .resonant(bell, 1.3, 2.4)
        .gain(effort)
        .gated(attack / 2.0, RELEASE)
}

pub fn trumpet(dice: &mut Dice, hertz: f32, seconds: f32) -> Signal {
    brass(dice, hertz, seconds, 1450.0, 0.022, 0.009)
}

pub fn trombone(dice: &mut Dice, hertz: f32, seconds: f32) -> Signal {
    brass(dice, hertz, seconds, 750.0, 0.026, 0.004)
}

pub fn horn(dice: &mut Dice, hertz: f32, seconds: f32) -> Signal {
    brass(dice, hertz, seconds, 500.0, 0.04, 0.003)
}

pub fn tuba(dice: &mut Dice, hertz: f32, seconds: f32) -> Signal {
    brass(dice, hertz, seconds, 310.0, 0.018, 0.0).saturated(1.4)
}

fn reed(dice: &mut Dice, hertz: f32, seconds: f32, width: f32, body: f32) -> Signal {
    let length = seconds + RELEASE;
    let mut air = pulse(length, intonation(dice, hertz, 0.025, 0.008), width);
    air.add(0.0, 0.09, &dice.noise(length));
    air.lowpass(glide(body, body * 2.0 + hertz, 0.02), 0.8)
        .resonant(body, 2.0, 2.2)
        .gain(glide(1.0, 0.8, 0.15))
        .gated(0.014, RELEASE)
}

pub fn clarinet(dice: &mut Dice, hertz: f32, seconds: f32) -> Signal {
    reed(dice, hertz, seconds, 0.48, 1400.0)
}

pub fn bassoon(dice: &mut Dice, hertz: f32, seconds: f32) -> Signal {
    reed(dice, hertz, seconds, 0.17, 520.0).resonant(1150.0, 3.0, 2.5)
}

/// Three reeds tuned a little apart, which beat.
pub fn accordion(dice: &mut Dice, hertz: f32, seconds: f32) -> Signal {
    let reeds = [(1.0, 1.0), (1.006, 0.55), (0.994, 0.55)];
    mix(reeds.map(|(tuning, peak)| (dice.between(0.0, 0.004), peak, pulse(seconds + RELEASE, hertz * tuning, 0.22))))
        .resonant(1800.0, 1.2, 1.8)
        .lowpass(4200.0, 0.6)
        .gated(0.016, RELEASE)
}

pub fn fife(dice: &mut Dice, hertz: f32, seconds: f32) -> Signal {
    let length = seconds + RELEASE;
    let tone =
        sine(length, intonation(dice, hertz, 0.02, 0.009)).map(|_, x| x + 0.3 * (x * x - 0.5) + 0.25 * x.powi(3));
    let breath = dice.noise(length).bandpass(hertz * 2.0, 3.0).gain(glide(1.0, 0.35, 0.04));
    mix([(0.0, 1.0, tone), (0.0, 0.25, breath)]).gated(0.02, RELEASE)
}

/// A section of bows, which bite on short notes and swell on long ones.
pub fn strings(dice: &mut Dice, hertz: f32, seconds: f32) -> Signal {
    let edge = (seconds * 0.3).min(0.2);
    let desk = |tuning: f32| {
        (dice.between(0.0, 0.008), 1.0, saw(seconds + edge + RELEASE, intonation(dice, hertz * tuning, 0.0, 0.006)))
    };
    mix([0.995, 1.0, 1.005].map(desk))
        .resonant(450.0, 1.5, 1.7)
        .resonant(2500.0, 1.5, 1.8)
        .lowpass(3800.0, 0.6)
        .gated(edge / 2.0, edge + RELEASE)
}

pub fn pizzicato(dice: &mut Dice, hertz: f32, _: f32) -> Signal {
    pluck(dice, 0.3 + 35.0 / hertz, hertz, 700.0 + hertz * 3.0).resonant(320.0, 1.5, 2.0)
}

/// Hammered pairs of bright strings.
pub fn cimbalom(dice: &mut Dice, hertz: f32, _: f32) -> Signal {
    mix([0.998, 1.002].map(|tuning| (0.0, 1.0, pluck(dice, 0.6, hertz * tuning, 5000.0)))).resonant(1600.0, 1.0, 2.0)
}

fn mallet(dice: &mut Dice, bar: Signal, hertz: f32) -> Signal {
    mix([(0.0, 1.0, bar), (0.0, 0.25, dice.noise(0.012).bandpass(hertz, 1.0).struck(0.0005))])
}

pub fn xylophone(dice: &mut Dice, hertz: f32, _: f32) -> Signal {
    mallet(dice, modes(0.32, hertz, &[(1.0, 1.0, 1.0), (3.0, 0.5, 0.4), (6.2, 0.22, 0.18)]), 2500.0)
}

pub fn glockenspiel(dice: &mut Dice, hertz: f32, _: f32) -> Signal {
    mallet(dice, modes(0.9, hertz, &[(1.0, 1.0, 1.0), (2.76, 0.3, 0.4), (5.4, 0.14, 0.2)]), 6000.0)
}

pub fn timpani(dice: &mut Dice, hertz: f32, _: f32) -> Signal {
    let skin = [(1.0, 1.0, 1.0), (1.5, 0.7, 0.8), (1.98, 0.55, 0.7), (2.44, 0.35, 0.45), (2.94, 0.25, 0.35)];
    let felt = dice.noise(0.12).lowpass(800.0, 0.7).struck(0.001);
    mix([(0.0, 1.0, modes(1.2, hertz, &skin)), (0.0, 0.6, felt)]).saturated(1.5)
}
