//! Words that pop up: one shout beside the wolf, and one banner at the top of the screen.

use std::collections::VecDeque;

use glam::{Vec2, vec2};
use shared::ui::Color32;

use crate::motion::{overshoot, ramp, settle};
use crate::render::Picture;
use crate::theme::{self, PLUM};

const SHOUT_SECONDS: f32 = 0.8;
/// A banner stays for the first if another is waiting, and otherwise for the second.
const BANNER_SECONDS: [f32; 2] = [0.8, 1.7];
const SHRINK_SECONDS: f32 = 0.15;
/// Below the markers along the top.
const BANNER_LINE: f32 = 238.0;
/// Points from the top. Higher than this, he shouts below himself, clear of the gauges.
const ROOM_ABOVE: f32 = 350.0;

#[derive(Debug)]
struct Popup {
    text: String,
    colour: Color32,
    age: f32,
}

impl Popup {
    fn draw(&self, picture: &mut Picture, centre: Vec2, size: f32, seconds: f32) {
        let scale = (0.4 + 0.6 * overshoot(self.age * 6.0)) * settle(ramp(self.age, seconds, seconds - SHRINK_SECONDS));
        let style = theme::headline(size, self.colour).outlined(size / 8.0, PLUM).shadowed(PLUM);
        picture.label(centre, scale, vec2(size * 15.0, size * 1.6), &self.text, style);
    }
}

#[derive(Debug, Default)]
pub struct Popups {
    shout: Option<Popup>,
    below: bool,
    banners: VecDeque<Popup>,
}

impl Popups {
    /// It takes the place of the last shout.
    pub fn shout(&mut self, text: String, colour: Color32) {
        self.shout = Some(Popup { text, colour, age: 0.0 });
    }

    /// It waits for its turn.
    pub fn announce(&mut self, text: String, colour: Color32) {
        if self.banners.iter().all(|banner| banner.text != text) {
            self.banners.push_back(Popup { text, colour, age: 0.0 });
        }
    }

    /// `wolf` is his place on the screen.
    pub fn update(&mut self, seconds: f32, wolf: Vec2) {
        // It moves below him if he climbs toward the gauges, but never back, which would flicker.
        let is_fresh = self.shout.as_ref().is_some_and(|shout| shout.age == 0.0);
        self.below = wolf.y < ROOM_ABOVE || (self.below && !is_fresh);
        self.shout.iter_mut().chain(self.banners.front_mut()).for_each(|popup| popup.age += seconds);
        self.shout.take_if(|shout| shout.age > SHOUT_SECONDS);
        let stay = BANNER_SECONDS[usize::from(self.banners.len() == 1)];
        if self.banners.front().is_some_and(|banner| banner.age > stay) {
            self.banners.pop_front();
        }
    }

    /// `reach` is the points that he takes up around `wolf`.
    pub fn draw_shout(&self, picture: &mut Picture, wolf: Vec2, reach: f32) {
        if let Some(shout) = &self.shout {
            let away = (reach + 26.0 + 18.0 * settle(shout.age * 2.0)) * if self.below { 1.0 } else { -1.0 };
            shout.draw(picture, wolf + vec2(-20.0, away), 30.0, SHOUT_SECONDS);
        }
    }

    pub fn draw_banner(&self, picture: &mut Picture) {
        if let Some(banner) = self.banners.front() {
            banner.draw(picture, vec2(picture.canvas.screen().center().x, BANNER_LINE), 46.0, BANNER_SECONDS[1]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn banners_take_turns_and_none_is_lost_or_repeated() {
        let (mut popups, mut shown) = (Popups::default(), Vec::new());
        for text in ["house", "land", "house", "record"] {
            popups.announce(text.into(), PLUM);
        }
        while let Some(banner) = popups.banners.front() {
            shown.push(banner.text.clone());
            popups.update(0.25, Vec2::ZERO);
        }
        assert_eq!(shown, [vec!["house"; 4], vec!["land"; 4], vec!["record"; 7]].concat());
    }
}
