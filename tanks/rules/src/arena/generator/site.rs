//! The building site: keeps track of what stands where while an arena is filled.
//!
//! Obstacles are convex, or straight rows, and have a lane all round them. So no place is walled in, and there are two
//! ways round everything.

use super::land::{Land, RIVER_REACH};
use crate::arena::{Block, Breakable, BreakableKind, Solid, SolidKind, Terrain};
use crate::grid::Grid;
use crate::maths::{Rng, flat};

/// The least room between two obstacles, and between an obstacle and the edge.
const LANE: f32 = 8.0;
/// The least room between things where one of them can be driven through.
const ELBOW_ROOM: f32 = 0.6;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Claim {
    Obstacle,
    Passable,
}

impl Claim {
    fn room_from(self, other: Self) -> f32 {
        if self == Self::Obstacle && other == Self::Obstacle { LANE } else { ELBOW_ROOM }
    }
}

pub(super) struct Site<'a> {
    pub land: &'a Land<'a>,
    pub terrain: &'a Terrain,
    pub rng: Rng,
    pub solids: Vec<Solid>,
    pub breakables: Vec<Breakable>,
    pub scenery: Vec<Breakable>,
    pub fields: Vec<Block>,
    claims: Vec<(Block, Claim)>,
    claim_grid: Grid,
}

impl<'a> Site<'a> {
    pub fn new(land: &'a Land, terrain: &'a Terrain, rng: Rng) -> Self {
        let mut site = Self {
            land,
            terrain,
            rng,
            solids: Vec::new(),
            breakables: Vec::new(),
            scenery: Vec::new(),
            fields: Vec::new(),
            claims: Vec::new(),
            claim_grid: Grid::new(land.half_size + Terrain::SCENERY),
        };
        for &stretch in &land.stretches {
            site.claim(stretch, Claim::Passable);
        }
        site
    }

    pub fn claim(&mut self, plot: Block, claim: Claim) {
        self.claim_grid.insert(self.claims.len(), flat(plot.centre), plot.bounds(0.0));
        self.claims.push((plot, claim));
    }

    /// Claims a plot if it is inside the arena, on dry land and clear of its neighbours.
    pub fn try_claim(&mut self, plot: Block, claim: Claim) -> bool {
        let reach = flat(plot.centre).abs() + plot.bounds(claim.room_from(Claim::Obstacle));
        reach.max() <= self.land.half_size && self.try_claim_anywhere(plot, claim)
    }

    pub fn try_claim_anywhere(&mut self, plot: Block, claim: Claim) -> bool {
        let centre = flat(plot.centre);
        let fits = self.land.river_distance(centre) > RIVER_REACH
            && plot.corners().iter().all(|&corner| self.land.river_distance(corner) > RIVER_REACH)
            && self.claim_grid.around(centre, plot.bounds(LANE).max()).all(|index| {
                let (other, other_claim) = &self.claims[index];
                plot.gap(other) >= claim.room_from(*other_claim)
            });
        if fits {
            self.claim(plot, claim);
        }
        fits
    }

    /// The lowest and the highest ground under a plot.
    fn ground_under(&self, plot: &Block) -> (f32, f32) {
        let middle = self.terrain.height(flat(plot.centre));
        let corners = plot.corners().map(|corner| self.terrain.height(corner));
        corners.into_iter().fold((middle, middle), |(low, high), height| (low.min(height), high.max(height)))
    }

    pub fn add_solid(&mut self, kind: SolidKind, block: Block) {
        self.solids.push(Solid { kind, block, variant: self.rng.byte(), damage: 0.0 });
    }

    /// Raises a solid from the lowest ground under it to `height` above the highest.
    pub fn raise(&mut self, kind: SolidKind, plot: Block, height: f32) {
        let (low, high) = self.ground_under(&plot);
        self.add_solid(kind, plot.spanning(low, high + height));
    }

    pub fn stand(&mut self, kind: BreakableKind, plot: Block, height: f32) -> Breakable {
        let (low, _) = self.ground_under(&plot);
        Breakable { kind, block: plot.spanning(low, low + height), variant: self.rng.byte(), broken: None }
    }

    pub fn add_breakable(&mut self, kind: BreakableKind, plot: Block, height: f32) {
        let breakable = self.stand(kind, plot, height);
        self.breakables.push(breakable);
    }
}
