//! The clock, storage, threads and the network. Game code reaches them only through here, so that another platform
//! replaces this folder alone.

pub mod file;
#[cfg(feature = "http")]
pub mod http;
mod job;

pub use std::time::Instant;

use jiff::{Timestamp, civil::Date, tz::TimeZone};
pub use job::{Job, block_on};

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
