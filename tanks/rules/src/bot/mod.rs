//! Bots play through the same input as a person, and with a person's limits. They fill empty seats, stand in for whoever
//! is absent, and are the autopilots.

mod duellist;
mod errand;
mod expert;
mod hand;
mod novice;
mod roles;

use crate::crew::driver::Driver;
use crate::input::Input;
use crate::maths::{Rng, Vec3, flat, ticks, unit};
use crate::mode::Referee;
use crate::state::State;
use crate::world::{Controls, Tank, TankId, WarningKind, World};
use duellist::Duellist;
use expert::Expert;
use novice::Novice;

const READING_TICKS: u32 = ticks(1.5);
const MINIMAP_RANGE: f32 = 72.0;

/// What a bot reads a match from.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub world: &'a World,
    pub mode: &'a Referee,
    pub seed: u64,
}

#[derive(Clone, Debug)]
pub(crate) enum Bot {
    Novice(Novice),
    Expert(Expert),
    Duellist(Duellist),
}

impl State for Bot {
    fn write(&self, out: &mut Vec<u8>) {
        match self {
            Self::Novice(novice) => novice.write(out),
            Self::Expert(expert) => expert.write(out),
            Self::Duellist(duellist) => duellist.write(out),
        }
    }
}

fn rng(seed: u64, seat: TankId) -> Rng {
    Rng::new(!seed ^ ((seat as u64) << 56))
}

impl Bot {
    pub fn novice(seed: u64, seat: TankId) -> Self {
        Self::Novice(Novice::new(rng(seed, seat)))
    }

    pub fn expert(view: View, seed: u64, seat: TankId) -> Self {
        match view.mode.versus() {
            Some(_) => Self::Duellist(Duellist::new(expert::LIMITS, 1.0, 1.0, rng(seed, seat))),
            None => Self::Expert(Expert::new(rng(seed, seat), seed.is_multiple_of(2))),
        }
    }

    /// For a seat that nobody is in. A rival is as good as the difficulty says, and a friend is always an expert.
    pub fn stand_in(view: View, difficulty: &str, seat: TankId) -> Self {
        let skill = view.world.content().versus.bot(difficulty);
        match view.mode.versus() {
            Some(_) => Self::Duellist(Duellist::new(skill.hand, skill.cunning, skill.throttle, rng(view.seed, seat))),
            None => Self::expert(view, view.seed, seat),
        }
    }

    /// The input for the next tick.
    pub fn input(&mut self, view: View, seat: TankId) -> Input {
        let player = &view.world.tanks()[seat];
        let input = match self {
            Self::Duellist(duellist) if player.is_wreck() => {
                duellist.fall(view.world.tick());
                Input::default()
            }
            _ if player.is_wreck() => Input::default(),
            Self::Novice(novice) => novice.input(view, player),
            Self::Expert(expert) => expert.input(view, player),
            Self::Duellist(duellist) => duellist.input(view, player),
        };
        Input { shell: choose_card(view, seat).unwrap_or(input.shell), ..input }
    }
}

/// Takes a moment to read the cards, and has no favourites. `None` if there are none.
fn choose_card(View { world, mode, seed }: View, player: TankId) -> Option<u8> {
    let endless = mode.endless().filter(|endless| !endless.offer(player).is_empty())?;
    let card = Rng::new(seed ^ u64::from(world.tick())).below(endless.offer(player).len() as u32);
    Some(if endless.choosing_ticks(world) < READING_TICKS { 0 } else { card as u8 + 1 })
}

/// The throttle and the steering that follow a driver's path.
fn drive(driver: &mut Driver, world: &World, player: &Tank) -> Input {
    stick(driver.controls(world, player))
}

fn stick(controls: Controls) -> Input {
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
