//! Noise, for the ground, the hills and smoke.

use tanks_rules::{Vec2, mix};

use crate::models::mesh::scatter;

/// From -1 to 1 at each point of a lattice.
fn lattice(x: i32, y: i32) -> f32 {
    scatter((x * 7919 + y * 104_729) as u32)
}

fn smooth(point: Vec2, lattice: impl Fn(i32, i32) -> f32) -> f32 {
    let (cell, share) = (point.map(f32::floor), point.map(|along| along - along.floor()));
    let eased = share.map(|share| share * share * (3.0 - 2.0 * share));
    let corner = |x: i32, y: i32| lattice(cell.x as i32 + x, cell.y as i32 + y);
    mix(mix(corner(0, 0), corner(1, 0), eased.x), mix(corner(0, 1), corner(1, 1), eased.x), eased.y)
}

/// Smooth noise from -1 to 1, with bumps about a unit across.
pub fn noise(point: Vec2) -> f32 {
    smooth(point, lattice)
}

/// The same, repeating in each unit square, which is so many `bumps` across.
pub fn tiled(point: Vec2, bumps: i32) -> f32 {
    smooth(point * bumps as f32, |x, y| lattice(x % bumps, y % bumps))
}

/// Round lumps with creases between them, from 0 to 1, repeating likewise.
pub fn billows(point: Vec2, lumps: i32) -> f32 {
    let point = point * lumps as f32;
    let squared_distance = |neighbour: i32| {
        let (x, y) = (point.x as i32 + neighbour % 3 - 1, point.y as i32 + neighbour / 3 - 1);
        let shift = |salt: i32| 0.5 + 0.42 * lattice(x.rem_euclid(lumps) + salt, y.rem_euclid(lumps));
        (Vec2::new(x as f32 + shift(0), y as f32 + shift(100)) - point).norm_squared()
    };
    1.0 - (1.5 * (0..9).map(squared_distance).fold(f32::MAX, f32::min)).min(1.0)
}
