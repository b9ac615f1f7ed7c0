//! Sorts a frame's meshes into a few draw calls.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use shared::ui::epaint::{Mesh, TextureId, Vertex};
use shared::ui::{Color32, Pos2, Rect, Runs, Vec2};
use shared::window::scaled;

use super::quad::Quad;

/// A sprite, which [`with_sprite`] names. Its texels go from 0 to 1.
pub const ART: TextureId = TextureId::User(0);
/// No texture at all, which a software driver fills several times as fast.
pub const PLAIN: TextureId = TextureId::User(1);
/// A sprite, on a waving cloth whose pole is at its left. Text painted straight after it waves too.
pub const CLOTH_FROM_LEFT: TextureId = TextureId::User(2);
pub const CLOTH_FROM_RIGHT: TextureId = TextureId::User(3);
/// Marks the end of the sky and the hills. They are nearly all upright rectangles, which Mesa fills several times as
/// fast in a pass with nothing else in it.
pub const END_OF_BACKDROP: TextureId = TextureId::User(4);
/// Marks the end of what may be drawn at a lower resolution.
pub const END_OF_WORLD: TextureId = TextureId::User(5);
/// A sprite's number is above the bits that tell those apart.
const KINDS: u64 = 8;
const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0));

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
    /// The world that was drawn small.
    World,
}

pub fn with_sprite(kind: TextureId, sprite: usize) -> TextureId {
    match kind {
        TextureId::User(kind) => TextureId::User(kind + sprite as u64 * KINDS),
        font => font,
    }
}

/// Undoes [`with_sprite`].
fn kind_and_sprite(mesh: &Mesh) -> (TextureId, Option<usize>) {
    let TextureId::User(both) = mesh.texture_id else { return (mesh.texture_id, None) };
    let kind = TextureId::User(both % KINDS);
    (kind, matches!(kind, ART | CLOTH_FROM_LEFT | CLOTH_FROM_RIGHT).then_some((both / KINDS) as usize))
}

pub fn sprites_in(meshes: &[Mesh]) -> Vec<usize> {
    meshes.iter().filter_map(|mesh| kind_and_sprite(mesh).1).collect()
}

#[derive(Clone, Copy, Debug)]
pub struct Framing {
    /// In pixels.
    pub window: [u32; 2],
    pub world_scale: f32,
    /// That of the art's sheet.
    pub grain: Vec2,
    /// The time by which flags wave.
    pub seconds: f32,
}

#[derive(Debug, Default)]
pub struct Pass {
    /// The size of the world that it draws into, unless it draws into the window.
    pub world: Option<[u32; 2]>,
    pub draws: Vec<(Paint, Range<u32>)>,
}

#[derive(Debug, Default)]
pub struct Batches {
    /// In the window's pixels, whichever pass they are in.
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    pub cloths: Vec<Cloth>,
    pub passes: Vec<Pass>,
}

impl Batches {
    /// `place` gives a sprite's part of the art's sheet.
    pub fn new(meshes: &[Mesh], framing: Framing, place: impl Fn(usize) -> Option<Rect>) -> Self {
        let window = Rect::from_min_size(Pos2::ZERO, framing.window.map(|side| side as f32).into());
        let is_scaled = framing.world_scale < 1.0 && meshes.iter().any(|mesh| mesh.texture_id == END_OF_WORLD);
        let mut world = is_scaled.then(|| scaled(framing.window, framing.world_scale));
        let mut batches = Self { passes: vec![Pass { world, draws: Vec::new() }], ..Self::default() };
        for mesh in meshes {
            let (kind, sprite) = kind_and_sprite(mesh);
            let Some(texels) = sprite.map_or(Some(WHOLE), &place) else { continue };
            match (kind, batches.draws().last()) {
                (ART, _) => {
                    let most = if world.is_some() { framing.world_scale } else { 1.0 };
                    batches.add_quads(mesh, texels, window, |quad| {
                        if quad.texels_per_pixel(framing.grain) > most { Paint::ShrunkenArt } else { Paint::Art }
                    })
                }
                (PLAIN, _) => batches
                    .add_quads(mesh, texels, window, |quad| if quad.is_opaque() { Paint::Solid } else { Paint::Plain }),
                (END_OF_BACKDROP, _) => batches.passes.push(Pass { world, draws: Vec::new() }),
                (END_OF_WORLD, _) => world.take().into_iter().for_each(|_| batches.stretch_world(window)),
                (CLOTH_FROM_LEFT | CLOTH_FROM_RIGHT, _) => {
                    let cloth = batches.add_cloth(mesh, kind, framing.seconds);
                    batches.add_mesh(mesh, texels, |_| Paint::WavingArt(cloth));
                }
                (_, Some(&(Paint::WavingArt(cloth), _))) => batches.add_mesh(mesh, texels, |_| Paint::WavingFont(cloth)),
                _ => batches.add_mesh(mesh, texels, |textured| if textured { Paint::Font } else { Paint::Plain }),
            }
        }
        batches
    }

    /// Those of the last pass.
    fn draws(&mut self) -> &mut Vec<(Paint, Range<u32>)> {
        &mut self.passes.last_mut().expect("there is always a pass").draws
    }

    /// In a pass of its own, for the same reason as the backdrop.
    fn stretch_world(&mut self, window: Rect) {
        let mut mesh = Mesh::with_texture(END_OF_WORLD);
        mesh.add_rect_with_uv(window, WHOLE, Color32::WHITE);
        self.passes.push(Pass::default());
        self.add_quads(&mesh, WHOLE, window, |_| Paint::World);
        self.passes.push(Pass::default());
    }

    fn add_quads(&mut self, mesh: &Mesh, texels: Rect, window: Rect, paint: impl Fn(&Quad) -> Paint) {
        let quads = mesh.vertices.as_chunks().0.iter().map(|corners| Quad(corners.map(|corner| within(texels, corner))));
        for quad in quads.filter_map(|quad| quad.within(window)) {
            self.add_indices(paint(&quad), &Quad::TRIANGLES);
            self.vertices.extend(quad.0);
        }
    }

    /// `paint` is told whether a run of triangles reads its texture.
    fn add_mesh(&mut self, mesh: &Mesh, texels: Rect, paint: impl Fn(bool) -> Paint) {
        let Runs { indices, runs } = Runs::new(mesh);
        for (run, textured) in runs {
            self.add_indices(paint(textured), &indices[run]);
        }
        self.vertices.extend(mesh.vertices.iter().map(|&vertex| within(texels, vertex)));
    }

    /// They count from the next vertex to be added.
    fn add_indices(&mut self, paint: Paint, indices: &[u32]) {
        let (start, first) = (self.indices.len() as u32, self.vertices.len() as u32);
        self.indices.extend(indices.iter().map(|index| first + index));
        let end = self.indices.len() as u32;
        match self.draws().last_mut() {
            Some((last, indices)) if *last == paint => indices.end = end,
            _ => self.draws().push((paint, start..end)),
        }
    }

    fn add_cloth(&mut self, mesh: &Mesh, kind: TextureId, seconds: f32) -> u32 {
        let area = mesh.calc_bounds();
        self.cloths.push(Cloth {
            area: [area.min.x, area.min.y, area.width(), area.height()],
            amplitude: area.height() * WAVE_AMPLITUDE,
            frequency: WAVE_FREQUENCY,
            speed: WAVE_SPEED,
            pole_side: f32::from(kind == CLOTH_FROM_RIGHT),
            seconds,
        });
        self.cloths.len() as u32 - 1
    }
}

/// The vertex with its texel moved into a part of the sheet.
fn within(texels: Rect, vertex: Vertex) -> Vertex {
    Vertex { uv: texels.min + vertex.uv.to_vec2() * texels.size(), ..vertex }
}
