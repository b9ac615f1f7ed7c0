//! What Windows needs and winit does not do.
#![expect(unsafe_code, reason = "these are the system's own calls")]

use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};
use windows_sys::Win32::System::Power::{ES_CONTINUOUS, ES_DISPLAY_REQUIRED, SetThreadExecutionState};
use windows_sys::Win32::UI::WindowsAndMessaging::ClipCursor;
use winit::window::Window;

/// A program with no console of its own prints to the one that started it. Says whether errors go anywhere.
pub fn attach_console() -> bool {
    // SAFETY: the handles are the system's own, and none of these calls closes one or minds a bad one.
    unsafe {
        let is_open = |handle| GetFileType(handle) != FILE_TYPE_UNKNOWN;
        let given = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|id| (id, GetStdHandle(id)));
        let redirected: Vec<_> = given.into_iter().filter(|&(_, handle)| is_open(handle)).collect();
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Attaching replaces what cmd.exe's `>` and `|` gave.
        for (id, handle) in redirected {
            SetStdHandle(id, handle);
        }
        is_open(GetStdHandle(STD_ERROR_HANDLE))
    }
}

/// winit does this only for a window that still has the focus.
pub fn free_cursor() {
    // SAFETY: a null rectangle means the whole desktop.
    unsafe { ClipCursor(std::ptr::null()) };
}

/// Keeps the screen on until it is dropped.
pub struct ScreenLock(());

impl ScreenLock {
    pub fn take(_: &Window) -> Option<Self> {
        // SAFETY: it takes and returns plain numbers.
        (unsafe { SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED) } != 0).then_some(Self(()))
    }
}

impl Drop for ScreenLock {
    fn drop(&mut self) {
        // SAFETY: as above.
        unsafe { SetThreadExecutionState(ES_CONTINUOUS) };
    }
}
