//! A buffer in the driver's memory, which can be filled anew in each frame.

use std::ops::Range;

use glium::Vertex;
use glium::buffer::{Buffer, BufferMode, BufferSlice, BufferType};
use glium::vertex::VerticesSource;

use super::Display;

pub struct Stream<T: Copy> {
    buffer: Buffer<[T]>,
    kind: BufferType,
    length: usize,
}

impl<T: Copy> Stream<T> {
    pub fn new(display: &Display, kind: BufferType) -> anyhow::Result<Self> {
        Ok(Self { buffer: Buffer::empty_array(display, kind, 16, BufferMode::Dynamic)?, kind, length: 0 })
    }

    pub fn fill(&mut self, items: &[T]) -> anyhow::Result<()> {
        self.length = items.len();
        if self.length > self.buffer.len() {
            let (context, room) = (self.buffer.get_context(), self.length + self.length / 4);
            self.buffer = Buffer::empty_array(context, self.kind, room, BufferMode::Dynamic)?;
        }
        if !items.is_empty() {
            self.part(0..self.length).write(items);
        }
        Ok(())
    }

    pub fn part(&self, range: Range<usize>) -> BufferSlice<'_, [T]> {
        self.buffer.slice(range).expect("the buffer grows to fit")
    }
}

impl<T: Vertex> Stream<T> {
    pub fn per_vertex(&self) -> VerticesSource<'_> {
        VerticesSource::VertexBuffer(self.part(0..self.length).as_slice_any(), T::build_bindings(), false)
    }

    pub fn per_instance(&self, range: Range<usize>) -> VerticesSource<'_> {
        VerticesSource::VertexBuffer(self.part(range).as_slice_any(), T::build_bindings(), true)
    }
}
