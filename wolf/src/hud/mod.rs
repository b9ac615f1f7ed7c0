//! What is written and pointed out over a flight.

mod contracts;
mod gauges;
mod journey;
mod launch;
mod markers;
mod meters;
mod prompts;
pub mod touch;

use std::f32::consts::TAU;
use std::ops::Range;

use shared::ui::{Color32, Pos2, Rect, Shape, Stroke, TextStyle, Vec2, pos2, vec2};
use wolf_rules::{PIXELS_PER_METRE, Phase, WolfState};

use crate::app::App;
use crate::render::{Picture, point};
use crate::scene::{Record, Scene, draw_held_flag};
use crate::theme::{CREAM, SMOKED};
pub use launch::draw_steering;
pub use prompts::Prompts;

const MARGIN: f32 = 22.0;
/// Points from the top to the middle of a message.
const MESSAGE_LINE: f32 = 98.0;
/// The gauges at the left stay behind the wolf, where nothing is coming.
const COLUMN_WIDTH: f32 = 222.0;
/// What the gauges take of each top corner.
const CORNER_WIDTH: f32 = 275.0;
/// From the side of the screen to the pole of a flag that is in view, and to one that is not.
const FLAG_PLACES: [f32; 2] = [34.0, -260.0];
const FLAG_TOP: f32 = 186.0;

/// `tag` says what kind of round it is, unless it is an ordinary one.
pub fn draw(app: &mut App, scene: &Scene, tag: Option<&str>) {
    gauges::draw_figures(app, scene);
    gauges::draw_moves(app, scene);
    meters::draw_stamina(app, scene);
    meters::draw_chain(app, scene);
    journey::draw(app, scene);
    contracts::draw(app, scene);
    if let Some(tag) = tag {
        let style = TextStyle::new(17.0, CREAM);
        let half = app.ui.canvas.measure(tag, style).x / 2.0 + style.size * 0.8;
        pill(app, pos2(app.ui.screen().max.x - MARGIN - half, 110.0), tag, style);
    }
    match scene.flight.phase() {
        Phase::Aiming if scene.loaded() => launch::draw(app, scene),
        Phase::Flying if scene.flight.wolf().state != WolfState::Moonbound => markers::draw(app, scene),
        _ => {}
    }
}

/// The record flag, at one side of the screen: -1 for the left, 1 for the right.
/// `arrived` slides it into view along x, from 0 to 1.
pub fn draw_record_flag(app: &mut App, side: f32, arrived: f32, record: &Record) {
    let screen = app.ui.screen();
    let inset = FLAG_PLACES[1] + (FLAG_PLACES[0] - FLAG_PLACES[1]) * arrived;
    let top = pos2(screen.center().x + side * (screen.width() / 2.0 - inset), FLAG_TOP);
    if arrived > 0.0 {
        let picture = &mut Picture { canvas: &mut app.ui.canvas, art: &app.art };
        draw_held_flag(picture, point(top), -side, record, &app.words);
    }
}

/// Text on a dark plate, about a point.
pub fn pill(app: &mut App, centre: Pos2, text: &str, style: TextStyle) {
    let widest = app.ui.screen().width() - 2.0 * CORNER_WIDTH;
    let size = app.ui.canvas.measure(text, style);
    let plate = Rect::from_center_size(centre, vec2(size.x.min(widest) + style.size * 1.6, size.y + style.size * 0.4));
    app.ui.canvas.fill(plate, plate.height() / 2.0, SMOKED);
    app.ui.canvas.text(plate.shrink2(vec2(style.size * 0.7, 0.0)), text, style);
}

/// A speed of the rules, as the player reads it.
pub fn speed_text(app: &App, speed: f64) -> String {
    format!("{} m/s", app.words.number((speed / PIXELS_PER_METRE) as u64))
}

/// A dark disc with a share of its rim lit.
fn dial(app: &mut App, centre: Pos2, radius: f32, share: f32, colour: Color32) {
    app.ui.canvas.add(Shape::circle_filled(centre, radius, SMOKED));
    app.ui.canvas.add(arc(centre, radius - 2.0, 0.0..share, Stroke::new(2.0 + radius / 8.0, colour)));
}

/// Part of a circle, between shares of a turn clockwise from the top.
fn arc(centre: Pos2, radius: f32, shares: Range<f32>, stroke: Stroke) -> Shape {
    let (length, steps) = (shares.end - shares.start, ((shares.end - shares.start) * 24.0).ceil());
    let along = |step| centre + Vec2::angled(TAU * (shares.start + length * step as f32 / steps - 0.25)) * radius;
    if steps > 0.0 { Shape::line((0..=steps as u32).map(along).collect(), stroke) } else { Shape::Noop }
}
