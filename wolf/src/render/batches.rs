//! Sorts a frame's meshes into a few draw calls.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use shared::ui::epaint::{Mesh, TextureId, Vertex};
use shared::ui::{Pos2, Rect, Runs, Vec2};

use super::quad::Quad;

/// The sprite atlas.
pub const ART: TextureId = TextureId::User(0);
/// No texture at all, which a software driver fills several times as fast.
pub const PLAIN: TextureId = TextureId::User(1);
/// The atlas, on a waving cloth whose pole is at its left. Text painted straight after it waves too.
pub const CLOTH_FROM_LEFT: TextureId = TextureId::User(2);
pub const CLOTH_FROM_RIGHT: TextureId = TextureId::User(3);
/// Marks the end of the sky and the hills. They are nearly all upright rectangles, which Mesa fills several times as
/// fast in a pass with nothing else in it.
pub const END_OF_BACKDROP: TextureId = TextureId::User(4);

/// Of the cloth's height.
const WAVE_AMPLITUDE: f32 = 0.06;
const WAVE_FREQUENCY: f32 = 1.15;
const WAVE_SPEED: f32 = 0.9;

/// The parameters of `flag.wgsl`.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Cloth {
    pub area: [f32; 4],
    pub amplitude: f32,
    pub frequency: f32,
    pub speed: f32,
    pub pole_side: f32,
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// Plain and opaque, so that what is under it need not be read.
    Solid,
    Plain,
    Art,
    /// So small that it needs the mipmaps.
    ShrunkenArt,
    Font,
    /// With the number of its cloth.
    WavingArt(u32),
    WavingFont(u32),
}

#[derive(Debug, Default)]
pub struct Batches {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    pub cloths: Vec<Cloth>,
    pub draws: Vec<(Paint, Range<u32>)>,
    /// How many of the draws go in the first pass.
    pub backdrop_draws: usize,
}

impl Batches {
    /// `grain` is that of the atlas's sheet, and `seconds` the time by which flags wave.
    pub fn new(meshes: &[Mesh], window: Vec2, grain: Vec2, seconds: f32) -> Self {
        let (mut batches, window) = (Self::default(), Rect::from_min_size(Pos2::ZERO, window));
        for mesh in meshes {
            match (mesh.texture_id, batches.draws.last()) {
                (ART, _) => batches.add_quads(mesh, window, |quad| {
                    if quad.texels_per_pixel(grain) > 1.0 { Paint::ShrunkenArt } else { Paint::Art }
                }),
                (PLAIN, _) => {
                    batches.add_quads(mesh, window, |quad| if quad.is_opaque() { Paint::Solid } else { Paint::Plain })
                }
                (END_OF_BACKDROP, _) => batches.backdrop_draws = batches.draws.len(),
                (CLOTH_FROM_LEFT | CLOTH_FROM_RIGHT, _) => {
                    let cloth = batches.add_cloth(mesh, seconds);
                    batches.add_mesh(mesh, |_| Paint::WavingArt(cloth));
                }
                (_, Some(&(Paint::WavingArt(cloth), _))) => batches.add_mesh(mesh, |_| Paint::WavingFont(cloth)),
                _ => batches.add_mesh(mesh, |textured| if textured { Paint::Font } else { Paint::Plain }),
            }
        }
        batches
    }

    fn add_quads(&mut self, mesh: &Mesh, window: Rect, paint: impl Fn(&Quad) -> Paint) {
        for quad in mesh.vertices.as_chunks().0.iter().filter_map(|&corners| Quad(corners).within(window)) {
            self.add_indices(paint(&quad), &Quad::TRIANGLES);
            self.vertices.extend(quad.0);
        }
    }

    /// `paint` is told whether a run of triangles reads its texture.
    fn add_mesh(&mut self, mesh: &Mesh, paint: impl Fn(bool) -> Paint) {
        let Runs { indices, runs } = Runs::new(mesh);
        for (run, textured) in runs {
            self.add_indices(paint(textured), &indices[run]);
        }
        self.vertices.extend(&mesh.vertices);
    }

    /// They count from the next vertex to be added.
    fn add_indices(&mut self, paint: Paint, indices: &[u32]) {
        let (start, first) = (self.indices.len() as u32, self.vertices.len() as u32);
        self.indices.extend(indices.iter().map(|index| first + index));
        let end = self.indices.len() as u32;
        match self.draws[self.backdrop_draws..].last_mut() {
            Some((last, indices)) if *last == paint => indices.end = end,
            _ => self.draws.push((paint, start..end)),
        }
    }

    fn add_cloth(&mut self, mesh: &Mesh, seconds: f32) -> u32 {
        let area = mesh.calc_bounds();
        self.cloths.push(Cloth {
            area: [area.min.x, area.min.y, area.width(), area.height()],
            amplitude: area.height() * WAVE_AMPLITUDE,
            frequency: WAVE_FREQUENCY,
            speed: WAVE_SPEED,
            pole_side: f32::from(mesh.texture_id == CLOTH_FROM_RIGHT),
            seconds,
        });
        self.cloths.len() as u32 - 1
    }
}
