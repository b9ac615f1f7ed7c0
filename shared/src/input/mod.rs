//! Keyboard, mouse and gamepad, as the game's controls and as steps through menus.

mod bindings;
mod gamepad;

use std::collections::{HashMap, VecDeque};

use epaint::{Pos2, Vec2, pos2};
use winit::event::{MouseScrollDelta, WindowEvent};
use winit::keyboard::{Key, PhysicalKey};
pub use winit::{event::MouseButton, keyboard::KeyCode};

pub use bindings::{Binding, Bindings, Button, Control};
pub(crate) use gamepad::Gamepads;
pub use gamepad::{PadButton, Stick};

/// A stick nearer its centre than this is at rest.
const DEAD_ZONE: f32 = 0.15;
/// How far the left stick leans to step through a menu.
const MENU_LEAN: f32 = 0.6;
const REPEAT_DELAY_SECONDS: f32 = 0.4;
const REPEAT_SECONDS: f32 = 0.11;
const PIXELS_PER_WHEEL_NOTCH: f32 = 60.0;
/// Menus take one step a frame; this bounds what piles up while no frames are drawn.
const MAX_WAITING_STEPS: usize = 128;

/// The kind of device that the player touched last, which decides what prompts show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// Keyboard and mouse.
    Desk,
    /// A gamepad.
    Gamepad,
}

/// One thing done to a menu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    Press { button: Button, repeat: bool },
    Lean(Vec2),
    Click { from: Pos2, to: Pos2 },
    Type(char),
}

/// What is held and what was pressed. Feed it with [`Input::window_event`]; tests call the plain methods.
#[derive(Debug)]
pub struct Input {
    pub(crate) bindings: Bindings,
    held: Vec<Button>,
    pressed_this_frame: Vec<Button>,
    pressed_this_tick: Vec<Button>,
    steps: VecDeque<Step>,
    sticks: [Vec2; 2],
    lean: Option<(Vec2, f32)>,
    /// In physical pixels.
    cursor: Pos2,
    cursor_moved: bool,
    drag_start: Option<Pos2>,
    wheel: f32,
    device: Device,
    focused: bool,
    ever_focused: bool,
    focus_lost: bool,
    /// What the keys seen so far say on this layout: `KeyW` is Z on AZERTY.
    legends: HashMap<KeyCode, String>,
    pub(crate) stirred: bool,
}

impl Input {
    pub(crate) fn new(bindings: Bindings) -> Self {
        Self {
            bindings,
            held: Vec::new(),
            pressed_this_frame: Vec::new(),
            pressed_this_tick: Vec::new(),
            steps: VecDeque::new(),
            sticks: [Vec2::ZERO; 2],
            lean: None,
            cursor: Pos2::ZERO,
            cursor_moved: false,
            drag_start: None,
            wheel: 0.0,
            device: Device::Desk,
            focused: true,
            ever_focused: false,
            focus_lost: false,
            legends: HashMap::new(),
            stirred: true,
        }
    }

    /// Takes in an event of the game's window.
    pub fn window_event(&mut self, event: &WindowEvent) {
        match event {
            // A held key repeats faster than a slow machine's menus step, and real presses would wait behind it.
            WindowEvent::KeyboardInput { event, .. } if event.repeat && !self.steps.is_empty() => {}
            // Gaining focus makes up presses for whatever is down, such as the Tab of Alt-Tab.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                let down = event.state.is_pressed();
                if let PhysicalKey::Code(code) = event.physical_key {
                    if let Key::Character(legend) = &event.logical_key
                        && self.held.is_empty()
                        && legend.is_ascii()
                    {
                        self.legends.insert(code, legend.to_uppercase());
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
            WindowEvent::CursorMoved { position, .. } => self.move_cursor(pos2(position.x as f32, position.y as f32)),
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
            WindowEvent::Resized(_) | WindowEvent::Occluded(false) => self.stirred = true,
            _ => {}
        }
    }

    /// A key or button went down or up.
    pub fn button(&mut self, button: Button, down: bool) {
        self.stirred = true;
        self.held.retain(|&held| held != button);
        if down {
            self.device = if matches!(button, Button::Pad(_)) { Device::Gamepad } else { Device::Desk };
            for list in [&mut self.held, &mut self.pressed_this_frame, &mut self.pressed_this_tick] {
                if !list.contains(&button) {
                    list.push(button);
                }
            }
            self.queue(Step::Press { button, repeat: false });
        }
        if button == Button::Mouse(MouseButton::Left)
            && let Some(from) = std::mem::replace(&mut self.drag_start, down.then_some(self.cursor))
        {
            self.queue(Step::Click { from, to: self.cursor });
        }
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

    /// A stick moved. Each axis runs from -1 to 1, and y is up.
    pub fn move_stick(&mut self, stick: Stick, to: Vec2) {
        let strength = ((to.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
        self.sticks[stick as usize] = to.normalized() * strength;
        if strength > 0.0 {
            (self.stirred, self.device) = (true, Device::Gamepad);
        }
    }

    /// The window gained or lost the keyboard.
    pub fn set_focus(&mut self, focused: bool) {
        self.focus_lost |= self.focused && !focused;
        (self.focused, self.stirred) = (focused, true);
        if !focused {
            // Their releases will go to another window.
            self.release_all();
            self.sticks = [Vec2::ZERO; 2];
        }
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
        self.cursor_moved || self.lean.is_some() || !self.pressed_this_frame.is_empty()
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
        self.focused
    }

    /// Whether the window lost the keyboard since the last frame.
    pub fn focus_lost(&self) -> bool {
        self.focus_lost
    }

    pub(crate) fn drag_start(&self) -> Option<Pos2> {
        self.drag_start
    }

    pub(crate) fn legend(&self, key: KeyCode) -> Option<&str> {
        self.legends.get(&key).map(String::as_str)
    }

    pub(crate) fn release_all(&mut self) {
        self.held.clear();
        self.pressed_this_frame.clear();
        self.pressed_this_tick.clear();
        self.drag_start = None;
    }

    pub(crate) fn forget_steps(&mut self) {
        self.steps.clear();
    }

    /// The step that menus answer in this frame.
    pub(crate) fn next_step(&mut self, seconds: f32) -> Option<Step> {
        self.repeat_lean(seconds);
        let step = self.steps.pop_front();
        self.stirred |= step.is_some();
        step
    }

    pub(crate) fn end_frame(&mut self) {
        self.pressed_this_frame.clear();
        (self.cursor_moved, self.focus_lost, self.wheel) = (false, false, 0.0);
    }

    fn any(&self, control: &Control, among: &[Button]) -> bool {
        let binding = self.bindings.of(control);
        among.iter().any(|&button| binding.has(button))
    }

    fn queue(&mut self, step: Step) {
        self.stirred = true;
        if self.steps.len() < MAX_WAITING_STEPS {
            self.steps.push_back(step);
        }
    }

    /// A stick or the pad's cross, held one way, repeats as a key does.
    fn repeat_lean(&mut self, seconds: f32) {
        let stick = self.stick(Stick::Left);
        let by_stick = [Vec2::UP, Vec2::DOWN, Vec2::LEFT, Vec2::RIGHT]
            .into_iter()
            .find(|way| way.x * stick.x - way.y * stick.y > MENU_LEAN);
        let by_cross = self.held.iter().find(|held| matches!(held, Button::Pad(_))).and_then(|held| held.direction());
        let Some(way) = by_stick.or(by_cross) else {
            self.lean = None;
            return;
        };
        let (due, wait) = match self.lean {
            Some((same, wait)) if same == way && wait > seconds => (false, wait - seconds),
            Some((same, _)) if same == way => (true, REPEAT_SECONDS),
            // The cross's own press was the first step.
            _ => (by_stick.is_some(), REPEAT_DELAY_SECONDS),
        };
        self.lean = Some((way, wait));
        if due {
            self.queue(Step::Lean(way));
        }
    }
}
