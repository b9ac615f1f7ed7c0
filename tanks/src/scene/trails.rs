//! What tanks leave behind them: track marks, dust, spray, smoke and flames.

use tanks_rules::{Battle, Tank, Vec2, Vec3, facing, lift};

use super::Effects;
use super::emitters::{self, BLACK_SMOKE, GUN_SMOKE};
use crate::models::tank;

/// Tanks farther than this from the camera leave no dust and no marks; smoke shows from twice as far.
const TRAIL_DISTANCE: f32 = 60.0;
const TREAD_STEP: f32 = 0.5;
/// A wreck burns fiercely for this long, and then smoulders.
const BLAZE_SECONDS: f32 = 20.0;

impl Effects {
    pub(super) fn trail(&mut self, battle: &Battle, tank: &Tank, eye: Vec3, seconds: f32) {
        let distance = (tank.pose.position - eye).norm();
        if tank.airborne || distance > TRAIL_DISTANCE {
            self.animations[tank.id].tread = None;
        } else if !tank.is_wreck() {
            self.tread(battle, tank);
        }
        if tank.airborne || distance > 2.0 * TRAIL_DISTANCE || !self.particles.has_room_for_trails() {
            return;
        }
        let (arena, ahead, up) = (battle.arena(), lift(facing(tank.pose.heading), 0.0), Vec3::y());
        let deck = tank.foot() + up * 1.3 - ahead * 1.1;
        let mut due = |per_second: f32| u32::from(self.rng.chance(per_second * seconds));
        if tank.is_wreck() {
            let fury = if self.animations[tank.id].since_wrecked < BLAZE_SECONDS { 1.0 } else { 0.7 };
            let (flames, smoke) = (due(11.0 * fury), due(6.0 * fury));
            let origin = deck + ahead * 0.4 + lift(self.rng.in_disc(0.6), 0.6);
            self.emit(arena, &[emitters::WRECK_FLAME.scaled(fury).times(flames)], origin, up);
            self.emit(arena, &[emitters::WRECK_SMOKE.scaled(fury).times(smoke)], origin + up, up);
            return;
        }
        let (damage, near) = (tank.damage(), f32::from(distance < TRAIL_DISTANCE));
        let smoke = due(if damage > 0.4 { 11.0 * damage } else { 0.0 });
        let (kicked, flames) = (
            due(near * (tank.speed.abs() * 1.8 + tank.turn_speed.abs() * 4.0)),
            due(f32::from(tank.boost_ticks > 0) * 30.0),
        );
        let plume = if tank.id == battle.player().id { emitters::THIN_SMOKE } else { emitters::DAMAGE_SMOKE };
        self.emit(arena, &[plume.tinted(GUN_SMOKE.mix(BLACK_SMOKE, damage * 1.2)).times(smoke)], deck, up);
        let exhaust = tank.foot() + up * 0.7 - ahead * 1.9;
        self.emit(arena, &[emitters::EXHAUST.times(flames)], exhaust, ahead * (tank.speed - 6.0));
        let side = usize::from(self.rng.chance(0.5));
        let behind = lift(track_ends(tank)[side], tank.foot().y + 0.3);
        if tank.in_water {
            self.emit(arena, &[emitters::WAKE.times(3 * kicked)], behind + up * 0.5, up);
        } else {
            self.emit(arena, &[emitters::TRACK_DUST.times(kicked)], behind, up + ahead * tank.speed * 0.3);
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
