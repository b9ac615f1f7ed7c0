//! Pilots that play through the same input as a person.

mod hands;
mod rider;
mod skill;

use rand::RngExt;
use shared::recording::Pilot;

use crate::content::{Gesture, Taboo};
use crate::flight::{Flight, Phase};
use crate::input::Input;
use crate::recording::{Recorder, Recording};
use crate::units::radians;
use hands::Hands;
use rider::Rider;
use skill::Skill;

/// A long throw, for one who then does nothing.
const IDLE_DEGREES: i16 = 45;
/// Flatter, to stay among the boosts.
const PLAYER_DEGREES: i16 = 20;
/// Six clicks a second.
const PUMP_TICKS: u32 = 10;
/// How near the sweeping barrel must be to the angle wanted.
const SWEEP_TOLERANCE: f64 = radians(2.0);
/// Ticks after which any angle will do, because a mod's barrel may never sweep past the one wanted.
const SWEEP_PATIENCE: u32 = 200;

/// Plays one flight. `Idle` launches well and then touches nothing; `Novice` and `Expert` use every move.
#[derive(Debug)]
pub struct Autopilot {
    skill: Option<Skill>,
    /// Where an idle pilot steers all the way, in tenths of a degree.
    parked: Option<i16>,
    attempt: u64,
    forgoes: Option<Taboo>,
    /// Made at the first tick, from the flight's seed.
    hands: Option<Hands>,
    rider: Rider,
    /// The angle that it launches at.
    degrees: i16,
    /// Ticks by which it lets go late.
    lateness: u32,
    /// Whether the power has been where it means to let go.
    letting_go: bool,
}

impl Autopilot {
    /// `Player` is idle.
    pub fn new(pilot: Pilot) -> Self {
        let skill = match pilot {
            Pilot::Expert => Some(Skill::EXPERT),
            Pilot::Novice => Some(Skill::NOVICE),
            Pilot::Idle | Pilot::Player => None,
        };
        let (rider, degrees) = (Rider::default(), IDLE_DEGREES);
        Self {
            skill,
            parked: None,
            attempt: 0,
            forgoes: None,
            hands: None,
            rider,
            degrees,
            lateness: 0,
            letting_go: false,
        }
    }

    /// An idle pilot that holds the button all the way, with the cursor at this many tenths of a degree.
    pub fn parked(aim: i16) -> Self {
        Self { parked: Some(aim), ..Self::new(Pilot::Idle) }
    }

    /// Each attempt at one world starts at another angle, and goes another way.
    pub(crate) fn on_attempt(self, attempt: u64) -> Self {
        Self { attempt, ..self }
    }

    /// It does without a move.
    pub fn forgoing(self, taboo: Option<Taboo>) -> Self {
        Self { forgoes: taboo, ..self }
    }

    /// The input for the flight's next step.
    pub fn input(&mut self, flight: &Flight) -> Input {
        if let (Some(skill), None) = (self.skill, &self.hands) {
            let mut hands = Hands::new(skill, flight.setup().seed ^ self.attempt);
            hands.forgoes = self.forgoes;
            let error = hands.random.random_range(-skill.launch_error..=skill.launch_error);
            self.degrees = PLAYER_DEGREES + skill.launch_error + error + self.attempt as i16;
            self.lateness = hands.random.random_range(0..=2 * skill.timing);
            self.hands = Some(hands);
        }
        match (flight.phase(), &mut self.hands, flight.riding()) {
            (Phase::Aiming, ..) => self.launch(flight),
            (Phase::Flying, Some(hands), Some((ride, riding))) => self.rider.input(hands, flight, ride, riding),
            (Phase::Flying, Some(hands), None) => hands.input(flight),
            _ => Input { hold: self.parked.is_some(), aim: self.parked.unwrap_or(0), ..Input::default() },
        }
    }

    fn launch(&mut self, flight: &Flight) -> Input {
        let aim = flight.aim();
        let hold = match flight.launcher().gesture {
            Gesture::Pump => flight.tick() % (PUMP_TICKS + self.lateness) < PUMP_TICKS / 2,
            Gesture::Sweep if !aim.charging => {
                (aim.angle - radians(self.degrees.into())).abs() < SWEEP_TOLERANCE || flight.tick() > SWEEP_PATIENCE
            }
            _ => {
                self.letting_go |= aim.power >= 1.0;
                let waiting = self.letting_go && self.lateness > 0;
                self.lateness -= u32::from(waiting);
                !self.letting_go || waiting
            }
        };
        Input { aim: self.degrees * 10, pull: Input::FULL_PULL, hold, ..Input::default() }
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
