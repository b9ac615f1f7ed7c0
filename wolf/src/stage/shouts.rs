//! Words and numbers that pop up beside the wolf.

use ggez::glam::{Vec2, vec2};
use shared::ui::Color32;

use crate::look::{self, PLUM};
use crate::motion::{overshoot, ramp, settle};
use crate::render::Picture;

const SECONDS: f32 = 1.0;
const RISE: f32 = 26.0;
const ROOM_ABOVE: f32 = 310.0;
const ROOM_BELOW: f32 = 190.0;

/// Each has its own place by the wolf and shows only its latest, so that none covers another.
#[derive(Clone, Copy, Debug)]
pub enum Voice {
    Hit,
    Feat,
    Coins,
}

/// Points from the wolf, and the size of the text.
const PLACES: [(Vec2, f32); 3] = [(vec2(0.0, -84.0), 36.0), (vec2(0.0, -134.0), 28.0), (vec2(-96.0, -20.0), 24.0)];

#[derive(Debug)]
struct Shout {
    text: String,
    colour: Color32,
    age: f32,
    /// -1 puts it below him, when he is up by the HUD.
    side: f32,
}

#[derive(Debug, Default)]
pub struct Shouts([Option<Shout>; 3]);

impl Shouts {
    pub fn say(&mut self, voice: Voice, text: String, colour: Color32) {
        self.0[voice as usize] = Some(Shout { text, colour, age: 0.0, side: 1.0 });
    }

    pub fn is_saying(&self, voice: Voice) -> bool {
        self.0[voice as usize].is_some()
    }

    /// `wolf` is his place on the screen.
    pub fn update(&mut self, seconds: f32, wolf: Vec2) {
        for slot in &mut self.0 {
            slot.take_if(|shout| {
                if shout.age == 0.0 && wolf.y < ROOM_ABOVE {
                    shout.side = -1.0;
                }
                shout.age += seconds;
                shout.age > SECONDS
            });
        }
    }

    pub fn draw(&self, picture: &mut Picture, wolf: Vec2) {
        for (shout, (place, size)) in self.0.iter().zip(PLACES) {
            let Some(Shout { text, colour, age, side }) = shout else { continue };
            let scale = (0.4 + 0.6 * overshoot(age * 6.0)) * settle(ramp(*age, SECONDS, SECONDS - 0.18));
            // He may dive or soar while it lasts, and it stays on the screen.
            let lowest = picture.canvas.screen().height() - ROOM_BELOW;
            let from = wolf.with_y(if *side < 0.0 { wolf.y.min(lowest) } else { wolf.y.max(ROOM_ABOVE) });
            let centre = from + (place - Vec2::Y * RISE * settle(*age)) * vec2(1.0, *side);
            picture.label(
                centre,
                scale,
                vec2(480.0, 60.0),
                text,
                look::shout(size, *colour).outlined(size / 8.0, PLUM).shadowed(PLUM),
            );
        }
    }
}
