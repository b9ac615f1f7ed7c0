//! Where the minimap is and what it takes in. The player is at its centre, and the camera's heading points up.

use nalgebra::{Matrix4, Point3};
use shared::options::Quality;
use shared::ui::Rect;
use tanks_rules::{Arena, BreakableKind, Vec2, Vec3, facing, lift};

use crate::landscape::{breakable_mesh, breakable_paint, breakable_place};
use crate::models::{Detail, Paint};
use crate::render::frame::{DrawList, Instance, blended};
use crate::scene::view::View;

/// Above everything in an arena.
const CEILING: f32 = 120.0;

#[derive(Clone, Copy, Debug)]
pub struct Minimap {
    /// Its square viewport, from the top left.
    pub pixels: Rect,
    pub centre: Vec2,
    pub heading: f32,
    pub arena_half_size: f32,
}

impl Minimap {
    /// Metres from its centre to its rim.
    pub const RANGE: f32 = 72.0;
    /// Where the frame's bright line starts and ends, and where the frame ends, with the rim at 1.
    pub const FRAME: [f32; 3] = [0.969, 0.986, 1.068];
    /// Half the side of its viewport, likewise.
    pub const FRAMED: f32 = 1.08;
    /// Along each side of the survey. All of it at once would take several times the memory of any frame.
    pub const SURVEY_TILES: u32 = 4;

    /// Orthographic, from the map's (x, z) to the viewport.
    pub fn projection(&self) -> Matrix4<f32> {
        let [eye, target] = [0.0, 1.0].map(|depth| self.centre.push(depth).into());
        let looking_down = Matrix4::look_at_rh(&eye, &target, &facing(self.heading).push(0.0));
        let half = Self::RANGE * Self::FRAMED;
        Matrix4::new_orthographic(-half, half, -half, half, -1.0, 1.0) * looking_down
    }

    /// Where a place is on it: 1 long at the rim, with y up.
    pub fn locate(&self, place: Vec2) -> Vec2 {
        self.projection().transform_point(&Point3::new(place.x, place.y, 0.0)).coords.xy() * Self::FRAMED
    }

    /// The texture coordinates of a place in the [survey](Self::survey).
    pub fn on_survey(&self, place: Vec2) -> [f32; 2] {
        let share = place / (2.0 * (self.arena_half_size + Self::RANGE));
        [0.5 + share.x, 0.5 - share.y]
    }

    /// A tile of the arena from above, with its trees, and dimmed beyond its edge. They count from the bottom left.
    pub fn survey(arena: &Arena, [column, row]: [u32; 2]) -> DrawList {
        let (inner, look) = (arena.half_size, &arena.look);
        let outer = inner + Self::RANGE;
        let half_tile = outer / Self::SURVEY_TILES as f32;
        let [x, up] = [column, row].map(|tile| (2 * tile + 1) as f32 * half_tile - outer);
        let view = View::orthographic(Vec3::new(x, 0.0, -up), -Vec3::y(), half_tile, CEILING + 1.0, Quality::Low);
        let mut list = DrawList::new(view, 0.0);
        let trees = arena.breakables.iter().filter(|breakable| breakable.kind == BreakableKind::Tree);
        for tree in trees.filter(|tree| view.sees(tree.block.centre, tree.block.half.norm())) {
            let instance = Instance::new(&breakable_place(tree), breakable_paint(look, tree));
            list.add(breakable_mesh(look, tree, Detail::Far), instance);
        }
        let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)];
        let square = |half: f32| corners.map(|(x, z)| lift(Vec2::new(x, z) * half, CEILING));
        let dim = blended(Paint::hex(0x141c26), 0.62);
        list.strip((&square(inner), dim), (&square(outer), dim));
        list
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_player_is_at_the_centre_and_scale_is_the_same_everywhere() {
        let (centre, heading) = (Vec2::new(31.0, -12.0), 0.8);
        let minimap = Minimap { pixels: Rect::ZERO, centre, heading, arena_half_size: 100.0 };
        let (ahead, left) = (facing(heading), facing(heading + std::f32::consts::FRAC_PI_2));
        let near = |place: Vec2, expected: [f32; 2]| (minimap.locate(place) - Vec2::from(expected)).norm() < 1e-4;
        assert!(near(centre, [0.0, 0.0]));
        assert!(near(centre + ahead * Minimap::RANGE, [0.0, 1.0]));
        assert!(near(centre + (left - ahead) * Minimap::RANGE / 2.0, [-0.5, -0.5]));
    }
}
