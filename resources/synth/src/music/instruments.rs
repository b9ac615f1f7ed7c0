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

/// A wire over a drumhead: all twang, and soon over.
pub fn banjo(dice: &mut Dice, hertz: f32, _: f32) -> Signal {
    let wire = pluck(dice, 0.5, hertz, 7000.0).highpass(260.0).resonant(900.0, 2.0, 2.5).resonant(2800.0, 2.0, 2.5);
    mallet(dice, wire, 1800.0)
}

pub fn harp(dice: &mut Dice, hertz: f32, _: f32) -> Signal {
    pluck(dice, 1.3, hertz, 600.0 + hertz * 2.0).resonant(420.0, 1.2, 1.6)
}

/// Two quilled strings, an octave apart.
pub fn harpsichord(dice: &mut Dice, hertz: f32, seconds: f32) -> Signal {
    mix([(1.0, 1.0), (2.002, 0.6)].map(|(ratio, peak)| (0.0, peak, pluck(dice, seconds + 0.35, hertz * ratio, 8000.0))))
        .highpass(hertz * 1.5)
}

/// Steel plates over resonators, struck with felt.
pub fn celesta(dice: &mut Dice, hertz: f32, _: f32) -> Signal {
    let plate = [(1.0, 1.0, 1.0), (1.003, 0.3, 1.0), (2.0, 0.25, 0.5), (4.0, 0.2, 0.25), (6.9, 0.06, 0.1)];
    mallet(dice, modes(1.2, hertz, &plate), 1500.0)
}

/// Rods whose overtones are not quite in tune.
pub fn toy_piano(dice: &mut Dice, hertz: f32, _: f32) -> Signal {
    let rod = [(1.0, 1.0, 1.0), (2.02, 0.4, 0.6), (3.1, 0.45, 0.45), (6.27, 0.3, 0.25)];
    mallet(dice, modes(0.55, hertz, &rod), 900.0)
}

/// A reed bent up to its note, between hands that open.
pub fn harmonica(dice: &mut Dice, hertz: f32, seconds: f32) -> Signal {
    let length = seconds + RELEASE;
    let mut air = pulse(length, intonation(dice, hertz, 0.09, 0.012), 0.3);
    air.add(0.0, 0.12, &dice.noise(length));
    let hands = wobble(glide(800.0, 1900.0, 0.07), 5.5, [(0.15, 0.0), (0.35, 0.3)]);
    air.resonant(hands, 2.5, 4.0).saturated(1.6).lowpass(4200.0, 0.7).gated(0.02, RELEASE)
}

/// A fairground organ: two ranks of whistles on unsteady steam.
pub fn calliope(dice: &mut Dice, hertz: f32, seconds: f32) -> Signal {
    let stopped = pulse(seconds + RELEASE, wobble(hertz, 7.0, 0.008), 0.5).lowpass(hertz * 4.0, 0.7);
    mix([(0.0, 1.0, stopped.gated(0.008, RELEASE)), (0.0, 0.5, fife(dice, hertz * 2.006, seconds))])
}

/// A bowed saw, which slides up to each note and trembles there.
pub fn musical_saw(dice: &mut Dice, hertz: f32, seconds: f32) -> Signal {
    let length = seconds + 2.0 * RELEASE;
    let pitch = wobble(glide(hertz * 0.9, hertz, 0.045), dice.near(6.2, 0.05), [(0.05, 0.004), (0.35, 0.022)]);
    let bow = dice.noise(length).bandpass(hertz * 3.0, 6.0);
    mix([(0.0, 1.0, sine(length, pitch).map(|_, x| x + 0.35 * (x * x - 0.5)).saturated(1.5)), (0.0, 0.1, bow)])
        .gated(0.04, 2.0 * RELEASE)
}

/// Four singers on "ah".
pub fn choir(dice: &mut Dice, hertz: f32, seconds: f32) -> Signal {
    let edge = (seconds * 0.3).min(0.25);
    let singer = |tuning: f32| (0.0, 1.0, saw(seconds + edge, intonation(dice, hertz * tuning, 0.02, 0.012)));
    mix([0.993, 0.998, 1.002, 1.007].map(singer))
        .resonant(720.0, 4.0, 5.0)
        .resonant(1120.0, 5.0, 4.0)
        .lowpass(1600.0, 0.7)
        .resonant(2800.0, 6.0, 6.0)
        .gated(edge / 2.0, edge)
}
