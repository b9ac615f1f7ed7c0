//! What follows a road: its lamps, or its rails.

use tanks_rules::{Arena, Road, Vec2, Vec3, lift};

use super::GroundMap;

/// Between one lamp and the next, which is across the street.
const LAMP_PITCH: f32 = 15.0;
/// From the side of the road.
const LAMP_SETBACK: f32 = 0.8;

/// Points at even steps along a road, each with the way that it runs there.
fn along(road: &Road, pitch: f32) -> Vec<(Vec2, Vec2)> {
    let (mut points, mut next) = (Vec::new(), 0.0);
    for pair in road.points.windows(2) {
        let Some(way) = (pair[1] - pair[0]).try_normalize(1e-3) else { continue };
        let length = (pair[1] - pair[0]).norm();
        while next < length {
            points.push((pair[0] + way * next, way));
            next += pitch;
        }
        next -= length;
    }
    points
}

/// Each one's foot, and the way to the street. A paved arena has them everywhere, and any other in its towns.
pub fn lamp_posts(arena: &Arena, map: &GroundMap) -> Vec<(Vec3, Vec2)> {
    let mut posts = Vec::new();
    for road in &arena.roads {
        for ((middle, way), side) in along(road, LAMP_PITCH).into_iter().zip([1.0, -1.0].into_iter().cycle()) {
            let inward = Vec2::new(way.y, -way.x) * side;
            let place = middle - inward * (road.width / 2.0 + LAMP_SETBACK);
            let in_town = arena.look.paved || arena.towns.iter().any(|town| (place - town.centre).norm() < town.radius);
            let on_crossing = [-1.5, 1.5].into_iter().all(|ahead| map.is_road(place + way * ahead));
            let height = arena.terrain.height(place);
            if in_town && !on_crossing && height > -0.1 && place.abs().max() < arena.half_size + 16.0 {
                posts.push((lift(place, height), inward));
            }
        }
    }
    posts
}
