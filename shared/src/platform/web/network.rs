//! Requests through the browser's `fetch`. It checks certificates itself, and does not say why a request failed.

use std::io;

use js_sys::{Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, ReadableStreamDefaultReader, RequestCredentials, RequestInit, RequestRedirect, Response};

use super::{io_error, window};
use crate::platform::http::{Failure, Request, StatusCode};

/// It stops reading once the reply is over the limit.
pub async fn send(request: Request) -> Result<(StatusCode, Vec<u8>), Failure> {
    let timer = AbortSignal::timeout_with_u32(request.timeout.as_millis() as u32);
    let failure =
        |thrown| if timer.aborted() { Failure::timed_out() } else { Failure::Offline(io_error(thrown).to_string()) };
    exchange(request, &timer).await.map_err(failure)
}

async fn exchange(
    Request { url, body, limit, .. }: Request,
    timer: &AbortSignal,
) -> Result<(StatusCode, Vec<u8>), JsValue> {
    let options = RequestInit::new();
    options.set_signal(Some(timer));
    options.set_redirect(RequestRedirect::Error);
    options.set_credentials(RequestCredentials::Omit);
    if let Some((_, content)) = &body {
        options.set_method("POST");
        options.set_body(&content.into());
    }
    let request = web_sys::Request::new_with_str_and_init(&url, &options)?;
    body.map(|(kind, _)| request.headers().set("Content-Type", kind)).transpose()?;
    let response: Response = JsFuture::from(window().fetch_with_request(&request)).await?.unchecked_into();

    let mut bytes = Vec::new();
    let reader = response.body().map(|body| body.get_reader().unchecked_into::<ReadableStreamDefaultReader>());
    while let Some(reader) = reader.as_ref().filter(|_| bytes.len() <= limit) {
        let chunk = Reflect::get(&JsFuture::from(reader.read()).await?, &"value".into())?;
        let Some(chunk) = chunk.dyn_ref::<Uint8Array>() else { break };
        bytes.extend(chunk.to_vec());
    }
    Ok((StatusCode::from_u16(response.status()).map_err(|error| error.to_string())?, bytes))
}

/// Shows a page in another tab.
pub fn open_page(url: &str) -> io::Result<()> {
    let tab = window().open_with_url_and_target(url, "_blank").map_err(io_error)?;
    tab.ok_or_else(|| io::Error::other("the browser blocked it"))?.set_opener(&JsValue::NULL).map_err(io_error)
}
