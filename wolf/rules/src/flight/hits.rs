//! What objects do to him.

use super::breath::BREATH_OF_A_BOOST;
use super::stamina::{COST_OF_A_HAZARD, STAMINA_OF_A_BOOST, WORN_KICK};
use super::{Flight, Mount, WolfState};
use crate::content::{Cue, Effect, MountSpec, Nature, ObjectKind, Stat};
use crate::event::Event;
use crate::terrain::{Object, Place};
use crate::units::{Vector, WOLF_RADIUS, direction, radians, ticks};

/// px from which he collects a pickup.
pub(super) const PICKUP_REACH: f64 = 70.0;
/// A forward kick adds this many times its figure to a wolf at rest, and half as much to one who has so many px/s
/// with the stock fur. So a slow flight can be saved, and a fast one stays slow enough to read.
const KICK_AT_REST: f64 = 1.5;
const HALF_KICK_SPEED: f64 = 3400.0;
/// px by which he may miss a boost and still get it.
const BOOST_REACH: f64 = 40.0;
/// px that a ride reaches below him, to what stands on the ground.
const RIDE_REACH: f64 = 100.0;
/// px/s. A spring gives back no more of a fall than this, and a kick lifts a climbing wolf less the nearer he is to it.
const FAST_CLIMB: f64 = 2400.0;
/// px/s forward from smashing a hazard.
const SMASH_KICK: f64 = 500.0;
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
        match self.content.objects[object.kind].nature {
            Nature::Pickup => object.radius + self.pickup_reach(),
            _ if self.riding.is_some() => object.radius + if object.grounded { RIDE_REACH } else { 0.0 },
            Nature::Boost => object.radius + BOOST_REACH,
            _ => object.radius,
        }
    }

    pub(super) fn widest_reach(&self) -> f64 {
        ObjectKind::MAX_RADIUS + self.pickup_reach().max(RIDE_REACH)
    }

    /// How far beyond touching he collects pickups, in px.
    pub fn pickup_reach(&self) -> f64 {
        PICKUP_REACH * self.stats[Stat::Reach]
    }

    pub(super) fn meet_object(&mut self, place: Place) {
        let object = self.terrain.trigger(place, self.tick);
        let Object { kind, position, grounded, .. } = object;
        let content = self.content.clone();
        let ObjectKind { nature, effects, ride, .. } = &content.objects[kind];
        if *nature != Nature::Pickup && self.riding.is_some() {
            return self.meet_on_ride(object);
        }
        // A locked dive keeps its promise, whatever is in the way.
        if *nature != Nature::Pickup && self.dive_lock().is_some() && !(grounded && self.is_boost(kind)) {
            return self.smash(object);
        }
        if *nature == Nature::Hazard && (self.is_frenzied() || self.play_trick(Cue::Hazard, 1.0)) {
            return self.smash(object);
        }
        self.tally.hits[kind] += 1;
        let skewers = *nature == Nature::Living && self.wolf.mount == Mount::Arrow;
        self.events.push(if skewers { Event::Skewered { kind, position } } else { Event::Hit { kind, position } });
        if *nature == Nature::Pickup {
            self.refresh_chain();
            return self.apply(effects, 1.0);
        }

        self.tally.has_landed |= grounded;
        let slammed = self.pull_out_of_dive() && grounded;
        self.events.extend(slammed.then_some(Event::Slammed { position }));
        if !self.is_boost(kind) {
            if *nature == Nature::Hazard {
                self.end_chain();
                self.spend_stamina(COST_OF_A_HAZARD * self.stats[Stat::Harm]);
            }
            return self.apply(effects, 1.0);
        }

        let bonus = self.extend_chain() + if slammed { self.bullseye_bonus() } else { 0.0 };
        let strength = (1.0 + bonus) * self.stats[Stat::Boost] * if grounded { self.stats[Stat::Bounce] } else { 1.0 };
        self.add_breath(BREATH_OF_A_BOOST);
        self.spend_stamina(-STAMINA_OF_A_BOOST);
        match (&content.launchers[self.launcher].mount, *ride) {
            (_, Some(ride)) if !self.is_worn_out() => self.start_ride(ride),
            (Some(MountSpec::Arrow { skewers: needed, boost }), _) if skewers => {
                self.skewer(kind, *needed, boost, strength)
            }
            _ if *nature == Nature::Living && self.play_trick(Cue::Living, strength) => {}
            _ => self.apply(effects, strength),
        }
        if slammed {
            self.score_bullseye(kind);
        } else if self.has_just_steered() {
            self.clear_head();
        }
    }

    /// It does him no harm, and counts as a link.
    pub(super) fn smash(&mut self, Object { kind, position, .. }: Object) {
        self.tally.hits[kind] += 1;
        self.events.push(Event::Smashed { kind, position });
        let strength = 1.0 + self.extend_chain();
        if self.wolf.state == WolfState::Airborne {
            self.kick(SMASH_KICK, 0.0, strength);
        }
    }

    /// The share of a forward push that he takes up, as he is now. A stronger one fades later.
    pub(super) fn responsiveness(&self, strength: f64) -> f64 {
        let pace =
            self.wolf.velocity.x.max(0.0) * (self.stats[Stat::Drag] / strength.max(1.0)).sqrt() / HALF_KICK_SPEED;
        (if self.is_worn_out() { WORN_KICK } else { KICK_AT_REST }) / (1.0 + pace * pace * pace)
    }

    /// `strength` goes into speed and not into height, which would only take him away from everything.
    pub(super) fn kick(&mut self, forward: f64, up: f64, strength: f64) {
        self.push(forward * strength * self.responsiveness(strength), up * strength.min(1.0));
    }

    /// px/s. The lift fades as he climbs faster.
    pub(super) fn push(&mut self, forward: f64, up: f64) {
        let lift = (1.0 - self.wolf.velocity.y / FAST_CLIMB / 2.0).clamp(0.0, 1.0);
        let lift = lift * if self.is_worn_out() { WORN_KICK } else { 1.0 };
        self.wolf.kick(Vector::new(forward, up * lift));
        self.limit_speed();
    }

    fn skewer(&mut self, kind: usize, needed: u32, boost: &[Effect], strength: f64) {
        self.tally.skewers += 1;
        self.tally.pickup_coins = self.tally.pickup_coins.saturating_add(self.content.world.pay.per_skewer);
        self.wolf.skewered.push(kind);
        if self.wolf.skewered.len() == needed as usize {
            self.wolf.skewered.clear();
            self.events.push(Event::SkewerBoost);
            self.apply(boost, strength);
        }
    }

    /// `strength` is a factor on kicks.
    pub(super) fn apply(&mut self, effects: &[Effect], strength: f64) {
        let harm = self.stats[Stat::Harm];
        for &effect in effects {
            let moves_him = matches!(
                effect,
                Effect::Kick { .. }
                    | Effect::Spring { .. }
                    | Effect::Slow { .. }
                    | Effect::KnockDown { .. }
                    | Effect::Abduct { .. }
                    | Effect::Redirect { .. }
            );
            if moves_him && self.riding.is_some() {
                continue;
            } else if moves_him {
                // A dive has no gravity, so one that was pushed off its line might never land.
                self.pull_out_of_dive();
            }
            let frenzied = self.is_frenzied();
            let wolf = &mut self.wolf;
            match effect {
                Effect::Kick { forward, up } => {
                    wolf.spin = KICK_SPIN;
                    self.kick(forward, up, strength);
                }
                Effect::Spring { keep } => {
                    let fall = (-wolf.velocity.y).max(0.0);
                    let rebound = fall.min(FAST_CLIMB) * self.springier(keep);
                    self.wolf.kick(Vector::y() * (fall + rebound));
                }
                Effect::Slow { keep } => wolf.velocity *= (1.0 - (1.0 - keep) * harm).max(0.0),
                Effect::KnockDown { speed } => wolf.velocity.y = wolf.velocity.y.min(0.0) - speed * harm,
                Effect::Paralyse { .. } if frenzied => {}
                Effect::Paralyse { seconds } => wolf.paralysis = wolf.paralysis.max(ticks(seconds * harm)),
                Effect::Abduct { seconds, distance, speed } => {
                    let speed = wolf.velocity.norm().max(speed);
                    self.abduction = Abduction { ticks_left: ticks(seconds), distance, speed };
                    wolf.state = WolfState::Abducted;
                }
                Effect::Ammo { rounds } => self.magazine.restock(rounds),
                Effect::Coins { amount } => self.tally.pickup_coins = self.tally.pickup_coins.saturating_add(amount),
                Effect::RechargeDive => self.recharge_dive(1.0),
                Effect::Heal { share } => self.heal(share * strength.min(1.0)),
                Effect::Breath { share } => self.add_breath(share),
                Effect::Frenzy { share } => self.fill_meter(share * strength.min(1.0)),
                Effect::Redirect { degrees } => {
                    let velocity = direction(radians(degrees)) * wolf.velocity.norm();
                    wolf.kick(velocity - wolf.velocity);
                }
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
}
