//! The colours of menus and the HUD: slate armour plate with amber.

use shared::ui::{Color32, Font, TextStyle, Theme};

use tanks_rules::{Grade, PickupKind};

use crate::models::Paint;
use crate::scene::{objectives, pickup_paint};

pub const INK: Color32 = Color32::from_rgb(14, 20, 29);
pub const CREAM: Color32 = Color32::from_rgb(250, 245, 230);
pub const AMBER: Color32 = Color32::from_rgb(255, 196, 58);
pub const RED: Color32 = Color32::from_rgb(255, 84, 64);
pub const GREEN: Color32 = Color32::from_rgb(116, 222, 110);
pub const BLUE: Color32 = Color32::from_rgb(110, 200, 255);
pub const FAINT: Color32 = Color32::from_rgb(160, 176, 196);
pub const ORANGE: Color32 = Color32::from_rgb(255, 146, 48);
pub const GOAL: Color32 = colour_of(objectives::GOAL);
pub const ALLY: Color32 = colour_of(objectives::ALLY);
/// Behind the HUD's figures.
pub const SMOKED: Color32 = Color32::from_rgba_premultiplied(11, 17, 26, 178);

pub const THEME: Theme = Theme {
    panel: Color32::from_rgb(30, 41, 56),
    well: Color32::from_rgb(20, 28, 40),
    outline: INK,
    outline_width: 2.0,
    text: CREAM,
    faint_text: FAINT,
    button: Color32::from_rgb(58, 80, 108),
    primary: Color32::from_rgb(224, 122, 28),
    button_text: CREAM,
    accent: Color32::from_rgb(255, 224, 130),
    warning: RED,
    smoked: SMOKED,
    corner: 12.0,
    chamfered: true,
    depth: 5.0,
};

/// Big slanted text that reads against any scene.
pub const fn shout(size: f32, colour: Color32) -> TextStyle {
    TextStyle::new(size, colour).font(Font::Display).outlined(size / 16.0, INK).shadowed(INK)
}

/// A large figure on a plate.
pub const fn figure(size: f32, colour: Color32) -> TextStyle {
    TextStyle::new(size, colour).font(Font::Display)
}

pub const fn metal(grade: Grade) -> Color32 {
    match grade {
        Grade::Bronze => Color32::from_rgb(222, 146, 84),
        Grade::Silver => Color32::from_rgb(214, 224, 236),
        Grade::Gold => AMBER,
    }
}

pub fn pickup_colour(kind: PickupKind) -> Color32 {
    colour_of(pickup_paint(kind))
}

pub const fn colour_of(paint: Paint) -> Color32 {
    let [red, green, blue] = paint.rgb;
    Color32::from_rgb(red as u8, green as u8, blue as u8)
}
