//! The window and its OpenGL context.

use std::num::NonZeroU32;

use anyhow::{Context, anyhow};
use glium::backend::Facade;
use glutin::config::{ColorBufferType, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder, GlProfile, Version};
use glutin::display::GetGlDisplay;
use glutin::prelude::*;
use glutin::surface::{SwapInterval, WindowSurface};
use glutin_winit::{DisplayBuilder, GlWindow};
use shared::options::Quality;
use shared::ui::MIN_WINDOW;
use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::HasWindowHandle;
use winit::window::{Icon, Window};

pub type Display = glium::Display<WindowSurface>;

const SIZE: [u32; 2] = [1280, 720];
const DEPTH_BITS: u8 = 24;
/// `scripts/pictures` makes it.
static ICON: &[u8] = include_bytes!("../../resources/tanks/icon.rgba");
const ICON_SIDE: u32 = 64;

/// A window for `bench` has exactly 1280 by 720 pixels and does not wait for the display.
pub fn open(event_loop: &ActiveEventLoop, bench: bool) -> anyhow::Result<(Window, Display)> {
    create(event_loop, bench)
        .context("found no graphics driver with OpenGL 3.3 (on Linux, install Mesa: libgl1-mesa-dri)")
}

fn create(event_loop: &ActiveEventLoop, bench: bool) -> anyhow::Result<(Window, Display)> {
    let size: Size = if bench { PhysicalSize::<u32>::from(SIZE).into() } else { LogicalSize::<u32>::from(SIZE).into() };
    let attributes = Window::default_attributes()
        .with_title("Tanks")
        .with_window_icon(Some(Icon::from_rgba(ICON.to_vec(), ICON_SIDE, ICON_SIDE)?))
        .with_inner_size(size)
        .with_min_inner_size(PhysicalSize::<u32>::from(MIN_WINDOW))
        .with_resizable(!bench);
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
pub fn suited_quality(display: &Display) -> Quality {
    let renderer = display.get_context().get_opengl_renderer_string().to_lowercase();
    if ["llvmpipe", "softpipe", "swiftshader", "software", "basic render"].iter().any(|name| renderer.contains(name)) {
        Quality::Low
    } else if renderer.contains("intel") {
        Quality::Medium
    } else {
        Quality::High
    }
}
