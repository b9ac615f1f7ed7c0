//! The marker where the shell will land with its reload ring, the pointer when that is off screen, and the sight.

use shared::ui::epaint::Mesh;
use shared::ui::{Color32, Pos2, Rect, Shape, Stroke, TextStyle, Vec2, vec2};
use tanks_rules::{Aim, Event, Side, Vec3};

use super::{Hud, compass, icons, plate, project};
use crate::render::frame::turns;
use crate::scene::Scene;
use crate::scene::view::View;
use crate::theme::{AMBER, CREAM, FAINT, INK, RED};

const RING: f32 = 17.0;
const HIT_MARK_SECONDS: f32 = 0.3;
/// The pointer runs round an ellipse that fills this much of the screen.
const POINTER_REACH: Vec2 = vec2(0.44, 0.36);

pub fn show(hud: &mut Hud, scene: &Scene, aim: &Aim) {
    let (view, screen, player) = (scene.view(), hud.canvas.screen(), scene.snapshot().player);
    if scene.in_sight {
        sight(hud, project(hud.canvas, &view, aim.point), (aim.point - player.position).norm());
    }
    let reload = scene.battle().player().reload();
    let (verdict, colour) = match aim.hit {
        Some((_, true)) => (Some("aim-glancing"), FAINT),
        Some((Side::Front, _)) => (Some("aim-front"), AMBER),
        Some((Side::Flank, _)) => (Some("aim-side"), RED),
        Some((Side::Rear, _)) => (Some("aim-rear"), RED),
        None => (None, CREAM),
    };
    let Some(place) = project(hud.canvas, &view, aim.point).filter(|&place| screen.shrink(RING).contains(place)) else {
        let way = if scene.in_sight { off_axis(&view, aim.point) } else { compass(&view, aim.point - player.position) };
        let place = screen.center() + way * POINTER_REACH * screen.size();
        icons::arrow(hud.canvas, place + way * 32.0, way, 11.0, colour);
        return marker(hud, place, reload, colour);
    };
    marker(hud, place, reload, colour);
    if let Some(verdict) = verdict {
        let (text, style) = (hud.words.get(verdict), TextStyle::new(16.0, colour.lerp_to_gamma(CREAM, 0.3)));
        let label =
            Rect::from_center_size(place + vec2(0.0, RING + 30.0), hud.canvas.measure(&text, style) + vec2(18.0, 2.0));
        plate(hud.canvas, label);
        hud.canvas.text_at(label.center(), &text, style);
    }
    let mut hits = scene.effects.news.iter().filter(|(event, _)| matches!(event, Event::Hit { by: 0, tank: 1.., .. }));
    if let Some((_, age)) = hits.find(|(_, age)| *age < HIT_MARK_SECONDS && scene.battle().outcome().is_none()) {
        for way in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
            let start = place + way * (RING + age * 20.0);
            hud.canvas.add(Shape::line_segment([start, start + way * 8.0], Stroke::new(3.0, CREAM)));
        }
    }
}

/// The way from the middle of the screen to a point. The sight looks along the gun, so a lobbed shell lands below it.
fn off_axis(view: &View, point: Vec3) -> Vec2 {
    let toward = point - view.eye;
    vec2(toward.dot(&view.right), -toward.dot(&view.up)).normalized()
}

fn marker(hud: &mut Hud, place: Pos2, reload: f32, colour: Color32) {
    let canvas = &mut *hud.canvas;
    icons::arc(canvas, place, RING, [0.0, 1.0], Stroke::new(5.5, INK.gamma_multiply(0.62)));
    let filling = if reload < 1.0 { AMBER.lerp_to_gamma(FAINT, 0.3) } else { colour };
    icons::arc(canvas, place, RING, [0.0, reload], Stroke::new(3.0, filling));
    canvas.add(Shape::circle_filled(place, 3.8, Color32::from_black_alpha(130)));
    canvas.add(Shape::circle_filled(place, 2.4, colour));
}

/// An eyepiece, with its cross hairs on where the shell will land, and the range.
fn sight(hud: &mut Hud, target: Option<Pos2>, metres: f32) {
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
    let Some(centre) = target else { return };
    let hair = Stroke::new(1.5, INK.gamma_multiply(0.8));
    for way in [Vec2::LEFT, Vec2::RIGHT, Vec2::DOWN] {
        hud.canvas.add(Shape::line_segment([centre + way * 34.0, centre + way * 300.0], hair));
        for notch in 1..=5_u8 {
            let (place, half) = (centre + way * (f32::from(notch) * 52.0), if notch % 2 == 0 { 12.0 } else { 6.0 });
            hud.canvas.add(Shape::line_segment([place - way.rot90() * half, place + way.rot90() * half], hair));
        }
    }
    let range = hud.words.with("metres", &[("metres", (metres as u32).into())]);
    hud.canvas.text_at(centre + vec2(208.0, -32.0), &range, TextStyle::new(22.0, CREAM).outlined(1.0, INK));
}

#[cfg(test)]
mod tests {
    use shared::options::Quality;

    use super::*;

    #[test]
    fn a_raised_sight_points_down_to_where_the_shell_lands() {
        let view = View::perspective(Vec3::y() * 2.0, Vec3::new(0.0, 0.5, 1.0), 0.38, 1.8, Quality::Low);
        assert!(off_axis(&view, Vec3::z() * 90.0).dot(Vec2::DOWN) > 0.99);
    }
}
