//! What a crew does while it knows nothing of a foe.

use super::Situation;
use super::driver::Driver;
use crate::maths::{Rng, Vec2, Vec3, flat, ticks, unit};
use crate::state::state;
use crate::world::{Tank, World};

/// The length of a patrol's route, and of a wanderer's trips.
const TRIP: [f32; 2] = [22.0, 45.0];
/// A wanderer this near a foe drifts toward the noise, so that a match has no dull stretches.
const LURE_DISTANCE: f32 = 260.0;
const LURE: f32 = 0.9;
/// A goal that is not reached in this time is given up.
const PATIENCE_TICKS: u32 = ticks(20.0);
/// Near enough, since another tank may be standing on the very spot.
const ARRIVAL: f32 = 5.0;

#[derive(Clone, Debug)]
pub(crate) struct Roaming {
    goal: Vec3,
    /// The other end of a patrol's route. A wanderer has none.
    pub turning_point: Option<Vec3>,
    set_out_tick: u32,
    rng: Rng,
}
state!(Roaming { goal, turning_point, set_out_tick, rng });

impl Roaming {
    pub fn new(world: &World, tank: &Tank, patrols: bool, mut rng: Rng) -> Self {
        let goal = trip(world, tank, Vec2::zeros(), &mut rng);
        Self { goal, turning_point: patrols.then(|| tank.foot()), set_out_tick: world.tick(), rng }
    }

    pub(super) fn think(&mut self, Situation { world, tank, target, .. }: Situation, driver: &mut Driver) {
        driver.head_for(world, tank, self.goal);
        let arrived = !driver.is_moving() || (flat(self.goal) - tank.place()).norm() < ARRIVAL;
        if !arrived && world.tick() - self.set_out_tick < PATIENCE_TICKS {
            return;
        }
        if let Some(other_end) = &mut self.turning_point {
            std::mem::swap(&mut self.goal, other_end);
        } else {
            let to_target = target.place() - tank.place();
            let lure = if to_target.norm() < LURE_DISTANCE { unit(to_target) * LURE } else { Vec2::zeros() };
            self.goal = trip(world, tank, lure, &mut self.rng);
        }
        self.set_out_tick = world.tick();
        driver.head_for(world, tank, self.goal);
    }
}

/// A random open place a trip away, more likely along `lure`.
fn trip(world: &World, tank: &Tank, lure: Vec2, rng: &mut Rng) -> Vec3 {
    let places = (0..20).map(|_| tank.place() + unit(rng.direction() + lure) * rng.within(TRIP));
    let place = places.into_iter().find(|&place| world.navigation.is_open(place)).unwrap_or(tank.place());
    world.arena().ground(place)
}
