//! What the effects of an object, a trick or a prize do to him.

use super::stamina::WORN_KICK;
use super::{Flight, WolfState};
use crate::content::{Effect, Stat};
use crate::event::Event;
use crate::units::{Vector, WOLF_RADIUS, direction, radians, ticks};

/// A forward kick adds this many times its figure to a wolf at rest, and half as much to one who has so many px/s
/// with the stock fur. So a slow flight can be saved, and a fast one stays slow enough to read.
const KICK_AT_REST: f64 = 1.5;
const HALF_KICK_SPEED: f64 = 3400.0;
/// px/s. A spring gives back no more of a fall than this, and a kick lifts a climbing wolf less the nearer he is to it.
const FAST_CLIMB: f64 = 2400.0;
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
