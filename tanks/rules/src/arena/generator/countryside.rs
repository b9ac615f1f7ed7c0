//! What lies between the towns: fields, depots, rocks and woods, and the things that close the arena's edge.

use super::site::{Claim, Site};
use crate::arena::{Block, BreakableKind, SolidKind, Terrain};
use crate::content::Edge;
use crate::maths::{Vec2, flat, left_of, unit};

/// A feature that finds no room in this many tries is left out.
const TRIES: u32 = 40;
const FENCE_PANEL: f32 = 3.0;
const FENCE_HEIGHT: f32 = 1.2;
const TREE_HEIGHT: [f32; 2] = [5.5, 9.0];
const TRUNK_RADIUS: f32 = 0.3;
/// Half the ground that a tree keeps to itself.
const TREE_ROOM: f32 = 1.3;
/// The distance between the places of a depot.
const DEPOT_PITCH: f32 = 2.3;
const WALL_HEIGHT: f32 = 4.0;

/// `growth` is how many times larger than planned the arena is.
pub(super) fn fill(site: &mut Site, growth: f32) {
    let plan = &site.land.plan.countryside;
    // A mission may have no road for things to stand by.
    let by_roads = u32::from(!site.land.stretches.is_empty());
    let mut scatter = |count: u32, try_one: fn(&mut Site) -> bool| {
        for _ in 0..(count as f32 * growth) as u32 {
            (0..TRIES).find(|_| try_one(site));
        }
    };
    scatter(plan.mesas, mesa);
    scatter(by_roads * plan.fields, field);
    scatter(by_roads * plan.depots, depot);
    scatter(plan.rocks, rocks);
    scatter(plan.woods, wood);
    scatter(by_roads * plan.roadside_trees, roadside_tree);
    close_edge(site);
    if site.land.plan.ground.edge != Edge::Wall {
        line_edge_with_crags(site);
    }
}

fn anywhere(site: &mut Site) -> Vec2 {
    site.rng.in_square(site.land.half_size)
}

/// A plot beside a road, square to it.
fn roadside(site: &mut Site, setback: f32, half_width: f32, half_depth: f32) -> Block {
    let stretch = site.land.stretches[site.rng.below(site.land.stretches.len() as u32) as usize];
    let side = site.rng.sign();
    let centre = stretch.point(side * (stretch.half.x + setback + half_depth), site.rng.spread(stretch.half.z));
    Block::plot(centre, left_of(stretch.forward) * -side, half_width, half_depth)
}

fn mesa(site: &mut Site) -> bool {
    let (centre, forward) = (anywhere(site), site.rng.direction());
    let plot = Block::plot(centre, forward, site.rng.between(4.5, 7.0), site.rng.between(6.0, 11.0));
    let placed = site.land.town_distance(centre) > 0.0 && site.try_claim(plot, Claim::Obstacle);
    if placed {
        let height = site.rng.between(7.0, 13.0);
        site.raise(SolidKind::Mesa, plot, height);
    }
    placed
}

/// A boulder with a smaller one leaning on it.
fn rocks(site: &mut Site) -> bool {
    let (centre, forward, size) = (anywhere(site), site.rng.direction(), site.rng.between(1.5, 2.5));
    let plot = Block::plot(centre, forward, size, size * 1.6);
    let placed = site.land.town_distance(centre) > -10.0 && site.try_claim(plot, Claim::Obstacle);
    if placed {
        site.raise(SolidKind::Rock, Block::plot(plot.point(0.0, -0.5 * size), forward, size, size * 1.1), size * 1.3);
        let small = Block::plot(
            plot.point(0.2 * size, 0.85 * size),
            unit(forward + left_of(forward) * 0.4),
            0.55 * size,
            0.55 * size,
        );
        site.raise(SolidKind::Rock, small, size * 0.7);
    }
    placed
}

/// Crops inside a fence, with a gate toward the road.
fn field(site: &mut Site) -> bool {
    let panels = [5 + site.rng.below(5), 4 + site.rng.below(4)];
    let [half_width, half_depth] = panels.map(|count| count as f32 * FENCE_PANEL / 2.0);
    let plot = roadside(site, 2.5, half_width, half_depth);
    if !site.try_claim(plot, Claim::Passable) {
        return false;
    }
    let corners = plot.corners();
    for side in 0..4 {
        let (from, to, count) = (corners[side], corners[(side + 1) % 4], panels[side % 2]);
        for panel in (0..count).filter(|&panel| side != 0 || panel != count / 2) {
            let centre = from.lerp(&to, (panel as f32 + 0.5) / count as f32);
            let panel = Block::plot(centre, unit(to - from), 0.1, FENCE_PANEL / 2.0);
            site.add_breakable(BreakableKind::Fence, panel, FENCE_HEIGHT);
        }
    }
    let height = site.terrain.height(flat(plot.centre));
    site.fields.push(plot.spanning(height, height));
    true
}

/// Two rows of crates and barrels near a road, where fights happen.
fn depot(site: &mut Site) -> bool {
    let columns = 2 + site.rng.below(2);
    let setback = site.rng.between(1.5, 16.0);
    let plot = roadside(site, setback, columns as f32 * DEPOT_PITCH / 2.0, DEPOT_PITCH);
    if !site.try_claim(plot, Claim::Obstacle) {
        return false;
    }
    let barrel_share = if site.rng.chance(0.5) { 0.8 } else { 0.2 };
    for place in 0..2 * columns {
        let left = ((place / 2) as f32 + 0.5) * DEPOT_PITCH - plot.half.x;
        let centre = plot.point(left, ((place % 2) as f32 - 0.5) * DEPOT_PITCH) + site.rng.in_disc(0.15);
        let forward = unit(plot.forward + site.rng.in_disc(0.45));
        let (kind, half, height) = if site.rng.chance(barrel_share) {
            (BreakableKind::Barrel, 0.55, 1.6)
        } else {
            let half = site.rng.between(0.7, 0.9);
            (BreakableKind::Crate, half, 2.0 * half)
        };
        site.add_breakable(kind, Block::plot(centre, forward, half, half), height);
    }
    true
}

fn tree_room(centre: Vec2) -> Block {
    Block::plot(centre, Vec2::y(), TREE_ROOM, TREE_ROOM)
}

fn trunk(site: &mut Site, centre: Vec2) -> (Block, f32) {
    (Block::plot(centre, site.rng.direction(), TRUNK_RADIUS, TRUNK_RADIUS), site.rng.within(TREE_HEIGHT))
}

fn tree(site: &mut Site, centre: Vec2) -> bool {
    let placed = site.try_claim(tree_room(centre), Claim::Passable);
    if placed {
        let (plot, height) = trunk(site, centre);
        site.add_breakable(BreakableKind::Tree, plot, height);
    }
    placed
}

fn wood(site: &mut Site) -> bool {
    let centre = anywhere(site);
    let placed = tree(site, centre);
    if placed {
        let trees = site.land.plan.countryside.trees_per_wood;
        for _ in 1..2 * trees {
            let offset = site.rng.in_disc(2.8 * (trees as f32).sqrt());
            tree(site, centre + offset);
        }
    }
    placed
}

fn roadside_tree(site: &mut Site) -> bool {
    let plot = roadside(site, 1.2, TREE_ROOM, TREE_ROOM);
    tree(site, flat(plot.centre))
}

fn close_edge(site: &mut Site) {
    let half_size = site.land.half_size;
    for outward in [Vec2::x(), Vec2::y(), -Vec2::x(), -Vec2::y()] {
        let edge = Block::plot(outward * (half_size + 1.0), -outward, half_size + 2.0, 1.0);
        let walled = site.land.plan.ground.edge == Edge::Wall;
        if walled {
            let (low, high) = (0..=half_size as u32)
                .map(|step| site.terrain.height(edge.point(2.0 * step as f32 - half_size, 0.0)))
                .fold((0.0, 0.0), |(low, high), height| (height.min(low), height.max(high)));
            site.add_solid(SolidKind::Wall, edge.spanning(low, high + WALL_HEIGHT));
        }
        for step in 0..=(half_size / 2.0) as u32 {
            let foot = edge.point(4.0 * step as f32 - half_size, 1.0);
            if !walled {
                block_pass(site, foot, outward);
            }
            plant_skyline(site, foot, outward);
        }
    }
}

/// The bank beyond the edge starts gently, so an unbroken line of rocks shows where a tank will be stopped.
fn line_edge_with_crags(site: &mut Site) {
    let half_size = site.land.half_size;
    for outward in [Vec2::x(), Vec2::y(), -Vec2::x(), -Vec2::y()] {
        let mut along = -half_size;
        while along < half_size {
            let (half_width, half_depth) = (site.rng.between(2.2, 4.2), site.rng.between(1.1, 1.7));
            let forward = unit(outward + left_of(outward) * site.rng.spread(0.12));
            let depth = Block::plot(Vec2::zeros(), forward, half_width, half_depth).bounds(0.05).dot(&outward.abs());
            let centre = outward * (half_size + depth) + left_of(outward) * (along + half_width);
            let height = site.rng.between(0.9, 2.2);
            site.raise(SolidKind::Rock, Block::plot(centre, forward, half_width, half_depth), height);
            // They overlap, since a boulder does not fill the corners of its block.
            along += 1.7 * half_width;
        }
    }
}

/// Where a road or the river leaves, the ground does not rise, so a rockfall shows the way is shut.
fn block_pass(site: &mut Site, foot: Vec2, outward: Vec2) {
    if site.terrain.height(foot + outward * 8.0) - site.terrain.height(foot) < 2.5 {
        let size = site.rng.between(1.4, 2.0);
        let plot = Block::plot(foot + outward * size * 1.42, site.rng.direction(), size, size);
        site.raise(SolidKind::Rock, plot, size * 1.2);
    }
}

fn plant_skyline(site: &mut Site, foot: Vec2, outward: Vec2) {
    if !site.rng.chance(site.land.plan.countryside.skyline_woods) {
        return;
    }
    let middle = foot + outward * site.rng.between(12.0, Terrain::SCENERY * 0.6);
    for _ in 0..4 {
        let centre = middle + site.rng.in_disc(8.0);
        let level = site.terrain.normal(centre).y > 0.8;
        if level && site.try_claim_anywhere(tree_room(centre), Claim::Passable) {
            let (plot, height) = trunk(site, centre);
            let tree = site.stand(BreakableKind::Tree, plot, height * 1.2);
            site.scenery.push(tree);
        }
    }
}
