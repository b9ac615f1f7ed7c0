//! Plays the mix in a page that is in view, from the first touch: a browser allows no sound before that.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use gloo_events::{EventListener, EventListenerOptions};
use rodio::DeviceSinkBuilder;

use super::{Bank, Output, SharedEngine};
use crate::platform::host::window;

/// Effects are decoded as they are first played: there is no thread to do it beforehand.
pub fn keep_connected(engine: SharedEngine, _: Arc<Bank>) {
    let playing = Rc::new(RefCell::new(None));
    // Safari counts only the handler of the touch itself, and not the frame that follows.
    for event in ["pointerup", "keydown", "visibilitychange"] {
        let (engine, playing) = (engine.clone(), Rc::clone(&playing));
        let follow = move |_: &web_sys::Event| {
            let mut playing = playing.borrow_mut();
            if window().document().is_some_and(|page| page.hidden()) {
                *playing = None;
            } else if playing.is_none() && window().navigator().user_activation().has_been_active() {
                *playing = DeviceSinkBuilder::open_default_sink().ok();
                playing.iter_mut().for_each(|sink| {
                    sink.log_on_drop(false);
                    sink.mixer().add(Output::new(engine.clone()).for_channels(sink.config().channel_count()));
                });
            }
        };
        EventListener::new_with_options(&window(), event, EventListenerOptions::run_in_capture_phase(), follow)
            .forget();
    }
}
