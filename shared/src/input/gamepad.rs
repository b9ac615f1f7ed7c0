//! Reads the gamepads, and shakes them.

use epaint::vec2;
use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, EventType, Gilrs, GilrsBuilder};
use serde::{Deserialize, Serialize};

use super::{Input, PadEvent};

/// A weaker hit would only make the motors hum.
const FAINTEST_RUMBLE: f32 = 0.15;
/// Of the faintest hit, and what the hardest adds.
const RUMBLE_MILLISECONDS: [f32; 2] = [50.0, 200.0];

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

pub struct Gamepads {
    gilrs: Gilrs,
    /// The latest few, which sound together. Dropping one stops it.
    rumbles: [Option<Effect>; 3],
}

impl Gamepads {
    /// None where the system offers no gamepads; keyboard and mouse do not need them.
    pub fn open() -> Option<Self> {
        // gilrs's dead zone differs from system to system, and on Linux is next to none.
        let gilrs = GilrsBuilder::new().with_default_filters(false).set_update_state(false).build().ok()?;
        Some(Self { gilrs, rumbles: Default::default() })
    }

    pub fn poll(&mut self, input: &mut Input) {
        while let Some(event) = self.gilrs.next_event().filter_ev(&axis_dpad_to_button, &mut self.gilrs) {
            self.gilrs.update(&event);
            self.translate(event).into_iter().for_each(|ours| input.pad_event(event.id.into(), ours));
        }
        input.players().for_each(|player| self.shake(player));
        self.shake(input);
    }

    fn shake(&mut self, input: &mut Input) {
        let strength = input.take_rumble();
        if let Some(id) = input.pads.in_hand.filter(|_| strength >= FAINTEST_RUMBLE) {
            self.rumbles.rotate_right(1);
            self.rumbles[0] = self.rumble(id, strength);
        }
    }

    fn translate(&self, gilrs::Event { id, event, .. }: gilrs::Event) -> Option<PadEvent> {
        let button = |theirs, down| Some(PadEvent::Button(BUTTONS.iter().find(|known| known.1 == theirs)?.0, down));
        let stick = |stick, x, y| {
            let pad = self.gilrs.connected_gamepad(id)?;
            Some(PadEvent::Stick(stick, vec2(pad.value(x), pad.value(y))))
        };
        match event {
            EventType::ButtonPressed(theirs, _) => button(theirs, true),
            EventType::ButtonReleased(theirs, _) => button(theirs, false),
            EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                stick(Stick::Left, Axis::LeftStickX, Axis::LeftStickY)
            }
            EventType::AxisChanged(Axis::RightStickX | Axis::RightStickY, ..) => {
                stick(Stick::Right, Axis::RightStickX, Axis::RightStickY)
            }
            EventType::Disconnected => Some(PadEvent::Gone),
            _ => None,
        }
    }

    /// None if the pad has no motors that gilrs can work, as on macOS and in a browser.
    fn rumble(&mut self, id: usize, strength: f32) -> Option<Effect> {
        let (id, _) = self.gilrs.gamepads().find(|(other, _)| usize::from(*other) == id)?;
        let play_for = Ticks::from_ms((RUMBLE_MILLISECONDS[0] + RUMBLE_MILLISECONDS[1] * strength) as u32);
        // gilrs plays one tick past the length that it is given, which must not be the start of a repeat.
        let scheduling = Replay { play_for, with_delay: play_for, ..Replay::default() };
        let motor = |kind| BaseEffect { kind, scheduling, ..BaseEffect::default() };
        let level = |share: f32| (share * f32::from(u16::MAX)) as u16;
        let effect = EffectBuilder::new()
            .add_effect(motor(BaseEffectType::Strong { magnitude: level(strength * strength) }))
            .add_effect(motor(BaseEffectType::Weak { magnitude: level(strength) }))
            .repeat(Repeat::For(play_for))
            .gamepads(&[id])
            .finish(&mut self.gilrs)
            .ok()?;
        effect.play().ok().map(|()| effect)
    }
}
