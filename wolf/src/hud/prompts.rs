//! Short prompts that teach the controls. Each comes back until it has been done, and goes as soon as it has.

use std::collections::BTreeSet;

use shared::TICKS_PER_SECOND;
use shared::input::{Control, Device};
use shared::ui::{TextStyle, pos2};
use wolf_rules::{Event, Flight, Phase, WolfState};

use super::markers::near_house;
use super::{MESSAGE_LINE, pill};
use crate::app::App;
use crate::controls::{self, DIVE, DOWN, FAST, LAUNCH, SHOOT, UP};
use crate::motion::ramp;
use crate::scene::{TIRED, stock_ride};
use crate::screens::widgets::key;
use crate::theme::{CREAM, GOLD};

const FADE: f32 = 0.2;
/// A brush of the key is not yet steering.
const STEERING_TICKS: u32 = 20;
/// A lock lasts half a second, which is too short to read about. So until his first bullseye, time crawls at the
/// first few locks of a flight.
const CRAWL: f32 = 0.22;
const CRAWL_SECONDS: f32 = 1.6;
const MOST_CRAWLS: u32 = 2;
/// The first moments of a flight are left to the launch, and to steering.
const OPENING_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// A lesson that is ignored for so long waits for the next flight.
const PATIENCE_TICKS: u32 = 8 * TICKS_PER_SECOND;
const BULLSEYE: &str = "bullseye";

struct Lesson {
    id: &'static str,
    control: &'static Control,
    /// Whether it can be tried now.
    fits: fn(&Flight) -> bool,
}

/// The first that fits and has not been done is shown.
const LESSONS: [Lesson; 7] = [
    // It never counts as done: he can always get dizzy again.
    Lesson { id: "dizzy", control: &SHOOT, fits: |flight| flight.is_dizzy() && !flight.is_worn_out() },
    Lesson {
        id: BULLSEYE,
        control: &DIVE,
        fits: |flight| {
            flight.flight_ticks() > OPENING_TICKS && flight.dive_target().is_some_and(|target| target.locked.is_some())
        },
    },
    Lesson { id: "stamina", control: &DIVE, fits: |flight| (flight.stamina() as f32) < TIRED && !flight.is_worn_out() },
    Lesson {
        id: "steer",
        control: &LAUNCH,
        fits: |flight| is_aloft(flight) && flight.flight_ticks() < 2 * OPENING_TICKS,
    },
    Lesson { id: "dive", control: &DIVE, fits: |flight| is_aloft(flight) && flight.dive_charge() >= 1.0 },
    Lesson { id: "shoot", control: &SHOOT, fits: |flight| flight.ammo() > 0 && !flight.is_worn_out() },
    Lesson {
        id: "fast",
        control: &FAST,
        fits: |flight| flight.is_worn_out() || (flight.ammo() == 0 && !is_aloft(flight)),
    },
];

fn is_aloft(flight: &Flight) -> bool {
    flight.wolf().state == WolfState::Airborne && !flight.is_worn_out()
}

pub struct Prompts {
    /// The lessons that have been done, in this round or before.
    pub seen: BTreeSet<String>,
    lesson: Option<&'static Lesson>,
    /// Real seconds for which it has been shown.
    seconds: f32,
    /// By lesson, the ticks for which it has been shown in this flight.
    ticks_shown: [u32; LESSONS.len()],
    ticks_steered: u32,
    locks: u32,
}

impl Prompts {
    pub fn new(seen: BTreeSet<String>) -> Self {
        Self { seen, lesson: None, seconds: 0.0, ticks_shown: [0; _], ticks_steered: 0, locks: 0 }
    }

    /// Call after each tick.
    pub fn notice(&mut self, flight: &Flight, fast: bool) {
        self.ticks_steered += u32::from(flight.wolf().steering);
        let done = flight.events().iter().filter_map(|event| match event {
            Event::Shot => Some("shoot"),
            Event::DiveStarted => Some("dive"),
            Event::Bullseye { .. } if self.is_showing("stamina") || flight.stamina() < 0.5 => Some("stamina"),
            _ => None,
        });
        let others = [
            (BULLSEYE, flight.events().iter().any(|event| matches!(event, Event::Bullseye { .. }))),
            ("steer", self.ticks_steered == STEERING_TICKS),
            ("fast", fast),
        ];
        let done: Vec<_> = done.chain(others.into_iter().filter_map(|(id, done)| done.then_some(id))).collect();
        self.seen.extend(done.into_iter().map(str::to_owned));

        let free = flight.phase() == Phase::Flying
            && flight.wolf().state != WolfState::Moonbound
            && near_house(flight).is_none();
        let due = |lesson: &Lesson| {
            free && flight.riding().is_none() && !self.seen.contains(lesson.id) && (lesson.fits)(flight)
        };
        let found =
            LESSONS.iter().zip(&mut self.ticks_shown).find(|(lesson, shown)| **shown < PATIENCE_TICKS && due(lesson));
        let lesson = found.map(|(lesson, shown)| {
            *shown += 1;
            lesson
        });
        if lesson.map(|lesson| lesson.id) != self.lesson.map(|lesson| lesson.id) {
            (self.lesson, self.seconds) = (lesson, 0.0);
            self.locks += u32::from(self.is_showing(BULLSEYE));
        }
    }

    fn is_showing(&self, id: &str) -> bool {
        self.lesson.is_some_and(|lesson| lesson.id == id)
    }

    /// Lets real `seconds` pass, and gives the speed at which the flight should run.
    pub fn update(&mut self, seconds: f32) -> f32 {
        self.seconds += seconds;
        if self.is_showing(BULLSEYE) && self.locks <= MOST_CRAWLS && self.seconds < CRAWL_SECONDS { CRAWL } else { 1.0 }
    }

    pub fn draw(&self, app: &mut App, flight: &Flight) {
        let (plain, urgent) = (TextStyle::new(21.0, CREAM), TextStyle::new(26.0, GOLD));
        let ride = flight.riding().map(|(ride, _)| stock_ride(ride.play));
        let (id, control, style, opacity) = match (flight.phase(), ride, self.lesson) {
            (Phase::Aiming, ..) => (key(&flight.launcher().gesture), &LAUNCH, plain, 1.0),
            (Phase::Flying, Some(ride), _) => (ride.to_owned(), &LAUNCH, urgent, 1.0),
            (Phase::Flying, _, Some(&Lesson { id: BULLSEYE, control, .. })) => (BULLSEYE.into(), control, urgent, 1.0),
            (Phase::Flying, _, Some(lesson)) => {
                (lesson.id.into(), lesson.control, plain, ramp(self.seconds, FADE, 2.0 * FADE))
            }
            _ => return,
        };
        let App { input, words, .. } = app;
        let device = if input.device() == Device::Desk { "desk" } else { "pad" };
        let [button, up, down] = [control, &UP, &DOWN].map(|control| controls::names(input, words, control).into());
        let arguments = [
            ("button", button),
            ("pointer", input.control_name(&LAUNCH, words).into()),
            ("up", up),
            ("down", down),
            ("device", device.into()),
        ];
        let (text, screen) = (words.with(&format!("prompt-{id}"), &arguments), app.ui.screen());

        app.ui.canvas.opacity = opacity;
        pill(app, pos2(screen.center().x, MESSAGE_LINE), &text, style);
        app.ui.canvas.opacity = 1.0;
    }
}

#[cfg(test)]
mod tests {
    use wolf_rules::{Autopilot, Content, Loadout, Pilot, Setup};

    use super::*;

    /// The lessons that were shown in some first flights, and those that then count as done.
    fn taught(pilot: Pilot) -> [BTreeSet<String>; 2] {
        let (mut shown, mut seen) = (BTreeSet::new(), BTreeSet::new());
        for seed in 0..6 {
            let mut flight = Flight::new(Content::stock(), Setup::new(seed, Loadout::stock())).unwrap();
            let (mut pilot, mut prompts, mut dive_shown) = (Autopilot::new(pilot), Prompts::new(seen.clone()), false);
            while flight.phase() != Phase::Over {
                flight.step(pilot.input(&flight));
                prompts.notice(&flight, false);
                assert!(prompts.lesson.is_none_or(|lesson| !prompts.seen.contains(lesson.id)));
                shown.extend(prompts.lesson.map(|lesson| lesson.id.to_owned()));
                dive_shown |= prompts.is_showing("dive");
            }
            assert!(dive_shown || prompts.seen.contains("dive"), "{seed}");
            seen = prompts.seen;
        }
        [shown, seen]
    }

    #[test]
    fn a_lesson_counts_only_once_it_is_done_and_the_dive_is_taught_on_the_first_flight() {
        let [shown, seen] = taught(Pilot::Idle);
        assert!(
            seen.is_empty() && ["steer", "shoot", "dive", BULLSEYE].iter().all(|id| shown.contains(*id)),
            "{shown:?}"
        );
        let [_, seen] = taught(Pilot::Expert);
        assert!(["steer", "shoot", "dive", BULLSEYE].iter().all(|id| seen.contains(*id)), "{seen:?}");
    }
}
