//! Which key, mouse button and gamepad button works each control.

use std::collections::BTreeMap;

use epaint::Vec2;
use serde::{Deserialize, Serialize};

use super::{KeyCode, MouseButton, PadButton};

/// Anything that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// A key, by its position.
    Key(KeyCode),
    /// A mouse button.
    Mouse(MouseButton),
    /// A gamepad button or trigger.
    Pad(PadButton),
    /// A button on a touch screen, by the id of its control. It is named by the message `touch-<id>`, and cannot be rebound.
    Touch(&'static str),
}

impl Button {
    /// The way that it moves a menu's focus, with y down.
    pub(crate) fn direction(self) -> Option<Vec2> {
        match self {
            Self::Key(KeyCode::ArrowUp) | Self::Pad(PadButton::Up) => Some(Vec2::UP),
            Self::Key(KeyCode::ArrowDown) | Self::Pad(PadButton::Down) => Some(Vec2::DOWN),
            Self::Key(KeyCode::ArrowLeft) | Self::Pad(PadButton::Left) => Some(Vec2::LEFT),
            Self::Key(KeyCode::ArrowRight) | Self::Pad(PadButton::Right) => Some(Vec2::RIGHT),
            _ => None,
        }
    }
}

/// At most one button on each device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Binding {
    /// On the keyboard.
    pub key: Option<KeyCode>,
    /// On the mouse.
    pub mouse: Option<MouseButton>,
    /// On a gamepad.
    pub pad: Option<PadButton>,
}

impl Binding {
    /// The key, the mouse button and the gamepad button.
    pub fn buttons(self) -> [Option<Button>; 3] {
        [self.key.map(Button::Key), self.mouse.map(Button::Mouse), self.pad.map(Button::Pad)]
    }

    pub(crate) fn has(self, button: Button) -> bool {
        self.buttons().contains(&Some(button))
    }

    /// Copies the button that `from` has on the device of `like`.
    fn copy_device(&mut self, from: Self, like: Button) {
        match like {
            Button::Key(_) => self.key = from.key,
            Button::Mouse(_) => self.mouse = from.mouse,
            Button::Pad(_) => self.pad = from.pad,
            Button::Touch(_) => {}
        }
    }
}

/// Something that a player does in a game, and can rebind. Its label is the message `control-<id>`.
///
/// ```
/// use shared::input::{Control, KeyCode, PadButton};
///
/// const DIVE: Control = Control::new("dive").key(KeyCode::KeyS).pad(PadButton::South);
/// assert_eq!(DIVE.default.mouse, None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control {
    /// Its name in the settings file.
    pub id: &'static str,
    /// What works it until the player says otherwise.
    pub default: Binding,
}

impl Control {
    /// A control with no buttons yet.
    pub const fn new(id: &'static str) -> Self {
        Self { id, default: Binding { key: None, mouse: None, pad: None } }
    }

    /// With this key.
    pub const fn key(mut self, key: KeyCode) -> Self {
        self.default.key = Some(key);
        self
    }

    /// With this mouse button.
    pub const fn mouse(mut self, button: MouseButton) -> Self {
        self.default.mouse = Some(button);
        self
    }

    /// With this gamepad button.
    pub const fn pad(mut self, button: PadButton) -> Self {
        self.default.pad = Some(button);
        self
    }
}

/// The controls that the player has changed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<String, Binding>);

impl Bindings {
    pub(super) fn with(changes: impl Iterator<Item = (Control, Binding)>) -> Self {
        Self(changes.map(|(control, binding)| (control.id.to_owned(), binding)).collect())
    }

    /// What works a control now. One that is newer than the player's changes does without the buttons that they took.
    pub fn of(&self, control: &Control) -> Binding {
        self.0.get(control.id).copied().unwrap_or_else(|| {
            let is_free = |button| !self.0.values().any(|changed| changed.has(button));
            let Binding { key, mouse, pad } = control.default;
            Binding {
                key: key.filter(|&key| is_free(Button::Key(key))),
                mouse: mouse.filter(|&mouse| is_free(Button::Mouse(mouse))),
                pad: pad.filter(|&pad| is_free(Button::Pad(pad))),
            }
        })
    }

    /// Gives `button` to `control`. Whichever of `all` had it gets the button that `control` gives up.
    pub fn rebind(&mut self, control: &Control, button: Button, all: &[Control]) {
        let before = self.of(control);
        for other in all {
            let mut binding = self.of(other);
            if binding.has(button) {
                binding.copy_device(before, button);
                self.0.insert(other.id.to_owned(), binding);
            }
        }
        let after = match button {
            Button::Key(key) => Binding { key: Some(key), ..before },
            Button::Mouse(mouse) => Binding { mouse: Some(mouse), ..before },
            Button::Pad(pad) => Binding { pad: Some(pad), ..before },
            Button::Touch(_) => before,
        };
        self.0.insert(control.id.to_owned(), after);
    }
}
