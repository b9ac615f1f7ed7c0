//! Small pictures, made of polygons.

use std::f32::consts::TAU;

use shared::ui::{Canvas, Color32, Pos2, Shape, Stroke, Vec2, vec2};
use tanks_rules::{PickupKind, ShellStyle};

use crate::theme::{AMBER, BLUE, CREAM, INK, RED};

pub fn convex(canvas: &mut Canvas, corners: impl IntoIterator<Item = Pos2>, fill: Color32) {
    canvas.add(Shape::convex_polygon(corners.into_iter().collect(), fill, Stroke::NONE));
}

/// A convex polygon whose corners are given in units of `size` from `centre`.
pub fn polygon(canvas: &mut Canvas, centre: Pos2, size: f32, corners: &[(f32, f32)], fill: Color32) {
    convex(canvas, corners.iter().map(|&(x, y)| centre + vec2(x, y) * size), fill);
}

/// The unit vector that is so many turns clockwise from the top.
fn clockwise(turns: f32) -> Vec2 {
    Vec2::angled((turns - 0.25) * TAU)
}

/// An arrowhead that points along a unit vector.
pub fn arrow(canvas: &mut Canvas, centre: Pos2, way: Vec2, size: f32, fill: Color32) {
    let corners = [way, way.rot90() * 0.72 - way * 0.75, -way.rot90() * 0.72 - way * 0.75];
    let corners = corners.map(|corner| centre + corner * size).to_vec();
    canvas.add(Shape::convex_polygon(corners, fill, Stroke::new(1.2, INK)));
}

/// Part of a circle, between angles that run clockwise from the top in whole turns.
pub fn arc(canvas: &mut Canvas, centre: Pos2, radius: f32, [from, to]: [f32; 2], stroke: Stroke) {
    // Enough to keep within a fifth of a pixel of the circle.
    let steps = ((to - from) * 5.0 * (radius * canvas.pixels_per_point()).sqrt()).ceil().max(1.0);
    let point = |step: u16| centre + clockwise(from + (to - from) * f32::from(step) / steps) * radius;
    canvas.add(Shape::line((0..=steps as u16).map(point).collect(), stroke));
}

/// A tank from the side.
pub fn tank(canvas: &mut Canvas, centre: Pos2, size: f32, fill: Color32) {
    let hull = [(-1.0, 0.2), (-0.85, 0.0), (0.75, 0.0), (1.0, 0.2), (0.72, 0.58), (-0.76, 0.58)];
    polygon(canvas, centre, size, &hull, fill);
    polygon(canvas, centre, size, &[(-0.6, -0.1), (-0.5, -0.55), (0.15, -0.55), (0.42, -0.1)], fill);
    polygon(canvas, centre, size, &[(0.1, -0.42), (1.15, -0.46), (1.15, -0.3), (0.1, -0.26)], fill);
}

pub fn shell(canvas: &mut Canvas, centre: Pos2, size: f32, style: ShellStyle) {
    let (head, colour): (&[_], _) = match style {
        ShellStyle::Standard | ShellStyle::Autocannon | ShellStyle::Rocket | ShellStyle::Bunker => {
            (&[(-0.3, 0.0), (-0.26, -0.5), (0.0, -1.0), (0.26, -0.5), (0.3, 0.0)], CREAM)
        }
        ShellStyle::Sabot => (&[(-0.14, 0.0), (-0.1, -0.75), (0.0, -1.15), (0.1, -0.75), (0.14, 0.0)], BLUE),
        ShellStyle::Explosive => (
            &[(-0.3, 0.0), (-0.48, -0.35), (-0.36, -0.78), (0.0, -0.98), (0.36, -0.78), (0.48, -0.35), (0.3, 0.0)],
            RED,
        ),
    };
    polygon(canvas, centre, size, head, colour);
    polygon(canvas, centre, size, &[(-0.32, 0.08), (0.32, 0.08), (0.38, 1.0), (-0.38, 1.0)], AMBER);
}

pub fn pickup(canvas: &mut Canvas, centre: Pos2, size: f32, kind: PickupKind, fill: Color32) {
    let parts: &[&[(f32, f32)]] = match kind {
        PickupKind::Shield => &[&[(0.0, -1.0), (0.85, -0.7), (0.75, 0.25), (0.0, 1.0), (-0.75, 0.25), (-0.85, -0.7)]],
        PickupKind::Repair => &[
            &[(-0.33, -1.0), (0.33, -1.0), (0.33, 1.0), (-0.33, 1.0)],
            &[(-1.0, -0.33), (1.0, -0.33), (1.0, 0.33), (-1.0, 0.33)],
        ],
        PickupKind::Speed => &[&[(0.35, -1.1), (0.15, 0.2), (-0.7, 0.2)], &[(-0.35, 1.1), (-0.15, -0.2), (0.7, -0.2)]],
        PickupKind::Ammo | PickupKind::Supply => {
            &[&[(-0.45, 1.0), (-0.45, -0.3), (0.0, -1.1), (0.45, -0.3), (0.45, 1.0)]]
        }
    };
    parts.iter().for_each(|corners| polygon(canvas, centre, size, corners, fill));
}

/// A star with one side of each point in shade.
pub fn star(canvas: &mut Canvas, centre: Pos2, radius: f32, points: u8, fill: Color32) {
    let corner = |step: f32, share: f32| centre + clockwise(step / f32::from(points)) * radius * share;
    for point in (0..points).map(f32::from) {
        let (tip, before, after) = (corner(point, 1.0), corner(point - 0.5, 0.48), corner(point + 0.5, 0.48));
        convex(canvas, [centre, before, tip, after], fill);
        convex(canvas, [centre, tip, after], fill.lerp_to_gamma(INK, 0.22));
    }
}

/// A medal on its ribbon, `2 * size` tall. Each place in the list has its own colours and shape; one not yet won is grey.
pub fn medal(canvas: &mut Canvas, centre: Pos2, size: f32, place: usize, won: bool) {
    const METALS: [Color32; 3] = [Color32::from_rgb(222, 146, 84), Color32::from_rgb(214, 224, 236), AMBER];
    const RIBBONS: [Color32; 4] = [
        Color32::from_rgb(206, 58, 50),
        Color32::from_rgb(56, 120, 206),
        Color32::from_rgb(62, 158, 88),
        Color32::from_rgb(142, 84, 186),
    ];
    let shown = |colour: Color32, grey: u8| if won { colour } else { Color32::from_rgb(grey, grey + 11, grey + 26) };
    let (metal, ribbon) = (shown(METALS[place % 3], 60), shown(RIBBONS[place / 3 % 4], 40));
    polygon(canvas, centre, size, &[(-0.46, -1.0), (0.46, -1.0), (0.46, -0.48), (0.0, -0.1), (-0.46, -0.48)], ribbon);
    polygon(canvas, centre, size, &[(-0.12, -1.0), (0.12, -1.0), (0.12, -0.2), (-0.12, -0.2)], shown(CREAM, 54));
    let (disc, sides) = (centre + vec2(0.0, 0.36 * size), [16_u8, 6, 8, 4][place / 3 % 4]);
    for (share, shade) in [(0.66, 0.0), (0.54, 0.45)] {
        let corner = |side: u8| disc + clockwise(f32::from(side) / f32::from(sides)) * size * share;
        convex(canvas, (0..sides).map(corner), metal.lerp_to_gamma(INK, shade));
    }
    star(canvas, disc, size * 0.48, [5, 4, 6, 8][place / 3 % 4], metal.lerp_to_gamma(CREAM, 0.3 * f32::from(won)));
}
