//! Pointers to what the player may not be looking at: an enemy about to attack, supplies and the commander.

use shared::ui::epaint::Mesh;
use shared::ui::{Color32, Pos2, Shape, Stroke, TextStyle, Vec2, vec2};
use tanks_rules::{Battle, PickupKind, Tank, Vec3};

use super::{Hud, edge, icons, project};
use crate::render::frame::turns;
use crate::scene::Pane;
use crate::scene::view::View;
use crate::theme::{AMBER, CREAM, INK, RED, pickup_colour};

const MOST_DANGERS: usize = 4;
const GLOW_RADIUS: f32 = 150.0;
/// Supplies nearer than this need no pointer while they are on the screen.
const PLAIN_METRES: f32 = 14.0;

/// The enemies that are about to attack the player from outside `view`, each with how near it is to doing so.
pub(super) fn unseen_threats<'a>(
    battle: &'a Battle,
    player: &Tank,
    view: &View,
) -> impl Iterator<Item = (&'a Tank, f32)> {
    let unseen =
        move |tank: &&Tank| tank.target == Some(player.id) && !view.sees(tank.pose.position, -tank.model.radius);
    battle.foes(player.team).filter(unseen).filter_map(|tank| Some((tank, tank.threat?)))
}

pub fn dangers(hud: &mut Hud, pane: &Pane, view: &View) {
    let battle = pane.battle;
    for (tank, threat) in
        unseen_threats(battle, pane.player(), view).take(MOST_DANGERS).filter(|_| battle.outcome().is_none())
    {
        let (place, way) = edge(hud.canvas, view, tank.pose.position - pane.player().pose.position);
        glow(hud, place + way * 40.0, RED.gamma_multiply(0.45 + 0.4 * threat));
        hud.canvas.scaled(place, 1.0 + 0.7 * (-threat * 12.0).exp(), |canvas| {
            icons::arrow(canvas, place + way * 39.0, way, 13.0, RED);
            canvas.add(Shape::circle_filled(place, 27.0, INK));
            icons::arc(canvas, place, 24.0, [0.0, threat], Stroke::new(4.0, CREAM));
            icons::warning(canvas, place, 17.0);
        });
    }
}

fn glow(hud: &mut Hud, centre: Pos2, colour: Color32) {
    let mut fan = Mesh::default();
    fan.colored_vertex(centre, colour);
    turns(12).for_each(|(x, y)| fan.colored_vertex(centre + vec2(x, y) * GLOW_RADIUS, Color32::TRANSPARENT));
    (1..=12).for_each(|corner| fan.add_triangle(0, corner, corner + 1));
    hud.canvas.add(fan);
}

pub fn goals(hud: &mut Hud, pane: &Pane, view: &View) {
    let (battle, screen) = (pane.battle, hud.canvas.screen());
    let player = pane.player().pose.position;
    let on_screen = |point| project(screen, view, point).filter(|&place| screen.shrink(30.0).contains(place));
    let colour = pickup_colour(PickupKind::Supply);
    for supply in battle.pickups().iter().filter(|pickup| pickup.kind == PickupKind::Supply) {
        let metres = (supply.position - player).norm();
        let place = match on_screen(supply.position + Vec3::y() * 3.0) {
            Some(_) if metres < PLAIN_METRES => continue,
            // Above the horizon, where no tank is.
            Some(place) => badge(hud, place - vec2(0.0, 52.0), vec2(0.0, 1.0), colour),
            None => edge_badge(hud, view, supply.position - player, colour),
        };
        icons::pickup(hud.canvas, place, 8.5, PickupKind::Supply, colour);
        distance(hud, place - vec2(0.0, 27.0), metres);
    }
    let commander = battle.commander().filter(|tank| !tank.is_wreck() && on_screen(tank.foot()).is_none());
    if let Some(commander) = commander {
        let place = edge_badge(hud, view, commander.foot() - player, AMBER);
        icons::star(hud.canvas, place, 11.0, 5, AMBER);
    }
}

fn edge_badge(hud: &mut Hud, view: &View, toward: Vec3, colour: Color32) -> Pos2 {
    let (place, way) = edge(hud.canvas, view, toward);
    badge(hud, place, way, colour)
}

/// How far away a badge's place is.
pub fn distance(hud: &mut Hud, place: Pos2, metres: f32) {
    let text = hud.words.with("metres", &[("metres", (metres as u32).into())]);
    hud.canvas.text_at(place, &text, TextStyle::new(16.0, CREAM).outlined(1.0, INK));
}

/// Draws a badge's place back from the way that it points, until it is `apart` from those `taken`, and takes it.
pub fn make_room(taken: &mut Vec<Pos2>, (mut place, way): (Pos2, Vec2), apart: f32) -> (Pos2, Vec2) {
    while taken.iter().any(|other| other.distance(place) < apart) {
        place -= way * 6.0;
    }
    taken.push(place);
    (place, way)
}

/// A disc for an icon, with a point.
pub fn badge(hud: &mut Hud, place: Pos2, way: Vec2, colour: Color32) -> Pos2 {
    icons::arrow(hud.canvas, place + way * 20.0, way, 8.0, colour);
    hud.canvas.add(Shape::circle_filled(place, 15.0, INK));
    place
}

#[cfg(test)]
mod tests {
    use shared::ui::Canvas;
    use tanks_rules::{Content, Event, Input, Setup, flat};

    use super::*;
    use crate::scene::Viewport;
    use crate::scene::camera::Camera;

    #[test]
    fn an_attack_from_off_the_screen_shows_on_its_own_side() {
        let (mut shown, canvas) = (0, Canvas::default());
        for seed in 1..=3 {
            let mut battle = Battle::new(&Content::load(None).unwrap(), &Setup { seed, ..Setup::default() }).unwrap();
            while battle.outcome().is_none() {
                battle.step(&[Input { steer: 20, ..Input::default() }]);
                let player = battle.player().pose;
                let view = Camera::new(battle.arena(), &player).view(Viewport { aspect: 1.78, ..Viewport::default() });
                for event in battle.events() {
                    let Event::Danger { tank, .. } = *event else { continue };
                    let place = battle.tanks()[tank].pose.position;
                    if !view.sees(place, 0.0) {
                        assert!(unseen_threats(&battle, battle.player(), &view).any(|(threat, _)| threat.id == tank));
                        let toward = place - player.position;
                        assert!(edge(&canvas, &view, toward).1.x * flat(toward).dot(&flat(view.right)) >= 0.0);
                        shown += 1;
                    }
                }
            }
        }
        assert!(shown >= 3, "only {shown} attacks came from off the screen");
    }
}
