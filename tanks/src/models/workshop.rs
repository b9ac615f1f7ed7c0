//! The room that the garage shows a tank in. The turntable is at the origin, and the camera looks along -z.

use std::f32::consts::TAU;

use nalgebra::Similarity3;
use tanks_rules::Vec3;

use super::mesh::{hoop, scatter, v};
use super::paint::{CANVAS, DANGER, DARK_WOOD, HAZARD, LAMP, SOOT, STEEL, WOOD};
use super::{Detail, Mesh, Paint, props};

pub const TURNTABLE_HEIGHT: f32 = 0.14;
const TURNTABLE_RADIUS: f32 = 3.5;
const WALL: f32 = -8.0;
/// The wall is built in bays this wide, far enough to each side for the widest window.
const BAY: f32 = 4.0;
const CONCRETE: Paint = Paint::hex(0x7c8694);
const BRICK: Paint = Paint::hex(0x6c4a42);
const DADO: Paint = Paint::hex(0x2c3a48);
const GIRDER: Paint = Paint::hex(0x3a4658);
const DAYLIGHT: Paint = Paint::hex(0xcfe6f6).glowing();

pub fn workshop() -> Mesh {
    let mut mesh = Mesh::default();
    floor(&mut mesh);
    for bay in -7..=6_i8 {
        mesh.at(v(f32::from(bay) * BAY - 1.0, 0.0, WALL), Vec3::zeros(), |mesh| wall(mesh, bay));
    }
    mesh.at(v(-4.0, 0.0, WALL + 0.8), Vec3::zeros(), bench);
    mesh.at(v(5.0, 0.0, WALL + 0.9), Vec3::zeros(), shell_rack);
    mesh.at(v(4.7, 0.0, -3.6), Vec3::y() * -0.5, tool_chest);
    mesh.at(v(-4.6, 0.0, -3.6), Vec3::y() * 0.4, wheels);
    let (drum, case) = (props::barrel(Detail::Near), props::wooden_crate(Detail::Near));
    let stores = [
        (&drum, 0.5, 7.0, 0.55),
        (&drum, 0.5, 8.1, 0.55),
        (&case, 0.7, 9.8, 0.7),
        (&case, 0.7, -6.9, 0.7),
        (&case, 0.5, -7.0, 1.9),
    ];
    for (thing, size, x, y) in stores {
        let place = Similarity3::new(v(x, y, WALL + 1.3), Vec3::y() * x, size);
        mesh.add(&thing.transformed(&place.to_homogeneous()));
    }
    mesh
}

/// Slabs that darken away from the turntable, as if a lamp hung over it.
fn floor(mesh: &mut Mesh) {
    const SLAB: f32 = 2.0;
    mesh.panel(v(0.0, -0.03, 4.0), Vec3::x() * 32.0, Vec3::z() * -12.0, CONCRETE.shade(1.0));
    for (column, row) in (-16..16_i8).flat_map(|column| (-4..8_i8).map(move |row| (column, row))) {
        let centre = v(f32::from(column) + 0.5, 0.0, f32::from(row) + 0.5) * SLAB;
        let wear = 1.0 + 0.05 * scatter((i32::from(column) * 31 + i32::from(row)).cast_unsigned());
        mesh.panel(centre, Vec3::x() * (SLAB / 2.0 - 0.02), Vec3::z() * (0.02 - SLAB / 2.0), CONCRETE.shade(wear));
    }
    for x in [-4.3, 4.3] {
        mesh.panel(v(x, 0.02, 2.5), Vec3::x() * 0.08, Vec3::z() * -8.0, HAZARD);
    }
    mesh.panel(v(0.0, 0.02, -5.5), Vec3::x() * 4.38, Vec3::z() * -0.08, HAZARD);
    for vertex in &mut mesh.vertices {
        let light = 0.5 + 0.75 / (1.0 + Vec3::from(vertex.position).norm_squared() / 45.0);
        vertex.colour[..3].iter_mut().for_each(|channel| *channel = (f32::from(*channel) * light) as u8);
    }
}

fn wall(mesh: &mut Mesh, bay: i8) {
    let half = BAY / 2.0;
    mesh.panel(v(0.0, 8.0, -0.05), Vec3::x() * half, Vec3::y() * 8.0, BRICK.shade(0.7));
    for (course, brick) in (0..22_u8).flat_map(|course| (0..5_u8).map(move |brick| (course, brick))) {
        let x = (f32::from(brick) + 0.25 + 0.5 * f32::from(course % 2)) * 0.8 - half;
        let tone =
            1.0 + 0.12 * scatter(u32::from(course) * 977 + u32::from(brick) * 31 + u32::from(bay.cast_unsigned()));
        mesh.panel(v(x, 1.58 + 0.34 * f32::from(course), 0.0), Vec3::x() * 0.38, Vec3::y() * 0.15, BRICK.shade(tone));
    }
    mesh.block(v(0.0, 0.7, 0.04), v(half, 0.7, 0.06), 0.04, DADO);
    mesh.cuboid(v(half, 8.0, 0.2), v(0.2, 8.0, 0.2), GIRDER);
    mesh.block(v(half, 0.45, 0.24), v(0.28, 0.45, 0.28), 0.05, HAZARD);
    mesh.rod(v(-half, 2.55, 0.2), v(half, 2.55, 0.2), 0.06, 6, STEEL);
    mesh.cuboid(v(0.0, 4.1, 0.05), v(1.36, 1.16, 0.05), GIRDER);
    for (across, up) in (0..4_u8).flat_map(|across| (0..3_u8).map(move |up| (f32::from(across), f32::from(up)))) {
        let pane = DAYLIGHT.mix(Paint::hex(0x78b0e8), up / 2.5);
        mesh.panel(v((across - 1.5) * 0.65, 3.37 + 0.73 * up, 0.12), Vec3::x() * 0.29, Vec3::y() * 0.33, pane);
    }
    mesh.lathe(v(half, 3.3, 0.75), -Vec3::y(), &[(0.0, 0.06), (0.24, 0.34)], 8, DADO);
    mesh.rod(v(half, 3.5, 0.3), v(half, 3.3, 0.75), 0.03, 4, SOOT);
    mesh.blob(v(half, 3.04, 0.75), Vec3::repeat(0.15), 0.0, false, LAMP);
}

fn bench(mesh: &mut Mesh) {
    mesh.block(v(0.0, 1.0, 0.0), v(1.5, 0.07, 0.5), 0.03, WOOD);
    mesh.cuboid(v(0.0, 0.3, 0.0), v(1.4, 0.03, 0.42), DARK_WOOD);
    mesh.both_sides(|mesh| mesh.cuboid(v(1.35, 0.5, 0.0), v(0.06, 0.5, 0.44), GIRDER));
    mesh.cuboid(v(0.0, 1.85, -0.6), v(1.4, 0.55, 0.03), CANVAS.shade(0.8));
    for (tool, length) in (0_u8..).zip([0.36, 0.3, 0.24, 0.18, 0.4, 0.28, 0.34]) {
        let top = v(0.36 * f32::from(tool) - 1.08, 2.22, -0.55);
        mesh.cuboid(top - Vec3::y() * length, v(0.03, length, 0.02), if tool > 3 { DANGER } else { SOOT });
        mesh.cuboid(top, v(if tool > 3 { 0.13 } else { 0.07 }, 0.06, 0.03), GIRDER);
    }
    mesh.block(v(0.8, 1.22, 0.1), v(0.36, 0.15, 0.18), 0.06, DANGER);
    for (x, paint) in [(-1.0, 0x3a78c2), (-0.65, 0x5aa058), (-0.3, 0xffd23f)] {
        mesh.lathe(v(x, 1.07, 0.1), Vec3::y(), &[(0.0, 0.14), (0.3, 0.14)], 8, Paint::hex(paint));
    }
}

fn shell_rack(mesh: &mut Mesh) {
    mesh.both_sides(|mesh| mesh.cuboid(v(1.25, 1.15, 0.0), v(0.05, 1.15, 0.4), GIRDER));
    for (y, head) in [(0.2, DANGER), (1.3, SOOT)] {
        mesh.cuboid(v(0.0, y, 0.0), v(1.25, 0.04, 0.4), WOOD);
        for round in 0..7_u8 {
            let foot = v(0.33 * f32::from(round) - 1.0, y, 0.15);
            mesh.lathe(foot, Vec3::y(), &[(0.0, 0.12), (0.55, 0.11)], 7, Paint::hex(0xe0ae48));
            mesh.lathe(foot, Vec3::y(), &[(0.55, 0.11), (0.72, 0.09), (0.9, 0.0)], 7, head);
        }
    }
}

fn tool_chest(mesh: &mut Mesh) {
    mesh.block(v(0.0, 0.66, 0.0), v(0.6, 0.5, 0.36), 0.04, DANGER);
    for drawer in 0..4_u8 {
        let y = 0.3 + 0.22 * f32::from(drawer);
        mesh.cuboid(v(0.0, y, 0.36), v(0.52, 0.09, 0.015), DANGER.shade(0.8));
        mesh.cuboid(v(0.0, y + 0.03, 0.39), v(0.3, 0.015, 0.015), STEEL.shade(1.5));
    }
    mesh.both_sides(|mesh| mesh.rod(v(0.42, 0.1, 0.25), v(0.52, 0.1, 0.25), 0.1, 8, SOOT));
}

fn wheels(mesh: &mut Mesh) {
    for (tier, x) in (0_u8..).zip([0.0, 0.08, -0.05]) {
        let foot = v(x, 0.27 * f32::from(tier), 0.0);
        mesh.lathe(foot, Vec3::y(), &[(0.0, 0.5), (0.05, 0.56), (0.2, 0.56), (0.25, 0.5)], 12, SOOT.shade(1.5));
        mesh.lathe(foot, Vec3::y(), &[(0.2, 0.4), (0.27, 0.36), (0.3, 0.12)], 12, STEEL);
    }
}

/// A steel plate with a striped rim, shaded in its middle where a tank stands.
pub fn turntable() -> Mesh {
    const SIDES: usize = 40;
    let ring = |y: f32, share: f32| hoop(y * TURNTABLE_HEIGHT, share * TURNTABLE_RADIUS, SIDES);
    let mut mesh = Mesh::default();
    mesh.polygon(&ring(1.0, 0.4), STEEL);
    mesh.band(&ring(1.0, 0.75), &ring(1.0, 0.4), STEEL);
    mesh.band(&ring(1.0, 0.92), &ring(1.0, 0.75), STEEL);
    for vertex in mesh.vertices.iter_mut().filter(|vertex| Vec3::from(vertex.position).norm() < TURNTABLE_RADIUS / 2.0)
    {
        vertex.colour = STEEL.shade(0.7).with_alpha(0.0);
    }
    let (inner, outer) = (ring(1.0, 0.92), ring(1.0, 1.0));
    for side in 0..SIDES {
        let next = (side + 1) % SIDES;
        mesh.polygon(&[outer[side], outer[next], inner[next], inner[side]], [HAZARD, SOOT.shade(1.4)][side % 2]);
    }
    mesh.band(&ring(0.0, 1.04), &outer, GIRDER);
    for bolt in 0..12_u8 {
        mesh.turned(f32::from(bolt) * TAU / 12.0, |mesh| {
            mesh.lathe(v(0.0, TURNTABLE_HEIGHT, 3.0), Vec3::y(), &[(0.0, 0.08), (0.03, 0.06)], 6, GIRDER);
        });
    }
    mesh
}
