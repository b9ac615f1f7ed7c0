//! What a mission has ordered a crew to do, in place of roaming.

use super::driver::Driver;
use crate::content::Order;
use crate::maths::{Vec2, lift};
use crate::state::state;
use crate::world::{Controls, Tank, World};

/// A point of a route counts as passed from this near.
const PASSING: f32 = 6.0;
/// A convoy's tank waits while a friend is this near ahead of it.
const HEADWAY: f32 = 8.0;
/// How near an ally stays to its player, and how far it lets them go while it fights.
const COMPANY: [f32; 2] = [13.0, 38.0];
/// A guard that is drawn further than this from its post gives up the chase.
const GUARD_LEASH: f32 = 45.0;

#[derive(Clone, Debug)]
pub(crate) struct Duty {
    /// The number of its group, and of the group that it goes for.
    pub squad: usize,
    pub prey: Option<usize>,
    pub order: Order,
    /// For an order with no route, its post.
    pub route: Vec<Vec2>,
    /// How many points of the route it has passed.
    pub passed: usize,
    pub pace: f32,
    pub waits_beyond: Option<f32>,
}
state!(Duty { squad, passed } except { prey, order, route, pace, waits_beyond });

impl Duty {
    pub fn has_arrived(&self) -> bool {
        self.order != Order::Patrol && self.passed >= self.route.len()
    }

    /// Whether it knows where its foe is without looking.
    pub fn hunts(&self) -> bool {
        self.order == Order::Hunt || (self.order == Order::Advance && self.has_arrived())
    }

    /// Whether it may drive as a fight demands.
    pub fn may_manoeuvre(&self, world: &World, tank: &Tank, target: &Tank) -> bool {
        match self.order {
            Order::Stand | Order::Convoy => false,
            Order::Guard => tank.hits > 0 || (target.place() - self.route[0]).norm() < GUARD_LEASH,
            Order::Accompany => world.nearest_player(tank).is_none_or(|player| tank.distance_to(player) < COMPANY[1]),
            Order::Roam | Order::Hunt | Order::Patrol | Order::Advance => true,
        }
    }

    pub fn think(&mut self, world: &World, tank: &Tank, driver: &mut Driver) {
        let near = |place: Vec2, reach: f32| (place - tank.place()).norm() < reach;
        let player = world.nearest_player(tank);
        let goal = match self.order {
            Order::Stand | Order::Roam | Order::Hunt => None,
            Order::Guard => Some(self.route[0]).filter(|&post| !near(post, PASSING)),
            Order::Accompany => player.map(Tank::place).filter(|&place| !near(place, COMPANY[0])),
            Order::Patrol | Order::Advance | Order::Convoy => {
                if let Some(point) = self.next_point() {
                    // A wreck, or those who came first, may be standing on the point.
                    let crowd = world.tanks_around(point, 2.0 * PASSING).filter(|other| {
                        other.id != tank.id && other.speed == 0.0 && (other.place() - point).norm() < 2.0 * PASSING
                    });
                    self.passed += usize::from(near(point, PASSING + 3.0 * crowd.count() as f32));
                }
                let left_behind = |reach| player.is_none_or(|player| !near(player.place(), reach));
                self.next_point().filter(|_| !self.waits_beyond.is_some_and(left_behind))
            }
        };
        match goal {
            Some(goal) => driver.head_for(world, tank, world.arena().top(goal)),
            None => driver.stop(),
        }
    }

    fn next_point(&self) -> Option<Vec2> {
        (!self.has_arrived()).then(|| self.route[self.passed % self.route.len()])
    }

    /// Holds the throttle to the pace, and in a convoy, to that of the tank in front.
    pub fn throttle(&self, world: &World, tank: &Tank, controls: Controls) -> Controls {
        let ahead = tank.pose.position + lift(tank.forward, 0.0) * HEADWAY / 2.0;
        let tailgates = self.order == Order::Convoy
            && world.tanks_around(tank.place(), HEADWAY).any(|other| {
                let in_front = (other.pose.position - ahead).norm() < HEADWAY / 2.0;
                other.id != tank.id && other.team == tank.team && other.speed > 0.5 && in_front
            });
        let pace = if tailgates { 0.6 * self.pace } else { self.pace };
        Controls { drive: controls.drive.min(pace), ..controls }
    }
}
