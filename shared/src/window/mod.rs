//! The event loop round a game's window.

mod bench;
mod governor;
mod pacing;
mod placement;
mod vigil;

use std::cell::Cell;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Context;
use winit::application::ApplicationHandler;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Window, WindowId};

use crate::cli::{WindowArgs, print_json};
use crate::input::{Gamepads, Legends};
use crate::parts::Parts;
use crate::platform::host::events;
use crate::platform::{IN_BROWSER, Instant};
use crate::{TICKS_PER_SECOND, crash};
use bench::FrameTimer;
pub use bench::Timing;
use governor::Governor;
pub use governor::scaled;
pub use pacing::Activity;
use pacing::Pacer;
use placement::{Found, Placer};
pub use placement::{MIN_SIZE, SIZE};
use vigil::Vigil;

/// Wayland shows that a window is hidden only by not asking for its next frame, and drawing one would block.
const LONGEST_WAIT: Duration = Duration::from_millis(250);
/// A compositor that is only busy asks within this much longer. After it, play is paused.
const LONGEST_UNSEEN: Duration = Duration::from_millis(750);
/// Until macOS says that a window is in view Metal has nothing to draw on, and ggez would ask again for ever.
const STARTS_OCCLUDED: bool = cfg!(target_os = "macos");

static TOLD_TO_END: AtomicBool = AtomicBool::new(false);

/// A game in its window.
pub trait Handler {
    /// The window, which is still hidden when the loop gets it.
    fn window(&self) -> &Window;
    /// What the loop feeds and reads.
    fn parts(&mut self) -> Parts<'_>;
    /// What the screen in front is doing; none once the player has quit.
    fn activity(&self) -> Option<Activity>;
    /// Whether it needs its frames even while the window is hidden, because other players wait for them.
    fn plays_unseen(&self) -> bool {
        false
    }
    /// Takes in an event of the window. [`Parts::input`] has had it already.
    fn window_event(&mut self, event: &WindowEvent);
    /// The mouse itself moved, whether or not the cursor did.
    fn mouse_motion(&mut self, _motion: [f32; 2]) {}
    /// Runs a frame of this many pixels, `seconds` after the last, and shows it unless the window is hidden.
    /// The world is to have `world_scale` of those pixels along each side, and the HUD and text all of them.
    fn frame(&mut self, size: [u32; 2], world_scale: f32, seconds: f32, hidden: bool) -> anyhow::Result<()>;
    /// Saves whatever is under way.
    fn close(&mut self);
}

/// Runs the game that `open` gives until the player leaves, or until `bench` has timed its frames.
/// In a browser it returns at once, and the game runs on.
pub fn run<H: Handler + 'static>(
    event_loop: EventLoop<()>,
    args: &WindowArgs,
    bench: Option<Timing>,
    open: impl FnOnce(&ActiveEventLoop) -> anyhow::Result<H> + 'static,
) -> anyhow::Result<()> {
    events::when_told_to_end(|| TOLD_TO_END.store(true, Ordering::Relaxed))?;
    let (mute, failure) = (args.mute, Rc::new(Cell::new(None)));
    let start = move |event_loop: &ActiveEventLoop| crash::catch(|| Ok(Running::new(open(event_loop)?, mute, bench)));
    let application = Application { start: Some(start), running: None, failure: Rc::clone(&failure) };
    events::run(event_loop, application).context("the connection to the display was lost")?;
    failure.take().map_or(Ok(()), Err)
}

struct Running<H> {
    /// First, so that it lets go of the screen while there is still a window.
    vigil: Vigil,
    handler: H,
    bench: Option<FrameTimer>,
    gamepads: Option<Gamepads>,
    pacer: Pacer,
    governor: Governor,
    /// Whether the last frame was one of play, and was shown.
    was_playing: bool,
    placer: Placer,
    /// Kept from events, since asking for it is a round trip to the X server.
    size: [u32; 2],
    occluded: bool,
    just_resized: bool,
    /// When the last frame was shown, until the system asks for another.
    shown: Option<Instant>,
}

impl<H: Handler> Running<H> {
    fn new(mut handler: H, mute: bool, bench: Option<Timing>) -> Self {
        let bench = bench.map(FrameTimer::new);
        let parts = handler.parts();
        parts.input.legends = Legends::read(&parts.settings.key_legends);
        if !mute {
            parts.mixer.connect();
        }
        let remembered = parts.settings.window;
        let placer = Placer::show(handler.window(), remembered, bench.is_some() || IN_BROWSER);
        if let Some(timer) = &bench {
            let _ = handler.window().request_inner_size(PhysicalSize::<u32>::from(timer.size()));
            // What hangs over the screen's edge would cost the display nothing.
            handler.window().set_outer_position(PhysicalPosition::new(0, 0));
        }
        // Wayland resizes at once, with no event.
        let size = handler.window().inner_size();
        handler.window_event(&WindowEvent::Resized(size));
        let (gamepads, pacer, vigil) = (Gamepads::open(), Pacer::new(), Vigil::default());
        Self {
            vigil,
            handler,
            bench,
            gamepads,
            pacer,
            governor: Governor::new(size.into()),
            was_playing: false,
            placer,
            size: size.into(),
            occluded: STARTS_OCCLUDED,
            just_resized: false,
            shown: None,
        }
    }

    /// Runs a frame if one is due, and says when to come back; none when it is time to leave.
    fn turn(&mut self) -> anyhow::Result<Option<ControlFlow>> {
        let Some(activity) = self.handler.activity().filter(|_| !TOLD_TO_END.load(Ordering::Relaxed)) else {
            return Ok(None);
        };
        // winit 0.30 has the canvas borrowed while it reports a new size, and would panic if a frame set the cursor now.
        if std::mem::take(&mut self.just_resized) && IN_BROWSER {
            return Ok(Some(ControlFlow::Poll));
        }
        if let Some(timer) = &mut self.bench {
            if STARTS_OCCLUDED && self.occluded {
                return Ok(Some(ControlFlow::wait_duration(LONGEST_WAIT)));
            }
            let world_scale = timer.world_scale(&mut self.governor, self.size);
            self.handler.frame(self.size, world_scale, 1.0 / TICKS_PER_SECOND as f32, false)?;
            let report = timer.frame_shown(Instant::now(), world_scale);
            return report.map_or(Ok(Some(ControlFlow::Poll)), |report| print_json(&report).map(|()| None));
        }
        let overdue = self.shown.map(|shown| shown + LONGEST_WAIT);
        if let Some(overdue) = overdue.filter(|&overdue| Instant::now() < overdue) {
            return Ok(Some(ControlFlow::WaitUntil(overdue)));
        }

        let hidden = self.occluded || self.size.contains(&0) || overdue.is_some();
        let is_idle = hidden && !self.handler.plays_unseen();
        let Parts { input, ui, settings, words, notices, .. } = self.handler.parts();
        if activity == Activity::Play && overdue.is_some_and(|overdue| overdue.elapsed() > LONGEST_UNSEEN) {
            input.interrupt();
        }
        // Only another thread's panic leaves the game running.
        crash::take_report(words).into_iter().for_each(|report| notices.warn(words.get("game-stumbled"), report));
        self.gamepads.iter_mut().for_each(|gamepads| gamepads.poll(input));
        let stirred = std::mem::take(&mut input.stirred) | std::mem::take(&mut ui.awake);
        let (focused, full_screen) = (input.focused(), settings.full_screen);
        let seconds = match self.pacer.frame_due(if is_idle { Activity::Still } else { activity }, focused, stirred) {
            Ok(seconds) => seconds,
            Err(wake) => return Ok(Some(ControlFlow::WaitUntil(wake))),
        };
        let is_watched = self.vigil.watch(input, activity, seconds);
        self.vigil.keep_screen_on(self.handler.window(), is_watched && !hidden);
        match self.placer.follow(self.handler.window(), self.size, full_screen, seconds) {
            // X11 may send no event for it, not even a loss of focus.
            Some(Found::Minimised) if focused => self.handler.parts().input.set_focus(false),
            Some(Found::Windowed) => self.handler.parts().settings.change(|settings| settings.full_screen = false),
            _ => {}
        }
        if !hidden {
            self.handler.window().pre_present_notify();
        }
        // Only in play is the time between two frames what the first of them took.
        let is_playing = activity == Activity::Play && !hidden;
        let is_timed = std::mem::replace(&mut self.was_playing, is_playing) && is_playing;
        let world_scale = self.governor.scale(self.size, is_timed.then_some(seconds));
        self.handler.frame(self.size, world_scale, seconds, hidden)?;
        self.shown = if hidden { self.shown } else { Some(Instant::now()) };
        self.handler.window().request_redraw();
        self.pacer.frame_shown();
        // The redraw ends the wait. Wine takes in input only when the loop waits, or finds no message.
        Ok(Some(if hidden { ControlFlow::Poll } else { ControlFlow::wait_duration(LONGEST_WAIT) }))
    }

    fn window_event(&mut self, event: &WindowEvent) {
        self.handler.parts().input.window_event(event);
        self.handler.window_event(event);
        match *event {
            WindowEvent::RedrawRequested => self.shown = None,
            WindowEvent::Resized(size) => (self.size, self.just_resized) = (size.into(), true),
            WindowEvent::Occluded(occluded) => self.occluded = occluded,
            _ => {}
        }
    }

    fn close(mut self) {
        self.handler.close();
        let placement = self.placer.changed(self.handler.window(), self.size);
        let mut parts = self.handler.parts();
        if let Some(placement) = placement {
            parts.settings.change(move |settings| settings.window = Some(placement));
        }
        parts.save_settings();
    }
}

struct Application<Start, H> {
    start: Option<Start>,
    running: Option<Running<H>>,
    failure: Rc<Cell<Option<anyhow::Error>>>,
}

impl<Start, H> Application<Start, H> {
    fn end(&mut self, event_loop: &ActiveEventLoop, result: anyhow::Result<()>) {
        self.failure.set(self.failure.take().or(result.err()));
        event_loop.exit();
    }
}

impl<Start, H> ApplicationHandler for Application<Start, H>
where
    Start: FnOnce(&ActiveEventLoop) -> anyhow::Result<Running<H>>,
    H: Handler,
{
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        match self.start.take().map(|start| start(event_loop)) {
            Some(Ok(running)) => self.running = Some(running),
            Some(Err(error)) => self.end(event_loop, Err(error)),
            None => {}
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        // A graphics back end that failed had a window of its own.
        let Some(running) = self.running.as_mut().filter(|running| running.handler.window().id() == id) else { return };
        let result = crash::catch(|| {
            running.window_event(&event);
            Ok(())
        });
        if result.is_err() || event == WindowEvent::CloseRequested {
            self.end(event_loop, result);
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let (Some(running), DeviceEvent::MouseMotion { delta: (x, y) }) = (&mut self.running, event) {
            running.handler.mouse_motion([x as f32, y as f32]);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        match self.running.as_mut().filter(|_| !event_loop.exiting()).map(|running| crash::catch(|| running.turn())) {
            Some(Ok(Some(flow))) => event_loop.set_control_flow(flow),
            Some(ending) => self.end(event_loop, ending.map(drop)),
            None => {}
        }
    }

    /// On macOS, Cmd-Q ends the process straight after this.
    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        let closed = crash::catch(|| {
            self.running.take().into_iter().for_each(Running::close);
            Ok(())
        });
        self.end(event_loop, closed);
    }
}
