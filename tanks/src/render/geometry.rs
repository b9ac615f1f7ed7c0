//! A mesh in the driver's memory. Its triangles share their corners, which spares the vertex shader over a third.

use glium::index::PrimitiveType;
use glium::{IndexBuffer, VertexBuffer};

use crate::models::mesh::Vertex;
use crate::window::Display;

/// Triangles that meet are made one after another, so a corner is looked for only among this many of the latest.
const RECENT: usize = 24;

pub struct Geometry {
    pub vertices: VertexBuffer<Vertex>,
    pub indices: IndexBuffer<u32>,
}

impl Geometry {
    /// `corners` are three to a triangle.
    pub fn new(display: &Display, corners: &[Vertex]) -> anyhow::Result<Self> {
        let (vertices, indices) = share(corners);
        Ok(Self {
            vertices: VertexBuffer::new(display, &vertices)?,
            indices: IndexBuffer::new(display, PrimitiveType::TrianglesList, &indices)?,
        })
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
