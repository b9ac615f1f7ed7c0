//! Fair warning: what is coming, where the ground is, and where a dive would land.

use std::f32::consts::FRAC_PI_2;

use ggez::glam::{Vec2, vec2};
use shared::ui::{Color32, Rect, Shape, TextStyle, pos2};
use wolf_rules::{Coming, Nature, PIXELS_PER_METRE, Vector};

use super::{pill, speed_text};
use crate::app::App;
use crate::look::{self, CREAM, DANGER, MINT, PLUM, SMOKED, THEME, square};
use crate::motion::{Joint, at, ramp};
use crate::stage::{Stage, View, house_icon};

/// Points from each side of the screen to a marker's centre; the top is the HUD's.
const TOP_LEFT: Vec2 = vec2(46.0, 166.0);
const BOTTOM_RIGHT: Vec2 = vec2(52.0, 50.0);
/// A marker's scale when it appears, and when its object is about to.
const SCALES: [f32; 2] = [0.5, 0.82];
const BUBBLE: f32 = 88.0;
/// What lies this near his path always has its marker. The rest give way where markers would overlap.
const NEAR_MISS: f64 = 450.0;
const HOUSE_WARNING_SECONDS: f64 = 4.0;
const HOUSE_WARNING_DISTANCE: f64 = 9000.0;

pub fn draw(app: &mut App, stage: &Stage) {
    let view = stage.view(&app.ui);
    let wolf = view.to_screen(stage.wolf());
    draw_coming(app, stage, view, wolf);
    draw_dive(app, stage, view);
    draw_altitude(app, stage, view, wolf);
    draw_house(app, stage, view);
}

/// Where the line from the wolf to a place off screen leaves the markers' frame.
fn on_edge(view: View, wolf: Vec2, place: Vec2) -> Vec2 {
    let framed = place.clamp(TOP_LEFT, view.size - BOTTOM_RIGHT);
    let shares = Vec2::select(framed.cmpeq(place), Vec2::ONE, (framed - wolf) / (place - wolf));
    wolf.lerp(place, shares.min_element().clamp(0.0, 1.0))
}

fn bubble(app: &mut App, centre: Vec2, toward: f32, scale: f32, kind: usize) {
    let object = &app.content.objects[kind];
    let shell = if object.nature == Nature::Hazard { "ui/marker-danger" } else { "ui/marker" };
    let sprite = app.art.object(&object.id, "");
    let mut picture = app.picture();
    picture.sprite(shell, at(centre, scale).turn(toward));
    picture.icon(&sprite, square(centre.x, centre.y, BUBBLE * 0.7 * scale), Color32::WHITE);
}

fn draw_coming(app: &mut App, stage: &Stage, view: View, wolf: Vec2) {
    let mut coming: Vec<_> = stage.flight.coming().filter(|coming| !view.shows(coming.object.position, 0.0)).collect();
    coming.sort_by(|one, other| one.miss.abs().total_cmp(&other.miss.abs()));
    let mut shown: Vec<(Vec2, Coming)> = Vec::new();
    for coming in coming {
        let centre = on_edge(view, wolf, view.to_screen(coming.object.position));
        if coming.miss.abs() < NEAR_MISS || shown.iter().all(|(other, _)| other.distance(centre) > BUBBLE * SCALES[0]) {
            shown.push((centre, coming));
        }
    }
    shown.sort_by(|one, other| other.1.seconds.total_cmp(&one.1.seconds));
    for (centre, Coming { object, seconds, .. }) in shown {
        let scale = SCALES[0] + (SCALES[1] - SCALES[0]) * ramp(seconds as f32, 1.5, 0.5);
        bubble(app, centre, (view.to_screen(object.position) - wolf).to_angle(), scale, object.kind);
    }
}

fn draw_dive(app: &mut App, stage: &Stage, view: View) {
    let Some(target) = stage.flight.dive_target() else { return };
    // An unlocked target keeps pace with him, so it is drawn between ticks as he is.
    let lag = if target.locked.is_none() { stage.wolf().x - stage.flight.wolf().position.x } else { 0.0 };
    let place = view.to_screen(target.position + Vector::x() * lag);
    let held = vec2(place.x.clamp(TOP_LEFT.x, view.size.x - 120.0), place.y.min(view.size.y - 10.0));
    let pulse = 1.0 + 0.08 * (stage.seconds() * 12.0).sin();
    match target.locked {
        Some(kind) if held != place => {
            bubble(app, held - Vec2::Y * 50.0, FRAC_PI_2, SCALES[1] * pulse, kind);
            app.picture().icon("ui/dive", square(held.x + 32.0, held.y - 82.0, 38.0), Color32::WHITE);
        }
        Some(_) => app.picture().sprite("ui/landing", at(held, 0.62 * pulse)),
        None => app.picture().tinted("ui/landing", at(held, 0.4), Color32::WHITE.gamma_multiply(0.7)),
    }
}

fn draw_altitude(app: &mut App, stage: &Stage, view: View, wolf: Vec2) {
    let x = stage.wolf().x;
    if view.to_screen(Vector::new(x, stage.flight.ground_height(x))).y < view.size.y {
        return;
    }
    let metres = app.ui.words.number((stage.flight.altitude() / PIXELS_PER_METRE) as u64);
    let plate = Rect::from_center_size(pos2(wolf.x - 110.0, view.size.y - 34.0), shared::ui::vec2(142.0, 40.0));
    let biome = &app.content.biomes[stage.flight.biome_at(x)].id;
    let (canvas, tip) = (&mut app.ui.canvas, pos2(plate.min.x + 27.0, plate.center().y + 5.0));
    canvas.fill(plate, 20.0, SMOKED);
    let arrow = vec![tip, tip + shared::ui::vec2(-10.0, -15.0), tip + shared::ui::vec2(10.0, -15.0)];
    canvas.add(Shape::convex_polygon(arrow, CREAM, (0.0, PLUM)));
    canvas.fill(look::within(plate, [14.0, 27.0, 26.0, 5.0]), 2.0, app.art.palette(biome).near);
    canvas.text(look::within(plate, [46.0, 0.0, 86.0, 40.0]), &format!("{metres} m"), TextStyle::new(24.0, CREAM));
}

fn draw_house(app: &mut App, stage: &Stage, view: View) {
    let (flight, content) = (&stage.flight, app.content.clone());
    let Some(house) = flight.next_house().map(|next| &content.houses[next]) else { return };
    let ahead = house.x() - stage.wolf().x;
    let warning = (flight.wolf().velocity.x * HOUSE_WARNING_SECONDS).max(HOUSE_WARNING_DISTANCE);
    if ahead > warning || view.across(0.0).contains(&house.x()) {
        return;
    }
    let fast_enough = flight.speed() >= house.speed;
    let card = Rect::from_center_size(pos2(view.size.x - 190.0, 245.0), shared::ui::vec2(170.0, 150.0));
    let words = &app.ui.words;
    let verdict = words.get(if fast_enough { "house-fast-enough" } else { "house-too-slow" });
    let figures = format!("{} m · {}", words.number((ahead / PIXELS_PER_METRE) as u64), speed_text(app, house.speed));
    THEME.plate(&mut app.ui.canvas, card, THEME.panel, THEME.line());
    let colour = if fast_enough { MINT } else { DANGER };
    app.ui.canvas.text(look::within(card, [8.0, 116.0, 154.0, 28.0]), &figures, THEME.body(18.0));
    let base = house_icon(&app.art, &house.id);
    app.picture().icon(&base, look::within(card, [0.0, 10.0, 170.0, 104.0]), Color32::WHITE);
    pill(app, card.center_bottom() + shared::ui::vec2(0.0, 28.0), &verdict, TextStyle::new(20.0, colour));
}
