//! Things to drive over.

use std::f32::consts::TAU;

use super::{Event, TankId, World};
use crate::content::WIDEST_TANK;
use crate::maths::{Vec3, bearing, facing, flat, lift, ticks};
use crate::state::state;

const SHIELD_TICKS: u32 = ticks(5.0);
const MOST_AMMO: u32 = 99;
/// A pickup on a bridge is out of reach from under it.
const VERTICAL_REACH: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PickupKind {
    Shield,
    Repair,
    Speed,
    Ammo,
}
state!(enum PickupKind);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pickup {
    pub kind: PickupKind,
    /// On the ground.
    pub position: Vec3,
    pub ticks_left: u32,
}
state!(Pickup { kind, position, ticks_left });

impl World {
    pub(crate) fn add_pickup(&mut self, kind: PickupKind, position: Vec3) {
        self.pickups.push(Pickup { kind, position, ticks_left: ticks(self.content.pickups.lifetime_seconds) });
    }

    /// Leaves a wreck's loot beside it, toward the nearest foe if there is room.
    pub(super) fn drop_loot(&mut self, id: TankId) {
        let wreck = &self.tanks[id];
        let (Some(loot), Some(foe)) = (wreck.loot, self.nearest_foe(wreck)) else { return };
        let toward_foe = bearing(foe.place() - wreck.place());
        let places = [0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 4.0]
            .map(|eighths| wreck.place() + facing(toward_foe + eighths * TAU / 8.0) * (2.0 * wreck.model.radius + 0.5));
        let place = places.into_iter().find(|&place| self.has_room(wreck, place, 0.0)).unwrap_or(wreck.place());
        self.add_pickup(loot, lift(place, self.arena.floor(lift(place, wreck.floor))));
    }

    /// Gives each pickup to a player's tank that is on it, and ages the rest.
    pub(crate) fn collect_pickups(&mut self) {
        let (mut pickups, reach) = (std::mem::take(&mut self.pickups), self.content.pickups.reach);
        pickups.retain_mut(|pickup| {
            let taker = self.tanks_around(flat(pickup.position), WIDEST_TANK + reach).find(|tank| {
                let offset = pickup.position - tank.foot();
                let touches = flat(offset).norm() < tank.model.radius + reach && offset.y.abs() < VERTICAL_REACH;
                touches && tank.model.crew.is_none() && !tank.is_wreck()
            });
            let taken = taker.map(|tank| tank.id).inspect(|&id| self.collect(id, pickup)).is_some();
            pickup.ticks_left -= 1;
            !taken && pickup.ticks_left > 0
        });
        self.pickups = pickups;
    }

    fn collect(&mut self, id: TankId, pickup: &Pickup) {
        let (tank, tuning) = (&mut self.tanks[id], &self.content.pickups);
        match pickup.kind {
            // The timers run down before the next tick's hits land.
            PickupKind::Shield => tank.shield_ticks = SHIELD_TICKS + 1,
            PickupKind::Speed => tank.boost_ticks = ticks(tuning.speed_seconds),
            PickupKind::Repair => {
                let full = tank.model.health;
                tank.health = (tank.health + (full as f32 * tuning.repair) as u32).min(full);
            }
            PickupKind::Ammo => {
                for (held, found) in tank.special_ammo.iter_mut().zip(tuning.ammo) {
                    *held = (*held + found).min(MOST_AMMO);
                }
            }
        }
        self.events.push(Event::PickedUp { tank: id, kind: pickup.kind, position: pickup.position });
    }
}
