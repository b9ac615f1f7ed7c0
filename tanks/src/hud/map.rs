//! The minimap's markers. The framed ground under them is a viewport of its own.

use shared::ui::{Color32, Rect, Shape, Stroke, TextStyle, Vec2, vec2};
use tanks_rules::{DT, Pickup, PickupKind, Tank, WarningKind, facing, flat};

use super::{Hud, frame, icons, mission, party};
use crate::scene::Pane;
use crate::scene::minimap::Minimap;
use crate::theme::{ALLY, AMBER, BLUE, CREAM, INK, RED, THEME, pickup_colour};

const RADIUS: f32 = 88.0;
/// Of enemies beyond the rim, only this many are pointed at.
const MOST_ON_RIM: usize = 12;

pub fn show(hud: &mut Hud, pane: &Pane) -> Minimap {
    let (battle, player) = (pane.battle, pane.snapshot().player);
    let centre = frame(hud.canvas).max - Vec2::splat(RADIUS + 6.0);
    let pixels =
        Rect::from_center_size(centre, Vec2::splat(2.0 * RADIUS * Minimap::FRAMED)) * hud.canvas.pixels_per_point();
    let heading = if pane.in_sight { player.heading + player.turret } else { pane.camera.yaw() };
    let minimap = Minimap { pixels, centre: flat(player.position), heading, arena_half_size: battle.arena().half_size };
    let offset = |place| vec2(minimap.locate(place).x, -minimap.locate(place).y);
    let way = |heading: f32| offset(minimap.centre + facing(heading)).normalized();
    let inside =
        |place| Some(offset(place)).filter(|offset| offset.length() < 0.93).map(|offset| centre + offset * RADIUS);

    let canvas = &mut *hud.canvas;
    // The only image among the HUD's shapes: it marks when the renderer draws the viewport.
    canvas.image(pane.index as u64, Rect::from_center_size(centre, Vec2::splat(RADIUS)), Rect::ZERO, Color32::WHITE);
    let gun = player.heading + player.turret;
    let cone = [Vec2::ZERO, way(gun + 0.16), way(gun - 0.16)].map(|way| centre + way * RADIUS * Minimap::FRAME[0]);
    icons::convex(canvas, cone, Color32::from_white_alpha(52));
    for (smoke, place) in battle.smoke().iter().filter_map(|smoke| Some((smoke, inside(flat(smoke.position))?))) {
        canvas.add(Shape::circle_filled(place, smoke.radius / Minimap::RANGE * RADIUS, Color32::from_white_alpha(120)));
    }
    for (mine, place) in battle.mines().iter().filter_map(|mine| Some((mine, inside(flat(mine.position))?))) {
        canvas.add(Shape::circle_filled(place, 3.2, INK));
        canvas.add(Shape::circle_filled(place, 1.8, if mine.team == pane.player().team { BLUE } else { RED }));
    }
    for place in battle.present().filter(|tank| tank.is_wreck()).filter_map(|wreck| inside(wreck.place())) {
        canvas.fill(Rect::from_center_size(place, Vec2::splat(5.0)), 0.0, INK);
    }
    for (warning, place) in battle.warnings().filter_map(|warning| Some((warning, inside(flat(warning.position))?))) {
        let colour = if warning.kind == WarningKind::Drop { AMBER } else { RED };
        icons::arc(canvas, place, 10.0 - 5.0 * (warning.progress * 4.0).fract(), [0.0, 1.0], Stroke::new(2.0, colour));
    }
    let (supplies, pickups): (Vec<&Pickup>, Vec<_>) =
        battle.pickups().iter().partition(|pickup| pickup.kind == PickupKind::Supply);
    for (pickup, place) in pickups.into_iter().filter_map(|pickup| Some((pickup, inside(flat(pickup.position))?))) {
        canvas.add(Shape::circle_filled(place, 7.5, INK));
        icons::pickup(canvas, place, 5.0, pickup.kind, pickup_colour(pickup.kind));
    }

    let north = centre + way(std::f32::consts::PI) * (RADIUS + 2.0);
    canvas.add(Shape::circle_filled(north, 11.0, THEME.panel));
    canvas.text_at(north, "N", TextStyle::new(16.0, CREAM));

    let on_map = |place| centre + offset(place) / offset(place).length().max(1.0) * RADIUS;
    let colour_or = |tank: &Tank, usual| if tank.is_player() { party::colour(battle, tank.id) } else { usual };
    for ally in battle.team(pane.player().team).filter(|tank| tank.id != pane.tank) {
        // A friend waits on the rim when they are beyond it.
        if let Some(place) = inside(ally.place()).or(ally.is_player().then(|| on_map(ally.place()))) {
            icons::arrow(canvas, place, way(ally.pose.heading), 6.5, colour_or(ally, ALLY));
        }
    }
    let mut enemies: Vec<_> = battle.foes(pane.player().team).map(|tank| (offset(tank.place()), tank)).collect();
    enemies.sort_by(|one, other| one.0.length_sq().total_cmp(&other.0.length_sq()));
    let (near, far) = enemies.split_at(enemies.partition_point(|(offset, _)| offset.length() < 0.95));
    for (offset, tank) in near {
        let (size, colour) = if tank.threat.is_some() { (9.0, CREAM) } else { (6.5, colour_or(tank, RED)) };
        icons::arrow(canvas, centre + *offset * RADIUS, way(tank.pose.heading), size, colour);
    }
    for (offset, tank) in far.iter().take(MOST_ON_RIM) {
        canvas.add(Shape::circle_filled(centre + offset.normalized() * (RADIUS + 2.5), 3.0, colour_or(tank, RED)));
    }
    // These two are worth a drive, so they wait on the rim when they are beyond it.
    let supply_colour = pickup_colour(PickupKind::Supply);
    let pulse = (battle.tick() as f32 * DT).fract();
    let mut beacon = |place, colour: Color32| {
        let place = on_map(place);
        icons::arc(canvas, place, 10.0 + 8.0 * pulse, [0.0, 1.0], Stroke::new(2.0, colour.gamma_multiply(1.0 - pulse)));
        canvas.add(Shape::circle_filled(place, 10.0, INK));
        place
    };
    let supplies: Vec<_> = supplies.iter().map(|supply| beacon(flat(supply.position), supply_colour)).collect();
    if let Some(place) = battle.commander().filter(|tank| !tank.is_wreck()).map(|tank| beacon(tank.place(), AMBER)) {
        icons::star(canvas, place, 8.5, 5, AMBER);
    }
    supplies.into_iter().for_each(|place| icons::pickup(canvas, place, 6.0, PickupKind::Supply, supply_colour));
    mission::markers::on_minimap(canvas, pane, centre, RADIUS, |place| offset(flat(place)));
    for destination in party::destinations(pane) {
        canvas.add(Shape::circle_filled(on_map(flat(destination.foot)), 9.5, INK));
        destination.paint(canvas, on_map(flat(destination.foot)), 6.0);
    }
    icons::arrow(canvas, centre, way(player.heading), 8.5, party::colour(battle, pane.tank));
    minimap
}
