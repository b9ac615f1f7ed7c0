//! Toss the Wolf's way to the network: its own leaderboard, and Newgrounds.
//!
//! [`Leaderboard`] and [`newgrounds::Newgrounds`] are polled once a frame and never wait: each request runs on a
//! thread of its own, which an exit does not join. They are told the time, so that tests need not sleep.

mod backoff;
mod http;
mod job;
pub mod leaderboard;
pub mod newgrounds;
pub mod protocol;

pub use leaderboard::{Leaderboard, Server};

/// What is known of a board that lives elsewhere.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Standings {
    #[default]
    Loading,
    Rows(Vec<protocol::Row>),
    /// It could not be had, for this reason.
    Unavailable(String),
}
