//! A surface to draw the world on, or one player's pane of it.

use glium::index::IndicesSource;
use glium::uniforms::Uniforms;
use glium::vertex::MultiVerticesSource;
use glium::{DrawError, DrawParameters, Program, Rect, Surface};

pub struct Target<'a, S> {
    surface: &'a mut S,
    pixels: Rect,
}

impl<'a, S: Surface> Target<'a, S> {
    pub fn whole(surface: &'a mut S) -> Self {
        Self::pane(surface, 0, 1)
    }

    /// The one at `index` from the left, of `count`. Draw them in that order.
    pub fn pane(surface: &'a mut S, index: usize, count: usize) -> Self {
        let (width, height) = surface.get_dimensions();
        let [left, right] = [index, index + 1].map(|edge| width * edge as u32 / count as u32);
        Self { surface, pixels: Rect { left, bottom: 0, width: right - left, height } }
    }

    pub fn is_first(&self) -> bool {
        self.pixels.left == 0
    }

    /// The first pane clears them all, since a software driver is slow to clear a part.
    pub fn clear(&mut self, colour: (f32, f32, f32, f32)) {
        if self.is_first() {
            self.surface.clear_color_srgb_and_depth(colour, 1.0);
        }
    }

    pub fn draw<'v, 'i>(
        &mut self,
        vertices: impl MultiVerticesSource<'v>,
        indices: impl Into<IndicesSource<'i>>,
        program: &Program,
        uniforms: &impl Uniforms,
        parameters: &DrawParameters,
    ) -> Result<(), DrawError> {
        let parameters = DrawParameters { viewport: Some(self.pixels), ..parameters.clone() };
        self.surface.draw(vertices, indices, program, uniforms, &parameters)
    }
}
