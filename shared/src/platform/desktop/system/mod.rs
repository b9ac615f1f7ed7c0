//! The console, the cursor and the screen saver.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod own;

pub use own::*;

/// Says whether errors go anywhere. Only Windows starts a program with no output.
#[cfg(not(windows))]
pub fn attach_console() -> bool {
    true
}

/// Finishes letting go of the cursor. Only Windows needs it.
#[cfg(not(windows))]
pub fn free_cursor() {}
