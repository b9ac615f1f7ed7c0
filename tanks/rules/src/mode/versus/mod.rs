//! Players against each other: a deathmatch, or capture the flag. Four always play, and the fallen come back.

mod flags;
mod ground;

use std::cmp::Reverse;

use shared::{TICKS_PER_SECOND, recording::MAX_TICKS};

use super::supplies::PICKUP_ROTA;
use super::{Field, heat};
use crate::content::{Content, Difficulty};
use crate::crew::Skills;
use crate::maths::{Vec2, flat, ticks};
use crate::setup::{Gadget, Mode, Seat, Setup};
use crate::state::state;
use crate::summary::Outcome;
use crate::world::{Event, PickupKind, Tank, TankId, Team, World};
pub use flags::Flag;
use ground::Ground;

/// A tank that destroys itself this soon after a rival hit it is that rival's kill.
const CREDIT_TICKS: u32 = ticks(6.0);

/// How one player is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub tank: TankId,
    pub team: Team,
    pub kills: u32,
    pub deaths: u32,
    pub captures: u32,
    /// How often they sent their own flag home.
    pub returns: u32,
    /// Until they come back. 0 while they are alive.
    pub respawn_ticks: u32,
    /// Their shield is the one that they came back with.
    guarded: bool,
    /// By whom, and in which tick.
    last_hit: Option<(TankId, u32)>,
}
state!(Standing { tank, team, kills, deaths, captures, returns, respawn_ticks, guarded, last_hit });

#[derive(Clone, Debug)]
pub struct Versus {
    pub(crate) standings: Vec<Standing>,
    pub(crate) flags: Vec<Flag>,
    /// The last team that was ahead.
    led: Option<Team>,
    last_tick: u32,
    overtime: bool,
    has_flags: bool,
    people: usize,
    goal: u32,
    respawn_ticks: u32,
    flag_reach: f32,
    ground: Ground,
}
state!(Versus {
    standings, flags, led, last_tick, overtime,
} except { has_flags, people, goal, respawn_ticks, flag_reach, ground });

impl Versus {
    pub(crate) fn new(content: &Content, setup: &Setup) -> Self {
        let (rules, has_flags) = (&content.versus, setup.mode == Mode::Flag);
        let (goal, respawn_seconds) = if has_flags {
            (rules.flag.goal, rules.flag.respawn_seconds)
        } else {
            (rules.deathmatch.goal, rules.deathmatch.respawn_seconds)
        };
        let standing = |(tank, team)| Standing {
            tank,
            team,
            kills: 0,
            deaths: 0,
            captures: 0,
            returns: 0,
            respawn_ticks: 0,
            guarded: false,
            last_hit: None,
        };
        Self {
            standings: setup.teams().into_iter().enumerate().map(standing).collect(),
            flags: Vec::new(),
            led: None,
            last_tick: setup.seconds * TICKS_PER_SECOND,
            overtime: false,
            has_flags,
            people: setup.people(),
            goal,
            respawn_ticks: ticks(respawn_seconds),
            flag_reach: rules.flag.reach,
            ground: Ground::default(),
        }
    }

    /// By tank id.
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    /// Best first, with a team's players together.
    pub fn ranking(&self) -> Vec<Standing> {
        let mut ranking = self.standings.clone();
        let side = |team: Team| if self.has_flags { team.0 } else { 0 };
        ranking.sort_by_key(|own| {
            (Reverse(self.score(own.team)), side(own.team), Reverse((own.captures, own.kills)), own.deaths)
        });
        ranking
    }

    /// The score that wins.
    pub fn goal(&self) -> u32 {
        self.goal
    }

    pub fn teams(&self) -> usize {
        if self.has_flags { 2 } else { self.standings.len() }
    }

    /// Captures, or in a deathmatch kills.
    pub fn score(&self, team: Team) -> u32 {
        let members = self.standings.iter().filter(|standing| standing.team == team);
        members.map(|standing| if self.has_flags { standing.captures } else { standing.kills }).sum()
    }

    /// `None` while the best are level.
    pub fn leader(&self) -> Option<Team> {
        let teams = || (0..self.teams()).map(Team);
        teams().find(|&team| teams().all(|other| other == team || self.score(other) < self.score(team)))
    }

    /// Time has run out with the best level, and the next to lead wins.
    pub fn is_overtime(&self) -> bool {
        self.overtime
    }

    /// By team. A deathmatch has none.
    pub fn flags(&self) -> &[Flag] {
        &self.flags
    }

    /// A tank this near a flag takes it, and this near its base is at home.
    pub fn flag_reach(&self) -> f32 {
        self.flag_reach
    }

    pub fn carried_by(&self, tank: TankId) -> Option<&Flag> {
        self.flags.iter().find(|flag| flag.carrier == Some(tank))
    }

    pub(crate) fn deploy(&mut self, field: &mut Field, setup: &Setup) -> Option<()> {
        self.ground = Ground::survey(field.world, field.rng);
        if self.has_flags {
            let bases = self.ground.bases(field.world, field.rng)?;
            self.flags = (0..).zip(bases).map(|(team, home)| Flag::at_home(Team(team), home)).collect();
        }
        let (content, mut seats) = (field.world.content().clone(), setup.seats());
        let (tanks, [tank_turn, gadget_turn]) =
            (&content.versus.tanks, [(); 2].map(|()| usize::from(field.rng.byte())));
        seats.extend((seats.len()..self.standings.len()).map(|seat| Seat {
            tank: tanks[(seat + tank_turn) % tanks.len()].clone(),
            gadget: Gadget::ALL[(seat + gadget_turn) % Gadget::ALL.len()],
            ..Seat::default()
        }));
        for (id, seat) in seats.iter().enumerate() {
            let team = self.standings[id].team;
            let (place, heading) = self.start(field, team)?;
            let tank = field.add_player(seat, team, place, heading)?;
            self.fit_out(tank, &content);
        }
        Some(())
    }

    fn start(&self, field: &mut Field, team: Team) -> Option<(Vec2, f32)> {
        self.ground.start(field.world, team, self.flags.get(team.0).map(|flag| flat(flag.home)), field.rng)
    }

    fn fit_out(&mut self, tank: &mut Tank, content: &Content) {
        let rules = &content.versus;
        (tank.vulnerability, tank.least_hits) = (rules.damage, Some(rules.least_hits));
        (tank.special_ammo, tank.loot) = (content.pickups.starting_ammo, Some(PickupKind::Repair));
        tank.shield_ticks = ticks(rules.shield_seconds);
        self.standings[tank.id] = Standing { guarded: true, last_hit: None, ..self.standings[tank.id] };
    }

    pub(crate) fn ticks_left(&self, world: &World) -> u32 {
        self.last_tick.saturating_sub(world.tick())
    }

    /// There are no crews to use it.
    pub(crate) fn before_tick(&mut self, _: &mut World, difficulty: &Difficulty) -> Skills {
        [heat::skill_at(0.0, 0.0, difficulty, 0); Setup::MAX_PLAYERS]
    }

    /// Answers the tick that has just been played, and says how the match ended if it has.
    pub(crate) fn after_tick(&mut self, field: &mut Field) -> Option<Outcome> {
        self.bring_back(field);
        for index in 0..field.world.events.len() {
            self.answer(field.world.events[index], field.world);
        }
        self.move_flags(field.world);
        let (now, interval) = (field.world.tick(), ticks(field.world.content().versus.pickup_seconds));
        if now.is_multiple_of(interval)
            && let Some(place) = self.ground.contested(field.world, field.rng)
        {
            let kind = PICKUP_ROTA[(now / interval - 1) as usize % PICKUP_ROTA.len()];
            field.world.add_pickup(kind, field.world.arena().ground(place));
        }
        self.judge(field.world)
    }

    fn answer(&mut self, event: Event, world: &mut World) {
        let is_rival = |one: TankId, other: TankId| self.standings[one].team != self.standings[other].team;
        match event {
            Event::Fired { tank, .. } => self.lower_guard(tank, world),
            Event::Hit { tank, by, .. } if is_rival(tank, by) => {
                self.standings[tank].last_hit = Some((by, world.tick()));
                self.lower_guard(by, world);
            }
            Event::PickedUp { tank, kind: PickupKind::Shield, .. } => self.standings[tank].guarded = false,
            Event::PickedUp { tank, kind: PickupKind::Repair, .. } if !world.tanks[tank].is_wreck() => {
                let rest = world.content().versus.repair - world.content().pickups.repair;
                world.tanks[tank].repair(rest.max(0.0));
            }
            Event::Destroyed { tank, by, .. } => {
                let lately = self.standings[tank].last_hit.filter(|&(_, tick)| world.tick() - tick < CREDIT_TICKS);
                let by = if is_rival(tank, by) { Some(by) } else { lately.map(|(by, _)| by) };
                self.standings[tank].deaths += 1;
                self.standings[tank].respawn_ticks = self.respawn_ticks;
                if let Some(by) = by {
                    self.standings[by].kills += 1;
                    world.tanks[by].score.kills += 1;
                }
                world.events.push(Event::Killed { tank, by });
            }
            _ => {}
        }
    }

    fn lower_guard(&mut self, tank: TankId, world: &mut World) {
        if std::mem::take(&mut self.standings[tank].guarded) {
            world.tanks[tank].shield_ticks = 0;
        }
    }

    fn bring_back(&mut self, field: &mut Field) {
        for tank in 0..self.standings.len() {
            let Standing { team, respawn_ticks, .. } = self.standings[tank];
            if respawn_ticks == 1 {
                // With no room it waits for the next tick.
                let Some((place, heading)) = self.start(field, team) else { continue };
                let content = field.world.content().clone();
                self.fit_out(field.world.respawn(tank, place, heading), &content);
                field.world.events.push(Event::Respawned { tank, position: field.world.tanks[tank].pose.position });
            }
            self.standings[tank].respawn_ticks = respawn_ticks.saturating_sub(1);
        }
    }

    fn judge(&mut self, world: &mut World) -> Option<Outcome> {
        let is_late = self.ticks_left(world) == 0;
        let Some(team) = self.leader() else {
            if is_late && !self.overtime {
                let extra = ticks(world.content().versus.overtime_seconds).min(MAX_TICKS - self.last_tick);
                (self.last_tick, self.overtime) = (self.last_tick + extra, extra > 0);
                world.events.extend(self.overtime.then_some(Event::Overtime));
            }
            return (self.ticks_left(world) == 0).then_some(Outcome::Time);
        };
        if is_late || self.overtime || self.score(team) >= self.goal {
            let has_a_person = self.standings[..self.people].iter().any(|person| person.team == team);
            return Some(if has_a_person { Outcome::Won } else { Outcome::Lost });
        }
        if self.led.replace(team) != Some(team) {
            world.events.push(Event::Lead { team });
        }
        None
    }
}
