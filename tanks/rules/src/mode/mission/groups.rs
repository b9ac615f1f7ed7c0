//! Brings a mission's groups on to the field.

use super::MissionMode;
use super::triggers::Timer;
use crate::content::{Group, Member, Order};
use crate::crew::Duty;
use crate::maths::{DEGREE, Vec2, bearing, ticks};
use crate::mode::Field;
use crate::mode::deployment::{DROP_DISTANCE, DROP_SPREAD};
use crate::state::state;
use crate::world::{Tank, TankId, Team, World};

/// A tank whose place stays taken for this long comes beside it.
const PATIENCE_TICKS: u32 = ticks(3.0);
const BESIDE: [f32; 2] = [5.0, 16.0];

#[derive(Clone, Debug, Default)]
pub(super) struct Squad {
    timer: Timer,
    /// Those that have come, alive or not.
    pub tanks: Vec<TankId>,
    /// How long the next has waited for room.
    waited_ticks: u32,
}
state!(Squad { timer, tanks, waited_ticks });

impl MissionMode {
    pub(super) fn living<'a>(&self, group: usize, world: &'a World) -> impl Iterator<Item = &'a Tank> {
        self.squads[group].tanks.iter().map(|&id| &world.tanks()[id]).filter(|tank| !tank.is_wreck())
    }

    /// How many of a group are alive or still to come.
    pub(super) fn left(&self, group: usize, world: &World) -> u32 {
        let to_come = self.mission.groups[group].size() - self.squads[group].tanks.len() as u32;
        to_come + self.living(group, world).count() as u32
    }

    pub(super) fn send_groups(&mut self, field: &mut Field) {
        let now = field.world.tick();
        for (index, group) in self.mission.clone().groups.iter().enumerate() {
            let holds = self.sets_off(self.squads[index].timer, &group.when, field.world);
            self.squads[index].timer.fires(holds, &group.when, now);
            let Some(since) = self.squads[index].timer.due.and_then(|due| now.checked_sub(due)) else { continue };
            let times = since.checked_div(ticks(group.every)).map_or(1, |repeats| repeats + 1).min(group.times);
            while self.squads[index].tanks.len() < times as usize * group.tanks.len() {
                let member = &group.tanks[self.squads[index].tanks.len() % group.tanks.len()];
                let Some(id) = self.send(field, index, member) else {
                    self.squads[index].waited_ticks += 1;
                    break;
                };
                if self.squads[index].tanks.is_empty() {
                    group.mines.iter().for_each(|&place| field.world.bury_mine(place.into(), id));
                }
                self.squads[index].tanks.push(id);
                self.squads[index].waited_ticks = 0;
                self.reinforce(field, id);
            }
        }
    }

    /// Against a party, an enemy that comes by parachute brings more of its kind. No objective counts them.
    fn reinforce(&mut self, field: &mut Field, with: TankId) {
        let (tank, party) = (&field.world.tanks()[with], &field.world.content().party);
        let model = tank.model.clone();
        if tank.team == Team::ENEMIES && tank.airborne && model.is_armed() && !model.is_fixed() && !model.is_boss() {
            self.owed += field.scaled(party.enemies / 2.0) - 1.0;
            while self.owed >= 1.0 {
                self.owed -= 1.0;
                field.send(&model);
            }
        }
    }

    fn send(&self, field: &mut Field, index: usize, member: &Member) -> Option<TankId> {
        let group = &self.mission.groups[index];
        let model = field.world.content().model(&member.model)?.clone();
        let drops = member.at.is_none() || group.parachutes.unwrap_or(field.world.tick() > 0 && !model.is_boss());
        let (place, heading) = match member.at.map(Vec2::from) {
            Some(place) if field.world.has_space(place, model.radius) => (place, member.degrees * DEGREE),
            Some(_) if !drops && self.squads[index].waited_ticks < PATIENCE_TICKS => return None,
            Some(place) => {
                let place = field.place_near(place, BESIDE).or_else(|| field.place_anywhere(|_| true))?;
                (place, member.degrees * DEGREE)
            }
            None => {
                let player = field.player(field.world.tanks().len())?;
                let in_view = field.place_in_view(&player, DROP_DISTANCE, DROP_SPREAD);
                let place = in_view.or_else(|| field.place_anywhere(|_| true))?;
                (place, bearing(player.place() - place))
            }
        };
        let team = if group.allies { Team::PLAYERS } else { Team::ENEMIES };
        let id = field.add_crewed(&model, team, place, heading, false);
        let duty = self.duty(index, group, place);
        field.world.set_route(id, &duty.route);
        field.crews.assign(id, duty);
        let party = &field.world.content().party;
        let toughened = field.scaled(if model.is_boss() { party.boss } else { party.toughness });
        let softened = if group.allies { field.difficulty.damage } else { 1.0 / toughened };
        for piece in field.world.with_parts(id) {
            field.world.tanks[piece].vulnerability = softened / group.toughness;
        }
        if drops {
            field.world.air_drop(id);
        } else {
            field.world.dig_in(id);
        }
        Some(id)
    }

    fn duty(&self, squad: usize, group: &Group, post: Vec2) -> Duty {
        let route = if group.order == Order::Guard {
            vec![post]
        } else {
            group.route.iter().copied().map(Vec2::from).collect()
        };
        let prey = group.attacks.as_ref().and_then(|id| self.mission.group(id));
        Duty { squad, prey, order: group.order, route, passed: 0, pace: group.pace, waits_beyond: group.waits_beyond }
    }
}
