//! The dash, smoke and mines. Players have one of them on a key; rammers dash, and mine layers lay mines.

use super::collision::overlap;
use super::damage::{Blow, Cause};
use super::{Event, Tank, TankId, Team, World};
use crate::content::{Perk, WIDEST_TANK, Warhead};
use crate::maths::{Vec2, Vec3, flat, lift, sphere_entry, ticks, unit};
use crate::setup::Gadget;
use crate::state::state;

const MINE_ARMING_TICKS: u32 = ticks(0.8);
/// From the beep to the blast: a tank at full speed that only brushes past gets away.
const MINE_FUSE_TICKS: u32 = ticks(0.3);
/// A tank rams only what is within the angle whose cosine this is.
const RAM_ARC: f32 = 0.35;
/// A plough rams at this speed or more.
const PLOUGHING_SPEED: f32 = 5.0;
/// Of a crew that has dashed into a wall or a wreck.
const CRASH_STUN_SECONDS: f32 = 2.5;

#[derive(Clone, Copy, Debug)]
pub struct Mine {
    /// On the ground.
    pub position: Vec3,
    /// The foes of this team set it off.
    pub team: Team,
    /// Who laid it, or who shot it.
    by: TankId,
    /// In ticks.
    pub age: u32,
    /// The ticks until it explodes, once it has been set off.
    pub fuse: Option<u32>,
    /// Part of a minefield, which lies until it is set off.
    lasts: bool,
}
state!(Mine { position, team, by, age, fuse, lasts });

#[derive(Clone, Copy, Debug)]
pub struct Smoke {
    /// On the ground.
    pub position: Vec3,
    pub radius: f32,
    /// In ticks.
    pub age: u32,
    pub ticks_left: u32,
}
state!(Smoke { position, radius, age, ticks_left });

impl Mine {
    pub fn is_armed(&self) -> bool {
        self.age >= MINE_ARMING_TICKS
    }
}

impl World {
    /// A foe this near a mine, from the side of its tank, sets it off.
    pub fn mine_reach(&self) -> f32 {
        self.content.gadgets.mine.reach
    }

    pub(crate) fn bury_mine(&mut self, place: Vec2, by: TankId) {
        let (position, team) = (self.arena.top(place), self.tanks[by].team);
        self.mines.push(Mine { position, team, by, age: MINE_ARMING_TICKS, fuse: None, lasts: true });
    }

    pub(super) fn use_gadget(&mut self, id: TankId) {
        let (tank, rules) = (&mut self.tanks[id], &self.content.gadgets);
        let Some(gadget) = tank.gadget.filter(|_| tank.gadget_ticks == 0) else { return };
        let mut position = tank.foot();
        let cooldown = match gadget {
            Gadget::Dash => {
                (tank.dash_ticks, tank.track_ticks) = (ticks(rules.dash.seconds), 0);
                rules.dash.cooldown_seconds
            }
            Gadget::Smoke => {
                self.smoke.push(Smoke {
                    position,
                    radius: rules.smoke.radius,
                    age: 0,
                    ticks_left: ticks(rules.smoke.seconds),
                });
                rules.smoke.cooldown_seconds
            }
            Gadget::Mine => {
                position = self.lay_mine(id);
                self.content.gadgets.mine.cooldown_seconds
            }
        };
        let tank = &mut self.tanks[id];
        let cooldown = cooldown / (1.0 + tank.perk(Perk::Recharge));
        // For a crew it takes the place of the gun.
        tank.full_gadget_ticks = ticks(if tank.model.crew.is_some() { tank.reload_seconds } else { cooldown }).max(1);
        tank.gadget_ticks = tank.full_gadget_ticks;
        self.events.push(Event::GadgetUsed { tank: id, gadget, position });
    }

    /// Under a tank's tail, and so never inside a wall. Returns where.
    pub(super) fn lay_mine(&mut self, id: TankId) -> Vec3 {
        let tank = &self.tanks[id];
        let place = tank.place() - tank.forward * 0.9 * tank.model.radius;
        let position = lift(place, self.arena.floor(lift(place, tank.floor + 0.3)));
        self.mines.push(Mine { position, team: tank.team, by: id, age: 0, fuse: None, lasts: false });
        position
    }

    /// Ends each dash that has met something: a foe is rammed, and a wall stuns. A plough rams with no dash.
    pub(super) fn ram(&mut self) {
        for id in 0..self.tanks.len() {
            let tank = &self.tanks[id];
            let plough = if tank.speed >= PLOUGHING_SPEED { tank.perk(Perk::Plough) } else { 0.0 };
            let force = f32::from(tank.dash_ticks > 0) + plough;
            if force == 0.0 {
                continue;
            }
            let victim = self.tanks_around(tank.place(), tank.model.radius + WIDEST_TANK).find(|other| {
                let ahead = unit(other.place() - tank.place()).dot(&tank.forward) > RAM_ARC;
                other.team != tank.team && !other.is_wreck() && ahead && overlap(tank, tank.place(), other) > 0.0
            });
            let body = self.bodies().find(|(other, body)| {
                let is_met = body
                    .push_out(tank.place(), tank.model.radius)
                    .is_some_and(|out| unit(out).dot(&tank.forward) < -RAM_ARC);
                other.team != tank.team && !other.is_wreck() && !other.is_aloft() && is_met
            });
            if let Some(victim) = victim.or(body.map(|(other, _)| other)).map(|victim| victim.id) {
                let (warhead, direction) = (self.content.gadgets.dash.warhead, lift(tank.forward, 0.0));
                let warhead = Warhead { damage: warhead.damage * force, ..warhead };
                let position = tank.pose.position + direction * tank.model.radius;
                // A wreck never moves, so it must be left where there is room for it.
                for id in [id, victim] {
                    self.put(id, flat(self.tanks[id].previous.position));
                }
                (self.tanks[id].dash_ticks, self.tanks[id].speed) = (0, 0.0);
                self.hurt(victim, Blow { warhead, by: id, position, direction, cause: Cause::Ram });
            } else if tank.held_back && tank.dash_ticks + 3 < ticks(self.content.gadgets.dash.seconds) {
                self.tanks[id].dash_ticks = 0;
                self.stun(id, CRASH_STUN_SECONDS);
            }
        }
    }

    /// Sets off, in the name of `by`, the mines whose positions are `reached`.
    pub(super) fn trip_mines(&mut self, by: TankId, reached: impl Fn(Vec3) -> bool) {
        for mine in self.mines.iter_mut().filter(|mine| mine.fuse.is_none() && reached(mine.position)) {
            (mine.by, mine.fuse) = (by, Some(MINE_FUSE_TICKS / 2));
        }
    }

    pub(super) fn tend_gadgets(&mut self) {
        self.smoke.retain_mut(|cloud| {
            (cloud.age, cloud.ticks_left) = (cloud.age + 1, cloud.ticks_left - 1);
            cloud.ticks_left > 0
        });
        let rules = self.content.gadgets.mine.clone();
        for index in 0..self.mines.len() {
            let mut mine @ Mine { position, by, .. } = self.mines[index];
            let treads = |tank: &Tank| {
                let near = (tank.foot() - position).norm() < tank.model.radius + rules.reach;
                near && tank.team != mine.team && !tank.is_wreck() && !tank.airborne
            };
            if mine.fuse.is_none()
                && mine.is_armed()
                && self.tanks_around(flat(position), WIDEST_TANK + rules.reach).any(treads)
            {
                mine.fuse = Some(MINE_FUSE_TICKS);
                self.events.push(Event::MineTriggered { by, position });
            }
            (mine.age, mine.fuse) = (mine.age + 1, mine.fuse.map(|left| left - 1));
            self.mines[index] = mine;
            if mine.fuse == Some(0) {
                self.blast(
                    Blow { warhead: rules.warhead, by, position, direction: Vec3::y(), cause: Cause::Mine },
                    None,
                );
            }
        }
        self.mines.retain(|mine| mine.fuse.map_or(mine.lasts || mine.age < ticks(rules.seconds), |left| left > 0));
    }

    /// Whether smoke hides one tank from the other.
    pub(crate) fn is_smoked(&self, from: &Tank, target: &Tank) -> bool {
        let (start, step) = (from.eye(), target.eye() - from.eye());
        self.smoke.iter().any(|cloud| sphere_entry(start, step, cloud.position, cloud.radius).is_some())
    }
}
