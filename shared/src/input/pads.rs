//! What each gamepad holds. Unless the screen is split they all steer one player, and one that lies idle or leaves does not disturb another.

use std::collections::BTreeMap;

use epaint::Vec2;

use super::{Button, Device, Input, PadButton, Stick};

/// A stick nearer its centre than this is at rest. These are XInput's, for the left and the right.
const DEAD_ZONES: [f32; 2] = [0.24, 0.27];
/// A worn stick can rest outside its dead zone, so a pad counts only after a press, or a lean of this much.
const WAKING_LEAN: f32 = 0.6;

/// What a gamepad reports.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    /// A button went down or up.
    Button(PadButton, bool),
    /// A stick moved. Each axis runs from -1 to 1, and y is up.
    Stick(Stick, Vec2),
    /// It was unplugged, or its battery ran out.
    Gone,
}

#[derive(Debug, Default)]
struct Pad {
    held: Vec<PadButton>,
    /// Past the dead zones.
    sticks: [Vec2; 2],
}

#[derive(Debug, Default)]
pub struct Pads {
    /// Those that have been picked up, by the system's number.
    awake: BTreeMap<usize, Pad>,
    /// The one that was used last.
    pub in_hand: Option<usize>,
    /// The hardest hit since the pad was last shaken.
    pub rumble: f32,
}

impl Pads {
    pub fn let_go(&mut self) {
        self.awake.values_mut().for_each(|pad| *pad = Pad::default());
    }
}

impl Input {
    /// Takes in an event of the gamepad with this number.
    pub fn pad_event(&mut self, id: usize, event: PadEvent) {
        if !self.route_pad(id, event) {
            return;
        }
        match event {
            PadEvent::Gone => {
                let Some(pad) = self.pads.awake.remove(&id) else { return };
                pad.held.into_iter().for_each(|button| self.release_pad_button(button));
                [Stick::Left, Stick::Right].into_iter().for_each(|stick| self.join_sticks(stick));
                if self.pads.in_hand.take_if(|in_hand| *in_hand == id).is_some() && self.device == Device::Gamepad {
                    self.interrupt();
                }
            }
            // A pad reports to every program, and not only to the one in front.
            _ if !self.focused() => {}
            PadEvent::Button(button, true) => {
                self.pads.awake.entry(id).or_default().held.push(button);
                self.pads.in_hand = Some(id);
                self.button(Button::Pad(button), true);
            }
            PadEvent::Button(button, false) => {
                self.pads.awake.entry(id).and_modify(|pad| pad.held.retain(|&held| held != button));
                self.release_pad_button(button);
            }
            PadEvent::Stick(_, to) if to.length() < WAKING_LEAN && !self.pads.awake.contains_key(&id) => {}
            PadEvent::Stick(stick, to) => {
                let lean = past_dead_zone(to, DEAD_ZONES[stick as usize]);
                self.pads.awake.entry(id).or_default().sticks[stick as usize] = lean;
                self.join_sticks(stick);
                if lean != Vec2::ZERO {
                    (self.pads.in_hand, self.stirred, self.device) = (Some(id), true, Device::Gamepad);
                }
            }
        }
    }

    /// Shakes the pad, if one is in use and its player wants that. `strength` runs from 0 to 1.
    pub fn rumble(&mut self, strength: f32) {
        if self.rumbles && self.device == Device::Gamepad {
            self.pads.rumble = self.pads.rumble.max(strength.min(1.0));
        }
    }

    /// How hard the pad is to be shaken now.
    pub fn take_rumble(&mut self) -> f32 {
        std::mem::take(&mut self.pads.rumble)
    }

    fn release_pad_button(&mut self, button: PadButton) {
        if self.pads.awake.values().all(|pad| !pad.held.contains(&button)) {
            self.button(Button::Pad(button), false);
        }
    }

    fn join_sticks(&mut self, stick: Stick) {
        let leans = self.pads.awake.values().map(|pad| pad.sticks[stick as usize]);
        self.sticks[stick as usize] =
            leans.max_by(|one, other| one.length().total_cmp(&other.length())).unwrap_or_default();
    }
}

pub fn past_dead_zone(to: Vec2, dead_zone: f32) -> Vec2 {
    to.normalized() * ((to.length() - dead_zone) / (1.0 - dead_zone)).clamp(0.0, 1.0)
}

#[cfg(test)]
mod tests {
    use epaint::{pos2, vec2};

    use super::*;
    use crate::input::{Control, KeyCode};

    const FIRE: Control = Control::new("fire").pad(PadButton::South);
    const DRIVE: Control = Control::new("drive").key(KeyCode::KeyW);

    #[test]
    fn a_drifting_pad_neither_steers_nor_takes_over_from_the_mouse() {
        let mut input = Input::default();
        input.pad_event(0, PadEvent::Stick(Stick::Left, vec2(0.3, -0.3)));
        assert_eq!((input.stick(Stick::Left), input.device()), (Vec2::ZERO, Device::Desk));
        input.pad_event(0, PadEvent::Stick(Stick::Left, vec2(1.0, 0.0)));
        assert_eq!((input.stick(Stick::Left), input.device()), (Vec2::X, Device::Gamepad));

        input.move_cursor(pos2(5.0, 5.0));
        input.pad_event(0, PadEvent::Stick(Stick::Left, vec2(0.23, 0.0)));
        input.pad_event(0, PadEvent::Stick(Stick::Right, vec2(0.0, 0.26)));
        assert_eq!((input.sticks, input.device()), ([Vec2::ZERO; 2], Device::Desk));
    }

    #[test]
    fn a_second_pad_that_twitches_and_leaves_disturbs_nothing() {
        let mut input = Input::default();
        input.button(Button::Key(KeyCode::KeyW), true);
        [1, 0].into_iter().for_each(|id| input.pad_event(id, PadEvent::Button(PadButton::South, true)));
        input.pad_event(0, PadEvent::Stick(Stick::Left, Vec2::Y));
        input.pad_event(1, PadEvent::Stick(Stick::Left, vec2(0.1, 0.0)));
        input.pad_event(1, PadEvent::Gone);
        input.end_tick();
        assert!(input.held(&FIRE) && input.held(&DRIVE) && !input.interrupted);
        assert_eq!(input.stick(Stick::Left), Vec2::Y);

        input.pad_event(0, PadEvent::Gone);
        assert!(input.interrupted && !input.held(&FIRE), "the pad in the player's hand pauses the game");
    }

    #[test]
    fn a_pad_that_leaves_a_player_at_the_keyboard_lets_go_of_its_own_only() {
        let mut input = Input::default();
        input.pad_event(0, PadEvent::Button(PadButton::South, true));
        input.pad_event(0, PadEvent::Stick(Stick::Left, Vec2::Y));
        input.button(Button::Key(KeyCode::KeyW), true);
        input.pad_event(0, PadEvent::Gone);
        input.end_tick();
        assert!(input.held(&DRIVE) && !input.held(&FIRE) && !input.interrupted);
        assert_eq!(input.stick(Stick::Left), Vec2::ZERO);
    }
}
