//! What tanks leave behind them: track marks, dust, spray, smoke and flames.

use tanks_rules::{Battle, Tank, Vec2, Vec3, facing, lift};

use super::Effects;
use super::events::{BLACK_SMOKE, Burst, GUN_SMOKE, SPRAY, dust};
use super::particles::Kind;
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
        let (ahead, up) = (lift(facing(tank.pose.heading), 0.0), Vec3::y());
        let deck = tank.foot() + up * 1.3 - ahead * 1.1;
        let mut due = |per_second: f32| u32::from(self.rng.chance(per_second * seconds));
        if tank.is_wreck() {
            let fury = if self.animations[tank.id].since_wrecked < BLAZE_SECONDS { 1.0 } else { 0.7 };
            let (flames, smoke) = (due(11.0 * fury), due(6.0 * fury));
            let origin = deck + ahead * 0.4 + lift(self.rng.in_disc(0.6), 0.6);
            self.throw(
                flames,
                Kind::Fire { rise: 3.2, heat: 1.15 },
                BLACK_SMOKE,
                Burst::new(origin, up * 2.0, 0.6),
                0.2 * fury..0.5 * fury,
                0.75,
            );
            self.throw(
                smoke,
                Kind::Smoke { rise: 2.4 },
                BLACK_SMOKE,
                Burst::new(origin + up, up * 2.0, 1.2),
                0.4 * fury..0.85 * fury,
                2.8,
            );
            return;
        }
        let (damage, near) = (tank.damage(), f32::from(distance < TRAIL_DISTANCE));
        let smoke = due(if damage > 0.4 { 11.0 * damage } else { 0.0 });
        let (kicked, flames) = (
            due(near * (tank.speed.abs() * 1.8 + tank.turn_speed.abs() * 4.0)),
            due(f32::from(tank.boost_ticks > 0) * 30.0),
        );
        // The player's smoke is between the camera and the fight, so it is thin.
        let (kind, size) =
            if tank.id == 0 { (Kind::Dust { rise: 1.8 }, 0.2..0.34) } else { (Kind::Smoke { rise: 1.8 }, 0.25..0.55) };
        self.throw(smoke, kind, GUN_SMOKE.mix(BLACK_SMOKE, damage * 1.2), Burst::new(deck, up, 0.8), size, 1.2);
        let exhaust = Burst::new(tank.foot() + up * 0.7 - ahead * 1.9, ahead * (tank.speed - 6.0), 1.0);
        self.throw(flames, Kind::Fire { rise: 0.5, heat: 1.0 }, GUN_SMOKE, exhaust, 0.18..0.32, 0.3);
        let side = usize::from(self.rng.chance(0.5));
        let behind = lift(track_ends(tank)[side], tank.foot().y + 0.3);
        if tank.in_water {
            self.throw(kicked * 3, Kind::Spray, SPRAY, Burst::new(behind + up * 0.5, up * 5.0, 2.2), 0.18..0.36, 0.55);
        } else {
            self.throw(
                kicked,
                Kind::Dust { rise: 0.5 },
                dust(battle),
                Burst::new(behind, up + ahead * tank.speed * 0.3, 1.2),
                0.2..0.34,
                0.65,
            );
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
