//! One arena's landscape, ready to draw: its ground map, its backdrop and the chunks that have been seen.

use std::ops::Range;

use glium::Texture2d;
use glium::texture::RawImage2d;
use tanks_rules::{Arena, Vec3};

use super::Display;
use super::colour_texture;
use super::patchwork::{Patch, Patchwork, cut};
use crate::landscape::{Edition, GroundMap, Landscape, Layer, Texels, sky};
use crate::models::mesh::StillVertex;
use crate::render::frame::{DrawList, FlatVertex};
use crate::scene::horizon::Bounds;

/// A chunk's mesh that has not been drawn for this long is dropped, which bounds memory in a large arena.
const KEEP_FRAMES: usize = 900;
const SWEEP_FRAMES: usize = 60;
/// The width of a patch in metres: of a chunk's layer, and of the backdrop.
const PATCH: f32 = 8.0;
const BACKDROP_PATCH: f32 = 80.0;

struct LayerMesh {
    layer: Layer,
    patches: Vec<Patch<StillVertex>>,
    edition: Edition,
    last_drawn: usize,
}

pub struct Land {
    /// The landscape's.
    pub id: u64,
    pub ground_map: Texture2d,
    backdrop: Vec<Patch<FlatVertex>>,
    /// By chunk.
    meshes: Vec<Vec<LayerMesh>>,
    frame: usize,
}

impl Land {
    /// Reuses the `last` match's texture if it is the same size: allocating one for each match fragments the heap.
    pub fn new(display: &Display, arena: &Arena, landscape: &Landscape, last: Option<Self>) -> anyhow::Result<Self> {
        let map = &landscape.ground;
        let size = (map.side as u32, map.side as u32);
        let spare = last.map(|last| last.ground_map).filter(|texture| texture.dimensions() == size);
        let ground_map = spare.map_or_else(|| colour_texture(display, size), Ok)?;
        // In bands, since each is copied on its way.
        (0..map.side).step_by(64).for_each(|row| upload(&ground_map, map, [0..map.side, row..map.side.min(row + 64)]));
        let backdrop = cut(&sky::backdrop(&arena.look), |vertex| vertex.position, BACKDROP_PATCH);
        let meshes = (0..landscape.chunk_count()).map(|_| Vec::new()).collect();
        Ok(Self { id: landscape.id, ground_map, backdrop, meshes, frame: 0 })
    }

    /// Takes in what has been painted on the ground since the last frame.
    pub fn begin_frame(&mut self, arena: &Arena, landscape: &mut Landscape) {
        for texels in landscape.take_changes(arena) {
            upload(&self.ground_map, &landscape.ground, texels);
        }
        self.frame += 1;
        // A share of the chunks in each frame.
        for meshes in self.meshes.iter_mut().skip(self.frame % SWEEP_FRAMES).step_by(SWEEP_FRAMES) {
            meshes.retain(|mesh| self.frame - mesh.last_drawn < KEEP_FRAMES);
        }
    }

    /// Adds what the picture shows of one layer of some chunks, meshing those that are new or have changed.
    pub fn gather(
        &mut self,
        (arena, landscape): (&Arena, &Landscape),
        (layer, chunks): (Layer, &[usize]),
        list: &DrawList,
        into: &mut Patchwork<StillVertex>,
    ) -> Range<usize> {
        for &chunk in chunks {
            let (meshes, edition) = (&mut self.meshes[chunk], landscape.edition(chunk, layer));
            meshes.retain(|mesh| mesh.layer != layer || mesh.edition == edition);
            if let Some(mesh) = meshes.iter_mut().find(|mesh| mesh.layer == layer) {
                mesh.last_drawn = self.frame;
            } else {
                let mut patches = Vec::new();
                for (piece, mesh) in landscape.meshes(arena, chunk, layer) {
                    let first = patches.len();
                    let corners: Vec<_> = mesh.vertices.into_iter().map(StillVertex::from).collect();
                    patches.extend(cut(&corners, |vertex| vertex.position, PATCH));
                    patches[first..].iter_mut().for_each(|patch| patch.piece = piece);
                }
                patches.shrink_to_fit();
                meshes.push(LayerMesh { layer, patches, edition, last_drawn: self.frame });
            }
        }
        let meshes = chunks.iter().filter_map(|&chunk| self.meshes[chunk].iter().find(|mesh| mesh.layer == layer));
        let in_place = |piece| landscape.stands(piece) && !list.is_loose(piece);
        let patches = meshes.flat_map(|mesh| &mesh.patches).filter(|patch| patch.piece.is_none_or(in_place));
        let in_reach =
            |bounds: Bounds| layer.reach().is_none_or(|reach| list.view.detail_distance(bounds.centre) < reach);
        into.add(list.view.eye, patches.filter(|patch| in_reach(patch.bounds) && list.shows(patch.bounds)))
    }

    /// Adds one piece of a chunk that has been drawn, as it was drawn last.
    pub fn gather_piece(
        &self,
        landscape: &Landscape,
        piece: usize,
        eye: Vec3,
        into: &mut Patchwork<StillVertex>,
    ) -> Range<usize> {
        let meshes = self.meshes[landscape.pieces[piece].chunk].iter().filter(|mesh| mesh.layer.has_pieces());
        let patches = meshes.max_by_key(|mesh| mesh.last_drawn).into_iter().flat_map(|mesh| &mesh.patches);
        into.add(eye, patches.filter(|patch| patch.piece == Some(piece)))
    }

    /// The backdrop goes with the camera.
    pub fn gather_backdrop(&self, list: &DrawList, into: &mut Patchwork<FlatVertex>) -> Range<usize> {
        let shown = |bounds: Bounds| list.shows(Bounds { centre: bounds.centre + list.view.eye, ..bounds });
        into.add(Vec3::zeros(), self.backdrop.iter().filter(|patch| shown(patch.bounds)))
    }
}

fn upload(texture: &Texture2d, map: &GroundMap, [columns, rows]: Texels) {
    let (width, height) = (columns.len() as u32, rows.len() as u32);
    let place = glium::Rect { left: columns.start as u32, bottom: rows.start as u32, width, height };
    let bytes = rows.map(|row| map.texels[row][columns.clone()].as_flattened()).collect::<Vec<_>>().concat();
    if !bytes.is_empty() {
        texture.write(place, RawImage2d::from_raw_rgba(bytes, (width, height)));
    }
}
