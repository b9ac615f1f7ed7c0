//! The score, the way to the next grade, the comparison with the best, and the chain.

use shared::TICKS_PER_SECOND;
use shared::ui::{Color32, Pos2, Rect, TextStyle, Vec2, pos2, vec2};
use tanks_rules::{Entry, Event, smoothstep};

use super::{Hud, band, bar, frame, icons, message, plate};
use crate::scene::Pane;
use crate::theme::{AMBER, CREAM, FAINT, GREEN, RED, figure, metal};

const WIDTH: f32 = 264.0;
pub const CHAIN_SIZE: Vec2 = vec2(190.0, 42.0);
pub const GROOVE: Color32 = Color32::from_rgba_premultiplied(36, 36, 36, 36);
/// How long a grade that has just been reached is shown, before the way to the next.
const GRADE_SECONDS: f32 = 3.0;

pub fn show(hud: &mut Hud, pane: &Pane, best: Option<&Entry>) {
    let (battle, corner) = (pane.battle, Rect::from_min_size(frame(hud.canvas).min, vec2(WIDTH, 0.0)));
    let (uncounted, pop) = last_kill(pane);
    let points = battle.points().saturating_sub((uncounted as f32 * pop) as u32);
    let is_graded = battle.difficulty().grades().next().is_some() && battle.endless().is_none();
    let [graded, compared] = [is_graded, best.is_some()].map(|shown| 24.0 * f32::from(shown));
    plate(hud.canvas, band(corner, 0.0, 54.0 + graded + compared));

    let inside = corner.shrink2(vec2(16.0, 0.0));
    let (left, right) = band(inside, 0.0, 52.0).split_left_right_at_fraction(0.64);
    hud.canvas.text(left, &hud.words.number(points.into()), figure(36.0, CREAM.lerp_to_gamma(AMBER, pop)).left());
    let kills = hud.canvas.text(right, &battle.party_score().kills.to_string(), figure(22.0, FAINT).right());
    icons::tank(hud.canvas, kills.left_center() - vec2(25.0, 0.0), 16.0, FAINT);
    if is_graded {
        next_grade(hud, pane, points, band(inside, 48.0, 24.0));
    }
    if let Some(best) = best {
        let place = band(inside, 48.0 + graded, 24.0);
        if battle.endless().is_none() {
            comparison(hud, points, best.points_at(battle.tick(), battle.setup().seconds * TICKS_PER_SECOND), place);
        } else if points > best.points {
            comparison(hud, points, best.points, place);
        } else {
            // With no clock there is no pace to be behind.
            let text = hud.words.with("best", &[("points", hud.words.number(best.points.into()).into())]);
            hud.canvas.text(place, &text, TextStyle::new(16.0, FAINT).left());
        }
    }
    if !pane.is_split() {
        chain(hud, pane, corner.min + vec2(0.0, 60.0 + graded + compared));
    }
}

/// The points of the player's last kill, and the share of them that is still to be counted in.
fn last_kill(pane: &Pane) -> (u32, f32) {
    match pane.news().rfind(|(event, _)| matches!(event, Event::Scored { .. })) {
        Some((Event::Scored { points, .. }, age)) if pane.battle.outcome().is_none() => {
            (points, (1.0 - age * 2.0).max(0.0))
        }
        _ => (0, 0.0),
    }
}

fn next_grade(hud: &mut Hud, pane: &Pane, points: u32, place: Rect) {
    let difficulty = pane.battle.difficulty();
    let reached = pane.news().rev().find_map(|(event, age)| match event {
        Event::Graded { grade, .. } if age < GRADE_SECONDS => Some((grade, age)),
        _ => None,
    });
    let next = match reached {
        Some((reached, _)) => difficulty.grades().find(|&(grade, _)| grade == reached),
        None => difficulty.grades().find(|&(_, needed)| points < needed).or(difficulty.grades().last()),
    };
    let Some((grade, needed)) = next else { return };
    let (label, size) = match reached {
        Some((_, age)) => (hud.words.get(&message("grade", grade)), 10.0 + 10.0 * smoothstep(0.8, 0.0, age)),
        None => (hud.words.number(needed.into()), 10.0),
    };
    let label =
        hud.canvas.text(place.with_max_x(place.max.x - 26.0), &label, TextStyle::new(16.0, metal(grade)).right());
    let gauge = band(place.with_max_x(label.min.x - 10.0), 10.0, 6.0);
    bar(hud.canvas, gauge, 1.0, GROOVE);
    bar(hud.canvas, gauge, points as f32 / needed.max(1) as f32, metal(grade));
    icons::grade(hud.canvas, place.right_center() - vec2(10.0, 0.0), size, grade, true);
}

/// With the points that the best match had at this moment.
fn comparison(hud: &mut Hud, points: u32, pace: u32, place: Rect) {
    let (message, way, colour) = if points >= pace { ("ahead", Vec2::UP, GREEN) } else { ("behind", Vec2::DOWN, RED) };
    // In round figures, since the pace creeps on in every tick.
    let gap = hud.words.number((points.abs_diff(pace) / 50 * 50).into());
    icons::arrow(hud.canvas, place.left_center() + vec2(6.0, 1.0), way, 7.0, colour);
    let style = TextStyle::new(16.0, colour.lerp_to_gamma(CREAM, 0.45)).left();
    hud.canvas.text(place.with_min_x(place.min.x + 20.0), &hud.words.with(message, &[("points", gap.into())]), style);
}

pub fn chain(hud: &mut Hud, pane: &Pane, corner: Pos2) {
    if pane.battle.chain_left(pane.tank) <= 0.0 {
        return;
    }
    let (place, (_, pop)) = (Rect::from_min_size(corner, CHAIN_SIZE), last_kill(pane));
    plate(hud.canvas, place);
    let (centre, multiplier) = (pos2(place.min.x + 36.0, place.center().y), pane.player().score.multiplier);
    hud.canvas.scaled(centre, 1.0 + 0.6 * pop * pop, |canvas| {
        canvas.text_at(centre, &format!("×{multiplier}"), figure(30.0, AMBER))
    });
    let label = Rect::from_min_max(place.min + vec2(70.0, 3.0), place.max - vec2(14.0, 18.0));
    hud.canvas.text(label, &hud.words.get("chain"), TextStyle::new(16.0, CREAM).left());
    let fuse = band(label, label.height() + 3.0, 6.0);
    bar(hud.canvas, fuse, 1.0, GROOVE);
    bar(hud.canvas, fuse, pane.battle.chain_left(pane.tank), AMBER);
}
