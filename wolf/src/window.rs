//! The ggez window, and the event loop round it.

use std::time::{Duration, Instant};

use anyhow::{Context as _, anyhow};
use ggez::conf::{Backend, WindowMode, WindowSetup};
use ggez::event::EventHandler;
use ggez::winit::application::ApplicationHandler;
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use ggez::winit::window::{CursorIcon, Icon, WindowId};
use ggez::{Context, ContextBuilder, GameError};
use shared::TICKS_PER_SECOND;
use shared::cli::{FrameTimer, WindowArgs, print_json};
use shared::options::Quality;
use shared::ui::{Drawing, MIN_WINDOW};
use wolf_atlas::ICON_SIDE;

use crate::app::App;
use crate::game::Game;
use crate::render::Display;
use crate::resources::Resources;
use crate::screens::Screen;

static ICON: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/icon.rgba"));
const SIZE: [f32; 2] = [1280.0, 720.0];
const HIDDEN_NAP: Duration = Duration::from_millis(100);
/// Flags wave by a clock that starts again this often, before it loses precision. It is a whole number of waves.
const CLOCK_PERIOD: f32 = 1000.0;

/// Opens the window on the screen that `start` gives, until the player leaves or `bench` has its frames.
pub fn run(
    resources: Resources,
    args: &WindowArgs,
    bench: Option<FrameTimer>,
    start: impl FnOnce(&mut App) -> anyhow::Result<Screen>,
) -> anyhow::Result<()> {
    let (context, event_loop) = open(bench.is_some())?;
    context.gfx.window().set_window_icon(Some(Icon::from_rgba(ICON.to_vec(), ICON_SIDE, ICON_SIDE)?));
    let mut display = Display::new(&context.gfx, &resources.shaders)?;
    let quality = match context.gfx.wgpu().device.adapter_info().device_type {
        wgpu::DeviceType::DiscreteGpu | wgpu::DeviceType::IntegratedGpu => Quality::High,
        wgpu::DeviceType::VirtualGpu | wgpu::DeviceType::Other => Quality::Medium,
        wgpu::DeviceType::Cpu => Quality::Low,
    };
    let mut app = App::new(resources, args, quality)?;
    display.load_art(&app.art.atlas, app.ui.quality())?;
    app.ui.connect_devices();
    let screen = start(&mut app)?;
    let handler = Handler {
        game: Game::new(app, screen),
        display,
        drawing: None,
        seconds: 0.0,
        clock: 0.0,
        bench,
        aiming: false,
    };
    let mut window = Window { handler, context, occluded: false, outcome: Ok(()) };
    let ended = event_loop.run_app(&mut window);
    window.handler.game.close();
    ended.context("the connection to the display was lost")?;
    window.outcome
}

fn open(bench: bool) -> anyhow::Result<(Context, EventLoop<()>)> {
    let mode = WindowMode { resize_on_scale_factor_change: true, ..WindowMode::default() }
        .dimensions(SIZE[0], SIZE[1])
        .min_dimensions(MIN_WINDOW[0] as f32, MIN_WINDOW[1] as f32)
        .resizable(!bench);
    let builder = ContextBuilder::new("wolf", "")
        .with_conf_file(false)
        .backend(Backend::OnlyPrimary)
        .window_setup(WindowSetup::default().title("Toss the Wolf").vsync(!bench))
        .window_mode(WindowMode { logical_size: (!bench).then_some(SIZE.into()), ..mode });
    builder.build().map_err(|error| match error {
        GameError::EventLoopError(_) => anyhow!(
            "there is no display to open a window on; run it in a desktop session, where DISPLAY or WAYLAND_DISPLAY \
             is set (`wolf simulate` needs none)"
        ),
        GameError::GraphicsInitializationError => anyhow!(
            "there is no graphics driver for Vulkan, Metal or DirectX 12; on Debian and Ubuntu, install libvulkan1 \
             and mesa-vulkan-drivers, which need no GPU"
        ),
        other => anyhow!("cannot open the window: {other}"),
    })
}

struct Handler {
    game: Game,
    display: Display,
    drawing: Option<Drawing>,
    /// The length of this frame.
    seconds: f32,
    clock: f32,
    bench: Option<FrameTimer>,
    aiming: bool,
}

impl EventHandler<Context, anyhow::Error> for Handler {
    fn update(&mut self, context: &mut Context) -> anyhow::Result<()> {
        let frame = context.gfx.frame();
        self.drawing = Some(self.game.frame([frame.width(), frame.height()], self.seconds));
        self.clock = (self.clock + self.seconds) % CLOCK_PERIOD;
        if self.bench.is_none() {
            self.game.app.ui.fit_window(context.gfx.window());
        }
        if self.aiming != matches!(self.game.front(), Some(Screen::Round(_))) {
            self.aiming ^= true;
            context.gfx.window().set_cursor(if self.aiming { CursorIcon::Crosshair } else { CursorIcon::Default });
        }
        self.display.load_art(&self.game.app.art.atlas, self.game.app.ui.quality())
    }

    fn draw(&mut self, context: &mut Context) -> anyhow::Result<()> {
        let drawing = self.drawing.take().context("a frame was drawn before it was made")?;
        Ok(self.display.show(&mut context.gfx, &drawing, self.clock)?)
    }
}

/// Stands in for `ggez::event::run`, which draws without rest, and spins while the window is hidden.
struct Window {
    handler: Handler,
    context: Context,
    occluded: bool,
    outcome: anyhow::Result<()>,
}

impl Window {
    /// Draws a frame if one is due. Says when to come back, or nothing once the game is over.
    fn turn(&mut self) -> anyhow::Result<Option<Instant>> {
        let (handler, context) = (&mut self.handler, &mut self.context);
        let size = context.gfx.window().inner_size();
        if self.occluded || size.width == 0 || size.height == 0 {
            handler.game.app.ui.mixer.end_frame();
            return Ok(Some(Instant::now() + HIDDEN_NAP));
        }
        let activity = handler.game.activity();
        let due = handler.game.app.ui.frame_due(activity);
        if let Some(seconds) = handler.bench.as_ref().map(|_| 1.0 / TICKS_PER_SECOND as f32).or(due) {
            handler.seconds = seconds;
            context.time.tick();
            handler.update(context)?;
            context.gfx.begin_frame()?;
            handler.draw(context)?;
            context.gfx.end_frame()?;
            handler.game.app.ui.frame_shown();
        }
        match handler.bench.as_mut().map(|timer| timer.frame_shown(Instant::now())) {
            Some(Some(report)) => print_json(&report).map(|()| None),
            Some(None) => Ok(Some(Instant::now())),
            None => Ok(handler.game.front().map(|_| handler.game.app.ui.next_wake())),
        }
    }
}

impl ApplicationHandler for Window {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, event_loop: &ActiveEventLoop, mut id: WindowId, mut event: WindowEvent) {
        let frame = self.context.gfx.frame();
        // ggez makes new textures for every resize, even one to the same size, and cannot make them of no size.
        let idle_resize = matches!(event, WindowEvent::Resized(size)
            if size.width == 0 || size.height == 0 || [size.width, size.height] == [frame.width(), frame.height()]);
        if !idle_resize {
            ggez::event::process_window_event(&mut self.context, &mut id, &mut event);
        }
        self.handler.game.app.ui.input.window_event(&event);
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::Occluded(occluded) => self.occluded = occluded,
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if event_loop.exiting() {
            return;
        }
        match self.turn() {
            Ok(Some(wake)) => event_loop.set_control_flow(ControlFlow::WaitUntil(wake)),
            ended => {
                self.outcome = ended.map(drop);
                event_loop.exit();
            }
        }
    }
}
