//! One match: a world, the players and crews who give orders in it, and the mode that makes a game of it.

use std::ops::Deref;
use std::sync::Arc;

use crate::arena::Layout;
use crate::bot::View;
use crate::content::{ArenaPlan, Content, Difficulty, Mission, Model, PartyRules};
use crate::crew::Crews;
use crate::input::Input;
use crate::maths::{Rng, ticks};
use crate::mode::{Endless, Field, MissionMode, Objective, Referee, Rescues, ScoreAttack, Versus};
use crate::player::{self, Player};
use crate::setup::{Mode, Setup, SetupError};
use crate::state::state;
use crate::summary::{Outcome, PlayerSummary, Summary};
use crate::world::{Event, Score, Tank, TankId, Team, World};

/// It can be read as its [`World`], and changed only by [`Battle::step`].
#[derive(Clone, Debug)]
pub struct Battle {
    setup: Arc<Setup>,
    plan: Arc<ArenaPlan>,
    difficulty: Arc<Difficulty>,
    pub(crate) world: World,
    /// By tank id.
    players: Vec<Player>,
    pub(crate) crews: Crews,
    pub(crate) mode: Referee,
    rescues: Rescues,
    rng: Rng,
    /// How it ended, and the state's hash at that moment.
    ending: Option<(Outcome, u64)>,
}
state!(Battle { world, players, crews, mode, rescues, rng } except { setup, plan, difficulty, ending });

impl Deref for Battle {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl Battle {
    pub fn new(content: &Arc<Content>, setup: &Setup) -> Result<Self, SetupError> {
        let mut battle = Self::empty(content, setup)?;
        let (mode, mut field) = battle.field();
        mode.deploy(&mut field, setup).ok_or_else(|| SetupError::Crowded(setup.arena.clone()))?;
        Ok(battle)
    }

    /// The set-up's arena, with no tank in it yet.
    pub(crate) fn empty(content: &Arc<Content>, setup: &Setup) -> Result<Self, SetupError> {
        let mission = setup.mission.as_ref().map(|id| content.mission(id)).transpose()?;
        let plan = mission.map_or_else(|| content.arena(&setup.arena), |mission| Ok(mission.plan()))?;
        let (difficulty, mut rng) = (content.difficulty(&setup.difficulty)?.clone(), Rng::new(setup.seed));
        setup.check()?;
        setup.seats().iter().try_for_each(|seat| content.tank(&seat.tank).map(drop))?;
        let (mode, layout) = match mission {
            Some(mission) => (Referee::Mission(MissionMode::new(mission)), Layout::of_mission(mission)),
            None => {
                let usual = difficulty.enemies as f32 * PartyRules::scale(content.party.enemies, setup.people());
                let enemies = if setup.is_versus() { 0 } else { setup.enemies.unwrap_or((usual + 0.5) as u32) };
                let mode = match setup.mode {
                    Mode::Attack => Referee::Attack(ScoreAttack::new(content, setup, enemies)),
                    Mode::Endless => Referee::Endless(Endless::new(enemies as usize)),
                    Mode::Deathmatch | Mode::Flag => Referee::Versus(Versus::new(content, setup)),
                };
                (mode, Layout::generate(plan, enemies, &mut rng.fork()))
            }
        };
        let world = World::new(content, layout);
        let (players, (crews, rescues)) = (vec![Player::default(); setup.teams().len()], Default::default());
        let setup = Arc::new(setup.clone());
        Ok(Self { setup, plan: plan.clone(), difficulty, world, players, crews, mode, rescues, rng, ending: None })
    }

    pub(crate) fn field(&mut self) -> (&mut Referee, Field<'_>) {
        let Self { world, crews, rng, plan, difficulty, mode, .. } = self;
        (mode, Field { world, crews, rng, plan, difficulty })
    }

    pub(crate) fn view(&self) -> View<'_> {
        View { world: &self.world, mode: &self.mode, seed: self.setup.seed }
    }

    /// What the rules take of a seat's input.
    pub(crate) fn admitted(&self, inputs: &[Input], seat: TankId) -> Input {
        let input =
            if seat < self.setup.people() { inputs.get(seat).copied().unwrap_or_default() } else { Input::ABSENT };
        if self.setup.is_shared() { input.limited() } else { input }
    }

    /// Plays one tick, with an input for each person. After the end only the turrets and guns of the living move.
    pub fn step(&mut self, inputs: &[Input]) {
        let mut inputs: [_; Setup::MAX_PLAYERS] = std::array::from_fn(|seat| self.admitted(inputs, seat));
        if self.ending.is_some() {
            self.world.hold_still();
            for tank in self.world.tanks[..self.players.len()].iter_mut().filter(|tank| !tank.is_wreck()) {
                (tank.pose.turret, tank.pose.gun) = player::aim(tank, inputs[tank.id]);
            }
            return;
        }
        let leaving = (0..self.setup.people()).filter(|&seat| inputs[seat].absent && !self.is_bot(seat));
        let takeovers: Vec<_> = leaving.map(|tank| Event::TakenOver { tank }).collect();
        let view = View { world: &self.world, mode: &self.mode, seed: self.setup.seed };
        for (seat, player) in self.players.iter_mut().enumerate() {
            inputs[seat] = player.input(inputs[seat], view, &self.setup.difficulty, seat);
        }

        let skills = self.mode.before_tick(&mut self.world, &self.difficulty);
        self.world.step(|world, tank| match self.players.get_mut(tank.id) {
            Some(player) => Some(player.orders(tank, self.mode.filter(tank.id, inputs[tank.id]))),
            None => self.crews.orders(world, tank, &skills),
        });
        self.crews.bury(self.world.events());
        self.world.events.extend(takeovers);
        if !self.setup.is_versus() {
            self.rescues.tend(&mut self.world);
        }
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
        self.mode.objectives(&self.world)
    }

    /// Whether a mission has been won, and whether winning it now would earn each of its other stars.
    pub fn stars(&self) -> [bool; 3] {
        let [second, third] = self.mode.mission().map_or([false; 2], |mode| mode.stars(&self.world));
        [self.outcome() == Some(Outcome::Won), second, third]
    }

    pub fn versus(&self) -> Option<&Versus> {
        self.mode.versus()
    }

    /// Of a versus match that has ended, unless in a draw.
    pub fn winner(&self) -> Option<Team> {
        self.outcome().and(self.versus()?.leader())
    }

    /// Whether a bot has a player's seat: an empty one, or that of a person whose last input was absent.
    pub fn is_bot(&self, player: TankId) -> bool {
        self.players.get(player).is_some_and(|seat| seat.is_bot() || player >= self.setup.people())
    }

    /// While a player is down and a friend could bring them back: how far that has come, from 0 to 1.
    pub fn rescue(&self, player: TankId) -> Option<f32> {
        let is_waiting = self.players().get(player)?.is_wreck() && self.outcome().is_none() && self.versus().is_none();
        is_waiting.then(|| self.rescues.progress(&self.world, player))
    }

    /// How near to the wreck that friend must stay.
    pub fn rescue_radius(&self) -> f32 {
        self.content().party.rescue.radius
    }

    /// The first player's tank.
    pub fn player(&self) -> &Tank {
        &self.tanks()[0]
    }

    /// The first player's score.
    pub fn score(&self) -> &Score {
        &self.player().score
    }

    /// The share of the time to add to a player's chain that is left.
    pub fn chain_left(&self, player: TankId) -> f32 {
        self.tanks()[player].score.chain_ticks as f32 / ticks(self.content().rules.chain_seconds) as f32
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

    /// The result so far, for all the people together.
    pub fn summary(&self) -> Summary {
        let is_forfeit = self.outcome() == Some(Outcome::Destroyed) && self.endless().is_none();
        let points = self.versus().map_or(self.points(), |versus| versus.score(self.player().team));
        let stars = self.stars();
        Summary {
            seed: self.setup.seed,
            outcome: self.outcome(),
            score: if is_forfeit { 0 } else { points },
            kills: self.kills(),
            stars: self.mission().map(|_| if stars[0] { stars.into_iter().map(u32::from).sum() } else { 0 }),
            wave: self.endless().map(Endless::wave),
            winner: self.winner().map(|team| team.0),
            players: self.figures(),
            ticks: self.tick(),
            state_hash: shared::hash::hex(self.state_hash()),
        }
    }

    /// The people's counts summed, and the best of their longest feats.
    pub fn party_score(&self) -> Score {
        let mut scores = self.players().iter().take(self.setup.people()).map(|tank| &tank.score);
        let first = scores.next().cloned().unwrap_or_default();
        scores.fold(first, |sum, own| Score {
            points: sum.points.saturating_add(own.points),
            kills: sum.kills + own.kills,
            shots: sum.shots + own.shots,
            hits: sum.hits + own.hits,
            hits_taken: sum.hits_taken + own.hits_taken,
            kills_from_behind: sum.kills_from_behind + own.kills_from_behind,
            barrel_kills: sum.barrel_kills + own.barrel_kills,
            things_broken: sum.things_broken + own.things_broken,
            longest_chain: sum.longest_chain.max(own.longest_chain),
            longest_kill_metres: sum.longest_kill_metres.max(own.longest_kill_metres),
            ..sum
        })
    }

    /// Of all the people together.
    pub fn kills(&self) -> u32 {
        self.players().iter().take(self.setup.people()).map(|tank| tank.score.kills).fold(0, u32::saturating_add)
    }

    /// Each player's, in a shared match.
    pub(crate) fn figures(&self) -> Vec<PlayerSummary> {
        let figures = |tank: &Tank| {
            let Score { points, kills, deaths, .. } = tank.score;
            let captures = self.versus().map_or(0, |versus| versus.standings()[tank.id].captures);
            PlayerSummary { team: tank.team.0, points, kills, deaths, captures }
        };
        self.players().iter().filter(|_| self.setup.is_shared()).map(figures).collect()
    }
}
