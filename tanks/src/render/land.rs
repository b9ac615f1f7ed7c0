//! What the driver holds of one arena's landscape: its ground map, its backdrop and the chunks that have been seen.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ops::Range;

use glium::texture::RawImage2d;
use glium::{Texture2d, VertexBuffer};
use tanks_rules::{Arena, Vec3};

use super::colour_texture;
use super::patchwork::Patchwork;
use crate::horizon::Bounds;
use crate::landscape::{GroundMap, Landscape, Layer, Patch, sky};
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

/// None where the layer is empty.
type LayerMesh = Option<Patchwork<Vertex>>;

pub struct Land {
    /// The landscape's.
    pub id: u64,
    pub ground_map: Texture2d,
    backdrop: Patchwork<FlatVertex>,
    /// By chunk, each with the frame that last drew it.
    meshes: HashMap<(usize, Layer), (u64, LayerMesh)>,
    frame: u64,
}

impl Land {
    /// It takes over the texture of the `last`, if that fits: a new one each match would leave holes in the heap.
    pub fn new(
        display: &Display,
        arena: &Arena,
        landscape: &mut Landscape,
        last: Option<Self>,
    ) -> anyhow::Result<Self> {
        let map = &mut landscape.ground;
        let size = (map.side as u32, map.side as u32);
        let spare = last.map(|last| last.ground_map).filter(|texture| texture.dimensions() == size);
        // In bands, since each patch is copied on its way.
        map.changes = (0..map.side).step_by(64).map(|row| [0..map.side, row..map.side.min(row + 64)]).collect();
        let backdrop = sky::backdrop(&arena.plan.look);
        Ok(Self {
            id: landscape.id,
            ground_map: spare.map_or_else(|| colour_texture(display, size), Ok)?,
            backdrop: Patchwork::new(display, &backdrop, |vertex| vertex.position, BACKDROP_PATCH)?,
            meshes: HashMap::new(),
            frame: 0,
        })
    }

    /// Takes in what has been painted on the ground since the last frame.
    pub fn begin_frame(&mut self, map: &mut GroundMap) {
        std::mem::take(&mut map.changes).into_iter().for_each(|patch| upload(&self.ground_map, map, patch));
        self.frame += 1;
        self.meshes.retain(|_, (drawn, _)| self.frame - *drawn < KEEP_FRAMES);
    }

    /// Makes the meshes of these layers of chunks, where this is their first sight.
    pub fn mesh(
        &mut self,
        display: &Display,
        (arena, landscape): (&Arena, &Landscape),
        layers: &[(usize, Layer)],
    ) -> anyhow::Result<()> {
        for &(chunk, layer) in layers {
            match self.meshes.entry((chunk, layer)) {
                Entry::Occupied(entry) => entry.into_mut().0 = self.frame,
                Entry::Vacant(entry) => {
                    let corners = landscape.mesh(arena, chunk, layer).vertices;
                    let patchwork = || Patchwork::new(display, &corners, |vertex| vertex.position, PATCH);
                    entry.insert((self.frame, (!corners.is_empty()).then(patchwork).transpose()?));
                }
            }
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
            let mesh = self.meshes[key].1.as_ref()?;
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
