//! A large mesh in patches, of which each frame draws only those that can be seen.

use std::collections::BTreeMap;
use std::ops::Range;

use glium::{Vertex, VertexBuffer};
use tanks_rules::{Vec3, flat};

use super::geometry::share;
use crate::horizon::Bounds;
use crate::window::Display;

/// A cell's height over its width. Low cells let a house's ground floor be hidden while its roof shows.
const FLATNESS: f32 = 0.4;

pub struct Patchwork<T: Vertex> {
    pub vertices: VertexBuffer<T>,
    indices: Vec<u32>,
    patches: Vec<(Bounds, Range<usize>)>,
}

impl<T: Vertex + PartialEq> Patchwork<T> {
    /// `corners` are three to a triangle, and a patch is the triangles whose middles lie in one cell of a grid.
    pub fn new(display: &Display, corners: &[T], position: fn(&T) -> [f32; 3], width: f32) -> anyhow::Result<Self> {
        let cell = Vec3::new(1.0, FLATNESS, 1.0) * width;
        let mut cells: BTreeMap<[i32; 3], Vec<T>> = BTreeMap::new();
        for triangle in corners.chunks_exact(3) {
            let middle = triangle.iter().map(|corner| Vec3::from(position(corner))).sum::<Vec3>() / 3.0;
            cells
                .entry(middle.component_div(&cell).map(|along| along.floor() as i32).into())
                .or_default()
                .extend(triangle);
        }
        let (mut sorted, mut patches) = (Vec::with_capacity(corners.len()), Vec::new());
        for corners in cells.into_values() {
            let points = || corners.iter().map(|corner| Vec3::from(position(corner)));
            let first = Vec3::from(position(&corners[0]));
            let (low, high) = points().fold((first, first), |(low, high), point| (low.inf(&point), high.sup(&point)));
            let centre = (low + high) / 2.0;
            let radius = points().map(|point| flat(point - centre).norm()).fold(0.0, f32::max);
            patches.push((
                Bounds { centre, radius, half_height: high.y - centre.y },
                sorted.len()..sorted.len() + corners.len(),
            ));
            sorted.extend(corners);
        }
        let (vertices, indices) = share(&sorted);
        Ok(Self { vertices: VertexBuffer::new(display, &vertices)?, indices, patches })
    }

    /// Adds the triangles of the patches that are `shown` to `indices`, nearest to `eye` first, and says where they lie.
    pub fn select(&self, eye: Vec3, shown: impl Fn(Bounds) -> bool, indices: &mut Vec<u32>) -> Range<usize> {
        let patches = self.patches.iter().filter(|(bounds, _)| shown(*bounds));
        let mut patches: Vec<_> =
            patches.map(|(bounds, range)| ((bounds.centre - eye).norm_squared(), range)).collect();
        patches.sort_by(|one, other| one.0.total_cmp(&other.0));
        let start = indices.len();
        patches.into_iter().for_each(|(_, range)| indices.extend(&self.indices[range.clone()]));
        start..indices.len()
    }
}
