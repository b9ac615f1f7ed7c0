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
//!     battle.step(pilot.input(&battle));
//! }
//! assert!(battle.score().kills > 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arena;
mod ballistics;
mod battle;
mod content;
mod driver;
mod enemy;
mod event;
mod grid;
mod input;
mod maths;
mod navigation;
mod pilot;
mod recording;
mod records;
mod setup;
mod tank;
mod track;

pub use arena::{
    Arena, Block, Breakable, BreakableKind, Bridge, Broken, Impact, River, Road, Solid, SolidKind, Surface, Terrain,
    Town,
};
pub use battle::{Aim, Battle, Outcome, Pickup, PickupKind, Score, Shell, Summary, Warning, WarningKind};
pub use content::{
    ArenaPlan, BuildingStyle, Colour, Colours, Content, Difficulty, Look, Medal, Model, Shape, ShellKind, ShellStyle,
    Side, TreeStyle,
};
pub use event::Event;
pub use input::Input;
pub use maths::{DT, Rng, Vec2, Vec3, approach, bearing, facing, flat, lift, mix, smoothstep, wrap};
pub use pilot::Pilot;
pub use recording::{Playback, Recorder, Recording, verify};
pub use records::{Entry, Placing, Records};
pub use setup::{Setup, SetupError};
pub use shared::recording::Pilot as PilotKind;
pub use tank::{Pose, Tank, TankId, Transforms};

/// Rises with every change of code that moves the result of a recorded match.
pub const RULES_VERSION: u32 = 1;
