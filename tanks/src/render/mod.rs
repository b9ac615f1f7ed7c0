//! Draws with OpenGL: the world, and over it menus and the HUD with the minimap's viewport.

pub mod frame;
mod geometry;
mod lamp_map;
mod land;
mod map_viewport;
mod overlay;
mod patchwork;
mod programs;
mod shadow_map;
mod sprites;
mod stream;
mod target;
mod uniforms;
mod world;

use glium::backend::Facade;
use glium::framebuffer::SimpleFrameBuffer;
use glium::texture::MipmapsOption::NoMipmap;
use glium::texture::{
    DepthFormat, DepthTexture2d, DepthTexture2dMultisample, Texture2dMultisample, UncompressedFloatFormat,
};
use glium::uniforms::MagnifySamplerFilter;
use glium::{BlendingFunction, BlitTarget, LinearBlendingFactor, Surface, Texture2d};
use shared::content::Files;
use shared::options::Quality;
use shared::ui::Drawing;
use shared::ui::epaint::TextureId;

use crate::window::Display;
pub use frame::Frame;
use map_viewport::MapViewport;
use overlay::Overlay;
use target::Target;
use world::World;

const SAMPLES: u32 = 4;
const RGBA: UncompressedFloatFormat = UncompressedFloatFormat::U8U8U8U8;

pub struct Renderer {
    display: Display,
    world: World,
    overlay: Overlay,
    map_viewport: MapViewport,
    multisampling: Option<Multisampling>,
    /// By pane.
    insets: Vec<InsetTexture>,
}

/// What an inset is drawn on.
#[derive(Default)]
struct InsetTexture {
    textures: Option<(Texture2d, DepthTexture2d)>,
    /// Whether the last frame drew on it.
    is_fresh: bool,
}

impl Renderer {
    pub fn new(display: &Display, shaders: Files) -> anyhow::Result<Self> {
        Ok(Self {
            display: display.clone(),
            overlay: Overlay::new(display, &shaders)?,
            map_viewport: MapViewport::new(display, &shaders)?,
            world: World::new(display, shaders)?,
            multisampling: None,
            insets: Vec::new(),
        })
    }

    /// Compiles the shaders as each quality does, by day and in the dark.
    pub fn try_shaders(display: &Display, shaders: &Files) -> anyhow::Result<()> {
        for quality in [Quality::Low, Quality::Medium, Quality::High] {
            for dark in [false, true] {
                programs::Programs::new(display, shaders, quality, dark)?;
            }
        }
        Self::new(display, shaders.clone()).map(drop)
    }

    /// With no frame, as in a hidden window, it only keeps up with the font's texture.
    pub fn draw(&mut self, size: [u32; 2], frame: Option<Frame>, mut drawing: Drawing) -> anyhow::Result<()> {
        if let Some(change) = drawing.font_change.take() {
            self.overlay.change_font(change)?;
        }
        let Some(frame) = frame else { return Ok(()) };
        let mut window = glium::Frame::new(self.display.get_context().clone(), size.into());
        let drawn = self.draw_on(&mut window, frame, drawing);
        // A frame that is dropped unfinished panics.
        window.finish()?;
        drawn
    }

    fn draw_on(&mut self, window: &mut glium::Frame, mut frame: Frame, drawing: Drawing) -> anyhow::Result<()> {
        if let Some((arena, landscape)) = &mut frame.land {
            self.world.follow(arena, landscape)?;
            if frame.pictures.iter().any(|picture| picture.minimap.is_some()) {
                self.map_viewport.survey(&mut self.world, arena, landscape)?;
            }
        }
        let land = frame.land.as_ref().map(|(arena, landscape)| (*arena, &**landscape));

        let (look, pictures) = (frame.look, &frame.pictures);
        self.insets.resize_with(pictures.len(), InsetTexture::default);
        for (picture, kept) in pictures.iter().zip(&mut self.insets) {
            // At low quality an inset is drawn in every other frame, since it costs a quarter of one.
            kept.is_fresh = picture.inset.is_some() && !(kept.is_fresh && picture.list.view.quality == Quality::Low);
            let Some(inset) = picture.inset.as_ref().filter(|_| kept.is_fresh) else { continue };
            let size = (inset.pixels.width().max(1.0) as u32, inset.pixels.height().max(1.0) as u32);
            let (colour, depth) = match kept.textures.take().filter(|(colour, _)| colour.dimensions() == size) {
                Some(textures) => textures,
                None => (
                    colour_texture(&self.display, size)?,
                    DepthTexture2d::empty_with_format(&self.display, DepthFormat::I24, NoMipmap, size.0, size.1)?,
                ),
            };
            let mut target = SimpleFrameBuffer::with_depth_buffer(&self.display, &colour, &depth)?;
            self.world.draw(&mut Target::whole(&mut target), look, land, &inset.list)?;
            kept.textures = Some((colour, depth));
        }

        if pictures.iter().any(|picture| picture.list.view.quality == Quality::High) {
            let size = window.get_dimensions();
            let kept = self.multisampling.take().filter(|multisampling| multisampling.resolved.dimensions() == size);
            let multisampling =
                self.multisampling.insert(kept.map_or_else(|| Multisampling::new(&self.display, size), Ok)?);
            let mut target =
                SimpleFrameBuffer::with_depth_buffer(&self.display, &multisampling.colour, &multisampling.depth)?;
            for (index, picture) in pictures.iter().enumerate() {
                self.world.draw(&mut Target::pane(&mut target, index, pictures.len()), look, land, &picture.list)?;
            }
            // Samples resolve only into their own format, which the window need not have.
            target.fill(&multisampling.resolved.as_surface(), MagnifySamplerFilter::Nearest);
            multisampling.resolved.as_surface().fill(window, MagnifySamplerFilter::Nearest);
        } else {
            self.multisampling = None;
            for (index, picture) in pictures.iter().enumerate() {
                self.world.draw(&mut Target::pane(window, index, pictures.len()), look, land, &picture.list)?;
            }
        }

        let insets = pictures.iter().zip(&self.insets);
        for (inset, (picture, _)) in
            insets.filter_map(|(picture, kept)| picture.inset.as_ref().zip(kept.textures.as_ref()))
        {
            let (corner, (width, height)) = (inset.pixels.left_bottom().round(), picture.dimensions());
            let bottom = window.get_dimensions().1.saturating_sub(corner.y as u32);
            let onto = BlitTarget { left: corner.x as u32, bottom, width: width as i32, height: height as i32 };
            picture.as_surface().blit_whole_color_to(window, &onto, MagnifySamplerFilter::Nearest);
        }
        for (mesh, &clip) in drawing.meshes.iter().zip(&drawing.clips) {
            match mesh.texture_id {
                TextureId::Managed(_) => self.overlay.draw(window, mesh, clip)?,
                TextureId::User(pane) => {
                    let minimap = pictures.get(pane as usize).and_then(|picture| picture.minimap.as_ref());
                    minimap.into_iter().try_for_each(|minimap| self.map_viewport.draw(window, minimap))?;
                }
            }
        }
        Ok(())
    }
}

fn colour_texture(display: &Display, (width, height): (u32, u32)) -> anyhow::Result<Texture2d> {
    Ok(Texture2d::empty_with_format(display, RGBA, NoMipmap, width, height)?)
}

/// The multisampled target of high quality.
struct Multisampling {
    colour: Texture2dMultisample,
    depth: DepthTexture2dMultisample,
    resolved: Texture2d,
}

impl Multisampling {
    fn new(display: &Display, (width, height): (u32, u32)) -> anyhow::Result<Self> {
        Ok(Self {
            colour: Texture2dMultisample::empty_with_format(display, RGBA, NoMipmap, width, height, SAMPLES)?,
            depth: DepthTexture2dMultisample::empty_with_format(
                display,
                DepthFormat::I24,
                NoMipmap,
                width,
                height,
                SAMPLES,
            )?,
            resolved: colour_texture(display, (width, height))?,
        })
    }
}

fn premultiplied() -> glium::Blend {
    let over = BlendingFunction::Addition {
        source: LinearBlendingFactor::One,
        destination: LinearBlendingFactor::OneMinusSourceAlpha,
    };
    glium::Blend { color: over, alpha: over, ..Default::default() }
}

/// Gives what a shader draws as opaque this opacity.
fn translucent_by(opacity: f32) -> glium::Blend {
    let over = BlendingFunction::Addition {
        source: LinearBlendingFactor::ConstantAlpha,
        destination: LinearBlendingFactor::OneMinusConstantAlpha,
    };
    glium::Blend { color: over, alpha: over, constant_value: (0.0, 0.0, 0.0, opacity) }
}
