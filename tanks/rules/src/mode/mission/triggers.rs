//! When things happen in a mission.

use super::MissionMode;
use crate::content::When;
use crate::maths::ticks;
use crate::state::state;
use crate::world::{ObjectiveState, World};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Timer {
    /// Set once its trigger has held.
    pub due: Option<u32>,
    fired: bool,
}
state!(Timer { due, fired });

impl Timer {
    /// True once: the trigger's delay after it first `holds`.
    pub fn fires(&mut self, holds: bool, when: &When, now: u32) -> bool {
        self.due = self.due.or(holds.then(|| now + ticks(when.delay)));
        self.due.is_some_and(|due| now >= due) && !std::mem::replace(&mut self.fired, true)
    }
}

impl MissionMode {
    /// Whether a timer that has not been set yet should be now.
    pub(super) fn sets_off(&self, timer: Timer, when: &When, world: &World) -> bool {
        timer.due.is_none() && self.holds(when, world)
    }

    fn holds(&self, when: &When, world: &World) -> bool {
        let group = |id: &Option<String>| id.as_ref().and_then(|id| self.mission.group(id));
        let objective = when.done.as_ref().and_then(|id| self.mission.objective(id));
        let hurt = |index: usize| {
            let [health, full] =
                [0, 1].map(|which| self.squads[index].tanks.iter().map(|&id| world.health_of(id)[which]).sum::<u32>());
            health < full && health as f32 <= full as f32 * when.below.unwrap_or(1.0)
        };
        !when.has_condition()
            || when.seconds.is_some_and(|seconds| world.tick() >= ticks(seconds))
            || objective.is_some_and(|index| self.progress[index].state == Some(ObjectiveState::Done))
            || group(&when.destroyed).is_some_and(|index| self.left(index, world) <= when.left)
            || group(&when.hurt).is_some_and(hurt)
            || when.phase.is_some_and(|phase| world.bosses().iter().any(|boss| boss.phase + 1 >= phase))
            || when.near.is_some_and(|circle| world.living_players().any(|player| circle.holds(player.place())))
    }
}
