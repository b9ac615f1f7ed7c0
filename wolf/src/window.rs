//! The ggez window.

use anyhow::anyhow;
use ggez::GameError;
use ggez::conf::{Backend, Conf, WindowMode, WindowSetup};
use ggez::context::{ContextFields, HasMut};
use ggez::event::EventHandler;
use ggez::filesystem::Filesystem;
use ggez::graphics::{GraphicsContext, Image, WgpuContext};
use ggez::input::{keyboard::KeyboardContext, mouse::MouseContext};
use include_dir::{Dir, include_dir};
use shared::cli::WindowArgs;
use shared::content::Files;
use shared::parts::Parts;
use shared::window::{Activity, Handler, MIN_SIZE, SIZE, Timing};
use winit::event::WindowEvent;
use winit::event_loop::EventLoop;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Icon;
use wolf_atlas::ICON_SIDE;

use crate::game::Game;
use crate::presenter::Presenter;
use crate::render::Swapchain;

/// Blue comes first, as Mesa's quick way with rectangles needs (see docs/performance.md).
pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Bgra8Unorm;

pub const TITLE: &str = "Toss the Wolf";
/// In the order in which they are tried. The first is whichever has the best graphics card.
const BACKENDS: &[Backend] = match cfg!(windows) {
    true => &[Backend::OnlyPrimary, Backend::Vulkan, Backend::Dx12, Backend::Gl],
    false => &[Backend::OnlyPrimary],
};

static ICON: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/icon.rgba"));
static MUSIC: Dir = include_dir!("$CARGO_MANIFEST_DIR/../resources/wolf/music");
static SOUNDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../resources/wolf/sound");

/// The effects and the tunes that the game starts with.
pub fn sounds() -> [Files; 2] {
    [Files::built_in("wolf/sound", &SOUNDS), Files::built_in("wolf/music", &MUSIC)]
}

/// Opens the window and runs until the player leaves, or until `bench` has timed its frames.
pub fn run(game: Game, shaders: &Files, args: &WindowArgs, bench: Option<Timing>) -> anyhow::Result<()> {
    let (context, event_loop) = open(bench.is_some())?;
    context.gfx.window().set_window_icon(Some(Icon::from_rgba(ICON.to_vec(), ICON_SIDE, ICON_SIDE)?));
    let presenter = Presenter::new(game, &context.gfx.wgpu().device, &context.gfx.wgpu().queue, FORMAT, shaders)?;
    let short_cut = presenter.display.is_llvmpipe.then(|| short_cut(&context.gfx, bench.is_none())).flatten();
    let state = State { presenter, short_cut, frame: None, size: SIZE, seconds: 0.0, world_scale: 1.0 };
    let window = Window { state, context };
    // Not `ggez::event::run`, which draws without rest, and spins while the window is hidden.
    shared::window::run(event_loop, args, bench, |_| Ok(window))
}

/// ggez's own can only be made together with an event loop, and a process has one of those for all its tries.
struct Context {
    gfx: GraphicsContext,
    fields: ContextFields,
    keyboard: KeyboardContext,
    mouse: MouseContext,
}

macro_rules! lend {
    ($($field:ident: $part:ty),*) => {$(
        impl HasMut<$part> for Context {
            fn retrieve_mut(&mut self) -> &mut $part {
                &mut self.$field
            }
        }
    )*};
}
lend!(gfx: GraphicsContext, fields: ContextFields, keyboard: KeyboardContext, mouse: MouseContext);

fn open(bench: bool) -> anyhow::Result<(Context, EventLoop<()>)> {
    let mode = WindowMode { resize_on_scale_factor_change: true, visible: false, ..WindowMode::default() }
        .dimensions(SIZE[0] as f32, SIZE[1] as f32)
        .min_dimensions(MIN_SIZE[0] as f32, MIN_SIZE[1] as f32)
        .resizable(!bench);
    let conf = Conf::new().window_mode(mode);
    let conf = Conf { window_setup: WindowSetup::default().title(TITLE).vsync(!bench), ..conf };
    let event_loop = EventLoop::new().map_err(|_| {
        anyhow!(
            "there is no display to open a window on; run it in a desktop session, where DISPLAY or WAYLAND_DISPLAY \
             is set (`wolf simulate` needs none)"
        )
    })?;
    let fs = Filesystem::new("wolf", "", "resources", "resources.zip")?;
    let gfx =
        first_that_works(BACKENDS, |backend| start_graphics(&event_loop, &Conf { backend, ..conf.clone() }, &fs))?;
    let fields = ContextFields { conf, continuing: true, quit_requested: false };
    Ok((Context { gfx, fields, keyboard: KeyboardContext::new(), mouse: MouseContext::new() }, event_loop))
}

/// If none works, the error is the first one's. wgpu tells of much that a driver does wrong by a panic.
fn first_that_works<T>(backends: &[Backend], start: impl Fn(Backend) -> anyhow::Result<T>) -> anyhow::Result<T> {
    let mut tries = backends.iter().map(|&backend| shared::crash::attempt(|| start(backend)));
    let first = tries.next().expect("there is a back end");
    first.or_else(|error| tries.find_map(Result::ok).ok_or(error))
}

fn start_graphics(event_loop: &EventLoop<()>, conf: &Conf, fs: &Filesystem) -> anyhow::Result<GraphicsContext> {
    let graphics = GraphicsContext::new("wolf", event_loop, conf, fs).map_err(|error| match error {
        GameError::GraphicsInitializationError => anyhow!(
            "there is no graphics driver for Vulkan, Metal or DirectX 12; update your graphics card's driver or, on \
             Debian and Ubuntu, install libvulkan1 and mesa-vulkan-drivers, which need no GPU"
        ),
        other => anyhow!("cannot open the window: {other}"),
    })?;
    // A device that was lost as it started says so only when it is given work.
    graphics.wgpu().queue.submit([]);
    graphics.wgpu().device.poll(wgpu::PollType::wait_indefinitely())?;
    Ok(graphics)
}

/// With no GPU, ggez's copy of a finished frame to the window costs as much as drawing it. A swapchain of our own needs
/// no copy. Vulkan does not promise a window a second one, so only Mesa's software driver on X11, which is known to give
/// it, is asked.
fn short_cut(graphics: &GraphicsContext, vsync: bool) -> Option<Swapchain> {
    let WgpuContext { instance, device, queue } = graphics.wgpu();
    let is_x11 = matches!(graphics.window().window_handle().ok()?.as_raw(), RawWindowHandle::Xlib(_));
    if !is_x11 {
        return None;
    }
    let open = || {
        #[expect(unsafe_code, reason = "ggez only lends its window")]
        // SAFETY: `Window` drops its state, which holds the swapchain, before the context that holds the window.
        let surface = unsafe {
            let target = wgpu::SurfaceTargetUnsafe::from_display_and_window(graphics.window(), graphics.window())?;
            instance.create_surface_unsafe(target)?
        };
        let mut swapchain = Swapchain::new(surface, (device.clone(), queue.clone()), FORMAT, vsync);
        swapchain.fit(SIZE);
        Ok(swapchain)
    };
    shared::crash::attempt(open).ok()
}

struct State {
    presenter: Presenter,
    short_cut: Option<Swapchain>,
    /// What is drawn into, and a copy of its bytes that ggez can show.
    frame: Option<(wgpu::Texture, Image)>,
    /// Those of this frame.
    size: [u32; 2],
    seconds: f32,
    world_scale: f32,
}

impl EventHandler<Context> for State {
    fn update(&mut self, context: &mut Context) -> ggez::GameResult {
        self.presenter.update(context.gfx.window(), self.size, self.seconds);
        Ok(())
    }

    fn draw(&mut self, context: &mut Context) -> ggez::GameResult {
        let (graphics, size) = (&mut context.gfx, self.size);
        if let Some(swapchain) = &mut self.short_cut {
            swapchain.show(size, |encoder, target| self.presenter.draw(encoder, target, self.world_scale));
            return Ok(());
        }
        graphics.begin_frame()?;
        self.frame.take_if(|(_, image)| [image.width(), image.height()] != size);
        let (target, image) = self.frame.get_or_insert_with(|| {
            // ggez converts what it reads and what it writes alike, so the bytes reach the window unchanged.
            let format = if graphics.surface_format().is_srgb() { FORMAT.add_srgb_suffix() } else { FORMAT };
            let black = vec![0; (size[0] * size[1] * 4) as usize];
            (
                self.presenter.display.renderer.target(size),
                Image::from_pixels(graphics, &black, format, size[0], size[1]),
            )
        });
        if let Some(encoder) = graphics.commands() {
            self.presenter.draw(encoder, target, self.world_scale);
            let copy = image.wgpu().texture().as_image_copy();
            encoder.copy_texture_to_texture(target.as_image_copy(), copy, target.size());
        }
        graphics.present(image)?;
        graphics.end_frame()
    }
}

struct Window {
    /// First, so that it lets go of the window while there is one.
    state: State,
    context: Context,
}

impl Handler for Window {
    fn window(&self) -> &winit::window::Window {
        self.context.gfx.window()
    }

    fn parts(&mut self) -> Parts<'_> {
        self.state.presenter.game.app.parts()
    }

    fn activity(&self) -> Option<Activity> {
        self.state.presenter.game.activity()
    }

    fn window_event(&mut self, event: &WindowEvent) {
        let frame = self.context.gfx.frame();
        // ggez makes new textures for every resize, even one to the same size, and cannot make them of no size.
        if let WindowEvent::Resized(size) = event
            && self.state.short_cut.is_none()
            && size.width.min(size.height) > 0
            && [size.width, size.height] != [frame.width(), frame.height()]
        {
            let mut id = self.window().id();
            ggez::event::process_window_event(&mut self.context, &mut id, &mut event.clone());
        }
    }

    fn frame(&mut self, size: [u32; 2], world_scale: f32, seconds: f32, hidden: bool) -> anyhow::Result<()> {
        (self.state.size, self.state.seconds, self.state.world_scale) = (size, seconds, world_scale);
        self.state.update(&mut self.context)?;
        if !hidden {
            self.state.draw(&mut self.context)?;
        }
        Ok(())
    }

    fn close(&mut self) {
        self.state.presenter.game.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_back_end_that_fails_or_panics_gives_way_to_the_next() {
        let start = |backend| match backend {
            Backend::Dx12 => panic!("the device is lost"),
            Backend::Vulkan => Err(anyhow!("no driver")),
            working => Ok(working),
        };
        assert_eq!(first_that_works(&[Backend::Dx12, Backend::Vulkan, Backend::Gl], start).unwrap(), Backend::Gl);
        let error = first_that_works(&[Backend::Dx12, Backend::Vulkan], start).unwrap_err();
        assert_eq!(error.to_string(), "the device is lost");
    }
}
