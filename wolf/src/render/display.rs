//! Puts finished frames in ggez's window.

use ggez::graphics::{GraphicsContext, Image};
use shared::content::Files;
use shared::options::Quality;
use shared::ui::Drawing;
use shared::ui::epaint::{ImageData, ImageDelta};
use wgpu::MipmapFilterMode;
use wolf_atlas::{Atlas, LEVELS};

use super::batches::Batches;
use super::renderer::{FORMAT, Renderer, Sheet};

pub struct Display {
    renderer: Renderer,
    art: Option<(Quality, Sheet)>,
    font: Sheet,
    /// What is drawn into, and a copy of its bytes that ggez can show.
    frame: Option<(wgpu::Texture, Image)>,
}

impl Display {
    pub fn new(graphics: &GraphicsContext, shaders: &Files) -> anyhow::Result<Self> {
        let renderer = Renderer::new(&graphics.wgpu().device, &graphics.wgpu().queue, shaders)?;
        Ok(Self { font: renderer.sheet([1, 1], 1, MipmapFilterMode::Nearest), renderer, art: None, frame: None })
    }

    /// Uploads the atlas, unless it is there already at this quality.
    pub fn load_art(&mut self, atlas: &Atlas, quality: Quality) -> anyhow::Result<()> {
        self.art.take_if(|(loaded, _)| *loaded != quality);
        if self.art.is_some() {
            return Ok(());
        }
        let (finest, between_levels) = match quality {
            Quality::Low => (1, MipmapFilterMode::Nearest),
            Quality::Medium => (0, MipmapFilterMode::Nearest),
            Quality::High => (0, MipmapFilterMode::Linear),
        };
        let sheet = self.renderer.sheet(atlas.size(finest), (LEVELS - finest) as u32, between_levels);
        for level in finest..LEVELS {
            let ([width, _], mut top) = (atlas.size(level), 0);
            for band in atlas.bands(level) {
                let rows = band.len() as u32 / (width * 4);
                self.renderer.fill(&sheet, (level - finest) as u32, [0, top], width, band);
                self.renderer.flush()?;
                top += rows;
            }
        }
        self.art = Some((quality, sheet));
        Ok(())
    }

    /// Call between ggez's `begin_frame` and `end_frame`. `seconds` is the time by which flags wave.
    pub fn show(&mut self, graphics: &mut GraphicsContext, drawing: &Drawing, seconds: f32) -> ggez::GameResult {
        let size = [graphics.frame().width(), graphics.frame().height()];
        self.frame.take_if(|(_, image)| [image.width(), image.height()] != size);
        let (target, image) = self.frame.get_or_insert_with(|| {
            // ggez converts what it reads and what it writes alike, so the bytes reach the window unchanged.
            let format = if graphics.surface_format().is_srgb() { FORMAT.add_srgb_suffix() } else { FORMAT };
            let black = vec![0; (size[0] * size[1] * 4) as usize];
            (self.renderer.target(size), Image::from_pixels(graphics, &black, format, size[0], size[1]))
        });
        if let (Some(encoder), Some((_, art))) = (graphics.commands(), &self.art) {
            let batches = Batches::new(&drawing.meshes, size.map(|side| side as f32).into(), art.grain(), seconds);
            self.renderer.draw(encoder, target, &batches, [art, &self.font]);
            let copy = image.wgpu().texture().as_image_copy();
            encoder.copy_texture_to_texture(target.as_image_copy(), copy, target.size());
        }
        graphics.present(image)
    }

    pub fn change_font(&mut self, change: &ImageDelta) {
        let ImageData::Color(image) = &change.image;
        let size = image.size.map(|side| side as u32);
        if change.pos.is_none() {
            self.font = self.renderer.sheet(size, 1, MipmapFilterMode::Nearest);
        }
        let corner = change.pos.unwrap_or_default().map(|side| side as u32);
        self.renderer.fill(&self.font, 0, corner, size[0], image.as_raw().to_vec());
    }
}
