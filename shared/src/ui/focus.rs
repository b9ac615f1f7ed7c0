//! Which widget the keyboard and gamepad are on, and how they move between widgets.

use epaint::{Rect, Vec2};

use super::Ui;
use crate::input::{Button, KeyCode, MenuInput, Step};

const GLOW_SECONDS: f32 = 0.1;
/// How much worse a widget off to the side is than one straight ahead.
const SIDEWAYS_COST: f32 = 4.0;

/// What the player is doing to a widget.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Response {
    /// It has the focus, by key, gamepad or cursor.
    pub focused: bool,
    /// It was clicked or confirmed in this frame. A double-click is one press.
    pub pressed: bool,
    /// It was clicked, perhaps as the second half of a double-click.
    pub clicked: bool,
    /// The left button went down on it and is still down.
    pub held: bool,
    /// Eases from 0 to 1 as it gains the focus, and back.
    pub glow: f32,
}

/// Widgets are known by the order in which a screen calls them.
#[derive(Default)]
pub struct Focus {
    index: usize,
    rects: Vec<Rect>,
    /// So many widgets at the start are one list, in whatever columns they stand.
    list: usize,
    glows: Vec<f32>,
}

impl Ui {
    /// Makes a rectangle a widget that takes the focus and clicks. It paints nothing.
    pub fn interact(&mut self, rect: Rect) -> Response {
        let index = self.focus.rects.len();
        self.focus.rects.push(rect);
        let on_screen = self.canvas.transform * rect;
        let covers = |pixel| on_screen.contains(self.canvas.to_points(pixel));
        let MenuInput { cursor, cursor_moved, drag_start, .. } = self.input;
        let held = drag_start.is_some_and(covers);
        let hovered = cursor_moved && drag_start.is_none() && covers(cursor);
        let is_click = |step: &mut Step| matches!(*step, Step::Click { from, to, .. } if covers(from) && covers(to));
        let click = self.input.step.take_if(is_click);
        let (clicked, first_click) = (click.is_some(), matches!(click, Some(Step::Click { repeat: false, .. })));
        if held || hovered || clicked {
            self.give_focus(index);
        }

        let focused = self.focus.index == index;
        if self.focus.glows.len() <= index {
            self.focus.glows.push(f32::from(focused));
        }
        let change = self.frame_seconds / GLOW_SECONDS;
        let glow = (self.focus.glows[index] + if focused { change } else { -change }).clamp(0.0, 1.0);
        self.focus.glows[index] = glow;
        Response { focused, pressed: first_click || (focused && self.confirm()), clicked, held, glow }
    }

    /// The place of the focused widget in its screen's order, to give to [`Ui::restore_focus`] on coming back.
    pub fn focus(&self) -> usize {
        self.focus.index
    }

    /// Puts the focus back where [`Ui::focus`] found it.
    pub fn restore_focus(&mut self, index: usize) {
        self.focus.index = index;
    }

    /// Takes a step left (-1) or right (1), for a focused widget that uses them itself.
    pub fn take_sideways(&mut self) -> i32 {
        let step = self.input.step.take_if(|step| direction(*step).is_some_and(|way| way.x != 0.0));
        step.and_then(direction).map_or(0, |way| way.x as i32)
    }

    /// Makes up and down run through the screen's first `count` widgets in order, from one column into the next.
    pub fn join_as_one_list(&mut self, count: usize) {
        self.focus.list = count;
    }

    pub(super) fn move_focus(&mut self) {
        let (rects, list) = (std::mem::take(&mut self.focus.rects), self.focus.list);
        let Some(last) = rects.len().checked_sub(1) else { return };
        let from = self.focus.index.min(last);
        self.focus.index = from;
        match self.input.step {
            Some(Step::Press { button: Button::Key(KeyCode::Tab), .. }) => self.give_focus((from + 1) % rects.len()),
            Some(step) if direction(step) == Some(Vec2::DOWN) && from < list => self.give_focus((from + 1).min(last)),
            Some(step) if direction(step) == Some(Vec2::UP) && (1..list).contains(&from) => self.give_focus(from - 1),
            Some(step) => self.give_focus(direction(step).and_then(|way| neighbour(&rects, from, way)).unwrap_or(from)),
            None => {}
        }
    }

    fn give_focus(&mut self, index: usize) {
        if std::mem::replace(&mut self.focus.index, index) != index {
            self.sounds.push("ui_move");
        }
    }
}

pub(super) fn direction(step: Step) -> Option<Vec2> {
    match step {
        Step::Press { button, .. } => button.direction(),
        Step::Lean(way) => Some(way),
        _ => None,
    }
}

/// The nearest widget that way, and in the same row if there is one. Past the top or bottom it wraps round.
fn neighbour(rects: &[Rect], from: usize, way: Vec2) -> Option<usize> {
    let here = rects[from];
    let across = way.rot90().abs();
    let best = |side: f32| {
        let costs = rects.iter().enumerate().filter_map(|(index, rect)| {
            let (offset, reach) = (rect.center() - here.center(), (rect.size() + here.size()) / 2.0);
            let (ahead, aside) = (offset.dot(way), offset.dot(across).abs());
            let clear = ahead * side >= reach.dot(way.abs()) / 2.0;
            let apart = (aside - reach.dot(across)).max(0.0);
            let leaves_row = way.y == 0.0 && apart > 0.0;
            clear.then_some((index, leaves_row, ahead + SIDEWAYS_COST * apart + aside / 100.0))
        });
        costs.min_by(|one, other| one.1.cmp(&other.1).then(one.2.total_cmp(&other.2))).map(|(index, ..)| index)
    };
    best(1.0).or_else(|| if way.x == 0.0 { best(-1.0) } else { None })
}
