//! Shooting himself onward.

use super::press::BufferedPress;
use super::{Flight, WolfState};
use crate::content::{Cue, Gun, Nature, Stat};
use crate::event::Event;
use crate::stats::Stats;
use crate::units::ticks;

/// Between the bullets of a burst.
const BURST_TICKS: u32 = ticks(0.1);
// So that timing beats hammering, a round drives him forward less if he fires it while rising, or from a hot gun.
const RISING_PUSH: f64 = 0.5;
const COOLING_TICKS: u32 = ticks(1.2);
/// The share of the dive's charge that a well-timed round gives, with the stock calibre.
const DIVE_CHARGE: f64 = 0.06;
/// px/s at which a round drives him forward half as hard, so that a steady beat of shots is no engine.
const HALF_PUSH_SPEED: f64 = 14_000.0;
/// Radians a second.
const SHOT_SPIN: f64 = 9.0;
/// A crate that holds this many rounds fills any gun. It is the stock pistol's count.
const FULL_CRATE: f64 = 4.0;
/// px to each side of his path that a gun clears.
const SPREAD: f64 = 900.0;

#[derive(Clone, Debug)]
pub struct Magazine {
    gun: Option<Gun>,
    pub ammo: u32,
    pub max_ammo: u32,
    /// Left in the round that is being fired.
    bullets: u32,
    /// Whether he was rising when it was fired.
    rising: bool,
    /// The share of its forward kick that it gives.
    force: f64,
    /// Until the gun is cool.
    hot_ticks: u32,
    wait_ticks: u32,
    trigger: BufferedPress,
}

impl Magazine {
    pub fn new(gun: Option<Gun>, stats: &Stats) -> Self {
        let rounds = gun.map_or(0, |gun| (f64::from(gun.rounds) * stats[Stat::Ammo]).round() as u32);
        Self {
            gun,
            ammo: rounds,
            max_ammo: rounds,
            bullets: 0,
            rising: false,
            force: 0.0,
            hot_ticks: 0,
            wait_ticks: 0,
            trigger: BufferedPress::default(),
        }
    }

    pub fn restock(&mut self, rounds: u32) {
        let rounds = (f64::from(rounds * self.max_ammo) / FULL_CRATE).ceil() as u32;
        self.ammo = (self.ammo + rounds).min(self.max_ammo);
    }
}

impl Flight {
    /// From 1, just after a shot, down to 0, when the next has its whole force.
    pub fn gun_heat(&self) -> f64 {
        f64::from(self.magazine.hot_ticks) / f64::from(COOLING_TICKS)
    }

    pub(super) fn work_gun(&mut self, pressed: bool) {
        let (magazine, wolf) = (&mut self.magazine, &self.wolf);
        let Some(gun) = magazine.gun else { return };
        self.events.extend((pressed && wolf.paralysis > 0).then_some(Event::Numb));
        magazine.wait_ticks = magazine.wait_ticks.saturating_sub(1);
        magazine.hot_ticks = magazine.hot_ticks.saturating_sub(1);
        let ready = magazine.wait_ticks == 0 && wolf.paralysis == 0 && wolf.state != WolfState::Diving;
        if magazine.trigger.acts(pressed, ready && magazine.bullets == 0) {
            if magazine.ammo == 0 {
                magazine.wait_ticks = ticks(gun.reload);
                return self.events.push(Event::OutOfAmmo);
            }
            (magazine.ammo, magazine.bullets) = (magazine.ammo - 1, gun.burst);
            magazine.rising = wolf.velocity.y > 0.0 && wolf.state == WolfState::Airborne;
            let coolness = 1.0 - f64::from(magazine.hot_ticks) / f64::from(COOLING_TICKS);
            magazine.force = coolness * if magazine.rising { RISING_PUSH } else { 1.0 };
            self.tally.moves += 1;
            self.events.push(Event::Shot);
            if self.magazine.force >= RISING_PUSH {
                self.clear_head();
            }
            self.fire_bullet(gun);
            self.recharge_dive(DIVE_CHARGE * self.magazine.force * self.stats[Stat::Kick]);
            self.clear_the_way(gun.clears * self.magazine.force);
            self.play_trick(Cue::Shot, 1.0);
        } else if ready && magazine.bullets > 0 {
            self.events.push(Event::BurstShot);
            self.fire_bullet(gun);
        }
    }

    fn fire_bullet(&mut self, gun: Gun) {
        self.magazine.bullets -= 1;
        self.magazine.hot_ticks = COOLING_TICKS;
        self.magazine.wait_ticks = if self.magazine.bullets > 0 { BURST_TICKS } else { ticks(gun.reload) };
        self.wolf.velocity.y -= self.wolf.velocity.y.min(0.0) * gun.fall_broken;
        let up = if self.magazine.rising { gun.up_rising } else { gun.up_falling };
        // It fades far later than a boost's kick: he has only so many.
        let pace = self.wolf.velocity.x.max(0.0) / HALF_PUSH_SPEED;
        self.push(gun.forward * self.magazine.force * self.stats[Stat::Kick] / (1.0 + pace * pace * pace * pace), up);
        self.wolf.spin = SHOT_SPIN;
    }

    fn clear_the_way(&mut self, seconds: f64) {
        loop {
            let is_hazard = |kind: usize| self.content.objects[kind].nature == Nature::Hazard;
            let mut ahead =
                self.approaching().filter(|(_, coming)| coming.seconds < seconds && coming.miss.abs() < SPREAD);
            let Some((place, _)) = ahead.find(|(_, coming)| is_hazard(coming.object.kind)) else { return };
            drop(ahead);
            let object = self.terrain.trigger(place, self.tick);
            self.smash(object);
        }
    }
}
