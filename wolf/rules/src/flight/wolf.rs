//! The wolf's body.

use std::f64::consts::{PI, TAU};

use crate::units::{TICK, Vector, heading};

/// The share of his spin that the air takes each second.
const SPIN_DAMPING: f64 = 0.4;
/// The share of the way to his heading that he turns each tick, when he flies nose first.
const NOSE_FIRST_EASING: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WolfState {
    /// In the launcher.
    Loaded,
    Airborne,
    /// Rolling, sliding or lying.
    Grounded,
    Diving,
    Abducted,
    /// In the wall of a house.
    Stuck,
    /// See [`Flight::riding`](crate::Flight::riding).
    Riding,
    /// Thrown by the last house. The flight ends in a few seconds.
    Moonbound,
}

/// What the launcher sent with him, while it lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mount {
    None,
    Arrow,
    Rocket,
    LowGravity,
}

#[derive(Clone, Debug)]
pub struct Wolf {
    pub position: Vector,
    /// Where he was a tick ago, for drawing between ticks.
    pub previous_position: Vector,
    pub velocity: Vector,
    /// 0 is nose forward. It does not wrap, so that it can be interpolated.
    pub angle: f64,
    pub previous_angle: f64,
    /// Radians a second.
    pub spin: f64,
    pub state: WolfState,
    pub steering: bool,
    /// Ticks left without steering or gun.
    pub paralysis: u32,
    pub mount: Mount,
    /// Ticks left of the rocket's burn, or of low gravity.
    pub mount_ticks: u32,
    /// The kinds of what is on the arrow now.
    pub skewered: Vec<usize>,
}

impl Wolf {
    pub(super) fn loaded(skewers: usize) -> Self {
        Self {
            position: Vector::zeros(),
            previous_position: Vector::zeros(),
            velocity: Vector::zeros(),
            angle: 0.0,
            previous_angle: 0.0,
            spin: 0.0,
            state: WolfState::Loaded,
            steering: false,
            paralysis: 0,
            mount: Mount::None,
            mount_ticks: 0,
            skewered: Vec::with_capacity(skewers),
        }
    }

    pub(super) fn turn(&mut self) {
        let carried = matches!(self.mount, Mount::Arrow | Mount::Rocket) && self.state != WolfState::Stuck;
        if self.state == WolfState::Riding {
            self.angle += ((PI - self.angle).rem_euclid(TAU) - PI) * NOSE_FIRST_EASING;
        } else if (self.steering || carried || self.state == WolfState::Diving) && self.velocity != Vector::zeros() {
            let off_heading = (heading(self.velocity) - self.angle + PI).rem_euclid(TAU) - PI;
            self.angle += off_heading * NOSE_FIRST_EASING;
            self.spin *= 1.0 - NOSE_FIRST_EASING;
        } else {
            self.angle += self.spin * TICK;
            self.spin *= 1.0 - SPIN_DAMPING * TICK;
        }
    }

    /// Whatever pushes him up takes him off the ground.
    pub(super) fn kick(&mut self, kick: Vector) {
        self.velocity += kick;
        if self.state == WolfState::Grounded && kick.y > 0.0 {
            self.state = WolfState::Airborne;
        }
    }
}
