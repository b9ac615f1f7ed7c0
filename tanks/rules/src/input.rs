use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

use crate::maths::wrap;

/// One tick of the player's controls, whether from a keyboard, a gamepad, an autopilot or a recording.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    /// From -127, full reverse, to 127, full ahead.
    pub drive: i8,
    /// From -127, hard right, to 127, hard left.
    pub steer: i8,
    /// How far the turret turns left in this tick, in [`Input::ANGLE_UNIT`]s.
    pub turret: i16,
    /// How far the gun rises in this tick, in [`Input::ANGLE_UNIT`]s.
    pub gun: i16,
    /// A press just before the gun is loaded is remembered.
    pub fire: bool,
    /// 1 to 3 chooses that shell; anything else keeps the one chosen.
    pub shell: u8,
    /// Uses the gadget, if it is ready.
    pub gadget: bool,
    /// How far left of the hull's heading the camera looks, in [`Input::ANGLE_UNIT`]s. Enemies fight from in front of it.
    pub look: i16,
    /// The gun keeps its direction in the world, however the hull turns and tilts.
    pub stabilised: bool,
}

impl Input {
    /// Radians in one step of `turret` and `gun`.
    pub const ANGLE_UNIT: f32 = TAU / 65536.0;
    /// `drive` or `steer` pushed all the way.
    pub const FULL: i8 = i8::MAX;

    /// An angle as a number of [`Input::ANGLE_UNIT`]s.
    pub fn units(angle: f32) -> i16 {
        (wrap(angle) / Self::ANGLE_UNIT) as i16
    }
}
