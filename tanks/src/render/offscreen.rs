//! What the world is drawn on when that is not the window, and how the picture gets there.

use glium::framebuffer::SimpleFrameBuffer;
use glium::index::{NoIndices, PrimitiveType};
use glium::texture::MipmapsOption::NoMipmap;
use glium::texture::{DepthFormat, DepthTexture2d, DepthTexture2dMultisample, Texture2dMultisample};
use glium::uniforms::{MagnifySamplerFilter, Sampler};
use glium::vertex::EmptyVertexAttributes;
use glium::{BlitTarget, DrawParameters, Program, Rect, Surface, Texture2d, uniform};
use shared::content::Files;

use super::programs::compile;
use super::uniforms::{sharp_sampler, smooth_sampler};
use super::{Display, RGBA, colour_texture};

const SAMPLES: u32 = 4;
const DEPTH: DepthFormat = DepthFormat::I24;

/// All have the same formats, since Mesa compiles a program anew for each.
pub struct Offscreen {
    pub colour: Texture2d,
    depth: DepthTexture2d,
}

impl Offscreen {
    pub fn new(display: &Display, size: (u32, u32)) -> anyhow::Result<Self> {
        let depth = DepthTexture2d::empty_with_format(display, DEPTH, NoMipmap, size.0, size.1)?;
        Ok(Self { colour: display.bgra_texture(size), depth })
    }

    /// The one that is `kept`, or else a new one if that has another size.
    pub fn fit<'a>(kept: &'a mut Option<Self>, display: &Display, size: (u32, u32)) -> anyhow::Result<&'a Self> {
        let fitting = kept.take().filter(|kept| kept.colour.dimensions() == size);
        Ok(kept.insert(fitting.map_or_else(|| Self::new(display, size), Ok)?))
    }

    pub fn surface(&self, display: &Display) -> anyhow::Result<SimpleFrameBuffer<'_>> {
        Ok(SimpleFrameBuffer::with_depth_buffer(display, &self.colour, &self.depth)?)
    }
}

/// The target of high quality.
pub struct Multisampled {
    colour: Texture2dMultisample,
    depth: DepthTexture2dMultisample,
    resolved: Texture2d,
}

impl Multisampled {
    /// Like [`Offscreen::fit`].
    pub fn fit<'a>(kept: &'a mut Option<Self>, display: &Display, size: (u32, u32)) -> anyhow::Result<&'a Self> {
        let (fitting, (width, height)) = (kept.take().filter(|kept| kept.resolved.dimensions() == size), size);
        Ok(kept.insert(match fitting {
            Some(fitting) => fitting,
            None => Self {
                colour: Texture2dMultisample::empty_with_format(display, RGBA, NoMipmap, width, height, SAMPLES)?,
                depth: DepthTexture2dMultisample::empty_with_format(display, DEPTH, NoMipmap, width, height, SAMPLES)?,
                resolved: colour_texture(display, size)?,
            },
        }))
    }

    pub fn surface(&self, display: &Display) -> anyhow::Result<SimpleFrameBuffer<'_>> {
        Ok(SimpleFrameBuffer::with_depth_buffer(display, &self.colour, &self.depth)?)
    }

    pub fn show(&self, display: &Display, window: &impl Surface) -> anyhow::Result<()> {
        // Samples resolve only into their own format, which the window need not have.
        self.surface(display)?.fill(&self.resolved.as_surface(), MagnifySamplerFilter::Nearest);
        let is_whole = self.resolved.dimensions() == window.get_dimensions();
        let filter = if is_whole { MagnifySamplerFilter::Nearest } else { MagnifySamplerFilter::Linear };
        self.resolved.as_surface().fill(window, filter);
        Ok(())
    }
}

/// Draws a picture as a rectangle. A blit would end Mesa's pass, and takes none of its quick ways to stretch.
pub struct Projector {
    display: Display,
    program: Program,
    /// Upside down, as Mesa keeps a window, so that one goes to the other as plain memory.
    pub stretched: Option<Texture2d>,
}

impl Projector {
    pub fn new(display: &Display, shaders: &Files) -> anyhow::Result<Self> {
        let program = compile(display, shaders, "", &["picture.vert", "picture.frag"])?;
        Ok(Self { display: display.clone(), program, stretched: None })
    }

    /// Onto as many pixels as it has.
    pub fn copy(&self, picture: &Texture2d, surface: &mut impl Surface, pixels: Rect) -> anyhow::Result<()> {
        self.draw(Sampler(picture, sharp_sampler()), 1.0, [0.0; 2], surface, Some(pixels))
    }

    /// Over this much of the window. The quick way needs a target with no depth, which the window is not.
    pub fn stretch(&mut self, picture: &Texture2d, window: &impl Surface, size: (u32, u32)) -> anyhow::Result<()> {
        let fitting = self.stretched.take().filter(|kept| kept.dimensions() == size);
        let stretched = fitting.unwrap_or_else(|| self.display.bgra_texture(size));
        self.display.end_pass();
        // Each tile that reads past the middle of an outermost texel would be stretched slowly.
        let margin = [picture.width(), picture.height()].map(|side| 0.6 / side as f32);
        self.draw(Sampler(picture, smooth_sampler()), -1.0, margin, &mut stretched.as_surface(), None)?;
        let onto = BlitTarget { left: 0, bottom: size.1, width: size.0 as i32, height: -(size.1 as i32) };
        stretched.as_surface().blit_whole_color_to(window, &onto, MagnifySamplerFilter::Nearest);
        self.stretched = Some(stretched);
        Ok(())
    }

    fn draw(
        &self,
        image: Sampler<Texture2d>,
        upward: f32,
        margin: [f32; 2],
        surface: &mut impl Surface,
        viewport: Option<Rect>,
    ) -> anyhow::Result<()> {
        let (corners, strip) = (EmptyVertexAttributes { len: 4 }, NoIndices(PrimitiveType::TriangleStrip));
        let parameters = DrawParameters { viewport, ..Default::default() };
        Ok(surface.draw(
            corners,
            strip,
            &self.program,
            &uniform! { image: image, upward: upward, margin: margin },
            &parameters,
        )?)
    }
}
