//! Turns a player's input into orders for their tank.

use crate::bot::{Bot, View};
use crate::input::Input;
use crate::maths::{ticks, wrap};
use crate::state::state;
use crate::world::{Controls, Orders, Tank, TankId};

/// A press of the trigger this long before the gun is loaded still fires it.
const TRIGGER_MEMORY_TICKS: u32 = ticks(0.25);

#[derive(Clone, Debug, Default)]
pub(crate) struct Player {
    trigger_ticks: u32,
    /// While nobody is in the seat.
    bot: Option<Bot>,
}
state!(Player { trigger_ticks, bot });

/// The angles of the turret and the gun after an input.
pub(crate) fn aim(tank: &Tank, input: Input) -> (f32, f32) {
    let [turret, gun] = [input.turret, input.gun].map(|steps| f32::from(steps) * Input::ANGLE_UNIT);
    (wrap(tank.pose.turret + turret), tank.model.clamp_gun(tank.pose.gun + gun))
}

impl Player {
    pub fn is_bot(&self) -> bool {
        self.bot.is_some()
    }

    /// A person's input, or a bot's if they are absent.
    pub fn input(&mut self, given: Input, view: View, difficulty: &str, seat: TankId) -> Input {
        if !given.absent {
            self.bot = None;
            return given;
        }
        self.bot.get_or_insert_with(|| Bot::stand_in(view, difficulty, seat)).input(view, seat)
    }

    pub fn orders(&mut self, tank: &Tank, input: Input) -> Orders {
        self.trigger_ticks = if input.fire { TRIGGER_MEMORY_TICKS } else { self.trigger_ticks.saturating_sub(1) };
        let fire = tank.reload_ticks == 0 && std::mem::take(&mut self.trigger_ticks) > 0;
        let [drive, steer] =
            [input.drive, input.steer].map(|axis| (f32::from(axis) / f32::from(Input::FULL)).max(-1.0));
        let shell = (1..=3).contains(&input.shell).then(|| usize::from(input.shell) - 1);
        let (turret, gun) = aim(tank, input);
        let (Input { gadget, stabilised, .. }, look) = (input, f32::from(input.look) * Input::ANGLE_UNIT);
        Orders {
            controls: Controls { drive, steer },
            turret,
            gun,
            shell,
            fire,
            gadget,
            look,
            stabilised,
            ..Orders::default()
        }
    }
}
