//! Small pictures, made of polygons.

use std::f32::consts::TAU;

use shared::ui::{Canvas, Color32, Pos2, Shape, Stroke, Vec2, vec2};
use tanks_rules::{Gadget, Grade, PickupKind, ShellStyle};

use crate::theme::{AMBER, BLUE, CREAM, INK, RED, THEME, metal};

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
        PickupKind::Ammo => &[&[(-0.45, 1.0), (-0.45, -0.3), (0.0, -1.1), (0.45, -0.3), (0.45, 1.0)]],
        // A crate under its parachute.
        PickupKind::Supply => &[
            &[(-1.1, -0.25), (-0.8, -0.9), (0.0, -1.2), (0.8, -0.9), (1.1, -0.25)],
            &[(-1.0, -0.25), (-0.8, -0.25), (-0.25, 0.35), (-0.45, 0.35)],
            &[(1.0, -0.25), (0.8, -0.25), (0.25, 0.35), (0.45, 0.35)],
            &[(-0.5, 0.3), (0.5, 0.3), (0.5, 1.15), (-0.5, 1.15)],
        ],
    };
    parts.iter().for_each(|corners| polygon(canvas, centre, size, corners, fill));
}

pub fn gadget(canvas: &mut Canvas, centre: Pos2, size: f32, gadget: Gadget, fill: Color32) {
    match gadget {
        Gadget::Dash => {
            for (x, y) in [(-0.85, -0.8), (-0.85, 0.8), (0.0, -0.8), (0.0, 0.8)] {
                polygon(canvas, centre, size, &[(x, y), (x + 0.45, y), (x + 1.0, 0.0), (x + 0.55, 0.0)], fill);
            }
        }
        Gadget::Smoke => {
            for (x, y, radius) in [(-0.6, 0.22, 0.45), (-0.05, -0.2, 0.6), (0.6, 0.22, 0.45), (0.0, 0.27, 0.4)] {
                canvas.add(Shape::circle_filled(centre + vec2(x, y) * size, radius * size, fill));
            }
        }
        Gadget::Mine => {
            polygon(canvas, centre, size, &[(-1.0, 0.55), (-0.75, -0.1), (0.75, -0.1), (1.0, 0.55)], fill);
            polygon(canvas, centre, size, &[(-0.35, -0.22), (-0.28, -0.62), (0.28, -0.62), (0.35, -0.22)], fill);
        }
    }
}

/// An enemy is about to attack.
pub fn warning(canvas: &mut Canvas, centre: Pos2, size: f32) {
    let corners = [vec2(0.0, -1.05), vec2(1.0, 0.7), vec2(-1.0, 0.7)].map(|corner| centre + corner * size);
    canvas.add(Shape::convex_polygon(corners.to_vec(), RED, Stroke::new(1.5, INK)));
    polygon(canvas, centre, size, &[(-0.14, -0.5), (0.14, -0.5), (0.09, 0.18), (-0.09, 0.18)], CREAM);
    canvas.add(Shape::circle_filled(centre + vec2(0.0, 0.42 * size), 0.13 * size, CREAM));
}

/// Two links, parted.
pub fn broken_track(canvas: &mut Canvas, centre: Pos2, size: f32, fill: Color32) {
    polygon(canvas, centre, size, &[(-1.1, -0.1), (-0.15, -0.55), (-0.3, 0.3), (-0.85, 0.6)], fill);
    polygon(canvas, centre, size, &[(1.1, -0.1), (0.35, -0.5), (0.1, 0.2), (0.85, 0.6)], fill);
    for x in [-0.62, 0.62] {
        canvas.add(Shape::circle_filled(centre + vec2(x, 0.05) * size, 0.16 * size, INK));
    }
}

pub fn flame(canvas: &mut Canvas, centre: Pos2, size: f32, fill: Color32) {
    let tongue = [(0.15, -1.1), (0.72, 0.1), (0.66, 0.6), (0.25, 0.95), (-0.3, 0.95), (-0.68, 0.55), (-0.6, -0.05)];
    polygon(canvas, centre, size, &tongue, fill);
    polygon(canvas, centre + vec2(0.0, 0.42 * size), size * 0.5, &tongue, CREAM);
}

pub fn spiral(canvas: &mut Canvas, centre: Pos2, size: f32, fill: Color32) {
    let point = |step: u8| centre + clockwise(f32::from(step) / 10.0) * size * f32::from(step) / 21.0;
    canvas.add(Shape::line((1..=21).map(point).collect(), Stroke::new(size * 0.22, fill)));
}

/// A shield with one, two or three chevrons. One not yet reached is grey.
pub fn grade(canvas: &mut Canvas, centre: Pos2, size: f32, grade: Grade, reached: bool) {
    let shield = [(-0.85, -1.0), (0.85, -1.0), (0.85, 0.45), (0.0, 1.1), (-0.85, 0.45)];
    polygon(canvas, centre, size, &shield, if reached { metal(grade) } else { THEME.button });
    let count = f32::from(grade as u8 + 1);
    for chevron in (0..=grade as u8).map(f32::from) {
        let y = (chevron - count / 2.0) * 0.45 - 0.08;
        let line = [(-0.52, y), (0.0, y + 0.34), (0.52, y)].map(|(x, y)| centre + vec2(x, y) * size);
        canvas.add(Shape::line(line.to_vec(), Stroke::new(size * 0.2, INK)));
    }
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
    const METALS: [Color32; 3] = [metal(Grade::Bronze), metal(Grade::Silver), metal(Grade::Gold)];
    const RIBBONS: [Color32; 4] = [
        Color32::from_rgb(206, 58, 50),
        Color32::from_rgb(56, 120, 206),
        Color32::from_rgb(62, 158, 88),
        Color32::from_rgb(142, 84, 186),
    ];
    let shown = |colour: Color32, grey: u8| if won { colour } else { Color32::from_rgb(grey, grey + 11, grey + 26) };
    let (metal, ribbon) = (shown(METALS[place % 3], 60), shown(RIBBONS[(place / 3 + 2 * (place / 12)) % 4], 40));
    polygon(canvas, centre, size, &[(-0.46, -1.0), (0.46, -1.0), (0.46, -0.48), (0.0, -0.1), (-0.46, -0.48)], ribbon);
    polygon(canvas, centre, size, &[(-0.12, -1.0), (0.12, -1.0), (0.12, -0.2), (-0.12, -0.2)], shown(CREAM, 54));
    let (disc, sides) = (centre + vec2(0.0, 0.36 * size), [16_u8, 6, 8, 4][place / 3 % 4]);
    for (share, shade) in [(0.66, 0.0), (0.54, 0.45)] {
        let corner = |side: u8| disc + clockwise(f32::from(side) / f32::from(sides)) * size * share;
        convex(canvas, (0..sides).map(corner), metal.lerp_to_gamma(INK, shade));
    }
    star(canvas, disc, size * 0.48, [5, 4, 6, 8][place / 3 % 4], metal.lerp_to_gamma(CREAM, 0.3 * f32::from(won)));
}

pub fn house(canvas: &mut Canvas, centre: Pos2, size: f32, fill: Color32) {
    polygon(canvas, centre, size, &[(0.0, -1.1), (1.15, 0.0), (-1.15, 0.0)], fill);
    polygon(canvas, centre, size, &[(-0.7, -0.1), (0.7, -0.1), (0.7, 0.9), (-0.7, 0.9)], fill);
}
