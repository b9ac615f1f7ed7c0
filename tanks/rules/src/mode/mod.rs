//! A mode makes a game of a world: it deploys the tanks, scores what happens, and says when it is over.

mod deployment;
mod endless;
mod heat;
mod mission;
mod rescue;
mod score_attack;
mod scoring;
mod supplies;
mod versus;
mod waves;

pub(crate) use deployment::Field;
pub use endless::{Endless, WavePlan};
pub use mission::{GoalKind, Objective, Zone};
pub(crate) use mission::{MissionMode, survey};
pub(crate) use rescue::Rescues;
pub(crate) use score_attack::{PACE_TICKS, ScoreAttack};
#[cfg(test)]
pub(crate) use scoring::score;
pub use versus::{Flag, Standing, Versus};

use crate::content::Difficulty;
use crate::crew::Skills;
use crate::input::Input;
use crate::setup::Setup;
use crate::state::State;
use crate::summary::Outcome;
use crate::world::{TankId, World};

/// The mode of one match, with all its state.
#[derive(Clone, Debug)]
pub(crate) enum Referee {
    Attack(ScoreAttack),
    Endless(Endless),
    Mission(MissionMode),
    Versus(Versus),
}

/// The same call, whichever mode it is.
macro_rules! each {
    ($referee:expr, $mode:ident => $call:expr) => {
        match $referee {
            Referee::Attack($mode) => $call,
            Referee::Endless($mode) => $call,
            Referee::Mission($mode) => $call,
            Referee::Versus($mode) => $call,
        }
    };
}

impl State for Referee {
    fn write(&self, out: &mut Vec<u8>) {
        each!(self, mode => mode.write(out));
    }
}

impl Referee {
    /// Sets out the players and whoever is there from the start. `None` if there is no room.
    pub fn deploy(&mut self, field: &mut Field, setup: &Setup) -> Option<()> {
        each!(self, mode => mode.deploy(field, setup))
    }

    /// Says how well the crews fight in the coming tick.
    pub fn before_tick(&mut self, world: &mut World, difficulty: &Difficulty) -> Skills {
        each!(self, mode => mode.before_tick(world, difficulty))
    }

    /// Answers the tick that has just been played, and says how the match ended if it has.
    pub fn after_tick(&mut self, field: &mut Field) -> Option<Outcome> {
        each!(self, mode => mode.after_tick(field))
    }

    pub fn ticks_left(&self, world: &World) -> u32 {
        each!(self, mode => mode.ticks_left(world))
    }

    pub fn attack(&self) -> Option<&ScoreAttack> {
        if let Self::Attack(attack) = self { Some(attack) } else { None }
    }

    pub fn endless(&self) -> Option<&Endless> {
        if let Self::Endless(endless) = self { Some(endless) } else { None }
    }

    /// Takes what is meant for the mode out of a player's input.
    pub fn filter(&mut self, player: TankId, input: Input) -> Input {
        if let Self::Endless(endless) = self { endless.filter(player, input) } else { input }
    }

    pub fn versus(&self) -> Option<&Versus> {
        if let Self::Versus(versus) = self { Some(versus) } else { None }
    }

    /// A mission's objectives that have begun.
    pub fn objectives(&self, world: &World) -> Vec<Objective<'_>> {
        self.mission().map_or_else(Vec::new, |mission| mission.objectives(world))
    }

    pub fn mission(&self) -> Option<&MissionMode> {
        if let Self::Mission(mission) = self { Some(mission) } else { None }
    }
}
