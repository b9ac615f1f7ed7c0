//! The triangles of menus and the HUD.

use glium::texture::RawImage2d;
use glium::uniforms::Sampler;
use glium::{DrawParameters, Frame, Program, Surface, Texture2d, uniform};
use nalgebra::Matrix4;
use shared::content::Files;
use shared::ui::epaint::{ImageData, ImageDelta, Mesh};
use shared::ui::{Rect, Runs};

use super::Display;
use super::geometry::Geometry;
use super::programs::compile;
use super::uniforms::smooth_sampler;
use super::{colour_texture, premultiplied};

#[derive(Clone, Copy)]
struct OverlayVertex {
    position: [f32; 2],
    uv: [f32; 2],
    colour: [u8; 4],
}

glium::implement_vertex!(OverlayVertex, position normalize(false), uv normalize(false), colour normalize(true));

pub struct Overlay {
    display: Display,
    textured: Program,
    plain: Program,
    font: Texture2d,
    geometry: Geometry<OverlayVertex>,
}

impl Overlay {
    pub fn new(display: &Display, shaders: &Files) -> anyhow::Result<Self> {
        Ok(Self {
            display: display.clone(),
            textured: compile(display, shaders, "", &["overlay.vert", "overlay.frag"])?,
            plain: compile(display, shaders, "", &["overlay.vert", "flat.frag"])?,
            font: colour_texture(display, (1, 1))?,
            geometry: Geometry::new(display)?,
        })
    }

    pub fn draw(&mut self, frame: &mut Frame, mesh: &Mesh, clip: Option<Rect>) -> anyhow::Result<()> {
        let (width, height) = frame.get_dimensions();
        let projection: [[f32; 4]; 4] =
            Matrix4::new_orthographic(0.0, width as f32, height as f32, 0.0, -1.0, 1.0).into();
        let scissor = clip.map(|clip| {
            let [left, right, top, bottom] =
                [clip.left(), clip.right(), clip.top(), clip.bottom()].map(|edge| edge.round() as u32);
            glium::Rect { left, bottom: height.saturating_sub(bottom), width: right - left, height: bottom - top }
        });
        let parameters = DrawParameters { blend: premultiplied(), scissor, ..Default::default() };

        let vertices = mesh.vertices.iter().map(|vertex| OverlayVertex {
            position: vertex.pos.into(),
            uv: vertex.uv.into(),
            colour: vertex.color.to_array(),
        });
        let uniforms = uniform! { projection: projection, image: Sampler(&self.font, smooth_sampler()) };
        let Runs { indices, runs } = Runs::new(mesh);
        self.geometry.fill(&vertices.collect::<Vec<_>>(), &indices)?;
        for (run, textured) in runs {
            let program = if textured { &self.textured } else { &self.plain };
            frame.draw(
                self.geometry.vertices.per_vertex(),
                self.geometry.triangles(run),
                program,
                &uniforms,
                &parameters,
            )?;
        }
        Ok(())
    }

    pub fn change_font(&mut self, change: ImageDelta) -> anyhow::Result<()> {
        let ImageData::Color(image) = change.image;
        let [width, height] = image.size.map(|side| side as u32);
        if change.pos.is_none() {
            self.font = colour_texture(&self.display, (width, height))?;
        }
        let [left, bottom] = change.pos.unwrap_or_default().map(|texel| texel as u32);
        let bytes = image.as_raw().to_vec();
        self.font.write(glium::Rect { left, bottom, width, height }, RawImage2d::from_raw_rgba(bytes, (width, height)));
        Ok(())
    }
}
