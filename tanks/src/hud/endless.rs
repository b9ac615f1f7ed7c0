//! An endless match: the wave in place of the clock, and the upgrades that the player has.

use shared::ui::{Canvas, Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use tanks_rules::{Battle, Endless, Event, Family, Mark, Perk, Upgrade};

use super::{Hud, bar, frame, icons, plate};
use crate::scene::Pane;
use crate::theme::{AMBER, BLUE, CREAM, FAINT, GREEN, INK, ORANGE, SMOKED, THEME, figure};

const BADGE: f32 = 36.0;
const PITCH: f32 = 40.3;
const BADGES_IN_A_ROW: usize = 8;
/// The gauges are this tall.
const ABOVE_GAUGES: f32 = 148.0;

pub fn family_colour(family: Family) -> Color32 {
    match family {
        Family::Shell => ORANGE,
        Family::Hull => BLUE,
        Family::Support => GREEN,
    }
}

/// `place` is the clock's.
pub fn wave(hud: &mut Hud, battle: &Battle, endless: &Endless, place: Rect) {
    let (plan, left) = (endless.plan(battle.content(), endless.wave()), endless.enemies_left(battle));
    plate(hud.canvas, place);
    let (top, bottom) = place.shrink2(vec2(12.0, 2.0)).split_top_bottom_at_fraction(0.6);
    hud.canvas.text(top, &hud.words.with("wave", &[("number", endless.wave().into())]), figure(24.0, CREAM));
    let count = hud.canvas.text(bottom.translate(vec2(-2.0, -2.0)), &left.to_string(), figure(18.0, AMBER).right());
    icons::tank(hud.canvas, bottom.left_center() + vec2(10.0, -2.0), 10.0, FAINT);
    let gauge =
        Rect::from_x_y_ranges(bottom.min.x + 27.0..=count.min.x - 6.0, count.center().y - 2.5..=count.center().y + 2.5);
    bar(hud.canvas, gauge, 1.0, Color32::from_white_alpha(36));
    bar(hud.canvas, gauge, left as f32 / plan.enemies as f32, AMBER);
}

/// Above the gauges. One swells when it is fitted, and when it acts.
pub fn upgrades(hud: &mut Hud, pane: &Pane, endless: &Endless) {
    let (battle, corner) =
        (pane.battle, frame(hud.canvas).left_bottom() + vec2(BADGE / 2.0, -ABOVE_GAUGES - BADGE / 2.0));
    let player = pane.player();
    for (turn, (place, level)) in endless.upgrades(player.id).into_iter().enumerate() {
        let upgrade = &battle.content().upgrades[place];
        let acted = pane.news().rfind(|(event, _)| match *event {
            Event::Perk { tank, perk, .. } => tank == player.id && upgrade.perks.has(perk),
            Event::Upgraded { tank, upgrade } => tank == player.id && upgrade == place,
            _ => false,
        });
        let centre = corner + vec2((turn % BADGES_IN_A_ROW) as f32, -((turn / BADGES_IN_A_ROW) as f32)) * PITCH;
        let is_spent = upgrade.perks.has(Perk::SecondWind) && player.perk(Perk::SecondWind) < 1.0;
        let is_charging = upgrade.perks.has(Perk::Deflector) && !player.kit.is_charged(Perk::Deflector);
        hud.canvas.opacity = if is_spent || is_charging { 0.4 } else { 1.0 };
        let swell = 1.0 + acted.map_or(0.0, |(_, age)| 0.45 * (-age * 6.0).exp());
        hud.canvas.scaled(centre, swell, |canvas| badge(canvas, centre, BADGE, upgrade, level));
    }
    hud.canvas.opacity = 1.0;
}

/// The upgrades that a player has, in a row across `area`, as large as fits.
pub fn shelf(canvas: &mut Canvas, area: Rect, all: &[Upgrade], held: &[(usize, u32)]) {
    let pitch = (area.width() / held.len() as f32).min(area.height() + 6.0);
    for (turn, &(place, level)) in held.iter().enumerate() {
        let centre = area.center() + Vec2::X * pitch * (turn as f32 - (held.len() - 1) as f32 / 2.0);
        badge(canvas, centre, pitch - 6.0, &all[place], level);
    }
}

/// An icon on a plate, with a pip for each level after the first.
fn badge(canvas: &mut Canvas, centre: Pos2, side: f32, upgrade: &Upgrade, level: u32) {
    let place = Rect::from_center_size(centre, Vec2::splat(side));
    canvas.fill(place, 5.0, SMOKED);
    icon(canvas, centre, side * 0.42, upgrade);
    if level > 1 {
        let tag = Rect::from_min_max(place.max - vec2(13.0, 15.0), place.max + vec2(1.0, 1.0));
        THEME.plate(canvas, tag, AMBER, Stroke::NONE);
        canvas.text_at(tag.center(), &level.to_string(), shared::ui::TextStyle::new(14.0, INK));
    }
}

/// It reaches `size` to each side.
pub fn icon(canvas: &mut Canvas, centre: Pos2, size: f32, upgrade: &Upgrade) {
    let (icon, unit) = (&upgrade.icon, size / 11.0);
    let at = |[x, y]: [f32; 2]| centre + vec2(x, y) * unit;
    for (marks, colour) in [(&icon.colour, family_colour(upgrade.family)), (&icon.light, CREAM), (&icon.dark, INK)] {
        let stroke = Stroke::new(1.5 * unit, colour);
        let pointed = |canvas: &mut Canvas, [x, y, size, degrees]: [f32; 4], corners: &[(f32, f32)]| {
            let ahead = Vec2::angled((degrees - 90.0).to_radians()) * size * unit;
            icons::convex(
                canvas,
                corners.iter().map(|&(aside, along)| at([x, y]) + ahead * along + ahead.rot90() * aside),
                colour,
            );
        };
        for mark in marks {
            match *mark {
                Mark::Line(ref points) => canvas.add(Shape::line(points.iter().copied().map(at).collect(), stroke)),
                Mark::Shape(ref points) => icons::convex(canvas, points.iter().copied().map(at), colour),
                Mark::Disc([x, y, radius]) => canvas.add(Shape::circle_filled(at([x, y]), radius * unit, colour)),
                Mark::Arc([x, y, radius, from, to]) => {
                    icons::arc(canvas, at([x, y]), radius * unit, [from / 360.0, to / 360.0], stroke);
                }
                Mark::Burst([x, y, radius, points]) => {
                    icons::star(canvas, at([x, y]), radius * unit, points as u8, colour)
                }
                Mark::Shell(figures) => {
                    pointed(canvas, figures, &[(0.36, -0.1), (0.33, 0.42), (0.0, 1.0), (-0.33, 0.42), (-0.36, -0.1)]);
                    pointed(canvas, figures, &[(0.4, -1.0), (0.36, -0.22), (-0.36, -0.22), (-0.4, -1.0)]);
                }
                Mark::Arrow(figures) => pointed(canvas, figures, &[(0.8, -0.6), (0.0, 1.0), (-0.8, -0.6)]),
                Mark::Tank([x, y, size]) => icons::tank(canvas, at([x, y]), size * unit, colour),
                Mark::Flame([x, y, size]) => icons::flame(canvas, at([x, y]), size * unit, colour),
            }
        }
    }
}
