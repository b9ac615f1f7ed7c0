//! The backdrop that goes with the camera: far hills, clouds, the sun and the sky.

use std::f32::consts::TAU;

use tanks_rules::{Look, Rng, TreeStyle, Vec2, Vec3, facing, lift};

use super::noise;
use crate::models::mesh::{hoop, v};
use crate::models::paint::WHITE;
use crate::models::{Mesh, Paint};
use crate::render::frame::FlatVertex;

const HILLS_DISTANCE: f32 = 750.0;
const CLOUDS_DISTANCE: f32 = 1050.0;
const SKY_DISTANCE: f32 = 1400.0;
const CLOUD_COUNT: u8 = 13;

/// Colours each vertex from its place and its triangle's normal. What faces away from the middle is never seen.
fn shaded(mesh: &Mesh, paint: impl Fn(Vec3, Vec3) -> Paint) -> impl Iterator<Item = FlatVertex> {
    let with_normals = mesh.triangles().map(|[a, b, c]| ([a, b, c], (b - a).cross(&(c - a)).normalize()));
    let seen = with_normals.filter(|(corners, normal)| normal.dot(&corners[0]) < 0.0);
    seen.flat_map(move |(corners, normal)| {
        corners.map(|corner| FlatVertex { position: corner.into(), colour: paint(corner, normal).with_alpha(1.0) })
    })
}

/// The colour of something white under this sun and sky.
pub fn daylight(look: &Look) -> Paint {
    let [sun, sky] = [look.sun_colour, look.sky_light].map(|light| Paint::from(light).linear());
    Paint { rgb: std::array::from_fn(|i| 255.0 * (sun[i] + sky[i]).min(1.0).sqrt()), ..WHITE }
}

/// Nearest first, so that no pixel is painted twice.
pub fn backdrop(look: &Look) -> Vec<FlatVertex> {
    let sun = Vec3::from(look.sun_direction).normalize();
    [hills(look, sun), clouds(look, sun), dome(look, sun)].concat()
}

fn hills(look: &Look, sun: Vec3) -> Vec<FlatVertex> {
    const PEAKS: u8 = 56;
    let flat_topped = look.tree_style == TreeStyle::Palm;
    let tallest = if look.paved { 130.0 } else { 215.0 };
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
    let (haze, blue) = (Paint::from(look.sky_horizon), Paint::from(look.sky_top));
    let stone = Paint::from(look.slope).mix(blue, if flat_topped { 0.2 } else { 0.6 });
    let paint = |corner: Vec3, normal: Vec3| {
        let lit = stone.shade(0.72).mix(stone.mix(WHITE, 0.35), normal.dot(&sun)).lit_by(daylight(look));
        haze.mix(lit, (corner.y / tallest * 1.3 - 0.2).min(0.62))
    };
    shaded(&mesh, paint).collect()
}

fn clouds(look: &Look, sun: Vec3) -> Vec<FlatVertex> {
    let mut rng = Rng::new(3);
    let mut mesh = Mesh::default();
    for cloud in 0..CLOUD_COUNT {
        let bearing = (f32::from(cloud) + rng.spread(0.3)) / f32::from(CLOUD_COUNT) * TAU;
        let height = rng.within(if cloud % 2 == 0 { [190.0, 250.0] } else { [270.0, 400.0] });
        let size = rng.between(26.0, 44.0);
        let mut lumps = Mesh::default();
        for (along, share) in [(0.0, 1.0), (-1.35, 0.66), (1.3, 0.75), (2.4, 0.42)] {
            let radii = v(1.35, 0.8, 1.2) * size * share * rng.between(0.85, 1.15);
            lumps.blob(v(along * size, radii.y * 0.35, 0.0), radii, 0.1, false, WHITE);
        }
        lumps.vertices.iter_mut().for_each(|vertex| vertex.position[1] = vertex.position[1].max(0.0));
        mesh.at(lift(facing(bearing) * CLOUDS_DISTANCE, height), Vec3::y() * bearing, |mesh| mesh.add(&lumps));
    }
    let white = daylight(look);
    let shade = Paint::from(look.sky_horizon).mix(white, 0.25).mix(look.sky_top.into(), 0.1);
    shaded(&mesh, |_, normal| shade.mix(white, 0.6 + 0.45 * normal.y + 0.25 * normal.dot(&sun))).collect()
}

fn dome(look: &Look, sun: Vec3) -> Vec<FlatVertex> {
    let elevations = [0.0_f32, 0.08, 0.2, 0.38, 0.7, 1.1, TAU / 4.0].map(f32::sin_cos);
    let rings = elevations.map(|(sin, cos)| hoop(sin * SKY_DISTANCE, cos * SKY_DISTANCE, 14));
    let mesh = Mesh::build(|mesh| rings.windows(2).for_each(|pair| mesh.band(&pair[1], &pair[0], WHITE)));
    let sunshine = Paint::from(look.sun_colour).mix(WHITE, 0.4);
    let paint = |corner: Vec3, _| {
        let way = corner.normalize();
        let blue = Paint::from(look.sky_horizon).mix(look.sky_top.into(), 1.0 - (1.0 - (way.y * 1.9).min(1.0)).powi(2));
        blue.mix(sunshine, 0.6 * way.dot(&sun).max(0.0).powi(6) * (way.y * 4.0).min(1.0))
    };
    let disc = Mesh::build(|mesh| mesh.disc(sun * SKY_DISTANCE * 0.85, -sun, 42.0, 16, WHITE));
    shaded(&disc, |_, _| sunshine.mix(WHITE, 0.7)).chain(shaded(&mesh, paint)).collect()
}
