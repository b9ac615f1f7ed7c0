//! Lays out an arena from a plan and a seed. Old recordings are watched in the arena that their seed gives, so the
//! order of the random draws here must never change: draw for anything new after all the rest.

mod bridge;
mod countryside;
mod land;
mod site;
mod town;

use super::{Block, BreakableKind, Layout, SolidKind, Terrain};
use crate::content::{ArenaPlan, Placed, PlacedKind};
use crate::maths::{DEGREE, Rng, facing};
use land::Land;
pub(super) use land::RIVER_DEPTH;
use site::{Claim, Site};

/// With more enemies than this, the arena's area grows in proportion.
const ENEMIES_AT_PLAIN_SIZE: f32 = 20.0;

impl Layout {
    /// An arena with room for `enemies`.
    pub fn generate(plan: &ArenaPlan, enemies: u32, rng: &mut Rng) -> Self {
        let growth = (enemies as f32 / ENEMIES_AT_PLAIN_SIZE).max(1.0);
        let half_size = libm::ceilf(plan.half_size * growth.sqrt() / Terrain::CELL) * Terrain::CELL;

        let land = Land::new(plan, half_size, growth, rng);
        let terrain = Terrain::new(half_size, |point| land.height(point));
        let mut site = Site::new(&land, &terrain, rng.fork());
        land.bridges.iter().for_each(|bridge| bridge.build(&mut site));
        plan.placed.iter().for_each(|placed| place(&mut site, placed));
        town::build_streets(&mut site);
        countryside::fill(&mut site, growth);

        let Site { solids, breakables, fields, scenery, .. } = site;
        let (look, river, Land { roads, towns, bridges, .. }) = (plan.look.clone(), land.river(), land);
        let grip = plan.ground.grip;
        Self { look, half_size, terrain, grip, river, roads, towns, fields, bridges, solids, breakables, scenery }
    }
}

fn place(site: &mut Site, &Placed { kind, at, degrees, size: [width, height, length] }: &Placed) {
    let plot = Block::plot(at.into(), facing(degrees * DEGREE), width / 2.0, length / 2.0);
    site.claim(plot, Claim::Obstacle);
    match kind {
        PlacedKind::Building => site.raise(SolidKind::Building, plot, height),
        PlacedKind::Rock => site.raise(SolidKind::Rock, plot, height),
        PlacedKind::Wall => site.raise(SolidKind::Wall, plot, height),
        PlacedKind::Fence => site.add_breakable(BreakableKind::Fence, plot, height),
        PlacedKind::Tree => site.add_breakable(BreakableKind::Tree, plot, height),
        PlacedKind::Crate => site.add_breakable(BreakableKind::Crate, plot, height),
        PlacedKind::Barrel => site.add_breakable(BreakableKind::Barrel, plot, height),
    }
}
