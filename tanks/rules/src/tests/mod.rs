//! Tests that build a small scene and watch what happens in it.

mod arenas;
mod armour;
mod attack;
mod balance;
mod bosses;
mod collisions;
mod driving;
mod endless;
mod enemies;
mod gadgets;
mod kinds;
mod match_flow;
mod missions;
mod party;
mod perks;
mod properties;
mod shells;
mod versus;

use std::f32::consts::FRAC_PI_2;
use std::ops::DerefMut;
use std::sync::{Arc, LazyLock};

use crate::arena::{Block, Breakable, BreakableKind, Layout, Solid, SolidKind};
use crate::maths::{Vec2, Vec3, facing, flat, ticks};
use crate::world::Blow;
use crate::{Battle, Cause, Content, Death, Event, Input, Setup, Side, TankId, Team, World};

const PLAYER: TankId = 0;
const ARENAS: [&str; 5] = ["classic", "valley", "desert", "snow", "city"];
const FIRE: Input = Input { fire: true, absent: false, ..Input::ABSENT };
const SHOT: Death = Death { by: PLAYER, cause: Cause::Shell, side: Side::Front };
const WAIT: Input = Input { fire: false, ..FIRE };
const AHEAD: Input = Input { drive: Input::FULL, fire: false, ..FIRE };

static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| Content::load(None).unwrap());

/// `quick` seeds, or as many as `TANKS_SEEDS` says.
fn seeds(quick: u64) -> impl Iterator<Item = u64> {
    1..=std::env::var("TANKS_SEEDS").map_or(quick, |count| count.parse().unwrap())
}

fn start(arena: &str, seed: u64) -> Battle {
    Battle::new(&CONTENT, &Setup { seed, arena: arena.into(), ..Setup::default() }).unwrap()
}

/// An arena with the player alone in it, and no reinforcements to come.
fn alone_in(arena: &str, seed: u64) -> Battle {
    let setup = Setup { seed, arena: arena.into(), difficulty: "hard".into(), enemies: Some(0), ..Setup::default() };
    Battle::new(&CONTENT, &setup).unwrap()
}

/// A flat plane with nothing on it but the player, at the origin and facing +z.
fn plain() -> Battle {
    let mut battle = alone_in("classic", 1);
    battle.rebuild(|layout| {
        layout.solids.clear();
        layout.breakables.clear();
    });
    battle.move_tank(PLAYER, Vec2::zeros(), 0.0);
    battle
}

/// One enemy up the z axis, after the truce, against a player whom nothing kills.
fn duel(model: &str, distance: f32) -> (Battle, TankId) {
    let mut battle = plain();
    battle.tick = ticks(CONTENT.rules.truce_seconds);
    battle.make_player_immortal();
    // At the highest multiplier crews hardly miss.
    let score = &mut battle.tanks[PLAYER].score;
    (score.multiplier, score.chain_ticks) = (CONTENT.rules.highest_multiplier, u32::MAX);
    let id = battle.add_crewed(model, at(0.0, distance), FRAC_PI_2);
    (battle, id)
}

fn lands_a_hit(battle: &Battle) -> bool {
    battle.events.iter().any(|event| matches!(event, Event::Shielded { tank: PLAYER, .. }))
}

/// How many of some events fit a pattern.
macro_rules! count {
    ($events:expr, $pattern:pat $(if $guard:expr)?) => {
        $events.iter().filter(|event| matches!(event, $pattern $(if $guard)?)).count()
    };
}
use count;

fn at(x: f32, z: f32) -> Vec2 {
    Vec2::new(x, z)
}

#[track_caller]
fn assert_near(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

impl DerefMut for Battle {
    fn deref_mut(&mut self) -> &mut World {
        &mut self.world
    }
}

impl Battle {
    fn rebuild(&mut self, change: impl FnOnce(&mut Layout)) {
        let mut layout = self.arena.layout.clone();
        change(&mut layout);
        let World { arena, navigation, .. } = World::new(&CONTENT, layout);
        (self.arena, self.navigation) = (arena, navigation);
    }

    fn add_building(&mut self, centre: Vec2, yaw: f32, half_width: f32, half_length: f32) -> Block {
        let block = Block::plot(centre, facing(yaw), half_width, half_length).spanning(0.0, 6.0);
        self.rebuild(|layout| layout.solids.push(Solid { kind: SolidKind::Building, block, variant: 0, damage: 0.0 }));
        block
    }

    fn add_breakable(&mut self, kind: BreakableKind, centre: Vec2) -> usize {
        let block = Block::plot(centre, facing(0.4), 0.6, 0.6).spanning(0.0, 2.0);
        self.rebuild(|layout| layout.breakables.push(Breakable { kind, block, variant: 0, broken: None }));
        self.arena.breakables.len() - 1
    }

    /// Sets a tank down on the ground, which under a bridge is the river bed.
    fn move_tank(&mut self, id: TankId, place: Vec2, heading: f32) {
        self.put(id, place);
        let World { tanks, arena, .. } = &mut self.world;
        let tank = &mut tanks[id];
        (tank.pose.heading, tank.forward, tank.floor) = (heading, facing(heading), arena.terrain.height(place));
        tank.pose.up = tank.ground_normal(arena);
        tank.settle(arena);
        tank.previous = tank.pose;
    }

    /// A tank with nobody in it.
    fn add_dummy(&mut self, model: &str, place: Vec2, heading: f32) -> TankId {
        self.add_tank(CONTENT.model(model).unwrap(), Team::ENEMIES, place, heading).id
    }

    fn add_crewed(&mut self, model: &str, place: Vec2, heading: f32) -> TankId {
        self.field().1.add_enemy(CONTENT.model(model).unwrap(), place, heading, false)
    }

    fn make_player_immortal(&mut self) {
        self.tanks[PLAYER].shield_ticks = u32::MAX;
    }

    /// Holds an input for some time, and returns what happened.
    fn run(&mut self, seconds: f32, input: Input) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..ticks(seconds) {
            self.step(&[input]);
            events.extend(self.events());
        }
        events
    }

    /// Steps until a condition holds. False if it does not in time.
    fn run_until(&mut self, seconds: f32, input: Input, mut done: impl FnMut(&Self) -> bool) -> bool {
        (0..ticks(seconds)).any(|_| {
            self.step(&[input]);
            done(self)
        })
    }

    /// Fires the player's shell on a key at a point, and returns what happened until the gun was loaded again.
    fn shoot_at(&mut self, key: u8, target: Vec3) -> Vec<Event> {
        self.tanks[PLAYER].special_ammo = [9, 9];
        self.step(&[Input { shell: key, ..Input::default() }]);
        let solution = crate::world::solve(self.player(), target, false).unwrap();
        (self.tanks[PLAYER].pose.turret, self.tanks[PLAYER].pose.gun) = (solution.turret, solution.gun);
        self.step(&[FIRE]);
        [self.events.clone(), self.run(1.5, Input::default())].concat()
    }

    fn shoot_tank(&mut self, key: u8, id: TankId) -> Vec<Event> {
        self.shoot_at(key, self.tanks[id].pose.position)
    }

    /// A standard shell's hit, by the player.
    fn hit(&mut self, id: TankId, direction: Vec3) {
        let warhead = CONTENT.player_shells(CONTENT.player_model())[0].warhead;
        self.hurt(id, Blow { warhead, by: PLAYER, position: Vec3::zeros(), direction, cause: Cause::Shell });
    }

    fn distance_to_player(&self, id: TankId) -> f32 {
        flat(self.tanks[id].pose.position - self.player().pose.position).norm()
    }

    fn just_fired(&self, id: TankId) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Fired { tank, .. } if *tank == id))
    }
}

/// How far a crew has turned its turret in this tick: against the hull, or for a stabilised gun, against the world.
fn turret_turn(tank: &crate::Tank) -> f32 {
    let (now, before) = (tank.pose, tank.previous);
    let turn = now.turret - before.turret;
    crate::wrap(turn).abs().min(crate::wrap(turn + now.heading - before.heading).abs())
}
