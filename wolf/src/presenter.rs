//! Runs the game's frames and draws them, in whichever window there is.

use shared::content::Files;
use shared::options::Quality;
use shared::ui::Drawing;
use winit::window::{CursorIcon, Window};

use crate::game::Game;
use crate::render::Display;
use crate::screens::Screen;

/// Flags wave by a clock that starts again this often, before it loses precision. It is a whole number of waves.
const CLOCK_PERIOD: f32 = 1000.0;

pub struct Presenter {
    pub game: Game,
    pub display: Display,
    drawing: Drawing,
    clock: f32,
    aiming: bool,
}

impl Presenter {
    /// `format` is that of the textures that it will draw into.
    pub fn new(
        mut game: Game,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        format: wgpu::TextureFormat,
        shaders: &Files,
    ) -> anyhow::Result<Self> {
        game.app.settings.suggest_quality(match device.adapter_info().device_type {
            wgpu::DeviceType::DiscreteGpu | wgpu::DeviceType::IntegratedGpu => Quality::High,
            wgpu::DeviceType::VirtualGpu | wgpu::DeviceType::Other => Quality::Medium,
            wgpu::DeviceType::Cpu => Quality::Low,
        });
        let mut display = Display::new(device, queue, format, shaders)?;
        display.load_art(&game.app.art.atlas, game.app.settings.quality());
        Ok(Self { game, display, drawing: Drawing::default(), clock: 0.0, aiming: false })
    }

    /// Runs a frame of this many pixels, `seconds` after the last.
    pub fn update(&mut self, window: &Window, size: [u32; 2], seconds: f32) {
        self.drawing = self.game.frame(size, seconds);
        // Here, so that the font keeps up while the window is hidden.
        self.drawing.font_change.take().iter().for_each(|change| self.display.change_font(change));
        self.display.load_art(&self.game.app.art.atlas, self.game.app.settings.quality());
        self.clock = (self.clock + seconds) % CLOCK_PERIOD;
        if self.aiming != matches!(self.game.front(), Some(Screen::Round(_))) {
            self.aiming ^= true;
            window.set_cursor(if self.aiming { CursorIcon::Crosshair } else { CursorIcon::Default });
        }
    }

    pub fn draw(&mut self, encoder: &mut wgpu::CommandEncoder, target: &wgpu::Texture, world_scale: f32) {
        self.display.draw(encoder, target, (&self.drawing, &self.game.app.art.atlas), world_scale, self.clock);
    }
}
