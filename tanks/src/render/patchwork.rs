//! Large meshes in patches, of which each frame gathers those that can be seen, to draw many meshes at one go.

use std::collections::BTreeMap;
use std::ops::Range;

use glium::Vertex;

use tanks_rules::{Vec3, flat};

use super::Display;
use super::geometry::{Geometry, share};
use crate::models::mesh::StillVertex;
use crate::scene::horizon::Bounds;

/// A cell's height over its width. Low cells let a house's ground floor be hidden while its roof shows.
const FLATNESS: f32 = 0.4;

pub struct Patch<T> {
    pub bounds: Bounds,
    /// The piece of the landscape that it is part of, if any.
    pub piece: Option<usize>,
    vertices: Box<[T]>,
    indices: Box<[u32]>,
}

/// `corners` are three to a triangle, and a patch is the triangles whose middles lie in one cell of a grid.
pub fn cut<T: Copy + PartialEq>(corners: &[T], position: fn(&T) -> [f32; 3], width: f32) -> Vec<Patch<T>> {
    let cell = Vec3::new(1.0, FLATNESS, 1.0) * width;
    let mut cells: BTreeMap<[i32; 3], Vec<T>> = BTreeMap::new();
    for triangle in corners.chunks_exact(3) {
        let middle = triangle.iter().map(|corner| Vec3::from(position(corner))).sum::<Vec3>() / 3.0;
        cells.entry(middle.component_div(&cell).map(|along| along.floor() as i32).into()).or_default().extend(triangle);
    }
    let patch = |corners: Vec<T>| {
        let (vertices, indices) = share(&corners);
        let points = || vertices.iter().map(|vertex| Vec3::from(position(vertex)));
        let first = Vec3::from(position(&vertices[0]));
        let (low, high) = points().fold((first, first), |(low, high), point| (low.inf(&point), high.sup(&point)));
        let centre = (low + high) / 2.0;
        let radius = points().map(|point| flat(point - centre).norm()).fold(0.0, f32::max);
        let bounds = Bounds { centre, radius, half_height: high.y - centre.y };
        Patch { bounds, piece: None, vertices: vertices.as_slice().into(), indices: indices.into() }
    };
    cells.into_values().map(patch).collect()
}

/// The patches of one pass, as one mesh.
pub struct Patchwork<T: Vertex> {
    vertices: Vec<T>,
    indices: Vec<u32>,
    pub sent: Geometry<T>,
}

impl<T: Vertex + 'static> Patchwork<T> {
    pub fn new(display: &Display) -> anyhow::Result<Self> {
        Ok(Self { vertices: Vec::new(), indices: Vec::new(), sent: Geometry::new(display)? })
    }

    /// Adds patches, nearest to `eye` first, and says which of the indices will be theirs.
    pub fn add<'a>(&mut self, eye: Vec3, patches: impl Iterator<Item = &'a Patch<T>>) -> Range<usize> {
        let mut patches: Vec<_> = patches.map(|patch| ((patch.bounds.centre - eye).norm_squared(), patch)).collect();
        patches.sort_unstable_by_key(|(distance, _)| distance.to_bits());
        let start = self.indices.len();
        for (_, patch) in patches {
            let first = self.vertices.len() as u32;
            self.indices.extend(patch.indices.iter().map(|index| first + index));
            self.vertices.extend_from_slice(&patch.vertices);
        }
        start..self.indices.len()
    }

    /// Gives the driver what has been added since the last time.
    pub fn send(&mut self) -> anyhow::Result<()> {
        self.sent.fill(&self.vertices, &self.indices)?;
        self.vertices.clear();
        self.indices.clear();
        Ok(())
    }
}

impl Patchwork<StillVertex> {
    /// Moves the triangles of a part that pass a test to its front, and gives their range and that of the rest.
    pub fn split(&mut self, part: Range<usize>, passes: impl Fn([Vec3; 3]) -> bool) -> [Range<usize>; 2] {
        let (triangles, mut passed) = (self.indices[part.clone()].as_chunks_mut::<3>().0, 0);
        let mut rest = Vec::with_capacity(triangles.len());
        for at in 0..triangles.len() {
            let triangle = triangles[at];
            if passes(triangle.map(|index| self.vertices[index as usize].position.into())) {
                triangles[passed] = triangle;
                passed += 1;
            } else {
                rest.push(triangle);
            }
        }
        triangles[passed..].copy_from_slice(&rest);
        let border = part.start + 3 * passed;
        [part.start..border, border..part.end]
    }
}
