//! Drives a tank to a goal: along a path, round other tanks, and out of jams. Enemies and the autopilot share it.

use std::f32::consts::{FRAC_PI_2, TAU};

use crate::arena::WIDEST_TANK;
use crate::battle::Battle;
use crate::maths::{DEGREE, Dice, Vec2, Vec3, facing, flat, left_of, ticks, unit};
use crate::tank::{Controls, Tank};

/// A path is kept this long, unless its goal moves by `GOAL_DRIFT`.
const PATH_TICKS: u32 = ticks(4.0);
const GOAL_DRIFT: f32 = 7.0;
const CORNER_REACH: f32 = 2.0;
const GOAL_REACH: f32 = 3.0;
/// The hull is steered as hard as it goes when it is this far off course.
const FULL_LOCK: f32 = 20.0 * DEGREE;
/// Further off course than this, the tank turns on the spot.
const PIVOT_ANGLE: f32 = 65.0 * DEGREE;
/// How far beyond touching another tank is steered round.
const LOOKAHEAD: f32 = 5.0;
/// A tank that has not covered `PROGRESS` in `JAM_TICKS` of pushing is in a jam.
const PROGRESS: f32 = 1.5;
const JAM_TICKS: u32 = ticks(0.9);
const ESCAPE_TICKS: u32 = ticks(1.3);

#[derive(Clone, Debug)]
pub(crate) struct Driver {
    /// The corners still ahead, last first.
    path: Vec<Vec2>,
    goal: Vec2,
    planned_tick: Option<u32>,
    last_progress: Vec2,
    jam_ticks: u32,
    /// The way out of a jam, and for how much longer to take it.
    escape: Option<(Vec2, u32)>,
    dice: Dice,
}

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
    pub fn new(dice: Dice) -> Self {
        let origin = Vec2::zeros();
        Self {
            path: Vec::new(),
            goal: origin,
            planned_tick: None,
            last_progress: origin,
            jam_ticks: 0,
            escape: None,
            dice,
        }
    }

    /// Whether it has somewhere to go.
    pub fn is_moving(&self) -> bool {
        !self.path.is_empty()
    }

    pub fn next_corner(&self) -> Option<Vec2> {
        self.path.last().copied()
    }

    pub fn stop(&mut self) {
        self.path.clear();
        self.planned_tick = None;
    }

    /// Finds a path to `goal`, unless the one in hand will do.
    pub fn head_for(&mut self, battle: &Battle, tank: &Tank, goal: Vec3) {
        let recent = self.planned_tick.is_some_and(|tick| battle.tick() - tick < PATH_TICKS);
        if !recent || (flat(goal) - self.goal).norm() > GOAL_DRIFT {
            battle.navigation().find_path(tank.foot(), goal, &mut self.path);
            (self.goal, self.planned_tick) = (flat(goal), Some(battle.tick()));
        }
    }

    /// This tick's throttle and steering.
    pub fn controls(&mut self, battle: &Battle, tank: &Tank) -> Controls {
        let place = tank.place();
        let reach = |path: &[Vec2]| if path.len() == 1 { GOAL_REACH } else { CORNER_REACH };
        while self.path.last().is_some_and(|corner| (corner - place).norm() < reach(&self.path)) {
            self.path.pop();
        }
        let Some(corner) = self.next_corner() else {
            (self.jam_ticks, self.escape) = (0, None);
            return Controls::default();
        };
        if let Some((direction, left)) = self.escape {
            self.escape = (left > 0).then(|| (direction, left - 1));
            if self.escape.is_none() {
                self.planned_tick = None;
            }
            return follow(tank, direction, if direction.dot(&tank.forward) < 0.0 { -1.0 } else { 1.0 });
        }

        let controls = follow(tank, swerve(battle, tank, corner), 1.0);
        if (place - self.last_progress).norm() > PROGRESS {
            (self.last_progress, self.jam_ticks) = (place, 0);
        } else {
            // Turning on the spot takes a while and is no jam, unless it goes on and on.
            self.jam_ticks += u32::from(controls.drive > 0.4 || battle.tick().is_multiple_of(3));
        }
        if self.jam_ticks > JAM_TICKS {
            (self.escape, self.jam_ticks) = (Some((self.way_out(battle, tank), ESCAPE_TICKS)), 0);
        }
        controls
    }

    /// The direction with the most room, favouring those that need little turning.
    fn way_out(&mut self, battle: &Battle, tank: &Tank) -> Vec2 {
        const DIRECTIONS: u32 = 12;
        let mut rate = |turn: f32| {
            let direction = facing(tank.pose.heading + turn);
            let room =
                (1..=4).take_while(|&step| battle.has_room(tank, tank.place() + direction * step as f32)).count();
            let sideways = 1.0 - direction.dot(&tank.forward).abs();
            (direction, room as f32 - sideways * FRAC_PI_2 + self.dice.between(0.0, 0.9))
        };
        let ways = (0..DIRECTIONS).map(|step| rate(step as f32 * TAU / DIRECTIONS as f32));
        ways.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(-tank.forward, |(direction, _)| direction)
    }
}

/// The direction to a corner, bent to pass the tanks that are in the way.
fn swerve(battle: &Battle, tank: &Tank, corner: Vec2) -> Vec2 {
    let (ahead, distance) = (unit(corner - tank.place()), (corner - tank.place()).norm());
    let left = left_of(ahead);
    let reach = (tank.model.radius + LOOKAHEAD) / 2.0;
    let mut bend = 0.0;
    for other in battle.tanks_around(tank.place() + ahead * reach, reach + WIDEST_TANK) {
        let offset = other.place() - tank.place();
        let (along, aside, touching) = (offset.dot(&ahead), offset.dot(&left), tank.model.radius + other.model.radius);
        let in_the_way = along > 0.0 && along < distance + touching && aside.abs() < touching + 0.5;
        if in_the_way && other.is_level_with(tank) {
            let urgency = (1.0 - (offset.norm() - touching) / LOOKAHEAD).max(0.0);
            // Two tanks that meet head on both keep right.
            let side = if aside < -0.3 { 1.0 } else { -1.0 };
            bend += side * urgency * 2.5 * (1.0 - aside.abs() / (touching + 0.5));
        }
    }
    ahead + left * bend
}
