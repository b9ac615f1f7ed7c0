//! A map of where tanks can drive, and paths across it. Under a bridge it has two levels.

use std::sync::Arc;

use pathfinding::prelude::{astar, bfs_reach};

use crate::arena::{Arena, Block};
use crate::content::WIDEST_TANK;
use crate::maths::{Vec2, Vec3, flat, lift};

const CELL: f32 = 2.0;
/// Cells nearer to an obstacle than this are closed.
const CLEARANCE: f32 = WIDEST_TANK + 0.1;
/// And cells this much further out cost more, so that paths do not scrape along walls.
const BERTH: f32 = 1.2;

const CLOSED: u8 = 0;
const OPEN: u8 = 2;
const CRAMPED: u8 = 3;
/// Dear enough that a bridge is worth a detour.
const RIVER: u8 = 6;
/// Only a river's banks and bed are lower than this.
const RIVER_HEIGHT: f32 = -1.0;

const SEARCH_LIMIT: u32 = 2500;
/// Along x and z, and the length.
const MOVES: [(i32, i32, u32); 8] =
    [(1, 0, 10), (0, 1, 10), (-1, 0, 10), (0, -1, 10), (1, 1, 14), (-1, 1, 14), (1, -1, 14), (-1, -1, 14)];
/// How many cells round a closed one are searched for an open one.
const SNAP_CELLS: i32 = 7;

#[derive(Clone, Copy, Debug)]
struct Cell {
    /// Of the ground, and of the deck above it.
    cost: [u8; 2],
    has_deck: bool,
    /// Ground from which a tank drives onto a deck.
    landing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Node {
    x: i16,
    z: i16,
    on_deck: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Navigation {
    half_size: f32,
    side: i32,
    /// Copies of a map share them until one is changed.
    cells: Arc<[Cell]>,
    /// A search that has looked at this many cells settles for part of the way.
    pub search_limit: u32,
}

impl Navigation {
    pub fn new(arena: &Arena) -> Self {
        let side = (2.0 * arena.half_size / CELL) as i32;
        let closed = Cell { cost: [CLOSED; 2], has_deck: false, landing: false };
        let mut map = Self {
            half_size: arena.half_size,
            side,
            cells: vec![closed; (side * side) as usize].into(),
            search_limit: SEARCH_LIMIT,
        };
        for deck in arena.bridges.iter().map(|bridge| &bridge.deck) {
            map.edit(flat(deck.centre), deck.bounds(2.0 * CELL), |cell, centre| {
                cell.has_deck = deck.distance(centre) == 0.0;
                cell.landing = !cell.has_deck && arena.terrain.height(centre) > RIVER_HEIGHT;
            });
        }
        map.clear(arena, Vec2::zeros(), Vec2::repeat(arena.half_size));
        map.close_things(arena, 0..arena.solids.len(), 0..arena.breakables.len());
        map
    }

    /// Gives back the ground of something that has broken. Returns how far from its centre wrecks must be closed again.
    pub fn reopen(&mut self, arena: &Arena, block: &Block) -> f32 {
        let (centre, cleared) = (flat(block.centre), block.bounds(CLEARANCE + BERTH));
        self.clear(arena, centre, cleared);
        let reach = cleared.max() + CELL + CLEARANCE + BERTH;
        self.close_things(arena, arena.solid_grid.around(centre, reach), arena.breakable_grid.around(centre, reach));
        reach + WIDEST_TANK
    }

    /// Sets a rectangle to what the bare ground and the bridges cost.
    fn clear(&mut self, arena: &Arena, middle: Vec2, reach: Vec2) {
        self.edit(middle, reach, |cell, centre| {
            let ground = if centre.abs().max() > arena.half_size - CLEARANCE {
                CLOSED
            } else if arena.terrain.height(centre) < RIVER_HEIGHT {
                RIVER
            } else {
                OPEN
            };
            cell.cost = [ground, if cell.has_deck { OPEN } else { CLOSED }];
        });
    }

    fn close_things(
        &mut self,
        arena: &Arena,
        solids: impl Iterator<Item = usize>,
        breakables: impl Iterator<Item = usize>,
    ) {
        for solid in solids.map(|index| &arena.solids[index]) {
            self.close_block(arena, &solid.block, |floor| solid.obstructs(floor));
        }
        for thing in breakables.map(|index| &arena.breakables[index]).filter(|thing| thing.is_obstacle()) {
            self.close_block(arena, &thing.block, |_| true);
        }
    }

    pub fn close_block(&mut self, arena: &Arena, block: &Block, obstructs: impl Fn(f32) -> bool) {
        self.edit(flat(block.centre), block.bounds(CLEARANCE + BERTH), |cell, centre| {
            let floors = [arena.terrain.height(centre), arena.floor(lift(centre, f32::MAX))];
            for (cost, floor) in cell.cost.iter_mut().zip(floors) {
                if obstructs(floor) {
                    narrow(cost, block.distance(centre));
                }
            }
        });
    }

    /// Takes the ground of a wreck or an emplacement off the map.
    pub fn close_circle(&mut self, place: Vec2, radius: f32, on_deck: bool) {
        self.edit(place, Vec2::repeat(radius + CLEARANCE + BERTH), |cell, centre| {
            let level = cell.has_deck && (on_deck || cell.cost[0] == CLOSED);
            narrow(&mut cell.cost[usize::from(level)], (centre - place).norm() - radius);
        });
    }

    fn edit(&mut self, middle: Vec2, reach: Vec2, change: impl Fn(&mut Cell, Vec2)) {
        let (low, high) = (self.locate(middle - reach), self.locate(middle + reach));
        for z in low.1..=high.1 {
            for x in low.0..=high.0 {
                let centre = self.centre(x, z);
                change(&mut Arc::make_mut(&mut self.cells)[(z * self.side + x) as usize], centre);
            }
        }
    }

    fn locate(&self, point: Vec2) -> (i32, i32) {
        let line = |coordinate: f32| (((coordinate + self.half_size) / CELL) as i32).clamp(0, self.side - 1);
        (line(point.x), line(point.y))
    }

    fn centre(&self, x: i32, z: i32) -> Vec2 {
        (Vec2::new(x as f32, z as f32) * CELL).add_scalar(CELL / 2.0 - self.half_size)
    }

    fn place(&self, node: Node) -> Vec2 {
        self.centre(node.x.into(), node.z.into())
    }

    fn cell(&self, x: i32, z: i32) -> Option<Cell> {
        let inside = (0..self.side).contains(&x) && (0..self.side).contains(&z);
        inside.then(|| self.cells[(z * self.side + x) as usize])
    }

    fn cost(&self, node: Node) -> u8 {
        self.cell(node.x.into(), node.z.into()).map_or(CLOSED, |cell| cell.cost[usize::from(node.on_deck)])
    }

    /// The node, and its cost, that a tank reaches by driving from `from` into a cell next to it.
    fn step(&self, from: Node, x: i32, z: i32) -> Option<(Node, u8)> {
        let cell = self.cell(x, z)?;
        let on_deck = cell.has_deck && (from.on_deck || self.cell(from.x.into(), from.z.into())?.landing);
        let cost = cell.cost[usize::from(on_deck)];
        let falls_off = from.on_deck && !on_deck && !cell.landing;
        (cost != CLOSED && !falls_off).then_some((Node { x: x as i16, z: z as i16, on_deck }, cost))
    }

    /// The open node nearest to a point. Where there are two levels, the point's height chooses.
    fn snap(&self, point: Vec3) -> Option<Node> {
        let (x, z) = self.locate(flat(point));
        let open = |(x, z): (i32, i32)| {
            let node = Node { x: x as i16, z: z as i16, on_deck: self.cell(x, z)?.has_deck && point.y > RIVER_HEIGHT };
            (self.cost(node) != CLOSED).then_some(node)
        };
        let distance = |node: &Node| (self.place(*node) - flat(point)).norm_squared();
        [0, 1, 3, SNAP_CELLS].into_iter().find_map(|reach| {
            let square = (z - reach..=z + reach).flat_map(|z| (x - reach..=x + reach).map(move |x| (x, z)));
            square.filter_map(open).min_by(|a, b| distance(a).total_cmp(&distance(b)))
        })
    }

    /// Whether this is dry, roomy ground away from the bridges.
    pub fn is_open(&self, point: Vec2) -> bool {
        let (x, z) = self.locate(point);
        self.cell(x, z).is_some_and(|cell| cell.cost[0] == OPEN && !cell.has_deck)
    }

    /// Whether a tank can drive straight between two nodes, over nothing worse than they are themselves.
    fn is_straight(&self, from: Node, to: Node) -> bool {
        let (start, end) = (self.place(from), self.place(to));

        let samples = 2 * (to.x - from.x).abs().max((to.z - from.z).abs());
        // A short cut may brush past a corner; a long one keeps its distance.
        let dearest = self.cost(from).max(self.cost(to)).max(if samples <= 10 { CRAMPED } else { OPEN });
        let walk = (1..=samples).try_fold(from, |node, sample| {
            let (x, z) = self.locate(start.lerp(&end, f32::from(sample) / f32::from(samples)));
            self.step(node, x, z).filter(|&(_, cost)| cost <= dearest).map(|(next, _)| next)
        });
        walk == Some(to)
    }

    fn neighbours(&self, node: Node) -> impl Iterator<Item = (Node, u32)> + use<'_> {
        MOVES.into_iter().filter_map(move |(x, z, length)| {
            let (next, cost) = self.step(node, i32::from(node.x) + x, i32::from(node.z) + z)?;
            Some((next, length * u32::from(cost)))
        })
    }

    /// The middle of every cell that a tank can drive to, nearest first.
    pub fn flood(&self, from: Vec3) -> impl Iterator<Item = Vec2> + use<'_> {
        let flood = |start| bfs_reach(start, |&node| self.neighbours(node).map(|(next, _)| next));
        self.snap(from).into_iter().flat_map(flood).map(|node| self.place(node))
    }

    pub fn reachable(&self, from: Vec3) -> Vec<Vec2> {
        self.flood(from).collect()
    }

    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    fn search(&self, start: Node, goal: Node) -> Option<Vec<Node>> {
        // Half as much again as the true least cost: paths are a little longer, and are found several times sooner.
        let estimate = |node: &Node| {
            let (x, z) = (u32::from(node.x.abs_diff(goal.x)), u32::from(node.z.abs_diff(goal.z)));
            (10 * x.max(z) + 4 * x.min(z)) * u32::from(CRAMPED)
        };
        let mut looked_at = 0;
        let done = |node: &Node| {
            looked_at += 1;
            *node == goal || looked_at > self.search_limit
        };
        astar(&start, |&node| self.neighbours(node), estimate, done).map(|(nodes, _)| nodes)
    }

    /// Fills `corners` with a way from one point on the ground to another, last corner first. Empty if there is none.
    pub fn find_path(&self, from: Vec3, to: Vec3, corners: &mut Vec<Vec2>) {
        corners.clear();
        let (Some(start), Some(goal)) = (self.snap(from), self.snap(to)) else { return };
        if self.is_straight(start, goal) {
            corners.push(self.place(goal));
        } else if let Some(nodes) = self.search(start, goal) {
            let mut corner = start;
            for pair in nodes.windows(2) {
                if pair[0] != corner && !self.is_straight(corner, pair[1]) {
                    corner = pair[0];
                    corners.push(self.place(corner));
                }
            }
            corners.extend(nodes.last().map(|&node| self.place(node)));
            corners.reverse();
        }
    }
}

/// Closes a cell or makes it dearer, by its distance from an obstacle.
fn narrow(cost: &mut u8, distance: f32) {
    if distance < CLEARANCE {
        *cost = CLOSED;
    } else if distance < CLEARANCE + BERTH && *cost == OPEN {
        *cost = CRAMPED;
    }
}
