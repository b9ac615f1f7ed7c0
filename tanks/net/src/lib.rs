//! Tanks over a network, with no window. Only inputs travel, and every computer runs the rules.
//!
//! A [`Finder`] lists the games nearby, a [`Lobby`] hosts or joins one, and gives a [`Match`] for each round. None of
//! them blocks. A lobby's own thread serves its socket, so a slow or frozen game holds nobody up.

mod address;
mod error;
mod finder;
mod guest;
mod host;
mod link;
mod lobby;
mod port;
mod rollback;
mod round;
mod terms;
#[cfg(test)]
mod tests;
mod wire;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use address::PORT;
pub use error::Error;
pub use finder::{Finder, Found};
pub use lobby::{Lobby, Member, Room};
pub use rollback::{Match, Slow, Status};
pub use round::{COUNTDOWN_SECONDS, Departure};

pub const MAX_PLAYERS: usize = tanks_rules::Setup::MAX_PLAYERS;

/// Goes on after another thread's panic, so that the others are still told that this player has left.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
