//! The fight for a house: its owners' throws, and the hit.

use rand::RngExt;

use super::dive::rebound;
use super::{Flight, WolfState};
use crate::content::{Damage, Stat};
use crate::event::Event;
use crate::terrain::Object;
use crate::units::{AIR_DAMPING, MAX_SPEED, Vector, direction, radians, ticks};

/// A throw is aimed at where he will be so many seconds on, which is the time that he has to leave that path.
const LEAD_SECONDS: f64 = 1.2;
/// px by which it may go above or below that.
const INACCURACY: f64 = 260.0;
/// px above the ground, at least.
const LOWEST_THROW: f64 = 200.0;
/// px/s. They do not bother with a slower wolf.
const LEAST_THREAT: f64 = 2000.0;
/// The owners of a house that has fallen before wait this much longer between throws.
const DISHEARTENED: f64 = 3.0;
/// A factor on how hard the Big Bad Wolf hits.
const FRENZY_RAM: f64 = 1.1;
/// The share of its `crack` that a house takes from the slowest hit.
const WEAKEST_HIT: f64 = 0.6;
const MOON_ANGLE: f64 = radians(80.0);

impl Flight {
    /// The nearest house that still stands.
    pub fn next_house(&self) -> Option<usize> {
        let next = self.tally.houses_broken;
        (self.setup.has_houses() && next < self.content.houses.len()).then_some(next)
    }

    /// What earlier flights have done to a house.
    pub fn damage(&self, house: usize) -> Damage {
        self.setup.loadout.damage_to(&self.content.houses[house])
    }

    /// The px/s that he needs to break a house, as he and it are now.
    pub fn speed_needed(&self, house: usize) -> f64 {
        let ram = self.stats[Stat::Ram] * if self.is_frenzied() { FRENZY_RAM } else { 1.0 };
        self.content.houses[house].speed * self.damage(house).strength() / ram
    }

    pub(super) fn next_wall(&self) -> Option<f64> {
        self.next_house().map(|house| self.content.houses[house].x())
    }

    pub(super) fn defend_house(&mut self) {
        self.throw_ticks = self.throw_ticks.saturating_sub(1);
        let Some(house) = self.next_house().filter(|_| self.throw_ticks == 0) else { return };
        let (wall, wolf) = (&self.content.houses[house], &self.wolf);
        let Some(defence) = &wall.defence else { return };
        let in_range = wall.distance_m - self.distance_m() < defence.range_m;
        if !in_range || wolf.velocity.x < LEAST_THREAT || wolf.state == WolfState::Diving {
            return;
        }
        let slowing = 1.0 - AIR_DAMPING * self.stats[Stat::Drag] * LEAD_SECONDS / 2.0;
        let mut aim = wolf.position + wolf.velocity * (LEAD_SECONDS * slowing);
        if aim.x > wall.x() {
            return;
        }
        aim.y += self.terrain.prop_random.random_range(-INACCURACY..INACCURACY)
            - self.gravity() * LEAD_SECONDS * LEAD_SECONDS / 2.0;
        aim.y = aim.y.max(self.ground_height(aim.x) + LOWEST_THROW);
        let velocity = Vector::x() * -defence.speed;
        let missile = Object::new(&self.content, 0, defence.object.kind, aim - velocity * LEAD_SECONDS, false);
        self.throw_ticks = ticks(defence.seconds * if self.damage(house).has_fallen() { DISHEARTENED } else { 1.0 });
        self.terrain.add_loose(Object { velocity, ..missile });
        self.events.push(Event::HouseThrew { house });
    }

    pub(super) fn meet_house(&mut self) {
        self.pull_out_of_dive();
        self.end_ride();
        let house = self.tally.houses_broken;
        let content = self.content.clone();
        let (wall, damage) = (&content.houses[house], self.damage(house));
        let lacked = self.speed_needed(house) - self.wolf.velocity.norm();
        if lacked >= 0.0 {
            let force = 1.0 - (1.0 - WEAKEST_HIT) * lacked / self.speed_needed(house).max(1.0);
            (self.wolf.velocity, self.wolf.spin, self.wolf.state) = (Vector::zeros(), 0.0, WolfState::Stuck);
            self.tally.stopped_by = Some((house, lacked));
            self.tally.cracked = Some(damage.cracked(wall.crack * force)).filter(|&after| after != damage);
            self.events.push(Event::HouseHeld { house, lacked, cracked: self.tally.cracked.is_some() });
            self.calm_down();
            return;
        }
        self.wolf.velocity *= 1.0 - (1.0 - wall.keep) * damage.strength();
        self.tally.houses_broken += 1;
        self.events.push(Event::HouseBroken { house });
        if wall.moon && !damage.has_fallen() {
            (self.wolf.velocity, self.wolf.state) = (direction(MOON_ANGLE) * MAX_SPEED, WolfState::Moonbound);
            self.events.push(Event::ThrownToMoon);
            self.calm_down();
            return;
        }
        self.extend_chain();
        if damage.has_fallen() && wall.throw > 0.0 {
            self.wolf.velocity = rebound((self.wolf.velocity.norm() + wall.throw).min(MAX_SPEED));
            self.wolf.state = WolfState::Airborne;
            self.recharge_dive(1.0);
            self.events.push(Event::ThrownOn);
        }
    }
}
