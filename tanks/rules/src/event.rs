use crate::{BreakableKind, Outcome, PickupKind, ShellStyle, Side, Surface, TankId, Vec3};

/// Something that happened in a tick, for drawing and sound to answer. Directions are unit vectors.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Fired {
        tank: TankId,
        position: Vec3,
        direction: Vec3,
        style: ShellStyle,
    },
    /// `by` fired the shell, or set off the barrel.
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
        position: Vec3,
        direction: Vec3,
    },
    /// A hit on a tank that cannot be hurt just now.
    Shielded {
        tank: TankId,
        position: Vec3,
    },
    /// A shell ended on something other than a living tank.
    Impact {
        position: Vec3,
        normal: Vec3,
        surface: Surface,
    },
    Blast {
        position: Vec3,
        radius: f32,
        barrel: bool,
    },
    /// `index` is into [`crate::Battle::breakables`].
    Broke {
        index: usize,
        kind: BreakableKind,
        position: Vec3,
    },
    Destroyed {
        tank: TankId,
        position: Vec3,
    },
    /// `points` already includes the multiplier.
    Scored {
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
    /// The player's gun is ready again.
    Reloaded,
    /// `slot` counts from 0.
    ShellSelected {
        slot: usize,
    },
    PickedUp {
        kind: PickupKind,
        position: Vec3,
    },
    DropWarning {
        position: Vec3,
    },
    Landed {
        tank: TankId,
        position: Vec3,
    },
    /// An artillery shell will land here.
    Incoming {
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
