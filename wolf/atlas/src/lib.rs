//! Rasterises SVG sprites, and packs each by itself, so that the game need unpack only those that it draws.
//!
//! In a sprite's file, one unit of the `viewBox` is one world pixel, its origin is the pivot, and `width` and `height`
//! are the size in texels. The built-in art is baked at build time; a modder's is added to it at start-up.

mod limits;
mod raster;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use serde::{Deserialize, Serialize};

use raster::Drawing;
pub use raster::icon;

/// The longest side of a texture that wgpu's default limits allow. The built-in art takes under half of such a
/// square, and the rest is for mods.
pub const SIDE: u32 = 8192;
/// Each level is half the size of the one before.
pub const LEVELS: usize = 4;
/// The width and height of what [`icon`] gives.
pub const ICON_SIDE: u32 = 128;

/// Texels of level 0 in one of the last level. Sprites are aligned to it and padded by it, so no level bleeds.
pub const GRID: u32 = 1 << (LEVELS - 1);
/// The smaller levels are quicker to make than to unpack.
const STORED_LEVELS: usize = 2;
/// The room that the sprites take with the gaps between them, in hundredths of their own area.
const PACKED_PERCENT: u64 = 112;
const COMPRESSION_LEVEL: u8 = 5;

/// A sprite that could not be baked.
#[derive(Debug, thiserror::Error)]
#[error("{name}.svg:{line}: {cause}")]
pub struct ArtError {
    pub name: String,
    pub line: usize,
    pub cause: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprite {
    /// In texels of level 0.
    pub size: [u32; 2],
    /// Left, top, width and height in world pixels from the pivot, with y down.
    pub bounds: [f32; 4],
    /// A hash of its SVG text.
    source: u64,
    /// Its bytes in each stored level.
    stored: [Range<usize>; STORED_LEVELS],
}

impl Sprite {
    /// Its size with the padding, in which the edge texels repeat so that tiles meet with no seam. It starts [`GRID`]
    /// texels in.
    pub fn cell(&self) -> [u32; 2] {
        cell(self.size)
    }
}

fn cell(size: [u32; 2]) -> [u32; 2] {
    size.map(|side| (side.min(SIDE) + 2 * GRID).next_multiple_of(GRID))
}

fn area(size: [u32; 2]) -> u64 {
    u64::from(size[0]) * u64::from(size[1])
}

#[derive(Default, Serialize, Deserialize)]
pub struct Atlas<'a> {
    /// Each sprite's place in `sprites`, by its path under `art/`, without `.svg`.
    pub numbers: BTreeMap<String, usize>,
    pub sprites: Vec<Sprite>,
    /// Apart from the sprites' figures, so that what is not drawn is never read from the disk.
    #[serde(borrow)]
    levels: [Deflated<'a>; STORED_LEVELS],
}

/// One level of every sprite's cell.
#[derive(Default, Serialize, Deserialize)]
struct Deflated<'a>(#[serde(borrow)] Cow<'a, [u8]>);

impl<'a> Atlas<'a> {
    /// Reads what [`Atlas::to_bytes`] wrote in the same build.
    pub fn from_bytes(bytes: &'a [u8]) -> Self {
        postcard::from_bytes(bytes).expect("the atlas was baked by this build")
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_stdvec(self).expect("an atlas is plain data")
    }

    /// Rasterises `(name, SVG text)` pairs. Each replaces a sprite of the same name, unless it is an unchanged copy:
    /// a mod may start as a copy of all the art, which would be slow to draw again.
    pub fn add(&mut self, sources: impl IntoIterator<Item = (String, String)>) -> Result<(), Vec<ArtError>> {
        let mut taken = self.area();
        let add = |(name, svg): (String, String)| {
            let source = BuildHasherDefault::<DefaultHasher>::new().hash_one(&svg);
            let old = self.numbers.get(&name).map(|&number| &self.sprites[number]);
            if old.is_some_and(|old| old.source == source) {
                return Ok(());
            }
            let drawing = Drawing::parse(name, &svg)?;
            let cell = cell(drawing.size);
            let with_it = taken + area(cell) - old.map_or(0, |old| area(old.cell()));
            if with_it > area([SIDE; 2]) || cell.iter().any(|&side| side > SIDE) {
                return Err(drawing.error("the atlas has no room for it; make its width and height smaller"));
            }
            taken = with_it;
            self.store(drawing, source);
            Ok(())
        };
        let errors: Vec<_> = sources.into_iter().map(add).filter_map(Result::err).collect();
        if errors.is_empty() { Ok(()) } else { Err(errors) }
    }

    fn store(&mut self, drawing: Drawing, source: u64) {
        let cell = cell(drawing.size);
        let mut mipmaps = raster::mipmaps(drawing.paint(cell), cell[0]);
        let stored = self.levels.each_mut().map(|Deflated(bytes)| {
            let (start, pixels) = (bytes.len(), mipmaps.next().unwrap_or_default());
            bytes.to_mut().extend(miniz_oxide::deflate::compress_to_vec(&pixels, COMPRESSION_LEVEL));
            start..bytes.len()
        });
        let sprite = Sprite { size: drawing.size, bounds: drawing.bounds, source, stored };
        let number = *self.numbers.entry(drawing.name).or_insert(self.sprites.len());
        match self.sprites.get_mut(number) {
            Some(old) => *old = sprite,
            None => self.sprites.push(sprite),
        }
    }

    /// Takes out level 0, which a browser fetches later.
    pub fn take_finest_level(&mut self) -> Vec<u8> {
        postcard::to_stdvec(&std::mem::take(&mut self.levels[0])).expect("an atlas is plain data")
    }

    /// Puts back what [`Atlas::take_finest_level`] gave.
    pub fn put_finest_level(&mut self, bytes: &'a [u8]) -> postcard::Result<()> {
        self.levels[0] = postcard::from_bytes(bytes)?;
        Ok(())
    }

    /// The first level that is there.
    pub fn finest_level(&self) -> usize {
        usize::from(self.levels[0].0.is_empty())
    }

    fn area(&self) -> u64 {
        self.sprites.iter().map(|sprite| area(sprite.cell())).sum()
    }

    /// The size of a level 0 with room for every sprite at once.
    pub fn roomy_size(&self) -> [u32; 2] {
        let tallest = self.sprites.iter().map(|sprite| sprite.cell()[1]).max().unwrap_or(GRID);
        let rows = (self.area() * PACKED_PERCENT / 100 / u64::from(SIDE)) as u32;
        [SIDE, rows.next_multiple_of(GRID).clamp(tallest, SIDE)]
    }

    /// Unpacks a sprite's cell at each level from `finest` on, as premultiplied RGBA in gamma space.
    pub fn mipmaps(&self, number: usize, finest: usize) -> impl Iterator<Item = Vec<u8>> {
        let (sprite, level) = (&self.sprites[number], finest.min(STORED_LEVELS - 1));
        let pixels = miniz_oxide::inflate::decompress_to_vec(&self.levels[level].0[sprite.stored[level].clone()]);
        let mipmaps = raster::mipmaps(pixels.expect("it was deflated by `add`"), sprite.cell()[0] >> level);
        mipmaps.take(LEVELS - level).skip(finest - level)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square(name: &str, fill: &str) -> (String, String) {
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-10 -20 20 20" width="40" height="40">
            <rect x="-10" y="-20" width="20" height="20" fill="{fill}"/></svg>"#
        );
        (name.to_owned(), svg)
    }

    fn corner(atlas: &Atlas, name: &str, level: usize) -> [u8; 4] {
        let number = atlas.numbers[name];
        let ([width, height], pixels) = (atlas.sprites[number].cell(), atlas.mipmaps(number, level).next().unwrap());
        assert_eq!(pixels.len() as u32, 4 * (width >> level) * (height >> level));
        pixels.as_chunks().0[0]
    }

    #[test]
    fn a_sprite_keeps_its_pivot_and_its_edge_colour_at_every_level() {
        let mut baked = Atlas::default();
        baked.add([square("red", "#f00"), square("blue", "#00f")]).unwrap();
        let bytes = baked.to_bytes();
        let atlas = Atlas::from_bytes(&bytes);
        assert_eq!(atlas.sprites[atlas.numbers["red"]].bounds, [-10.0, -20.0, 20.0, 20.0]);
        assert_eq!(atlas.sprites[atlas.numbers["red"]].size, [40, 40]);
        for level in 0..LEVELS {
            assert_eq!(
                [corner(&atlas, "red", level), corner(&atlas, "blue", level)],
                [[255, 0, 0, 255], [0, 0, 255, 255]]
            );
        }
    }

    #[test]
    fn an_atlas_that_was_cut_down_for_a_browser_gives_the_same_levels() {
        let mut atlas = Atlas::default();
        atlas.add([square("red", "#f00"), square("blue", "#00f")]).unwrap();
        let levels = |atlas: &Atlas| Vec::from_iter(atlas.mipmaps(1, atlas.finest_level()));
        let (whole, finest) = (levels(&atlas), atlas.take_finest_level());
        assert!(whole.len() == LEVELS && levels(&atlas) == whole[1..]);
        atlas.put_finest_level(&finest).unwrap();
        assert!(levels(&atlas) == whole);
    }

    #[test]
    fn later_art_replaces_a_sprite_and_leaves_the_rest() {
        let mut atlas = Atlas::default();
        atlas.add([square("kept", "#f00"), square("changed", "#f00")]).unwrap();
        let bytes = atlas.to_bytes();
        atlas.add([square("kept", "#f00")]).unwrap();
        assert_eq!(atlas.to_bytes(), bytes);
        atlas.add([square("changed", "#0f0")]).unwrap();
        assert_eq!([corner(&atlas, "kept", 1), corner(&atlas, "changed", 1)], [[255, 0, 0, 255], [0, 255, 0, 255]]);
    }

    #[test]
    fn nesting_is_drawn_up_to_its_limit_and_refused_beyond_it() {
        let add = |inside: String| {
            let (name, svg) = square("deep", "#f00");
            Atlas::default()
                .add([(name, svg.replace("<rect", &format!("{inside}<rect")))])
                .map_err(|errors| errors[0].to_string())
        };
        let groups = |depth| "<g opacity='.9'>".repeat(depth) + "<circle r='5'/>" + &"</g>".repeat(depth);
        assert_eq!(add(groups(98)), Ok(()));
        let masks = (0..9000).map(|at| format!("<mask id='m{at}'><circle r='5' mask='url(#m{})'/></mask>", at + 1));
        for deep in [groups(50_000), masks.collect()] {
            assert_eq!(add(deep).unwrap_err(), "deep.svg:2: it nests deeper than the limit of 100 levels");
        }
        let copies = (0..40).map(|at| format!("<g id='g{at}'>{}</g>", format!("<use href='#g{}'/>", at + 1).repeat(2)));
        assert!(add(copies.collect()).unwrap_err().contains("limit of 200000 elements"));
    }

    #[test]
    fn each_bad_sprite_is_named_with_its_line() {
        let huge = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1" width="900000" height="900000"/>"#;
        let sources = [("torn", "<svg>\n<g>\n</svg>"), ("huge", huge)].map(|(name, svg)| (name.into(), svg.into()));
        let errors = Atlas::default().add(sources).unwrap_err();
        let found: Vec<_> = errors.iter().map(|error| (error.name.as_str(), error.line)).collect();
        assert_eq!(found, [("torn", 3), ("huge", 1)]);
    }
}
