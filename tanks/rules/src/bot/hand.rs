//! A hand on the mouse: it takes a moment to start for a new target, swings only so fast, hesitates, and misses.

use crate::content::Limits;
use crate::input::Input;
use crate::maths::{DEGREE, DT, Rng, Vec2, ticks, wrap};
use crate::state::state;
use crate::world::{Tank, TankId, World, solve};

/// It fires when the gun is this near to where it means it to be.
const ON_TARGET: f32 = 1.5 * DEGREE;

#[derive(Clone, Debug)]
pub(super) struct Hand {
    limits: Limits,
    pub target: Option<TankId>,
    reacts_at_tick: u32,
    fires_at_tick: u32,
    /// This shot's errors.
    miss: Vec2,
    lead: f32,
    flight_seconds: f32,
    rng: Rng,
}
state!(Hand { target, reacts_at_tick, fires_at_tick, miss, lead, flight_seconds, rng } except { limits });

impl Hand {
    pub fn new(limits: Limits, rng: Rng) -> Self {
        let miss = Vec2::zeros();
        Self { limits, target: None, reacts_at_tick: 0, fires_at_tick: 0, miss, lead: 1.0, flight_seconds: 0.0, rng }
    }

    pub fn choose(&mut self, target: Option<TankId>, now: u32) {
        if std::mem::replace(&mut self.target, target) != target {
            self.reacts_at_tick = now + ticks(self.limits.reaction_seconds);
        }
    }

    /// Adds the turning of the turret toward the way that the tank is going.
    pub fn look_ahead(&self, player: &Tank, input: Input) -> Input {
        let step = self.limits.degrees_a_second * DEGREE * DT / 2.0 * f32::from(self.target.is_none());
        let [turret, gun] = [player.pose.turret, player.pose.gun].map(|angle| Input::units(-angle.clamp(-step, step)));
        Input { turret, gun, ..input }
    }

    /// Adds the turning of the gun to an input, and the trigger if it `may_fire`.
    pub fn lay_gun(&mut self, world: &World, player: &Tank, may_fire: bool, input: Input) -> Option<Input> {
        let target = &world.tanks()[self.target.filter(|_| world.tick() >= self.reacts_at_tick)?];
        let mark = target.eye() + target.travel(self.flight_seconds) * self.lead;
        let solution = solve(player, mark, false).filter(|_| !target.is_wreck())?;
        self.flight_seconds = solution.seconds;
        let turret = wrap(solution.turret + self.miss.x - player.pose.turret);
        let gun = solution.gun + self.miss.y / 2.0 - player.pose.gun;
        let step = self.limits.degrees_a_second * DEGREE * DT;
        let loaded = player.reload_ticks <= 1 && world.tick() >= self.fires_at_tick;
        let fire = may_fire && loaded && turret.abs().max(gun.abs()) < ON_TARGET;
        if fire {
            let Limits { hesitation_seconds, unsteadiness_degrees, lead, .. } = self.limits;
            self.fires_at_tick =
                world.tick() + ticks(player.shell.reload_seconds + self.rng.within(hesitation_seconds));
            (self.miss, self.lead) = (self.rng.in_disc(unsteadiness_degrees * DEGREE), self.rng.within(lead));
        }
        let [turret, gun] = [turret, gun].map(|angle| Input::units(angle.clamp(-step, step)));
        Some(Input { turret, gun, fire, ..input })
    }
}
