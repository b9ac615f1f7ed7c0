//! What objects and houses do to him.

use super::{Flight, Ride, WolfState};
use crate::content::{Effect, Nature, ObjectKind, RideSpec, Stat};
use crate::event::Event;
use crate::terrain::Object;
use crate::units::{Vector, WOLF_RADIUS, direction, radians, ticks};

/// px from which he collects a pickup.
const PICKUP_REACH: f64 = 70.0;
/// Radians a second.
const KICK_SPIN: f64 = -11.0;
const SPIT_ANGLE: f64 = radians(8.0);
/// px above the ground, at least, where he is spat out.
const SPIT_CLEARANCE: f64 = 2.0 * WOLF_RADIUS;

#[derive(Clone, Debug, Default)]
pub struct Abduction {
    ticks_left: u32,
    distance: f64,
    pub speed: f64,
}

impl Flight {
    /// The radius within which he meets an object.
    pub(super) fn reach_of(&self, object: &Object) -> f64 {
        let is_pickup = self.content.objects[object.kind].nature == Nature::Pickup;
        object.radius + if is_pickup { self.pickup_reach() } else { 0.0 }
    }

    pub(super) fn widest_reach(&self) -> f64 {
        ObjectKind::MAX_RADIUS + self.pickup_reach()
    }

    /// How far beyond touching he collects pickups, in px.
    pub fn pickup_reach(&self) -> f64 {
        PICKUP_REACH * self.stats[Stat::Reach]
    }

    pub(super) fn meet_object(&mut self, chunk: u32, slot: usize) {
        let Object { kind, position, grounded, .. } = self.terrain.trigger(chunk, slot, self.tick);
        let content = self.content.clone();
        let ObjectKind { nature, effects, .. } = &content.objects[kind];
        self.tally.hits[kind] += 1;
        let skewers = *nature == Nature::Living && self.wolf.ride == Ride::Arrow;
        self.events.push(if skewers { Event::Skewered { kind, position } } else { Event::Hit { kind, position } });
        if *nature == Nature::Pickup {
            self.refresh_chain();
            return self.apply(effects, 1.0);
        }

        self.tally.has_landed |= grounded;
        let slammed = self.pull_out_of_dive() && grounded;
        self.events.extend(slammed.then_some(Event::Slammed { position }));
        let mut strength = 1.0;
        if self.is_boost(kind) {
            strength += self.extend_chain() + if slammed { self.bullseye_bonus() } else { 0.0 };
            self.tally.bullseyes += u32::from(slammed);
        } else if *nature == Nature::Hazard {
            self.end_chain();
        }
        match &content.launchers[self.launcher].ride {
            Some(RideSpec::Arrow { skewers: needed, boost }) if skewers => self.skewer(kind, *needed, boost, strength),
            _ => self.apply(effects, strength),
        }
    }

    fn skewer(&mut self, kind: usize, needed: u32, boost: &[Effect], strength: f64) {
        self.tally.skewers += 1;
        self.tally.pickup_coins = self.tally.pickup_coins.saturating_add(self.content.world.pay.per_skewer);
        self.wolf.skewered.push(kind);
        if self.wolf.skewered.len() == needed as usize {
            self.wolf.skewered.clear();
            self.events.push(Event::SkewerBoost);
            // Pigs and sheep never thin out, so their boost must fade, or the flight would not end.
            self.apply(boost, strength * self.terrain.plenty(self.wolf.position.x).sqrt());
        }
    }

    /// `strength` is a factor on kicks.
    pub(super) fn apply(&mut self, effects: &[Effect], strength: f64) {
        let harm = self.stats[Stat::Harm];
        for &effect in effects {
            if !matches!(
                effect,
                Effect::Ammo { .. } | Effect::Coins { .. } | Effect::RechargeDive | Effect::Paralyse { .. }
            ) {
                // A dive has no gravity, so one that was pushed off its line might never land.
                self.pull_out_of_dive();
            }
            let wolf = &mut self.wolf;
            match effect {
                Effect::Kick { forward, up } => {
                    wolf.kick(Vector::new(forward, up) * strength);
                    wolf.spin = KICK_SPIN;
                }
                Effect::Spring { keep } => {
                    let fall = (-wolf.velocity.y).max(0.0);
                    let rebound = fall * self.springier(keep);
                    self.wolf.kick(Vector::y() * (fall + rebound));
                }
                Effect::Slow { keep } => wolf.velocity *= (1.0 - (1.0 - keep) * harm).max(0.0),
                Effect::KnockDown { speed } => wolf.velocity.y = wolf.velocity.y.min(0.0) - speed * harm,
                Effect::Paralyse { seconds } => wolf.paralysis = wolf.paralysis.max(ticks(seconds * harm)),
                Effect::Abduct { seconds, distance, speed } => {
                    let speed = wolf.velocity.norm().max(speed);
                    self.abduction = Abduction { ticks_left: ticks(seconds), distance, speed };
                    wolf.state = WolfState::Abducted;
                }
                Effect::Ammo { rounds } => self.pistol.ammo = (self.pistol.ammo + rounds).min(self.pistol.max_ammo),
                Effect::Coins { amount } => self.tally.pickup_coins = self.tally.pickup_coins.saturating_add(amount),
                Effect::RechargeDive => self.recharge_dive(1.0),
            }
        }
        if self.wolf.state == WolfState::Abducted {
            self.wolf.velocity = Vector::zeros();
        }
        self.limit_speed();
    }

    pub(super) fn stay_abducted(&mut self) {
        self.abduction.ticks_left -= 1;
        if self.abduction.ticks_left > 0 {
            return;
        }
        let wall = self.next_wall().unwrap_or(f64::INFINITY);
        let x = (self.wolf.position.x + self.abduction.distance).min(wall - WOLF_RADIUS);
        self.wolf.position = Vector::new(x, self.wolf.position.y.max(self.ground_height(x) + SPIT_CLEARANCE));
        self.wolf.velocity = direction(SPIT_ANGLE) * self.abduction.speed;
        self.wolf.state = WolfState::Airborne;
        self.limit_speed();
        self.events.push(Event::SpatOut);
    }

    /// The nearest house that still stands.
    pub fn next_house(&self) -> Option<usize> {
        let next = self.tally.houses_broken;
        (!self.setup.bare && next < self.content.houses.len()).then_some(next)
    }

    pub(super) fn next_wall(&self) -> Option<f64> {
        self.next_house().map(|house| self.content.houses[house].x())
    }

    pub(super) fn meet_house(&mut self) {
        self.pull_out_of_dive();
        let house = self.tally.houses_broken;
        let wall = &self.content.houses[house];
        let lacked = wall.speed - self.wolf.velocity.norm();
        if lacked < 0.0 {
            self.wolf.velocity *= wall.keep;
            self.tally.houses_broken += 1;
            self.events.push(Event::HouseBroken { house });
        } else {
            (self.wolf.velocity, self.wolf.spin, self.wolf.state) = (Vector::zeros(), 0.0, WolfState::Stuck);
            self.tally.stopped_by = Some((house, lacked));
            self.events.push(Event::HouseHeld { house, lacked });
            self.end_chain();
        }
    }
}
