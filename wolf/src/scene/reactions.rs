//! How the scene answers the rules' events: sound, particles, shake, and the wolf's face.

use glam::Vec2;
use shared::mixer::Voicing;
use wolf_rules::{Effect, Event, Gesture, Mount, Nature, Phase, Vector, WolfState};

use super::objects::{HOUSE_WIDTH, STOREY_HEIGHT, house_part};
use super::popups::Slot;
use super::puppet::Expression;
use super::{Media, Scene};
use crate::motion::{downward, ramp};
use crate::render::emitters::{self, Emitter};
use crate::render::{Art, Surface};
use crate::theme::{CREAM, DANGER, GOLD, MINT};

/// Speeds into the ground: the least that makes a sound, and the most that it grows to.
const BOUNCE_SPEEDS: [f32; 2] = [120.0, 3500.0];
/// Seconds for which the flight stands still.
const HIT_STOP: f32 = 0.07;
const HOUSE_STOP: f32 = 0.2;
/// Each link of a chain, and each coin of a trail, sounds this much higher.
const PITCH_STEP: f32 = 0.06;
const TRAIL_TICKS: u32 = 3;

impl Scene {
    /// Call after each tick.
    pub(super) fn react(&mut self, media: Media) {
        for index in 0..self.flight.events().len() {
            self.answer(self.flight.events()[index], media);
        }
        if self.flight.phase() == Phase::Flying && self.flight.flight_ticks().is_multiple_of(TRAIL_TICKS) {
            self.leave_trail(media.art);
        }
        if !self.record_passed && self.is_past_record() {
            self.record_passed = true;
            let feat = if self.record.holder.is_some() { "race-won" } else { "new-record" };
            self.popups.show(Slot::Feat, media.words.get(feat), GOLD);
            self.sound(media, "howl", 1.0, 1.0);
            self.bursts(&emitters::CONFETTI.each_ref(), self.flight.wolf().position);
        }
    }

    fn answer(&mut self, event: Event, media: Media) {
        let wolf = self.flight.wolf().position;
        let play = |scene: &Self, name| scene.sound(media, name, 1.0, 1.0);
        match event {
            Event::ChargeStarted if self.flight.launcher().gesture == Gesture::Pull => play(self, "slingshot_pull"),
            Event::Pumped => {
                self.sound(media, "splash", 0.5, 0.8 + self.flight.aim().power as f32 * 0.7);
                self.burst(&emitters::STEAM, wolf - Vector::y() * 50.0);
                self.puppet.knock(Vec2::Y, 0.3);
            }
            Event::Launched { power, .. } => self.launch(power as f32, media),
            Event::Bounced { position, speed } => self.bounce(position, speed as f32, media),
            Event::Splat { position, .. } => {
                play(self, "splat");
                self.puppet.hurt(1.0);
                self.puppet.react(Expression::Dazed, 0.7);
                self.burst(if media.settings.blood { &emitters::BLOOD } else { &emitters::STARS }, position);
            }
            Event::Shot => {
                play(self, "pistol");
                self.puppet.fire_pistol();
                self.puppet.react(Expression::Terrified, 0.35);
                self.jolt(media, Vec2::Y, 0.45);
                self.burst(&emitters::SPARKS, wolf);
            }
            Event::OutOfAmmo => {
                play(self, "pistol_empty");
                self.popups.show(Slot::Hit, media.words.get("no-ammo"), CREAM);
            }
            Event::DiveStarted => {
                play(self, "dive");
                self.burst(&emitters::SHOCKWAVE, wolf);
            }
            Event::Slammed { position } => {
                play(self, "slam");
                self.jolt(media, Vec2::Y, 0.9);
                self.stop(HIT_STOP);
                self.bursts(&[&emitters::SHOCKWAVE, &emitters::DUST], position);
            }
            Event::DiveReady => play(self, "dive_ready"),
            Event::Hit { kind, position } => self.hit(kind, position, media),
            Event::Skewered { kind, position } => {
                play(self, "skewer");
                self.hit(kind, position, media);
            }
            Event::SkewerBoost => {
                play(self, "skewer_boost");
                self.popups.show(Slot::Hit, media.words.get("skewer-boost"), GOLD);
                self.bursts(&[&emitters::SHOCKWAVE, &emitters::STARS], wolf);
            }
            Event::SpatOut => {
                play(self, "ufo_spit");
                self.jolt(media, Vec2::X, 0.6);
                self.burst(&emitters::WARP, wolf);
            }
            Event::Chain { length, coins } => {
                self.sound(media, "chain", 1.0, 1.0 + PITCH_STEP * length.min(14) as f32);
                self.popups.show(Slot::Feat, media.words.with("chain", &[("length", length.into())]), MINT);
                self.count_coins(coins);
            }
            Event::RocketExploded => {
                play(self, "rocket_blast");
                self.puppet.scorch();
                self.jolt(media, Vec2::X, 1.0);
                self.flash = 0.5;
                self.bursts(&[&emitters::SOOT, &emitters::EXPLOSION, &emitters::SCRAP], wolf);
            }
            Event::GravityReturned => {
                self.sound(media, "gravity", 0.5, 0.7);
                self.burst(&emitters::FIELD, wolf);
            }
            Event::HouseBroken { house } => self.break_house(house, media),
            Event::HouseHeld { .. } => {
                play(self, "house_thud");
                play(self, "yelp");
                self.puppet.hurt(3.0);
                self.jolt(media, Vec2::X, 1.0);
                self.popups.show(Slot::Hit, media.words.get("house-held"), DANGER);
                self.bursts(&[&emitters::FLASH, &emitters::STARS], wolf);
            }
            _ => {}
        }
    }

    fn launch(&mut self, power: f32, media: Media) {
        let (sound, bursts): (_, &[&Emitter]) = match self.flight.launcher().gesture {
            Gesture::Swing => ("cannon", &[&emitters::SMOKE, &emitters::MUZZLE_BLAST]),
            Gesture::Pull => ("slingshot", &[&emitters::SHOCKWAVE]),
            Gesture::Pump => ("geyser", &[&emitters::SMOKE, &emitters::WATER]),
            Gesture::Fuse => ("rocket_start", &[&emitters::SMOKE]),
            Gesture::Sweep => ("gravity", &[&emitters::FIELD, &emitters::SPARKS]),
        };
        self.sound(media, sound, 0.6 + 0.4 * power, 1.0);
        self.bursts(bursts, self.flight.muzzle());
        self.since_launch = 0.0;
        self.camera.shake((0.4 + 0.6 * power) * media.settings.shake);
        self.stop(HIT_STOP * power);
        if power > 0.97 {
            self.popups.show(Slot::Feat, media.words.get("full-power"), GOLD);
        }
    }

    fn bounce(&mut self, position: Vector, speed: f32, media: Media) {
        let force = ramp(speed, BOUNCE_SPEEDS[0], BOUNCE_SPEEDS[1]);
        if force <= 0.0 {
            return;
        }
        let Surface { sound, bits, dust, skid } = self.surface(media.art);
        self.sound(media, sound, 0.35 + 0.65 * force, 1.15 - 0.25 * force);
        self.jolt(media, Vec2::Y, 0.2 + 0.7 * force);
        self.burst(if force > 0.15 { dust } else { skid }, position);
        if force > 0.25 {
            self.burst(bits, position);
            self.stop(HIT_STOP * force);
        }
    }

    fn hit(&mut self, kind: usize, position: Vector, media: Media) {
        let content = self.flight.content().clone();
        let object = &content.objects[kind];
        for effect in &object.effects {
            if let Effect::Coins { amount } = *effect {
                self.count_coins(amount);
            }
        }
        if object.trail > 1 {
            self.sound(media, &object.id, 0.8, 1.0 + PITCH_STEP * (self.coins_in_a_row as f32 / 4.0).min(10.0));
            return self.burst(&emitters::GLINT, position);
        }

        self.sound(media, if media.mixer.has(&object.id) { &object.id } else { "bounce" }, 1.0, 1.0);
        let effect = media.art.hit_effect(&object.id);
        self.bursts(&effect.bursts, position);
        if effect.scorches {
            self.puppet.scorch();
            self.flash = 0.3;
        }
        let colour = if object.nature == Nature::Hazard { DANGER } else { GOLD };
        let popup = media.words.find(&format!("shout-{}", object.id));
        self.popups.show(Slot::Hit, popup.unwrap_or_else(|| media.words.name("object", &object.id)), colour);
        match object.nature {
            Nature::Pickup => return,
            Nature::Hazard => {
                self.sound(media, "yelp", 1.0, 1.0);
                self.puppet.hurt(1.5);
                self.puppet.react(Expression::Dazed, 1.0);
            }
            Nature::Boost | Nature::Living => self.puppet.react(Expression::Gleeful, 0.9),
        }
        self.jolt(media, downward(position - self.flight.wolf().position), if effect.scorches { 0.9 } else { 0.6 });
        self.stop(HIT_STOP);
    }

    fn break_house(&mut self, house: usize, media: Media) {
        let house = self.flight.content().houses[house].clone();
        let sound = format!("house_{}", house.id);
        self.sound(media, if media.mixer.has(&sound) { &sound } else { "house_brick" }, 1.0, 1.0);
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
        self.popups.show(Slot::Hit, media.words.get("house-broken"), GOLD);
        self.puppet.react(Expression::Gleeful, 2.0);
        self.jolt(media, Vec2::X, 1.0);
        self.flash = 0.6;
        self.stop(HOUSE_STOP);
    }

    fn leave_trail(&mut self, art: &Art) {
        let wolf = self.flight.wolf();
        let (position, speed) = (wolf.position, wolf.velocity.norm());
        let emitter = match wolf.state {
            _ if wolf.paralysis > 0 => &emitters::CRACKLE,
            WolfState::Grounded if speed > 300.0 => self.surface(art).skid,
            WolfState::Diving => &emitters::TRAIL,
            _ if wolf.mount == Mount::Rocket || (self.since_launch < 0.6 && wolf.mount == Mount::None) => {
                &emitters::TRAIL
            }
            _ => return,
        };
        let below = if wolf.state == WolfState::Grounded { 35.0 } else { 0.0 };
        self.burst(emitter, position - Vector::y() * below);
    }

    /// Keeps the sounds that last going, for one frame.
    pub(super) fn hold_sounds(&self, media: Media) {
        let (wolf, aim) = (self.flight.wolf(), self.flight.aim());
        let pace = ramp(wolf.velocity.norm() as f32, 100.0, 9000.0);
        let winding = aim.charging && self.flight.launcher().gesture != Gesture::Pull;
        let loops = [
            ("charge_loop", winding, 0.8, 0.7 + aim.power as f32),
            ("wind_loop", matches!(wolf.state, WolfState::Airborne | WolfState::Diving), pace.sqrt(), 0.7 + pace),
            ("slide_loop", wolf.state == WolfState::Grounded, (pace * 5.0).min(1.0), 0.8 + pace),
            ("rocket_loop", wolf.mount == Mount::Rocket, 1.0, 0.9 + pace * 0.6),
        ];
        for (name, _, volume, pitch) in loops.into_iter().filter(|&(_, held, ..)| held && self.audible) {
            media.mixer.hold(name, Voicing { volume, pitch, pan: 0.0 });
        }
    }

    fn sound(&self, media: Media, name: &str, volume: f32, pitch: f32) {
        if self.audible {
            media.mixer.play_with(name, Voicing { volume, pitch, pan: 0.0 });
        }
    }

    fn surface<'a>(&self, art: &'a Art) -> &'a Surface {
        art.surface(&self.flight.content().biomes[self.flight.biome_at(self.flight.wolf().position.x)].id)
    }

    fn bursts(&mut self, emitters: &[&'static Emitter], position: Vector) {
        emitters.iter().for_each(|emitter| self.burst(emitter, position));
    }

    fn burst(&mut self, emitter: &'static Emitter, position: Vector) {
        self.particles.burst(emitter, emitter.sprites, position, downward(self.flight.wolf().velocity));
    }

    fn jolt(&mut self, media: Media, direction: Vec2, strength: f32) {
        self.puppet.knock(direction, strength);
        self.camera.shake(strength * media.settings.shake);
    }

    fn stop(&mut self, seconds: f32) {
        self.frozen = self.frozen.max(seconds);
    }

    fn count_coins(&mut self, coins: u32) {
        self.coins_in_a_row = coins + if self.popups.is_showing(Slot::Coins) { self.coins_in_a_row } else { 0 };
        self.popups.show(Slot::Coins, format!("+{}", self.coins_in_a_row), GOLD);
    }
}
