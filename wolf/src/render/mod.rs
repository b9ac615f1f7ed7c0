//! From sprites and shapes to pixels. Scenes paint a [`Picture`], which needs no window; [`Display`] shows it.

mod art;
mod batches;
mod display;
#[cfg(test)]
mod flag_tests;
mod picture;
mod quad;
mod renderer;
mod strip;

pub use art::{Art, Palette};
pub use display::Display;
pub use picture::{Picture, point};
pub use strip::Strip;
