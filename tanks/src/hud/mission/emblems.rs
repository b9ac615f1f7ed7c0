//! The campaign's small pictures.

use shared::ui::{Canvas, Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use tanks_rules::PickupKind;

use crate::hud::icons::{self, arc, polygon};
use crate::scene::objectives::Purpose;
use crate::theme::{AMBER, INK, THEME};

fn line(canvas: &mut Canvas, centre: Pos2, size: f32, points: &[(f32, f32)], stroke: Stroke) {
    canvas.add(Shape::line(points.iter().map(|&(x, y)| centre + vec2(x, y) * size).collect(), stroke));
}

pub fn purpose(canvas: &mut Canvas, centre: Pos2, size: f32, purpose: Purpose, fill: Color32) {
    let stroke = Stroke::new(size * 0.24, fill);
    match purpose {
        Purpose::Destroy => {
            arc(canvas, centre, size * 0.7, [0.0, 1.0], stroke);
            for way in [Vec2::UP, Vec2::DOWN, Vec2::LEFT, Vec2::RIGHT] {
                canvas.add(Shape::line_segment([0.32, 1.15].map(|reach| centre + way * size * reach), stroke));
            }
        }
        Purpose::Protect => icons::pickup(canvas, centre, size, PickupKind::Shield, fill),
        Purpose::Go | Purpose::Hold | Purpose::Arrive => {
            line(canvas, centre, size, &[(-0.6, 1.0), (-0.6, -1.0)], stroke);
            polygon(canvas, centre, size, &[(-0.6, -1.0), (1.05, -0.4), (-0.6, 0.25)], fill);
        }
        Purpose::Collect => {
            polygon(canvas, centre, size, &[(0.0, -1.0), (0.85, -0.56), (0.0, -0.12), (-0.85, -0.56)], fill);
            for side in [-1.0, 1.0] {
                let face = [(0.08, 0.04), (0.9, -0.38), (0.9, 0.55), (0.08, 1.0)].map(|(x, y)| (x * side, y));
                polygon(canvas, centre, size, &face, fill);
            }
        }
        Purpose::Bar => {
            canvas.add(Shape::circle_filled(centre, size, fill));
            canvas.fill(Rect::from_center_size(centre, vec2(1.4, 0.42) * size), 0.0, Color32::WHITE);
        }
    }
}

pub fn tick(canvas: &mut Canvas, centre: Pos2, size: f32, fill: Color32) {
    line(canvas, centre, size, &[(-0.9, 0.0), (-0.3, 0.65), (0.95, -0.75)], Stroke::new(size * 0.36, fill));
}

pub fn cross(canvas: &mut Canvas, centre: Pos2, size: f32, fill: Color32) {
    for x in [-0.75, 0.75] {
        line(canvas, centre, size, &[(x, -0.75), (-x, 0.75)], Stroke::new(size * 0.36, fill));
    }
}

pub fn clock(canvas: &mut Canvas, centre: Pos2, size: f32, fill: Color32) {
    let stroke = Stroke::new(size * 0.22, fill);
    arc(canvas, centre, size * 0.9, [0.0, 1.0], stroke);
    line(canvas, centre, size, &[(0.0, -0.55), (0.0, 0.05), (0.42, 0.28)], stroke);
}

pub fn lock(canvas: &mut Canvas, centre: Pos2, size: f32, fill: Color32) {
    arc(canvas, centre - vec2(0.0, 0.35 * size), size * 0.48, [-0.3, 0.3], Stroke::new(size * 0.24, fill));
    canvas.fill(Rect::from_center_size(centre + vec2(0.0, 0.35 * size), vec2(1.6, 1.2) * size), size * 0.18, fill);
}

pub fn skull(canvas: &mut Canvas, centre: Pos2, size: f32, fill: Color32, behind: Color32) {
    canvas.add(Shape::circle_filled(centre - vec2(0.0, 0.18 * size), size * 0.88, fill));
    polygon(canvas, centre, size, &[(-0.55, 0.3), (0.55, 0.3), (0.48, 1.0), (-0.48, 1.0)], fill);
    polygon(canvas, centre, size, &[(0.0, 0.2), (0.13, 0.46), (-0.13, 0.46)], behind);
    for side in [-1.0, 1.0] {
        let eye = [(0.1, -0.08), (0.64, -0.38), (0.62, 0.08), (0.24, 0.16)].map(|(x, y)| (x * side, y));
        polygon(canvas, centre, size, &eye, behind);
        line(canvas, centre, size, &[(0.17 * side, 0.68), (0.17 * side, 1.0)], Stroke::new(size * 0.1, behind));
    }
}

/// A mast, with `waves` from 0 to 2 going out from it.
pub fn radio(canvas: &mut Canvas, centre: Pos2, size: f32, waves: u8, fill: Color32) {
    let tip = centre - vec2(0.0, 0.3 * size);
    polygon(canvas, centre, size, &[(0.0, -0.3), (0.34, 1.0), (-0.34, 1.0)], fill);
    canvas.add(Shape::circle_filled(tip, size * 0.2, fill));
    for radius in (1..=waves).map(|wave| size * (0.16 + 0.38 * f32::from(wave))) {
        for side in [0.25, 0.75] {
            arc(canvas, tip, radius, [side - 0.11, side + 0.11], Stroke::new(size * 0.15, fill));
        }
    }
}

/// One that has not been earned is an empty socket.
pub fn star(canvas: &mut Canvas, centre: Pos2, radius: f32, earned: bool) {
    icons::star(canvas, centre, radius * 1.12 + 2.0, 5, INK);
    icons::star(canvas, centre, radius, 5, if earned { AMBER } else { THEME.button });
}
