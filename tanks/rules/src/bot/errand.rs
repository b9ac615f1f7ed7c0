//! What a bot makes of the objectives that a player is shown.

use super::{View, roles};
use crate::maths::{Vec2, ticks};
use crate::mode::{GoalKind, Objective, Versus, Zone};
use crate::state::state;
use crate::world::{ObjectiveState, Tank, TankId};

/// How near it stays to what it guards.
const GUARDING: f32 = 28.0;
/// With less time than this left, it stops for no fight on the way.
const HURRY_TICKS: u32 = ticks(50.0);

/// Empty where there is nothing to do but fight.
#[derive(Clone, Debug, Default)]
pub(super) struct Errand {
    /// The enemies that it has been told to destroy.
    pub marked: Vec<TankId>,
    /// Where it goes when there is nothing near to fight.
    pub goal: Option<Vec2>,
    /// It fights from inside this.
    pub post: Option<Zone>,
    pub hurries: bool,
}
state!(Errand { marked, goal, post, hurries });

impl Errand {
    /// A `thorough` pilot does what is optional first.
    pub fn read(view @ View { world, mode, .. }: View, player: &Tank, thorough: bool) -> Self {
        if let Some(flags) = mode.versus().map(Versus::flags) {
            let team = player.team.0;
            return flags
                .get(team)
                .map_or_else(Self::default, |own| roles::errand(world, player, own, &flags[1 - team]));
        }
        let errand = Self::of_objectives(view, player, thorough);
        // A fallen friend comes first, for whoever is nearest.
        let mut fallen = world.players().iter().filter(|friend| friend.is_wreck());
        let Some(friend) = fallen.find(|friend| world.nearest_player(friend).is_some_and(|tank| tank.id == player.id))
        else {
            return errand;
        };
        let post = Zone { centre: friend.place(), radius: world.content().party.rescue.radius };
        Self { goal: Some(post.centre), post: Some(post), ..errand }
    }

    fn of_objectives(View { world, mode, .. }: View, player: &Tank, thorough: bool) -> Self {
        let mut objectives = mode.objectives(world);
        objectives.retain(|objective| objective.state == ObjectiveState::Open && (thorough || !objective.optional));
        let distance = |place: &Vec2| (place - player.place()).norm();
        let nearest = |objective: &Objective| {
            let tanks = objective.tanks.iter().map(|&id| world.tanks()[id].place());
            let zones = objective.zones.iter().map(|zone| zone.centre);
            let is_a_place = matches!(objective.kind, GoalKind::Reach | GoalKind::Collect | GoalKind::Hold);
            tanks.chain(zones.filter(|_| is_a_place)).min_by(|a, b| distance(a).total_cmp(&distance(b)))
        };
        let rank = |objective: &Objective| match objective.kind {
            GoalKind::Stop => 0,
            GoalKind::Protect => 3,
            _ => 2 - u32::from(objective.optional),
        };
        let places = objectives.iter().filter_map(|objective| Some((objective, nearest(objective)?)));
        let Some((first, goal)) = places.min_by_key(|(objective, place)| (rank(objective), distance(place) as u32))
        else {
            return Self::default();
        };
        let hostile = |objective: &&Objective| matches!(objective.kind, GoalKind::Destroy | GoalKind::Stop);
        Self {
            marked: objectives.iter().filter(hostile).flat_map(|objective| objective.tanks.clone()).collect(),
            goal: Some(goal),
            post: match first.kind {
                GoalKind::Hold => Some(first.zones[0]),
                GoalKind::Escort | GoalKind::Protect => Some(Zone { centre: goal, radius: GUARDING }),
                _ => None,
            },
            hurries: first.kind == GoalKind::Stop || mode.ticks_left(world) < HURRY_TICKS,
        }
    }

    /// Where to go in place of fighting `foe`, which it can see, if anywhere.
    pub fn overrules(&self, player: &Tank, foe: Option<&Tank>, fighting_range: f32) -> Option<Vec2> {
        let goal = self.goal?;
        if let Some(post) = self.post {
            let strayed = (player.place() - post.centre).norm() > 0.7 * post.radius;
            return Some(post.centre).filter(|_| strayed || foe.is_none());
        }
        let fights = foe.is_some_and(|foe| {
            self.marked.contains(&foe.id)
                || (!self.hurries && foe.model.is_armed() && player.distance_to(foe) < fighting_range)
        });
        (!fights).then_some(goal)
    }

    /// The nearest place to `wanted` that is not too far from its post.
    pub fn leash(&self, wanted: Vec2) -> Vec2 {
        self.post.map_or(wanted, |post| post.centre + (wanted - post.centre).cap_magnitude(0.65 * post.radius))
    }
}
