//! Rows of buildings along the streets of the towns.

use super::site::{Claim, Site};
use crate::arena::{Block, Road, SolidKind};
use crate::content::Edge;
use crate::maths::{Vec2, flat, left_of, unit};

/// From the side of the road to a row's fronts.
const SETBACK: [f32; 2] = [1.4, 2.6];
/// Between neighbours in a row: enough to tell them apart, and far too little to drive into.
const ALLEY: f32 = 0.5;
/// How far a town goes on behind a wall, as a skyline.
const OUTSKIRTS: f32 = 24.0;
const BEHIND_WALL: f32 = 3.0;
/// Places along a street where a row is tried, for each piece of road.
const TRIES_PER_STRETCH: u32 = 4;

/// Builds outward from the crossroads, so that towns are densest in the middle and their corners are built on.
pub(super) fn build_streets(site: &mut Site) {
    let land = site.land;
    let reach = land.half_size + if land.plan.ground.edge == Edge::Wall { OUTSKIRTS } else { 0.0 };
    let mut frontages: Vec<_> = land.roads.iter().filter(|road| !road.rails).flat_map(frontages).collect();
    frontages.retain(|(kerb, _)| kerb.abs().max() < reach && land.town_distance(*kerb) < 0.0);
    frontages.sort_by_cached_key(|(kerb, _)| land.town_distance(*kerb) as i32);
    // Long rows fit in fewer places, so they get the first choice.
    for houses in (1..=land.plan.towns.longest_row).rev() {
        for &(kerb, outward) in &frontages {
            if site.rng.chance(land.plan.towns.density) {
                try_row(site, houses, kerb, outward);
            }
        }
    }
}

/// Points on both sides of a road, each with the direction that leads away from it.
fn frontages(road: &Road) -> impl Iterator<Item = (Vec2, Vec2)> {
    road.points.windows(2).flat_map(move |pair| {
        let left = left_of(unit(pair[1] - pair[0]));
        (0..TRIES_PER_STRETCH).flat_map(move |step| {
            let middle = pair[0].lerp(&pair[1], step as f32 / TRIES_PER_STRETCH as f32);
            [left, -left].map(|outward| (middle + outward * road.width / 2.0, outward))
        })
    })
}

fn try_row(site: &mut Site, houses: u32, kerb: Vec2, outward: Vec2) {
    let plan = &site.land.plan.towns;
    let sizes: Vec<_> = (0..houses).map(|_| (site.rng.within(plan.width), site.rng.within(plan.depth))).collect();
    let length = sizes.iter().map(|(width, _)| width + ALLEY).sum::<f32>() - ALLEY;
    let depth = sizes.iter().map(|size| size.1).fold(0.0, f32::max);
    let front = kerb + outward * site.rng.within(SETBACK);
    let row = Block::plot(front + outward * depth / 2.0, -outward, length / 2.0, depth / 2.0);
    let behind_wall = (flat(row.centre).abs() - row.bounds(BEHIND_WALL)).max() > site.land.half_size;
    if !(if behind_wall { site.try_claim_anywhere(row, Claim::Obstacle) } else { site.try_claim(row, Claim::Obstacle) })
    {
        return;
    }
    let mut along = -length / 2.0;
    for (width, own_depth) in sizes {
        let centre = row.point(along + width / 2.0, (depth - own_depth) / 2.0);
        let height = site.rng.within(plan.height);
        site.raise(SolidKind::Building, Block::plot(centre, row.forward, width / 2.0, own_depth / 2.0), height);
        along += width + ALLEY;
    }
}
