//! What the event loop needs of the system besides winit's events.

use std::ops::RangeInclusive;

use winit::application::ApplicationHandler;
use winit::error::EventLoopError;
use winit::event_loop::EventLoop;
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;

/// The three rows of letters, which Linux and Windows number alike.
const LETTER_SCANCODES: RangeInclusive<u8> = 0x10..=0x35;

/// Returns when the game has ended.
pub fn run(event_loop: EventLoop<()>, mut application: impl ApplicationHandler) -> Result<(), EventLoopError> {
    event_loop.run_app(&mut application)
}

/// Calls `end` on Ctrl-C, on logging out, and when the terminal closes.
pub fn when_told_to_end(end: fn()) -> anyhow::Result<()> {
    Ok(ctrlc::set_handler(end)?)
}

/// What the keys of the letter rows type, where the system says.
pub fn keyboard_layout() -> impl Iterator<Item = (PhysicalKey, u32)> {
    LETTER_SCANCODES
        .map(|scancode| PhysicalKey::from_scancode(scancode.into()))
        .zip(system_layout().unwrap_or_default())
}

/// The character of each of [`LETTER_SCANCODES`]. On Wayland it is XWayland that answers.
#[cfg(target_os = "linux")]
fn system_layout() -> Option<Vec<u32>> {
    use x11rb::protocol::xproto::ConnectionExt;
    const KEYCODE_OFFSET: u8 = 8;
    let (connection, _) = x11rb::connect(None).ok()?;
    let (first, count) = (LETTER_SCANCODES.start() + KEYCODE_OFFSET, LETTER_SCANCODES.len() as u8);
    let mapping = connection.get_keyboard_mapping(first, count).ok()?.reply().ok()?;
    // The keysyms of Latin-1 are its code points.
    Some(mapping.keysyms.into_iter().step_by(mapping.keysyms_per_keycode.max(1).into()).collect())
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "only the system knows the layout")]
fn system_layout() -> Option<Vec<u32>> {
    use windows_sys::Win32::UI::Input::KeyboardAndMouse::{MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW};
    // SAFETY: it takes and returns plain numbers.
    let character =
        |scancode: u8| unsafe { MapVirtualKeyW(MapVirtualKeyW(scancode.into(), MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR) };
    Some(LETTER_SCANCODES.map(character).collect())
}

#[cfg(not(any(target_os = "linux", windows)))]
fn system_layout() -> Option<Vec<u32>> {
    None
}
