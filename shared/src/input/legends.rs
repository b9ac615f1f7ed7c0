//! What is printed on the keys: `KeyW` is Z on AZERTY.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use winit::keyboard::{KeyCode, PhysicalKey};
use winit::platform::scancode::PhysicalKeyExtScancode;

/// The three rows of letters, which Linux and Windows number alike.
const LETTER_SCANCODES: RangeInclusive<u8> = 0x10..=0x35;

/// Only Latin letters and signs: a Russian or Greek keyboard has the American ones printed on it too.
#[derive(Debug, Default)]
pub struct Legends {
    known: BTreeMap<KeyCode, char>,
    learnt: Vec<(KeyCode, char)>,
}

impl Legends {
    /// Starts from what was learnt before, and asks the system, where it can be asked.
    pub fn read(remembered: &BTreeMap<KeyCode, char>) -> Self {
        let mut known = remembered.clone();
        for (scancode, character) in LETTER_SCANCODES.zip(system_layout().unwrap_or_default()) {
            if let PhysicalKey::Code(key) = PhysicalKey::from_scancode(scancode.into()) {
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

/// The character of each of [`LETTER_SCANCODES`]. On Wayland it is XWayland that answers.
#[cfg(target_os = "linux")]
fn system_layout() -> Option<Vec<u32>> {
    use x11rb::protocol::xproto::ConnectionExt;
    const KEYCODE_OFFSET: u8 = 8;
    let (connection, _) = x11rb::connect(None).ok()?;
    let (first, count) = (LETTER_SCANCODES.start() + KEYCODE_OFFSET, LETTER_SCANCODES.len() as u8);
    let mapping = connection.get_keyboard_mapping(first, count).ok()?.reply().ok()?;
    // The keysyms of Latin-1 are its code points.
    Some(mapping.keysyms.into_iter().step_by(mapping.keysyms_per_keycode.max(1).into()).collect())
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "only the system knows the layout")]
fn system_layout() -> Option<Vec<u32>> {
    use windows_sys::Win32::UI::Input::KeyboardAndMouse::{MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW};
    // SAFETY: it takes and returns plain numbers.
    let character =
        |scancode: u8| unsafe { MapVirtualKeyW(MapVirtualKeyW(scancode.into(), MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR) };
    Some(LETTER_SCANCODES.map(character).collect())
}

#[cfg(not(any(target_os = "linux", windows)))]
fn system_layout() -> Option<Vec<u32>> {
    None
}
