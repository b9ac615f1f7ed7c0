//! The list of objectives, and under it how the stars stand.

use shared::format::clock;
use shared::ui::{Color32, Font, Rect, Stroke, TextStyle, vec2};
use tanks_rules::{Event, GoalKind, Mission, Objective, ObjectiveState, Star, smoothstep};

use super::{emblems, said, seconds_to_last, stars};
use crate::hud::score::GROOVE;
use crate::hud::{Hud, band, bar, frame, plate};
use crate::scene::Pane;
use crate::scene::objectives::{Purpose, marks, share_done};
use crate::theme::{ALLY, CREAM, FAINT, GOAL, GREEN, RED, SMOKED, THEME, figure};

const WIDTH: f32 = 332.0;
const ICON_WIDTH: f32 = 40.0;
const MOST_ROWS: usize = 5;
const GAP: f32 = 4.0;
const STAR_HEIGHT: f32 = 23.0;
/// One that is done or failed stays in the list this long.
const LINGER_SECONDS: f32 = 5.0;

pub fn show(hud: &mut Hud, pane: &Pane, mission: &Mission) {
    let mut rest = Rect::from_min_size(frame(hud.canvas).min, vec2(WIDTH, 0.0));
    let since_change = |objective: &Objective| {
        let is_own = |event: &Event| matches!(*event, Event::Objective { index, .. } if index == objective.index);
        pane.news().rfind(|(event, _)| is_own(event)).map_or(f32::INFINITY, |(_, age)| age)
    };
    let mut objectives = pane.battle.objectives();
    objectives.retain(|objective| objective.state == ObjectiveState::Open || since_change(objective) < LINGER_SECONDS);
    objectives.sort_by_key(|objective| objective.optional);
    for objective in objectives.iter().take(MOST_ROWS) {
        let age = since_change(objective);
        let is_open = objective.state == ObjectiveState::Open;
        let shown =
            if is_open { smoothstep(0.0, 0.2, age) } else { smoothstep(LINGER_SECONDS, LINGER_SECONDS - 0.3, age) };
        hud.canvas.opacity = shown;
        let height = row(hud, pane, objective, rest, age);
        rest = rest.translate(vec2(0.0, (height + GAP) * shown));
    }
    hud.canvas.opacity = 1.0;
    star_rows(hud, pane, mission, rest);
}

/// Gives its height.
fn row(hud: &mut Hud, pane: &Pane, objective: &Objective, top: Rect, age: f32) -> f32 {
    let colour = match objective.state {
        ObjectiveState::Done => GREEN,
        ObjectiveState::Failed => RED,
        ObjectiveState::Open if objective.contested => RED,
        ObjectiveState::Open if matches!(objective.kind, GoalKind::Escort | GoalKind::Protect) => ALLY,
        ObjectiveState::Open => GOAL,
    };
    let is_open = objective.state == ObjectiveState::Open;
    let (count, gauge) = if is_open { standing(pane, objective) } else { (None, None) };
    let (text, style) = (said(hud.words, objective.text), TextStyle::new(17.0, if is_open { CREAM } else { colour }));
    let text_width = WIDTH - ICON_WIDTH - if count.is_some() { 60.0 } else { 12.0 };
    let lines = if hud.canvas.measure(text, style).x < text_width { 1.0 } else { 2.0 };
    let note = note(pane, objective);
    let head = band(top, 0.0, 14.0 + 22.0 * lines);
    let whole = band(top, 0.0, head.height() + gauge.map_or(0.0, |_| 8.0) + note.map_or(0.0, |_| 20.0));

    let flash = smoothstep(1.6, 0.6, age);
    THEME.plate(hud.canvas, whole, SMOKED, Stroke::new(2.0 * flash, colour));
    let (icon, size) = (head.left_center() + vec2(ICON_WIDTH / 2.0 + 1.0, 0.0), 9.5 + 8.0 * (-age * 7.0).exp());
    match (objective.state, objective.kind) {
        (ObjectiveState::Done, _) => emblems::tick(hud.canvas, icon, size, colour),
        (ObjectiveState::Failed, _) => emblems::cross(hud.canvas, icon, size, colour),
        _ if objective.optional => emblems::star(hud.canvas, icon, size, true),
        (_, GoalKind::Survive) => emblems::clock(hud.canvas, icon, size, colour),
        (_, GoalKind::Destroy | GoalKind::Stop) => emblems::purpose(hud.canvas, icon, size, Purpose::Destroy, colour),
        (_, GoalKind::Escort | GoalKind::Protect) => emblems::purpose(hud.canvas, icon, size, Purpose::Protect, colour),
        (_, GoalKind::Reach | GoalKind::Hold) => emblems::purpose(hud.canvas, icon, size, Purpose::Go, colour),
        (_, GoalKind::Collect) => emblems::purpose(hud.canvas, icon, size, Purpose::Collect, colour),
    }
    let words = Rect::from_min_size(head.min + vec2(ICON_WIDTH, 5.0), vec2(text_width, head.height() - 10.0));
    hud.canvas.text(words, text, style.left().wrapped());
    if let Some(count) = count {
        hud.canvas.text(head.with_min_x(words.max.x + 2.0).shrink2(vec2(6.0, 0.0)), &count, figure(20.0, colour));
    }
    let below = words.with_max_x(whole.max.x - 16.0).translate(vec2(0.0, head.height() - 9.0));
    if let Some(share) = gauge {
        bar(hud.canvas, band(below, 0.0, 5.0), 1.0, GROOVE);
        bar(hud.canvas, band(below, 0.0, 5.0), share, if colour == ALLY && share < 0.35 { RED } else { colour });
    }
    if let Some((note, colour)) = note {
        hud.canvas.text(band(below, 7.0, 22.0), &hud.words.get(note), TextStyle::new(16.0, colour).left());
    }
    whole.height()
}

/// Its count, and how full its bar is: with the time that has been lasted, or the health of those to keep alive.
fn standing(pane: &Pane, objective: &Objective) -> (Option<String>, Option<f32>) {
    let ([done, of], tanks) = (objective.progress, pane.battle.tanks());
    let count = (of > 1).then(|| format!("{done}/{of}"));
    match objective.kind {
        _ if seconds_to_last(objective).is_some() => (None, Some(share_done(objective))),
        GoalKind::Hold | GoalKind::Survive => (Some(clock(of.saturating_sub(done))), Some(share_done(objective))),
        GoalKind::Escort | GoalKind::Protect if !objective.tanks.is_empty() => {
            let health: f32 = objective.tanks.iter().map(|&id| 1.0 - tanks[id].damage()).sum();
            (count, Some(health / objective.tanks.len() as f32))
        }
        _ => (count, None),
    }
}

/// Why a hold's time is not running, or that it is.
fn note(pane: &Pane, objective: &Objective) -> Option<(&'static str, Color32)> {
    let snapshot = pane.snapshot();
    let zone = marks(&snapshot, objective).into_iter().find(|mark| mark.purpose == Purpose::Hold)?;
    Some(match (zone.foot - snapshot.player.position).xz().norm() <= zone.radius {
        _ if objective.contested => ("hold-contested", RED.lerp_to_gamma(CREAM, 0.3)),
        true => ("hold-holding", GREEN),
        false => ("hold-outside", FAINT),
    })
}

/// A star that is an objective is in the list already.
fn star_rows(hud: &mut Hud, pane: &Pane, mission: &Mission, top: Rect) {
    let (battle, conditions) = (pane.battle, stars::conditions(hud.words, mission));
    let all = mission.stars.iter().zip(1..);
    let rows: Vec<_> = all.filter_map(|(star, place)| Some((star, place, stars::figure(battle, star)?))).collect();
    if !rows.is_empty() {
        plate(hud.canvas, band(top, 0.0, STAR_HEIGHT * rows.len() as f32 + 8.0));
    }
    for ((star, place, figure), index) in rows.into_iter().zip(0_u8..) {
        let (row, stands) = (band(top, 4.0 + STAR_HEIGHT * f32::from(index), STAR_HEIGHT), battle.stars()[place]);
        let is_lost = !stands && matches!(star, Star::WithinSeconds(_) | Star::HitsTakenAtMost(_));
        let style = TextStyle::new(16.0, if is_lost { FAINT } else { CREAM }).font(Font::Regular);
        emblems::star(hud.canvas, row.left_center() + vec2(ICON_WIDTH / 2.0 + 1.0, 0.0), 7.5, stands);
        let (label, value) = row.with_min_x(row.min.x + ICON_WIDTH).split_left_right_at_x(row.max.x - 58.0);
        let written = hud.canvas.text(label, &conditions[place], style.left());
        hud.canvas.text(value, &figure, style.font(Font::Bold));
        if is_lost {
            bar(hud.canvas, band(written, written.height() / 2.0, 1.5), 1.0, FAINT);
        }
    }
}
