//! Tanks, shells and things that break, and the tick that moves them. It knows no mode, and nobody who gives orders.

mod ballistics;
mod boss;
mod collision;
mod comeback;
mod damage;
mod demolition;
mod event;
mod gadgets;
mod gunnery;
mod navigation;
mod parachutes;
mod perks;
mod pickups;
mod score;
mod skid;
mod tank;
mod tricks;

use std::sync::Arc;

pub(crate) use crate::content::PickupKind;
pub(crate) use ballistics::solve;
pub use boss::{Boss, Piece, Section};
#[cfg(test)]
pub(crate) use damage::Blow;
pub use damage::{Cause, Death};
pub use event::{Event, ObjectiveState};
pub use gadgets::{Mine, Smoke};
pub(crate) use gunnery::Sight;
pub use gunnery::{Aim, Shell};
pub use perks::Kit;
pub use pickups::Pickup;
pub use score::{Bonus, Score};
pub(crate) use tank::Controls;
pub use tank::{Pose, Tank, TankId, Team, Transforms};

use crate::arena::{Arena, Layout};
use crate::content::{Content, Model, Perk, Tactic, WIDEST_TANK};
use crate::grid::Grid;
use crate::maths::{Vec2, Vec3};
use crate::state::state;
pub(crate) use navigation::Navigation;

/// The least distance between the centre of a new tank and that of any other.
const ELBOW_ROOM: f32 = 2.0 * WIDEST_TANK + 3.0;

/// What a tank does in one tick, whether a player or a crew is in it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Orders {
    pub controls: Controls,
    /// The new angles of the turret and the gun.
    pub turret: f32,
    pub gun: f32,
    /// The slot of the shell to load.
    pub shell: Option<usize>,
    /// Ignored until the gun is loaded.
    pub fire: bool,
    /// Likewise, until the gadget is ready.
    pub gadget: bool,
    /// See [`Tank::threat`].
    pub threat: Option<f32>,
    /// The attack will come from outside its target's view, and the warning begins now.
    pub warns: bool,
    /// A friend to mend.
    pub patient: Option<TankId>,
    /// See [`crate::Input`].
    pub look: f32,
    pub stabilised: bool,
    pub target: Option<TankId>,
    /// It has just seen or heard its target.
    pub noticed: bool,
}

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
pub struct World {
    content: Arc<Content>,
    /// Copies of a world share it until something in it breaks.
    pub(crate) arena: Arc<Arena>,
    pub(crate) navigation: Navigation,
    pub(crate) tick: u32,
    pub(crate) events: Vec<Event>,
    pub(crate) tanks: Vec<Tank>,
    /// How many of the first tanks are players'.
    players: usize,
    /// The tanks of each team.
    teams: Vec<Vec<TankId>>,
    /// The tanks that have been given perks.
    fitted: Vec<TankId>,
    tank_grid: Grid,
    /// The tanks that fire at the end of this tick.
    triggers: Vec<TankId>,
    collisions: collision::Worklists,
    pub(crate) shells: Vec<Shell>,
    fuses: Vec<demolition::Fuse>,
    pickups: Vec<Pickup>,
    mines: Vec<Mine>,
    smoke: Vec<Smoke>,
    bosses: boss::Bosses,
    /// The tanks that are boxes.
    bodies: Vec<TankId>,
}
state!(World {
    arena, tick, tanks, shells, fuses, pickups, mines, smoke, bosses,
} except { content, navigation, events, players, teams, fitted, tank_grid, triggers, collisions, bodies });

impl World {
    pub(crate) fn new(content: &Arc<Content>, layout: Layout) -> Self {
        let arena = Arena::new(layout);
        Self {
            content: content.clone(),
            navigation: Navigation::new(&arena),
            tank_grid: Grid::new(arena.half_size),
            arena: Arc::new(arena),
            tick: 0,
            events: Vec::new(),
            tanks: Vec::new(),
            players: 0,
            teams: Vec::new(),
            fitted: Vec::new(),
            triggers: Vec::new(),
            collisions: collision::Worklists::default(),
            shells: Vec::new(),
            fuses: Vec::new(),
            pickups: Vec::new(),
            mines: Vec::new(),
            smoke: Vec::new(),
            bosses: boss::Bosses::default(),
            bodies: Vec::new(),
        }
    }

    /// Plays one tick. Each tank that can act is asked for its orders in turn, and obeys before the next is asked.
    pub(crate) fn step(&mut self, mut orders: impl FnMut(&Self, &Tank) -> Option<Orders>) {
        self.start_tick();
        for id in 0..self.tanks.len() {
            let tank = &self.tanks[id];
            if tank.airborne {
                self.descend(id);
            } else if tank.stun_ticks > 0 || tank.piece.is_some_and(|piece| piece.asleep) && !tank.is_wreck() {
                let (Pose { turret, gun, .. }, target) = (tank.pose, tank.target);
                self.obey(id, &Orders { turret, gun, target, ..Orders::default() });
            } else if !tank.is_wreck()
                && let Some(orders) = orders(self, tank)
            {
                self.obey(id, &orders);
            }
        }
        self.resolve_collisions();
        self.carry_bosses();
        self.fly_shells();
        self.tend_gadgets();
        self.burn_and_mend();
        self.pull_triggers();
        self.collect_pickups();
        self.work_perks();
        self.tend_bosses();
    }

    /// Forgets the last tick: its events, and the motion in it.
    pub(crate) fn hold_still(&mut self) {
        self.events.clear();
        for tank in &mut self.tanks {
            tank.previous = tank.pose;
        }
        for shell in &mut self.shells {
            shell.previous = shell.position;
        }
    }

    /// Moves the clock and every timer on.
    pub(crate) fn start_tick(&mut self) {
        self.hold_still();
        self.tick += 1;
        for tank in &mut self.tanks {
            if tank.reload_ticks == 1 {
                self.events.push(Event::Reloaded { tank: tank.id });
            }
            if tank.gadget_ticks == 1 {
                self.events.push(Event::GadgetReady { tank: tank.id });
            }
            for timer in [
                &mut tank.reload_ticks,
                &mut tank.shield_ticks,
                &mut tank.boost_ticks,
                &mut tank.alert_ticks,
                &mut tank.track_ticks,
                &mut tank.track_guard_ticks,
                &mut tank.fire_ticks,
                &mut tank.stun_ticks,
                &mut tank.stun_guard_ticks,
                &mut tank.dash_ticks,
                &mut tank.gadget_ticks,
            ] {
                *timer = timer.saturating_sub(1);
            }
        }
    }

    fn obey(&mut self, id: TankId, orders: &Orders) {
        if let Some(slot) = orders.shell {
            self.select_shell(id, slot);
        }
        let tank = &mut self.tanks[id];
        (tank.pose.turret, tank.pose.gun, tank.target) = (orders.turret, orders.gun, orders.target);
        (tank.look, tank.stabilised) = (orders.look, orders.stabilised);
        if orders.noticed {
            tank.rouse();
        }
        if orders.fire && tank.reload_ticks == 0 {
            self.triggers.push(id);
        }
        let boost = if tank.boost_ticks > 0 { self.content.pickups.speed_factor } else { 1.0 };
        let (tuned, grip) = (1.0 + tank.perk(Perk::Speed), self.arena.grip_at(tank.floor));
        let step = tank.drive(orders.controls, boost * tuned, self.content.gadgets.dash.speed * tuned.sqrt(), grip);
        self.shove(id, step);
        self.signal(id, orders);
        if orders.gadget {
            self.use_gadget(id);
        }
    }

    /// Shows and announces what a crew is about to do.
    fn signal(&mut self, id: TankId, orders: &Orders) {
        let tank = &mut self.tanks[id];
        let tactic = tank.model.crew.as_ref().map(|crew| crew.tactic);
        if std::mem::replace(&mut tank.threat, orders.threat).is_none() && orders.threat.is_some() {
            match tactic {
                Some(Tactic::Snipe) => self.events.push(Event::SniperAiming { tank: id }),
                Some(Tactic::Ram) => self.events.push(Event::Charging { tank: id }),
                _ => {}
            }
        }
        if let Some(target) = orders.target.filter(|_| orders.warns) {
            self.events.push(Event::Danger { tank: id, target });
        }
        if std::mem::replace(&mut tank.patient, orders.patient) != orders.patient {
            self.events.extend(orders.patient.map(|patient| Event::Repairing { tank: id, patient }));
        }
        self.shine_laser(id, orders.threat.filter(|_| tactic == Some(Tactic::Snipe)));
    }

    /// Stands a fresh tank on the ground, for the caller to fit out.
    pub(crate) fn add_tank(&mut self, model: &Arc<Model>, team: Team, place: Vec2, heading: f32) -> &mut Tank {
        let id = self.tanks.len();
        let tank = self.fresh_tank(id, model, team, place, heading);
        self.players += usize::from(id == self.players && tank.is_player());
        self.tank_grid.insert(id, place, Vec2::zeros());
        self.teams.resize(self.teams.len().max(team.0 + 1), Vec::new());
        self.teams[team.0].push(id);
        self.bodies.extend(model.body.map(|_| id));
        self.tanks.push(tank);
        if let Some(garage) = &model.garage {
            self.fit(id, &garage.perks);
        }
        &mut self.tanks[id]
    }

    fn fresh_tank(&self, id: TankId, model: &Arc<Model>, team: Team, place: Vec2, heading: f32) -> Tank {
        let mut tank = Tank::new(id, team, model, self.content.shell_of(model), self.arena.ground(place), heading);
        tank.pose.up = tank.ground_normal(&self.arena);
        tank.previous = tank.pose;
        tank
    }

    /// Takes the ground of a wreck or an emplacement off the map of where tanks can drive.
    pub(crate) fn close_ground(&mut self, id: TankId) {
        let tank = &self.tanks[id];
        match tank.body() {
            _ if tank.is_carried() => {}
            Some(body) => self.navigation.close_block(&self.arena, &body, |_| true),
            None => self.navigation.close_circle(tank.place(), tank.model.radius, tank.on_deck),
        }
    }

    /// Whether a new tank of any size could be put at a place.
    pub(crate) fn is_vacant(&self, place: Vec2) -> bool {
        let mut things = self.arena.breakables_at(place);
        self.navigation.is_open(place)
            && place.abs().max() < self.arena.half_size - WIDEST_TANK
            && self.tanks_around(place, ELBOW_ROOM).all(|tank| (tank.place() - place).norm() > ELBOW_ROOM)
            && things.all(|thing| thing.broken.is_some() || thing.block.distance(place) > WIDEST_TANK)
            && self.bodies().all(|(_, body)| body.distance(place) > WIDEST_TANK)
            && self.arena.solids_at(place).all(|solid| solid.block.distance(place) > WIDEST_TANK)
    }

    /// Whether a tank of this size would be in a solid, a crate or a barrel, or over the edge.
    pub(crate) fn is_walled(&self, place: Vec2, radius: f32) -> bool {
        let mut obstacles = self.obstacles_at(place, self.arena.terrain.height(place));
        place.abs().max() > self.arena.half_size - radius || obstacles.any(|block| block.distance(place) < radius)
    }

    /// Whether it would be in neither a wall nor another tank.
    pub(crate) fn has_space(&self, place: Vec2, radius: f32) -> bool {
        let mut near = self.tanks_around(place, radius + WIDEST_TANK);
        !self.is_walled(place, radius)
            && self.bodies().all(|(_, body)| body.distance(place) >= radius)
            && near.all(|tank| (tank.place() - place).norm() >= radius + tank.model.radius)
    }

    /// Makes paths go round a tank that has come to stand, if it never moves.
    pub(crate) fn dig_in(&mut self, id: TankId) {
        if self.tanks[id].model.is_fixed() {
            self.close_ground(id);
        }
    }

    /// What happened in the last step.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    /// Every tank there has been, wrecks included, by id.
    pub fn tanks(&self) -> &[Tank] {
        &self.tanks
    }

    /// The tanks and wrecks that are on the field.
    pub fn present(&self) -> impl Iterator<Item = &Tank> {
        self.tanks.iter().filter(|tank| !tank.gone)
    }

    /// A team's living tanks.
    pub fn team(&self, team: Team) -> impl Iterator<Item = &Tank> {
        self.teams.get(team.0).into_iter().flatten().map(|&id| &self.tanks[id]).filter(|tank| !tank.is_wreck())
    }

    /// The people's tanks in the order of their inputs, and then those of the bots in empty seats.
    pub fn players(&self) -> &[Tank] {
        &self.tanks[..self.players]
    }

    /// Of all the players together.
    pub fn points(&self) -> u32 {
        self.players().iter().map(|tank| tank.score.points).fold(0, u32::saturating_add)
    }

    pub fn living_players(&self) -> impl Iterator<Item = &Tank> {
        self.players().iter().filter(|tank| !tank.is_wreck())
    }

    pub(crate) fn nearest_player(&self, of: &Tank) -> Option<&Tank> {
        self.living_players().min_by(|a, b| of.distance_to(a).total_cmp(&of.distance_to(b)))
    }

    /// The living tanks of every other team.
    pub fn foes(&self, of: Team) -> impl Iterator<Item = &Tank> {
        (0..self.teams.len()).map(Team).filter(move |&team| team != of).flat_map(|team| self.team(team))
    }

    /// Those of them that are worth a shell: all but what a boss keeps sealed.
    pub(crate) fn open_foes(&self, of: Team) -> impl Iterator<Item = &Tank> {
        self.foes(of).filter(|foe| !foe.is_sealed())
    }

    pub(crate) fn nearest_foe(&self, of: &Tank) -> Option<&Tank> {
        self.foes(of.team).min_by(|a, b| of.distance_to(a).total_cmp(&of.distance_to(b)))
    }

    /// Every tank whose centre is within `reach` of a place, and some more.
    #[inline]
    pub(crate) fn tanks_around(&self, place: Vec2, reach: f32) -> impl Iterator<Item = &Tank> {
        self.tank_grid.around(place, reach).map(|id| &self.tanks[id])
    }

    pub fn shells(&self) -> &[Shell] {
        &self.shells
    }

    pub fn pickups(&self) -> &[Pickup] {
        &self.pickups
    }

    pub fn mines(&self) -> &[Mine] {
        &self.mines
    }

    pub fn smoke(&self) -> &[Smoke] {
        &self.smoke
    }

    pub fn warnings(&self) -> impl Iterator<Item = Warning> {
        self.tanks.iter().filter_map(parachutes::warning).chain(self.shells.iter().filter_map(Shell::warning))
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> u32 {
        self.tick
    }
}
