//! The prompts that teach the controls. None asks for what has already been done.

use std::collections::BTreeSet;

use shared::input::{Control, Device, Input};
use shared::ui::{Canvas, Pos2, vec2};
use tanks_rules::smoothstep;

use super::pointers::unseen_threats;
use super::{Hud, message};
use crate::controls::{AIM, CAMERA, FIRE, FORWARD, GADGET, LEFT, ORBIT, RECENTRE, REVERSE, RIGHT, SHELLS, SIGHT};
use crate::save::Save;
use crate::scene::Pane;

/// Between one prompt and the next.
const PAUSE_SECONDS: f32 = 0.7;
/// What a match can be played without gives way after this long, and comes back in the next match.
const OFFER_SECONDS: f32 = 12.0;
/// And the rest after this long.
const INSISTING_SECONDS: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Camera,
    Recentre,
    Drive,
    Aim,
    Fire,
    Gadget,
    Sight,
    Shells,
    Orbit,
}

impl Lesson {
    /// The most pressing first.
    pub const ALL: [Self; 9] = {
        use Lesson::*;
        [Camera, Recentre, Drive, Aim, Fire, Gadget, Sight, Shells, Orbit]
    };

    /// Its message, and its name in a save.
    fn id(self) -> String {
        message("teach", self)
    }

    fn longest_seconds(self) -> f32 {
        if matches!(self, Self::Drive | Self::Aim | Self::Fire) { INSISTING_SECONDS } else { OFFER_SECONDS }
    }

    fn is_due(self, pane: &Pane) -> bool {
        match self {
            Self::Camera => pane.since_ring_lost.is_finite(),
            Self::Recentre => pane.camera.is_orbited() && !pane.camera.on_turret,
            Self::Shells => (1..SHELLS.len()).any(|slot| pane.player().ammo(slot) != Some(0)),
            _ => true,
        }
    }

    fn is_being_done(self, pane: &Pane, input: &Input) -> bool {
        let tank = pane.player();
        match self {
            Self::Camera => pane.camera.on_turret,
            Self::Recentre => input.pressed(&RECENTRE),
            Self::Drive => tank.speed.abs() > 3.0,
            Self::Aim => tank.pose.turret.abs() > 0.1,
            Self::Fire => tank.score.shots > 0,
            Self::Gadget => tank.gadget_charge() < 1.0,
            Self::Sight => pane.in_sight,
            Self::Shells => tank.slot != 0,
            Self::Orbit => pane.camera.is_orbited(),
        }
    }

    pub fn show(self, hud: &mut Hud, pane: &Pane) {
        let names = |controls: &[Control]| {
            controls.iter().map(|control| hud.input.control_name(control, hud.words)).collect::<Vec<_>>().join(" ")
        };
        let on_pad = hud.input.device() == Device::Gamepad;
        let keys = match self {
            Self::Camera => names(&[CAMERA]),
            Self::Recentre => names(&[RECENTRE]),
            Self::Drive if on_pad => hud.words.get("left-stick"),
            Self::Drive => names(&[FORWARD, LEFT, REVERSE, RIGHT]),
            Self::Aim if hud.input.binding(&AIM[0]).key.is_some() => hud.words.get("arrow-keys"),
            Self::Aim => hud.words.get(if on_pad { "right-stick" } else { "mouse" }),
            Self::Fire => names(&[FIRE]),
            Self::Gadget => names(&[GADGET]),
            Self::Sight => names(&[SIGHT]),
            Self::Shells => names(&SHELLS),
            Self::Orbit => names(&[ORBIT]),
        };
        let label = hud.words.with(&self.id(), &[("gadget", pane.player().gadget.unwrap_or_default().id().into())]);
        super::hints(hud, place(hud.canvas, pane.is_split()), &[(keys, label)]);
    }
}

/// Between the gauges and the minimap or, in a pane too narrow for that, over the gauges.
pub fn place(canvas: &Canvas, is_split: bool) -> Pos2 {
    let frame = super::frame(canvas);
    if is_split { frame.left_bottom() + vec2(204.0, -174.0) } else { frame.center_bottom() + vec2(40.0, -22.0) }
}

pub struct Prompts {
    left: Vec<Lesson>,
    /// Until the next match.
    put_off: Vec<Lesson>,
    shown: Option<Lesson>,
    /// For which it has been shown; negative in the pause before it.
    seconds: f32,
}

impl Prompts {
    pub fn new(save: &Save) -> Self {
        let is_known = |lesson: &Lesson| {
            save.learnt.contains(&lesson.id()) || (save.taught && !matches!(lesson, Lesson::Camera | Lesson::Gadget))
        };
        let left = Lesson::ALL.into_iter().filter(|lesson| !is_known(lesson)).collect();
        Self { left, put_off: Vec::new(), shown: None, seconds: 0.0 }
    }

    /// For a second player, who has no save, and may have no way to look round.
    pub fn for_a_guest() -> Self {
        let mut prompts = Self::new(&Save::default());
        prompts.left.retain(|&lesson| lesson != Lesson::Orbit);
        prompts
    }

    pub fn begin_match(&mut self) {
        (self.put_off, self.shown) = (Vec::new(), None);
    }

    pub fn learnt(&self) -> BTreeSet<String> {
        Lesson::ALL.into_iter().filter(|lesson| !self.left.contains(lesson)).map(Lesson::id).collect()
    }

    /// Notes what the player does in this frame, and gives the prompt to show, with its opacity.
    pub fn advance(&mut self, pane: &Pane, input: &Input, seconds: f32) -> Option<(Lesson, f32)> {
        self.seconds += seconds.min(0.1);
        let ignored = self.shown.filter(|lesson| self.seconds > lesson.longest_seconds());
        self.put_off.extend(ignored);
        // The turret camera is a matter of taste, and is offered once.
        let declined = ignored.filter(|&lesson| lesson == Lesson::Camera);
        self.left.retain(|&lesson| !lesson.is_being_done(pane, input) && Some(lesson) != declined);
        let due = self.left.iter().copied().find(|lesson| lesson.is_due(pane) && !self.put_off.contains(lesson));
        if due != self.shown {
            self.seconds = if self.shown.is_some() { -PAUSE_SECONDS } else { 0.0 };
            self.shown = due;
        }
        // It gives way to the warning of an attack from behind, which stands in the same place.
        let view = pane.view();
        let threats = unseen_threats(pane.battle, pane.player(), &view).map(|(_, threat)| threat);
        let room = 1.0 - smoothstep(0.0, 0.15, threats.fold(0.0, f32::max));
        due.map(|lesson| (lesson, smoothstep(0.0, 0.25, self.seconds) * room))
    }
}
