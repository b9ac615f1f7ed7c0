//! Reads every connected gamepad as one.

use epaint::vec2;
use gilrs::{Axis, EventType, Gilrs};
use serde::{Deserialize, Serialize};

use super::{Button, Device, Input};

/// A gamepad button, by its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each name is the button's place")]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
}

/// Each button, gilrs's name for it, and what most pads print on it.
const BUTTONS: [(PadButton, gilrs::Button, &str); 16] = [
    (PadButton::South, gilrs::Button::South, "A"),
    (PadButton::East, gilrs::Button::East, "B"),
    (PadButton::West, gilrs::Button::West, "X"),
    (PadButton::North, gilrs::Button::North, "Y"),
    (PadButton::LeftBumper, gilrs::Button::LeftTrigger, "LB"),
    (PadButton::RightBumper, gilrs::Button::RightTrigger, "RB"),
    (PadButton::LeftTrigger, gilrs::Button::LeftTrigger2, "LT"),
    (PadButton::RightTrigger, gilrs::Button::RightTrigger2, "RT"),
    (PadButton::LeftStick, gilrs::Button::LeftThumb, "L3"),
    (PadButton::RightStick, gilrs::Button::RightThumb, "R3"),
    (PadButton::Select, gilrs::Button::Select, "Select"),
    (PadButton::Start, gilrs::Button::Start, "Start"),
    (PadButton::Up, gilrs::Button::DPadUp, "Up"),
    (PadButton::Down, gilrs::Button::DPadDown, "Down"),
    (PadButton::Left, gilrs::Button::DPadLeft, "Left"),
    (PadButton::Right, gilrs::Button::DPadRight, "Right"),
];

impl PadButton {
    pub(crate) fn legend(self) -> &'static str {
        BUTTONS[self as usize].2
    }
}

/// One of a gamepad's two sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stick {
    /// It also moves through menus.
    Left,
    /// The other.
    Right,
}

pub struct Gamepads(Gilrs);

impl Gamepads {
    /// None where the system offers no gamepads; keyboard and mouse do not need them.
    pub fn open() -> Option<Self> {
        Gilrs::new().ok().map(Self)
    }

    pub fn poll(&mut self, input: &mut Input) {
        while let Some(gilrs::Event { id, event, .. }) = self.0.next_event() {
            // A pad reports to every program, and not only to the one in front.
            if !input.focused() {
                continue;
            }
            match event {
                EventType::ButtonPressed(theirs, _) | EventType::ButtonReleased(theirs, _) => {
                    if let Some(&(button, ..)) = BUTTONS.iter().find(|known| known.1 == theirs) {
                        input.button(Button::Pad(button), matches!(event, EventType::ButtonPressed(..)));
                    }
                }
                EventType::AxisChanged(..) => {
                    let pad = self.0.gamepad(id);
                    input.move_stick(Stick::Left, vec2(pad.value(Axis::LeftStickX), pad.value(Axis::LeftStickY)));
                    input.move_stick(Stick::Right, vec2(pad.value(Axis::RightStickX), pad.value(Axis::RightStickY)));
                }
                EventType::Disconnected if input.device() == Device::Gamepad => input.interrupt(),
                _ => {}
            }
        }
    }
}
