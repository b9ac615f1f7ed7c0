//! Taking, dropping, returning and capturing flags.

use super::Versus;
use crate::maths::{Vec3, ticks};
use crate::state::state;
use crate::world::{Event, Tank, TankId, Team, World};

/// A flag on a bridge is out of reach from under it.
const VERTICAL_REACH: f32 = 2.5;

/// Its points are on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flag {
    /// Whose it is.
    pub team: Team,
    pub home: Vec3,
    pub position: Vec3,
    pub carrier: Option<TankId>,
    /// While it lies where it was dropped: until it goes home by itself.
    pub return_ticks: Option<u32>,
}
state!(Flag { team, home, position, carrier, return_ticks });

impl Flag {
    pub(super) fn at_home(team: Team, home: Vec3) -> Self {
        Self { team, home, position: home, carrier: None, return_ticks: None }
    }

    pub fn is_home(&self) -> bool {
        self.carrier.is_none() && self.return_ticks.is_none()
    }
}

impl Versus {
    pub(super) fn move_flags(&mut self, world: &mut World) {
        // A carrier who fell in this tick has let go before anyone can score.
        (0..self.flags.len()).for_each(|index| self.carry(index, world));
        (0..self.flags.len()).for_each(|index| self.touch(index, world));
        (0..self.flags.len()).for_each(|index| self.capture(index, world));
    }

    fn reaches(&self, tank: &Tank, point: Vec3) -> bool {
        let offset = point - tank.foot();
        offset.xz().norm() < self.flag_reach && offset.y.abs() < VERTICAL_REACH
    }

    fn carry(&mut self, index: usize, world: &mut World) {
        let flag = &mut self.flags[index];
        let Some(tank) = flag.carrier else { return };
        flag.position = world.tanks()[tank].foot();
        if world.tanks()[tank].is_wreck() {
            (flag.carrier, flag.return_ticks) = (None, Some(ticks(world.content().versus.flag.return_seconds)));
            world.events.push(Event::FlagDropped { flag: flag.team, tank, position: flag.position });
        }
    }

    /// The nearest tank with a use for the flag takes it, or sends it home.
    fn touch(&mut self, index: usize, world: &mut World) {
        let flag @ Flag { team, position, .. } = self.flags[index];
        if flag.carrier.is_some() {
            return;
        }
        let distance = |tank: &Tank| (tank.foot() - position).norm();
        let nearest = (world.living_players())
            .filter(|tank| self.reaches(tank, position) && !(tank.team == team && flag.is_home()))
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .map(|tank| (tank.id, tank.team));
        if let Some((tank, _)) = nearest.filter(|&(_, side)| side != team) {
            self.flags[index] = Flag { carrier: Some(tank), return_ticks: None, ..flag };
            self.lower_guard(tank, world);
            world.events.push(Event::FlagTaken { flag: team, tank, position });
        } else if nearest.is_some() || flag.return_ticks == Some(1) {
            let by = nearest.map(|(tank, _)| tank);
            by.into_iter().for_each(|tank| self.standings[tank].returns += 1);
            self.flags[index] = Flag::at_home(team, flag.home);
            world.events.push(Event::FlagReturned { flag: team, by, position });
        } else {
            self.flags[index].return_ticks = flag.return_ticks.map(|left| left - 1);
        }
    }

    fn capture(&mut self, index: usize, world: &mut World) {
        let (flag, own) = (self.flags[index], self.flags[1 - index]);
        if let Some(tank) = flag.carrier.filter(|&id| own.is_home() && self.reaches(&world.tanks()[id], own.home)) {
            self.standings[tank].captures += 1;
            self.flags[index] = Flag::at_home(flag.team, flag.home);
            world.events.push(Event::FlagCaptured { flag: flag.team, tank, position: own.home });
        }
    }
}
