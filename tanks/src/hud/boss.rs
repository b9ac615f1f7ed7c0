//! A boss's bar under the clock: a cell for each part, grouped by phase, and what to do now.

use shared::ui::{Canvas, Color32, Font, Pos2, Rect, Stroke, TextStyle, vec2};
use tanks_rules::{Boss, Event, Section, smoothstep};

use super::{Hud, band, bar, frame, icons};
use crate::scene::Pane;
use crate::theme::{AMBER, BLUE, CREAM, FAINT, INK, RED, SMOKED, THEME, figure};

const SIZE: [f32; 2] = [500.0, 56.0];
/// Between the parts of a phase, and between phases.
const GAPS: [f32; 2] = [2.0, 8.0];
const SEALED: Color32 = Color32::from_rgb(62, 96, 132);
/// A new phase's hint is lit for this long.
const FRESH_SECONDS: f32 = 4.0;

pub fn show(hud: &mut Hud, pane: &Pane) {
    let battle = pane.battle;
    let unbeaten = battle.bosses().iter().find(|boss| !battle.tanks()[boss.tank].is_wreck());
    let Some(boss) = unbeaten.or(battle.bosses().last()) else { return };
    let place = Rect::from_min_size(frame(hud.canvas).center_top() + vec2(-SIZE[0] / 2.0, 56.0), SIZE.into());
    let news = pane.news().rfind(|(event, _)| matches!(event, Event::Phase { .. } | Event::Doomed { .. }));
    let fresh = news.map_or(0.0, |(_, age)| smoothstep(FRESH_SECONDS, FRESH_SECONDS - 1.0, age));
    THEME.plate(hud.canvas, place, SMOKED, Stroke::new(1.5, AMBER.gamma_multiply(fresh)));

    let (inside, words, id) = (place.shrink2(vec2(16.0, 0.0)), hud.words, &boss.model.id);
    let (name, count) = band(inside, 1.0, 22.0).split_left_right_at_fraction(0.72);
    hud.canvas.text(name, &words.name("model", id), figure(20.0, CREAM).left());
    let numbers = [("phase", (boss.phase + 1).into()), ("phases", boss.model.phases.len().into())];
    hud.canvas.text(count, &words.with("boss-phase", &numbers), TextStyle::new(16.0, FAINT).right());
    cells(hud.canvas, pane, boss, band(inside, 24.0, 11.0));
    let hint = match boss.since_doom(battle) {
        Some(_) if battle.tanks()[boss.tank].is_wreck() => words.get("boss-beaten"),
        Some(_) => words.get("boss-doomed"),
        None => words.find(&format!("phase-{id}-{}", boss.phase + 1)).unwrap_or_else(|| words.get("boss-hint")),
    };
    let style = TextStyle::new(16.0, CREAM.lerp_to_gamma(AMBER, fresh)).font(Font::Regular);
    hud.canvas.text(band(inside, 35.0, 20.0), &hint, style);
}

/// The first phase is on the right, so that the bar runs down as any other does.
fn cells(canvas: &mut Canvas, pane: &Pane, boss: &Boss, place: Rect) {
    let sections = boss.sections(pane.battle);
    let phases: Vec<_> = sections.chunk_by(|one, other| one.phase == other.phase).collect();
    let gaps = GAPS[0] * (sections.len() - phases.len()) as f32 + GAPS[1] * (phases.len() - 1) as f32;
    let scale = (place.width() - gaps) / sections.iter().map(|section| section.full_health as f32).sum::<f32>();
    let mut right = place.max.x;
    for phase in phases {
        let end = right;
        for &Section { phase, tank, health, full_health } in phase {
            let cell = place.with_max_x(right).with_min_x(right - full_health as f32 * scale);
            let struck = smoothstep(0.3, 0.0, pane.effects.since_hit(tank));
            let colour = if phase > boss.phase { SEALED } else { RED.lerp_to_gamma(Color32::WHITE, struck) };
            bar(canvas, cell, 1.0, Color32::from_white_alpha(24));
            bar(canvas, cell, health as f32 / full_health as f32, colour);
            right = cell.min.x - GAPS[0];
        }
        if phase[0].phase > boss.phase {
            padlock(canvas, Pos2::new(end.midpoint(right), place.center().y), 5.5);
        }
        right -= GAPS[1] - GAPS[0];
    }
}

/// The sign of what cannot be hurt yet.
pub fn padlock(canvas: &mut Canvas, centre: Pos2, size: f32) {
    for (margin, colour) in [(1.5, INK), (0.0, BLUE)] {
        icons::arc(
            canvas,
            centre - vec2(0.0, 0.4 * size),
            0.6 * size,
            [-0.3, 0.3],
            Stroke::new(0.3 * size + 2.0 * margin, colour),
        );
        canvas.fill(
            Rect::from_center_size(centre + vec2(0.0, 0.4 * size), vec2(1.9, 1.3) * size).expand(margin),
            1.5,
            colour,
        );
    }
}
