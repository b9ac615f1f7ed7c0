//! What breaks beside tanks: fences, trees, crates, barrels and small buildings.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::damage::{Blow, Cause};
use super::{Event, TankId, Team, World};
use crate::arena::{Block, BreakableKind, Broken};
use crate::content::Warhead;
use crate::maths::{Vec2, Vec3, flat, ticks, unit};
use crate::state::state;

/// Between the blasts of barrels that set each other off, so that a dump goes up in a ripple.
const FUSE_TICKS: u32 = ticks(0.15);

/// A barrel or a wreck that is about to explode.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fuse {
    position: Vec3,
    warhead: Warhead,
    by: TankId,
    tick: u32,
}
state!(Fuse { position, by, tick } except { warhead });

impl World {
    /// Breaks the things that a blast reaches, and shakes the buildings.
    pub(super) fn demolish(&mut self, Blow { warhead, by, position, .. }: Blow) {
        let (centre, radius) = (flat(position), warhead.blast_radius);
        let reaches = |block: &Block| block.distance(centre) < radius && position.y < block.top() + radius;
        for index in self.arena.breakable_grid.around(centre, radius).collect::<Vec<_>>() {
            let block = self.arena.breakables[index].block;
            if reaches(&block) {
                self.smash(index, flat(block.centre) - centre, by);
            }
        }
        for index in self.arena.solid_grid.around(centre, radius).collect::<BTreeSet<_>>() {
            if reaches(&self.arena.solids[index].block) {
                self.batter(index, warhead.damage, by);
            }
        }
    }

    /// Breaks all that a rolling body stands on.
    pub(super) fn flatten(&mut self, body: &Block, by: TankId) {
        let (centre, reach) = (flat(body.centre), flat(body.half).norm());
        for index in self.arena.breakable_grid.around(centre, reach).collect::<Vec<_>>() {
            if self.arena.breakables[index].block.gap(body) < 0.0 {
                self.smash(index, body.forward, by);
            }
        }
        for index in self.arena.solid_grid.around(centre, reach).collect::<Vec<_>>() {
            if self.arena.solids[index].block.gap(body) < 0.0 {
                self.batter(index, f32::INFINITY, by);
            }
        }
    }

    /// Damages a solid, if it is one that can collapse.
    pub(super) fn batter(&mut self, index: usize, damage: f32, by: TankId) {
        let Some(strength) = self.arena.solids[index].strength() else { return };
        let arena = Arc::make_mut(&mut self.arena);
        let building = &mut arena.layout.solids[index];
        building.damage = (building.damage + damage / strength).min(1.0);
        if building.damage == 1.0 {
            let block = building.block;
            arena.collapse(index);
            self.reopen(&block);
            self.tanks[by].score.buildings += 1;
            self.events.push(Event::Collapsed { by, index, position: block.centre });
        }
    }

    /// Clears away the oldest wrecks of a team, until no more than `most` are left.
    pub(crate) fn scrap_wrecks(&mut self, team: Team, most: usize) {
        let wrecks: Vec<_> = self
            .present()
            .filter(|tank| tank.team == team && tank.is_wreck() && !tank.is_player())
            .map(|tank| tank.id)
            .collect();
        // One that has only just been destroyed is left to be seen.
        let is_fresh =
            |id: &TankId| self.events.iter().any(|event| matches!(event, Event::Destroyed { tank, .. } if tank == id));
        let oldest: Vec<_> =
            wrecks.iter().copied().filter(|id| !is_fresh(id)).take(wrecks.len().saturating_sub(most)).collect();
        for id in oldest {
            let wreck = &mut self.tanks[id];
            wreck.gone = true;
            let (place, radius) = (wreck.place(), wreck.model.radius);
            self.tank_grid.remove(id, place, Vec2::zeros());
            self.reopen(&Block::plot(place, Vec2::y(), radius, radius));
            self.events.push(Event::Scrapped { tank: id });
        }
    }

    /// Lets paths cross the place where something stood.
    pub(super) fn reopen(&mut self, block: &Block) {
        let reach = self.navigation.reopen(&self.arena, block);
        for id in self.tank_grid.around(flat(block.centre), reach).chain(self.bodies.clone()).collect::<Vec<_>>() {
            if self.tanks[id].is_immovable() {
                self.close_ground(id);
            }
        }
    }

    /// Breaks a thing, unless it is broken already.
    pub(super) fn smash(&mut self, index: usize, direction: Vec2, by: TankId) {
        let thing = self.arena.breakables[index];
        if thing.broken.is_some() {
            return;
        }
        Arc::make_mut(&mut self.arena).layout.breakables[index].broken =
            Some(Broken { tick: self.tick, direction: unit(direction) });
        if thing.is_obstacle() {
            self.reopen(&thing.block);
        }
        let position = thing.block.centre;
        self.events.push(Event::Broke { by, index, kind: thing.kind, position });
        self.tanks[by].score.things_broken += 1;
        if thing.kind == BreakableKind::Barrel {
            self.light_fuse(position, self.content.rules.warhead, by);
        }
    }

    pub(super) fn light_fuse(&mut self, position: Vec3, warhead: Warhead, by: TankId) {
        let nearby = self.fuses.iter().filter(|fuse| (fuse.position - position).norm() < 20.0);
        let tick = nearby.map(|fuse| fuse.tick + FUSE_TICKS).max().unwrap_or(self.tick + 1);
        self.fuses.push(Fuse { position, warhead, by, tick });
    }

    pub(super) fn burn_fuses(&mut self) {
        // A fuse stays in the list while it explodes, so that those it lights wait their turn after it.
        while let Some(index) = self.fuses.iter().position(|fuse| fuse.tick <= self.tick) {
            let Fuse { position, warhead, by, .. } = self.fuses[index];
            self.blast(Blow { warhead, by, position, direction: Vec3::y(), cause: Cause::Barrel }, None);
            self.fuses.remove(index);
        }
    }
}
