//! What hits and blasts do to tanks and to things that break.

use super::gunnery::{Contact, Shell, Struck};
use super::{Battle, PLAYER};
use crate::Event;
use crate::arena::{BreakableKind, Broken, Surface, WIDEST_TANK};
use crate::content::{Side, Warhead};
use crate::enemy::ALERT_TICKS;
use crate::maths::{Vec2, Vec3, flat, ticks, unit};
use crate::tank::{Tank, TankId};

/// Between the blasts of barrels that set each other off, so that a dump goes up in a ripple.
const FUSE_TICKS: u32 = ticks(0.15);

/// A barrel that is about to explode.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fuse {
    position: Vec3,
    by: TankId,
    tick: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Blow {
    pub warhead: Warhead,
    pub by: TankId,
    pub position: Vec3,
    /// The way that it travels; of any length.
    pub direction: Vec3,
    pub barrel: bool,
}

impl Tank {
    /// The side that something flying along `direction` meets, and whether it glances off.
    pub(super) fn side_met(&self, direction: Vec3, may_glance: bool) -> (Side, bool) {
        let (side, glances) = self.model.side_met(self.pose.hull_rotation().inverse_transform_vector(&direction));
        (side, glances && may_glance)
    }
}

impl Battle {
    /// Ends a shell's flight.
    pub(super) fn strike(&mut self, shell: &Shell, Contact { struck, point, normal }: Contact) {
        let (warhead, direction) = (shell.kind.warhead, shell.velocity.try_normalize(1e-4).unwrap_or(-Vec3::y()));
        let blow = Blow { warhead, by: shell.owner, position: point, direction, barrel: false };
        let impact = |surface| Event::Impact { position: point, normal, surface };
        let (mut hit_already, mut hit_enemy) = (None, false);
        match struck {
            Struck::Tank(id) if self.tanks[id].is_wreck() => self.events.push(impact(Surface::Solid)),
            Struck::Tank(id) => {
                let tank = &self.tanks[id];
                if tank.side_met(direction, shell.kind.ricochets).1 {
                    let plate = tank.pose.hull_rotation() * Vec3::x();
                    let direction = (direction - plate * 2.0 * direction.dot(&plate) + Vec3::y() * 0.25).normalize();
                    self.events.push(Event::Ricochet { tank: id, position: point, direction });
                    return self.rouse(id);
                }
                hit_enemy = self.hurt(id, blow);
                hit_already = Some(id);
            }
            Struck::Breakable(index) => self.smash(index, flat(direction), shell.owner),
            Struck::Surface(surface) => self.events.push(impact(surface)),
        }
        if warhead.blast_radius > 0.0 {
            hit_enemy |= self.blast(blow, hit_already);
        }
        self.score.hits += u32::from(hit_enemy && shell.owner == PLAYER);
    }

    /// Hurts every tank within the radius once, and returns whether an enemy was among them.
    fn blast(&mut self, blow: Blow, hit_already: Option<TankId>) -> bool {
        let (centre, radius) = (blow.position, blow.warhead.blast_radius);
        self.events.push(Event::Blast { position: centre, radius, barrel: blow.barrel });
        let caught: Vec<_> = self
            .tanks_around(flat(centre), radius + WIDEST_TANK)
            .filter(|tank| !tank.is_wreck() && Some(tank.id) != hit_already)
            .filter(|tank| (tank.pose.position - centre).norm() < radius + tank.model.radius)
            .map(|tank| (tank.id, tank.pose.position - centre))
            .collect();
        let mut hit_enemy = false;
        for (id, direction) in caught {
            hit_enemy |= self.hurt(id, Blow { direction, ..blow });
        }
        let arena = self.arena.clone();
        for index in arena.breakable_grid.around(flat(centre), radius) {
            let block = self.breakables[index].block;
            if block.distance(flat(centre)) < radius && centre.y < block.top() + radius {
                self.smash(index, flat(block.centre - centre), blow.by);
            }
        }
        hit_enemy
    }

    /// Returns whether an enemy lost health.
    pub(super) fn hurt(&mut self, id: TankId, blow: Blow) -> bool {
        let (tank, position) = (&self.tanks[id], blow.position);
        if tank.shield_ticks > 0 || tank.airborne {
            self.events.push(Event::Shielded { tank: id, position });
            return false;
        }
        let crew = self.tanks[blow.by].model.crew.as_ref().filter(|_| !blow.barrel);
        let strength =
            if id == PLAYER { self.difficulty.damage * crew.map_or(1.0, |crew| crew.firepower) } else { 1.0 };
        let (side, _) = tank.side_met(blow.direction, false);
        let damage = tank.model.harm(blow.warhead, side, strength);
        let direction = blow.direction.try_normalize(1e-4).unwrap_or(-Vec3::y());
        self.events.push(Event::Hit { tank: id, by: blow.by, position, direction, side, damage });
        if self.puppet_show {
            return false;
        }
        self.score.hits_taken += u32::from(id == PLAYER);
        self.rouse(id);
        self.tanks[id].health = self.tanks[id].health.saturating_sub(damage);
        if self.tanks[id].is_wreck() {
            self.wreck(id);
            if id != PLAYER {
                self.count_kill(id, &blow, side);
                self.drop_repair(id);
            }
        }
        id != PLAYER
    }

    fn rouse(&mut self, id: TankId) {
        if id != PLAYER {
            self.tanks[id].alert_ticks = ALERT_TICKS;
        }
    }

    pub(super) fn wreck(&mut self, id: TankId) {
        let tank = &mut self.tanks[id];
        (tank.health, tank.speed, tank.turn_speed, tank.alert_ticks, tank.laser) = (0, 0.0, 0.0, 0, None);
        self.enemies[id] = None;
        self.navigation.close_circle(tank.place(), tank.model.radius, tank.on_deck);
        self.events.push(Event::Destroyed { tank: id, position: tank.pose.position });
    }

    /// Breaks a thing, unless it is broken already.
    pub(super) fn smash(&mut self, index: usize, direction: Vec2, by: TankId) {
        let thing = &mut self.breakables[index];
        if thing.broken.is_some() {
            return;
        }
        thing.broken = Some(Broken { tick: self.tick, direction: unit(direction) });
        let position = thing.block.centre;
        self.events.push(Event::Broke { index, kind: thing.kind, position });
        self.score.things_broken += u32::from(by == PLAYER);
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
            self.blast(Blow { warhead, by, position, direction: Vec3::y(), barrel: true }, None);
            self.fuses.remove(index);
        }
    }
}
