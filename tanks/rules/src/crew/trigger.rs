//! When a crew may attack. Crews take turns against a player, every attack has a wind-up that shows, and one from outside the target's
//! view is rare and is announced.

use super::Situation;
use crate::content::Tactic;
use crate::maths::ticks;
use crate::state::state;

/// The wind-up of a shot, and the least warning of an attack that cannot be seen.
const WINDUP_TICKS: u32 = ticks(0.45);
pub(crate) const WARNING_TICKS: u32 = ticks(1.1);
/// An attack that is due waits this long for the aim to come right, and is then given up.
const OVERTIME_TICKS: u32 = ticks(0.7);

/// When the next attack of each sort on one player may begin, for all the crews together.
#[derive(Clone, Debug, Default)]
pub(super) struct Turns {
    next_volley_tick: u32,
    next_unseen_tick: u32,
}
state!(Turns { next_volley_tick, next_unseen_tick });

#[derive(Clone, Debug, Default)]
pub(super) struct Trigger {
    aimed_ticks: u32,
    windup: Option<Windup>,
}
state!(Trigger { aimed_ticks, windup });

#[derive(Clone, Copy, Debug)]
struct Windup {
    start: u32,
    due: u32,
    announced: bool,
}
state!(Windup { start, due, announced });

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Attack {
    pub threat: Option<f32>,
    pub warns: bool,
    pub now: bool,
}

impl Trigger {
    /// Until the attack that is being wound up.
    pub fn ticks_left(&self, now: u32) -> Option<u32> {
        self.windup.map(|windup| windup.due.saturating_sub(now))
    }

    /// `able` is whether it is loaded and can see, and `on_target` whether an attack now would be true.
    pub fn update(&mut self, situation: Situation, turns: &mut Turns, able: bool, on_target: bool) -> Attack {
        let Situation { world, tank, spec, target, skill, thinks } = situation;
        let now = world.tick();
        // A stun has wiped the tank's threat.
        if !able || now < skill.truce_ticks || (self.windup.is_some() && tank.threat.is_none()) {
            *self = Self::default();
            return Attack::default();
        }
        // A swerve by either tank pauses the count; only losing sight starts it again.
        self.aimed_ticks += u32::from(on_target);
        let aim_ticks = ticks(spec.aim_seconds * skill.slowness);
        // The aim of a sniper or a rammer is itself the wind-up.
        let slow = matches!(spec.tactic, Tactic::Snipe | Tactic::Ram);
        let unseen = target.is_player() && !target.has_in_view(tank.place());
        // Asking only when it thinks shares the turns out, where the lowest id would take them all.
        if self.windup.is_none() && thinks && on_target && (slow || self.aimed_ticks + WINDUP_TICKS >= aim_ticks) {
            let queues = target.is_player() && !spec.tactic.lobs() && tank.shell.salvo.is_none();
            if (queues && now < turns.next_volley_tick) || (unseen && now < turns.next_unseen_tick) {
                return Attack::default();
            }
            if queues {
                turns.next_volley_tick = now + ticks(skill.volley_gap_seconds);
            }
            let due = now + if slow { aim_ticks.max(WINDUP_TICKS) } else { WINDUP_TICKS };
            self.windup = Some(Windup { start: now, due, announced: false });
        }

        let Some(windup) = &mut self.windup else { return Attack::default() };
        let warns = unseen && !windup.announced;
        if warns {
            (windup.announced, windup.due) = (true, windup.due.max(now + WARNING_TICKS));
            turns.next_unseen_tick = now + ticks(skill.unseen_gap_seconds);
        }
        let attacks = now >= windup.due && on_target;
        if attacks || now >= windup.due + OVERTIME_TICKS {
            *self = Self::default();
            return Attack { now: attacks, ..Attack::default() };
        }
        let progress = (now - windup.start) as f32 / (windup.due - windup.start) as f32;
        Attack { threat: Some(progress.min(1.0)), warns, now: false }
    }
}
