//! A boss is a tank that carries other tanks, its parts. Phase by phase, only some of them can be hurt.

mod motion;
mod route;

use std::sync::Arc;

use super::{Death, Event, Tank, TankId, World};
use crate::content::{Content, Model, PartSpec};
use crate::maths::{DT, Vec2, ticks};
use crate::state::{State, state};
use route::Route;

/// From the last hit to the great blast, and from then until the smoke has cleared.
const THROES_TICKS: u32 = ticks(3.4);
const AFTERMATH_TICKS: u32 = ticks(3.0);
/// No gun of a boss fires this soon after a phase begins, and each waits this much longer than the last.
const RESPITE_TICKS: u32 = ticks(2.5);
const STAGGER_TICKS: u32 = ticks(1.6);

/// What being a boss, or a part of one, makes of a tank.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    /// An index into [`World::bosses`].
    pub boss: usize,
    /// It cannot be hurt yet, or any more.
    pub sealed: bool,
    /// It holds its fire.
    pub asleep: bool,
    /// Its boss puts it in its place. It collides by its body, or not at all.
    pub carried: bool,
    /// It is mounted off the ground.
    pub aloft: bool,
    pub(crate) velocity: Vec2,
}

#[derive(Clone, Debug)]
pub struct Boss {
    /// The boss itself, which carries the parts.
    pub tank: TankId,
    /// What it was at first. This has the phases.
    pub model: Arc<Model>,
    /// Counted from 0.
    pub phase: usize,
    /// In the order of `Model::parts`.
    parts: Vec<Part>,
    route: Option<Route>,
    /// The blow that has beaten it, and its tick.
    doom: Option<(Death, u32)>,
    /// It runs nobody down until then.
    gentle_until: u32,
}
state!(Boss { tank, model, phase, parts, route, doom, gentle_until });

#[derive(Clone, Copy, Debug)]
struct Part {
    tank: TankId,
    /// How far behind the boss it is towed. Infinite until it has been placed.
    behind: f32,
}
state!(Part { tank, behind });

/// A world with no boss hashes as if there were no such thing.
#[derive(Clone, Debug, Default)]
pub(super) struct Bosses(Vec<Boss>);

impl State for Bosses {
    fn write(&self, out: &mut Vec<u8>) {
        self.0.iter().for_each(|boss| boss.write(out));
    }
}

/// A share of a boss's health: one part's, or its own in one phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Section {
    pub phase: usize,
    pub tank: TankId,
    pub health: u32,
    pub full_health: u32,
}

impl Boss {
    /// All that has to be destroyed, phase by phase.
    pub fn sections(&self, world: &World) -> Vec<Section> {
        let mut sections = Vec::new();
        for phase in 0..self.model.phases.len() {
            let section = |tank, health, full_health| Section { phase, tank, health, full_health };
            let parts = self.parts().filter(|&(of, ..)| of == phase).map(|(.., id)| &world.tanks[id]);
            sections.extend(parts.map(|part| section(part.id, part.health, part.model.health)));
            if self.model.phases[phase].parts.is_empty() {
                let full = self.model_in(phase, &world.content).health;
                let health = match phase {
                    _ if phase < self.phase || self.doom.is_some() => 0,
                    _ if phase == self.phase => world.tanks[self.tank].health,
                    _ => full,
                };
                sections.push(section(self.tank, health, full));
            }
        }
        sections
    }

    /// Seconds since it was beaten.
    pub fn since_doom(&self, world: &World) -> Option<f32> {
        self.doom.map(|(_, tick)| (world.tick - tick) as f32 * DT)
    }

    /// The boss and its parts, fallen or not.
    pub fn pieces(&self) -> impl Iterator<Item = TankId> {
        [self.tank].into_iter().chain(self.parts.iter().map(|part| part.tank))
    }

    fn parts(&self) -> impl Iterator<Item = (usize, &PartSpec, TankId)> {
        self.model.parts().zip(&self.parts).map(|((phase, spec), part)| (phase, spec, part.tank))
    }

    fn model_in<'a>(&'a self, phase: usize, content: &'a Content) -> &'a Arc<Model> {
        let latest = self.model.phases[..=phase].iter().rev().find_map(|phase| phase.becomes.as_ref());
        latest.and_then(|id| content.model(id)).unwrap_or(&self.model)
    }
}

impl Tank {
    /// A piece of a boss that cannot be hurt just now.
    pub fn is_sealed(&self) -> bool {
        self.piece.is_some_and(|piece| piece.sealed)
    }

    pub fn is_aloft(&self) -> bool {
        self.piece.is_some_and(|piece| piece.aloft)
    }

    pub(crate) fn is_carried(&self) -> bool {
        self.piece.is_some_and(|piece| piece.carried)
    }

    /// Whether the two are of one boss.
    pub(super) fn is_joined_to(&self, other: &Self) -> bool {
        self.piece.zip(other.piece).is_some_and(|(one, other)| one.boss == other.boss)
    }
}

impl World {
    pub fn bosses(&self) -> &[Boss] {
        &self.bosses.0
    }

    /// The boss that a tank is, or is a part of.
    pub fn boss_of(&self, tank: &Tank) -> Option<&Boss> {
        tank.piece.map(|piece| &self.bosses.0[piece.boss])
    }

    /// Whether a boss is going up in flames. Nobody is hurt meanwhile, and a mode waits for the end.
    pub fn is_boss_falling(&self) -> bool {
        let falls = |(_, tick): (Death, u32)| self.tick < tick + THROES_TICKS + AFTERMATH_TICKS;
        self.bosses.0.iter().any(|boss| boss.doom.is_some_and(falls))
    }

    /// Makes one boss of tanks that have just been added, with the parts in the order of `Model::parts`.
    pub(crate) fn assemble(&mut self, tank: TankId, parts: &[TankId]) {
        let (index, model) = (self.bosses.0.len(), self.tanks[tank].model.clone());
        let piece = |carried, aloft| {
            Some(Piece { boss: index, sealed: true, asleep: true, carried, aloft, velocity: Vec2::zeros() })
        };
        let rolls = model.body.is_some() && model.travels();
        self.tanks[tank].piece = piece(rolls, false);
        for ((_, spec), &part) in model.parts().zip(parts) {
            self.tanks[part].piece = piece(model.carries(spec), spec.is_aloft());
        }
        let parts = parts.iter().map(|&tank| Part { tank, behind: f32::INFINITY }).collect();
        self.bosses.0.push(Boss { tank, model, phase: 0, parts, route: None, doom: None, gentle_until: 0 });
        self.set_out(index);
        self.begin_phase(index, 0);
    }

    /// Moves a new boss that rolls to the nearest point of a route, which it will go round and round.
    pub(crate) fn set_route(&mut self, id: TankId, corners: &[Vec2]) {
        if let Some(piece) = self.tanks[id].piece.filter(|piece| piece.carried) {
            let boss = &mut self.bosses.0[piece.boss];
            boss.route = Route::new(corners, self.tanks[id].place()).filter(|_| !boss.model.phases[0].charges);
            self.set_out(piece.boss);
        }
    }

    /// A tank, and if it is a boss, its parts.
    pub(crate) fn with_parts(&self, id: TankId) -> Vec<TankId> {
        self.boss_of(&self.tanks[id]).map_or(vec![id], |boss| boss.pieces().collect())
    }

    /// The health that a tank has left and had at first. A boss's is that of all its phases.
    pub(crate) fn health_of(&self, id: TankId) -> [u32; 2] {
        let tank = &self.tanks[id];
        let Some(boss) = self.boss_of(tank) else { return [tank.health, tank.model.health] };
        let add = |[left, full]: [u32; 2], section: &Section| [left + section.health, full + section.full_health];
        boss.sections(self).iter().fold([0; 2], add)
    }

    /// Call at the end of a tick.
    pub(super) fn tend_bosses(&mut self) {
        for index in 0..self.bosses.0.len() {
            let boss = &self.bosses.0[index];
            if let Some((death, tick)) = boss.doom {
                if self.tick == tick + THROES_TICKS {
                    self.wreck(boss.tank, death);
                }
                continue;
            }
            let all_fallen = (boss.parts().filter(|&(phase, ..)| phase == boss.phase))
                .try_fold(None, |_, (.., part)| self.tanks[part].death.map(Some));
            if let Some(death) = all_fallen.flatten() {
                self.end_phase(index, death);
            }
        }
    }

    /// Whether a tank that has lost its health is a boss with more to come. Its phase then ends.
    pub(super) fn outlasts(&mut self, id: TankId, death: Death) -> bool {
        let is_fighting = |boss: &Boss| boss.tank == id && boss.doom.is_none();
        let Some(index) = self.bosses.0.iter().position(is_fighting) else { return false };
        self.tanks[id].health = 1;
        self.drop_loot(id);
        self.end_phase(index, death);
        true
    }

    fn end_phase(&mut self, index: usize, death: Death) {
        let boss = &mut self.bosses.0[index];
        let (tank, phase) = (boss.tank, boss.phase + 1);
        if phase < boss.model.phases.len() {
            self.begin_phase(index, phase);
            self.events.push(Event::Phase { tank, phase });
        } else {
            boss.doom = Some((death, self.tick));
            self.tanks[tank].set_guard(true, true);
            self.events.push(Event::Doomed { tank });
        }
    }

    /// Makes a crewed tank another model of the same size.
    pub(crate) fn become_model(&mut self, id: TankId, model: &Arc<Model>) {
        let tank = &mut self.tanks[id];
        if let Some((next, last)) = model.crew.as_ref().zip(tank.model.crew.as_ref()) {
            tank.reload_seconds *= next.reload_seconds / last.reload_seconds;
            (tank.gadget, tank.shell) = (next.tactic.gadget(), self.content.shell_of(model).clone());
            tank.model = model.clone();
        }
    }

    fn begin_phase(&mut self, index: usize, phase: usize) {
        let boss = &mut self.bosses.0[index];
        boss.phase = phase;
        boss.route.take_if(|_| boss.model.phases[phase].charges);
        let (id, model) = (boss.tank, boss.model_in(phase, &self.content).clone());
        self.become_model(id, &model);
        let (boss, tank) = (&self.bosses.0[index], &mut self.tanks[id]);
        (tank.health, tank.hits) = (model.health, 0);
        tank.set_guard(!boss.model.phases[phase].parts.is_empty(), false);
        for (turn, (own_phase, spec, part)) in (0..).zip(boss.parts().filter(|&(own_phase, ..)| own_phase >= phase)) {
            let part = &mut self.tanks[part];
            part.set_guard(own_phase > phase, own_phase > phase && !spec.awake);
            part.reload_ticks += turn * STAGGER_TICKS;
            part.full_reload_ticks += turn * STAGGER_TICKS;
        }
    }
}

impl Tank {
    /// Calls off whatever it was about to do.
    fn set_guard(&mut self, sealed: bool, asleep: bool) {
        self.piece = self.piece.map(|piece| Piece { sealed, asleep, ..piece });
        (self.threat, self.laser, self.fire_ticks, self.dash_ticks) = (None, None, 0, 0);
        (self.reload_ticks, self.full_reload_ticks) = (RESPITE_TICKS, 2 * RESPITE_TICKS);
    }
}
