//! One match: a world, the players and crews who give orders in it, and the mode that makes a game of it.

use std::ops::Deref;
use std::sync::Arc;

use crate::arena::Layout;
use crate::content::{ArenaPlan, Content, Difficulty, Mission, Model};
use crate::crew::Crews;
use crate::input::Input;
use crate::maths::{Rng, ticks};
use crate::mode::{Endless, Field, MissionMode, Objective, Referee, ScoreAttack};
use crate::player::{self, Player};
use crate::setup::{Mode, Setup, SetupError};
use crate::state::state;
use crate::summary::{Outcome, Summary};
use crate::world::{Event, Score, Tank, TankId, Team, World};

/// It can be read as its [`World`], and changed only by [`Battle::step`].
#[derive(Clone, Debug)]
pub struct Battle {
    setup: Setup,
    plan: Arc<ArenaPlan>,
    difficulty: Arc<Difficulty>,
    pub(crate) world: World,
    /// By tank id.
    players: Vec<Player>,
    pub(crate) crews: Crews,
    pub(crate) mode: Referee,
    rng: Rng,
    /// How it ended, and the state's hash at that moment.
    ending: Option<(Outcome, u64)>,
}
state!(Battle { world, players, crews, mode, rng } except { setup, plan, difficulty, ending });

impl Deref for Battle {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl Battle {
    /// A match for one player.
    pub fn new(content: &Arc<Content>, setup: &Setup) -> Result<Self, SetupError> {
        Self::with_players(content, setup, 1)
    }

    pub fn with_players(content: &Arc<Content>, setup: &Setup, players: usize) -> Result<Self, SetupError> {
        let mut battle = Self::empty(content, setup)?;
        battle.players.resize(players.max(1), Player::default());
        let (mode, mut field) = battle.field();
        mode.deploy(&mut field, players.max(1), setup).ok_or_else(|| SetupError::Crowded(setup.arena.clone()))?;
        Ok(battle)
    }

    /// The set-up's arena, with no tank in it yet.
    pub(crate) fn empty(content: &Arc<Content>, setup: &Setup) -> Result<Self, SetupError> {
        let mission = setup.mission.as_ref().map(|id| content.mission(id)).transpose()?;
        let plan = mission.map_or_else(|| content.arena(&setup.arena), |mission| Ok(mission.plan()))?;
        let (difficulty, mut rng) = (content.difficulty(&setup.difficulty)?.clone(), Rng::new(setup.seed));
        content.tank(&setup.tank)?;
        setup.check()?;
        let (mode, layout) = match mission {
            Some(mission) => (Referee::Mission(MissionMode::new(mission)), Layout::of_mission(mission)),
            None => {
                let enemies = setup.enemies.unwrap_or(difficulty.enemies);
                let mode = match setup.mode {
                    Mode::Attack => Referee::Attack(ScoreAttack::new(content, setup, &difficulty)),
                    Mode::Endless => Referee::Endless(Endless::new(enemies as usize)),
                };
                (mode, Layout::generate(plan, enemies, &mut rng.fork()))
            }
        };
        let world = World::new(content, layout);
        let (setup, players, crews) = (setup.clone(), vec![Player::default()], Crews::default());
        Ok(Self { setup, plan: plan.clone(), difficulty, world, players, crews, mode, rng, ending: None })
    }

    pub(crate) fn field(&mut self) -> (&mut Referee, Field<'_>) {
        let Self { world, crews, rng, plan, difficulty, mode, .. } = self;
        (mode, Field { world, crews, rng, plan, difficulty })
    }

    /// Plays one tick, with an input for each player. After time has run out only the players' turrets and guns move,
    /// and after a defeat nothing does.
    pub fn step(&mut self, inputs: &[Input]) {
        let input = |tank: &Tank| inputs.get(tank.id).copied().unwrap_or_default();
        if self.ending.is_some() {
            self.world.hold_still();
            for tank in self.world.tanks[..self.players.len()].iter_mut().filter(|tank| !tank.is_wreck()) {
                (tank.pose.turret, tank.pose.gun) = player::aim(tank, input(tank));
            }
            return;
        }
        let skill = self.mode.before_tick(&mut self.world, &self.difficulty);
        self.world.step(|world, tank| match self.players.get_mut(tank.id) {
            Some(player) => Some(player.orders(tank, self.mode.filter(tank.id, input(tank)))),
            None => self.crews.orders(world, tank, &skill),
        });
        let (mode, mut field) = self.field();
        if let Some(outcome) = mode.after_tick(&mut field) {
            self.end(outcome);
        }
    }

    pub(crate) fn end(&mut self, outcome: Outcome) {
        self.ending = Some((outcome, self.state_hash()));
        self.world.events.push(Event::Ended(outcome));
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn difficulty(&self) -> &Difficulty {
        &self.difficulty
    }

    /// The wave that began last, counted from 1.
    pub fn wave(&self) -> u32 {
        let attack = self.mode.attack().map(|attack| attack.waves.number as u32);
        attack.or(self.endless().map(Endless::wave)).unwrap_or(0)
    }

    /// The models that it brought in.
    pub fn newcomers(&self) -> Vec<&Arc<Model>> {
        self.content().newcomers(&self.plan, self.wave() as usize)
    }

    /// How hard the enemies are hunting a player who has stayed in one place or hit nothing, from 0 to 1.
    pub fn hunt(&self, player: TankId) -> f32 {
        let conduct =
            self.mode.attack().map(|attack| &attack.conduct).or(self.endless().map(|endless| &endless.conduct));
        conduct.and_then(|conduct| conduct.get(player)).map_or(0.0, |conduct| conduct.hunt)
    }

    /// From when it comes, alive or not. In an endless match, the first that is alive.
    pub fn commander(&self) -> Option<&Tank> {
        match &self.mode {
            Referee::Endless(_) => {
                self.team(Team::ENEMIES).find(|tank| tank.model.id == self.content().attack.commander)
            }
            mode => mode.attack()?.waves.commander.map(|id| &self.tanks()[id]),
        }
    }

    pub fn endless(&self) -> Option<&Endless> {
        self.mode.endless()
    }

    pub fn mission(&self) -> Option<&Arc<Mission>> {
        self.mode.mission().map(|mode| &mode.mission)
    }

    /// A mission's objectives that have begun.
    pub fn objectives(&self) -> Vec<Objective<'_>> {
        self.mode.mission().map_or_else(Vec::new, |mode| mode.objectives(&self.world))
    }

    /// Whether a mission has been won, and whether winning it now would earn each of its other stars.
    pub fn stars(&self) -> [bool; 3] {
        let [second, third] = self.mode.mission().map_or([false; 2], |mode| mode.stars(&self.world));
        [self.outcome() == Some(Outcome::Won), second, third]
    }

    /// The players' tanks, in the order of their inputs.
    pub fn players(&self) -> &[Tank] {
        &self.tanks()[..self.players.len()]
    }

    /// The first player's tank.
    pub fn player(&self) -> &Tank {
        &self.tanks()[0]
    }

    /// The first player's score.
    pub fn score(&self) -> &Score {
        &self.player().score
    }

    /// The share of the time to add to the first player's chain that is left.
    pub fn chain_left(&self) -> f32 {
        self.score().chain_ticks as f32 / ticks(self.content().rules.chain_seconds) as f32
    }

    pub fn ticks_left(&self) -> u32 {
        self.mode.ticks_left(&self.world)
    }

    pub fn double_points(&self) -> bool {
        self.mode.attack().is_some_and(|attack| attack.double_points(&self.world))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.map(|(outcome, _)| outcome)
    }

    /// A hash of everything that the rest of the match depends on. Once it has ended this no longer changes.
    pub fn state_hash(&self) -> u64 {
        self.ending.map_or_else(|| crate::state::hash(self), |(_, hash)| hash)
    }

    /// The result so far, for all the players together.
    pub fn summary(&self) -> Summary {
        let scores = || self.players().iter().map(|tank| &tank.score);
        let points = scores().map(|score| score.points).fold(0, u32::saturating_add);
        let stars = self.stars();
        Summary {
            seed: self.setup.seed,
            outcome: self.outcome(),
            score: if self.outcome() == Some(Outcome::Destroyed) && self.endless().is_none() { 0 } else { points },
            kills: scores().map(|score| score.kills).sum(),
            stars: self.mission().map(|_| if stars[0] { stars.into_iter().map(u32::from).sum() } else { 0 }),
            wave: self.endless().map(Endless::wave),
            ticks: self.tick(),
            state_hash: shared::hash::hex(self.state_hash()),
        }
    }
}
