//! A mesh in the driver's memory. Its triangles share their corners, which spares the vertex shader over a third.

use glium::index::PrimitiveType;
use glium::{IndexBuffer, Vertex, VertexBuffer};

use crate::window::Display;

/// Triangles that meet are made one after another, so a corner is looked for only among this many of the latest.
const RECENT: usize = 24;

pub struct Geometry<T: Vertex> {
    pub vertices: VertexBuffer<T>,
    pub indices: IndexBuffer<u32>,
}

impl<T: Vertex + PartialEq> Geometry<T> {
    /// `corners` are three to a triangle.
    pub fn new(display: &Display, corners: &[T]) -> anyhow::Result<Self> {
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
    use crate::models::{Detail, Figure};

    #[test]
    fn sharing_corners_leaves_the_same_triangles_in_fewer_vertices() {
        let corners = Figure::Crate(Detail::Near).mesh().vertices;
        let (vertices, indices) = share(&corners);
        assert_eq!(indices.iter().map(|&index| vertices[index as usize]).collect::<Vec<_>>(), corners);
        assert!(vertices.len() * 6 <= corners.len() * 4, "a crate is all quads, and has {}", vertices.len());
    }
}
