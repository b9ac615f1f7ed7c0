//! The places of a versus match: the bases, where tanks come back, and where pickups appear.

use std::f32::consts::TAU;
use std::sync::Arc;

use crate::maths::{Rng, Vec2, Vec3, bearing, facing, unit, wrap};
use crate::world::{Team, World};

/// Spots are this far apart, and within this share of the way to the edge.
const SPACING: f32 = 11.0;
const INLAND: f32 = 0.9;
/// A base has open ground this far round it.
const BASE_RADIUS: f32 = 5.0;
const BASE_PAIRS: usize = 24;
/// A base's exposure is the share of so many directions in which it can be seen from this far.
const EXPOSURE_RAYS: u32 = 12;
const EXPOSURE_RANGE: f32 = 35.0;
/// The best distance from the nearest rival: out of their reach, and not a long drive.
const SAFE_DISTANCE: f32 = 65.0;
/// A rival this near who can see a spot makes it as bad as being this much nearer.
const SIGHT_RANGE: f32 = 95.0;
const COST_OF_BEING_SEEN: f32 = 45.0;
/// The best distance from one's own base: near enough to defend it, and too far to be on top of whoever takes the flag.
const FROM_BASE: f32 = 32.0;
/// No tank comes back this near a mine.
const MINE_BERTH: f32 = 8.0;
/// A tank starts facing this much open ground, if it can.
const CLEAR_AHEAD: f32 = 28.0;
const PICKUP_CHOICES: usize = 8;

/// It follows from the set-up, and never changes.
#[derive(Clone, Debug, Default)]
pub(super) struct Ground {
    /// Open places, each of which can be driven to from any other.
    spots: Arc<[Vec2]>,
}

fn eye(world: &World, place: Vec2) -> Vec3 {
    world.arena().ground(place) + Vec3::y() * world.content().player_model().radius
}

impl Ground {
    pub fn survey(world: &World, rng: &mut Rng) -> Self {
        let (arena, mut places) = (world.arena(), Vec::new());
        // The middle may be a closed yard, so the largest of the areas round a few points is taken.
        for [x, z] in [[0.0, 0.0], [0.5, 0.5], [-0.5, -0.5], [0.5, -0.5], [-0.5, 0.5]] {
            if places.len() < world.navigation.cell_count() / 4 {
                let area = world.navigation.reachable(arena.ground(Vec2::new(x, z) * arena.half_size));
                places = std::cmp::max_by_key(places, area, Vec::len);
            }
        }
        rng.shuffle(&mut places);
        let mut spots: Vec<Vec2> = Vec::new();
        for place in places.into_iter().filter(|place| place.abs().max() < INLAND * arena.half_size) {
            if spots.iter().all(|spot| (spot - place).norm_squared() > SPACING * SPACING) && world.is_vacant(place) {
                spots.push(place);
            }
        }
        Self { spots: spots.into() }
    }

    /// Two places across the middle from each other, as alike in height and in cover as can be found.
    pub fn bases(&self, world: &World, rng: &mut Rng) -> Option<[Vec3; 2]> {
        let arena = world.arena();
        let around = |place: Vec2, distance: f32| {
            (0..EXPOSURE_RAYS).map(move |ray| place + facing(TAU * ray as f32 / EXPOSURE_RAYS as f32) * distance)
        };
        let cramped = |place: Vec2| around(place, BASE_RADIUS).filter(|&at| !world.navigation.is_open(at)).count();
        let exposure = |place: Vec2| {
            let sees = |&from: &Vec2| arena.cast(eye(world, from), eye(world, place), 0.35).is_none();
            around(place, EXPOSURE_RANGE).filter(sees).count() as f32 / EXPOSURE_RAYS as f32
        };
        let nearest = |wanted: Vec2| {
            let cost = |spot: Vec2| (spot - wanted).norm() + 4.0 * cramped(spot) as f32;
            cheapest(self.spots.iter().map(|&spot| (spot, cost(spot))))
        };
        let pairs = (0..BASE_PAIRS).filter_map(|_| {
            let wanted = rng.direction() * world.content().versus.flag.bases_apart * arena.half_size;
            let ((one, first), (other, second)) = (nearest(wanted)?, nearest(-wanted)?);
            let bases = [one, other].map(|place| arena.ground(place));
            let unfair = 60.0 * (exposure(one) - exposure(other)).abs() + 3.0 * (bases[0].y - bases[1].y).abs();
            ((one - other).norm() > FROM_BASE).then_some((bases, first + second + unfair))
        });
        cheapest(pairs).map(|(bases, _)| bases)
    }

    /// A place far from a team's rivals and out of their sight, near its base if it has one, and a heading toward the
    /// fight. `None` if every spot is taken.
    pub fn start(&self, world: &World, team: Team, base: Option<Vec2>, rng: &mut Rng) -> Option<(Vec2, f32)> {
        let price = |spot: Vec2| {
            let rival = world.foes(team).map(|foe| (foe.place() - spot).norm()).reduce(f32::min);
            let short = rival.map_or(0.0, |distance| SAFE_DISTANCE - distance);
            let astray = base.map_or(-0.3 * short.min(0.0), |base| {
                // Falling must be no short cut to the other base, which lies across the middle.
                let ahead = (base.norm() - spot.dot(&unit(base))).max(0.0);
                0.8 * ((spot - base).norm() - FROM_BASE).abs() + 0.8 * ahead
            });
            2.0 * short.max(0.0) + astray
        };
        let mut priced: Vec<_> = self.spots.iter().map(|&spot| (spot, price(spot) + rng.between(0.0, 8.0))).collect();
        priced.sort_by(|a, b| a.1.total_cmp(&b.1));
        // Lines of sight are dear, so they are traced only while a spot could still be the best.
        let mut best: Option<(Vec2, f32)> = None;
        for (spot, cost) in priced {
            if best.is_some_and(|(_, least)| least <= cost) {
                break;
            }
            let mined = world.mines().iter().any(|mine| (mine.position.xz() - spot).norm() < MINE_BERTH);
            if !mined && world.is_vacant(spot) {
                let seen = world.foes(team).any(|foe| {
                    (foe.place() - spot).norm() < SIGHT_RANGE
                        && world.arena().cast(foe.eye(), eye(world, spot), 0.0).is_none()
                });
                best = cheapest(best.into_iter().chain([(spot, cost + f32::from(seen) * COST_OF_BEING_SEEN)]));
            }
        }
        let (place, _) = best?;
        let wanted = bearing(base.map_or(Vec2::zeros(), |base| -base) - place);
        let headings = [0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 4.0, -4.0].map(|turns| wrap(wanted + turns * TAU / 12.0));
        let is_clear = |&heading: &f32| {
            world.arena().cast(eye(world, place), eye(world, place + facing(heading) * CLEAR_AHEAD), 1.0).is_none()
        };
        Some((place, headings.into_iter().find(is_clear).unwrap_or(wanted)))
    }

    /// A place that two sides have about as far to drive to.
    pub fn contested(&self, world: &World, rng: &mut Rng) -> Option<Vec2> {
        let choices = (0..PICKUP_CHOICES).filter_map(|_| {
            let spot = *self.spots.get(rng.below(self.spots.len().max(1) as u32) as usize)?;
            let (first, near) = cheapest(world.living_players().map(|tank| (tank.team, (tank.place() - spot).norm())))?;
            let far = world.foes(first).map(|tank| (tank.place() - spot).norm()).reduce(f32::min)?;
            world.is_vacant(spot).then_some((spot, far - 0.5 * near))
        });
        cheapest(choices).map(|(spot, _)| spot)
    }
}

fn cheapest<T>(priced: impl Iterator<Item = (T, f32)>) -> Option<(T, f32)> {
    priced.min_by(|a, b| a.1.total_cmp(&b.1))
}
