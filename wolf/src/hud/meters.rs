//! What he lives on: the bars of stamina and of the chain, and the dial that flies beside him.

use glam::Vec2;
use shared::TICKS_PER_SECOND;
use shared::ui::{Color32, Rect, Shape, Stroke, TextStyle, pos2, vec2};
use wolf_rules::{Phase, Play, Ride, Riding};

use super::{COLUMN_WIDTH, MARGIN, arc, dial};
use crate::app::App;
use crate::motion::{ramp, twang};
use crate::scene::{Moment, Scene, TIRED, stock_ride};
use crate::theme::{self, CREAM, DANGER, GOLD, LEAF, MINT, PLUM, SMOKED, square};

const STAMINA_LINE: f32 = 136.0;
const CHAIN_LINE: f32 = 174.0;
/// The bars start under their icons.
const BAR_LEFT: f32 = MARGIN + 22.0;
const BAR_WIDTH: f32 = COLUMN_WIDTH - 22.0;
const FIRE: Color32 = Color32::from_rgb(0xff, 0x7a, 0x2a);
const AIR: Color32 = Color32::from_rgb(0x9f, 0xe4, 0xff);
/// The share of a hop before and after the bed's landing that the dial marks.
const LANDING_WINDOW: f32 = 0.17;

/// From 0 to 1 and back, a few times a second.
fn throb(scene: &Scene) -> f32 {
    0.5 + 0.5 * (scene.seconds() * 11.0).sin()
}

/// A bar whose trough takes `limit` of the column, with fills laid one over another, each a share of the trough.
fn bar(app: &mut App, line: f32, height: f32, limit: f32, fills: &[(f32, Color32)]) -> Rect {
    let trough = Rect::from_min_size(pos2(BAR_LEFT, line - height / 2.0), vec2(BAR_WIDTH * limit, height));
    app.ui.canvas.fill(trough, height / 2.0, SMOKED);
    let inside = trough.shrink(4.0).with_min_x(BAR_LEFT + 12.0);
    for &(share, colour) in fills.iter().filter(|(share, _)| *share > 0.0) {
        app.ui.canvas.fill(inside.with_max_x(inside.min.x + inside.width() * share), height / 2.0 - 4.0, colour);
    }
    inside
}

pub fn draw_stamina(app: &mut App, scene: &Scene) {
    let (flight, stamina) = (&scene.flight, scene.flight.stamina() as f32);
    let tired = stamina < TIRED;
    let (face, colour) = match stamina {
        _ if flight.is_worn_out() => ("dazed", DANGER),
        _ if flight.is_frenzied() => ("gleeful", FIRE),
        _ if tired => ("terrified", DANGER.lerp_to_gamma(CREAM, 0.4 * throb(scene))),
        ..0.55 => ("determined", FIRE.lerp_to_gamma(GOLD, 0.5)),
        _ => ("gleeful", LEAF),
    };
    // What was just won or lost shows for a moment at the end of the bar.
    let change = if scene.recent_stamina > stamina { (scene.recent_stamina, CREAM) } else { (stamina, MINT) };
    let fills = [change, (stamina.min(scene.recent_stamina), colour)];
    let inside = bar(app, STAMINA_LINE, 30.0, flight.stamina_limit() as f32, &fills);
    if tired && flight.phase() == Phase::Flying {
        let alarm = Stroke::new(4.0, DANGER.gamma_multiply(throb(scene)));
        app.ui.canvas.add(Shape::rect_stroke(inside.expand(4.0), 15.0, alarm, shared::ui::epaint::StrokeKind::Outside));
    }
    let label = app.words.get(if flight.is_worn_out() { "worn-out" } else { "stamina" });
    app.ui.canvas.text_at(pos2(inside.min.x + 14.0, STAMINA_LINE), &label, theme::headline(15.0, CREAM).left());
    let size = 50.0 + 14.0 * twang(scene.since(Moment::Heal)) + if tired { 6.0 * throb(scene) } else { 0.0 };
    app.icon(&format!("ui/face-{face}"), square(BAR_LEFT - 4.0, STAMINA_LINE - 2.0, size));
}

pub fn draw_chain(app: &mut App, scene: &Scene) {
    let (flight, meter) = (&scene.flight, scene.flight.chain_meter() as f32);
    if flight.phase() != Phase::Flying {
        return;
    }
    let colour = FIRE.lerp_to_gamma(GOLD, if flight.is_frenzied() || meter > 0.8 { throb(scene) } else { 0.0 });
    let inside = bar(app, CHAIN_LINE, 22.0, 0.74, &[(meter, colour)]);
    let pop = 1.0 + 0.5 * twang(scene.since(Moment::Link));
    let size = if flight.is_frenzied() { 46.0 + 8.0 * throb(scene) } else { 38.0 };
    app.icon("ui/frenzy", square(BAR_LEFT - 4.0, CHAIN_LINE, size));
    if flight.chain() > 0 {
        // The count, with the time for the next link running out around it.
        let centre = pos2(inside.max.x + 34.0, CHAIN_LINE + 3.0);
        dial(app, centre, 22.0, flight.chain_time_left() as f32, MINT);
        let (length, style) = (format!("×{}", flight.chain()), theme::headline(19.0, MINT));
        app.ui.canvas.scaled(centre, pop, |canvas| canvas.text_at(centre, &length, style));
    }
}

/// It shows whichever matters most: his ride, his paralysis, or the breath that he has spent.
pub fn draw_dial(app: &mut App, scene: &Scene, wolf: Vec2, reach: f32) {
    let (flight, breath) = (&scene.flight, scene.flight.breath() as f32);
    if let Some((ride, riding)) = scene.flight.riding() {
        return draw_ride(app, scene, ride, riding, wolf - Vec2::X * (reach + 62.0));
    }
    let (icon, share, colour) = match flight.wolf().paralysis {
        0 if breath < 0.2 => ("ui/breath", breath, DANGER),
        0 => ("ui/breath", breath, AIR),
        ticks => ("ui/paralysed", (ticks as f32 / TICKS_PER_SECOND as f32).min(1.0), GOLD),
    };
    let centre = pos2(wolf.x - reach - 30.0, wolf.y);
    app.ui.canvas.opacity = if flight.is_worn_out() { 0.0 } else { ramp(share, 1.0, 0.94) };
    dial(app, centre, 23.0, share, colour);
    let tint = if share > 0.0 { Color32::WHITE } else { DANGER.gamma_multiply(0.5 + 0.5 * throb(scene)) };
    app.picture().icon(icon, square(centre.x, centre.y, 32.0), tint);
    app.ui.canvas.opacity = 1.0;
}

/// A hand runs round to a green mark, for the rides that are timed, over a pip for each success.
fn draw_ride(app: &mut App, scene: &Scene, ride: &Ride, riding: &Riding, centre: Vec2) {
    const RADIUS: f32 = 38.0;
    let (centre, gauge) = (pos2(centre.x, centre.y - 20.0), riding.gauge as f32);
    let (share, mark) = match ride.play {
        Play::Bounce => (gauge, Some(1.0 - LANDING_WINDOW..1.0 + LANDING_WINDOW)),
        Play::Swoop | Play::Steam => (gauge, Some(Riding::SWEET_SPOT as f32..1.0)),
        Play::Climb => (gauge, None),
        Play::Rings | Play::Jump => (1.0 - riding.ticks as f32 / riding.length as f32, None),
    };
    dial(app, centre, RADIUS, share, if riding.spoiled { DANGER } else { GOLD });
    let now = mark.as_ref().is_some_and(|mark| !riding.spoiled && mark.contains(&share));
    if let Some(mark) = mark {
        let hand = centre + shared::ui::Vec2::angled(std::f32::consts::TAU * (share - 0.25)) * RADIUS;
        for (width, colour) in [(16.0, PLUM), (11.0, MINT)] {
            app.ui.canvas.add(arc(centre, RADIUS, mark.clone(), Stroke::new(width, colour)));
        }
        app.ui.canvas.add(Shape::from(shared::ui::epaint::CircleShape {
            center: hand,
            radius: 9.0,
            fill: CREAM,
            stroke: (3.0, PLUM).into(),
        }));
    }
    if now {
        app.ui.canvas.text(square(centre.x, centre.y, 66.0), &app.words.get("now"), theme::headline(20.0, MINT));
    } else {
        let icon = app.art.either(format!("ui/ride-{}", ride.id), &format!("ui/ride-{}", stock_ride(ride.play)));
        app.icon(&icon, square(centre.x, centre.y, 48.0));
    }
    let score = format!("{}/{}", riding.successes as u32, ride.goal);
    let (place, style): (_, TextStyle) = (centre + vec2(0.0, RADIUS + 22.0), theme::headline(24.0, CREAM));
    let pop = 1.0 + 0.4 * twang(scene.since(Moment::RideAct));
    app.ui.canvas.scaled(place, pop, |canvas| canvas.text_at(place, &score, style));
}
