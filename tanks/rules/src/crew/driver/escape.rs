//! The way out of a jam. The navigation map is too coarse for this, and knows nothing of living tanks.

use pathfinding::prelude::dijkstra;

use crate::maths::{Vec2, left_of, ticks};
use crate::state::state;
use crate::world::{Tank, World};

/// The spacing of the places that are tried: too short to step over the pinch between two wrecks.
const STEP: f32 = 0.4;
/// A tank that gets this far is out.
const DISTANCE: f32 = 6.0;
/// It steers for the point of the way that is this many beyond the nearest.
const LOOKAHEAD: usize = 3;
/// A place this near a moving tank may be taken by the time it is reached, and costs more.
const BUSTLE_DISTANCE: f32 = 6.0;
const BUSTLE_COST: u32 = 8;
const PATIENCE_TICKS: u32 = ticks(3.5);

#[derive(Clone, Debug)]
pub(super) struct Escape {
    /// Last first.
    points: Vec<Vec2>,
    ticks_left: u32,
}
state!(Escape { points, ticks_left });

impl Escape {
    /// The way to open ground that needs least turning, in either gear. `None` if the tank is boxed in.
    pub fn find(world: &World, tank: &Tank) -> Option<Self> {
        let offset = |&(ahead, left): &(i8, i8)| {
            (tank.forward * f32::from(ahead) + left_of(tank.forward) * f32::from(left)) * STEP
        };
        // Ahead, left and cost. Changing gear takes time too.
        let (on, back) = if tank.speed < 0.0 { (-1, 1) } else { (1, -1) };
        let moves =
            [(on, 0, 2), (back, 0, 3), (on, 1, 6), (on, -1, 6), (back, 1, 7), (back, -1, 7), (0, 1, 12), (0, -1, 12)];
        let bustle = |place: Vec2| {
            let near = |other: &&Tank| {
                other.id != tank.id && other.speed != 0.0 && (other.place() - place).norm() < BUSTLE_DISTANCE
            };
            BUSTLE_COST * world.tanks_around(place, BUSTLE_DISTANCE).filter(near).count() as u32
        };
        let neighbours = |&(ahead, left): &(i8, i8)| {
            let next = moves.map(|(forward, aside, cost)| ((ahead + forward, left + aside), cost));
            next.into_iter().filter_map(|(node, cost)| {
                let place = tank.place() + offset(&node);
                world.has_room(tank, place, 0.0).then(|| (node, cost + bustle(place)))
            })
        };
        let (nodes, _): (_, u32) = dijkstra(&(0, 0), neighbours, |node| offset(node).norm() >= DISTANCE)?;
        Some(Self {
            points: nodes.iter().rev().map(|node| tank.place() + offset(node)).collect(),
            ticks_left: PATIENCE_TICKS,
        })
    }

    /// The direction to take in this tick. `None` when it is out, or has tried for long enough.
    pub fn direction(&mut self, place: Vec2) -> Option<Vec2> {
        self.ticks_left = self.ticks_left.checked_sub(1)?;
        let distance = |&index: &usize| (self.points[index] - place).norm_squared();
        let nearest = (0..self.points.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        Some(self.points[nearest.checked_sub(LOOKAHEAD)?] - place)
    }
}
