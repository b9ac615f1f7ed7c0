//! Keeps the art and the font on the graphics card, and draws frames with them.

use shared::content::Files;
use shared::options::Quality;
use shared::ui::Drawing;
use shared::ui::epaint::{ImageData, ImageDelta};
use wgpu::MipmapFilterMode;
use wolf_atlas::{Atlas, LEVELS};

use super::batches::Batches;
use super::renderer::{Renderer, Sheet};

pub struct Display {
    pub renderer: Renderer,
    largest_side: u32,
    /// With its finest level, and how its levels are mixed.
    art: Option<((usize, MipmapFilterMode), Sheet)>,
    font: Sheet,
}

impl Display {
    pub fn new(
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        format: wgpu::TextureFormat,
        shaders: &Files,
    ) -> anyhow::Result<Self> {
        let renderer = Renderer::new(device, queue, format, shaders)?;
        let (font, largest_side) =
            (renderer.sheet([1, 1], 1, MipmapFilterMode::Nearest), device.limits().max_texture_dimension_2d);
        Ok(Self { renderer, largest_side, art: None, font })
    }

    /// The finest level of the atlas that a quality asks for and the graphics card can hold.
    pub fn wanted_level(&self, atlas: &Atlas, quality: Quality) -> usize {
        let fits = |&level: &usize| atlas.size(level).into_iter().all(|side| side <= self.largest_side);
        (usize::from(quality == Quality::Low)..LEVELS).find(fits).unwrap_or(LEVELS - 1)
    }

    /// Uploads the atlas, unless it is there already at this quality.
    pub fn load_art(&mut self, atlas: &Atlas, quality: Quality) {
        let finest = self.wanted_level(atlas, quality).max(atlas.finest_level());
        let between_levels =
            if quality == Quality::High { MipmapFilterMode::Linear } else { MipmapFilterMode::Nearest };
        self.art.take_if(|(loaded, _)| *loaded != (finest, between_levels));
        if self.art.is_some() {
            return;
        }
        let sheet = self.renderer.sheet(atlas.size(finest), (LEVELS - finest) as u32, between_levels);
        for level in finest..LEVELS {
            let ([width, _], mut top) = (atlas.size(level), 0);
            for band in atlas.bands(level) {
                let rows = band.len() as u32 / (width * 4);
                self.renderer.fill(&sheet, (level - finest) as u32, [0, top], width, band);
                self.renderer.flush();
                top += rows;
            }
        }
        self.art = Some(((finest, between_levels), sheet));
    }

    /// `seconds` is the time by which flags wave.
    pub fn draw(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::Texture,
        drawing: &Drawing,
        seconds: f32,
    ) {
        if let Some((_, art)) = &self.art {
            let size = [target.width() as f32, target.height() as f32];
            let batches = Batches::new(&drawing.meshes, size.into(), art.grain(), seconds);
            self.renderer.draw(encoder, target, &batches, [art, &self.font]);
        }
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
