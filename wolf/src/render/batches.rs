//! Sorts a frame's meshes into a few draw calls.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use shared::ui::epaint::{Mesh, TextureId, Vertex, WHITE_UV};

/// The sprite atlas.
pub const ART: TextureId = TextureId::User(0);
/// No texture at all, which a software driver fills several times as fast.
pub const PLAIN: TextureId = TextureId::User(1);
/// The atlas, on a waving cloth whose pole is at its left. Text painted straight after it waves too.
pub const CLOTH_FROM_LEFT: TextureId = TextureId::User(2);
pub const CLOTH_FROM_RIGHT: TextureId = TextureId::User(3);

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
}

impl Batches {
    /// `seconds` is the time by which flags wave.
    pub fn new(meshes: &[Mesh], seconds: f32) -> Self {
        let mut batches = Self::default();
        for mesh in meshes {
            let mut paint = match (mesh.texture_id, batches.draws.last()) {
                (ART, _) => Paint::Art,
                (PLAIN, _) => Paint::Plain,
                (CLOTH_FROM_LEFT | CLOTH_FROM_RIGHT, _) => Paint::WavingArt(batches.add_cloth(mesh, seconds)),
                (_, Some(&(Paint::WavingArt(cloth), _))) => Paint::WavingFont(cloth),
                _ => Paint::Font,
            };
            let (shapes_and_text, first) = (paint == Paint::Font, batches.vertices.len() as u32);
            batches.vertices.extend(&mesh.vertices);
            for triangle in mesh.indices.as_chunks::<3>().0 {
                if shapes_and_text {
                    // epaint paints its shapes with a white texel of the font, which needs no looking up.
                    let is_shape = mesh.vertices[triangle[0] as usize].uv == WHITE_UV;
                    paint = if is_shape { Paint::Plain } else { Paint::Font };
                } else if mesh.texture_id == PLAIN {
                    let is_opaque = triangle.iter().all(|&index| mesh.vertices[index as usize].color.is_opaque());
                    paint = if is_opaque { Paint::Solid } else { Paint::Plain };
                }
                batches.add_triangle(paint, triangle.map(|index| first + index));
            }
        }
        batches
    }

    fn add_triangle(&mut self, paint: Paint, triangle: [u32; 3]) {
        let start = self.indices.len() as u32;
        self.indices.extend(triangle);
        match self.draws.last_mut() {
            Some((last, indices)) if *last == paint => indices.end += 3,
            _ => self.draws.push((paint, start..start + 3)),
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
