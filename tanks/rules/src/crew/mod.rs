//! Crews read the world and give their tanks orders. Each roams until it notices a foe, and then fights in its
//! model's way.

pub(crate) mod driver;
mod duty;
mod gunner;
pub(crate) mod places;
mod roaming;
mod tactics;
pub(crate) mod trigger;

use crate::content::{CrewSpec, Order, Tactic};
use crate::maths::Rng;
use crate::setup::Setup;
use crate::state::state;
use crate::world::{Event, Orders, Sight, Tank, TankId, World};
use driver::Driver;
pub(crate) use duty::Duty;
use gunner::Gunner;
use roaming::Roaming;
use tactics::Tactics;
use trigger::Turns;

/// Each crew looks round and plans once in this many ticks, and not all in the same tick.
const THINK_TICKS: u32 = 20;
/// Within this share of its sight, a crew hears its target through walls.
const HEARING: f32 = 0.6;
/// A crew goes for a player rather than a crewed foe, unless that is this many times nearer.
const PLAYER_DRAW: f32 = 1.6;
/// A player this near takes a crew off its prey, and one who has hit it does from the second distance.
const DISTRACTION: [f32; 2] = [16.0, 45.0];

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

/// Against each player. The first also serves against anything else.
pub(crate) type Skills = [Skill; Setup::MAX_PLAYERS];

#[derive(Clone, Debug, Default)]
pub(crate) struct Crews {
    /// By tank id. Boxed, since most of a long match's are empty.
    pub by_tank: Vec<Option<Box<Crew>>>,
    /// Against each player.
    turns: [Turns; Setup::MAX_PLAYERS],
}
state!(Crews { by_tank, turns });

#[derive(Clone, Debug)]
pub(crate) struct Crew {
    pub driver: Driver,
    pub roaming: Roaming,
    duty: Option<Duty>,
    /// It is driving as its duty says, and not as a fight does.
    on_duty: bool,
    tactics: Tactics,
    gunner: Gunner,
    /// Of its target, when it last looked.
    sight: Sight,
}
state!(Crew { driver, roaming, duty, on_duty, tactics, gunner, sight });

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
        self.by_tank[tank.id] = Some(Box::new(Crew {
            driver: Driver::default(),
            roaming: Roaming::new(world, tank, patrols, rng.fork()),
            duty: None,
            on_duty: false,
            tactics: Tactics::new(rng.fork()),
            gunner: Gunner::new(rng.fork()),
            sight: Sight::Hidden,
        }));
    }

    /// Forgets the crews of the tanks that have just been destroyed, so that a long match stays quick to copy.
    pub fn bury(&mut self, events: &[Event]) {
        for event in events {
            if let Event::Destroyed { tank, .. } = *event {
                self.by_tank.get_mut(tank).map(Option::take);
            }
        }
    }

    pub fn assign(&mut self, id: TankId, duty: Duty) {
        if let Some(crew) = &mut self.by_tank[id] {
            crew.duty = Some(duty);
        }
    }

    fn duty(&self, id: TankId) -> Option<&Duty> {
        self.by_tank.get(id)?.as_ref()?.duty.as_ref()
    }

    /// At the end of its route.
    pub fn has_arrived(&self, id: TankId) -> bool {
        self.duty(id).is_some_and(Duty::has_arrived)
    }

    fn choose_target<'a>(&self, world: &'a World, tank: &Tank) -> Option<&'a Tank> {
        let prey = self.duty(tank.id).and_then(|duty| duty.prey);
        let cost = |foe: &&Tank| {
            let distance = tank.distance_to(foe);
            let wanted = prey.is_none()
                || match self.duty(foe.id) {
                    Some(duty) => Some(duty.squad) == prey,
                    None => distance < DISTRACTION[usize::from(tank.hits > 0)],
                };
            let weighed = if foe.is_player() { distance } else { distance * PLAYER_DRAW };
            if wanted { weighed } else { weighed + 1e4 }
        };
        world.open_foes(tank.team).min_by(|a, b| cost(a).total_cmp(&cost(b)))
    }

    /// `None` for a tank with no crew, or with nothing left to do.
    pub fn orders(&mut self, world: &World, tank: &Tank, skills: &Skills) -> Option<Orders> {
        let thinks = (world.tick() + 7 * tank.id as u32).is_multiple_of(THINK_TICKS);
        let kept = tank.target.map(|id| &world.tanks()[id]).filter(|target| !thinks && !target.is_wreck());
        let target = kept.or_else(|| self.choose_target(world, tank)).filter(|_| tank.model.is_armed());
        let (crew, spec) = (self.by_tank.get_mut(tank.id)?.as_mut()?, tank.model.crew.as_ref()?);
        let Some(target) = target else {
            let duty = crew.duty.as_mut().filter(|_| !tank.model.is_fixed())?;
            if thinks {
                duty.think(world, tank, &mut crew.driver);
            }
            let controls = duty.throttle(world, tank, crew.driver.controls(world, tank));
            return Some(Orders { controls, turret: tank.pose.turret, gun: tank.pose.gun, ..Orders::default() });
        };
        let seat = if target.id < world.players().len() { target.id } else { 0 };
        let situation = Situation { world, tank, spec, target, skill: &skills[seat], thinks };

        let noticed = thinks && crew.think(situation);
        let mut controls = crew.tactics.controls(situation, &mut crew.driver);
        if let Some(duty) = crew.duty.as_ref().filter(|_| crew.on_duty) {
            controls = duty.throttle(world, tank, controls);
        }
        // A rammer stands still to line up, so it gets out of a jam first.
        let waits = spec.tactic == Tactic::Ram && tank.threat.is_none() && crew.driver.is_stalled();
        let sight = if waits { Sight::Hidden } else { crew.sight };
        let weapon = crew.gunner.orders(situation, &mut self.turns[seat], sight, controls);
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
        let noticed = self.sight == Sight::Clear || distance < hearing || self.duty.as_ref().is_some_and(Duty::hunts);
        let free = self.duty.as_ref().is_none_or(|duty| duty.may_manoeuvre(world, tank, target));
        let fights = (noticed || tank.alert()) && free;
        self.on_duty = !fights;
        if tank.model.is_fixed() {
            return noticed;
        }
        if fights {
            self.tactics.think(situation, self.sight, &mut self.driver);
            return noticed;
        }
        self.tactics.stand_down(situation);
        match &mut self.duty {
            Some(duty) if duty.order != Order::Roam => duty.think(world, tank, &mut self.driver),
            _ => self.roaming.think(situation, &mut self.driver),
        }
        noticed
    }
}
