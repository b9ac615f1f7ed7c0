//! Dividing a rectangle.

use epaint::{Rect, Vec2, vec2};

/// `count` equal rows that fill `area`, from the top, `gap` apart.
pub fn rows(area: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let pitch = (area.height() + gap) / count as f32;
    repeated(area, vec2(area.width(), pitch - gap), vec2(0.0, pitch), count)
}

/// `count` equal columns that fill `area`, from the left, `gap` apart.
pub fn columns(area: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let pitch = (area.width() + gap) / count as f32;
    repeated(area, vec2(pitch - gap, area.height()), vec2(pitch, 0.0), count)
}

/// A strip across `area`, whose top is `from` below that of the area.
pub fn band(area: Rect, from: f32, height: f32) -> Rect {
    Rect::from_min_size(area.min + vec2(0.0, from), vec2(area.width(), height))
}

fn repeated(area: Rect, size: Vec2, pitch: Vec2, count: usize) -> impl Iterator<Item = Rect> {
    (0..count).map(move |index| Rect::from_min_size(area.min + pitch * index as f32, size))
}
