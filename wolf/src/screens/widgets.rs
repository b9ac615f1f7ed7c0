//! The pieces that this game's menus share, beyond the common ones.

use std::fmt::Debug;

use shared::ui::{Color32, Emphasis, Pos2, Rect, Response, Shape, Stroke, TextStyle, Ui, columns, rows, vec2};
use shared::words::Words;

use super::{Next, Plan};
use crate::app::App;
use crate::render::{Art, Picture};
use crate::theme::{self, CREAM, GOLD, LEAF, MINT, PLUM, SMALL, THEME, square, within};

const BUTTON_HEIGHT: f32 = 58.0;
/// The name of a thing that he has not met.
pub const UNKNOWN: &str = "???";
/// Tiles: one that is in use, one that can be pressed, one that has been won, and one that only tells.
pub const CHOSEN: Color32 = Color32::from_rgb(0xcd, 0xef, 0xb4);
pub const READY: Color32 = Color32::from_rgb(0xff, 0xfc, 0xf2);
pub const WON: Color32 = Color32::from_rgb(0xff, 0xe4, 0x8f);
pub const SKY: Color32 = Color32::from_rgb(0xc4, 0xe8, 0xfb);
/// Good news on a panel.
pub const DARK_LEAF: Color32 = Color32::from_rgb(0x2c, 0x7a, 0x33);
/// Tints an icon to a shape with no detail.
pub const SILHOUETTE: Color32 = Color32::from_rgba_premultiplied(20, 10, 20, 120);

/// A button with an icon before its label, which is the message `id`.
pub fn icon_button(app: &mut App, rect: Rect, icon: &str, id: &str, emphasis: Emphasis) -> bool {
    icon_button_on(&mut app.ui, &app.art, rect, icon, &app.words.get(id), emphasis)
}

/// The same, for a screen that holds only parts of the app.
pub fn icon_button_on(ui: &mut Ui, art: &Art, rect: Rect, icon: &str, label: &str, emphasis: Emphasis) -> bool {
    let (response, face) = ui.blank_button(rect, emphasis);
    let (style, side) = (THEME.heading((rect.height() * 0.42).round()), face.height() * 0.8);
    let width = (ui.canvas.measure(label, style).x + side + 12.0).min(face.width() - 24.0);
    let content = Rect::from_center_size(face.center(), vec2(width, face.height()));
    ui.canvas.text(content.with_min_x(content.min.x + side + 10.0), label, style);
    let place = square(content.min.x + side / 2.0, face.center().y, side * (1.0 + 0.12 * response.glow));
    Picture { canvas: &mut ui.canvas, art }.icon(icon, place, Color32::WHITE);
    response.pressed
}

pub fn emphasis(stands_out: bool) -> Emphasis {
    if stands_out { Emphasis::Primary } else { Emphasis::Plain }
}

/// A plain button whose label is the message `id`.
pub fn button(app: &mut App, rect: Rect, id: &str, emphasis: Emphasis) -> bool {
    app.ui.button_with(rect, &app.words.get(id), emphasis)
}

/// The button that leaves a screen, or the keys that do the same.
pub fn back(app: &mut App, rect: Rect) -> bool {
    button(app, rect, "back", Emphasis::Plain) || app.ui.back()
}

/// A panel in the middle of the screen, headed by the message `id`. Gives its body, and a row for buttons below that.
pub fn page(app: &mut App, id: &str, width: f32, height: f32) -> (Rect, Rect) {
    let panel = Rect::from_center_size(app.ui.menu_area().center() + vec2(0.0, 12.0), vec2(width, height));
    let inside = app.ui.titled_panel(panel, &app.words.get(id));
    let footer = inside.with_min_y(inside.max.y - BUTTON_HEIGHT);
    (inside.with_max_y(footer.min.y - 18.0), footer)
}

/// A gold plate on the top edge of a page, for a sum or a tally.
pub fn tally_plate(app: &mut App, body: Rect) -> Rect {
    let plate = within(body, [body.width() - 200.0, -74.0, 200.0, 46.0]);
    THEME.plate(&mut app.ui.canvas, plate, GOLD, THEME.line());
    plate
}

/// Splits a row into equal places for buttons.
pub fn side_by_side<const COUNT: usize>(row: Rect) -> [Rect; COUNT] {
    let mut places = columns(row, COUNT, 22.0);
    std::array::from_fn(|_| places.next().unwrap_or(row))
}

/// Places for `count` cells in `row_count` rows, from left to right and then down.
pub fn grid(area: Rect, count: usize, row_count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let across = count.div_ceil(row_count);
    let cells = rows(area, row_count, gap).enumerate().flat_map(move |(index, row)| {
        // A short last row stands in the middle.
        let lacking = ((index + 1) * across).saturating_sub(count) as f32;
        columns(row.translate(vec2(lacking * (row.width() + gap) / across as f32 / 2.0, 0.0)), across, gap)
    });
    cells.take(count)
}

/// A tile that takes the focus, for the caller to fill.
pub fn card(app: &mut App, rect: Rect, colour: Color32) -> Response {
    let response = app.ui.interact(rect);
    app.ui.focus_ring(rect.expand(2.0), response);
    let line = Stroke::new(2.0, THEME.well.lerp_to_gamma(PLUM, 0.3 + 0.7 * response.glow));
    THEME.plate(&mut app.ui.canvas, rect, colour.lerp_to_gamma(Color32::WHITE, 0.35 * response.glow), line);
    response
}

/// A number after a coin, in the middle of a rectangle.
pub fn coins(app: &mut App, rect: Rect, amount: u64, size: f32, colour: Color32) {
    let (text, style) = (app.words.number(amount), TextStyle::new(size, colour).left());
    let width = (app.ui.canvas.measure(&text, style).x + size * 1.4 + 1.0).min(rect.width());
    let content = Rect::from_center_size(rect.center(), vec2(width, rect.height()));
    app.ui.canvas.text(content.with_min_x(content.min.x + size * 1.4), &text, style);
    app.icon("ui/coin", square(content.min.x + size * 0.58, rect.center().y, size * 1.15));
}

/// The strip under a grid that tells of its focused cell.
pub fn caption(app: &mut App, rect: Rect, name: &str, about: &str) {
    let (upper, lower) = rect.split_top_bottom_at_y(rect.min.y + 32.0);
    app.ui.canvas.text(upper, name, THEME.body(24.0).left());
    app.ui.canvas.text(lower, about, theme::prose(18.0).left());
}

/// The part of a footer that [`back_or_play`] leaves for a caption.
pub fn caption_strip(footer: Rect) -> Rect {
    within(footer, [0.0, -10.0, footer.width() - 380.0, footer.height() + 26.0])
}

pub fn back_or_play(app: &mut App, footer: Rect) -> Next {
    let [leave, play] = side_by_side(footer.with_min_x(footer.max.x - 364.0));
    let leaving = back(app, leave);
    let playing = icon_button(app, play, "ui/play", "play", Emphasis::Primary);
    if playing { Next::Play(Plan::Ordinary) } else { Next::back_if(leaving) }
}

/// A button that fits in a row of a list.
pub fn small_button(app: &mut App, rect: Rect, id: &str) -> bool {
    let response = app.ui.interact(rect.expand(5.0));
    app.ui.focus_ring(rect.expand(3.0), response);
    let face = SMALL.block(&mut app.ui.canvas, rect.expand(1.0), THEME.primary, f32::from(response.held));
    app.ui.canvas.text(face.shrink2(vec2(6.0, 0.0)), &app.words.get(id), THEME.heading(16.0));
    response.pressed
}

/// Marks the open tab besides its colour. `down` is 1 or -1.
pub fn pointer(ui: &mut Ui, base: Pos2, down: f32) {
    let tip = [vec2(-11.0, 2.0), vec2(11.0, 2.0), vec2(0.0, 13.0)].map(|corner| base + corner * down);
    ui.canvas.add(Shape::convex_polygon(tip.into(), THEME.outline, Stroke::NONE));
}

/// A count on the corner of a button, unless it is 0.
pub fn badge(app: &mut App, button: Rect, count: usize) {
    if count > 0 {
        let badge = square(button.max.x - 8.0, button.min.y + 2.0, 26.0);
        THEME.plate(&mut app.ui.canvas, badge, THEME.warning, Stroke::new(3.0, PLUM));
        app.ui.canvas.text(badge, &count.to_string(), TextStyle::new(16.0, CREAM));
    }
}

pub fn new_tag(app: &mut App, rect: Rect) {
    THEME.plate(&mut app.ui.canvas, rect, THEME.warning, Stroke::new(2.0, PLUM));
    app.ui.canvas.text(rect.shrink2(vec2(3.0, 0.0)), &app.words.get("new"), TextStyle::new(14.0, CREAM));
}

/// Filled to a share from 0 to 1, with a text over it.
pub fn bar(app: &mut App, rect: Rect, share: f32, text: &str) {
    THEME.plate(&mut app.ui.canvas, rect, THEME.panel, Stroke::new(2.0, PLUM));
    if share > 0.0 {
        let filled = rect.with_max_x(rect.min.x + rect.height() + (rect.width() - rect.height()) * share.min(1.0));
        THEME.plate(&mut app.ui.canvas, filled, MINT, Stroke::NONE);
    }
    app.ui.canvas.text(rect.shrink2(vec2(8.0, 0.0)), text, THEME.body((rect.height() * 0.6).round()));
}

/// What is left of a house, from 0 to 1.
pub fn strength(app: &mut App, rect: Rect, share: f64) {
    let text = app.words.with("strength", &[("percent", (share * 100.0).round().into())]);
    bar(app, rect, share as f32, &text);
}

/// A row of `count` pips. The first `owned` are filled, and of those the first `lit` are green.
pub fn pips(app: &mut App, row: Rect, count: usize, owned: usize, lit: usize) {
    for (index, pip) in columns(row, count, 5.0).enumerate() {
        let (fill, line) = match index {
            _ if index < lit => (LEAF, PLUM),
            _ if index < owned => (THEME.faint_text, PLUM),
            _ => (THEME.panel, THEME.faint_text),
        };
        THEME.plate(&mut app.ui.canvas, pip, fill, Stroke::new(1.5, line));
    }
}

/// A sentence in place of figures that there are none of.
pub fn note(app: &mut App, rect: Rect, text: &str) {
    THEME.plate(&mut app.ui.canvas, rect, THEME.well, Stroke::NONE);
    app.ui.canvas.text(rect.shrink2(vec2(16.0, 4.0)), text, theme::prose(19.0));
}

/// A thing's description, which a mod need not have written.
pub fn about(words: &Words, kind: &str, id: &str) -> String {
    words.find(&format!("{kind}-{id}-about")).unwrap_or_default()
}

/// A variant's name as it stands in the id of a message or a sprite.
pub fn key(variant: &impl Debug) -> String {
    format!("{variant:?}").to_lowercase()
}
