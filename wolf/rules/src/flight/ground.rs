//! Bouncing, sliding, rolling and coming to rest.

use super::breath::BREATH_OF_A_BOUNCE;
use super::stamina::{COST_OF_A_MISSED_DIVE, COST_OF_A_SPLAT};
use super::{Flight, Mount, WolfState};
use crate::content::{Stat, Surface};
use crate::event::Event;
use crate::units::{TICK, Vector, WOLF_RADIUS};

/// px/s.
const SPLAT_SPEED: f64 = 1700.0;
/// A weaker bounce, in px/s, becomes a slide.
const LEAST_BOUNCE: f64 = 220.0;
const MOST_BOUNCE_SHARE: f64 = 0.75;
const WORN_BOUNCE_SHARE: f64 = 0.3;
/// His moment of inertia, over mass times radius squared.
const INERTIA: f64 = 0.4;
/// Radians a second. Faster would strobe, so at speed he skids instead of rolling.
const MOST_SPIN: f64 = 20.0;
/// The arrow is a runner: this share of the ground's friction and drag is left.
const ARROW_FRICTION: f64 = 0.5;
/// px by which a contact lifts him, so that the next sweep starts clear of it.
const SKIN: f64 = 0.02;
/// px that he may skip over a crest and still count as on the ground.
const SKIP_HEIGHT: f64 = 30.0;
/// Below this many px/s on the ground he digs in, on any slope and any surface.
const SETTLE_SPEED: f64 = 500.0;
/// px/s².
const SETTLE_BRAKE: f64 = 800.0;

impl Flight {
    pub(super) fn surface(&self) -> &Surface {
        &self.content.biomes[self.biome].surface
    }

    fn grip(&self) -> f64 {
        (if self.wolf.mount == Mount::Arrow { ARROW_FRICTION } else { 1.0 }) / self.stats[Stat::Bounce]
    }

    /// The share of his speed that a slam or a spring leaves him: a bouncier belly loses less.
    pub(super) fn springier(&self, keep: f64) -> f64 {
        (1.0 - (1.0 - keep) / self.stats[Stat::Bounce]).max(0.0)
    }

    pub(super) fn meet_ground(&mut self, normal: Vector) {
        let position = self.wolf.position - normal * WOLF_RADIUS;
        self.wolf.position += normal * SKIN;
        let speed = self.wolf.velocity.norm();
        let along = Vector::new(normal.y, -normal.x);
        if self.dive_lock().is_some() {
            self.wolf.velocity = along * speed;
            return;
        }
        let impact = -self.wolf.velocity.dot(&normal);
        let landing = self.wolf.state != WolfState::Grounded;
        if landing {
            self.tally.has_landed = true;
            self.end_chain();
            self.add_breath(BREATH_OF_A_BOUNCE);
            self.events.push(Event::Bounced { position, speed: impact });
            if speed > SPLAT_SPEED {
                self.spend_stamina(COST_OF_A_SPLAT * self.stats[Stat::Harm]);
                self.terrain.add_splat(position, speed);
                self.events.push(Event::Splat { position });
            }
        }
        if self.pull_out_of_dive() {
            self.spend_stamina(COST_OF_A_MISSED_DIVE);
            let rebound = self.wolf.velocity * self.springier(self.surface().slam);
            self.wolf.velocity = along * rebound.x + normal * rebound.y;
            self.events.push(Event::Slammed { position });
            return;
        }

        let most_share = if self.is_worn_out() { WORN_BOUNCE_SHARE } else { MOST_BOUNCE_SHARE };
        let bounce = impact * (self.surface().bounce * self.stats[Stat::Bounce]).min(most_share);
        let bounces = bounce >= LEAST_BOUNCE && speed >= SETTLE_SPEED;
        let bounce = if bounces { bounce } else { 0.0 };
        // Friction trades speed for spin until he rolls, as far as the impact's pressure allows.
        let most = self.surface().friction * self.grip() * (impact + bounce);
        let wolf = &mut self.wolf;
        let sliding = wolf.velocity.dot(&along);
        let rub = ((sliding + wolf.spin * WOLF_RADIUS) * (INERTIA / (1.0 + INERTIA))).min(most).max(-most);
        wolf.velocity = along * (sliding - rub) + normal * bounce;
        wolf.spin = (wolf.spin - rub * (1.0 / (INERTIA * WOLF_RADIUS))).clamp(-MOST_SPIN, MOST_SPIN);
        wolf.state = if bounces { WolfState::Airborne } else { WolfState::Grounded };
    }

    /// The most speed that he may end this tick with, if he is digging in.
    pub(super) fn settling_speed(&self) -> Option<f64> {
        let rolling = self.wolf.state == WolfState::Grounded && self.wolf.mount != Mount::Rocket;
        let speed = rolling.then(|| self.wolf.velocity.norm())?;
        (speed < SETTLE_SPEED).then(|| (speed - SETTLE_BRAKE * TICK).max(0.0))
    }

    /// After a move along the ground: slows him, or notices that he has left it.
    pub(super) fn keep_to_ground(&mut self, settling: Option<f64>) {
        if self.wolf.state != WolfState::Grounded {
            return;
        }
        if settling.is_none() && self.altitude() > SKIP_HEIGHT {
            self.wolf.state = WolfState::Airborne;
            return;
        }
        let speed = self.wolf.velocity.norm();
        let slowed = (speed - self.surface().drag * self.grip() * TICK).min(settling.unwrap_or(speed));
        if slowed > 0.0 {
            self.wolf.velocity *= slowed / speed;
        } else {
            (self.wolf.velocity, self.wolf.spin) = (Vector::zeros(), 0.0);
        }
    }
}
