//! What X11 and Wayland need and winit does not do.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use wayland_client::backend::{Backend, ObjectId};
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_surface::WlSurface;
use wayland_client::{Connection, Dispatch, Proxy, QueueHandle, delegate_noop};
use wayland_protocols::wp::idle_inhibit::zv1::client::zwp_idle_inhibit_manager_v1::ZwpIdleInhibitManagerV1;
use wayland_protocols::wp::idle_inhibit::zv1::client::zwp_idle_inhibitor_v1::ZwpIdleInhibitorV1;
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};

/// Well within the shortest wait that a desktop offers before it blanks.
const NUDGE: Duration = Duration::from_secs(20);

/// Keeps the screen on until it is dropped, which must be before its window is.
pub struct ScreenLock {
    wayland: Option<(Connection, ZwpIdleInhibitorV1)>,
    _x11: Option<mpsc::Sender<()>>,
}

impl ScreenLock {
    pub fn take(window: &Window) -> Option<Self> {
        let handles = (window.display_handle().ok()?.as_raw(), window.window_handle().ok()?.as_raw());
        let (RawDisplayHandle::Wayland(display), RawWindowHandle::Wayland(handle)) = handles else {
            let (held, released) = mpsc::channel();
            std::thread::spawn(move || nudge_x11(&released));
            return Some(Self { wayland: None, _x11: Some(held) });
        };
        #[expect(unsafe_code, reason = "winit gives its connection and its surface as raw pointers")]
        // SAFETY: both are of `window`, which outlives the lock.
        let (backend, surface) = unsafe {
            (
                Backend::from_foreign_display(display.display.as_ptr().cast()),
                ObjectId::from_ptr(WlSurface::interface(), handle.surface.as_ptr().cast()).ok()?,
            )
        };
        let connection = Connection::from_backend(backend);
        let (globals, queue) = registry_queue_init::<Deaf>(&connection).ok()?;
        let manager: ZwpIdleInhibitManagerV1 = globals.bind(&queue.handle(), 1..=1, ()).ok()?;
        let inhibitor = manager.create_inhibitor(&WlSurface::from_id(&connection, surface).ok()?, &queue.handle(), ());
        manager.destroy();
        Some(Self { wayland: Some((connection, inhibitor)), _x11: None })
    }
}

impl Drop for ScreenLock {
    fn drop(&mut self) {
        self.wayland.iter().for_each(|(_, inhibitor)| inhibitor.destroy());
    }
}

/// Restarts the X server's idle time, which desktops and screen lockers go by.
fn nudge_x11(released: &mpsc::Receiver<()>) -> Option<()> {
    let (connection, _) = x11rb::connect(None).ok()?;
    loop {
        connection.force_screen_saver(ScreenSaver::RESET).ok()?.check().ok()?;
        if released.recv_timeout(NUDGE) != Err(RecvTimeoutError::Timeout) {
            return Some(());
        }
    }
}

/// The inhibitor has no events, and globals that come later are of no use.
struct Deaf;

impl Dispatch<WlRegistry, GlobalListContents> for Deaf {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

delegate_noop!(Deaf: ZwpIdleInhibitManagerV1);
delegate_noop!(Deaf: ZwpIdleInhibitorV1);
