//! A player's wreck becomes a tank again, under the same id.

use super::{Tank, TankId, World};
use crate::arena::Block;
use crate::maths::Vec2;

impl World {
    /// Where it lies, with a share of full health.
    pub(crate) fn raise(&mut self, id: TankId, health: f32) -> &mut Tank {
        let tank = &mut self.tanks[id];
        (tank.health, tank.death) = (((tank.model.health as f32 * health) as u32).max(1), None);
        let ground = Block::plot(tank.place(), Vec2::y(), tank.model.radius, tank.model.radius);
        self.reopen(&ground);
        &mut self.tanks[id]
    }

    /// As new and somewhere else, with only its score, its perks and its gadget kept.
    pub(crate) fn respawn(&mut self, id: TankId, place: Vec2, heading: f32) -> &mut Tank {
        let old = self.raise(id, 1.0).clone();
        self.put(id, place);
        let shell = old.kit.refit(self.content.shell_of(&old.model));
        let fresh = self.fresh_tank(id, &old.model, old.team, place, heading);
        self.tanks[id] = Tank { score: old.score, kit: old.kit, gadget: old.gadget, shell, ..fresh };
        &mut self.tanks[id]
    }
}
