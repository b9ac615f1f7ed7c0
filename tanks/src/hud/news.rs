//! What floats over the battle: enemies' health, points won, and the way a hit came from.

use std::f32::consts::TAU;

use shared::ui::{Color32, Pos2, Rect, Stroke, vec2};
use tanks_rules::{Event, Side, Vec3, smoothstep};

use super::{Hud, bar, compass, frame, icons, project};
use crate::scene::view::View;
use crate::scene::{Scene, pickup_paint};
use crate::theme::{AMBER, CREAM, FAINT, INK, RED, colour, shout};

const BAR_DISTANCE: f32 = 110.0;
const MOST_BARS: usize = 16;
const HIT_ARROW_RADIUS: f32 = 150.0;
const RED_EDGE_SECONDS: f32 = 0.35;

/// Over the nearest enemies that the camera has a clear line to.
pub fn tank_bars(hud: &mut Hud, scene: &Scene, view: &View) {
    let snapshot = scene.snapshot();
    let living = snapshot.battle.tanks()[1..].iter().filter(|tank| !tank.is_wreck() && !tank.airborne);
    let mut seen: Vec<_> = (living
        .map(|tank| (tank, tank.pose_at(snapshot.blend).position + Vec3::y() * tank.model.radius * 0.85)))
    .filter(|&(_, top)| view.sees(top, 0.0))
    .map(|(tank, top)| (tank, top, (top - view.eye).norm()))
    .filter(|&(.., distance)| distance < BAR_DISTANCE)
    .collect();
    seen.sort_by(|one, other| one.2.total_cmp(&other.2));
    let clear = seen.into_iter().filter(|&(_, top, _)| snapshot.battle.arena().cast(view.eye, top, 0.0).is_none());
    for (tank, top, distance) in clear.take(MOST_BARS) {
        let Some(place) = project(hud.canvas, view, top) else { continue };
        let gauge = Rect::from_center_size(place - vec2(0.0, 10.0), vec2((1500.0 / distance).clamp(32.0, 62.0), 5.0));
        bar(hud.canvas, gauge.expand(1.5), 1.0, INK.gamma_multiply(0.8));
        let struck = smoothstep(0.3, 0.0, scene.effects.since_hit(tank.id));
        bar(hud.canvas, gauge, 1.0 - tank.damage(), RED.lerp_to_gamma(Color32::WHITE, struck));
    }
}

pub fn show(hud: &mut Hud, scene: &Scene, view: &View) {
    let battle = scene.battle();
    let player = battle.player().pose.position;
    for &(event, age) in &scene.effects.news {
        match event {
            Event::Scored { position, points, .. } => {
                if let Some(place) = project(hud.canvas, view, position + Vec3::y() * 3.5) {
                    let place = place - vec2(0.0, 44.0 + 34.0 * age.sqrt());
                    pop_up(hud, place, &format!("+{points}"), 36.0, AMBER, [age, 1.8]);
                }
            }
            Event::Hit { tank: 0, by, direction, .. } => {
                let source = if by == 0 { -direction } else { battle.tanks()[by].pose.position - player };
                hit_arrow(hud, view, source, age);
            }
            Event::Hit { position, side: Side::Rear, .. } => float_word(hud, view, position, "hit-rear", CREAM, age),
            Event::Ricochet { position, .. } => {
                float_word(hud, view, position, "ricochet", FAINT.lerp_to_gamma(CREAM, 0.5), age)
            }
            Event::PickedUp { kind, .. } => {
                let message = format!("pickup-{kind:?}").to_lowercase();
                float_word(hud, view, player, &message, colour(pickup_paint(kind)), age * 0.7)
            }
            Event::DoublePoints => {
                let (place, text) = (frame(hud.canvas).center_top() + vec2(0.0, 80.0), hud.words.get("double-points"));
                pop_up(hud, place, &text, 36.0, AMBER, [age, 2.4]);
            }
            _ => {}
        }
    }
    if scene.snapshot().flashes {
        red_edges(hud, smoothstep(RED_EDGE_SECONDS, 0.0, scene.effects.since_hit(0)));
    }
}

fn float_word(hud: &mut Hud, view: &View, position: Vec3, message: &str, colour: Color32, age: f32) {
    if let Some(place) = project(hud.canvas, view, position + Vec3::y()) {
        pop_up(hud, place - vec2(0.0, 34.0 + 30.0 * age.sqrt()), &hud.words.get(message), 22.0, colour, [age, 0.9]);
    }
}

/// Text that springs out, and shrinks away at the end of its life.
fn pop_up(hud: &mut Hud, place: Pos2, text: &str, size: f32, colour: Color32, [age, life]: [f32; 2]) {
    if age < life {
        let scale = (1.0 + 0.6 * (-age * 14.0).exp()) * smoothstep(life, life - 0.18, age);
        hud.canvas.scaled(place, scale, |canvas| canvas.text_at(place, text, shout(size, colour)));
    }
}

/// `source` is the way from the player to whoever fired.
fn hit_arrow(hud: &mut Hud, view: &View, source: Vec3, age: f32) {
    let way = compass(view, source);
    let (centre, turn) = (hud.canvas.screen().center(), way.angle() / TAU + 0.25);
    let radius = HIT_ARROW_RADIUS + 30.0 * (-age * 10.0).exp();
    hud.canvas.opacity = smoothstep(2.0, 1.2, age);
    icons::arc(hud.canvas, centre, radius, [turn - 0.05, turn + 0.05], Stroke::new(6.0, RED));
    icons::arrow(hud.canvas, centre + way * (radius + 18.0), way, 15.0, RED);
    hud.canvas.opacity = 1.0;
}

fn red_edges(hud: &mut Hud, strength: f32) {
    if strength > 0.0 {
        let (screen, red, none) = (hud.canvas.screen(), RED.gamma_multiply(0.55 * strength), Color32::TRANSPARENT);
        hud.canvas.gradient(screen.with_max_x(screen.min.x + 110.0), [red, none, red, none]);
        hud.canvas.gradient(screen.with_min_x(screen.max.x - 110.0), [none, red, none, red]);
    }
}
