//! The commands that need no window.

mod career;
mod check;
mod simulate;
mod verify;

pub use career::Career;
pub use check::Check;
pub use simulate::Simulate;
pub use verify::verify;
