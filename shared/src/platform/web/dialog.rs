//! Asking the player for a file or for text. A browser allows it only just after a click.

use std::io;

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, HtmlAnchorElement, HtmlInputElement, Url};

use super::{io_error, window};
use crate::file;

/// Downloads a file. The browser does not say whether the player kept it.
pub async fn save_file(name: &str, text: &str) -> io::Result<bool> {
    let (link, blob) = (element::<HtmlAnchorElement>("a"), Blob::new_with_str_sequence(&Array::of1(&text.into())));
    link.set_href(&blob.and_then(|blob| Url::create_object_url_with_blob(&blob)).map_err(io_error)?);
    link.set_download(name);
    link.click();
    Ok(true)
}

/// The text of a file that the player picks, unless they pick none.
pub async fn open_file() -> io::Result<Option<String>> {
    let picker = element::<HtmlInputElement>("input");
    picker.set_type("file");
    let closed = Promise::new(&mut |resolve, _| {
        for event in ["change", "cancel"] {
            let _ = picker.add_event_listener_with_callback(event, &resolve);
        }
    });
    picker.click();
    JsFuture::from(closed).await.map_err(io_error)?;
    let Some(chosen) = picker.files().and_then(|files| files.get(0)) else { return Ok(None) };
    file::within(chosen.size() as usize, file::MAX_TEXT_BYTES)?;
    let bytes: JsValue = JsFuture::from(chosen.array_buffer()).await.map_err(io_error)?;
    file::decode(&Uint8Array::new(&bytes).to_vec()).map(Some)
}

/// For a touch screen: a phone shows its keyboard only for a field of the browser's own.
pub fn ask_text(question: &str, text: &str) -> Option<String> {
    window().prompt_with_message_and_default(question, text).ok()?
}

fn element<T: JsCast>(tag: &str) -> T {
    window().document().and_then(|page| page.create_element(tag).ok()).expect("a standard tag").unchecked_into()
}
