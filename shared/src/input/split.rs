//! Two players at one computer. The second has one device, and the first has all the rest. Menus answer to both.

use super::{Binding, Bindings, Button, Control, Device, Input, KeyCode, PadEvent};

/// What the second player plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecondDevice {
    /// A gamepad, by the system's number.
    Pad(usize),
    /// A gamepad that has been unplugged. The next spare one to be pressed takes its place.
    Unplugged,
    /// The keyboard and the mouse, while the first player has a gamepad.
    Desk,
    /// Some keys of the first player's keyboard.
    Keys,
}

#[derive(Debug)]
pub(super) struct Split {
    pub players: [Input; 2],
    /// None until somebody joins.
    second: Option<SecondDevice>,
    keys: &'static [(Control, KeyCode)],
}

impl Input {
    /// Lets a second player join, by any button of a spare gamepad or by the first of `keys`, which are theirs if the
    /// keyboard is shared. Whoever had joined leaves.
    pub fn invite_second(&mut self, keys: &'static [(Control, KeyCode)]) {
        let mut players = <[Input; 2]>::default();
        let earlier = self.split.take();
        let first = earlier.as_ref().map_or(&*self, |split| &split.players[0]);
        (players[0].device, players[0].pads.in_hand) =
            (first.device, first.pads.in_hand.filter(|_| first.device == Device::Gamepad));
        self.split = Some(Box::new(Split { players, second: None, keys }));
        self.share_settings();
    }

    /// Gives every device back to one player.
    pub fn end_split(&mut self) {
        self.split = None;
    }

    /// None while there is one player.
    pub fn second_device(&self) -> Option<SecondDevice> {
        self.split.as_ref()?.second
    }

    /// What one of the players holds and has pressed, counted from 0.
    pub fn player(&mut self, index: usize) -> &mut Input {
        if self.second_device().is_none() {
            return self;
        }
        &mut self.split.as_mut().expect("somebody has joined").players[index]
    }

    /// Which of the players has the mouse.
    pub fn mouse_player(&self) -> usize {
        usize::from(self.second_device() == Some(SecondDevice::Desk))
    }

    pub(super) fn players(&mut self) -> impl Iterator<Item = &mut Input> {
        self.split.iter_mut().flat_map(|split| &mut split.players)
    }

    /// Gives each player the bindings and the rest of the settings.
    pub(crate) fn share_settings(&mut self) {
        let Some(split) = &mut self.split else { return };
        for player in &mut split.players {
            (player.bindings, player.legends, player.rumbles) =
                (self.bindings.clone(), self.legends.clone(), self.rumbles);
        }
        if split.second == Some(SecondDevice::Keys) {
            let bound =
                split.keys.iter().map(|&(control, key)| (control, Binding { key: Some(key), ..Binding::default() }));
            split.players[1].bindings = Bindings::with(bound);
        }
    }

    /// Hands a key or a mouse button to its player. False for the press that joins, which does nothing else.
    pub(super) fn route_button(&mut self, button: Button, down: bool) -> bool {
        let Some(split) = self.split.as_mut().filter(|_| !matches!(button, Button::Pad(_))) else { return true };
        let place = split.keys.iter().position(|&(_, key)| button == Button::Key(key));
        let player = match split.second {
            None if down && place == Some(0) => {
                let first_has_a_pad = split.players[0].pads.in_hand.is_some();
                split.second = Some(if first_has_a_pad { SecondDevice::Desk } else { SecondDevice::Keys });
                self.share_settings();
                return false;
            }
            Some(SecondDevice::Desk) => 1,
            Some(SecondDevice::Keys) => usize::from(place.is_some()),
            _ => 0,
        };
        split.players[player].button(button, down);
        true
    }

    /// Likewise for a gamepad's event. Losing a player's pad pauses the game.
    pub(super) fn route_pad(&mut self, id: usize, event: PadEvent) -> bool {
        let focused = self.focused();
        let Some(split) = self.split.as_mut().filter(|_| focused || event == PadEvent::Gone) else { return true };
        let is_spare = split.players[0].pads.in_hand != Some(id);
        let player = match (split.second, event) {
            (None | Some(SecondDevice::Unplugged), PadEvent::Button(_, true)) if is_spare => {
                (split.second, split.players[1].device) = (Some(SecondDevice::Pad(id)), Device::Gamepad);
                (split.players[1].pads.in_hand, self.stirred) = (Some(id), true);
                return false;
            }
            (None | Some(SecondDevice::Unplugged), _) if is_spare => return true,
            (second, _) => usize::from(second == Some(SecondDevice::Pad(id))),
        };
        let player_has_lost_it = event == PadEvent::Gone
            && split.players[player].pads.in_hand == Some(id)
            && split.players[player].device == Device::Gamepad;
        split.players[player].pad_event(id, event);
        if player_has_lost_it {
            split.second = if player == 1 { Some(SecondDevice::Unplugged) } else { split.second };
            self.interrupt();
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use epaint::Vec2;

    use super::*;
    use crate::input::{PadButton, Stick};

    const FIRE: Control = Control::new("fire").key(KeyCode::Space).pad(PadButton::South);
    const KEYS: &[(Control, KeyCode)] = &[(FIRE, KeyCode::KeyN)];
    const PRESS: PadEvent = PadEvent::Button(PadButton::South, true);

    fn firing(input: &mut Input) -> [bool; 2] {
        [0, 1].map(|index| input.player(index).held(&FIRE))
    }

    #[test]
    fn a_spare_pad_joins_by_a_press_that_does_nothing_else_and_its_loss_pauses() {
        let mut input = Input::default();
        input.pad_event(4, PRESS);
        input.invite_second(KEYS);
        input.release_all();
        input.pad_event(4, PadEvent::Button(PadButton::North, true));
        input.pad_event(7, PadEvent::Stick(Stick::Left, Vec2::Y));
        assert_eq!(input.second_device(), None);
        input.pad_event(7, PRESS);
        assert_eq!((input.second_device(), input.held(&FIRE)), (Some(SecondDevice::Pad(7)), false));

        input.pad_event(7, PRESS);
        input.pad_event(4, PadEvent::Stick(Stick::Left, Vec2::Y));
        assert_eq!(firing(&mut input), [false, true]);
        assert_eq!([0, 1].map(|index| input.player(index).stick(Stick::Left)), [Vec2::Y, Vec2::ZERO]);

        input.pad_event(7, PadEvent::Gone);
        assert!(input.interrupted && input.second_device() == Some(SecondDevice::Unplugged));
        [PRESS, PRESS].into_iter().for_each(|event| input.pad_event(9, event));
        assert_eq!(firing(&mut input), [false, true]);

        input.end_frame();
        input.pad_event(4, PadEvent::Gone);
        assert!(input.interrupted, "the first player's pad pauses it too, though the other was used last");
    }

    #[test]
    fn two_share_a_keyboard_unless_the_first_has_a_pad() {
        let mut input = Input::default();
        input.invite_second(KEYS);
        (0..2).for_each(|_| input.button(Button::Key(KeyCode::KeyN), true));
        assert_eq!((firing(&mut input), input.mouse_player()), ([false, true], 0));
        input.release_all();
        input.button(Button::Key(KeyCode::Space), true);
        assert_eq!(firing(&mut input), [true, false]);

        input.end_split();
        input.pad_event(0, PadEvent::Button(PadButton::North, true));
        input.invite_second(KEYS);
        [KeyCode::KeyN, KeyCode::Space].into_iter().for_each(|key| input.button(Button::Key(key), true));
        assert_eq!((firing(&mut input), input.mouse_player()), ([false, true], 1));
    }
}
