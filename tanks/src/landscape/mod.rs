//! The look of an arena: its still things in chunks that are meshed when first seen, and the map painted on its ground.

pub mod air;
mod chunk;
mod ground_map;
pub mod noise;
mod pieces;
pub mod roadside;
pub mod sky;
mod skyline;
mod terrain;

use std::sync::atomic::{AtomicU64, Ordering};

use air::Air;
use chunk::{CHUNK_CELLS, Chunk, Painted};
pub use ground_map::{EDGE, GroundMap, Texels};
use noise::noise;
use pieces::Source;
pub use pieces::{Piece, breakable_mesh, breakable_paint, breakable_place, crown};
use shared::options::Quality;
use tanks_rules::{Arena, Solid, SolidKind, Terrain, Vec2, Vec3, flat};

use crate::models::Mesh;
use crate::render::frame::DrawList;
use crate::scene::horizon::Horizon;
use crate::scene::view::View;

const CLUTTER_DISTANCE: f32 = 32.0;
const MEADOW_DISTANCE: f32 = 14.0;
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
    /// Thick grass, at high quality.
    Meadow,
    Water,
    Ice,
    Railways,
    Solids,
    PlainSolids,
}

impl Layer {
    /// How remote any piece of it may be, where that is less than the haze allows.
    pub fn reach(self) -> Option<f32> {
        match self {
            Self::Clutter => Some(CLUTTER_DISTANCE),
            Self::Meadow => Some(MEADOW_DISTANCE),
            _ => None,
        }
    }

    pub fn is_solid(self) -> bool {
        self.has_pieces() || self == Self::Railways
    }

    pub fn has_pieces(self) -> bool {
        matches!(self, Self::Solids | Self::PlainSolids)
    }
}

/// A layer's mesh is out of date when this changes.
#[derive(Clone, Copy, PartialEq)]
pub enum Edition {
    Ground(Painted),
    Pieces(u32),
    Only,
}

pub struct Landscape {
    /// Differs between any two landscapes, so that the renderer knows when to start afresh.
    pub id: u64,
    chunks: Vec<Chunk>,
    /// Each keeps its index. New ones are rubble.
    pub pieces: Vec<Piece>,
    pub ground: GroundMap,
    /// The layers that its arena has none of.
    lacking: Vec<Layer>,
}

impl Landscape {
    pub fn new(arena: &Arena) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let across = (arena.terrain.side() - 1).div_ceil(CHUNK_CELLS);
        let solids = pieces::solids(arena);
        let ground = GroundMap::new(arena, &solids, &arena.breakables);
        let corners = (0..across * across).map(|index| [index % across, index / across].map(|at| at * CHUNK_CELLS));
        let chunks = corners.map(|corner| Chunk::new(arena, &ground, corner)).collect();
        let optional = [
            (Layer::Railways, arena.roads.iter().any(|road| road.rails)),
            (Layer::Water, arena.water_level().is_some()),
            (Layer::Ice, terrain::ice_level(arena).is_some()),
        ];
        let lacking = optional.into_iter().filter(|(_, is_there)| !is_there).map(|(layer, _)| layer).collect();
        let mut landscape =
            Self { id: NEXT_ID.fetch_add(1, Ordering::Relaxed), chunks, pieces: Vec::new(), ground, lacking };
        solids.into_iter().for_each(|solid| landscape.add(arena, Source::Solid(solid)));
        arena.scenery.iter().for_each(|&tree| landscape.add(arena, Source::Tree(tree)));
        landscape
    }

    fn add(&mut self, arena: &Arena, source: Source) {
        let (block, cores) = match &source {
            Source::Solid(solid) => (pieces::outline(solid), pieces::cores(arena, solid).collect()),
            Source::Tree(tree) => (crown(tree), Vec::new()),
        };
        let across = self.chunks.len().isqrt();
        let place = (block.centre - arena.terrain.vertex(0, 0))
            .map(|metres| ((metres / Terrain::CELL) as usize / CHUNK_CELLS).min(across - 1));
        let index = place.z * across + place.x;
        let chunk = &mut self.chunks[index];
        source
            .mesh(arena, false)
            .triangles()
            .flatten()
            .for_each(|corner| chunk.include(corner, Vec3::repeat(TRIM_DEPTH)));
        chunk.pieces.push(self.pieces.len());
        chunk.revision += 1;
        self.pieces.push(Piece { source, block, chunk: index, stands: true, cores });
    }

    /// Brings the holes in buildings up to date.
    pub fn notice_damage(&mut self, arena: &Arena) {
        for solid in arena.solids.iter().filter(|solid| solid.damage > 0.0 && solid.kind == SolidKind::Building) {
            for piece in self.pieces.iter_mut().filter(|piece| piece.block == solid.block) {
                if let Source::Solid(known) = &mut piece.source
                    && known.damage < solid.damage
                {
                    known.damage = solid.damage;
                    self.chunks[piece.chunk].revision += 1;
                }
            }
        }
    }

    /// Puts `rubble` in place of the building that had its block, and says which piece that was.
    pub fn collapse(&mut self, arena: &Arena, rubble: Solid) -> Option<usize> {
        let fallen = self.pieces.iter().position(|piece| piece.block == rubble.block)?;
        self.pieces[fallen].stands = false;
        self.add(arena, Source::Solid(rubble));
        self.ground.lift_building(arena, &rubble.block);
        Some(fallen)
    }

    pub fn stands(&self, piece: usize) -> bool {
        self.pieces[piece].stands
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

    pub fn edition(&self, chunk: usize, layer: Layer) -> Edition {
        match layer {
            Layer::Ground { .. } => Edition::Ground(self.chunks[chunk].painted),
            Layer::Solids | Layer::PlainSolids => Edition::Pieces(self.chunks[chunk].revision),
            _ => Edition::Only,
        }
    }

    /// What its hills and buildings hide in a picture, whose loose pieces hide nothing.
    pub fn horizon(&self, arena: &Arena, list: &DrawList) -> Horizon {
        let (view, haze_distance) = (&list.view, Air::of(&arena.look).haze_distance);
        let ground = |place: Vec2, depth: f32| {
            let distance = (place - flat(view.eye)).norm() + Terrain::CELL;
            let drawn =
                place.abs().max() < arena.half_size + Terrain::SCENERY - Terrain::CELL && distance < haze_distance;
            if !drawn {
                f32::MIN
            } else if distance < FINE_GROUND_DISTANCE {
                arena.terrain.height(place) - DIP * depth
            } else {
                terrain::lowest_in_coarse_cell(&arena.terrain, place)
            }
        };
        let solid = self
            .pieces
            .iter()
            .enumerate()
            .filter(|&(index, piece)| !piece.cores.is_empty() && piece.stands && !list.is_loose(index));
        Horizon::new(view, ground, solid.flat_map(|(_, piece)| &piece.cores))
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
        let layers = [
            (Layer::Solids, between(0.0, TRIM_DISTANCE)),
            (Layer::PlainSolids, between(TRIM_DISTANCE, f32::MAX)),
            (Layer::Railways, between(0.0, f32::MAX)),
            (Layer::Water, between(0.0, f32::MAX)),
            (Layer::Ice, between(0.0, f32::MAX)),
            (Layer::Clutter, between(0.0, CLUTTER_DISTANCE)),
            (Layer::Meadow, between(0.0, if camera.quality == Quality::High { MEADOW_DISTANCE } else { 0.0 })),
            (Layer::Ground { coarse: false, painted: false }, fine.clone()),
            (Layer::Ground { coarse: false, painted: true }, fine),
            (Layer::Ground { coarse: true, painted: false }, coarse.clone()),
            (Layer::Ground { coarse: true, painted: true }, coarse),
            (Layer::Seams, seamed),
        ];
        layers.into_iter().filter(|(layer, _)| !self.lacking.contains(layer)).collect()
    }

    /// One mesh, or one for each piece.
    pub fn meshes(&self, arena: &Arena, chunk: usize, layer: Layer) -> Vec<(Option<usize>, Mesh)> {
        let chunk = &self.chunks[chunk];
        let mesh = match layer {
            Layer::Ground { coarse, painted } => terrain::ground(arena, chunk, if coarse { 2 } else { 1 }, painted),
            Layer::Railways => {
                let corner = flat(arena.terrain.vertex(chunk.corner[0], chunk.corner[1]));
                let within = 0.0..CHUNK_CELLS as f32 * Terrain::CELL;
                roadside::railways(arena, |place| (place - corner).iter().all(|offset| within.contains(offset)))
            }
            Layer::Seams => terrain::seams(arena, chunk),
            Layer::Clutter => terrain::clutter(arena, &self.ground, chunk.corner),
            Layer::Meadow => terrain::meadow(arena, &self.ground, chunk.corner),
            Layer::Water => terrain::pool(arena, chunk, arena.water_level()),
            Layer::Ice => terrain::pool(arena, chunk, terrain::ice_level(arena)),
            Layer::Solids | Layer::PlainSolids => {
                let mesh =
                    |&piece: &usize| (Some(piece), self.pieces[piece].source.mesh(arena, layer == Layer::Solids));
                return chunk.pieces.iter().map(mesh).collect();
            }
        };
        vec![(None, mesh)]
    }
}

#[cfg(test)]
mod tests {
    use tanks_rules::{Battle, Content, Rng, Setup, lift};

    use super::*;
    use crate::scene::horizon::Bounds;

    /// The corners of every triangle of the ground that is drawn without the map.
    fn blank_ground(arena: &Arena, landscape: &Landscape, coarse: bool) -> Vec<[Vec2; 3]> {
        let meshes = (0..landscape.chunks.len())
            .flat_map(|chunk| landscape.meshes(arena, chunk, Layer::Ground { coarse, painted: false }));
        meshes.flat_map(|(_, mesh)| mesh.triangles().map(|corners| corners.map(flat)).collect::<Vec<_>>()).collect()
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
    fn a_collapsed_building_leaves_low_rubble_and_the_shadows_of_an_arena_built_so() {
        let battle = Battle::new(&Content::load(None).unwrap(), &Setup::default()).unwrap();
        let (mut landscape, mut layout) = (Landscape::new(battle.arena()), (**battle.arena()).clone());
        let index = layout.solids.iter().position(|solid| solid.strength().is_some()).unwrap();
        layout.solids[index].kind = SolidKind::Rubble;
        let (rubble, arena) = (layout.solids[index], Arena::new(layout));
        let differences = |landscape: &Landscape| {
            let fresh = Landscape::new(&arena).ground.texels;
            let pairs = landscape.ground.texels.iter().flatten().zip(fresh.iter().flatten());
            pairs.filter(|(one, other)| one.iter().zip(*other).any(|(one, other)| one.abs_diff(*other) > 16)).count()
        };
        assert!(differences(&landscape) > 500);

        let fallen = landscape.collapse(&arena, rubble).unwrap();
        assert!(!landscape.stands(fallen) && differences(&landscape) == 0);
        let ruin = landscape.pieces.last().unwrap().source.mesh(&arena, true);
        assert!(ruin.triangles().flatten().all(|corner| corner.y < arena.terrain.height(flat(corner)) + 2.0));
    }

    #[test]
    fn a_chunks_box_holds_its_ground_water_and_solids() {
        let content = Content::load(None).unwrap();
        for (id, seed) in ["classic", "valley", "valley", "desert", "snow", "city"].into_iter().zip(1..) {
            let battle = Battle::new(&content, &Setup { seed, arena: id.into(), ..Setup::default() }).unwrap();
            let landscape = Landscape::new(battle.arena());
            for (index, chunk) in landscape.chunks.iter().enumerate() {
                for layer in [Layer::Ground { coarse: false, painted: true }, Layer::Water, Layer::Ice, Layer::Solids] {
                    let meshes = landscape.meshes(battle.arena(), index, layer);
                    for corner in meshes.iter().flat_map(|(_, mesh)| mesh.triangles().flatten()) {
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
                let horizon = landscape.horizon(arena, &DrawList::new(view, 0.0));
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
