//! The ggez window.

use anyhow::{Context as _, anyhow};
use ggez::conf::{Backend, WindowMode, WindowSetup};
use ggez::event::EventHandler;
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::EventLoop;
use ggez::winit::window::{CursorIcon, Icon};
use ggez::{Context, ContextBuilder, GameError};
use shared::cli::{FrameTimer, WindowArgs};
use shared::content::Files;
use shared::options::Quality;
use shared::parts::Parts;
use shared::ui::Drawing;
use shared::window::{Activity, Handler, MIN_SIZE, SIZE};
use wolf_atlas::ICON_SIDE;

use crate::game::Game;
use crate::render::Display;
use crate::screens::Screen;

static ICON: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/icon.rgba"));
/// Flags wave by a clock that starts again this often, before it loses precision. It is a whole number of waves.
const CLOCK_PERIOD: f32 = 1000.0;

/// Opens the window and runs until the player leaves, or until `bench` has timed its frames.
pub fn run(mut game: Game, shaders: &Files, args: &WindowArgs, bench: Option<FrameTimer>) -> anyhow::Result<()> {
    let (context, event_loop) = open(bench.is_some())?;
    context.gfx.window().set_window_icon(Some(Icon::from_rgba(ICON.to_vec(), ICON_SIDE, ICON_SIDE)?));
    let mut display = Display::new(&context.gfx, shaders)?;
    game.app.settings.suggest_quality(match context.gfx.wgpu().device.adapter_info().device_type {
        wgpu::DeviceType::DiscreteGpu | wgpu::DeviceType::IntegratedGpu => Quality::High,
        wgpu::DeviceType::VirtualGpu | wgpu::DeviceType::Other => Quality::Medium,
        wgpu::DeviceType::Cpu => Quality::Low,
    });
    display.load_art(&game.app.art.atlas, game.app.settings.quality())?;
    let state = State { game, display, drawing: None, seconds: 0.0, clock: 0.0, aiming: false };
    // Not `ggez::event::run`, which draws without rest, and spins while the window is hidden.
    shared::window::run(event_loop, args, bench, |_| Ok(Window { state, context }))
}

fn open(bench: bool) -> anyhow::Result<(Context, EventLoop<()>)> {
    let mode = WindowMode { resize_on_scale_factor_change: true, visible: false, ..WindowMode::default() }
        .dimensions(SIZE[0] as f32, SIZE[1] as f32)
        .min_dimensions(MIN_SIZE[0] as f32, MIN_SIZE[1] as f32)
        .resizable(!bench);
    let builder = ContextBuilder::new("wolf", "")
        .with_conf_file(false)
        .backend(Backend::OnlyPrimary)
        .window_setup(WindowSetup::default().title("Toss the Wolf").vsync(!bench))
        .window_mode(mode);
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

struct State {
    game: Game,
    display: Display,
    drawing: Option<Drawing>,
    /// The length of this frame.
    seconds: f32,
    clock: f32,
    aiming: bool,
}

impl EventHandler<Context, anyhow::Error> for State {
    fn update(&mut self, context: &mut Context) -> anyhow::Result<()> {
        let frame = context.gfx.frame();
        let mut drawing = self.game.frame([frame.width(), frame.height()], self.seconds);
        // Here, so that the font keeps up while the window is hidden.
        drawing.font_change.take().iter().for_each(|change| self.display.change_font(change));
        self.drawing = Some(drawing);
        self.clock = (self.clock + self.seconds) % CLOCK_PERIOD;
        if self.aiming != matches!(self.game.front(), Some(Screen::Round(_))) {
            self.aiming ^= true;
            context.gfx.window().set_cursor(if self.aiming { CursorIcon::Crosshair } else { CursorIcon::Default });
        }
        self.display.load_art(&self.game.app.art.atlas, self.game.app.settings.quality())
    }

    fn draw(&mut self, context: &mut Context) -> anyhow::Result<()> {
        let drawing = self.drawing.take().context("a frame was drawn before it was made")?;
        Ok(self.display.show(&mut context.gfx, &drawing, self.clock)?)
    }
}

struct Window {
    state: State,
    context: Context,
}

impl Handler for Window {
    fn window(&self) -> &ggez::winit::window::Window {
        self.context.gfx.window()
    }

    fn parts(&mut self) -> Parts<'_> {
        self.state.game.app.parts()
    }

    fn activity(&self) -> Option<Activity> {
        self.state.game.activity()
    }

    fn window_event(&mut self, event: &WindowEvent) {
        let frame = self.context.gfx.frame();
        // ggez makes new textures for every resize, even one to the same size, and cannot make them of no size.
        if let WindowEvent::Resized(size) = event
            && size.width.min(size.height) > 0
            && [size.width, size.height] != [frame.width(), frame.height()]
        {
            let mut id = self.window().id();
            ggez::event::process_window_event(&mut self.context, &mut id, &mut event.clone());
        }
    }

    fn frame(&mut self, _: [u32; 2], seconds: f32, hidden: bool) -> anyhow::Result<()> {
        self.state.seconds = seconds;
        self.context.time.tick();
        self.state.update(&mut self.context)?;
        if !hidden {
            self.context.gfx.begin_frame()?;
            self.state.draw(&mut self.context)?;
            self.context.gfx.end_frame()?;
        }
        Ok(())
    }

    fn close(&mut self) {
        self.state.game.close();
    }
}
