//! `missions/NAME.toml`: a place, who is in it, and what must be done there.

mod check;
mod map;
mod text;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{ArenaPlan, Light, Weather};
use crate::maths::Vec2;
pub use map::{Clearing, Drawing, Map};
pub use text::Text;

/// x and z.
pub type Point = [f32; 2];

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mission {
    #[serde(skip_deserializing)]
    pub id: String,
    #[serde(skip_serializing)]
    pub name: Text,
    #[serde(skip_serializing)]
    pub briefing: Text,
    /// It takes this arena's look, tune, grip and houses, and belongs to its region.
    pub arena: String,
    #[serde(default, skip_serializing)]
    pub boss: bool,
    #[serde(skip_serializing)]
    pub light: Option<Light>,
    #[serde(skip_serializing)]
    pub weather: Option<Weather>,
    /// It is lost after this long.
    pub seconds: u32,
    /// How well the enemies fight, from 0, calm, to 1, their fiercest.
    #[serde(default)]
    pub heat: f32,
    /// The first star is for winning, and these are the other two.
    pub stars: [Star; 2],
    pub player: Start,
    pub map: Map,
    #[serde(default, rename = "group")]
    pub groups: Vec<Group>,
    #[serde(rename = "objective")]
    pub objectives: Vec<ObjectiveSpec>,
    #[serde(default, rename = "pickup")]
    pub pickups: Vec<PickupSpec>,
    #[serde(default, skip_serializing)]
    pub radio: Vec<Radio>,
    /// The arena's recipe with the map drawn into it.
    #[serde(skip)]
    plan: Option<Arc<ArenaPlan>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Star {
    WithinSeconds(u32),
    HitsTakenAtMost(u32),
    AccuracyPercent(u32),
    KillsFromBehind(u32),
    BarrelKills(u32),
    Chain(u32),
    /// An objective that a star names is optional.
    Objective(String),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    pub at: Point,
    #[serde(default)]
    pub degrees: f32,
    /// Sabot and explosive shells.
    pub ammo: Option<[u32; 2]>,
}

/// Happens `delay` after the first of its conditions has held. With none, that is the start.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct When {
    pub seconds: Option<f32>,
    /// An objective.
    pub done: Option<String>,
    /// A group, of which no more than `left` are alive or still to come.
    pub destroyed: Option<String>,
    pub left: u32,
    /// A group that has lost health, and has no more than the share `below` of it.
    pub hurt: Option<String>,
    pub below: Option<f32>,
    /// A boss has begun this phase, counted from 1.
    pub phase: Option<usize>,
    /// A player is in this circle.
    pub near: Option<Circle>,
    pub delay: f32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Circle {
    pub at: Point,
    pub radius: f32,
}

/// Tanks that come together and have one order.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Group {
    pub id: String,
    pub tanks: Vec<Member>,
    #[serde(default)]
    pub allies: bool,
    #[serde(default)]
    pub when: When,
    /// It comes so many times, `every` so many seconds.
    #[serde(default = "once")]
    pub times: u32,
    #[serde(default)]
    pub every: f32,
    /// Left out, those that come after the start do.
    pub parachutes: Option<bool>,
    #[serde(default)]
    pub order: Order,
    #[serde(default)]
    pub route: Vec<Point>,
    /// The share of full throttle that it uses on its route.
    #[serde(default = "whole")]
    pub pace: f32,
    /// It halts on its route while no player is this near.
    pub waits_beyond: Option<f32>,
    /// A group that it goes for, until a player draws its fire.
    pub attacks: Option<String>,
    /// Divides the damage that it takes.
    #[serde(default = "whole")]
    pub toughness: f32,
    /// Laid as it first comes.
    #[serde(default)]
    pub mines: Vec<Point>,
}

fn once() -> u32 {
    1
}

fn whole() -> f32 {
    1.0
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    pub model: String,
    /// Left out, it comes down where a player is looking.
    pub at: Option<Point>,
    #[serde(default)]
    pub degrees: f32,
}

/// What a crew does, beside fighting what it notices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// Waits at its place, and goes back there after a fight.
    #[default]
    Guard,
    /// Never leaves its place.
    Stand,
    Roam,
    /// Always knows where its foe is.
    Hunt,
    /// Goes round its route.
    Patrol,
    /// Goes along its route, and hunts from the end of it.
    Advance,
    /// Goes along its route whatever happens, firing on the move, and stops at the end.
    Convoy,
    /// Stays by a player.
    Accompany,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ObjectiveSpec {
    pub id: String,
    #[serde(skip_serializing)]
    pub text: Text,
    #[serde(default)]
    pub when: When,
    pub goal: Goal,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Goal {
    /// Every tank of these groups.
    Destroy(Vec<String>),
    /// The same, before any comes to the end of its route.
    Stop(Vec<String>),
    /// At least `count` of a convoy must come to the end of its route.
    Escort {
        group: String,
        count: u32,
    },
    /// At least `count` must be alive when the rest is done.
    Protect {
        group: String,
        count: u32,
    },
    Reach(Circle),
    /// Drive over each, in any order.
    Collect(Vec<Point>),
    /// The seconds count while a player is in the circle and no enemy is.
    Hold {
        at: Point,
        radius: f32,
        seconds: u32,
    },
    /// For so many seconds.
    Survive(u32),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PickupSpec {
    pub kind: PickupKind,
    pub at: Point,
    #[serde(default)]
    pub when: When,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PickupKind {
    Shield,
    Repair,
    Speed,
    Ammo,
    /// A crate by parachute: a large repair, ammunition and a ready gadget.
    Supply,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Radio {
    pub text: Text,
    #[serde(default)]
    pub when: When,
}

impl When {
    pub fn has_condition(&self) -> bool {
        let named = [&self.done, &self.destroyed, &self.hurt].iter().any(|name| name.is_some());
        named || self.seconds.is_some() || self.near.is_some() || self.phase.is_some()
    }

    pub fn is_start(&self) -> bool {
        !self.has_condition() && self.delay == 0.0
    }
}

impl Circle {
    pub fn holds(&self, place: Vec2) -> bool {
        (place - Vec2::from(self.at)).norm() <= self.radius
    }
}

impl Group {
    /// How many tanks it brings in all.
    pub fn size(&self) -> u32 {
        (self.tanks.len() as u32).saturating_mul(self.times)
    }
}

impl Goal {
    /// A thing to collect is taken from this near.
    const COLLECT_RADIUS: f32 = 5.0;

    pub fn groups(&self) -> &[String] {
        match self {
            Self::Destroy(groups) | Self::Stop(groups) => groups,
            Self::Escort { group, .. } | Self::Protect { group, .. } => std::slice::from_ref(group),
            _ => &[],
        }
    }

    /// Where a player must go.
    pub fn circles(&self) -> Vec<Circle> {
        match *self {
            Self::Reach(circle) => vec![circle],
            Self::Hold { at, radius, .. } => vec![Circle { at, radius }],
            Self::Collect(ref places) => places.iter().map(|&at| Circle { at, radius: Self::COLLECT_RADIUS }).collect(),
            _ => Vec::new(),
        }
    }
}

impl Mission {
    pub fn plan(&self) -> &Arc<ArenaPlan> {
        self.plan.as_ref().expect("loading draws every mission's map")
    }

    pub fn is_optional(&self, objective: &ObjectiveSpec) -> bool {
        self.stars.iter().any(|star| matches!(star, Star::Objective(id) if *id == objective.id))
    }

    /// The index of a group.
    pub(crate) fn group(&self, id: &str) -> Option<usize> {
        self.groups.iter().position(|group| group.id == id)
    }

    /// The index of an objective.
    pub fn objective(&self, id: &str) -> Option<usize> {
        self.objectives.iter().position(|objective| objective.id == id)
    }

    pub(super) fn draw_into(&mut self, arena: &ArenaPlan) {
        let mut plan = self.map.drawn_into(arena, self.clearings());
        plan.look.light = self.light.unwrap_or(plan.look.light);
        plan.look.weather = self.weather.unwrap_or(plan.look.weather);
        self.plan = Some(Arc::new(plan));
    }

    /// The ground that the mission uses, which the generator leaves empty.
    fn clearings(&self) -> Vec<Clearing> {
        const ROOM: f32 = 4.5;
        let spot = |at, radius| Clearing { from: at, to: at, radius };
        let mut clearings = vec![spot(self.player.at, 2.0 * ROOM)];
        for group in &self.groups {
            let places = group.tanks.iter().filter_map(|member| member.at).chain(group.mines.iter().copied());
            clearings.extend(places.chain(group.route.iter().copied()).map(|at| spot(at, ROOM)));
            clearings.extend(group.route.windows(2).map(|leg| Clearing { from: leg[0], to: leg[1], radius: ROOM }));
        }
        let circles = self.objectives.iter().flat_map(|objective| objective.goal.circles());
        clearings.extend(circles.map(|circle| spot(circle.at, circle.radius)));
        clearings.extend(self.pickups.iter().map(|pickup| spot(pickup.at, ROOM)));
        clearings
    }
}
