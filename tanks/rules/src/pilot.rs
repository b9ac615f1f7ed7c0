//! The autopilots: bots that stand outside a battle, and give a person's input.

use shared::recording::Pilot as PilotKind;

use crate::battle::Battle;
use crate::bot::Bot;
use crate::input::Input;
use crate::setup::Setup;
use crate::world::TankId;

#[derive(Clone, Debug)]
pub struct Pilot {
    kind: PilotKind,
    seed: u64,
    seat: TankId,
    /// It is chosen on seeing the match.
    bot: Option<Bot>,
}

impl Pilot {
    /// For the first player. In a person's place it touches nothing.
    pub fn new(kind: PilotKind, seed: u64) -> Self {
        Self::for_seat(kind, seed, 0)
    }

    pub fn for_seat(kind: PilotKind, seed: u64, seat: TankId) -> Self {
        Self { kind, seed, seat, bot: None }
    }

    /// One for each person.
    pub fn party(kind: PilotKind, setup: &Setup) -> Vec<Self> {
        (0..setup.people()).map(|seat| Self::for_seat(kind, setup.seed, seat)).collect()
    }

    /// The input for the battle's next tick.
    pub fn input(&mut self, battle: &Battle) -> Input {
        let view = battle.view();
        let bot = match self.kind {
            _ if battle.outcome().is_some() => return Input::default(),
            PilotKind::Player | PilotKind::Idle => return Input::default(),
            PilotKind::Novice => self.bot.get_or_insert_with(|| Bot::novice(self.seed, self.seat)),
            PilotKind::Expert => self.bot.get_or_insert_with(|| Bot::expert(view, self.seed, self.seat)),
        };
        bot.input(view, self.seat)
    }
}
