//! From sprites and shapes to pixels. Screens paint a [`Picture`], which needs no window; [`Display`] shows it.

mod art;
mod batches;
mod cache;
mod display;
mod effects;
pub mod emitters;
mod passes;
mod picture;
mod quad;
mod renderer;
pub mod shaders;
mod strip;
mod swapchain;
#[cfg(test)]
mod tests;

pub use art::Art;
pub use display::Display;
pub use effects::Surface;
pub use picture::{Picture, corners, point};
pub use strip::Strip;
pub use swapchain::Swapchain;
