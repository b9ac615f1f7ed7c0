//! Things to drive over: repairs that kills leave, and the rest, which appear near the player.

use std::f32::consts::TAU;

use super::{Battle, PLAYER};
use crate::Event;
use crate::maths::{Vec3, bearing, facing, flat, lift, ticks};
use crate::tank::TankId;

const SHIELD_TICKS: u32 = ticks(5.0);
/// How far from the player a pickup appears: in sight, and worth a drive.
const DISTANCE: [f32; 2] = [18.0, 42.0];
/// The order in which they appear.
const ROTA: [PickupKind; 6] = {
    use PickupKind::*;
    [Ammo, Shield, Repair, Speed, Ammo, Repair]
};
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pickup {
    pub kind: PickupKind,
    /// On the ground.
    pub position: Vec3,
    pub ticks_left: u32,
}

impl Battle {
    pub(super) fn add_pickup(&mut self, kind: PickupKind, position: Vec3) {
        self.pickups.push(Pickup { kind, position, ticks_left: ticks(self.content.pickups.lifetime_seconds) });
    }

    /// Leaves a repair beside a wreck, on the player's side if there is room.
    pub(super) fn drop_repair(&mut self, id: TankId) {
        let (wreck, player) = (&self.tanks[id], self.player());
        let toward_player = bearing(player.place() - wreck.place());
        let places = [0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 4.0].map(|eighths| {
            wreck.place() + facing(toward_player + eighths * TAU / 8.0) * (2.0 * wreck.model.radius + 0.5)
        });
        let place = places.into_iter().find(|&place| self.has_room(wreck, place, 0.0)).unwrap_or(wreck.place());
        self.add_pickup(PickupKind::Repair, lift(place, self.arena.floor(lift(place, wreck.floor))));
    }

    pub(super) fn tend_pickups(&mut self) {
        let interval = ticks(self.content.pickups.interval_seconds);
        if self.tick.is_multiple_of(interval)
            && let Some(place) = self.free_place_near_player(DISTANCE)
        {
            let kind = ROTA[(self.tick / interval - 1) as usize % ROTA.len()];
            self.add_pickup(kind, lift(place, self.arena.terrain.height(place)));
        }

        let (foot, reach) = (self.player().foot(), self.player().model.radius + self.content.pickups.reach);
        let mut pickups = std::mem::take(&mut self.pickups);
        pickups.retain_mut(|pickup| {
            let offset = pickup.position - foot;
            let taken = flat(offset).norm() < reach && offset.y.abs() < VERTICAL_REACH && !self.player().is_wreck();
            if taken {
                self.collect(pickup);
            }
            pickup.ticks_left -= 1;
            !taken && pickup.ticks_left > 0
        });
        self.pickups = pickups;
    }

    fn collect(&mut self, pickup: &Pickup) {
        let (player, tuning) = (&mut self.tanks[PLAYER], &self.content.pickups);
        match pickup.kind {
            // The timers run down before the next tick's hits land.
            PickupKind::Shield => player.shield_ticks = SHIELD_TICKS + 1,
            PickupKind::Speed => player.boost_ticks = ticks(tuning.speed_seconds),
            PickupKind::Repair => {
                let full = player.model.health;
                player.health = (player.health + (full as f32 * tuning.repair) as u32).min(full);
            }
            PickupKind::Ammo => {
                for (held, found) in self.special_ammo.iter_mut().zip(tuning.ammo) {
                    *held = (*held + found).min(MOST_AMMO);
                }
            }
        }
        self.events.push(Event::PickedUp { kind: pickup.kind, position: pickup.position });
    }
}
