//! An enemy's crew: it roams until it notices the player, and then fights in its model's way.

mod gunner;
mod roaming;
mod tactics;

use crate::battle::{Battle, Sight};
use crate::content::{Crew, Tactic};
use crate::driver::{Driver, turn_to};
use crate::maths::{Rng, ticks};
use crate::tank::{Controls, Tank};
pub(crate) use gunner::GunOrders;
use gunner::Gunner;
use roaming::Roaming;
use tactics::{Commander, Move};

/// Each enemy looks round and plans once in this many ticks, and not all in the same tick.
const THINK_TICKS: u32 = 20;
/// How long an enemy hunts after it last noticed the player.
pub(crate) const ALERT_TICKS: u32 = ticks(9.0);
/// An enemy waits its turn while two others this close to it are nearer to the player.
const QUEUE_DISTANCE: f32 = 6.5;
/// Within this share of its sight, an enemy hears the player through walls.
const HEARING: f32 = 0.6;

#[derive(Clone, Debug)]
pub(crate) struct Enemy {
    pub driver: Driver,
    pub roaming: Roaming,
    commander: Commander,
    gunner: Gunner,
    sees_player: bool,
    faces_player: bool,
}

/// What an enemy does in one tick.
pub(crate) struct Orders {
    pub controls: Controls,
    pub gun: GunOrders,
    /// It has just seen or heard the player.
    pub noticed: bool,
}

impl Enemy {
    pub fn new(battle: &Battle, tank: &Tank, patrols: bool, rng: &mut Rng) -> Self {
        Self {
            driver: Driver::default(),
            roaming: Roaming::new(battle, tank, patrols, rng.fork()),
            commander: Commander::new(rng.fork()),
            gunner: Gunner::new(rng.fork()),
            sees_player: false,
            faces_player: false,
        }
    }

    pub fn orders(&mut self, battle: &Battle, tank: &Tank, crew: &Crew) -> Orders {
        let noticed =
            (battle.tick() + 7 * tank.id as u32).is_multiple_of(THINK_TICKS) && self.think(battle, tank, crew);
        let mut controls = self.driver.controls(battle, tank);
        if self.faces_player {
            controls = turn_to(tank, battle.player().place() - tank.place());
        }
        Orders { controls, gun: self.gunner.orders(battle, tank, crew, self.sees_player), noticed }
    }

    /// Chooses where to go, and returns whether it noticed the player.
    fn think(&mut self, battle: &Battle, tank: &Tank, crew: &Crew) -> bool {
        let distance = (battle.player().place() - tank.place()).norm();
        let sight = if distance < crew.sight { battle.sight(tank, battle.player()) } else { Sight::Hidden };
        self.sees_player = sight == Sight::Clear;
        let hearing = if crew.tactic == Tactic::Lob { crew.sight } else { crew.sight * HEARING };
        let noticed = self.sees_player || distance < hearing;

        self.faces_player = false;
        if !noticed && !tank.alert() {
            self.roaming.think(battle, tank, &mut self.driver);
            return false;
        }
        match self.commander.choose(battle, tank, crew, sight, &self.driver) {
            Move::To(_) if is_queueing(battle, tank, distance) => self.driver.stop(),
            Move::To(goal) => self.driver.head_for(battle, tank, goal),
            Move::Hold => self.driver.stop(),
            Move::FacePlayer => {
                self.driver.stop();
                self.faces_player = true;
            }
        }
        noticed
    }
}

fn is_queueing(battle: &Battle, tank: &Tank, own_distance: f32) -> bool {
    let ahead = battle.tanks_around(tank.place(), QUEUE_DISTANCE).filter(|other| {
        other.alert()
            && (other.place() - tank.place()).norm() < QUEUE_DISTANCE
            && (battle.player().place() - other.place()).norm() < own_distance
    });
    ahead.count() >= 2
}
