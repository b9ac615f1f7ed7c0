//! From keys, mouse and gamepad to the rules' input and the camera.

use shared::input::{self, Control, KeyCode, MouseButton, PadButton, Stick};
use shared::settings::Settings;
use tanks_rules::{Input, Vec2};

use crate::scene::camera::Camera;

pub const FORWARD: Control = Control::new("forward").key(KeyCode::KeyW);
pub const REVERSE: Control = Control::new("reverse").key(KeyCode::KeyS);
pub const LEFT: Control = Control::new("left").key(KeyCode::KeyA);
pub const RIGHT: Control = Control::new("right").key(KeyCode::KeyD);
pub const FIRE: Control =
    Control::new("fire").key(KeyCode::Space).mouse(MouseButton::Left).pad(PadButton::RightTrigger);
pub const ORBIT: Control = Control::new("orbit").mouse(MouseButton::Right).pad(PadButton::LeftTrigger);
pub const RECENTRE: Control = Control::new("recentre").key(KeyCode::KeyC).pad(PadButton::RightStick);
pub const SIGHT: Control = Control::new("sight").key(KeyCode::ShiftLeft).pad(PadButton::LeftBumper);
pub const GADGET: Control = Control::new("gadget").key(KeyCode::KeyE).pad(PadButton::RightBumper);
pub const CAMERA: Control = Control::new("camera").key(KeyCode::KeyV).pad(PadButton::Up);
pub const RESTART: Control = Control::new("restart").key(KeyCode::KeyR).pad(PadButton::Select);
pub const SHELLS: [Control; 3] = [
    Control::new("shell-1").key(KeyCode::Digit1).pad(PadButton::West),
    Control::new("shell-2").key(KeyCode::Digit2).pad(PadButton::North),
    Control::new("shell-3").key(KeyCode::Digit3).pad(PadButton::East),
];
pub const ALL: &[Control] = &[
    FORWARD, REVERSE, LEFT, RIGHT, FIRE, SIGHT, SHELLS[0], SHELLS[1], SHELLS[2], GADGET, CAMERA, ORBIT, RECENTRE,
    RESTART,
];

/// Left, right, up and down. Only a second player at the keyboard has keys for them.
pub const AIM: [Control; 4] =
    [Control::new("aim-left"), Control::new("aim-right"), Control::new("aim-up"), Control::new("aim-down")];
/// That player's keys. The first also joins.
pub const SECOND_KEYS: &[(Control, KeyCode)] = &[
    (FIRE, KeyCode::KeyN),
    (FORWARD, KeyCode::KeyI),
    (REVERSE, KeyCode::KeyK),
    (LEFT, KeyCode::KeyJ),
    (RIGHT, KeyCode::KeyL),
    (AIM[0], KeyCode::ArrowLeft),
    (AIM[1], KeyCode::ArrowRight),
    (AIM[2], KeyCode::ArrowUp),
    (AIM[3], KeyCode::ArrowDown),
    (SIGHT, KeyCode::KeyU),
    (GADGET, KeyCode::KeyO),
    (CAMERA, KeyCode::KeyP),
    (SHELLS[0], KeyCode::Digit8),
    (SHELLS[1], KeyCode::Digit9),
    (SHELLS[2], KeyCode::Digit0),
];

/// Radians of turret for a pixel of the mouse, and for a second of a stick pushed all the way.
const MOUSE_TURN: f32 = 0.0026;
const STICK_TURN: f32 = 2.3;
/// A little elevation moves a shell a long way, so the gun moves slower than the turret.
const GUN_SHARE: f32 = 0.42;
const SIGHT_SHARE: f32 = 0.35;
/// An aiming key starts at this share of a stick's rate, so that a tap aims finely, and gains this much a second.
const KEY_SHARE: [f32; 2] = [0.12, 1.8];

/// How far the player means to turn left and up in this frame. `mouse` is in pixels, with y down.
pub fn look(devices: &input::Input, settings: &Settings, mouse: Vec2, seconds: f32) -> Vec2 {
    let stick = devices.stick(Stick::Right);
    // Squared, so that a light touch aims finely.
    let stick = Vec2::new(-stick.x, stick.y) * stick.length() * STICK_TURN * seconds.min(0.1);
    let turn = (stick - mouse * MOUSE_TURN) * settings.aim_speed();
    Vec2::new(turn.x, if settings.invert_aim { -turn.y } else { turn.y })
}

#[derive(Default)]
pub struct Controls {
    /// Turning of the turret and the gun that no tick has taken yet.
    pub aim: Vec2,
    /// How far left of the hull's heading the player looks.
    pub look: f32,
    pub stabilised: bool,
    /// For which the aiming keys have been held, along each axis.
    key_seconds: Vec2,
}

impl Controls {
    /// Like [`look`], by the aiming keys.
    pub fn look_by_keys(&mut self, devices: &input::Input, seconds: f32) -> Vec2 {
        let (keys, seconds) =
            (Vec2::new(devices.axis(&AIM[1], &AIM[0]), devices.axis(&AIM[3], &AIM[2])), seconds.min(0.1));
        self.key_seconds = self.key_seconds.zip_map(&keys, |held, key| key.abs() * (held + seconds));
        let shares = self.key_seconds.map(|held| (KEY_SHARE[0] + KEY_SHARE[1] * held).min(1.0));
        keys.component_mul(&shares) * STICK_TURN * seconds
    }

    /// Gives a frame's turning to the camera while it is being orbited, and otherwise to the turret.
    pub fn turn(&mut self, devices: &input::Input, turn: Vec2, camera: &mut Camera, in_sight: bool) {
        let orbiting = devices.held(&ORBIT) && !in_sight;
        // The turret camera is what the player aims with, so it does not stay aside.
        if devices.pressed(&RECENTRE) || (camera.on_turret && !orbiting) {
            camera.recentre();
        }
        if orbiting {
            camera.orbit(turn);
        } else if in_sight {
            self.aim += turn * SIGHT_SHARE;
        } else {
            self.aim += Vec2::new(turn.x, turn.y * GUN_SHARE);
        }
    }

    /// One tick's input. Among others the rules hold it to a limit, and what is past that waits for the next tick.
    pub fn input(&mut self, devices: &mut input::Input, is_limited: bool) -> Input {
        let stick = devices.stick(Stick::Left);
        // A stick moves in a circle, and should still give full throttle in a turn.
        let axis = |keys: f32, lean: f32| ((keys + lean * 1.35).clamp(-1.0, 1.0) * f32::from(Input::FULL)) as i8;
        let [turret, gun] = self.aim.map(|angle| (angle / Input::ANGLE_UNIT) as i16).into();
        let input = Input {
            drive: axis(devices.axis(&REVERSE, &FORWARD), stick.y),
            steer: axis(devices.axis(&RIGHT, &LEFT), -stick.x),
            turret,
            gun,
            fire: devices.held(&FIRE),
            shell: (1..).zip(&SHELLS).find(|(_, key)| devices.pressed_this_tick(key)).map_or(0, |(slot, _)| slot),
            gadget: devices.held(&GADGET),
            look: Input::units(self.look),
            stabilised: self.stabilised,
            absent: false,
        };
        let input = if is_limited { input.limited() } else { input };
        self.aim -= Vec2::new(input.turret.into(), input.gun.into()) * Input::ANGLE_UNIT;
        devices.end_tick();
        input
    }
}
