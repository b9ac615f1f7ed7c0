//! The campaign's map: a table-top model of its four regions, with a road through the sites of the missions.
//! It is built in the metres of its own trees and houses, and +z is toward whoever looks at it.

mod scenery;

use tanks_rules::{Vec2, Vec3, lift, smoothstep};

use super::mesh::{rectangle, scatter, v};
use super::paint::{DARK_WOOD, WOOD};
use super::{Mesh, Paint};
use crate::landscape::noise::noise;
pub use scenery::SUN;

/// From left to right.
pub const REGIONS: [&str; 4] = ["valley", "desert", "snow", "city"];
pub const SITES_IN_REGION: usize = 6;
pub const SITES: usize = REGIONS.len() * SITES_IN_REGION;
pub const HALF_WIDTH: f32 = 124.0;
const BACK: f32 = -72.0;
pub const FRONT: f32 = 60.0;
const CELL: f32 = 4.0;

/// The sites, with where the road comes onto the board before them and leaves it after.
#[rustfmt::skip]
const STOPS: [(i8, i8); SITES + 2] = [
    (-124, 22),
    (-106, 44), (-78, 38), (-100, 14), (-76, 0), (-104, -22), (-80, -42),
    (-46, -40), (-17, -30), (-42, -10), (-15, 6), (-44, 24), (-20, 44),
    (16, 45), (45, 32), (18, 14), (44, -4), (16, -22), (40, -42),
    (77, -42), (105, -28), (79, -10), (105, 6), (77, 24), (101, 44),
    (124, 46),
];

/// The place on the road that is `along` it, where the sites are at 0, 1, 2 and so on, and it begins at -1.
pub fn road(along: f32) -> Vec2 {
    let stop = |step: f32| {
        let (x, z) = STOPS[((along.floor() + 1.0 + step) as usize).min(STOPS.len() - 1)];
        Vec2::new(x.into(), z.into())
    };
    let ([before, from, to, after], share) = ([-1.0, 0.0, 1.0, 2.0].map(stop), along - along.floor());
    // A cardinal spline, slack enough to round the hairpins.
    let [leaving, arriving] = [to - before, after - from].map(|chord| chord * 0.85);
    let bow = leaving * (1.0 - share) - arriving * share;
    from.lerp(&to, smoothstep(0.0, 1.0, share)) + bow * share * (1.0 - share)
}

fn road_points() -> Vec<Vec2> {
    (0..=(SITES + 1) * 12).map(|step| road(step as f32 / 12.0 - 1.0)).collect()
}

fn river_points() -> Vec<Vec2> {
    let point = |z: f32| Vec2::new(-61.5 + 3.0 * (z * 0.085).sin() + 1.2 * (z * 0.21).cos(), z);
    (0..=44_u8).map(|step| point(BACK + (FRONT - BACK) * f32::from(step) / 44.0)).collect()
}

/// How far a place is through the regions, from 0 to 4. The river is the first border, and the others wander.
fn progress(place: Vec2) -> f32 {
    let wander = 5.0 * noise(place / 13.0) * smoothstep(-50.0, -20.0, place.x);
    ((place.x + wander + HALF_WIDTH) / (2.0 * HALF_WIDTH) * 4.0).clamp(0.0, 3.99)
}

fn region(place: Vec2) -> usize {
    progress(place) as usize
}

/// Of a colour for each region, the one at a place. They run into one another at the borders.
fn blend(colours: [u32; 4], place: Vec2) -> Paint {
    let progress = progress(place);
    let border = progress.round().clamp(1.0, 3.0);
    let [west, east] = [1, 0].map(|back| Paint::hex(colours[border as usize - back]));
    west.mix(east, smoothstep(-0.06, 0.06, progress - border))
}

fn ground_paint(place: Vec2) -> Paint {
    let dark = blend([0x68a446, 0xd4a866, 0xd3e0f0, 0x2c3760], place);
    dark.mix(blend([0x98bc52, 0xe6c686, 0xf0f4fa, 0x384574], place), 0.5 + 0.7 * noise(place / 17.0))
}

pub fn board() -> Mesh {
    let mut mesh = Mesh::default();
    ground(&mut mesh);
    let (road, river) = (road_points(), river_points());
    ribbon(&mut mesh, &river, 3.9, 0.3, |_| Paint::hex(0xd9cc9c));
    ribbon(&mut mesh, &river, 2.8, 0.4, |place| Paint::hex(0x4aa3cc).shade(1.0 + 0.06 * noise(place / 3.0)));
    ribbon(&mut mesh, &road, 2.7, 0.5, |place| blend([0x8f7c50, 0x9c7248, 0xa9bbd4, 0x8f9cc4], place));
    ribbon(&mut mesh, &road, 2.1, 0.6, |place| blend([0xd2b688, 0xb98d5e, 0x8c9cb6, 0x262c48], place));
    scenery::add(&mut mesh, &road, &river);
    mesh
}

/// Level facets, on a slab of soil in a wooden tray.
fn ground(mesh: &mut Mesh) {
    let [columns, rows] = [2.0 * HALF_WIDTH, FRONT - BACK].map(|length| (length / CELL) as u32);
    let corner = |column: u32, row: u32| {
        let shove = |index, count, salt| if index % count == 0 { 0.0 } else { scatter(column * 211 + row * 2 + salt) };
        let shoved = Vec2::new(shove(column, columns, 0), shove(row, rows, 1)) * 0.34;
        Vec2::new(-HALF_WIDTH, BACK) + (Vec2::new(column as f32, row as f32) + shoved) * CELL
    };
    for (column, row) in (0..columns * rows).map(|cell| (cell % columns, cell / columns)) {
        let [a, b, c, d] = [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(x, z)| corner(column + x, row + z));
        for facet in [[a, b, c], [a, c, d]] {
            let middle = facet.iter().sum::<Vec2>() / 3.0;
            let paint = ground_paint(middle).shade(1.0 + 0.022 * scatter(middle.sum().to_bits()));
            mesh.triangle(facet.map(|corner| lift(corner, 0.0)), paint);
        }
    }
    for column in 0..columns {
        let stratum = |depth: f32| {
            [column, column + 1].map(|column| {
                let x = corner(column, rows).x;
                v(x, -depth * (1.0 + 0.25 * noise(Vec2::new(x / 7.0, depth))), FRONT)
            })
        };
        let place = corner(column, rows);
        let soil = blend([0x8a6642, 0xb0603c, 0x76809a, 0x262a40], place);
        for (depths, paint) in [([0.0, 1.6], ground_paint(place)), ([1.6, 4.2], soil), ([4.2, 9.0], soil.shade(0.78))] {
            let [top, bottom] = depths.map(stratum);
            mesh.polygon(&[top[0], bottom[0], bottom[1], top[1]], paint);
        }
    }
    let rim = |y, outset: f32| rectangle(y, HALF_WIDTH + outset, [BACK - outset, FRONT + outset]);
    mesh.loft(&[rim(-7.4, 3.0), rim(-6.6, 2.2)], WOOD.shade(0.85));
    mesh.loft(&[rim(-10.5, 3.0), rim(-7.4, 3.0)], DARK_WOOD);
}

/// A level strip along a line, cut off at the board's edge.
fn ribbon(mesh: &mut Mesh, line: &[Vec2], half_width: f32, y: f32, paint: impl Fn(Vec2) -> Paint) {
    let edges = |index: usize| {
        let way = (line[(index + 1).min(line.len() - 1)] - line[index.saturating_sub(1)]).normalize();
        [half_width, -half_width].map(|aside| on_board(lift(line[index] + Vec2::new(-way.y, way.x) * aside, y)))
    };
    for (index, &place) in line.iter().enumerate().skip(1) {
        let ([a, b], [c, d]) = (edges(index - 1), edges(index));
        mesh.lit_as(Vec3::y(), |mesh| mesh.sheet(&[a, c, d, b], paint(place)));
    }
}

fn on_board(point: Vec3) -> Vec3 {
    v(point.x.clamp(-HALF_WIDTH, HALF_WIDTH), point.y, point.z.clamp(BACK, FRONT))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_road_takes_each_region_in_turn_and_never_jumps() {
        assert!((0..SITES).all(|site| region(road(site as f32)) == site / SITES_IN_REGION));
        assert!(road_points().windows(2).all(|pair| (0.01..6.0).contains(&(pair[1] - pair[0]).norm())));
    }
}
