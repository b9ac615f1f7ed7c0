//! A vertex buffer that is filled anew in each frame.

use glium::vertex::VertexBufferSlice;
use glium::{Vertex, VertexBuffer};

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
