//! Pickups that appear near the players, and supply drops far enough off to move the fight.

use super::Field;
use crate::maths::{DEGREE, ticks, unit};
use crate::world::{Event, PickupKind, Team};

/// How far from a player a pickup appears, and how far from the middle of the view: in sight, and worth a drive.
const PICKUP_DISTANCE: [f32; 2] = [22.0, 42.0];
const PICKUP_SPREAD: f32 = 60.0 * DEGREE;
/// The order in which they appear.
pub(super) const PICKUP_ROTA: [PickupKind; 6] = {
    use PickupKind::*;
    [Ammo, Shield, Repair, Speed, Ammo, Repair]
};
const SUPPLY_DISTANCE: [f32; 2] = [60.0, 90.0];
/// The one of this many places that has the fewest wrecks round it gets the supplies.
const SUPPLY_CHOICES: usize = 4;
const BATTLEFIELD_RADIUS: f32 = 45.0;
const GUARD_DISTANCE: [f32; 2] = [8.0, 16.0];

pub(super) fn tend(field: &mut Field) {
    let (now, rules) = (field.world.tick(), field.world.content());
    let interval = ticks(rules.pickups.interval_seconds);
    let since_first = now.checked_sub(ticks(rules.attack.supply.first_seconds));
    if since_first.is_some_and(|since| since.is_multiple_of(ticks(rules.attack.supply.interval_seconds))) {
        drop_supplies(field);
    }
    if now.is_multiple_of(interval) {
        let kind = PICKUP_ROTA[(now / interval - 1) as usize % PICKUP_ROTA.len()];
        for player in field.world.team(Team::PLAYERS).cloned().collect::<Vec<_>>() {
            if let Some(place) = field.place_in_view(&player, PICKUP_DISTANCE, PICKUP_SPREAD) {
                field.world.add_pickup(kind, field.world.arena().ground(place));
            }
        }
    }
}

fn drop_supplies(field: &mut Field) -> Option<()> {
    let player = field.player(field.world.tanks().len())?.place();
    let places: Vec<_> = (0..SUPPLY_CHOICES).filter_map(|_| field.place_near(player, SUPPLY_DISTANCE)).collect();
    let wrecks =
        |place: &_| field.world.tanks_around(*place, BATTLEFIELD_RADIUS).filter(|tank| tank.is_wreck()).count();
    let place = places.into_iter().min_by_key(wrecks)?;
    let position = field.world.arena().ground(place);
    field.world.add_pickup(PickupKind::Supply, position);
    field.world.events.push(Event::SupplyDrop { position });

    let guard = field.world.content().model(field.plan.supply_guard.as_ref()?)?.clone();
    // Beyond the supplies, so that they are under its gun.
    let post = field.place_near(place + unit(place - player) * GUARD_DISTANCE[0], GUARD_DISTANCE)?;
    field.drop_enemy(&guard, post, player);
    Some(())
}
