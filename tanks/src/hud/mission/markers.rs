//! Where the objectives are: over the world, at the screen's edge and on the minimap.

use shared::ui::{Canvas, Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use tanks_rules::{Objective, Vec3, flat};

use super::emblems;
use crate::hud::pointers::{badge, distance, make_room};
use crate::hud::{Hud, edge, icons, project};
use crate::render::frame::turns;
use crate::scene::Pane;
use crate::scene::objectives::{Mark, Purpose, marks, share_done};
use crate::scene::view::View;
use crate::theme::{ALLY, INK, RED, colour_of};

/// Of one objective.
const MOST_MARKS: usize = 10;
/// A nearer mark needs no distance.
const PLAIN_METRES: f32 = 22.0;
/// A nearer ally has its bar, even behind a wall.
const BAR_METRES: f32 = 28.0;
/// Between the middles of two badges.
const APART: f32 = 44.0;

/// Each objective leads to its nearest mark, which waits at the screen's edge while it is out of view.
pub fn in_view(hud: &mut Hud, pane: &Pane, view: &View) {
    let (snapshot, screen) = (pane.snapshot(), hud.canvas.screen());
    let gun_camera = pane.gun_camera.map_or(Rect::NOTHING, |pixels| pixels / hud.canvas.pixels_per_point());
    let is_clear = |place: &Pos2| screen.shrink(24.0).contains(*place) && !gun_camera.expand(24.0).contains(*place);
    let (mut taken, mut marked) = (Vec::<Pos2>::new(), Vec::new());
    for objective in snapshot.battle.objectives().iter().filter(|_| snapshot.battle.outcome().is_none()) {
        let mut marks = marks(&snapshot, objective);
        // Two objectives may be about the same tanks.
        marks.retain(|mark| mark.tank.is_none_or(|tank| !marked.contains(&tank.id)));
        marked.extend(&objective.tanks);
        let lead = lead(&marks);
        for (index, mark) in marks.iter().enumerate().filter(|&(index, _)| index < MOST_MARKS || index == lead) {
            let (toward, colour) = (mark.foot - snapshot.player.position, colour_of(mark.paint));
            let metres = flat(toward).norm() - mark.radius;
            if metres < 0.0 {
                continue;
            }
            let height = mark.tank.map_or(3.5, |tank| tank.model.height());
            let over = project(screen, view, mark.foot + Vec3::y() * height);
            // Clear of a tank's bar, and of the sign that it is about to fire.
            let lift = if mark.tank.is_some_and(|tank| tank.threat.is_some()) { 60.0 } else { 36.0 };
            let place = match over.map(|place| place - vec2(0.0, lift)).filter(is_clear) {
                // An ally's bar has its shield.
                Some(_) if mark.purpose == Purpose::Protect && (index != lead || metres < BAR_METRES) => continue,
                Some(place) if index != lead || metres < PLAIN_METRES => {
                    hud.canvas.add(Shape::circle_filled(place, 12.0, INK));
                    emblem(hud.canvas, place, 7.5, objective, mark);
                    continue;
                }
                Some(place) => badge(hud, place - vec2(0.0, 12.0), Vec2::DOWN, colour),
                None if index == lead => {
                    let (place, way) = make_room(&mut taken, edge(hud.canvas, view, toward), APART);
                    badge(hud, place, way, colour)
                }
                None => continue,
            };
            emblem(hud.canvas, place, 8.5, objective, mark);
            gauge(hud.canvas, pane, objective, mark, place);
            distance(hud, place - vec2(0.0, 28.0), metres);
        }
    }
}

/// What is only worth a star says so.
fn emblem(canvas: &mut Canvas, place: Pos2, size: f32, objective: &Objective, mark: &Mark) {
    if objective.optional && mark.purpose != Purpose::Bar {
        icons::star(canvas, place, size * 1.25, 5, colour_of(mark.paint));
    } else {
        emblems::purpose(canvas, place, size, mark.purpose, colour_of(mark.paint));
    }
}

/// A tank comes before the place that it is going to.
fn lead(marks: &[Mark]) -> usize {
    marks.iter().position(|mark| mark.tank.is_some()).unwrap_or(0)
}

/// Round a badge: how long its zone has been held, or the health of its tank, which flashes as it is hit.
fn gauge(canvas: &mut Canvas, pane: &Pane, objective: &Objective, mark: &Mark, place: Pos2) {
    let (share, colour) = match (mark.purpose, mark.tank) {
        (Purpose::Hold, _) => (share_done(objective), ALLY),
        (Purpose::Protect, Some(tank)) => {
            (1.0 - tank.damage(), if pane.effects.since_hit(tank.id) < 0.6 { RED } else { ALLY })
        }
        _ => return,
    };
    icons::arc(canvas, place, 15.0, [0.0, share], Stroke::new(3.0, colour));
}

/// `offset` gives where a place is on a minimap of this `radius`, with 1 at the rim.
pub fn on_minimap(canvas: &mut Canvas, pane: &Pane, centre: Pos2, radius: f32, offset: impl Fn(Vec3) -> Vec2) {
    let snapshot = pane.snapshot();
    for objective in snapshot.battle.objectives() {
        let marks = marks(&snapshot, &objective);
        for (index, mark) in marks.iter().enumerate().take(MOST_MARKS) {
            let (colour, middle) = (colour_of(mark.paint), offset(mark.foot));
            if mark.tank.is_none() {
                let rim = turns(28).map(|(x, z)| offset(mark.foot + Vec3::new(x, 0.0, z) * mark.radius));
                outline(canvas, &rim.collect::<Vec<_>>(), |offset| centre + offset * radius, colour);
            }
            let place = centre + middle / middle.length().max(1.0) * radius;
            match mark.tank {
                // Its own arrow shows its heading.
                Some(_) if middle.length() < 0.95 => {
                    icons::arc(canvas, place, 8.5, [0.0, 1.0], Stroke::new(2.0, colour))
                }
                Some(_) if index != lead(&marks) => canvas.add(Shape::circle_filled(place, 4.0, colour)),
                _ => {
                    canvas.add(Shape::circle_filled(place, 9.5, INK));
                    emblem(canvas, place, 6.0, &objective, mark);
                }
            }
        }
    }
}

/// The part of a zone's rim that is within the minimap's.
fn outline(canvas: &mut Canvas, rim: &[Vec2], place: impl Fn(Vec2) -> Pos2, colour: Color32) {
    for run in rim.split(|offset| offset.length() > 0.96).filter(|run| run.len() > 1) {
        for stroke in [Stroke::new(4.0, INK), Stroke::new(2.0, colour)] {
            canvas.add(Shape::line(run.iter().copied().map(&place).collect(), stroke));
        }
    }
}
