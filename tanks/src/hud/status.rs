//! How a tank is doing: the bars over enemies and allies, and what a hit has done beside its damage.

use shared::ui::{Canvas, Color32, Pos2, Rect, Shape, Stroke, TextStyle, vec2};
use tanks_rules::{Event, PickupKind, Tank, Vec3, smoothstep};

use super::{Hud, bar, icons, party, project};
use crate::scene::Pane;
use crate::scene::view::View;
use crate::theme::{ALLY, AMBER, BLUE, CREAM, INK, ORANGE, RED};

const BAR_DISTANCE: f32 = 110.0;
/// A nearer enemy has its bar even behind a wall.
const NEARBY: f32 = 40.0;
const MOST_BARS: usize = 16;
/// An enemy that has hit the player stays marked this long.
const MARKED_SECONDS: f32 = 2.5;
/// In points. A living tank's bar never looks empty.
const LEAST_FILL: f32 = 4.0;

#[derive(Clone, Copy, Debug)]
pub enum Ailment {
    Track,
    Fire,
    Stun,
}

impl Ailment {
    /// Those that a tank has, each with the ticks that are left of it.
    pub fn of(tank: &Tank) -> impl Iterator<Item = (Self, u32)> {
        let all = [(Self::Track, tank.track_ticks), (Self::Fire, tank.fire_ticks), (Self::Stun, tank.stun_ticks)];
        all.into_iter().filter(|&(_, ticks)| ticks > 0)
    }

    pub fn colour(self) -> Color32 {
        match self {
            Self::Track => CREAM,
            Self::Fire => ORANGE,
            Self::Stun => BLUE,
        }
    }

    pub fn paint(self, canvas: &mut Canvas, centre: Pos2, size: f32) {
        match self {
            Self::Track => icons::broken_track(canvas, centre, size, self.colour()),
            Self::Fire => icons::flame(canvas, centre, size, self.colour()),
            Self::Stun => icons::spiral(canvas, centre, size, self.colour()),
        }
    }
}

/// In a view that fills `area`.
pub fn over_enemies(hud: &mut Hud, pane: &Pane, view: &View, area: Rect) {
    let snapshot = pane.snapshot();
    let battle = snapshot.battle;
    let mut seen: Vec<_> = (battle
        .tanks()
        .iter()
        .filter(|tank| tank.id != pane.tank && !tank.is_wreck() && !tank.airborne))
    .map(|tank| (tank, tank.pose_at(snapshot.blend).position + Vec3::y() * (tank.model.height() - tank.model.radius)))
    .map(|(tank, top)| (tank, top, (top - view.eye).norm()))
    .filter(|&(tank, top, distance)| (distance < BAR_DISTANCE || is_attacker(pane, tank)) && view.sees(top, 0.0))
    .collect();
    seen.sort_by(|one, other| one.2.total_cmp(&other.2));
    let known = |&(tank, top, distance): &(&Tank, Vec3, f32)| {
        distance < NEARBY || is_attacker(pane, tank) || battle.arena().cast(view.eye, top, 0.0).is_none()
    };
    let mut named: Vec<Pos2> = Vec::new();
    for (tank, top, distance) in seen.into_iter().filter(known).take(MOST_BARS) {
        let Some(place) = project(area, view, top).filter(|&place| area.shrink(24.0).contains(place)) else { continue };
        if tank.is_sealed() && tank.threat.is_none() {
            // On a tank, a padlock would cover the parts that it carries.
            if tank.model.is_fixed() && !battle.is_boss_falling() {
                super::boss::padlock(hud.canvas, place - vec2(0.0, 12.0), 6.0);
            }
            continue;
        }
        let is_commander = battle.commander().is_some_and(|commander| commander.id == tank.id);
        // A tougher tank has a longer bar.
        let length = (1500.0 / distance).clamp(34.0, 60.0) * (tank.model.health as f32 / 100.0).sqrt().clamp(0.5, 2.0);
        let gauge = Rect::from_center_size(place - vec2(0.0, 12.0), vec2(length, 5.0));
        bar(hud.canvas, gauge.expand(1.5), 1.0, INK.gamma_multiply(0.85));
        let is_ally = tank.team == pane.player().team;
        let colour = match (is_ally, is_commander) {
            _ if tank.is_player() => party::colour(battle, tank.id),
            (true, _) => ALLY,
            (false, true) => AMBER,
            (false, false) if tank.is_sealed() => BLUE,
            (false, false) => RED,
        };
        let struck = smoothstep(0.3, 0.0, pane.effects.since_hit(tank.id));
        bar(
            hud.canvas,
            gauge,
            (1.0 - tank.damage()).max(LEAST_FILL / length),
            colour.lerp_to_gamma(Color32::WHITE, struck),
        );
        // The nearer of two names that would overlap is the one that shows.
        if tank.is_player()
            && named.iter().all(|other| (other.x - place.x).abs() > 120.0 || (other.y - place.y).abs() > 18.0)
        {
            named.push(place);
            let name = party::name(hud.words, battle.setup(), tank.id);
            hud.canvas.text_at(
                gauge.center_top() - vec2(0.0, 13.0),
                &name,
                TextStyle::new(16.0, colour).outlined(1.5, INK),
            );
        }
        if is_commander {
            hud.canvas.add(Shape::circle_filled(gauge.left_center() - vec2(11.0, 0.0), 11.0, INK));
            icons::star(hud.canvas, gauge.left_center() - vec2(11.0, 0.0), 9.0, 5, AMBER);
        }
        let foot = project(area, view, top - Vec3::y() * tank.model.height());
        if let Some(foot) = foot.filter(|_| is_attacker(pane, tank)) {
            let height = (foot.y - place.y).max(20.0);
            brackets(
                hud.canvas,
                Rect::from_center_size(place.lerp(foot, 0.5), vec2(1.4, 1.0) * height).intersect(area),
            );
        }
        if is_ally {
            let centre = gauge.left_center() - vec2(9.0, 0.0);
            icons::pickup(hud.canvas, centre, 8.0, PickupKind::Shield, INK);
            icons::pickup(hud.canvas, centre, 6.0, PickupKind::Shield, ALLY);
        } else if tank.threat.is_some() {
            icons::warning(hud.canvas, gauge.center_top() - vec2(0.0, 13.0), 11.0);
        }
        for (index, (ailment, _)) in (0_u8..).zip(Ailment::of(tank)) {
            let centre = gauge.right_center() + vec2(14.0 + 23.0 * f32::from(index), 0.0);
            hud.canvas.add(Shape::circle_filled(centre, 11.0, INK));
            ailment.paint(hud.canvas, centre, 8.0);
        }
    }
}

/// Whether it is about to attack the player, or has just hit them.
fn is_attacker(pane: &Pane, tank: &Tank) -> bool {
    let by_it = |event| matches!(event, Event::Hit { by, .. } | Event::Ricochet { by, .. } if by == tank.id);
    let aims = tank.threat.is_some() && tank.target == Some(pane.player().id);
    aims || pane.news().any(|(event, age)| age < MARKED_SECONDS && by_it(event))
}

/// The corners of a box, which show where a tank is through smoke, leaves and walls.
fn brackets(canvas: &mut Canvas, rect: Rect) {
    let arm = (rect.height() * 0.3).min(14.0);
    for stroke in [Stroke::new(4.5, INK.gamma_multiply(0.8)), Stroke::new(2.5, RED)] {
        for corner in [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()] {
            let inward = rect.center() - corner;
            let [across, down] = [vec2(arm.copysign(inward.x), 0.0), vec2(0.0, arm.copysign(inward.y))];
            canvas.add(Shape::line(vec![corner + across, corner, corner + down], stroke));
        }
    }
}
