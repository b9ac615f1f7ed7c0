//! The look of an arena: its still things in chunks that are meshed when first seen, and the map painted on its ground.

mod chunk;
mod ground_map;
mod pieces;
pub mod sky;
mod terrain;

use std::sync::atomic::{AtomicU64, Ordering};

pub use chunk::Painted;
use chunk::{CHUNK_CELLS, Chunk};
pub use ground_map::{EDGE, GroundMap, Texels, line_distance};
pub use pieces::{breakable_mesh, breakable_paint, breakable_place};
use tanks_rules::{Arena, Block, Terrain, Vec2, Vec3, flat, mix};

use crate::models::mesh::scatter;
use crate::models::{Detail, Mesh};
use crate::render::frame::DrawList;
use crate::scene::horizon::Horizon;
use crate::scene::view::View;

const CLUTTER_DISTANCE: f32 = 32.0;
const TRIM_DISTANCE: f32 = 27.0;
/// How far the trim that shows from near may stand out of a solid.
const TRIM_DEPTH: f32 = 1.5;
const FINE_GROUND_DISTANCE: f32 = 56.0;
/// How far the ground may dip between two of the horizon's samples, for each metre that they are away.
const DIP: f32 = 0.014;

/// One of a chunk's meshes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layer {
    /// The cells that the ground map has something for, or else the rest, which are much quicker to draw.
    Ground {
        coarse: bool,
        painted: bool,
    },
    /// Between coarse ground and fine.
    Seams,
    /// Tufts, flowers and pebbles.
    Clutter,
    Water,
    Solids,
    PlainSolids,
}

impl Layer {
    /// How remote any piece of it may be, where that is less than the haze allows.
    pub fn reach(self) -> Option<f32> {
        (self == Self::Clutter).then_some(CLUTTER_DISTANCE)
    }
}

pub struct Landscape {
    /// Differs between any two landscapes, so that the renderer knows when to start afresh.
    pub id: u64,
    chunks: Vec<Chunk>,
    /// The solids that hide what is behind them.
    cores: Vec<Block>,
    pub ground: GroundMap,
}

impl Landscape {
    pub fn new(arena: &Arena) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let across = (arena.terrain.side() - 1).div_ceil(CHUNK_CELLS);
        let solids = pieces::solids(arena);
        let ground = GroundMap::new(arena, &solids, &arena.breakables);
        let corners = (0..across * across).map(|index| [index % across, index / across].map(|at| at * CHUNK_CELLS));
        let mut chunks: Vec<_> = corners.map(|corner| Chunk::new(arena, &ground, corner)).collect();
        let origin = arena.terrain.vertex(0, 0);
        let index_at = |point: Vec3| {
            let place =
                (point - origin).map(|metres| ((metres / Terrain::CELL) as usize / CHUNK_CELLS).min(across - 1));
            place.z * across + place.x
        };
        for &solid in &solids {
            let chunk = &mut chunks[index_at(solid.block.centre)];
            for corner in pieces::solid_mesh(arena, &solid, false).triangles().flatten() {
                chunk.include(corner, Vec3::repeat(TRIM_DEPTH));
            }
            chunk.solids.push(solid);
        }
        for &tree in &arena.scenery {
            let chunk = &mut chunks[index_at(tree.block.centre)];
            chunk.include(tree.block.centre, Vec3::repeat(tree.block.half.y + 1.0));
            chunk.trees.push(tree);
        }
        let cores = arena.solids.iter().flat_map(|solid| pieces::cores(arena, solid)).collect();
        Self { id: NEXT_ID.fetch_add(1, Ordering::Relaxed), chunks, cores, ground }
    }

    pub fn chunk_count(&self) -> usize {
        self.chunks.len()
    }

    /// What has been painted on the ground since the last call.
    pub fn take_changes(&mut self, arena: &Arena) -> Vec<Texels> {
        let changes = std::mem::take(&mut self.ground.changes);
        for patch in &changes {
            self.chunks.iter_mut().for_each(|chunk| chunk.notice_paint(&arena.terrain, &self.ground, patch));
        }
        changes
    }

    /// A layer's mesh is out of date when this changes.
    pub fn edition(&self, chunk: usize, layer: Layer) -> Option<Painted> {
        matches!(layer, Layer::Ground { .. }).then_some(self.chunks[chunk].painted)
    }

    /// What its hills and buildings hide from a camera.
    pub fn horizon(&self, arena: &Arena, view: &View) -> Horizon {
        let ground = |place: Vec2, depth: f32| {
            let distance = (place - flat(view.eye)).norm() + Terrain::CELL;
            let drawn = place.abs().max() < arena.half_size + Terrain::SCENERY - Terrain::CELL
                && distance < arena.look.haze_distance;
            if !drawn {
                f32::MIN
            } else if distance < FINE_GROUND_DISTANCE {
                arena.terrain.height(place) - DIP * depth
            } else {
                terrain::lowest_in_coarse_cell(&arena.terrain, place)
            }
        };
        Horizon::new(view, ground, &self.cores)
    }

    /// The layers in the order to draw them, each with the chunks that a picture shows and `camera` needs it of.
    pub fn layers(&self, list: &DrawList, camera: &View, farthest: f32) -> Vec<(Layer, Vec<usize>)> {
        let seen = self.chunks.iter().enumerate().filter(|(_, chunk)| list.shows(chunk.bounds()));
        let seen: Vec<_> = (seen.map(|(index, chunk)| (index, chunk.nearest(camera.eye))))
            .filter(|(_, nearest)| (nearest - camera.eye).norm() < farthest)
            .map(|(index, nearest)| (index, camera.detail_distance(nearest)))
            .collect();
        let between = |near: f32, far: f32| -> Vec<_> {
            seen.iter().filter(|chunk| (near..far).contains(&chunk.1)).map(|chunk| chunk.0).collect()
        };
        let (fine, coarse) = (between(0.0, FINE_GROUND_DISTANCE), between(FINE_GROUND_DISTANCE, f32::MAX));
        let across = self.chunks.len().isqrt();
        let meets_fine = |chunk: &usize| fine.iter().any(|other| [1, across].contains(&other.abs_diff(*chunk)));
        let seamed = coarse.iter().copied().filter(meets_fine).collect();
        vec![
            (Layer::Solids, between(0.0, TRIM_DISTANCE)),
            (Layer::PlainSolids, between(TRIM_DISTANCE, f32::MAX)),
            (Layer::Water, between(0.0, f32::MAX)),
            (Layer::Clutter, between(0.0, CLUTTER_DISTANCE)),
            (Layer::Ground { coarse: false, painted: false }, fine.clone()),
            (Layer::Ground { coarse: false, painted: true }, fine),
            (Layer::Ground { coarse: true, painted: false }, coarse.clone()),
            (Layer::Ground { coarse: true, painted: true }, coarse),
            (Layer::Seams, seamed),
        ]
    }

    pub fn mesh(&self, arena: &Arena, chunk: usize, layer: Layer) -> Mesh {
        let chunk = &self.chunks[chunk];
        match layer {
            Layer::Ground { coarse, painted } => terrain::ground(arena, chunk, if coarse { 2 } else { 1 }, painted),
            Layer::Seams => terrain::seams(arena, chunk),
            Layer::Clutter => terrain::clutter(arena, &self.ground, chunk.corner),
            Layer::Water => terrain::water(arena, chunk),
            Layer::Solids | Layer::PlainSolids => Mesh::build(|mesh| {
                let near = layer == Layer::Solids;
                chunk.solids.iter().for_each(|solid| mesh.add(&pieces::solid_mesh(arena, solid, near)));
                let detail = if near { Detail::Middle } else { Detail::Far };
                chunk.trees.iter().for_each(|tree| mesh.add(&pieces::scenery_mesh(arena, tree, detail)));
            }),
        }
    }
}

/// Smooth noise from -1 to 1, with bumps about a unit across.
fn noise(point: Vec2) -> f32 {
    let (cell, share) = (point.map(f32::floor), point.map(|along| along - along.floor()));
    let eased = share.map(|share| share * share * (3.0 - 2.0 * share));
    let corner = |x: i32, y: i32| scatter(((cell.x as i32 + x) * 7919 + (cell.y as i32 + y) * 104_729) as u32);
    mix(mix(corner(0, 0), corner(1, 0), eased.x), mix(corner(0, 1), corner(1, 1), eased.x), eased.y)
}

#[cfg(test)]
mod tests {
    use shared::options::Quality;
    use tanks_rules::{Battle, Content, Rng, Setup, lift};

    use super::*;
    use crate::scene::horizon::Bounds;

    /// The corners of every triangle of the ground that is drawn without the map.
    fn blank_ground(arena: &Arena, landscape: &Landscape, coarse: bool) -> Vec<[Vec2; 3]> {
        let meshes = (0..landscape.chunks.len())
            .map(|chunk| landscape.mesh(arena, chunk, Layer::Ground { coarse, painted: false }));
        meshes.flat_map(|mesh| mesh.triangles().map(|corners| corners.map(flat)).collect::<Vec<_>>()).collect()
    }

    #[test]
    fn ground_is_drawn_without_the_map_only_while_nothing_is_painted_on_it() {
        let content = Content::load(None).unwrap();
        for (id, seed) in ["classic", "valley", "desert"].into_iter().zip(1..) {
            let battle = Battle::new(&content, &Setup { seed, arena: id.into(), ..Setup::default() }).unwrap();
            let (arena, mut landscape, mut rng) = (battle.arena(), Landscape::new(battle.arena()), Rng::new(seed));
            let before = blank_ground(arena, &landscape, false).len();
            for _ in 0..40 {
                let place = rng.in_square(arena.half_size + 30.0);
                landscape.ground.scorch(place, 4.0);
                landscape.ground.tread([0.0, 2.0].map(|x| [0.0, 9.0].map(|z| place / 2.0 + Vec2::new(x, z))));
            }
            landscape.take_changes(arena);
            let blank = [false, true].map(|coarse| blank_ground(arena, &landscape, coarse));
            assert!((before * 3 / 4..before - 80).contains(&blank[0].len()), "{id}: {before}, {}", blank[0].len());
            for [a, b, c] in blank.concat() {
                let texels = landscape.ground.read_between([a.inf(&b).inf(&c), a.sup(&b).sup(&c)]);
                assert!(landscape.ground.is_blank(texels), "{id}: the paint near {a} would not show");
            }
        }
    }

    #[test]
    fn a_chunks_box_holds_its_ground_water_and_solids() {
        let content = Content::load(None).unwrap();
        for (id, seed) in ["classic", "valley", "valley", "desert"].into_iter().zip(1..) {
            let battle = Battle::new(&content, &Setup { seed, arena: id.into(), ..Setup::default() }).unwrap();
            let landscape = Landscape::new(battle.arena());
            for (index, chunk) in landscape.chunks.iter().enumerate() {
                for layer in [Layer::Ground { coarse: false, painted: true }, Layer::Water, Layer::Solids] {
                    for corner in landscape.mesh(battle.arena(), index, layer).triangles().flatten() {
                        assert!((chunk.nearest(corner) - corner).norm() < 0.01, "{id}: {layer:?} at {corner}");
                    }
                }
            }
        }
    }

    #[test]
    fn the_horizon_hides_much_and_nothing_that_a_line_of_sight_reaches() {
        let content = Content::load(None).unwrap();
        for (id, seed) in ["classic", "valley", "desert"].into_iter().zip(1..) {
            let battle = Battle::new(&content, &Setup { seed, arena: id.into(), ..Setup::default() }).unwrap();
            let (arena, landscape, mut rng) = (battle.arena(), Landscape::new(battle.arena()), Rng::new(seed));
            let above = |place: Vec2, height: f32| lift(place, arena.terrain.height(place) + height);
            let (mut blocked, mut hidden) = (0, 0);
            for _ in 0..100 {
                let (eye, ahead) = (above(rng.in_square(arena.half_size), rng.between(1.0, 8.0)), rng.direction());
                let view = View::perspective(eye, lift(ahead, rng.spread(0.3)), 0.92, 1.78, Quality::Low);
                let horizon = landscape.horizon(arena, &view);
                for _ in 0..200 {
                    let place = flat(eye) + ahead * 70.0 + rng.in_disc(60.0);
                    let bounds = Bounds::ball(above(place, rng.between(0.0, 12.0)), rng.between(0.1, 3.0));
                    let rim = bounds.centre + lift(rng.direction(), 1.0) * bounds.radius;
                    if view.sees(rim, 0.0) {
                        let (is_blocked, is_hidden) = (arena.cast(eye, rim, 0.0).is_some(), horizon.hides(bounds));
                        assert!(is_blocked || !is_hidden, "{id}: {bounds:?} can be seen from {eye}");
                        (blocked, hidden) = (blocked + u32::from(is_blocked), hidden + u32::from(is_hidden));
                    }
                }
            }
            assert!(hidden * 5 > blocked, "{id}: only {hidden} of {blocked} were found to be hidden");
        }
    }
}
