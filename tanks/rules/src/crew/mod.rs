//! Crews read the world and give their tanks orders. Each roams until it notices a foe, and then fights in its
//! model's way.

pub(crate) mod driver;
mod gunner;
mod roaming;
mod tactics;

use crate::content::{CrewSpec, Tactic};
use crate::maths::{Rng, ticks};
use crate::state::state;
use crate::world::{Orders, Sight, Tank, World};
use driver::{Driver, turn_to};
use gunner::Gunner;
use roaming::Roaming;
use tactics::{Move, Tactics};

/// Each crew looks round and plans once in this many ticks, and not all in the same tick.
const THINK_TICKS: u32 = 20;
/// A crew waits its turn while two others this close to it are nearer to its target.
const QUEUE_DISTANCE: f32 = 6.5;
/// Within this share of its sight, a crew hears its target through walls.
const HEARING: f32 = 0.6;

/// How well crews fight just now. The mode decides.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Skill {
    /// Multiplies the time to aim.
    pub slowness: f32,
    /// Multiplies what they miss by.
    pub scatter: f32,
    /// The share of a target's motion that they allow for.
    pub lead: f32,
    /// The least time between two crews' unannounced shots.
    pub volley_gap_seconds: f32,
    /// They hold their fire until this tick.
    pub truce_ticks: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Crews {
    /// By tank id.
    pub by_tank: Vec<Option<Crew>>,
    next_volley_tick: u32,
}
state!(Crews { by_tank, next_volley_tick });

#[derive(Clone, Debug)]
pub(crate) struct Crew {
    pub driver: Driver,
    pub roaming: Roaming,
    tactics: Tactics,
    gunner: Gunner,
    sees_target: bool,
    faces_target: bool,
}
state!(Crew { driver, roaming, tactics, gunner, sees_target, faces_target });

/// What a crew has to go on in one tick.
#[derive(Clone, Copy)]
struct Situation<'a> {
    world: &'a World,
    tank: &'a Tank,
    spec: &'a CrewSpec,
    target: &'a Tank,
    skill: &'a Skill,
}

impl Crews {
    /// Puts a crew in a tank.
    pub fn add(&mut self, world: &World, tank: &Tank, patrols: bool, mut rng: Rng) {
        self.by_tank.resize(world.tanks().len(), None);
        self.by_tank[tank.id] = Some(Crew {
            driver: Driver::default(),
            roaming: Roaming::new(world, tank, patrols, rng.fork()),
            tactics: Tactics::new(rng.fork()),
            gunner: Gunner::new(rng.fork()),
            sees_target: false,
            faces_target: false,
        });
    }

    /// `None` for a tank with no crew, or with no foe left.
    pub fn orders(&mut self, world: &World, tank: &Tank, skill: &Skill) -> Option<Orders> {
        let (crew, spec) = (self.by_tank.get_mut(tank.id)?.as_mut()?, tank.model.crew.as_ref()?);
        let thinks = (world.tick() + 7 * tank.id as u32).is_multiple_of(THINK_TICKS);
        let kept = tank.target.map(|id| &world.tanks()[id]).filter(|target| !thinks && !target.is_wreck());
        let target = kept.or_else(|| world.nearest_foe(tank))?;
        let situation = Situation { world, tank, spec, target, skill };

        let noticed = thinks && crew.think(situation);
        let mut controls = crew.driver.controls(world, tank);
        if crew.faces_target {
            controls = turn_to(tank, target.place() - tank.place());
        }
        let gunnery = crew.gunner.orders(situation, crew.sees_target, world.tick() >= self.next_volley_tick);
        if gunnery.fire && spec.tactic != Tactic::Lob {
            self.next_volley_tick = world.tick() + ticks(skill.volley_gap_seconds);
        }
        Some(Orders { controls, noticed, target: Some(target.id), ..gunnery })
    }
}

impl Crew {
    /// Chooses where to go, and returns whether it noticed its target.
    fn think(&mut self, situation: Situation) -> bool {
        let Situation { world, tank, spec, target, .. } = situation;
        let distance = tank.distance_to(target);
        let sight = if distance < spec.sight { world.sight(tank, target) } else { Sight::Hidden };
        self.sees_target = sight == Sight::Clear;
        let hearing = if spec.tactic == Tactic::Lob { spec.sight } else { spec.sight * HEARING };
        let noticed = self.sees_target || distance < hearing;

        self.faces_target = false;
        if !noticed && !tank.alert() {
            self.roaming.think(situation, &mut self.driver);
            return false;
        }
        match self.tactics.choose(situation, sight, &self.driver) {
            Move::To(_) if is_queueing(situation, distance) => self.driver.stop(),
            Move::To(goal) => self.driver.head_for(world, tank, goal),
            Move::Hold => self.driver.stop(),
            Move::FaceTarget => {
                self.driver.stop();
                self.faces_target = true;
            }
        }
        noticed
    }
}

fn is_queueing(Situation { world, tank, target, .. }: Situation, own_distance: f32) -> bool {
    let ahead = world.tanks_around(tank.place(), QUEUE_DISTANCE).filter(|other| {
        other.alert() && tank.distance_to(other) < QUEUE_DISTANCE && other.distance_to(target) < own_distance
    });
    ahead.count() >= 2
}
