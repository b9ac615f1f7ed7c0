//! What is painted over a battle.

mod aiming;
mod gauges;
pub mod icons;
mod map;
mod news;
mod prompts;

use shared::input::Input;
use shared::ui::epaint::emath::GuiRounding;
use shared::ui::{Canvas, Color32, Pos2, Rect, Stroke, TextStyle, Vec2, pos2, vec2};
use shared::words::Words;
use tanks_rules::{Vec3, flat};

use crate::scene::Scene;
use crate::scene::view::View;
use crate::theme::{AMBER, CREAM, INK, SMOKED, THEME};
pub use prompts::Prompts;

const MARGIN: f32 = 18.0;
/// On a wider screen the HUD stays within this, where the eye can reach it.
const WIDEST: f32 = 1680.0;

/// One player's HUD: the canvas of their viewport, and their input, whose buttons it names.
pub struct Hud<'a> {
    pub canvas: &'a mut Canvas,
    pub words: &'a Words,
    pub input: &'a Input,
}

/// The screen less its margins.
pub fn frame(canvas: &Canvas) -> Rect {
    let screen = canvas.screen();
    Rect::from_center_size(screen.center(), vec2(screen.width().min(WIDEST), screen.height())).shrink(MARGIN)
}

pub fn plate(canvas: &mut Canvas, rect: Rect) {
    THEME.plate(canvas, rect, SMOKED, Stroke::NONE);
}

/// A strip across `area`, whose top is `from` below that of the area.
pub fn band(area: Rect, from: f32, height: f32) -> Rect {
    Rect::from_min_size(area.min + vec2(0.0, from), vec2(area.width(), height))
}

/// A message in the top right corner that says what kind of match this is.
pub fn tag(hud: &mut Hud, message: &str) {
    let (text, style) = (hud.words.get(message), TextStyle::new(20.0, CREAM));
    let size = vec2(hud.canvas.measure(&text, style).x + 40.0, 36.0);
    let place = Rect::from_min_size(frame(hud.canvas).right_top() - vec2(size.x, 0.0), size);
    plate(hud.canvas, place);
    hud.canvas.text_at(place.center(), &text, style);
}

/// The whole HUD of a battle that is going on.
pub fn show(hud: &mut Hud, scene: &mut Scene) {
    aim(hud, scene);
    let view = scene.view();
    news::tank_bars(hud, scene, &view);
    news::show(hud, scene, &view);
    gauges::show(hud, scene);
    scene.minimap = Some(map::show(hud, scene));
}

/// The aiming aids alone.
pub fn aim(hud: &mut Hud, scene: &mut Scene) {
    let aim = scene.take_aim();
    aiming::show(hud, scene, &aim);
}

/// Where a point of the world is on the screen, unless it is behind the camera.
fn project(canvas: &Canvas, view: &View, point: Vec3) -> Option<Pos2> {
    let size = canvas.screen().size();
    view.project(point).map(|place| pos2((1.0 + place.x) / 2.0 * size.x, (1.0 - place.y) / 2.0 * size.y))
}

/// A level direction in the world as a unit vector on the screen, where ahead is up.
fn compass(view: &View, toward: Vec3) -> Vec2 {
    vec2(flat(toward).dot(&flat(view.right)), -flat(toward).dot(&flat(view.forward).normalize())).normalized()
}

/// A line of key caps, each with what it does, on a plate about `centre`.
pub fn hints(hud: &mut Hud, centre: Pos2, hints: &[(String, String)]) {
    const PADDING: f32 = 10.0;
    let (cap_style, label_style) = (TextStyle::new(18.0, INK), THEME.body(20.0).left());
    let mut width_of = |text, style| hud.canvas.measure(text, style).x;
    let widths: Vec<_> = hints
        .iter()
        .map(|(key, label)| (width_of(key, cap_style) + 2.0 * PADDING, width_of(label, label_style)))
        .collect();
    let width = widths.iter().map(|(cap, label)| cap + label + 3.0 * PADDING).sum::<f32>() + PADDING;
    let area = Rect::from_center_size(centre, vec2(width, 46.0));
    plate(hud.canvas, area);
    let mut left = area.min.x + 1.5 * PADDING;
    for ((key, label), (cap_width, label_width)) in hints.iter().zip(widths) {
        let cap = Rect::from_min_size(pos2(left, centre.y - 15.0), vec2(cap_width, 28.0));
        hud.canvas.fill(cap.translate(vec2(0.0, 3.0)), 5.0, AMBER.lerp_to_gamma(INK, 0.45));
        hud.canvas.fill(cap, 5.0, AMBER.lerp_to_gamma(CREAM, 0.35));
        hud.canvas.text_at(cap.center(), key, cap_style);
        hud.canvas.text_at(pos2(cap.max.x + PADDING, centre.y), label, label_style);
        left += cap_width + label_width + 3.0 * PADDING;
    }
}

/// A bar filled from the left. It lies on whole pixels, so it needs no smooth edges, which are most of a shape's cost.
pub fn bar(canvas: &mut Canvas, rect: Rect, share: f32, colour: Color32) {
    let filled = rect.with_max_x(rect.min.x + rect.width() * share.clamp(0.0, 1.0));
    canvas.gradient(filled.round_to_pixels(canvas.pixels_per_point()), [colour; 4]);
}
