//! The library, through its public interface.

mod content;
#[cfg(all(feature = "ui", target_os = "linux"))]
mod crash;
#[cfg(feature = "ui")]
mod menus;
#[cfg(feature = "mixer")]
mod mixer;
mod recording;
mod saves;
