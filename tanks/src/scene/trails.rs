//! What tanks, rockets and supplies leave behind them: track marks, dust, spray and smoke.

use tanks_rules::{Arena, Battle, Perk, PickupKind, ShellStyle, Tank, Vec2, Vec3, facing, lift, mix};

use super::emitters::{self, BLACK_SMOKE, Emitter, GUN_SMOKE};
use super::tanks::engine_deck;
use super::{Effects, pickup_paint};
use crate::models::tank;

/// Tanks farther than this from the camera leave no dust and no marks; smoke shows from twice as far.
const TRAIL_DISTANCE: f32 = 60.0;
const TREAD_STEP: f32 = 0.5;
/// A skid faster than this throws up the ground.
const SPRAYING_SKID: f32 = 1.5;

/// One frame's share of the emitters that run steadily.
#[derive(Clone, Copy)]
pub(super) struct Flow<'a> {
    arena: &'a Arena,
    pub seconds: f32,
}

impl Effects {
    pub(super) fn pour(&mut self, flow: Flow, emitters: &[Emitter], per_second: f32, position: Vec3, direction: Vec3) {
        if self.rng.chance(per_second * flow.seconds) && self.particles.has_room_for_trails() {
            self.emit(flow.arena, emitters, position, direction);
        }
    }

    pub(super) fn trail_things(&mut self, battle: &Battle, seconds: f32) {
        let (flow, up) = (Flow { arena: battle.arena(), seconds }, Vec3::y());
        for shell in battle.shells().iter().filter(|_| battle.outcome().is_none()) {
            if battle.tanks()[shell.owner].perk(Perk::Burn) > 0.0 {
                self.pour(flow, &[emitters::EXHAUST], 40.0, shell.previous, up);
            }
            match shell.kind.style {
                ShellStyle::Rocket => self.pour(flow, &emitters::ROCKET_SMOKE, 30.0, shell.previous, up),
                _ => self.pour(flow, &[emitters::SHELL_SMOKE], 60.0, shell.previous, up),
            }
        }
        for supplies in battle.pickups().iter().filter(|pickup| pickup.kind == PickupKind::Supply) {
            let flare = emitters::SIGNAL_SMOKE.tinted(pickup_paint(supplies.kind));
            self.pour(flow, &[flare], 5.0, supplies.position + Vec3::new(1.6, 0.4, 0.6), up);
        }
    }

    /// `distance` is from the nearest camera.
    pub(super) fn trail(&mut self, battle: &Battle, tank: &Tank, distance: f32, seconds: f32) {
        self.trail_piece(battle, Flow { arena: battle.arena(), seconds }, tank);
        let has_tracks = tank::has_part(tank.model.shape, tank::Part::LeftTrack);
        if tank.airborne || distance > TRAIL_DISTANCE || !has_tracks {
            self.animations[tank.id].tread = None;
        } else if !tank.is_wreck() {
            self.tread(battle, tank);
        }
        if tank.airborne || distance > 2.0 * TRAIL_DISTANCE {
            return;
        }
        let (flow, up) = (Flow { arena: battle.arena(), seconds }, Vec3::y());
        let (ahead, deck) = (lift(facing(tank.pose.heading), 0.0), engine_deck(&tank.model, &tank.pose));
        let blaze = self.animations[tank.id].blaze;
        if blaze > 0.0 {
            let smoke = emitters::BURNING.map(|emitter| emitter.scaled(mix(0.45, 1.0, blaze)));
            self.pour(flow, &smoke, 5.0 * blaze, deck + up * 1.2 * blaze, up);
        }
        if tank.is_wreck() {
            return;
        }
        if tank.damage() > 0.4 {
            let plume = emitters::DAMAGE_SMOKE.tinted(GUN_SMOKE.mix(BLACK_SMOKE, tank.damage() * 1.2));
            self.pour(flow, &[plume], 7.0 * tank.damage(), deck, up);
        }
        if let Some(patient) = tank.patient {
            let hull = battle.tanks()[patient].foot() + lift(self.rng.in_disc(1.2), 1.5);
            self.pour(flow, &[emitters::WELDING], 20.0, hull, up);
        }
        let is_revving = tank.threat.is_some() && super::signs::rams(tank);
        if tank.boost_ticks > 0 || tank.dash_ticks > 0 || is_revving {
            let exhaust = tank.foot() + up * 0.9 - ahead * 1.9;
            self.pour(flow, &[emitters::EXHAUST], 30.0, exhaust, ahead * (tank.speed - 9.0));
        }
        if distance > TRAIL_DISTANCE || !has_tracks {
            return;
        }
        let behind = lift(track_ends(tank)[usize::from(self.rng.chance(0.5))], tank.foot().y + 0.3);
        let churn = tank.speed.abs() * 1.4 + tank.turn_speed.abs() * 3.0 + if is_revving { 25.0 } else { 0.0 };
        if tank.track_ticks > 0 {
            self.pour(flow, &[emitters::GRINDING], 18.0, behind, up);
        } else if tank.in_water {
            self.pour(flow, &[emitters::WAKE.times(2)], churn, behind + up * 0.5, up);
            self.pour(flow, &[emitters::RIPPLE], 1.0 + 0.4 * churn, tank.foot(), up);
        } else {
            self.pour(flow, &emitters::TRACK_DUST, churn, behind, up + ahead * tank.speed * 0.3);
            if tank.skid.0.abs() > SPRAYING_SKID {
                let outward = up.cross(&ahead) * tank.skid.0.signum();
                let edge = tank.foot() + up * 0.3 + outward * 1.3 + ahead * self.rng.spread(1.5);
                let fan = up + outward * (0.35 * tank.skid.0.abs()) + ahead * (0.2 * tank.speed);
                self.pour(flow, &[emitters::POWDER], 6.0 * tank.skid.0.abs(), edge, fan);
            }
        }
    }

    fn tread(&mut self, battle: &Battle, tank: &Tank) {
        let (now, last) = (track_ends(tank), &mut self.animations[tank.id].tread);
        let from = *last.get_or_insert(now);
        let moved = (now[0] - from[0]).norm().max((now[1] - from[1]).norm());
        if moved > TREAD_STEP {
            *last = Some(now);
            // Driving into reverse swaps the ends, and that jump is no track.
            if moved < 4.0 * TREAD_STEP && tank.foot().y - battle.arena().terrain.height(tank.place()) < 0.2 {
                self.landscape.ground.tread([[from[0], now[0]], [from[1], now[1]]]);
            }
        }
    }
}

/// Where the two tracks leave the ground.
fn track_ends(tank: &Tank) -> [Vec2; 2] {
    let ((half_gauge, half_length), ahead) = (tank::footprint(tank.model.shape), facing(tank.pose.heading));
    let trailing = tank.place() - ahead * (half_length - 0.4).copysign(tank.speed);
    [-1.0, 1.0].map(|side| trailing + Vec2::new(ahead.y, -ahead.x) * half_gauge * side)
}
