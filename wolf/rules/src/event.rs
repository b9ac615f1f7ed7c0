//! What a tick tells drawing and sound.

use crate::units::Vector;

/// `kind`, `biome` and `house` are indexes into the lists of [`Content`](crate::Content).
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    ChargeStarted,
    /// One stroke of the geyser's pump.
    Pumped,
    Launched {
        power: f64,
    },
    /// He came down on the ground, with `speed` into it.
    Bounced {
        position: Vector,
        speed: f64,
    },
    Splat {
        position: Vector,
        speed: f64,
    },
    Shot,
    OutOfAmmo,
    DiveStarted,
    /// A dive reached the ground, or what it was aimed at.
    Slammed {
        position: Vector,
    },
    DiveReady,
    Hit {
        kind: usize,
        position: Vector,
    },
    /// The arrow went through something living. It takes the place of `Hit`.
    Skewered {
        kind: usize,
        position: Vector,
    },
    SkewerBoost,
    /// What had abducted him let go.
    SpatOut,
    /// The chain grew to `length`, which is at least 2, and paid `coins`.
    Chain {
        length: u32,
        coins: u32,
    },
    ChainEnded {
        length: u32,
    },
    RocketExploded,
    GravityReturned,
    BiomeEntered {
        biome: usize,
    },
    HouseBroken {
        house: usize,
    },
    /// He was `lacked` px/s too slow.
    HouseHeld {
        house: usize,
        lacked: f64,
    },
    Ended,
}
