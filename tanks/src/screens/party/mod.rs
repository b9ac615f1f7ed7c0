//! The screens of playing together: the lobby, finding a network game, and how a match between players came out.

mod lobby;
mod network;
mod room;
mod seats;
mod standings;

pub use lobby::show as show_lobby;
pub use network::Network;
pub use standings::{Standings, verdict};
