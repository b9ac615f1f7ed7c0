//! A ride's moves, its verdicts and its end.

use glam::Vec2;
use wolf_rules::{Play, Vector};

use super::PITCH_STEP;
use crate::render::emitters;
use crate::scene::puppet::Expression;
use crate::scene::{Media, Moment, Scene, stock_ride};
use crate::theme::{DANGER, MINT};

impl Scene {
    pub(super) fn ride_sound(&self, media: Media, ride: usize, suffix: &str, pitch: f32) {
        let ride = &self.flight.content().rides[ride];
        let [own, stock] = [&ride.id, stock_ride(ride.play)].map(|id| format!("ride_{id}{suffix}"));
        self.sound_or(media, &own, &stock, pitch);
    }

    pub(super) fn act_on_ride(&mut self, ride: usize, media: Media) {
        let (play, wolf) = (self.flight.content().rides[ride].play, self.flight.wolf().position);
        let growth =
            self.flight.riding().filter(|_| play == Play::Climb).map_or(0.0, |(_, riding)| riding.gauge as f32);
        self.ride_sound(media, ride, "_act", 1.0 + 0.8 * growth);
        self.mark(Moment::RideAct);
        self.puppet.knock(Vec2::Y, 0.3);
        let emitter = match play {
            Play::Bounce | Play::Swoop => &emitters::DOWN,
            Play::Rings => &emitters::GLINT,
            Play::Climb => &emitters::LEAVES,
            Play::Jump => &emitters::DUST,
            Play::Steam => &emitters::SMOKE,
        };
        self.burst(emitter, wolf - Vector::y() * 120.0);
    }

    pub(super) fn judge_ride(&mut self, success: bool, media: Media) {
        if success {
            let successes = self.flight.riding().map_or(0.0, |(_, riding)| riding.successes as f32);
            self.sound(media, "chain", 0.8, 1.0 + 2.0 * PITCH_STEP * successes);
            self.popups.shout(media.words.get("ride-success"), MINT);
            self.burst(&emitters::STARS, self.flight.wolf().position);
        } else {
            self.sound(media, "yelp", 0.8, 1.1);
            self.popups.shout(media.words.get("ride-failure"), DANGER);
            self.puppet.react(Expression::Terrified, 0.5);
            self.jolt(media, Vec2::Y, 0.5);
        }
    }

    pub(super) fn leave_ride(&mut self, score: f64, media: Media) {
        let wolf = self.flight.wolf().position;
        self.bursts(&[&emitters::SMOKE, &emitters::SHOCKWAVE], wolf);
        self.sound(media, "skewer_boost", 0.5 + 0.5 * score as f32, 1.0);
        self.jolt(media, Vec2::X, 0.4 + 0.5 * score as f32);
        if score >= 1.0 {
            self.sound(media, "perfect", 1.0, 1.0);
            self.popups.announce(media.words.get("ride-perfect"), MINT);
            self.bursts(&emitters::CONFETTI.each_ref(), wolf);
        }
    }
}
