//! A crew's aim: it leads its target, misses by a little, and holds its gun on target before each shot.

use super::Situation;
use crate::content::Tactic;
use crate::maths::{DEGREE, DT, Rng, Vec2, Vec3, approach, lift, ticks, wrap};
use crate::state::state;
use crate::world::{Orders, solve};

/// The gun counts as on target within this angle.
const ON_TARGET: f32 = 2.0 * DEGREE;
/// A sniper's aim stops following its target this long before the shot: the moment to dodge.
const SNIPER_LOCK_TICKS: u32 = ticks(0.45);
/// Snipers and artillery aim only below this speed.
const STEADY_SPEED: f32 = 1.0;
/// Where artillery rests its gun.
const RESTING_ELEVATION: f32 = 35.0 * DEGREE;

#[derive(Clone, Debug)]
pub(super) struct Gunner {
    aimed_ticks: u32,
    mark: Vec3,
    flight_seconds: f32,
    /// This shot's miss, as a point in the unit disc.
    miss: Vec2,
    rng: Rng,
}
state!(Gunner { aimed_ticks, mark, flight_seconds, miss, rng });

impl Gunner {
    pub fn new(mut rng: Rng) -> Self {
        Self { aimed_ticks: 0, mark: Vec3::zeros(), flight_seconds: 0.0, miss: rng.in_disc(1.0), rng }
    }

    /// The orders for the turret and the gun. An unannounced shot waits for `its_turn`.
    pub fn orders(&mut self, situation: Situation, sees: bool, its_turn: bool) -> Orders {
        let Situation { world, tank, spec, target, skill } = situation;
        let (pose, traverse) = (tank.pose, spec.turret_degrees * DEGREE * DT);
        let turn_toward = |turret: f32, gun: f32| Orders {
            turret: wrap(pose.turret + wrap(turret - pose.turret).clamp(-traverse, traverse)),
            gun: approach(pose.gun, tank.model.clamp_gun(gun), traverse),
            ..Orders::default()
        };
        let (lobs, snipes) = (spec.tactic == Tactic::Lob, spec.tactic == Tactic::Snipe);
        let rest = if lobs { RESTING_ELEVATION } else { 0.0 };
        let aimed_ticks = std::mem::take(&mut self.aimed_ticks);
        if !tank.alert() {
            return turn_toward(0.0, rest);
        }

        let needed = ticks(spec.aim_seconds * skill.slowness).max(1);
        let locked = snipes && aimed_ticks > 0 && aimed_ticks + SNIPER_LOCK_TICKS >= needed;
        if !locked {
            let delay = self.flight_seconds + if snipes { SNIPER_LOCK_TICKS as f32 * DT } else { 0.0 };
            let scatter = tank.distance_to(target) * spec.scatter_degrees * DEGREE * skill.scatter;
            let (mark, rise) = if lobs { (target.foot(), 0.0) } else { (target.eye(), self.miss.y / 2.0) };
            self.mark = mark + target.velocity() * delay * skill.lead + lift(self.miss, rise) * scatter;
        }
        let Some(solution) = solve(tank, self.mark, lobs) else {
            self.flight_seconds = 0.0;
            return turn_toward(pose.turret, rest);
        };
        self.flight_seconds = solution.seconds;

        let error = wrap(solution.turret - tank.pose.turret).abs().max((solution.gun - tank.pose.gun).abs());
        let steady = !(lobs || snipes) || tank.speed.abs() < STEADY_SPEED;
        if (sees || lobs) && steady && tank.reload_ticks == 0 && world.tick() >= skill.truce_ticks {
            // A swerve by either tank pauses the count; only losing sight starts it again.
            self.aimed_ticks = aimed_ticks + u32::from(error < ON_TARGET);
        }
        let announced = lobs || snipes;
        let fire = self.aimed_ticks >= needed && error < ON_TARGET && (announced || its_turn);
        let laser =
            (snipes && self.aimed_ticks > 0 && !fire).then(|| (self.aimed_ticks as f32 / needed as f32).min(1.0));
        if fire {
            (self.aimed_ticks, self.miss) = (0, self.rng.in_disc(1.0));
        }
        Orders { laser, fire, ..turn_toward(solution.turret, solution.gun) }
    }
}
