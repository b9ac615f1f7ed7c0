//! Someone's first hour, with the camera behind the hull. It knows only what is on the screen and the minimap, drives
//! at the nearest enemy, and fires the standard shell. It never uses its gadget.

use super::errand::Errand;
use super::hand::Hand;
use super::{MINIMAP_RANGE, View, drive, way_out_of_shellfire};
use crate::content::Limits;
use crate::crew::driver::{Driver, turn_to};
use crate::input::Input;
use crate::maths::{Rng, Vec2, Vec3, flat, ticks};
use crate::state::state;
use crate::world::{PickupKind, Sight, Tank, World};

const LIMITS: Limits = Limits {
    reaction_seconds: 0.7,
    hesitation_seconds: [0.1, 1.0],
    degrees_a_second: 110.0,
    unsteadiness_degrees: 23.0,
    lead: [0.0, 0.9],
};
const THINK_TICKS: u32 = ticks(0.7);
/// Nearer than this to an enemy that it can see, it often stops to shoot.
const SHOOTING_RANGE: f32 = 32.0;
const STOPPING_CHANCE: f32 = 0.55;
/// It drives no nearer than this.
const NEAREST: f32 = 11.0;

#[derive(Clone, Debug)]
pub(crate) struct Novice {
    driver: Driver,
    hand: Hand,
    /// Where the enemy that it has stopped for was, when it last thought.
    facing: Option<Vec2>,
    rng: Rng,
}
state!(Novice { driver, hand, facing, rng });

impl Novice {
    pub fn new(mut rng: Rng) -> Self {
        Self { driver: Driver::default(), hand: Hand::new(LIMITS, rng.fork()), facing: None, rng }
    }

    pub fn input(&mut self, view @ View { world, .. }: View, player: &Tank) -> Input {
        if world.tick().is_multiple_of(THINK_TICKS) {
            self.think(view, player);
        }
        let mut input = drive(&mut self.driver, world, player);
        if let Some(place) = self.facing {
            input.steer = (turn_to(player, place - player.place()).steer * f32::from(Input::FULL)) as i8;
        }
        let on_screen = self.hand.target.is_some_and(|id| player.has_in_view(world.tanks()[id].place()));
        on_screen.then(|| self.hand.lay_gun(world, player, true, input)).flatten().unwrap_or(input)
    }

    fn think(&mut self, view @ View { world, .. }: View, player: &Tank) {
        let mut known: Vec<_> =
            world.open_foes(player.team).filter(|foe| player.distance_to(foe) < MINIMAP_RANGE).collect();
        known.sort_by_key(|foe| (self.hand.target != Some(foe.id), player.distance_to(foe) as u32));
        let visible =
            |foe: &&&Tank| !foe.airborne && player.has_in_view(foe.place()) && world.sight(player, foe) == Sight::Clear;
        let seen = known.iter().find(visible).copied();
        self.hand.choose(seen.map(|foe| foe.id), world.tick());

        // The minimap's rim shows the way to enemies beyond it.
        let enemy = seen.or_else(|| world.nearest_foe(player));
        let objective = Errand::read(view, player, false).overrules(player, seen, MINIMAP_RANGE);
        let errand = way_out_of_shellfire(world, player, 0.25).or_else(|| pickup(world, player));
        let errand = errand.or(objective.map(|goal| world.arena().top(goal)));
        let stops = seen.is_some_and(|foe| {
            let distance = player.distance_to(foe);
            distance < NEAREST || (distance < SHOOTING_RANGE && self.rng.chance(STOPPING_CHANCE))
        });
        self.facing = enemy.filter(|_| errand.is_none() && stops).map(Tank::place);
        match errand.or(enemy.map(Tank::foot)).filter(|_| self.facing.is_none()) {
            Some(goal) => self.driver.head_for(world, player, goal),
            None => self.driver.stop(),
        }
    }
}

/// A pickup close ahead, or when it is hurt, a repair that the minimap shows.
fn pickup(world: &World, player: &Tank) -> Option<Vec3> {
    let distance = |position: &Vec3| (flat(*position) - player.place()).norm();
    let wanted = world.pickups().iter().filter(|pickup| {
        let heals = matches!(pickup.kind, PickupKind::Repair | PickupKind::Supply) && player.damage() > 0.4;
        let reach =
            if heals { 0.6 * MINIMAP_RANGE } else { 18.0 * f32::from(player.has_in_view(flat(pickup.position))) };
        pickup.altitude == 0.0 && distance(&pickup.position) < reach
    });
    wanted.map(|pickup| pickup.position).min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
