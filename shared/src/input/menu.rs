//! Input as menus take it: one step at a time.

use std::collections::VecDeque;

use epaint::{Pos2, Vec2};

use super::Button;

/// How far the left stick leans to step through a menu.
const LEAN: f32 = 0.6;
const REPEAT_DELAY_SECONDS: f32 = 0.4;
const REPEAT_SECONDS: f32 = 0.11;
/// Windows' default.
const DOUBLE_CLICK_SECONDS: f32 = 0.5;
const DOUBLE_CLICK_PIXELS: f32 = 12.0;
/// A slow frame, such as one that opens a screen, does not use up a double-click's time: the second click was
/// made during it, and is only heard of afterwards.
const LONGEST_COUNTED_FRAME: f32 = 0.1;
/// Menus take one step a frame; this bounds what piles up while no frames are drawn.
const MAX_WAITING: usize = 128;
/// A step that has waited so long is dropped, unless it is among the last few: those are what the player means now.
const STALE_SECONDS: f32 = 0.4;
const ALWAYS_KEPT: usize = 6;

/// One thing done to a menu. `repeat` marks a held key's repeats and the second half of a double-click.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Press { button: Button, repeat: bool },
    Lean(Vec2),
    Click { from: Pos2, to: Pos2, repeat: bool },
    Type(char),
}

/// What the widgets answer in one frame. Places are in physical pixels.
#[derive(Clone, Copy, Debug, Default)]
pub struct MenuInput {
    /// Until a widget takes it.
    pub step: Option<Step>,
    pub by_touch: bool,
    pub by_pad: bool,
    pub cursor: Pos2,
    pub cursor_moved: bool,
    /// Where the left button went down, while it is down.
    pub drag_start: Option<Pos2>,
    pub interrupted: bool,
}

#[derive(Clone, Copy, Debug)]
struct FirstClick {
    place: Pos2,
    age: f32,
    /// What it was aimed at has gone, so that a second click would land on something else.
    spent: bool,
}

/// The steps that wait for a frame.
#[derive(Debug, Default)]
pub struct Steps {
    /// Each with the seconds that it has waited.
    waiting: VecDeque<(Step, f32)>,
    /// Where the left button went down, and whether that was a double-click's second half.
    pub drag: Option<(Pos2, bool)>,
    first_click: Option<FirstClick>,
    /// The way that is held, and the seconds until it repeats.
    pub lean: Option<(Vec2, f32)>,
}

impl Steps {
    pub fn push(&mut self, step: Step) {
        if self.waiting.len() == MAX_WAITING && !matches!(step, Step::Type(_)) {
            self.waiting.pop_front();
        }
        if self.waiting.len() < MAX_WAITING {
            self.waiting.push_back((step, 0.0));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn clear(&mut self) {
        self.waiting.clear();
    }

    /// The left button went down. Says whether that repeats the last click, or nothing if it must be ignored.
    pub fn mouse_down(&mut self, place: Pos2) -> Option<bool> {
        let first = self.first_click.filter(|first| first.place.distance(place) < DOUBLE_CLICK_PIXELS);
        if first.is_some_and(|first| first.spent) {
            return None;
        }
        self.first_click = first.or(Some(FirstClick { place, age: 0.0, spent: false }));
        self.drag = Some((place, first.is_some()));
        Some(first.is_some())
    }

    pub fn mouse_up(&mut self, to: Pos2) {
        if let Some((from, repeat)) = self.drag.take() {
            self.push(Step::Click { from, to, repeat });
        }
    }

    /// Drops what is left of a double-click, whether it has been made yet or not.
    pub fn spend_click(&mut self) {
        self.drag = None;
        self.first_click.iter_mut().for_each(|first| first.spent = true);
        self.waiting.retain(|(step, _)| !matches!(step, Step::Click { repeat: true, .. }));
    }

    /// The step of a frame. `stick` has y up, and `cross` is the way that the pad's cross is held.
    pub fn next(&mut self, seconds: f32, stick: Vec2, cross: Option<Vec2>) -> Option<Step> {
        if self.drag.is_none() {
            self.first_click.take_if(|first| {
                first.age += seconds.min(LONGEST_COUNTED_FRAME);
                first.age > DOUBLE_CLICK_SECONDS
            });
        }
        self.repeat_lean(seconds, stick, cross);
        self.waiting.pop_front().map(|(step, _)| step)
    }

    /// Drops a backlog, unless the player is `typing`: a text field must get every key, however late.
    pub fn age(&mut self, seconds: f32, typing: bool) {
        self.waiting.iter_mut().for_each(|(_, waited)| *waited += seconds.min(LONGEST_COUNTED_FRAME));
        if !typing {
            let stale = self.waiting.partition_point(|&(_, waited)| waited > STALE_SECONDS);
            self.waiting.drain(..stale.min(self.waiting.len().saturating_sub(ALWAYS_KEPT)));
        }
    }

    /// A stick or the pad's cross, held one way, repeats as a key does.
    fn repeat_lean(&mut self, seconds: f32, stick: Vec2, cross: Option<Vec2>) {
        let ways = [Vec2::UP, Vec2::DOWN, Vec2::LEFT, Vec2::RIGHT];
        let by_stick = ways.into_iter().find(|way| way.x * stick.x - way.y * stick.y > LEAN);
        let Some(way) = by_stick.or(cross) else {
            self.lean = None;
            return;
        };
        let (due, wait) = match self.lean {
            Some((same, wait)) if same == way && wait > seconds => (false, wait - seconds),
            Some((same, _)) if same == way => (true, REPEAT_SECONDS),
            // The cross's own press was the first step.
            _ => (by_stick.is_some(), REPEAT_DELAY_SECONDS),
        };
        self.lean = Some((way, wait));
        if due {
            self.push(Step::Lean(way));
        }
    }
}
