//! An enemy's aim: it leads the player, misses by a little, and holds its gun on target before each shot.

use crate::ballistics::solve;
use crate::battle::Battle;
use crate::content::{Crew, Tactic};
use crate::maths::{DEGREE, DT, Rng, Vec2, Vec3, lift, ticks, wrap};
use crate::tank::Tank;

/// The gun counts as on target within this angle.
const ON_TARGET: f32 = 2.0 * DEGREE;
/// A sniper's aim stops following the player this long before the shot: the moment to dodge.
const SNIPER_LOCK_TICKS: u32 = ticks(0.45);
/// Snipers and artillery aim only below this speed.
const STEADY_SPEED: f32 = 1.0;
/// Where artillery rests its gun.
const RESTING_ELEVATION: f32 = 35.0 * DEGREE;

#[derive(Clone, Debug)]
pub(super) struct Gunner {
    aimed_ticks: u32,
    target: Vec3,
    flight_seconds: f32,
    /// This shot's miss, as a point in the unit disc.
    miss: Vec2,
    rng: Rng,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct GunOrders {
    /// The angles to turn toward.
    pub turret: f32,
    pub gun: f32,
    /// How near a sniper is to firing, up to 1.
    pub laser: Option<f32>,
    pub fire: bool,
}

impl Gunner {
    pub fn new(mut rng: Rng) -> Self {
        Self { aimed_ticks: 0, target: Vec3::zeros(), flight_seconds: 0.0, miss: rng.in_disc(1.0), rng }
    }

    pub fn orders(&mut self, battle: &Battle, tank: &Tank, crew: &Crew, sees: bool) -> GunOrders {
        let (lobs, snipes) = (crew.tactic == Tactic::Lob, crew.tactic == Tactic::Snipe);
        let at_rest = GunOrders { gun: if lobs { RESTING_ELEVATION } else { 0.0 }, ..GunOrders::default() };
        let aimed_ticks = std::mem::take(&mut self.aimed_ticks);
        if !tank.alert() {
            return at_rest;
        }

        let (player, difficulty) = (battle.player(), battle.difficulty());
        let needed = ticks(crew.aim_seconds * difficulty.slowness).max(1);
        let locked = snipes && aimed_ticks > 0 && aimed_ticks + SNIPER_LOCK_TICKS >= needed;
        if !locked {
            let delay = self.flight_seconds + if snipes { SNIPER_LOCK_TICKS as f32 * DT } else { 0.0 };
            let scatter = (player.place() - tank.place()).norm()
                * crew.scatter_degrees
                * DEGREE
                * battle.by_heat(difficulty.scatter);
            let (mark, rise) = if lobs { (player.foot(), 0.0) } else { (player.eye(), self.miss.y / 2.0) };
            self.target = mark + player.velocity() * delay * difficulty.lead + lift(self.miss, rise) * scatter;
        }
        let Some(solution) = solve(tank, self.target, lobs) else {
            self.flight_seconds = 0.0;
            return GunOrders { turret: tank.pose.turret, ..at_rest };
        };
        self.flight_seconds = solution.seconds;

        let error = wrap(solution.turret - tank.pose.turret).abs().max((solution.gun - tank.pose.gun).abs());
        let steady = !(lobs || snipes) || tank.speed.abs() < STEADY_SPEED;
        if (sees || lobs) && steady && tank.reload_ticks == 0 && !battle.is_truce() {
            // A swerve by either tank pauses the count; only losing sight starts it again.
            self.aimed_ticks = aimed_ticks + u32::from(error < ON_TARGET);
        }
        let announced = lobs || snipes;
        let fire = self.aimed_ticks >= needed && error < ON_TARGET && (announced || battle.is_volley_open());
        let laser =
            (snipes && self.aimed_ticks > 0 && !fire).then(|| (self.aimed_ticks as f32 / needed as f32).min(1.0));
        if fire {
            (self.aimed_ticks, self.miss) = (0, self.rng.in_disc(1.0));
        }
        GunOrders { turret: solution.turret, gun: solution.gun, laser, fire }
    }
}
