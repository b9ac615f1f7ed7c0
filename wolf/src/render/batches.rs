//! Sorts a frame's meshes into a few draw calls.

use bytemuck::{Pod, Zeroable};
use shared::ui::epaint::{Mesh, TextureId, Vertex};
use shared::ui::{Color32, Pos2, Rect, Runs, Vec2};
use shared::window::scaled;

use super::passes::{Layers, Pass};
use super::quad::Quad;

/// A sprite, which [`with_sprite`] names. Its texels go from 0 to 1.
pub const ART: TextureId = TextureId::User(0);
/// No texture at all, which a software driver fills several times as fast.
pub const PLAIN: TextureId = TextureId::User(1);
/// A sprite, on a waving cloth whose pole is at its left. Text painted straight after it waves too.
pub const CLOTH_FROM_LEFT: TextureId = TextureId::User(2);
pub const CLOTH_FROM_RIGHT: TextureId = TextureId::User(3);
/// Marks the end of what may be drawn at a lower resolution.
pub const END_OF_WORLD: TextureId = TextureId::User(4);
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
    /// From one level of the sheet.
    Art(u8),
    /// From whichever levels the sampler chooses, which needs fewer draws.
    MixedArt,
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
    /// The size of the art's sheet, and whether its mipmaps are mixed.
    pub sheet: (Vec2, bool),
    /// See [`Layers`].
    pub parts_rectangles: bool,
    /// The time by which flags wave.
    pub seconds: f32,
}

#[derive(Debug)]
pub struct Batches {
    /// In the window's pixels, whichever pass they are in.
    pub vertices: Vec<Vertex>,
    pub cloths: Vec<Cloth>,
    /// Those of a world that is drawn small.
    world_passes: Vec<Pass>,
    layers: Layers,
    window: Rect,
}

impl Batches {
    /// `place` gives a sprite's part of the art's sheet.
    pub fn new(meshes: &[Mesh], framing: Framing, place: impl Fn(usize) -> Option<Rect>) -> Self {
        let window = Rect::from_min_size(Pos2::ZERO, framing.window.map(|side| side as f32).into());
        let is_scaled = framing.world_scale < 1.0 && meshes.iter().any(|mesh| mesh.texture_id == END_OF_WORLD);
        let mut world = is_scaled.then(|| scaled(framing.window, framing.world_scale));
        let layers = |world| Layers::new(window.size(), world, framing.parts_rectangles);
        let mut batches =
            Self { vertices: Vec::new(), cloths: Vec::new(), world_passes: Vec::new(), layers: layers(world), window };
        let mut last_cloth = None;
        for mesh in meshes {
            let (kind, sprite) = kind_and_sprite(mesh);
            let Some(texels) = sprite.map_or(Some(WHOLE), &place) else { continue };
            match (kind, last_cloth.take()) {
                (ART, _) if !framing.parts_rectangles => batches.add_quads(mesh, texels, |_| Paint::MixedArt),
                (ART, _) => {
                    let (sheet, is_mixed) = framing.sheet;
                    let sheet = sheet / world.map_or(1.0, |_| framing.world_scale);
                    batches.add_quads(mesh, texels, |quad| match quad.texels_per_pixel(sheet).log2() {
                        level if is_mixed && level > 0.0 => Paint::MixedArt,
                        level => Paint::Art(level.round() as u8),
                    })
                }
                (PLAIN, _) => {
                    batches.add_quads(mesh, texels, |quad| if quad.is_opaque() { Paint::Solid } else { Paint::Plain })
                }
                (END_OF_WORLD, _) => {
                    if world.take().is_some() {
                        batches.world_passes = std::mem::replace(&mut batches.layers, layers(None)).passes;
                        batches.stretch_world();
                    }
                }
                (CLOTH_FROM_LEFT | CLOTH_FROM_RIGHT, _) => {
                    let cloth = batches.add_cloth(mesh, kind, framing.seconds);
                    batches.add_waving(mesh, texels, Paint::WavingArt(cloth));
                    last_cloth = Some(cloth);
                }
                (_, Some(cloth)) => batches.add_waving(mesh, texels, Paint::WavingFont(cloth)),
                _ => batches.add_shapes_and_text(mesh),
            }
        }
        batches
    }

    /// Each has something to draw, or else a texture to clear.
    pub fn passes(&self) -> impl Iterator<Item = (&Pass, bool)> {
        let passes = [&self.world_passes, &self.layers.passes].map(|passes| passes.iter().enumerate());
        let passes = passes.into_iter().flatten().map(|(index, pass)| (pass, index == 0));
        passes.filter(|(pass, clears)| *clears || !pass.draws.is_empty())
    }

    fn stretch_world(&mut self) {
        let mut mesh = Mesh::with_texture(END_OF_WORLD);
        mesh.add_rect_with_uv(self.window, WHOLE, Color32::WHITE);
        self.add_quads(&mesh, WHOLE, |_| Paint::World);
    }

    fn add_quads(&mut self, mesh: &Mesh, texels: Rect, paint: impl Fn(&Quad) -> Paint) {
        let mut wedges = Vec::new();
        for corners in mesh.vertices.as_chunks().0 {
            let quad = Quad(corners.map(|corner| within(texels, corner)));
            let paint = paint(&quad);
            match quad.upright_part() {
                Some([middle, above, below]) => {
                    self.add_quad(middle, paint);
                    wedges.extend([(above, paint), (below, paint)]);
                }
                None => self.add_quad(quad, paint),
            }
        }
        // Last, or each would lift its neighbour's middle into another pass.
        wedges.into_iter().for_each(|(wedge, paint)| self.add_quad(wedge, paint));
    }

    fn add_quad(&mut self, quad: Quad, paint: Paint) {
        let Some(quad) = quad.within(self.window) else { return };
        let first = self.vertices.len() as u32;
        self.layers.add(paint, quad.area(), quad.is_upright(), Quad::TRIANGLES.map(|index| first + index));
        self.vertices.extend(quad.snapped().0);
    }

    fn add_shapes_and_text(&mut self, mesh: &Mesh) {
        let (Runs { indices, runs }, first) = (Runs::new(mesh), self.vertices.len() as u32);
        for (run, textured) in runs {
            // What is textured is a glyph or a small disc, and either is a rectangle.
            let (paint, count) = if textured { (Paint::Font, Quad::TRIANGLES.len()) } else { (Paint::Plain, 3) };
            for piece in indices[run].chunks(count) {
                let area =
                    piece.iter().fold(Rect::NOTHING, |area, &at| area | Rect::from_pos(mesh.vertices[at as usize].pos));
                self.layers.add(paint, area, textured, piece.iter().map(|index| first + index));
            }
        }
        self.vertices.extend(&mesh.vertices);
    }

    /// On the last cloth.
    fn add_waving(&mut self, mesh: &Mesh, texels: Rect, paint: Paint) {
        // A mod's shader may move it farther than the built-in one does.
        let reach = self.cloths.last().map_or(0.0, |cloth| cloth.area[3]);
        let first = self.vertices.len() as u32;
        self.layers.add(paint, mesh.calc_bounds().expand(reach), false, mesh.indices.iter().map(|index| first + index));
        self.vertices.extend(mesh.vertices.iter().map(|&vertex| within(texels, vertex)));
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
