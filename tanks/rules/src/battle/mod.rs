//! One match, and the tick that moves it on.

mod collision;
mod damage;
mod gunnery;
mod pickups;
mod puppets;
mod reinforcements;
mod score;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use shared::TICKS_PER_SECOND;

pub(crate) use gunnery::Sight;
pub use gunnery::{Aim, Shell};
pub use pickups::{Pickup, PickupKind};
pub(crate) use puppets::Cast;
pub use score::{Outcome, Score, Summary};

use crate::arena::{Arena, Breakable};
use crate::content::{Content, Difficulty, Tactic};
use crate::enemy::{ALERT_TICKS, Enemy, Orders};
use crate::grid::Grid;
use crate::maths::{DEGREE, DT, Rng, Vec2, Vec3, approach, ticks, wrap};
use crate::navigation::Navigation;
use crate::tank::{Controls, Tank, TankId};
use crate::{Event, Input, Setup, SetupError};

pub(crate) const PLAYER: TankId = 0;
/// A press of the trigger this long before the gun is loaded still fires it.
const TRIGGER_MEMORY_TICKS: u32 = ticks(0.25);

/// A mark on the ground where something is about to come down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Warning {
    pub kind: WarningKind,
    pub position: Vec3,
    pub radius: f32,
    /// From 0 to 1, when it lands.
    pub progress: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WarningKind {
    Drop,
    Artillery,
}

#[derive(Clone, Debug)]
pub struct Battle {
    content: Arc<Content>,
    setup: Setup,
    difficulty: Arc<Difficulty>,
    arena: Arc<Arena>,
    navigation: Navigation,
    rng: Rng,
    tick: u32,
    /// How it ended, and the state's hash at that moment.
    ending: Option<(Outcome, u64)>,
    score: Score,
    events: Vec<Event>,

    tanks: Vec<Tank>,
    /// By tank id. The player has none, and neither has a wreck.
    enemies: Vec<Option<Enemy>>,
    tank_grid: Grid,
    /// The tanks that fire at the end of this tick.
    triggers: Vec<TankId>,
    collisions: collision::Worklists,
    shells: Vec<Shell>,
    breakables: Vec<Breakable>,
    fuses: Vec<damage::Fuse>,
    pickups: Vec<Pickup>,

    selected_shell: usize,
    special_ammo: [u32; 2],
    trigger_ticks: u32,
    next_volley_tick: u32,
    next_drop_tick: u32,
    /// The tanks only act out a recorded track, and nothing hurts them.
    puppet_show: bool,
}

impl Battle {
    pub fn new(content: &Arc<Content>, setup: &Setup) -> Result<Self, SetupError> {
        let (plan, difficulty) = (content.arena(&setup.arena)?, content.difficulty(&setup.difficulty)?);
        let enemies = setup.enemies.unwrap_or(difficulty.enemies);
        if enemies > Setup::MAX_ENEMIES {
            return Err(SetupError::TooManyEnemies(enemies));
        }
        if !Setup::SECONDS.contains(&setup.seconds) {
            return Err(SetupError::Length(setup.seconds));
        }
        let mut rng = Rng::new(setup.seed);
        let (arena, breakables) = Arena::generate(plan, enemies, &mut rng.fork());
        let mut battle = Self {
            content: content.clone(),
            setup: setup.clone(),
            difficulty: difficulty.clone(),
            navigation: Navigation::new(&arena, &breakables),
            tank_grid: Grid::new(arena.half_size),
            arena: Arc::new(arena),
            rng,
            tick: 0,
            ending: None,
            score: Score { multiplier: 1, ..Score::default() },
            events: Vec::new(),
            tanks: Vec::new(),
            enemies: Vec::new(),
            triggers: Vec::new(),
            collisions: collision::Worklists::default(),
            shells: Vec::new(),
            breakables,
            fuses: Vec::new(),
            pickups: Vec::new(),
            selected_shell: 0,
            special_ammo: content.pickups.starting_ammo,
            trigger_ticks: 0,
            next_volley_tick: 0,
            next_drop_tick: ticks(difficulty.drop_seconds),
            puppet_show: false,
        };
        battle.deploy().ok_or_else(|| SetupError::Crowded(setup.arena.clone()))?;
        Ok(battle)
    }

    /// Plays one tick. After time has run out only the player's turret and gun move, and after a defeat nothing does.
    pub fn step(&mut self, input: Input) {
        self.begin_tick();
        if self.outcome() != Some(Outcome::Destroyed) {
            self.turn_player_gun(input);
        }
        if self.ending.is_some() {
            return;
        }
        self.tick += 1;
        self.run_timers();
        self.obey_player(input);
        self.command_enemies();
        self.resolve_collisions();
        self.fly_shells();
        self.burn_fuses();
        self.pull_triggers();
        self.tend_pickups();
        self.reinforce();
        self.watch_clock();
    }

    /// Forgets the last tick: its events, and the motion in it.
    pub(crate) fn begin_tick(&mut self) {
        self.events.clear();
        for tank in &mut self.tanks {
            tank.previous = tank.pose;
        }
        for shell in &mut self.shells {
            shell.previous = shell.position;
        }
    }

    fn turn_player_gun(&mut self, input: Input) {
        let Tank { pose, model, .. } = &mut self.tanks[PLAYER];
        pose.turret = wrap(pose.turret + f32::from(input.turret) * Input::ANGLE_UNIT);
        pose.gun = model.clamp_gun(pose.gun + f32::from(input.gun) * Input::ANGLE_UNIT);
    }

    fn run_timers(&mut self) {
        if self.player().reload_ticks == 1 {
            self.events.push(Event::Reloaded);
        }
        for tank in &mut self.tanks {
            for timer in [&mut tank.reload_ticks, &mut tank.shield_ticks, &mut tank.boost_ticks, &mut tank.alert_ticks]
            {
                *timer = timer.saturating_sub(1);
            }
        }
        self.trigger_ticks = self.trigger_ticks.saturating_sub(1);
        self.score.tick();
    }

    fn obey_player(&mut self, input: Input) {
        if let 1..=3 = input.shell {
            self.select_shell(usize::from(input.shell) - 1);
        }
        if input.fire {
            self.trigger_ticks = TRIGGER_MEMORY_TICKS;
        }
        if self.trigger_ticks > 0 && self.player().reload_ticks == 0 {
            self.trigger_ticks = 0;
            self.triggers.push(PLAYER);
        }
        let axis = |value: i8| (f32::from(value) / f32::from(Input::FULL)).max(-1.0);
        let boost = if self.player().boost_ticks > 0 { self.content.pickups.speed_factor } else { 1.0 };
        let step = self.tanks[PLAYER].drive(Controls { drive: axis(input.drive), steer: axis(input.steer) }, boost);
        self.shove(PLAYER, step);
    }

    fn command_enemies(&mut self) {
        let mut enemies = std::mem::take(&mut self.enemies);
        for (id, enemy) in enemies.iter_mut().enumerate() {
            let tank = &self.tanks[id];
            if tank.airborne {
                self.descend(id);
            } else if let (Some(enemy), Some(crew)) = (enemy, &tank.model.crew) {
                let orders = enemy.orders(self, tank, crew);
                self.carry_out(id, &orders, crew.turret_degrees * DEGREE * DT, crew.tactic);
            }
        }
        self.enemies = enemies;
    }

    fn carry_out(&mut self, id: TankId, orders: &Orders, traverse: f32, tactic: Tactic) {
        let tank = &mut self.tanks[id];
        if orders.noticed {
            tank.alert_ticks = ALERT_TICKS;
        }
        let pose = &mut tank.pose;
        pose.turret = wrap(pose.turret + wrap(orders.gun.turret - pose.turret).clamp(-traverse, traverse));
        pose.gun = approach(pose.gun, tank.model.clamp_gun(orders.gun.gun), traverse);
        let step = tank.drive(orders.controls, 1.0);
        self.shove(id, step);
        self.shine_laser(id, orders.gun.laser);
        if orders.gun.fire {
            self.triggers.push(id);
            if tactic != Tactic::Lob {
                self.next_volley_tick = self.tick + ticks(self.by_heat(self.difficulty.volley_gap_seconds));
            }
        }
    }

    /// What happened in the last step.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn difficulty(&self) -> &Difficulty {
        &self.difficulty
    }

    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    /// Every tank there has been, wrecks included, by id.
    pub fn tanks(&self) -> &[Tank] {
        &self.tanks
    }

    pub fn player(&self) -> &Tank {
        &self.tanks[PLAYER]
    }

    pub fn shells(&self) -> &[Shell] {
        &self.shells
    }

    pub fn pickups(&self) -> &[Pickup] {
        &self.pickups
    }

    /// Each keeps its index when it breaks.
    pub fn breakables(&self) -> &[Breakable] {
        &self.breakables
    }

    pub fn warnings(&self) -> impl Iterator<Item = Warning> {
        self.tanks.iter().filter_map(reinforcements::warning).chain(self.shells.iter().filter_map(Shell::warning))
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    pub fn ticks_left(&self) -> u32 {
        (self.setup.seconds * TICKS_PER_SECOND).saturating_sub(self.tick)
    }

    pub(crate) fn navigation(&self) -> &Navigation {
        &self.navigation
    }

    /// Every tank whose centre is within `reach` of a place, and some more.
    pub(crate) fn tanks_around(&self, place: Vec2, reach: f32) -> impl Iterator<Item = &Tank> {
        self.tank_grid.around(place, reach).map(|id| &self.tanks[id])
    }

    pub(crate) fn is_truce(&self) -> bool {
        self.tick < ticks(self.content.rules.truce_seconds)
    }

    /// Whether enough time has passed since the last enemy's shot for another.
    pub(crate) fn is_volley_open(&self) -> bool {
        self.tick >= self.next_volley_tick
    }
}
