//! The event loop: events go to the screens, and their frames to the renderer.

use std::time::{Duration, Instant};

use anyhow::anyhow;
use shared::cli::{FrameTimer, WindowArgs, print_json};
use shared::content::Files;
use shared::ui::{Activity, Parts, Ui};
use tanks_rules::{DT, Vec2};
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Window, WindowId};

use crate::mouse::Mouse;
use crate::render::Renderer;
use crate::screens::Screens;
use crate::window::{self, Display};

/// Wayland shows that a window is hidden only by not asking for its next frame, and drawing one would block.
const LONGEST_WAIT: Duration = Duration::from_millis(250);

/// Opens the window and runs until the player leaves, or until `bench` has timed its frames.
pub fn run(args: &WindowArgs, screens: Screens, bench: Option<FrameTimer>) -> anyhow::Result<()> {
    let content = args.content.as_deref();
    let start = Start {
        args,
        screens,
        bench,
        parts: crate::resources::ui_parts(content)?,
        shaders: crate::resources::shaders(content)?,
    };
    let event_loop = EventLoop::new().map_err(|_| {
        anyhow!("found no display to open a window on (on Linux, DISPLAY or WAYLAND_DISPLAY names one); `tanks simulate` needs none")
    })?;
    let mut app = App { start: Some(start), running: None, result: Ok(()) };
    event_loop.run_app(&mut app)?;
    app.result
}

struct Start<'a> {
    args: &'a WindowArgs,
    screens: Screens,
    bench: Option<FrameTimer>,
    parts: Parts,
    shaders: Files,
}

struct App<'a> {
    start: Option<Start<'a>>,
    running: Option<Running>,
    result: anyhow::Result<()>,
}

struct Running {
    screens: Screens,
    ui: Ui,
    mouse: Mouse,
    bench: Option<FrameTimer>,
    /// Kept from events, since asking for it is a round trip to the X server.
    size: [u32; 2],
    occluded: bool,
    /// When the last frame was shown, until the system asks for another.
    shown: Option<Instant>,
    renderer: Renderer,
    display: Display,
    /// Last, so that it outlives the context.
    window: Window,
}

impl Running {
    fn new(event_loop: &ActiveEventLoop, start: Start) -> anyhow::Result<Self> {
        let (window, display) = window::open(event_loop, start.bench.is_some())?;
        let parts = Parts { quality: window::suited_quality(&display), ..start.parts };
        let mut ui = Ui::new(parts, start.args, start.screens.data_dir());
        ui.connect_devices();
        let renderer = Renderer::new(&display, start.shaders)?;
        Ok(Self {
            screens: start.screens,
            ui,
            mouse: Mouse::default(),
            bench: start.bench,
            size: window.inner_size().into(),
            occluded: false,
            shown: None,
            renderer,
            display,
            window,
        })
    }

    /// Draws a frame if one is due, and says when to come back; none when it is time to leave.
    fn turn(&mut self) -> anyhow::Result<Option<ControlFlow>> {
        let size = self.size;
        let overdue = self.shown.map(|shown| shown + LONGEST_WAIT).filter(|_| self.bench.is_none());
        if let Some(overdue) = overdue.filter(|&overdue| Instant::now() < overdue) {
            return Ok(Some(ControlFlow::WaitUntil(overdue)));
        }
        let hidden = self.bench.is_none() && (self.occluded || size.contains(&0) || overdue.is_some());
        let due = self.ui.frame_due(if hidden { Activity::Still } else { self.screens.activity() });
        let Some(seconds) = self.bench.as_ref().map(|_| DT).or(due) else {
            return Ok(Some(ControlFlow::WaitUntil(self.ui.next_wake())));
        };

        self.ui.begin_frame(size, seconds);
        let playing_on = self.screens.frame(&mut self.ui, self.mouse.take_motion(), seconds);
        let drawing = self.ui.end_frame();
        let Some(scene) = self.screens.draw(&self.ui).filter(|_| playing_on) else { return Ok(None) };
        if !hidden {
            self.window.pre_present_notify();
        }
        self.renderer.draw(size, (!hidden).then_some(scene), drawing)?;
        if !hidden {
            self.shown = Some(Instant::now());
        }
        self.window.request_redraw();
        self.ui.frame_shown();
        self.mouse.hold(&self.window, size, self.screens.wants_mouse() && self.ui.input.focused());
        match &mut self.bench {
            Some(timer) => timer
                .frame_shown(Instant::now())
                .map_or(Ok(Some(ControlFlow::Poll)), |report| print_json(&report).map(|()| None)),
            None => {
                self.ui.fit_window(&self.window);
                Ok(Some(ControlFlow::Poll))
            }
        }
    }
}

impl App<'_> {
    fn end(&mut self, event_loop: &ActiveEventLoop, result: anyhow::Result<()>) {
        self.result = result;
        event_loop.exit();
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        match self.start.take().map(|start| Running::new(event_loop, start)) {
            Some(Ok(running)) => self.running = Some(running),
            Some(Err(error)) => self.end(event_loop, Err(error)),
            None => {}
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(running) = &mut self.running else { return };
        running.ui.input.window_event(&event);
        match event {
            WindowEvent::RedrawRequested => running.shown = None,
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::Resized(size) => {
                running.size = size.into();
                running.display.resize(size.into());
            }
            WindowEvent::Occluded(occluded) => running.occluded = occluded,
            WindowEvent::CursorMoved { position, .. } => {
                running.mouse.cursor_moved(Vec2::new(position.x as f32, position.y as f32))
            }
            _ => {}
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let (Some(running), DeviceEvent::MouseMotion { delta: (x, y) }) = (&mut self.running, event) {
            running.mouse.raw_motion(Vec2::new(x as f32, y as f32));
            // A locked cursor sends no window events, and the frozen scene would be slow to notice it.
            if running.screens.wants_mouse() {
                running.ui.keep_awake();
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        match self.running.as_mut().filter(|_| !event_loop.exiting()).map(Running::turn) {
            Some(Ok(Some(flow))) => event_loop.set_control_flow(flow),
            Some(ending) => self.end(event_loop, ending.map(drop)),
            None => {}
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Some(mut running) = self.running.take() {
            running.screens.close(&mut running.ui);
        }
    }
}
