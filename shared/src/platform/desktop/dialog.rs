//! Asking the player for a file or for text. Call the first two within a [`crate::platform::Job`].

use std::io;

use rfd::{AsyncFileDialog, MessageDialog, MessageLevel};

use crate::file;

/// Lets the player keep a file where they like. Says whether they did.
pub async fn save_file(name: &str, text: &str) -> io::Result<bool> {
    let chosen = AsyncFileDialog::new().set_file_name(name).save_file().await;
    chosen.map_or(Ok(false), |chosen| file::write(chosen.path(), text.as_bytes()).map(|()| true))
}

/// The text of a file that the player picks, unless they pick none.
pub async fn open_file() -> io::Result<Option<String>> {
    AsyncFileDialog::new().pick_file().await.map(|chosen| file::read_text(chosen.path())).transpose()
}

/// For a touch screen. A desktop has a keyboard of its own, if only on the screen, so this asks nothing.
pub fn ask_text(_question: &str, _text: &str) -> Option<String> {
    None
}

/// Waits until the player has read it. On Linux it takes zenity, and without that shows nothing.
pub(crate) fn show_failure(title: &str, message: &str) {
    MessageDialog::new().set_level(MessageLevel::Error).set_title(title).set_description(message).show();
}
