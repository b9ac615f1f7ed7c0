//! Chooses places to fight from, to hide in and to fall back to.

use super::Situation;
use crate::maths::{DEGREE, Rng, Vec2, Vec3, bearing, facing, lift, wrap};
use crate::world::{Tank, World};

/// How many places are tried for each choice.
const TRIES: usize = 8;
/// No move is shorter than this.
const SHORTEST_MOVE: f32 = 8.0;
/// One move goes no further round the target than this, so that it does not cut across its front.
const LONGEST_ARC: f32 = 55.0 * DEGREE;
const SWING: f32 = 28.0 * DEGREE;
/// Friends nearer to a place than this crowd it.
const PERSONAL_SPACE: f32 = 11.0;
/// What is wrong with a place, each in metres of driving that it is worth going to avoid.
const COST_OF_A_RADIAN: f32 = 22.0;
const COST_OF_A_NEIGHBOUR: f32 = 14.0;

/// A tank that is looking for a place, and whom it is fighting.
#[derive(Clone, Copy)]
pub(crate) struct Places<'a> {
    pub world: &'a World,
    pub tank: &'a Tank,
    pub target: &'a Tank,
    /// The distance that it likes to fight at.
    pub range: f32,
    /// It needs no clear shot.
    pub lobs: bool,
}

impl<'a> Situation<'a> {
    pub fn places(self) -> Places<'a> {
        let Self { world, tank, target, spec, .. } = self;
        Places { world, tank, target, range: spec.range, lobs: spec.tactic.lobs() }
    }
}

impl Places<'_> {
    /// The heading from the target to this tank.
    pub fn side_of_target(self) -> f32 {
        bearing(self.tank.place() - self.target.place())
    }

    pub fn is_hidden_at(self, place: Vec2) -> bool {
        let eye = self.world.arena().ground(place) + lift(Vec2::zeros(), self.tank.model.radius);
        self.world.arena().cast(eye, self.target.eye(), 0.35).is_some()
    }

    /// The cheapest of the open places that are worth a move.
    fn best(self, places: impl Iterator<Item = Vec2>, cost: impl Fn(Vec2) -> Option<f32>) -> Option<Vec3> {
        let Self { world, tank, .. } = self;
        let priced = places.filter_map(|place| {
            let distance = (place - tank.place()).norm();
            if distance < SHORTEST_MOVE || !world.navigation.is_open(place) {
                return None;
            }
            let neighbours = world.tanks_around(place, PERSONAL_SPACE).filter(|other| {
                other.id != tank.id && !other.is_wreck() && (other.place() - place).norm() < PERSONAL_SPACE
            });
            Some((place, cost(place)? + 0.3 * distance + COST_OF_A_NEIGHBOUR * neighbours.count() as f32))
        });
        priced.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(place, _)| world.arena().ground(place))
    }

    /// A place at its range with a clear shot, on the way round to the side of the target that is `wanted`.
    pub fn firing_place(self, wanted: f32, rng: &mut Rng) -> Option<Vec3> {
        let (now, centre) = (self.side_of_target(), self.target.place());
        let heading = now + wrap(wanted - now).clamp(-LONGEST_ARC, LONGEST_ARC);
        let places =
            (0..TRIES).map(|_| centre + facing(heading + rng.spread(SWING)) * self.range * rng.between(0.8, 1.2));
        self.best(places, |place| {
            let blind = !self.lobs && self.is_hidden_at(place);
            (!blind).then(|| COST_OF_A_RADIAN * wrap(bearing(place - centre) - wanted).abs())
        })
    }

    /// A place close by that the target cannot see.
    pub fn cover(self, rng: &mut Rng) -> Option<Vec3> {
        let places = (0..2 * TRIES).map(|_| self.tank.place() + rng.direction() * rng.between(SHORTEST_MOVE, 13.0));
        self.best(places, |place| self.is_hidden_at(place).then_some(0.0))
    }

    /// A place about `distance` away, and as far from the target as can be.
    pub fn way_back(self, distance: f32, rng: &mut Rng) -> Option<Vec3> {
        let places = (0..2 * TRIES).map(|_| self.tank.place() + rng.direction() * distance * rng.between(0.8, 1.2));
        self.best(places, |place| Some(-(place - self.target.place()).norm()))
    }
}
