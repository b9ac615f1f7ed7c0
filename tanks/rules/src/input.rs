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
    /// Nobody is in the seat. A bot drives in this tick, and the rest means nothing.
    pub absent: bool,
}

impl Input {
    /// Radians in one step of `turret` and `gun`.
    pub const ANGLE_UNIT: f32 = TAU / 65536.0;
    /// `drive` or `steer` pushed all the way.
    pub const FULL: i8 = i8::MAX;
    /// The most that `turret` and `gun` can be in a shared match: 675° a second, which is a quick flick of a mouse.
    pub const MOST_TURN: i16 = 2048;
    pub const ABSENT: Self = Self {
        drive: 0,
        steer: 0,
        turret: 0,
        gun: 0,
        fire: false,
        shell: 0,
        gadget: false,
        look: 0,
        stabilised: false,
        absent: true,
    };

    /// No more than a person can give. A shared match holds every input to this, so that no peer can give more.
    pub fn limited(self) -> Self {
        let [drive, steer] = [self.drive, self.steer].map(|axis| axis.max(-Self::FULL));
        let [turret, gun] = [self.turret, self.gun].map(|turn| turn.clamp(-Self::MOST_TURN, Self::MOST_TURN));
        // A view is needed only roughly, and its low byte would be the bulk of a recording.
        let (shell, look) = (if self.shell <= 3 { self.shell } else { 0 }, self.look & !0xff);
        if self.absent { Self::ABSENT } else { Self { drive, steer, turret, gun, shell, look, ..self } }
    }

    /// An angle as a number of [`Input::ANGLE_UNIT`]s.
    pub fn units(angle: f32) -> i16 {
        (wrap(angle) / Self::ANGLE_UNIT) as i16
    }
}
