//! The plain game: destroy as many as you can, and be alive when time runs out.

use shared::TICKS_PER_SECOND;

use super::heat::{self, Conduct};
use super::waves::Waves;
use super::{Field, scoring, supplies};
use crate::content::{Content, Difficulty};
use crate::crew::Skills;
use crate::maths::{mix, ticks};
use crate::setup::Setup;
use crate::state::state;
use crate::summary::Outcome;
use crate::world::{Event, Team, World};

/// How often the score is noted, for a later match to be compared with.
pub(crate) const PACE_TICKS: u32 = ticks(10.0);

#[derive(Clone, Debug)]
pub(crate) struct ScoreAttack {
    pub waves: Waves,
    /// The players' points after each `PACE_TICKS`.
    pub pace: Vec<u32>,
    /// By player.
    pub conduct: Vec<Conduct>,
    last_tick: u32,
}
state!(ScoreAttack { waves, pace, conduct, last_tick });

impl ScoreAttack {
    pub fn new(content: &Content, setup: &Setup, enemies: u32) -> Self {
        let last_tick = setup.seconds * TICKS_PER_SECOND;
        let commander_tick = last_tick - ticks(content.attack.commander_seconds).min(last_tick / 4);
        let waves = Waves::new(enemies as usize, commander_tick);
        Self { waves, pace: Vec::new(), conduct: Vec::new(), last_tick }
    }

    pub fn deploy(&mut self, field: &mut Field, setup: &Setup) -> Option<()> {
        field.deploy(self.waves.enemies, setup)
    }

    pub fn ticks_left(&self, world: &World) -> u32 {
        self.last_tick.saturating_sub(world.tick())
    }

    pub fn double_points(&self, world: &World) -> bool {
        self.ticks_left(world) < ticks(world.content().rules.double_points_seconds)
    }

    /// Says how well the crews fight in the coming tick.
    pub fn before_tick(&mut self, world: &mut World, difficulty: &Difficulty) -> Skills {
        scoring::run_chains_down(world);
        let party = world.content().party.damage(world.players().len());
        let skill = heat::skill(&mut self.conduct, world, difficulty);
        // An easy match stops softening the hits on a player who is hunted.
        for (player, conduct) in world.tanks.iter_mut().zip(&self.conduct) {
            player.vulnerability = mix(difficulty.damage, 1.0, conduct.hunt * conduct.hunt) * conduct.siege() * party;
        }
        skill
    }

    /// Answers the tick that has just been played, and says how the match ended if it has.
    pub fn after_tick(&mut self, field: &mut Field) -> Option<Outcome> {
        let factor = if self.double_points(field.world) { 2 } else { 1 };
        scoring::score(field.world, Some(field.difficulty), factor);
        if field.world.team(Team::PLAYERS).next().is_none() {
            return Some(Outcome::Destroyed);
        }
        if field.world.tick().is_multiple_of(PACE_TICKS) {
            self.pace.push(field.world.points());
        }
        let left = self.ticks_left(field.world);
        if left == 0 {
            return Some(Outcome::Time);
        }
        if left == ticks(field.world.content().rules.double_points_seconds) {
            field.world.events.push(Event::DoublePoints);
        }
        // With no enemies it is a place to practise in, and nothing comes.
        if self.waves.enemies > 0 {
            supplies::tend(field);
            self.waves.tend(field);
        }
        None
    }
}
