//! Keeps tanks out of each other and out of everything solid. All of it happens on the map, in two dimensions.

use super::tank::{LANDING_ALTITUDE, Tank, TankId};
use super::{Event, World};
use crate::arena::{Block, BreakableKind};
use crate::content::WIDEST_TANK;
use crate::maths::{DT, Vec2, flat, left_of, lift, unit};

const MOST_PASSES: u32 = 10;
/// An overlap this small is left alone.
const SLACK: f32 = 0.002;
/// A tank that the passes leave deeper than this in anything goes back to where it was.
const WORST_OVERLAP: f32 = 0.04;
/// And so does one that they would move further than this.
const LONGEST_PUSH: f32 = 0.25;
/// Crates and barrels give way to a tank this fast.
const RAMMING_SPEED: f32 = 3.5;
/// The speed that a tank keeps against a wall, to push and slide with.
const PUSHING_SPEED: f32 = 1.5;
/// Below this speed a tank counts as standing.
const CREEPING_SPEED: f32 = 0.2;
/// Losing this much speed in a tick is a bump.
const BUMP_SPEED: f32 = 2.5;

/// Kept between ticks, so that a tick allocates nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Worklists {
    current: Vec<TankId>,
    /// The tanks that have moved and must be looked at again.
    next: Vec<TankId>,
    neighbours: Vec<TankId>,
}

/// How deep two tanks are in each other.
pub(super) fn overlap(tank: &Tank, place: Vec2, other: &Tank) -> f32 {
    let (touching, squared) = (tank.model.radius + other.model.radius, (place - other.place()).norm_squared());
    if squared < touching * touching && other.id != tank.id && tank.is_level_with(other) {
        touching - squared.sqrt()
    } else {
        0.0
    }
}

/// Whether a squeeze has shot a tank out like a pip.
fn is_flung(tank: &Tank) -> bool {
    let furthest = (tank.speed.abs() + tank.skid.0.abs()) * DT + LONGEST_PUSH;
    flat(tank.pose.position - tank.previous.position).norm_squared() > furthest * furthest
}

impl World {
    /// Moves a tank on the map, whatever is there. The next `resolve_collisions` looks at it.
    pub(crate) fn shove(&mut self, id: TankId, step: Vec2) {
        if step != Vec2::zeros() {
            self.put(id, self.tanks[id].place() + step);
            self.collisions.next.push(id);
        }
    }

    pub(crate) fn put(&mut self, id: TankId, place: Vec2) {
        let position = &mut self.tanks[id].pose.position;
        self.tank_grid.shift(id, flat(*position), place);
        *position = lift(place, position.y);
    }

    /// All that could stop a tank at `place` with its tracks at height `floor`, other tanks aside.
    pub(super) fn obstacles_at(&self, place: Vec2, floor: f32) -> impl Iterator<Item = &Block> {
        let solids = self.arena.solids_at(place).filter(move |solid| solid.obstructs(floor)).map(|solid| &solid.block);
        let breakables = self.arena.breakables_at(place);
        solids.chain(breakables.filter(|thing| thing.is_obstacle()).map(|thing| &thing.block))
    }

    /// The bodies that could stop a tank.
    fn bodies_against(&self, tank: &Tank) -> impl Iterator<Item = Block> {
        let stops = move |other: &Tank| tank.is_round() && !other.is_aloft() && !other.airborne;
        self.bodies().filter(move |(other, _)| stops(other)).map(|(_, body)| body)
    }

    /// Whether a circle is inside the arena and outside all that stands in it, tanks aside.
    pub(super) fn is_clear_of_solids(&self, place: Vec2, floor: f32, radius: f32) -> bool {
        self.obstacles_at(place, floor).all(|block| block.distance(place) >= radius)
            && place.abs().max() <= self.arena.half_size - radius
    }

    /// The move that takes a tank at `place` out of the buildings, bridges, crates and edge that it is in.
    fn way_out_of_solids(&self, tank: &Tank, place: Vec2) -> Vec2 {
        let blocks = self.bodies_against(tank).chain(self.obstacles_at(place, tank.floor).copied());
        let freed =
            blocks.fold(place, |place, block| place + block.push_out(place, tank.model.radius).unwrap_or_default());
        let limit = self.arena.half_size - tank.model.radius;
        freed.map(|coordinate| coordinate.clamp(-limit, limit)) - place
    }

    /// Whether a tank could stand at `place`, no more than `depth` into anything.
    pub(crate) fn has_room(&self, tank: &Tank, place: Vec2, depth: f32) -> bool {
        let radius = tank.model.radius;
        self.is_clear_of_solids(place, tank.floor, radius - depth)
            && self.bodies_against(tank).all(|body| body.distance(place) >= radius - depth)
            && self.tanks_around(place, radius + WIDEST_TANK).all(|other| overlap(tank, place, other) <= depth)
    }

    pub(super) fn resolve_collisions(&mut self) {
        for index in 0..self.collisions.next.len() {
            self.crush(self.collisions.next[index]);
        }
        self.ram();
        self.separate();
        let flung = self.tanks.iter().filter(|tank| is_flung(tank));
        self.collisions.next.extend(flung.map(|tank| tank.id));
        while !self.collisions.next.is_empty() {
            self.work_through(Self::back_out);
        }
        for id in 0..self.tanks.len() {
            if !self.tanks[id].is_wreck() && !self.tanks[id].is_carried() {
                self.tanks[id].settle(&self.arena);
                self.lose_speed(id);
                if self.tanks[id].stabilised {
                    self.tanks[id].stabilise();
                }
            }
        }
    }

    /// Pushes overlaps apart. Any tank that is still being pushed after the last pass is left on the worklist.
    pub(crate) fn separate(&mut self) {
        for _ in 0..MOST_PASSES {
            self.work_through(Self::separate_from_tanks);
            // Solids come last, for every tank that was looked at or pushed.
            let mut moved = std::mem::take(&mut self.collisions.current);
            moved.extend(&self.collisions.next);
            for &id in &moved {
                let push = self.way_out_of_solids(&self.tanks[id], self.tanks[id].place());
                if push.norm_squared() > SLACK * SLACK {
                    self.shove(id, push);
                }
            }
            self.collisions.current = moved;
            if self.collisions.next.is_empty() {
                break;
            }
        }
    }

    fn work_through(&mut self, visit: fn(&mut Self, TankId)) {
        let lists = &mut self.collisions;
        lists.current.clear();
        std::mem::swap(&mut lists.current, &mut lists.next);
        lists.current.sort_unstable();
        lists.current.dedup();
        for index in 0..self.collisions.current.len() {
            visit(self, self.collisions.current[index]);
        }
    }

    /// The living and dead tanks that `id` overlaps by more than `depth`, in a list to hand back after use.
    fn take_overlapping(&mut self, id: TankId, depth: f32) -> Vec<TankId> {
        let mut found = std::mem::take(&mut self.collisions.neighbours);
        let tank = &self.tanks[id];
        found.clear();
        self.tanks_around(tank.place(), tank.model.radius + WIDEST_TANK)
            .filter(|other| overlap(tank, tank.place(), other) > depth)
            .for_each(|other| found.push(other.id));
        found
    }

    fn separate_from_tanks(&mut self, id: TankId) {
        let neighbours = self.take_overlapping(id, SLACK);
        for &other_id in &neighbours {
            let (tank, other) = (&self.tanks[id], &self.tanks[other_id]);
            let apart = unit(tank.place() - other.place()) * overlap(tank, tank.place(), other);
            if tank.is_immovable() {
                self.shove(other_id, -apart);
            } else if other.is_immovable() {
                self.shove(id, apart);
            } else {
                self.shove(id, apart / 2.0);
                self.shove(other_id, -apart / 2.0);
            }
        }
        self.collisions.neighbours = neighbours;
    }

    /// Ends a squeeze that pushing cannot: the last tick's places were all free, so going back to them always works.
    fn back_out(&mut self, id: TankId) {
        if self.has_room(&self.tanks[id], self.tanks[id].place(), WORST_OVERLAP) && !is_flung(&self.tanks[id]) {
            return;
        }
        let mut involved = self.take_overlapping(id, WORST_OVERLAP);
        involved.push(id);
        for &id in &involved {
            let before = flat(self.tanks[id].previous.position);
            if before != self.tanks[id].place() {
                self.put(id, before);
                self.collisions.next.push(id);
            }
        }
        self.collisions.neighbours = involved;
    }

    /// Breaks what a tank has driven into, at some cost in speed.
    fn crush(&mut self, id: TankId) {
        if self.tanks[id].altitude >= LANDING_ALTITUDE {
            return;
        }
        let place = self.tanks[id].place();
        loop {
            let tank = &self.tanks[id];
            let crushed = self.arena.breakable_grid.at(place).find(|&index| {
                let thing = &self.arena.breakables[index];
                let gives_way = thing.broken.is_none() && (!thing.is_obstacle() || tank.speed.abs() > RAMMING_SPEED);
                gives_way && thing.block.distance(place) < tank.model.radius
            });
            let Some(index) = crushed else { return };
            let direction = tank.forward * tank.speed.signum();
            self.tanks[id].speed *= match self.arena.breakables[index].kind {
                BreakableKind::Fence => 0.95,
                BreakableKind::Tree => 0.7,
                BreakableKind::Crate | BreakableKind::Barrel => 0.75,
            };
            self.smash(index, direction, id);
        }
    }

    /// A tank that was held back keeps only the speed that it can slide on with.
    fn lose_speed(&mut self, id: TankId) {
        let tank = &mut self.tanks[id];
        let speed = tank.speed.abs();
        tank.held_back = false;
        let step = flat(tank.pose.position - tank.previous.position);
        let slid = step.dot(&left_of(tank.forward)) / DT;
        if slid * tank.skid.0 < 0.5 * tank.skid.0 * tank.skid.0 {
            tank.skid.0 = 0.0;
        }
        if speed < CREEPING_SPEED {
            return;
        }
        let made_good = step.dot(&tank.forward) / (tank.speed * DT);
        tank.held_back = made_good < 0.5;
        let limit = PUSHING_SPEED + tank.model.engine.speed * made_good.max(0.0);
        if made_good < 0.9 && speed > limit {
            let contact = tank.pose.position + lift(tank.forward, 0.0) * tank.model.radius.copysign(tank.speed);
            tank.speed = limit.copysign(tank.speed);
            if speed - limit > BUMP_SPEED {
                self.events.push(Event::Bump { tank: id, position: contact, speed: speed - limit });
            }
        }
    }
}
