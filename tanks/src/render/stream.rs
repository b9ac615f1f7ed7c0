//! Buffers that are filled anew in each frame.

use std::ops::Range;

use glium::index::{IndexBufferSlice, PrimitiveType};
use glium::vertex::VertexBufferSlice;
use glium::{IndexBuffer, Vertex, VertexBuffer};

use crate::window::Display;

pub struct Stream<T: Vertex> {
    buffer: VertexBuffer<T>,
    length: usize,
}

impl<T: Vertex + Send + 'static> Stream<T> {
    pub fn new(display: &Display) -> anyhow::Result<Self> {
        Ok(Self { buffer: VertexBuffer::empty_dynamic(display, 16)?, length: 0 })
    }

    pub fn fill(&mut self, display: &Display, vertices: &[T]) -> anyhow::Result<()> {
        if vertices.len() > self.buffer.len() {
            self.buffer = VertexBuffer::empty_dynamic(display, vertices.len().next_power_of_two())?;
        }
        self.length = vertices.len();
        if !vertices.is_empty() {
            self.filled().write(vertices);
        }
        Ok(())
    }

    pub fn filled(&self) -> VertexBufferSlice<'_, T> {
        self.buffer.slice(..self.length).expect("the buffer grows to fit")
    }
}

/// Three indices to a triangle.
pub struct IndexStream(IndexBuffer<u32>);

impl IndexStream {
    pub fn new(display: &Display) -> anyhow::Result<Self> {
        Ok(Self(IndexBuffer::empty_dynamic(display, PrimitiveType::TrianglesList, 3)?))
    }

    pub fn fill(&mut self, display: &Display, indices: &[u32]) -> anyhow::Result<()> {
        if indices.len() > self.0.len() {
            self.0 =
                IndexBuffer::empty_dynamic(display, PrimitiveType::TrianglesList, indices.len().next_power_of_two())?;
        }
        if !indices.is_empty() {
            self.part(0..indices.len()).write(indices);
        }
        Ok(())
    }

    pub fn part(&self, range: Range<usize>) -> IndexBufferSlice<'_, u32> {
        self.0.slice(range).expect("the buffer grows to fit")
    }
}
