//! A mission's radio lines, which wait their turn and stay long enough to be read.

use std::collections::VecDeque;

use tanks_rules::Mission;

const LEAST_SECONDS: f32 = 2.5;
/// Of English. A player is also driving, and the other languages run longer.
const LETTERS_A_SECOND: f32 = 15.0;
/// A line runs out this much faster while another waits.
const HURRY: f32 = 1.4;

#[derive(Default)]
pub struct Radio {
    waiting: VecDeque<usize>,
    pub line: Option<Line>,
}

#[derive(Clone, Copy)]
pub struct Line {
    /// Into the mission's lines.
    pub index: usize,
    pub age: f32,
    pub seconds_left: f32,
}

impl Radio {
    pub fn queue(&mut self, index: usize) {
        self.waiting.push_back(index);
    }

    /// Gives the line that has just begun, if one has.
    pub fn advance(&mut self, mission: &Mission, seconds: f32) -> Option<usize> {
        if let Some(line) = &mut self.line {
            line.age += seconds;
            line.seconds_left -= seconds * if self.waiting.is_empty() { 1.0 } else { HURRY };
        }
        if self.line.is_some_and(|line| line.seconds_left > 0.0) {
            return None;
        }
        self.line = self.waiting.pop_front().map(|index| {
            let letters = mission.radio[index].text.get("en").chars().count() as f32;
            Line { index, age: 0.0, seconds_left: LEAST_SECONDS + letters / LETTERS_A_SECOND }
        });
        self.line.map(|line| line.index)
    }
}
