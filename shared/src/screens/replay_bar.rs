//! The controls of a replay: pause, speed and seeking.

use epaint::{Rect, Shape, Stroke, vec2};

use crate::TICKS_PER_SECOND;
use crate::format::clock;
use crate::input::{Button, KeyCode, MouseButton, PadButton};
use crate::parts::Parts;
use crate::ui::{Emphasis, TextStyle, Ui, Vec2, columns};

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const PLAIN_SPEED: usize = 2;
const SKIP_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// Like a film player's, the buttons get out of the way after this long; they still work.
const SHOWN_SECONDS: f32 = 3.0;
const FADE_SECONDS: f32 = 0.4;

/// What the player asked of a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayRequest {
    /// To go to this tick.
    Seek(u32),
    /// To watch it from the beginning.
    Restart,
    /// To leave.
    Back,
}

/// A row of buttons under a line that shows how far a replay has got. A click on the line seeks, and H hides it all.
pub struct ReplayBar {
    /// Whether the replay stands still.
    pub paused: bool,
    /// Whether the player has put the bar away.
    pub hidden: bool,
    speed: usize,
    /// Seconds since the player did anything.
    idle: f32,
}

impl ReplayBar {
    /// In points.
    pub const SIZE: Vec2 = vec2(600.0, 84.0);

    /// At the plain speed.
    pub fn new(paused: bool) -> Self {
        Self { paused, hidden: false, speed: PLAIN_SPEED, idle: 0.0 }
    }

    /// How many times real time the replay runs.
    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    /// Runs one frame, with the replay at `tick` of `length`.
    pub fn show(&mut self, parts: Parts, place: Rect, tick: u32, length: u32) -> Option<ReplayRequest> {
        let Parts { ui, input, words, .. } = parts;
        let (tick, ended, theme) = (tick.min(length), tick >= length, ui.theme);
        self.hidden ^= ui.take_press(&[Button::Key(KeyCode::KeyH), Button::Pad(PadButton::North)]);
        self.idle = if input.touched() || ended { 0.0 } else { self.idle + ui.frame_seconds };
        let opacity = ((SHOWN_SECONDS - self.idle) / FADE_SECONDS).clamp(0.0, 1.0);
        ui.canvas.opacity = if self.hidden { 0.0 } else { opacity };

        theme.plate(&mut ui.canvas, place, theme.smoked, Stroke::NONE);
        let (top, row) = place.shrink2(vec2(18.0, 11.0)).split_top_bottom_at_y(place.min.y + 34.0);
        let (line, times) = top.translate(vec2(0.0, -6.0)).split_left_right_at_x(top.max.x - 110.0);
        let groove = Rect::from_center_size(line.center(), vec2(line.width(), 7.0));
        let played = groove.with_max_x(groove.min.x + groove.width() * tick as f32 / length.max(1) as f32);
        ui.canvas.fill(groove, 3.0, theme.button_text.gamma_multiply(0.25));
        ui.canvas.fill(played, 3.0, theme.primary);
        let [now, end] = [tick, length].map(|ticks| clock(ticks / TICKS_PER_SECOND));
        ui.canvas.text(times, &format!("{now} / {end}"), TextStyle::new(17.0, theme.button_text).right());

        let cells: Vec<_> = columns(row, 8, 12.0).collect();
        let toggled = icon_button(ui, cells[1], if self.paused || ended { PLAY } else { PAUSE })
            || ui.take_press(&[Button::Key(KeyCode::Space), Button::Pad(PadButton::Start)]);
        let (rewound, skipped) = (icon_button(ui, cells[0], REWIND), icon_button(ui, cells[2], SKIP));
        let slower = icon_button(ui, cells[3], MINUS)
            || ui.take_press(&[Button::Key(KeyCode::ArrowDown), Button::Pad(PadButton::Down)]);
        let faster = icon_button(ui, cells[5], PLUS)
            || ui.take_press(&[Button::Key(KeyCode::ArrowUp), Button::Pad(PadButton::Up)]);
        self.speed = (self.speed + usize::from(faster)).saturating_sub(slower.into()).min(SPEEDS.len() - 1);
        let rate = words.decimal(self.speed().into(), PLAIN_SPEED.saturating_sub(self.speed));
        ui.canvas.text(cells[4].expand(6.0), &format!("×{rate}"), theme.heading(22.0));
        let leaving = ui.button(cells[6].union(cells[7]), &words.get("back")) || ui.back();
        ui.canvas.opacity = 1.0;

        self.paused = (self.paused ^ toggled) && !(toggled && ended) || !input.focused();
        let pointed = line.contains(ui.cursor()) && ui.take_press(&[Button::Mouse(MouseButton::Left)]);
        match () {
            () if leaving => Some(ReplayRequest::Back),
            () if pointed => {
                Some(ReplayRequest::Seek(((ui.cursor().x - line.min.x) / line.width() * length as f32) as u32))
            }
            () if rewound => Some(ReplayRequest::Seek(tick.saturating_sub(SKIP_TICKS))),
            () if skipped => Some(ReplayRequest::Seek((tick + SKIP_TICKS).min(length))),
            () => (toggled && ended).then_some(ReplayRequest::Restart),
        }
    }
}

/// Convex polygons, about 2 across.
type Icon = &'static [&'static [(f32, f32)]];

const PLAY: Icon = &[&[(-0.6, -1.0), (1.0, 0.0), (-0.6, 1.0)]];
const PAUSE: Icon =
    &[&[(-0.8, -0.9), (-0.2, -0.9), (-0.2, 0.9), (-0.8, 0.9)], &[(0.2, -0.9), (0.8, -0.9), (0.8, 0.9), (0.2, 0.9)]];
const REWIND: Icon = &[&[(0.0, -0.8), (0.0, 0.8), (-1.2, 0.0)], &[(1.1, -0.8), (1.1, 0.8), (-0.1, 0.0)]];
const SKIP: Icon = &[&[(0.0, -0.8), (1.2, 0.0), (0.0, 0.8)], &[(-1.1, -0.8), (0.1, 0.0), (-1.1, 0.8)]];
const MINUS: Icon = &[&[(-0.9, -0.2), (0.9, -0.2), (0.9, 0.2), (-0.9, 0.2)]];
const PLUS: Icon = &[MINUS[0], &[(-0.2, -0.9), (0.2, -0.9), (0.2, 0.9), (-0.2, 0.9)]];

/// Every click counts, however quick: these are pressed over and over.
fn icon_button(ui: &mut Ui, place: Rect, icon: Icon) -> bool {
    let (response, face) = ui.blank_button(place, Emphasis::Plain);
    for corners in icon {
        let corners = corners.iter().map(|&(x, y)| face.center() + vec2(x, y) * 10.0).collect();
        ui.canvas.add(Shape::convex_polygon(corners, ui.theme.button_text, Stroke::NONE));
    }
    response.pressed || response.clicked
}
