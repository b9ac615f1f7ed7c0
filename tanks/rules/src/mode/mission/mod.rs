//! A mission: its groups come as their triggers fire, and it is won when its objectives are done.

mod groups;
mod objectives;
mod survey;
mod triggers;

use std::sync::Arc;

use shared::TICKS_PER_SECOND;

use super::{Field, heat, scoring};
use crate::content::{Difficulty, Mission, Star};
use crate::crew::Skills;
use crate::maths::{DEGREE, ticks};
use crate::setup::Setup;
use crate::state::state;
use crate::summary::Outcome;
use crate::world::{Event, ObjectiveState, World};
use groups::Squad;
use objectives::Progress;
pub use objectives::{GoalKind, Objective, Zone};
pub(crate) use survey::survey;
use triggers::Timer;

const TRUCE_TICKS: u32 = ticks(2.0);
/// A drawn map may be a maze, where a search that gives up early leads into a dead end.
const PATH_SEARCH_LIMIT: u32 = 9000;

#[derive(Clone, Debug)]
pub(crate) struct MissionMode {
    pub mission: Arc<Mission>,
    /// These four are in the order of the mission's own lists.
    squads: Vec<Squad>,
    progress: Vec<Progress>,
    pickups: Vec<Timer>,
    radio: Vec<Timer>,
    /// How many more enemies are owed to a party.
    owed: f32,
}
state!(MissionMode { squads, progress, pickups, owed } except { mission, radio });

impl MissionMode {
    pub fn new(mission: &Arc<Mission>) -> Self {
        Self {
            mission: mission.clone(),
            squads: vec![Squad::default(); mission.groups.len()],
            progress: vec![Progress::default(); mission.objectives.len()],
            pickups: vec![Timer::default(); mission.pickups.len()],
            radio: vec![Timer::default(); mission.radio.len()],
            owed: 0.0,
        }
    }

    /// Sets out the players, and all that is there from the start. `None` if there is no room.
    pub fn deploy(&mut self, field: &mut Field, setup: &Setup) -> Option<()> {
        let start = &self.mission.player;
        field.world.navigation.search_limit = PATH_SEARCH_LIMIT;
        let members = self.mission.groups.iter().flat_map(|group| &group.tanks);
        let reserved: Vec<_> = members.filter_map(|member| member.at.map(Into::into)).collect();
        field.add_party(setup, start.at.into(), start.degrees * DEGREE, &reserved)?;
        let party = field.world.content().party.damage(setup.people());
        for player in &mut field.world.tanks {
            player.special_ammo = start.ammo.unwrap_or(player.special_ammo);
            player.vulnerability = field.difficulty.damage * party;
        }
        self.unfold(field);
        field.world.events.clear();
        Some(())
    }

    pub fn ticks_left(&self, world: &World) -> u32 {
        (self.mission.seconds * TICKS_PER_SECOND).saturating_sub(world.tick())
    }

    /// Says how well the crews fight in the coming tick.
    pub fn before_tick(&mut self, world: &mut World, difficulty: &Difficulty) -> Skills {
        scoring::run_chains_down(world);
        [heat::skill_at(self.mission.heat, 0.0, difficulty, TRUCE_TICKS); Setup::MAX_PLAYERS]
    }

    /// Answers the tick that has just been played, and says how the mission ended if it has.
    pub fn after_tick(&mut self, field: &mut Field) -> Option<Outcome> {
        scoring::score(field.world, None, 1);
        if field.world.living_players().next().is_none() {
            return Some(Outcome::Destroyed);
        }
        self.judge(field.world, field.crews);
        self.unfold(field);
        for (index, line) in self.mission.clone().radio.iter().enumerate() {
            let holds = self.sets_off(self.radio[index], &line.when, field.world);
            if self.radio[index].fires(holds, &line.when, field.world.tick()) {
                field.world.events.push(Event::Radio { index });
            }
        }
        let needed =
            || (0..self.progress.len()).filter(|&index| !self.mission.is_optional(&self.mission.objectives[index]));
        if field.world.is_boss_falling() {
            None
        } else if needed().any(|index| self.progress[index].state == Some(ObjectiveState::Failed)) {
            Some(Outcome::Lost)
        } else if needed().all(|index| self.is_met(index)) {
            self.close_objectives(field.world);
            Some(Outcome::Won)
        } else {
            (self.ticks_left(field.world) == 0).then_some(Outcome::Lost)
        }
    }

    /// Begins whatever has come due.
    fn unfold(&mut self, field: &mut Field) {
        self.begin_objectives(field.world);
        self.send_groups(field);
        for (index, pickup) in self.mission.clone().pickups.iter().enumerate() {
            let holds = self.sets_off(self.pickups[index], &pickup.when, field.world);
            if self.pickups[index].fires(holds, &pickup.when, field.world.tick()) {
                field.world.add_pickup(pickup.kind, field.world.arena().top(pickup.at.into())).ticks_left = u32::MAX;
            }
        }
    }

    /// Whether winning now would earn each of the two further stars.
    pub fn stars(&self, world: &World) -> [bool; 2] {
        let scores = || world.tanks().iter().filter(|tank| tank.is_player()).map(|tank| &tank.score);
        self.mission.stars.each_ref().map(|star| match *star {
            Star::WithinSeconds(seconds) => world.tick() / TICKS_PER_SECOND <= seconds,
            Star::HitsTakenAtMost(hits) => scores().all(|score| score.hits_taken <= hits),
            Star::AccuracyPercent(percent) => scores().any(|score| score.accuracy_percent() >= percent),
            Star::KillsFromBehind(kills) => scores().map(|score| score.kills_from_behind).sum::<u32>() >= kills,
            Star::BarrelKills(kills) => scores().map(|score| score.barrel_kills).sum::<u32>() >= kills,
            Star::Chain(kills) => scores().any(|score| score.longest_chain >= kills),
            Star::Objective(ref id) => self.mission.objective(id).is_some_and(|index| self.is_met(index)),
        })
    }
}
