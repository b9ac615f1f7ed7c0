//! The perks that shells carry: they fan out, seek, bank and scatter bomblets, and call rockets down.

use std::f32::consts::TAU;
use std::sync::Arc;

use super::gunnery::{Contact, Shell, Struck};
use super::{Cause, Event, Tank, TankId, World, ballistics};
use crate::content::{Perk, ShellKind, ShellStyle, Warhead};
use crate::maths::{DEGREE, DT, Vec3, bearing, facing, flat, lift, ticks, unit};
use crate::state::state;

/// Shares of the damage of the tank's shell.
const FAN_SHARE: f32 = 0.4;
const BOMBLET_SHARE: f32 = 0.3;
const STRIKE_SHARE: f32 = 1.6;
const FAN_SPACING: f32 = 6.0 * DEGREE;
/// A shell seeks a foe this near, within the angle whose cosine this is, and only for so long.
const SEEK_REACH: f32 = 40.0;
const SEEK_CONE: f32 = 0.85;
const SEEK_TICKS: u32 = ticks(2.5);
const BANK_REACH: f32 = 45.0;
/// The share of its speed that a shell keeps in a bounce.
const BANK_SPEED: f32 = 0.8;
/// Outward and upward.
const BOMBLET_SPEED: [f32; 2] = [4.5, 8.0];
const BOMBLET_RADIUS: f32 = 2.4;
const STRIKE_RADIUS: f32 = 6.0;
const STRIKE_SECONDS: f32 = 0.8;
const STRIKE_VELOCITY: Vec3 = Vec3::new(9.0, -42.0, 6.0);

/// What a shell has still to do.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tricks {
    bounces: u32,
    bomblets: u32,
    /// It is not a shot of its own, or has already counted as a hit.
    pub(super) uncounted: bool,
}
state!(Tricks { bounces, bomblets, uncounted });

impl Tricks {
    /// Those of a shell that a tank fires.
    pub(super) fn of(tank: &Tank) -> Self {
        Self { bounces: tank.perk(Perk::Bank) as u32, bomblets: tank.perk(Perk::Cluster) as u32, uncounted: false }
    }
}

/// A falling shell that bursts, made from a tank's own.
fn bomb(from: &ShellKind, style: ShellStyle, radius: f32, share: f32, blast_radius: f32) -> Arc<ShellKind> {
    let warhead = Warhead { damage: from.warhead.damage * share, blast_radius, ..from.warhead };
    let (lifetime_seconds, ricochets, pierces) = (None, false, false);
    Arc::new(ShellKind { style, radius, gravity: 22.0, lifetime_seconds, ricochets, pierces, warhead, ..from.clone() })
}

impl World {
    fn release(&mut self, owner: TankId, kind: &Arc<ShellKind>, position: Vec3, velocity: Vec3, bounces: u32) {
        let tricks = Tricks { bounces, bomblets: 0, uncounted: true };
        self.shells.push(Shell { tricks, ..Shell::new(kind.clone(), owner, position, velocity) });
    }

    /// Sends the lighter shells that go with a shot.
    pub(super) fn fan_out(&mut self, middle: &Shell) {
        let (pairs, level) = (self.tanks[middle.owner].perk(Perk::Fan) as u8, flat(middle.velocity));
        for pair in 1..=pairs {
            let (whole, warhead) = (&*middle.kind, middle.kind.warhead);
            let warhead =
                Warhead { damage: warhead.damage * FAN_SHARE, blast_radius: warhead.blast_radius / 2.0, ..warhead };
            let kind = Arc::new(ShellKind { radius: whole.radius * 0.7, warhead, ..whole.clone() });
            for side in [-1.0, 1.0] {
                let way = facing(bearing(level) + side * f32::from(pair) * FAN_SPACING);
                let velocity = lift(way * level.norm(), middle.velocity.y);
                self.release(middle.owner, &kind, middle.position, velocity, middle.tricks.bounces);
            }
        }
    }

    /// Turns a shell toward the course that would bring it down on the foe ahead of it.
    pub(super) fn seek(&self, shell: &mut Shell) {
        let turn = self.tanks[shell.owner].perk(Perk::Seek) * DEGREE * DT;
        if turn == 0.0 || shell.age > SEEK_TICKS {
            return;
        }
        let (from, ahead, speed) = (shell.position, unit(flat(shell.velocity)), shell.velocity.norm());
        let is_ahead =
            |foe: &Tank| Some(foe.id) != shell.pierced && unit(flat(foe.eye() - from)).dot(&ahead) > SEEK_CONE;
        let foe = self.foe_in_reach(shell.owner, from, SEEK_REACH, is_ahead);
        if let Some(course) = foe.and_then(|foe| course(shell, foe, speed)) {
            shell.velocity += (course - shell.velocity).cap_magnitude(speed * turn);
        }
    }

    /// A shell meets something. Returns whether it flies on.
    pub(super) fn land(&mut self, shell: &mut Shell, contact: Contact) -> bool {
        let told = self.events.len();
        if self.strike(shell, contact) {
            return true;
        }
        let hit = self.events[told..].iter().any(|event| matches!(event, Event::Hit { cause: Cause::Shell, .. }));
        if !hit && shell.tricks.bounces > 0 {
            self.bank(shell, contact);
            return true;
        }
        if shell.tricks.bomblets > 0 {
            self.scatter(shell, contact);
        }
        false
    }

    /// It goes for a foe on the open side of what it met, if there is one.
    fn bank(&mut self, shell: &mut Shell, Contact { struck, point, normal }: Contact) {
        let mirrored = (shell.velocity - normal * 2.0 * shell.velocity.dot(&normal).min(0.0)) * BANK_SPEED;
        shell.position = point + normal * 0.15;
        let is_open = |foe: &Tank| {
            let glanced_off = matches!(struck, Struck::Tank(id) if id == foe.id);
            !glanced_off && flat(foe.eye() - point).dot(&flat(normal)) >= -0.3 * flat(foe.eye() - point).norm()
        };
        let foe = self.foe_in_reach(shell.owner, shell.position + Vec3::y() * 0.3, BANK_REACH, is_open);
        shell.velocity = foe.and_then(|foe| course(shell, foe, mirrored.norm())).unwrap_or(mirrored);
        (shell.age, shell.tricks.bounces) = (0, shell.tricks.bounces - 1);
        self.tell(shell.owner, Perk::Bank, point, point + shell.velocity * 0.05);
    }

    fn scatter(&mut self, shell: &Shell, Contact { struck, point, normal }: Contact) {
        let position = match struck {
            Struck::Tank(id) => self.tanks[id].eye() + Vec3::y() * (self.tanks[id].model.radius + 0.4),
            _ => point + normal * 0.4,
        };
        let (kind, count) =
            (bomb(&shell.kind, ShellStyle::Explosive, 0.16, BOMBLET_SHARE, BOMBLET_RADIUS), shell.tricks.bomblets);
        for bomblet in 0..count {
            let way = facing(bearing(flat(shell.velocity)) + TAU * bomblet as f32 / count as f32);
            // Each goes a little higher than the last, so that they burst in a ripple.
            let velocity = lift(way * BOMBLET_SPEED[0], BOMBLET_SPEED[1] * (0.7 + 0.3 * bomblet as f32 / count as f32));
            self.release(shell.owner, &kind, position, velocity, 0);
        }
        self.tell(shell.owner, Perk::Cluster, position, position);
    }

    /// Drops a rocket on where a foe is going.
    pub(super) fn call_strike(&mut self, by: TankId, foe: TankId) {
        let kind = bomb(&self.tanks[by].shell, ShellStyle::Rocket, 0.4, STRIKE_SHARE, STRIKE_RADIUS);
        let target = self.tanks[foe].foot() + self.tanks[foe].travel(STRIKE_SECONDS);
        let drop = Vec3::y() * kind.gravity * STRIKE_SECONDS * STRIKE_SECONDS / 2.0;
        let position = target - STRIKE_VELOCITY * STRIKE_SECONDS + drop;
        self.release(by, &kind, position, STRIKE_VELOCITY, 0);
        self.tell(by, Perk::Strike, position, target);
    }
}

/// The velocity of this speed that takes a shell to where a foe will be. `None` if it is out of range.
fn course(shell: &Shell, foe: &Tank, speed: f32) -> Option<Vec3> {
    let offset = foe.eye() - shell.position;
    let lead = foe.travel(offset.norm() / speed.max(1.0));
    let (direction, _) =
        ballistics::launch([speed, shell.kind.gravity], offset + lead, false).filter(|_| speed > 1.0)?;
    Some(direction * speed)
}
