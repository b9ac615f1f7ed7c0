//! The screen saver.

use std::cell::OnceCell;
use std::rc::Rc;

use js_sys::Promise;
use wasm_bindgen::prelude::{JsCast, JsValue, wasm_bindgen};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use winit::window::Window;

// web-sys has these only among its unstable interfaces.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    type WakeLockSentinel;
    #[wasm_bindgen(method)]
    fn release(this: &WakeLockSentinel);
}

struct Granted(WakeLockSentinel);

impl Drop for Granted {
    fn drop(&mut self) {
        self.0.release();
    }
}

/// Keeps the screen on until it is dropped, if the browser agrees.
pub struct ScreenLock {
    _granted: Rc<OnceCell<Granted>>,
}

impl ScreenLock {
    pub fn take(_: &Window) -> Option<Self> {
        let (answer, granted) = (JsFuture::from(request("screen").ok()?), Rc::new(OnceCell::new()));
        let slot = Rc::clone(&granted);
        spawn_local(async move {
            let answer: Result<JsValue, _> = answer.await;
            if let Ok(sentinel) = answer {
                let _ = slot.set(Granted(sentinel.unchecked_into()));
            }
        });
        Some(Self { _granted: granted })
    }
}
