//! What hits and blasts do to tanks and to things that break.

use std::sync::Arc;

use super::gunnery::{Contact, Shell, Struck};
use super::{Event, Tank, TankId, World};
use crate::arena::{BreakableKind, Broken, Surface};
use crate::content::{Side, WIDEST_TANK, Warhead};
use crate::maths::{Vec2, Vec3, flat, ticks, unit};
use crate::state::state;

/// Between the blasts of barrels that set each other off, so that a dump goes up in a ripple.
const FUSE_TICKS: u32 = ticks(0.15);

/// A barrel that is about to explode.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fuse {
    position: Vec3,
    by: TankId,
    tick: u32,
}
state!(Fuse { position, by, tick });

/// What hurt a tank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Shell,
    Barrel,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Blow {
    pub warhead: Warhead,
    pub by: TankId,
    pub position: Vec3,
    /// The way that it travels; of any length.
    pub direction: Vec3,
    pub cause: Cause,
}

impl Tank {
    /// The side that something flying along `direction` meets, and whether it glances off.
    pub(super) fn side_met(&self, direction: Vec3, may_glance: bool) -> (Side, bool) {
        let (side, glances) = self.model.side_met(self.pose.hull_rotation().inverse_transform_vector(&direction));
        (side, glances && may_glance)
    }
}

impl World {
    /// Ends a shell's flight.
    pub(super) fn strike(&mut self, shell: &Shell, Contact { struck, point, normal }: Contact) {
        let (warhead, direction) = (shell.kind.warhead, shell.velocity.try_normalize(1e-4).unwrap_or(-Vec3::y()));
        let blow = Blow { warhead, by: shell.owner, position: point, direction, cause: Cause::Shell };
        let impact = |surface| Event::Impact { by: shell.owner, position: point, normal, surface };
        let (mut hit_already, mut hit_foe) = (None, false);
        match struck {
            Struck::Tank(id) if self.tanks[id].is_wreck() => self.events.push(impact(Surface::Solid)),
            Struck::Tank(id) => {
                let tank = &self.tanks[id];
                if tank.side_met(direction, shell.kind.ricochets).1 {
                    let plate = tank.pose.hull_rotation() * Vec3::x();
                    let direction = (direction - plate * 2.0 * direction.dot(&plate) + Vec3::y() * 0.25).normalize();
                    self.events.push(Event::Ricochet { tank: id, by: shell.owner, position: point, direction });
                    return self.tanks[id].rouse();
                }
                hit_foe = self.hurt(id, blow);
                hit_already = Some(id);
            }
            Struck::Breakable(index) => self.smash(index, flat(direction), shell.owner),
            Struck::Surface(surface) => self.events.push(impact(surface)),
        }
        if warhead.blast_radius > 0.0 {
            hit_foe |= self.blast(blow, hit_already);
        }
        self.tanks[shell.owner].score.hits += u32::from(hit_foe);
    }

    /// Hurts every tank within the radius once, and returns whether a foe of its owner was among them.
    fn blast(&mut self, blow: Blow, hit_already: Option<TankId>) -> bool {
        let (centre, radius) = (blow.position, blow.warhead.blast_radius);
        self.events.push(Event::Blast { by: blow.by, position: centre, radius, cause: blow.cause });
        let caught: Vec<_> = self
            .tanks_around(flat(centre), radius + WIDEST_TANK)
            .filter(|tank| !tank.is_wreck() && Some(tank.id) != hit_already)
            .filter(|tank| (tank.pose.position - centre).norm() < radius + tank.model.radius)
            .map(|tank| (tank.id, tank.pose.position - centre))
            .collect();
        let mut hit_foe = false;
        for (id, direction) in caught {
            hit_foe |= self.hurt(id, Blow { direction, ..blow });
        }
        for index in self.arena.breakable_grid.around(flat(centre), radius).collect::<Vec<_>>() {
            let block = self.arena.breakables[index].block;
            if block.distance(flat(centre)) < radius && centre.y < block.top() + radius {
                self.smash(index, flat(block.centre - centre), blow.by);
            }
        }
        hit_foe
    }

    /// Returns whether a foe of the blow's owner lost health.
    pub(crate) fn hurt(&mut self, id: TankId, Blow { warhead, by, position, direction, cause }: Blow) -> bool {
        let (tank, attacker) = (&self.tanks[id], &self.tanks[by]);
        if tank.shield_ticks > 0 || tank.airborne {
            self.events.push(Event::Shielded { tank: id, by, position });
            return false;
        }
        let hostile = tank.team != attacker.team;
        let crew = attacker.model.crew.as_ref().filter(|_| hostile && cause != Cause::Barrel);
        let (side, _) = tank.side_met(direction, false);
        let damage = tank.model.harm(warhead, side, tank.vulnerability * crew.map_or(1.0, |crew| crew.firepower));
        let direction = direction.try_normalize(1e-4).unwrap_or(-Vec3::y());
        self.events.push(Event::Hit { tank: id, by, position, direction, side, damage });

        let tank = &mut self.tanks[id];
        tank.score.hits_taken += 1;
        tank.rouse();
        tank.health = tank.health.saturating_sub(damage);
        if tank.is_wreck() {
            self.wreck(id, by, cause, side);
        }
        hostile
    }

    pub(crate) fn wreck(&mut self, id: TankId, by: TankId, cause: Cause, side: Side) {
        let tank = &mut self.tanks[id];
        (tank.health, tank.speed, tank.turn_speed, tank.alert_ticks, tank.laser) = (0, 0.0, 0.0, 0, None);
        self.navigation.close_circle(tank.place(), tank.model.radius, tank.on_deck);
        self.events.push(Event::Destroyed { tank: id, by, cause, side, position: tank.pose.position });
        self.drop_loot(id);
    }

    /// Breaks a thing, unless it is broken already.
    pub(super) fn smash(&mut self, index: usize, direction: Vec2, by: TankId) {
        let thing = self.arena.breakables[index];
        if thing.broken.is_some() {
            return;
        }
        Arc::make_mut(&mut self.arena).layout.breakables[index].broken =
            Some(Broken { tick: self.tick, direction: unit(direction) });
        let position = thing.block.centre;
        self.events.push(Event::Broke { by, index, kind: thing.kind, position });
        self.tanks[by].score.things_broken += 1;
        if thing.kind == BreakableKind::Barrel {
            let nearby = self.fuses.iter().filter(|fuse| (fuse.position - position).norm() < 20.0);
            let tick = nearby.map(|fuse| fuse.tick + FUSE_TICKS).max().unwrap_or(self.tick + 1);
            self.fuses.push(Fuse { position, by, tick });
        }
    }

    pub(super) fn burn_fuses(&mut self) {
        // A fuse stays in the list while it explodes, so that those it lights wait their turn after it.
        while let Some(index) = self.fuses.iter().position(|fuse| fuse.tick <= self.tick) {
            let (Fuse { position, by, .. }, warhead) = (self.fuses[index], self.content.rules.warhead);
            self.blast(Blow { warhead, by, position, direction: Vec3::y(), cause: Cause::Barrel }, None);
            self.fuses.remove(index);
        }
    }
}
