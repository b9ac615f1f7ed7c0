//! A mesh in the driver's memory. Its triangles share their corners, which spares the vertex shader over a third.

use std::ops::Range;

use glium::Vertex;
use glium::buffer::BufferType;
use glium::index::{IndexType, IndicesSource, PrimitiveType};
use glium::vertex::VerticesSource;

use super::Display;
use super::stream::Stream;

/// Triangles that meet are made one after another, so a corner is looked for only among this many of the latest.
const RECENT: usize = 24;

pub struct Geometry<T: Vertex> {
    pub vertices: Stream<T>,
    indices: Stream<u32>,
}

impl<T: Vertex> Geometry<T> {
    pub fn new(display: &Display) -> anyhow::Result<Self> {
        let vertices = Stream::new(display, BufferType::ArrayBuffer)?;
        Ok(Self { vertices, indices: Stream::new(display, BufferType::ElementArrayBuffer)? })
    }

    /// `indices` are three to a triangle.
    pub fn fill(&mut self, vertices: &[T], indices: &[u32]) -> anyhow::Result<()> {
        self.vertices.fill(vertices)?;
        self.indices.fill(indices)
    }

    /// Its vertices, and a range of its indices.
    pub fn sources(&self, range: Range<usize>) -> (VerticesSource<'_>, IndicesSource<'_>) {
        (self.vertices.per_vertex(), self.triangles(range))
    }

    /// The triangles of a range of its indices.
    pub fn triangles(&self, range: Range<usize>) -> IndicesSource<'_> {
        let buffer = self.indices.part(range).as_slice_any();
        IndicesSource::IndexBuffer { buffer, data_type: IndexType::U32, primitives: PrimitiveType::TrianglesList }
    }
}

/// The distinct vertices, and each corner's index among them.
pub fn share<T: Copy + PartialEq>(corners: &[T]) -> (Vec<T>, Vec<u32>) {
    let mut vertices = Vec::new();
    let index = |corner: &T| {
        let known = vertices.iter().rev().take(RECENT).position(|vertex| vertex == corner);
        if known.is_none() {
            vertices.push(*corner);
        }
        (vertices.len() - 1 - known.unwrap_or(0)) as u32
    };
    let indices = corners.iter().map(index).collect();
    (vertices, indices)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::models::{Detail, MeshId};

    #[test]
    fn sharing_corners_leaves_the_same_triangles_in_fewer_vertices() {
        // Four to a quad, and fewer where the boards of a near crate's frame meet.
        for (detail, quads, distinct) in [(Detail::Far, 6, 24), (Detail::Near, 31, 104)] {
            let corners = MeshId::Crate(detail).mesh().vertices;
            let (vertices, indices) = share(&corners);
            assert_eq!(indices.iter().map(|&index| vertices[index as usize]).collect::<Vec<_>>(), corners);
            assert_eq!((corners.len(), vertices.len()), (quads * 6, distinct));
        }
    }
}
