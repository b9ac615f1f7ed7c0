//! A page in a browser.

#[cfg(feature = "ui")]
pub mod dialog;
#[cfg(feature = "ui")]
pub mod events;
pub mod job;
#[cfg(feature = "http")]
pub mod network;
pub mod storage;
#[cfg(feature = "ui")]
pub mod system;

use std::io;

use wasm_bindgen::{JsCast, JsValue};

pub fn window() -> web_sys::Window {
    web_sys::window().expect("the game runs in a page, and not in a worker")
}

fn io_error(thrown: JsValue) -> io::Error {
    io::Error::other(
        thrown.dyn_ref::<js_sys::Error>().map_or_else(|| format!("{thrown:?}"), |error| error.message().into()),
    )
}
