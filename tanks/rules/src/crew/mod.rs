//! Crews read the world and give their tanks orders. Each roams until it notices a foe, and then fights in its
//! model's way.

pub(crate) mod driver;
mod gunner;
mod places;
mod roaming;
mod tactics;
pub(crate) mod trigger;

use crate::content::CrewSpec;
use crate::maths::Rng;
use crate::state::state;
use crate::world::{Orders, Sight, Tank, World};
use driver::Driver;
use gunner::Gunner;
use roaming::Roaming;
use tactics::Tactics;
use trigger::Turns;

/// Each crew looks round and plans once in this many ticks, and not all in the same tick.
const THINK_TICKS: u32 = 20;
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
    /// The least time between two crews' direct shots, and between two attacks from outside their target's view.
    pub volley_gap_seconds: f32,
    pub unseen_gap_seconds: f32,
    /// They hold their fire until this tick.
    pub truce_ticks: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Crews {
    /// By tank id.
    pub by_tank: Vec<Option<Crew>>,
    turns: Turns,
}
state!(Crews { by_tank, turns });

#[derive(Clone, Debug)]
pub(crate) struct Crew {
    pub driver: Driver,
    pub roaming: Roaming,
    tactics: Tactics,
    gunner: Gunner,
    /// Of its target, when it last looked.
    sight: Sight,
}
state!(Crew { driver, roaming, tactics, gunner, sight });

/// What a crew has to go on in one tick.
#[derive(Clone, Copy)]
struct Situation<'a> {
    world: &'a World,
    tank: &'a Tank,
    spec: &'a CrewSpec,
    target: &'a Tank,
    skill: &'a Skill,
    /// Whether this is a tick in which it looks round and plans.
    thinks: bool,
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
            sight: Sight::Hidden,
        });
    }

    /// `None` for a tank with no crew, or with no foe left.
    pub fn orders(&mut self, world: &World, tank: &Tank, skill: &Skill) -> Option<Orders> {
        let (crew, spec) = (self.by_tank.get_mut(tank.id)?.as_mut()?, tank.model.crew.as_ref()?);
        let thinks = (world.tick() + 7 * tank.id as u32).is_multiple_of(THINK_TICKS);
        let kept = tank.target.map(|id| &world.tanks()[id]).filter(|target| !thinks && !target.is_wreck());
        let target = kept.or_else(|| world.nearest_foe(tank))?;
        let situation = Situation { world, tank, spec, target, skill, thinks };

        let noticed = thinks && crew.think(situation);
        let controls = crew.tactics.controls(situation, &mut crew.driver);
        let weapon = crew.gunner.orders(situation, &mut self.turns, crew.sight, controls);
        let patient = crew.tactics.patient.filter(|&id| !world.tanks()[id].is_wreck());
        Some(Orders { noticed, patient, target: Some(target.id), ..weapon })
    }
}

impl Crew {
    /// Chooses where to go, and returns whether it noticed its target.
    fn think(&mut self, situation: Situation) -> bool {
        let Situation { world, tank, spec, target, .. } = situation;
        let distance = tank.distance_to(target);
        let could_see = distance < spec.sight && !world.is_smoked(tank, target);
        self.sight = if could_see { world.sight(tank, target) } else { Sight::Hidden };
        let hearing = if spec.tactic.lobs() { spec.sight } else { spec.sight * HEARING };
        let noticed = self.sight == Sight::Clear || distance < hearing;
        if noticed || tank.alert() {
            self.tactics.think(situation, self.sight, &mut self.driver);
        } else if !tank.model.is_fixed() {
            self.tactics.stand_down(situation);
            self.roaming.think(situation, &mut self.driver);
        }
        noticed
    }
}
