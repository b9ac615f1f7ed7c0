//! How far each objective has come, and what a player is shown of it.

use shared::TICKS_PER_SECOND;

use super::MissionMode;
use super::triggers::Timer;
use crate::content::{Circle, Goal, Text};
use crate::crew::Crews;
use crate::maths::Vec2;
use crate::state::state;
use crate::world::{Event, ObjectiveState, Tank, TankId, Team, World};

/// The size of the mark at the end of a convoy's route.
const EXIT_RADIUS: f32 = 7.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Progress {
    timer: Timer,
    /// `None` until it has begun.
    pub state: Option<ObjectiveState>,
    /// Held, or survived.
    ticks: u32,
    /// A bit for each of its circles that a player has been in.
    visited: u64,
    /// Of its convoy.
    arrived: u32,
}
state!(Progress { timer, state, ticks, visited, arrived });

/// An objective as the player sees it. The autopilots know no more.
#[derive(Clone, Debug)]
pub struct Objective<'a> {
    pub index: usize,
    pub text: &'a Text,
    pub kind: GoalKind,
    pub state: ObjectiveState,
    pub optional: bool,
    /// So many of so many: tanks, things or seconds.
    pub progress: [u32; 2],
    /// The living tanks to destroy, or to keep alive. Of a boss, the parts that can be hurt now.
    pub tanks: Vec<TankId>,
    /// Where to go, or where a convoy is going.
    pub zones: Vec<Zone>,
    /// An enemy is in the zone to be held.
    pub contested: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalKind {
    Destroy,
    Stop,
    Reach,
    Collect,
    Hold,
    Escort,
    Protect,
    Survive,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zone {
    pub centre: Vec2,
    pub radius: f32,
}
state!(Zone { centre, radius });

fn is_contested(circle: Circle, world: &World) -> bool {
    world.team(Team::ENEMIES).any(|enemy| !enemy.airborne && enemy.model.is_armed() && circle.holds(enemy.place()))
}

impl MissionMode {
    fn groups_of(&self, goal: &Goal) -> impl Iterator<Item = usize> {
        goal.groups().iter().filter_map(|id| self.mission.group(id))
    }

    fn tanks_of<'a>(&self, goal: &Goal, world: &'a World) -> impl Iterator<Item = &'a Tank> {
        self.groups_of(goal).flat_map(move |group| self.living(group, world))
    }

    fn left_of(&self, goal: &Goal, world: &World) -> u32 {
        self.groups_of(goal).map(|group| self.left(group, world)).sum()
    }

    /// Done, or one that asks only that nothing goes wrong.
    pub(super) fn is_met(&self, index: usize) -> bool {
        let protects = matches!(self.mission.objectives[index].goal, Goal::Protect { .. });
        self.progress[index]
            .state
            .map_or(protects, |state| state == ObjectiveState::Done || (protects && state == ObjectiveState::Open))
    }

    fn set(&mut self, index: usize, state: ObjectiveState, world: &mut World) {
        self.progress[index].state = Some(state);
        world.events.push(Event::Objective { index, state });
    }

    pub(super) fn begin_objectives(&mut self, world: &mut World) {
        for (index, objective) in self.mission.clone().objectives.iter().enumerate() {
            let holds = self.sets_off(self.progress[index].timer, &objective.when, world);
            if self.progress[index].timer.fires(holds, &objective.when, world.tick()) {
                self.set(index, ObjectiveState::Open, world);
            }
        }
    }

    /// The mission is won, so what had to be kept alive has been.
    pub(super) fn close_objectives(&mut self, world: &mut World) {
        for index in 0..self.progress.len() {
            if self.is_met(index) && self.progress[index].state == Some(ObjectiveState::Open) {
                self.set(index, ObjectiveState::Done, world);
            }
        }
    }

    /// Moves each open objective on by one tick.
    pub(super) fn judge(&mut self, world: &mut World, crews: &Crews) {
        for (index, objective) in self.mission.clone().objectives.iter().enumerate() {
            if self.progress[index].state != Some(ObjectiveState::Open) {
                continue;
            }
            let (goal, circles) = (&objective.goal, objective.goal.circles());
            let left = self.left_of(goal, world);
            let arrived = self.tanks_of(goal, world).filter(|tank| crews.has_arrived(tank.id)).count() as u32;
            let entered = |circle: &Circle| world.living_players().any(|player| circle.holds(player.place()));
            let progress = &mut self.progress[index];
            progress.arrived = arrived;
            for (bit, _) in circles.iter().enumerate().filter(|(_, circle)| entered(circle)) {
                progress.visited |= 1 << bit;
            }
            progress.ticks += u32::from(circles.iter().all(|circle| entered(circle) && !is_contested(*circle, world)));
            let (done, failed) = match *goal {
                Goal::Destroy(_) => (left == 0, false),
                Goal::Stop(_) => (left == 0, arrived > 0),
                Goal::Escort { count, .. } => (arrived == left, left < count),
                Goal::Protect { count, .. } => (false, left < count),
                Goal::Reach(_) | Goal::Collect(_) => (progress.visited.count_ones() as usize == circles.len(), false),
                Goal::Hold { seconds, .. } | Goal::Survive(seconds) => {
                    (progress.ticks >= seconds * TICKS_PER_SECOND, false)
                }
            };
            if done || failed {
                self.set(index, if failed { ObjectiveState::Failed } else { ObjectiveState::Done }, world);
            }
        }
    }

    /// Those that have begun.
    pub fn objectives(&self, world: &World) -> Vec<Objective<'_>> {
        (0..self.progress.len()).filter_map(|index| self.objective(index, world)).collect()
    }

    fn objective(&self, index: usize, world: &World) -> Option<Objective<'_>> {
        let (spec, own) = (&self.mission.objectives[index], &self.progress[index]);
        let (goal, state, mut circles) = (&spec.goal, own.state?, spec.goal.circles());
        let size: u32 = self.groups_of(goal).map(|group| self.mission.groups[group].size()).sum();
        let (left, seconds) = (self.left_of(goal, world), own.ticks / TICKS_PER_SECOND);
        let visits = [own.visited.count_ones(), circles.len() as u32];
        let (kind, progress) = match *goal {
            Goal::Destroy(_) => (GoalKind::Destroy, [size - left, size]),
            Goal::Stop(_) => (GoalKind::Stop, [size - left, size]),
            Goal::Escort { .. } => (GoalKind::Escort, [left, size]),
            Goal::Protect { .. } => (GoalKind::Protect, [left, size]),
            Goal::Reach(_) => (GoalKind::Reach, visits),
            Goal::Collect(_) => (GoalKind::Collect, visits),
            Goal::Hold { seconds: needed, .. } => (GoalKind::Hold, [seconds, needed]),
            Goal::Survive(needed) => (GoalKind::Survive, [seconds, needed]),
        };
        if kind == GoalKind::Collect {
            let mut bits = 0..;
            circles.retain(|_| bits.next().is_some_and(|bit| own.visited >> bit & 1 == 0));
        } else if matches!(kind, GoalKind::Stop | GoalKind::Escort) {
            let exits = self.groups_of(goal).filter_map(|group| self.mission.groups[group].route.last());
            circles.extend(exits.map(|&at| Circle { at, radius: EXIT_RADIUS }));
            circles.dedup_by_key(|circle| circle.at);
        }
        let open = state == ObjectiveState::Open;
        circles.retain(|_| open);
        let pieces = self.tanks_of(goal, world).flat_map(|tank| world.with_parts(tank.id));
        let marked = pieces.filter(|&id| open && !world.tanks()[id].is_wreck() && !world.tanks()[id].is_sealed());
        Some(Objective {
            index,
            text: &spec.text,
            kind,
            state,
            optional: self.mission.is_optional(spec),
            progress,
            tanks: marked.collect(),
            contested: kind == GoalKind::Hold && circles.iter().any(|&circle| is_contested(circle, world)),
            zones: circles.iter().map(|circle| Zone { centre: circle.at.into(), radius: circle.radius }).collect(),
        })
    }
}
