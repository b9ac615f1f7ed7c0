//! What a hand, an autopilot or a recording gives the rules each tick.

use serde::{Deserialize, Serialize};

use crate::units::{Vector, heading, radians};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    /// Tenths of a degree, anticlockwise from straight ahead: where to launch, and then where to steer.
    pub aim: i16,
    /// How far the slingshot is drawn, up to [`Input::FULL_PULL`].
    pub pull: u8,
    /// The main button is down: it charges the launcher, and then steers or works a ride.
    pub hold: bool,
    /// The gun's button went down this tick.
    pub shoot: bool,
    /// The dive's button went down this tick.
    pub dive: bool,
}

impl Input {
    pub const FULL_PULL: u8 = 100;

    /// The `aim` that points along a vector.
    pub fn aim_along(vector: Vector) -> i16 {
        (heading(vector) / radians(0.1)).round() as i16
    }

    pub(crate) fn aim_degrees(self) -> f64 {
        f64::from(self.aim) / 10.0
    }
}
