//! Who does what in capture the flag. Each player works out their own part from the minimap, so a bot fits in round a
//! person.

use super::MINIMAP_RANGE;
use super::errand::Errand;
use crate::maths::{Vec2, flat};
use crate::mode::{Flag, Zone};
use crate::world::{Tank, World};

/// How near it stays to its base or to the carrier that it guards.
const GUARDING: f32 = 24.0;
/// A foe this near a base is a threat to it.
const THREAT: f32 = 50.0;
/// From this near a flag it goes for it, whoever is shooting.
const SNATCH: f32 = 35.0;

pub(super) fn errand(world: &World, player: &Tank, own: &Flag, theirs: &Flag) -> Errand {
    let distance = |place: Vec2| (place - player.place()).norm();
    let is_nearest = |place: Vec2| {
        let mut free = world.team(player.team).filter(|mate| Some(mate.id) != theirs.carrier);
        free.all(|mate| (mate.place() - place).norm() >= distance(place))
    };
    let marked = Vec::from_iter(own.carrier);
    let go = |goal, hurries| Errand { marked: marked.clone(), goal: Some(goal), post: None, hurries };
    let guard = |centre| Errand { post: Some(Zone { centre, radius: GUARDING }), ..go(centre, false) };
    let [home, ours, prize] = [own.home, own.position, theirs.position].map(flat);
    let is_dropped = own.return_ticks.is_some();

    if theirs.carrier == Some(player.id) {
        return match () {
            _ if is_dropped && distance(ours) < SNATCH => go(ours, true),
            _ if own.is_home() || distance(home) > GUARDING => go(home, true),
            _ => guard(home),
        };
    }
    if is_dropped && is_nearest(ours) {
        return go(ours, distance(ours) < SNATCH);
    }
    // While their flag is away they cannot score.
    if theirs.carrier.is_none() && distance(prize) < SNATCH {
        return go(prize, true);
    }
    if own.carrier.is_some() && (theirs.carrier.is_some() || is_nearest(ours)) {
        return go(ours, false);
    }
    if theirs.carrier.is_some() {
        return guard(prize);
    }
    let threatens = |foe: &Tank| (foe.place() - home).norm() < THREAT && player.distance_to(foe) < MINIMAP_RANGE;
    if own.is_home() && is_nearest(home) && distance(home) < THREAT && world.foes(player.team).any(threatens) {
        return guard(home);
    }
    go(prize, false)
}
