//! The clock, storage, threads and the network. Game code reaches them only through here.
//!
//! `desktop/` and `web/` have the same modules, and one of them is built.

pub mod file;
#[cfg_attr(not(target_family = "wasm"), path = "desktop/mod.rs")]
#[cfg_attr(target_family = "wasm", path = "web/mod.rs")]
pub(crate) mod host;
#[cfg(feature = "http")]
pub mod http;

#[cfg(feature = "ui")]
pub use host::dialog;
pub use host::job::{Job, block_on};
#[cfg(all(feature = "ui", not(target_family = "wasm")))]
pub use host::system::free_cursor;
use jiff::{Timestamp, civil::Date, tz::TimeZone};
pub use web_time::Instant;

/// Whether the game is a page in a browser, which sizes it and is the one to close it.
pub const IN_BROWSER: bool = cfg!(target_family = "wasm");

/// How [`time_stamp`] writes a time. It sorts, and suits any file system.
pub const STAMP_FORMAT: &str = "%Y-%m-%d_%H-%M-%S-%3f";

/// The date in UTC.
pub fn today() -> Date {
    TimeZone::UTC.to_datetime(Timestamp::now()).date()
}

/// The time in UTC, for a file's name.
pub fn time_stamp() -> String {
    Timestamp::now().strftime(STAMP_FORMAT).to_string()
}
