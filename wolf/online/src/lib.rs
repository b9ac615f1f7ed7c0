//! Toss the Wolf's way to the network: its own leaderboard, and Newgrounds.
//!
//! [`Leaderboard`] and [`newgrounds::Newgrounds`] are polled once a frame and never wait: each request is a job,
//! which an exit abandons. They are told the time, so that tests need not sleep.

mod backoff;
pub mod leaderboard;
pub mod newgrounds;

pub use leaderboard::{Leaderboard, Server};
pub use shared::platform::http::Failure;

/// What is known of a board that lives elsewhere.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Standings {
    #[default]
    Loading,
    Rows(Vec<wolf_protocol::Row>),
    Unavailable(Failure),
}
