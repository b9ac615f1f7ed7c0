//! Pilots that play through the same input as a person.

mod expert;

use shared::recording::Pilot;

use crate::content::Gesture;
use crate::flight::{Flight, Phase};
use crate::input::Input;
use crate::recording::{Recorder, Recording};
use crate::units::radians;
use expert::Expert;

/// A long throw, for one who then does nothing.
const IDLE_DEGREES: i16 = 45;
/// Flatter, to stay among the boosts.
const EXPERT_DEGREES: i16 = 25;
/// Six clicks a second.
const PUMP_TICKS: u32 = 10;
/// How near the sweeping barrel must be to the angle wanted.
const SWEEP_TOLERANCE: f64 = radians(2.0);
/// Ticks after which any angle will do, because a mod's barrel may never sweep past the one wanted.
const SWEEP_PATIENCE: u32 = 200;

/// Plays one flight. `Idle` launches well and then touches nothing; `Expert` steers, shoots and dives.
#[derive(Debug)]
pub struct Autopilot {
    expert: Option<Expert>,
}

impl Autopilot {
    /// Any pilot but `Expert` is idle.
    pub fn new(pilot: Pilot) -> Self {
        Self { expert: (pilot == Pilot::Expert).then(Expert::default) }
    }

    /// The input for the flight's next step.
    pub fn input(&mut self, flight: &Flight) -> Input {
        match (flight.phase(), &mut self.expert) {
            (Phase::Aiming, None) => launch(flight, IDLE_DEGREES),
            (Phase::Aiming, Some(_)) => launch(flight, EXPERT_DEGREES),
            (Phase::Flying, Some(expert)) => expert.input(flight),
            _ => Input::default(),
        }
    }

    /// Plays a flight to its end, and records it as `credited`'s.
    pub fn record(mut self, flight: &mut Flight, credited: Pilot) -> Recording {
        let mut recorder = Recorder::new(flight, credited);
        while flight.phase() != Phase::Over {
            let input = self.input(flight);
            recorder.step(flight, input);
        }
        recorder.finish(flight)
    }

    /// Plays a flight to its end.
    pub fn fly(mut self, flight: &mut Flight) {
        while flight.phase() != Phase::Over {
            flight.step(self.input(flight));
        }
    }
}

fn launch(flight: &Flight, degrees: i16) -> Input {
    let aim = flight.aim();
    let hold = match flight.launcher().gesture {
        Gesture::Pump => flight.tick() % PUMP_TICKS < PUMP_TICKS / 2,
        Gesture::Sweep if !aim.charging => {
            (aim.angle - radians(f64::from(degrees))).abs() < SWEEP_TOLERANCE || flight.tick() > SWEEP_PATIENCE
        }
        _ => aim.power < 1.0,
    };
    Input { aim: degrees * 10, pull: Input::FULL_PULL, hold, ..Input::default() }
}
