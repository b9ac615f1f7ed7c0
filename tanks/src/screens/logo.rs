//! The logo: the name in stencilled letters, as the hull of a tank.

use shared::ui::epaint::Mesh;
use shared::ui::{Canvas, Pos2, Shape, Stroke, vec2};

use crate::hud::icons::convex;
use crate::theme::{AMBER, CREAM, INK, THEME};

type Piece = &'static [(i16, i16)];

/// Each letter's left edge and its convex pieces, on a grid 100 high.
const LETTERS: [(i16, &[Piece]); 5] = [
    (0, &[&[(0, 0), (80, 0), (80, 25), (0, 25)], &[(27, 30), (53, 30), (53, 100), (27, 100)]]),
    (
        70,
        &[
            &[(28, 0), (42, 0), (42, 36), (25, 100), (0, 100)],
            &[(46, 0), (60, 0), (88, 100), (63, 100), (46, 36)],
            &[(39, 66), (49, 66), (55, 87), (33, 87)],
        ],
    ),
    (
        166,
        &[
            &[(0, 0), (25, 0), (25, 100), (0, 100)],
            &[(29, 0), (57, 50), (57, 100), (29, 50)],
            &[(61, 0), (86, 0), (86, 100), (61, 100)],
        ],
    ),
    (
        262,
        &[
            &[(0, 0), (25, 0), (25, 100), (0, 100)],
            &[(53, 0), (83, 0), (56, 48), (29, 48), (29, 41)],
            &[(29, 52), (56, 52), (85, 100), (54, 100), (29, 59)],
        ],
    ),
    (
        352,
        &[
            &[(29, 0), (76, 0), (76, 25), (29, 25)],
            &[(17, 0), (25, 0), (25, 62), (17, 62), (0, 45), (0, 17)],
            &[(29, 38), (49, 38), (49, 62), (29, 62)],
            &[(53, 38), (61, 38), (78, 55), (78, 83), (61, 100), (53, 100)],
            &[(2, 75), (49, 75), (49, 100), (2, 100)],
        ],
    ),
];
const TURRET: &[Piece] = &[
    &[(118, -48), (232, -48), (268, -22), (262, -10), (96, -10), (92, -28)],
    &[(140, -60), (182, -60), (188, -52), (134, -52)],
    &[(252, -39), (392, -39), (392, -26), (270, -26)],
    &[(396, -44), (428, -44), (428, -21), (396, -21)],
];
const TRACK: Piece = &[(0, 110), (430, 110), (438, 126), (408, 160), (24, 160), (-6, 126)];
/// Dark behind the letters, so that no scenery shows through them.
const HULL: Piece = &[(27, 0), (420, 0), (420, 110), (27, 110)];
const WIDTH: f32 = 450.0;
const SLANT: f32 = 0.12;

pub fn paint(canvas: &mut Canvas, top_left: Pos2, width: f32) {
    let scale = width / WIDTH;
    let place = |x: f32, y: f32| top_left + vec2(x + 16.0 - SLANT * y, y + 64.0) * scale;
    let corners = |left: i16, piece: Piece| {
        piece.iter().map(|&(x, y)| place(f32::from(left + x), f32::from(y))).collect::<Vec<_>>()
    };
    let letters = || LETTERS.iter().flat_map(|&(left, pieces)| pieces.iter().map(move |&piece| (left, piece)));
    let fittings = || TURRET.iter().chain([&TRACK, &HULL]).map(|&piece| (0, piece));

    for (left, piece) in letters().chain(fittings()) {
        let shadow = corners(left, piece).into_iter().map(|corner| corner + vec2(0.0, 3.0 * scale)).collect();
        canvas.add(Shape::convex_polygon(shadow, INK, Stroke::new(12.0 * scale, INK)));
    }
    for piece in TURRET {
        convex(canvas, corners(0, piece), CREAM);
    }
    convex(canvas, corners(0, TRACK), THEME.button);
    for wheel in 0..8_u8 {
        let hub = place(44.0 + f32::from(wheel) * 49.0, 135.0);
        for (radius, colour) in [(20.5, INK), (16.5, CREAM), (6.0, THEME.button)] {
            canvas.add(Shape::circle_filled(hub, radius * scale, colour));
        }
    }
    for (left, piece) in letters() {
        let glow = |y: i16| AMBER.lerp_to_gamma(CREAM, 0.35).lerp_to_gamma(THEME.primary, f32::from(y) / 100.0);
        // The plain polygon has smooth edges, and the shaded one lies over it.
        canvas.add(Shape::convex_polygon(corners(left, piece), glow(50), Stroke::new(0.6, glow(50))));
        let mut face = Mesh::default();
        corners(left, piece).into_iter().zip(piece).for_each(|(corner, &(_, y))| face.colored_vertex(corner, glow(y)));
        (2..piece.len() as u32).for_each(|corner| face.add_triangle(0, corner - 1, corner));
        canvas.add(face);
    }
}
