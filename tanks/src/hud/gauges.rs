//! The clock, the score and its chain, health, and the shells.

use shared::TICKS_PER_SECOND;
use shared::ui::{Color32, Rect, Stroke, TextStyle, columns, pos2, vec2};
use tanks_rules::{Battle, DT, Event, PickupKind};

use super::{Hud, band, bar, frame, icons, plate};
use crate::controls::SHELLS;
use crate::scene::{Scene, pickup_paint};
use crate::theme::{AMBER, CREAM, FAINT, GREEN, INK, RED, SMOKED, THEME, colour, figure};

const WIDTH: f32 = 264.0;
const HEALTH_SEGMENTS: usize = 10;
const URGENT_SECONDS: u32 = 10;

pub fn show(hud: &mut Hud, scene: &Scene) {
    let (battle, frame) = (scene.battle(), frame(hud.canvas));
    clock(hud, battle, Rect::from_center_size(frame.center_top() + vec2(0.0, 26.0), vec2(132.0, 52.0)));
    score(hud, scene, Rect::from_min_size(frame.min, vec2(WIDTH, 52.0)));
    let corner = Rect::from_min_size(frame.left_bottom() - vec2(0.0, 144.0), vec2(WIDTH, 144.0));
    power_ups(hud, battle, band(corner, 0.0, 36.0));
    shells(hud, battle, band(corner, 42.0, 52.0));
    health(hud, scene, band(corner, 100.0, 44.0));
}

fn clock(hud: &mut Hud, battle: &Battle, place: Rect) {
    let seconds = battle.ticks_left().div_ceil(TICKS_PER_SECOND);
    let (colour, beat) = match seconds {
        ..=URGENT_SECONDS => (RED, ((battle.ticks_left() + TICKS_PER_SECOND - 1) % TICKS_PER_SECOND) as f32 * DT),
        _ => (if battle.double_points() { AMBER } else { CREAM }, 0.0),
    };
    plate(hud.canvas, place);
    hud.canvas.scaled(place.center(), 1.0 + 0.25 * beat.powi(4), |canvas| {
        canvas.text(place.shrink2(vec2(8.0, 0.0)), &shared::format::clock(seconds), figure(36.0, colour));
    });
    if battle.double_points() {
        let tag = Rect::from_min_size(place.right_top() + vec2(6.0, 10.0), vec2(48.0, 32.0));
        THEME.plate(hud.canvas, tag, AMBER, Stroke::NONE);
        hud.canvas.text(tag, "×2", figure(22.0, INK));
    }
}

fn score(hud: &mut Hud, scene: &Scene, place: Rect) {
    let (battle, score) = (scene.battle(), scene.battle().score());
    // The last kill's points are counted in, rather than appearing at once.
    let (uncounted, pop) = match scene.effects.news.iter().rfind(|(event, _)| matches!(event, Event::Scored { .. })) {
        Some(&(Event::Scored { points, .. }, age)) if battle.outcome().is_none() => {
            (points, (1.0 - age * 2.0).max(0.0))
        }
        _ => (0, 0.0),
    };
    plate(hud.canvas, place);
    let (left, right) = place.shrink2(vec2(16.0, 0.0)).split_left_right_at_fraction(0.64);
    let points = hud.words.number(score.points.saturating_sub((uncounted as f32 * pop) as u32).into());
    hud.canvas.text(left, &points, figure(36.0, CREAM.lerp_to_gamma(AMBER, pop)).left());
    let kills = hud.canvas.text(right, &score.kills.to_string(), figure(22.0, FAINT).right());
    icons::tank(hud.canvas, kills.left_center() - vec2(25.0, 0.0), 16.0, FAINT);

    if battle.chain_left() > 0.0 {
        let chain = Rect::from_min_size(place.left_bottom() + vec2(0.0, 6.0), vec2(190.0, 42.0));
        plate(hud.canvas, chain);
        let multiplier = pos2(chain.min.x + 36.0, chain.center().y);
        hud.canvas.scaled(multiplier, 1.0 + 0.6 * pop * pop, |canvas| {
            canvas.text_at(multiplier, &format!("×{}", score.multiplier), figure(30.0, AMBER))
        });
        let label = Rect::from_min_max(chain.min + vec2(70.0, 3.0), chain.max - vec2(14.0, 18.0));
        hud.canvas.text(label, &hud.words.get("chain"), TextStyle::new(16.0, CREAM).left());
        let fuse = Rect::from_min_size(label.left_bottom() + vec2(0.0, 3.0), vec2(label.width(), 6.0));
        bar(hud.canvas, fuse, 1.0, Color32::from_white_alpha(36));
        bar(hud.canvas, fuse, battle.chain_left(), AMBER);
    }
}

fn health(hud: &mut Hud, scene: &Scene, place: Rect) {
    let share = 1.0 - scene.battle().player().damage();
    let colour = match share {
        ..=0.3 => RED,
        ..=0.6 => AMBER,
        _ => GREEN,
    };
    let colour = colour.lerp_to_gamma(Color32::WHITE, (1.0 - scene.effects.since_hit(0) * 4.0).max(0.0));
    plate(hud.canvas, place);
    icons::pickup(hud.canvas, place.left_center() + vec2(25.0, 0.0), 10.0, PickupKind::Repair, colour);
    let segments = Rect::from_min_max(place.min + vec2(46.0, 13.0), place.max - vec2(16.0, 13.0));
    for (index, segment) in columns(segments, HEALTH_SEGMENTS, 3.0).enumerate() {
        let filled = share * HEALTH_SEGMENTS as f32 - index as f32;
        if filled < 1.0 {
            bar(hud.canvas, segment, 1.0, Color32::from_white_alpha(30));
        }
        if filled > 0.0 {
            bar(hud.canvas, segment, filled, colour);
        }
    }
}

fn shells(hud: &mut Hud, battle: &Battle, place: Rect) {
    for (slot, (cell, kind)) in columns(place, SHELLS.len(), 6.0).zip(battle.content().player_shells()).enumerate() {
        let (chosen, ammo) = (slot == battle.player().slot, battle.player().ammo(slot));
        let line = if chosen { Stroke::new(2.0, AMBER) } else { Stroke::NONE };
        THEME.plate(hud.canvas, cell.shrink(line.width), SMOKED, line);
        hud.canvas.opacity = if ammo == Some(0) { 0.35 } else { 1.0 };
        icons::shell(hud.canvas, cell.center() - vec2(6.0, 0.0), 16.0, kind.style);
        let key = Rect::from_min_size(cell.min + vec2(6.0, 6.0), vec2(22.0, 18.0));
        // A rebound key's name may be long, and its first letters are enough.
        let name: String = hud.input.control_name(&SHELLS[slot], hud.words).chars().take(2).collect();
        hud.canvas.text_at(key.center(), &name, TextStyle::new(16.0, FAINT));
        let count = cell.right_center() + vec2(-20.0, 6.0);
        match ammo {
            Some(left) => _ = hud.canvas.text_at(count, &left.to_string(), figure(22.0, CREAM)),
            None => [-4.5, 4.5]
                .into_iter()
                .for_each(|x| icons::arc(hud.canvas, count + vec2(x, 0.0), 4.5, [0.0, 1.0], Stroke::new(2.2, CREAM))),
        }
        hud.canvas.opacity = 1.0;
    }
}

fn power_ups(hud: &mut Hud, battle: &Battle, place: Rect) {
    let timers = [(PickupKind::Shield, battle.player().shield_ticks), (PickupKind::Speed, battle.player().boost_ticks)];
    for (cell, (kind, ticks)) in columns(place, SHELLS.len(), 6.0).zip(timers.into_iter().filter(|timer| timer.1 > 0)) {
        plate(hud.canvas, cell);
        icons::pickup(hud.canvas, cell.left_center() + vec2(21.0, 0.0), 11.0, kind, colour(pickup_paint(kind)));
        let seconds = hud.words.decimal(f64::from(ticks as f32 * DT), 1);
        hud.canvas.text_at(cell.right_center() - vec2(12.0, 0.0), &seconds, figure(22.0, CREAM).right());
    }
}
