//! Words and numbers that pop up beside the wolf.

use glam::{Vec2, vec2};
use shared::ui::Color32;

use crate::motion::{overshoot, ramp, settle};
use crate::render::Picture;
use crate::theme::{self, PLUM};

const SECONDS: f32 = 1.0;
const RISE: f32 = 26.0;
const ROOM_ABOVE: f32 = 310.0;
const ROOM_BELOW: f32 = 190.0;

/// Each has its own place by the wolf and shows only its latest, so that none covers another.
#[derive(Clone, Copy, Debug)]
pub enum Slot {
    Hit,
    Feat,
    Coins,
}

/// Points from the wolf, and the size of the text.
const PLACES: [(Vec2, f32); 3] = [(vec2(0.0, -84.0), 36.0), (vec2(0.0, -134.0), 28.0), (vec2(-96.0, -20.0), 24.0)];

#[derive(Debug)]
struct Popup {
    text: String,
    colour: Color32,
    age: f32,
    /// -1 puts it below him, when he is up by the HUD.
    side: f32,
}

#[derive(Debug, Default)]
pub struct Popups([Option<Popup>; 3]);

impl Popups {
    pub fn show(&mut self, slot: Slot, text: String, colour: Color32) {
        self.0[slot as usize] = Some(Popup { text, colour, age: 0.0, side: 1.0 });
    }

    pub fn is_showing(&self, slot: Slot) -> bool {
        self.0[slot as usize].is_some()
    }

    /// `wolf` is his place on the screen.
    pub fn update(&mut self, seconds: f32, wolf: Vec2) {
        for slot in &mut self.0 {
            slot.take_if(|popup| {
                if popup.age == 0.0 && wolf.y < ROOM_ABOVE {
                    popup.side = -1.0;
                }
                popup.age += seconds;
                popup.age > SECONDS
            });
        }
    }

    pub fn draw(&self, picture: &mut Picture, wolf: Vec2) {
        for (popup, (place, size)) in self.0.iter().zip(PLACES) {
            let Some(Popup { text, colour, age, side }) = popup else { continue };
            let scale = (0.4 + 0.6 * overshoot(age * 6.0)) * settle(ramp(*age, SECONDS, SECONDS - 0.18));
            // He may dive or soar while it lasts, and it stays on the screen.
            let lowest = picture.canvas.screen().height() - ROOM_BELOW;
            let from = wolf.with_y(if *side < 0.0 { wolf.y.min(lowest) } else { wolf.y.max(ROOM_ABOVE) });
            let centre = from + (place - Vec2::Y * RISE * settle(*age)) * vec2(1.0, *side);
            let style = theme::headline(size, *colour).outlined(size / 8.0, PLUM).shadowed(PLUM);
            picture.label(centre, scale, vec2(480.0, 60.0), text, style);
        }
    }
}
