//! From one SVG file to texels.

use std::sync::Arc;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{ImageHrefResolver, ImageKind, Options, Tree, roxmltree};

use crate::{ArtError, GRID, ICON_SIDE, limits};

type Texel = [u8; 4];

pub struct Drawing {
    pub name: String,
    pub size: [u32; 2],
    pub bounds: [f32; 4],
    tree: Tree,
}

impl Drawing {
    pub fn parse(name: String, svg: &str) -> Result<Self, ArtError> {
        let error = |line: u32, cause: String| ArtError { name: name.clone(), line: line as usize, cause };
        let excess = |(offset, cause): (usize, _)| error(svg[..offset].split('\n').count() as u32, cause);
        limits::check_text(svg).map_err(excess)?;
        // Drawing programs write a doctype.
        let xml_options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let xml = roxmltree::Document::parse_with_options(svg, xml_options);
        let xml = xml.map_err(|cause| error(cause.pos().row, cause.to_string()))?;
        limits::check_references(&xml).map_err(excess)?;
        // A mod's art must not reach for other files on the player's disk, nor hide a drawing from the limits.
        let embedded = |_: &str, data: Arc<Vec<u8>>, _: &Options| {
            Some(ImageKind::SVG(Self::parse(String::new(), str::from_utf8(&data).ok()?).ok()?.tree))
        };
        let image_href_resolver =
            ImageHrefResolver { resolve_string: Box::new(|_, _| None), resolve_data: Box::new(embedded) };
        let tree = Tree::from_xmltree(&xml, &Options { image_href_resolver, ..Default::default() });
        let tree = tree.map_err(|cause| error(1, cause.to_string()))?;

        // usvg folds the viewBox into a transform, and the pivot is lost with it.
        let view_box = xml.root_element().attribute("viewBox").unwrap_or_default();
        let numbers = view_box.split([' ', ',']).filter_map(|number| number.parse::<f32>().ok());
        let bounds = numbers.filter(|number| number.is_finite()).collect::<Vec<_>>().try_into();
        let bounds =
            bounds.map_err(|_| error(1, "it needs a viewBox of four numbers, whose origin is the pivot".into()))?;
        let size = tree.size().to_int_size();
        Ok(Self { name, size: [size.width(), size.height()], bounds, tree })
    }

    pub fn error(&self, cause: &str) -> ArtError {
        ArtError { name: self.name.clone(), line: 1, cause: cause.to_owned() }
    }

    fn render(&self, [width, height]: [u32; 2]) -> Pixmap {
        let mut pixmap = Pixmap::new(width, height).expect("a sprite that fits the atlas has a valid size");
        let fill =
            Transform::from_scale(width as f32 / self.tree.size().width(), height as f32 / self.tree.size().height());
        resvg::render(&self.tree, fill, &mut pixmap.as_mut());
        pixmap
    }

    /// The sprite and its padding, as rows of a cell of this size.
    pub fn paint(&self, cell: [u32; 2]) -> Vec<u8> {
        let pixmap = self.render(self.size);
        let texels: &[Texel] = pixmap.data().as_chunks().0;
        let padded = |axis: usize| (0..cell[axis]).map(move |at| at.saturating_sub(GRID).min(self.size[axis] - 1));
        let places = padded(1).flat_map(|y| padded(0).map(move |x| y * self.size[0] + x));
        places.map(|place| texels[place as usize]).collect::<Vec<_>>().into_flattened()
    }
}

/// Rasterises a square drawing as a window's icon: rows of RGBA, not premultiplied.
pub fn icon(svg: &str) -> Result<Vec<u8>, ArtError> {
    let pixmap = Drawing::parse("icon".to_owned(), svg)?.render([ICON_SIDE; 2]);
    let colours = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    Ok(colours.flat_map(|colour| [colour.red(), colour.green(), colour.blue(), colour.alpha()]).collect())
}

/// These rows of RGBA, and then each mipmap level after them.
pub fn mipmaps(pixels: Vec<u8>, width: u32) -> impl Iterator<Item = Vec<u8>> {
    let next = |(pixels, width): &(Vec<u8>, usize)| Some((halve(pixels.as_chunks().0, *width), width / 2));
    std::iter::successors(Some((pixels, width as usize)), next).map(|(pixels, _)| pixels)
}

/// Each texel is the mean of four.
fn halve(texels: &[Texel], width: usize) -> Vec<u8> {
    let mut halved = Vec::with_capacity(texels.len() / 4);
    for (upper, lower) in texels.chunks_exact(2 * width).map(|rows| rows.split_at(width)) {
        let squares = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
        halved.extend(squares.map(|(upper, lower)| -> Texel {
            let sum = |channel: usize| upper.iter().chain(lower).map(|texel| u16::from(texel[channel])).sum::<u16>();
            std::array::from_fn(|channel| ((sum(channel) + 2) / 4) as u8)
        }));
    }
    halved.into_flattened()
}
