//! The four corners of a sprite or a fill, in window pixels.

use shared::ui::epaint::Vertex;
use shared::ui::{Pos2, Rect, Vec2};

/// Top left, top right, bottom left and bottom right, before it is turned or mirrored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad(pub [Vertex; 4]);

impl Quad {
    pub const TRIANGLES: [u32; 6] = [0, 1, 2, 2, 1, 3];

    /// None if it is out of sight. An upright one is cut to the window, since a driver would clip it to triangles.
    pub fn within(self, window: Rect) -> Option<Self> {
        let corners = self.0.map(|corner| corner.pos);
        let area = Rect::from_min_max(corners[0], corners[3]);
        if !Rect::from_points(&corners).intersect(window).is_positive() {
            return None;
        }
        if !area.is_positive() || corners != corners_of(area) || window.contains_rect(area) {
            return Some(self);
        }
        let between = |from: Vertex, to: Vertex, share: f32| Vertex {
            uv: from.uv + (to.uv - from.uv) * share,
            color: from.color.lerp_to_gamma(to.color, share),
            ..from
        };
        let [top_left, top_right, bottom_left, bottom_right] = self.0;
        Some(Self(corners_of(area.intersect(window)).map(|pos| {
            let share = (pos - area.min) / area.size();
            let (top, bottom) = (between(top_left, top_right, share.x), between(bottom_left, bottom_right, share.x));
            Vertex { pos, ..between(top, bottom, share.y) }
        })))
    }

    /// How many texels of a texture of this size pass under a pixel, along the side where that is most.
    pub fn texels_per_pixel(&self, texture: Vec2) -> f32 {
        let along = |to: Vertex| ((to.uv - self.0[0].uv) * texture).length() / to.pos.distance(self.0[0].pos);
        along(self.0[1]).max(along(self.0[2]))
    }

    pub fn is_opaque(&self) -> bool {
        self.0.iter().all(|corner| corner.color.is_opaque())
    }
}

fn corners_of(area: Rect) -> [Pos2; 4] {
    [area.left_top(), area.right_top(), area.left_bottom(), area.right_bottom()]
}

#[cfg(test)]
mod tests {
    use shared::ui::{Color32, pos2, vec2};

    use super::*;

    const WINDOW: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(100.0, 50.0));

    fn quad(area: Rect, texels: Rect, [top, bottom]: [u8; 2]) -> Quad {
        let color = [top, top, bottom, bottom].map(Color32::from_gray);
        Quad(std::array::from_fn(|at| Vertex {
            pos: corners_of(area)[at],
            uv: corners_of(texels)[at],
            color: color[at],
        }))
    }

    fn rect(left: f32, top: f32, right: f32, bottom: f32) -> Rect {
        Rect::from_min_max(pos2(left, top), pos2(right, bottom))
    }

    #[test]
    fn cutting_a_quad_to_the_window_leaves_its_picture_in_place() {
        let whole = quad(rect(-20.0, 25.0, 60.0, 75.0), rect(0.0, 0.0, 1.0, 0.5), [0, 200]);
        let cut = quad(rect(0.0, 25.0, 60.0, 50.0), rect(0.25, 0.0, 1.0, 0.25), [0, 100]);
        assert_eq!(whole.within(WINDOW), Some(cut));
        assert_eq!(whole.texels_per_pixel(vec2(160.0, 100.0)), 2.0);
        assert_eq!(cut.texels_per_pixel(vec2(160.0, 400.0)), 4.0);
    }

    #[test]
    fn a_turned_or_mirrored_quad_is_kept_whole_and_one_out_of_sight_is_dropped() {
        let texels = rect(0.0, 0.0, 1.0, 1.0);
        let (mirrored, mut sloping) = (quad(rect(20.0, 0.0, -20.0, 9.0), texels, [9; 2]), quad(WINDOW, texels, [9; 2]));
        sloping.0[1].pos.y = -5.0;
        assert_eq!([mirrored, sloping].map(|quad| quad.within(WINDOW)), [Some(mirrored), Some(sloping)]);
        assert_eq!(quad(rect(100.0, 0.0, 120.0, 9.0), texels, [9; 2]).within(WINDOW), None);
    }
}
