//! How well a pilot plays. The figures are those of a person, and are not for tuning the game with.

use crate::units::ticks;

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// From seeing something to acting on it.
    pub reaction: u32,
    /// Between two corrections of its steering.
    pub correction: u32,
    /// px by which it may misjudge an object's height.
    pub unsteadiness: f64,
    /// Ticks by which a press that it has seen coming may be early or late.
    pub timing: u32,
    /// Degrees by which its launch may be off.
    pub launch_error: i16,
    /// The chance that it remembers a move, through any few seconds.
    pub memory: f64,
    /// Between taps, when it taps as fast as it can.
    pub tap: u32,
}

impl Skill {
    pub const EXPERT: Self = Self {
        reaction: ticks(0.25),
        correction: ticks(0.1),
        unsteadiness: 170.0,
        timing: 0,
        launch_error: 0,
        memory: 1.0,
        tap: 9,
    };
    pub const NOVICE: Self = Self {
        reaction: ticks(0.5),
        correction: ticks(0.25),
        unsteadiness: 400.0,
        timing: 7,
        launch_error: 15,
        memory: 0.6,
        tap: 14,
    };
}
