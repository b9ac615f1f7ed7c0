//! A mission's ground from above, with the start, the enemy, the routes and the objectives marked on it.

use std::f32::consts::FRAC_PI_2;

use shared::ui::epaint::{CircleShape, Mesh, RectShape, StrokeKind};
use shared::ui::{Canvas, Color32, Pos2, Rect, Shape, Stroke, TextStyle, vec2};
use tanks_rules::{Battle, Goal, Group, Look, Mission, ObjectiveSpec, Order, Team, Vec2, Vec3, facing, flat, lift};

use crate::app::App;
use crate::hud::mission::emblems;
use crate::hud::{icons, plate, project};
use crate::render::Frame;
use crate::render::frame::turns;
use crate::scene::Effects;
use crate::scene::view::View;
use crate::theme::{ALLY, BLUE, CREAM, GOAL, INK, RED, THEME, figure, pickup_colour};

/// Steep enough to read as a map, and still show the fronts of houses.
const ELEVATION: f32 = 1.15;
/// From the middle of the map, in halves of its side.
const DISTANCE: f32 = 5.0;
/// The share of the window's width that the map takes.
const FILL: f32 = 0.88;
/// Everything has the detail that it would have from so many metres.
const SEEMS: f32 = 45.0;

pub struct Chart {
    battle: Battle,
    effects: Effects,
    look: Look,
}

impl Chart {
    pub fn new(battle: Battle) -> Self {
        let look = battle.arena().look.for_a_map();
        Self { effects: Effects::new(&battle), look, battle }
    }

    /// The map's middle is in that of `window`, and up is about the way that the player faces, as on the minimap.
    fn view(&self, app: &App, window: Rect) -> View {
        let (screen, half, viewport) = (app.ui.screen(), self.battle.arena().half_size, app.viewport());
        let metres_in_point = 2.0 * half / (FILL * window.width());
        let up = facing((self.battle.player().pose.heading / FRAC_PI_2).round() * FRAC_PI_2);
        let back = lift(-up * ELEVATION.cos(), ELEVATION.sin()) * DISTANCE * half;
        let field = 2.0 * (screen.height() / 2.0 * metres_in_point / back.norm()).atan();
        // From over the middle, so that the map is seen square on, though it is to one side of the screen.
        let view = View::perspective(back, -back, field, viewport.aspect, viewport.quality);
        let view = view.shifted(2.0 * (window.center().x - screen.center().x) / screen.width());
        view.reduced(view.detail_distance(Vec3::zeros()) / SEEMS)
    }

    pub fn draw(&mut self, app: &App, window: Rect) -> Frame<'_> {
        let list = self.effects.draw_plain(&self.battle, self.view(app, window));
        let land = Some((self.battle.arena(), &mut self.effects.landscape));
        Frame::plain(&self.look, land, list)
    }

    /// Also covers all that is outside `window`.
    pub fn show(&self, app: &mut App, mission: &Mission, window: Rect) {
        let (view, screen, arena) = (self.view(app, window), app.ui.screen(), self.battle.arena());
        let level = |point: Vec3| project(screen, &view, point).unwrap_or(window.center());
        let place = |point: Vec2| level(arena.top(point));
        let canvas = &mut app.ui.canvas;
        let (right, up) = (flat(view.right), flat(view.up).normalize());
        let corners = [up - right, up + right, right - up, -right - up];
        let edge = corners.map(|corner| level(lift(corner * arena.half_size, 0.0)));
        surround(canvas, edge, window);

        for group in mission.groups.iter().filter(|group| is_known(mission, group)) {
            route(canvas, group, &place);
        }
        for pickup in self.battle.pickups() {
            canvas.add(Shape::circle_filled(level(pickup.position), 9.0, INK));
            icons::pickup(canvas, level(pickup.position), 5.5, pickup.kind, pickup_colour(pickup.kind));
        }
        let arrow = |canvas: &mut Canvas, at: Vec2, heading: f32, size, colour| {
            icons::arrow(canvas, place(at), (place(at + facing(heading)) - place(at)).normalized(), size, colour);
        };
        for tank in self.battle.tanks().iter().filter(|tank| !tank.is_player()) {
            let colour = if tank.team == Team::PLAYERS { ALLY } else { RED };
            if tank.model.is_fixed() {
                let square = Rect::from_center_size(place(tank.place()), vec2(9.0, 9.0));
                canvas.add(RectShape::new(square, 0.0, colour, Stroke::new(1.2, INK), StrokeKind::Outside));
            } else {
                arrow(canvas, tank.place(), tank.pose.heading, 9.0, colour);
            }
        }
        let optional = opening(mission, true);
        let numbered = opening(mission, false).zip((1..).map(Some));
        let player = self.battle.player();
        let start = place(player.place());
        let (label, mut pins) = (start + vec2(0.0, 28.0), Vec::<(Pos2, _, _)>::new());
        for (objective, number) in numbered.chain(optional.map(|objective| (objective, None))) {
            for mut at in targets(canvas, mission, objective, &place) {
                while pins.iter().map(|pin| pin.0).chain([start, label]).any(|other| at.distance(other) < 27.0) {
                    at.x += 5.0;
                }
                pins.push((at, &objective.goal, number));
            }
        }
        pins.into_iter().for_each(|(at, goal, number)| pin(canvas, at, goal, number));

        canvas.add(CircleShape { center: start, radius: 15.0, fill: INK, stroke: Stroke::new(2.5, CREAM) });
        arrow(canvas, player.place(), player.pose.heading, 11.0, BLUE);
        canvas.text_at(label, &app.words.get("you"), TextStyle::new(17.0, CREAM).outlined(1.5, INK));
        let north = Rect::from_min_size(window.right_top() + vec2(-62.0, 12.0), vec2(50.0, 28.0));
        plate(canvas, north);
        icons::arrow(canvas, north.left_center() + vec2(16.0, 1.0), vec2(-right.y, up.y), 7.0, CREAM);
        canvas.text_at(north.right_center() - vec2(16.0, 0.0), "N", TextStyle::new(16.0, CREAM));
    }
}

/// The objectives that a mission opens with. Those that come later are left as a surprise.
pub fn opening(mission: &Mission, optional: bool) -> impl Iterator<Item = &ObjectiveSpec> {
    let opening = mission.objectives.iter().filter(|objective| !objective.when.has_condition());
    opening.filter(move |objective| mission.is_optional(objective) == optional)
}

/// Whether it is there from the start, or is what an opening objective is about.
fn is_known(mission: &Mission, group: &Group) -> bool {
    let mut objectives = opening(mission, false).chain(opening(mission, true));
    group.when.is_start() || objectives.any(|objective| objective.goal.groups().contains(&group.id))
}

fn colour(goal: &Goal) -> Color32 {
    if matches!(goal, Goal::Escort { .. } | Goal::Protect { .. }) { ALLY } else { GOAL }
}

/// An objective's number, or a star for one that is optional.
pub fn pin(canvas: &mut Canvas, centre: Pos2, goal: &Goal, number: Option<u32>) {
    let Some(number) = number else { return emblems::star(canvas, centre, 11.0, true) };
    canvas.add(CircleShape { center: centre, radius: 11.0, fill: colour(goal), stroke: Stroke::new(2.0, INK) });
    canvas.text_at(centre, &number.to_string(), figure(17.0, INK));
}

/// Dims what is past the map's edge, and hides what is past the window.
fn surround(canvas: &mut Canvas, edge: [Pos2; 4], window: Rect) {
    let screen = canvas.screen();
    let corners = |rect: Rect| [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
    for (inner, outer, fill) in
        [(edge, corners(window), INK.gamma_multiply(0.5)), (corners(window), corners(screen), THEME.well)]
    {
        let mut ring = Mesh::default();
        inner.into_iter().chain(outer).for_each(|corner| ring.colored_vertex(corner, fill));
        for (this, next) in (0..4).map(|corner| (corner, (corner + 1) % 4)) {
            ring.add_triangle(this, next, this + 4);
            ring.add_triangle(next, next + 4, this + 4);
        }
        canvas.add(ring);
    }
    canvas.add(Shape::closed_line(edge.to_vec(), Stroke::new(1.5, CREAM.gamma_multiply(0.7))));
    canvas.add(RectShape::stroke(window, 2.0, Stroke::new(3.0, INK), StrokeKind::Middle));
}

/// A convoy's route is a full line, and any other is dashed.
fn route(canvas: &mut Canvas, group: &Group, place: &impl Fn(Vec2) -> Pos2) {
    let is_patrol = group.order == Order::Patrol;
    let from = if is_patrol { group.route.last().copied() } else { group.tanks.first().and_then(|first| first.at) };
    let points: Vec<_> = from.iter().chain(&group.route).map(|&point| place(point.into())).collect();
    let Some(&[before, last]) = points.last_chunk().filter(|_| !group.route.is_empty()) else { return };
    let (colour, width) = (if group.allies { ALLY } else { RED }, if is_patrol { 1.5 } else { 3.0 });
    for stroke in [Stroke::new(width + 2.5, INK.gamma_multiply(0.7)), Stroke::new(width, colour)] {
        canvas.add(match group.order {
            Order::Convoy => vec![Shape::line(points.clone(), stroke)],
            _ => Shape::dashed_line(&points, stroke, 9.0, 6.0),
        });
    }
    if !is_patrol {
        icons::arrow(canvas, last, (last - before).normalized(), 11.0, colour);
    }
}

/// Rings an objective's zones and tanks, and gives the places for its pins: one for each zone or group.
fn targets(
    canvas: &mut Canvas,
    mission: &Mission,
    objective: &ObjectiveSpec,
    place: &impl Fn(Vec2) -> Pos2,
) -> Vec<Pos2> {
    let (colour, mut pins) = (colour(&objective.goal), Vec::new());
    let strokes = [Stroke::new(5.0, INK.gamma_multiply(0.7)), Stroke::new(2.5, colour)];
    for circle in objective.goal.circles() {
        let centre = Vec2::from(circle.at);
        let rim: Vec<_> = turns(40).skip(1).map(|(x, z)| place(centre + Vec2::new(x, z) * circle.radius)).collect();
        strokes.into_iter().for_each(|stroke| canvas.add(Shape::closed_line(rim.clone(), stroke)));
        pins.push(place(centre));
    }
    for group in mission.groups.iter().filter(|group| objective.goal.groups().contains(&group.id)) {
        let tanks: Vec<_> = group.tanks.iter().filter_map(|member| Some(place(member.at?.into()))).collect();
        for (&tank, stroke) in tanks.iter().flat_map(|tank| strokes.map(|stroke| (tank, stroke))) {
            icons::arc(canvas, tank, 11.0, [0.0, 1.0], stroke);
        }
        pins.extend(tanks.first().map(|&tank| tank - vec2(0.0, 25.0)));
    }
    pins
}
