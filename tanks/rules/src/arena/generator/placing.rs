//! Builds the things that a plan places by hand, and keeps a mission's own ground clear.

use super::site::{Claim, Site};
use crate::arena::{Block, BreakableKind, SolidKind};
use crate::content::{Clearing, Placed, PlacedKind};
use crate::maths::{DEGREE, Vec2, facing, flat, left_of, unit};

/// A boulder does not fill the corners of its block, so those in a line overlap by this much.
const BOULDER_OVERLAP: f32 = 1.25;
/// A clump tries this many places for each thing.
const TRIES: u32 = 6;

pub(super) fn keep_clear(site: &mut Site, &Clearing { from, to, radius }: &Clearing) {
    let (from, step) = (Vec2::from(from), Vec2::from(to) - Vec2::from(from));
    site.claim(Block::plot(from + step / 2.0, unit(step), radius, radius + step.norm() / 2.0), Claim::Passable);
}

pub(super) fn place(site: &mut Site, placed: &Placed) {
    let (kind, ([width, height, length], gap)) = (placed.kind, placed.size_and_gap());
    if let Some(count) = placed.count {
        let mut left = count;
        for _ in 0..count * TRIES {
            let (centre, forward) = (Vec2::from(placed.at) + site.rng.in_disc(placed.radius), site.rng.direction());
            let room = if kind == PlacedKind::Tree { 1.0 } else { 0.0 };
            let claimed = Block::plot(centre, forward, width / 2.0 + room, length / 2.0 + room);
            if left > 0 && site.try_claim_anywhere(claimed, Claim::Passable) {
                let height = vary(site, kind, height);
                build(site, kind, Block::plot(centre, forward, width / 2.0, length / 2.0), height);
                left -= 1;
            }
        }
    } else if placed.to.is_empty() {
        let plot = Block::plot(placed.at.into(), facing(placed.degrees * DEGREE), width / 2.0, length / 2.0);
        build(site, kind, plot, height);
    }
    for (from, to, count) in placed.legs() {
        let (along, pitch) = (unit(to - from), (to - from).norm() / count);
        for index in 0..count as u32 {
            let centre = from + along * pitch * (index as f32 + 0.5);
            let stretched = (pitch - gap).max(0.2) / 2.0;
            let plot = match kind {
                PlacedKind::Building => Block::plot(centre, left_of(along), stretched, length / 2.0),
                PlacedKind::Rock | PlacedKind::Mesa => {
                    let forward = unit(along + left_of(along) * site.rng.spread(0.12));
                    Block::plot(centre, forward, width / 2.0, stretched * BOULDER_OVERLAP)
                }
                PlacedKind::Wall | PlacedKind::Fence => Block::plot(centre, along, width / 2.0, stretched),
                _ => Block::plot(centre, along, width / 2.0, length / 2.0),
            };
            let height = vary(site, kind, height);
            build(site, kind, plot, height);
        }
    }
}

/// What has grown, or was built by many hands, is not all of one height.
fn vary(site: &mut Site, kind: PlacedKind, height: f32) -> f32 {
    let varies = matches!(kind, PlacedKind::Building | PlacedKind::Rock | PlacedKind::Mesa | PlacedKind::Tree);
    height * if varies { site.rng.between(0.85, 1.2) } else { 1.0 }
}

fn build(site: &mut Site, kind: PlacedKind, plot: Block, height: f32) {
    site.claim(plot, if kind == PlacedKind::Field { Claim::Passable } else { Claim::Obstacle });
    match kind {
        PlacedKind::Building => site.raise(SolidKind::Building, plot, height),
        PlacedKind::Rock => site.raise(SolidKind::Rock, plot, height),
        PlacedKind::Mesa => site.raise(SolidKind::Mesa, plot, height),
        PlacedKind::Wall => site.raise(SolidKind::Wall, plot, height),
        PlacedKind::Fence => site.add_breakable(BreakableKind::Fence, plot, height),
        PlacedKind::Tree => site.add_breakable(BreakableKind::Tree, plot, height),
        PlacedKind::Crate => site.add_breakable(BreakableKind::Crate, plot, height),
        PlacedKind::Barrel => site.add_breakable(BreakableKind::Barrel, plot, height),
        PlacedKind::Field => {
            let ground = site.terrain.height(flat(plot.centre));
            site.fields.push(plot.spanning(ground, ground));
        }
    }
}
