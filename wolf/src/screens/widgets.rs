//! The pieces that this game's menus share, beyond the common ones.

use jiff::civil::Date;
use shared::ui::{Color32, Emphasis, Rect, Response, Stroke, TextStyle, Ui, columns, rows, vec2};
use shared::words::Words;

use crate::app::App;
use crate::render::{Art, Picture};
use crate::theme::{self, GOLD, PLUM, THEME, square, within};

pub const BUTTON_HEIGHT: f32 = 58.0;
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

pub fn date(words: &Words, date: Date) -> String {
    let year = date.year().to_string();
    words.with("date", &[("day", date.day().into()), ("month", date.month().into()), ("year", year.into())])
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
    app.picture().icon("ui/coin", square(content.min.x + size * 0.58, rect.center().y, size * 1.15), Color32::WHITE);
}

/// The strip under a grid that tells of its focused cell.
pub fn caption(app: &mut App, rect: Rect, name: &str, about: &str) {
    let (upper, lower) = rect.split_top_bottom_at_y(rect.min.y + 32.0);
    app.ui.canvas.text(upper, name, THEME.body(24.0).left());
    app.ui.canvas.text(lower, about, theme::prose(19.0).left());
}
