//! Keyboard, mouse and gamepad, as the game's controls and as steps through menus.

mod bindings;
mod gamepad;
mod legends;
mod menu;
mod pads;
mod split;
mod touch;

use epaint::{Pos2, Vec2, pos2};
use winit::event::{MouseScrollDelta, WindowEvent};
use winit::keyboard::{Key, PhysicalKey};
pub use winit::{
    event::{MouseButton, TouchPhase},
    keyboard::KeyCode,
};

use crate::words::Words;
pub use bindings::{Binding, Bindings, Button, Control};
pub(crate) use gamepad::Gamepads;
pub use gamepad::{PadButton, Stick};
pub(crate) use legends::Legends;
use menu::Steps;
pub(crate) use menu::{MenuInput, Step};
pub use pads::PadEvent;
use pads::Pads;
pub use split::SecondDevice;
use split::Split;
use touch::Fingers;
pub use touch::TouchLayout;

/// A stick on a touch screen is at rest when it is nearer its centre than this.
const DEAD_ZONE: f32 = 0.15;
const PIXELS_PER_WHEEL_NOTCH: f32 = 60.0;

/// The kind of device that the player touched last, which decides what prompts show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// Keyboard and mouse.
    #[default]
    Desk,
    /// A gamepad.
    Gamepad,
    /// A touch screen.
    Touch,
}

/// What one player holds and has pressed. Feed it with [`Input::window_event`]; tests call the plain methods.
#[derive(Debug, Default)]
pub struct Input {
    pub(crate) bindings: Bindings,
    pub(crate) legends: Legends,
    pub(crate) rumbles: bool,
    /// Whether anything has happened that a menu should answer promptly.
    pub(crate) stirred: bool,
    held: Vec<Button>,
    pressed_this_frame: Vec<Button>,
    pressed_this_tick: Vec<Button>,
    steps: Steps,
    fingers: Fingers,
    pads: Pads,
    sticks: [Vec2; 2],
    /// In physical pixels.
    cursor: Pos2,
    /// False while the next word of the cursor will only say where it has been lying.
    cursor_followed: bool,
    cursor_moved: bool,
    wheel: f32,
    device: Device,
    unfocused: bool,
    ever_focused: bool,
    interrupted: bool,
    split: Option<Box<Split>>,
}

impl Input {
    /// Takes in an event of the game's window.
    pub fn window_event(&mut self, event: &WindowEvent) {
        match event {
            // A held key repeats faster than a slow machine's menus step, and real presses would wait behind it.
            WindowEvent::KeyboardInput { event, .. } if event.repeat && !self.steps.is_empty() => {}
            // Gaining focus makes up presses for whatever is down, such as the Tab of Alt-Tab.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                let down = event.state.is_pressed();
                if let PhysicalKey::Code(code) = event.physical_key {
                    if let Key::Character(text) = &event.logical_key
                        && self.held.is_empty()
                    {
                        self.legends.learn(code, text);
                    }
                    if event.repeat {
                        self.queue(Step::Press { button: Button::Key(code), repeat: true });
                    } else {
                        self.button(Button::Key(code), down);
                    }
                }
                if let Some(text) = event.text.as_ref().filter(|_| down) {
                    self.type_text(text);
                }
            }
            WindowEvent::MouseInput { state, button, .. } => self.button(Button::Mouse(*button), state.is_pressed()),
            WindowEvent::CursorMoved { position, .. } => {
                let place = pos2(position.x as f32, position.y as f32);
                if std::mem::replace(&mut self.cursor_followed, true) {
                    self.move_cursor(place);
                }
                self.cursor = place;
            }
            // The window has come to the cursor, and not the cursor to a widget.
            WindowEvent::CursorEntered { .. } | WindowEvent::Moved(_) | WindowEvent::Resized(_) => {
                (self.cursor_followed, self.stirred) = (false, true);
            }
            WindowEvent::Touch(touch) => {
                self.touch(touch.id, touch.phase, pos2(touch.location.x as f32, touch.location.y as f32));
            }
            WindowEvent::MouseWheel { delta, .. } => {
                self.stirred = true;
                self.wheel += match delta {
                    MouseScrollDelta::LineDelta(_, notches) => *notches,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_WHEEL_NOTCH,
                };
            }
            // A new window is told that it has no focus, just before it gets it.
            WindowEvent::Focused(focused) if *focused || self.ever_focused => {
                self.ever_focused = true;
                self.set_focus(*focused);
            }
            WindowEvent::Occluded(true) => self.interrupt(),
            WindowEvent::Occluded(false) => self.stirred = true,
            _ => {}
        }
    }

    /// A key or button went down or up.
    pub fn button(&mut self, button: Button, down: bool) {
        self.stirred = true;
        if !self.route_button(button, down) {
            return;
        }
        self.held.retain(|&held| held != button);
        let is_click = button == Button::Mouse(MouseButton::Left);
        if !down {
            if is_click {
                self.steps.mouse_up(self.cursor);
            }
            return;
        }
        let Some(repeat) = (if is_click { self.steps.mouse_down(self.cursor) } else { Some(false) }) else { return };
        self.device = if matches!(button, Button::Pad(_)) { Device::Gamepad } else { Device::Desk };
        for list in [&mut self.held, &mut self.pressed_this_frame, &mut self.pressed_this_tick] {
            if !list.contains(&button) {
                list.push(button);
            }
        }
        self.queue(Step::Press { button, repeat });
    }

    /// A key or button went down and straight up again.
    pub fn tap(&mut self, button: Button) {
        self.button(button, true);
        self.button(button, false);
    }

    /// Characters were typed.
    pub fn type_text(&mut self, text: &str) {
        text.chars().filter(|typed| !typed.is_control()).for_each(|typed| self.queue(Step::Type(typed)));
    }

    /// The cursor moved to this physical pixel.
    pub fn move_cursor(&mut self, to: Pos2) {
        // Regaining focus reports a parked cursor again, which must not take a menu's focus.
        if to != self.cursor {
            (self.cursor, self.cursor_moved, self.stirred, self.device) = (to, true, true, Device::Desk);
        }
    }

    /// A stick that cannot drift moved; a gamepad's comes by [`Input::pad_event`]. Each axis runs from -1 to 1, and y is up.
    pub fn move_stick(&mut self, stick: Stick, to: Vec2) {
        self.sticks[stick as usize] = pads::past_dead_zone(to, DEAD_ZONE);
        if self.stick(stick) != Vec2::ZERO {
            (self.stirred, self.device) = (true, Device::Gamepad);
        }
    }

    /// The window gained or lost the keyboard.
    pub fn set_focus(&mut self, focused: bool) {
        if !focused && !self.unfocused {
            self.interrupt();
        }
        (self.unfocused, self.stirred) = (!focused, true);
    }

    /// The keyboard or a pad has gone, and with it the releases of whatever was held.
    pub(crate) fn interrupt(&mut self) {
        self.players().for_each(Self::interrupt);
        self.release_all();
        self.pads.let_go();
        (self.sticks, self.interrupted, self.stirred) = ([Vec2::ZERO; 2], true, true);
    }

    /// What works a control.
    pub fn binding(&self, control: &Control) -> Binding {
        self.bindings.of(control)
    }

    /// Whether a control is down, or was tapped since [`Input::end_tick`], so that no tap falls between ticks.
    pub fn held(&self, control: &Control) -> bool {
        self.any(control, &self.held) || self.pressed_this_tick(control)
    }

    /// Whether a control went down since [`Input::end_tick`]. For the rules' input.
    pub fn pressed_this_tick(&self, control: &Control) -> bool {
        self.any(control, &self.pressed_this_tick)
    }

    /// Whether a control went down since the last frame. For what the rules do not see.
    pub fn pressed(&self, control: &Control) -> bool {
        self.any(control, &self.pressed_this_frame)
    }

    /// -1, 0 or 1, from two opposite controls.
    pub fn axis(&self, negative: &Control, positive: &Control) -> f32 {
        f32::from(self.held(positive)) - f32::from(self.held(negative))
    }

    /// Call once a tick's input has been read.
    pub fn end_tick(&mut self) {
        self.pressed_this_tick.clear();
    }

    /// A stick's lean past its dead zone, up to 1 long, with y up.
    pub fn stick(&self, stick: Stick) -> Vec2 {
        self.sticks[stick as usize]
    }

    /// The cursor, in physical pixels.
    pub fn cursor(&self) -> Pos2 {
        self.cursor
    }

    /// Whether the cursor moved since the last frame.
    pub fn cursor_moved(&self) -> bool {
        self.cursor_moved
    }

    /// Whether the cursor moved, a stick leans, or anything was pressed since the last frame.
    pub fn touched(&self) -> bool {
        self.cursor_moved || self.steps.lean.is_some() || !self.pressed_this_frame.is_empty()
    }

    /// Notches that the wheel turned since the last frame, away from the player.
    pub fn wheel(&self) -> f32 {
        self.wheel
    }

    /// What the player touched last.
    pub fn device(&self) -> Device {
        self.device
    }

    /// Whether the window has the keyboard.
    pub fn focused(&self) -> bool {
        !self.unfocused
    }

    /// The button that works a control on the device in use, for a prompt: `Left click`, `Space` or `RT`.
    pub fn control_name(&self, control: &Control, words: &Words) -> String {
        if self.device == Device::Touch {
            return self.button_name(Button::Touch(control.id), words);
        }
        let [key, mouse, pad] = self.binding(control).buttons();
        let button = if self.device == Device::Gamepad { pad.or(key).or(mouse) } else { mouse.or(key).or(pad) };
        button.map_or_else(|| words.get("button-none"), |button| self.button_name(button, words))
    }

    /// What a button is called.
    pub fn button_name(&self, button: Button, words: &Words) -> String {
        let name = match button {
            Button::Key(key) => self.legends.name(key),
            Button::Mouse(MouseButton::Other(number)) => format!("Mouse{number}"),
            Button::Mouse(mouse) => format!("Mouse{mouse:?}"),
            Button::Touch(id) => return words.get(&format!("touch-{id}")),
            Button::Pad(pad) => pad.legend().to_owned(),
        };
        words.find(&format!("button-{}", name.to_lowercase())).unwrap_or(name)
    }

    pub(crate) fn is_dragging(&self) -> bool {
        self.steps.drag.is_some()
    }

    /// Lets go of what is held, and of the rest of a double-click: they were meant for what was there before.
    pub(crate) fn release_all(&mut self) {
        self.players().for_each(Self::release_all);
        self.held.clear();
        self.pressed_this_frame.clear();
        self.pressed_this_tick.clear();
        self.steps.spend_click();
        if self.touch_stick().is_some() {
            self.sticks = [Vec2::ZERO; 2];
        }
        self.fingers.let_go();
    }

    pub(crate) fn forget_steps(&mut self) {
        self.steps.clear();
    }

    /// What menus answer in this frame. `typing` says whether a text field had the focus in the last.
    pub(crate) fn menu_input(&mut self, seconds: f32, typing: bool) -> MenuInput {
        self.steps.age(seconds, typing);
        let cross = self.held.iter().find(|held| matches!(held, Button::Pad(_))).and_then(|held| held.direction());
        let step = self.steps.next(seconds, self.stick(Stick::Left), cross);
        self.stirred |= step.is_some();
        let Self { cursor, cursor_moved, interrupted, .. } = *self;
        MenuInput {
            step,
            by_touch: self.device == Device::Touch,
            by_pad: self.device == Device::Gamepad,
            cursor,
            cursor_moved,
            drag_start: self.steps.drag.map(|(start, _)| start),
            interrupted,
        }
    }

    pub(crate) fn end_frame(&mut self) {
        for player in self.players() {
            player.end_frame();
            // Menus take the steps of this input alone.
            player.steps = Steps::default();
        }
        self.pressed_this_frame.clear();
        self.fingers.end_frame();
        (self.cursor_moved, self.interrupted, self.wheel) = (false, false, 0.0);
    }

    fn any(&self, control: &Control, among: &[Button]) -> bool {
        let binding = self.binding(control);
        among.iter().any(|&button| binding.has(button) || button == Button::Touch(control.id))
    }

    fn queue(&mut self, step: Step) {
        self.stirred = true;
        self.steps.push(step);
    }
}
