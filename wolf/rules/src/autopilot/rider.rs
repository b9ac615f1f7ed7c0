//! Playing a ride, from what its gauge and its props show.

use rand::RngExt;

use super::hands::Hands;
use crate::content::{Play, Ride};
use crate::flight::{Flight, Riding};
use crate::input::Input;
use crate::units::{TICK, ticks};

/// Nobody keeps time better than this.
const LEAST_ERROR: u32 = ticks(0.15);
/// Seconds before a stump at which to jump.
const TAKE_OFF: f64 = 0.27;
/// Where on the gauge to let go.
const RELEASE: f64 = 0.85;
/// About a second's worth of ticks: what a gauge takes to fill.
const GAUGE_TICKS: f64 = 50.0;

#[derive(Debug, Default)]
pub struct Rider {
    /// Ticks by which its next press will be late.
    lateness: f64,
    hold: bool,
    aim: i16,
    /// The tick before which it does nothing more.
    busy_until: u32,
}

impl Rider {
    pub fn input(&mut self, hands: &mut Hands, flight: &Flight, ride: &Ride, riding: &Riding) -> Input {
        let (skill, now) = (hands.skill, flight.flight_ticks());
        let is_prop = |kind| ride.prop.as_ref().is_some_and(|prop| prop.kind == kind);
        let prop = || flight.coming().find(|coming| is_prop(coming.object.kind));
        if riding.ticks < skill.reaction {
            self.hold = false;
        } else if now < self.busy_until {
            self.hold &= ride.play == Play::Rings;
        } else {
            let before = self.hold;
            let mut pause = 0;
            match ride.play {
                Play::Climb => self.hold = now.is_multiple_of(skill.tap),
                Play::Rings => {
                    let off = prop().map_or(0.0, |ring| ring.miss + hands.misjudgement(ring.object) / 2.0);
                    (self.hold, self.aim) = (off.abs() > 60.0, (off / 2.0).clamp(-300.0, 300.0) as i16);
                    pause = skill.correction;
                }
                Play::Bounce => {
                    let past_landing = (riding.gauge + 0.5).fract() - 0.5;
                    self.hold =
                        riding.gauge > 0.0 && (0.0..2.0).contains(&(past_landing * GAUGE_TICKS - self.lateness));
                    pause = u32::from(self.hold) * ticks(0.3);
                }
                Play::Jump => {
                    self.hold = prop().is_some_and(|stump| stump.seconds < TAKE_OFF - self.lateness * TICK);
                    pause = u32::from(self.hold) * ticks(0.55);
                }
                Play::Swoop | Play::Steam if before => {
                    self.hold = !riding.spoiled && riding.gauge < RELEASE + self.lateness / GAUGE_TICKS;
                    pause = u32::from(!self.hold) * skill.tap;
                }
                Play::Swoop | Play::Steam => self.hold = riding.gauge < 0.2,
            }
            self.busy_until = now + pause;
            if pause > 0 {
                let error = f64::from(LEAST_ERROR + skill.timing);
                self.lateness = hands.random.random_range(-error..error);
            }
        }
        Input { hold: self.hold, aim: self.aim, ..Input::default() }
    }
}
