//! The window's size: fitted to the monitor at first, and afterwards as the player left it.

use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::window::{Fullscreen, Window};

use crate::settings::Placement;

/// A first window, in logical pixels; and that of `bench`, in physical ones.
pub const SIZE: [u32; 2] = [1280, 720];
/// The smallest window, in physical pixels.
pub const MIN_SIZE: [u32; 2] = [800, 450];

/// A first window that takes more of the monitor than this leaves no room for its title and the task bar.
const ROOMY_SHARE: f64 = 0.9;
/// Asking about the window takes a round trip to the X server.
const POLL_SECONDS: f32 = 0.25;
/// What the system may take to go to full screen, or back.
const CHANGE_SECONDS: f32 = 1.0;

/// What has been done to the window behind the game's back.
pub enum Found {
    Minimised,
    /// It was to fill the screen, and does not. In a browser, Esc does that.
    Windowed,
}

pub struct Placer {
    fixed: bool,
    opened: Placement,
    now: Placement,
    full_screen: bool,
    seconds_unasked: f32,
}

impl Placer {
    /// Sizes a hidden window, unless it is `fixed`, and shows it.
    pub fn show(window: &Window, remembered: Option<Placement>, fixed: bool) -> Self {
        let mut opened = remembered.unwrap_or(Placement { size: SIZE, maximised: false });
        let mut size = LogicalSize::<u32>::from(opened.size).to_physical::<f64>(window.scale_factor());
        // Wayland names none before the window shows, and keeps a new window within the screen by itself.
        let monitor = window.current_monitor().or_else(|| window.primary_monitor());
        if let Some(monitor) = monitor.filter(|monitor| !fixed && monitor.size().width > 0) {
            let (screen, corner) = (monitor.size().cast::<f64>(), monitor.position().cast::<f64>());
            let share = (size.width / screen.width).max(size.height / screen.height);
            // Only the window manager knows how much of the screen is free.
            opened.maximised |= share > if remembered.is_some() { 1.0 } else { ROOMY_SHARE };
            size = PhysicalSize::new(size.width / share.max(1.0), size.height / share.max(1.0));
            let margin = [(screen.width - size.width) / 2.0, (screen.height - size.height) / 2.0];
            window.set_outer_position(PhysicalPosition::new(corner.x + margin[0], corner.y + margin[1]));
        }
        if !fixed {
            let _ = window.request_inner_size(size);
        }
        window.set_visible(true);
        if opened.maximised && !fixed {
            window.set_maximized(true);
        }
        Self { fixed, opened, now: opened, full_screen: false, seconds_unasked: 0.0 }
    }

    /// Makes the window follow the full-screen setting.
    pub fn follow(&mut self, window: &Window, size: [u32; 2], full_screen: bool, seconds: f32) -> Option<Found> {
        if std::mem::replace(&mut self.full_screen, full_screen) != full_screen {
            window.set_fullscreen(full_screen.then_some(Fullscreen::Borderless(None)));
            self.seconds_unasked = -CHANGE_SECONDS;
        }
        self.seconds_unasked += seconds.min(POLL_SECONDS);
        if self.seconds_unasked <= POLL_SECONDS {
            return None;
        }
        self.seconds_unasked = 0.0;
        if self.full_screen && window.fullscreen().is_none() {
            return Some(Found::Windowed);
        }
        self.look(window, size).then_some(Found::Minimised)
    }

    /// Where the player has left the window, if that is not how it opened.
    pub fn changed(&mut self, window: &Window, size: [u32; 2]) -> Option<Placement> {
        if self.fixed {
            return None;
        }
        self.look(window, size);
        Some(self.now).filter(|now| *now != self.opened)
    }

    /// `size` is from the last event: asking the window for it panics once the X server has gone.
    fn look(&mut self, window: &Window, size: [u32; 2]) -> bool {
        let minimised = window.is_minimized() == Some(true);
        if !minimised && !size.contains(&0) && !self.full_screen {
            self.now.maximised = window.is_maximized();
            if !self.now.maximised {
                self.now.size = PhysicalSize::<u32>::from(size).to_logical::<u32>(window.scale_factor()).into();
            }
        }
        minimised
    }
}
