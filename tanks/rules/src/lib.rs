//! The rules of Tanks: input goes in, events come out.
//!
//! Nothing here knows a window, a clock or a sound card, and the same set-up and inputs give the same battle on every
//! platform. Units are metres, seconds and radians, and y is up. In a tank's or a box's own space +z is forward and +x
//! is left; a heading turns about +y, so a positive one turns left.
//!
//! ```
//! use tanks_rules::{Battle, Content, Pilot, PilotKind, Setup};
//!
//! let mut battle = Battle::new(&Content::load(None)?, &Setup { seconds: 60, ..Setup::default() })?;
//! let mut pilot = Pilot::new(PilotKind::Expert, 1);
//! while battle.outcome().is_none() {
//!     battle.step(&[pilot.input(&battle)]);
//! }
//! assert!(battle.score().kills > 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arena;
mod battle;
mod bot;
mod content;
mod crew;
mod grid;
mod input;
mod load;
mod maths;
mod mode;
mod pilot;
mod player;
mod records;
mod replay;
mod setup;
mod state;
mod summary;
#[cfg(test)]
mod tests;
mod world;

pub use arena::{
    Arena, Block, Breakable, BreakableKind, Bridge, Broken, Impact, Layout, River, Road, Solid, SolidKind, Surface,
    Terrain, Town,
};
pub use battle::Battle;
pub use content::{
    ArenaPlan, BuildingStyle, Colour, Colours, Content, Difficulty, Goal, Grade, Group, Light, Look, Medal, Mission,
    Model, ObjectiveSpec, Order, PickupKind, Shape, ShellKind, ShellStyle, Side, Star, Tactic, Text, TreeStyle,
    Weather,
};
pub use content::{Family, Livery, Mark, Perk, Unlock, Upgrade};
pub use input::Input;
pub use maths::{DT, Rng, Vec2, Vec3, approach, bearing, facing, flat, lift, mix, smoothstep, wrap};
pub use mode::{Endless, Flag, Standing, Versus, WavePlan};
pub use mode::{GoalKind, Objective, Zone};
pub use pilot::Pilot;
pub use records::{Entry, MissionRecord, Placing, Records};
pub use replay::{Playback, Recorder, Recording};
pub use setup::{Gadget, Mode, Seat, Setup, SetupError};
pub use shared::recording::Pilot as PilotKind;
pub use summary::{Outcome, PlayerSummary, Summary};
pub use world::{
    Aim, Bonus, Boss, Cause, Death, Event, Mine, ObjectiveState, Pickup, Piece, Pose, Score, Section, Shell, Smoke,
    Tank, TankId, Team, Transforms, Warning, WarningKind, World,
};

/// Rises with every change of code that moves the result of a recorded match.
pub const RULES_VERSION: u32 = 4;
