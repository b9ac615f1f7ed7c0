//! Players who fight together bring a fallen friend back by staying beside the wreck.

use crate::maths::ticks;
use crate::setup::Setup;
use crate::state::state;
use crate::world::{Event, TankId, World};

#[derive(Clone, Debug, Default)]
pub(crate) struct Rescues {
    /// By player: how long a friend has been beside them. It runs down again while none is.
    ticks: [u32; Setup::MAX_PLAYERS],
}
state!(Rescues { ticks });

impl Rescues {
    /// From 0 to 1.
    pub fn progress(&self, world: &World, player: TankId) -> f32 {
        self.ticks[player] as f32 / ticks(world.content().party.rescue.seconds) as f32
    }

    /// Call after each tick.
    pub fn tend(&mut self, world: &mut World) {
        let rules = world.content().party.rescue;
        for (id, waited) in self.ticks.iter_mut().enumerate().take(world.players().len()) {
            let fallen = &world.tanks()[id];
            if !fallen.is_wreck() {
                *waited = 0;
                continue;
            }
            let friend = world.nearest_player(fallen).filter(|friend| friend.distance_to(fallen) < rules.radius);
            *waited = if friend.is_some() { (*waited + 1).min(ticks(rules.seconds)) } else { waited.saturating_sub(1) };
            if let Some(by) = friend.map(|friend| friend.id).filter(|_| *waited == ticks(rules.seconds)) {
                bring_back(world, id, by);
            }
        }
    }
}

/// Does nothing while a boss stands on the wreck.
pub(super) fn bring_back(world: &mut World, tank: TankId, by: TankId) {
    let (rules, wreck) = (world.content().party.rescue, &world.tanks()[tank]);
    if world.bodies().all(|(_, body)| body.distance(wreck.place()) > wreck.model.radius / 2.0) {
        let position = wreck.pose.position;
        world.raise(tank, rules.health).shield_ticks = ticks(rules.shield_seconds);
        world.events.push(Event::Revived { tank, by, position });
    }
}
