//! What a pilot makes of the objectives that a player is shown.

use crate::battle::Battle;
use crate::maths::{Vec2, ticks};
use crate::mode::{GoalKind, Objective, Zone};
use crate::world::{ObjectiveState, Tank, TankId};

/// How near it stays to what it guards.
const GUARDING: f32 = 28.0;
/// With less time than this left, it stops for no fight on the way.
const HURRY_TICKS: u32 = ticks(50.0);

/// Empty outside a mission.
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

impl Errand {
    /// A `thorough` pilot does what is optional first.
    pub fn read(battle: &Battle, player: &Tank, thorough: bool) -> Self {
        let mut objectives = battle.objectives();
        objectives.retain(|objective| objective.state == ObjectiveState::Open && (thorough || !objective.optional));
        let distance = |place: &Vec2| (place - player.place()).norm();
        let nearest = |objective: &Objective| {
            let tanks = objective.tanks.iter().map(|&id| battle.tanks()[id].place());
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
            hurries: first.kind == GoalKind::Stop || battle.ticks_left() < HURRY_TICKS,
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
