//! The `[[phases]]` that make a model a boss, and the parts that it carries.

use serde::{Deserialize, Serialize};

use super::{Checker, Model};
use crate::maths::{Vec2, Vec3, facing, flat, left_of, lift};

const MOST_PHASES: usize = 6;
const MOST_PARTS: usize = 16;

/// It ends when its parts have fallen, or if it has none, when the boss itself has lost its health.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    /// The model that the boss is from now on.
    pub becomes: Option<String>,
    /// Of a boss with a `body`, along its route. With no route it makes for its foe.
    #[serde(default)]
    pub speed: f32,
    /// It leaves its route for good.
    #[serde(default)]
    pub charges: bool,
    #[serde(default)]
    pub parts: Vec<PartSpec>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PartSpec {
    pub model: String,
    /// Left, up and ahead of the boss. A part with no place is towed.
    pub at: Option<[f32; 3]>,
    /// To the left of the boss's heading.
    #[serde(default)]
    pub facing_degrees: f32,
    /// A second, round the boss.
    #[serde(default)]
    pub orbit_degrees: f32,
    /// It fights before its phase has come.
    #[serde(default)]
    pub awake: bool,
}

impl PartSpec {
    /// Whether it is mounted off the ground.
    pub fn is_aloft(&self) -> bool {
        self.at.is_some_and(|[_, up, _]| up > 0.0)
    }

    /// Its place, turned to the left about the boss.
    pub(crate) fn offset(&self, turn: f32) -> Option<Vec3> {
        self.at.map(|[left, up, ahead]| lift(left_of(facing(turn)) * left + facing(turn) * ahead, up))
    }
}

impl Model {
    pub fn is_boss(&self) -> bool {
        !self.phases.is_empty()
    }

    /// Half its width and half its length.
    pub fn half_extent(&self) -> Vec2 {
        self.body.map_or(Vec2::repeat(self.radius), |body| flat(Vec3::from(body)) / 2.0)
    }

    /// How far above its foot it is drawn.
    pub fn height(&self) -> f32 {
        self.body.map_or(1.85 * self.radius, |[_, height, _]| height)
    }

    /// Each part, with its phase.
    pub(crate) fn parts(&self) -> impl Iterator<Item = (usize, &PartSpec)> {
        self.phases.iter().enumerate().flat_map(|(index, phase)| phase.parts.iter().map(move |part| (index, part)))
    }

    /// The other models that come with it.
    pub(crate) fn retinue(&self) -> impl Iterator<Item = &String> {
        self.parts().map(|(_, part)| &part.model).chain(self.phases.iter().flat_map(|phase| &phase.becomes))
    }

    /// Whether a part of it has to be put in its place in every tick.
    pub(crate) fn carries(&self, part: &PartSpec) -> bool {
        part.is_aloft() || part.orbit_degrees != 0.0 || self.travels()
    }

    pub(crate) fn travels(&self) -> bool {
        !self.is_fixed() || self.phases.iter().any(|phase| phase.speed > 0.0)
    }
}

pub(super) fn check(boss: &Model, models: &[Model], checker: &mut Checker) {
    checker.require(
        boss.phases.len() <= MOST_PHASES,
        "phases",
        format_args!("a boss has at most {MOST_PHASES} phases"),
    );
    checker.require(
        boss.parts().count() <= MOST_PARTS,
        "phases",
        format_args!("a boss has at most {MOST_PARTS} parts"),
    );
    checker.require(
        boss.crew.as_ref().is_some_and(|crew| crew.share == 0),
        "crew.share",
        "a boss needs a `share` of 0",
    );
    let find = |checker: &mut Checker, key: &str, id: &str| {
        let found = models.iter().find(|model| model.id == id);
        checker.require(found.is_some(), key, format_args!("there is no \"models/{id}.toml\""));
        let is_plain = found.is_none_or(|model| model.crew.is_some() && !model.is_boss());
        checker.require(is_plain, key, format_args!("{id:?} must be an enemy with no `phases` of its own"));
        found
    };
    for (index, phase) in boss.phases.iter().enumerate() {
        let key = |name: &str| format!("phases.{index}.{name}");
        checker.within(key("speed"), phase.speed, 0.0..=14.0);
        let can_roll = boss.body.is_some() || (phase.speed == 0.0 && !phase.charges);
        checker.require(can_roll, key("speed"), "`speed` and `charges` are for a boss with a `body`");
        if let Some(next) = phase.becomes.as_ref().and_then(|id| find(checker, &key("becomes"), id)) {
            let fits = (next.radius, next.body, next.is_fixed()) == (boss.radius, boss.body, boss.is_fixed());
            checker.require(
                fits,
                key("becomes"),
                "it must have the boss's `radius` and `body`, and drive only if the boss does",
            );
        }
        for (index, part) in phase.parts.iter().enumerate() {
            let key = |name: &str| key(&format!("parts.{index}.{name}"));
            if let Some([left, up, ahead]) = part.at {
                checker.within(key("at"), left, -50.0..=50.0);
                checker.within(key("at"), up, 0.0..=12.0);
                checker.within(key("at"), ahead, -50.0..=50.0);
            }
            let is_placed = part.at.is_some() || boss.body.is_some();
            checker.require(is_placed, key("model"), "a part with no `at` is towed, which needs a boss with a `body`");
            checker.within(key("facing_degrees"), part.facing_degrees, -180.0..=180.0);
            checker.within(key("orbit_degrees"), part.orbit_degrees, -45.0..=45.0);
            let Some(model) = find(checker, &key("model"), &part.model) else { continue };
            checker.require(model.is_fixed(), key("model"), "a part does not drive: its `engine.speed` must be 0");
            let is_solid = model.body.is_some() || part.is_aloft() || !boss.carries(part);
            checker.require(is_solid, key("model"), "a part that moves along the ground needs a `body`");
        }
    }
}
