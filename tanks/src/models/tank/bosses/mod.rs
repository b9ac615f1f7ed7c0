//! The bosses and their parts. They are seen large and from afar, so nearly everything is in the nearest detail.

pub mod ace;
pub mod battleship;
pub mod fortress;
pub mod train;

use tanks_rules::{Shape, Vec3};

use super::fittings::*;
use crate::models::mesh::{Motion, circle, v};
use crate::models::paint::{DANGER, SOOT, STEEL};
use crate::models::{Detail, Mesh, Paint};

const FURNACE: Paint = Paint::hex(0xff8a24).glowing();
const EYE: Paint = Paint::hex(0xff3020).glowing();
const IRON: Paint = Paint::hex(0x3c3e46);

/// Where smoke leaves a shape, in its hull's space.
pub fn chimneys(shape: Shape) -> &'static [Vec3] {
    match shape {
        Shape::Locomotive => &train::CHIMNEY,
        Shape::ConningTower => &battleship::FUNNELS,
        Shape::Battleship => &battleship::EXHAUSTS,
        Shape::Keep | Shape::OpenKeep => &fortress::VENTS,
        _ => &[],
    }
}

/// So many places, evenly spread from one point to another.
fn row(from: Vec3, to: Vec3, count: u8) -> impl Iterator<Item = Vec3> {
    (0..count).map(move |index| from.lerp(&to, f32::from(index) / f32::from(count - 1)))
}

/// Along a plate that faces `outward`.
fn rivets(mesh: &mut Mesh, from: Vec3, to: Vec3, count: u8, outward: Vec3) {
    for place in row(from, to, count) {
        mesh.lathe(place, outward, &[(-0.08, 0.11), (0.1, 0.0)], 4, HIGHLIGHT);
    }
}

fn railing(mesh: &mut Mesh, from: Vec3, to: Vec3, posts: u8) {
    let up = Vec3::y() * 0.7;
    row(from, to, posts).for_each(|foot| mesh.rod(foot, foot + up, 0.045, 3, MARKING));
    mesh.rod(from + up, to + up, 0.045, 3, MARKING);
}

/// A spoked wheel on the left side, standing on the ground.
fn rail_wheel(mesh: &mut Mesh, x: f32, z: f32, radius: f32, detail: Detail) {
    let hub = v(x, radius + 0.1, z);
    if detail != Detail::Near {
        return mesh.disc(hub, Vec3::x(), radius, 6, DANGER);
    }
    mesh.moving(Motion::Wheel { hub, radius }, |mesh| {
        mesh.lathe(hub, Vec3::x(), &[(-0.4, radius), (0.0, radius)], 12, STEEL);
        let rim = circle(hub + Vec3::x() * 0.03, Vec3::x(), radius * 0.84, 12);
        for spoke in 0..12 {
            let paint = if spoke % 3 == 0 { SOOT } else { DANGER };
            mesh.triangle([hub + Vec3::x() * 0.16, rim[spoke], rim[(spoke + 1) % 12]], paint);
        }
    });
}

/// So many barrels side by side.
fn battery(gun: &mut Mesh, barrels: u8, apart: f32, length: f32, radius: f32, detail: Detail) {
    let reach = Vec3::x() * apart * f32::from(barrels - 1) / 2.0;
    for place in row(-reach, reach, barrels) {
        gun.at(place, Vec3::zeros(), |mesh| barrel(mesh, length, radius, 1, detail));
    }
}

/// A box of rockets whose noses end at `length`. `half` is its half width and half height.
fn rocket_rack(gun: &mut Mesh, length: f32, half: [f32; 2], [columns, rows]: [u8; 2], detail: Detail) {
    let (radius, front) = (half[0] / f32::from(columns) * 0.8, length * 0.78);
    gun.block(v(0.0, 0.0, front - length * 0.8), v(half[0], half[1], length * 0.8), 0.12, PLATE);
    if detail != Detail::Near {
        return;
    }
    gun.stripe(Vec3::z(), [front - 0.45, front - 0.2], MARKING);
    let corner = v(half[0] - radius * 1.25, half[1] - radius * 1.25, 0.0);
    for left in row(v(corner.x, corner.y, 0.0), v(corner.x, -corner.y, 0.0), rows) {
        for tube in row(left, v(-left.x, left.y, 0.0), columns) {
            gun.lathe(
                tube,
                Vec3::z(),
                &[(front, radius), (front.midpoint(length), radius * 0.8), (length, 0.0)],
                6,
                DANGER,
            );
            gun.disc(tube + Vec3::z() * (front - length * 1.6 - 0.02), -Vec3::z(), radius, 6, FURNACE);
        }
    }
}

/// A flag with a swallow's tail, on a pole.
fn banner(mesh: &mut Mesh, foot: Vec3, height: f32, size: f32) {
    let top = foot + Vec3::y() * height;
    mesh.rod(foot, top, 0.05 * size, 4, BRASS);
    let cloth = |z: f32, y: f32| top + v(-0.4 * z, -y, -z) * size;
    mesh.sheet(&[cloth(0.0, 0.0), cloth(1.5, 0.1), cloth(1.0, 0.42), cloth(0.0, 0.42)], DANGER);
    mesh.sheet(&[cloth(0.0, 0.42), cloth(1.0, 0.42), cloth(1.5, 0.85), cloth(0.0, 0.85)], SOOT);
}
