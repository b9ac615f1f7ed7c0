//! What the driver holds of one arena's landscape: its ground map, its backdrop and the chunks that have been seen.

use std::collections::HashMap;
use std::ops::Range;

use glium::texture::RawImage2d;
use glium::{Texture2d, VertexBuffer};
use tanks_rules::{Arena, Vec3};

use super::colour_texture;
use super::patchwork::Patchwork;
use crate::horizon::Bounds;
use crate::landscape::{GroundMap, Landscape, Layer, Painted, Patch, sky};
use crate::models::mesh::Vertex;
use crate::picture::{FlatVertex, Picture};
use crate::window::Display;

/// A chunk's mesh that has not been drawn for this long is dropped, which bounds memory in a large arena.
const KEEP_FRAMES: u64 = 900;
/// The width of a patch in metres: of a chunk's layer, and of the backdrop.
const PATCH: f32 = 8.0;
const BACKDROP_PATCH: f32 = 80.0;

/// Vertices, and the range of the frame's indices that draws what can be seen of them.
pub type Selection<'a, T> = (&'a VertexBuffer<T>, Range<usize>);

struct LayerMesh {
    /// None where the layer is empty.
    patches: Option<Patchwork<Vertex>>,
    edition: Option<Painted>,
    last_drawn: u64,
}

pub struct Land {
    /// The landscape's.
    pub id: u64,
    pub ground_map: Texture2d,
    backdrop: Patchwork<FlatVertex>,
    /// By chunk.
    meshes: HashMap<(usize, Layer), LayerMesh>,
    frame: u64,
}

impl Land {
    /// It takes over the texture of the `last`, if that fits: a new one each match would leave holes in the heap.
    pub fn new(display: &Display, arena: &Arena, landscape: &Landscape, last: Option<Self>) -> anyhow::Result<Self> {
        let map = &landscape.ground;
        let size = (map.side as u32, map.side as u32);
        let spare = last.map(|last| last.ground_map).filter(|texture| texture.dimensions() == size);
        let ground_map = spare.map_or_else(|| colour_texture(display, size), Ok)?;
        // In bands, since each patch is copied on its way.
        (0..map.side).step_by(64).for_each(|row| upload(&ground_map, map, [0..map.side, row..map.side.min(row + 64)]));
        let backdrop = sky::backdrop(&arena.plan.look);
        Ok(Self {
            id: landscape.id,
            ground_map,
            backdrop: Patchwork::new(display, &backdrop, |vertex| vertex.position, BACKDROP_PATCH)?,
            meshes: HashMap::new(),
            frame: 0,
        })
    }

    /// Takes in what has been painted on the ground since the last frame.
    pub fn begin_frame(&mut self, arena: &Arena, landscape: &mut Landscape) {
        landscape.take_changes(arena).into_iter().for_each(|patch| upload(&self.ground_map, &landscape.ground, patch));
        self.frame += 1;
        self.meshes.retain(|_, mesh| self.frame - mesh.last_drawn < KEEP_FRAMES);
    }

    /// Makes the meshes of these layers of chunks, where they are new or have changed.
    pub fn mesh(
        &mut self,
        display: &Display,
        (arena, landscape): (&Arena, &Landscape),
        layers: &[(usize, Layer)],
    ) -> anyhow::Result<()> {
        for &(chunk, layer) in layers {
            let edition = landscape.edition(chunk, layer);
            if let Some(mesh) = self.meshes.get_mut(&(chunk, layer)).filter(|mesh| mesh.edition == edition) {
                mesh.last_drawn = self.frame;
                continue;
            }
            let corners = landscape.mesh(arena, chunk, layer).vertices;
            let patchwork = || Patchwork::new(display, &corners, |vertex| vertex.position, PATCH);
            let patches = (!corners.is_empty()).then(patchwork).transpose()?;
            self.meshes.insert((chunk, layer), LayerMesh { patches, edition, last_drawn: self.frame });
        }
        Ok(())
    }

    /// Adds to `indices` what the picture shows of layers that have been [meshed](Self::mesh).
    pub fn select(
        &self,
        layers: &[(usize, Layer)],
        picture: &Picture,
        indices: &mut Vec<u32>,
    ) -> Vec<(Layer, Selection<'_, Vertex>)> {
        let selection = |key: &(usize, Layer)| {
            let mesh = self.meshes[key].patches.as_ref()?;
            let range = mesh.select(picture.view.eye, |bounds| picture.shows(bounds), indices);
            (!range.is_empty()).then_some((key.1, (&mesh.vertices, range)))
        };
        layers.iter().filter_map(selection).collect()
    }

    /// The backdrop goes with the camera.
    pub fn select_backdrop(&self, picture: &Picture, indices: &mut Vec<u32>) -> Selection<'_, FlatVertex> {
        let shown = |bounds: Bounds| picture.shows(Bounds { centre: bounds.centre + picture.view.eye, ..bounds });
        (&self.backdrop.vertices, self.backdrop.select(Vec3::zeros(), shown, indices))
    }
}

fn upload(texture: &Texture2d, map: &GroundMap, [columns, rows]: Patch) {
    let (width, height) = (columns.len() as u32, rows.len() as u32);
    let place = glium::Rect { left: columns.start as u32, bottom: rows.start as u32, width, height };
    let bytes = rows.map(|row| map.texels[row][columns.clone()].as_flattened()).collect::<Vec<_>>().concat();
    if !bytes.is_empty() {
        texture.write(place, RawImage2d::from_raw_rgba(bytes, (width, height)));
    }
}
