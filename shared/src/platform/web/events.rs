//! What the event loop needs of the page besides winit's events.

use gloo_events::EventListener;
use winit::application::ApplicationHandler;
use winit::error::EventLoopError;
use winit::event_loop::EventLoop;
use winit::keyboard::PhysicalKey;
use winit::platform::web::EventLoopExtWebSys;

/// Returns at once: it is the browser that calls the game from now on.
pub fn run(event_loop: EventLoop<()>, application: impl ApplicationHandler + 'static) -> Result<(), EventLoopError> {
    event_loop.spawn_app(application);
    Ok(())
}

/// Calls `end` when the page sends `endgame`, as it does once nothing can be drawn any more.
pub fn when_told_to_end(end: fn()) -> anyhow::Result<()> {
    EventListener::new(&super::window(), "endgame", move |_| end()).forget();
    Ok(())
}

/// Not every browser says, so keys are learnt as they are pressed.
pub fn keyboard_layout() -> impl Iterator<Item = (PhysicalKey, u32)> {
    std::iter::empty()
}
