//! The autopilots. They play through the same input as a person, and with a person's limits.

mod errand;
mod expert;
mod hand;
mod novice;

use shared::recording::Pilot as PilotKind;

use crate::battle::Battle;
use crate::crew::driver::Driver;
use crate::input::Input;
use crate::maths::{Rng, Vec3, flat, ticks, unit};
use crate::world::{Tank, TankId, WarningKind, World};
use expert::Expert;
use novice::Novice;

const READING_TICKS: u32 = ticks(1.5);

#[derive(Clone, Debug)]
pub struct Pilot {
    /// The player whose place it takes.
    pub tank: TankId,
    style: Style,
}

#[derive(Clone, Debug)]
enum Style {
    Idle,
    Novice(Novice),
    Expert(Expert),
}

impl Pilot {
    /// For the first player. In a person's place it touches nothing.
    pub fn new(kind: PilotKind, seed: u64) -> Self {
        let style = match kind {
            PilotKind::Player | PilotKind::Idle => Style::Idle,
            PilotKind::Novice => Style::Novice(Novice::new(Rng::new(!seed))),
            PilotKind::Expert => Style::Expert(Expert::new(Rng::new(!seed), seed.is_multiple_of(2))),
        };
        Self { tank: 0, style }
    }

    /// The input for the battle's next tick.
    pub fn input(&mut self, battle: &Battle) -> Input {
        let player = &battle.players()[self.tank];
        let input = match &mut self.style {
            _ if battle.outcome().is_some() => return Input::default(),
            Style::Idle => return Input::default(),
            Style::Novice(novice) => novice.input(battle, player),
            Style::Expert(expert) => expert.input(battle, player),
        };
        Input { shell: choose_card(battle, self.tank).unwrap_or(input.shell), ..input }
    }
}

/// Takes a moment to read the cards, and has no favourites. `None` if there are none.
fn choose_card(battle: &Battle, player: TankId) -> Option<u8> {
    let endless = battle.endless().filter(|endless| !endless.offer(player).is_empty())?;
    let card = Rng::new(battle.setup().seed ^ u64::from(battle.tick())).below(endless.offer(player).len() as u32);
    Some(if endless.choosing_ticks(battle) < READING_TICKS { 0 } else { card as u8 + 1 })
}

/// The throttle and the steering that follow a driver's path.
fn drive(driver: &mut Driver, world: &World, player: &Tank) -> Input {
    let controls = driver.controls(world, player);
    let [drive, steer] = [controls.drive, controls.steer].map(|axis| (axis * f32::from(Input::FULL)) as i8);
    Input { drive, steer, ..Input::default() }
}

/// The way out of an artillery mark that the player is in, once this share of the shell's flight has gone.
fn way_out_of_shellfire(world: &World, player: &Tank, noticed: f32) -> Option<Vec3> {
    let mut marks = world.warnings().filter(|mark| mark.kind == WarningKind::Artillery && mark.progress >= noticed);
    let mark = marks.find(|mark| (flat(mark.position) - player.place()).norm() < mark.radius + 3.0)?;
    let away = unit(unit(player.place() - flat(mark.position)) + player.forward);
    Some(world.arena().ground(flat(mark.position) + away * (mark.radius + 10.0)))
}
