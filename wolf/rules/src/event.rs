//! What a tick tells drawing and sound.

use crate::content::Slot;
use crate::units::Vector;

/// `kind`, `biome`, `house` and `ride` are indexes into the lists of [`Content`](crate::Content).
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    ChargeStarted,
    /// One stroke of the geyser's pump.
    Pumped,
    Launched {
        power: f64,
        /// It starts the chain.
        perfect: bool,
    },
    /// He came down on the ground, with `speed` into it.
    Bounced {
        position: Vector,
        speed: f64,
    },
    Splat {
        position: Vector,
    },
    /// A round was fired.
    Shot,
    /// A further bullet of the same round.
    BurstShot,
    OutOfAmmo,
    /// A button was pressed while he was paralysed.
    Numb,
    OutOfBreath,
    /// His stamina ran out.
    WornOut,
    /// He got back this share of his stamina.
    Healed {
        share: f64,
    },
    /// The item in this slot played its trick.
    Trick {
        slot: Slot,
    },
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
    /// A frenzy, a ride or his gear destroyed it. It takes the place of `Hit`.
    Smashed {
        kind: usize,
        position: Vector,
    },
    /// A dive ended on a boost. It comes after that `Hit`.
    Bullseye {
        kind: usize,
    },
    /// That bullseye was one too many with no other move between, and cost him stamina.
    Dizzy,
    /// A bullseye brought the launcher's rocket or low gravity back.
    Relit,
    FrenzyStarted,
    FrenzyEnded,
    RideStarted {
        ride: usize,
    },
    /// The ride answered its input: a tap, a jump, the start of a swoop, or steam let off.
    RideActed {
        ride: usize,
    },
    /// One bounce, ring, stump, swoop or boil went well or badly.
    RideJudged {
        success: bool,
    },
    /// `score` is from 0 to 1, which is perfect.
    RideEnded {
        ride: usize,
        score: f64,
    },
    ContractDone,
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
    /// Its owners threw something.
    HouseThrew {
        house: usize,
    },
    HouseBroken {
        house: usize,
    },
    /// He was `lacked` px/s too slow.
    HouseHeld {
        house: usize,
        lacked: f64,
        /// It will need less next time.
        cracked: bool,
    },
    /// The house that he has just broken had fallen before, and threw him on.
    ThrownOn,
    ThrownToMoon,
    Ended,
}

impl Event {
    /// The kind and the place of the object that he met, whether he hit, skewered or smashed it.
    pub(crate) fn object_met(self) -> Option<(usize, Vector)> {
        match self {
            Self::Hit { kind, position } | Self::Skewered { kind, position } | Self::Smashed { kind, position } => {
                Some((kind, position))
            }
            _ => None,
        }
    }
}
