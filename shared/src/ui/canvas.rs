//! Collects a frame's shapes and text, and turns them into triangles.

use std::collections::BTreeSet;

use epaint::emath::TSTransform;
use epaint::{
    AlphaFromCoverage, Color32, Fonts, ImageDelta, Mesh, Pos2, Rect, Shape, TessellationOptions, Tessellator,
    TextureId, Vec2, vec2,
};

use super::text;

/// The points that every canvas shows.
pub const SMALLEST: Vec2 = vec2(1280.0, 720.0);
const FONT_TEXTURE_SIDE: usize = 2048;
/// With more pixels in a point, as at 4K, a texture of that side fills up every screen or two, and is doubled.
const DENSE: f32 = 2.0;

/// One frame's triangles, to draw in order with premultiplied alpha in gamma space.
#[derive(Default)]
pub struct Drawing {
    /// In physical pixels from the top left. `TextureId::Managed(0)` is the font texture, and `TextureId::User`
    /// whatever the game gave to [`Canvas::image`].
    pub meshes: Vec<Mesh>,
    /// For each mesh, the only pixels that it may touch, if it was painted [`Canvas::within`] an area.
    pub clips: Vec<Option<Rect>>,
    /// What to put in the font texture first: all of it anew if `pos` is none, or else a patch.
    pub font_change: Option<ImageDelta>,
}

struct Painted {
    shape: Shape,
    transform: TSTransform,
    opacity: f32,
    area: Option<Rect>,
}

/// Where shapes and text are painted, in points.
pub struct Canvas {
    /// Moves and scales what is painted from now on. Each frame starts with none.
    pub transform: TSTransform,
    /// Fades what is painted from now on. Each frame starts at 1.
    pub opacity: f32,
    pub(super) fonts: Fonts,
    pub(super) squeezed: BTreeSet<String>,
    pub(super) illegible: BTreeSet<String>,
    pixels_per_point: f32,
    size: Vec2,
    area: Option<Rect>,
    painted: Vec<Painted>,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            transform: TSTransform::IDENTITY,
            opacity: 1.0,
            fonts: Fonts::new(FONT_TEXTURE_SIDE, AlphaFromCoverage::Linear, text::font_definitions()),
            squeezed: BTreeSet::new(),
            illegible: BTreeSet::new(),
            pixels_per_point: 1.0,
            size: SMALLEST,
            area: None,
            painted: Vec::new(),
        }
    }
}

impl Canvas {
    /// Starts a frame in a viewport of this many physical pixels.
    pub fn begin(&mut self, [width, height]: [u32; 2]) {
        // A minimised window has no size, and keeps its last layout.
        if width > 0 && height > 0 {
            let pixels = vec2(width as f32, height as f32);
            self.pixels_per_point = (pixels / SMALLEST).min_elem().max(0.25);
            self.size = (pixels / self.pixels_per_point).max(SMALLEST);
        }
        let side = if self.pixels_per_point > DENSE { 2 * FONT_TEXTURE_SIDE } else { FONT_TEXTURE_SIDE };
        self.fonts.begin_pass(side, AlphaFromCoverage::Linear);
        (self.transform, self.opacity, self.area) = (TSTransform::IDENTITY, 1.0, None);
    }

    /// The whole screen, or the area that painting is [`Canvas::within`].
    pub fn screen(&self) -> Rect {
        self.area.unwrap_or(Rect::from_min_size(Pos2::ZERO, self.size))
    }

    /// Makes an area the screen, and cuts off what is painted outside it, until it is called with none.
    pub fn within(&mut self, area: Option<Rect>) {
        self.area = area;
    }

    /// Physical pixels in a point.
    pub fn pixels_per_point(&self) -> f32 {
        self.pixels_per_point
    }

    /// A physical pixel, in points.
    pub fn to_points(&self, pixel: Pos2) -> Pos2 {
        pixel / self.pixels_per_point
    }

    /// Paints any of epaint's shapes, with smooth edges.
    pub fn add(&mut self, shape: impl Into<Shape>) {
        match shape.into() {
            Shape::Vec(shapes) => shapes.into_iter().for_each(|shape| self.add(shape)),
            _ if self.opacity <= 0.0 => {}
            shape => {
                self.painted.push(Painted { shape, transform: self.transform, opacity: self.opacity, area: self.area })
            }
        }
    }

    /// Paints a rectangle with round corners.
    pub fn fill(&mut self, rect: Rect, radius: f32, colour: Color32) {
        self.add(Shape::rect_filled(rect, radius, colour));
    }

    /// Paints a rectangle that shades between its corners' colours: top left, top right, bottom left, bottom right.
    pub fn gradient(&mut self, rect: Rect, colours: [Color32; 4]) {
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(rect, Color32::WHITE);
        mesh.vertices.iter_mut().zip(colours).for_each(|(vertex, colour)| vertex.color = colour);
        self.add(mesh);
    }

    /// Paints part of one of the game's own textures.
    pub fn image(&mut self, texture: u64, rect: Rect, uv: Rect, tint: Color32) {
        self.add(Shape::image(TextureId::User(texture), rect, uv, tint));
    }

    /// Paints with everything scaled about a point. Unlike a changing text size, this rasterises no glyphs.
    pub fn scaled<R>(&mut self, centre: Pos2, scale: f32, paint: impl FnOnce(&mut Self) -> R) -> R {
        let outer = self.transform;
        self.transform = outer * TSTransform::new(centre.to_vec2() * (1.0 - scale), scale);
        let result = paint(self);
        self.transform = outer;
        result
    }

    /// Ends the frame, and gives what to draw.
    pub fn finish(&mut self) -> Drawing {
        let options = TessellationOptions { coarse_tessellation_culling: false, ..Default::default() };
        let (texture_size, discs) = (self.fonts.font_image_size(), self.fonts.texture_atlas().prepared_discs());
        let mut tessellator = Tessellator::new(self.pixels_per_point, options, texture_size, discs);
        let mut meshes: Vec<(Mesh, Option<Rect>)> = Vec::new();
        for Painted { shape, transform, opacity, area } in self.painted.drain(..) {
            let clip = area.map(|area| area * self.pixels_per_point);
            if meshes.last().is_none_or(|(mesh, last)| mesh.texture_id != shape.texture_id() || *last != clip) {
                meshes.push((Mesh::with_texture(shape.texture_id()), clip));
            }
            let (mesh, _) = meshes.last_mut().expect("one was just pushed");
            let first = mesh.vertices.len();
            tessellator.tessellate_shape(shape, mesh);
            for vertex in &mut mesh.vertices[first..] {
                vertex.pos = (transform * vertex.pos) * self.pixels_per_point;
                if opacity < 1.0 {
                    vertex.color = vertex.color.gamma_multiply(opacity);
                }
            }
        }
        let (meshes, clips) = meshes.into_iter().filter(|(mesh, _)| !mesh.indices.is_empty()).unzip();
        Drawing { meshes, clips, font_change: self.fonts.font_image_delta() }
    }
}
