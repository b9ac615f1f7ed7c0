//! The library, through its public interface.

mod content;
#[cfg(feature = "ui")]
mod menus;
#[cfg(feature = "mixer")]
mod mixer;
mod recording;
mod saves;
