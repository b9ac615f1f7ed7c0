//! A crew's aim: it leads its target, and misses by a little.

use super::Situation;
use super::driver::{angle_between, turn_to};
use super::trigger::{Attack, Trigger, Turns};
use crate::content::Tactic;
use crate::maths::{DEGREE, DT, Rng, Vec2, Vec3, approach, flat, lift, ticks, wrap};
use crate::state::state;
use crate::world::{Controls, Orders, Sight, solve};

/// The gun counts as on target within this angle, and a rammer's hull within the second.
const ON_TARGET: f32 = 2.5 * DEGREE;
const LINED_UP: f32 = 10.0 * DEGREE;
/// The aim of a sniper or a rammer stops following its target this long before the attack: the moment to dodge.
const SNIPER_LOCK_TICKS: u32 = ticks(0.5);
const RAMMER_LOCK_TICKS: u32 = ticks(0.75);
/// Snipers and artillery aim only below this speed.
const STEADY_SPEED: f32 = 1.0;
/// Nearer than this a crew misses by no less, so that going in close is not punished.
const POINT_BLANK: f32 = 22.0;
/// Where artillery rests its gun.
const RESTING_ELEVATION: f32 = 35.0 * DEGREE;
/// A mine layer drops its mines between these shares of its range, and at speed.
const LAYING_REACH: [f32; 2] = [0.45, 1.7];

#[derive(Clone, Debug)]
pub(super) struct Gunner {
    trigger: Trigger,
    mark: Vec3,
    flight_seconds: f32,
    /// This shot's miss, as a point in the unit disc.
    miss: Vec2,
    rng: Rng,
}
state!(Gunner { trigger, mark, flight_seconds, miss, rng });

impl Gunner {
    pub fn new(mut rng: Rng) -> Self {
        Self { trigger: Trigger::default(), mark: Vec3::zeros(), flight_seconds: 0.0, miss: rng.in_disc(1.0), rng }
    }

    /// The orders for the tank's weapon. `controls` are the driver's, which a rammer overrules.
    pub fn orders(&mut self, situation: Situation, turns: &mut Turns, sight: Sight, controls: Controls) -> Orders {
        let Situation { world, tank, spec, target, skill, .. } = situation;
        let lobs = spec.tactic.lobs();
        let rest = if lobs { RESTING_ELEVATION } else { 0.0 };
        let mut orders = Orders { controls, ..turn_turret(situation, 0.0, rest) };
        if !tank.alert() || tank.patient.is_some() {
            self.trigger = Trigger::default();
            return orders;
        }
        let (distance, ticks_left) = (tank.distance_to(target), self.trigger.ticks_left(world.tick()));
        if spec.tactic == Tactic::Lay {
            let near = (LAYING_REACH[0]..LAYING_REACH[1]).contains(&(distance / spec.range));
            return Orders { gadget: near && tank.speed > STEADY_SPEED && world.tick() >= skill.truce_ticks, ..orders };
        }

        let lock_ticks = match spec.tactic {
            Tactic::Snipe => SNIPER_LOCK_TICKS,
            Tactic::Ram => RAMMER_LOCK_TICKS,
            _ => 0,
        };
        let locks = lock_ticks > 0;
        if !(locks && ticks_left.is_some_and(|left| left <= lock_ticks)) {
            let delay = self.flight_seconds + lock_ticks as f32 * DT;
            // The mode spares only players.
            let wildness = if target.is_player() { skill.scatter } else { 1.0 };
            let scatter = distance.max(POINT_BLANK) * spec.scatter_degrees * DEGREE * wildness;
            let (mark, rise) = if lobs { (target.foot(), 0.0) } else { (target.eye(), self.miss.y / 2.0) };
            self.mark = mark + target.travel(delay) * skill.lead + lift(self.miss, rise) * scatter;
        }
        // A friend that passes in front only delays an attack that has begun.
        let sees = sight == Sight::Clear || (sight == Sight::Screened && ticks_left.is_some());
        let attack = if spec.tactic == Tactic::Ram {
            self.charge(situation, turns, sees, &mut orders)
        } else if let Some(solution) = solve(tank, self.mark, lobs) {
            self.flight_seconds = solution.seconds;
            let error = wrap(solution.turret - tank.pose.turret).abs().max((solution.gun - tank.pose.gun).abs());
            let steady = !(lobs || locks) || tank.is_carried() || tank.speed.abs() < STEADY_SPEED;
            let able = tank.reload_ticks == 0 && steady && if lobs { !world.is_smoked(tank, target) } else { sees };
            let attack =
                self.trigger.update(situation, turns, able, error < ON_TARGET && (lobs || sight == Sight::Clear));
            orders = Orders {
                controls,
                fire: attack.now,
                stabilised: !lobs,
                ..turn_turret(situation, solution.turret, solution.gun)
            };
            attack
        } else {
            (self.flight_seconds, self.trigger, orders.turret) = (0.0, Trigger::default(), tank.pose.turret);
            Attack::default()
        };
        if attack.now {
            self.miss = self.rng.in_disc(1.0);
        }
        Orders { threat: attack.threat, warns: attack.warns, ..orders }
    }

    /// A rammer aims its whole tank.
    fn charge(&mut self, situation: Situation, turns: &mut Turns, sees: bool, orders: &mut Orders) -> Attack {
        let Situation { world, tank, spec, target, .. } = situation;
        let (way, distance) = (flat(self.mark) - tank.place(), tank.distance_to(target));
        self.flight_seconds = distance / world.content().gadgets.dash.speed;
        let in_reach = distance < spec.range * if tank.threat.is_some() { 1.8 } else { 1.1 };
        let able = sees && in_reach && tank.gadget_ticks == 0 && tank.track_ticks == 0;
        let allowed = if tank.threat.is_some() { LINED_UP } else { 5.0 * LINED_UP };
        let attack = self.trigger.update(situation, turns, able, angle_between(tank.forward, way).abs() < allowed);
        if tank.dash_ticks > 0 {
            orders.controls = Controls::default();
        } else if attack.threat.is_some() || attack.now {
            orders.controls = turn_to(tank, way);
        }
        orders.gadget = attack.now;
        attack
    }
}

/// Orders that take the turret and the gun one tick's worth toward these angles.
fn turn_turret(Situation { tank, spec, .. }: Situation, turret: f32, gun: f32) -> Orders {
    let (pose, step) = (tank.pose, spec.turret_degrees * DEGREE * DT);
    let turret = match tank.model.traverse_degrees {
        Some(degrees) => approach(pose.turret, turret.clamp(-degrees * DEGREE, degrees * DEGREE), step),
        None => wrap(pose.turret + wrap(turret - pose.turret).clamp(-step, step)),
    };
    Orders { turret, gun: approach(pose.gun, tank.model.clamp_gun(gun), step), ..Orders::default() }
}
