//! The commands.

mod career;
mod check;
mod play;
mod simulate;
mod verify;

pub use career::Career;
pub use check::Check;
pub use play::{Bench, Play, replay};
pub use simulate::Simulate;
pub use verify::verify;
