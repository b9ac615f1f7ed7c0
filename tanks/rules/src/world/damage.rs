//! What hits, blasts and fire do to tanks.

use super::gunnery::{Contact, Shell, Struck};
use super::{Event, Tank, TankId, Team, World};
use crate::arena::Surface;
use crate::content::{Perk, Side, WIDEST_TANK, Warhead};
use crate::maths::{DEGREE, Vec3, flat, ticks, unit};
use crate::state::state;

/// Fire takes one health this often, and a repair tank gives one back.
const BURN_TICKS: u32 = 10;
const MEND_TICKS: u32 = 4;
/// The share of its damage that a blast does to whoever set it off.
const OWN_BLAST_SHARE: f32 = 0.5;
/// After a broken track or a stun, the same cannot happen again for this long, so that no tank is pinned for good.
const GUARD_TICKS: u32 = ticks(4.0);

/// What hurt a tank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Shell,
    /// Of a shell that burst nearby.
    Blast,
    Barrel,
    Mine,
    Ram,
    Fire,
}
state!(enum Cause);
state!(enum Side);

/// What destroyed a tank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Death {
    pub by: TankId,
    pub cause: Cause,
    pub side: Side,
}
state!(Death { by, cause, side });

#[derive(Clone, Copy, Debug)]
pub(crate) struct Blow {
    pub warhead: Warhead,
    pub by: TankId,
    pub position: Vec3,
    /// The way that it travels; of any length.
    pub direction: Vec3,
    pub cause: Cause,
}

impl Tank {
    /// The side that something flying along `direction` meets, and whether it glances off.
    pub(crate) fn side_met(&self, direction: Vec3, may_glance: bool) -> (Side, bool) {
        let (side, glances) = self.model.side_met(self.pose.hull_rotation().inverse_transform_vector(&direction));
        (side, glances && may_glance)
    }

    /// Whether its shield stops a shell flying along `direction`.
    pub(crate) fn blocks(&self, direction: Vec3) -> bool {
        self.is_shield_up()
            && -unit(flat(direction)).dot(&self.forward) > libm::cosf(self.model.armour.shield_degrees * DEGREE)
    }

    /// Until it has taken the hits that its kind must survive, it keeps one health for each still to come.
    fn lose_health(&mut self, amount: u32) {
        let kept = self.least_hits.unwrap_or(self.model.least_hits()).saturating_sub(self.hits).min(self.health);
        let doomed = self.model.dies_to_hit.is_some_and(|hit| self.hits >= hit);
        self.health = if doomed { 0 } else { self.health.saturating_sub(amount).max(kept) };
    }

    /// At full health it is fresh again.
    pub(super) fn heal(&mut self, amount: u32) {
        self.health = (self.health + amount).min(self.model.health);
        if self.health == self.model.health {
            self.hits = 0;
        }
    }
}

impl World {
    /// A shell meets something. Returns whether it flies on.
    pub(super) fn strike(&mut self, shell: &mut Shell, Contact { struck, point: position, normal }: Contact) -> bool {
        let (warhead, by) = (shell.kind.warhead, shell.owner);
        let direction = shell.velocity.try_normalize(1e-4).unwrap_or(-Vec3::y());
        let blow = Blow { warhead, by, position, direction, cause: Cause::Shell };
        let impact = |surface| Event::Impact { by, position, normal, surface };
        let (mut hit_already, mut hit_foe) = (None, false);
        match struck {
            Struck::Tank(id) if self.tanks[id].is_wreck() => self.events.push(impact(Surface::Solid)),
            Struck::Tank(tank) if self.tanks[tank].blocks(direction) => {
                self.events.push(Event::Blocked { tank, by, position });
                self.tanks[tank].rouse();
            }
            Struck::Tank(tank) if self.tanks[tank].side_met(direction, shell.kind.ricochets).1 => {
                let plate = self.tanks[tank].pose.hull_rotation() * Vec3::x();
                let direction = (direction - plate * 2.0 * direction.dot(&plate) + Vec3::y() * 0.25).normalize();
                self.events.push(Event::Ricochet { tank, by, position, direction });
                self.tanks[tank].rouse();
                return false;
            }
            Struck::Tank(id) => (hit_foe, hit_already) = (self.hurt(id, blow), Some(id)),
            Struck::Breakable(index) => self.smash(index, flat(direction), by),
            Struck::Solid(index) => {
                self.events.push(impact(Surface::Solid));
                self.batter(index, warhead.damage, by);
            }
            Struck::Surface(surface) => self.events.push(impact(surface)),
        }
        if warhead.blast_radius > 0.0 {
            hit_foe |= self.blast(Blow { cause: Cause::Blast, ..blow }, hit_already);
        }
        if shell.pierced.is_some() {
            return false;
        }
        self.tanks[by].score.hits += u32::from(hit_foe && !shell.tricks.uncounted);
        shell.tricks.uncounted |= hit_foe;
        shell.pierced = hit_already.filter(|&id| shell.kind.pierces && self.tanks[id].model.body.is_none());
        self.events.extend(shell.pierced.map(|tank| Event::Pierced { tank, by, position, direction }));
        shell.pierced.is_some()
    }

    /// Returns whether it hurt a foe of its owner.
    pub(super) fn blast(&mut self, blow: Blow, hit_already: Option<TankId>) -> bool {
        let (centre, radius) = (blow.position, blow.warhead.blast_radius);
        self.events.push(Event::Blast { by: blow.by, position: centre, radius, cause: blow.cause });
        let hit_foe = self.hurt_around(blow, hit_already);
        self.demolish(blow);
        self.trip_mines(blow.by, |mine| (mine - centre).norm() < radius);
        hit_foe
    }

    /// Hurts every tank within the radius once, and returns whether a foe of its owner was among them.
    pub(super) fn hurt_around(&mut self, blow: Blow, hit_already: Option<TankId>) -> bool {
        let (centre, radius) = (blow.position, blow.warhead.blast_radius);
        let caught: Vec<_> = self
            .tanks_around(flat(centre), radius + WIDEST_TANK)
            .filter(|tank| tank.model.body.is_none())
            .chain(self.bodies().map(|(tank, _)| tank))
            .filter(|tank| !tank.is_wreck() && Some(tank.id) != hit_already && tank.clearance(centre) < radius)
            // A mine spares whoever laid it, or shot it.
            .filter(|tank| !(blow.cause == Cause::Mine && tank.id == blow.by))
            .map(|tank| (tank.id, tank.pose.position - centre))
            .collect();
        let mut hit_foe = false;
        for (id, direction) in caught {
            hit_foe |= self.hurt(id, Blow { direction, ..blow });
        }
        hit_foe
    }

    /// Returns whether a foe of the blow's owner lost health.
    pub(crate) fn hurt(&mut self, id: TankId, blow: Blow) -> bool {
        let Blow { warhead, by, position, direction, cause } = blow;
        let (tank, attacker) = (&self.tanks[id], &self.tanks[by]);
        let is_shrugged_off = tank.team == attacker.team || (tank.is_sealed() && cause != Cause::Shell);
        if (tank.piece.is_some() && is_shrugged_off) || self.is_boss_falling() {
            return false;
        }
        // An escort could not be fought round if every stray shell hurt it.
        let friendly = by != id && tank.team == attacker.team && (tank.team == Team::PLAYERS || tank.is_player());
        if tank.shield_ticks > 0 || tank.airborne || friendly || tank.is_sealed() {
            self.events.push(Event::Shielded { tank: id, by, position });
            return false;
        }
        if (by == id && cause != Cause::Barrel && tank.perk(Perk::Blastproof) > 0.0) || self.deflect(id, position) {
            return false;
        }
        let (tank, attacker) = (&self.tanks[id], &self.tanks[by]);
        let hostile = tank.team != attacker.team;
        let crew = attacker.model.crew.as_ref().filter(|_| hostile && cause != Cause::Barrel);
        let (side, _) = tank.side_met(direction, false);
        let share = if by == id { OWN_BLAST_SHARE } else { crew.map_or(1.0, |crew| crew.firepower) };
        let damage = tank.model.harm(warhead, side, tank.vulnerability * share * tank.weakness_to(attacker, side));
        let direction = direction.try_normalize(1e-4).unwrap_or(-Vec3::y());
        self.events.push(Event::Hit { tank: id, by, position, direction, side, damage, cause });
        if damage == 0 {
            return false;
        }

        let tank = &mut self.tanks[id];
        tank.score.hits_taken += 1;
        tank.hits += 1;
        tank.rouse();
        tank.lose_health(damage);
        if tank.is_wreck() {
            self.wreck(id, Death { by, cause, side });
        } else {
            self.cripple(id, &blow, side);
        }
        hostile
    }

    /// What a hit does beside taking health.
    fn cripple(&mut self, id: TankId, blow: &Blow, side: Side) {
        let (tank, direct) = (&mut self.tanks[id], blow.cause == Cause::Shell);
        let [track, fire] = [tank.model.armour.track_seconds, tank.model.armour.fire_seconds].map(ticks);
        if (blow.cause == Cause::Mine || (direct && side == Side::Flank)) && track > 0 && tank.track_guard_ticks == 0 {
            (tank.track_ticks, tank.track_guard_ticks, tank.dash_ticks) = (track, track + GUARD_TICKS, 0);
            self.events.push(Event::TrackBroken { tank: id });
        }
        if direct && side == Side::Rear && fire > 0 {
            self.ignite(id, blow.by, fire);
        }
        self.stun(id, blow.warhead.stun_seconds);
    }

    pub(super) fn ignite(&mut self, id: TankId, by: TankId, fire_ticks: u32) {
        self.tanks[id].ignited_by = by;
        if std::mem::replace(&mut self.tanks[id].fire_ticks, fire_ticks) == 0 {
            self.events.push(Event::Ignited { tank: id });
        }
    }

    pub(super) fn stun(&mut self, id: TankId, seconds: f32) {
        let tank = &mut self.tanks[id];
        if seconds > 0.0 && tank.model.crew.is_some() && tank.stun_guard_ticks == 0 {
            (tank.stun_ticks, tank.dash_ticks) = (ticks(seconds), 0);
            tank.stun_guard_ticks = tank.stun_ticks + GUARD_TICKS;
            tank.track_guard_ticks = tank.track_guard_ticks.max(tank.stun_guard_ticks);
            self.events.push(Event::Stunned { tank: id });
        }
    }

    pub(super) fn burn_and_mend(&mut self) {
        let [burns, mends] = [BURN_TICKS, MEND_TICKS].map(|every| self.tick.is_multiple_of(every));
        for id in (0..self.tanks.len()).filter(|_| burns || mends) {
            let tank = &mut self.tanks[id];
            // What is tough against shells is as tough against fire.
            let slowness = if tank.is_player() { 1 } else { ((1.0 / tank.vulnerability) as u32).clamp(1, 100) };
            if self.tick.is_multiple_of(BURN_TICKS * slowness) && tank.fire_ticks > 0 && tank.shield_ticks == 0 {
                tank.lose_health(1);
                if tank.is_wreck() {
                    let by = tank.ignited_by;
                    // Only a hit in the rear starts a fire, but for a perk.
                    let side = if self.tanks[by].perk(Perk::Burn) > 0.0 { Side::Front } else { Side::Rear };
                    self.wreck(id, Death { by, cause: Cause::Fire, side });
                }
            }
            if let Some(patient) = self.tanks[id].patient.filter(|&patient| mends && !self.tanks[patient].is_wreck()) {
                self.tanks[patient].heal(1);
            }
        }
    }

    pub(crate) fn wreck(&mut self, id: TankId, death: Death) {
        if self.revive(id) || self.outlasts(id, death) {
            return;
        }
        let (tank, Death { by, cause, side }) = (&mut self.tanks[id], death);
        (tank.health, tank.speed, tank.turn_speed, tank.death) = (0, 0.0, 0.0, Some(death));
        tank.skid.0 = 0.0;
        tank.score.deaths += 1;
        (tank.alert_ticks, tank.track_ticks, tank.fire_ticks, tank.stun_ticks, tank.dash_ticks) = (0, 0, 0, 0, 0);
        (tank.laser, tank.threat, tank.patient) = (None, None, None);
        self.events.push(Event::Destroyed { tank: id, by, cause, side, position: tank.pose.position });
        if let (Some(warhead), position) = (tank.model.explodes, tank.pose.position) {
            self.light_fuse(position, warhead, by);
        }
        self.shed(id, by);
        self.close_ground(id);
        self.drop_loot(id);
    }
}
