//! Firing, the flight of shells, and what a line of fire meets.

use std::sync::Arc;

use shared::TICKS_PER_SECOND;

use super::tricks::Tricks;
use super::{Event, Pose, Tank, TankId, Warning, WarningKind, World};
use crate::arena::Surface;
use crate::content::{ShellKind, Side, WIDEST_TANK};
use crate::maths::{DEGREE, DT, Vec3, bearing, facing, flat, left_of, lift, sphere_entry, ticks, unit};
use crate::state::state;

/// A shell can come down on its own tank, but not before it has left it.
const ARMING_TICKS: u32 = ticks(0.5);
/// Foes this near hear a gun.
const GUNFIRE_CARRIES: f32 = 55.0;
/// A shell that passes this near to a mine sets it off.
const MINE_TARGET_RADIUS: f32 = 1.4;
const SEALED_SIZE: f32 = 0.6;
const LASER_LENGTH: f32 = 130.0;
/// The first shell of a pattern is at least this long in the air, and each of the rest this much longer.
const LEAST_CARPET_TICKS: u32 = ticks(2.0);
const CARPET_GAP_TICKS: u32 = ticks(0.1);

#[derive(Clone, Debug)]
pub struct Shell {
    pub kind: Arc<ShellKind>,
    pub owner: TankId,
    pub position: Vec3,
    /// The position one tick ago.
    pub previous: Vec3,
    pub velocity: Vec3,
    /// In ticks.
    pub age: u32,
    /// The tank that it has gone through.
    pub pierced: Option<TankId>,
    /// Where an artillery shell will land, and at what age.
    pub(super) mark: Option<(Vec3, u32)>,
    pub(super) tricks: Tricks,
}
state!(Shell { kind, owner, position, velocity, age, pierced, mark, tricks } except { previous });

/// Where a shell fired now would end, if no tank moved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    pub point: Vec3,
    /// The living tank that it would meet.
    pub tank: Option<TankId>,
    /// On which side, and whether it would glance off.
    pub hit: Option<(Side, bool)>,
    /// Whether that tank's shield would stop it.
    pub blocked: bool,
    pub ticks: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sight {
    Clear,
    /// Only another tank or a wreck is in the way.
    Screened,
    Hidden,
}
state!(enum Sight);

#[derive(Clone, Copy, Debug)]
pub(super) enum Struck {
    Tank(TankId),
    Breakable(usize),
    Solid(usize),
    Surface(Surface),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Contact {
    pub struck: Struck,
    /// Of the shell's centre.
    pub point: Vec3,
    pub normal: Vec3,
}

impl Tank {
    /// How far along `step` a ball of radius `margin` meets its sphere. That stands well above the turret, so a sealed
    /// boss has a lower one, which does not hide the parts on its back.
    fn sphere_entry(&self, from: Vec3, step: Vec3, margin: f32) -> Option<f32> {
        let radius = self.model.radius * if self.is_sealed() && !self.model.is_fixed() { SEALED_SIZE } else { 1.0 };
        sphere_entry(from, step, self.pose.position - Vec3::y() * (self.model.radius - radius), radius + margin)
    }
}

impl Shell {
    pub(super) fn new(kind: Arc<ShellKind>, owner: TankId, position: Vec3, velocity: Vec3) -> Self {
        let (previous, tricks) = (position, Tricks::default());
        Self { kind, owner, position, previous, velocity, age: 0, pierced: None, mark: None, tricks }
    }

    pub(super) fn warning(&self) -> Option<Warning> {
        let (position, landing_age) = self.mark?;
        let progress = (self.age as f32 / landing_age.max(1) as f32).min(1.0);
        Some(Warning {
            kind: WarningKind::Artillery,
            position,
            radius: self.kind.warhead.blast_radius.max(2.0),
            progress,
        })
    }

    fn is_spent(&self) -> bool {
        self.kind.lifetime_seconds.is_some_and(|seconds| self.age >= ticks(seconds))
    }
}

/// The velocities of a shot's shells, side by side.
fn fan(middle: &Shell) -> Vec<Vec3> {
    let Some(salvo) = middle.kind.salvo.filter(|salvo| salvo.shells > 1) else { return vec![middle.velocity] };
    let (level, spacing) = (flat(middle.velocity), salvo.degrees * DEGREE);
    let turns = (0..salvo.shells).map(|index| (f32::from(index) - f32::from(salvo.shells - 1) / 2.0) * spacing);
    turns.map(|turn| lift(facing(bearing(level) + turn) * level.norm(), middle.velocity.y)).collect()
}

impl World {
    /// The first thing that a sphere meets on a line. It passes through the tank `spared`, and the rest of its boss.
    fn sweep(&self, from: Vec3, to: Vec3, radius: f32, spared: Option<TankId>) -> Option<Contact> {
        let step = to - from;
        let impact = self.arena.sweep(from, to, radius, 0.0);
        let mut first = impact.map(|impact| {
            (impact.fraction, impact.solid.map_or(Struck::Surface(impact.surface), Struck::Solid), impact.normal)
        });
        let mut offer = |fraction: f32, struck, normal| {
            if first.is_none_or(|(earliest, ..)| fraction < earliest) {
                first = Some((fraction, struck, normal));
            }
        };
        for index in self.arena.breakable_grid.along(flat(from), flat(to)) {
            let thing = &self.arena.breakables[index];
            if let Some((fraction, normal)) =
                thing.is_obstacle().then(|| thing.block.entry(from, step, radius)).flatten()
            {
                offer(fraction, Struck::Breakable(index), normal);
            }
        }
        let reach = flat(step).abs().max() / 2.0 + WIDEST_TANK + radius;
        let stops = |tank: &Tank| spared.is_none_or(|id| id != tank.id && !tank.is_joined_to(&self.tanks[id]));
        for (tank, body) in self.bodies().filter(|(tank, _)| stops(tank)) {
            if let Some((fraction, normal)) = body.entry(from, step, radius) {
                offer(fraction, Struck::Tank(tank.id), normal);
            }
        }
        for tank in
            self.tanks_around(flat(from + step / 2.0), reach).filter(|tank| tank.model.body.is_none() && stops(tank))
        {
            if let Some(fraction) = tank.sphere_entry(from, step, radius) {
                let outward = (from + step * fraction - tank.pose.position).try_normalize(1e-4).unwrap_or_else(Vec3::y);
                offer(fraction, Struck::Tank(tank.id), outward);
            }
        }
        first.map(|(fraction, struck, normal)| Contact { struck, point: from + step * fraction, normal })
    }

    /// What a straight shot at a target would meet. Crates do not count, since they can be shot away.
    pub(crate) fn sight(&self, from: &Tank, target: &Tank) -> Sight {
        let (start, step) = (from.eye(), target.eye() - from.eye());
        // A boss and what is mounted on it fire past one another.
        let is_own =
            |other: &Tank| other.id == from.id || (other.is_joined_to(from) && (from.is_aloft() || other.is_aloft()));
        let screens = |other: &Tank| {
            other.id != target.id
                && !is_own(other)
                && other.body().map_or_else(
                    || other.sphere_entry(start, step, 0.2).is_some(),
                    |body| body.entry(start, step, 0.2).is_some(),
                )
        };
        let around = self.tanks_around(flat(start + step / 2.0), flat(step).abs().max() / 2.0 + WIDEST_TANK);
        if self.arena.cast(start, target.eye(), 0.35).is_some() {
            Sight::Hidden
        } else if around.chain(self.bodies().map(|(tank, _)| tank)).any(screens) {
            Sight::Screened
        } else {
            Sight::Clear
        }
    }

    /// A shell at the muzzle, and whatever the barrel is poked into or through.
    fn launch(&self, tank: &Tank, pose: &Pose) -> (Shell, Option<Contact>) {
        let (transforms, kind) = (tank.model.transforms(pose), tank.shell.clone());
        let blocked = self.sweep(transforms.gun.translation.vector, transforms.muzzle, kind.radius, Some(tank.id));
        let velocity = transforms.direction * kind.speed;
        (Shell { tricks: Tricks::of(tank), ..Shell::new(kind, tank.id, transforms.muzzle, velocity) }, blocked)
    }

    /// Moves a shell by one tick, and no further than the first thing that it meets.
    fn advance(&self, shell: &mut Shell) -> Option<Contact> {
        self.seek(shell);
        shell.velocity.y -= shell.kind.gravity * DT;
        shell.age += 1;
        let next = shell.position + shell.velocity * DT;
        let contact = self.sweep(
            shell.position,
            next,
            shell.kind.radius,
            shell.pierced.or((shell.age < ARMING_TICKS).then_some(shell.owner)),
        );
        shell.position = contact.map_or(next, |contact| contact.point);
        contact
    }

    fn predict(&self, (mut shell, mut contact): (Shell, Option<Contact>), mut visit: impl FnMut(Vec3)) -> Aim {
        while contact.is_none() && !shell.is_spent() {
            visit(shell.position);
            contact = self.advance(&mut shell);
        }
        let point = contact.map_or(shell.position, |contact| contact.point);
        visit(point);
        let target = match contact.map(|contact| contact.struck) {
            Some(Struck::Tank(id)) => Some(&self.tanks[id]).filter(|target| !target.is_wreck()),
            _ => None,
        };
        let hit = target.map(|target| target.side_met(shell.velocity, shell.kind.ricochets));
        let blocked = target.is_some_and(|target| target.is_sealed() || target.blocks(shell.velocity));
        Aim { point, blocked, tank: target.map(|target| target.id), hit, ticks: shell.age }
    }

    /// Follows the shell that a tank would fire from `pose`, and fills `arc` with its place at each tick.
    pub fn aim(&self, tank: &Tank, pose: &Pose, arc: &mut Vec<Vec3>) -> Aim {
        arc.clear();
        self.predict(self.launch(tank, pose), |point| arc.push(point))
    }

    /// How much of a tank's barrel is clear of walls and the ground. It is drawn no longer than this.
    pub fn barrel_room(&self, tank: &Tank, pose: &Pose) -> f32 {
        let parts = tank.model.transforms(pose);
        let impact = self.arena.cast(parts.gun.translation.vector, parts.muzzle, 0.05);
        tank.model.gun_length * impact.map_or(1.0, |impact| impact.fraction)
    }

    pub(super) fn shine_laser(&mut self, id: TankId, progress: Option<f32>) {
        let tank = &self.tanks[id];
        self.tanks[id].laser = progress.map(|progress| {
            let transforms = tank.model.transforms(&tank.pose);
            let far = transforms.muzzle + transforms.direction * LASER_LENGTH;
            let contact = self.sweep(transforms.gun.translation.vector, far, 0.0, Some(id));
            (contact.map_or(far, |contact| contact.point), progress)
        });
    }

    pub(super) fn pull_triggers(&mut self) {
        for index in 0..self.triggers.len() {
            if !self.tanks[self.triggers[index]].is_wreck() {
                self.fire(self.triggers[index]);
            }
        }
        self.triggers.clear();
    }

    pub(crate) fn fire(&mut self, id: TankId) {
        let tank = &self.tanks[id];
        let (shell, blocked) = self.launch(tank, &tank.pose);
        let (position, direction) =
            (blocked.map_or(shell.position, |contact| contact.point), shell.velocity.normalize());
        self.events.push(Event::Fired { tank: id, position, direction, style: shell.kind.style });
        let reload = ticks(shell.kind.reload_seconds.max(tank.reload_seconds)).max(TICKS_PER_SECOND);
        let hearers = self.foes(tank.team).filter(|foe| tank.distance_to(foe) < GUNFIRE_CARRIES);
        for foe in hearers.map(|foe| foe.id).collect::<Vec<_>>() {
            self.tanks[foe].rouse();
        }
        self.spend_shell(id, reload);
        match blocked {
            Some(contact) => {
                let mut shell = Shell { position, previous: position, ..shell };
                if self.land(&mut shell, contact) {
                    self.shells.push(shell);
                }
            }
            None => self.send_salvo(shell),
        }
    }

    /// Sets a shot's shells flying, and marks where lobbed ones will land.
    fn send_salvo(&mut self, middle: Shell) {
        self.fan_out(&middle);
        let velocities = if middle.kind.pattern.is_empty() { fan(&middle) } else { self.carpet(&middle) };
        let lobbed = self.tanks[middle.owner].model.crew.as_ref().is_some_and(|crew| crew.tactic.lobs());
        for (index, &velocity) in velocities.iter().enumerate() {
            let mut shell = Shell { velocity, ..middle.clone() };
            if lobbed {
                let aim = self.predict((shell.clone(), None), |_| ());
                let on_tank = aim.tank.map(|target| self.tanks[target].foot());
                let position = on_tank.unwrap_or(lift(flat(aim.point), self.arena.floor(aim.point)));
                shell.mark = Some((position, aim.ticks));
                if index == velocities.len() / 2 {
                    self.events.push(Event::Incoming { by: shell.owner, position, seconds: aim.ticks as f32 * DT });
                }
            }
            self.shells.push(shell);
        }
    }

    /// The velocities that lay a shot's pattern round the place where it would land, spot after spot.
    fn carpet(&self, middle: &Shell) -> Vec<Vec3> {
        let (aim, ahead) = (self.predict((middle.clone(), None), |_| ()), unit(flat(middle.velocity)));
        let spots = (0..).zip(&middle.kind.pattern).map(|(index, &[left, beyond])| {
            let spot = self.arena.ground(flat(aim.point) + left_of(ahead) * left + ahead * beyond);
            let seconds = (aim.ticks.max(LEAST_CARPET_TICKS) + index * CARPET_GAP_TICKS) as f32 * DT;
            (spot - middle.position) / seconds + Vec3::y() * middle.kind.gravity * (seconds + DT) / 2.0
        });
        spots.collect()
    }

    fn spend_shell(&mut self, id: TankId, reload_ticks: u32) {
        let tank = &mut self.tanks[id];
        (tank.reload_ticks, tank.full_reload_ticks) = (reload_ticks, reload_ticks);
        tank.score.shots += 1;
        if let Some(left) = tank.slot.checked_sub(1).map(|slot| &mut tank.special_ammo[slot]) {
            *left -= 1;
            if *left == 0 {
                self.select_shell(id, 0);
            }
        }
    }

    pub(super) fn select_shell(&mut self, id: TankId, slot: usize) {
        let tank = &mut self.tanks[id];
        if slot != tank.slot && tank.ammo(slot) != Some(0) {
            (tank.slot, tank.shell) = (slot, tank.kit.refit(self.content.player_shells(&tank.model)[slot]));
            self.events.push(Event::ShellSelected { tank: id, slot });
        }
    }

    /// Moves the shells, and sets off the barrels whose time has come.
    pub(crate) fn fly_shells(&mut self) {
        let mut shells = std::mem::take(&mut self.shells);
        shells.retain_mut(|shell| {
            let contact = self.advance(shell);
            self.mow(shell);
            let (from, step) = (shell.previous, shell.position - shell.previous);
            self.trip_mines(shell.owner, |mine| sphere_entry(from, step, mine, MINE_TARGET_RADIUS).is_some());
            contact.is_none_or(|contact| self.land(shell, contact)) && !shell.is_spent()
        });
        // Those that landed may have left more.
        shells.append(&mut self.shells);
        self.shells = shells;
        self.burn_fuses();
    }

    /// Breaks the fences and trees that a shell has just flown through.
    fn mow(&mut self, shell: &Shell) {
        let (from, step) = (shell.previous, shell.position - shell.previous);
        let in_path = |world: &Self| {
            world.arena.breakable_grid.along(flat(from), flat(shell.position)).find(|&index| {
                let thing = &world.arena.breakables[index];
                thing.broken.is_none()
                    && !thing.is_obstacle()
                    && thing.block.entry(from, step, shell.kind.radius).is_some()
            })
        };
        while let Some(index) = in_path(self) {
            self.smash(index, flat(shell.velocity), shell.owner);
        }
    }
}
