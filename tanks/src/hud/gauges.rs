//! The clock, health, the shells, the gadget, and whatever is wearing off.

use shared::TICKS_PER_SECOND;
use shared::ui::{Color32, Rect, Stroke, columns, vec2};
use tanks_rules::{Battle, DT, Event, PickupKind, Tank};

use super::status::Ailment;
use super::{Hud, band, bar, endless, frame, icons, mission, party, plate};
use crate::controls::{GADGET, SHELLS};
use crate::scene::Pane;
use crate::theme::{AMBER, BLUE, CREAM, FAINT, GREEN, INK, RED, SMOKED, THEME, figure, pickup_colour};

const WIDTH: f32 = 318.0;
/// Three shells and the gadget.
const CELLS: usize = 4;
const HEALTH_SEGMENTS: usize = 10;
const URGENT_SECONDS: u32 = 10;

/// In an endless match, the wave takes its place.
pub fn show_clock(hud: &mut Hud, battle: &Battle) {
    let top = Rect::from_center_size(frame(hud.canvas).center_top() + vec2(0.0, 26.0), vec2(132.0, 52.0));
    match battle.endless() {
        Some(run) => endless::wave(hud, battle, run, top),
        None => clock(hud, battle, top),
    }
}

pub fn show(hud: &mut Hud, pane: &Pane) {
    if let Some(run) = pane.battle.endless() {
        endless::upgrades(hud, pane, run);
    }
    let corner = Rect::from_min_size(frame(hud.canvas).left_bottom() - vec2(0.0, 144.0), vec2(WIDTH, 144.0));
    timers(hud, pane.player(), band(corner, 0.0, 36.0));
    shells(hud, pane, band(corner, 42.0, 52.0));
    gadget(hud, pane, band(corner, 42.0, 52.0));
    health(hud, pane, band(corner, 100.0, 44.0));
}

fn clock(hud: &mut Hud, battle: &Battle, place: Rect) {
    let limit = battle.ticks_left().div_ceil(TICKS_PER_SECOND);
    let seconds = battle.objectives().iter().filter_map(mission::seconds_to_last).fold(limit, u32::min);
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

fn health(hud: &mut Hud, pane: &Pane, place: Rect) {
    let share = 1.0 - pane.player().damage();
    let colour = match share {
        ..=0.3 => RED,
        ..=0.6 => AMBER,
        _ => GREEN,
    };
    let colour = colour.lerp_to_gamma(Color32::WHITE, (1.0 - pane.effects.since_hit(pane.tank) * 4.0).max(0.0));
    let is_shared = pane.battle.setup().is_shared();
    let line = if is_shared { Stroke::new(2.5, party::colour(pane.battle, pane.tank)) } else { Stroke::NONE };
    THEME.plate(hud.canvas, place, SMOKED, line);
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

fn shells(hud: &mut Hud, pane: &Pane, place: Rect) {
    for (slot, (cell, kind)) in
        columns(place, CELLS, 6.0).zip(pane.battle.content().player_shells(&pane.player().model)).enumerate()
    {
        let (chosen, ammo) = (slot == pane.player().slot, pane.player().ammo(slot));
        let line = if chosen { Stroke::new(2.0, AMBER) } else { Stroke::NONE };
        THEME.plate(hud.canvas, cell.shrink(line.width), SMOKED, line);
        hud.canvas.opacity = if ammo == Some(0) { 0.35 } else { 1.0 };
        icons::shell(hud.canvas, cell.center() - vec2(3.0, 0.0), 16.0, kind.style);
        hud.key(cell.min, &SHELLS[slot]);
        let count = cell.right_center() + vec2(-18.0, 6.0);
        match ammo {
            Some(left) => _ = hud.canvas.text_at(count, &left.to_string(), figure(22.0, CREAM)),
            None => [-4.5, 4.5]
                .into_iter()
                .for_each(|x| icons::arc(hud.canvas, count + vec2(x, 0.0), 4.5, [0.0, 1.0], Stroke::new(2.2, CREAM))),
        }
        hud.canvas.opacity = 1.0;
    }
}

fn gadget(hud: &mut Hud, pane: &Pane, row: Rect) {
    let tank = pane.player();
    let (Some(gadget), Some(cell)) = (tank.gadget, columns(row, CELLS, 6.0).last()) else { return };
    let (charge, centre) = (tank.gadget_charge(), cell.center() + vec2(10.0, 0.0));
    let readied = pane.news().rfind(|(event, _)| matches!(event, Event::GadgetReady { .. }));
    plate(hud.canvas, cell);
    hud.key(cell.min, &GADGET);
    hud.canvas.scaled(centre, 1.0 + readied.map_or(0.0, |(_, age)| 0.6 * (-age * 7.0).exp()), |canvas| {
        let colour = if charge < 1.0 { FAINT.gamma_multiply(0.6) } else { BLUE };
        icons::arc(canvas, centre, 20.0, [0.0, charge], Stroke::new(3.0, colour));
        icons::gadget(canvas, centre, 12.0, gadget, colour);
    });
}

/// A cell for each ailment and each power-up, with the seconds that are left of it.
fn timers(hud: &mut Hud, tank: &Tank, row: Rect) {
    let mut cells = columns(row, CELLS, 6.0);
    let mut timer = |hud: &mut Hud, ticks: u32, fill| {
        let cell = cells.next()?;
        THEME.plate(hud.canvas, cell, fill, Stroke::NONE);
        let seconds = hud.words.decimal(f64::from(ticks as f32 * DT), 1);
        hud.canvas.text_at(cell.right_center() - vec2(9.0, 0.0), &seconds, figure(20.0, CREAM).right());
        Some(cell.left_center() + vec2(18.0, 0.0))
    };
    for (ailment, ticks) in Ailment::of(tank) {
        let Some(place) = timer(hud, ticks, RED.lerp_to_gamma(INK, 0.55)) else { return };
        ailment.paint(hud.canvas, place, 11.0);
    }
    let power_ups = [(PickupKind::Shield, tank.shield_ticks), (PickupKind::Speed, tank.boost_ticks)];
    for (kind, ticks) in power_ups.into_iter().filter(|&(_, ticks)| ticks > 0) {
        let Some(place) = timer(hud, ticks, SMOKED) else { return };
        icons::pickup(hud.canvas, place, 11.0, kind, pickup_colour(kind));
    }
}
