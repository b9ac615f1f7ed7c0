//! Keeps the art and the font on the graphics card, and draws frames with them.

use shared::content::Files;
use shared::options::Quality;
use shared::ui::epaint::{ImageData, ImageDelta};
use shared::ui::{Drawing, Pos2, Rect, Vec2};
use wgpu::MipmapFilterMode;
use wolf_atlas::{Atlas, GRID, LEVELS};

use super::batches::{self, Batches, Framing};
use super::cache::Cache;
use super::renderer::{Renderer, Sheet};

/// In texels of level 0. It holds a flight through two lands, which is under half of the art.
const SMALL_SHEET: [u32; 2] = [4096, 3072];
/// The bytes of art that may be on their way at once, and so in memory twice.
const MOST_UNSENT: usize = 1 << 20;

/// How the art is to be drawn.
#[derive(Clone, Copy, PartialEq)]
struct Detail {
    finest: usize,
    between_levels: MipmapFilterMode,
}

struct Loaded {
    detail: Detail,
    cache: Cache,
    sheet: Sheet,
}

impl Loaded {
    fn new(renderer: &Renderer, atlas: &Atlas, detail: Detail, size: [u32; 2]) -> Self {
        let Detail { finest, between_levels } = detail;
        let sheet = renderer.sheet(size.map(|side| side >> finest), (LEVELS - finest) as u32, between_levels);
        Self { detail, cache: Cache::new(size, atlas.sprites.iter().map(|sprite| sprite.cell()).collect()), sheet }
    }

    /// Says whether there was room for them all.
    fn admit(&mut self, renderer: &Renderer, atlas: &Atlas, sprites: &[usize]) -> bool {
        let (finest, mut unsent) = (self.detail.finest, 0);
        for sprite in self.cache.admit(sprites) {
            let (corner, [width, _]) = (self.cache.corner(sprite).unwrap_or_default(), atlas.sprites[sprite].cell());
            for (level, pixels) in (finest..).zip(atlas.mipmaps(sprite, finest)) {
                unsent += pixels.len();
                let corner = corner.map(|side| side >> level);
                renderer.fill(&self.sheet, (level - finest) as u32, corner, width >> level, pixels);
            }
            if unsent > MOST_UNSENT {
                renderer.flush();
                unsent = 0;
            }
        }
        sprites.iter().all(|&sprite| self.cache.corner(sprite).is_some())
    }

    /// A sprite's part of the sheet, from 0 to 1.
    fn place(&self, atlas: &Atlas, sprite: usize) -> Option<Rect> {
        let share =
            |texels: [u32; 2]| Vec2::from([0, 1].map(|axis| texels[axis] as f32 / self.cache.size()[axis] as f32));
        let corner = share(self.cache.corner(sprite)?.map(|side| side + GRID));
        Some(Rect::from_min_size(Pos2::ZERO + corner, share(atlas.sprites[sprite].size)))
    }
}

pub struct Display {
    pub renderer: Renderer,
    largest_side: u32,
    /// Whether the driver is Mesa's software one.
    pub is_llvmpipe: bool,
    art: Option<Loaded>,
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
        let is_llvmpipe = device.adapter_info().name.starts_with("llvmpipe");
        Ok(Self { renderer, largest_side, is_llvmpipe, art: None, font })
    }

    /// The finest level of the atlas that a quality asks for and the graphics card can hold.
    pub fn wanted_level(&self, quality: Quality) -> usize {
        let fits = |&level: &usize| wolf_atlas::SIDE >> level <= self.largest_side;
        (usize::from(quality == Quality::Low)..LEVELS).find(fits).unwrap_or(LEVELS - 1)
    }

    /// Makes the art's sheet, unless it is there already at this quality.
    pub fn load_art(&mut self, atlas: &Atlas, quality: Quality) {
        let finest = self.wanted_level(quality).max(atlas.finest_level());
        let between_levels =
            if quality == Quality::High { MipmapFilterMode::Linear } else { MipmapFilterMode::Nearest };
        let detail = Detail { finest, between_levels };
        self.art.take_if(|art| art.detail != detail);
        self.art.get_or_insert_with(|| {
            if finest > 0 {
                return Loaded::new(&self.renderer, atlas, detail, SMALL_SHEET);
            }
            // At this size a land's sprites take more than a frame to unpack, so all are there from the start.
            let mut art = Loaded::new(&self.renderer, atlas, detail, atlas.roomy_size());
            art.admit(&self.renderer, atlas, &Vec::from_iter(0..atlas.sprites.len()));
            art
        });
    }

    /// `seconds` is the time by which flags wave.
    pub fn draw(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::Texture,
        (drawing, atlas): (&Drawing, &Atlas),
        world_scale: f32,
        seconds: f32,
    ) {
        let Some(art) = &mut self.art else { return };
        let sprites = batches::sprites_in(&drawing.meshes);
        // A mod's sprites may be of any size.
        if !art.admit(&self.renderer, atlas, &sprites) && art.cache.size() != atlas.roomy_size() {
            *art = Loaded::new(&self.renderer, atlas, art.detail, atlas.roomy_size());
            art.admit(&self.renderer, atlas, &sprites);
        }
        let window = [target.width(), target.height()];
        let sheet = (art.sheet.size(), art.detail.between_levels == MipmapFilterMode::Linear);
        let framing = Framing { window, world_scale, sheet, parts_rectangles: self.is_llvmpipe, seconds };
        let batches = Batches::new(&drawing.meshes, framing, |sprite| art.place(atlas, sprite));
        self.renderer.draw(encoder, target, &batches, [&art.sheet, &self.font]);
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
