//! Short prompts that teach the controls, each until it has been followed or read.

use std::collections::BTreeSet;

use shared::input::{Control, Device};
use shared::ui::{TextStyle, pos2};
use wolf_rules::{Event, Flight, Phase, WolfState};

use super::{MESSAGE_LINE, pill};
use crate::app::App;
use crate::controls::{self, DIVE, DOWN, FAST, LAUNCH, SHOOT, UP};
use crate::motion::ramp;
use crate::theme::CREAM;

const LESSONS: [(&str, &Control); 4] = [("steer", &LAUNCH), ("shoot", &SHOOT), ("dive", &DIVE), ("fast", &FAST)];
/// Seconds of quiet before a lesson, the least that it stays, and the most.
const PAUSE: f32 = 0.7;
const SHORTEST: f32 = 1.8;
const LONGEST: f32 = 5.0;
const FADE: f32 = 0.25;
/// World pixels above the ground.
const LOWEST: f64 = 400.0;

#[derive(Debug)]
pub struct Prompts {
    /// The lessons that have been given, in this round or before.
    pub seen: BTreeSet<String>,
    seconds: f32,
    /// When the lesson that is showing will go.
    until: f32,
}

impl Prompts {
    pub fn new(seen: BTreeSet<String>) -> Self {
        Self { seen, seconds: -PAUSE, until: LONGEST }
    }

    fn lesson(&self) -> Option<(&'static str, &'static Control)> {
        LESSONS.into_iter().find(|(id, _)| !self.seen.contains(*id))
    }

    /// Call after each tick.
    pub fn notice(&mut self, flight: &Flight, fast: bool) {
        let followed = match self.lesson() {
            Some(("steer", _)) => flight.wolf().steering,
            Some(("shoot", _)) => flight.events().contains(&Event::Shot),
            Some(("dive", _)) => flight.wolf().state == WolfState::Diving,
            _ => fast,
        };
        if followed {
            self.until = self.until.min(SHORTEST.max(self.seconds + FADE));
        }
    }

    /// `seconds` are real ones, so that fast-forward leaves time to read.
    pub fn update(&mut self, flight: &Flight, seconds: f32) {
        let Some((id, _)) = self.lesson().filter(|_| flight.phase() == Phase::Flying) else { return };
        // A lesson waits for a moment at which it can be tried.
        let in_the_air = flight.wolf().state == WolfState::Airborne && flight.altitude() > LOWEST;
        if in_the_air || self.seconds > 0.0 {
            self.seconds += seconds;
        }
        if self.seconds > self.until {
            self.seen.insert(id.to_owned());
            (self.seconds, self.until) = (-PAUSE, LONGEST);
        }
    }

    pub fn draw(&self, app: &mut App, flight: &Flight) {
        let gesture = format!("{:?}", flight.launcher().gesture).to_lowercase();
        let (id, control, opacity) = match (flight.phase(), self.lesson()) {
            (Phase::Aiming, _) => (gesture.as_str(), &LAUNCH, 1.0),
            (Phase::Flying, Some((id, control))) => {
                (id, control, ramp(self.seconds.min(self.until - self.seconds), 0.0, FADE))
            }
            _ => return,
        };
        let App { input, words, .. } = app;
        let device = if input.device() == Device::Gamepad { "pad" } else { "desk" };
        let [button, up, down] = [control, &UP, &DOWN].map(|control| controls::names(input, words, control).into());
        let arguments = [
            ("button", button),
            ("pointer", input.control_name(&LAUNCH, words).into()),
            ("up", up),
            ("down", down),
            ("device", device.into()),
        ];
        let text = words.with(&format!("prompt-{id}"), &arguments);
        app.ui.canvas.opacity = opacity;
        pill(app, pos2(app.ui.screen().center().x, MESSAGE_LINE), &text, TextStyle::new(21.0, CREAM));
        app.ui.canvas.opacity = 1.0;
    }
}
