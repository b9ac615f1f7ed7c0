//! Rasterises SVG sprites into one texture with mipmaps.
//!
//! In a sprite's file, one unit of the `viewBox` is one world pixel, its origin is the pivot, and `width` and `height`
//! are the size in texels. The built-in art is baked at build time; a modder's is added below it at start-up.

mod limits;
mod raster;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::{Deserialize, Serialize};

use raster::Drawing;
pub use raster::icon;

/// The texture's width at level 0. Like its greatest height, it is the most that wgpu's default limits allow.
pub const WIDTH: u32 = 8192;
/// The built-in art takes under half of this, and the rest is for mods.
pub const MAX_HEIGHT: u32 = 8192;
/// Each level is half the size of the one before.
pub const LEVELS: usize = 4;
/// The width and height of what [`icon`] gives.
pub const ICON_SIDE: u32 = 128;

/// Texels of level 0 in one of the last level. Sprites are aligned to it and padded by it, so no level bleeds.
const GRID: u32 = 1 << (LEVELS - 1);
/// Rows of level 0 in a band. Unpacking a band at a time keeps a second copy of the texture out of memory.
const BAND_ROWS: u32 = 128;
const COMPRESSION_LEVEL: u8 = 5;

/// A sprite that could not be baked.
#[derive(Debug, thiserror::Error)]
#[error("{name}.svg:{line}: {cause}")]
pub struct ArtError {
    pub name: String,
    pub line: usize,
    pub cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprite {
    /// Left, top, width and height in level 0. The edge texels repeat outside it, so tiles meet with no seam.
    pub texels: [u32; 4],
    /// Left, top, width and height in world pixels from the pivot, with y down.
    pub bounds: [f32; 4],
    /// A hash of its SVG text.
    source: u64,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Atlas<'a> {
    /// By path under `art/`, without `.svg`.
    pub sprites: BTreeMap<String, Sprite>,
    height: u32,
    /// The bands of each level lie together, so that a level which is not used is never read from the disk.
    #[serde(borrow)]
    levels: [Vec<Deflated<'a>>; LEVELS],
}

/// Some rows of one level.
#[derive(Serialize, Deserialize)]
struct Deflated<'a>(#[serde(borrow)] Cow<'a, [u8]>);

impl<'a> Atlas<'a> {
    /// Reads what [`Atlas::to_bytes`] wrote in the same build.
    pub fn from_bytes(bytes: &'a [u8]) -> Self {
        postcard::from_bytes(bytes).expect("the atlas was baked by this build")
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_stdvec(self).expect("an atlas is plain data")
    }

    /// Rasterises `(name, SVG text)` pairs into new rows. Each replaces a sprite of the same name, unless it is an
    /// unchanged copy: a mod may start as a copy of all the art, which would not fit twice.
    pub fn add(&mut self, sources: impl IntoIterator<Item = (String, String)>) -> Result<(), Vec<ArtError>> {
        let mut errors = Vec::new();
        let hashed = sources
            .into_iter()
            .map(|(name, svg)| (BuildHasherDefault::<DefaultHasher>::new().hash_one(&svg), name, svg));
        let changed = hashed.filter(|(source, name, _)| self.sprites.get(name).is_none_or(|old| old.source != *source));
        let parsed = changed.map(|(source, name, svg)| Ok((Drawing::parse(name, &svg)?, source)));
        let mut drawings: Vec<_> =
            parsed.filter_map(|drawing| drawing.map_err(|error| errors.push(error)).ok()).collect();
        drawings.sort_by_key(|(drawing, _)| std::cmp::Reverse(drawing.size[1]));

        // Left, top, width and height. The tallest sprites open shelves, and shorter ones fill the gaps that they leave.
        let mut gaps: Vec<[u32; 4]> = Vec::new();
        let (mut pixels, mut sprites, mut rows) = (Vec::new(), Vec::new(), 0);
        for (drawing, source) in drawings {
            let [width, height] = drawing.size.map(|side| (side.min(MAX_HEIGHT) + 2 * GRID).next_multiple_of(GRID));
            let has_room = |gap: &[u32; 4]| gap[2] >= width && gap[3] >= height;
            if !gaps.iter().any(has_room) && self.height + rows + height <= MAX_HEIGHT && width <= WIDTH {
                gaps.push([0, rows, WIDTH, height]);
                rows += height;
            }
            let Some(gap) = gaps.iter_mut().filter(|gap| has_room(gap)).min_by_key(|gap| gap[2] * gap[3]) else {
                errors.push(drawing.error("the atlas has no room for it; make its width and height smaller"));
                continue;
            };
            let [left, top, across, down] = *gap;
            // The cut leaves the larger remainder whole.
            let (beside, below) = if across - width > down - height { (down, width) } else { (height, across) };
            *gap = [left + width, top, across - width, beside];
            gaps.push([left, top + height, below, down - height]);
            pixels.resize((rows * WIDTH) as usize, [0; 4]);
            drawing.paint(&mut pixels, [left, top]);
            let texels = [left + GRID, self.height + top + GRID, drawing.size[0], drawing.size[1]];
            sprites.push((drawing.name, Sprite { texels, bounds: drawing.bounds, source }));
        }
        if !errors.is_empty() {
            return Err(errors);
        }

        self.sprites.extend(sprites);
        self.height += pixels.len() as u32 / WIDTH;
        for rows in pixels.chunks((BAND_ROWS * WIDTH) as usize) {
            let mut rows = rows.to_vec();
            for (level, bands) in self.levels.iter_mut().enumerate() {
                let deflated = miniz_oxide::deflate::compress_to_vec(rows.as_flattened(), COMPRESSION_LEVEL);
                bands.push(Deflated(deflated.into()));
                rows = raster::halve(&rows, WIDTH as usize >> level);
            }
        }
        Ok(())
    }

    /// Keeps only level 1, for a browser. Gives level 0, which it fetches later; the smaller ones it makes itself.
    pub fn take_finest_level(&mut self) -> Vec<u8> {
        self.levels[2..].iter_mut().for_each(Vec::clear);
        postcard::to_stdvec(&std::mem::take(&mut self.levels[0])).expect("an atlas is plain data")
    }

    /// Puts back what [`Atlas::take_finest_level`] gave.
    pub fn put_finest_level(&mut self, bytes: &'a [u8]) -> postcard::Result<()> {
        self.levels[0] = postcard::from_bytes(bytes)?;
        Ok(())
    }

    /// The first level that is there.
    pub fn finest_level(&self) -> usize {
        usize::from(self.levels[0].is_empty())
    }

    /// The width and height of a level.
    pub fn size(&self, level: usize) -> [u32; 2] {
        [WIDTH >> level, self.height >> level]
    }

    /// Unpacks a level from the top, some rows at a time, as premultiplied RGBA in gamma space.
    pub fn bands(&self, level: usize) -> impl Iterator<Item = Vec<u8>> {
        let unpack = miniz_oxide::inflate::decompress_to_vec;
        let stored = (0..=level).rfind(|&level| !self.levels[level].is_empty()).unwrap_or(level);
        self.levels[stored].iter().map(move |band| {
            let rows = unpack(&band.0).expect("the band was deflated by `add`");
            let halve =
                |rows: Vec<u8>, level| raster::halve(rows.as_chunks().0, WIDTH as usize >> level).into_flattened();
            (stored..level).fold(rows, halve)
        })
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
        let [left, top, ..] = atlas.sprites[name].texels.map(|texel| texel as usize >> level);
        atlas.bands(level).flatten().collect::<Vec<_>>().as_chunks().0[(top - 1) * (WIDTH as usize >> level) + left - 1]
    }

    #[test]
    fn a_sprite_keeps_its_pivot_and_its_edge_colour_at_every_level() {
        let mut baked = Atlas::default();
        baked.add([square("red", "#f00"), square("blue", "#00f")]).unwrap();
        let bytes = baked.to_bytes();
        let atlas = Atlas::from_bytes(&bytes);
        assert_eq!(atlas.sprites["red"].bounds, [-10.0, -20.0, 20.0, 20.0]);
        assert_eq!(atlas.sprites["red"].texels[2..], [40, 40]);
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
        let levels = |atlas: &Atlas| Vec::from_iter((0..LEVELS).map(|level| Vec::from_iter(atlas.bands(level))));
        let (whole, finest) = (levels(&atlas), atlas.take_finest_level());
        assert_eq!(atlas.finest_level(), 1);
        atlas.put_finest_level(&finest).unwrap();
        assert!(levels(&atlas) == whole);
    }

    #[test]
    fn later_art_replaces_a_sprite_and_leaves_the_rest() {
        let mut atlas = Atlas::default();
        atlas.add([square("kept", "#f00"), square("changed", "#f00")]).unwrap();
        let size = atlas.size(0);
        atlas.add([square("kept", "#f00")]).unwrap();
        assert_eq!(atlas.size(0), size);
        atlas.add([square("changed", "#0f0")]).unwrap();
        assert_eq!([corner(&atlas, "kept", 1), corner(&atlas, "changed", 1)], [[255, 0, 0, 255], [0, 255, 0, 255]]);
    }

    #[test]
    fn sprites_of_many_sizes_are_packed_with_no_overlap() {
        let sized = |at: u32| {
            let (name, svg) = square(&at.to_string(), "#f00");
            (
                name,
                svg.replace(
                    r#"width="40" height="40""#,
                    &format!(r#"width="{}" height="{}""#, 9 + at * 137 % 700, 9 + at * 59 % 90),
                ),
            )
        };
        let mut atlas = Atlas::default();
        atlas.add((0..80).map(sized)).unwrap();
        let cells: Vec<_> = atlas.sprites.values().map(|sprite| sprite.texels).collect();
        for (index, one) in cells.iter().enumerate() {
            assert!((0..2).all(|axis| one[axis] + one[axis + 2] + GRID <= atlas.size(0)[axis]), "{one:?}");
            let ends_before = |one: &[u32; 4], other: &[u32; 4]| {
                (0..2).any(|axis| one[axis] + one[axis + 2] + 2 * GRID <= other[axis])
            };
            assert!(cells[..index].iter().all(|other| ends_before(one, other) || ends_before(other, one)), "{one:?}");
        }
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
