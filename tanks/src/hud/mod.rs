//! What is painted over a battle.

mod aiming;
mod announcements;
mod boss;
pub mod endless;
mod gauges;
pub mod icons;
mod map;
pub mod mission;
pub mod network;
mod news;
pub mod party;
mod pointers;
pub mod prompts;
mod score;
mod status;
pub mod versus;

use std::f32::consts::PI;
use std::fmt::Debug;

use shared::input::{Control, Input};
use shared::ui::epaint::emath::GuiRounding;
use shared::ui::{Canvas, Color32, Pos2, Rect, Stroke, TextStyle, Vec2, columns, pos2, vec2};
use shared::words::Words;
use tanks_rules::{Entry, Vec3, flat, mix};

use crate::app::App;
use crate::scene::view::View;
use crate::scene::{Pane, Scene};
use crate::theme::{AMBER, CREAM, FAINT, INK, SMOKED, THEME};
pub use announcements::advice;
pub use prompts::Prompts;
pub use shared::ui::band;

const MARGIN: f32 = 18.0;
/// On a wider screen the HUD stays within this, where the eye can reach it.
const WIDEST: f32 = 1680.0;
/// Pointers run round an ellipse that fills this much of the screen.
const POINTER_REACH: Vec2 = vec2(0.455, 0.385);
/// Hints stand between the gauges and the minimap.
const WIDEST_HINT: f32 = 480.0;

/// One player's HUD: the canvas of their viewport, and their input, whose buttons it names.
pub struct Hud<'a> {
    pub canvas: &'a mut Canvas,
    pub words: &'a Words,
    pub input: &'a Input,
}

impl Hud<'_> {
    /// A control's button, in a corner of what it works.
    fn key(&mut self, corner: Pos2, control: &Control) {
        // A rebound key's name may be long, and its first letters are enough.
        let name: String = self.input.control_name(control, self.words).chars().take(2).collect();
        self.canvas.text_at(corner + vec2(15.0, 15.0), &name, TextStyle::new(16.0, FAINT));
    }
}

/// The id of the message that names a variant: `("bonus", Bonus::Rear)` gives `bonus-rear`.
pub fn message(kind: &str, variant: impl Debug) -> String {
    format!("{kind}-{variant:?}").to_lowercase()
}

/// The screen less its margins.
pub fn frame(canvas: &Canvas) -> Rect {
    let screen = canvas.screen();
    Rect::from_center_size(screen.center(), vec2(screen.width().min(WIDEST), screen.height())).shrink(MARGIN)
}

pub fn plate(canvas: &mut Canvas, rect: Rect) {
    THEME.plate(canvas, rect, SMOKED, Stroke::NONE);
}

/// A message beside the clock that says what kind of match this is.
pub fn tag(hud: &mut Hud, message: &str) {
    let (text, style) = (hud.words.get(message), TextStyle::new(16.0, CREAM));
    let size = vec2(hud.canvas.measure(&text, style).x + 28.0, 28.0);
    let place = Rect::from_min_size(frame(hud.canvas).center_top() - vec2(72.0 + size.x, 0.0), size);
    plate(hud.canvas, place);
    hud.canvas.text_at(place.center(), &text, style);
}

/// Paints in each pane in turn, as if it were the screen.
pub fn each_pane(app: &mut App, scene: &mut Scene, mut paint: impl FnMut(&mut Hud, &mut Pane)) {
    let canvas = &mut app.ui.canvas;
    let areas = columns(canvas.screen(), scene.viewers.len(), 0.0);
    for (mut pane, area) in scene.panes().zip(areas) {
        canvas.within(pane.is_split().then_some(area));
        paint(&mut Hud { canvas, words: &app.words, input: app.input.player(pane.index) }, &mut pane);
    }
    canvas.within(None);
}

/// The whole HUD of a battle that is going on. `best` is the score to beat.
pub fn show(app: &mut App, scene: &mut Scene, best: Option<&Entry>, tells_goal: bool) {
    each_pane(app, scene, player);
    // What all the players are told stands once, across the window.
    let (hud, pane) = (&mut app.hud(), &scene.first_pane());
    gauges::show_clock(hud, pane.battle);
    if let Some(mission) = pane.battle.mission() {
        mission::show(hud, pane, mission);
        boss::show(hud, pane);
    } else {
        match pane.battle.versus() {
            Some(standing) => versus::show(hud, pane, standing),
            None => score::show(hud, pane, best),
        }
        announcements::show(hud, pane, tells_goal);
    }
    each_pane(app, scene, |hud, pane| {
        party::plight(hud, pane);
        pointers::dangers(hud, pane, &pane.view());
    });
}

/// What is one player's own.
fn player(hud: &mut Hud, pane: &mut Pane) {
    let aim = pane.take_aim();
    let view = pane.view();
    aiming::eyepiece(hud, pane);
    status::over_enemies(hud, pane, &view, hud.canvas.screen());
    pointers::goals(hud, pane, &view);
    party::pointers(hud, pane, &view);
    news::show(hud, pane, &view);
    if !pane.player().is_wreck() {
        aiming::ring(hud, pane, &aim);
        aiming::gun_camera(hud, pane, &aim);
    }
    mission::markers::in_view(hud, pane, &view);
    gauges::show(hud, pane);
    if pane.is_split() && pane.battle.mission().is_none() && pane.battle.versus().is_none() {
        // At the outer edge, clear of the announcements.
        let left = pane.index as f32 * (frame(hud.canvas).width() - score::CHAIN_SIZE.x);
        score::chain(hud, pane, frame(hud.canvas).min + vec2(left, 108.0));
    }
    pane.minimap = Some(map::show(hud, pane));
}

/// The line between two panes.
pub fn divider(canvas: &mut Canvas, scene: &Scene) {
    for pane in columns(canvas.screen(), scene.viewers.len(), 0.0).skip(1) {
        bar(canvas, pane.with_max_x(pane.min.x).expand2(vec2(2.0, 0.0)), 1.0, INK);
    }
}

/// The aiming aids alone.
pub fn aim(hud: &mut Hud, pane: &mut Pane) {
    let aim = pane.take_aim();
    aiming::eyepiece(hud, pane);
    aiming::ring(hud, pane, &aim);
}

/// Where a point of the world is, in a view that fills `area`, unless it is behind the camera.
pub fn project(area: Rect, view: &View, point: Vec3) -> Option<Pos2> {
    view.project(point).map(|place| area.lerp_inside([(1.0 + place.x) / 2.0, (1.0 - place.y) / 2.0]))
}

/// The place at the screen's edge that stands for something off the screen, and the way out from there.
/// What is just beside the view is at the horizon's height, and what is behind is at the bottom.
fn edge(canvas: &Canvas, view: &View, toward: Vec3) -> (Pos2, Vec2) {
    const BESIDE: f32 = 0.55;
    const HORIZON: f32 = 1.36;
    let way = compass(view, toward);
    let turn = way.x.atan2(-way.y);
    let angle = (turn.abs() * HORIZON / BESIDE).min(mix(HORIZON, PI, (turn.abs() - BESIDE) / (PI - BESIDE)));
    let way = Vec2::angled(angle.copysign(turn) - PI / 2.0);
    // Further in at the bottom corners, where the gauges and the minimap are.
    let reach = POINTER_REACH * (1.0 - 0.3 * (way.x.abs() * way.y).max(0.0));
    (canvas.screen().center() + way * reach * frame(canvas).expand(MARGIN).size(), way)
}

/// A level direction in the world as a unit vector on the screen, where ahead is up.
fn compass(view: &View, toward: Vec3) -> Vec2 {
    vec2(flat(toward).dot(&flat(view.right)), -flat(toward).dot(&flat(view.forward).normalize())).normalized()
}

/// A line of key caps, each with what it does, on a plate about `centre`.
pub fn hints(hud: &mut Hud, centre: Pos2, hints: &[(String, String)]) {
    const PADDING: f32 = 10.0;
    let (cap_style, label_style) = (TextStyle::new(18.0, INK), THEME.body(20.0).left());
    let widest = WIDEST_HINT.min(0.47 * hud.canvas.screen().width());
    let mut width_of = |text, style| hud.canvas.measure(text, style).x;
    let widths: Vec<_> = hints
        .iter()
        .map(|(key, label)| (width_of(key, cap_style) + 2.0 * PADDING, width_of(label, label_style).min(widest)))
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
        let room = Rect::from_min_size(cap.right_top() + vec2(PADDING, 0.0), vec2(label_width + 1.0, 30.0));
        hud.canvas.text(room, label, label_style);
        left += cap_width + label_width + 3.0 * PADDING;
    }
}

/// A bar filled from the left. It lies on whole pixels, so it needs no smooth edges, which are most of a shape's cost.
pub fn bar(canvas: &mut Canvas, rect: Rect, share: f32, colour: Color32) {
    let filled = rect.with_max_x(rect.min.x + rect.width() * share.clamp(0.0, 1.0));
    canvas.gradient(filled.round_to_pixels(canvas.pixels_per_point()), [colour; 4]);
}
