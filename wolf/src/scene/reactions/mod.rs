//! How the scene answers the rules' events: sound, particles, shake, and the wolf's face.

mod houses;
mod rides;
mod trail;

use glam::Vec2;
use wolf_rules::{Effect, Event, Feat, Gear, Gesture, Mount, Nature, Phase, Slot, Stat, Vector, WolfState};

use super::puppet::Expression;
use super::{Media, Moment, Scene, moon};
use crate::motion::{downward, ramp};
use crate::render::emitters::{self, Emitter};
use crate::render::{Art, Surface};
use crate::theme::{CREAM, DANGER, GOLD, MINT};

/// Speeds into the ground: the least that makes a sound, and the most that it grows to.
const BOUNCE_SPEEDS: [f32; 2] = [120.0, 3500.0];
/// Seconds for which the flight stands still.
const HIT_STOP: f32 = 0.07;
const LONG_STOP: f32 = 0.2;
/// Each link of a chain, and each coin of a trail, sounds this much higher.
const PITCH_STEP: f32 = 0.06;
/// Seconds into its sound at which he hits the Moon.
const MOON_LEAD: f32 = 0.85;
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
        self.follow_contracts();
        if self.flight.wolf().state == WolfState::Moonbound
            && !self.moon_heard
            && self.since(Moment::ThrowToMoon) > moon::LANDING - MOON_LEAD
        {
            self.moon_heard = true;
            self.sound(media, "moon", 1.0, 1.0);
        }
        if !self.record_passed && self.is_past_record() {
            self.record_passed = true;
            let feat = if self.record.holder.is_some() { "race-won" } else { "new-record" };
            self.popups.announce(media.words.get(feat), GOLD);
            self.sound(media, "howl", 1.0, 1.0);
            self.bursts(&emitters::CONFETTI.each_ref(), self.flight.wolf().position);
        }
    }

    fn answer(&mut self, event: Event, media: Media) {
        let wolf = self.flight.wolf().position;
        let play = |scene: &Self, name| scene.sound(media, name, 1.0, 1.0);
        match event {
            Event::ChargeStarted if self.flight.launcher().gesture == Gesture::Pull => play(self, "slingshot_pull"),
            Event::ChargeStarted | Event::ChainEnded { .. } | Event::Ended => {}
            Event::Pumped => {
                self.sound(media, "splash", 0.5, 0.8 + self.flight.aim().power as f32 * 0.7);
                self.burst(&emitters::STEAM, wolf - Vector::y() * 50.0);
                self.puppet.knock(Vec2::Y, 0.3);
            }
            Event::Launched { power, perfect } => self.launch(power as f32, perfect, media),
            Event::Bounced { position, speed } => self.bounce(position, speed as f32, media),
            Event::Splat { position } => {
                play(self, "splat");
                self.puppet.hurt(1.0);
                self.puppet.react(Expression::Dazed, 0.7);
                self.burst(if media.settings.blood { &emitters::BLOOD } else { &emitters::STARS }, position);
            }
            Event::Shot | Event::BurstShot => self.shoot(media),
            Event::Numb => {
                play(self, "paralysed");
                self.popups.shout(media.words.get("numb"), GOLD);
            }
            Event::OutOfBreath => {
                play(self, "out_of_breath");
                self.popups.shout(media.words.get("out-of-breath"), CREAM);
                self.burst(&emitters::SWEAT, wolf);
            }
            Event::WornOut => {
                self.sound(media, "out_of_breath", 1.0, 0.75);
                self.sound(media, "frenzy_end", 1.0, 0.8);
                self.popups.announce(media.words.get("worn-out"), DANGER);
                self.bursts(&[&emitters::SWEAT, &emitters::STARS], wolf);
                self.puppet.hurt(6.0);
            }
            Event::Healed { share } => {
                self.mark(Moment::Heal);
                self.puppet.heal(share as f32 * 12.0);
                self.burst(&emitters::HEALING, wolf);
            }
            Event::Trick { slot } => self.play_trick(slot, media),
            Event::Smashed { kind, position } => self.smash(kind, position, media),
            Event::Bullseye { .. } => {
                self.sound(media, "perfect", 0.7, 1.2);
                self.popups.shout(media.words.get("bullseye"), MINT);
                self.burst(&emitters::HALO, wolf);
            }
            Event::Dizzy => {
                self.popups.shout(media.words.get("dizzy"), DANGER);
                self.puppet.react(Expression::Dazed, 1.2);
                self.burst(&emitters::STARS, wolf);
            }
            Event::ThrownOn => {
                play(self, "skewer_boost");
                self.popups.shout(media.words.get("thrown-on"), MINT);
            }
            Event::Relit => {
                let rocket = self.flight.wolf().mount == Mount::Rocket;
                play(self, if rocket { "rocket_start" } else { "gravity" });
                self.burst(if rocket { &emitters::SMOKE } else { &emitters::FIELD }, wolf);
            }
            Event::FrenzyStarted => {
                play(self, "frenzy");
                self.popups.announce(media.words.get("frenzy"), DANGER);
                self.bursts(&[&emitters::EXPLOSION, &emitters::HALO, &emitters::SPARKS], wolf);
                self.jolt(media, Vec2::X, 1.0);
                self.flash = 0.5;
                self.stop(LONG_STOP);
            }
            Event::FrenzyEnded => {
                play(self, "frenzy_end");
                self.burst(&emitters::SOOT, wolf);
            }
            Event::RideStarted { ride } => {
                self.ride_sound(media, ride, "", 1.0);
                self.popups.announce(media.words.name("ride", &self.flight.content().rides[ride].id), GOLD);
                self.stop(LONG_STOP);
            }
            Event::RideActed { ride } => self.act_on_ride(ride, media),
            Event::RideJudged { success } => self.judge_ride(success, media),
            Event::RideEnded { score, .. } => self.leave_ride(score, media),
            Event::ContractDone => play(self, "contract"),
            Event::BiomeEntered { .. } if self.flight.wolf().state == WolfState::Moonbound => {}
            Event::BiomeEntered { biome } => {
                self.popups.announce(media.words.name("biome", &self.flight.content().biomes[biome].id), CREAM);
            }
            Event::HouseThrew { .. } => {
                self.mark(Moment::Throw);
                self.sound(media, "slingshot", 0.5, 1.3);
            }
            Event::ThrownToMoon => {
                self.mark(Moment::ThrowToMoon);
                play(self, "howl");
                self.popups.announce(media.words.get("moonbound"), GOLD);
            }
            Event::OutOfAmmo => {
                play(self, "pistol_empty");
                self.popups.shout(media.words.get("no-ammo"), CREAM);
            }
            Event::DiveStarted => {
                let back = self.flight.gear(Slot::Back).filter(|item| item.factors.contains_key(&Stat::Dive));
                self.sound_or(media, back.map_or("dive", |item| &item.id), "dive", 1.0);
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
                self.popups.shout(media.words.get("skewer-boost"), GOLD);
                self.bursts(&[&emitters::SHOCKWAVE, &emitters::STARS], wolf);
            }
            Event::SpatOut => {
                play(self, "ufo_spit");
                self.jolt(media, Vec2::X, 0.6);
                self.burst(&emitters::WARP, wolf);
            }
            Event::Chain { length, coins } => {
                self.sound(media, "chain", 1.0, 1.0 + PITCH_STEP * length.min(14) as f32);
                self.mark(Moment::Link);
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
            Event::HouseHeld { house, cracked, .. } => self.hit_wall(house, cracked, media),
        }
    }

    fn launch(&mut self, power: f32, perfect: bool, media: Media) {
        let (sound, bursts): (_, &[&Emitter]) = match self.flight.launcher().gesture {
            Gesture::Swing => ("cannon", &[&emitters::SMOKE, &emitters::MUZZLE_BLAST]),
            Gesture::Pull => ("slingshot", &[&emitters::SHOCKWAVE]),
            Gesture::Pump => ("geyser", &[&emitters::SMOKE, &emitters::WATER]),
            Gesture::Fuse => ("rocket_start", &[&emitters::SMOKE]),
            Gesture::Sweep => ("gravity", &[&emitters::FIELD, &emitters::SPARKS]),
        };
        self.sound(media, sound, 0.6 + 0.4 * power, 1.0);
        self.bursts(bursts, self.flight.muzzle());
        self.mark(Moment::Launch);
        self.shake(media, 0.4 + 0.6 * power);
        self.stop(HIT_STOP * power);
        if perfect {
            self.sound(media, "perfect", 1.0, 1.0);
            self.popups.announce(media.words.get("perfect"), MINT);
            self.bursts(&[&emitters::HALO, &emitters::STARS], self.flight.muzzle());
            self.flash = 0.4;
            self.stop(2.0 * HIT_STOP);
        }
    }

    fn shoot(&mut self, media: Media) {
        let Some(Gear { id, gun: Some(gun), .. }) = self.flight.gear(Slot::Gun) else { return };
        self.sound_or(media, id, "pistol", 1.0);
        let (bursts, force) = (media.art.gear_bursts(id), ramp(gun.up_falling as f32, -500.0, 2000.0));
        self.bursts(bursts, self.flight.wolf().position);
        self.puppet.fire();
        self.puppet.react(Expression::Terrified, 0.35);
        self.jolt(media, Vec2::Y, force);
    }

    fn play_trick(&mut self, slot: Slot, media: Media) {
        // A gun's trick goes with its shot, which is seen and heard already.
        let Some(Gear { id, .. }) = self.flight.gear(slot).filter(|_| slot != Slot::Gun) else { return };
        self.sound_or(media, id, "equip", 1.0);
        if let Some(shout) = media.words.find(&format!("shout-{id}")) {
            self.popups.shout(shout, MINT);
        }
        self.bursts(media.art.gear_bursts(id), self.flight.wolf().position);
        self.puppet.play_trick(slot);
    }

    fn smash(&mut self, kind: usize, position: Vector, media: Media) {
        let id = &self.flight.content().objects[kind].id;
        self.particles.burst(
            &emitters::WRECK,
            &[&media.art.object(id, "-hit")],
            position,
            downward(self.flight.wolf().velocity),
        );
        self.bursts(&[&emitters::FLASH, &emitters::SCRAP], position);
        self.smashed.push((self.flight.tick(), kind));
        self.sound(media, "smash", 1.0, 1.0);
        self.popups.shout(media.words.get("smash"), GOLD);
        self.jolt(media, Vec2::X, 0.6);
    }

    /// Marks the contracts that were done, or that counted one more of something, in this tick.
    fn follow_contracts(&mut self) {
        for (place, state) in self.flight.contracts().iter().enumerate() {
            let feat = &self.flight.content().contracts[state.contract].feat;
            let measured = matches!(
                feat,
                Feat::DistanceM
                    | Feat::HeightM
                    | Feat::MetresPerSecond
                    | Feat::SlideM
                    | Feat::Seconds
                    | Feat::SecondsSteered
                    | Feat::Coins
            );
            if state.progress > self.contract_progress[place] && (state.done || !measured) {
                // A card that is out already stays out.
                self.since_contracts[place] = if self.since_contracts[place] < 2.0 { 0.25 } else { 0.0 };
            }
            self.contract_progress[place] = state.progress;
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

        if object.ride.is_some() {
            return self.bursts(&[&emitters::HALO, &emitters::SMOKE], position);
        }
        let successes = self.flight.riding().map_or(0.0, |(_, riding)| riding.successes as f32);
        self.sound_or(media, &object.id, "bounce", 1.0 + PITCH_STEP * successes);
        let effect = media.art.hit_effect(&object.id);
        self.bursts(&effect.bursts, position);
        if self.flight.riding().is_some() && object.nature != Nature::Pickup {
            // The ride judges it.
            return;
        }
        if effect.scorches {
            self.puppet.scorch();
            self.flash = 0.3;
        }
        let colour = if object.nature == Nature::Hazard { DANGER } else { GOLD };
        let popup = media.words.find(&format!("shout-{}", object.id));
        self.popups.shout(popup.unwrap_or_else(|| media.words.name("object", &object.id)), colour);
        match object.nature {
            Nature::Pickup => return,
            Nature::Hazard => {
                self.sound(media, "yelp", 1.0, 1.0);
                self.puppet.hurt(1.5);
                self.puppet.react(Expression::Dazed, 1.0);
            }
            Nature::Boost | Nature::Living if self.flight.is_worn_out() => {}
            Nature::Boost | Nature::Living => self.puppet.react(Expression::Gleeful, 0.9),
        }
        self.jolt(media, downward(position - self.flight.wolf().position), if effect.scorches { 0.9 } else { 0.6 });
        self.stop(HIT_STOP);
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
        self.shake(media, strength);
    }

    fn shake(&mut self, media: Media, strength: f32) {
        self.knock = self.knock.max(strength);
        self.camera.shake(strength * media.settings.shake);
    }

    fn stop(&mut self, seconds: f32) {
        self.frozen = self.frozen.max(seconds);
    }

    fn count_coins(&mut self, coins: u32) {
        self.coins_in_a_row = coins + if self.since(Moment::Coins) < 1.0 { self.coins_in_a_row } else { 0 };
        self.mark(Moment::Coins);
    }

    fn mark(&mut self, moment: Moment) {
        self.since[moment as usize] = 0.0;
    }
}
