//! The prompts that teach the controls. None asks for what has already been done.

use std::collections::BTreeSet;

use shared::input::{Control, Device, Input};
use shared::ui::Pos2;
use tanks_rules::smoothstep;

use super::{Hud, message};
use crate::controls::{CAMERA, FIRE, FORWARD, GADGET, LEFT, ORBIT, RECENTRE, REVERSE, RIGHT, SHELLS, SIGHT};
use crate::save::Save;
use crate::scene::Scene;

/// Between one prompt and the next.
const PAUSE_SECONDS: f32 = 0.7;
/// What a match can be played without gives way after this long, and comes back in the next match.
const OFFER_SECONDS: f32 = 12.0;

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

    fn is_essential(self) -> bool {
        matches!(self, Self::Drive | Self::Aim | Self::Fire)
    }

    fn is_due(self, scene: &Scene) -> bool {
        match self {
            Self::Camera => scene.since_ring_lost.is_finite(),
            Self::Recentre => scene.camera.is_orbited() && !scene.camera.on_turret,
            Self::Shells => (1..SHELLS.len()).any(|slot| scene.battle().player().ammo(slot) != Some(0)),
            _ => true,
        }
    }

    fn is_being_done(self, scene: &Scene, input: &Input) -> bool {
        let tank = scene.battle().player();
        match self {
            Self::Camera => scene.camera.on_turret,
            Self::Recentre => input.pressed(&RECENTRE),
            Self::Drive => tank.speed.abs() > 3.0,
            Self::Aim => tank.pose.turret.abs() > 0.1,
            Self::Fire => tank.score.shots > 0,
            Self::Gadget => tank.gadget_charge() < 1.0,
            Self::Sight => scene.in_sight,
            Self::Shells => tank.slot != 0,
            Self::Orbit => scene.camera.is_orbited(),
        }
    }

    pub fn show(self, hud: &mut Hud, scene: &Scene, place: Pos2) {
        let names = |controls: &[Control]| {
            controls.iter().map(|control| hud.input.control_name(control, hud.words)).collect::<Vec<_>>().join(" ")
        };
        let on_pad = hud.input.device() == Device::Gamepad;
        let keys = match self {
            Self::Camera => names(&[CAMERA]),
            Self::Recentre => names(&[RECENTRE]),
            Self::Drive if on_pad => hud.words.get("left-stick"),
            Self::Drive => names(&[FORWARD, LEFT, REVERSE, RIGHT]),
            Self::Aim => hud.words.get(if on_pad { "right-stick" } else { "mouse" }),
            Self::Fire => names(&[FIRE]),
            Self::Gadget => names(&[GADGET]),
            Self::Sight => names(&[SIGHT]),
            Self::Shells => names(&SHELLS),
            Self::Orbit => names(&[ORBIT]),
        };
        let label = hud.words.with(&self.id(), &[("gadget", scene.battle().setup().gadget.id().into())]);
        super::hints(hud, place, &[(keys, label)]);
    }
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

    pub fn begin_match(&mut self) {
        (self.put_off, self.shown) = (Vec::new(), None);
    }

    pub fn learnt(&self) -> BTreeSet<String> {
        Lesson::ALL.into_iter().filter(|lesson| !self.left.contains(lesson)).map(Lesson::id).collect()
    }

    /// Notes what the player does in this frame, and gives the prompt to show, with its opacity.
    pub fn advance(&mut self, scene: &Scene, input: &Input, seconds: f32) -> Option<(Lesson, f32)> {
        self.seconds += seconds.min(0.1);
        let ignored = self.shown.filter(|lesson| !lesson.is_essential() && self.seconds > OFFER_SECONDS);
        self.put_off.extend(ignored);
        // The turret camera is a matter of taste, and is offered once.
        let declined = ignored.filter(|&lesson| lesson == Lesson::Camera);
        self.left.retain(|&lesson| !lesson.is_being_done(scene, input) && Some(lesson) != declined);
        let due = self.left.iter().copied().find(|lesson| lesson.is_due(scene) && !self.put_off.contains(lesson));
        if due != self.shown {
            self.seconds = if self.shown.is_some() { -PAUSE_SECONDS } else { 0.0 };
            self.shown = due;
        }
        due.map(|lesson| (lesson, smoothstep(0.0, 0.25, self.seconds)))
    }
}
