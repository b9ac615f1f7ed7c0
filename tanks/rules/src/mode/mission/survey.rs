//! The mistakes in a mission that show only on its ground: a place inside a wall, or one that cannot be reached.

use std::sync::Arc;

use shared::content::Checker;

use crate::arena::{Arena, Layout, SolidKind};
use crate::content::{Content, Goal, Group, Mission, Order, Point, WIDEST_TANK};
use crate::maths::{DEGREE, Vec2, Vec3, flat};
use crate::world::{Navigation, World};

/// A target that cannot move must be in sight from within this distance.
const FIRING_RANGE: f32 = 70.0;
/// A route's point or a pickup is reached from this near.
const NEAR_ENOUGH: f32 = 4.0;

pub(crate) fn survey(content: &Arc<Content>, mission: &Mission, checker: &mut Checker) {
    let mut layout = Layout::of_mission(mission);
    let mut world = World::new(content, layout.clone());
    let mut check_place = |key: &str, at @ [x, z]: Point, model, stays: bool| {
        let radius = world.content().model(model).map_or(WIDEST_TANK, |model| model.radius);
        let cause = if world.is_walled(at.into(), radius) { "a wall, or off the edge" } else { "another tank" };
        let fits = world.has_space(at.into(), radius) || !(stays || world.is_walled(at.into(), radius));
        checker.require(fits, key, format_args!("a tank at [{x}, {z}] would be inside {cause}"));
        if stays {
            world.add_tank(
                content.model(model).unwrap_or(content.player_model()),
                crate::Team::ENEMIES,
                at.into(),
                0.0,
            );
        }
    };
    // No model has this name, so there is room for the widest that a player may choose.
    check_place("player.at", mission.player.at, "", true);
    for (index, group) in mission.groups.iter().enumerate() {
        for (place, member) in group.tanks.iter().enumerate() {
            if let Some(at) = member.at {
                let key = format!("group.{index}.tanks.{place}.at");
                check_place(&key, at, &member.model, group.when.is_start());
                for (_, part) in content.model(&member.model).into_iter().flat_map(|model| model.parts()) {
                    if let Some(offset) = part.offset(member.degrees * DEGREE).filter(|_| !part.is_aloft()) {
                        check_place(&key, (Vec2::from(at) + flat(offset)).into(), &part.model, false);
                    }
                }
            }
        }
    }

    // A player can shoot a way through whatever breaks.
    layout.breakables.clear();
    layout.solids.retain(|solid| solid.strength().is_none() && solid.kind != SolidKind::Rubble);
    let arena = Arena::new(layout);
    let flattened = Navigation::new(&arena);
    for (index, group) in mission.groups.iter().enumerate() {
        // And so can a boss that rolls.
        let rolls =
            group.tanks.iter().all(|member| content.model(&member.model).is_some_and(|model| model.body.is_some()));
        let navigation = if rolls { &flattened } else { &world.navigation };
        check_route(&arena, navigation, group, &format!("group.{index}.route"), checker);
    }
    let reached = flattened.reachable(arena.ground(mission.player.at.into()));
    let mut check_reach = |key: &str, [x, z]: Point, is_reached: bool| {
        checker.require(is_reached, key, format_args!("[{x}, {z}] cannot be reached from the player's start"));
    };
    for (index, objective) in mission.objectives.iter().enumerate() {
        let key = format!("objective.{index}.goal");
        for circle in objective.goal.circles() {
            check_reach(&key, circle.at, is_near(&reached, circle.at, circle.radius));
        }
        let groups = objective.goal.groups().iter().filter_map(|id| Some(&mission.groups[mission.group(id)?]));
        for group in groups.filter(|group| matches!(objective.goal, Goal::Destroy(_)) && group.route.is_empty()) {
            for at in group.tanks.iter().filter_map(|member| member.at) {
                let eye = |place: Vec2| arena.top(place) + Vec3::y() * WIDEST_TANK;
                let sees = |&from: &Vec2| {
                    (from - Vec2::from(at)).norm() < FIRING_RANGE
                        && arena.cast(eye(from), eye(at.into()), 0.2).is_none()
                };
                check_reach(&key, at, reached.iter().any(sees));
            }
        }
    }
    for (index, pickup) in mission.pickups.iter().enumerate() {
        check_reach(&format!("pickup.{index}.at"), pickup.at, is_near(&reached, pickup.at, NEAR_ENOUGH));
    }
}

fn is_near(places: &[Vec2], point: Point, reach: f32) -> bool {
    places.iter().any(|place| (place - Vec2::from(point)).norm() <= reach)
}

fn check_route(arena: &Arena, navigation: &Navigation, group: &Group, key: &str, checker: &mut Checker) {
    let start = group.tanks.iter().find_map(|member| member.at);
    let Some(start) = start.filter(|_| matches!(group.order, Order::Patrol | Order::Advance | Order::Convoy)) else {
        return;
    };
    let reached = navigation.reachable(arena.ground(start.into()));
    for &point @ [x, z] in &group.route {
        checker.require(
            is_near(&reached, point, NEAR_ENOUGH),
            key,
            format_args!("the group cannot drive to [{x}, {z}]"),
        );
    }
}
