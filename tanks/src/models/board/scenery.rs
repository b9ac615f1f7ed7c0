//! What stands on the campaign's map, each thing with its shadow.

use std::f32::consts::{FRAC_PI_2, TAU};

use tanks_rules::{BuildingStyle, Rng, TreeStyle, Vec2, Vec3, facing, flat, lift};

use super::{BACK, FRONT, HALF_WIDTH, ground_paint, on_board, region, road};
use crate::landscape::noise::noise;
use crate::models::building::Building;
use crate::models::mesh::{hoop, scatter, v};
use crate::models::paint::{CANVAS, DANGER, DARK_WOOD, LAMP, STEEL, WHITE};
use crate::models::{Detail, Mesh, Paint, bridge, rock, tree};

/// Toward the sun.
pub const SUN: [f32; 3] = [-0.55, 0.75, 0.38];
const SHADOW: Paint = Paint::hex(0xa8b2d2);
const SNOW: Paint = Paint::hex(0xf4f7fc);
const STONE: Paint = Paint::hex(0xcfc3a6);
/// A thing hides this much ground behind it for each metre of its height.
const HIDES: f32 = 0.7;

struct Table<'a> {
    mesh: &'a mut Mesh,
    rng: Rng,
    road: &'a [Vec2],
    /// Circles in which nothing more may stand.
    taken: Vec<(Vec2, f32)>,
}

pub fn add(mesh: &mut Mesh, road: &[Vec2], river: &[Vec2]) {
    let mut table = Table { mesh, rng: Rng::new(24), road, taken: river.iter().map(|&point| (point, 3.6)).collect() };
    table.valley();
    table.desert();
    table.snow();
    table.city();
}

impl Table<'_> {
    /// Stands a thing on the ground, and lays its shadow there.
    fn stand(&mut self, place: Vec2, radius: f32, turn: f32, thing: &Mesh) {
        let mut thing = Mesh::build(|mesh| mesh.at(lift(place, 0.0), Vec3::y() * turn, |mesh| mesh.add(thing)));
        thing.vertices.iter_mut().for_each(|vertex| vertex.position = on_board(vertex.position.into()).into());
        let (sun, shade) = (Vec3::from(SUN), ground_paint(place).lit_by(SHADOW));
        // A dune is too low to have one, which would lie over its own foot.
        let casts = thing.vertices.iter().any(|vertex| vertex.position[1] > 0.5 * radius);
        for corners in thing.triangles().filter(|[a, b, c]| casts && (b - a).cross(&(c - a)).dot(&sun) > 0.0) {
            let fallen = corners.map(|corner| on_board(lift(flat(corner - sun * corner.y.max(0.0) / sun.y), 0.2)));
            self.mesh.triangle(fallen, shade);
        }
        self.mesh.add(&thing);
        self.taken.push((place, radius));
    }

    /// Tries so many random places in a region for things of a radius and a height, which must not hide the road.
    fn strew(&mut self, land: usize, tries: u32, size: [f32; 2], make: impl Fn(Vec2, &mut Rng) -> Option<Mesh>) {
        for _ in 0..tries {
            let x = (land as f32 + self.rng.between(-0.1, 1.1)) * HALF_WIDTH / 2.0 - HALF_WIDTH;
            let place = Vec2::new(x, self.rng.between(BACK, FRONT));
            if region(place) == land
                && self.has_room(place, size)
                && let Some(thing) = make(place, &mut self.rng)
            {
                let turn = self.rng.spread(0.6);
                self.stand(place, size[0], turn, &thing);
            }
        }
    }

    fn has_room(&self, place: Vec2, [radius, height]: [f32; 2]) -> bool {
        let clears_road = |spot: Vec2| self.road.iter().all(|point| (point - spot).norm() > radius + 3.0);
        let outermost = lift(place + place.map(f32::signum) * radius, 0.0);
        on_board(outermost) == outermost
            && clears_road(place)
            && clears_road(place - Vec2::y() * (height * HIDES - radius).max(0.0))
            && self.taken.iter().all(|(other, room)| (other - place).norm() > room + radius)
    }

    fn pond(&mut self, place: Vec2, radius: f32, [shore, water]: [u32; 2]) {
        for (share, y, paint) in [(1.2, 0.3, shore), (1.0, 0.4, water)] {
            let corner = |way: Vec2| lift(place + way * radius * (share + 0.22 * noise(way + place)), y);
            let rim: Vec<_> = (0..14_u8).map(|step| corner(facing(f32::from(step) / 14.0 * TAU))).collect();
            self.mesh.band(&rim, &[lift(place, y); 14], Paint::hex(paint));
        }
        self.taken.push((place, radius * 1.15));
    }

    fn valley(&mut self) {
        let crossing = road(5.56);
        self.mesh.at(lift(crossing, 0.0), Vec3::y() * FRAC_PI_2, |mesh| {
            mesh.cuboid(v(0.0, 0.5, 0.0), v(2.6, 0.4, 5.5), STONE.shade(0.9));
            mesh.both_sides(|mesh| mesh.block(v(2.8, 0.9, 0.0), v(0.45, 0.9, 5.8), 0.2, STONE));
        });
        for (x, z, radius, height) in
            [(-113.0, -60.0, 14.0, 15.0), (-95.0, -64.0, 12.0, 11.0), (-76.0, -64.0, 10.0, 8.0)]
        {
            let hill = peak(radius, height, [0x6ca64a, 0x7fae52, 0x9c9a88].map(Paint::hex), x);
            self.stand(Vec2::new(x, z), radius * 0.8, 0.0, &hill);
        }
        self.stand(Vec2::new(-113.0, 0.0), 4.5, 0.45, &windmill());
        for (x, z, turn, colour) in
            [(-90.0, 53.0, 0.1, 0xe0c45c), (-76.0, 19.0, -0.15, 0xd8b04c), (-112.0, -39.0, 0.3, 0xe0c45c)]
        {
            self.mesh.at(v(x, 0.0, z), Vec3::y() * turn, |mesh| {
                for (along, half) in bridge::steps(4.5, 1.3) {
                    mesh.block(v(0.0, 0.3, along), v(7.0, 0.4, half * 0.95), 0.3, Paint::hex(colour));
                }
            });
            self.taken.extend([-3.5, 3.5].map(|aside| (Vec2::new(x + aside, z), 5.0)));
        }
        self.strew(0, 150, [4.2, 5.0], |place, rng| {
            let roof = Paint::hex(if rng.chance(0.3) { 0x5f6b7a } else { 0xc0523a });
            (noise(place / 22.0) > 0.05).then(|| house(BuildingStyle::Cottage, Paint::hex(0xf1e4c8), roof, rng))
        });
        self.strew(0, 520, [1.7, 5.0], |place, rng| {
            let style = if place.y < -25.0 { TreeStyle::Pine } else { TreeStyle::Leafy };
            let leaves = if rng.chance(0.1) { 0xcab844 } else { 0x4f9a48 };
            (noise(place / 11.0) > -0.15).then(|| tree(style, Paint::hex(leaves), rng))
        });
    }

    fn desert(&mut self) {
        let (rock, sand) = (Paint::hex(0xb8623c), Paint::hex(0xdcae6c));
        let mesas =
            [(-45.0, -61.0, 9.0, 7.0), (-24.0, -58.0, 8.0, 5.0), (-8.0, -63.0, 5.0, 8.0), (-4.0, 26.0, 4.0, 4.5)];
        for ((x, z, radius, height), seed) in mesas.into_iter().zip(1..) {
            let mesa = rock::mesa(v(radius, height, radius * 0.75), seed, rock, sand);
            self.stand(Vec2::new(x, z), radius * 1.2, 0.4 * scatter(seed), &mesa);
        }
        let oasis = Vec2::new(-43.0, 47.0);
        self.pond(oasis, 5.5, [0x9cb456, 0x3fb4b8]);
        self.strew(1, 110, [3.6, 7.0], |place, rng| {
            let size = v(rng.between(2.4, 3.6), rng.between(2.0, 4.0), 2.6);
            (place.y < -5.0).then(|| rock::mesa(size, place.x.to_bits() % 100, rock, sand))
        });
        self.strew(1, 110, [4.2, 4.0], |place, rng| {
            let wall = Paint::hex(if rng.chance(0.35) { 0xe0a470 } else { 0xfcf0d8 });
            (0.0..36.0).contains(&place.y).then(|| house(BuildingStyle::Adobe, wall, Paint::hex(0x2f9aa8), rng))
        });
        self.strew(1, 420, [1.8, 5.0], |place, rng| {
            ((place - oasis).norm() < 14.0 || rng.chance(0.05))
                .then(|| tree(TreeStyle::Palm, Paint::hex(0x5d9a40), rng))
        });
        self.strew(1, 50, [4.5, 0.0], |place, _| Some(peak(5.5, 1.7, [ground_paint(place); 3], place.x)));
        self.strew(1, 70, [1.2, 1.0], |place, _| Some(rock::boulder(v(1.0, 0.6, 0.8), place.x.to_bits() % 100, rock)));
    }

    fn snow(&mut self) {
        let strata = [Paint::hex(0xdce6f4), Paint::hex(0x7c88a2), SNOW];
        let peaks =
            [(13.0, -56.0, 13.0, 22.0), (33.0, -63.0, 13.0, 26.0), (53.0, -60.0, 12.0, 19.0), (57.0, -20.0, 8.0, 12.0)];
        for (x, z, radius, height) in peaks.into_iter().chain([(4.0, -2.0, 7.0, 11.0)]) {
            self.stand(Vec2::new(x, z), radius * 0.85, 0.0, &peak(radius, height, strata, x));
        }
        self.pond(Vec2::new(49.0, 14.0), 6.5, [0xf8fbff, 0x9fd2ec]);
        self.strew(2, 90, [4.2, 5.0], |place, rng| {
            (place.y > 24.0).then(|| house(BuildingStyle::Cottage, Paint::hex(0xa8503c), SNOW, rng))
        });
        self.strew(2, 520, [1.8, 5.0], |place, rng| {
            (noise(place / 10.0) > 0.0).then(|| tree(TreeStyle::SnowyPine, Paint::hex(0x2f7462), rng))
        });
    }

    fn city(&mut self) {
        for step in 0..26_u8 {
            let along = 17.75 + f32::from(step) / 4.2;
            let (place, way) = (road(along), (road(along + 0.02) - road(along)).normalize());
            let foot = lift(place + Vec2::new(-way.y, way.x) * way.x.signum() * -3.2, 0.0);
            let dash = [lift(way, 0.0) * 1.6, v(way.y, 0.0, -way.x) * 0.28];
            self.mesh.panel(lift(place, 0.75), dash[0], dash[1], Paint::hex(0xd8b868).glowing());
            self.mesh.rod(foot, foot + Vec3::y() * 4.0, 0.18, 3, STEEL.shade(0.5));
            self.mesh.blob(foot + Vec3::y() * 4.2, Vec3::repeat(0.55), 0.0, false, LAMP);
        }
        for (column, row) in (0..8_u8).flat_map(|column| (0..17_u8).map(move |row| (column, row))) {
            let place = Vec2::new(66.5 + 7.6 * f32::from(column), BACK + 4.5 + 7.7 * f32::from(row));
            let tallest = if place.y < -50.0 { self.rng.between(4.0, 9.0) } else { self.rng.between(1.2, 6.0) };
            let storeys = (2..=tallest as u8).rfind(|&storeys| self.has_room(place, [3.0, 2.0 * f32::from(storeys)]));
            if let Some(storeys) = storeys {
                let tower = tower(storeys, &mut self.rng);
                self.stand(place, 3.0, -0.22, &tower);
            }
        }
    }
}

fn tree(style: TreeStyle, leaves: Paint, rng: &mut Rng) -> Mesh {
    let tree = tree::tree(style, Detail::Middle, leaves.shade(rng.between(0.88, 1.15)));
    tree.transformed(&nalgebra::Matrix4::new_scaling(rng.between(0.72, 1.05)))
}

fn house(style: BuildingStyle, wall: Paint, roof: Paint, rng: &mut Rng) -> Mesh {
    let (half, seed) = (v(rng.between(3.0, 4.0), 2.5, 2.8), rng.byte().into());
    Building { style, half, floor: 0.0, wall, roof, seed, damage: 0.0, near: false, lit: false, snowy: false }.mesh()
}

/// A hill, a dune or a mountain, painted from its foot up.
fn peak(radius: f32, height: f32, paints: [Paint; 3], seed: f32) -> Mesh {
    let ring = |(level, (rise, share)): (u32, (f32, f32))| {
        let rough = |(corner, index): (Vec3, u32)| {
            let shove = |salt: u32| scatter((seed.to_bits() >> 12) + level * 64 + index * 2 + salt);
            lift(flat(corner) * (1.0 + 0.2 * shove(0)), corner.y * (1.0 + 0.22 * shove(1) * share.ceil()))
        };
        hoop(height * rise, radius * share, 9).into_iter().zip(0..).map(rough).collect::<Vec<_>>()
    };
    let rings: Vec<_> = (0..).zip([(0.0, 1.0), (0.2, 0.72), (0.58, 0.36), (1.0, 0.0)]).map(ring).collect();
    Mesh::build(|mesh| rings.windows(2).zip(paints).for_each(|(pair, paint)| mesh.band(&pair[0], &pair[1], paint)))
}

fn windmill() -> Mesh {
    Mesh::build(|mesh| {
        mesh.lathe(Vec3::zeros(), Vec3::y(), &[(0.0, 3.0), (8.0, 2.0)], 8, WHITE.shade(0.95));
        mesh.lathe(Vec3::y() * 8.0, Vec3::y(), &[(0.0, 2.5), (1.4, 1.8), (2.6, 0.0)], 8, DANGER.shade(0.85));
        for sail in (0..4_u8).map(f32::from) {
            mesh.at(v(0.0, 8.0, 3.0), Vec3::z() * (0.5 + sail * FRAC_PI_2), |mesh| {
                mesh.rod(Vec3::zeros(), Vec3::y() * 6.8, 0.2, 4, DARK_WOOD);
                mesh.cuboid(v(0.95, 4.3, 0.0), v(0.8, 2.4, 0.08), CANVAS.shade(1.1));
            });
        }
    })
}

/// A block of the city by night, with some of its windows lit.
fn tower(storeys: u8, rng: &mut Rng) -> Mesh {
    let (half, height) = (rng.between(2.4, 2.9), 2.0 * f32::from(storeys) + 0.6);
    let wall = Paint::hex(0x4c5f98).mix(Paint::hex(0x6e5288), rng.between(0.0, 1.0)).shade(rng.between(0.75, 1.1));
    Mesh::build(|mesh| {
        mesh.block(v(0.0, height / 2.0, 0.0), v(half, height / 2.0, half), 0.25, wall);
        mesh.cuboid(v(rng.spread(1.0), height + 0.4, -0.6), v(0.9, 0.4, 0.7), wall.shade(0.75));
        for (side, window) in
            [0.0, -FRAC_PI_2, FRAC_PI_2].into_iter().flat_map(|side| (0..3 * storeys).map(move |window| (side, window)))
        {
            let centre = v((f32::from(window % 3) - 1.0) * half * 0.6, 1.3 + 2.0 * f32::from(window / 3), half + 0.08);
            let paint = if rng.chance(0.5) { Paint::hex(0xffd47a).glowing() } else { wall.shade(0.55) };
            mesh.turned(side, |mesh| mesh.panel(centre, Vec3::x() * 0.45, Vec3::y() * 0.6, paint));
        }
        if storeys > 6 {
            mesh.rod(Vec3::y() * height, Vec3::y() * (height + 3.5), 0.15, 3, STEEL);
            mesh.blob(Vec3::y() * (height + 3.6), Vec3::repeat(0.45), 0.0, false, DANGER.glowing());
        }
    })
}
