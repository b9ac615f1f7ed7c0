//! A chunk's ground, its water, and what grows on it.

use std::f32::consts::TAU;

use tanks_rules::{Arena, Rng, Terrain, TreeStyle, Vec2, Vec3, Weather, facing, flat, lift, smoothstep};

use super::chunk::{CHUNK_CELLS, Chunk};
use super::{GroundMap, noise};
use crate::models::mesh::{scatter, v};
use crate::models::paint::SNOW;
use crate::models::{Mesh, Paint};

/// Ground whose normal has less y than this shows its rock.
const ROCKY: f32 = 0.73;
/// Tanks stand on the bed under it.
const ICE_THICKNESS: f32 = 0.08;
const STRAW: Paint = Paint::hex(0xa39a4c);
const TUFTS_PER_CHUNK: u32 = 18;
const STALKS_PER_CHUNK: u32 = 105;
const MEADOW_TUFTS_PER_CHUNK: u32 = 900;
const PETALS: [Paint; 3] = [Paint::hex(0xfffbea), Paint::hex(0xffd84a), Paint::hex(0xf4707a)];

fn halves(terrain: &Terrain, column: usize, row: usize, stride: usize) -> [[Vec3; 3]; 2] {
    let corner = |x, z| terrain.vertex(column + x * stride, row + z * stride);
    [[corner(0, 0), corner(0, 1), corner(1, 1)], [corner(0, 0), corner(1, 1), corner(1, 0)]]
}

/// Neither the fine ground nor the coarse is lower than this, round a place that is within the terrain.
pub fn lowest_in_coarse_cell(terrain: &Terrain, place: Vec2) -> f32 {
    let first = (place - flat(terrain.vertex(0, 0))).map(|metres| (metres / Terrain::CELL) as usize / 2 * 2);
    (0..9).map(|at| terrain.vertex(first.x + at % 3, first.y + at / 3).y).fold(f32::MAX, f32::min)
}

fn soil(arena: &Arena, point: Vec3, level: f32) -> Paint {
    let (look, place) = (&arena.look, flat(point));
    let patch = 0.5 + 0.6 * noise(place / 34.0) + 0.25 * noise(place / 11.0);
    let ground = Paint::from(look.ground[0]).mix(look.ground[1].into(), patch);
    let ground = if look.tree_style == TreeStyle::Palm {
        // Salt flats and gravel break up the sand.
        let drift = noise(place / 23.0 + Vec2::x() * 40.0);
        ground
            .mix(look.bed.into(), smoothstep(0.15, 0.6, drift))
            .mix(look.road.into(), 0.55 * smoothstep(-0.25, -0.7, drift))
    } else {
        ground
    };
    let frost = if look.weather == Weather::Snow { 0.72 + 0.2 * noise(place / 21.0) } else { 0.0 };
    let ground = if look.snowy { ground } else { ground.mix(SNOW, frost) };
    let speckle = scatter((place.x * 3.0 + place.y * 1013.0) as i32 as u32);
    let bank = if arena.river.is_some() { smoothstep(-2.6, -3.9, point.y + 0.4 * speckle) } else { 0.0 };
    let rock = Paint::from(look.slope).shade(1.0 + 0.07 * (point.y * 0.8).sin());
    // Snow clings to steeper slopes than grass does, in patches.
    let level = level + if look.snowy { 0.12 + 0.12 * noise(place / 9.0) } else { 0.0 };
    let paint =
        ground.mix(look.bed.into(), bank).mix(rock, smoothstep(ROCKY + 0.05, ROCKY - 0.05, level + 0.03 * speckle));
    paint.shade(1.0 + 0.022 * speckle)
}

/// The cells, `stride` wide, that are `painted`, or else the rest.
pub fn ground(arena: &Arena, chunk: &Chunk, stride: usize, painted: bool) -> Mesh {
    let terrain = &arena.terrain;
    let mut mesh = Mesh::default();
    for (column, row) in chunk.cells(terrain, stride).filter(|&cell| chunk.painted.any(cell, stride) == painted) {
        for [a, b, c] in halves(terrain, column, row, stride) {
            mesh.triangle([a, b, c], soil(arena, (a + b + c) / 3.0, (b - a).cross(&(c - a)).normalize().y));
        }
    }
    mesh
}

/// Where the border of coarse ground passes over a vertex that the next chunk's fine ground uses, a sliver fills the gap.
pub fn seams(arena: &Arena, chunk: &Chunk) -> Mesh {
    let (corner, mut mesh) = (chunk.corner, Mesh::default());
    for (column, row) in chunk.cells(&arena.terrain, 2) {
        let at = |x, z| arena.terrain.vertex(column + x, row + z);
        let borders = [
            (column == corner[0], [at(0, 0), at(0, 1), at(0, 2)]),
            (row == corner[1], [at(2, 0), at(1, 0), at(0, 0)]),
            (column + 2 == corner[0] + CHUNK_CELLS, [at(2, 2), at(2, 1), at(2, 0)]),
            (row + 2 == corner[1] + CHUNK_CELLS, [at(0, 2), at(1, 2), at(2, 2)]),
        ];
        for (_, sliver) in
            borders.into_iter().filter(|&(on_border, [a, middle, b])| on_border && middle.y < a.y.midpoint(b.y))
        {
            let normal = arena.terrain.normal(flat(sliver[1]));
            mesh.lit_as(normal, |mesh| mesh.triangle(sliver, soil(arena, sliver[1], normal.y)));
        }
    }
    mesh
}

pub fn ice_level(arena: &Arena) -> Option<f32> {
    arena.dry_bed().filter(|_| arena.look.snowy).map(|bed| bed + ICE_THICKNESS)
}

/// The surface of water or ice, where the ground is below its level.
pub fn pool(arena: &Arena, chunk: &Chunk, level: Option<f32>) -> Mesh {
    let mut mesh = Mesh::default();
    let Some(level) = level else { return mesh };
    let bed = chunk.cells(&arena.terrain, 1).flat_map(|(column, row)| halves(&arena.terrain, column, row, 1));
    for corners in bed.filter(|corners| corners.iter().any(|corner| corner.y < level)) {
        let first = mesh.vertices.len();
        mesh.triangle(corners.map(|corner| lift(flat(corner), level)), Paint::hex(0));
        for (vertex, corner) in mesh.vertices[first..].iter_mut().zip(corners) {
            vertex.colour[0] = ((level - corner.y + 1.0) * 127.5) as u8;
        }
    }
    mesh
}

/// Drawn with the ground's shader and from both sides, so it takes the ground's shadows and needs few triangles.
pub fn clutter(arena: &Arena, map: &GroundMap, corner: [usize; 2]) -> Mesh {
    let look = &arena.look;
    let mut rng = Rng::new((corner[0] * 4099 + corner[1]) as u64);
    let mut mesh = Mesh::default();
    for attempt in 0..STALKS_PER_CHUNK {
        let (root, level) = spot(arena, corner, &mut rng);
        let place = flat(root);
        if map.is_field(place) && !look.paved {
            tuft(&mut mesh, &mut rng, root, 0.8, look.field.into());
        }
        if attempt >= TUFTS_PER_CHUNK || !is_wild(arena, map, root) {
            continue;
        }
        let arid = is_barren(arena);
        if level < ROCKY || rng.chance(if arid || root.y < -3.0 { 0.55 } else { 0.08 }) {
            pebble(&mut mesh, &mut rng, root, look.rock.into());
        } else if arid {
            tuft(&mut mesh, &mut rng, root, 0.5, STRAW);
        } else {
            tuft(&mut mesh, &mut rng, root, 0.42, soil(arena, root, level).shade(0.88));
            if noise(place / 9.0) > 0.3 {
                flowers(&mut mesh, &mut rng, root);
            }
        }
    }
    mesh
}

/// Like the clutter, but so thick that only a GPU can draw it.
pub fn meadow(arena: &Arena, map: &GroundMap, corner: [usize; 2]) -> Mesh {
    let (mut rng, mut mesh) = (Rng::new((corner[1] * 4099 + corner[0]) as u64), Mesh::default());
    for _ in 0..MEADOW_TUFTS_PER_CHUNK {
        let (root, level) = spot(arena, corner, &mut rng);
        let lushness = 0.55 + 0.6 * noise(flat(root) / 5.0);
        if map.is_field(flat(root)) && !arena.look.paved {
            tuft(&mut mesh, &mut rng, root, 0.6, arena.look.field.into());
        } else if level < ROCKY || root.y < -3.0 || !rng.chance(lushness) || !is_wild(arena, map, root) {
            continue;
        } else if is_barren(arena) {
            if rng.chance(0.035) {
                pebble(&mut mesh, &mut rng, root - Vec3::y() * 0.05, arena.look.rock.into());
            }
        } else if rng.chance(0.03) {
            flowers(&mut mesh, &mut rng, root);
        } else {
            let paint = soil(arena, root, level).shade(rng.between(0.88, 1.12));
            tuft(&mut mesh, &mut rng, root, 0.16 + 0.2 * lushness, paint);
        }
    }
    mesh
}

fn is_barren(arena: &Arena) -> bool {
    arena.look.tree_style == TreeStyle::Palm || arena.look.snowy
}

/// A random point on a chunk's ground, and the y of its normal.
fn spot(arena: &Arena, [column, row]: [usize; 2], rng: &mut Rng) -> (Vec3, f32) {
    let half_chunk = CHUNK_CELLS as f32 * Terrain::CELL / 2.0;
    let place = flat(arena.terrain.vertex(column, row)).add_scalar(half_chunk) + rng.in_square(half_chunk);
    (arena.ground(place), arena.terrain.normal(place).y)
}

/// Whether a point is clear of roads, fields, bridges, water and ice.
fn is_wild(arena: &Arena, map: &GroundMap, root: Vec3) -> bool {
    let bridged = arena.bridges.iter().any(|bridge| bridge.deck.distance(flat(root)) < 1.0);
    let is_ice = ice_level(arena).is_some_and(|level| root.y < level);
    map.is_open(flat(root)) && !bridged && !is_ice && !arena.is_under_water(root.y - 0.1)
}

fn tuft(mesh: &mut Mesh, rng: &mut Rng, root: Vec3, height: f32, paint: Paint) {
    let turn = rng.spread(TAU);
    for blade in 0..3_u8 {
        let outward = lift(facing(turn + f32::from(blade) * TAU / 3.0), 0.0);
        let across = outward.cross(&Vec3::y()) * (0.25 * height).min(0.12);
        let tip = root + (outward * 0.55 + Vec3::y() * rng.between(0.7, 1.3)) * height;
        mesh.lit_as(Vec3::y() + outward * 0.45, |mesh| mesh.triangle([root - across, root + across, tip], paint));
    }
}

fn flowers(mesh: &mut Mesh, rng: &mut Rng, root: Vec3) {
    let paint = PETALS[rng.below(3) as usize];
    for _ in 0..3 {
        let head = root + lift(rng.in_disc(0.7), 0.12);
        mesh.lit_as(Vec3::y(), |mesh| mesh.disc(head, lift(rng.in_disc(0.8), 1.0), 0.1, 4, paint));
    }
}

fn pebble(mesh: &mut Mesh, rng: &mut Rng, root: Vec3, paint: Paint) {
    let size = rng.between(0.16, 0.42);
    let ahead = rng.direction();
    let foot = [ahead, Vec2::new(ahead.y, -ahead.x) * 0.7, -ahead * 0.8, Vec2::new(-ahead.y, ahead.x)];
    let foot = foot.map(|corner| root + lift(corner * size, -0.04));
    mesh.band(&foot, &[root + v(0.2, 0.55, 0.0) * size; 4], paint);
}
