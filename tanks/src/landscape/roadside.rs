//! What follows a road: its lamps, or its rails.

use tanks_rules::{Arena, Road, Vec2, Vec3, lift};

use super::GroundMap;
use crate::models::mesh::scatter;
use crate::models::paint::DARK_WOOD;
use crate::models::{Mesh, Paint};

/// Between one lamp and the next, which is across the street.
const LAMP_PITCH: f32 = 15.0;
/// From the side of the road.
const LAMP_SETBACK: f32 = 0.8;
const SLEEPER_PITCH: f32 = 1.15;
const HALF_GAUGE: f32 = 1.42;
const BALLAST: Paint = Paint::hex(0x8a8580);
const RAIL_HEAD: Paint = Paint::hex(0xdce2ec);
const RAIL_WEB: Paint = Paint::hex(0x54423a);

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
    for road in arena.roads.iter().filter(|road| !road.rails) {
        for ((middle, way), side) in along(road, LAMP_PITCH).into_iter().zip([1.0, -1.0].into_iter().cycle()) {
            let inward = Vec2::new(way.y, -way.x) * side;
            let place = middle - inward * (road.width / 2.0 + LAMP_SETBACK);
            let in_town = arena.look.paved || arena.towns.iter().any(|town| (place - town.centre).norm() < town.radius);
            // A house's yard is painted over the edge of a paved road, and as more road beside any other.
            let [behind, ahead] = [-1.5, 1.5].map(|ahead| map.is_road(place + way * ahead));
            let on_crossing = if arena.look.paved { behind || ahead } else { behind && ahead };
            let height = arena.terrain.height(place);
            if in_town && !on_crossing && height > -0.1 && place.abs().max() < arena.half_size + 16.0 {
                posts.push((lift(place, height), inward));
            }
        }
    }
    posts
}

/// The railways' sleepers for which `is_here` holds, each with its rails and ballast as far as the next.
pub fn railways(arena: &Arena, is_here: impl Fn(Vec2) -> bool) -> Mesh {
    let mut mesh = Mesh::default();
    for road in arena.roads.iter().filter(|road| road.rails) {
        let sleepers = along(road, SLEEPER_PITCH);
        for (pair, seed) in sleepers.windows(2).zip(0..).filter(|(pair, _)| is_here(pair[0].0)) {
            // So far left of the line and above the ground, or above a bridge.
            let at = |(middle, way): (Vec2, Vec2), left: f32, above: f32| {
                let place = middle + Vec2::new(way.y, -way.x) * left;
                lift(place, arena.floor(lift(place, 1.0)) + above)
            };
            let mut strip = |[right, left]: [(f32, f32); 2], paint: Paint| {
                let [from, to] = [pair[0], pair[1]].map(|end| [right, left].map(|(left, above)| at(end, left, above)));
                mesh.polygon(&[from[0], to[0], to[1], from[1]], paint);
            };
            for rail in [-HALF_GAUGE, HALF_GAUGE] {
                let section = [(rail - 0.14, 0.05), (rail - 0.07, 0.22), (rail + 0.07, 0.22), (rail + 0.14, 0.05)];
                for (side, paint) in section.windows(2).zip([RAIL_WEB, RAIL_HEAD, RAIL_WEB]) {
                    strip([side[0], side[1]], paint);
                }
            }
            let bed = [(-2.9, -0.1), (-2.2, 0.06), (0.0, 0.06), (2.2, 0.06), (2.9, -0.1)];
            for (side, part) in bed.windows(2).zip(0..) {
                let stones = BALLAST.mix(arena.look.road.into(), 0.35).shade(1.0 + 0.06 * scatter(4 * seed + part));
                strip([side[0], side[1]], stones);
            }
            let (half, ahead) = (1.95 + 0.08 * scatter(seed), lift(pair[0].1, 0.0) * 0.23);
            let [right, left] = [-half, half].map(|end| at(pair[0], end, 0.12));
            let paint = DARK_WOOD.shade(0.85 + 0.12 * scatter(!seed));
            mesh.polygon(&[right - ahead, right + ahead, left + ahead, left - ahead], paint);
        }
    }
    mesh
}

#[cfg(test)]
mod tests {
    use tanks_rules::{Battle, Content, Setup, flat};

    use super::*;

    #[test]
    fn a_railway_lies_face_up_on_the_hills_and_crosses_a_river_by_its_bridge() {
        let battle = Battle::new(&Content::load(None).unwrap(), &Setup::default()).unwrap();
        let mut layout = (**battle.arena()).clone();
        assert!(railways(battle.arena(), |_| true).vertices.is_empty());
        layout.roads[0].rails = true;
        let arena = Arena::new(layout);
        let mesh = railways(&arena, |place| place.abs().max() < arena.half_size);
        assert!(mesh.vertices.len() > 1000 && mesh.vertices.iter().all(|vertex| vertex.normal[1] > 0));
        for corner in mesh.triangles().flatten() {
            let deck = arena.bridges.iter().map(|bridge| bridge.deck).find(|deck| deck.distance(flat(corner)) == 0.0);
            let floor = deck.map_or(arena.terrain.height(flat(corner)), |deck| deck.top());
            assert!((corner.y - floor).abs() < 0.3, "{corner}");
        }
    }
}
