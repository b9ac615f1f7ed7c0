//! Text: outlined, and shrunk where it would overflow.

use std::f32::consts::TAU;
use std::sync::Arc;

use epaint::emath::{Align2, GuiRounding};
use epaint::text::{FontData, FontDefinitions, LayoutJob};
use epaint::{Color32, FontFamily, FontId, Galley, Pos2, Rect, TextShape, Vec2, vec2};

use super::Canvas;

/// Text shrunk to less than this part of its size is a fault of the layout.
const TOLERABLE_SHRINK: f32 = 0.65;
/// Smaller text cannot be read on a handheld of 1280 by 800, where a point is a pixel.
const LEGIBLE_SIZE: f32 = 12.0;
const SMALLEST_SIZE: f32 = 6.0;
/// The font's lines are this much taller than its letters need.
const LINE_SLACK: f32 = 0.25;

/// A typeface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// For sentences.
    Regular,
    /// For labels and numbers.
    Bold,
    /// Bold italic, for headings and shouts.
    Display,
}

const FONTS: [(Font, &str, &[u8]); 3] = [
    (Font::Regular, "regular", notosans::REGULAR_TTF),
    (Font::Bold, "bold", notosans::BOLD_TTF),
    (Font::Display, "display", notosans::BOLD_ITALIC_TTF),
];

impl Font {
    fn id(self, size: f32) -> FontId {
        FontId::new(size, FontFamily::Name(FONTS[self as usize].1.into()))
    }
}

pub fn font_definitions() -> FontDefinitions {
    let mut definitions = FontDefinitions::empty();
    for (_, name, bytes) in FONTS {
        definitions.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        definitions.families.insert(FontFamily::Name(name.into()), vec![name.to_owned()]);
    }
    definitions
}

/// How text looks. Keep to a few sizes, and animate with [`Canvas::scaled`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    /// The typeface.
    pub font: Font,
    /// In points.
    pub size: f32,
    /// The letters' colour.
    pub colour: Color32,
    /// Which point of the text stands on the place given, or at which side of its box it lies.
    pub align: Align2,
    /// The width and colour of a line round the letters.
    pub outline: Option<(f32, Color32)>,
    /// The colour of a shadow just under the letters. It costs far less than an outline.
    pub shadow: Option<Color32>,
    /// Whether text in a box breaks into lines.
    pub wrap: bool,
}

impl TextStyle {
    /// Bold, centred, on one line.
    pub const fn new(size: f32, colour: Color32) -> Self {
        Self { font: Font::Bold, size, colour, align: Align2::CENTER_CENTER, outline: None, shadow: None, wrap: false }
    }

    /// In this typeface.
    pub const fn font(self, font: Font) -> Self {
        Self { font, ..self }
    }

    /// From the left.
    pub const fn left(self) -> Self {
        Self { align: Align2::LEFT_CENTER, ..self }
    }

    /// From the right.
    pub const fn right(self) -> Self {
        Self { align: Align2::RIGHT_CENTER, ..self }
    }

    /// With a line round the letters.
    pub const fn outlined(self, width: f32, colour: Color32) -> Self {
        Self { outline: Some((width, colour)), ..self }
    }

    /// With a shadow.
    pub const fn shadowed(self, colour: Color32) -> Self {
        Self { shadow: Some(colour), ..self }
    }

    /// Broken into lines.
    pub const fn wrapped(self) -> Self {
        Self { wrap: true, ..self }
    }
}

impl Canvas {
    /// The size that text takes on one line.
    pub fn measure(&mut self, text: &str, style: TextStyle) -> Vec2 {
        self.lay_out(text, style, f32::INFINITY).size()
    }

    /// Paints text at a point, however long it is, and gives the space that it took.
    pub fn text_at(&mut self, at: Pos2, text: &str, style: TextStyle) -> Rect {
        let galley = self.lay_out(text, style, f32::INFINITY);
        self.paint_galley(style.align.anchor_size(at, galley.size()), galley, style)
    }

    /// Paints text in a box, shrunk if it would not fit, and gives the space that it took.
    pub fn text(&mut self, within: Rect, text: &str, style: TextStyle) -> Rect {
        let wrap_width = if style.wrap { within.width() } else { f32::INFINITY };
        let mut fitted = style;
        let galley = loop {
            let galley = self.lay_out(text, fitted, wrap_width);
            let room = (within.size() / (galley.size() - vec2(0.5, fitted.size * LINE_SLACK))).abs().min_elem();
            if room >= 1.0 || fitted.size <= SMALLEST_SIZE {
                break galley;
            }
            let next = if style.wrap { fitted.size } else { (fitted.size * room).ceil() };
            fitted.size = (next - 1.0).max(SMALLEST_SIZE);
        };
        if fitted.size < style.size * TOLERABLE_SHRINK {
            self.squeezed.insert(text.to_owned());
        }
        self.paint_galley(style.align.align_size_within_rect(galley.size(), within), galley, fitted)
    }

    pub(crate) fn text_faults(&mut self, characters: impl Iterator<Item = char>) -> Vec<String> {
        let mut faults: Vec<_> = self.squeezed.iter().map(|text| format!("{text:?} does not fit")).collect();
        faults.extend(self.illegible.iter().map(|text| format!("{text:?} is under {LEGIBLE_SIZE} points")));
        let mut fonts = self.fonts.with_pixels_per_point(1.0);
        // epaint draws a question mark for what is missing, and so reports that one as missing too.
        for character in characters.filter(|&character| character != '?') {
            let lacking = FONTS.iter().filter(|(font, ..)| !fonts.has_glyph(&font.id(12.0), character));
            faults.extend(lacking.map(|(_, name, _)| format!("the {name} font has no {character:?}")));
        }
        faults
    }

    fn lay_out(&mut self, text: &str, style: TextStyle, wrap_width: f32) -> Arc<Galley> {
        let (font, pixels_per_point) = (style.font.id(style.size), self.pixels_per_point());
        let mut fonts = self.fonts.with_pixels_per_point(pixels_per_point);
        // Names come in every script. What the font lacks is spelt out in Latin letters.
        let mut spelt = String::with_capacity(text.len());
        for character in text.chars() {
            if character.is_ascii() || fonts.has_glyph(&font, character) {
                spelt.push(character);
            } else {
                spelt.push_str(any_ascii::any_ascii_char(character));
            }
        }
        let mut job = LayoutJob::simple(spelt, font, Color32::PLACEHOLDER, wrap_width);
        job.halign = style.align.x();
        fonts.layout_job(job)
    }

    fn paint_galley(&mut self, place: Rect, galley: Arc<Galley>, style: TextStyle) -> Rect {
        if style.size < LEGIBLE_SIZE {
            self.illegible.insert(galley.text().to_owned());
        }
        let pixels_per_point = self.pixels_per_point();
        // Rounded first, so that every copy keeps its distance from the letters as the text moves.
        let origin = (place.min - galley.rect.min.to_vec2()).round_to_pixels(pixels_per_point);
        let mut copy = |offset: Vec2, colour| self.add(TextShape::new(origin + offset, Arc::clone(&galley), colour));
        let width = style.outline.map_or(0.0, |(width, _)| width.max(1.0 / pixels_per_point));
        if let Some(colour) = style.shadow {
            copy(vec2(0.0, width + (style.size / 16.0).max(1.0)), colour);
        }
        if let Some((_, colour)) = style.outline {
            let copies = if width * pixels_per_point > 3.0 { 16 } else { 8 };
            for turn in 0..copies {
                copy(Vec2::angled(TAU * turn as f32 / copies as f32) * width, colour);
            }
        }
        copy(Vec2::ZERO, style.colour);
        place
    }
}
