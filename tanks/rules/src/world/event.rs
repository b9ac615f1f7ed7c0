use super::{Cause, PickupKind, TankId};
use crate::arena::{BreakableKind, Surface};
use crate::content::{ShellStyle, Side};
use crate::maths::Vec3;
use crate::summary::Outcome;

/// Something that happened in a tick, for drawing and sound to answer. Directions are unit vectors.
/// `tank` is the one that it happened to, and `by` the one that fired the shell or set off the barrel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Fired {
        tank: TankId,
        position: Vec3,
        direction: Vec3,
        style: ShellStyle,
    },
    Hit {
        tank: TankId,
        by: TankId,
        position: Vec3,
        direction: Vec3,
        side: Side,
        damage: u32,
    },
    /// `direction` is that of the harmless tracer.
    Ricochet {
        tank: TankId,
        by: TankId,
        position: Vec3,
        direction: Vec3,
    },
    /// A hit on a tank that cannot be hurt just now.
    Shielded {
        tank: TankId,
        by: TankId,
        position: Vec3,
    },
    /// A shell ended on something other than a living tank.
    Impact {
        by: TankId,
        position: Vec3,
        normal: Vec3,
        surface: Surface,
    },
    Blast {
        by: TankId,
        position: Vec3,
        radius: f32,
        cause: Cause,
    },
    /// `index` is into [`crate::Layout::breakables`].
    Broke {
        by: TankId,
        index: usize,
        kind: BreakableKind,
        position: Vec3,
    },
    Destroyed {
        tank: TankId,
        by: TankId,
        cause: Cause,
        side: Side,
        position: Vec3,
    },
    /// `points` already includes the multiplier.
    Scored {
        tank: TankId,
        position: Vec3,
        points: u32,
        multiplier: u32,
    },
    /// A tank ran into something and lost this much speed.
    Bump {
        tank: TankId,
        position: Vec3,
        speed: f32,
    },
    Reloaded {
        tank: TankId,
    },
    /// `slot` counts from 0.
    ShellSelected {
        tank: TankId,
        slot: usize,
    },
    PickedUp {
        tank: TankId,
        kind: PickupKind,
        position: Vec3,
    },
    DropWarning {
        tank: TankId,
        position: Vec3,
    },
    Landed {
        tank: TankId,
        position: Vec3,
    },
    /// An artillery shell will land here.
    Incoming {
        by: TankId,
        position: Vec3,
        seconds: f32,
    },
    SniperAiming {
        tank: TankId,
    },
    /// The last stretch of the match has begun.
    DoublePoints,
    Ended(Outcome),
}
