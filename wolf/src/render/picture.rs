//! Paints the game's sprites on the same canvas as its menus and text, in points.

use glam::{Affine2, Vec2, vec2};
use shared::ui::epaint::{Mesh, TextureId, Vertex};
use shared::ui::{Canvas, Color32, Pos2, Rect, TSTransform, TextStyle, pos2};

use super::art::{Art, Sprite};
use super::batches::{ART, CLOTH_FROM_LEFT, CLOTH_FROM_RIGHT, END_OF_WORLD, PLAIN, with_sprite};
use super::quad::Quad;
use crate::motion::{Joint, at};

/// Columns of the flag's cloth: enough for its waves to look round.
const CLOTH_COLUMNS: usize = 24;

/// A place in a menu, as the sprites' kind of vector.
pub fn point(place: Pos2) -> Vec2 {
    vec2(place.x, place.y)
}

/// An upright rectangle's corners, in the order that [`Picture::patch`] takes.
pub fn corners([left, right]: [f32; 2], [top, bottom]: [f32; 2]) -> [Vec2; 4] {
    [vec2(left, top), vec2(right, top), vec2(left, bottom), vec2(right, bottom)]
}

/// A sprite that the art lacks is left out, so that a mod needs only the drawings that it cares about.
pub struct Picture<'a> {
    pub canvas: &'a mut Canvas,
    pub art: &'a Art,
}

impl Picture<'_> {
    /// Draws a sprite with its pivot at `joint`.
    pub fn sprite(&mut self, name: &str, joint: Affine2) {
        self.tinted(name, joint, Color32::WHITE);
    }

    pub fn faded(&mut self, name: &str, joint: Affine2, opacity: f32) {
        self.tinted(name, joint, Color32::WHITE.gamma_multiply(opacity));
    }

    pub fn tinted(&mut self, name: &str, joint: Affine2, tint: Color32) {
        if let Some(sprite) = self.art.sprite(name).filter(|_| tint != Color32::TRANSPARENT) {
            self.placed(ART, sprite, joint, corners([0.0, 1.0], [0.0, 1.0]), tint);
        }
    }

    /// Draws only the part of a sprite that lies between these heights from its pivot.
    pub fn slice(&mut self, name: &str, joint: Affine2, down: [f32; 2]) {
        let Some(sprite) = self.art.sprite(name) else { return };
        let down = down.map(|y| ((y - sprite.corner.y) / sprite.size.y).clamp(0.0, 1.0));
        self.placed(ART, sprite, joint, corners([0.0, 1.0], down), Color32::WHITE);
    }

    /// Draws a sprite as large as fits in the middle of a rectangle, wherever its pivot is.
    pub fn icon(&mut self, name: &str, within: Rect, tint: Color32) {
        if let Some(sprite) = self.art.sprite(name) {
            let scale = (vec2(within.width(), within.height()) / sprite.size).min_element();
            let middle = sprite.place(Vec2::splat(0.5));
            self.tinted(name, at(point(within.center()), scale).shift(-middle.x, -middle.y), tint);
        }
    }

    /// Draws part of a sprite. Corners go top left, top right, bottom left, bottom right, and `shares` are their
    /// places in the sprite, from 0 to 1.
    pub fn patch(&mut self, sprite: &Sprite, corners: [Vec2; 4], shares: [Vec2; 4], tints: [Color32; 4]) {
        self.quad(with_sprite(ART, sprite.number), corners, shares, tints);
    }

    /// Fills four corners, in the order of [`Picture::patch`], with no smoothing of the edges.
    pub fn fill(&mut self, corners: [Vec2; 4], colours: [Color32; 4]) {
        self.quad(PLAIN, corners, [Vec2::ZERO; 4], colours);
    }

    /// What is painted after this keeps the window's resolution, however slow the machine.
    pub fn end_world(&mut self) {
        self.quad(END_OF_WORLD, [Vec2::ZERO; 4], [Vec2::ZERO; 4], [Color32::TRANSPARENT; 4]);
    }

    /// Lays a colour over the whole screen.
    pub fn tint_screen(&mut self, colour: Color32) {
        if colour != Color32::TRANSPARENT {
            let size = point(self.canvas.screen().max);
            self.fill([Vec2::ZERO, size * Vec2::X, size * Vec2::Y, size], [colour; 4]);
        }
    }

    /// Writes in a box about `centre`. The text glides and scales with no new glyphs being made.
    pub fn label(&mut self, centre: Vec2, scale: f32, room: Vec2, text: &str, style: TextStyle) {
        let outer = self.canvas.transform;
        self.canvas.transform = outer * TSTransform::new(centre.to_array().into(), scale);
        self.canvas.text(Rect::from_center_size(Pos2::ZERO, room.to_array().into()), text, style);
        self.canvas.transform = outer;
    }

    /// Draws a flag's cloth from its top corner at the pole; a mirrored `joint` flies it to the left.
    /// The text that is written next waves with it.
    pub fn cloth(&mut self, name: &str, joint: Affine2) {
        let Some(sprite) = self.art.sprite(name) else { return };
        let texture = if joint.matrix2.x_axis.x < 0.0 { CLOTH_FROM_RIGHT } else { CLOTH_FROM_LEFT };
        for column in 0..CLOTH_COLUMNS {
            let across = [column, column + 1].map(|edge| edge as f32 / CLOTH_COLUMNS as f32);
            self.placed(texture, sprite, joint, corners(across, [0.0, 1.0]), Color32::WHITE);
        }
    }

    fn placed(&mut self, texture: TextureId, sprite: &Sprite, joint: Affine2, shares: [Vec2; 4], tint: Color32) {
        let corners = shares.map(|share| joint.transform_point2(sprite.place(share)));
        self.quad(with_sprite(texture, sprite.number), corners, shares, [tint; 4]);
    }

    fn quad(&mut self, texture_id: TextureId, corners: [Vec2; 4], texels: [Vec2; 4], colours: [Color32; 4]) {
        let place = |vector: Vec2| pos2(vector.x, vector.y);
        let vertex = |at: usize| Vertex { pos: place(corners[at]), uv: place(texels[at]), color: colours[at] };
        self.canvas.add(Mesh { indices: Quad::TRIANGLES.into(), vertices: (0..4).map(vertex).collect(), texture_id });
    }
}
