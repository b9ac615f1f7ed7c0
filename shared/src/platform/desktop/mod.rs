//! Linux, Windows and macOS.

#[cfg(feature = "ui")]
pub mod dialog;
#[cfg(feature = "ui")]
pub mod events;
pub mod job;
#[cfg(feature = "http")]
pub mod network;
pub mod storage;
#[cfg(feature = "ui")]
pub mod system;
