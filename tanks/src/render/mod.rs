//! Draws with OpenGL: the world, and over it menus and the HUD with the minimap's viewport.

mod geometry;
mod land;
mod map_viewport;
mod overlay;
mod patchwork;
mod programs;
mod shadow_map;
mod stream;
mod uniforms;
mod world;

use glium::backend::Facade;
use glium::framebuffer::SimpleFrameBuffer;
use glium::texture::{DepthTexture2dMultisample, MipmapsOption, Texture2dMultisample, UncompressedFloatFormat};
use glium::uniforms::MagnifySamplerFilter;
use glium::{Surface, Texture2d};
use shared::content::Files;
use shared::options::Quality;
use shared::ui::Drawing;
use shared::ui::epaint::TextureId;
use tanks_rules::{Battle, Look};

use crate::landscape::Landscape;
use crate::minimap::Minimap;
use crate::picture::Picture;
use crate::window::Display;
use map_viewport::MapViewport;
use overlay::Overlay;
use world::World;

const SAMPLES: u32 = 4;

/// What is behind the menus in one frame.
pub struct Scene<'a> {
    pub look: &'a Look,
    /// None for figures against a plain backdrop.
    pub land: Option<(&'a Battle, &'a mut Landscape)>,
    pub picture: Picture,
    pub minimap: Option<Minimap>,
}

pub struct Renderer {
    display: Display,
    world: World,
    overlay: Overlay,
    map_viewport: MapViewport,
    smoothing: Option<Smoothing>,
}

impl Renderer {
    pub fn new(display: &Display, shaders: Files) -> anyhow::Result<Self> {
        Ok(Self {
            display: display.clone(),
            overlay: Overlay::new(display, &shaders)?,
            map_viewport: MapViewport::new(display, &shaders)?,
            world: World::new(display, shaders)?,
            smoothing: None,
        })
    }

    /// Compiles the shaders as each quality does.
    pub fn try_shaders(display: &Display, shaders: &Files) -> anyhow::Result<()> {
        for quality in [Quality::Low, Quality::Medium, Quality::High] {
            programs::Programs::new(display, shaders, quality)?;
        }
        shadow_map::ShadowMap::new(display, shaders, Quality::Medium)?;
        Self::new(display, shaders.clone()).map(drop)
    }

    /// With no scene, as in a hidden window, it only keeps up with the font's texture.
    pub fn draw(&mut self, size: [u32; 2], scene: Option<Scene>, mut drawing: Drawing) -> anyhow::Result<()> {
        if let Some(change) = drawing.font_change.take() {
            self.overlay.change_font(change)?;
        }
        let Some(scene) = scene else { return Ok(()) };
        let mut frame = glium::Frame::new(self.display.get_context().clone(), size.into());
        let drawn = self.draw_on(&mut frame, scene, drawing);
        // A frame that is dropped unfinished panics.
        frame.finish()?;
        drawn
    }

    fn draw_on(&mut self, frame: &mut glium::Frame, mut scene: Scene, drawing: Drawing) -> anyhow::Result<()> {
        if let Some((battle, landscape)) = &mut scene.land {
            self.world.follow(battle.arena(), landscape)?;
        }
        let land = scene.land.as_ref().map(|(battle, landscape)| (battle.arena(), &**landscape));
        if let (Some(_), Some((battle, landscape))) = (&scene.minimap, &scene.land) {
            self.map_viewport.survey(&mut self.world, battle, landscape)?;
        }

        if scene.picture.view.quality == Quality::High {
            let size = frame.get_dimensions();
            let kept = self.smoothing.take().filter(|smoothing| smoothing.resolved.dimensions() == size);
            let smoothing = self.smoothing.insert(kept.map_or_else(|| Smoothing::new(&self.display, size), Ok)?);
            let mut target = SimpleFrameBuffer::with_depth_buffer(&self.display, &smoothing.colour, &smoothing.depth)?;
            self.world.draw(&mut target, scene.look, land, &scene.picture)?;
            // Samples resolve only into their own format, which the window need not have.
            target.fill(&smoothing.resolved.as_surface(), MagnifySamplerFilter::Nearest);
            smoothing.resolved.as_surface().fill(frame, MagnifySamplerFilter::Nearest);
        } else {
            self.smoothing = None;
            self.world.draw(frame, scene.look, land, &scene.picture)?;
        }

        for mesh in &drawing.meshes {
            match (mesh.texture_id, &scene.minimap) {
                (TextureId::Managed(_), _) => self.overlay.draw(frame, mesh)?,
                (TextureId::User(_), Some(minimap)) => self.map_viewport.draw(frame, minimap)?,
                (TextureId::User(_), None) => {}
            }
        }
        Ok(())
    }
}

fn colour_texture(display: &Display, (width, height): (u32, u32)) -> anyhow::Result<Texture2d> {
    Ok(Texture2d::empty_with_format(
        display,
        UncompressedFloatFormat::U8U8U8U8,
        MipmapsOption::NoMipmap,
        width,
        height,
    )?)
}

/// The multisampled target of high quality.
struct Smoothing {
    colour: Texture2dMultisample,
    depth: DepthTexture2dMultisample,
    resolved: Texture2d,
}

impl Smoothing {
    fn new(display: &Display, (width, height): (u32, u32)) -> anyhow::Result<Self> {
        let (format, single) = (UncompressedFloatFormat::U8U8U8U8, MipmapsOption::NoMipmap);
        let depth = glium::texture::DepthFormat::I24;
        Ok(Self {
            colour: Texture2dMultisample::empty_with_format(display, format, single, width, height, SAMPLES)?,
            depth: DepthTexture2dMultisample::empty_with_format(display, depth, single, width, height, SAMPLES)?,
            resolved: colour_texture(display, (width, height))?,
        })
    }
}

fn premultiplied() -> glium::Blend {
    let over = glium::BlendingFunction::Addition {
        source: glium::LinearBlendingFactor::One,
        destination: glium::LinearBlendingFactor::OneMinusSourceAlpha,
    };
    glium::Blend { color: over, alpha: over, ..Default::default() }
}
