//! Lead sheets: a melody with its chords, such as `Dm a4/2 d5 f5/4~ r/8 | A7 ...`.
//!
//! A word with a capital is a chord. Any other is a note or `r`, a rest; `/N` gives its length in sixteenths,
//! which holds until changed, and `~` adds a mordent. `|` must fall on a bar line. A waltz opens with `3/4`.

use anyhow::{Context, Result, bail, ensure};

/// Sixteenths in a bar of four beats, and in one of three.
pub const COMMON_BAR: f32 = 16.0;
const WALTZ_BAR: f32 = 12.0;
/// Sixteenths in each of a mordent's two quick notes.
const GRACE: f32 = 0.5;

/// Times are in sixteenths, and `key` is a MIDI key number.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Note {
    pub start: f32,
    pub length: f32,
    pub key: i32,
}

#[derive(Clone, Copy)]
pub struct Chord {
    /// Semitones above C.
    pub root: i32,
    /// Semitones above the root: itself, the third, the fifth and any seventh.
    pub tones: &'static [i32],
}

impl Chord {
    fn parse(word: &str) -> Result<Self> {
        let (root, quality) = pitch_class(word)?;
        let tones: &[i32] = match quality {
            "" => &[0, 4, 7],
            "m" => &[0, 3, 7],
            "7" => &[0, 4, 7, 10],
            _ => bail!("unknown kind of chord"),
        };
        Ok(Self { root, tones })
    }

    pub fn holds(&self, key: i32) -> bool {
        self.tones.contains(&(key - self.root).rem_euclid(12))
    }

    /// The first root at or above `floor`.
    pub fn root_from(&self, floor: i32) -> i32 {
        floor + (self.root - floor).rem_euclid(12)
    }
}

pub struct Score {
    pub melody: Vec<Note>,
    chords: Vec<(f32, Chord)>,
    /// In sixteenths.
    pub length: f32,
    /// Sixteenths in a bar.
    pub bar: f32,
}

impl Score {
    pub fn parse(text: &str) -> Result<Self> {
        let mut score = Self { melody: Vec::new(), chords: Vec::new(), length: 0.0, bar: COMMON_BAR };
        let mut length = 4.0;
        for word in text.split_whitespace() {
            let bar = (score.length / score.bar) as usize + 1;
            score.read(word, &mut length).with_context(|| format!("at {word:?} near bar {bar}"))?;
        }
        Ok(score)
    }

    fn read(&mut self, word: &str, length: &mut f32) -> Result<()> {
        if word == "|" {
            ensure!(self.length % self.bar == 0.0, "the bar is not {} sixteenths long", self.bar);
        } else if word == "3/4" && self.length == 0.0 {
            self.bar = WALTZ_BAR;
        } else if word.starts_with(char::is_uppercase) {
            self.chords.push((self.length, Chord::parse(word)?));
        } else {
            let mut name = word.trim_end_matches('~');
            if let Some((before, sixteenths)) = name.split_once('/') {
                (name, *length) = (before, sixteenths.parse()?);
            }
            if name != "r" {
                let mut note = Note { start: self.length, length: *length, key: key(name)? };
                if word.ends_with('~') {
                    self.melody.push(Note { length: GRACE, ..note });
                    self.melody.push(Note { start: note.start + GRACE, length: GRACE, key: note.key - 1 });
                    note = Note { start: note.start + 2.0 * GRACE, length: note.length - 2.0 * GRACE, ..note };
                }
                self.melody.push(note);
            }
            self.length += *length;
        }
        Ok(())
    }

    pub fn chord_at(&self, time: f32) -> Result<Chord> {
        self.chords.iter().rfind(|(start, _)| *start <= time).map(|(_, chord)| *chord).context("no chord is named")
    }
}

/// Splits a leading letter and accidental off a word, as semitones above C.
fn pitch_class(word: &str) -> Result<(i32, &str)> {
    let mut letters = word.chars();
    let letter = letters.next().filter(char::is_ascii_alphabetic).context("no note letter")?;
    let natural = "c d ef g a b".find(letter.to_ascii_lowercase()).context("no such note")? as i32;
    let rest = letters.as_str();
    Ok(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}

/// The MIDI key of a name such as `f#4`.
pub fn key(name: &str) -> Result<i32> {
    let (class, octave) = pitch_class(name)?;
    Ok(class + 12 * (octave.parse::<i32>().context("no octave")? + 1))
}

pub fn hertz(key: i32) -> f32 {
    440.0 * 2f32.powf((key - 69) as f32 / 12.0)
}
