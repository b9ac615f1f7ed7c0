//! The canvas in a page, in place of the ggez window. `wolf/web/loader.js` starts it.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use serde::Deserialize;
use shared::cli::WindowArgs;
use shared::content::Files;
use shared::file::MIB;
use shared::options::Quality;
use shared::parts::Parts;
use shared::platform::http::{Request, StatusCode};
use shared::platform::{Job, block_on};
use shared::window::{Activity, Handler};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};
use web_sys::HtmlCanvasElement;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::platform::web::WindowAttributesExtWebSys;
use winit::window::Window;
use wolf_rules::{Content, Recording};

use crate::app::App;
use crate::game::Game;
use crate::presenter::Presenter;
use crate::render::Swapchain;
use crate::resources::Resources;
use crate::screens::{Next, Plan, Replay, Title};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
/// Bounds on the files that arrive while the game is being played, generous enough for a slow phone.
const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(900);
const DOWNLOAD_BYTES: usize = 32 * MIB;

#[wasm_bindgen]
extern "C" {
    /// Stops the game with a message for the player.
    #[wasm_bindgen(js_namespace = globalThis, js_name = wolfFailed)]
    fn failed(cause: &str);
}

/// What the page has found out.
#[derive(Deserialize)]
struct Options {
    /// The folder of the files that arrive later.
    files: String,
    /// The publisher's leaderboard.
    server: Option<String>,
    /// Whose flight to race. With none, a recording is watched.
    rival: Option<String>,
    newgrounds_session: Option<String>,
    phone: bool,
}

/// The effects and the tunes that the game starts with: they arrive later.
pub fn sounds() -> [Files; 2] {
    ["wolf/sound", "wolf/music"].map(Files::empty)
}

/// Starts the game on a canvas. `options` is JSON, and `recording` a flight that the page's address names.
#[wasm_bindgen]
pub fn start(canvas: HtmlCanvasElement, options: &str, recording: Option<Vec<u8>>) -> Result<(), JsError> {
    std::panic::set_hook(Box::new(|panic| failed(panic.payload_as_str().unwrap_or_default())));
    run(canvas, serde_json::from_str(options)?, recording).map_err(|error| JsError::new(&format!("{error:#}")))
}

/// Flies a recording again, and gives the line that `wolf verify` prints.
#[wasm_bindgen]
pub fn verify(recording: &[u8]) -> Result<String, JsError> {
    let recording = Recording::from_bytes(recording)?;
    recording.verify(&Content::stock())?;
    Ok(serde_json::to_string(&recording.claim)?)
}

fn run(canvas: HtmlCanvasElement, options: Options, recording: Option<Vec<u8>>) -> anyhow::Result<()> {
    let (args, resources) = (WindowArgs::default(), Resources::load(None)?);
    let shaders = resources.shaders.clone();
    let mut app = App::new(resources, &args)?;
    app.admit_player(&args, None, options.server.map(|address| address.parse()).transpose()?)?;
    if let (Some(online), Some(session)) = (&mut app.online, options.newgrounds_session) {
        online.resume_session(session);
    }
    if options.phone {
        app.settings.suggest_quality(Quality::Low);
    }
    let title = Title::enter(&app);
    let mut game = Game::new(app, title);
    if let Some(bytes) = recording {
        let recording = Recording::from_bytes(&bytes)?;
        let next = match options.rival {
            Some(rival) => {
                Next::Play(Plan::Race { recording: recording.into(), rival: Some(shared::username::tidy(&rival)) })
            }
            None => Replay::open(&mut game.app, &recording),
        };
        game.go(next);
    }
    shared::window::run(EventLoop::new()?, &args, None, move |event_loop| {
        Page::open(event_loop, canvas, game, &shaders, options.files).inspect_err(|error| failed(&format!("{error:#}")))
    })
}

type Download = Job<anyhow::Result<&'static [u8]>>;

struct Page {
    presenter: Presenter,
    window: Arc<Window>,
    swapchain: Swapchain,
    sounds: Option<Download>,
    /// The finest level of the art is fetched once, and only for a quality that draws it.
    art_address: Option<String>,
    art: Option<Download>,
}

impl Page {
    fn open(
        event_loop: &ActiveEventLoop,
        canvas: HtmlCanvasElement,
        game: Game,
        shaders: &Files,
        files: String,
    ) -> anyhow::Result<Self> {
        let window = Arc::new(event_loop.create_window(Window::default_attributes().with_canvas(Some(canvas)))?);
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor::new_with_display_handle(Box::new(Arc::clone(&window))));
        let surface = instance.create_surface(Arc::clone(&window))?;
        // On WebGL these two are ready at once.
        let adapter = wgpu::RequestAdapterOptions { compatible_surface: Some(&surface), ..Default::default() };
        let adapter = block_on(instance.request_adapter(&adapter))?;
        let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let (device, queue) =
            block_on(adapter.request_device(&wgpu::DeviceDescriptor { required_limits, ..Default::default() }))?;
        let presenter = Presenter::new(game, &device, &queue, FORMAT, shaders)?;
        let (sounds, art_address) = (Some(download(format!("{files}sound.bin"))), Some(format!("{files}art.bin")));
        let swapchain = Swapchain::new(surface, (device, queue), FORMAT, true);
        Ok(Self { presenter, window, swapchain, sounds, art_address, art: None })
    }

    fn take_downloads(&mut self) -> anyhow::Result<()> {
        let Presenter { game: Game { app, .. }, display, .. } = &mut self.presenter;
        if let Some(address) = self.art_address.take_if(|_| display.wanted_level(app.settings.quality()) == 0) {
            self.art = Some(download(address));
        }
        if let Some(bytes) = Job::finish(&mut self.art) {
            app.art.atlas.put_finest_level(bytes?)?;
        }
        if let Some(bytes) = Job::finish(&mut self.sounds) {
            let [effects, tunes]: [Vec<_>; 2] = postcard::from_bytes(bytes?)?;
            app.mixer.load(&Files::fetched("wolf/sound", effects), &Files::fetched("wolf/music", tunes))?;
        }
        Ok(())
    }
}

/// The file is kept for as long as the page, as if it were embedded.
fn download(url: String) -> Download {
    Job::start(async move {
        let request = Request { timeout: DOWNLOAD_TIMEOUT, limit: DOWNLOAD_BYTES, ..Request::new(url.clone()) };
        let (status, bytes) = request.send().await.context(url.clone())?;
        ensure!(status == StatusCode::OK, "{url}: {status}");
        Ok(&*bytes.leak())
    })
}

impl Handler for Page {
    fn window(&self) -> &Window {
        &self.window
    }

    fn parts(&mut self) -> Parts<'_> {
        self.presenter.game.app.parts()
    }

    fn activity(&self) -> Option<Activity> {
        self.presenter.game.activity()
    }

    fn window_event(&mut self, _: &WindowEvent) {}

    fn frame(&mut self, size: [u32; 2], world_scale: f32, seconds: f32, hidden: bool) -> anyhow::Result<()> {
        if let Err(error) = self.take_downloads() {
            let Parts { notices, words, .. } = self.parts();
            notices.warn(words.get("download-failed"), format_args!("{error:#}"));
        }
        self.presenter.update(&self.window, size, seconds);
        if !hidden {
            self.swapchain.show(size, |encoder, target| self.presenter.draw(encoder, target, world_scale));
        }
        Ok(())
    }

    fn close(&mut self) {
        self.presenter.game.close();
    }
}
