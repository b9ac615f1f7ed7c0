//! What is printed on the keys: `KeyW` is Z on AZERTY.

use std::collections::BTreeMap;

use winit::keyboard::{KeyCode, PhysicalKey};

use crate::platform::host::events::keyboard_layout;

/// Only Latin letters and signs: a Russian or Greek keyboard has the American ones printed on it too.
#[derive(Clone, Debug, Default)]
pub struct Legends {
    known: BTreeMap<KeyCode, char>,
    learnt: Vec<(KeyCode, char)>,
}

impl Legends {
    /// Starts from what was learnt before, and asks the system, where it can be asked.
    pub fn read(remembered: &BTreeMap<KeyCode, char>) -> Self {
        let mut known = remembered.clone();
        for (key, character) in keyboard_layout() {
            if let PhysicalKey::Code(key) = key {
                known.extend(char::from_u32(character).and_then(legend).map(|legend| (key, legend)));
            }
        }
        Self { known, learnt: Vec::new() }
    }

    /// A key was pressed by itself, and gave this text.
    pub fn learn(&mut self, key: KeyCode, text: &str) {
        // Whatever their layout gives, players call the top row by its digits.
        let by_position = ["Digit", "Numpad"].iter().any(|row| format!("{key:?}").starts_with(row));
        let seen = text.parse().ok().and_then(legend).filter(|_| !by_position);
        if let Some(seen) = seen.filter(|seen| self.name(key) != seen.to_string()) {
            self.known.insert(key, seen);
            self.learnt.push((key, seen));
        }
    }

    /// A legend that the system did not tell of, and so must be remembered.
    pub fn take_learnt(&mut self) -> Option<(KeyCode, char)> {
        self.learnt.pop()
    }

    /// The key's legend, or else its name in English, such as `ShiftLeft`.
    pub fn name(&self, key: KeyCode) -> String {
        let by_position = || format!("{key:?}").replace("Key", "").replace("Digit", "").replace("Arrow", "");
        self.known.get(&key).map_or_else(by_position, char::to_string)
    }
}

fn legend(character: char) -> Option<char> {
    let capital = character.to_uppercase().to_string().parse().unwrap_or(character);
    matches!(character, '!'..='~' | '¡'..='ÿ').then_some(capital)
}
