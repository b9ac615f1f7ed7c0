//! A house that holds, and one that falls.

use glam::Vec2;
use wolf_rules::{PIXELS_PER_METRE, Vector};

use super::LONG_STOP;
use crate::motion::downward;
use crate::render::emitters;
use crate::scene::houses::{HOUSE_WIDTH, STOREY_HEIGHT, house_part, speed_needed};
use crate::scene::puppet::Expression;
use crate::scene::{Media, Scene};
use crate::theme::{DANGER, GOLD};

impl Scene {
    pub(super) fn hit_wall(&mut self, house: usize, cracked: bool, media: Media) {
        let wolf = self.flight.wolf().position;
        if cracked {
            self.sound(media, "house_crack", 1.0, 1.0);
            let speeds = [self.flight.speed_needed(house), speed_needed(&self.flight, house)];
            let [before, after] = speeds.map(|speed| media.words.number((speed / PIXELS_PER_METRE) as u64).into());
            self.popups.announce(media.words.with("house-cracked", &[("before", before), ("after", after)]), GOLD);
            let debris = house_part(media.art, &self.flight.content().houses[house].id, "debris");
            self.particles.burst(&emitters::CHIPS, &[&debris], wolf, Vec2::ZERO);
        }
        self.sound(media, "house_thud", 1.0, 1.0);
        self.sound(media, "yelp", 1.0, 1.0);
        self.puppet.hurt(3.0);
        self.jolt(media, Vec2::X, 1.0);
        self.popups.shout(media.words.get("house-held"), DANGER);
        self.bursts(&[&emitters::FLASH, &emitters::STARS], wolf);
    }

    pub(super) fn break_house(&mut self, house: usize, media: Media) {
        let house = self.flight.content().houses[house].clone();
        self.sound_or(media, &format!("house_{}", house.id), "house_brick", 1.0);
        let middle = Vector::new(house.x() + HOUSE_WIDTH / 2.0, self.flight.wolf().position.y);
        let carrier = downward(self.flight.wolf().velocity);
        let mut throw = |emitter, part, storey: f64| {
            let at = middle + Vector::y() * storey * STOREY_HEIGHT;
            self.particles.burst(emitter, &[&house_part(media.art, &house.id, part)], at, carrier)
        };
        for storey in [-4.0, -3.0, -2.0, -1.0, 1.0, 2.0, 3.0, 4.0] {
            throw(&emitters::STOREY, "storey", storey);
        }
        for storey in [-1.0, 0.0, 1.0] {
            throw(&emitters::RUBBLE, "debris", storey);
        }
        throw(&emitters::EVICTED_PIG, "pig-scared", 0.0);
        self.bursts(&[&emitters::SMOKE, &emitters::SHOCKWAVE], middle);
        self.popups.shout(media.words.get("house-broken"), GOLD);
        self.puppet.react(Expression::Gleeful, 1.0);
        self.jolt(media, Vec2::X, 1.0);
        self.flash = 0.6;
        self.stop(LONG_STOP);
    }
}
