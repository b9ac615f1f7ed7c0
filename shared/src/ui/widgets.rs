//! Panels, buttons, and the rows that change a value.

use epaint::{Color32, Pos2, Rect, Shape, Stroke, pos2, vec2};

use super::keyboard::Keyboard;
use super::{Response, Ui};
use crate::input::{Button, KeyCode, Step};
use crate::platform::dialog;

const PANEL_MARGIN: f32 = 28.0;
const BANNER_HEIGHT: f32 = 62.0;
const ROW_TEXT: f32 = 22.0;
const ROW_PADDING: f32 = 16.0;
/// The part of a row that its label takes.
const LABEL_SHARE: f32 = 0.52;
const SLIDER_STEPS: f32 = 20.0;

/// How much a button stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// One of several.
    Plain,
    /// What the player most likely wants.
    Primary,
    /// It takes the focus, but refuses a press.
    Disabled,
}

impl Ui {
    /// Paints a panel, and gives the space inside its margin.
    pub fn panel(&mut self, rect: Rect) -> Rect {
        let theme = self.theme;
        if !theme.chamfered {
            let lip = Rect { min: rect.min + vec2(0.0, rect.height() / 2.0), max: rect.max + vec2(0.0, theme.depth) };
            let lip = lip.with_min_y(lip.min.y.max(rect.max.y - 3.0 * theme.corner));
            theme.plate(&mut self.canvas, lip, theme.well.lerp_to_gamma(theme.outline, 0.35), theme.line());
        }
        theme.plate(&mut self.canvas, rect, theme.panel, theme.line());
        rect.shrink(PANEL_MARGIN)
    }

    /// Paints a panel with a heading across its top edge, and gives the space below the heading.
    pub fn titled_panel(&mut self, rect: Rect, title: &str) -> Rect {
        let (inside, theme) = (self.panel(rect), self.theme);
        let style = theme.heading(34.0);
        let width = (self.canvas.measure(title, style).x + 110.0).min(inside.width());
        let banner = Rect::from_center_size(rect.center_top(), vec2(width, BANNER_HEIGHT));
        let face = theme.block(&mut self.canvas, banner, theme.primary, 0.0);
        self.canvas.text(face.shrink2(vec2(ROW_PADDING, 0.0)), title, style);
        inside.with_min_y(banner.max.y + 20.0)
    }

    /// An ordinary button. It says whether it was pressed.
    pub fn button(&mut self, rect: Rect, label: &str) -> bool {
        self.button_with(rect, label, Emphasis::Plain)
    }

    /// A button with an emphasis.
    pub fn button_with(&mut self, rect: Rect, label: &str, emphasis: Emphasis) -> bool {
        let (response, face) = self.blank_button(rect, emphasis);
        let mut style = self.theme.heading((rect.height() * 0.44).round().min(36.0));
        if emphasis == Emphasis::Disabled {
            style.colour = style.colour.lerp_to_gamma(self.theme.faint_text, 0.4);
        }
        self.canvas.text(face.shrink2(vec2(ROW_PADDING, 0.0)), label, style);
        response.pressed
    }

    /// A button with nothing on it yet. It gives its face, for the caller's icon or text.
    pub fn blank_button(&mut self, rect: Rect, emphasis: Emphasis) -> (Response, Rect) {
        let (mut response, theme) = (self.interact(rect), self.theme);
        let colour = match emphasis {
            Emphasis::Plain => theme.button,
            Emphasis::Primary => theme.primary,
            Emphasis::Disabled => theme.well.lerp_to_gamma(theme.faint_text, 0.45),
        };
        if response.pressed {
            response.pressed = emphasis != Emphasis::Disabled;
            self.sounds.push(if response.pressed { "ui_press" } else { "ui_deny" });
        }
        self.focus_ring(rect.expand(theme.outline_width), response);
        let lit = colour.lerp_to_gamma(Color32::WHITE, 0.14 * response.glow);
        (response, theme.block(&mut self.canvas, rect, lit, f32::from(response.held)))
    }

    /// Paints the ring that marks the focus round a widget of the caller's own.
    pub fn focus_ring(&mut self, rect: Rect, response: Response) {
        if response.glow > 0.0 {
            let mut theme = self.theme;
            theme.corner += theme.outline_width;
            let width = (theme.outline_width + 1.0).max(3.0) * response.glow;
            theme.plate(&mut self.canvas, rect, Color32::TRANSPARENT, Stroke::new(width, theme.accent));
        }
    }

    /// A row with a level from 0 to 1. It gives the new level when that changes.
    pub fn slider(&mut self, rect: Rect, label: &str, level: f32) -> Option<f32> {
        let (response, area) = self.row(rect, label);
        let theme = self.theme;
        let groove = Rect::from_center_size(area.center(), vec2(area.width() - 24.0, 10.0));
        let along = |point: Pos2| (point.x - groove.min.x) / groove.width();
        let pointed = (response.held || response.clicked) && self.pointer().x >= area.min.x;
        let wanted = match response.focused {
            true if pointed => along(self.pointer()),
            true => level + self.take_sideways() as f32 / SLIDER_STEPS,
            false => level,
        };
        let changed = (wanted != level).then(|| (wanted.clamp(0.0, 1.0) * SLIDER_STEPS).round() / SLIDER_STEPS);
        let changed = changed.filter(|&new| new != level);

        let x = groove.min.x + groove.width() * changed.unwrap_or(level);
        let knob = Rect::from_center_size(pos2(x, groove.center().y), vec2(20.0, 24.0));
        theme.plate(&mut self.canvas, groove, theme.groove(), theme.fine_line());
        theme.plate(&mut self.canvas, groove.with_max_x(x.max(groove.min.x + 8.0)), theme.primary, Stroke::NONE);
        theme.plate(&mut self.canvas, knob, theme.button_text, theme.fine_line());
        changed.inspect(|_| self.sounds.push("ui_move"))
    }

    /// A row with a switch, whose position reads `state`. It says whether it was flipped.
    pub fn toggle(&mut self, rect: Rect, label: &str, state: &str, on: bool) -> bool {
        let (response, area) = self.row(rect, label);
        let theme = self.theme;
        let flipped = response.pressed || (response.focused && self.take_sideways() != 0);
        let track = Rect::from_center_size(area.right_center() - vec2(42.0, 0.0), vec2(60.0, 26.0));
        let fill = if on { theme.primary } else { theme.groove() };
        theme.plate(&mut self.canvas, track, fill, theme.fine_line());
        let knob = Rect::from_center_size(track.center() + vec2(if on { 16.0 } else { -16.0 }, 0.0), vec2(22.0, 20.0));
        theme.plate(&mut self.canvas, knob, theme.button_text, theme.fine_line());
        self.canvas.text(area.with_max_x(track.min.x - 14.0), state, theme.body(ROW_TEXT).right());
        if flipped {
            self.sounds.push("ui_press");
        }
        flipped
    }

    /// A row that steps through `count` values, of which the one at `index` reads `value`. It gives a new index.
    pub fn choice(&mut self, rect: Rect, label: &str, value: &str, index: usize, count: usize) -> Option<usize> {
        let (response, area) = self.row(rect, label);
        let theme = self.theme;
        for (side, centre) in [(-1.0, area.left_center()), (1.0, area.right_center())] {
            let base = centre - vec2(side * 24.0, 0.0);
            let corners =
                vec![base - vec2(0.0, side * 10.0), base + vec2(side * 14.0, 0.0), base + vec2(0.0, side * 10.0)];
            self.canvas.add(Shape::convex_polygon(corners, theme.primary, theme.fine_line()));
        }
        self.canvas.text(area.shrink2(vec2(32.0, 0.0)), value, theme.body(ROW_TEXT));

        let on_left_arrow =
            response.clicked && (area.min.x - ROW_PADDING..area.min.x + 48.0).contains(&self.pointer().x);
        let step = match (response.pressed || response.clicked, response.focused) {
            (true, _) if on_left_arrow => -1,
            (true, _) => 1,
            (false, true) => self.take_sideways(),
            (false, false) => 0,
        };
        (step != 0 && count > 0).then(|| {
            self.sounds.push("ui_press");
            (index as i32 + step).rem_euclid(count as i32) as usize
        })
    }

    /// A line of at most `limit` characters that the player types in while it has the focus.
    /// An empty one shows `hint`. Enter makes it `pressed`; a gamepad opens a keyboard on the screen, which has an Enter.
    pub fn text_field(&mut self, rect: Rect, text: &mut String, hint: &str, limit: usize) -> Response {
        let (mut response, theme) = (self.interact(rect), self.theme);
        if response.pressed
            && self.input.by_touch
            && let Some(typed) = dialog::ask_text(hint, text)
        {
            *text = typed.chars().take(limit).collect();
        }
        response.pressed &= !response.clicked;
        let place = self.canvas.transform * rect;
        match &mut self.keyboard {
            Some(_) if response.pressed => self.keyboard = None,
            Some(keyboard) if response.focused => keyboard.field = Some(place),
            None if response.pressed && self.input.by_pad => {
                (self.keyboard, response.pressed) = (Some(Keyboard::new(place)), false);
            }
            _ => {}
        }
        self.typing |= response.focused;
        match self.input.step.filter(|_| response.focused) {
            Some(Step::Type(typed)) if text.chars().count() < limit => text.push(typed),
            Some(Step::Type(_)) => self.sounds.push("ui_deny"),
            Some(Step::Press { button: Button::Key(KeyCode::Backspace), .. }) => _ = text.pop(),
            Some(Step::Press { button: Button::Key(KeyCode::Delete), .. }) => text.clear(),
            _ => {}
        }

        self.focus_ring(rect.expand(theme.fine_line().width), response);
        theme.plate(&mut self.canvas, rect, theme.well, theme.fine_line());
        let inside = rect.shrink2(vec2(ROW_PADDING, 0.0));
        let style = theme.body((rect.height() * 0.46).round()).left();
        let caret = if text.is_empty() {
            self.canvas.text(inside, hint, super::TextStyle { colour: theme.faint_text, ..style });
            inside.min.x - 3.0
        } else {
            self.canvas.text(inside, text, style).max.x + 3.0
        };
        if response.focused {
            let bar = Rect::from_center_size(pos2(caret, rect.center().y), vec2(2.5, style.size * 1.15));
            self.canvas.fill(bar, 1.0, theme.text);
        }
        response
    }

    /// A sunken row with a label at its left, unless that is empty. It gives the space that is left.
    pub fn row(&mut self, rect: Rect, label: &str) -> (Response, Rect) {
        let (response, theme) = (self.interact(rect), self.theme);
        self.focus_ring(rect, response);
        theme.plate(&mut self.canvas, rect, theme.well.lerp_to_gamma(theme.accent, 0.14 * response.glow), Stroke::NONE);
        let inside = rect.shrink2(vec2(ROW_PADDING, 0.0));
        if label.is_empty() {
            return (response, inside);
        }
        let (left, right) = inside.split_left_right_at_fraction(LABEL_SHARE);
        self.canvas.text(left, label, theme.body(ROW_TEXT.min((rect.height() * 0.55).round())).left());
        (response, right)
    }

    /// The cursor, in the space that widgets are being painted in.
    fn pointer(&self) -> Pos2 {
        self.canvas.transform.inverse() * self.cursor()
    }
}
