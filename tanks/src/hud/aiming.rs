//! The ring where the shell will land, the gun camera for when that is off the screen, and the gunner's sight.

use shared::ui::epaint::{Mesh, RectShape, StrokeKind};
use shared::ui::{Canvas, Color32, Pos2, Rect, Shape, Stroke, TextStyle, Vec2, vec2};
use tanks_rules::{Aim, Event, Side};

use super::{Hud, edge, frame, icons, project, status};
use crate::render::frame::turns;
use crate::scene::Pane;
use crate::scene::view::View;
use crate::theme::{ALLY, AMBER, CREAM, FAINT, GREEN, INK, THEME};

const RING: f32 = 17.0;
const HIT_MARK_SECONDS: f32 = 0.3;
const GUN_CAMERA_SIZE: Vec2 = vec2(352.0, 198.0);
/// It stays this long after the ring is back, so that it does not flicker.
const GUN_CAMERA_LINGER_SECONDS: f32 = 0.5;
/// A shell that ends this near the muzzle, on anything but a tank, has been blocked.
const BLOCKED_METRES: f32 = 1.5;

pub fn ring(hud: &mut Hud, pane: &mut Pane, aim: &Aim) {
    let (view, screen, player) = (pane.view(), hud.canvas.screen(), pane.snapshot().player);
    if pane.in_sight {
        let place = reticle(screen, &view, aim);
        cross_hairs(hud, place, (aim.point - player.position).norm());
        return labelled_ring(hud, pane, aim, place);
    }
    let place = project(screen, &view, aim.point).filter(|&place| screen.shrink(RING).contains(place));
    if !place.is_some_and(|place| is_in_the_clear(hud.canvas, place)) {
        pane.since_ring_lost = 0.0;
    }
    match place {
        Some(place) => labelled_ring(hud, pane, aim, place),
        None => {
            let (place, way) = edge(hud.canvas, &view, aim.point - player.position);
            icons::arrow(hud.canvas, place - way * 24.0, way, 11.0, CREAM);
            reload_ring(hud, pane, place - way * 56.0, verdict(pane, aim).1);
        }
    }
}

/// Whether a target there would show whole: not cut by the screen's edge, nor under the gauges or the minimap.
fn is_in_the_clear(canvas: &Canvas, place: Pos2) -> bool {
    let frame = frame(canvas);
    let covered = [(frame.left_bottom(), vec2(320.0, 104.0)), (frame.right_bottom(), Vec2::splat(190.0))];
    canvas.screen().shrink2(vec2(60.0, RING)).contains(place)
        && !covered.iter().any(|&(corner, size)| Rect::from_center_size(corner, 2.0 * size).contains(place))
}

/// The frame and the ring of the small view along the gun. It stands where there is only sky to cover.
pub fn gun_camera(hud: &mut Hud, pane: &mut Pane, aim: &Aim) {
    if pane.in_sight || pane.since_ring_lost > GUN_CAMERA_LINGER_SECONDS {
        return;
    }
    // On a split screen the sky is taken by what both players are told, so it is smaller, and over the minimap.
    let area = if pane.is_split() {
        let corner = frame(hud.canvas).max - vec2(0.0, 204.0);
        Rect::from_min_max(corner - GUN_CAMERA_SIZE * 0.62, corner)
    } else {
        Rect::from_min_size(frame(hud.canvas).right_top() - vec2(GUN_CAMERA_SIZE.x, 0.0), GUN_CAMERA_SIZE)
    };
    pane.gun_camera = Some(area * hud.canvas.pixels_per_point());
    let view = pane.gun_camera_view(area);
    status::over_enemies(hud, pane, &view, area);
    for (width, colour) in [(5.0, INK), (2.0, CREAM)] {
        hud.canvas.add(RectShape::stroke(area, 2.0, Stroke::new(width, colour), StrokeKind::Middle));
    }
    let place = reticle(area, &view, aim);
    labelled_ring(hud, pane, aim, place);
}

/// Where the shell lands in a view along the gun. Against a wall that is below the view, and the reticle stays in it.
fn reticle(area: Rect, view: &View, aim: &Aim) -> Pos2 {
    let room = Rect::from_center_size(area.center(), Vec2::splat((area.height() * 0.6).min(area.width() * 0.4)));
    project(area, view, aim.point).map_or(area.center(), |place| room.clamp(place))
}

/// What the shot would do. None of these colours is an enemy's.
fn verdict(pane: &Pane, aim: &Aim) -> (Option<&'static str>, Color32) {
    let (tank, pose) = (pane.player(), pane.snapshot().player);
    let reach = (aim.point - tank.model.transforms(&pose).gun.translation.vector).norm() - tank.model.gun_length;
    match aim.hit {
        _ if aim.tank.is_some_and(|id| pane.battle.tanks()[id].team == tank.team) => (Some("aim-ally"), ALLY),
        Some(_) if aim.blocked => (Some("aim-shield"), FAINT),
        Some((_, true)) => (Some("aim-glancing"), FAINT),
        Some((Side::Front, _)) => (Some("aim-front"), CREAM),
        Some((Side::Flank, _)) => (Some("aim-side"), AMBER),
        Some((Side::Rear, _)) => (Some("aim-rear"), GREEN),
        None if reach < BLOCKED_METRES => (Some("aim-blocked"), FAINT),
        None => (None, CREAM),
    }
}

fn labelled_ring(hud: &mut Hud, pane: &Pane, aim: &Aim, place: Pos2) {
    let (verdict, colour) = verdict(pane, aim);
    reload_ring(hud, pane, place, colour);
    if aim.tank.is_some() {
        for way in [Vec2::LEFT, Vec2::RIGHT] {
            icons::arrow(hud.canvas, place + way * (RING + 10.0), -way, 6.5, colour);
        }
    }
    if let Some(verdict) = verdict {
        let (text, style) = (hud.words.get(verdict), TextStyle::new(16.0, colour));
        let size = hud.canvas.measure(&text, style) + vec2(18.0, 2.0);
        let label =
            Rect::from_center_size(hud.canvas.screen().shrink2(size / 2.0).clamp(place + vec2(0.0, RING + 22.0)), size);
        THEME.plate(hud.canvas, label, INK, Stroke::NONE);
        hud.canvas.text_at(label.center(), &text, style);
    }
    let mut hits = pane.news().filter(|(event, _)| matches!(event, Event::Hit { tank, .. } if *tank != pane.tank));
    if let Some((_, age)) = hits.find(|(_, age)| *age < HIT_MARK_SECONDS && pane.battle.outcome().is_none()) {
        for way in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
            let start = place + way * (RING + age * 20.0);
            hud.canvas.add(Shape::line_segment([start, start + way * 8.0], Stroke::new(3.0, CREAM)));
        }
    }
}

fn reload_ring(hud: &mut Hud, pane: &Pane, place: Pos2, colour: Color32) {
    let (canvas, reload) = (&mut *hud.canvas, pane.player().reload());
    icons::arc(canvas, place, RING, [0.0, 1.0], Stroke::new(6.0, INK.gamma_multiply(0.8)));
    icons::arc(canvas, place, RING, [0.0, reload], Stroke::new(3.0, if reload < 1.0 { FAINT } else { colour }));
    canvas.add(Shape::circle_filled(place, 3.8, INK));
    canvas.add(Shape::circle_filled(place, 2.4, colour));
}

/// The dark surround of the sight.
pub fn eyepiece(hud: &mut Hud, pane: &Pane) {
    if !pane.in_sight {
        return;
    }
    let screen = hud.canvas.screen();
    let (centre, radius) = (screen.center(), screen.height() * 0.64);
    let mut shade = Mesh::default();
    let rings = [(radius * 0.88, 0), (radius, 130), (radius + 1.5, 215), (screen.size().length(), 215)];
    for (side, (sin, cos)) in (0..).zip(turns(48)) {
        for (ring, (radius, alpha)) in (0..).zip(rings) {
            shade.colored_vertex(centre + vec2(sin, cos) * radius, INK.gamma_multiply_u8(alpha));
            if side > 0 && ring > 0 {
                let corner = side * 4 + ring;
                shade.add_triangle(corner, corner - 1, corner - 4);
                shade.add_triangle(corner - 1, corner - 5, corner - 4);
            }
        }
    }
    hud.canvas.add(shade);
}

/// Dark on light, so that they show against any wall.
fn cross_hairs(hud: &mut Hud, centre: Pos2, metres: f32) {
    for hair in [Stroke::new(3.5, CREAM.gamma_multiply(0.4)), Stroke::new(1.5, INK)] {
        for way in [Vec2::LEFT, Vec2::RIGHT, Vec2::DOWN] {
            hud.canvas.add(Shape::line_segment([centre + way * 40.0, centre + way * 300.0], hair));
            for notch in 1..=5_u8 {
                let (place, half) = (centre + way * (f32::from(notch) * 52.0), if notch % 2 == 0 { 12.0 } else { 6.0 });
                hud.canvas.add(Shape::line_segment([place - way.rot90() * half, place + way.rot90() * half], hair));
            }
        }
    }
    let range = hud.words.with("metres", &[("metres", (metres as u32).into())]);
    hud.canvas.text_at(centre + vec2(208.0, -32.0), &range, TextStyle::new(22.0, CREAM).outlined(1.0, INK));
}
