//! Drives a tank to a goal: along a path, round other tanks, and out of jams. Crews and the autopilot share it.

mod escape;

use crate::arena::Block;
use crate::content::WIDEST_TANK;
use crate::maths::{DEGREE, Vec2, Vec3, flat, left_of, lift, ticks, unit};
use crate::state::state;
use crate::world::{Controls, Tank, World};
use escape::Escape;

/// A path is kept this long, unless its goal moves by `GOAL_DRIFT`.
const PATH_TICKS: u32 = ticks(4.0);
const GOAL_DRIFT: f32 = 7.0;
const CORNER_REACH: f32 = 2.0;
const GOAL_REACH: f32 = 3.0;
/// The hull is steered as hard as it goes when it is this far off course.
const FULL_LOCK: f32 = 20.0 * DEGREE;
/// Further off course than this, the tank turns on the spot.
const PIVOT_ANGLE: f32 = 65.0 * DEGREE;
const TURNING_THROTTLE: f32 = 0.5;
/// A corner nearer than this could be circled for ever by a tank that turns on the move.
const TURNING_CIRCLE: f32 = 6.0;
/// How far beyond touching another tank is steered round.
const LOOKAHEAD: f32 = 5.0;
const BODY_LOOKAHEAD: f32 = 30.0;
/// A tank is in a jam when it has pushed at something for `JAM_TICKS`, or not got `PROGRESS` further in `DITHER_TICKS`.
const JAM_TICKS: u32 = ticks(0.5);
const DITHER_TICKS: u32 = ticks(2.0);
const STALL_TICKS: u32 = ticks(2.6);
const PROGRESS: f32 = 3.8;
/// On the way out it shoulders past things while it is still turning.
const ESCAPE_THROTTLE: f32 = 0.7;
/// A tank that is boxed in stands and fights, and looks for a way out this often.
const BOXED_IN_TICKS: u32 = ticks(0.5);

#[derive(Clone, Debug, Default)]
pub(crate) struct Driver {
    /// The corners still ahead, last first.
    path: Vec<Vec2>,
    goal: Vec2,
    planned_tick: Option<u32>,
    last_progress: Vec2,
    jam_ticks: u32,
    dither_ticks: u32,
    escape: Option<Escape>,
    boxed_in_until: Option<u32>,
}
state!(Driver { path, goal, planned_tick, last_progress, jam_ticks, dither_ticks, escape, boxed_in_until });

/// The angle to turn left by, to go from one direction to another.
pub(crate) fn angle_between(from: Vec2, to: Vec2) -> f32 {
    libm::atan2f(to.dot(&left_of(from)), to.dot(&from))
}

/// Turns on the spot toward a direction.
pub(crate) fn turn_to(tank: &Tank, direction: Vec2) -> Controls {
    Controls { drive: 0.0, steer: (angle_between(tank.forward, direction) / FULL_LOCK).clamp(-1.0, 1.0) }
}

/// Drives along a direction, in forward gear (1) or reverse (-1).
fn follow(tank: &Tank, direction: Vec2, gear: f32) -> Controls {
    let error = angle_between(tank.forward * gear, direction);
    Controls { drive: gear * (1.0 - error.abs() / PIVOT_ANGLE).max(0.0), steer: (error / FULL_LOCK).clamp(-1.0, 1.0) }
}

impl Driver {
    /// Whether it has somewhere to go, and is not boxed in.
    pub fn is_moving(&self) -> bool {
        !self.path.is_empty() && self.boxed_in_until.is_none()
    }

    /// It is still trying to get out of a jam, well after it began to.
    pub fn is_stalled(&self) -> bool {
        self.is_moving() && self.dither_ticks > STALL_TICKS
    }

    #[cfg(test)]
    pub fn is_boxed_in(&self) -> bool {
        self.boxed_in_until.is_some()
    }

    pub fn next_corner(&self) -> Option<Vec2> {
        self.path.last().copied()
    }

    pub fn stop(&mut self) {
        self.path.clear();
        self.planned_tick = None;
    }

    /// Finds a path to `goal`, unless the one in hand will do.
    pub fn head_for(&mut self, world: &World, tank: &Tank, goal: Vec3) {
        let recent = self.planned_tick.is_some_and(|tick| world.tick() - tick < PATH_TICKS);
        if !recent || (flat(goal) - self.goal).norm() > GOAL_DRIFT {
            world.navigation.find_path(tank.foot(), goal, &mut self.path);
            // A small tank can be in a nook that the map has no way out of. It then feels its way, as out of a jam.
            if self.path.is_empty() {
                self.path.push(flat(goal));
            }
            (self.goal, self.planned_tick) = (flat(goal), Some(world.tick()));
        }
    }

    /// This tick's throttle and steering.
    pub fn controls(&mut self, world: &World, tank: &Tank) -> Controls {
        let place = tank.place();
        let reach = |path: &[Vec2]| if path.len() == 1 { GOAL_REACH } else { CORNER_REACH };
        while self.path.last().is_some_and(|corner| (corner - place).norm() < reach(&self.path)) {
            self.path.pop();
        }
        let Some(corner) = self.next_corner() else {
            (self.last_progress, self.dither_ticks, self.jam_ticks, self.escape) = (place, 0, 0, None);
            self.boxed_in_until = None;
            return Controls::default();
        };
        if tank.track_ticks > 0 {
            return Controls::default();
        }
        self.watch_for_jams(world, tank);
        if self.boxed_in_until.is_some() {
            return Controls::default();
        }
        if let Some(escape) = &mut self.escape {
            if let Some(direction) = escape.direction(place) {
                // It keeps its gear while the way out is anywhere near abeam, or it would rock on the spot.
                let gear = (unit(direction).dot(&tank.forward) + 0.4 * tank.speed.clamp(-1.0, 1.0)).signum();
                let controls = follow(tank, direction, gear);
                return Controls { drive: gear * controls.drive.abs().max(ESCAPE_THROTTLE), ..controls };
            }
            (self.escape, self.planned_tick, self.last_progress, self.dither_ticks) = (None, None, place, 0);
        }

        let mut controls = follow(tank, swerve(world, tank, round_bodies(world, tank, corner)), 1.0);
        if controls.drive < TURNING_THROTTLE && (corner - place).norm() > TURNING_CIRCLE {
            // Where there is room it turns on the move, backing up if it must.
            let gear =
                [1.0, -1.0].into_iter().find(|&gear| world.has_room(tank, place + tank.forward * gear * 1.5, 0.0));
            controls.drive = gear.map_or(controls.drive, |gear| gear * TURNING_THROTTLE);
        }
        controls
    }

    /// Covers the last metres, where a path has ended short of a goal beside a wall or a wreck.
    pub fn close_in(&self, tank: &Tank) -> Option<Controls> {
        let way = self.goal - tank.place();
        (self.path.is_empty() && self.planned_tick.is_some()).then(|| follow(tank, way, 1.0))
    }

    fn watch_for_jams(&mut self, world: &World, tank: &Tank) {
        self.jam_ticks = if tank.held_back { self.jam_ticks + 1 } else { self.jam_ticks.saturating_sub(1) };
        self.dither_ticks += 1;
        if (tank.place() - self.last_progress).norm() > PROGRESS {
            (self.last_progress, self.dither_ticks) = (tank.place(), 0);
        }
        let look_again = self.boxed_in_until.map(|tick| world.tick() >= tick);
        let jammed = self.jam_ticks > JAM_TICKS || (self.dither_ticks > DITHER_TICKS && self.escape.is_none());
        if look_again.unwrap_or(jammed) {
            (self.escape, self.jam_ticks) = (Escape::find(world, tank), 0);
            self.boxed_in_until = self.escape.is_none().then(|| world.tick() + BOXED_IN_TICKS);
        }
    }
}

/// Where to make for in place of a corner that a moving body stands before. The map of paths knows only still ones.
fn round_bodies(world: &World, tank: &Tank, corner: Vec2) -> Vec2 {
    let (place, radius) = (tank.place(), tank.model.radius);
    let bars = |body: &Block, to: Vec2| {
        body.entry(lift(place, body.centre.y), lift((to - place).cap_magnitude(BODY_LOOKAHEAD), 0.0), radius / 2.0)
            .is_some()
    };
    let mut moving = world.bodies().filter(|(other, _)| other.is_carried() && !other.is_aloft());
    let Some((_, body)) = moving.find(|(_, body)| bars(body, corner)) else { return corner };
    let corner = corner + body.push_out(corner, radius + CORNER_REACH).unwrap_or_default();
    if !bars(&body, corner) {
        return corner;
    }
    let berth = Block { half: body.half.add_scalar(radius + CORNER_REACH), ..body };
    let length = |by: &Vec2| (by - place).norm() + (corner - by).norm();
    let ways = berth.corners().into_iter().filter(|&by| (by - place).norm() > GOAL_REACH && !bars(&body, by));
    ways.min_by(|a, b| length(a).total_cmp(&length(b))).unwrap_or(corner)
}

/// The direction to a corner, bent to pass the tanks that are in the way.
fn swerve(world: &World, tank: &Tank, corner: Vec2) -> Vec2 {
    let (ahead, distance) = (unit(corner - tank.place()), (corner - tank.place()).norm());
    let left = left_of(ahead);
    let reach = (tank.model.radius + LOOKAHEAD) / 2.0;
    let mut bend = 0.0;
    for other in world.tanks_around(tank.place() + ahead * reach, reach + WIDEST_TANK) {
        let offset = other.place() - tank.place();
        let (along, aside, touching) = (offset.dot(&ahead), offset.dot(&left), tank.model.radius + other.model.radius);
        let in_the_way = along > 0.0 && along < distance + touching && aside.abs() < touching + 0.5;
        if in_the_way && other.is_level_with(tank) {
            let urgency = (1.0 - (offset.norm() - touching) / LOOKAHEAD).max(0.0);
            // Two tanks that meet head on both keep right.
            let side = if aside < -0.3 { 1.0 } else { -1.0 };
            let passes = |side: f32| world.has_room(tank, other.place() + left * side * (touching + 0.1), 0.0);
            let side = if passes(side) || !passes(-side) { side } else { -side };
            bend += side * urgency * 2.5 * (1.0 - aside.abs() / (touching + 0.5));
        }
    }
    ahead + left * bend
}
