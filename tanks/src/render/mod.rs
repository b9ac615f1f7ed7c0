//! Draws with OpenGL: the world, and over it menus and the HUD with the minimap's viewport.

mod coverage;
mod display;
pub mod frame;
mod geometry;
mod lamp_map;
mod land;
mod map_viewport;
mod offscreen;
mod overlay;
mod patchwork;
mod programs;
mod shadow_map;
mod sprites;
mod stage;
mod stream;
mod target;
mod uniforms;
mod world;

use glium::backend::Facade;
use glium::texture::MipmapsOption::NoMipmap;
use glium::texture::UncompressedFloatFormat;
use glium::{BlendingFunction, LinearBlendingFactor, Texture2d};
use shared::content::Files;
use shared::options::Quality;
use shared::ui::Drawing;
use shared::ui::epaint::TextureId;

pub use display::Display;
pub use frame::Frame;
use map_viewport::MapViewport;
use overlay::Overlay;
use stage::Stage;
use world::{Setting, World};

const RGBA: UncompressedFloatFormat = UncompressedFloatFormat::U8U8U8U8;

pub struct Renderer {
    display: Display,
    world: World,
    overlay: Overlay,
    map_viewport: MapViewport,
    stage: Stage,
}

impl Renderer {
    pub fn new(display: &Display, shaders: Files) -> anyhow::Result<Self> {
        Ok(Self {
            display: display.clone(),
            overlay: Overlay::new(display, &shaders)?,
            map_viewport: MapViewport::new(display, &shaders)?,
            stage: Stage::new(display, &shaders)?,
            world: World::new(display, shaders)?,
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

    /// The world has `scale` of the resolution. With no frame, as in a hidden window, it only keeps up with the font's texture.
    pub fn draw(
        &mut self,
        size: [u32; 2],
        scale: f32,
        frame: Option<Frame>,
        mut drawing: Drawing,
    ) -> anyhow::Result<()> {
        if let Some(change) = drawing.font_change.take() {
            self.overlay.change_font(change)?;
        }
        let Some(frame) = frame else { return Ok(()) };
        let mut window = glium::Frame::new(self.display.get_context().clone(), size.into());
        let drawn = self.draw_on(&mut window, scale, frame, drawing);
        // A frame that is dropped unfinished panics.
        window.finish()?;
        drawn
    }

    fn draw_on(
        &mut self,
        window: &mut glium::Frame,
        scale: f32,
        mut frame: Frame,
        drawing: Drawing,
    ) -> anyhow::Result<()> {
        if let Some((arena, landscape)) = &mut frame.land {
            self.world.follow(arena, landscape)?;
            if frame.pictures.iter().any(|picture| picture.minimap.is_some()) {
                self.map_viewport.survey(&mut self.world, arena, landscape)?;
            }
        }
        let land = frame.land.as_ref().map(|(arena, landscape)| (*arena, &**landscape));
        let pictures = &frame.pictures;
        self.stage.draw(window, scale, &mut self.world, Setting { look: frame.look, land }, pictures)?;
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
