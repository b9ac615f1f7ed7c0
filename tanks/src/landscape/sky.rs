//! The backdrop that goes with the camera: far hills, clouds, the sun and the sky.

use std::f32::consts::TAU;

use tanks_rules::{BuildingStyle, Light, Look, Rng, TreeStyle, Vec2, Vec3, facing, flat, lift};

use super::air::Air;
use super::noise;
use super::skyline::skyline;
use crate::models::mesh::{Vertex, hoop, v};
use crate::models::paint::{SNOW, WHITE};
use crate::models::{Mesh, Paint};
use crate::render::frame::FlatVertex;

const HILLS_DISTANCE: f32 = 750.0;
const CLOUDS_DISTANCE: f32 = 1050.0;
const SKY_DISTANCE: f32 = 1400.0;
const CLOUD_COUNT: u8 = 13;
const STAR_COUNT: u32 = 260;

/// Colours each vertex from its place and its triangle's normal. What faces away from the middle is never seen.
fn shaded(mesh: &Mesh, paint: impl Fn(Vec3, Vec3) -> Paint) -> impl Iterator<Item = FlatVertex> {
    let with_normals = mesh.triangles().map(|[a, b, c]| ([a, b, c], (b - a).cross(&(c - a)).normalize()));
    let seen = with_normals.filter(|(corners, normal)| normal.dot(&corners[0]) < 0.0);
    seen.flat_map(move |(corners, normal)| {
        corners.map(|corner| FlatVertex { position: corner.into(), colour: paint(corner, normal).with_alpha(1.0) })
    })
}

/// Nearest first, so that no pixel is painted twice.
pub fn backdrop(look: &Look) -> Vec<FlatVertex> {
    let air = Air::of(look);
    let sun = air.toward_sun.normalize();
    // A low sun or the moon is hung where the camera can see it.
    let low = || lift(flat(sun).try_normalize(1e-3).unwrap_or_else(Vec2::x), 0.235).normalize();
    let disc = if look.light == Light::Day { sun } else { low() };
    let mut parts = Vec::new();
    if air.overcast < 1.0 {
        let is_downtown = look.building_style == BuildingStyle::Downtown;
        parts.extend([if is_downtown { skyline(&air) } else { hills(look, &air, sun) }, clouds(&air, sun)]);
    }
    if air.overcast < 0.5 {
        parts.push(if look.light == Light::Night { moon_and_stars(disc) } else { sun_disc(&air, disc) });
    }
    parts.push(dome(look, &air, disc));
    parts.concat()
}

fn hills(look: &Look, air: &Air, sun: Vec3) -> Vec<FlatVertex> {
    const PEAKS: u8 = 56;
    let flat_topped = look.tree_style == TreeStyle::Palm;
    let tallest = match (look.paved, look.snowy) {
        (true, _) => 130.0,
        (_, true) => 290.0,
        _ => 215.0,
    };
    let ring = |distance: f32, share: f32, shift: f32| -> Vec<Vec3> {
        let point = |peak: u8| {
            let way = facing((f32::from(peak) + shift) / f32::from(PEAKS) * TAU);
            let rise = 0.62 + 0.3 * noise(way * 2.6) + 0.17 * noise(way * 9.0 + Vec2::x() * distance);
            let rise = if flat_topped { (rise * 3.5).round() / 4.2 } else { rise };
            lift(way * (distance + 30.0 * noise(way * 13.0)), rise * tallest * share - 20.0)
        };
        (0..PEAKS).map(point).collect()
    };
    let rings =
        [ring(HILLS_DISTANCE, 0.0, 0.0), ring(HILLS_DISTANCE + 90.0, 0.6, 0.5), ring(HILLS_DISTANCE + 190.0, 1.0, 0.0)];
    let mesh = Mesh::build(|mesh| rings.windows(2).for_each(|pair| mesh.band(&pair[1], &pair[0], WHITE)));
    let (haze, blue) = (air.horizon, air.sky_top);
    let stone = Paint::from(look.slope).mix(blue, if flat_topped { 0.2 } else { 0.6 });
    let paint = |corner: Vec3, normal: Vec3| {
        let (bright, clearest) = if look.snowy { (SNOW, 0.9) } else { (stone.mix(WHITE, 0.35), 0.62) };
        let shade = if look.snowy { stone.mix(SNOW, 0.25) } else { stone.shade(0.72) };
        let lit = shade.mix(bright, normal.dot(&sun) * if look.snowy { 1.6 } else { 1.0 }).lit_by(air.daylight());
        haze.mix(lit, (corner.y / tallest * 1.3 - 0.2).min(clearest) * (1.0 - 0.7 * air.overcast))
    };
    shaded(&mesh, paint).collect()
}

fn clouds(air: &Air, sun: Vec3) -> Vec<FlatVertex> {
    let mut rng = Rng::new(3);
    let mut mesh = Mesh::default();
    for cloud in 0..CLOUD_COUNT {
        let bearing = (f32::from(cloud) + rng.spread(0.3)) / f32::from(CLOUD_COUNT) * TAU;
        let height = rng.within(if cloud % 2 == 0 { [190.0, 250.0] } else { [270.0, 400.0] });
        let size = rng.between(26.0, 44.0) * (1.0 + 1.2 * air.overcast);
        let mut lumps = Mesh::default();
        for (along, share) in [(0.0, 1.0), (-1.35, 0.66), (1.3, 0.75), (2.4, 0.42)] {
            let radii = v(1.35, 0.8, 1.2) * size * share * rng.between(0.85, 1.15);
            lumps.blob(v(along * size, radii.y * 0.35, 0.0), radii, 0.1, false, WHITE);
        }
        lumps.vertices.iter_mut().for_each(|vertex| vertex.position[1] = vertex.position[1].max(0.0));
        mesh.at(lift(facing(bearing) * CLOUDS_DISTANCE, height), Vec3::y() * bearing, |mesh| mesh.add(&lumps));
    }
    let white = air.daylight().mix(air.horizon, air.overcast.max(0.6 * air.darkness));
    let shade = air.horizon.mix(white, 0.25).mix(air.sky_top, 0.1 + 0.9 * air.overcast);
    shaded(&mesh, |_, normal| shade.mix(white, 0.6 + 0.45 * normal.y + 0.25 * normal.dot(&sun))).collect()
}

fn dome(look: &Look, air: &Air, sun: Vec3) -> Vec<FlatVertex> {
    let elevations = [0.0_f32, 0.08, 0.2, 0.38, 0.7, 1.1, TAU / 4.0].map(f32::sin_cos);
    let sides = if look.light == Light::Day { 14 } else { 24 };
    let rings = elevations.map(|(sin, cos)| hoop(sin * SKY_DISTANCE, cos * SKY_DISTANCE, sides));
    let mesh = Mesh::build(|mesh| rings.windows(2).for_each(|pair| mesh.band(&pair[1], &pair[0], WHITE)));
    let sunshine = if look.light == Light::Night { air.sun } else { air.sun.mix(WHITE, 0.4) };
    let paint = |corner: Vec3, _| {
        let way = corner.normalize();
        let blue = air.horizon.mix(air.sky_top, 1.0 - (1.0 - (way.y * 1.9).min(1.0)).powi(2));
        let glare = 0.6 * way.dot(&sun).max(0.0).powi(6) * (way.y / sun.y.min(1.0) * 2.8).min(1.0);
        blue.mix(sunshine, glare * (1.0 - 0.8 * air.overcast))
    };
    shaded(&mesh, paint).collect()
}

fn sun_disc(air: &Air, sun: Vec3) -> Vec<FlatVertex> {
    let disc = Mesh::build(|mesh| mesh.disc(sun * SKY_DISTANCE * 0.85, -sun, 42.0, 16, WHITE));
    shaded(&disc, |_, _| air.sun.mix(WHITE, 0.82)).collect()
}

fn moon_and_stars(moon: Vec3) -> Vec<FlatVertex> {
    let (mut mesh, mut rng) = (Mesh::default(), Rng::new(5));
    let (centre, right) = (moon * SKY_DISTANCE * 0.85, moon.cross(&Vec3::y()));
    for (x, y, radius) in [(-15.0, 12.0, 11.0), (14.0, -4.0, 8.0), (-4.0, -22.0, 6.0), (17.0, 22.0, 4.5)] {
        mesh.disc(centre * 0.98 + right * x + Vec3::y() * y, -moon, radius, 9, Paint::hex(0xc8d0ec));
    }
    mesh.disc(centre, -moon, 44.0, 24, Paint::hex(0xf2f4ff));
    for _ in 0..STAR_COUNT {
        let (way, size) =
            (lift(rng.direction(), 0.1 + rng.between(0.0, 1.0).powi(2)).normalize(), rng.between(0.0, 1.0));
        let paint = Paint::hex(0x8490c8).mix(WHITE, size);
        mesh.disc(way * SKY_DISTANCE * 0.92, -way, 1.7 + 1.8 * size * size, 4, paint);
    }
    unlit(&mesh)
}

/// In the mesh's own colours.
pub(super) fn unlit(mesh: &Mesh) -> Vec<FlatVertex> {
    let flat = |&Vertex { position, colour: [red, green, blue, _], .. }| FlatVertex {
        position,
        colour: [red, green, blue, 255],
    };
    mesh.vertices.iter().map(flat).collect()
}
