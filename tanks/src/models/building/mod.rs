//! Buildings in several styles. Each stands on the origin, fills its block and has its door toward +z.

mod chalet;
mod tower;

use std::f32::consts::{FRAC_PI_2, PI};

use tanks_rules::{BuildingStyle, Vec3, facing, lift, mix};

use super::bridge::steps;
use super::mesh::{Vertex, rectangle, scatter, v};
use super::paint::{DARK_WOOD, GLASS, SOOT, STEEL, WHITE, WOOD};
use super::ruin::shell_hole;
use super::{Mesh, Paint, neon};

const STOREY: f32 = 2.8;
const LOWEST_STOREY: f32 = 2.35;
/// How far a pitched roof stands above its block.
const RIDGE: f32 = 0.6;
/// How far it reaches past the gables, and its width over that of the walls.
const VERGE: f32 = 0.35;
const OVERHANG: f32 = 1.14;
/// How much of the height of a flat-roofed building is above its walls.
const PARAPET: f32 = 0.55;
const FOOTING: Paint = Paint::hex(0x9a9188);
const FRAME: Paint = Paint::hex(0xf8f2e4);
const SKY_IN_GLASS: Paint = Paint::hex(0xa8dcf6);
/// Of lit rooms: the commoner come more than once.
const ROOMS: [Paint; 5] =
    [Paint::hex(0xffcf70), Paint::hex(0xffe2a0), Paint::hex(0xffb458), Paint::hex(0xffd884), Paint::hex(0xa8dcff)];
const SHRUB: Paint = Paint::hex(0x5fa645);
const GERANIUM: Paint = Paint::hex(0xe0566a);
const ACCENTS: [Paint; 5] =
    [Paint::hex(0x2f7f8f), Paint::hex(0xc2483a), Paint::hex(0x4c7f48), Paint::hex(0x3f62a8), Paint::hex(0xdb9a2e)];

pub struct Building {
    pub style: BuildingStyle,
    pub half: Vec3,
    /// How far the ground floor is above the lowest ground.
    pub floor: f32,
    pub wall: Paint,
    pub roof: Paint,
    pub seed: u32,
    /// How near it is to collapsing, from 0 to 1.
    pub damage: f32,
    /// Whether it has the trim that shows only from near.
    pub near: bool,
    /// Whether its lights are on.
    pub lit: bool,
    pub snowy: bool,
}

impl Building {
    pub fn mesh(&self) -> Mesh {
        let mut mesh = Mesh::default();
        let height = self.half.y * 2.0;
        match self.style {
            BuildingStyle::Cottage | BuildingStyle::Chalet => self.pitched_roof(&mut mesh, height),
            BuildingStyle::Adobe => self.terrace(&mut mesh, height),
            BuildingStyle::City => self.cornice(&mut mesh, height),
            BuildingStyle::Downtown => self.crown(&mut mesh, height),
        }
        let eaves = self.eaves();
        let (dado, waist) =
            (self.floor + 0.55, (self.floor + if self.style == BuildingStyle::Chalet { 2.7 } else { 2.2 }).min(eaves));
        let footing = if self.style == BuildingStyle::Adobe { self.wall.shade(0.86) } else { FOOTING };
        mesh.band(&self.outline(dado, 0.0), &self.outline(-0.5, 0.0), footing);
        let ground_floor = if self.style == BuildingStyle::Chalet { FRAME } else { self.wall };
        mesh.band(&self.outline(waist, 0.0), &self.outline(dado, 0.0), ground_floor);
        mesh.band(&self.outline(eaves, 0.0), &self.outline(waist, 0.0), self.wall);
        for side in 0..4_u8 {
            let (width, depth) = if side % 2 == 0 { (self.half.x, self.half.z) } else { (self.half.z, self.half.x) };
            let turn = FRAC_PI_2 * f32::from(side);
            let foot = lift(facing(turn) * depth, self.floor);
            mesh.at(foot, Vec3::y() * turn, |mesh| self.facade(mesh, width, eaves - self.floor, side));
        }
        if self.near && self.style == BuildingStyle::Cottage {
            for (corner, question) in self.outline(self.floor * 0.5 + 0.3, -0.1).into_iter().zip(5..) {
                if self.has(question, 0.5) {
                    mesh.blob(corner, v(0.95, 0.85, 0.95), 0.15, false, SHRUB);
                }
            }
        }
        mesh.darken_below([self.floor - 0.5, waist], 0.22);
        if self.lit && self.has_shops() {
            neon::signs(&mut mesh, self);
        }
        mesh
    }

    /// A repeatable yes or no for each `question`.
    fn has(&self, question: u32, chance: f32) -> bool {
        scatter(self.seed * 613 + question) < 2.0 * chance - 1.0
    }

    fn has_shops(&self) -> bool {
        matches!(self.style, BuildingStyle::City | BuildingStyle::Downtown)
    }

    /// The light in a room, if it is on.
    fn room(&self, question: u32, chance: f32) -> Option<Paint> {
        let tone = (scatter(self.seed * 31 + question).abs() * 4.99) as usize;
        let tones = if self.has_shops() { ROOMS.len() } else { ROOMS.len() - 1 };
        (self.lit && self.has(question + 2000, chance)).then(|| ROOMS[tone % tones].glowing())
    }

    fn accent(&self) -> Paint {
        ACCENTS[(self.seed / 7) as usize % ACCENTS.len()]
    }

    fn outline(&self, y: f32, outset: f32) -> Vec<Vec3> {
        rectangle(y, self.half.x + outset, [-self.half.z - outset, self.half.z + outset])
    }

    /// The half sizes of blocks that stand inside it: up to the eaves, and narrower ones up into a pitched roof.
    pub fn cores(&self) -> Vec<Vec3> {
        let shares: &[f32] = if self.is_pitched() { &[1.0, 0.6, 0.25] } else { &[1.0] };
        let core = |&share: &f32| {
            let height = mix(2.0 * self.half.y + RIDGE, self.eaves(), share).min(2.0 * self.half.y);
            let [x, z] = if self.has_gable_to_street() { [share, 1.0] } else { [1.0, share] };
            v(self.half.x * x, height / 2.0, self.half.z * z)
        };
        shares.iter().map(core).collect()
    }

    /// The height up to which all four walls are whole.
    fn eaves(&self) -> f32 {
        let height = self.half.y * 2.0;
        if !self.is_pitched() {
            return height - PARAPET;
        }
        let (ridge, span) = (height + RIDGE, if self.has_gable_to_street() { self.half.x } else { self.half.z });
        (ridge - span * if self.style == BuildingStyle::Chalet { 0.52 } else { 0.72 })
            .max(self.floor + STOREY + 0.3)
            .min(ridge - 1.2)
    }

    fn is_pitched(&self) -> bool {
        matches!(self.style, BuildingStyle::Cottage | BuildingStyle::Chalet)
    }

    fn has_gable_to_street(&self) -> bool {
        self.style == BuildingStyle::Chalet || self.has(1, 0.4)
    }

    fn pitched_roof(&self, mesh: &mut Mesh, height: f32) {
        let gable_to_street = self.has_gable_to_street();
        let (length, span) = if gable_to_street { (self.half.z, self.half.x) } else { (self.half.x, self.half.z) };
        let (ridge, eaves) = (height + RIDGE, self.eaves());
        let slope = |share: f32| (share * span, ridge - share * (ridge - eaves));
        mesh.turned(if gable_to_street { FRAC_PI_2 } else { 0.0 }, |mesh| {
            mesh.both_sides(|mesh| {
                mesh.triangle([v(length, eaves, span), v(length, eaves, -span), v(length, ridge, 0.0)], self.wall);
                let attic = v(length + 0.04, eaves + (ridge - eaves) * 0.36, 0.0);
                mesh.disc(attic + Vec3::x() * 0.03, Vec3::x(), 0.36, 6, GLASS);
                if self.near {
                    mesh.disc(attic, Vec3::x(), 0.5, 6, FRAME);
                }
            });
            for turn in [0.0, PI] {
                mesh.turned(turn, |mesh| match self.style {
                    BuildingStyle::Chalet => self.deep_roof(mesh, length, slope),
                    _ => self.roof_slope(mesh, length, slope),
                });
            }
            let chimney = v(length * 0.55, ridge - 0.1, span * 0.3);
            mesh.cuboid(chimney, v(0.38, 1.0, 0.38), Paint::hex(0xb0705a));
            if self.near {
                mesh.cuboid(chimney + Vec3::y(), v(0.47, 0.09, 0.47), FRAME.shade(0.85));
                let end = |x| v(x, ridge + 0.14, 0.0);
                mesh.rod(end(-length - 0.4), end(length + 0.4), 0.17, 4, self.roof.shade(0.8));
            }
        });
    }

    /// The half of a pitched roof that falls toward +z. `slope` gives the (z, y) of its underside, from 0 at the ridge to
    /// 1 at the wall. It has no faces indoors: even hidden, they would cost as much as the walls.
    fn roof_slope(&self, mesh: &mut Mesh, length: f32, slope: impl Fn(f32) -> (f32, f32)) {
        let (end, courses) = (length + VERGE, if self.near { 5_u8 } else { 1 });
        let at = |x: f32, share: f32, above: f32| v(x, slope(share).1 + above, slope(share).0);
        // A rectangle between two values of x, from one share and height to another.
        let strip = |[left, right]: [f32; 2], (upper, high), (lower, low)| {
            [at(left, upper, high), at(right, upper, high), at(right, lower, low), at(left, lower, low)]
        };
        for course in 0..courses {
            let [upper, lower] = [course, course + 1].map(|edge| OVERHANG * f32::from(edge) / f32::from(courses));
            let paint = self.roof.shade(1.0 + 0.05 * scatter(self.seed + u32::from(course)));
            let lip = if course + 1 == courses { 0.0 } else { 0.14 };
            mesh.polygon(&strip([end, -end], (upper, 0.14), (lower, 0.26)), paint);
            mesh.polygon(&strip([end, -end], (lower, 0.26), (lower, lip)), paint);
            let verge = [at(end, upper, 0.14), at(end, lower, 0.26), at(end, lower, 0.0), at(end, upper, 0.0)];
            mesh.both_sides(|mesh| mesh.polygon(&verge, paint));
        }
        // Each soffit goes a little way through the wall, which leaves no crack.
        mesh.polygon(&strip([-end, end], (0.98, 0.0), (OVERHANG, 0.0)), self.roof);
        mesh.both_sides(|mesh| mesh.polygon(&strip([length - 0.05, end], (0.0, 0.0), (0.98, 0.0)), self.roof));
    }

    /// A flat roof sunk behind a parapet.
    fn parapet(&self, mesh: &mut Mesh, height: f32, outset: f32, coping: Paint, roof: Paint) {
        let rings = [(PARAPET, 0.0), (0.35, outset), (0.0, outset), (0.0, -0.35), (0.4, -0.35)];
        let rings = rings.map(|(drop, outset)| self.outline(height - drop, outset));
        rings.windows(2).for_each(|pair| mesh.band(&pair[1], &pair[0], coping));
        mesh.lid(&rings[4], roof);
    }

    fn terrace(&self, mesh: &mut Mesh, height: f32) {
        self.parapet(mesh, height, 0.1, self.wall.mix(WHITE, 0.35), self.wall.shade(0.85));
        let (size, base) = (self.half.x.min(self.half.z), Vec3::y() * (height - 0.4));
        if self.has(1, 0.35) {
            let dome = [(0.0, 0.62), (0.22, 0.64), (0.5, 0.52), (0.72, 0.28), (0.82, 0.03), (1.05, 0.0)];
            mesh.lathe(base, Vec3::y(), &dome.map(|(y, radius)| (y * size, radius * size)), 8, self.roof);
        } else if self.has(2, 0.7) {
            let room = base + v(size * 0.35, 0.9, -size * 0.3);
            mesh.block(room, v(size * 0.42, 0.9, size * 0.42), 0.15, self.wall);
            mesh.panel(room + v(0.0, 0.1, size * 0.42 + 0.04), Vec3::x() * 0.3, Vec3::y() * 0.4, SOOT);
        }
    }

    fn cornice(&self, mesh: &mut Mesh, height: f32) {
        self.parapet(mesh, height, 0.3, FRAME.mix(self.wall, 0.25), self.roof);
        let base = v(self.half.x * 0.35, height - 0.4, self.half.z * 0.3);
        if self.has(1, 0.4) {
            mesh.lathe(base, Vec3::y(), &[(0.0, 0.5), (0.9, 0.5), (0.9, 1.05), (2.5, 1.05), (3.2, 0.0)], 6, WOOD);
        } else {
            mesh.cuboid(base + Vec3::y() * 0.7, v(1.1, 0.7, 0.8), STEEL);
        }
    }

    /// One wall, lying in the plane z = 0 with the floor at y = 0. Side 0 is the front.
    fn facade(&self, mesh: &mut Mesh, half_width: f32, height: f32, side: u8) {
        let is_tower = self.style == BuildingStyle::Downtown;
        let storeys = (height / if is_tower { tower::STOREY } else { LOWEST_STOREY }).floor().max(1.0);
        let bays = steps(half_width - 0.3, if side == 0 { 2.5 } else { 3.3 });
        let door = bays.clone().count() / 2;
        for storey in 0..storeys as u32 {
            let y = storey as f32 * height / storeys;
            if is_tower && storey > 0 {
                self.ribbon(mesh, half_width, y, u32::from(side) * 512 + storey * 16);
                continue;
            }
            for (bay, (x, half_bay)) in bays.clone().enumerate() {
                let question = 10 + u32::from(side) * 128 + storey * 8 + bay as u32;
                mesh.at(v(x, y, 0.0), Vec3::zeros(), |mesh| match (side, storey) {
                    (0, 0) if bay == door => self.door(mesh),
                    (0, 0) if self.has_shops() => self.shop(mesh, half_bay, question),
                    _ => self.window(mesh, question),
                });
            }
            if self.near && storey > 0 && self.style != BuildingStyle::Adobe {
                let paint = if self.style == BuildingStyle::City { FRAME.mix(self.wall, 0.4) } else { DARK_WOOD };
                plate(mesh, [0.0, y + 0.05, 0.04], [half_width + 0.04, 0.11], paint);
            }
        }
        for hole in 0..(self.damage * 4.0).ceil() as u32 {
            let seed = self.seed * 64 + u32::from(side) * 8 + hole;
            let centre = v(
                scatter(seed) * (half_width - 1.2),
                height / 2.0 + scatter(seed + 999) * (height / 2.0 - 1.1),
                0.14 + 0.01 * hole as f32,
            );
            shell_hole(mesh, centre, self.wall, seed);
        }
        match self.style {
            BuildingStyle::Cottage if self.near => {
                let paint = if self.has(3, 0.5) { DARK_WOOD } else { FRAME };
                mesh.both_sides(|mesh| {
                    plate(mesh, [half_width - 0.12, height / 2.0 + 0.27, 0.03], [0.15, height / 2.0 - 0.27], paint)
                });
            }
            BuildingStyle::Chalet => self.timbers(mesh, half_width, height, side),
            BuildingStyle::Downtown => self.piers(mesh, half_width, height),
            BuildingStyle::Adobe if self.near && side.is_multiple_of(2) => {
                for (x, _) in steps(half_width - 0.3, 1.5) {
                    mesh.rod(v(x, height - 0.25, 0.0), v(x, height - 0.25, 0.55), 0.11, 3, DARK_WOOD);
                }
            }
            _ => {}
        }
    }

    fn window(&self, mesh: &mut Mesh, question: u32) {
        let glass = if self.has(question, 0.3) { GLASS.mix(SKY_IN_GLASS, 0.3) } else { GLASS };
        let half = match self.style {
            BuildingStyle::Cottage | BuildingStyle::Chalet => [0.42, 0.55],
            BuildingStyle::Adobe => [0.34, 0.46],
            BuildingStyle::City | BuildingStyle::Downtown => [0.6, 0.7],
        };
        let ([width, height], y) = (half, 1.6);
        pane(mesh, [0.0, y, 0.08], half, self.room(question, 0.45).unwrap_or(glass));
        if !self.near {
            if self.style == BuildingStyle::Chalet {
                plate(mesh, [0.0, y, 0.025], [width + 0.46, height + 0.05], self.accent());
            }
            return;
        }
        let frame = if self.style == BuildingStyle::Adobe { self.accent() } else { FRAME };
        plate(mesh, [0.0, y, 0.05], [width + 0.11, height + 0.11], frame);
        plate(mesh, [0.0, y, 0.1], [0.035, height], frame);
        let ledge = |mesh: &mut Mesh, y: f32, paint: Paint| {
            mesh.panel(v(0.0, y, 0.12), Vec3::x() * (width + 0.22), v(0.0, 0.03, -0.12), paint);
            plate(mesh, [0.0, y - 0.11, 0.24], [width + 0.22, 0.08], paint.shade(0.85));
        };
        match self.style {
            BuildingStyle::Cottage | BuildingStyle::Chalet => {
                plate(mesh, [0.0, y + 0.1, 0.1], [width, 0.035], frame);
                plate(mesh, [0.0, y, 0.025], [width + 0.46, height + 0.05], self.accent());
                if self.has(question + 1000, 0.35) {
                    ledge(mesh, y - height - 0.05, GERANIUM);
                }
            }
            BuildingStyle::Adobe => {
                ledge(mesh, y + height + 0.3, DARK_WOOD);
                if self.has(question + 1000, 0.4) {
                    // Mud bricks show where the plaster has fallen.
                    for [x, y] in [[0.9, 0.95], [1.32, 0.95], [1.1, 1.17]] {
                        plate(mesh, [x, y, 0.03], [0.19, 0.09], self.wall.shade(0.8));
                    }
                }
            }
            BuildingStyle::City | BuildingStyle::Downtown => ledge(mesh, y - height - 0.08, FRAME),
        }
    }

    fn door(&self, mesh: &mut Mesh) {
        let arch = |width: f32, top: f32, z| {
            let right = [v(width, -self.floor, z), v(width, top - 0.4, z), v(width * 0.5, top, z)];
            right.into_iter().chain(right.iter().rev().map(|corner| v(-corner.x, corner.y, z))).collect::<Vec<_>>()
        };
        mesh.polygon(&arch(0.58, 2.15, 0.09), self.accent().shade(0.9));
        if self.near {
            mesh.polygon(&arch(0.76, 2.33, 0.05), FRAME);
            plate(mesh, [0.0, 1.6, 0.12], [0.25, 0.22], GLASS);
            mesh.cuboid(v(0.0, -self.floor / 2.0, 0.2), v(0.9, self.floor / 2.0 + 0.16, 0.25), FOOTING.shade(1.2));
            if !self.has_shops() && self.style != BuildingStyle::Chalet && self.has(4, 0.65) {
                self.awning(mesh, 1.2);
            }
        }
    }

    fn shop(&self, mesh: &mut Mesh, half_bay: f32, question: u32) {
        pane(mesh, [0.0, 1.4, 0.08], [half_bay - 0.3, 0.8], self.room(question, 0.9).unwrap_or(GLASS));
        if self.near {
            plate(mesh, [0.0, 1.4, 0.05], [half_bay - 0.18, 0.92], FRAME);
            self.awning(mesh, half_bay - 0.1);
        }
    }

    fn awning(&self, mesh: &mut Mesh, half_width: f32) {
        for (stripe, (x, half)) in steps(half_width, 0.48).enumerate() {
            let paint = if stripe % 2 == 0 { self.accent().shade(1.15) } else { FRAME };
            mesh.panel(v(x, 2.65, 0.45), Vec3::x() * half, v(0.0, 0.25, -0.45), paint);
            mesh.triangle([v(x - half, 2.4, 0.9), v(x, 2.16, 0.9), v(x + half, 2.4, 0.9)], paint);
        }
    }
}

/// Glass, with the sky's reflection or the room's lamp in one upper corner.
fn pane(mesh: &mut Mesh, centre: [f32; 3], half: [f32; 2], glass: Paint) {
    let corner = |vertex: &&mut Vertex| vertex.position[0] < centre[0] && vertex.position[1] > centre[1];
    let first = mesh.vertices.len();
    plate(mesh, centre, half, glass);
    let gleam = if glass.glows { glass.mix(WHITE, 0.6) } else { SKY_IN_GLASS };
    mesh.vertices[first..].iter_mut().filter(corner).for_each(|vertex| vertex.colour = gleam.with_alpha(0.0));
}

/// A rectangle that faces +z.
fn plate(mesh: &mut Mesh, centre: [f32; 3], [half_width, half_height]: [f32; 2], paint: Paint) {
    mesh.panel(centre.into(), Vec3::x() * half_width, Vec3::y() * half_height, paint);
}
