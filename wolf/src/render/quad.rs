//! The four corners of a sprite or a fill, in window pixels.

use shared::ui::epaint::Vertex;
use shared::ui::{Pos2, Rect, Vec2};

/// Top left, top right, bottom left and bottom right, before it is turned or mirrored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad(pub [Vertex; 4]);

impl Quad {
    pub const TRIANGLES: [u32; 6] = [0, 1, 2, 2, 1, 3];

    pub fn area(&self) -> Rect {
        Rect::from_points(&self.0.map(|corner| corner.pos))
    }

    /// Whether its sides are level and plumb, mirrored or not.
    pub fn is_upright(&self) -> bool {
        let corners = self.0.map(|corner| corner.pos);
        corners == corners_of(Rect::from_min_max(corners[0], corners[3]))
    }

    /// Cuts a piece of sloping ground into the upright rectangle inside it, and the wedges above and below that.
    pub fn upright_part(&self) -> Option<[Self; 3]> {
        let [top_left, top_right, bottom_left, bottom_right] = self.0;
        let (top, bottom) = (top_left.pos.y.max(top_right.pos.y), bottom_left.pos.y.min(bottom_right.pos.y));
        let is_plumb = top_left.pos.x == bottom_left.pos.x && top_right.pos.x == bottom_right.pos.x;
        if !is_plumb || top >= bottom || self.is_upright() {
            return None;
        }
        let [[a, b], [c, d]] = [top, bottom].map(|y| {
            [(top_left, bottom_left), (top_right, bottom_right)].map(|(upper, lower)| {
                let share = (y - upper.pos.y) / (lower.pos.y - upper.pos.y);
                Vertex { pos: Pos2::new(upper.pos.x, y), ..between(upper, lower, share) }
            })
        });
        Some([Self([a, b, c, d]), Self([top_left, top_right, a, b]), Self([c, d, bottom_left, bottom_right])])
    }

    /// Mesa knows a rectangle only if its texels make a parallelogram to the last bit.
    pub fn snapped(mut self) -> Self {
        const STEPS: f32 = (1 << 20) as f32;
        if self.is_upright() {
            let [first, across, down, _] = self.0.map(|corner| (corner.uv * STEPS).round() / STEPS);
            let texels = [first, across, down, down + (across - first)];
            self.0.iter_mut().zip(texels).for_each(|(corner, uv)| corner.uv = uv);
        }
        self
    }

    /// None if it is out of sight. An upright one is cut to the window, since a driver would clip it to triangles.
    pub fn within(self, window: Rect) -> Option<Self> {
        let corners = self.0.map(|corner| corner.pos);
        let area = Rect::from_min_max(corners[0], corners[3]);
        if !self.area().intersect(window).is_positive() {
            return None;
        }
        if !area.is_positive() || !self.is_upright() || window.contains_rect(area) {
            return Some(self);
        }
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

fn between(from: Vertex, to: Vertex, share: f32) -> Vertex {
    Vertex { uv: from.uv + (to.uv - from.uv) * share, color: from.color.lerp_to_gamma(to.color, share), ..from }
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
    fn a_slope_is_an_upright_rectangle_between_two_wedges_with_its_picture_in_place() {
        let mut slope = quad(rect(0.0, 0.0, 10.0, 40.0), rect(0.0, 0.0, 1.0, 1.0), [9; 2]);
        assert_eq!(slope.upright_part(), None);
        [1, 3].into_iter().for_each(|corner| slope.0[corner].pos.y += 10.0);
        let [middle, above, below] = slope.upright_part().unwrap();
        assert!(middle.is_upright() && middle.area() == rect(0.0, 10.0, 10.0, 40.0));
        assert_eq!(middle.snapped().0.map(|corner| corner.uv.y), [0.25, 0.0, 1.0, 0.75]);
        assert_eq!([above.area(), below.area()], [rect(0.0, 0.0, 10.0, 10.0), rect(0.0, 40.0, 10.0, 50.0)]);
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
