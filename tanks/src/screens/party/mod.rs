//! The screens of playing together: the lobby, and how a match between players came out.

mod lobby;
mod seats;
mod standings;

pub use lobby::show as show_lobby;
pub use standings::{Standings, verdict};
