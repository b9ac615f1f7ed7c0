//! What macOS needs and winit does not do.

use std::process::{Child, Command};

use winit::window::Window;

/// Keeps the screen on until it is dropped, or the game ends.
pub struct ScreenLock(Child);

impl ScreenLock {
    pub fn take(_: &Window) -> Option<Self> {
        Command::new("/usr/bin/caffeinate").args(["-d", "-w", &std::process::id().to_string()]).spawn().ok().map(Self)
    }
}

impl Drop for ScreenLock {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
