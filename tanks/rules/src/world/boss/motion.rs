//! How a boss with a body rolls, carries its parts, ploughs through what is in its way, and sheds what has fallen.

use super::Piece;
use crate::arena::Block;
use crate::content::WIDEST_TANK;
use crate::maths::{DEGREE, DT, Vec2, Vec3, approach, bearing, facing, flat, left_of, lift, ticks, unit, wrap};
use crate::world::damage::{Blow, Cause};
use crate::world::{Tank, TankId, World};

const ACCELERATION: f32 = 3.5;
/// Of a boss that is making for its foe, a second. It cannot follow a tank that steps aside.
const TURN: f32 = 20.0 * DEGREE;
const COUPLING: f32 = 0.9;
/// How fast wagons close the gap that one has left.
const CLOSING_SPEED: f32 = 4.0;
/// A body this fast hurts what it meets head on, but not twice in `GENTLE_TICKS`, and turns it aside at `PLOUGH_SPEED`.
const RUN_DOWN_SPEED: f32 = 3.0;
const GENTLE_TICKS: u32 = ticks(2.5);
const PLOUGH_SPEED: f32 = 9.0;
/// A tank that would be run down this soon is warned.
const WARNING_SECONDS: f32 = 3.5;
/// A fallen part flies on for this long, and lands one of these distances clear of the boss.
const FLIGHT_SECONDS: f32 = 0.7;
const THROWS: [f32; 4] = [2.5, 5.0, 9.0, 14.0];

impl Tank {
    /// The box that it is, if it is no sphere. A wreck's has slumped.
    pub fn body(&self) -> Option<Block> {
        let height = self.model.body?[1] * if self.is_wreck() { 0.7 } else { 1.0 };
        let (half, bottom) = (self.model.half_extent(), self.floor + self.altitude);
        let (centre, half) = (lift(self.place(), bottom + height / 2.0), lift(half, height / 2.0));
        Some(Block { centre, half, yaw: self.pose.heading, forward: self.forward })
    }

    /// How far ahead of its nose it will soon have rolled, if another tank stands in that lane.
    pub fn bears_down_on(&self, other: &Self) -> Option<f32> {
        let body = self.body().filter(|_| self.speed > RUN_DOWN_SPEED && !self.is_aloft())?;
        let (offset, reach) = (body.turn(other.place() - self.place()), self.speed * WARNING_SECONDS);
        let in_lane = offset.x.abs() < body.half.x + 2.0 * other.model.radius;
        (in_lane && (0.0..reach).contains(&(offset.y - body.half.z))).then_some(reach)
    }
}

impl World {
    /// The tanks that are boxes, each with its box.
    pub(crate) fn bodies(&self) -> impl Iterator<Item = (&Tank, Block)> {
        self.bodies.iter().map(|&id| &self.tanks[id]).filter_map(|tank| Some((tank, tank.body()?)))
    }

    /// Puts a new boss and its parts in their places.
    pub(super) fn set_out(&mut self, index: usize) {
        self.roll(index);
        self.place_parts(index, true);
        for id in self.bosses.0[index].pieces().collect::<Vec<_>>() {
            let tank = &mut self.tanks[id];
            (tank.previous, tank.speed) = (tank.pose, 0.0);
            if tank.is_immovable() {
                self.close_ground(id);
            }
        }
    }

    /// Call once the tanks that drive have come to rest.
    pub(crate) fn carry_bosses(&mut self) {
        for index in 0..self.bosses.0.len() {
            self.roll(index);
            self.place_parts(index, false);
        }
        for index in 0..self.bodies.len() {
            self.plough(self.bodies[index]);
        }
    }

    fn roll(&mut self, index: usize) {
        let boss = &mut self.bosses.0[index];
        let (id, tank) = (boss.tank, &self.tanks[boss.tank]);
        if !tank.is_carried() || tank.is_wreck() {
            return;
        }
        let wanted = if boss.doom.is_some() { 0.0 } else { boss.model.phases[boss.phase].speed };
        let speed = approach(tank.speed, wanted, ACCELERATION * DT);
        let (place, heading, speed) = if let Some(route) = &mut boss.route {
            route.advance(speed * DT);
            let (place, heading) = route.stand(0.0, tank.model.half_extent().y);
            (place, heading, speed)
        } else {
            self.hunt(tank, speed, wanted > 0.0)
        };
        self.stand(id, place, heading);
        self.tanks[id].speed = speed;
    }

    /// The next place, heading and speed of a boss with no route. Only rock, walls and the edge stop it.
    fn hunt(&self, tank: &Tank, speed: f32, steers: bool) -> (Vec2, f32, f32) {
        let foe = self.nearest_foe(tank).filter(|_| steers);
        let turn = foe.map_or(0.0, |foe| wrap(bearing(foe.place() - tank.place()) - tank.pose.heading));
        let heading = wrap(tank.pose.heading + turn.clamp(-TURN * DT, TURN * DT));
        let (ahead, half) = (facing(heading), tank.model.half_extent());
        let is_free = [-1.0, 0.0, 1.0].into_iter().all(|side| {
            let bow = tank.place() + ahead * half.y + left_of(ahead) * half.x * side;
            let mut solids = self.arena.solids_at(bow).filter(|solid| solid.strength().is_none());
            bow.abs().max() < self.arena.half_size
                && solids.all(|solid| !solid.obstructs(tank.floor) || solid.block.distance(bow) > 1.0)
        });
        let speed = if is_free { speed } else { 0.0 };
        (tank.place() + ahead * speed * DT, heading, speed)
    }

    /// `all` includes the parts that stand where they were built.
    fn place_parts(&mut self, index: usize, all: bool) {
        let (model, carrier) = (self.bosses.0[index].model.clone(), self.bosses.0[index].tank);
        let (pose, mut train_length) = (self.tanks[carrier].pose, model.half_extent().y);
        // Last first, so that the wagons of the first phase are at the tail.
        let specs: Vec<_> = model.parts().map(|(_, spec)| spec).collect();
        for (slot, spec) in specs.into_iter().enumerate().rev() {
            let boss = &mut self.bosses.0[index];
            let (part, tank) = (boss.parts[slot], &self.tanks[boss.parts[slot].tank]);
            if tank.is_wreck() || !(all || tank.is_carried()) {
                continue;
            }
            let orbit = wrap(spec.orbit_degrees * DEGREE * DT * self.tick as f32);
            let Some(offset) = spec.offset(orbit) else {
                let half_length = tank.model.half_extent().y;
                let coupled = train_length + COUPLING + half_length;
                let behind = if all { coupled } else { approach(part.behind, coupled, CLOSING_SPEED * DT) };
                (boss.parts[slot].behind, train_length) = (behind, coupled + half_length);
                let straight = (flat(pose.position) - facing(pose.heading) * behind, pose.heading);
                let (place, heading) = boss.route.as_ref().map_or(straight, |route| route.stand(behind, half_length));
                self.stand(part.tank, place, heading);
                continue;
            };
            let heading = wrap(pose.heading + orbit + spec.facing_degrees * DEGREE);
            let foot = pose.position - Vec3::y() * model.radius + pose.hull_rotation() * offset;
            self.stand(part.tank, flat(foot), heading);
            if spec.is_aloft() {
                let tank = &mut self.tanks[part.tank];
                (tank.floor, tank.pose.position.y, tank.pose.up) = (foot.y, foot.y + tank.model.radius, pose.up);
            }
        }
    }

    /// Puts a piece on the ground, and notes how fast that moved it.
    fn stand(&mut self, id: TankId, place: Vec2, heading: f32) {
        let velocity = (place - self.tanks[id].place()) / DT;
        self.put(id, place);
        let tank = &mut self.tanks[id];
        (tank.pose.heading, tank.forward) = (heading, facing(heading));
        (tank.piece, tank.speed) = (tank.piece.map(|piece| Piece { velocity, ..piece }), velocity.dot(&tank.forward));
        tank.settle(&self.arena);
    }

    /// Clears a body's ground of tanks, and of whatever breaks.
    fn plough(&mut self, id: TankId) {
        let tank = &self.tanks[id];
        let Some(body) = tank.body().filter(|_| !tank.is_aloft() && !tank.airborne) else { return };
        let (reach, rolls) = (flat(body.half).norm(), tank.speed > RUN_DOWN_SPEED);
        let in_the_way: Vec<_> = (self.tanks_around(tank.place(), reach + WIDEST_TANK))
            .filter(|other| other.is_round() && !other.airborne && (other.is_wreck() || !other.model.is_fixed()))
            .filter_map(|other| Some((other.id, body.push_out(other.place(), other.model.radius - 0.01)?)))
            .collect();
        for (other, mut push) in in_the_way {
            if rolls && unit(push).dot(&body.forward) > 0.7 {
                let side = body.turn(self.tanks[other].place() - flat(body.centre)).x.signum();
                push += left_of(body.forward) * side * PLOUGH_SPEED * DT;
                self.run_down(id, other);
            }
            // A tank that is pinned to a wall stays there until the body has passed.
            let (place, floor) = (self.tanks[other].place() + push, self.tanks[other].floor);
            if self.is_clear_of_solids(place, floor, self.tanks[other].model.radius - 0.05) {
                self.shove(other, push);
                self.tanks[other].settle(&self.arena);
            }
        }
        if self.tanks[id].speed != 0.0 {
            self.flatten(&body, id);
        }
    }

    fn run_down(&mut self, id: TankId, victim: TankId) {
        let (tank, other) = (&self.tanks[id], &self.tanks[victim]);
        let Some(boss) = tank.piece.map(|piece| &mut self.bosses.0[piece.boss]) else { return };
        if other.team != tank.team && !other.is_wreck() && self.tick >= boss.gentle_until {
            boss.gentle_until = self.tick + GENTLE_TICKS;
            let (warhead, direction) = (self.content.gadgets.dash.warhead, lift(tank.forward, 0.0));
            let position = other.pose.position - direction * other.model.radius;
            self.hurt(victim, Blow { warhead, by: id, position, direction, cause: Cause::Ram });
        }
    }

    /// Throws a part that has just fallen clear of its boss. There it is a wreck like any other.
    pub(in crate::world) fn shed(&mut self, id: TankId, by: TankId) {
        let part = &self.tanks[id];
        let Some(piece) = part.piece else { return };
        self.tanks[id].piece = Some(Piece { sealed: false, carried: false, aloft: false, ..piece });
        let (part, boss) = (&self.tanks[id], &self.bosses.0[piece.boss]);
        let (carrier, half) = (&self.tanks[boss.tank], part.model.half_extent());
        if !piece.carried || id == boss.tank {
            return;
        }
        // A wagon leaves its rails, and what is mounted leaves the boss's side. Either falls away from whoever hit it.
        let (axis, from) = if piece.aloft { (carrier.forward, carrier.place()) } else { (part.forward, part.place()) };
        let (left, offset) = (left_of(axis), part.place() - from);
        let away = if offset.dot(&left).abs() > 1.0 { offset } else { part.place() - self.tanks[by].place() };
        let abreast = from + axis * offset.dot(&axis) + piece.velocity * FLIGHT_SECONDS;
        let clear = half.x + if piece.aloft { carrier.model.half_extent().x } else { half.x };
        let places = THROWS.into_iter().flat_map(|throw| {
            [1.0, -1.0].map(|side| abreast + left * side * away.dot(&left).signum() * (clear + throw))
        });
        let is_free = |place: &Vec2| {
            [-1.0, 0.0, 1.0].map(|end| place + part.forward * end * (half.y - half.x)).into_iter().all(|spot| {
                self.is_vacant(spot) && !boss.route.as_ref().is_some_and(|route| route.is_within(clear + 1.0, spot))
            })
        };
        let limit = self.arena.half_size - half.y;
        let place = places.into_iter().find(is_free).unwrap_or(abreast + left * (clear + THROWS[0]));
        let place = place.map(|coordinate| coordinate.clamp(-limit, limit));
        self.put(id, place);
        let tank = &mut self.tanks[id];
        tank.settle(&self.arena);
        tank.pose.up = tank.ground_normal(&self.arena);
        tank.previous = tank.pose;
    }
}
