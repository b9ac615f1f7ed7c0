//! From keys, mouse and gamepad to the rules' input.

use glam::{Vec2, vec2};
use shared::input::{self, Control, Device, KeyCode, MouseButton, PadButton, Stick};
use shared::settings::Settings;
use shared::words::Words;
use wolf_rules::{Flight, Gesture, Input, Phase, Play};

use crate::motion::{TICK, upward};
use crate::render::point;
use crate::scene::View;

pub const LAUNCH: Control =
    Control::new("launch").key(KeyCode::Enter).mouse(MouseButton::Left).pad(PadButton::RightTrigger);
pub const SHOOT: Control =
    Control::new("shoot").key(KeyCode::Space).mouse(MouseButton::Right).pad(PadButton::LeftTrigger);
pub const DIVE: Control = Control::new("dive").key(KeyCode::KeyS).mouse(MouseButton::Middle).pad(PadButton::South);
pub const FAST: Control = Control::new("fast").key(KeyCode::KeyF).pad(PadButton::West);
pub const RESTART: Control = Control::new("restart").key(KeyCode::KeyR).pad(PadButton::Select);
pub const UP: Control = Control::new("up").key(KeyCode::ArrowUp).pad(PadButton::Up);
pub const DOWN: Control = Control::new("down").key(KeyCode::ArrowDown).pad(PadButton::Down);
pub const ALL: &[Control] = &[LAUNCH, SHOOT, DIVE, FAST, RESTART, UP, DOWN];

/// Not one that can be rebound: it only tells that a hand is on the mouse.
const CLICK: Control = Control::new("click").mouse(MouseButton::Left);

/// How fast keys turn a launcher.
const RADIANS_PER_SECOND: f32 = 0.9;
/// How fast a launcher follows the stick.
const STICK_RATE: f32 = 10.0;
/// Keys steer this far above or below straight ahead.
const KEY_STEERING: f32 = 1.2;
/// Points that the cursor is dragged to draw the sling fully, and seconds that a button is held for the same.
const FULL_DRAG: f32 = 190.0;
const FULL_DRAW_SECONDS: f32 = 0.8;

#[derive(Debug, Default)]
pub struct Controls {
    /// Whether the cursor aims, and not keys or a stick.
    pointing: bool,
    /// Where the cursor was when the button went down.
    grip: Option<Vec2>,
    held_seconds: f32,
    /// Where he is being steered, in the screen's directions.
    pub heading: Vec2,
}

impl Controls {
    /// Gives the aim to whichever device was touched last. Call it in every frame: at 144 Hz most have no tick,
    /// and a move of the mouse in one of those would be missed.
    pub fn choose_device(&mut self, devices: &input::Input) {
        let by_keys_or_stick = stick(devices) != Vec2::ZERO || devices.held(&UP) || devices.held(&DOWN);
        let at_desk = devices.device() == Device::Desk;
        self.pointing =
            (self.pointing || devices.cursor_moved() || devices.held(&CLICK)) && !by_keys_or_stick && at_desk;
    }

    /// One tick's input. The cursor and the wolf are places on the screen.
    pub fn input(
        &mut self,
        devices: &input::Input,
        settings: &Settings,
        flight: &Flight,
        view: View,
        [cursor, wolf]: [Vec2; 2],
    ) -> Input {
        let mut hold = devices.held(&LAUNCH);
        self.grip = hold.then(|| self.grip.unwrap_or(cursor));
        self.held_seconds = if hold { self.held_seconds + TICK } else { 0.0 };
        let invert = if settings.invert_aim { -1.0 } else { 1.0 };
        let (keys, stick) = (devices.axis(&DOWN, &UP) * invert, stick(devices) * vec2(1.0, -invert));

        let mut pull = self.held_seconds / FULL_DRAW_SECONDS;
        let barrel = Vec2::from_angle(-flight.aim().angle as f32);
        let play = flight.riding().map(|(ride, _)| ride.play);
        self.heading = match (flight.phase(), self.grip) {
            (Phase::Aiming, Some(grip)) if self.pointing && flight.launcher().gesture == Gesture::Pull => {
                // The drag counts from wherever it began. A button that is only held draws the sling by itself.
                if grip == cursor {
                    barrel
                } else {
                    pull = grip.distance(cursor) / FULL_DRAG;
                    grip - cursor
                }
            }
            (Phase::Aiming, _) if self.pointing => cursor - view.to_screen(flight.pivot()),
            (Phase::Aiming, _) => {
                // A stick that is pulled back, as for a sling, aims the opposite way.
                let forward = if stick.x < -stick.y.abs() / 3.0 { -stick } else { stick };
                let lean = if stick == Vec2::ZERO { 0.0 } else { barrel.angle_to(forward) * stick.length() };
                let turn = (lean * STICK_RATE - keys * RADIANS_PER_SECOND) * settings.aim_speed() * TICK;
                // A sling turns only in the hand, so turning it takes hold of it without drawing it.
                hold |= turn != 0.0 && flight.launcher().gesture == Gesture::Pull && flight.aim().power == 0.0;
                Vec2::from_angle(turn).rotate(barrel)
            }
            _ if play.is_some_and(|play| play != Play::Rings) => {
                hold |= devices.held(&SHOOT) || devices.held(&DIVE);
                Vec2::X
            }
            _ if self.pointing => {
                // A broom follows the cursor with no button held.
                hold |= play.is_some();
                cursor - wolf
            }
            _ => {
                hold = keys != 0.0 || stick != Vec2::ZERO;
                if keys == 0.0 { stick } else { Vec2::from_angle(-keys * KEY_STEERING) }
            }
        };
        // In flight the aim counts only while steering, and a still one makes a far smaller recording.
        let aiming = hold || flight.phase() == Phase::Aiming;
        Input {
            aim: if aiming { Input::aim_along(upward(self.heading)) } else { 0 },
            pull: (pull.min(1.0) * f32::from(Input::FULL_PULL)) as u8,
            hold,
            shoot: devices.pressed_this_tick(&SHOOT),
            dive: devices.pressed_this_tick(&DIVE),
        }
    }
}

/// Whichever stick leans further, with y up.
fn stick(devices: &input::Input) -> Vec2 {
    let [left, right] = [Stick::Left, Stick::Right].map(|stick| point(devices.stick(stick).to_pos2()));
    if left.length() > right.length() { left } else { right }
}

/// What works a control on the device in use: `Left click / Enter`, or `RT`.
pub fn names(devices: &input::Input, words: &Words, control: &Control) -> String {
    match devices.binding(control).buttons() {
        [Some(key), Some(mouse), _] if devices.device() == Device::Desk => {
            format!("{} / {}", devices.button_name(mouse, words), devices.button_name(key, words))
        }
        _ => devices.control_name(control, words),
    }
}
