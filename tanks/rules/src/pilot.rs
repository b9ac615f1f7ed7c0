//! The autopilots. `expert` plays through the same input as a person, and with a person's limits: it takes a moment to
//! pick a target, swings the turret no faster than a hand, and misses.

use crate::battle::Battle;
use crate::content::Side;
use crate::crew::driver::Driver;
use crate::maths::{DEGREE, DT, Rng, Vec2, Vec3, bearing, facing, flat, ticks, unit, wrap};
use crate::world::{PickupKind, Sight, Tank, TankId, WarningKind, World, solve};
use crate::{Input, PilotKind};

const THINK_TICKS: u32 = ticks(0.25);
const REACTION_TICKS: u32 = ticks(0.35);
/// How long a loaded gun waits for its shot.
const HESITATION_SECONDS: [f32; 2] = [0.0, 0.6];
const HAND_SPEED: f32 = 200.0 * DEGREE;
/// The most that a shot is off by, and how near to that it must be before it fires.
const UNSTEADINESS: f32 = 6.5 * DEGREE;
const ON_TARGET: f32 = 1.5 * DEGREE;
/// It judges a target's motion as between these shares of the truth.
const LEAD_JUDGEMENT: [f32; 2] = [0.5, 1.15];
const FIRING_RANGE: f32 = 70.0;
/// It circles its target at this distance.
const DUELLING_RANGE: f32 = 20.0;
/// An explosive shell is for a target with another enemy this near it, and the player further off.
const HUDDLE: f32 = 8.0;

#[derive(Clone, Debug)]
pub struct Pilot {
    /// The player whose place it takes.
    pub tank: TankId,
    expert: Option<Expert>,
}

impl Pilot {
    /// For the first player. Any kind but `Expert` touches nothing.
    pub fn new(kind: PilotKind, seed: u64) -> Self {
        Self { tank: 0, expert: (kind == PilotKind::Expert).then(|| Expert::new(seed)) }
    }

    /// The input for the battle's next tick.
    pub fn input(&mut self, battle: &Battle) -> Input {
        match &mut self.expert {
            Some(expert) if battle.outcome().is_none() => expert.input(battle, &battle.players()[self.tank]),
            _ => Input::default(),
        }
    }
}

#[derive(Clone, Debug)]
struct Expert {
    driver: Driver,
    rng: Rng,
    target: Option<TankId>,
    sees_target: bool,
    reacts_at_tick: u32,
    fires_at_tick: u32,
    /// The way round that it circles: 1 or -1.
    side: f32,
    /// This shot's errors.
    miss: Vec2,
    lead: f32,
    flight_seconds: f32,
}

impl Expert {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::new(!seed);
        Self {
            driver: Driver::default(),
            target: None,
            sees_target: false,
            reacts_at_tick: 0,
            fires_at_tick: 0,
            side: rng.sign(),
            miss: Vec2::zeros(),
            lead: 1.0,
            flight_seconds: 0.0,
            rng,
        }
    }

    fn input(&mut self, world: &World, player: &Tank) -> Input {
        let mut input = Input::default();
        if world.tick().is_multiple_of(THINK_TICKS) {
            self.choose_target(world, player);
            match self.choose_goal(world, player) {
                Some(goal) => self.driver.head_for(world, player, goal),
                None => self.driver.stop(),
            }
            input.shell = self.target.map_or(0, |id| choose_shell(world, player, &world.tanks()[id]));
        }
        let controls = self.driver.controls(world, player);
        [input.drive, input.steer] = [controls.drive, controls.steer].map(|axis| (axis * f32::from(Input::FULL)) as i8);
        if let Some(target) = self.target.map(|id| &world.tanks()[id]).filter(|target| !target.is_wreck()) {
            self.lay_gun(world, player, target, &mut input);
        }
        input
    }

    /// The nearest enemy, favouring one in view, one that is nearly dead, and the one already chosen.
    fn choose_target(&mut self, world: &World, player: &Tank) {
        let mut best: Option<(f32, TankId, bool)> = None;
        for enemy in world.foes(player.team).filter(|tank| !tank.airborne) {
            let distance = (enemy.place() - player.place()).norm();
            let cost = distance - 18.0 * enemy.damage() - if self.target == Some(enemy.id) { 10.0 } else { 0.0 };
            if best.is_none_or(|(least, ..)| cost < least) {
                let seen = distance < FIRING_RANGE && world.sight(player, enemy) == Sight::Clear;
                let cost = if seen { cost } else { cost + 60.0 };
                if best.is_none_or(|(least, ..)| cost < least) {
                    best = Some((cost, enemy.id, seen));
                }
            }
        }
        let target = best.map(|(_, id, _)| id);
        if target != self.target {
            self.reacts_at_tick = world.tick() + REACTION_TICKS;
        }
        (self.target, self.sees_target) = (target, best.is_some_and(|(.., seen)| seen));
    }

    fn choose_goal(&mut self, world: &World, player: &Tank) -> Option<Vec3> {
        let on_ground = |place: Vec2| world.arena().ground(place);
        let distance = |position: Vec3| (flat(position) - player.place()).norm();

        let mut shellfire = world.warnings().filter(|warning| warning.kind == WarningKind::Artillery);
        if let Some(mark) = shellfire.find(|mark| distance(mark.position) < mark.radius + 3.0) {
            let away = unit(unit(player.place() - flat(mark.position)) + player.forward);
            return Some(on_ground(flat(mark.position) + away * (mark.radius + 10.0)));
        }
        let worth = |kind| match kind {
            PickupKind::Repair => 90.0 * player.damage(),
            PickupKind::Shield => 28.0,
            PickupKind::Ammo => 22.0,
            PickupKind::Speed => 12.0,
        };
        let wanted = world.pickups().iter().filter(|pickup| distance(pickup.position) < worth(pickup.kind));
        if let Some(pickup) = wanted.min_by(|a, b| distance(a.position).total_cmp(&distance(b.position))) {
            self.driver.head_for(world, player, pickup.position);
            if self.driver.is_moving() {
                return Some(pickup.position);
            }
        }

        let target = &world.tanks()[self.target?];
        if self.sees_target && distance(target.foot()) < 2.0 * DUELLING_RANGE {
            let from_target = bearing(player.place() - target.place());
            for _ in 0..2 {
                let place = target.place() + facing(from_target + self.side * 45.0 * DEGREE) * DUELLING_RANGE;
                if world.navigation.is_open(place) {
                    return Some(on_ground(place));
                }
                self.side = -self.side;
            }
            return None;
        }
        Some(target.foot())
    }

    fn lay_gun(&mut self, world: &World, player: &Tank, target: &Tank, input: &mut Input) {
        let mark = target.eye() + target.velocity() * self.flight_seconds * self.lead;
        let Some(solution) = solve(player, mark, false).filter(|_| world.tick() >= self.reacts_at_tick) else {
            return;
        };
        self.flight_seconds = solution.seconds;
        let turret = wrap(solution.turret + self.miss.x - player.turn_speed * DT - player.pose.turret);
        let gun = solution.gun + self.miss.y / 2.0 - player.pose.gun;
        let swing = |angle: f32| (angle.clamp(-HAND_SPEED * DT, HAND_SPEED * DT) / Input::ANGLE_UNIT) as i16;
        (input.turret, input.gun) = (swing(turret), swing(gun));
        input.fire = self.sees_target
            && player.reload_ticks <= 1
            && world.tick() >= self.fires_at_tick
            && turret.abs().max(gun.abs()) < ON_TARGET;
        if input.fire {
            self.fires_at_tick =
                world.tick() + ticks(player.shell.reload_seconds + self.rng.within(HESITATION_SECONDS));
            (self.miss, self.lead) = (self.rng.in_disc(UNSTEADINESS), self.rng.within(LEAD_JUDGEMENT));
        }
    }
}

/// The key of the shell that suits a target.
fn choose_shell(world: &World, player: &Tank, target: &Tank) -> u8 {
    let to_target = target.pose.position - player.pose.position;
    let (side, glances) = target.model.side_met(target.pose.hull_rotation().inverse_transform_vector(&to_target));
    let armoured = glances || (side == Side::Front && target.model.armour.front > 0.3);
    let huddled = world
        .tanks_around(target.place(), HUDDLE)
        .any(|other| other.id != target.id && !other.is_wreck() && (other.place() - target.place()).norm() < HUDDLE);
    if (huddled || target.speed.abs() > 6.0) && to_target.norm() > 1.5 * HUDDLE && player.ammo(2) != Some(0) {
        3
    } else if armoured && player.ammo(1) != Some(0) {
        2
    } else {
        1
    }
}
