//! The colours and lettering of the HUD and the menus.

use shared::ui::{Color32, Font, Rect, TextStyle, Theme, Vec2, pos2, vec2};

pub const PLUM: Color32 = Color32::from_rgb(0x3b, 0x1c, 0x3a);
pub const CREAM: Color32 = Color32::from_rgb(0xff, 0xf8, 0xe7);
pub const GOLD: Color32 = Color32::from_rgb(0xff, 0xd2, 0x3f);
pub const MINT: Color32 = Color32::from_rgb(0x9b, 0xf0, 0x8a);
pub const DANGER: Color32 = Color32::from_rgb(0xff, 0x6b, 0x6b);
pub const LEAF: Color32 = Color32::from_rgb(0x5c, 0xb8, 0x4e);
/// Plum that the scene shows through: behind the HUD's figures, and behind a menu.
pub const SMOKED: Color32 = Color32::from_rgba_premultiplied(0x28, 0x13, 0x27, 0xac);
pub const DIMMED: Color32 = Color32::from_rgba_premultiplied(0x18, 0x0a, 0x34, 0x68);

pub const THEME: Theme = Theme {
    panel: Color32::from_rgb(0xff, 0xf3, 0xd6),
    well: Color32::from_rgb(0xf3, 0xdd, 0xb0),
    outline: PLUM,
    outline_width: 4.0,
    text: PLUM,
    faint_text: Color32::from_rgb(0x86, 0x62, 0x6a),
    button: Color32::from_rgb(0x3f, 0x9f, 0xd8),
    primary: Color32::from_rgb(0xf5, 0x82, 0x2a),
    button_text: CREAM,
    accent: Color32::from_rgb(0xff, 0x4f, 0x9a),
    warning: Color32::from_rgb(0xd6, 0x33, 0x3f),
    smoked: SMOKED,
    corner: 16.0,
    chamfered: false,
    depth: 6.0,
};

/// For a button in a row of a list.
pub const SMALL: Theme = Theme { outline_width: 2.0, depth: 3.0, corner: 10.0, ..THEME };

/// Lettering that reads over any scene.
pub fn headline(size: f32, colour: Color32) -> TextStyle {
    TextStyle::new(size, colour)
        .font(Font::Display)
        .outlined(if size > 50.0 { 4.5 } else { (size / 11.0).clamp(1.5, 3.0) }, PLUM)
}

/// A sentence on a panel.
pub fn prose(size: f32) -> TextStyle {
    THEME.body(size).font(Font::Regular).wrapped()
}

/// A rectangle at `[left, top, width, height]` from the top left of another.
pub fn within(outer: Rect, [left, top, width, height]: [f32; 4]) -> Rect {
    Rect::from_min_size(outer.min + vec2(left, top), vec2(width, height))
}

pub fn square(x: f32, y: f32, side: f32) -> Rect {
    Rect::from_center_size(pos2(x, y), Vec2::splat(side))
}
