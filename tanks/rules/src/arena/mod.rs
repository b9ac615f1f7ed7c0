//! The battlefield that a plan and a seed give. Nothing in it changes during a match.

mod block;
mod bridge;
mod countryside;
mod land;
mod site;
mod terrain;
mod town;

use std::sync::Arc;

pub use block::Block;
pub use bridge::Bridge;
pub use terrain::Terrain;

use crate::content::ArenaPlan;
use crate::grid::Grid;
use crate::maths::{Rng, Vec2, Vec3, flat};
use land::Land;
use site::Site;

/// The radius of the largest tank that every street, gap and bridge is built for.
pub(crate) const WIDEST_TANK: f32 = 2.2;
/// A tank drives onto anything lower than this.
const KERB: f32 = 0.5;
/// A tank passes under anything higher than this above its tracks.
const HEADROOM: f32 = 2.0;
/// Things are filed this far beyond their outline, so that one bucket holds all that a tank there can touch.
const FILING_MARGIN: f32 = 3.0;

#[derive(Clone, Debug)]
pub struct Arena {
    pub plan: Arc<ArenaPlan>,
    /// Tanks stay within this distance of the origin along x and z.
    pub half_size: f32,
    pub terrain: Terrain,
    pub river: Option<River>,
    pub roads: Vec<Road>,
    pub towns: Vec<Town>,
    /// Patches of crops. Their fences are breakables.
    pub fields: Vec<Block>,
    pub bridges: Vec<Bridge>,
    pub solids: Vec<Solid>,
    /// Trees beyond the edge, which nothing reaches.
    pub scenery: Vec<Breakable>,
    pub(crate) solid_grid: Grid,
    pub(crate) breakable_grid: Grid,
}

#[derive(Clone, Debug)]
pub struct River {
    pub points: Vec<Vec2>,
    /// Of the flat bed; the banks rise beyond it.
    pub half_width: f32,
    /// `None` for a dry bed.
    pub water_level: Option<f32>,
}

#[derive(Clone, Debug)]
pub struct Road {
    pub points: Vec<Vec2>,
    pub width: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Town {
    pub centre: Vec2,
    pub radius: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Solid {
    pub kind: SolidKind,
    pub block: Block,
    /// A random number for choosing a colour or a shape.
    pub variant: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolidKind {
    /// Its +z side sides the street, and the box includes the roof.
    Building,
    Rock,
    Mesa,
    Wall,
    Deck,
    Rail,
    Abutment,
}

#[derive(Clone, Copy, Debug)]
pub struct Breakable {
    pub kind: BreakableKind,
    /// A fence runs along its z. A tree's block is as wide as the trunk and as tall as the tree.
    pub block: Block,
    pub variant: u8,
    pub broken: Option<Broken>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BreakableKind {
    Fence,
    Tree,
    Crate,
    Barrel,
}

#[derive(Clone, Copy, Debug)]
pub struct Broken {
    pub tick: u32,
    /// The way it was knocked.
    pub direction: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impact {
    /// How far along the line, from 0 to 1.
    pub fraction: f32,
    pub point: Vec3,
    pub normal: Vec3,
    pub surface: Surface,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Ground,
    Water,
    Solid,
}

impl Breakable {
    /// Crates and barrels stop shells and slow tanks; fences and trees give way to both.
    pub fn is_obstacle(&self) -> bool {
        self.broken.is_none() && matches!(self.kind, BreakableKind::Crate | BreakableKind::Barrel)
    }
}

impl Solid {
    /// Whether this is in the way of a tank whose tracks are at height `floor`.
    pub(crate) fn obstructs(&self, floor: f32) -> bool {
        // Only a bridge has levels. A tank uphill of a low rock must not drive onto it, and sink in on the way down.
        let of_bridge = matches!(self.kind, SolidKind::Deck | SolidKind::Rail | SolidKind::Abutment);
        !of_bridge || (self.block.top() > floor + KERB && self.block.bottom() < floor + HEADROOM)
    }
}

impl Arena {
    /// Lays out an arena with room for `enemies`, and the things in it that break.
    pub(crate) fn generate(plan: &Arc<ArenaPlan>, enemies: u32, rng: &mut Rng) -> (Self, Vec<Breakable>) {
        const ENEMIES_AT_PLAIN_SIZE: f32 = 20.0;
        let growth = (enemies as f32 / ENEMIES_AT_PLAIN_SIZE).max(1.0);
        let half_size = libm::ceilf(plan.half_size * growth.sqrt() / Terrain::CELL) * Terrain::CELL;

        let land = Land::new(plan, half_size, growth, rng);
        let terrain = Terrain::new(half_size, |point| land.height(point));
        let mut site = Site::new(&land, &terrain, rng.fork());
        for bridge in &land.bridges {
            bridge.build(&mut site);
        }
        town::build_streets(&mut site);
        countryside::fill(&mut site, growth);

        let Site { solids, breakables, fields, scenery, .. } = site;
        let mut arena = Self {
            plan: plan.clone(),
            half_size,
            solid_grid: Grid::new(half_size),
            breakable_grid: Grid::new(half_size),
            river: land.river(),
            roads: land.roads,
            towns: land.towns,
            bridges: land.bridges,
            terrain,
            fields,
            solids,
            scenery,
        };
        arena.file(&breakables);
        (arena, breakables)
    }

    /// Fills the empty grids.
    pub(crate) fn file(&mut self, breakables: &[Breakable]) {
        for (index, Solid { block, .. }) in self.solids.iter().enumerate() {
            self.solid_grid.insert(index, flat(block.centre), block.bounds(FILING_MARGIN));
        }
        for (index, Breakable { block, .. }) in breakables.iter().enumerate() {
            self.breakable_grid.insert(index, flat(block.centre), block.bounds(FILING_MARGIN));
        }
    }

    pub(crate) fn solids_at(&self, point: Vec2) -> impl Iterator<Item = &Solid> {
        self.solid_grid.at(point).map(|index| &self.solids[index])
    }

    /// The bridge deck that carries something at `point`, if there is one.
    pub(crate) fn deck_under(&self, point: Vec3) -> Option<&Block> {
        self.solids_at(flat(point))
            .filter(|solid| solid.kind == SolidKind::Deck)
            .map(|solid| &solid.block)
            .find(|deck| point.y > deck.top() - KERB && deck.distance(flat(point)) == 0.0)
    }

    /// The height of the ground or the bridge deck under a point.
    pub fn floor(&self, point: Vec3) -> f32 {
        self.deck_under(point).map_or_else(|| self.terrain.height(flat(point)), Block::top)
    }

    pub fn water_level(&self) -> Option<f32> {
        self.river.as_ref().and_then(|river| river.water_level)
    }

    pub fn is_under_water(&self, height: f32) -> bool {
        self.water_level().is_some_and(|level| height < level)
    }

    /// Where a sphere of radius `margin`, up to 1 m, first meets the ground or a solid on its way from `from` to `to`.
    pub fn cast(&self, from: Vec3, to: Vec3, margin: f32) -> Option<Impact> {
        self.sweep(from, to, margin, margin)
    }

    /// Like `cast`, with a margin of its own for the ground: a shell flies on until its centre is below it.
    pub(crate) fn sweep(&self, from: Vec3, to: Vec3, margin: f32, ground_margin: f32) -> Option<Impact> {
        let step = to - from;
        let solid = self
            .solid_grid
            .along(flat(from), flat(to))
            .filter_map(|index| self.solids[index].block.entry(from, step, margin))
            .min_by(|a, b| a.0.total_cmp(&b.0));
        let reach = solid.map_or(1.0, |(fraction, _)| fraction);
        if let Some(share) = self.terrain.entry(from, step * reach, ground_margin) {
            let point = from + step * reach * share;
            let surface = if self.is_under_water(point.y - ground_margin) { Surface::Water } else { Surface::Ground };
            return Some(Impact { fraction: reach * share, point, normal: self.terrain.normal(flat(point)), surface });
        }
        let (fraction, normal) = solid?;
        Some(Impact { fraction, point: from + step * fraction, normal, surface: Surface::Solid })
    }
}
