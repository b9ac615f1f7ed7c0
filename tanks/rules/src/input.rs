use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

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
}

impl Input {
    /// Radians in one step of `turret` and `gun`.
    pub const ANGLE_UNIT: f32 = TAU / 65536.0;
    /// `drive` or `steer` pushed all the way.
    pub const FULL: i8 = i8::MAX;
}
