//! Painting the rows of a board.

use shared::ui::{Color32, Emphasis, Face, Rect, Shape, Stroke, TextStyle, Ui, pos2, vec2};
use wolf_online::leaderboard::Kept;
use wolf_online::protocol::TOP;

use crate::look::{self, CREAM, GOLD, PLUM, THEME, square};
use crate::motion::{ramp, settle};
use crate::render::{Art, Picture};

const ROW_HEIGHT: f32 = 37.0;
const ROW_PITCH: f32 = 41.0;
/// Sets the player's row apart, when it is below the top ten.
const BREAK: f32 = 16.0;
/// Of the whole table.
pub const HEIGHT: f32 = TOP as f32 * ROW_PITCH + BREAK + ROW_HEIGHT;
const BUTTON_WIDTH: f32 = 104.0;
const PODIUM: [Color32; 3] = [GOLD, Color32::from_rgb(0xd9, 0xe2, 0xec), Color32::from_rgb(0xeb, 0xa0, 0x64)];
const GROW_SECONDS: f32 = 0.45;

/// Where a row's recording is.
#[derive(Clone)]
pub enum Tape {
    Kept(Kept),
    /// Its path on the server.
    Remote(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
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
    pub tape: Option<Tape>,
}

/// Paints lines that have been in view for `seconds`, and gives the one whose button was pressed.
pub fn show<'a>(ui: &mut Ui, art: &Art, area: Rect, lines: &'a [Line], seconds: f32) -> Option<(&'a Line, Purpose)> {
    let longest = lines.iter().map(|line| line.metres).fold(1.0, f64::max);
    let has_buttons = lines.iter().any(|line| line.tape.is_some());
    let place = |index: usize| {
        let top = index as f32 * ROW_PITCH + if index == TOP { BREAK } else { 0.0 };
        look::within(area, [0.0, top, area.width(), ROW_HEIGHT])
    };
    for vacant in lines.len()..TOP {
        ui.canvas.fill(place(vacant), 12.0, THEME.well.gamma_multiply(0.35));
    }
    if lines.len() > TOP {
        let between = place(TOP).center_top() - vec2(0.0, BREAK / 2.0 + 3.0);
        [-14.0, 0.0, 14.0]
            .into_iter()
            .for_each(|x| ui.canvas.add(Shape::circle_filled(between + vec2(x, 0.0), 3.0, THEME.faint_text)));
    }
    if seconds < 2.0 * GROW_SECONDS {
        ui.keep_awake();
    }

    let mut pressed = None;
    for (index, line) in lines.iter().enumerate() {
        let row = place(index);
        let (fill, edge) = if line.marked { (GOLD, Stroke::new(2.5, PLUM)) } else { (THEME.well, Stroke::NONE) };
        THEME.plate(&mut ui.canvas, row, fill, edge);
        let buttons_left = row.max.x - if has_buttons { 2.0 * (BUTTON_WIDTH + 10.0) + 4.0 } else { 0.0 };
        let grown = settle(ramp(seconds - 0.03 * index as f32, 0.0, GROW_SECONDS));
        paint_line(ui, art, row.with_max_x(buttons_left - 14.0), line, (line.metres / longest) as f32 * grown);
        let buttons = [(Purpose::Watch, "board-watch", 0.0), (Purpose::Race, "board-race", BUTTON_WIDTH + 10.0)];
        for (purpose, label, offset) in buttons.into_iter().filter(|_| line.tape.is_some()) {
            let rect = Rect::from_min_size(
                pos2(buttons_left + offset, row.min.y + 5.0),
                vec2(BUTTON_WIDTH, ROW_HEIGHT - 10.0),
            );
            if small_button(ui, rect, label, purpose) {
                pressed = Some((line, purpose));
            }
        }
    }
    pressed
}

/// `share` is how far along its lane the wolf has come.
fn paint_line(ui: &mut Ui, art: &Art, row: Rect, line: &Line, share: f32) {
    let style = THEME.body(21.0).face(if line.marked { Face::Bold } else { Face::Regular });
    let (words, mut picture) = (&ui.words, Picture { canvas: &mut ui.canvas, art });
    let middle = row.center().y;
    let mut left = row.min.x + 10.0;
    if let Some(rank) = line.rank {
        let text = words.number(rank);
        let width = (picture.canvas.measure(&text, THEME.body(19.0)).x + 8.0).clamp(44.0, 130.0);
        let badge = look::within(row, [8.0, 0.0, width, ROW_HEIGHT]);
        if let Some(&metal) = PODIUM.get(rank.wrapping_sub(1) as usize) {
            let fill = if line.marked && rank == 1 { CREAM } else { metal };
            picture.canvas.add(shared::ui::epaint::CircleShape {
                center: badge.center(),
                radius: 13.0,
                fill,
                stroke: Stroke::new(2.5, PLUM),
            });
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
    let face = if line.marked { "wolf/head-gleeful" } else { "wolf/head-determined" };
    picture.icon(face, square(reached, middle, 36.0), Color32::WHITE);
}

/// The ordinary button's outline would fill a row.
fn small_button(ui: &mut Ui, rect: Rect, label: &str, purpose: Purpose) -> bool {
    let theme = ui.theme;
    (ui.theme.outline_width, ui.theme.depth, ui.theme.corner, ui.theme.accent) = (2.0, 3.0, 10.0, theme.warning);
    let (response, face) =
        ui.blank_button(rect, if purpose == Purpose::Race { Emphasis::Primary } else { Emphasis::Plain });
    ui.theme = theme;
    let style = TextStyle::new(16.0, CREAM).face(Face::Display).outlined(1.0, PLUM);
    ui.canvas.text(face.shrink2(vec2(6.0, 0.0)), &ui.words.get(label), style);
    response.pressed
}

/// Stands where the rows would: a picture, a headline, and what more there is to say.
pub fn show_blank(ui: &mut Ui, art: &Art, area: Rect, sprite: &str, headline: &str, detail: &str) {
    ui.canvas.fill(area, THEME.corner, THEME.well.gamma_multiply(0.55));
    let centre = area.center();
    Picture { canvas: &mut ui.canvas, art }.icon(sprite, square(centre.x, centre.y - 70.0, 170.0), Color32::WHITE);
    let text =
        |down: f32, height: f32| Rect::from_center_size(centre + vec2(0.0, down), vec2(area.width() - 200.0, height));
    ui.canvas.text(text(45.0, 44.0), &ui.words.get(headline), THEME.body(30.0));
    let style = TextStyle { align: shared::ui::Align2::CENTER_TOP, colour: THEME.faint_text, ..look::prose(19.0) };
    ui.canvas.text(text(130.0, 110.0), detail, style);
}
