//! Painting the rows of a board.

use shared::parts::Parts;
use shared::ui::epaint::CircleShape;
use shared::ui::{Align2, Color32, Font, Rect, Shape, Stroke, TextStyle, band, vec2};
use wolf_online::leaderboard::Kept;
use wolf_protocol::TOP;

use crate::motion::{ramp, settle};
use crate::render::{Art, Picture};
use crate::theme::{self, CREAM, GOLD, PLUM, SMALL, THEME, square};

const ROW_GAP: f32 = 4.0;
/// Sets the player's row apart, when it is below the top ten.
const BREAK: f32 = 16.0;
const BUTTON_WIDTH: f32 = 104.0;
const FACE: f32 = 50.0;
const PODIUM: [Color32; 3] = [GOLD, Color32::from_rgb(0xd9, 0xe2, 0xec), Color32::from_rgb(0xeb, 0xa0, 0x64)];
const GROW_SECONDS: f32 = 0.45;

/// Where a row's recording is.
#[derive(Clone)]
pub enum RecordingSource {
    Kept(Kept),
    /// Its path on the server.
    Remote(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    Watch,
    Race,
}

pub struct Line {
    /// None in a list of days.
    pub rank: Option<u64>,
    pub icon: Option<String>,
    pub label: String,
    pub metres: f64,
    /// Bold and yellow.
    pub marked: bool,
    /// Whose flight it is, if not the player's.
    pub rival: Option<String>,
    pub recording: Option<RecordingSource>,
}

/// Paints lines that have been in view for `seconds`, and gives the one that was pressed, for `purpose`.
pub fn show<'a>(
    parts: &mut Parts,
    art: &Art,
    area: Rect,
    lines: &'a [Line],
    seconds: f32,
    purpose: &mut Purpose,
) -> Option<&'a Line> {
    let longest = lines.iter().map(|line| line.metres).fold(1.0, f64::max);
    let has_buttons = lines.iter().any(|line| line.recording.is_some());
    let pitch = (area.height() + ROW_GAP - if lines.len() > TOP { BREAK } else { 0.0 }) / lines.len().max(TOP) as f32;
    let place = |index: usize| {
        let top = index as f32 * pitch + if index == TOP { BREAK } else { 0.0 };
        band(area, top, pitch - ROW_GAP)
    };
    for vacant in lines.len()..TOP {
        parts.ui.canvas.fill(place(vacant), 12.0, THEME.well.gamma_multiply(0.35));
    }
    if lines.len() > TOP {
        let between = place(TOP).center_top() - vec2(0.0, BREAK / 2.0 + 3.0);
        for x in [-14.0, 0.0, 14.0] {
            parts.ui.canvas.add(Shape::circle_filled(between + vec2(x, 0.0), 3.0, THEME.faint_text));
        }
    }
    if seconds < 2.0 * GROW_SECONDS {
        parts.ui.keep_awake();
    }

    let mut pressed = None;
    for (index, line) in lines.iter().enumerate() {
        let row = place(index);
        let (fill, edge) = if line.marked { (GOLD, Stroke::new(2.5, PLUM)) } else { (THEME.well, Stroke::NONE) };
        THEME.plate(&mut parts.ui.canvas, row, fill, edge);
        let buttons_left = row.max.x - if has_buttons { 2.0 * (BUTTON_WIDTH + 10.0) + 4.0 } else { 0.0 };
        let grown = settle(ramp(seconds - 0.03 * index as f32, 0.0, GROW_SECONDS));
        paint_line(parts, art, row.with_max_x(buttons_left - 14.0), line, (line.metres / longest) as f32 * grown);
        if line.recording.is_some() && show_buttons(parts, row, buttons_left, purpose) {
            pressed = Some(line);
        }
    }
    pressed
}

/// `share` is how far along its lane the wolf has come.
fn paint_line(parts: &mut Parts, art: &Art, row: Rect, line: &Line, share: f32) {
    let style = THEME.body(21.0).font(if line.marked { Font::Bold } else { Font::Regular });
    let (words, mut picture) = (&*parts.words, Picture { canvas: &mut parts.ui.canvas, art });
    let middle = row.center().y;
    let mut left = row.min.x + 10.0;
    if let Some(rank) = line.rank {
        let text = words.number(rank);
        let width = (picture.canvas.measure(&text, THEME.body(19.0)).x + 8.0).clamp(44.0, 130.0);
        let badge = theme::within(row, [8.0, 0.0, width, row.height()]);
        if let Some(&metal) = PODIUM.get(rank.wrapping_sub(1) as usize) {
            let fill = if line.marked && rank == 1 { CREAM } else { metal };
            let stroke = Stroke::new(2.5, PLUM);
            picture.canvas.add(CircleShape { center: badge.center(), radius: 13.0, fill, stroke });
        }
        picture.canvas.text(badge, &text, THEME.body(19.0));
        left = badge.max.x + 8.0;
    }
    if let Some(icon) = &line.icon {
        picture.icon(icon, square(left + 17.0, middle, 34.0), Color32::WHITE);
        left += 46.0;
    }
    let (name, rest) = row.with_min_x(left).split_left_right_at_x(row.min.x + 400.0);
    let (lane, figure) = rest.split_left_right_at_x(row.max.x - 150.0);
    picture.canvas.text(name, &line.label, style.left());
    picture.canvas.text(figure, &words.distance(line.metres), style.right());

    let groove = Rect::from_center_size(lane.center(), vec2(lane.width() - 30.0, 8.0));
    let reached = groove.min.x + groove.width() * share.clamp(0.0, 1.0);
    picture.canvas.fill(groove, 4.0, PLUM.gamma_multiply(0.13));
    picture.canvas.fill(groove.with_max_x(reached), 4.0, THEME.primary);
    let face = if line.marked { "ui/face-gleeful" } else { "ui/face-determined" };
    picture.icon(face, square(reached, middle, FACE), Color32::WHITE);
}

/// The whole row is one widget, so that up and down reach it from anywhere; left and right pick one of its buttons.
fn show_buttons(parts: &mut Parts, row: Rect, left: f32, purpose: &mut Purpose) -> bool {
    let response = parts.ui.interact(row);
    let place = |offset: f32| theme::within(row.with_min_x(left), [offset, 5.0, BUTTON_WIDTH, row.height() - 10.0]);
    let (watch, race) = (place(0.0), place(BUTTON_WIDTH + 10.0));
    if response.focused {
        let pointed = response.clicked || (parts.ui.pointed_at(row));
        let side = if pointed { (parts.ui.cursor().x - race.min.x).signum() as i32 } else { parts.ui.take_sideways() };
        let picked = if side > 0 { Purpose::Race } else { Purpose::Watch };
        if side != 0 && std::mem::replace(purpose, picked) != picked {
            parts.mixer.play("ui_move");
        }
        THEME.plate(&mut parts.ui.canvas, row, Color32::TRANSPARENT, Stroke::new(3.0, THEME.button));
    }
    for (own, rect, label) in [(Purpose::Watch, watch, "board-watch"), (Purpose::Race, race, "board-race")] {
        let lit = response.focused && own == *purpose;
        let (rect, colour) = if lit { (rect.expand(3.0), THEME.primary) } else { (rect, THEME.button) };
        let face = SMALL.block(&mut parts.ui.canvas, rect, colour, f32::from(lit && response.held));
        let style = TextStyle::new(if lit { 19.0 } else { 16.0 }, CREAM).font(Font::Display).outlined(1.0, PLUM);
        parts.ui.canvas.text(face.shrink2(vec2(6.0, 0.0)), &parts.words.get(label), style);
    }
    if response.pressed {
        parts.mixer.play("ui_press");
    }
    response.pressed
}

/// Stands where the rows would: a face, a headline, and what more there is to say.
pub fn show_blank(parts: &mut Parts, art: &Art, area: Rect, face: &str, headline: &str, detail: &str) {
    parts.ui.canvas.fill(area, THEME.corner, THEME.well.gamma_multiply(0.55));
    let centre = area.center();
    Picture { canvas: &mut parts.ui.canvas, art }.icon(face, square(centre.x, centre.y - 90.0, 230.0), Color32::WHITE);
    let text =
        |down: f32, height: f32| Rect::from_center_size(centre + vec2(0.0, down), vec2(area.width() - 200.0, height));
    parts.ui.canvas.text(text(45.0, 44.0), &parts.words.get(headline), THEME.body(30.0));
    let style = TextStyle { align: Align2::CENTER_TOP, colour: THEME.faint_text, ..theme::prose(19.0) };
    parts.ui.canvas.text(text(130.0, 110.0), detail, style);
}
