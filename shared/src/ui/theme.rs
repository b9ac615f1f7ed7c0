//! What makes one game's menus differ from the other's.

use epaint::{Color32, Rect, Shape, Stroke, StrokeKind, pos2, vec2};

use super::{Canvas, Font, TextStyle};

/// A game's colours and shapes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    /// The face of a panel.
    pub panel: Color32,
    /// A row or a groove sunk into a panel.
    pub well: Color32,
    /// The line round panels, buttons and headings.
    pub outline: Color32,
    /// Its width.
    pub outline_width: f32,
    /// Text on a panel.
    pub text: Color32,
    /// Less important text on a panel.
    pub faint_text: Color32,
    /// The face of an ordinary button.
    pub button: Color32,
    /// The face of a screen's main button, a slider's fill and a heading's banner.
    pub primary: Color32,
    /// Text on a button or a banner.
    pub button_text: Color32,
    /// Marks the focus.
    pub accent: Color32,
    /// Marks a failure.
    pub warning: Color32,
    /// Behind figures that lie over the scene.
    pub smoked: Color32,
    /// The size of corners.
    pub corner: f32,
    /// Whether corners are cut straight, like armour plate, instead of round.
    pub chamfered: bool,
    /// How far a button stands out of the screen.
    pub depth: f32,
}

impl Theme {
    /// Text on a panel.
    pub fn body(&self, size: f32) -> TextStyle {
        TextStyle::new(size, self.text)
    }

    /// Text on a button, a banner or the scene.
    pub fn heading(&self, size: f32) -> TextStyle {
        let style = TextStyle::new(size, self.button_text).font(Font::Display).shadowed(self.outline);
        if self.chamfered { style } else { style.outlined((size / 12.0).round(), self.outline) }
    }

    /// Paints a rectangle with the theme's corners, and a line just outside it.
    pub fn plate(&self, canvas: &mut Canvas, rect: Rect, fill: Color32, line: Stroke) {
        let corner = self.corner.min(rect.size().min_elem() / if self.chamfered { 3.0 } else { 2.0 });
        if self.chamfered {
            let Rect { min, max } = rect.expand(line.width / 2.0);
            let corners = vec![
                pos2(min.x + corner, min.y),
                pos2(max.x, min.y),
                pos2(max.x, max.y - corner),
                pos2(max.x - corner, max.y),
                pos2(min.x, max.y),
                pos2(min.x, min.y + corner),
            ];
            canvas.add(Shape::convex_polygon(corners, fill, line));
        } else {
            canvas.add(epaint::RectShape::new(rect, corner, fill, line, StrokeKind::Outside));
        }
    }

    /// Paints a raised block with a lit top and a dark lip, and gives its face. `sunk` presses it in, from 0 to 1.
    pub fn block(&self, canvas: &mut Canvas, rect: Rect, colour: Color32, sunk: f32) -> Rect {
        let body = rect.with_min_y(rect.min.y + self.depth * sunk);
        let face = body.with_max_y(body.max.y - self.depth * (1.0 - sunk));
        self.plate(canvas, body, colour.lerp_to_gamma(self.outline, 0.4), self.line());
        self.plate(canvas, face, colour, Stroke::NONE);
        let inset = vec2(self.outline_width + 1.0, self.outline_width);
        let gloss = face.shrink2(inset).with_max_y(face.min.y + (face.height() * 0.46).min(34.0));
        self.plate(canvas, gloss, Color32::from_white_alpha(if self.chamfered { 12 } else { 46 }), Stroke::NONE);
        face
    }

    /// The line round panels and buttons.
    pub fn line(&self) -> Stroke {
        Stroke::new(self.outline_width, self.outline)
    }

    /// The line round a knob, a groove or an arrow.
    pub(super) fn fine_line(&self) -> Stroke {
        Stroke::new(self.outline_width.min(2.0), self.outline)
    }

    /// What a knob slides in.
    pub(super) fn groove(&self) -> Color32 {
        self.well.lerp_to_gamma(self.faint_text, 0.4)
    }
}
