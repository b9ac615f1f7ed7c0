//! One texture that the ground's shader reads for roads, fields, still shadows, and the marks that a battle leaves.

use std::ops::Range;

use tanks_rules::{
    Arena, Block, Breakable, BreakableKind, Solid, SolidKind, TreeStyle, Vec2, Vec3, flat, lift, smoothstep,
};

use super::air::toward_sun;
use super::{noise, pieces};
use crate::models::{Detail, Mesh};

const TEXELS_PER_METRE: f32 = 4.5;
const LARGEST_SIDE: f32 = 2048.0;
/// How far the map reaches past the play area. Its border goes on from there.
const MARGIN: f32 = 20.0;
/// An outline is stored as a distance, which keeps it sharp from near. This is how many texels it spans each way.
const OUTLINE_SPREAD: f32 = 4.0;
/// The shader's colour turns between these two values of an outline. Below the first, there is no outline to see.
pub const EDGE: [f32; 2] = [0.477, 0.523];
const PENUMBRA_TEXELS: f32 = 1.8;
const PAVEMENT: f32 = 2.2;
/// The radius of the grass round a palm.
const OASIS: f32 = 2.8;
/// Half the width of the bare ground under a railway.
const CINDERS: f32 = 3.3;
const CROP_ROW: f32 = 1.9;

const ROAD: usize = 0;
const SUN: usize = 1;
const BRIGHTNESS: usize = 2;
const FIELD: usize = 3;

/// Columns and rows of texels.
pub type Texels = [Range<usize>; 2];

pub fn meet(one: &Texels, other: &Texels) -> bool {
    one.iter().zip(other).all(|(one, other)| one.start < other.end && other.start < one.end)
}

pub struct GroundMap {
    /// In metres. Its middle is the origin.
    pub size: f32,
    pub side: usize,
    /// One allocation for each row: a single large one fragments the heap, and memory grows with every match.
    pub texels: Vec<Vec<[u8; 4]>>,
    /// What has been painted since the landscape last took this.
    pub(super) changes: Vec<Texels>,
    /// The sun as it would be with every breakable gone.
    bare_sun: Vec<Vec<u8>>,
    snowy: bool,
}

impl GroundMap {
    pub fn new(arena: &Arena, solids: &[Solid], breakables: &[Breakable]) -> Self {
        let size = 2.0 * (arena.half_size + MARGIN);
        let side = (size * TEXELS_PER_METRE).min(LARGEST_SIDE) as usize;
        let texels = vec![vec![[0, 255, 255, 0]; side]; side];
        let mut map = Self { size, side, texels, changes: Vec::new(), bare_sun: Vec::new(), snowy: arena.look.snowy };
        map.lay_roads(arena);
        arena.fields.iter().for_each(|field| map.sow(field));
        for solid in solids {
            map.settle(arena, solid);
            map.cast_solid(arena, solid);
        }
        arena.scenery.iter().for_each(|tree| map.cast_shadow(arena, &pieces::scenery_mesh(arena, tree, Detail::Far)));
        map.bare_sun = map.texels.iter().map(|row| row.iter().map(|texel| texel[SUN]).collect()).collect();
        for breakable in breakables.iter().filter(|breakable| breakable.broken.is_none()) {
            map.cast_breakable(arena, breakable);
            let root = flat(breakable.block.centre);
            if breakable.kind == BreakableKind::Tree && arena.look.tree_style == TreeStyle::Palm {
                map.outline(FIELD, &[root], OASIS + 1.5, |point| {
                    OASIS + 1.5 * noise(point / 2.2) - (point - root).norm()
                });
            }
            if breakable.kind != BreakableKind::Fence {
                let radius = breakable.block.half.x + 1.2;
                map.darken(&[root], radius, |point| 0.3 * smoothstep(radius, radius * 0.2, (point - root).norm()));
            }
        }
        map.texels.iter_mut().flatten().for_each(|texel| texel[ROAD] = texel[ROAD].min(255 - texel[FIELD]));
        map.changes.clear();
        map
    }

    fn texel_metres(&self) -> f32 {
        self.size / self.side as f32
    }

    /// The border's texels repeat outward for ever, so no shadow or mark goes this far from the middle.
    fn border(&self) -> f32 {
        self.size / 2.0 - 2.0 * self.texel_metres()
    }

    fn at(&self, point: Vec2) -> [u8; 4] {
        let place = point.map(|metres| (((metres / self.size + 0.5) * self.side as f32) as usize).min(self.side - 1));
        self.texels[place.y][place.x]
    }

    pub fn is_field(&self, point: Vec2) -> bool {
        self.at(point)[FIELD] > 160
    }

    pub fn is_road(&self, point: Vec2) -> bool {
        self.at(point)[ROAD] > 127
    }

    /// Whether a point is clear of roads, fields and pavements.
    pub fn is_open(&self, point: Vec2) -> bool {
        self.at(point)[ROAD].max(self.at(point)[FIELD]) < 40
    }

    /// The texels that ground reads, in the rectangle between two corners.
    pub fn read_between(&self, corners: [Vec2; 2]) -> Texels {
        self.patch(&corners, self.texel_metres() / 2.0).map(|texels| texels.start.min(self.side - 1)..texels.end.max(1))
    }

    /// Whether these texels leave the ground as it would be with no map.
    pub fn is_blank(&self, [columns, rows]: Texels) -> bool {
        let is_blank = |texel: &[u8; 4]| {
            f32::from(texel[ROAD].max(texel[FIELD])) < 255.0 * EDGE[0] && texel[SUN].min(texel[BRIGHTNESS]) == 255
        };
        self.texels[rows].iter().all(|row| row[columns.clone()].iter().all(is_blank))
    }

    /// How much sun, from 0 to 1, reaches something low that stands at `point`.
    pub fn sun_at(&self, arena: &Arena, point: Vec3) -> f32 {
        if arena.floor(point) > arena.terrain.height(flat(point)) + 0.5 {
            return 1.0;
        }
        let middle = shadow_of(arena, point);
        let around = [Vec2::zeros(), Vec2::x(), Vec2::y(), -Vec2::x(), -Vec2::y()];
        around.iter().map(|offset| f32::from(self.at(middle + offset)[SUN])).sum::<f32>() / (5.0 * 255.0)
    }

    /// Darkens the ground near some points. Marks do not add up: the darkest stands.
    fn darken(&mut self, points: &[Vec2], reach: f32, darkness: impl Fn(Vec2) -> f32) {
        let patch = self.paint(points, reach, |point, texel| {
            texel[BRIGHTNESS] = texel[BRIGHTNESS].min((255.5 - 255.0 * darkness(point)) as u8);
        });
        self.changes.push(patch);
    }

    /// The mark of a blast, with rays.
    pub fn scorch(&mut self, centre: Vec2, radius: f32) {
        let radius = radius.min(self.border() - centre.abs().max());
        if radius <= 0.0 {
            return;
        }
        self.darken(&[centre], radius, |point| {
            let offset = point - centre;
            let reach = radius * (0.72 + 0.28 * noise(centre + offset / (offset.norm() + 0.01) * 3.0));
            0.62 * smoothstep(reach, reach * 0.35, offset.norm())
        });
    }

    /// The marks of tracks that ran along these lines.
    pub fn tread(&mut self, lines: [[Vec2; 2]; 2]) {
        let distance = |point| line_distance(lines[0], point).min(line_distance(lines[1], point));
        let depth = |point| smoothstep(0.4, 0.18, distance(point));
        let darkness = if self.snowy { 0.1 } else { 0.18 };
        self.darken(lines.as_flattened(), 0.4, |point| darkness * depth(point));
        if self.snowy {
            // A rut in snow is in its own blue shade.
            self.paint(lines.as_flattened(), 0.4, |point, texel| {
                texel[SUN] = texel[SUN].min((255.5 - 220.0 * depth(point)) as u8);
            });
        }
    }

    /// Lifts the shadow of something that has just broken.
    pub fn lift_shadow(&mut self, arena: &Arena, breakables: &[Breakable], broken: &Block) {
        let lifted = self.shadowed_by(arena, broken);
        for row in lifted[1].clone() {
            lifted[0].clone().for_each(|column| self.texels[row][column][SUN] = self.bare_sun[row][column]);
        }
        for other in breakables.iter().filter(|other| other.broken.is_none()) {
            if self.shadows_meet(arena, broken, &other.block) {
                self.cast_breakable(arena, other);
            }
        }
        self.changes.push(lifted);
    }

    /// Lifts the shadow of a building that has just collapsed.
    pub fn lift_building(&mut self, arena: &Arena, fallen: &Block) {
        let [columns, rows] = self.shadowed_by(arena, fallen);
        rows.clone().for_each(|row| self.texels[row][columns.clone()].iter_mut().for_each(|texel| texel[SUN] = 255));
        for solid in pieces::solids(arena) {
            if self.shadows_meet(arena, fallen, &solid.block) {
                self.cast_solid(arena, &solid);
            }
        }
        for row in rows {
            columns.clone().for_each(|column| self.bare_sun[row][column] = self.texels[row][column][SUN]);
        }
        self.lift_shadow(arena, &arena.breakables, fallen);
    }

    /// The texels that the shadow of something in a block may fall on.
    fn shadowed_by(&self, arena: &Arena, block: &Block) -> Texels {
        let top = lift(flat(block.centre), block.top());
        self.patch(&[flat(top), shadow_of(arena, top)], flat(block.half).norm().max(block.half.y) + 1.0)
    }

    fn shadows_meet(&self, arena: &Arena, one: &Block, other: &Block) -> bool {
        let is_near = (one.centre - other.centre).norm() < 4.0 * (one.half.max() + other.half.max() + 1.0);
        is_near && meet(&self.shadowed_by(arena, one), &self.shadowed_by(arena, other))
    }

    /// The texels within `reach` of the rectangle round some points.
    fn patch(&self, points: &[Vec2], reach: f32) -> Texels {
        let (low, high) =
            points.iter().fold((points[0], points[0]), |(low, high), point| (low.inf(point), high.sup(point)));
        let texel = |metres: f32| (metres / self.size + 0.5) * self.side as f32;
        [0, 1].map(|axis| {
            let end = (texel(high[axis] + reach).ceil() as usize).min(self.side);
            (texel(low[axis] - reach) as usize).min(end)..end
        })
    }

    fn paint(&mut self, points: &[Vec2], reach: f32, mut brush: impl FnMut(Vec2, &mut [u8; 4])) -> Texels {
        let (patch, step) = (self.patch(points, reach), self.texel_metres());
        let first = (step - self.size) / 2.0;
        for row in patch[1].clone() {
            let texels = &mut self.texels[row][patch[0].clone()];
            for (column, texel) in patch[0].clone().zip(texels) {
                brush(Vec2::new(first + column as f32 * step, first + row as f32 * step), texel);
            }
        }
        patch
    }

    /// Adds to a channel's outline whatever `depth`, in metres, says is inside.
    fn outline(&mut self, channel: usize, points: &[Vec2], reach: f32, depth: impl Fn(Vec2) -> f32) {
        let spread = OUTLINE_SPREAD * self.texel_metres();
        self.paint(points, reach + spread, |point, texel| {
            texel[channel] = texel[channel].max((127.5 + 127.5 * depth(point) / spread) as u8);
        });
    }

    fn lay_roads(&mut self, arena: &Arena) {
        for pair in arena.roads.iter().filter(|road| road.rails).flat_map(|road| road.points.windows(2)) {
            let depth = |point| CINDERS - line_distance([pair[0], pair[1]], point);
            self.outline(ROAD, pair, CINDERS + 0.5, |point| depth(point) + 0.4 * noise(point / 1.7));
        }
        let stretches: Vec<_> = (arena.roads.iter().filter(|road| !road.rails))
            .flat_map(|road| road.points.windows(2).map(|pair| ([pair[0], pair[1]], road.width / 2.0)))
            .collect();
        let paved = arena.look.paved;
        for &(line, half_width) in &stretches {
            if paved {
                let kerb = half_width + PAVEMENT;
                self.outline(FIELD, &line, kerb, |point| kerb - line_distance(line, point));
            }
            self.outline(ROAD, &line, half_width, |point| {
                let depth = half_width - line_distance(line, point);
                if paved || depth.abs() > 2.0 { depth } else { depth - 0.5 + 0.5 * noise(point / 2.6) }
            });
            if !paved {
                let along = line[1] - line[0];
                self.darken(&line, half_width, |point| {
                    let rut = smoothstep(0.75, 0.15, (line_distance(line, point) - 1.4).abs());
                    let square_on = (0.0..=along.norm_squared() * 1.02).contains(&(point - line[0]).dot(&along));
                    if rut > 0.0 && square_on { rut * (0.06 + 0.04 * noise(point / 3.0)) } else { 0.0 }
                });
            }
        }
        if paved {
            self.texels.iter_mut().flatten().for_each(|texel| texel[FIELD] = texel[FIELD].min(255 - texel[ROAD]));
            stretches.into_iter().for_each(|(line, half_width)| self.mark_lane(line, half_width));
        }
    }

    /// A dash down the middle of a stretch of street, or a zebra crossing where a junction is next.
    fn mark_lane(&mut self, [from, to]: [Vec2; 2], half_width: f32) {
        let (middle, along) = ((from + to) / 2.0, (to - from).normalize());
        let left = Vec2::new(along.y, -along.x);
        let is_road = |point| self.is_road(point);
        let aside = left * (half_width + 4.0);
        let junction = |ahead: f32| is_road(middle + along * ahead + aside) && is_road(middle + along * ahead - aside);
        if [-2.5, 0.0, 2.5].into_iter().any(junction) {
            return;
        }
        let (offsets, half_stripe): (&[f32], f32) =
            if junction(-9.0) || junction(9.0) { (&[-0.72, -0.36, 0.0, 0.36, 0.72], 0.38) } else { (&[0.0], 0.18) };
        for offset in offsets {
            let stripe = [-1.3, 1.3].map(|ahead| middle + along * ahead + left * *offset * half_width);
            self.outline(FIELD, &stripe, half_stripe, |point| half_stripe - line_distance(stripe, point));
        }
    }

    fn sow(&mut self, field: &Block) {
        let inner = Block { half: field.half.add_scalar(-2.0), ..*field };
        self.outline(FIELD, &field.corners(), 0.0, |point| 1.4 - inner.distance(point));
        self.darken(&field.corners(), 0.0, |point| {
            let furrow = (((point - flat(field.centre)).dot(&field.forward) / CROP_ROW).rem_euclid(1.0) - 0.5).abs();
            0.16 * smoothstep(0.3, 0.1, furrow) * smoothstep(1.4, 1.0, inner.distance(point))
        });
    }

    /// Darkens the ground round a solid's foot, and gives a building its yard.
    fn settle(&mut self, arena: &Arena, &Solid { kind, block, .. }: &Solid) {
        if matches!(kind, SolidKind::Deck | SolidKind::Rail | SolidKind::Abutment) {
            return;
        }
        if matches!(kind, SolidKind::Building | SolidKind::Rubble) {
            let channel = if arena.look.paved { FIELD } else { ROAD };
            self.outline(channel, &block.corners(), 2.0, |point| 1.5 - block.distance(point));
        }
        // Rocks are rounder than their blocks.
        let inset = if matches!(kind, SolidKind::Rock | SolidKind::Mesa) { 0.3 * block.half.xz().min() } else { 0.0 };
        let core = Block { half: block.half.add_scalar(-inset), ..block };
        self.darken(&block.corners(), 1.8, |point| 0.3 * (1.0 - core.distance(point) / (1.8 + inset)).max(0.0).powi(2));
    }

    fn cast_solid(&mut self, arena: &Arena, solid: &Solid) {
        let mesh = pieces::solid_mesh(arena, solid, false);
        // A bridge's shadow bends with the river's bed, which long triangles would not.
        let spans = matches!(solid.kind, SolidKind::Deck | SolidKind::Rail);
        self.cast_shadow(arena, &if spans { mesh.subdivided(6.0) } else { mesh });
    }

    fn cast_breakable(&mut self, arena: &Arena, breakable: &Breakable) {
        let mesh = pieces::breakable_mesh(&arena.look, breakable, Detail::Middle).mesh();
        self.cast_shadow(arena, &mesh.transformed(&pieces::breakable_place(breakable)));
    }

    fn cast_shadow(&mut self, arena: &Arena, mesh: &Mesh) {
        let (sun, penumbra) = (toward_sun(&arena.look), PENUMBRA_TEXELS * self.texel_metres());
        let border = self.border();
        for [a, b, c] in mesh.triangles().filter(|[a, b, c]| (b - a).cross(&(c - a)).dot(&sun) > 0.0) {
            if [a, b, c].iter().all(|corner| corner.y < arena.terrain.height(flat(*corner)) + 0.15) {
                continue;
            }
            let corners = [a, b, c].map(|corner| shadow_of(arena, corner));
            let sides = [0, 1, 2].map(|side| {
                let along = corners[(side + 1) % 3] - corners[side];
                (corners[side], Vec2::new(-along.y, along.x) * (255.0 / (along.norm() * penumbra + 1e-6)))
            });
            self.paint(&corners, penumbra, |point, texel| {
                let [x, y, z] = sides.map(|(start, outward)| (point - start).dot(&outward));
                if point.abs().max() < border {
                    texel[SUN] = texel[SUN].min((x.max(y).max(z) + 0.5) as u8);
                }
            });
        }
    }
}

fn line_distance([from, to]: [Vec2; 2], point: Vec2) -> f32 {
    let (along, offset) = (to - from, point - from);
    (offset - along * (offset.dot(&along) / (along.norm_squared() + 1e-9)).clamp(0.0, 1.0)).norm()
}

/// Where the shadow of a point falls on the ground.
fn shadow_of(arena: &Arena, point: Vec3) -> Vec2 {
    let sun = toward_sun(&arena.look);
    let slant = flat(sun) / sun.y.max(0.1);
    (0..3).fold(flat(point), |guess, _| flat(point) - slant * (point.y - arena.terrain.height(guess)).max(0.0))
}

#[cfg(test)]
mod tests {
    use tanks_rules::{Battle, Broken, Content, Setup};

    use super::*;

    #[test]
    fn a_blast_at_the_maps_border_leaves_no_streak_beyond_it() {
        let battle = Battle::new(&Content::load(None).unwrap(), &Setup::default()).unwrap();
        let mut map = GroundMap::new(battle.arena(), &[], &[]);
        let (blast, far_out) = (Vec2::new(map.size / 2.0 - 2.0, 37.0), Vec2::new(map.size, 37.0));
        let before = map.at(far_out);
        map.scorch(blast, 5.0);
        assert!(map.at(blast)[BRIGHTNESS] < 128);
        assert_eq!(map.at(far_out), before);
    }

    #[test]
    fn a_felled_trees_shadow_goes_and_its_neighbours_stay() {
        let battle = Battle::new(&Content::load(None).unwrap(), &Setup::default()).unwrap();
        let (arena, mut things) = (battle.arena(), battle.arena().breakables.to_vec());
        let mut map = GroundMap::new(arena, &arena.solids, &things);
        let sun = |map: &GroundMap| map.texels.iter().flatten().map(|texel| texel[SUN]).collect::<Vec<_>>();
        let before = sun(&map);
        for index in (0..things.len()).step_by(3) {
            things[index].broken = Some(Broken { tick: 0, direction: Vec2::x() });
            map.lift_shadow(arena, &things, &things[index].block);
        }
        let differences =
            |other: Vec<u8>| sun(&map).into_iter().zip(other).filter(|(one, other)| one.abs_diff(*other) > 16).count();
        assert!(differences(before) > 5000);
        assert_eq!(differences(sun(&GroundMap::new(arena, &arena.solids, &things))), 0);
    }
}
