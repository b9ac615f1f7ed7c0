//! What Toss the Wolf and Tanks have in common, and what a tool needs to work with their files.
//!
//! ```
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("savegame.save");
//! # std::fs::write(&path, r#"{"personal_best": 123.45, "username": "SzalonyWilk42"}"#)?;
//! let save = shared::save::read(&path)?;
//! assert_eq!(shared::format::distance(save.personal_best), "123.5 m");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! By default it pulls in no window, GPU or sound library.
//!
//! | Feature | Adds |
//! |---|---|
//! | `cli` | The flags and output that both games' commands share |
//! | `http` | Requests over HTTP and HTTPS |
//! | `mixer` | Sound effects and music, through rodio |
//! | `ui` | The event loop, menus, settings, key bindings, the gamepad and translations |
//! | `words` | Translations alone |

#![warn(missing_docs)]

#[cfg(feature = "cli")]
pub mod cli;
pub mod content;
#[cfg(feature = "ui")]
pub mod crash;
pub mod format;
pub mod hash;
#[cfg(feature = "ui")]
pub mod input;
#[cfg(feature = "mixer")]
pub mod mixer;
#[cfg(feature = "ui")]
pub mod notices;
#[cfg(feature = "cli")]
pub mod options;
#[cfg(feature = "ui")]
pub mod parts;
pub mod platform;
#[cfg(all(feature = "ui", not(target_family = "wasm")))]
pub mod program;
pub mod recording;
pub mod save;
#[cfg(feature = "ui")]
pub mod screens;
#[cfg(feature = "ui")]
pub mod settings;
pub mod store;
pub mod ticker;
#[cfg(feature = "ui")]
pub mod ui;
pub mod username;
#[cfg(feature = "ui")]
pub mod window;
#[cfg(feature = "words")]
pub mod words;

pub use platform::file;

/// How often both games' rules step.
pub const TICKS_PER_SECOND: u32 = 60;
