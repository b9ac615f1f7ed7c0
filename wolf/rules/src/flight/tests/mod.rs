//! Small scenes on flat, empty ground, with one thing put in his way.

mod contracts;
mod controls;
mod gear;
mod houses;
mod lands;
mod launchers;
mod objects;
mod physics;
mod rides;
mod stamina;

use super::*;
use crate::setup::Loadout;
use crate::terrain::Object;
use crate::units::{TICK, WOLF_RADIUS};

const NOTHING: Input = Input { aim: 0, pull: 0, hold: false, shoot: false, dive: false };
const SHOOT: Input = Input { shoot: true, ..NOTHING };
const DIVE: Input = Input { dive: true, ..NOTHING };

fn bare(loadout: Loadout) -> Setup {
    Setup { bare: true, ..Setup::new(1, loadout) }
}

fn load(setup: Setup) -> Flight {
    Flight::new(Content::stock(), setup).unwrap()
}

fn launched(setup: Setup) -> Flight {
    let mut flight = load(setup);
    let mut pilot = crate::Autopilot::new(crate::Pilot::Idle);
    while flight.phase == Phase::Aiming {
        flight.step(pilot.input(&flight));
    }
    flight
}

/// A wolf in mid-air, `altitude` px above y = 0.
fn thrown(setup: Setup, x: f64, altitude: f64, velocity: [f64; 2]) -> Flight {
    let mut flight = launched(setup);
    flight.wolf.position = Vector::new(x, altitude + WOLF_RADIUS);
    flight.wolf.velocity = velocity.into();
    flight.wolf.spin = 0.0;
    flight.chain = Chain::default();
    flight.terrain.follow(x, flight.speed());
    flight.follow_wolf();
    flight
}

fn flying(altitude: f64, velocity: [f64; 2]) -> Flight {
    thrown(bare(Loadout::stock()), 0.0, altitude, velocity)
}

fn with_top(upgrade: &str) -> Setup {
    bare(Loadout { upgrades: [(upgrade.to_owned(), 8)].into(), ..Loadout::stock() })
}

/// Above everything, in a world where he tires.
fn aloft(setup: Setup) -> Flight {
    thrown(Setup { bare: false, no_houses: true, ..setup }, 0.0, 1e6, [4000.0, 0.0])
}

/// His velocity after one tick of an input.
fn after(mut flight: Flight, input: Input) -> Vector {
    flight.step(input);
    flight.wolf.velocity
}

fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not within {tolerance} of {expected}");
}

impl Flight {
    /// Puts an object this far from him, and returns its kind.
    fn place(&mut self, id: &str, offset: [f64; 2]) -> usize {
        let kind = self.content.object_index(id).unwrap();
        let position = self.wolf.position + Vector::from(offset);
        self.terrain.place(Object::new(
            &self.content,
            0,
            kind,
            position,
            position.y < self.content.objects[kind].radius,
        ));
        kind
    }

    /// Stands an object on the ground, this far ahead.
    fn stand(&mut self, id: &str, ahead: f64) -> usize {
        self.place(id, [ahead, 50.0 - self.wolf.position.y])
    }

    /// Runs him into an object at once.
    fn meet(&mut self, id: &str) {
        self.place(id, [10.0, 0.0]);
        self.step(NOTHING);
    }

    fn wait(&mut self, seconds: f64) {
        (0..ticks(seconds)).for_each(|_| self.step(NOTHING));
    }

    fn raised(&self, wanted: impl Fn(&Event) -> bool) -> bool {
        self.events.iter().any(wanted)
    }

    /// Steps until an event is raised, and returns how many ticks that took.
    fn until(&mut self, wanted: impl Fn(&Event) -> bool) -> u32 {
        let start = self.tick;
        loop {
            assert_ne!(self.phase, Phase::Over, "the flight ended first");
            self.step(NOTHING);
            if self.raised(&wanted) {
                return self.tick - start;
            }
        }
    }

    fn until_hit(&mut self) {
        self.until(|event| matches!(event, Event::Hit { .. } | Event::Skewered { .. }));
    }

    fn until_landing(&mut self) {
        self.until(|event| matches!(event, Event::Bounced { .. }));
    }

    fn finish(mut self) -> Summary {
        self.until(|event| *event == Event::Ended);
        self.summary()
    }
}
