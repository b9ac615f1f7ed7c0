//! The first match's prompts. Each stays until the player has done it, or has plainly chosen not to.

use shared::input::{Control, Device};
use shared::ui::Pos2;
use tanks_rules::smoothstep;

use super::Hud;
use crate::controls::{FIRE, FORWARD, LEFT, ORBIT, RECENTRE, REVERSE, RIGHT, SHELLS, SIGHT};
use crate::scene::Scene;

const LONGEST_SECONDS: f32 = 9.0;
/// A prompt that has been obeyed stays this much longer.
const LINGER_SECONDS: f32 = 1.2;

#[derive(Clone, Copy)]
enum Lesson {
    Drive,
    Aim,
    Fire,
    Sight,
    Shells,
    Orbit,
}

const LESSONS: [Lesson; 6] = [Lesson::Drive, Lesson::Aim, Lesson::Fire, Lesson::Sight, Lesson::Shells, Lesson::Orbit];

#[derive(Default)]
pub struct Prompts {
    lesson: usize,
    seconds: f32,
}

impl Prompts {
    pub fn has_finished(&self) -> bool {
        self.lesson >= LESSONS.len()
    }

    pub fn show(&mut self, hud: &mut Hud, scene: &Scene, place: Pos2, seconds: f32) {
        let Some(&lesson) = LESSONS.get(self.lesson) else { return };
        let tank = scene.battle().player();
        let names = |controls: &[Control]| {
            controls.iter().map(|control| hud.input.control_name(control, hud.words)).collect::<Vec<_>>().join(" ")
        };
        let (drive, aim) = match hud.input.device() {
            Device::Gamepad => (hud.words.get("left-stick"), hud.words.get("right-stick")),
            _ => (names(&[FORWARD, LEFT, REVERSE, RIGHT]), hud.words.get("mouse")),
        };
        let (hints, obeyed) = match lesson {
            Lesson::Drive => (vec![(drive, "teach-drive")], tank.speed.abs() > 4.0),
            Lesson::Aim => (vec![(aim, "teach-aim")], tank.pose.turret != tank.previous.turret),
            Lesson::Fire => (vec![(names(&[FIRE]), "teach-fire")], tank.reload() < 1.0),
            Lesson::Sight => (vec![(names(&[SIGHT]), "teach-sight")], scene.in_sight),
            Lesson::Shells => (vec![(names(&SHELLS), "teach-shells")], scene.battle().player().slot != 0),
            Lesson::Orbit => (
                vec![(names(&[ORBIT]), "teach-orbit"), (names(&[RECENTRE]), "teach-recentre")],
                hud.input.held(&RECENTRE),
            ),
        };
        self.seconds += seconds.min(0.1);
        if obeyed && self.seconds > LINGER_SECONDS {
            self.seconds = self.seconds.max(LONGEST_SECONDS - LINGER_SECONDS);
        }
        let hints: Vec<_> = hints.into_iter().map(|(key, message)| (key, hud.words.get(message))).collect();
        hud.canvas.opacity = smoothstep(0.0, 0.25, self.seconds.min(LONGEST_SECONDS - self.seconds));
        super::hints(hud, place, &hints);
        hud.canvas.opacity = 1.0;
        if self.seconds >= LONGEST_SECONDS {
            *self = Self { lesson: self.lesson + 1, seconds: 0.0 };
        }
    }
}
