//! What shines in a street by night: signs and lamps.

use std::f32::consts::FRAC_PI_2;

use tanks_rules::Vec3;

use super::building::Building;
use super::mesh::{scatter, v};
use super::paint::{LAMP, SOOT, WHITE};
use super::{Detail, Mesh, Paint};

pub const ICE: Paint = Paint::hex(0x48e4ff).glowing();
/// None is red or orange, which mean danger.
const COLOURS: [Paint; 5] = [
    Paint::hex(0xff58c8).glowing(),
    ICE,
    Paint::hex(0xa878ff).glowing(),
    Paint::hex(0x50f8c0).glowing(),
    Paint::hex(0xff70e8).glowing(),
];
/// Where a street lamp's light is, when it leans over +z.
pub const LANTERN: Vec3 = v(0.0, 6.0, 1.9);
const IRON: Paint = Paint::hex(0x4c5468);

/// The strokes of a letter in a square from -1 to 1, each from (x, y) to (x, y).
type Letter = &'static [[i8; 4]];
const A: Letter = &[[-1, -1, 0, 1], [0, 1, 1, -1], [-1, -1, 1, 0]];
const E: Letter = &[[-1, -1, -1, 1], [-1, 1, 1, 1], [-1, 0, 0, 0], [-1, -1, 1, -1]];
const H: Letter = &[[-1, -1, -1, 1], [1, -1, 1, 1], [-1, 0, 1, 0]];
const I: Letter = &[[0, -1, 0, 1]];
const K: Letter = &[[-1, -1, -1, 1], [-1, 0, 1, 1], [-1, 0, 1, -1]];
const L: Letter = &[[-1, -1, -1, 1], [-1, -1, 1, -1]];
const N: Letter = &[[-1, -1, -1, 1], [-1, 1, 1, -1], [1, -1, 1, 1]];
const O: Letter = &[[-1, -1, -1, 1], [-1, 1, 1, 1], [1, -1, 1, 1], [-1, -1, 1, -1]];
const T: Letter = &[[-1, 1, 1, 1], [0, -1, 0, 1]];
const X: Letter = &[[-1, -1, 1, 1], [-1, 1, 1, -1]];
const J: Letter = &[[1, 1, 1, -1], [1, -1, -1, -1], [-1, -1, -1, 0]];
const Z: Letter = &[[-1, 1, 1, 1], [1, 1, -1, -1], [-1, -1, 1, -1]];
/// Words that need no translating.
const WORDS: [&[Letter]; 4] = [&[H, O, T, E, L], &[T, A, X, I], &[J, A, Z, Z], &[K, I, N, O]];

/// The colour of the signs of the building with this seed.
pub fn colour(seed: u32) -> Paint {
    COLOURS[seed as usize % COLOURS.len()]
}

/// A tube over the shops, and on some a word that hangs out over the street.
pub fn signs(mesh: &mut Mesh, building: &Building) {
    let &Building { half, floor, seed, .. } = building;
    let paint = colour(seed);
    mesh.panel(v(0.0, floor + 3.05, half.z + 0.22), Vec3::x() * (half.x - 0.3), Vec3::y() * 0.09, paint);
    let word = WORDS[seed as usize / COLOURS.len() % WORDS.len()];
    let (half_height, foot) = (0.62 * word.len() as f32 + 0.15, floor + 3.7);
    if foot + 2.0 * half_height > 2.0 * half.y + 1.0 || scatter(seed + 77) > 0.4 {
        return;
    }
    let centre = v((half.x - 0.5).copysign(scatter(seed)), foot + half_height, half.z + 0.85);
    mesh.cuboid(centre, v(0.12, half_height, 0.75), SOOT);
    mesh.panel(centre + Vec3::z() * 0.78, Vec3::x() * 0.12, Vec3::y() * half_height, paint);
    for turn in [FRAC_PI_2, -FRAC_PI_2] {
        mesh.at(centre, Vec3::y() * turn, |mesh| {
            mesh.panel(Vec3::z() * 0.15, Vec3::x() * 0.7, Vec3::y() * (half_height - 0.05), paint.shade(0.3));
            for (letter, row) in word.iter().zip(0_u8..) {
                let middle = v(0.0, half_height - 0.77 - 1.24 * f32::from(row), 0.2);
                letter.iter().for_each(|&ends| stroke(mesh, middle, ends, paint.mix(WHITE, 0.3)));
            }
        });
    }
}

fn stroke(mesh: &mut Mesh, middle: Vec3, ends: [i8; 4], paint: Paint) {
    const HALF_TUBE: f32 = 0.085;
    let [from, to] = [0, 2].map(|end| v(0.34 * f32::from(ends[end]), 0.42 * f32::from(ends[end + 1]), 0.0));
    let way = (to - from).normalize();
    let along = (to - from) / 2.0 + way * HALF_TUBE;
    mesh.panel(middle + (from + to) / 2.0, along, Vec3::z().cross(&way) * HALF_TUBE, paint);
}

/// Standing on the origin.
pub fn street_lamp(detail: Detail) -> Mesh {
    let (mut mesh, sides, elbow) = (Mesh::default(), detail.pick([6, 3, 3]), v(0.0, 5.7, 0.0));
    let post: &[_] = match detail {
        Detail::Near => &[(-0.3, 0.22), (0.8, 0.19), (1.0, 0.11), (5.7, 0.07)],
        _ => &[(-0.3, 0.18), (5.7, 0.1)],
    };
    mesh.lathe(Vec3::zeros(), Vec3::y(), post, sides, IRON);
    mesh.rod(elbow, LANTERN + v(0.0, 0.25, -0.3), 0.07, 3, IRON);
    if detail == Detail::Near {
        mesh.block(LANTERN + Vec3::y() * 0.2, v(0.3, 0.1, 0.55), 0.08, IRON);
    }
    mesh.cuboid(LANTERN, v(0.22, 0.1, 0.45), LAMP);
    mesh
}
