//! The outline of a backdrop, so that only what can be seen of it is drawn.

use wolf_atlas::{Atlas, GRID, LEVELS};

use super::art::Sprite;

/// The mipmap that is surveyed. The coarsest is the quickest, and the most blurred that is ever drawn.
const LEVEL: usize = LEVELS - 1;
const COLUMNS: usize = 32;

/// Heights in one column, as shares of the strip from its top.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    /// Above this there is nothing.
    pub top: f32,
    /// Below this nothing shows through.
    pub solid: f32,
    /// Below this there is only the colour of the bottom edge.
    pub flat: f32,
}

#[derive(Debug)]
pub struct Strip {
    pub sprite: Sprite,
    pub columns: [Column; COLUMNS],
}

impl Strip {
    pub fn new(sprite: Sprite, atlas: &Atlas) -> Self {
        let baked = &atlas.sprites[sprite.number];
        let [left, top, stride] = [GRID, GRID, baked.cell()[0]].map(|texels| texels as usize >> LEVEL);
        let [width, height] = baked.size.map(|texels| (texels as usize).div_ceil(1 << LEVEL));
        let pixels = atlas.mipmaps(sprite.number, LEVEL).next().unwrap_or_default();
        let pixels = pixels.as_chunks::<4>().0;
        let share = |row: usize| ((row << LEVEL) as f32 / baked.size[1] as f32).min(1.0);
        let columns = std::array::from_fn(|column| {
            let across = left + column * width / COLUMNS..left + ((column + 1) * width).div_ceil(COLUMNS);
            let row = |row: usize| &pixels[(top + row) * stride..][across.clone()];
            // The height under the lowest row with such a pixel, and one row more, into which filtering blurs it.
            let below_last = |matches: &dyn Fn(&[u8; 4]) -> bool| {
                let lowest = (0..height).rposition(|at| row(at).iter().any(matches));
                share(lowest.map_or(0, |at| at + 2))
            };
            let first = (0..height).position(|at| row(at).iter().any(|pixel| pixel[3] > 0)).unwrap_or(height);
            let bottom = row(height - 1)[0];
            Column {
                top: share(first.saturating_sub(1)),
                solid: below_last(&|pixel| pixel[3] < u8::MAX),
                flat: below_last(&|pixel| *pixel != bottom || pixel[3] < u8::MAX),
            }
        });
        Self { sprite, columns }
    }
}
