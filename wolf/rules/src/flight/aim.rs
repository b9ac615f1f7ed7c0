//! The gestures that work the launchers.

use crate::content::{Gesture, Launcher};
use crate::event::Event;
use crate::input::Input;
use crate::units::{TICK, radians, ticks};

/// From no power to full power; the way back takes as long.
const SWING_TICKS: u32 = ticks(0.7);
const SWING_STEEPNESS: f64 = 2.5;
/// The curve is cut off at this share of the swing, which leaves a few ticks of full power.
const SWING_PEAK: f64 = 0.93;
/// Letting go of the sling with less puts it back.
const LEAST_PULL: f64 = 0.1;
const PUMP_TICKS: u32 = ticks(2.5);
const PUMP_STROKE: f64 = 0.12;
/// Power a second that holding the button gives, for those who cannot click fast.
const PUMP_TRICKLE: f64 = 0.3;
/// Power a second lost while the button is up.
const PUMP_LEAK: f64 = 0.2;
const FUSE_TICKS: u32 = ticks(1.4);
/// At full power, before it fizzles.
const FUSE_GRACE_TICKS: u32 = ticks(0.2);
const FIZZLE_POWER: f64 = 0.5;
/// A release is perfect within this time of reaching full power. A sling held longer goes slack.
const PERFECT_TICKS: u32 = ticks(0.3);
/// The pump cannot be timed, so its power is perfect from here.
const PERFECT_PUMP: f64 = 0.96;
/// From the lowest angle to the highest.
const SWEEP_TICKS: u32 = ticks(1.2);

/// The launcher, as the player has it now.
#[derive(Clone, Debug)]
pub struct Aim {
    pub angle: f64,
    /// From 0 to 1.
    pub power: f64,
    pub charging: bool,
    ticks_charging: u32,
    ticks_at_full: u32,
    was_held: bool,
}

impl Aim {
    pub(super) fn new(launcher: &Launcher) -> Self {
        let angle = radians((launcher.lowest_degrees + launcher.highest_degrees) / 2.0);
        Self { angle, power: 0.0, charging: false, ticks_charging: 0, ticks_at_full: 0, was_held: false }
    }

    pub(super) fn point(&mut self, launcher: &Launcher, degrees: f64) {
        // Behind and below is nearer to straight up than to straight ahead.
        let degrees = if degrees < -135.0 { 180.0 } else { degrees };
        self.angle = radians(degrees.clamp(launcher.lowest_degrees, launcher.highest_degrees));
    }

    /// Whether a launch now would be perfect.
    pub fn is_perfect(&self, gesture: Gesture) -> bool {
        match gesture {
            Gesture::Pump => self.power >= PERFECT_PUMP,
            _ => self.power >= 1.0 && self.ticks_at_full <= PERFECT_TICKS,
        }
    }

    /// Returns whether the launcher goes off.
    pub(super) fn step(&mut self, launcher: &Launcher, input: Input, tick: u32, events: &mut Vec<Event>) -> bool {
        let pressed = input.hold && !self.was_held;
        self.was_held = input.hold;
        self.ticks_at_full = if self.power >= 1.0 { self.ticks_at_full + 1 } else { 0 };
        if self.charging {
            self.ticks_charging += 1;
        } else if pressed {
            (self.charging, self.ticks_charging) = (true, 0);
            events.push(Event::ChargeStarted);
        }

        match launcher.gesture {
            Gesture::Sweep if self.charging => {}
            Gesture::Sweep => {
                let range = launcher.highest_degrees - launcher.lowest_degrees;
                self.point(launcher, launcher.lowest_degrees + range * there_and_back(tick, SWEEP_TICKS));
            }
            Gesture::Pull if !input.hold => {}
            _ => self.point(launcher, input.aim_degrees()),
        }
        if !self.charging {
            return false;
        }

        match launcher.gesture {
            Gesture::Pump => return self.pump(pressed, input.hold, events),
            Gesture::Pull if !input.hold && self.power < LEAST_PULL => (self.charging, self.power) = (false, 0.0),
            // He leaves with the power that was last shown.
            _ if !input.hold => return true,
            Gesture::Swing | Gesture::Sweep => self.power = swing(self.ticks_charging),
            Gesture::Pull => self.power = (f64::from(input.pull) / f64::from(Input::FULL_PULL)).min(1.0),
            Gesture::Fuse if self.ticks_charging > FUSE_TICKS + FUSE_GRACE_TICKS => {
                self.power = FIZZLE_POWER;
                return true;
            }
            Gesture::Fuse => self.power = (f64::from(self.ticks_charging) / f64::from(FUSE_TICKS)).min(1.0),
        }
        false
    }

    fn pump(&mut self, pressed: bool, held: bool, events: &mut Vec<Event>) -> bool {
        let gain = match (pressed, held) {
            (true, _) => PUMP_STROKE,
            (false, true) => PUMP_TRICKLE * TICK,
            (false, false) => -PUMP_LEAK * TICK,
        };
        self.power = (self.power + gain).clamp(0.0, 1.0);
        events.extend(pressed.then_some(Event::Pumped));
        self.ticks_charging >= PUMP_TICKS
    }
}

/// From 0 to 1 in `length` ticks, and back.
fn there_and_back(tick: u32, length: u32) -> f64 {
    f64::from(length - (tick % (2 * length)).abs_diff(length)) / f64::from(length)
}

fn swing(ticks: u32) -> f64 {
    let curve = |share: f64| libm::expm1(SWING_STEEPNESS * share);
    (curve(there_and_back(ticks, SWING_TICKS)) / curve(SWING_PEAK)).min(1.0)
}
