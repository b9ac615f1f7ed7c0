//! The perks of a tank itself: those that guard it, those that answer its hits and kills, and those that act on a timer.

use std::sync::Arc;

use super::damage::{Blow, Cause};
use super::{Event, Tank, TankId, World};
use crate::content::{Perk, Perks, ShellKind, Side, Warhead};
use crate::maths::{DT, Vec3, flat, ticks};
use crate::state::state;

/// Shares of the damage of the tank's shell.
const BOLT_SHARE: f32 = 0.55;
const COOK_OFF_SHARE: f32 = 1.3;
const REACTIVE_SHARE: f32 = 0.8;
const CHAIN_REACH: f32 = 24.0;
const COIL_REACH: f32 = 22.0;
const REACTIVE_STUN_SECONDS: f32 = 1.5;
const MAGNET_SPEED: f32 = 20.0;
/// A slower tank drops no mines, which would only pile up.
const LAYING_SPEED: f32 = 3.0;
/// A second wind gives back this share of health, and a moment to get away in.
const SECOND_WIND_HEALTH: f32 = 0.6;
const SECOND_WIND_TICKS: u32 = ticks(3.0);
/// What a plough does to a building, for each of its amount.
const PLOUGH_DEMOLITION: f32 = 300.0;

/// A tank's perks, and how near those that recharge are to acting.
#[derive(Clone, Debug, Default)]
pub struct Kit {
    pub perks: Perks,
    /// One acts at 1.
    charges: Perks,
}
state!(Kit { perks, charges });

impl Kit {
    pub fn is_charged(&self, perk: Perk) -> bool {
        self.charges.get(perk) >= 1.0
    }

    fn charge(&mut self, perk: Perk, amount: f32) {
        if amount > 0.0 && !self.is_charged(perk) {
            self.charges.add(perk, amount);
        }
    }

    /// Whether it was charged.
    fn discharge(&mut self, perk: Perk) -> bool {
        let charged = self.is_charged(perk);
        if charged {
            self.charges.add(perk, -1.0);
        }
        charged
    }

    pub(super) fn refit(&self, plain: &Arc<ShellKind>) -> Arc<ShellKind> {
        if self.perks.is_empty() { plain.clone() } else { Arc::new(self.perks.refit(plain)) }
    }
}

impl Tank {
    /// 0 for one that it lacks.
    #[inline]
    pub fn perk(&self, perk: Perk) -> f32 {
        self.kit.perks.get(perk)
    }

    /// What perks multiply the damage of a hit on one of its sides by.
    pub(super) fn weakness_to(&self, attacker: &Self, side: Side) -> f32 {
        let backstab = if side == Side::Front || attacker.id == self.id { 0.0 } else { attacker.perk(Perk::Backstab) };
        (1.0 + backstab) / (1.0 + self.perk(Perk::Armour))
    }

    fn warhead(&self, share: f32, blast_radius: f32) -> Warhead {
        Warhead { damage: self.shell.warhead.damage * share, piercing: 0.7, blast_radius, stun_seconds: 0.0 }
    }
}

impl World {
    /// Adds to a tank's perks.
    pub(crate) fn fit(&mut self, id: TankId, perks: &Perks) {
        if !self.fitted.contains(&id) {
            self.fitted.push(id);
        }
        let tank = &mut self.tanks[id];
        for (perk, amount) in perks.iter() {
            match perk {
                Perk::Repair => tank.repair(amount),
                _ => tank.kit.perks.add(perk, amount),
            }
        }
        tank.shell = tank.kit.refit(self.content.player_shells(&tank.model)[tank.slot]);
    }

    pub(super) fn tell(&mut self, tank: TankId, perk: Perk, from: Vec3, to: Vec3) {
        self.events.push(Event::Perk { tank, perk, from, to });
    }

    /// Whether a tank's deflector takes a hit from `position`.
    pub(super) fn deflect(&mut self, id: TankId, position: Vec3) -> bool {
        let deflects = self.tanks[id].kit.discharge(Perk::Deflector);
        if deflects {
            self.tell(id, Perk::Deflector, self.tanks[id].eye(), position);
        }
        deflects
    }

    /// Whether a tank comes back from the hit that would destroy it.
    pub(super) fn revive(&mut self, id: TankId) -> bool {
        let (position, tank) = (self.tanks[id].eye(), &mut self.tanks[id]);
        let revives = tank.perk(Perk::SecondWind) >= 1.0;
        if revives {
            tank.kit.perks.add(Perk::SecondWind, -1.0);
            tank.repair(SECOND_WIND_HEALTH);
            (tank.health, tank.shield_ticks) = (tank.health.max(1), SECOND_WIND_TICKS);
            self.tell(id, Perk::SecondWind, position, position);
        }
        revives
    }

    /// Runs last in a tick. What a perk does is an event too, and so may set off another.
    pub(crate) fn work_perks(&mut self) {
        for index in 0..self.fitted.len() {
            if !self.tanks[self.fitted[index]].is_wreck() {
                self.work_timed_perks(self.fitted[index]);
            }
        }
        let mut next = 0;
        while let Some(&event) = self.events.get(next).filter(|_| !self.fitted.is_empty()) {
            next += 1;
            match event {
                Event::Hit { tank, by, side, cause, position, damage: 1.., .. } if self.are_foes(tank, by) => {
                    self.follow_up(by, tank, side, cause, position);
                    self.hit_back(tank, cause);
                }
                Event::Destroyed { tank, by, position, .. } if self.are_foes(tank, by) => self.exploit(by, position),
                Event::Bump { tank: by, position, .. } if self.tanks[by].perk(Perk::Plough) > 0.0 => {
                    let damage = PLOUGH_DEMOLITION * self.tanks[by].perk(Perk::Plough);
                    let warhead = Warhead { damage, piercing: 0.0, blast_radius: 1.5, stun_seconds: 0.0 };
                    self.demolish(Blow { warhead, by, position, direction: Vec3::y(), cause: Cause::Ram });
                }
                _ => {}
            }
        }
    }

    fn are_foes(&self, one: TankId, other: TankId) -> bool {
        self.tanks[one].team != self.tanks[other].team
    }

    fn work_timed_perks(&mut self, id: TankId) {
        let tank = &mut self.tanks[id];
        for perk in [Perk::Deflector, Perk::Mines, Perk::Coil] {
            tank.kit.charge(perk, tank.perk(perk) * DT / 60.0);
        }
        let (foot, top, reach) = (tank.foot(), tank.eye() + Vec3::y(), tank.perk(Perk::Magnet));
        if tank.speed > LAYING_SPEED && tank.kit.discharge(Perk::Mines) {
            let position = self.lay_mine(id);
            self.tell(id, Perk::Mines, position, position);
        }
        if self.tanks[id].kit.is_charged(Perk::Coil)
            && let Some(foe) = self.foe_in_reach(id, top, COIL_REACH, |_| true).map(|foe| foe.id)
        {
            self.tanks[id].kit.discharge(Perk::Coil);
            self.bolt(id, Perk::Coil, top, foe);
        }
        for pickup in self.pickups.iter_mut().filter(|pickup| pickup.altitude == 0.0) {
            let way = foot - pickup.position;
            if flat(way).norm() < reach {
                pickup.position += way.cap_magnitude(MAGNET_SPEED * DT);
            }
        }
    }

    /// The nearest foe of a tank that has landed, is `wanted`, and can be seen from a point.
    pub(super) fn foe_in_reach(
        &self,
        of: TankId,
        from: Vec3,
        reach: f32,
        wanted: impl Fn(&Tank) -> bool,
    ) -> Option<&Tank> {
        let distance = |foe: &Tank| (foe.eye() - from).norm();
        (self.foes(self.tanks[of].team).filter(|foe| !foe.airborne && distance(foe) < reach && wanted(foe)))
            .filter(|foe| self.arena.cast(from, foe.eye(), 0.0).is_none())
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    fn bolt(&mut self, by: TankId, perk: Perk, from: Vec3, foe: TankId) {
        let (warhead, position) = (self.tanks[by].warhead(BOLT_SHARE, 0.0), self.tanks[foe].eye());
        self.tell(by, perk, from, position);
        self.hurt(foe, Blow { warhead, by, position, direction: position - from, cause: Cause::Blast });
    }

    /// What comes of a tank's hit on a foe.
    fn follow_up(&mut self, by: TankId, foe: TankId, side: Side, cause: Cause, position: Vec3) {
        let [burn, backstab, jumps, strike] =
            [Perk::Burn, Perk::Backstab, Perk::Chain, Perk::Strike].map(|perk| self.tanks[by].perk(perk));
        if burn > 0.0 && !self.tanks[foe].is_wreck() {
            self.ignite(foe, by, ticks(burn).max(self.tanks[foe].fire_ticks));
        }
        if cause != Cause::Shell {
            return;
        }
        if backstab > 0.0 && side != Side::Front {
            self.tell(by, Perk::Backstab, position, position);
        }
        self.tanks[by].kit.charge(Perk::Strike, strike);
        if !self.tanks[foe].is_wreck() && self.tanks[by].kit.discharge(Perk::Strike) {
            self.call_strike(by, foe);
        }
        let (mut struck, mut from) = (vec![foe], self.tanks[foe].eye());
        for _ in 0..jumps as u32 {
            let Some(next) = self.foe_in_reach(by, from, CHAIN_REACH, |next| !struck.contains(&next.id)) else { break };
            let (id, eye) = (next.id, next.eye());
            self.bolt(by, Perk::Chain, from, id);
            struck.push(id);
            from = eye;
        }
    }

    /// A blast does not answer a blast, or two such tanks would trade them for ever.
    fn hit_back(&mut self, by: TankId, cause: Cause) {
        let tank = &self.tanks[by];
        if tank.perk(Perk::Reactive) > 0.0 && !tank.is_wreck() && cause != Cause::Blast {
            let warhead = tank.warhead(REACTIVE_SHARE, tank.perk(Perk::Reactive));
            let (warhead, position) = (Warhead { stun_seconds: REACTIVE_STUN_SECONDS, ..warhead }, tank.eye());
            self.tell(by, Perk::Reactive, position, position + Vec3::x() * warhead.blast_radius);
            self.hurt_around(Blow { warhead, by, position, direction: Vec3::y(), cause: Cause::Blast }, Some(by));
        }
    }

    /// What comes of a tank's kill.
    fn exploit(&mut self, by: TankId, position: Vec3) {
        let tank = &mut self.tanks[by];
        if tank.is_wreck() || tank.kit.perks.is_empty() {
            return;
        }
        tank.heal((tank.model.health as f32 * tank.perk(Perk::Salvage)) as u32);
        tank.boost_ticks = tank.boost_ticks.max(ticks(tank.perk(Perk::Rush)));
        tank.rearm([tank.perk(Perk::Loot) as u32; 2]);
        let (eye, warhead) = (tank.eye(), tank.warhead(COOK_OFF_SHARE, tank.perk(Perk::CookOff)));
        for perk in [Perk::Salvage, Perk::Rush, Perk::Loot] {
            if self.tanks[by].perk(perk) > 0.0 {
                self.tell(by, perk, position, eye);
            }
        }
        if warhead.blast_radius > 0.0 {
            self.tell(by, Perk::CookOff, position, position + Vec3::x() * warhead.blast_radius);
            self.blast(Blow { warhead, by, position, direction: Vec3::y(), cause: Cause::Blast }, Some(by));
        }
    }
}
