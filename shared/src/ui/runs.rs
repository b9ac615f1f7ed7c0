//! Parts a mesh's shapes from its text.
//!
//! epaint paints shapes with a white texel of the font. With no GPU, filling them with no texture is twice as fast.

use std::ops::Range;

use epaint::{Mesh, Rect, WHITE_UV};

/// A mesh's triangles in an order that paints the same picture, in few runs.
#[derive(Debug, Default, PartialEq)]
pub struct Runs {
    /// Into the mesh's vertices, three to a triangle.
    pub indices: Vec<u32>,
    /// Ranges of the indices, each with whether it reads the texture.
    pub runs: Vec<(Range<usize>, bool)>,
}

impl Runs {
    /// Text is held back until a shape comes that may cover it.
    pub fn new(mesh: &Mesh) -> Self {
        let (mut sorted, mut text, mut written) = (Self::default(), Vec::new(), Vec::new());
        let is_textured = |triangle: &[u32; 3]| mesh.vertices[triangle[0] as usize].uv != WHITE_UV;
        let area = |indices: &[u32]| {
            indices.iter().fold(Rect::NOTHING, |area, &index| area | Rect::from_pos(mesh.vertices[index as usize].pos))
        };
        for run in mesh.indices.as_chunks().0.chunk_by(|one, next| is_textured(one) == is_textured(next)) {
            if is_textured(&run[0]) {
                text.extend(run.as_flattened());
                written.push(area(run.as_flattened()));
                continue;
            }
            for triangle in run {
                let covered = area(triangle);
                if written.iter().any(|text| text.intersects(covered)) {
                    sorted.add(&std::mem::take(&mut text), true);
                    written.clear();
                }
                sorted.add(triangle, false);
            }
        }
        sorted.add(&text, true);
        sorted
    }

    fn add(&mut self, indices: &[u32], textured: bool) {
        let range = self.indices.len()..self.indices.len() + indices.len();
        self.indices.extend(indices);
        match self.runs.last_mut() {
            Some((last, kind)) if *kind == textured => last.end = range.end,
            _ if range.is_empty() => {}
            _ => self.runs.push((range, textured)),
        }
    }
}

#[cfg(test)]
mod tests {
    use epaint::{Color32, pos2, vec2};

    use super::*;

    #[test]
    fn shapes_go_ahead_of_text_unless_they_cover_it() {
        let mut mesh = Mesh::default();
        for (left, is_text) in [(0.0, false), (0.0, true), (20.0, false), (20.0, true), (5.0, false), (40.0, true)] {
            let uv = Rect::from_pos(if is_text { pos2(0.5, 0.5) } else { WHITE_UV });
            mesh.add_rect_with_uv(Rect::from_min_size(pos2(left, 0.0), vec2(10.0, 10.0)), uv, Color32::WHITE);
        }
        let Runs { indices, runs } = Runs::new(&mesh);
        assert_eq!(indices.chunks(6).map(|rect| rect[0] / 4).collect::<Vec<_>>(), [0, 2, 1, 3, 4, 5]);
        assert_eq!(runs, [(0..12, false), (12..24, true), (24..30, false), (30..36, true)]);
    }
}
