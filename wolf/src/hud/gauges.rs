//! The figures in the top corners: distance, speed and coins; ammunition and the dive.

use std::f32::consts::TAU;

use shared::ui::{Color32, Pos2, Rect, Shape, Stroke, TextStyle, Vec2, pos2, vec2};
use wolf_rules::Phase;

use super::{MARGIN, speed_text};
use crate::app::App;
use crate::scene::Scene;
use crate::theme::{self, CREAM, GOLD, MINT, SMOKED, square};

const SPENT: Color32 = Color32::from_rgba_premultiplied(30, 24, 34, 110);
const DIVE_RADIUS: f32 = 33.0;
/// More rounds than fit at full pitch are drawn closer together.
const WIDEST_BELT: f32 = 230.0;
const ROUND_PITCH: f32 = 22.0;

pub fn draw(app: &mut App, scene: &Scene) {
    let flight = &scene.flight;
    let distance = app.words.distance(scene.flight.distance_m());
    let style = theme::headline(46.0, if scene.is_past_record() { GOLD } else { CREAM }).left();
    app.ui.canvas.text_at(pos2(MARGIN + 2.0, 42.0), &distance, style);

    let speed = speed_text(app, scene.flight.speed());
    let coins = app.words.number(flight.coins().into());
    let plate = Rect::from_min_size(pos2(MARGIN, 78.0), vec2(222.0, 34.0));
    let canvas = &mut app.ui.canvas;
    canvas.fill(plate, 17.0, SMOKED);
    canvas.text(theme::within(plate, [14.0, 0.0, 96.0, 34.0]), &speed, TextStyle::new(20.0, CREAM).left());
    canvas.text(theme::within(plate, [148.0, 0.0, 68.0, 34.0]), &coins, TextStyle::new(20.0, GOLD).left());
    if flight.chain() > 1 && flight.phase() == Phase::Flying {
        let chain = plate.translate(vec2(0.0, 40.0));
        canvas.fill(chain, 17.0, SMOKED);
        let left = theme::within(chain, [68.0, 12.0, 138.0 * flight.chain_time_left() as f32, 10.0]);
        canvas.fill(left, 5.0, MINT);
        let length = format!("×{}", flight.chain());
        canvas.text(theme::within(chain, [14.0, 0.0, 50.0, 34.0]), &length, TextStyle::new(20.0, MINT).left());
    }

    let dive = pos2(app.ui.screen().max.x - MARGIN - DIVE_RADIUS, MARGIN + DIVE_RADIUS);
    let pitch = ROUND_PITCH.min(WIDEST_BELT / flight.max_ammo() as f32);
    let last_round = dive.x - DIVE_RADIUS - 36.0;
    let first_round = last_round - pitch * (flight.max_ammo() as f32 - 1.0);
    let belt = Rect::from_x_y_ranges(first_round - 24.0..=last_round + 24.0, dive.y - 27.0..=dive.y + 27.0);
    let charge = flight.dive_charge() as f32;
    app.ui.canvas.fill(belt, 20.0, SMOKED);
    app.ui.canvas.add(Shape::circle_filled(dive, DIVE_RADIUS, SMOKED));
    app.ui.canvas.add(arc(dive, DIVE_RADIUS - 2.0, charge, Stroke::new(6.0, if charge < 1.0 { CREAM } else { GOLD })));

    let usable = |ready: bool| if ready && flight.wolf().paralysis == 0 { Color32::WHITE } else { SPENT };
    let mut picture = app.picture();
    picture.icon("ui/coin", square(plate.min.x + 128.0, plate.center().y, 26.0), Color32::WHITE);
    picture.icon("ui/dive", square(dive.x, dive.y, 44.0), usable(charge >= 1.0));
    for round in 0..flight.max_ammo() {
        let place = square(last_round - pitch * round as f32, dive.y, 40.0);
        picture.icon("ui/bullet", place, usable(round < flight.ammo()));
    }
}

/// A share of a circle, clockwise from the top.
fn arc(centre: Pos2, radius: f32, share: f32, stroke: Stroke) -> Shape {
    const STEPS: u8 = 24;
    let along = |step| centre + Vec2::angled(TAU * (share * f32::from(step) / f32::from(STEPS) - 0.25)) * radius;
    Shape::line((0..=STEPS).map(along).collect(), stroke)
}
