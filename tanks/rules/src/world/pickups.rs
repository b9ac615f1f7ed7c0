//! Things to drive over.

use std::f32::consts::TAU;

use super::{Event, Tank, TankId, World};
use crate::content::{PickupKind, WIDEST_TANK};
use crate::maths::{DT, Vec2, Vec3, bearing, facing, flat, lift, ticks};
use crate::state::state;

const SHIELD_TICKS: u32 = ticks(5.0);
const SUPPLY_ALTITUDE: f32 = 40.0;
const SUPPLY_FALL_SPEED: f32 = 8.0;
const MOST_AMMO: u32 = 99;
/// A pickup on a bridge is out of reach from under it.
const VERTICAL_REACH: f32 = 3.0;

state!(enum PickupKind);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pickup {
    pub kind: PickupKind,
    /// On the ground.
    pub position: Vec3,
    /// Supplies fall from the sky, and cannot be taken until this is 0.
    pub altitude: f32,
    pub ticks_left: u32,
}
state!(Pickup { kind, position, altitude, ticks_left });

impl Tank {
    /// Gives back a share of full health, and mends whatever else is wrong.
    pub(crate) fn repair(&mut self, share: f32) {
        self.heal((self.model.health as f32 * share) as u32);
        (self.fire_ticks, self.track_ticks) = (0, 0);
    }

    pub(super) fn rearm(&mut self, shells: [u32; 2]) {
        for (held, found) in self.special_ammo.iter_mut().zip(shells) {
            *held = (*held + found).min(MOST_AMMO);
        }
    }
}

impl World {
    pub(crate) fn add_pickup(&mut self, kind: PickupKind, position: Vec3) -> &mut Pickup {
        let altitude = if kind == PickupKind::Supply { SUPPLY_ALTITUDE } else { 0.0 };
        self.pickups.push_mut(Pickup {
            kind,
            position,
            altitude,
            ticks_left: ticks(self.content.pickups.lifetime_seconds),
        })
    }

    /// Leaves a wreck's loot beside it, toward the nearest player if there is room.
    pub(super) fn drop_loot(&mut self, id: TankId) {
        let wreck = &self.tanks[id];
        let (Some(loot), Some(foe)) = (wreck.loot, self.nearest_player(wreck)) else { return };
        let toward_foe = bearing(foe.place() - wreck.place());
        let distance = wreck.model.half_extent().x + wreck.model.radius + 0.5;
        let places = [0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 4.0]
            .map(|eighths| wreck.place() + facing(toward_foe + eighths * TAU / 8.0) * distance);
        let is_outside = |place: Vec2| self.bodies().all(|(_, body)| body.distance(place) > 1.0);
        let is_free = |&place: &Vec2| self.has_room(wreck, place, 0.0) && is_outside(place);
        let place = places.into_iter().find(is_free).unwrap_or(wreck.place());
        self.add_pickup(loot, lift(place, self.arena.floor(lift(place, wreck.floor))));
    }

    /// Gives each pickup to a player's tank that is on it, and ages the rest.
    pub(super) fn collect_pickups(&mut self) {
        let (mut pickups, reach) = (std::mem::take(&mut self.pickups), self.content.pickups.reach);
        pickups.retain_mut(|pickup| {
            if pickup.altitude > 0.0 {
                pickup.altitude = (pickup.altitude - SUPPLY_FALL_SPEED * DT).max(0.0);
                return true;
            }
            let taker = self.tanks_around(flat(pickup.position), WIDEST_TANK + reach).find(|tank| {
                let offset = pickup.position - tank.foot();
                let touches = flat(offset).norm() < tank.model.radius + reach && offset.y.abs() < VERTICAL_REACH;
                touches && tank.is_player() && !tank.is_wreck()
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
            PickupKind::Repair => tank.repair(tuning.repair),
            PickupKind::Ammo => tank.rearm(tuning.ammo),
            PickupKind::Supply => {
                tank.repair(self.content.attack.supply.repair);
                tank.rearm(tuning.ammo);
                tank.gadget_ticks = tank.gadget_ticks.min(1);
            }
        }
        self.events.push(Event::PickedUp { tank: id, kind: pickup.kind, position: pickup.position });
    }
}
