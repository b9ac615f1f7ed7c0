//! The six tank shapes. Each part is in its own space: the hull's origin is on the ground, the turret's at its ring
//! and the gun's at its pivot. All face +z.

mod enemies;
mod fittings;
mod player;
mod tracks;

use tanks_rules::Shape;

use super::{Detail, Mesh};
use tracks::Tracks;

/// Plates are split down to this size, in metres, so that they crumple rather than tilt.
const DENT_SIZE: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Turret,
    Hull,
    Gun,
    LeftTrack,
    RightTrack,
}

struct Design {
    hull: Mesh,
    turret: Mesh,
    gun: Mesh,
    tracks: Tracks,
}

/// How far each track's middle is from the hull's, and half its length on the ground.
pub fn footprint(shape: Shape) -> (f32, f32) {
    let tracks = tracks::of(shape);
    (tracks.outer - tracks.width / 2.0, tracks.half_length)
}

pub fn mesh(shape: Shape, gun_length: f32, part: Part, detail: Detail) -> Mesh {
    let draft = match shape {
        Shape::Player => player::player,
        Shape::Scout | Shape::ArmouredCar | Shape::MineLayer => enemies::scout,
        Shape::Line | Shape::Rammer | Shape::RepairTank => enemies::line,
        Shape::Heavy | Shape::ShieldBearer | Shape::Bunker | Shape::Commander => enemies::heavy,
        Shape::Sniper => enemies::sniper,
        Shape::Artillery | Shape::RocketTruck => enemies::artillery,
    };
    let mut design =
        Design { hull: Mesh::default(), turret: Mesh::default(), gun: Mesh::default(), tracks: tracks::of(shape) };
    draft(&mut design, gun_length, detail);
    design.hull.darken_below([0.3, 1.15], 0.35);
    design.turret.darken_below([0.0, 0.3], 0.25);
    let crumple = |mesh: Mesh| if detail == Detail::Near { mesh.subdivided(DENT_SIZE) } else { mesh };
    match part {
        Part::Hull => crumple(design.hull),
        Part::Turret => crumple(design.turret),
        Part::Gun => design.gun,
        Part::LeftTrack => design.tracks.mesh(detail),
        Part::RightTrack => design.tracks.mesh(detail).mirrored(),
    }
}
