//! Steering and the pistol.

use super::{Flight, WolfState};
use crate::content::Stat;
use crate::event::Event;
use crate::input::Input;
use crate::stats::Stats;
use crate::units::{TICK, Vector, direction, radians, ticks};

/// A second.
const TURN_RATE: f64 = radians(32.0);

const ROUNDS: f64 = 4.0;
const RELOAD_TICKS: u32 = ticks(0.25);
/// px/s.
const KICK_FORWARD: f64 = 450.0;
const KICK_UP_RISING: f64 = 400.0;
const KICK_UP_FALLING: f64 = 800.0;
/// The share of a fall's speed that a shot takes away, on top of its kick.
const FALL_BROKEN: f64 = 0.75;
/// Radians a second.
const SHOT_SPIN: f64 = 9.0;

/// A press counts for this long, if it cannot act at once.
const BUFFER_TICKS: u32 = ticks(0.15);

/// A button's press, waiting for its chance.
#[derive(Clone, Debug, Default)]
pub struct BufferedPress {
    ticks_left: u32,
}

impl BufferedPress {
    /// Call every tick. Returns whether a press acts now.
    pub fn acts(&mut self, pressed: bool, possible: bool) -> bool {
        let waiting = if pressed { BUFFER_TICKS } else { self.ticks_left };
        let acts = waiting > 0 && possible;
        self.ticks_left = if acts { 0 } else { waiting.saturating_sub(1) };
        acts
    }
}

#[derive(Clone, Debug)]
pub struct Steering {
    /// The cosine and sine of the most that he turns in a tick.
    step: Vector,
}

impl Steering {
    pub fn new(stats: &Stats) -> Self {
        Self { step: direction(TURN_RATE * stats[Stat::Steering] * TICK) }
    }
}

#[derive(Clone, Debug)]
pub struct Pistol {
    pub ammo: u32,
    pub max_ammo: u32,
    reload_ticks: u32,
    trigger: BufferedPress,
}

impl Pistol {
    pub fn new(stats: &Stats) -> Self {
        let rounds = (ROUNDS * stats[Stat::Ammo]).round() as u32;
        Self { ammo: rounds, max_ammo: rounds, reload_ticks: 0, trigger: BufferedPress::default() }
    }
}

impl Flight {
    /// How fast steering turns him, in radians a second.
    pub fn turn_rate(&self) -> f64 {
        TURN_RATE * self.stats[Stat::Steering]
    }

    pub(super) fn steer(&mut self, input: Input) {
        let wolf = &mut self.wolf;
        wolf.steering = input.hold && wolf.state == WolfState::Airborne && wolf.paralysis == 0;
        if !wolf.steering {
            return;
        }
        // A cursor behind him means up or down: nobody wants to fly back.
        let wanted = direction(radians(input.aim_degrees().clamp(-90.0, 90.0)));
        let (velocity, speed, step) = (wolf.velocity, wolf.velocity.norm(), self.steering.step);
        wolf.velocity = if velocity.dot(&wanted) >= speed * step.x {
            wanted * speed
        } else {
            let sine = step.y.copysign(velocity.perp(&wanted));
            Vector::new(velocity.x * step.x - velocity.y * sine, velocity.x * sine + velocity.y * step.x)
        };
    }

    pub(super) fn work_pistol(&mut self, pressed: bool) {
        let (pistol, wolf) = (&mut self.pistol, &mut self.wolf);
        pistol.reload_ticks = pistol.reload_ticks.saturating_sub(1);
        let possible = pistol.reload_ticks == 0 && wolf.paralysis == 0 && wolf.state != WolfState::Diving;
        if !pistol.trigger.acts(pressed, possible) {
            return;
        }
        pistol.reload_ticks = RELOAD_TICKS;
        if pistol.ammo == 0 {
            self.events.push(Event::OutOfAmmo);
            return;
        }
        pistol.ammo -= 1;
        let rising = wolf.velocity.y > 0.0 && wolf.state == WolfState::Airborne;
        let kick = Vector::new(KICK_FORWARD, if rising { KICK_UP_RISING } else { KICK_UP_FALLING });
        wolf.velocity.y -= wolf.velocity.y.min(0.0) * FALL_BROKEN;
        wolf.kick(kick * self.stats[Stat::Kick]);
        wolf.spin = SHOT_SPIN;
        self.tally.moves += 1;
        self.events.push(Event::Shot);
    }
}
