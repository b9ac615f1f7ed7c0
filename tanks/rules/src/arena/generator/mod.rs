//! Lays out an arena from a plan and a seed. Old recordings are watched in the arena that their seed gives, so the
//! order of the random draws here must never change: draw for anything new after all the rest.

mod bridge;
mod countryside;
mod land;
mod placing;
mod site;
mod town;

use super::{Layout, Terrain};
use crate::content::{ArenaPlan, Mission};
use crate::maths::Rng;
use land::Land;
pub(super) use land::RIVER_DEPTH;
use site::Site;

/// With more enemies than this, the arena's area grows in proportion.
const ENEMIES_AT_PLAIN_SIZE: f32 = 20.0;

impl Layout {
    pub fn of_mission(mission: &Mission) -> Self {
        Self::generate(mission.plan(), 0, &mut Rng::new(mission.map.seed))
    }

    /// An arena with room for `enemies`.
    pub fn generate(plan: &ArenaPlan, enemies: u32, rng: &mut Rng) -> Self {
        let growth = (enemies as f32 / ENEMIES_AT_PLAIN_SIZE).max(1.0);
        let half_size = libm::ceilf(plan.half_size * growth.sqrt() / Terrain::CELL) * Terrain::CELL;

        let land = Land::new(plan, half_size, growth, rng);
        let terrain = Terrain::new(half_size, |point| land.height(point));
        let mut site = Site::new(&land, &terrain, rng.fork());
        land.bridges.iter().for_each(|bridge| bridge.build(&mut site));
        for clearing in plan.drawing.iter().flat_map(|drawing| &drawing.clearings) {
            placing::keep_clear(&mut site, clearing);
        }
        plan.placed.iter().for_each(|placed| placing::place(&mut site, placed));
        town::build_streets(&mut site);
        countryside::fill(&mut site, growth);

        let Site { solids, breakables, fields, scenery, .. } = site;
        let (look, river, Land { roads, towns, bridges, .. }) = (plan.look.clone(), land.river(), land);
        let grip = plan.ground.grip;
        Self { look, half_size, terrain, grip, river, roads, towns, fields, bridges, solids, breakables, scenery }
    }
}
