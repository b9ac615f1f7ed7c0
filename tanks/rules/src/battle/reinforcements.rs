//! Puts tanks on the field: at the start, and later by parachute.

use std::f32::consts::PI;
use std::sync::Arc;

use super::{Battle, Warning, WarningKind};
use crate::Event;
use crate::arena::WIDEST_TANK;
use crate::content::Model;
use crate::enemy::Enemy;
use crate::maths::{DT, Vec2, bearing, flat, lift, ticks, unit};
use crate::tank::{LANDING_ALTITUDE, Tank, TankId};

/// How many random places are tried for one tank.
const TRIES: u32 = 400;
/// The least distance between the centre of a new tank and that of any other.
const ELBOW_ROOM: f32 = 2.0 * WIDEST_TANK + 3.0;
/// No enemy starts nearer to the player than this, and the first starts in view, no further than the second.
const OPENING_DISTANCE: [f32; 2] = [48.0, 62.0];
const DROP_DISTANCE: [f32; 2] = [32.0, 70.0];
/// The share of the starting enemies that patrol.
const PATROL_EVERY: usize = 3;
/// Drops stop while this many more enemies are alive than there were at the start.
const SURPLUS: usize = 2;
/// One drop brings a tank for every so many that started.
const ENEMIES_PER_PARACHUTE: usize = 20;

const DROP_ALTITUDE: f32 = 42.0;
/// The parachute slows the fall from the first of these speeds to the second.
const FALL_SPEED: [f32; 2] = [15.0, 5.0];
/// A tank about to land on another hangs in the air, and drifts aside at this speed.
const DRIFT_SPEED: f32 = 5.0;

pub(super) fn warning(tank: &Tank) -> Option<Warning> {
    tank.airborne.then(|| Warning {
        kind: WarningKind::Drop,
        position: tank.foot(),
        radius: tank.model.radius + 1.5,
        progress: (1.0 - tank.altitude / DROP_ALTITUDE).clamp(0.0, 1.0),
    })
}

impl Battle {
    fn starting_enemies(&self) -> usize {
        self.setup.enemies.unwrap_or(self.difficulty.enemies) as usize
    }

    /// Sets out the player and the first enemies. `None` if there is no room.
    pub(super) fn deploy(&mut self) -> Option<()> {
        let (place, heading) = self.player_start()?;
        self.add_tank(&self.content.player_model().clone(), place, heading);
        let half_size = self.arena.half_size;
        for index in 0..self.starting_enemies() {
            let opener = if index == 0 { self.opening_place(0.8).or_else(|| self.opening_place(4.0)) } else { None };
            let place = opener.or_else(|| {
                self.free_place(|battle| {
                    Some(battle.rng.in_square(half_size)).filter(|other| (other - place).norm() > OPENING_DISTANCE[0])
                })
            })?;
            let (model, heading) = (self.next_model(), self.rng.spread(PI));
            self.add_enemy(&model, place, heading, index % PATROL_EVERY == 1);
        }
        Some(())
    }

    /// On a road near the edge of a town, looking along it toward the middle: a good first picture, and room to drive.
    fn player_start(&mut self) -> Option<(Vec2, f32)> {
        let arena = self.arena.clone();
        let mut heading = 0.0;
        let place = self.free_place(|battle| {
            let road = &arena.roads[battle.rng.below(arena.roads.len() as u32) as usize];
            let index = battle.rng.below(road.points.len() as u32 - 1) as usize;
            let (place, along) = (road.points[index], unit(road.points[index + 1] - road.points[index]));
            let inward = along * -along.dot(&place).signum();
            heading = bearing(inward);
            let depth = -inward.dot(&place) / arena.half_size;
            ((0.55..0.8).contains(&depth) && place.abs().max() < 0.85 * arena.half_size).then_some(place)
        })?;
        Some((place, heading))
    }

    /// A place ahead of the player and in plain view, so that the match opens with something to shoot at.
    /// With a `spread` above 1 it may be in any direction.
    fn opening_place(&mut self, spread: f32) -> Option<Vec2> {
        self.free_place(|battle| {
            let (forward, eye) = (battle.player().forward, battle.player().eye());
            let place = flat(eye) + unit(forward + battle.rng.in_disc(spread)) * battle.rng.within(OPENING_DISTANCE);
            let target = lift(place, battle.arena.terrain.height(place) + 1.5);
            battle.arena.cast(eye, target, 0.4).is_none().then_some(place)
        })
    }

    fn free_place(&mut self, mut candidate: impl FnMut(&mut Self) -> Option<Vec2>) -> Option<Vec2> {
        (0..TRIES).find_map(|_| {
            candidate(self).filter(|&place| {
                let mut things = self.arena.breakable_grid.at(place).map(|index| &self.breakables[index]);
                self.navigation.is_open(place)
                    && place.abs().max() < self.arena.half_size - WIDEST_TANK
                    && self.tanks_around(place, ELBOW_ROOM).all(|tank| (tank.place() - place).norm() > ELBOW_ROOM)
                    && things.all(|thing| thing.broken.is_some() || thing.block.distance(place) > WIDEST_TANK)
                    && self.arena.solids_at(place).all(|solid| solid.block.distance(place) > WIDEST_TANK)
            })
        })
    }

    pub(super) fn free_place_near_player(&mut self, distance: [f32; 2]) -> Option<Vec2> {
        self.free_place(|battle| Some(battle.player().place() + battle.rng.direction() * battle.rng.within(distance)))
    }

    /// The model that is furthest below its share of the living enemies, give or take some luck.
    fn next_model(&mut self) -> Arc<Model> {
        const LATEST: usize = 24;
        let latest = &self.tanks[self.tanks.len().saturating_sub(LATEST)..];
        let scarcity = |model: &Arc<Model>| {
            let share = model.crew.as_ref().map(|crew| crew.share).filter(|&share| share > 0)?;
            let alive = latest.iter().filter(|tank| !tank.is_wreck() && Arc::ptr_eq(&tank.model, model)).count();
            Some((model.clone(), (alive as f32 + self.rng.between(0.0, 1.2)) / share as f32))
        };
        let scarcest = self.content.models.iter().filter_map(scarcity).min_by(|a, b| a.1.total_cmp(&b.1));
        scarcest.expect("loading checked that some enemy has a share").0
    }

    pub(super) fn add_tank(&mut self, model: &Arc<Model>, place: Vec2, heading: f32) -> TankId {
        let (id, foot) = (self.tanks.len(), lift(place, self.arena.terrain.height(place)));
        let mut tank = Tank::new(id, model, self.content.shell_of(model), foot, heading);
        tank.pose.up = tank.ground_normal(&self.arena);
        tank.previous = tank.pose;
        self.tank_grid.insert(id, place, Vec2::zeros());
        self.tanks.push(tank);
        self.enemies.push(None);
        id
    }

    pub(super) fn add_enemy(&mut self, model: &Arc<Model>, place: Vec2, heading: f32, patrols: bool) -> TankId {
        let (id, mut rng) = (self.add_tank(model, place, heading), self.rng.fork());
        self.enemies[id] = Some(Enemy::new(self, &self.tanks[id], patrols, &mut rng));
        id
    }

    pub(super) fn reinforce(&mut self) {
        if self.tick < self.next_drop_tick {
            return;
        }
        let (wanted, alive) = (self.starting_enemies(), self.enemies.iter().flatten().count());
        // A player who clears the field is not left waiting.
        let haste = if alive < wanted { 0.6 } else { 1.0 };
        self.next_drop_tick = self.tick + ticks(self.difficulty.drop_seconds * haste);
        let half_size = self.arena.half_size;
        for index in 0..wanted.div_ceil(ENEMIES_PER_PARACHUTE).min((wanted + SURPLUS).saturating_sub(alive)) {
            let near = if index == 0 { self.free_place_near_player(DROP_DISTANCE) } else { None };
            if let Some(place) = near.or_else(|| self.free_place(|battle| Some(battle.rng.in_square(half_size)))) {
                self.drop_enemy(place);
            }
        }
    }

    pub(super) fn drop_enemy(&mut self, place: Vec2) -> TankId {
        let (model, heading) = (self.next_model(), self.rng.spread(PI));
        let id = self.add_enemy(&model, place, heading, false);
        let tank = &mut self.tanks[id];
        (tank.airborne, tank.altitude) = (true, DROP_ALTITUDE);
        tank.pose.position.y += DROP_ALTITUDE;
        tank.previous = tank.pose;
        self.events.push(Event::DropWarning { position: tank.foot() });
        id
    }

    pub(super) fn descend(&mut self, id: TankId) {
        let tank = &self.tanks[id];
        let fall = DT * (tank.altitude / 2.0).clamp(FALL_SPEED[1], FALL_SPEED[0]);
        if (LANDING_ALTITUDE..3.0 * LANDING_ALTITUDE).contains(&tank.altitude) {
            let beneath = self.tanks_around(tank.place(), ELBOW_ROOM).filter(|other| {
                let clear = tank.model.radius + other.model.radius + 1.0;
                other.id != id && other.altitude <= tank.altitude && (other.place() - tank.place()).norm() < clear
            });
            if let Some(away) = beneath.map(|other| unit(tank.place() - other.place())).reduce(|a, b| a + b) {
                let hangs = tank.altitude - fall < LANDING_ALTITUDE;
                // A little to one side, so that it works its way out from between a wreck and a wall.
                self.shove(id, unit(away + Vec2::new(away.y, -away.x) * 0.3) * DRIFT_SPEED * DT);
                if hangs {
                    return;
                }
            }
        }
        let tank = &mut self.tanks[id];
        tank.altitude = (tank.altitude - fall).max(0.0);
        if tank.altitude == 0.0 {
            tank.airborne = false;
            self.events.push(Event::Landed { tank: id, position: tank.foot() });
        }
    }
}
