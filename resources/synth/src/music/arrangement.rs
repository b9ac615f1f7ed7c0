//! Turns lead sheets into parts for a band, and mixes them into a stereo loop.

use std::f32::consts::FRAC_PI_4;

use anyhow::{Result, bail};

use super::drums::Drum;
use super::instruments::Instrument;
use super::score::{self, Note, Score};
use crate::dsp::{Dice, Signal, from_decibels, master};

/// RMS of a whole tune, in dBFS.
const LEVEL: f32 = -20.0;
/// Players are up to this many seconds late, as people are.
const LOOSENESS: f32 = 0.006;
/// Rooms of two sizes, one for each ear.
const ROOM_SIZES: [f32; 2] = [1.0, 1.13];

pub struct Tune {
    pub game: &'static str,
    pub name: &'static str,
    /// Crotchets a minute.
    pub tempo: f32,
    /// How many sixteenths late the off-beat quavers fall.
    pub swing: f32,
    pub room_seconds: f32,
    pub wetness: f32,
    /// Lead sheets in order, each with the groups that play it.
    pub form: &'static [(&'static str, &'static [&'static [Part]])],
}

/// What is played, its loudness in decibels against the lead, and its pan from -1 (left) to 1.
pub struct Part(pub Line, pub f32, pub f32);

/// Grids have a character for each sixteenth, and repeat; `.` is a rest.
pub enum Line {
    /// The melody, moved by octaves.
    Melody(Instrument, i32),
    /// The nearest chord note at least a third under the melody, moved by octaves.
    Second(Instrument, i32),
    /// A grid that follows the chords, from a lowest note upward. `1`, `3`, `5` and `8` are notes of the chord,
    /// `v` is the fifth below, `x` the whole chord, `>` leads into the next root, and `-` holds.
    Figure(Instrument, &'static str, &'static str),
    /// A grid, and a fill for every fourth bar. `X` is loud, `x` plain, `o` a ghost and `z` a double stroke.
    Beat(Drum, &'static str, &'static str),
    /// One stroke to open the section.
    Opening(Drum),
}

fn figure(score: &Score, lowest: &str, grid: &str) -> Result<Vec<Note>> {
    let floor = score::key(lowest)?;
    let steps: Vec<char> = grid.chars().cycle().take(score.length as usize).collect();
    let mut notes = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let start = index as f32;
        let length = 1.0 + steps[index + 1..].iter().take_while(|&&next| next == '-').count() as f32;
        let chord = score.chord_at(start)?;
        let root = chord.root_from(floor);
        let keys = match step {
            '.' | '-' => vec![],
            '1' => vec![root],
            '3' => vec![root + chord.tones[1]],
            '5' => vec![root + 7],
            '8' => vec![root + 12],
            'v' => vec![root - 5],
            'x' => (floor..floor + 12).filter(|&key| chord.holds(key)).collect(),
            '>' => vec![score.chord_at(start + length)?.root_from(floor) - 1],
            _ => bail!("unknown step {step:?} in {grid:?}"),
        };
        notes.extend(keys.into_iter().map(|key| Note { start, length, key }));
    }
    Ok(notes)
}

fn second_voice(score: &Score) -> Result<Vec<Note>> {
    let under = |note: &Note| {
        let chord = score.chord_at(note.start)?;
        let key = (3..12).map(|gap| note.key - gap).find(|&key| chord.holds(key)).unwrap_or(note.key - 12);
        Ok(Note { key, ..*note })
    };
    score.melody.iter().map(under).collect()
}

/// Each stroke's start in sixteenths, and its strength.
fn strokes(score: &Score, grid: &str, fill: &str) -> Result<Vec<(f32, f32)>> {
    let bar = score.bar as usize;
    let phrase = grid.chars().cycle().take(3 * bar).chain(fill.chars().cycle().take(bar));
    let mut strokes = Vec::new();
    for (index, step) in phrase.cycle().take(score.length as usize).enumerate() {
        let start = index as f32;
        match step {
            '.' => {}
            'X' => strokes.push((start, 1.0)),
            'x' => strokes.push((start, 0.6)),
            'o' => strokes.push((start, 0.3)),
            'z' => strokes.extend([(start, 0.42), (start + 0.5, 0.34)]),
            _ => bail!("unknown stroke {step:?} in {grid:?} or {fill:?}"),
        }
    }
    Ok(strokes)
}

impl Tune {
    pub fn seconds_at(&self, sixteenths: f32) -> f32 {
        let nearness_to_off_beat = 1.0 - (sixteenths % 4.0 - 2.0).abs() / 2.0;
        (sixteenths + self.swing * nearness_to_off_beat) * 15.0 / self.tempo
    }

    fn play_notes(&self, dice: &mut Dice, instrument: Instrument, notes: &[Note], octaves: i32) -> Signal {
        let mut stem = Signal::default();
        for note in notes {
            let start = self.seconds_at(note.start);
            let written = self.seconds_at(note.start + note.length) - start;
            // Quavers are tongued short, runs are slurred, and long notes leave only a breath.
            let held = if note.length <= 1.0 { written * 0.85 } else { written - (written * 0.3).min(0.07) };
            let accent = if note.start % 4.0 == 0.0 { 1.0 } else { 0.85 };
            let sound = instrument(dice, score::hertz(note.key + 12 * octaves), held).normalised();
            stem.add(start + dice.between(0.0, LOOSENESS), dice.near(accent, 0.08), &sound);
        }
        stem
    }

    fn play_drum(&self, dice: &mut Dice, drum: Drum, strokes: &[(f32, f32)]) -> Signal {
        let sounds: [Signal; 3] = std::array::from_fn(|_| drum(dice).normalised());
        let mut stem = Signal::default();
        for (&(start, strength), sound) in strokes.iter().zip(sounds.iter().cycle()) {
            stem.add(self.seconds_at(start) + dice.between(0.0, LOOSENESS / 2.0), dice.near(strength, 0.1), sound);
        }
        stem
    }

    fn play(&self, dice: &mut Dice, score: &Score, line: &Line) -> Result<Signal> {
        Ok(match *line {
            Line::Melody(instrument, octaves) => self.play_notes(dice, instrument, &score.melody, octaves),
            Line::Second(instrument, octaves) => self.play_notes(dice, instrument, &second_voice(score)?, octaves),
            Line::Figure(instrument, lowest, grid) => {
                self.play_notes(dice, instrument, &figure(score, lowest, grid)?, 0)
            }
            Line::Beat(drum, grid, fill) => self.play_drum(dice, drum, &strokes(score, grid, fill)?),
            Line::Opening(drum) => drum(dice),
        })
    }

    pub fn render(&self) -> Result<[Signal; 2]> {
        let mut dice = Dice::named(&format!("{}/{}", self.game, self.name));
        let mut channels = [Signal::default(), Signal::default()];
        let mut sixteenths = 0.0;
        for (sheet, groups) in self.form {
            let score = Score::parse(sheet)?;
            for Part(line, decibels, pan) in groups.iter().copied().flatten() {
                let stem = self.play(&mut dice, &score, line)?;
                let gain = from_decibels(*decibels) / master::loudness(&stem);
                let (right, left) = ((pan + 1.0) * FRAC_PI_4).sin_cos();
                for (channel, share) in channels.iter_mut().zip([left, right]) {
                    channel.add(self.seconds_at(sixteenths), gain * share, &stem);
                }
            }
            sixteenths += score.length;
        }
        Ok(self.master(channels, self.seconds_at(sixteenths)))
    }

    fn master(&self, mut channels: [Signal; 2], seconds: f32) -> [Signal; 2] {
        let mut send = channels[0].clone();
        send.add(0.0, 1.0, &channels[1]);
        for (channel, size) in channels.iter_mut().zip(ROOM_SIZES) {
            channel.add(0.0, self.wetness / 2.0, &send.reverberation(self.room_seconds, size));
        }
        let loops = channels.map(|channel| channel.highpass(32.0).wrapped(seconds));
        let power = loops.iter().map(|channel| channel.energy() / channel.0.len() as f32).sum::<f32>() / 2.0;
        loops.map(|channel| master::limit(channel.gain(from_decibels(LEVEL) / power.sqrt())))
    }
}
