//! Aids to aiming: the line of fire, the power, and the way that he is steered.

use glam::Vec2;
use shared::ui::{Color32, Rect, Shape, Stroke, pos2, vec2};

use crate::app::App;
use crate::motion::ramp;
use crate::scene::Scene;
use crate::theme::{self, CREAM, GOLD, MINT, PLUM, THEME};

const DOTS: u8 = 7;
const DOT_PITCH: f32 = 30.0;
/// World pixels from the muzzle to the first dot, which clears his snout.
const CLEARANCE: f32 = 230.0;
const GAUGE: shared::ui::Vec2 = vec2(340.0, 30.0);
const HOT: Color32 = Color32::from_rgb(0xf2, 0x45, 0x3a);

pub fn draw(app: &mut App, scene: &Scene) {
    let (view, aim) = (scene.view(&app.ui.canvas), scene.flight.aim());
    let (direction, power) = (Vec2::from_angle(-aim.angle as f32), aim.power as f32);
    let start = view.to_screen(scene.flight.muzzle()) + direction * CLEARANCE * view.scale;
    let perfect = aim.is_perfect(scene.flight.launcher().gesture);
    let heat = |share: f32| if perfect { MINT } else { GOLD.lerp_to_gamma(HOT, share) };
    for dot in 0..DOTS {
        let share = f32::from(dot) / f32::from(DOTS);
        let (colour, radius) = if power > share { (heat(share), 8.0) } else { (CREAM, 6.0 - 2.5 * share) };
        add_dot(app, start + direction * DOT_PITCH * f32::from(dot), radius, colour);
    }

    let foot = view.to_screen(wolf_rules::Vector::zeros());
    let gauge = Rect::from_center_size(pos2(foot.x, foot.y + 66.0), GAUGE).expand(if perfect { 5.0 } else { 0.0 });
    let canvas = &mut app.ui.canvas;
    THEME.plate(canvas, gauge, PLUM.lerp_to_gamma(CREAM, 0.14), THEME.line());
    if power > 0.0 {
        let filled = gauge.with_max_x(gauge.min.x + GAUGE.y + (gauge.width() - GAUGE.y) * power);
        THEME.plate(canvas, filled, heat(power), Stroke::NONE);
        canvas.fill(filled.shrink2(vec2(10.0, 4.0)).with_max_y(gauge.min.y + 11.0), 4.0, Color32::from_white_alpha(80));
    }
    let percent = app.words.with("power", &[("percent", ((power * 100.0).round() as u32).into())]);
    canvas.text(gauge, &if perfect { app.words.get("perfect") } else { percent }, theme::headline(20.0, CREAM));
    let degrees = format!("{:.0}°", aim.angle.to_degrees());
    canvas.text_at(gauge.right_center() + vec2(16.0, 0.0), &degrees, theme::headline(28.0, CREAM).left());
}

/// A few dots from the wolf, along `heading`.
pub fn draw_steering(app: &mut App, scene: &Scene, heading: Vec2) {
    let wolf = scene.view(&app.ui.canvas).to_screen(scene.wolf());
    for dot in [0.0, 1.0, 2.0] {
        let march = dot + (scene.seconds() * 4.0).fract();
        let radius = 6.0 * ramp(march, 0.0, 0.6) * ramp(march, 3.0, 2.0);
        add_dot(app, wolf + heading.normalize_or_zero() * (78.0 + march * 22.0), radius, CREAM);
    }
}

pub fn add_dot(app: &mut App, centre: Vec2, radius: f32, colour: Color32) {
    for (radius, colour) in [(radius * 1.35, PLUM), (radius, colour)] {
        app.ui.canvas.add(Shape::circle_filled(pos2(centre.x, centre.y), radius, colour));
    }
}
