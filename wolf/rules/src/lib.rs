//! The rules of Toss the Wolf: input goes in, events come out.
//!
//! They know no window, sound, clock or network, and give the same flight on every platform.
//! Lengths are pixels and angles are radians, anticlockwise; y points up, and the launcher stands at x = 0.
//!
//! ```
//! use wolf_rules::{Autopilot, Content, Flight, Loadout, Phase, Pilot, Setup};
//!
//! let mut flight = Flight::new(Content::stock(), Setup::new(7, Loadout::stock()))?;
//! let mut pilot = Autopilot::new(Pilot::Expert);
//! while flight.phase() != Phase::Over {
//!     flight.step(pilot.input(&flight));
//! }
//! assert!(flight.distance_m() > 300.0);
//! # Ok::<(), wolf_rules::SetupError>(())
//! ```

mod autopilot;
mod career;
mod content;
mod daily;
mod event;
mod flight;
mod input;
mod progress;
mod recording;
mod setup;
mod stats;
mod sweep;
mod terrain;
mod units;

pub use autopilot::Autopilot;
pub use career::{Career, play_career};
pub use content::{
    Achievement, Biome, Content, Contract, Cue, Damage, Defence, Effect, Factors, Feat, Gear, Gesture, Goal, Gun,
    House, Launcher, Level, Nature, ObjectKind, ObjectRef, Play, Ride, Slot, Stat, Taboo, Trick, Twist, Upgrade,
};
pub use daily::{Medal, medal_distances};
pub use event::Event;
pub use flight::{
    Aim, Coming, ContractState, DiveTarget, Earnings, Flight, Mount, Phase, Reading, Report, Riding, Summary, Unit,
    Wolf, WolfState,
};
pub use input::Input;
pub use progress::{Banked, BestFlight, CONTRACTS_A_RANK, Item, Offer, Progress, Save, ShopError};
pub use recording::{Playback, RULES_VERSION, Recorder, Recording, Track, TrackHit, TrackPoint, WolfGame};
pub use setup::{Board, Loadout, Setup, SetupError};
pub use shared::recording::Pilot;
pub use terrain::{Chunk, Object, Splat};
pub use units::{CHUNK_WIDTH, PIXELS_PER_METRE, SEGMENT_WIDTH, Vector, WOLF_RADIUS, metres};
