//! The keyboard on the screen, with which a gamepad types into a text field.

use epaint::emath::{Align2, TSTransform};
use epaint::{Rect, Vec2, vec2};

use super::focus::direction;
use super::{Font, Response, Ui, columns, rows};
use crate::input::{Button, KeyCode, PadButton, Step};
use crate::words::Words;

const LETTERS: [&str; 4] = ["1234567890-_:/.", "qwertyuiopąćęłń", "asdfghjkl'óśźż!", "zxcvbnm,?@ăâîșț"];
const COLUMNS: usize = 15;
/// The bottom row: each key's message, and the button that also presses it.
const ACTIONS: [(&str, PadButton); 4] = [
    ("keyboard-shift", PadButton::LeftBumper),
    ("keyboard-space", PadButton::North),
    ("keyboard-erase", PadButton::West),
    ("keyboard-done", PadButton::Start),
];
const SIZE: Vec2 = vec2(940.0, 310.0);
const GAP: f32 = 10.0;

pub struct Keyboard {
    row: usize,
    column: usize,
    /// For the next letter.
    capital: bool,
    /// The field, if it was shown in this frame.
    pub field: Option<Rect>,
}

impl Keyboard {
    pub fn new(field: Rect) -> Self {
        Self { row: 1, column: 0, capital: false, field: Some(field) }
    }

    fn letter(&self, letter: char) -> char {
        letter.to_uppercase().next().filter(|_| self.capital).unwrap_or(letter)
    }

    /// The key of the bottom row that is under the column.
    fn action(&self) -> usize {
        self.column * ACTIONS.len() / COLUMNS
    }

    fn step(&mut self, way: Vec2) {
        let round = |place: usize, by: f32, count: usize| (place as i32 + by as i32).rem_euclid(count as i32) as usize;
        if self.row < LETTERS.len() {
            self.column = round(self.column, way.x, COLUMNS);
        } else if way.x != 0.0 {
            self.column = (2 * round(self.action(), way.x, ACTIONS.len()) + 1) * COLUMNS / (2 * ACTIONS.len());
        }
        self.row = round(self.row, way.y, LETTERS.len() + 1);
    }

    /// What a real keyboard would have sent for this button.
    fn press(&mut self, button: PadButton) -> Option<Step> {
        let key = |key| Some(Step::Press { button: Button::Key(key), repeat: false });
        match button {
            PadButton::South if self.row == LETTERS.len() => self.press(ACTIONS[self.action()].1),
            PadButton::South => {
                let typed = self.letter(LETTERS[self.row].chars().nth(self.column)?);
                self.capital = false;
                Some(Step::Type(typed))
            }
            PadButton::LeftBumper => {
                self.capital ^= true;
                None
            }
            PadButton::North => Some(Step::Type(' ')),
            PadButton::West => key(KeyCode::Backspace),
            PadButton::Start => key(KeyCode::Enter),
            _ => None,
        }
    }
}

impl Ui {
    /// An open keyboard takes the pad's steps, and gives the field keys in their place. Any other device closes it.
    pub(super) fn work_keyboard(&mut self) {
        self.keyboard.take_if(|_| !self.input.by_pad);
        let Some(keyboard) = &mut self.keyboard else { return };
        let Some(step) = self.input.step.take() else { return };
        match (step, direction(step)) {
            (_, Some(way)) => {
                keyboard.step(way);
                self.sounds.push("ui_move");
            }
            (Step::Press { button: Button::Pad(PadButton::East), .. }, _) => {
                self.keyboard = None;
                self.sounds.push("ui_back");
            }
            (Step::Press { button: Button::Pad(button), .. }, _) => {
                self.input.step = keyboard.press(button);
                self.sounds.push("ui_press");
            }
            _ => {}
        }
    }

    /// Paints it over the screen, clear of its field.
    pub(crate) fn paint_keyboard(&mut self, words: &Words) {
        let Some(mut keyboard) = self.keyboard.take() else { return };
        let Some(field) = keyboard.field.take() else { return };
        (self.canvas.transform, self.canvas.opacity) = (TSTransform::IDENTITY, 1.0);
        let side = if field.center().y > self.screen().center().y { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM };
        let (theme, panel) = (self.theme, side.align_size_within_rect(SIZE, self.menu_area().shrink(24.0)));
        theme.plate(&mut self.canvas, panel, theme.panel.to_opaque(), theme.line());

        for (row, line) in rows(panel.shrink(20.0), LETTERS.len() + 1, GAP).enumerate() {
            let action = |(id, button): (&str, PadButton)| format!("{} ({})", words.get(id), button.legend());
            let (labels, chosen): (Vec<_>, _) = match LETTERS.get(row) {
                Some(letters) => (letters.chars().map(|it| keyboard.letter(it).to_string()).collect(), keyboard.column),
                None => (ACTIONS.map(action).into(), keyboard.action()),
            };
            for (column, (label, key)) in labels.iter().zip(columns(line, labels.len(), GAP)).enumerate() {
                let is_chosen = (row, column) == (keyboard.row, chosen);
                self.focus_ring(
                    key.expand(theme.outline_width),
                    Response { glow: is_chosen.into(), ..Response::default() },
                );
                let face =
                    theme.block(&mut self.canvas, key, if is_chosen { theme.primary } else { theme.button }, 0.0);
                self.canvas.text(face.shrink2(vec2(6.0, 0.0)), label, theme.heading(24.0).font(Font::Bold));
            }
        }
        self.keyboard = Some(keyboard);
    }
}
