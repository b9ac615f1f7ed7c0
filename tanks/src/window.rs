//! The window and its OpenGL context.

use std::num::NonZeroU32;

use anyhow::{Context, anyhow};
use glium::backend::Facade;
use glutin::config::{ColorBufferType, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder, GlProfile, Version};
use glutin::display::GetGlDisplay;
use glutin::prelude::*;
use glutin::surface::SwapInterval;
use glutin_winit::{DisplayBuilder, GlWindow};
use shared::cli::WindowArgs;
use shared::options::Quality;
use shared::parts::Parts;
use shared::window::{Activity, Handler, MIN_SIZE, SIZE, Timing};
use tanks_rules::Vec2;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::raw_window_handle::HasWindowHandle;
use winit::window::{Icon, Window};

use crate::game::Game;
use crate::mouse::Mouse;
use crate::render::{Display, Renderer};

pub const TITLE: &str = "Tanks";
const DEPTH_BITS: u8 = 24;
/// `scripts/pictures` makes it.
static ICON: &[u8] = include_bytes!("../../resources/tanks/icon.rgba");
const ICON_SIDE: u32 = 64;

/// Opens the window and runs until the player leaves, or until `bench` has timed its frames.
pub fn run(mut game: Game, args: &WindowArgs, bench: Option<Timing>) -> anyhow::Result<()> {
    let (shaders, is_bench) = (crate::resources::shaders(args.content.as_deref())?, bench.is_some());
    let event_loop = EventLoop::new().map_err(|_| {
        anyhow!("found no display to open a window on (on Linux, DISPLAY or WAYLAND_DISPLAY names one); `tanks simulate` needs none")
    })?;
    shared::window::run(event_loop, args, bench, move |event_loop| {
        let (window, display) = open(event_loop, is_bench)?;
        game.app.settings.suggest_quality(suited_quality(&display));
        Ok(State { renderer: Renderer::new(&display, shaders)?, game, mouse: Mouse::default(), display, window })
    })
}

struct State {
    game: Game,
    mouse: Mouse,
    renderer: Renderer,
    display: Display,
    /// Last, so that it outlives the context.
    window: Window,
}

impl Handler for State {
    fn window(&self) -> &Window {
        &self.window
    }

    fn parts(&mut self) -> Parts<'_> {
        self.game.app.parts()
    }

    fn activity(&self) -> Option<Activity> {
        self.game.activity()
    }

    fn plays_unseen(&self) -> bool {
        self.game.is_live_on_network()
    }

    fn window_event(&mut self, event: &WindowEvent) {
        match *event {
            WindowEvent::Resized(size) => self.display.resize(size.into()),
            WindowEvent::CursorMoved { position, .. } => {
                self.mouse.cursor_moved(Vec2::new(position.x as f32, position.y as f32))
            }
            _ => {}
        }
    }

    fn mouse_motion(&mut self, motion: [f32; 2]) {
        self.mouse.raw_motion(motion.into());
        // A locked cursor sends no window events, and the frozen scene would be slow to notice it.
        if self.game.wants_mouse() {
            self.game.app.ui.keep_awake();
        }
    }

    fn frame(&mut self, size: [u32; 2], world_scale: f32, seconds: f32, hidden: bool) -> anyhow::Result<()> {
        let drawing = self.game.frame(size, self.mouse.take_motion(), seconds)?;
        self.renderer.draw(size, world_scale, if hidden { None } else { self.game.draw() }, drawing)?;
        self.mouse.hold(&self.window, size, self.game.wants_mouse() && self.game.app.input.focused());
        Ok(())
    }

    fn close(&mut self) {
        self.mouse.release(&self.window);
        self.game.close();
    }
}

/// Opens a hidden window. One for `bench` cannot be resized, and does not wait for the display.
pub fn open(event_loop: &ActiveEventLoop, bench: bool) -> anyhow::Result<(Window, Display)> {
    create(event_loop, bench)
        .context("found no graphics driver with OpenGL 3.3 (update yours or, on Linux, install Mesa: libgl1-mesa-dri)")
}

fn create(event_loop: &ActiveEventLoop, bench: bool) -> anyhow::Result<(Window, Display)> {
    let attributes = Window::default_attributes()
        .with_title(TITLE)
        .with_window_icon(Some(Icon::from_rgba(ICON.to_vec(), ICON_SIDE, ICON_SIDE)?))
        .with_visible(false)
        .with_inner_size(PhysicalSize::<u32>::from(SIZE))
        .with_min_inner_size(PhysicalSize::<u32>::from(MIN_SIZE))
        .with_resizable(!bench);
    // By this name a desktop finds the game's entry, and its icon. It serves X11 too.
    #[cfg(target_os = "linux")]
    let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, "tanks", "tanks");
    let template = ConfigTemplateBuilder::new().with_depth_size(DEPTH_BITS).with_alpha_size(0).with_stencil_size(0);
    let (window, config) = DisplayBuilder::new()
        .with_window_attributes(Some(attributes))
        // High quality has a multisampled target of its own, so that it can be chosen while playing.
        .build(event_loop, template, |configs| {
            // Deeper colour is offered first on some systems, whose compositors then show it wrongly.
            let plain = Some(ColorBufferType::Rgb { r_size: 8, g_size: 8, b_size: 8 });
            configs
                .min_by_key(|config| (config.color_buffer_type() != plain, config.num_samples(), config.alpha_size()))
                .expect("a driver that starts has a plain configuration")
        })
        .map_err(|error| anyhow!("{error}"))?;
    let window = window.context("no window was made")?;

    let context = ContextAttributesBuilder::new()
        .with_context_api(ContextApi::OpenGl(Some(Version::new(3, 3))))
        .with_profile(GlProfile::Core)
        .build(Some(window.window_handle()?.as_raw()));
    let surface = window.build_surface_attributes(Default::default())?;
    #[expect(unsafe_code, reason = "glutin takes a raw window handle")]
    // SAFETY: both handles are of `window`, which the caller drops after the display.
    let (context, surface) = unsafe {
        (
            config.display().create_context(&config, &context)?,
            config.display().create_window_surface(&config, &surface)?,
        )
    };
    let context = context.make_current(&surface)?;
    // A driver that has no say in this still draws, and frames are paced without it.
    let _ = surface
        .set_swap_interval(&context, if bench { SwapInterval::DontWait } else { SwapInterval::Wait(NonZeroU32::MIN) });
    let display = Display::new(context, surface)?;
    Ok((window, display))
}

/// The quality that this driver is likely to hold.
fn suited_quality(display: &Display) -> Quality {
    if display.is_software {
        Quality::Low
    } else if display.get_context().get_opengl_renderer_string().to_lowercase().contains("intel") {
        Quality::Medium
    } else {
        Quality::High
    }
}
