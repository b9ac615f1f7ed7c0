//! Rows of buildings along the streets of the towns.

use super::site::{Claim, Site};
use super::{Block, Road, SolidKind};
use crate::maths::{Vec2, left_of, unit};

/// From the side of the road to a row's fronts.
const SETBACK: [f32; 2] = [1.4, 2.6];
/// Between neighbours in a row: enough to tell them apart, and far too little to drive into.
const ALLEY: f32 = 0.5;
/// Places along a street where a row is tried, for each piece of road.
const TRIES_PER_STRETCH: u32 = 4;

pub(super) fn build_streets(site: &mut Site) {
    let land = site.land;
    let mut frontages: Vec<_> = land.roads.iter().flat_map(frontages).collect();
    frontages.retain(|(kerb, _)| land.town_distance(*kerb) < 0.0 && kerb.abs().max() < land.half_size);
    for (kerb, outward) in frontages {
        if site.dice.chance(land.plan.towns.density) {
            try_row(site, kerb, outward);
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

fn try_row(site: &mut Site, kerb: Vec2, outward: Vec2) {
    let plan = &site.land.plan.towns;
    // Long rows fit less often than short ones, so they are tried more often.
    let count = 1 + site.dice.below(plan.longest_row).max(site.dice.below(plan.longest_row));
    let sizes: Vec<_> = (0..count).map(|_| (site.dice.within(plan.width), site.dice.within(plan.depth))).collect();
    let length = sizes.iter().map(|(width, _)| width + ALLEY).sum::<f32>() - ALLEY;
    let depth = sizes.iter().map(|size| size.1).fold(0.0, f32::max);
    let front = kerb + outward * site.dice.within(SETBACK);
    let row = Block::plot(front + outward * depth / 2.0, -outward, length / 2.0, depth / 2.0);
    if !site.try_claim(row, Claim::Obstacle) {
        return;
    }
    let mut along = -length / 2.0;
    for (width, own_depth) in sizes {
        let centre = row.point(along + width / 2.0, (depth - own_depth) / 2.0);
        let height = site.dice.within(plan.height);
        site.raise(SolidKind::Building, Block::plot(centre, row.forward, width / 2.0, own_depth / 2.0), height);
        along += width + ALLEY;
    }
}
